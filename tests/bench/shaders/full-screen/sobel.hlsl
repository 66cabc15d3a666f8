// Edge detection on luminance, over the image.
float tap(float2 uv, int x, int y) {
    return luminance(tex2D(image, uv + float2(x, y) / 512.0).rgb);
}

float3 shade(float2 uv, float time) {
    float x = tap(uv, 1, -1) + 2.0 * tap(uv, 1, 0) + tap(uv, 1, 1) - tap(uv, -1, -1) - 2.0 * tap(uv, -1, 0) - tap(uv, -1, 1);
    float y = tap(uv, -1, 1) + 2.0 * tap(uv, 0, 1) + tap(uv, 1, 1) - tap(uv, -1, -1) - 2.0 * tap(uv, 0, -1) - tap(uv, 1, -1);
    return tex2D(image, uv).rgb * (1.0 - 2.0 * length(float2(x, y)));
}
