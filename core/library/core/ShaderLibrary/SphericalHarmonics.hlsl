// Three bands of spherical harmonics, packed into seven vectors as in Sloan's "Stupid SH Tricks".
#ifndef UNITY_SPHERICAL_HARMONICS_INCLUDED
#define UNITY_SPHERICAL_HARMONICS_INCLUDED

#include "core/ShaderLibrary/Common.hlsl"

// The normalization of the L0 basis function.
#define kSHBasis0 0.282094792
// The normalization of the L1 basis functions.
#define kSHBasis1 0.488602512
// The normalization of the basis functions xy, yz and zx.
#define kSHBasis2 1.092548431
// The normalization of the basis function 3 zz - 1.
#define kSHBasis3 0.315391565
// The normalization of the basis function xx - yy.
#define kSHBasis4 0.546274215
// The convolution of band L0 with the clamped cosine, divided by pi.
#define kClampedCosine0 1.0
// The convolution of band L1 with the clamped cosine, divided by pi.
#define kClampedCosine1 (2.0 / 3)
// The convolution of band L2 with the clamped cosine, divided by pi.
#define kClampedCosine2 0.25
// The signed normalization of each basis function.
static const float kSHBasisCoef[] = {kSHBasis0, -kSHBasis1, kSHBasis1,  -kSHBasis1, kSHBasis2,
                                     -kSHBasis2, kSHBasis3, -kSHBasis2, kSHBasis4};
// The kClampedCosine factor of each basis function.
static const float kClampedCosineCoefs[] = {1, (float3)kClampedCosine1, (float4)0.25, 0.25};

// The L0 and L1 bands of the ambient light on a normal. Pass unity_SHAr, unity_SHAg and unity_SHAb.
float3 SHEvalLinearL0L1(float3 normal, float4 red, float4 green, float4 blue) {
    return PondEvaluateShL0L1(float4(normal, 1), red, green, blue);
}

// The L2 band of the ambient light on a normal. Pass unity_SHBr, _SHBg, _SHBb and unity_SHC.
float3 SHEvalLinearL2(float3 normal, float4 red, float4 green, float4 blue, float4 last) {
    return PondEvaluateShL2(normal, red, green, blue, last.rgb);
}

// Linear ambient light in the current colour space, by the sRGB curve with its linear segment.
float3 PondEncodeAmbient(float3 light) {
    return POND_IS_GAMMA && light <= 0.0031308 ? 12.92 * light : PondAmbientColor(light);
}

// The ambient light on a normal, from the seven unity_SH vectors in order.
float3 SampleSH9(float4 weights[7], float3 normal) {
    float3 light = SHEvalLinearL0L1(normal, weights[0], weights[1], weights[2]) +
                   SHEvalLinearL2(normal, weights[3], weights[4], weights[5], weights[6]);
    return PondEncodeAmbient(light);
}

// The L1 band on a normal.
float3 SHEvalLinearL1(float3 normal, float3 red, float3 green, float3 blue) {
    return mul(float3x3(red, green, blue), normal);
}

#ifdef POND_UNITY_6_NAMES
// The L1 band on a normal, from unity_SHAr, unity_SHAg and unity_SHAb.
float3 SampleSH4_L1(float4 weights[3], float3 normal) {
    return PondEncodeAmbient(SHEvalLinearL1(normal, weights[0].xyz, weights[1].xyz,
                                            weights[2].xyz));
}
#endif

// The zonal harmonics of Cornette and Shanks's phase function, for an anisotropy from -1 to 1.
void GetCornetteShanksPhaseFunction(out float3 zonal, float anisotropy) {
    float3 powers = float3(1, Sq(anisotropy), Pow4(anisotropy));
    zonal = float3(kSHBasis0, 0.6 * kSHBasis1 * anisotropy * (4 + powers.y),
                   dot(powers, float3(0.126157, 1.44179, 0.324403)));
    zonal.yz /= 2 + powers.y;
}

// Convolves nine coefficients for each of red, green and blue with zonal harmonics.
void ConvolveZonal(inout float coefficients[27], float3 zonal) {
    float3 scales = zonal * sqrt(FOUR_PI / float3(1, 3, 5));
    for (uint i = 0; i < 27; i++) coefficients[i] *= i % 9 == 0 ? scales.x : i % 9 < 4 ? scales.y :
        scales.z;
}

#endif
