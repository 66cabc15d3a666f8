// Each stage is preprocessed with its own SHADER_STAGE_* macro, and with no other.
#if defined(SHADER_STAGE_VERTEX) && !defined(SHADER_STAGE_FRAGMENT)
static const int STAGE = 1;
#elif defined(SHADER_STAGE_FRAGMENT) && !defined(SHADER_STAGE_VERTEX)
static const int STAGE = 2;
#endif

float4 vert(float4 p : POSITION, inout float2 uv : TEXCOORD0, out int stage : TEXCOORD1) : SV_POSITION {
    stage = STAGE;
    return UnityObjectToClipPos(p);
}

float4 frag(float2 uv : TEXCOORD0, int vertexStage : TEXCOORD1) : SV_Target {
    beginTest(uv);
    EXPECT(int2(vertexStage, STAGE), int2(1, 2));
    return getTestResult();
}
