// Part of UnityCG.cginc: fog. With `#pragma multi_compile_fog`, a foggy scene defines one of
// FOG_LINEAR, FOG_EXP and FOG_EXP2. Without them the macros do nothing.

#if defined(UNITY_PASS_DEFERRED) || defined(UNITY_PASS_SHADOWCASTER)
#undef FOG_LINEAR
#undef FOG_EXP
#undef FOG_EXP2
#elif defined(FOG_LINEAR) || defined(FOG_EXP) || defined(FOG_EXP2)
// Defined when this variant has fog.
#define POND_FOG
#endif

// The fog factor (transmittance) at a distance. Clamp it to 0..1 before use.
float PondGetFogFactor(float range) {
#if defined(FOG_LINEAR)
    return range * unity_FogParams.z + unity_FogParams.w;
#elif defined(FOG_EXP)
    return exp2(-range * unity_FogParams.y);
#elif defined(FOG_EXP2)
    float thickness = range * unity_FogParams.x;
    return exp2(-thickness * thickness);
#else
    return 0;
#endif
}

// Declares unityFogFactor, the transmittance over a distance in world units.
#define UNITY_CALC_FOG_FACTOR_RAW(range) \
    float unityFogFactor = PondGetFogFactor(range) POND_SEMICOLON
// Declares unityFogFactor, the transmittance at a clip-space z.
#define UNITY_CALC_FOG_FACTOR(z) UNITY_CALC_FOG_FACTOR_RAW(UNITY_Z_0_FAR_FROM_CLIPSPACE(z))
// Fades `color` towards fogColor, by the fog factor.
#define UNITY_FOG_LERP_COLOR(color, fogColor, factor) \
    color.rgb = lerp((fogColor).rgb, (color).rgb, saturate(factor)) POND_SEMICOLON
// Declares fogCoord with a type of your choice, to keep other data beside it.
#define UNITY_FOG_COORDS_PACKED(index, type) type fogCoord : TEXCOORD##index;

#if !defined(POND_FOG)
// Statements that exist only when there is fog.
#define POND_IF_FOG(...)
#elif defined(POND_LENIENT)
// Statements that exist only when there is fog, in a scope of their own.
#define POND_IF_FOG(...) { __VA_ARGS__; }
#else
// Statements that exist only when there is fog.
#define POND_IF_FOG(...) __VA_ARGS__
#endif

#if SHADER_TARGET < 30
// Sets the fog coordinate, which below shader model 3.0 is the fog factor at the vertex.
#define POND_SET_FOG_COORD(coord, clipPos) \
    POND_IF_FOG(UNITY_CALC_FOG_FACTOR((clipPos).z); coord = unityFogFactor)
// Fades `color` towards a fog colour of your choice.
#define UNITY_APPLY_FOG_COLOR(coord, color, fogColor) \
    POND_IF_FOG(UNITY_FOG_LERP_COLOR(color, fogColor, (coord).x))
// Keeps the fog coordinate in tSpace2.y, and the variable tangentSign in tSpace1.y.
#define UNITY_TRANSFER_FOG_COMBINED_WITH_TSPACE(output, clipPos) \
    POND_IF_FOG(output.tSpace1.y = tangentSign;) POND_SET_FOG_COORD(output.tSpace2.y, clipPos)
#else
// Sets the fog coordinate, which from shader model 3.0 is the clip-space z.
#define POND_SET_FOG_COORD(coord, clipPos) POND_IF_FOG(coord = (clipPos).z)
// Declares unityFogFactor, and fades `color` towards a fog colour of your choice.
#define UNITY_APPLY_FOG_COLOR(coord, color, fogColor) \
    POND_IF_FOG(UNITY_CALC_FOG_FACTOR((coord).x); \
                UNITY_FOG_LERP_COLOR(color, fogColor, unityFogFactor))
// Keeps the fog coordinate in the y of the member tSpace2.
#define UNITY_TRANSFER_FOG_COMBINED_WITH_TSPACE(output, clipPos) \
    POND_SET_FOG_COORD(output.tSpace2.y, clipPos)
#endif

// Fills in fogCoord from the clip position. Below `#pragma target 3.0`, fog is per vertex.
#define UNITY_TRANSFER_FOG(output, clipPos) POND_SET_FOG_COORD(output.fogCoord.x, clipPos)
// Keeps the fog coordinate in the w of the member worldPos.
#define UNITY_TRANSFER_FOG_COMBINED_WITH_WORLD_POS(output, clipPos) \
    POND_SET_FOG_COORD(output.worldPos.w, clipPos)
// Keeps the fog coordinate in the w of the member eyeVec.
#define UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(output, clipPos) \
    POND_SET_FOG_COORD(output.eyeVec.w, clipPos)

#ifdef POND_FOG
// Declares fogCoord in a vertex output, as TEXCOORD`index`.
#define UNITY_FOG_COORDS(index) UNITY_FOG_COORDS_PACKED(index, float1)
// Declares _unity_fogCoord.
#define POND_DECLARE_FOG_COORD(coord) float _unity_fogCoord = coord
#else
// Declares fogCoord in a vertex output, as TEXCOORD`index`, when there is fog.
#define UNITY_FOG_COORDS(index)
// Declares _unity_fogCoord, when there is fog.
#define POND_DECLARE_FOG_COORD(coord)
#endif

// Declares _unity_fogCoord, from the member fogCoord.
#define UNITY_EXTRACT_FOG(input) POND_DECLARE_FOG_COORD(input.fogCoord.x)
// Declares _unity_fogCoord, from the w of the member worldPos.
#define UNITY_EXTRACT_FOG_FROM_WORLD_POS(input) POND_DECLARE_FOG_COORD(input.worldPos.w)
// Declares _unity_fogCoord, from the w of the member eyeVec.
#define UNITY_EXTRACT_FOG_FROM_EYE_VEC(input) POND_DECLARE_FOG_COORD(input.eyeVec.w)
// Declares _unity_fogCoord, from the y of the member tSpace2.
#define UNITY_EXTRACT_FOG_FROM_TSPACE(input) POND_DECLARE_FOG_COORD(input.tSpace2.y)

#ifdef UNITY_PASS_FORWARDADD
// Fades `color` to black, since the base pass has already added the fog's colour.
#define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, float4(0, 0, 0, 0))
#else
// Fades `color` into the scene's fog.
#define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, unity_FogColor)
#endif

// Sets `alpha` to 1.
#define UNITY_OPAQUE_ALPHA(alpha) alpha = 1.0 POND_SEMICOLON
