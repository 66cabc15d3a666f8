// Three octaves of ridged gradient noise.
float ramp(float2 corner, float2 p) {
    return dot(random2(corner) * 2.0 - 1.0, p - corner);
}

float noise(float2 p) {
    float2 cell = floor(p);
    float2 f = p - cell;
    f = f * f * f * (f * (f * 6.0 - 15.0) + 10.0);
    float low = lerp(ramp(cell, p), ramp(cell + float2(1, 0), p), f.x);
    float high = lerp(ramp(cell + float2(0, 1), p), ramp(cell + float2(1, 1), p), f.x);
    return lerp(low, high, f.y);
}

float3 shade(float2 uv, float time) {
    float2 p = centre(uv) * 3.0 + time * 0.2;
    float ridges = abs(noise(p)) + abs(noise(p * 2.0)) * 0.5 + abs(noise(p * 4.0)) * 0.25;
    return lerp(float3(1.0, 0.9, 0.6), float3(0.1, 0.1, 0.3), sqrt(ridges));
}
