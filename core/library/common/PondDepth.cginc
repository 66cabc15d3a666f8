// Part of UnityCG.cginc: reading depth, and writing it in a ShadowCaster pass.

// Device depth as a fraction of the far plane's distance: 0 at the camera, 1 at the far plane.
float Linear01Depth(float depth) {
    return 1 / (depth * _ZBufferParams.x + _ZBufferParams.y);
}

// Device depth as distance in front of the camera, in world units.
float LinearEyeDepth(float depth) {
    return 1 / (depth * _ZBufferParams.z + _ZBufferParams.w);
}

// The same as LinearEyeDepth.
#define DECODE_EYEDEPTH(depth) LinearEyeDepth(depth)
// Sets `result` to how far v.vertex is in front of the camera.
#define COMPUTE_EYEDEPTH(result) result = -UnityObjectToViewPos(v.vertex).z POND_SEMICOLON
// How far v.vertex is in front of the camera, as a fraction of the far plane's distance.
#define COMPUTE_DEPTH_01 (-UnityObjectToViewPos(v.vertex).z * _ProjectionParams.w)
// v.normal in view space.
#define COMPUTE_VIEW_NORMAL normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal))
// Obsolete: expands to nothing, since the depth buffer holds depth.
#define UNITY_TRANSFER_DEPTH(result)
// Ends a fragment function that only writes depth.
#define UNITY_OUTPUT_DEPTH(depth) return 0 POND_SEMICOLON

// Packs a view-space normal into two channels, by stereographic projection.
float2 EncodeViewNormalStereo(float3 normal) {
    return 0.5 + normal.xy / ((1 + normal.z) * (2 * POND_STEREOGRAPHIC_SCALE));
}

// The view-space normal in a texel's first two channels.
float3 DecodeViewNormalStereo(float4 texel) {
    return PondDecodeViewNormal(texel.xy);
}

// A texel of _CameraDepthNormalsTexture, from a linear 0 to 1 depth and a view-space normal.
float4 EncodeDepthNormal(float depth, float3 normal) {
    return float4(EncodeViewNormalStereo(normal), EncodeFloatRG(depth));
}

// The linear 0 to 1 depth and view-space normal in a texel of _CameraDepthNormalsTexture.
void DecodeDepthNormal(float4 texel, out float depth, out float3 normal) {
    normal = DecodeViewNormalStereo(texel);
    depth = DecodeFloatRG(texel.zw);
}

// A caster's clip position, with the normal bias that prevents shadow acne.
float4 UnityClipSpaceShadowCasterPos(float4 vertex, float3 normal) {
    float4 position = mul(unity_ObjectToWorld, vertex);
    if (unity_LightShadowBias.z != 0) {
        float3 outward = UnityObjectToWorldNormal(normal);
        float sine = length(cross(outward, normalize(UnityWorldSpaceLightDir(position.xyz))));
        position.xyz -= outward * (sine * unity_LightShadowBias.z);
    }
    return mul(unity_MatrixVP, position);
}

// A caster's clip position, with the normal bias that prevents shadow acne.
float4 UnityClipSpaceShadowCasterPos(float3 vertex, float3 normal) {
    return UnityClipSpaceShadowCasterPos(float4(vertex, 1), normal);
}

// Applies the shadow depth bias, and clamps clipPos to the near plane.
float4 UnityApplyLinearShadowBias(float4 clipPos) {
#ifndef SHADOWS_CUBE // a point light's receivers apply the bias
    // The camera's depth texture has no bias, and a vertex in the camera's plane would give 0 / 0.
    float bias = unity_LightShadowBias.x;
    clipPos.z += bias == 0 ? 0 : clamp(bias / clipPos.w, -1, 0);
#endif
    float clampWeight = unity_LightShadowBias.y;
    clipPos.z = clipPos.z > clipPos.w ? (1 - clampWeight) * clipPos.z + clampWeight * clipPos.w
                                      : clipPos.z;
    return clipPos;
}

// Defined because a point light's shadow map is a depth texture.
#define SHADOWS_CUBE_IN_DEPTH_TEX

// A distance as a point light's shadow map stores it.
float4 UnityEncodeCubeShadowDepth(float depth) {
    return depth;
}

// The distance in a texel of a point light's shadow map.
float UnityDecodeCubeShadowDepth(float4 texel) {
    return texel.r;
}

// The members that a caster needs beside its position: none.
#define V2F_SHADOW_CASTER_NOPOS
// Defined when V2F_SHADOW_CASTER_NOPOS declares nothing.
#define V2F_SHADOW_CASTER_NOPOS_IS_EMPTY
// Declares the members of a ShadowCaster pass's vertex output: `pos`.
#define V2F_SHADOW_CASTER float4 pos : SV_POSITION POND_SEMICOLON
// Sets clipPos for a caster, from v.vertex and v.normal.
#define TRANSFER_SHADOW_CASTER_NOPOS(output, clipPos) \
    clipPos = UnityApplyLinearShadowBias(UnityClipSpaceShadowCasterPos(v.vertex, v.normal));
// Sets clipPos for a caster, from v.vertex alone.
#define TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(output, clipPos) \
    clipPos = UnityApplyLinearShadowBias(UnityObjectToClipPos(v.vertex.xyz));
// Fills in a caster's vertex output, from v.vertex and v.normal.
#define TRANSFER_SHADOW_CASTER_NORMALOFFSET(output) TRANSFER_SHADOW_CASTER_NOPOS(output, output.pos)
// Fills in a caster's vertex output, from v.vertex alone.
#define TRANSFER_SHADOW_CASTER(output) TRANSFER_SHADOW_CASTER_NOPOS_LEGACY(output, output.pos)
// Ends a caster's fragment function. Only its depth counts.
#define SHADOW_CASTER_FRAGMENT(input) return 0;

// Before Unity 5: the members of a ShadowCollector pass, which is no longer drawn.
#define V2F_SHADOW_COLLECTOR float4 pos : SV_POSITION;
// Before Unity 5: the vertex work of a ShadowCollector pass.
#define TRANSFER_SHADOW_COLLECTOR(output) output.pos = UnityObjectToClipPos(v.vertex);
// Before Unity 5: the end of a ShadowCollector pass's fragment function.
#define SHADOW_COLLECTOR_FRAGMENT(input) return 1;
