cbuffer Packed : register(b1) {
    float2 _Start : packoffset(c0);
    float2 _End : packoffset(c0.z);
    float3 _Across : packoffset(c1.z); // rejected: binding cannot start
    float4 _Array[2] : packoffset(c2);
    float _Inside : packoffset(c3.y); // rejected: binding overlaps '_Array'
    float _Swizzled : packoffset(c5.xy); // rejected: binding one component
};
float _Loose : packoffset(c0); // rejected: binding only a variable of a cbuffer
Texture2D _Valid : register(ps_5_0, t1) : register(t2);
Texture2D _Profile : register(qs, t1); // rejected: binding not a profile
Texture2D _Twice : register(t1) : register(t2); // rejected: binding two registers
SamplerState _Name : register(first); // rejected: binding not a register

sampler _States = sampler_state { Texture = <_Valid>; MipFilter = LINEAR; Bias[1] = 2 + 3; };
sampler _Unfinished { MipFilter = LINEAR }; // rejected: syntax expected ';'
sampler _Two[2] { { Filter = POINT; } }; // rejected: type needs 2 state blocks
technique Main { pass First { SetPixelShader(anything); ZEnable = true; } }

void test() { EXPECT(_Start.x + _End.x + _Inside, 0); }
