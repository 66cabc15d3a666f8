// Space transforms. The suffixes are OS for object, WS for world, VS for view, CS for clip and TS
// for tangent space. The pipeline defines the UNITY_MATRIX_ macros before including this file.
#ifndef UNITY_SPACE_TRANSFORMS_INCLUDED
#define UNITY_SPACE_TRANSFORMS_INCLUDED

// The matrix from object space to world space.
float4x4 GetObjectToWorldMatrix() { return UNITY_MATRIX_M; }
// The matrix from world space to object space.
float4x4 GetWorldToObjectMatrix() { return UNITY_MATRIX_I_M; }
// The matrix from object space to world space, a frame ago.
float4x4 GetPrevObjectToWorldMatrix() { return UNITY_PREV_MATRIX_M; }
// The matrix from world space to object space, a frame ago.
float4x4 GetPrevWorldToObjectMatrix() { return UNITY_PREV_MATRIX_I_M; }
// The matrix from world space to view space.
float4x4 GetWorldToViewMatrix() { return UNITY_MATRIX_V; }
// The matrix from view space to world space.
float4x4 GetViewToWorldMatrix() { return UNITY_MATRIX_I_V; }
// The matrix from world space to clip space.
float4x4 GetWorldToHClipMatrix() { return UNITY_MATRIX_VP; }
// The matrix from view space to clip space.
float4x4 GetViewToHClipMatrix() { return UNITY_MATRIX_P; }
// -1 if the object's scale mirrors it, else 1.
float GetOddNegativeScale() { return unity_WorldTransformParams.w < 0 ? -1 : 1; }
// A world position as it is; only HDRP counts from the camera.
float3 GetAbsolutePositionWS(float3 positionWS) { return positionWS; }
// A world position as it is; only HDRP counts from the camera.
float3 GetCameraRelativePositionWS(float3 positionWS) { return positionWS; }

// A direction, normalized if asked.
float3 PondNormalizeIf(float3 direction, bool normalized) {
    return normalized ? SafeNormalize(direction) : direction;
}

// Transforms a point from object space to world space.
float3 TransformObjectToWorld(float3 positionOS) {
    return mul(UNITY_MATRIX_M, float4(positionOS, 1)).xyz;
}

// Transforms a point from world space to object space.
float3 TransformWorldToObject(float3 positionWS) {
    return mul(UNITY_MATRIX_I_M, float4(positionWS, 1)).xyz;
}

// Transforms a point from world space to view space, where z is negative in front of the camera.
float3 TransformWorldToView(float3 positionWS) {
    return mul(UNITY_MATRIX_V, float4(positionWS, 1)).xyz;
}

// Transforms a point from view space to world space.
float3 TransformViewToWorld(float3 positionVS) {
    return mul(UNITY_MATRIX_I_V, float4(positionVS, 1)).xyz;
}

// Transforms a point from world space to clip space.
float4 TransformWorldToHClip(float3 positionWS) {
    return mul(UNITY_MATRIX_VP, float4(positionWS, 1));
}

// Transforms a point from view space to clip space.
float4 TransformWViewToHClip(float3 positionVS) {
    return mul(UNITY_MATRIX_P, float4(positionVS, 1));
}

// Transforms a point from object space to clip space: what a vertex function outputs as
// SV_POSITION.
float4 TransformObjectToHClip(float3 positionOS) {
    return TransformWorldToHClip(TransformObjectToWorld(positionOS));
}

// Transforms a direction, such as a tangent, from object space to world space.
float3 TransformObjectToWorldDir(float3 directionOS, bool normalized = true) {
    return PondNormalizeIf(mul((float3x3)UNITY_MATRIX_M, directionOS), normalized);
}

// Transforms a direction from world space to object space.
float3 TransformWorldToObjectDir(float3 directionWS, bool normalized = true) {
    return PondNormalizeIf(mul((float3x3)UNITY_MATRIX_I_M, directionWS), normalized);
}

// Transforms a direction from world space to view space.
float3 TransformWorldToViewDir(float3 directionWS, bool normalized = false) {
    return PondNormalizeIf(mul((float3x3)UNITY_MATRIX_V, directionWS), normalized);
}

// Transforms a direction from view space to world space.
float3 TransformViewToWorldDir(float3 directionVS, bool normalized = false) {
    return PondNormalizeIf(mul((float3x3)UNITY_MATRIX_I_V, directionVS), normalized);
}

// Transforms a direction from world space to clip space.
float3 TransformWorldToHClipDir(float3 directionWS, bool normalized = false) {
    return PondNormalizeIf(mul((float3x3)UNITY_MATRIX_VP, directionWS), normalized);
}

// Transforms a normal to world space, keeping it perpendicular to the surface under any scale.
float3 TransformObjectToWorldNormal(float3 normalOS, bool normalized = true) {
#ifdef UNITY_ASSUME_UNIFORM_SCALING
    return TransformObjectToWorldDir(normalOS, normalized);
#else
    return PondNormalizeIf(mul(normalOS, (float3x3)UNITY_MATRIX_I_M), normalized);
#endif
}

// Transforms a normal from world space to object space.
float3 TransformWorldToObjectNormal(float3 normalWS, bool normalized = true) {
#ifdef UNITY_ASSUME_UNIFORM_SCALING
    return TransformWorldToObjectDir(normalWS, normalized);
#else
    return PondNormalizeIf(mul(normalWS, (float3x3)UNITY_MATRIX_M), normalized);
#endif
}

// Transforms a normal from world space to view space.
float3 TransformWorldToViewNormal(float3 normalWS, bool normalized = false) {
    return TransformWorldToViewDir(normalWS, normalized);
}

// Transforms a normal from view space to world space.
float3 TransformViewToWorldNormal(float3 normalVS, bool normalized = false) {
    return TransformViewToWorldDir(normalVS, normalized);
}

// The rows tangent, bitangent and normal, for TransformTangentToWorld. Pass the tangent's w too.
float3x3 CreateTangentToWorld(float3 normalWS, float3 tangentWS, float tangentSign) {
    float handedness = tangentSign * GetOddNegativeScale();
    return float3x3(tangentWS, handedness * cross(normalWS, tangentWS), normalWS);
}

// Transforms a normal from tangent space to world space.
float3 TransformTangentToWorld(float3 normalTS, float3x3 tangentToWorld, bool normalized = false) {
    return PondNormalizeIf(mul(normalTS, tangentToWorld), normalized);
}

// Transforms a normal to tangent space, exactly undoing TransformTangentToWorld even for skewed
// axes.
float3 TransformWorldToTangent(float3 normalWS, float3x3 tangentToWorld, bool normalized = true) {
    float3x3 cofactors = float3x3(cross(tangentToWorld[1], tangentToWorld[2]),
                                  cross(tangentToWorld[2], tangentToWorld[0]),
                                  cross(tangentToWorld[0], tangentToWorld[1]));
    float volume = dot(tangentToWorld[0], cofactors[0]);
    float3 scaled = mul(cofactors, normalWS);
    return normalized ? SafeNormalize(scaled * FastSign(volume)) : scaled / volume;
}

// Transforms a direction from world space to tangent space.
float3 TransformWorldToTangentDir(float3 directionWS, float3x3 tangentToWorld,
                                  bool normalized = false) {
    return PondNormalizeIf(mul(tangentToWorld, directionWS), normalized);
}

// Transforms a direction from tangent space to world space.
float3 TransformTangentToWorldDir(float3 directionTS, float3x3 tangentToWorld,
                                  bool normalized = false) {
    return TransformWorldToTangent(directionTS, transpose(tangentToWorld), normalized);
}

// Transforms a normal from tangent space to object space.
float3 TransformTangentToObject(float3 normalTS, float3x3 tangentToWorld) {
    return TransformWorldToObjectNormal(TransformTangentToWorld(normalTS, tangentToWorld));
}

// Transforms a normal from object space to tangent space.
float3 TransformObjectToTangent(float3 normalOS, float3x3 tangentToWorld) {
    return TransformWorldToTangent(TransformObjectToWorldNormal(normalOS, false), tangentToWorld);
}

#endif
