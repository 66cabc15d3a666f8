void test() {
    float3 v = R(float3(8, 16, 24));
    v += 2;
    v -= float4(2, 2, 2, 100);
    v *= 3;
    v /= 4;
    v %= 7;
    EXPECT(v, float3(6, 5, 4));

    int n = R(7);
    n *= 1.5;
    EXPECT(n, 10);
    n <<= 2;
    n >>= 1;
    n |= 3;
    n &= 29;
    n ^= 4;
    EXPECT(n, 17);
    EXPECT(n++, 17);
    EXPECT(--n, 17);

    float a, b;
    a = b = R(2.5);
    a++;
    EXPECT(float2(a, b), float2(3.5, 2.5));
    EXPECT((a = 1, b = a + 1, b * 2), 4.0);

    int items[3] = {0, 0, 0};
    int next = R(0);
    items[next++] += 5;
    EXPECT(int3(items[0], items[1], next), int3(5, 0, 1));

    (float2)v = 9;
    EXPECT(v, float3(9, 9, 4));
    (int2)v.zx += 1.5; // rejected: not-assignable
    EXPECT(v, float3(10, 9, 5));
    float3x3 m = 0;
    (float2x2)m = float2x2(1, 2, 3, 4);
    EXPECT(m[1], float3(3, 4, 0));

    // An index is worked out before what it indexes.
    EXPECT(int2(++next, 0)[next - 1], 2);
}
