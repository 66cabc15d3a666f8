// Cellular noise: the distances to the two nearest of nine moving points.
float3 shade(float2 uv, float time) {
    float2 p = centre(uv) * 6.0;
    float2 cell = floor(p);
    float nearest = 8.0;
    float second = 8.0;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float2 neighbour = cell + float2(x, y);
            float2 site = 0.5 + 0.4 * sin(time + 6.28318 * random2(neighbour));
            float d = length(neighbour + site - p);
            second = min(second, max(nearest, d));
            nearest = min(nearest, d);
        }
    }
    return palette(nearest) * smoothstep(0.0, 0.1, second - nearest);
}
