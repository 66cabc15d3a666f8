// The Standard shader's properties, and functions that read each from its maps.
#ifndef UNITY_STANDARD_INPUT_INCLUDED
#define UNITY_STANDARD_INPUT_INCLUDED

#include "UnityPBSLighting.cginc"

#if defined(_DETAIL_MULX2) || defined(_DETAIL_MUL) || defined(_DETAIL_ADD) || defined(_DETAIL_LERP)
// 1 when a detail map is in use.
#define _DETAIL 1
#endif

#if defined(_NORMALMAP) || defined(_PARALLAXMAP)
// 1 when the fragment function needs tangents.
#define _TANGENT_TO_WORLD 1
#endif

// The tint, and the opacity in alpha.
float4 _Color;
// The base colour.
sampler2D _MainTex;
// The tiling and offset of all the main maps.
float4 _MainTex_ST;
// With _ALPHATEST_ON, pixels less opaque than this are cut out.
float _Cutoff;
// 0 for a dielectric, 1 for a metal.
float _Metallic;
// Smoothness: 0 for rough, 1 for polished.
float _Glossiness;
// Scales the smoothness read from a map.
float _GlossMapScale;
// With _METALLICGLOSSMAP: metallic in red and smoothness in alpha.
sampler2D _MetallicGlossMap;
// With _SPECGLOSSMAP: the specular colour, and smoothness in alpha.
sampler2D _SpecGlossMap;
// With _NORMALMAP: the normal map.
sampler2D _BumpMap;
// The normal map's strength.
float _BumpScale;
// With _PARALLAXMAP: height, in green.
sampler2D _ParallaxMap;
// The height map's depth.
float _Parallax;
// The occlusion factor of indirect light, in green.
sampler2D _OcclusionMap;
// The occlusion map's strength.
float _OcclusionStrength;
// With _EMISSION: the light that the surface emits.
float4 _EmissionColor;
// With _EMISSION: multiplies _EmissionColor.
sampler2D _EmissionMap;
// With _DETAIL_MULX2: detail colour, where middle grey changes nothing.
sampler2D _DetailAlbedoMap;
// The tiling and offset of the detail maps.
float4 _DetailAlbedoMap_ST;
// Where detail shows, in alpha.
sampler2D _DetailMask;
// A detail normal map.
sampler2D _DetailNormalMap;
// The detail normal map's strength.
float _DetailNormalMapScale;
// Which uv the detail maps use: 0 or 1.
float _UVSec;

// A vertex as the Standard shader reads it.
struct VertexInput {
    float4 vertex : POSITION;
    float3 normal : NORMAL;
    float2 uv0 : TEXCOORD0;
    float2 uv1 : TEXCOORD1;
    float2 uv2 : TEXCOORD2;
    float4 tangent : TANGENT;
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// The main maps' uv in xy, and the detail maps' in zw.
float4 TexCoords(VertexInput v) {
    return float4(TRANSFORM_TEX(v.uv0, _MainTex),
                  TRANSFORM_TEX(_UVSec == 0 ? v.uv0 : v.uv1, _DetailAlbedoMap));
}

// How strongly detail shows.
float DetailMask(float2 uv) {
    return tex2D(_DetailMask, uv).a;
}

// The base colour, with tint and detail.
float3 Albedo(float4 uvs) {
    float3 color = tex2D(_MainTex, uvs.xy).rgb * _Color.rgb;
#ifdef _DETAIL
    float3 detailed = tex2D(_DetailAlbedoMap, uvs.zw).rgb;
#if defined(_DETAIL_MULX2)
    detailed *= color * unity_ColorSpaceDouble.rgb;
#elif defined(_DETAIL_MUL)
    detailed *= color;
#elif defined(_DETAIL_ADD)
    detailed += color;
#endif
    color = SHADER_TARGET < 30 ? detailed : lerp(color, detailed, DetailMask(uvs.xy));
#endif
    return color;
}

// The opacity.
float Alpha(float2 uv) {
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return _Color.a;
#else
    return _Color.a * tex2D(_MainTex, uv).a;
#endif
}

// The occlusion factor of indirect light.
float Occlusion(float2 uv) {
    return LerpOneTo(tex2D(_OcclusionMap, uv).g, SHADER_TARGET < 30 ? 1 : _OcclusionStrength);
}

// The smoothness: `defaultValue`, unless the material keeps it in the base colour's alpha.
float PondSampleSmoothness(float2 uv, float defaultValue) {
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
    return _GlossMapScale * tex2D(_MainTex, uv).a;
#else
    return defaultValue;
#endif
}

// The specular colour, and smoothness in alpha.
float4 SpecularGloss(float2 uv) {
#ifdef _SPECGLOSSMAP
    float4 texel = tex2D(_SpecGlossMap, uv);
    return float4(texel.rgb, PondSampleSmoothness(uv, _GlossMapScale * texel.a));
#else
    return float4(_SpecColor.rgb, PondSampleSmoothness(uv, _Glossiness));
#endif
}

// (metallic, smoothness).
float2 MetallicGloss(float2 uv) {
#ifdef _METALLICGLOSSMAP
    float4 texel = tex2D(_MetallicGlossMap, uv);
    return float2(texel.r, PondSampleSmoothness(uv, _GlossMapScale * texel.a));
#else
    return float2(_Metallic, PondSampleSmoothness(uv, _Glossiness));
#endif
}

// (metallic, smoothness) of a material whose _SpecGlossMap or _Glossiness holds roughness.
float2 MetallicRough(float2 uv) {
#ifdef _SPECGLOSSMAP
    return float2(MetallicGloss(uv).x, 1 - tex2D(_SpecGlossMap, uv).r);
#else
    return float2(MetallicGloss(uv).x, 1 - _Glossiness);
#endif
}

// The light that the surface emits.
float3 Emission(float2 uv) {
#ifdef _EMISSION
    return _EmissionColor.rgb * tex2D(_EmissionMap, uv).rgb;
#else
    return 0;
#endif
}

#if defined(_NORMALMAP) || defined(POND_LENIENT)
// The mapped normal, with detail.
float3 NormalInTangentSpace(float4 uvs) {
    float3 normal = UnpackScaleNormal(tex2D(_BumpMap, uvs.xy), _BumpScale);
#if defined(_DETAIL) && defined(UNITY_ENABLE_DETAIL_NORMALMAP)
    float3 detail = UnpackScaleNormal(tex2D(_DetailNormalMap, uvs.zw), _DetailNormalMapScale);
#ifndef _DETAIL_LERP
    detail = BlendNormals(normal, detail);
#endif
    normal = lerp(normal, detail, DetailMask(uvs.xy));
#endif
    return normal;
}
#endif

// Both uvs, shifted by the height map as seen from a tangent-space direction.
float4 Parallax(float4 uvs, half3 viewDir) {
#ifdef _PARALLAXMAP
    uvs += ParallaxOffset1Step(tex2D(_ParallaxMap, uvs.xy).g, _Parallax, viewDir).xyxy;
#endif
    return uvs;
}

#endif
