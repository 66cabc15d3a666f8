// Shared by the full-screen shaders, which are written in the common subset of HLSL and GLSL.
// The hashes use integers, so that every renderer draws the same image.

uint hashCell(float2 cell) {
    uint h = uint(int(cell.x)) * 1597334677u ^ uint(int(cell.y)) * 3812015801u;
    return (h ^ (h >> 15)) * 2246822519u;
}

float random(float2 cell) {
    return float(int(hashCell(cell) >> 8)) / 16777216.0;
}

float2 random2(float2 cell) {
    uint h = hashCell(cell);
    return float2(int(h >> 16), int(h & 65535u)) / 65536.0;
}

float valueNoise(float2 p) {
    float2 cell = floor(p);
    float2 f = smoothstep(0.0, 1.0, p - cell);
    float low = lerp(random(cell), random(cell + float2(1, 0)), f.x);
    float high = lerp(random(cell + float2(0, 1)), random(cell + float2(1, 1)), f.x);
    return lerp(low, high, f.y);
}

float2 rotate(float2 p, float angle) {
    return float2(p.x * cos(angle) - p.y * sin(angle), p.x * sin(angle) + p.y * cos(angle));
}

float3 palette(float t) {
    return 0.5 + 0.5 * cos(6.28318 * (t + float3(0.0, 0.15, 0.35)));
}

float2 centre(float2 uv) {
    return (uv * 2.0 - 1.0) * float2(16.0 / 9.0, 1.0);
}

float luminance(float3 color) {
    return dot(color, float3(0.299, 0.587, 0.114));
}
