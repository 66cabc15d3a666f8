// The names of URP's library that nodes and custom functions use, for the Built-in pipeline. Same
// layout as nodes.hlsl.

#define PI 3.14159265

#define UNITY_MATRIX_I_M unity_WorldToObject

#define UNITY_MATRIX_I_P unity_CameraInvProjection

#define UNITY_MATRIX_I_VP mul(UNITY_MATRIX_I_V, UNITY_MATRIX_I_P)

#define _MainLightPosition _WorldSpaceLightPos0

#define SAMPLE_TEXTURE2D(name, state, uv) name.Sample(state, uv)

#define SAMPLE_TEXTURE2D_LOD(name, state, uv, level) name.SampleLevel(state, uv, level)

struct Gradient {
    int type; // 0 blends between keys, and 1 steps
    int colorsLength;
    int alphasLength;
    float4 colors[8];
    float2 alphas[8];
};

struct UnitySamplerState {
    SamplerState samplerstate;
};

UnitySamplerState UnityBuildSamplerStateStruct(SamplerState state) {
    UnitySamplerState wrapper;
    wrapper.samplerstate = state;
    return wrapper;
}

struct UnityTexture2D {
    Texture2D tex;
    SamplerState samplerstate;
    float4 texelSize;
    float4 scaleTranslate;
    float4 Sample(SamplerState state, float2 uv) { return tex.Sample(state, uv); }
    float4 Sample(UnitySamplerState state, float2 uv) { return tex.Sample(state.samplerstate, uv); }
    float4 SampleLevel(SamplerState state, float2 uv, float level) { return tex.SampleLevel(state, uv, level); }
    float4 SampleLevel(UnitySamplerState state, float2 uv, float level) { return tex.SampleLevel(state.samplerstate, uv, level); }
    float2 GetTransformedUV(float2 uv) { return uv * scaleTranslate.xy + scaleTranslate.zw; }
};

UnityTexture2D GraphWrapTexture(Texture2D image, SamplerState state, float4 texelSize, float4 tiling) {
    UnityTexture2D wrapper;
    wrapper.tex = image;
    wrapper.samplerstate = state;
    wrapper.texelSize = texelSize;
    wrapper.scaleTranslate = tiling;
    return wrapper;
}

#define UnityBuildTexture2DStruct(name) GraphWrapTexture(name, sampler##name, name##_TexelSize, name##_ST)

#define UnityBuildTexture2DStructNoScale(name) GraphWrapTexture(name, sampler##name, name##_TexelSize, float4(1, 1, 0, 0))

#define GRAPH_WRAPPER(Kind) \
    struct Unity##Kind { Kind tex; SamplerState samplerstate; }; \
    Unity##Kind GraphWrap##Kind(Kind image, SamplerState state) { \
        Unity##Kind wrapper; \
        wrapper.tex = image; \
        wrapper.samplerstate = state; \
        return wrapper; \
    }

#define UnityBuildTextureCubeStruct(name) GraphWrapTextureCube(name, sampler##name)
GRAPH_WRAPPER(TextureCube)

#define UnityBuildTexture3DStruct(name) GraphWrapTexture3D(name, sampler##name)
GRAPH_WRAPPER(Texture3D)

#define UnityBuildTexture2DArrayStruct(name) GraphWrapTexture2DArray(name, sampler##name)
GRAPH_WRAPPER(Texture2DArray)

float GetOddNegativeScale() { return unity_WorldTransformParams.w < 0 ? -1 : 1; }

float3 TransformObjectToWorld(float3 position) {
    return mul(unity_ObjectToWorld, float4(position, 1)).xyz;
}

float3 TransformWorldToObject(float3 position) {
    return mul(unity_WorldToObject, float4(position, 1)).xyz;
}

float3 TransformWorldToView(float3 position) {
    return mul(UNITY_MATRIX_V, float4(position, 1)).xyz;
}

float4 TransformWorldToHClip(float3 position) {
    return mul(UNITY_MATRIX_VP, float4(position, 1));
}

float3 TransformObjectToWorldDir(float3 direction, bool isNormalized = true) {
    direction = mul((float3x3)unity_ObjectToWorld, direction);
    return isNormalized ? normalize(direction) : direction;
}

float3 TransformWorldToObjectDir(float3 direction, bool isNormalized = true) {
    direction = mul((float3x3)unity_WorldToObject, direction);
    return isNormalized ? normalize(direction) : direction;
}

float3 TransformWorldToViewDir(float3 direction) {
    return mul((float3x3)UNITY_MATRIX_V, direction);
}

float3 TransformObjectToWorldNormal(float3 normal, bool isNormalized = true) {
    normal = mul(normal, (float3x3)unity_WorldToObject);
    return isNormalized ? normalize(normal) : normal;
}

float3 TransformWorldToObjectNormal(float3 normal, bool isNormalized = true) {
    normal = mul(normal, (float3x3)unity_ObjectToWorld);
    return isNormalized ? normalize(normal) : normal;
}

float3 GetWorldSpaceNormalizeViewDir(float3 position) {
    return unity_OrthoParams.w ? UNITY_MATRIX_V[2].xyz : normalize(_WorldSpaceCameraPos - position);
}

float3 SampleSH(float3 normal) { return ShadeSH9(float4(normal, 1)); }

sampler2D_float _CameraDepthTexture;

float SampleSceneDepth(float2 uv) { return tex2Dlod(_CameraDepthTexture, float4(uv, 0, 0)).r; }

sampler2D _GraphSceneColor;

float3 SampleSceneColor(float2 uv) { return tex2D(_GraphSceneColor, uv).rgb; }

float Linear01Depth(float depth, float4 parameters) {
    return 1 / (parameters.x * depth + parameters.y);
}

float LinearEyeDepth(float depth, float4 parameters) {
    return 1 / (parameters.z * depth + parameters.w);
}

// How much of the color at a point is fog, from 0 to 1.
float FogDensityNode(float3 positionOS) {
    #if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    UNITY_CALC_FOG_FACTOR(UnityObjectToClipPos(positionOS).z);
    return 1 - saturate(unityFogFactor);
    #else
    return 0;
    #endif
}

float3 ReflectionProbeNode(float3 view, float3 normal, float level) {
    return DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, reflect(-view, normal), level), unity_SpecCube0_HDR);
}
