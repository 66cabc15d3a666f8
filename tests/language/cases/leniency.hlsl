struct Pair { float a, b; };

void test() {
    EXPECT(float3(R(2.0)), float3(2, 2, 2)); // rejected: glsl-spelling (float3)value
    float2 sum = sum + R(3.0); // warning: never-set
    EXPECT(sum, float2(3, 3));
    Pair pair = (Pair)pair; // warning: never-set
    EXPECT(pair.b, 0.0);
}
