// The Standard shader's ShadowCaster pass. Cut-out pixels cast no shadow; transparent ones, some.
#ifndef UNITY_STANDARD_SHADOW_INCLUDED
#define UNITY_STANDARD_SHADOW_INCLUDED

#include "UnityStandardUtils.cginc"

#if defined(_ALPHATEST_ON) || defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
// 1 when the caster samples the base map's alpha.
#define UNITY_STANDARD_USE_SHADOW_UVS 1
// 1 when the caster has the output VertexOutputShadowCaster.
#define UNITY_STANDARD_USE_SHADOW_OUTPUT_STRUCT 1
#endif

// The tint, and the opacity in alpha.
float4 _Color;
// The base colour, and the opacity in alpha.
sampler2D _MainTex;
// The tiling and offset of _MainTex.
float4 _MainTex_ST;
// Pixels less opaque than this cast no shadow, unless the material is opaque.
float _Cutoff;
// The specular colour, in the specular workflow.
float4 _SpecColor;
// 0 for a dielectric, 1 for a metal.
float _Metallic;
#ifdef _SPECGLOSSMAP
// The specular colour, and smoothness in alpha.
sampler2D _SpecGlossMap;
#endif
#ifdef _METALLICGLOSSMAP
// Metallic in red and smoothness in alpha.
sampler2D _MetallicGlossMap;
#endif
#if defined(UNITY_STANDARD_USE_SHADOW_UVS) && defined(_PARALLAXMAP)
// Height, in green.
sampler2D _ParallaxMap;
// The height map's depth.
float _Parallax;
#endif

// 1 - reflectivity at uv, in the metallic workflow.
float MetallicSetup_ShadowGetOneMinusReflectivity(half2 uv) {
#ifdef _METALLICGLOSSMAP
    return OneMinusReflectivityFromMetallic(tex2D(_MetallicGlossMap, uv).r);
#else
    return OneMinusReflectivityFromMetallic(_Metallic);
#endif
}

// 1 - reflectivity at uv, in the roughness workflow.
float RoughnessSetup_ShadowGetOneMinusReflectivity(half2 uv) {
    return MetallicSetup_ShadowGetOneMinusReflectivity(uv);
}

// 1 - reflectivity at uv, in the specular workflow.
float SpecularSetup_ShadowGetOneMinusReflectivity(half2 uv) {
#ifdef _SPECGLOSSMAP
    return 1 - SpecularStrength(tex2D(_SpecGlossMap, uv).rgb);
#else
    return 1 - SpecularStrength(_SpecColor.rgb);
#endif
}

// Pastes two tokens.
#define SHADOW_JOIN2(a, b) a##b
// Pastes two tokens after expanding them.
#define SHADOW_JOIN(a, b) SHADOW_JOIN2(a, b)
#ifdef UNITY_SETUP_BRDF_INPUT
// The one of the three functions above that UNITY_SETUP_BRDF_INPUT selects.
#define SHADOW_ONEMINUSREFLECTIVITY \
    SHADOW_JOIN(UNITY_SETUP_BRDF_INPUT, _ShadowGetOneMinusReflectivity)
#else
// The function that gives 1 - reflectivity.
#define SHADOW_ONEMINUSREFLECTIVITY SpecularSetup_ShadowGetOneMinusReflectivity
#endif

// A vertex as the caster reads it.
struct VertexInput {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
    float4 tangent : TANGENT;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// The position that the caster's vertex function outputs.
struct VertexOutput {
    float4 pos : SV_POSITION;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

#ifndef UNITY_STANDARD_USE_SHADOW_UVS
// The caster's vertex function.
void vertShadowCaster(VertexInput v, out VertexOutput output) {
    UNITY_TRANSFER_INSTANCE_ID(v, output);
    TRANSFER_SHADOW_CASTER_NORMALOFFSET(output)
}

// The caster's fragment function.
float4 fragShadowCaster(VertexOutput input) : SV_Target {
    return 0;
}
#else
// What the caster's vertex function outputs beside the position.
struct VertexOutputShadowCaster {
    float2 tex : TEXCOORD1;
#ifdef _PARALLAXMAP
    float3 viewDirForParallax : TEXCOORD2;
#endif
};

// The caster's vertex function.
void vertShadowCaster(VertexInput v, out VertexOutput output, out VertexOutputShadowCaster coords) {
    UNITY_TRANSFER_INSTANCE_ID(v, output);
    TRANSFER_SHADOW_CASTER_NORMALOFFSET(output)
    coords.tex = TRANSFORM_TEX(v.uv0, _MainTex);
#ifdef _PARALLAXMAP
    TANGENT_SPACE_ROTATION;
    coords.viewDirForParallax = mul(rotation, ObjSpaceViewDir(v.vertex));
#endif
}

// The caster's fragment function, which discards by opacity.
float4 fragShadowCaster(VertexOutput input, VertexOutputShadowCaster coords) : SV_Target {
    float2 uv = coords.tex;
#ifdef _PARALLAXMAP
    uv += ParallaxOffset1Step(tex2D(_ParallaxMap, uv).g, _Parallax, coords.viewDirForParallax);
#endif
    float alpha = _Color.a;
#ifndef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    alpha *= tex2D(_MainTex, uv).a;
#endif
    PreMultiplyAlpha(0, alpha, SHADOW_ONEMINUSREFLECTIVITY(uv), alpha);
#if defined(_ALPHATEST_ON) || !defined(UNITY_USE_DITHER_MASK_FOR_ALPHABLENDED_SHADOWS)
    clip(alpha - _Cutoff);
#else
    // A 4 x 4 ordered dither, which the shadow filter smooths into a partial shadow.
    float2 fine = fmod(floor(input.pos.xy), 2), coarse = fmod(floor(input.pos.xy / 2), 2);
    float rank = 4 * fmod(2 * fine.x + 3 * fine.y, 4) + fmod(2 * coarse.x + 3 * coarse.y, 4);
    clip(alpha - (rank + 0.5) / 16);
#endif
    return 0;
}
#endif

#endif
