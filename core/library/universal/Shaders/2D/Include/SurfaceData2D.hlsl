// A sprite's material at one pixel.
#ifndef SURFACE_DATA_2D_INCLUDED
#define SURFACE_DATA_2D_INCLUDED

// What a sprite is made of.
struct SurfaceData2D {
    float3 albedo;
    float alpha;
    float4 mask; // which 2D lights reach it
    float3 normalTS;
};

// Fills in a sprite's material.
void InitializeSurfaceData(half3 albedo, half alpha, half4 mask, half3 normalTS,
                           out SurfaceData2D surface) {
    SurfaceData2D filled = {albedo, alpha, mask, normalTS};
    surface = filled;
}

// Fills in the material of a flat sprite.
void InitializeSurfaceData(half3 albedo, half alpha, half4 mask, out SurfaceData2D surface) {
    InitializeSurfaceData(albedo, alpha, mask, float3(0, 0, 1), surface);
}

// Fills in the material of a flat sprite that every 2D light reaches.
void InitializeSurfaceData(half3 albedo, half alpha, out SurfaceData2D surface) {
    InitializeSurfaceData(albedo, alpha, float4(1, 1, 1, 1), surface);
}

#endif
