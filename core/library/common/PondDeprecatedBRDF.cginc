// Part of UnityStandardBRDF.cginc: terms of Unity 5's reflectance models, which it still declares.
// Schlick's Fresnel term, damped by a factor from 1 / 4 to 1 (Lazarov 2013).
float3 LazarovFresnelTerm(half3 f0, half roughness, half cosine) {
    return lerp(f0, FresnelTerm(f0, cosine), 1 / lerp(4, 1, roughness));
}

// Schlick's Fresnel term with f90 = max(f0, roughness) (Lagarde 2011).
float3 SebLagardeFresnelTerm(half3 f0, half roughness, half cosine) {
    return FresnelLerp(f0, max(f0, roughness), cosine);
}

// Cook and Torrance's V-cavity shadowing, divided by NdotL * NdotV.
float CookTorranceVisibilityTerm(half NdotL, half NdotV, half NdotH, half VdotH) {
    float2 limits = float2(NdotV, NdotL) * (2 * NdotH / (VdotH + 1e-5));
    return min(min(limits.x, limits.y), 1) / (NdotL * NdotV + 1e-4);
}

// Kelemen and Szirmay-Kalos's visibility term.
float KelemenVisibilityTerm(half LdotH) { return rcp(LdotH * LdotH); }

// KelemenVisibilityTerm, blended towards 1 by roughness.
float ModifiedKelemenVisibilityTerm(half LdotH, half perceptualRoughness) {
    float k = PerceptualRoughnessToRoughness(perceptualRoughness) * sqrt(UNITY_INV_HALF_PI);
    return KelemenVisibilityTerm(lerp(LdotH, 1, k));
}

// SmithVisibilityTerm with Karis's k for GGX.
float SmithGGXVisibilityTerm(half NdotL, half NdotV, half perceptualRoughness) {
    return SmithVisibilityTerm(NdotL, NdotV, 0.5 * perceptualRoughness * perceptualRoughness);
}

// The visibility term of a model that has none.
float ImplicitVisibilityTerm() { return 1; }

// Blinn-Phong normalized as a reflectance function.
float RDFBlinnPhongNormalizedTerm(half NdotH, half exponent) {
    return NDFBlinnPhongNormalizedTerm(NdotH, exponent) / 4;
}

// The older name of PerceptualRoughnessToSpecPower.
float RoughnessToSpecPower(half roughness) { return PerceptualRoughnessToSpecPower(roughness); }

// DecodeHDR, which in gamma colour space below shader model 3.0 always multiplies by alpha.
float3 DecodeHDR_NoLinearSupportInSM2(half4 texel, half4 decode) {
    return DecodeHDR(texel, float4(decode.xyz, POND_IS_GAMMA && SHADER_TARGET < 30 ? 1 : decode.w));
}

// `value`, squared in gamma colour space.
#define POND_SQUARE_IN_GAMMA(value) (POND_IS_GAMMA ? (value) * (value) : (value))
// Obsolete: pi / 4, squared in gamma colour space.
#define unity_LightGammaCorrectionConsts_PIDiv4 POND_SQUARE_IN_GAMMA(UNITY_PI / 4)
// Obsolete: 1 / (2 pi), squared in gamma colour space.
#define unity_LightGammaCorrectionConsts_HalfDivPI POND_SQUARE_IN_GAMMA(UNITY_INV_TWO_PI)
// Obsolete: 8, squared in gamma colour space.
#define unity_LightGammaCorrectionConsts_8 POND_SQUARE_IN_GAMMA(8)
// Obsolete: sqrt(2 / pi), squared in gamma colour space.
#define unity_LightGammaCorrectionConsts_SqrtHalfPI POND_SQUARE_IN_GAMMA(sqrt(UNITY_INV_HALF_PI))
