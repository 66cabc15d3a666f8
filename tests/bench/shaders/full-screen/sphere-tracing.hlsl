// Sphere tracing through repeated boxes and a torus, with a normal.
float field(float3 p) {
    float3 q = abs(float3(frac(p.x) - 0.5, p.y + 0.5, frac(p.z) - 0.5)) - 0.25;
    float box = length(max(q, 0.0)) - 0.05;
    float torus = length(float2(length(p.xz) - 1.0, p.y)) - 0.25;
    return min(min(box, torus), p.y + 0.7);
}

float3 shade(float2 uv, float time) {
    float3 ray = normalize(float3(centre(uv), 1.5) - float3(0.0, 0.4, 0.0));
    float3 eye = float3(0.3, 1.0, time * 0.1 - 3.0);
    float t = 0.0;
    for (int i = 0; i < 40; i++) {
        float d = field(eye + ray * t);
        if (d < 0.002 * t || t > 15.0) break;
        t += d;
    }
    float3 p = eye + ray * t;
    float2 e = float2(0.01, 0.0);
    float3 normal = normalize(float3(field(p + e.xyy), field(p + e.yxy), field(p + e.yyx)) - field(p));
    return palette(p.y) * (0.55 + 0.45 * normal.y) * exp(-0.3 * t);
}
