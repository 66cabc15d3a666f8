// A zoom blur with a weight for each channel.
float3 shade(float2 uv, float time) {
    float3 sum = float3(0, 0, 0);
    for (int i = 0; i < 6; i++) {
        float t = float(i) / 5.0;
        sum += tex2D(image, 0.5 + (uv - 0.5) * (1.0 - 0.05 * t)).rgb * float3(t, 0.5, 1.0 - t);
    }
    return sum / 3.0;
}
