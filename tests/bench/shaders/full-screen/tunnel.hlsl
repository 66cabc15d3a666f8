// A texture in polar coordinates.
float3 shade(float2 uv, float time) {
    float2 p = centre(uv);
    float radius = length(p) + 0.4;
    float angle = atan2(abs(p.y), p.x) / 3.14159;
    return tex2D(image, float2(0.2 / radius + time * 0.1, angle * 0.25)).rgb * min(radius, 1.0);
}
