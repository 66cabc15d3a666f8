// The weights of a tent filter, which both pipelines' shadow filters share.
#ifndef POND_TENT_INCLUDED
#define POND_TENT_INCLUDED

// The fraction of a tent, `width` texels wide, that lies before x texels from its peak.
float2 PondIntegrateTent(float2 x, float width) {
    float2 across = clamp(2 * x / width, -1, 1);
    return 0.5 + across * (1 - 0.5 * abs(across));
}

// The weight of one lookup, which covers 2 x 2 texels. `size` is as in name_TexelSize.
float PondGetTentTap(float4 size, float2 uv, uint width, uint index, out float2 lookupUV) {
    uint side = (width + 1) / 2;
    float2 peak = uv * size.zw;
    float2 edge = floor(peak + 0.5) - side + 2 * uint2(index % side, index / side);
    float2 end = PondIntegrateTent(edge + 2 - peak, width);
    float2 whole = end - PondIntegrateTent(edge - peak, width);
    float2 second = end - PondIntegrateTent(edge + 1 - peak, width);
    lookupUV = (edge + 0.5 + second / whole) * size.xy;
    return whole.x * whole.y;
}

// The tent's fraction over each of four texels, from the one whose left edge is at `first`.
float4 PondGetTentWeights(float first, float width) {
    float4 edges = first + float4(0, 1, 2, 3);
    return float4(PondIntegrateTent(edges.xy + 1, width), PondIntegrateTent(edges.zw + 1, width)) -
           float4(PondIntegrateTent(edges.xy, width), PondIntegrateTent(edges.zw, width));
}

#endif
