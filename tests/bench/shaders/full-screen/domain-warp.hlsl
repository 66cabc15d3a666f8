// Fractal value noise, displaced by two more fractal noises.
float fractal(float2 p) {
    float sum = 0.0;
    float weight = 0.5;
    for (int octave = 0; octave < 4; octave++) {
        sum += weight * valueNoise(p);
        p = p * 2.03 + 1.7;
        weight *= 0.5;
    }
    return sum;
}

float3 shade(float2 uv, float time) {
    float2 p = centre(uv) * 2.0;
    float2 offset = float2(fractal(p + time * 0.1), fractal(p + 7.3));
    return palette(fractal(p + 2.0 * offset)) * offset.x;
}
