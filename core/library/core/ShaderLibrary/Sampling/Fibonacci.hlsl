// Fibonacci lattices and golden-ratio spirals (Marques and others, 2013).
#ifndef UNITY_FIBONACCI_INCLUDED
#define UNITY_FIBONACCI_INCLUDED

#include "core/ShaderLibrary/Common.hlsl"

// The golden ratio.
#define GOLDEN_RATIO 1.61803398874989
// The angle between consecutive points of a golden spiral.
#define GOLDEN_ANGLE 2.39996322972865
// The first 20 Fibonacci numbers.
static const uint k_FibonacciSeq[] = {0,  1,  1,   2,   3,   5,   8,   13,   21,   34,
                                      55, 89, 144, 233, 377, 610, 987, 1597, 2584, 4181};

// Point `index` of a lattice of `count` points, where `previous` is the Fibonacci number before it.
float2 Fibonacci2dSeq(float count, float previous, uint index) {
    return float2((index + 0.5) / count, frac(previous / count * index));
}

// Point `index` of `count` in the unit square, by the golden ratio.
float2 Golden2dSeq(uint index, float count) {
    return Fibonacci2dSeq(count, count / GOLDEN_RATIO, index);
}

// Point `index` of a lattice in the unit square. `count` must be a Fibonacci number.
float2 Fibonacci2d(uint index, uint count) {
    float previous = round(count / GOLDEN_RATIO);
    bool isFibonacci = abs(count * (count - previous) - previous * previous) == 1; // Cassini
    return Fibonacci2dSeq(count, isFibonacci ? previous : count, index);
}

// A point of the unit square as the (radius, angle) of equal density in the unit disc.
float2 PondMapToDisc(float2 u) { return float2(sqrt(u.x), TWO_PI * u.y); }
// Point `index` of `count` in the unit disc, as (radius, angle).
float2 SampleDiskGolden(uint index, uint count) { return PondMapToDisc(Golden2dSeq(index, count)); }

// Point `index` of `count` in the unit disc, as (radius, angle).
float2 SampleDiskFibonacci(uint index, uint count) {
    return PondMapToDisc(Fibonacci2d(index, count));
}

// Point `index` of `count` on the hemisphere, as (polar cosine, azimuth).
float2 SampleHemisphereFibonacci(uint index, uint count) {
    return Fibonacci2d(index, count) * float2(-1, TWO_PI) + float2(1, 0);
}

// Point `index` of `count` on the sphere, as (polar cosine, azimuth).
float2 SampleSphereFibonacci(uint index, uint count) {
    return Fibonacci2d(index, count) * float2(-2, TWO_PI) + float2(1, 0);
}

#endif
