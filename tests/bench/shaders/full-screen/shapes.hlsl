// Two-dimensional distance fields, smoothly joined and antialiased.
float smoothMin(float a, float b) {
    float h = max(0.2 - abs(a - b), 0.0) / 0.2;
    return min(a, b) - h * h * 0.05;
}

float box(float2 p, float2 size) {
    float2 q = abs(p) - size;
    return length(max(q, 0.0)) + min(max(q.x, q.y), 0.0);
}

float3 shade(float2 uv, float time) {
    float2 p = centre(uv);
    float d = length(p - float2(0.7, 0.2)) - 0.4;
    d = smoothMin(d, box(rotate(p + float2(0.5, 0.0), time), float2(0.5, 0.2)));
    for (int i = 0; i < 5; i++) {
        float2 tip = rotate(float2(1.0, 0.0), float(i) * 1.257 + time);
        d = smoothMin(d, length(p - tip * clamp(dot(p, tip), 0.0, 0.9)) - 0.03);
    }
    float3 color = (d > 0.0 ? float3(0.9, 0.6, 0.3) : float3(0.3, 0.6, 0.9)) * (0.8 + 0.2 * cos(80.0 * d));
    return lerp(float3(1, 1, 1), color, smoothstep(0.0, 0.01, abs(d)));
}
