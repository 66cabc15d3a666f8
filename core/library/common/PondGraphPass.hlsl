// What the passes of a shader that Unity generates from a Shader Graph share.
#ifdef SHADERPASS

// The vertex function of every pass.
PackedVaryings vert(Attributes input) {
    return PackVaryings(BuildVaryings(input));
}

// Runs the graph's fragment stage, and applies alpha clipping.
SurfaceDescription PondEvaluateGraph(Varyings input) {
    SurfaceDescription surface = BuildSurfaceDescription(input);
#if defined(_ALPHATEST_ON) || defined(_AlphaClip)
    clip(surface.Alpha - surface.AlphaClipThreshold);
#endif
    return surface;
}

#ifdef _SURFACE_TYPE_TRANSPARENT
// The alpha that a pass outputs: the graph's if the surface is transparent.
#define POND_GRAPH_ALPHA(surface) (surface).Alpha
#else
// 1, since the surface is opaque.
#define POND_GRAPH_ALPHA(surface) 1
#endif

#ifdef VARYINGS_NEED_NORMAL_WS
// The world normal, with the graph's Normal block if the pass has one.
float3 PondGetGraphNormal(Varyings input, SurfaceDescription surface) {
#if !defined(_NORMALMAP) || SHADERPASS == SHADERPASS_SHADOWCASTER || \
    SHADERPASS == SHADERPASS_DEPTHONLY || SHADERPASS == SHADERPASS_META || SHADERPASS == SHADERPASS_2D
    return normalize(input.normalWS);
#elif _NORMAL_DROPOFF_OS
    return TransformObjectToWorldNormal(surface.NormalOS);
#elif _NORMAL_DROPOFF_WS
    return normalize(surface.NormalWS);
#else
    float3x3 axes = CreateTangentToWorld(input.normalWS, input.tangentWS.xyz, input.tangentWS.w);
    return normalize(mul(surface.NormalTS, axes));
#endif
}
#endif

#endif
