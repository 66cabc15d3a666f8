void test() {
    float4 v = R(float4(1, 2, 3, 4));
    EXPECT(v.wzyx, float4(4, 3, 2, 1));
    EXPECT(v.bgr.yyx, float3(2, 2, 3));
    EXPECT(v.a.xx, float2(4, 4));
    EXPECT((v * 2).zx, float2(6, 2));
    v.yx = v.xy;
    EXPECT(v, float4(2, 1, 3, 4));
    v.wzy.xz = float2(8, 9);
    EXPECT(v, float4(2, 9, 3, 8));
    v.zw.y += 1;
    v[0] = v.wz[1];
    EXPECT(v, float4(3, 9, 3, 9));

    float4 counted = float4(10, 11, 12, 13);
    EXPECT(counted[LANE % 4], 10.0 + LANE % 4);
    EXPECT(counted.wzy[LANE % 3], 13.0 - LANE % 3);
    counted.wx[LANE % 2] = 0; // rejected: dynamic-index
    EXPECT(counted, LANE % 2 ? float4(0, 11, 12, 13) : float4(10, 11, 12, 0));
}
