void test() {
    float2x3 m = R(float2x3(1, 2, 3, 4, 5, 6));
    EXPECT(m[1], float3(4, 5, 6));
    EXPECT(float3(m[0][2], m._m01, m._21), float3(3, 2, 4));
    EXPECT(m._m00_m11_m02, float3(1, 5, 3));
    EXPECT((m * m)[1], float3(16, 25, 36));
    EXPECT((m + 1)[0], float3(2, 3, 4));
    EXPECT(transpose(m)[2], float2(3, 6));
    EXPECT((float4)max(m, transpose(m)), float4(1, 4, 4, 5));
    EXPECT(((float2x2)m)[1], float2(4, 5));
    EXPECT((float4)(float2x2)m, float4(1, 2, 4, 5));
    EXPECT(((float2x2)float4(1, 2, 3, 4))[1], float2(3, 4));
    EXPECT(m[LANE % 2][LANE % 3], 1.0 + LANE % 2 * 3 + LANE % 3);

    m._11_23 = float2(7, 8);
    m[1].xy = 0;
    EXPECT(m[0] + m[1], float3(7, 2, 11));
    m[LANE % 2][LANE % 3] = 100; // rejected: dynamic-index
    EXPECT(max(m[0], m[1]) == 100, int3(0, 1, 2) == LANE % 3);

    matrix<int, 2, 2> braced = {1, 2, int2(3, 4)};
    EXPECT(braced[1], int2(3, 4));
    matrix whole = 2;
    EXPECT(whole._44, 2.0);
}
