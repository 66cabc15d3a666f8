// Two dependent reads, displaced by a third.
float3 shade(float2 uv, float time) {
    float2 flow = tex2D(image, uv * 0.5).rg - 0.5;
    float phase = frac(time * 0.3);
    float3 first = tex2D(image, uv - flow * phase * 0.2).rgb;
    float3 second = tex2D(image, uv - flow * frac(phase + 0.5) * 0.2).rgb;
    return lerp(first, second, abs(1.0 - 2.0 * phase));
}
