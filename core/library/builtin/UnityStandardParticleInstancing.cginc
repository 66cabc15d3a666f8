// Mesh particles drawn by instancing. Here each object is drawn alone, with its own matrices,
// colours and uvs, so these leave them as they are.
#ifndef UNITY_STANDARD_PARTICLE_INSTANCING_INCLUDED
#define UNITY_STANDARD_PARTICLE_INSTANCING_INCLUDED

// The function to name in `#pragma instancing_options procedural:`.
void vertInstancingSetup() {}
// Tints a vertex by its particle's colour.
void vertInstancingColor(inout half4 color) {}

// A vertex's uv in its particle's frame of a flipbook.
void vertInstancingUVs(float2 uv, out float2 frameUV) {
    frameUV = uv;
}

// The same, with the next frame's uv and how much of it to blend in.
void vertInstancingUVs(float2 uv, out float2 frameUV, out float3 nextUVAndBlend) {
    frameUV = uv;
    nextUVAndBlend = float3(uv, 0);
}

#endif
