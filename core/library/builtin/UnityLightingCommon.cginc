// The light's colour, and the structs that lighting functions pass around.
#ifndef UNITY_LIGHTING_COMMON_INCLUDED
#define UNITY_LIGHTING_COMMON_INCLUDED

// The colour of the pass's light, times its intensity.
float4 _LightColor0;
// The material's highlight colour, which BlinnPhong lighting reads.
float4 _SpecColor;

// Light that arrives from one direction.
struct UnityLight {
    float3 color;
    float3 dir;  // towards the light, in world space
    float ndotl; // unused; older shaders still set it
};

// Light that arrives from the environment.
struct UnityIndirect {
    float3 diffuse;  // ambient light
    float3 specular; // the blurred reflection
};

// All the light that reaches a point in one pass.
struct UnityGI {
    UnityLight light;
    UnityIndirect indirect;
};

// What a lighting model's _GI function needs in order to compute a UnityGI.
struct UnityGIInput {
    UnityLight light;
    float3 worldPos;
    float3 worldViewDir;
    float atten;    // shadow times falloff
    float3 ambient; // light gathered per vertex
    float4 lightmapUV;
    float4 boxMin[2];
    float4 boxMax[2];
    float4 probePosition[2];
    float4 probeHDR[2];
};

#endif
