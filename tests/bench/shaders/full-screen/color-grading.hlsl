// One read, then saturation, a filmic curve and a vignette.
float3 shade(float2 uv, float time) {
    float3 color = pow(tex2D(image, uv).rgb, float3(2.2, 2.2, 2.2)) * 1.6;
    float grey = luminance(color);
    color = max(grey + (color - grey) * 1.2, 0.0);
    color = color * (2.51 * color + 0.03) / (color * (2.43 * color + 0.59) + 0.14);
    return sqrt(color) * (1.0 - 0.25 * dot(centre(uv), centre(uv)));
}
