// The layout of deferred shading's targets. Deferred passes are checked here, but never drawn.
#ifndef UNITY_GBUFFER_INCLUDED
#define UNITY_GBUFFER_INCLUDED

// What deferred shading keeps about a pixel.
struct UnityStandardData {
    float3 diffuseColor;
    float occlusion;
    float3 specularColor;
    float smoothness;
    float3 normalWorld;
};

// Packs a pixel's material into three targets.
void UnityStandardDataToGbuffer(UnityStandardData data, out half4 diffuse, out half4 specular,
                                out half4 normal) {
    diffuse = float4(data.diffuseColor, data.occlusion);
    specular = float4(data.specularColor, data.smoothness);
    normal = float4(0.5 + 0.5 * data.normalWorld, 1);
}

// Unpacks a pixel's material from three targets.
UnityStandardData UnityStandardDataFromGbuffer(half4 diffuse, half4 specular, half4 normal) {
    UnityStandardData data = {diffuse, specular, normalize(2 * normal.xyz - 1)};
    return data;
}

// Scales the three targets' values, to blend layers such as a terrain's.
void UnityStandardDataApplyWeightToGbuffer(inout half4 diffuse, inout half4 specular,
                                           inout half4 normal, half weight) {
    diffuse.rgb *= weight;
    specular *= weight;
    normal.rgb *= weight;
}

#endif
