// URP's common helpers: a vertex in every space, the camera, the screen, alpha and fog.
#include "universal/ShaderLibrary/Core.hlsl"

#ifndef UNITY_SHADER_VARIABLES_FUNCTIONS_INCLUDED
#define UNITY_SHADER_VARIABLES_FUNCTIONS_INCLUDED

// Where a clip position is on screen. Interpolate it, then divide xy by w to get a uv.
float4 ComputeScreenPos(float4 positionCS) {
    return PondScreenPosition(positionCS, _ProjectionParams.x);
}

// An object-space position in world, view, clip and screen space.
VertexPositionInputs GetVertexPositionInputs(float3 positionOS) {
    VertexPositionInputs vertex;
    vertex.positionWS = TransformObjectToWorld(positionOS);
    vertex.positionVS = TransformWorldToView(vertex.positionWS);
    vertex.positionCS = TransformWorldToHClip(vertex.positionWS);
    vertex.positionNDC = ComputeScreenPos(vertex.positionCS);
    return vertex;
}

// A normal in world space. The tangent and bitangent are just the world's x and y axes.
VertexNormalInputs GetVertexNormalInputs(float3 normalOS) {
    VertexNormalInputs axes = {float3(1, 0, 0), float3(0, 1, 0),
                               TransformObjectToWorldNormal(normalOS)};
    return axes;
}

// A vertex's tangent, bitangent and normal in world space.
VertexNormalInputs GetVertexNormalInputs(float3 normalOS, float4 tangentOS) {
    float3x3 rows = CreateTangentToWorld(TransformObjectToWorldNormal(normalOS),
                                         TransformObjectToWorldDir(tangentOS.xyz), tangentOS.w);
    VertexNormalInputs axes = {rows[0], rows[1], rows[2]};
    return axes;
}

// A normal prepared for interpolation: normalized.
float3 NormalizeNormalPerVertex(float3 normalWS) { return normalize(normalWS); }
// An interpolated normal prepared for shading: normalized.
float3 NormalizeNormalPerPixel(float3 normalWS) { return normalize(normalWS); }

// ---- The camera and the screen ----

// The camera's position in world space.
float3 GetCameraPositionWS() { return _WorldSpaceCameraPos; }
// The position of the view being drawn: the camera's.
float3 GetCurrentViewPosition() { return _WorldSpaceCameraPos; }
// The direction in which the camera looks.
float3 GetViewForwardDir() { return -UNITY_MATRIX_V[2].xyz; }
// Whether the camera has perspective, rather than being orthographic.
bool IsPerspectiveProjection() { return unity_OrthoParams.w == 0; }
// The target's size in pixels: (width, height, 1 + 1 / width, 1 + 1 / height).
float4 GetScaledScreenParams() { return _ScaledScreenParams; }

// The vector from a world point to the camera. Not normalized.
float3 GetWorldSpaceViewDir(float3 positionWS) {
    return IsPerspectiveProjection() ? _WorldSpaceCameraPos - positionWS : -GetViewForwardDir();
}

// The unit direction from a world point to the camera.
float3 GetWorldSpaceNormalizeViewDir(float3 positionWS) {
    return normalize(GetWorldSpaceViewDir(positionWS));
}

// The unit direction from an object-space point to the camera, in object space.
float3 GetObjectSpaceNormalizeViewDir(float3 positionOS) {
    if (!IsPerspectiveProjection()) return TransformWorldToObjectNormal(-GetViewForwardDir());
    return normalize(TransformWorldToObject(_WorldSpaceCameraPos) - positionOS);
}

// The view and projection matrices for a view space that looks down +Z.
void GetLeftHandedViewSpaceMatrices(out float4x4 view, out float4x4 projection) {
    float4x4 flip = {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, 0, 0, 0, 0, 1};
    view = mul(flip, UNITY_MATRIX_V);
    projection = mul(UNITY_MATRIX_P, flip);
}

// The screen uv of a pixel, from the xy of the fragment's SV_POSITION.
float2 GetNormalizedScreenSpaceUV(float2 pixel) {
    return pixel / _ScaledScreenParams.xy;
}

// The screen uv of a pixel, from the fragment's SV_POSITION.
float2 GetNormalizedScreenSpaceUV(float4 pixel) {
    return GetNormalizedScreenSpaceUV(pixel.xy);
}

// Flips a screen uv where the target is upside down. Here it never is.
void TransformNormalizedScreenUV(inout float2 uv) {}
// Flips a pixel's position where the target is upside down. Here it never is.
void TransformScreenUV(inout float2 pixel, float height = 0) {}

// An orthographic camera's device depth as distance in front of it.
float LinearDepthToEyeDepth(float depth) {
    return lerp(_ProjectionParams.z, _ProjectionParams.y, depth);
}

// ---- Alpha ----

#if defined(_ALPHATEST_ON) || defined(POND_LENIENT)
// Whether AlphaToMask can smooth an edge: no, as there is no multisampling.
bool IsAlphaToMaskAvailable() { return _AlphaToMaskAvailable; }

// SharpenAlpha, shifted so that it reaches 0 only where alpha is below the cutoff.
float SharpenAlphaStrict(half alpha, half cutoff) {
    return saturate(1 + (alpha - cutoff - fwidth(alpha) / 2) / max(fwidth(alpha), 1e-4));
}

// Discards a pixel less opaque than the cutoff. Returns its alpha.
float AlphaClip(half alpha, half cutoff) {
    clip(alpha - cutoff);
    return alpha;
}
#endif

// With _ALPHATEST_ON, discards a pixel less opaque than cutoff + offset. Returns its alpha.
float AlphaDiscard(float alpha, float cutoff, float offset = 0) {
#ifdef _ALPHATEST_ON
    clip(alpha - (cutoff + offset));
#endif
    return alpha;
}

// The _Surface value of an opaque material.
static const float kSurfaceTypeOpaque = 0;
// The _Surface value of a transparent material.
static const float kSurfaceTypeTransparent = 1;

// Whether a material's _Surface value means that it is opaque.
bool IsSurfaceTypeOpaque(half surfaceType) { return surfaceType == 0; }
// Whether a material's _Surface value means that it is transparent.
bool IsSurfaceTypeTransparent(half surfaceType) { return surfaceType == 1; }
// The alpha to output: the surface's if it is transparent, else 1.
float OutputAlpha(half alpha, bool transparent = false) { return transparent ? alpha : 1; }

// With _ALPHAMODULATE_ON, fades a colour to white as alpha falls, for multiplicative blending.
float3 AlphaModulate(half3 color, half alpha) {
#ifdef _ALPHAMODULATE_ON
    color = lerp(1, color, alpha);
#endif
    return color;
}

// With _ALPHAPREMULTIPLY_ON, multiplies a colour by alpha.
float3 AlphaPremultiply(half3 color, half alpha) {
#ifdef _ALPHAPREMULTIPLY_ON
    color *= alpha;
#endif
    return color;
}

// ---- Fog, which needs `#pragma multi_compile_fog` ----

// The fog factor at a distance past the near plane.
float ComputeFogFactorZ0ToFar(float range) {
#if defined(FOG_LINEAR)
    return saturate(range * unity_FogParams.z + unity_FogParams.w);
#elif defined(FOG_EXP) || defined(FOG_EXP2)
    return range * unity_FogParams.x;
#else
    return 0;
#endif
}

// The fog factor at a clip-space z. Interpolate it, and pass it to MixFog.
float ComputeFogFactor(float clipZ) {
    return ComputeFogFactorZ0ToFar(UNITY_Z_0_FAR_FROM_CLIPSPACE(clipZ));
}

// Defined because fog is computed per pixel.
#define _FOG_FRAGMENT 1

// The fog factor at a world point, computed per pixel.
float InitializeInputDataFog(float4 positionWS, float vertexFogFactor) {
    float range = -mul(UNITY_MATRIX_V, positionWS).z - _ProjectionParams.y;
    return ComputeFogFactorZ0ToFar(max(range, 0));
}

// The fog's transmittance; 0 if there is no fog.
float ComputeFogIntensity(float fogFactor) {
#if defined(FOG_LINEAR)
    return fogFactor;
#elif defined(FOG_EXP)
    return saturate(exp2(-fogFactor));
#elif defined(FOG_EXP2)
    return saturate(exp2(-fogFactor * fogFactor));
#else
    return 0;
#endif
}

// Fades a colour towards a fog colour of your choice.
float3 MixFogColor(float3 color, float3 fogColor, float fogFactor) {
#if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    color = lerp(fogColor, color, ComputeFogIntensity(fogFactor));
#endif
    return color;
}

// Fades a colour into the scene's fog.
float3 MixFog(float3 color, float fogFactor) {
    return MixFogColor(color, unity_FogColor.rgb, fogFactor);
}

// ---- Unity's rendering debugger, which is off ----

// The debugger's flag for global illumination.
#define DEBUGLIGHTINGFEATUREFLAGS_GLOBAL_ILLUMINATION 1
// The debugger's flag for main light.
#define DEBUGLIGHTINGFEATUREFLAGS_MAIN_LIGHT 2
// The debugger's flag for additional lights.
#define DEBUGLIGHTINGFEATUREFLAGS_ADDITIONAL_LIGHTS 4
// The debugger's flag for vertex lighting.
#define DEBUGLIGHTINGFEATUREFLAGS_VERTEX_LIGHTING 8
// The debugger's flag for emission.
#define DEBUGLIGHTINGFEATUREFLAGS_EMISSION 16
// The debugger's flag for ambient occlusion.
#define DEBUGLIGHTINGFEATUREFLAGS_AMBIENT_OCCLUSION 32
// Whether the debugger leaves a part of the lighting on: always.
bool IsLightingFeatureEnabled(uint flags) { return true; }
// Whether the debugger leaves alpha clipping on: always.
bool IsAlphaDiscardEnabled() { return true; }
// Whether the debugger leaves fog on: always.
bool IsFogEnabled() { return true; }
// Whether the debugger shows ambient occlusion alone: never.
bool IsOnlyAOLightingFeatureEnabled() { return false; }

// ---- Rendering layers: every object is on the first, and every light shines on all ----

// The object's rendering layers, one a bit.
uint GetMeshRenderingLayer() { return 1; }
#ifdef POND_LENIENT
// The older name of GetMeshRenderingLayer.
uint GetMeshRenderingLightLayer() { return 1; }
#endif
#ifdef POND_UNITY_2022_NAMES
// Rendering layers as a number in 0..1, to store in a texture.
float EncodeMeshRenderingLayer(uint layers) { return PackByte(layers & 255); }
// The rendering layers that EncodeMeshRenderingLayer stored.
uint DecodeMeshRenderingLayer(float stored) { return UnpackByte(stored); }
#endif
#ifdef POND_UNITY_6_NAMES
// The object's rendering layers, to store in an integer texture.
uint EncodeMeshRenderingLayer() { return GetMeshRenderingLayer(); }
// The camera's exposure: 1 in URP.
float GetCurrentExposureMultiplier() { return 1; }
#endif
#ifdef POND_LENIENT
// Whether a light and an object share a layer.
bool IsMatchingLightLayer(uint lightLayers, uint layers) { return HasFlag(lightLayers, layers); }
#endif

// The component of a vector that the low two bits of `index` select.
uint Select4(uint4 values, uint index) { return values[index & 3]; }
// The index of the lowest set bit.
#define FIRST_BIT_LOW firstbitlow
#if SHADER_TARGET < 45
// The index of the lowest set bit; -127 for 0.
uint URP_FirstBitLow(uint word) { return word ? firstbitlow(word) : (uint)-127; }
#endif

#endif
