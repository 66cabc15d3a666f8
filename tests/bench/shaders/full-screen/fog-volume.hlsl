// Front-to-back accumulation through a noisy slab.
float3 shade(float2 uv, float time) {
    float2 p = centre(uv);
    float3 color = float3(0, 0, 0);
    float transmittance = 1.0;
    for (int i = 0; i < 10; i++) {
        float depth = 1.0 + 0.2 * float(i);
        float density = max(valueNoise(p * depth * 2.0 + depth * 3.0 + time * 0.2) - 0.45, 0.0);
        float opacity = 1.0 - exp(-density);
        color += transmittance * opacity * lerp(float3(1.0, 0.9, 0.8), float3(0.4, 0.4, 0.5), float(i) / 10.0);
        transmittance *= 1.0 - opacity;
    }
    return color + transmittance * float3(0.2, 0.4, 0.8);
}
