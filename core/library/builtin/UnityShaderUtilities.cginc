// What every CGPROGRAM has without an #include: the platform macros, the uniforms and this.
#ifndef UNITY_SHADER_UTILITIES_INCLUDED
#define UNITY_SHADER_UTILITIES_INCLUDED

#include "UnityShaderVariables.cginc"

// Transforms a point from object space to clip space: what a vertex function outputs as
// SV_POSITION.
float4 UnityObjectToClipPos(float3 position) {
    float3 world = mul(unity_ObjectToWorld, float4(position, 1)).xyz;
    return mul(unity_MatrixVP, float4(world, 1));
}

// Transforms a point from object space to clip space. Its w is ignored.
float4 UnityObjectToClipPos(float4 position) {
    return UnityObjectToClipPos(position.xyz);
}

// UnityObjectToClipPos for omnidirectional stereo, which is off.
float4 UnityObjectToClipPosODS(float3 position) {
    return UnityObjectToClipPos(position);
}

// The offset of a world point for omnidirectional stereo: the eye sits on a circle of `radius`
// around the camera, where the tangent passes through the point.
float3 ODSOffset(float3 worldPos, float radius) {
    const float epsilon = 1.0 / 4096;
    float3 toPoint = worldPos - _WorldSpaceCameraPos;
    float range = sqrt(max(dot(toPoint, toPoint), epsilon));
    float3 side = float3(-toPoint.z, 0, toPoint.x) / range;
    if (dot(side, side) < epsilon) return 0;
    float tangentLength = sqrt(max(range * range - radius * radius, epsilon));
    return (tangentLength * normalize(side) - radius * toPoint / range) * (radius / range);
}

#endif
