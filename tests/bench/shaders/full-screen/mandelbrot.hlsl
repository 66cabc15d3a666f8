// An escape-time fractal, whose loop diverges.
float3 shade(float2 uv, float time) {
    float2 c = centre(uv) * 1.1 - float2(0.6, 0.0);
    float2 z = c;
    float count = 0.0;
    for (int i = 0; i < 64; i++) {
        if (dot(z, z) > 16.0) break;
        z = float2(z.x * z.x - z.y * z.y, 2.0 * z.x * z.y) + c;
        count += 1.0;
    }
    return palette(count / 64.0 + time * 0.1) * step(count, 63.5);
}
