// Shaders that fill a Custom Render Texture. Here they are drawn straight on an object or as a post
// step, as one update zone that covers the uvs from 0 to 1.
#ifndef UNITY_CUSTOM_TEXTURE_INCLUDED
#define UNITY_CUSTOM_TEXTURE_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"

// The texture as the last update left it. A preset sets it like any other.
sampler2D _SelfTexture2D;
// The same, for a cube map.
samplerCUBE _SelfTextureCube;
// The same, for a 3D texture.
sampler3D _SelfTexture3D;
// (width, height, depth, slice). A preset may set it; the size is otherwise 256 x 256 x 1.
float4 _CustomRenderTextureInfo;

// The texture's width in texels.
#define _CustomRenderTextureWidth \
    (_CustomRenderTextureInfo.x > 0 ? _CustomRenderTextureInfo.x : 256)
// The texture's height in texels.
#define _CustomRenderTextureHeight \
    (_CustomRenderTextureInfo.y > 0 ? _CustomRenderTextureInfo.y : 256)
// The texture's depth in texels: 1 unless it is 3D.
#define _CustomRenderTextureDepth max(_CustomRenderTextureInfo.z, 1)
// The slice of a 3D texture that is being filled.
#define _CustomRenderTexture3DSlice _CustomRenderTextureInfo.w
// The face of a cube map that is being filled.
#define _CustomRenderTextureCubeFace _CustomRenderTextureInfo.w

// The maximum number of update zones in one draw call.
#define kCustomTextureBatchSize 16
// The space of the update zones: 0 for normalized coordinates.
#define CustomRenderTextureUpdateSpace 0.0
// 1 if the texture is 3D, otherwise 0.
#define CustomRenderTextureIs3D float(_CustomRenderTextureDepth > 1)
// The third texture coordinate of the current slice.
#define CustomRenderTexture3DTexcoordW \
    ((_CustomRenderTexture3DSlice + 0.5) / _CustomRenderTextureDepth)

// The index of each update zone. Only the first is used.
static const float CustomRenderTexturePrimitiveIDs[kCustomTextureBatchSize] =
    (float[kCustomTextureBatchSize])0;
// The centre of each update zone. Only the first is used.
static const float4 CustomRenderTextureCenters[kCustomTextureBatchSize] =
    (float4[kCustomTextureBatchSize])0.5;
// The size (xyz) and the rotation in degrees (w) of each update zone. Only the first is used.
static const float4 CustomRenderTextureSizesAndRotations[kCustomTextureBatchSize] = {
    float4(1, 1, 1, 0), (float4[kCustomTextureBatchSize - 1])0};

// Rotates `position` counterclockwise by `angle` radians.
float2 CustomRenderTextureRotate2D(float2 position, float angle) {
    return position * cos(angle) + float2(-position.y, position.x) * sin(angle);
}

// The direction of the texel at `uv` on the current cube map face.
float3 CustomRenderTextureComputeCubeDirection(float2 uv) {
    int face = _CustomRenderTextureCubeFace;
    float side = face % 2 == 0 ? 1 : -1;
    float2 p = uv * 2 - 1;
    return normalize(face < 2   ? float3(side, -p.y, -side * p.x)
                     : face < 4 ? float3(p.x, side, side * p.y)
                                : float3(side * p.x, -p.y, side));
}

// What the fragment function of an update receives.
struct v2f_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 localTexcoord : TEXCOORD0;  // within the update zone
    float3 globalTexcoord : TEXCOORD1; // within the texture
    uint primitiveID : TEXCOORD2;      // the update zone's index
    float3 direction : TEXCOORD3;      // of the texel, in a cube map
};

// What the fragment function that fills the texture first receives.
struct v2f_init_customrendertexture {
    float4 vertex : SV_POSITION;
    float3 texcoord : TEXCOORD0;
    float3 direction : TEXCOORD1; // of the texel, in a cube map
};

// The vertex function that fills the texture first. A cube map's directions are the mesh's normals.
v2f_init_customrendertexture InitCustomRenderTextureVertexShader(appdata_base v) {
    v2f_init_customrendertexture output = {UnityObjectToClipPos(v.vertex), v.texcoord.xy,
                                           CustomRenderTexture3DTexcoordW, v.normal};
    return output;
}

// The vertex function of an update.
v2f_customrendertexture CustomRenderTextureVertexShader(appdata_base v) {
    v2f_init_customrendertexture whole = InitCustomRenderTextureVertexShader(v);
    v2f_customrendertexture output = {whole.vertex, whole.texcoord, whole.texcoord, 0,
                                      whole.direction};
    return output;
}

#endif
