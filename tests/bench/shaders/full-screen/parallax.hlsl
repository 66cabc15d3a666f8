// Parallax occlusion mapping: a divergent loop of dependent reads.
float3 shade(float2 uv, float time) {
    float2 stride = centre(uv) * 0.004;
    float2 p = uv;
    float depth = 0.0;
    for (int i = 0; i < 12; i++) {
        if (tex2Dlod(image, float4(p, 0, 0)).g < depth) break;
        p += stride;
        depth += 1.0 / 12.0;
    }
    return tex2Dlod(image, float4(p, 0, 0)).rgb * (1.0 - 0.2 * depth);
}
