// A grid of spheres with a GGX material under three lights, tone mapped.
float3 reflectance(float3 normal, float3 light, float3 albedo, float alpha) {
    float3 halfway = normalize(light + float3(0, 0, 1));
    float nl = max(dot(normal, light), 0.0);
    float nh = max(dot(normal, halfway), 0.0);
    float divisor = nh * nh * (alpha * alpha - 1.0) + 1.0;
    float distribution = alpha * alpha / (3.14159 * divisor * divisor);
    float visibility = 0.5 / lerp(2.0 * nl * normal.z, nl + normal.z, alpha);
    float fresnel = 0.04 + 0.96 * pow(1.0 - halfway.z, 5.0);
    return (albedo * (1.0 - fresnel) + 3.14159 * distribution * visibility * fresnel) * nl;
}

float3 shade(float2 uv, float time) {
    float2 p = centre(uv) * 2.0;
    float2 q = frac(p) * 2.0 - 1.0;
    float3 normal = normalize(float3(q, sqrt(max(1.0 - dot(q, q), 0.01))));
    float roughness = 0.25 + 0.6 * random(floor(p));
    float3 albedo = palette(random(floor(p) + 9.0));
    float3 color = albedo * 0.03;
    for (int i = 0; i < 3; i++) {
        float3 light = normalize(float3(rotate(float2(1.0, 0.0), float(i) * 2.1 + time), 0.8));
        color += reflectance(normal, light, albedo, roughness * roughness);
    }
    return pow(color / (color + 1.0), float3(0.4545, 0.4545, 0.4545));
}
