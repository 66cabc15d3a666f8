// The hashes behind Shader Graph's noise nodes. The digits in a name count its inputs and outputs.
#ifndef UNITY_HASHES_INCLUDED
#define UNITY_HASHES_INCLUDED

// Hashes two integers to three, by multiplications and xorshifts.
void Hash_Tchou_2_3_uint(uint2 seed, out uint3 hash) {
    uint factor = seed.y ^ 0x41C64E6Du, product = (seed.x + factor) * factor;
    hash.x = (product ^ product >> 5) * 0x27D4EB2Du;
    hash.y = factor ^ hash.x << 3;
    hash.z = hash.x ^ hash.y << 5;
}

// Hashes three integers to three.
void Hash_Tchou_3_3_uint(uint3 seed, out uint3 hash) {
    uint first = seed.x ^ 0x41C64E6Du, second = (seed.y ^ (first + seed.z)) * 0x08088405u;
    uint third = seed.z + (first ^ second), mixed = second + (first ^ third);
    hash.x = (first + mixed * third) * 0x27D4EB2Du;
    hash.z = third ^ hash.x << 3;
    hash.y = mixed + (hash.z << 3);
}

// Defines the hash with N inputs and M outputs as the first outputs of the one with three.
#define POND_DEFINE_NARROW_HASH(N, M, Output) \
    void Hash_Tchou_##N##_##M##_uint(uint##N seed, out Output hash) { \
        uint3 wide; \
        Hash_Tchou_##N##_3_uint(seed, wide); \
        hash = (Output)wide; \
    }
POND_DEFINE_NARROW_HASH(2, 1, uint)
POND_DEFINE_NARROW_HASH(2, 2, uint2)
POND_DEFINE_NARROW_HASH(3, 1, uint)

// Defines Name_float and Name_half, which set `hash` to an expression of `seed`.
#define POND_DEFINE_HASH(Name, Input, Output, expression) \
    void Name##_float(Input seed, out Output hash) { hash = (Output)(expression); } \
    void Name##_half(Input seed, out Output hash) { Name##_float(seed, hash); }

// Three numbers from 0 to 1, for the integer point nearest to `seed`.
float3 PondHashPoint(float2 seed) {
    uint3 hash;
    Hash_Tchou_2_3_uint((int2)round(seed), hash);
    return (hash >> 8) / 16777215.0;
}

// Three numbers from 0 to 1, for the integer point nearest to `seed`.
float3 PondHashPoint(float3 seed) {
    uint3 hash;
    Hash_Tchou_3_3_uint((int3)round(seed), hash);
    return (hash >> 8) / 16777215.0;
}

// The permutation polynomial 34 x^2 + x modulo 289 (McEwan and others, 2012).
float PondPermute289(float x) { return fmod((34 * x + 1) * x, 289); }

POND_DEFINE_HASH(Hash_Tchou_2_1, float2, float, PondHashPoint(seed))
POND_DEFINE_HASH(Hash_Tchou_2_2, float2, float2, PondHashPoint(seed))
POND_DEFINE_HASH(Hash_Tchou_2_3, float2, float3, PondHashPoint(seed))
POND_DEFINE_HASH(Hash_Tchou_3_1, float3, float, PondHashPoint(seed))
POND_DEFINE_HASH(Hash_Tchou_3_3, float3, float3, PondHashPoint(seed))
// The classic sine hash, from 0 to 1.
POND_DEFINE_HASH(Hash_LegacySine_2_1, float2, float,
                 frac(43758.5453 * sin(dot(seed, float2(12.9898, 78.233)))))
// The sine hash at a thousandth of the frequency, which keeps more precision.
POND_DEFINE_HASH(Hash_BetterSine_2_1, float2, float,
                 frac(43758.5453 * sin(dot(seed, float2(12.9898, 78.233) / 1000))))
// Two sines, from 0 to 1.
POND_DEFINE_HASH(Hash_LegacySine_2_2, float2, float2,
                 frac(sin(seed.x * float2(15.27, 47.63) + seed.y * float2(99.41, 89.98))))
// A permutation hash, from -1 to 1.
POND_DEFINE_HASH(Hash_LegacyMod_2_1, float2, float,
                 2 * frac(PondPermute289(PondPermute289(fmod(seed.x, 289)) +
                                         fmod(seed.y, 289)) / 41) - 1)

#endif
