void test() {
    EXPECT(R(2) + 3 * 4 - 6 / 2, 11);
    EXPECT(R(10) - 4 - 3, 3);
    EXPECT(R(7) / 2, 3);
    EXPECT(R(-7) / 2, -3);
    EXPECT(R(7) / 2.0, 3.5);
    EXPECT(R(int4(7, -7, 7, -7)) % int4(3, 3, -3, -3), int4(1, -1, 1, -1));
    EXPECT(R(float4(7.5, -7.5, 7, 9)) % float4(2, 2, 3, 9), float4(1.5, -1.5, 1, 0));
    EXPECT(-R(float2(1, -2)), float2(-1, 2));
    EXPECT(+R(3), 3);
    EXPECT(R(4000000000u) / 3, 1333333333u);
    EXPECT(R(2147483647) + 1, -2147483648);
    EXPECT(R(5u) / R(0u), 0xffffffff); // rejected: division-by-zero
    EXPECT(R(5u) % R(0u), 0xffffffff); // rejected: division-by-zero
    EXPECT(true + true, 2);
    HAS_TYPE(1 + 1u, uint);
    HAS_TYPE(1u + 1.0, float);
    HAS_TYPE(-true, int);
}
