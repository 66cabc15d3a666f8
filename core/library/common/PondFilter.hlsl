// Smooth filtering from few bilinear lookups, for shadows and for images.
#ifndef POND_FILTER_INCLUDED
#define POND_FILTER_INCLUDED

// Four bilinear lookups that together make a cubic B-spline over 4 x 4 texels.
struct PondCubicTaps {
    float2 low;        // the lookups lie at the corners of the box from `low`...
    float2 high;       // ...to `high`
    float2 highWeight; // the fraction of `high` along each axis
};

// Places the taps around uv (Sigg and Hadwiger, GPU Gems 2). texelSize is as in name_TexelSize.
PondCubicTaps PondGetCubicTaps(float2 uv, float4 texelSize) {
    float2 position = uv * texelSize.zw - 0.5;
    float2 cell = floor(position);
    float2 t = position - cell;
    float2 first = (1 - t) * (1 - t) * (1 - t) * (1.0 / 6);
    float2 last = t * t * t * (1.0 / 6);

    PondCubicTaps taps;
    taps.highWeight = 1.0 / 6 + t * (0.5 + t * (0.5 - t * (1.0 / 3)));
    taps.low = (cell + 0.5 - first / (1 - taps.highWeight)) * texelSize.xy;
    taps.high = (cell + 1.5 + last / taps.highWeight) * texelSize.xy;
    return taps;
}

// How lit a point is, from 0 to 1, with a soft edge. `coord` is the map's uv and a depth.
float PondSoftShadow(Texture2D map, SamplerComparisonState state, float3 coord, float4 texelSize) {
    // The map covers only the casters, so most pixels lie beside it and skip the lookups.
    [branch] if (any(abs(coord.xy - 0.5) > 0.5)) return 1;

    // So are those that are far from any shadow.
    float depth = saturate(coord.z);
    [branch] if (map._isLitAround(state, coord.xy, depth)) return 1;

    PondCubicTaps taps = PondGetCubicTaps(coord.xy, texelSize);
    float below = lerp(map.SampleCmpLevelZero(state, taps.low, depth),
                       map.SampleCmpLevelZero(state, float2(taps.high.x, taps.low.y), depth),
                       taps.highWeight.x);
    float above = lerp(map.SampleCmpLevelZero(state, float2(taps.low.x, taps.high.y), depth),
                       map.SampleCmpLevelZero(state, taps.high, depth), taps.highWeight.x);
    return lerp(below, above, taps.highWeight.y);
}

#endif
