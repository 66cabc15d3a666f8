// The scene's ambient probe, as Unity 6 evaluates it. The pipeline declares the unity_SH uniforms.
#ifndef UNITY_AMBIENT_PROBE_INCLUDED
#define UNITY_AMBIENT_PROBE_INCLUDED

#include "core/ShaderLibrary/SphericalHarmonics.hlsl"

// The ambient light on a unit world normal, as linear light.
float3 EvaluateAmbientProbe(float3 normal) {
    return SHEvalLinearL0L1(normal, unity_SHAr, unity_SHAg, unity_SHAb) +
           SHEvalLinearL2(normal, unity_SHBr, unity_SHBg, unity_SHBb, unity_SHC);
}

// The ambient light on a unit world normal, in the current colour space.
float3 EvaluateAmbientProbeSRGB(float3 normal) {
    return PondEncodeAmbient(EvaluateAmbientProbe(normal));
}

// The L0 band of HDRP's probe buffer; black in URP.
float3 EvaluateAmbientProbeL0() { return 0; }
// The L1 band of HDRP's probe buffer; black in URP.
float3 EvaluateAmbientProbeL1(float3 normal) { return 0; }

// Changes a packed probe's convolution from the cosine to the cosine to the power 1 + `extraPower`.
void ReconvolveAmbientProbeWithPower(float extraPower, inout float4 weights[7]) {
    float linearScale = (extraPower + 2) / (extraPower + 3) / kClampedCosine1;
    float quadraticScale = (extraPower + 1) / (extraPower + 4) / kClampedCosine2;
    for (int channel = 0; channel < 3; channel++) {
        // The constant term also holds the -1 of the basis function 3 zz - 1.
        weights[channel].w += (1 - quadraticScale) * weights[3 + channel].z / 3;
        weights[channel].xyz *= linearScale;
    }
    for (int i = 3; i < 7; i++) weights[i] *= quadraticScale;
}

#endif
