sampler2D _Grid;

float unsure(float x) { // rejected: missing-return
    if (x > 0) return x;
}

float4 vert(float4 position : POSITION, inout float2 uv : TEXCOORD0,
            out float2 read : TEXCOORD1) : SV_POSITION {
    read.x = tex2D(_Grid, float2(0.375, 0)).r; // rejected: wrong-stage tex2Dlod
    read.y = fwidth(uv.x); // rejected: wrong-stage derivative
    return UnityObjectToClipPos(position);
}

float4 frag(float2 uv : TEXCOORD0, float2 read : TEXCOORD1) : SV_Target {
    beginTest(uv);
    float2 pair = (1, 2); // warning: comma-expression float2(1, 2)
    EXPECT(pair, float2(2, 2));
    NEAR(read * 255, float2(80, 0), 0.5);
    EXPECT(float2(unsure(R(1)), unsure(R(-1))), float2(1, 0));
    return getTestResult();
}
