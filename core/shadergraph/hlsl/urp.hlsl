// What nodes need from URP, beyond its own library. Same layout as nodes.hlsl.

// A position in the shadow map, biased against shadow acne and kept behind the near plane.
float4 GraphShadowPosition(float3 positionWS, float3 normalWS, float3 toLight) {
    float4 positionCS = TransformWorldToHClip(ApplyShadowBias(positionWS, normalWS, toLight));
    #if UNITY_REVERSED_Z
    positionCS.z = min(positionCS.z, UNITY_NEAR_CLIP_VALUE * positionCS.w);
    #else
    positionCS.z = max(positionCS.z, UNITY_NEAR_CLIP_VALUE * positionCS.w);
    #endif
    return positionCS;
}

// The world position of what the scene shows at a screen UV.
float3 GraphScenePosition(float2 uv) {
    return ComputeWorldSpacePosition(uv, SampleSceneDepth(uv), UNITY_MATRIX_I_VP);
}

Texture2D _BlitTexture;

// The image that a full-screen effect is applied to.
float4 BlitSourceNode(float2 uv) {
    return _BlitTexture.Load(int3(min(uv * _ScreenParams.xy, _ScreenParams.xy - 1), 0));
}

// How much of the color at a point is fog, from 0 to 1.
float FogDensityNode(float3 positionOS) {
    #if defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
    float depth = -TransformWorldToView(TransformObjectToWorld(positionOS)).z;
    return 1 - ComputeFogIntensity(ComputeFogFactorZ0ToFar(max(depth - _ProjectionParams.y, 0)));
    #else
    return 0;
    #endif
}

float3 ReflectionProbeNode(float3 view, float3 normal, float level) {
    float4 encoded = unity_SpecCube0.SampleLevel(samplerunity_SpecCube0, reflect(-view, normal), level);
    return DecodeHDREnvironment(encoded, unity_SpecCube0_HDR);
}
