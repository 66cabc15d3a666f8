int kind(float x) { return 1; }
int kind(int x) { return 2; }
int kind(uint x) { return 3; }
int kind(float3 x) { return 4; }
int kind(half x) { return 5; }
int kind(float2x2 x) { return 6; }

int width(float2 x) { return 2; }
int width(float3 x) { return 3; }

int mixed(float a, float b) { return 1; }
int mixed(float3 a, float b) { return 3; }

int lossless(int x) { return 1; }
int lossless(float2 x) { return 2; }

// The user's function hides an intrinsic wherever it fits.
float2 fmod(float2 a, float2 b) { return a - b * floor(a / b); }
float max(float a, float b, float c) { return max(a, max(b, c)); }

void test() {
    EXPECT(int4(kind(1.0), kind(1), kind(1u), kind(1.0h)), int4(1, 2, 3, 5));
    EXPECT(kind(true), 2);
    EXPECT(int2(kind(sqrt(1.0h)), kind(sqrt(1))), int2(5, 1));
    EXPECT(kind(int3(1, 2, 3)), 4);
    EXPECT(kind((half2x2)0), 6);
    EXPECT(lossless(1.0), 2);
    EXPECT(width(half2(1, 2)), 2);
    EXPECT(width(float4(1, 2, 3, 4)), 3); // rejected: ambiguous-call
    EXPECT(int2(mixed(1, 2), mixed(1.0.xxx, 2)), int2(1, 3));

    EXPECT(fmod(R(float2(-1, 4)), 3), float2(2, 1));
    EXPECT(max(R(1), 3, 2), 3.0);

    // A variable hides no function, and words that are only sometimes keywords are names.
    float distance = distance(R(float2(0, 0)), float2(3, 4));
    float step = 2, sample = 3;
    float point = 4; // rejected: syntax keyword
    float linear = 5; // rejected: syntax keyword
    float texture = 6; // rejected: syntax keyword
    sample += step(step, point) + (linear) * texture;
    EXPECT(float2(distance, sample), float2(5, 34));
}
