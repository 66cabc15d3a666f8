// Part of UnityCG.cginc: ambient light, and the lights that are cheap enough for every vertex.

#if defined(LIGHTPROBE_SH) && !defined(UNITY_PASS_FORWARDADD) && \
    !defined(UNITY_PASS_SHADOWCASTER) && !defined(UNITY_PASS_META)
// 1 in the passes that add ambient light.
#define UNITY_SHOULD_SAMPLE_SH 1
#else
// 1 in the passes that add ambient light.
#define UNITY_SHOULD_SAMPLE_SH 0
#endif

// The L0 and L1 bands of the ambient light on a world normal with w = 1, as linear light.
float3 SHEvalLinearL0L1(half4 normal) {
    return PondEvaluateShL0L1(normal, unity_SHAr, unity_SHAg, unity_SHAb);
}

// The L2 band of the ambient light on a world normal, as linear light.
float3 SHEvalLinearL2(half4 normal) {
    return PondEvaluateShL2(normal.xyz, unity_SHBr, unity_SHBg, unity_SHBb, unity_SHC.rgb);
}

// SHEvalLinearL0L1 at a position. Ambient light is the same everywhere here.
float3 SHEvalLinearL0L1_SampleProbeVolume(half4 normal, float3 worldPos) {
    return SHEvalLinearL0L1(normal);
}

// The ambient light that falls on a unit world normal. Pass float4(normal, 1).
float3 ShadeSH9(half4 normal) {
    return PondAmbientColor(SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal));
}

// ShadeSH9's detail alone.
float3 ShadeSH3Order(half4 normal) {
    return PondAmbientColor(SHEvalLinearL2(normal));
}

// ShadeSH9's smooth part alone.
float3 ShadeSH12Order(half4 normal) {
    return PondAmbientColor(SHEvalLinearL0L1(normal));
}

// Lambert's law for a point light that fades as 1 / (1 + falloff * distance squared).
float PondGetPointLightIntensity(float3 toLight, float falloff, float3 normal) {
    float squared = max(dot(toLight, toLight), 1e-6);
    return max(dot(toLight, normal), 0) * rsqrt(squared) / (1 + falloff * squared);
}

// The diffuse light of four point lights. Pass unity_4LightPosX0 and its companions.
float3 Shade4PointLights(float4 x, float4 y, float4 z, float3 color0, float3 color1, float3 color2,
                         float3 color3, float4 falloff, float3 worldPos, float3 worldNormal) {
    return color0 * PondGetPointLightIntensity(float3(x[0], y[0], z[0]) - worldPos, falloff[0],
                                               worldNormal) +
           color1 * PondGetPointLightIntensity(float3(x[1], y[1], z[1]) - worldPos, falloff[1],
                                               worldNormal) +
           color2 * PondGetPointLightIntensity(float3(x[2], y[2], z[2]) - worldPos, falloff[2],
                                               worldNormal) +
           color3 * PondGetPointLightIntensity(float3(x[3], y[3], z[3]) - worldPos, falloff[3],
                                               worldNormal);
}

// Ambient plus the diffuse light of `count` lights, in a pass whose LightMode is Vertex.
float3 ShadeVertexLightsFull(float4 vertex, float3 normal, int count, bool hasSpotCones) {
    float3 viewPos = UnityObjectToViewPos(vertex);
    float3 viewNormal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, normal));
    float3 total = UNITY_LIGHTMODEL_AMBIENT.rgb;
    for (int i = 0; i < count; i++) {
        float3 toLight = unity_LightPosition[i].xyz - unity_LightPosition[i].w * viewPos;
        float strength = PondGetPointLightIntensity(toLight, unity_LightAtten[i].z, viewNormal);
        if (hasSpotCones) {
            float onAxis = max(dot(normalize(toLight), unity_SpotDirection[i].xyz), 0);
            strength *= saturate((onAxis - unity_LightAtten[i].x) * unity_LightAtten[i].y);
        }
        total += strength * unity_LightColor[i].rgb;
    }
    return total;
}

// Ambient plus the diffuse light of four lights, in a pass whose LightMode is Vertex.
float3 ShadeVertexLights(float4 vertex, float3 normal) {
    return ShadeVertexLightsFull(vertex, normal, 4, false);
}

// What a vertex-lit pass passes to VertexLight.
struct v2f_vertex_lit {
    float2 uv : TEXCOORD0;
    float4 diff : COLOR0;
    float4 spec : COLOR1;
};

// A texture under per-vertex light. Its alpha says how glossy it is.
float4 VertexLight(v2f_vertex_lit input, sampler2D image) {
    float4 texel = tex2D(image, input.uv);
    return texel * input.diff + float4(input.spec.rgb * texel.a, 0);
}
