// Part of UnityStandardBRDF.cginc: the two cheaper models that Unity uses on mobile platforms.
// The indirect light that a surface reflects. `fresnel` blends its specular colour to `f90`.
float3 BRDF3_Indirect(half3 diffuse, half3 specular, UnityIndirect indirect, half f90,
                      half fresnel) {
    return diffuse * indirect.diffuse + lerp(specular, f90, fresnel) * indirect.specular;
}

// BRDF3_Indirect with a fourth-power Fresnel term.
float3 PondReflectIndirect(float3 diffuse, float3 specular, float oneMinusReflectivity,
                           float smoothness, float NdotV, UnityIndirect indirect) {
    return BRDF3_Indirect(diffuse, specular, indirect,
                          saturate(smoothness + 1 - oneMinusReflectivity),
                              Pow4(1 - saturate(NdotV)));
}

// Lambert's diffuse, and GGX with Zioma's combined visibility and Fresnel term (SIGGRAPH 2015).
float4 BRDF2_Unity_PBS(half3 diffuse, half3 specular, half oneMinusReflectivity,
                       half smoothness, float3 normal, float3 viewDir, UnityLight light,
                       UnityIndirect indirect) {
    float3 halfDir = Unity_SafeNormalize(light.dir + viewDir);
    float2 cosines = saturate(mul(float2x3(normal, light.dir), halfDir)); // N.H and L.H
    float perceptual = 1 - smoothness, roughness = perceptual * perceptual;
    float ratio = roughness / (1.00001 + cosines.x * cosines.x * (roughness * roughness - 1));
#ifdef UNITY_COLORSPACE_GAMMA
    float highlight = ratio / (max(cosines.y, 0.32) * (roughness + 1.5));
    indirect.specular *= 1 - 0.28 * roughness * perceptual;
#else
    float highlight = ratio * ratio / (max(cosines.y * cosines.y, 0.1) * (4 * roughness + 2));
    indirect.specular *= 1 - (0.6 - 0.08 * perceptual) * roughness * perceptual;
#endif
#ifdef _SPECULARHIGHLIGHTS_OFF
    highlight = 0;
#endif
    float3 color = saturate(dot(normal, light.dir)) * light.color *
        (diffuse + highlight * specular);
    color += PondReflectIndirect(diffuse, specular, oneMinusReflectivity, smoothness,
                                 dot(normal, viewDir), indirect);
    return float4(color, 1);
}

// The diffuse colour plus a normalized Blinn-Phong highlight, given (R.L)^4. Unity reads the
// highlight from a table that it does not publish, so the values are approximate.
float3 BRDF3_Direct(half3 diffuse, half3 specular, half RdotLPow4, half smoothness) {
#ifdef _SPECULARHIGHLIGHTS_OFF
    return diffuse;
#else
    float NdotH = sqrt(0.5 + 0.5 * sqrt(sqrt(saturate(RdotLPow4))));
    float exponent = PerceptualRoughnessToSpecPower(1 - smoothness);
    float highlight = UNITY_PI / 4 * NDFBlinnPhongNormalizedTerm(NdotH, exponent);
    return diffuse + specular * min(POND_IS_GAMMA ? sqrt(highlight) : highlight, 16);
#endif
}

// The cheapest model: BRDF3_Direct and BRDF3_Indirect.
float4 BRDF3_Unity_PBS(half3 diffuse, half3 specular, half oneMinusReflectivity,
                       half smoothness, float3 normal, float3 viewDir, UnityLight light,
                       UnityIndirect indirect) {
    float RdotL = dot(reflect(viewDir, normal), light.dir);
    float3 color = saturate(dot(normal, light.dir)) * light.color *
                   BRDF3_Direct(diffuse, specular, Pow4(RdotL), smoothness);
    color += PondReflectIndirect(diffuse, specular, oneMinusReflectivity, smoothness,
                                 dot(normal, viewDir), indirect);
    return float4(color, 1);
}
