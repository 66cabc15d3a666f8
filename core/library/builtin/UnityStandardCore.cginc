// The Standard shader's vertex and fragment functions. Define UNITY_SETUP_BRDF_INPUT as
// MetallicSetup or SpecularSetup first, to say how the material is described.
#ifndef UNITY_STANDARD_CORE_INCLUDED
#define UNITY_STANDARD_CORE_INCLUDED

#include "AutoLight.cginc"
#include "UnityStandardInput.cginc"
#include "common/PondLightInputs.cginc"

#ifndef UNITY_SETUP_BRDF_INPUT
// The function that reads the material.
#define UNITY_SETUP_BRDF_INPUT SpecularSetup
#endif

// The surface at one pixel, ready to be lit.
struct FragmentCommonData {
    float3 diffColor;
    float3 specColor;
    float oneMinusReflectivity;
    float smoothness;
    float3 normalWorld;
    float3 eyeVec; // from the camera, normalized
    float alpha;
    float3 posWorld;
};

// A direction prepared for interpolation: normalized only below shader model 3.0.
float3 NormalizePerVertexNormal(float3 v) { return SHADER_TARGET < 30 ? normalize(v) : v; }
// An interpolated direction prepared for shading: normalized from shader model 3.0.
float3 NormalizePerPixelNormal(float3 v) { return SHADER_TARGET < 30 ? v : normalize(v); }
// A black light that points up.
UnityLight DummyLight() { UnityLight light; ResetUnityLight(light); return light; }
// The base pass's directional light, before shadows.
UnityLight MainLight() { return PondDirectLight(_WorldSpaceLightPos0.xyz).light; }
// No light from the environment.
UnityIndirect ZeroIndirect() { return (UnityIndirect)0; }

// An additive pass's light, from a direction and after falloff and shadow.
UnityLight AdditiveLight(half3 lightDir, half atten) {
#ifndef USING_DIRECTIONAL_LIGHT
    lightDir = NormalizePerPixelNormal(lightDir);
#endif
    UnityLight light = PondDirectLight(lightDir).light;
    light.color *= atten;
    return light;
}

// The light that reaches a surface in the base pass. `ambient` is what was gathered per vertex.
UnityGI FragmentGI(FragmentCommonData surface, half occlusion, half4 ambient, half atten,
                   UnityLight light, bool reflections = true) {
    UnityGIInput data = PondGIInput(light, surface.posWorld, -surface.eyeVec, atten, ambient.rgb);
    return UnityGlobalIllumination(data, occlusion, surface.smoothness, surface.normalWorld,
                                   reflections);
}

// The older form of FragmentGI, with the surface's values listed one by one.
UnityGI FragmentGI(float3 worldPos, half occlusion, half4 ambient, half atten, half smoothness,
                   half3 normal, half3 eyeVec, UnityLight light, bool reflections = true) {
    FragmentCommonData surface = {0, 0, 0, 0, 0, 0, 0, smoothness, normal, eyeVec, 0, worldPos};
    return FragmentGI(surface, occlusion, ambient, atten, light, reflections);
}

// The surface with the base colour at `uvs` and the given (metallic, smoothness).
FragmentCommonData PondGetMetallicSurface(float4 uvs, float2 values) {
    FragmentCommonData surface = (FragmentCommonData)0;
    surface.smoothness = values.y;
    surface.diffColor = DiffuseAndSpecularFromMetallic(Albedo(uvs), values.x, surface.specColor,
                                                       surface.oneMinusReflectivity);
    return surface;
}

// Reads a material described by metallic and smoothness.
FragmentCommonData MetallicSetup(float4 uvs) {
    return PondGetMetallicSurface(uvs, MetallicGloss(uvs.xy));
}

// Reads a material described by metallic and roughness.
FragmentCommonData RoughnessSetup(float4 uvs) {
    return PondGetMetallicSurface(uvs, MetallicRough(uvs.xy));
}

// Reads a material described by a specular colour and smoothness.
FragmentCommonData SpecularSetup(float4 uvs) {
    FragmentCommonData surface = (FragmentCommonData)0;
    float4 values = SpecularGloss(uvs.xy);
    surface.specColor = values.rgb;
    surface.smoothness = values.a;
    surface.diffColor = EnergyConservationBetweenDiffuseAndSpecular(Albedo(uvs), values.rgb,
                                                                    surface.oneMinusReflectivity);
    return surface;
}

// The unit normal of an interpolated frame: tangent, bitangent and normal.
float3 WorldNormal(half4 frame[3]) { return normalize(frame[2].xyz); }

// An interpolated frame as the rows of a matrix; zero if the variant has no tangents.
float3x3 ExtractTangentToWorldPerPixel(half4 frame[3]) {
#ifndef _TANGENT_TO_WORLD
    return 0;
#elif UNITY_TANGENT_ORTHONORMALIZE
    float3 normal = NormalizePerPixelNormal(frame[2].xyz);
    float3 bitangent = normalize(cross(normal, frame[0].xyz));
    return float3x3(cross(bitangent, normal), bitangent * sign(dot(bitangent, frame[1].xyz)),
                    normal);
#else
    return float3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz);
#endif
}

// The world normal at a pixel, with the normal maps if the variant has them.
float3 PerPixelWorldNormal(float4 uvs, float4 frame[3]) {
#ifdef _NORMALMAP
    float3x3 tangentToWorld = ExtractTangentToWorldPerPixel((half4[3])frame);
    return NormalizePerPixelNormal(mul(NormalInTangentSpace(uvs), tangentToWorld));
#else
    return WorldNormal((half4[3])frame);
#endif
}

// The surface under a pixel. It shifts `uvs` by parallax, and discards cut-out pixels.
FragmentCommonData FragmentSetup(inout float4 uvs, float3 eyeVec, half3 tangentViewDir,
                                 float4 frame[3], float3 worldPos) {
    uvs = Parallax(uvs, tangentViewDir);
    float alpha = Alpha(uvs.xy);
#ifdef _ALPHATEST_ON
    clip(alpha - _Cutoff);
#endif
    FragmentCommonData surface = UNITY_SETUP_BRDF_INPUT(uvs);
    surface.diffColor =
        PreMultiplyAlpha(surface.diffColor, alpha, surface.oneMinusReflectivity, surface.alpha);
    surface.normalWorld = PerPixelWorldNormal(uvs, frame);
    surface.eyeVec = NormalizePerPixelNormal(eyeVec);
    surface.posWorld = worldPos;
    return surface;
}

// The per-vertex light in rgb: the vertex lights and ShadeSHPerVertex.
float4 VertexGIForward(VertexInput v, float3 worldPos, half3 normal) {
#if UNITY_SHOULD_SAMPLE_SH
    return float4(ShadeSHPerVertex(normal, PondLesserLights(worldPos, normal)), 0);
#else
    return 0;
#endif
}

// A lit colour with its alpha: the surface's if it is blended, else 1.
float4 OutputForward(half4 color, half alpha) {
#if defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
    return float4(color.rgb, alpha);
#else
    return float4(color.rgb, 1);
#endif
}

#include "common/PondStandardPasses.cginc"

#endif
