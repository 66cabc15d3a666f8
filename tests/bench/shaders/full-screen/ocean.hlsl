// A sum of twelve sharpened waves, with Fresnel reflection.
float3 shade(float2 uv, float time) {
    float3 ray = normalize(float3(centre(uv), 1.5) - float3(0.0, 1.6, 0.0));
    float2 p = ray.xz * -2.0 / ray.y;
    float2 slope = float2(0, 0);
    float frequency = 1.0;
    for (int i = 0; i < 12; i++) {
        float2 direction = rotate(float2(1.0, 0.0), float(i) * 2.4);
        float phase = dot(direction, p) * frequency + time;
        slope += direction * exp(sin(phase) - 1.0) * cos(phase) * 0.1;
        frequency *= 1.2;
    }
    float3 normal = normalize(float3(-slope.x, 1.0, -slope.y));
    float fresnel = pow(1.0 - max(dot(normal, -ray), 0.0), 3.0);
    return lerp(float3(0.0, 0.15, 0.25), float3(0.7, 0.85, 1.0), fresnel);
}
