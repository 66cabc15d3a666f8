// Part of UnityStandardCore.cginc: the Standard shader's forward and deferred passes. The layout of
// each vertex output is public, since shaders pair these functions with their own.
// What the base pass's vertex function outputs.
struct VertexOutputForwardBase {
    float4 pos : SV_POSITION;
    float4 tex : TEXCOORD0;
    float4 eyeVec : TEXCOORD1; // w is the fog coordinate
    // The w components hold the world position, or with _PARALLAXMAP the tangent-space view vector.
    float4 tangentToWorldAndPackedData[3] : TEXCOORD2;
    float4 ambientOrLightmapUV : TEXCOORD5;
    UNITY_LIGHTING_COORDS(6, 7)
#ifdef _PARALLAXMAP
    float3 posWorld : TEXCOORD8;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// What the additive pass's vertex function outputs.
struct VertexOutputForwardAdd {
    float4 pos : SV_POSITION;
    float4 tex : TEXCOORD0;
    float4 eyeVec : TEXCOORD1;                      // w is the fog coordinate
    float4 tangentToWorldAndLightDir[3] : TEXCOORD2; // the w components hold the light vector
    float3 posWorld : TEXCOORD5;
    UNITY_LIGHTING_COORDS(6, 7)
#ifdef _PARALLAXMAP
    float3 viewDirForParallax : TEXCOORD8;
#endif
};

// What the deferred pass's vertex function outputs.
struct VertexOutputDeferred {
    float4 pos : SV_POSITION;
    float4 tex : TEXCOORD0;
    float3 eyeVec : TEXCOORD1;
    float4 tangentToWorldAndPackedData[3] : TEXCOORD2; // as in VertexOutputForwardBase
    float4 ambientOrLightmapUV : TEXCOORD5;
#ifdef _PARALLAXMAP
    float3 posWorld : TEXCOORD6;
#endif
    UNITY_VERTEX_INPUT_INSTANCE_ID
};

// The vector in the w components of a frame.
#define POND_UNPACK_W(frame) float3(frame[0].w, frame[1].w, frame[2].w)
// The vector to the light, from the additive pass's input.
#define IN_LIGHTDIR_FWDADD(input) POND_UNPACK_W(input.tangentToWorldAndLightDir)
// The world position, from the additive pass's input.
#define IN_WORLDPOS_FWDADD(input) input.posWorld

#ifdef _PARALLAXMAP
// The world position, from the base pass's input.
#define IN_WORLDPOS(input) input.posWorld
// The tangent-space view direction, from the base pass's input.
#define IN_VIEWDIR4PARALLAX(input) normalize(POND_UNPACK_W(input.tangentToWorldAndPackedData))
// The tangent-space view direction, from the additive pass's input.
#define IN_VIEWDIR4PARALLAX_FWDADD(input) normalize(input.viewDirForParallax)
#else
// The world position, from the base pass's input.
#define IN_WORLDPOS(input) POND_UNPACK_W(input.tangentToWorldAndPackedData)
// The tangent-space view direction, with _PARALLAXMAP.
#define IN_VIEWDIR4PARALLAX(input) float3(0, 0, 0)
// The tangent-space view direction, with _PARALLAXMAP.
#define IN_VIEWDIR4PARALLAX_FWDADD(input) float3(0, 0, 0)
#endif

// Declares the FragmentCommonData `name`, from the base pass's input `i`.
#define FRAGMENT_SETUP(name) \
    FragmentCommonData name = FragmentSetup(i.tex, i.eyeVec.xyz, IN_VIEWDIR4PARALLAX(i), \
                                            i.tangentToWorldAndPackedData, IN_WORLDPOS(i));
// Declares the FragmentCommonData `name`, from the additive pass's input `i`.
#define FRAGMENT_SETUP_FWDADD(name) \
    FragmentCommonData name = FragmentSetup(i.tex, i.eyeVec.xyz, IN_VIEWDIR4PARALLAX_FWDADD(i), \
                                            i.tangentToWorldAndLightDir, i.posWorld);

// Sets `frame` to the world tangent, bitangent and normal, with `extra` in the w components.
void PondPackFrame(VertexInput v, float3 extra, out float4 frame[3]) {
    float3x3 rows = float3x3(0, 0, 0, 0, 0, 0, UnityObjectToWorldNormal(v.normal));
#ifdef _TANGENT_TO_WORLD
    rows = CreateTangentToWorldPerVertex(rows[2], UnityObjectToWorldDir(v.tangent.xyz),
                                         v.tangent.w);
#endif
    for (int i = 0; i < 3; i++) frame[i] = float4(rows[i], extra[i]);
}

// The tangent-space vector from a vertex to the camera.
float3 PondGetTangentViewDir(VertexInput v) {
    TANGENT_SPACE_ROTATION;
    return mul(rotation, ObjSpaceViewDir(v.vertex));
}

// The base pass's vertex function.
VertexOutputForwardBase vertForwardBase(VertexInput v) {
    VertexOutputForwardBase output = (VertexOutputForwardBase)0;
    UNITY_TRANSFER_INSTANCE_ID(v, output);
    float3 worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
    output.pos = UnityObjectToClipPos(v.vertex);
    output.tex = TexCoords(v);
    output.eyeVec.xyz = NormalizePerVertexNormal(-UnityWorldSpaceViewDir(worldPos));
    output.ambientOrLightmapUV = VertexGIForward(v, worldPos, UnityObjectToWorldNormal(v.normal));
#ifdef _PARALLAXMAP
    output.posWorld = worldPos;
    PondPackFrame(v, PondGetTangentViewDir(v), output.tangentToWorldAndPackedData);
#else
    PondPackFrame(v, worldPos, output.tangentToWorldAndPackedData);
#endif
    UNITY_TRANSFER_LIGHTING(output, v.uv1);
    UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(output, output.pos);
    return output;
}

// The additive pass's vertex function.
VertexOutputForwardAdd vertForwardAdd(VertexInput v) {
    VertexOutputForwardBase base = vertForwardBase(v);
    VertexOutputForwardAdd output = (VertexOutputForwardAdd)0;
    output.pos = base.pos;
    output.tex = base.tex;
    output.eyeVec = base.eyeVec;
    output.posWorld = IN_WORLDPOS(base);
    float3 toLight = _WorldSpaceLightPos0.xyz - _WorldSpaceLightPos0.w * output.posWorld;
#ifndef USING_DIRECTIONAL_LIGHT
    toLight = NormalizePerVertexNormal(toLight);
#endif
    PondPackFrame(v, toLight, output.tangentToWorldAndLightDir);
#ifdef _PARALLAXMAP
    output.viewDirForParallax = PondGetTangentViewDir(v);
#endif
    UNITY_TRANSFER_LIGHTING(output, v.uv1);
    return output;
}

// The deferred pass's vertex function.
VertexOutputDeferred vertDeferred(VertexInput v) {
    VertexOutputForwardBase base = vertForwardBase(v);
    VertexOutputDeferred output = (VertexOutputDeferred)0;
    UNITY_TRANSFER_INSTANCE_ID(v, output);
    output.pos = base.pos;
    output.tex = base.tex;
    output.eyeVec = base.eyeVec.xyz;
    output.tangentToWorldAndPackedData = base.tangentToWorldAndPackedData;
#if UNITY_SHOULD_SAMPLE_SH
    output.ambientOrLightmapUV.rgb = ShadeSHPerVertex(UnityObjectToWorldNormal(v.normal), 0);
#endif
#ifdef _PARALLAXMAP
    output.posWorld = base.posWorld;
#endif
    return output;
}

// The light that a surface reflects towards the camera.
float4 PondShadeFragment(FragmentCommonData surface, UnityGI gi) {
    return UNITY_BRDF_PBS(surface.diffColor, surface.specColor, surface.oneMinusReflectivity,
                          surface.smoothness, surface.normalWorld, -surface.eyeVec, gi.light,
                          gi.indirect);
}

// The base pass's colour: the main light, the environment and the emission.
float4 fragForwardBaseInternal(VertexOutputForwardBase i) {
    FRAGMENT_SETUP(surface)
    UNITY_LIGHT_ATTENUATION(atten, i, surface.posWorld)
    UnityGI gi = FragmentGI(surface, Occlusion(i.tex.xy), i.ambientOrLightmapUV, atten,
                            MainLight());
    float4 color = PondShadeFragment(surface, gi) + float4(Emission(i.tex.xy), 0);
    UNITY_APPLY_FOG(i.eyeVec.w, color);
    return OutputForward(color, surface.alpha);
}

// The additive pass's colour: one light.
float4 fragForwardAddInternal(VertexOutputForwardAdd i) {
    FRAGMENT_SETUP_FWDADD(surface)
    UNITY_LIGHT_ATTENUATION(atten, i, surface.posWorld)
    UnityGI gi = {AdditiveLight(IN_LIGHTDIR_FWDADD(i), atten), ZeroIndirect()};
    float4 color = PondShadeFragment(surface, gi);
    UNITY_APPLY_FOG_COLOR(i.eyeVec.w, color, float4(0, 0, 0, 0));
    return OutputForward(color, surface.alpha);
}

// The base pass's fragment function.
float4 fragForwardBase(VertexOutputForwardBase input) : SV_Target {
    return fragForwardBaseInternal(input);
}

// The additive pass's fragment function.
float4 fragForwardAdd(VertexOutputForwardAdd input) : SV_Target {
    return fragForwardAddInternal(input);
}

// The deferred pass's fragment function, which fills the G-buffer. It needs shader model 3.0.
void fragDeferred(VertexOutputDeferred i, out float4 diffuse : SV_Target0,
                  out float4 specular : SV_Target1, out float4 normal : SV_Target2,
                  out float4 emission : SV_Target3) {
#if SHADER_TARGET < 30
    diffuse = specular = 1;
    normal = emission = 0;
#else
    FRAGMENT_SETUP(surface)
    UnityStandardData data = {surface.diffColor, Occlusion(i.tex.xy), surface.specColor,
                              surface.smoothness, surface.normalWorld};
    UnityGI gi = FragmentGI(surface, data.occlusion, i.ambientOrLightmapUV, 1, DummyLight());
    UnityStandardDataToGbuffer(data, diffuse, specular, normal);
    emission = float4(PondShadeFragment(surface, gi).rgb + Emission(i.tex.xy), 1);
#ifndef UNITY_HDR_ON
    emission.rgb = exp2(-emission.rgb);
#endif
#endif
}
