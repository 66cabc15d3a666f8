// Each vertex checks its own inputs: Unity's quad, with defaults for what it lacks.
struct Vertex {
    float4 position : position;
    float3 normal : NORMAL0;
    float4 tangent : TANGENT;
    fixed4 color : COLOR;
    float4 uv : texcoord;
    float4 uv1 : TEXCOORD1;
    float2 uv3 : TEXCOORD3;
    uint id : SV_VertexID;
    uint instance : SV_InstanceID;
    float2 invented : WIND; // rejected: unknown-semantic
};

void vert(Vertex v, out float4 position : POSITION, out float2 uv : TEXCOORD0,
          out int failed : TEXCOORD1) {
    EXPECT(v.position, float4(v.uv.xy - 0.5, 0, 1));
    EXPECT(v.normal, float3(0, 0, -1));
    EXPECT(v.tangent, float4(1, 0, 0, -1));
    EXPECT(v.color, float4(1, 1, 1, 1));
    EXPECT(float4(v.uv.zw, v.uv1.zw), float4(0, 1, 0, 1));
    EXPECT(v.uv3, v.uv1.xy);
    EXPECT(v.id < 4 && v.instance == 0 && all(v.invented == 0), true);
    position = UnityObjectToClipPos(v.position);
    uv = v.uv;
    failed = harnessFailedLine;
}

float4 frag(float2 uv : TEXCOORD0, int failed : TEXCOORD1) : COLOR {
    beginTest(uv);
    harnessRecord(failed == 0, 0, failed);
    return getTestResult();
}
