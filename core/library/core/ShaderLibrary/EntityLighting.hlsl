// Ambient light and reflection probes, as the pipelines store them.
#ifndef UNITY_ENTITY_LIGHTING_INCLUDED
#define UNITY_ENTITY_LIGHTING_INCLUDED

#include "core/ShaderLibrary/Color.hlsl"
#include "core/ShaderLibrary/SphericalHarmonics.hlsl"

// How a lightmap's texels are scaled: not at all.
#define LIGHTMAP_HDR_MULTIPLIER 1.0
// The power that a lightmap's texels are raised to.
#define LIGHTMAP_HDR_EXPONENT 1.0

// The range of an RGBM lightmap in gamma colour space.
#define LIGHTMAP_RGBM_MAX_GAMMA 5.0
// The range of an RGBM lightmap in linear colour space: 5^2.2.
#define LIGHTMAP_RGBM_MAX_LINEAR 34.493242
// The range of RGBM emission.
#define EMISSIVE_RGBM_SCALE 97.0
// A lightmap and its sampler, as a function's parameters.
#define TEXTURE2D_LIGHTMAP_PARAM TEXTURE2D_PARAM
// A lightmap and its sampler, as a call's arguments.
#define TEXTURE2D_LIGHTMAP_ARGS TEXTURE2D_ARGS
// Samples a lightmap.
#define SAMPLE_TEXTURE2D_LIGHTMAP SAMPLE_TEXTURE2D
// A lightmap's coordinates, as a function's parameters.
#define LIGHTMAP_EXTRA_ARGS float2 uv
// A lightmap's coordinates, as a call's arguments.
#define LIGHTMAP_EXTRA_ARGS_USE uv

// A reflection probe's texel as a colour. `decode` is the probe's name_HDR.
float3 DecodeHDREnvironment(float4 texel, float4 decode) {
    float multiplier = max(lerp(1, texel.a, decode.w), 0);
    return PondDecodeHdr(float4(texel.rgb, multiplier), float4(decode.xyz, 1), false);
}

// Packs emission of up to 97 into 8-bit channels, with a shared multiplier in alpha.
float4 PackEmissiveRGBM(float3 color) { return PondEncodeRgbm(color / EMISSIVE_RGBM_SCALE, 0.02); }

// An RGBM lightmap's texel as light. `decode` is (multiplier, exponent, 0, 0).
float3 UnpackLightmapRGBM(float4 texel, float4 decode) {
    float alpha = POND_IS_GAMMA ? texel.a : abs(texel.a);
    return PondDecodeHdr(float4(texel.rgb, alpha), float4(decode.xyz, 1), POND_IS_GAMMA);
}

// A double-LDR lightmap's texel as light.
float3 UnpackLightmapDoubleLDR(float4 texel, float4 decode) { return decode.x * texel.rgb; }
// A lightmap's texel as light. Desktop lightmaps are HDR, so `decode` is unused.
float3 DecodeLightmap(float4 texel, float4 decode) { return texel.rgb; }

// The light in an HDR lightmap, whose tiling and offset are `transform`.
float3 SampleSingleLightmap(Texture2D map, SamplerState state, float2 uv, float4 transform,
                            bool isEncoded, float4 decode = 0) {
    return map.Sample(state, uv * transform.xy + transform.zw).rgb;
}

// The light of a directional lightmap on a normal.
float3 SampleDirectionalLightmap(Texture2D map, SamplerState state, Texture2D directions,
                                 SamplerState directionState, float2 uv, float4 transform,
                                 float3 normal, bool isEncoded, float4 decode = 0) {
    float4 direction = directions.Sample(directionState, uv * transform.xy + transform.zw);
    return SampleSingleLightmap(map, state, uv, transform, isEncoded) *
           PondGetLightmapDirectionFactor(direction, normal);
}

// Adds the light of a directional lightmap on both sides of a surface.
void SampleDirectionalLightmap(Texture2D map, SamplerState state, Texture2D directions,
                               SamplerState directionState, float2 uv, float4 transform,
                               float3 normal, float3 backNormal, bool isEncoded, inout float3 front,
                               inout float3 back) {
    front += SampleDirectionalLightmap(map, state, directions, directionState, uv, transform,
                                       normal,
                                       isEncoded);
    back += SampleDirectionalLightmap(map, state, directions, directionState, uv, transform,
                                      backNormal, isEncoded);
}

// The same, with the decoding parameters that HDR lightmaps ignore.
void SampleDirectionalLightmap(Texture2D map, SamplerState state, Texture2D directions,
                               SamplerState directionState, float2 uv, float4 transform,
                               float3 normal, float3 backNormal, bool isEncoded, float4 decode,
                               inout float3 front, inout float3 back) {
    SampleDirectionalLightmap(map, state, directions, directionState, uv, transform, normal,
                              backNormal, isEncoded, front, back);
}

// ---- Light probe proxy volumes: 3D textures with one block along x for each float4 of a probe
// ----

// The parameters that describe a volume. If `isLocal` is 1, `toLocal` applies to positions first.
#define POND_VOLUME_PARAM \
    float4x4 toLocal, float isLocal, float texelWidth, float3 corner, float3 inverseSize
// The arguments of POND_VOLUME_PARAM.
#define POND_VOLUME_ARGS toLocal, isLocal, texelWidth, corner, inverseSize

// The coordinates of a world position in the first of `blockCount` blocks, not yet clamped.
float3 PondGetVolumeCoord(float3 position, POND_VOLUME_PARAM, float blockCount) {
    if (isLocal == 1) position = mul(toLocal, float4(position, 1)).xyz;
    return (position - corner) * inverseSize / float3(blockCount, 1, 1);
}

// Samples the first `count` of `blockCount` blocks at a world position.
void PondSampleVolume(Texture3D volume, SamplerState state, float3 position, POND_VOLUME_PARAM,
                      float blockCount, int count, out float4 blocks[7]) {
    float3 coord = PondGetVolumeCoord(position, POND_VOLUME_ARGS, blockCount);
    coord.x = clamp(coord.x, texelWidth / 2, 1 / blockCount - texelWidth / 2);
    for (int i = 0; i < 7; i++) {
        blocks[i] = i < count ? volume.SampleLevel(state, coord + float3(i / blockCount, 0, 0), 0) :
            0;
    }
}

// The light on a normal, from a volume of L0 and L1 bands.
float3 SampleProbeVolumeSH4(Texture3D volume, SamplerState state, float3 position, float3 normal,
                            POND_VOLUME_PARAM) {
    float4 blocks[7];
    PondSampleVolume(volume, state, position, POND_VOLUME_ARGS, 4, 3, blocks);
    return SHEvalLinearL0L1(normal, blocks[0], blocks[1], blocks[2]);
}

// The light on a normal, from a volume of three bands.
float3 SampleProbeVolumeSH9(Texture3D volume, SamplerState state, float3 position, float3 normal,
                            POND_VOLUME_PARAM) {
    float4 blocks[7];
    PondSampleVolume(volume, state, position, POND_VOLUME_ARGS, 7, 7, blocks);
    return SampleSH9(blocks, normalize(normal));
}

// Defines the form of `Name` that adds the light on both sides of a surface.
#define POND_DEFINE_TWO_SIDED(Name) \
    void Name(Texture3D volume, SamplerState state, float3 position, float3 normal, \
              float3 backNormal, POND_VOLUME_PARAM, inout float3 front, inout float3 back) { \
        front += Name(volume, state, position, normal, POND_VOLUME_ARGS); \
        back += Name(volume, state, position, backNormal, POND_VOLUME_ARGS); \
    }
POND_DEFINE_TWO_SIDED(SampleProbeVolumeSH4)
POND_DEFINE_TWO_SIDED(SampleProbeVolumeSH9)

// The occlusion of four lights, from the last of a volume's four blocks.
float4 SampleProbeOcclusion(Texture3D volume, SamplerState state, float3 position,
                            POND_VOLUME_PARAM) {
    float3 coord = PondGetVolumeCoord(position, POND_VOLUME_ARGS, 4);
    return volume.Sample(state, float3(0.75 + max(coord.x, texelWidth / 2), coord.yz));
}

#endif
