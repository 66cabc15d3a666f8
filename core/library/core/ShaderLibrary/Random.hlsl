// Numbers that look random, made from integers.
#ifndef UNITY_RANDOM_INCLUDED
#define UNITY_RANDOM_INCLUDED

// Hashes an integer: one round of Bob Jenkins's one-at-a-time hash.
uint JenkinsHash(uint x) {
    x *= 1 + (1 << 10);
    x ^= x >> 6;
    x *= 1 + (1 << 3);
    x ^= x >> 11;
    return x * (1 + (1 << 15));
}

// Hashes two integers into one.
uint JenkinsHash(uint2 v) { return JenkinsHash(v.x ^ JenkinsHash(v.y)); }
// Hashes three integers into one.
uint JenkinsHash(uint3 v) { return JenkinsHash(v.x ^ JenkinsHash(v.yz)); }
// Hashes four integers into one.
uint JenkinsHash(uint4 v) { return JenkinsHash(v.x ^ JenkinsHash(v.yzw)); }
// The low 23 bits of an integer as a number from 0 up to 1.
float ConstructFloat(uint bits) { return (bits % 8388608u) / 8388608.0; }
// The low 23 bits of a signed integer as a number from 0 up to 1.
float ConstructFloat(int bits) { return ConstructFloat(asuint(bits)); }
// A number from 0 up to 1 for an integer.
float GenerateHashedRandomFloat(uint seed) { return ConstructFloat(JenkinsHash(seed)); }
// A number from 0 up to 1 for two integers, such as a pixel's column and row.
float GenerateHashedRandomFloat(uint2 seed) { return ConstructFloat(JenkinsHash(seed)); }
// A number from 0 up to 1 for three integers.
float GenerateHashedRandomFloat(uint3 seed) { return ConstructFloat(JenkinsHash(seed)); }
// A number from 0 up to 1 for four integers.
float GenerateHashedRandomFloat(uint4 seed) { return ConstructFloat(JenkinsHash(seed)); }

// A number from 0 to 1 for an integer (Schechter and Bridson 2008).
float Hash(uint seed) {
    const uint golden = 0x9E3779B9u; // 2^32 divided by the golden ratio
    uint state = (seed ^ 0xA3C59AC3u) * golden;
    for (int i = 0; i < 2; i++) state = (state ^ state >> 16) * golden;
    return state / 4294967296.0;
}

// Two hashed numbers from 0 to 1, for two numbers from 0 to 1.
float2 InitRandom(float2 seeds) {
    uint2 integers = seeds * 4294967296.0;
    return float2(Hash(integers.x), Hash(integers.y));
}

// Advances Marsaglia's 32-bit xorshift generator, and returns its new state.
uint XorShift(inout uint state) {
    state ^= state << 13;
    state ^= state >> 17;
    return state ^= state << 5;
}

// Jimenez's noise for dithering: a number from 0 to 1 for each pixel and frame.
float InterleavedGradientNoise(float2 pixel, int frame) {
    float2 moved = pixel + frame * float2(2.083, 4.867);
    return frac(52.9829189 * frac(dot(moved, float2(0.06711056, 0.00583715))));
}

#endif
