// The selection of a slice of a shadow atlas, which both pipelines share.
#ifndef POND_SHADOWS_INCLUDED
#define POND_SHADOWS_INCLUDED

#include "common/PondFilter.hlsl"

// The index of the first of four spheres that contains a point, or 4 if none does.
int PondSelectCascade(float3 position, float3 first, float3 second, float3 third, float3 fourth,
                      float4 squaredRadii) {
    float4x3 offsets = float4x3(position - first, position - second, position - third,
                                position - fourth);
    bool4 isInside = mul(offsets * offsets, float3(1, 1, 1)) < squaredRadii;
    return isInside.x ? 0 : isInside.y ? 1 : isInside.z ? 2 : isInside.w ? 3 : 4;
}

// The cube face in a direction, numbered +X, -X, +Y, -Y, +Z, -Z.
int PondSelectCubeFace(float3 direction) {
    float3 size = abs(direction);
    int3 faces = int3(0, 2, 4) + (direction < 0);
    return size.z >= max(size.x, size.y) ? faces.z : size.y >= size.x ? faces.y : faces.x;
}

#endif
