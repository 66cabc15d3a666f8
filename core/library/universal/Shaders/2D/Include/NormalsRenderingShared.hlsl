// The pass that stores sprites' normals for 2D lights. It is checked here, never drawn.
#ifndef NORMALS_RENDERING_PASS
#define NORMALS_RENDERING_PASS

// A tangent-space normal as a world normal in 0..1, with the sprite's alpha.
float4 NormalsRenderingShared(half4 color, half3 normalTS, half3 tangent, half3 bitangent,
                              half3 normal) {
    return float4(0.5 + 0.5 * mul(normalTS, float3x3(tangent, bitangent, normal)), color.a);
}

#endif
