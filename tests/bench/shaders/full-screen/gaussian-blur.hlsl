// A blur of nine taps.
float3 shade(float2 uv, float time) {
    float3 sum = float3(0, 0, 0);
    float total = 0.0;
    for (int i = -4; i <= 4; i++) {
        float weight = exp(-float(i * i) / 8.0);
        sum += weight * tex2D(image, uv + float2(i, 0) / 400.0).rgb;
        total += weight;
    }
    return sum / total;
}
