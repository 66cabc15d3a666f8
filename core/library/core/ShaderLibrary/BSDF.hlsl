// The terms of physically based reflectance, for lighting models of your own.
#ifndef UNITY_BSDF_INCLUDED
#define UNITY_BSDF_INCLUDED

#include "core/ShaderLibrary/Color.hlsl"

// A BSDF times the cosine: diffuse and specular, reflected and transmitted.
struct CBSDF {
    float3 diffR, specR, diffT, specT;
};

// Schlick's Fresnel curve, from the reflectance at normal incidence to the one at grazing
// incidence.
float F_Schlick(float f0, float f90, float cosine) {
    return lerp(f0, f90, POND_FIFTH_POWER(1 - cosine));
}

// Schlick's Fresnel curve, from the colour seen at normal incidence to the reflectance at grazing
// incidence.
float3 F_Schlick(float3 f0, float f90, float cosine) {
    return lerp(f0, f90, POND_FIFTH_POWER(1 - cosine));
}

// Schlick's Fresnel term: f90 is 1.
float F_Schlick(float f0, float cosine) { return F_Schlick(f0, 1.0, cosine); }
// Schlick's Fresnel term for a colour.
float3 F_Schlick(float3 f0, float cosine) { return F_Schlick(f0, 1.0, cosine); }
// The transmitted fraction: 1 - F_Schlick.
float F_Transm_Schlick(float f0, float f90, float cosine) { return 1 - F_Schlick(f0, f90, cosine); }

// The transmitted colour: 1 - F_Schlick.
float3 F_Transm_Schlick(float3 f0, float f90, float cosine) {
    return 1 - F_Schlick(f0, f90, cosine);
}

// The transmitted fraction, with f90 = 1.
float F_Transm_Schlick(float f0, float cosine) { return 1 - F_Schlick(f0, cosine); }
// The transmitted colour, with f90 = 1.
float3 F_Transm_Schlick(float3 f0, float cosine) { return 1 - F_Schlick(f0, cosine); }
// The cosine of the angle of total internal reflection, for a ratio of refractive indices.
float CosCriticalAngle(float ratio) { return SinFromCos(ratio); }

// The exact Fresnel reflectance of a dielectric for unpolarized light; 1 past the critical angle.
float F_FresnelDielectric(float ior, float cosine) {
    float squared = ior * ior + cosine * cosine - 1;
    float2 transmitted = sqrt(squared) / float2(1, ior * ior);
    float2 amplitudes = (cosine - transmitted) / (cosine + transmitted); // s and p polarization
    return squared < 0 ? 1 : min(dot(amplitudes, amplitudes) / 2, 1);
}

// The exact Fresnel reflectance of a conductor, whose complex refractive index is ior + i k.
float3 F_FresnelConductor(float3 ior, float3 kSquared, float cosine) {
    float sineSquared = 1 - cosine * cosine;
    float3 realPart = ior * ior - kSquared - sineSquared;
    float3 modulus = sqrt(Sq(realPart) + 4 * ior * ior * kSquared);
    float3 mixed = cosine * sqrt(2 * (modulus + realPart));
    float3 s = modulus + Sq(cosine), p = modulus * Sq(cosine) + Sq(sineSquared);
    return (s - mixed) / (s + mixed) * p / (p + mixed * sineSquared);
}

// The GGX distribution: the density of microfacet normals along the half vector.
float D_GGX(float NdotH, float roughness) {
    return INV_PI * SafeDiv(Sq(roughness), Sq(1 + Sq(NdotH) * (Sq(roughness) - 1)));
}

// Smith's Lambda function for GGX, for a tangent-space direction.
float Lambda_GGX(float roughness, float3 direction) {
    return 0.5 * length(float3(roughness * direction.xy / direction.z, 1)) - 0.5;
}

// The factor of V_SmithJointGGX that depends on one direction's cosine alone.
float GetSmithJointGGXPartLambdaV(float cosine, float roughness) {
    return sqrt(lerp(Sq(cosine), 1, Sq(roughness)));
}

// Smith's masking function G1 for GGX.
float G_MaskingSmithGGX(float NdotV, float roughness) {
    return 2 * abs(NdotV) / (abs(NdotV) + GetSmithJointGGXPartLambdaV(NdotV, roughness));
}

// The height-correlated visibility G / (4 NdotL NdotV) for GGX (Heitz 2014). `viewPart` comes from
// GetSmithJointGGXPartLambdaV.
float V_SmithJointGGX(float NdotL, float NdotV, float roughness, float viewPart) {
    float lightPart = GetSmithJointGGXPartLambdaV(NdotL, roughness);
    return 0.5 / max(NdotL * viewPart + NdotV * lightPart, FLT_MIN);
}

// The height-correlated visibility G / (4 NdotL NdotV) for GGX (Heitz 2014).
float V_SmithJointGGX(float NdotL, float NdotV, float roughness) {
    return V_SmithJointGGX(NdotL, NdotV, roughness, GetSmithJointGGXPartLambdaV(NdotV, roughness));
}

// D_GGX times V_SmithJointGGX.
float DV_SmithJointGGX(float NdotH, float NdotL, float NdotV, float roughness, float viewPart) {
    return D_GGX(NdotH, roughness) * V_SmithJointGGX(NdotL, NdotV, roughness, viewPart);
}

// D_GGX times V_SmithJointGGX.
float DV_SmithJointGGX(float NdotH, float NdotL, float NdotV, float roughness) {
    return D_GGX(NdotH, roughness) * V_SmithJointGGX(NdotL, NdotV, roughness);
}

// Cook and Torrance's V-cavity shadowing.
float G_CookTorrance(float NdotH, float NdotV, float NdotL, float VdotH) {
    return min(min(NdotV, NdotL) * 2 * NdotH / VdotH, 1);
}

// A hair's tangent, tilted along the normal to move its highlight.
float3 ShiftTangent(float3 tangent, float3 normal, float shift) {
    return normalize(tangent + shift * normal);
}

// Lambert's diffuse reflectance of a white surface.
float Lambert() { return INV_PI; }

// Kajiya and Kay's highlight on a hair, scaled to keep its energy at any exponent.
float3 D_KajiyaKay(float3 tangent, float3 halfDir, float exponent) {
    float along = dot(tangent, halfDir);
    float facing = saturate(along + 1);
    return facing * (exponent + 2) * INV_TWO_PI * pow(SinFromCos(along), exponent);
}

// D_GGX times pi.
float D_GGXNoPI(float NdotH, float roughness) { return PI * D_GGX(NdotH, roughness); }

// GetSmithJointGGXPartLambdaV without its square root.
float GetSmithJointGGXPartLambdaVApprox(float cosine, float roughness) {
    return lerp(cosine, 1, roughness);
}

// V_SmithJointGGX without its square roots (Karis 2014).
float V_SmithJointGGXApprox(float NdotL, float NdotV, float roughness, float viewPart) {
    return 0.5 / (NdotL * viewPart + NdotV * lerp(NdotL, 1, roughness));
}

// V_SmithJointGGX without its square roots (Karis 2014).
float V_SmithJointGGXApprox(float NdotL, float NdotV, float roughness) {
    return V_SmithJointGGXApprox(NdotL, NdotV, roughness, lerp(NdotV, 1, roughness));
}

// GGX with one roughness along the tangent and another along the bitangent (Burley 2012).
float D_GGXAniso(float TdotH, float BdotH, float NdotH, float roughnessT, float roughnessB) {
    float3 stretched = float3(TdotH / roughnessT, BdotH / roughnessB, NdotH);
    return INV_PI / (roughnessT * roughnessB * Sq(Length2(stretched)));
}

// D_GGXAniso times pi.
float D_GGXAnisoNoPI(float TdotH, float BdotH, float NdotH, float roughnessT, float roughnessB) {
    return PI * D_GGXAniso(TdotH, BdotH, NdotH, roughnessT, roughnessB);
}

// The factor of V_SmithJointGGXAniso that depends on one direction alone.
float GetSmithJointGGXAnisoPartLambdaV(float TdotV, float BdotV, float NdotV, float roughnessT,
                                       float roughnessB) {
    return length(float3(TdotV, BdotV, NdotV) * float3(roughnessT, roughnessB, 1));
}

// V_SmithJointGGX for D_GGXAniso. `viewPart` comes from GetSmithJointGGXAnisoPartLambdaV.
float V_SmithJointGGXAniso(float TdotV, float BdotV, float NdotV, float TdotL, float BdotL,
                           float NdotL, float roughnessT, float roughnessB, float viewPart) {
    float lightPart = GetSmithJointGGXAnisoPartLambdaV(TdotL, BdotL, NdotL, roughnessT, roughnessB);
    return 0.5 / (NdotL * viewPart + NdotV * lightPart);
}

// V_SmithJointGGX for D_GGXAniso (Heitz 2014).
float V_SmithJointGGXAniso(float TdotV, float BdotV, float NdotV, float TdotL, float BdotL,
                           float NdotL, float roughnessT, float roughnessB) {
    float viewPart = GetSmithJointGGXAnisoPartLambdaV(TdotV, BdotV, NdotV, roughnessT, roughnessB);
    return V_SmithJointGGXAniso(0, 0, NdotV, TdotL, BdotL, NdotL, roughnessT, roughnessB, viewPart);
}

// D_GGXAniso times V_SmithJointGGXAniso.
float DV_SmithJointGGXAniso(float TdotH, float BdotH, float NdotH, float NdotV, float TdotL,
                            float BdotL, float NdotL, float roughnessT, float roughnessB,
                            float viewPart) {
    return D_GGXAniso(TdotH, BdotH, NdotH, roughnessT, roughnessB) *
           V_SmithJointGGXAniso(0, 0, NdotV, TdotL, BdotL, NdotL, roughnessT, roughnessB, viewPart);
}

// D_GGXAniso times V_SmithJointGGXAniso.
float DV_SmithJointGGXAniso(float TdotH, float BdotH, float NdotH, float TdotV, float BdotV,
                            float NdotV, float TdotL, float BdotL, float NdotL, float roughnessT,
                            float roughnessB) {
    return D_GGXAniso(TdotH, BdotH, NdotH, roughnessT, roughnessB) *
           V_SmithJointGGXAniso(TdotV, BdotV, NdotV, TdotL, BdotL, NdotL, roughnessT, roughnessB);
}

// The roughness of an anisotropic surface along the azimuth of a unit direction.
float GetProjectedRoughness(float TdotV, float BdotV, float NdotV, float roughnessT,
                            float roughnessB) {
    return length(float2(TdotV * roughnessT, BdotV * roughnessB)) *
        rsqrt(max(1 - Sq(NdotV), FLT_MIN));
}

// The sheen of cloth (Estevez and Kulla, 2017).
float D_Charlie(float NdotH, float roughness) {
    return INV_TWO_PI * (2 + 1 / roughness) * PositivePow(1 - Sq(NdotH), 0.5 / roughness);
}

// D_Charlie times pi.
float D_CharlieNoPI(float NdotH, float roughness) { return PI * D_Charlie(NdotH, roughness); }

// Estevez and Kulla's fit of the logarithm of the sheen's Lambda function, for a cosine below 0.5.
float CharlieL(float cosine, float roughness) {
    float weight = Sq(1 - saturate(roughness));
    float3 sigmoid = lerp(float3(21.5473, 3.82987, 0.19823), float3(25.3245, 3.32435, 0.16801),
                          weight);
    float2 ramp = lerp(float2(-1.9776, -4.32054), float2(-1.27393, -4.85967), weight);
    return sigmoid.x / (1 + sigmoid.y * PositivePow(cosine, sigmoid.z)) + ramp.x * cosine + ramp.y;
}

// The sheen's Lambda function. The fit is reflected about a cosine of 0.5.
float PondGetSheenLambda(float cosine, float roughness) {
    float fit = CharlieL(min(cosine, 1 - cosine), roughness);
    return exp(cosine < 0.5 ? fit : 2 * CharlieL(0.5, roughness) - fit);
}

// The visibility term of D_Charlie.
float V_Charlie(float NdotL, float NdotV, float roughness) {
    float lambdas = PondGetSheenLambda(NdotL, roughness) + PondGetSheenLambda(NdotV, roughness);
    return 0.25 / (NdotL * NdotV * (1 + lambdas));
}

// The visibility term that goes with D_Charlie (Neubelt and Pettineo, 2013).
float V_Ashikhmin(float NdotL, float NdotV) { return 0.25 / (NdotL + NdotV - NdotL * NdotV); }
// The diffuse reflectance of white cloth.
float FabricLambert(float roughness) { return INV_PI * (1 - 0.5 * roughness); }
// FabricLambert times pi.
float FabricLambertNoPI(float roughness) { return 1 - 0.5 * roughness; }
// Lambert() times pi.
float LambertNoPI() { return 1; }

// Burley's diffuse reflectance (2012) times pi, scaled so that it adds no energy on average.
float DisneyDiffuseNoPI(float NdotV, float NdotL, float LdotV, float perceptualRoughness) {
    float f90 = 0.5 + perceptualRoughness * (1 + LdotV);
    return F_Schlick(1.0, f90, NdotL) * F_Schlick(1.0, f90, NdotV) / 1.03571;
}

// Burley's diffuse reflectance, by which rough surfaces brighten at their edges.
float DisneyDiffuse(float NdotV, float NdotL, float LdotV, float perceptualRoughness) {
    return INV_PI * DisneyDiffuseNoPI(NdotV, NdotL, LdotV, perceptualRoughness);
}

// Hammon's diffuse reflectance for GGX microfacets (2017), times pi.
float3 DiffuseGGXNoPI(float3 albedo, float NdotV, float NdotL, float NdotH, float LdotV,
                      float roughness) {
    float3 rough = (1 + LdotV) * (0.35 - 0.1 * LdotV) * (1 + 0.5 / NdotH) + 0.1159 * PI * albedo;
    float smooth = 1.05 * (1 - POND_FIFTH_POWER(1 - NdotL)) * (1 - POND_FIFTH_POWER(1 - NdotV));
    return lerp(smooth, rough, roughness);
}

// Hammon's diffuse reflectance for GGX microfacets (2017).
float3 DiffuseGGX(float3 albedo, float NdotV, float NdotL, float NdotH, float LdotV,
                  float roughness) {
    return DiffuseGGXNoPI(albedo, NdotV, NdotL, NdotH, LdotV, roughness) / PI;
}

// ---- Refractive indices ----

// The reflectance at normal incidence, between two refractive indices.
TEMPLATE_2_FLT(IorToFresnel0, inside, outside, return Sq((inside - outside) / (inside + outside)))
// The reflectance at normal incidence, in air.
float IorToFresnel0(float ior) { return IorToFresnel0(ior, 1.0); }
// The refractive index that has the reflectance f0 in air.
TEMPLATE_1_FLT(Fresnel0ToIor, f0, return 2 / (1 - sqrt(f0)) - 1)
// A cubic fit of the reflectance under a coat of index 1.5, from that in air.
TEMPLATE_1_FLT(ConvertF0ForAirInterfaceToF0ForClearCoat15, f0,
               return saturate(((0.978946 - 0.283835 * f0) * f0 + 0.326846) * f0 - 0.0256868))
// A quadratic fit of the reflectance under a coat of index 1.5, from that in air.
TEMPLATE_1_FLT(ConvertF0ForAirInterfaceToF0ForClearCoat15Fast, f0,
               return saturate((0.529324 + 0.526868 * f0) * f0 - 0.0482256))

// A conductor's refractive index, from its reflectance and edge tint (Gulbrandsen 2014).
float3 GetIorN(float3 f0, float3 edgeTint) {
    return lerp(2 / (1 + f0) - 1, Fresnel0ToIor(f0), edgeTint);
}

// A conductor's squared extinction coefficient. As in Unity, the last term has f0, not `ior`.
float3 getIorK2(float3 f0, float3 ior) { return f0 * Sq(1 + ior) / (1 - f0) - (1 - f0); }

// A direction that points away from a coat, as seen from inside it. `ratio` is 1 / its index.
float3 CoatRefract(float3 direction, float3 normal, float ratio) {
    float cosine = saturate(dot(direction, normal));
    return ratio * (direction - cosine * normal) + normal * sqrt(lerp(1, Sq(cosine), Sq(ratio)));
}

// ---- Thin-film interference (Belcour and Barla, 2017) ----

// The Fourier transform of the eye's sensitivity, as linear sRGB, at an optical path difference in
// micrometres. It is a sum of four Gaussians, of which the last is the second lobe of X.
float3 EvalSensitivity(float pathDifference, float shift) {
    float4 amplitudes = float4(5.4856, 4.4201, 5.2481, 0.9747);
    float4 frequencies = float4(1.681, 1.7953, 2.2084, 2.2399);
    float4 variances = float4(4.3278, 9.3046, 6.6121, 4.5282) * 1e-3;
    float phase = TWO_PI * pathDifference;
    float4 lobes = amplitudes * sqrt(TWO_PI * variances) / 1.0685 * exp(-variances * Sq(phase)) *
                   cos(frequencies * phase + shift);
    return mul(XYZ_2_REC709_MAT, lobes.xyz + float3(lobes.w, 0, 0));
}

// The reflectance of a film over a base of reflectance `baseF0`. `thickness` runs from 0 to 1, and
// also sets the film's index. If `baseOutsideIor` is positive, baseF0 was measured in that medium.
float3 EvalIridescence(float outsideIor, float cosine, float thickness, float3 baseF0,
                       float baseOutsideIor = 0) {
    float filmIor = 2 - thickness;
    float squaredCosine = lerp(1, Sq(cosine), Sq(outsideIor / filmIor));
    if (squaredCosine < 0) return 1;
    float filmCosine = sqrt(squaredCosine);
    if (baseOutsideIor > 0) {
        baseF0 = IorToFresnel0(baseOutsideIor * Fresnel0ToIor(baseF0 + 1e-4), filmIor.xxx);
    }
    float top = F_Schlick(IorToFresnel0(filmIor, outsideIor), cosine);
    float3 bottom = F_Schlick(baseF0, filmCosine);
    float3 roundTrip = clamp(top * bottom, 1e-5, 0.9999);
    float3 internal = bottom * Sq(1 - top) / (1 - roundTrip);

    // The first two terms of the Airy series; each round trip shifts the phase by pi.
    float path = 3 * thickness * filmCosine;
    float3 fringes = sqrt(roundTrip) * EvalSensitivity(path, PI) +
                     roundTrip * EvalSensitivity(2 * path, TWO_PI);
    return max(top + internal + 2 * (internal + top - 1) * fringes, 0);
}

#endif
