// A sum of sines.
float3 shade(float2 uv, float time) {
    float2 p = centre(uv) * 4.0;
    float v = sin(p.x + time) + sin(p.y * 0.7 - time) + sin((p.x + p.y) * 0.6);
    v += sin(length(p + 2.0 * float2(sin(time * 0.3), cos(time * 0.5))) * 2.0);
    return palette(v * 0.25);
}
