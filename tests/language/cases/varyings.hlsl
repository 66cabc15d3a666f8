// set: {"_Passed": 6}
struct Frame {
    float2x3 basis : TEXCOORD2;
    float weights[2] : WEIGHT3;
};

struct Output {
    float4 position : SV_POSITION;
    Frame frame;
    noperspective float2 uv : TEXCOORD0;
    nointerpolation float corner : CORNER;
    uint bits : BITS;
    bool isSet : FLAG;
    centroid float4 color : COLOR;
};

Output vert(float4 position : POSITION, float2 uv : TEXCOORD0, uniform float _Passed) {
    Output o = {UnityObjectToClipPos(position), 1, 2, 3, 4, 5, _Passed, 7, 8, uv, uv.x, 0xfedcba98,
                true, float4(-2, 9, 0, 0)};
    return o;
}

struct Targets {
    float4 other : SV_Target1;
    float4 color : SV_Target0;
    float depth : SV_Depth;
};

// The stages are linked by semantic, whatever the order and the grouping.
Targets frag(float2 color : COLOR0, uint bits : BITS, float2 column : TEXCOORD4, Frame frame,
             float second : WEIGHT4, nointerpolation float corner : CORNER, bool isSet : FLAG,
             float2 uv : TEXCOORD0, float4 pixel : VPOS, float facing : VFACE,
             bool isFront : SV_IsFrontFace,
             float missing : TEXCOORD9) { // warning: unknown-semantic
    beginTest(uv);
    NEAR(color, float2(-2, 9), 1e-5);
    EXPECT(bits, 0xfedcba98);
    NEAR(frame.basis[1], float3(4, 5, 6), 1e-5);
    NEAR(column, float2(3, 6), 1e-5);
    NEAR(float2(frame.weights[0], second), float2(7, 8), 1e-5);
    EXPECT(corner == 0 || corner == 1, true);
    NEAR(pixel.xy, uv * float2(16, 8), 1e-3);
    EXPECT(float4(facing, isFront, isSet, missing), float4(1, 1, 1, 0));
    Targets targets = {float4(1, 1, 1, 1), getTestResult(), 0.5};
    return targets;
}
