struct Varyings { float4 position : SV_POSITION; float2 uv : TEXCOORD0; float3 spare : TEXCOORD1; };

Varyings vert(float4 position : POSITION, float2 uv : TEXCOORD0) {
    Varyings output; // warning: incomplete-output TEXCOORD1
    output.position = UnityObjectToClipPos(position);
    output.uv = uv;
    return output;
}

void test() { EXPECT(1, 1); }
