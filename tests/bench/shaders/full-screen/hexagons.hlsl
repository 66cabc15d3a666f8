// A hexagonal tiling with a ring in each cell.
float3 shade(float2 uv, float time) {
    float2 p = centre(uv) * 5.0;
    float2 size = float2(1.0, 1.73205);
    float2 a = p - (floor(p / size) + 0.5) * size;
    float2 b = p - floor(p / size + 0.5) * size;
    float2 q = dot(a, a) < dot(b, b) ? a : b;
    float id = random(floor((p - q) * 2.0 + 0.25));
    float edge = 0.5 - max(abs(q.x), dot(abs(q), size * 0.5));
    float ring = abs(length(q) - 0.2 - 0.1 * sin(time + id * 6.0));
    return palette(id) * smoothstep(0.0, 0.05, edge) * smoothstep(0.02, 0.05, ring);
}
