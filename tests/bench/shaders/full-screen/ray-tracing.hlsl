// Analytic ray tracing of four spheres, with one bounce.
float3 shade(float2 uv, float time) {
    float3 origin = float3(0, 0, -3);
    float3 ray = normalize(float3(centre(uv), 2.0));
    float3 color = float3(0, 0, 0);
    float weight = 1.0;
    for (int bounce = 0; bounce < 2; bounce++) {
        float nearest = 100.0;
        float3 hitCentre = float3(0, 0, 0);
        for (int i = 0; i < 4; i++) {
            float3 sphere = float3(rotate(float2(1.0, 0.0), float(i) * 1.571 + time), 0.0);
            float b = dot(sphere - origin, ray);
            float discriminant = b * b - dot(sphere - origin, sphere - origin) + 0.42;
            if (discriminant > 0.0 && b > 0.0 && b - sqrt(discriminant) < nearest) {
                nearest = b - sqrt(discriminant);
                hitCentre = sphere;
            }
        }
        if (nearest == 100.0) break;
        origin += ray * nearest;
        float3 normal = normalize(origin - hitCentre);
        color += weight * 0.5 * palette(hitCentre.x) * (0.5 + 0.5 * normal.y);
        ray = reflect(ray, normal);
        weight *= 0.5;
    }
    return color + weight * lerp(float3(0.2, 0.2, 0.2), float3(0.4, 0.6, 0.9), ray.y * 0.5 + 0.5);
}
