// Five layers of hashed stars.
float3 shade(float2 uv, float time) {
    float3 color = float3(0.0, 0.0, 0.03);
    for (int layer = 0; layer < 5; layer++) {
        float2 p = rotate(centre(uv), float(layer)) * (3.0 + 2.0 * float(layer)) + time * 0.2;
        float2 site = random2(floor(p) + float(layer) * 31.0);
        float d = length(frac(p) - 0.3 - 0.4 * site);
        color += float3(site.x, 0.7, site.y) * 0.02 / (d + 0.01) * smoothstep(0.0, 0.2, 0.3 - d);
    }
    return color;
}
