// Tessellation factors, for a patch constant function or a surface shader's tessellate: function.
#ifndef TESSELLATION_CGINC_INCLUDED
#define TESSELLATION_CGINC_INCLUDED

#include "UnityShaderVariables.cginc"

// A vertex's factor: `factor` up to the distance `nearest`, falling to almost 0 at `farthest`.
float UnityCalcDistanceTessFactor(float4 vertex, float nearest, float farthest, float factor) {
    float range = distance(mul(unity_ObjectToWorld, vertex).xyz, _WorldSpaceCameraPos);
    return factor * clamp((farthest - range) / (farthest - nearest), 0.01, 1);
}

// The factors of a triangle's three edges and its inside, from those of its vertices.
float4 UnityCalcTriEdgeTessFactors(float3 atVertices) {
    return float4((atVertices.yzx + atVertices.zxy) / 2, dot(atVertices, 1.0 / 3));
}

// The factor that cuts an edge between two world points into pieces of about `pixels` on screen.
float UnityCalcEdgeTessFactor(float3 from, float3 to, float pixels) {
    float range = distance((from + to) / 2, _WorldSpaceCameraPos);
    return max(distance(from, to) * _ScreenParams.y / (pixels * range), 1);
}

// A triangle's factors, falling with distance from the camera.
float4 UnityDistanceBasedTess(float4 a, float4 b, float4 c, float nearest, float farthest,
                              float factor) {
    return UnityCalcTriEdgeTessFactors(
        float3(UnityCalcDistanceTessFactor(a, nearest, farthest, factor),
               UnityCalcDistanceTessFactor(b, nearest, farthest, factor),
               UnityCalcDistanceTessFactor(c, nearest, farthest, factor)));
}

// A triangle's factors, for edges of about `pixels` on screen.
float4 UnityEdgeLengthBasedTess(float4 a, float4 b, float4 c, float pixels) {
    float3 worldA = mul(unity_ObjectToWorld, a).xyz;
    float3 worldB = mul(unity_ObjectToWorld, b).xyz;
    float3 worldC = mul(unity_ObjectToWorld, c).xyz;
    float3 edges = float3(UnityCalcEdgeTessFactor(worldB, worldC, pixels),
                          UnityCalcEdgeTessFactor(worldC, worldA, pixels),
                          UnityCalcEdgeTessFactor(worldA, worldB, pixels));
    return float4(edges, dot(edges, 1.0 / 3));
}

// The signed distance of a point from the plane (unit normal, offset).
float UnityDistanceFromPlane(float3 position, float4 plane) {
    return dot(position, plane.xyz) + plane.w;
}

// Whether a world-space triangle lies more than `margin` outside one side plane of the frustum.
bool UnityWorldViewFrustumCull(float3 a, float3 b, float3 c, float margin) {
    bool isCulled = false;
    for (int i = 0; i < 4; i++) {
        float3 distances = mul(float3x4(a, 1, b, 1, c, 1), unity_CameraWorldClipPlanes[i]);
        isCulled = isCulled || all(distances <= -margin);
    }
    return isCulled;
}

// UnityEdgeLengthBasedTess, but 0 for a triangle that no displacement can bring into view.
float4 UnityEdgeLengthBasedTessCull(float4 a, float4 b, float4 c, float pixels,
                                    float maxDisplacement) {
    float3x4 world = mul(float3x4(a, b, c), transpose(unity_ObjectToWorld));
    if (UnityWorldViewFrustumCull(world[0].xyz, world[1].xyz, world[2].xyz, maxDisplacement)) {
        return 0;
    }
    return UnityEdgeLengthBasedTess(a, b, c, pixels);
}

#endif
