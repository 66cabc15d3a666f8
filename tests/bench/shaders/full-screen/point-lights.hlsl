// Blinn-Phong shading of a rippled plane under eight point lights.
float3 shade(float2 uv, float time) {
    float3 p = float3(centre(uv), 0.0);
    float3 normal = normalize(float3(0.3 * sin(p.xy * 12.0), 1.0));
    float3 view = normalize(float3(0, 0, 3) - p);
    float3 color = float3(0.02, 0.02, 0.02);
    for (int i = 0; i < 8; i++) {
        float3 toLight = float3(rotate(float2(1.0, 0.0), float(i) * 0.785 + time), 0.4) - p;
        float3 light = normalize(toLight);
        float specular = pow(max(dot(normal, normalize(light + view)), 0.0), 40.0);
        float falloff = 0.15 / dot(toLight, toLight);
        color += palette(float(i) / 8.0) * (max(dot(normal, light), 0.0) + specular) * falloff;
    }
    return color;
}
