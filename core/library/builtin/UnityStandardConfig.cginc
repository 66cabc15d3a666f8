// Settings of the physically based shaders.
#ifndef UNITY_STANDARD_CONFIG_INCLUDED
#define UNITY_STANDARD_CONFIG_INCLUDED

#ifndef UNITY_SPECCUBE_LOD_STEPS
// The reflection probe's mip level for the roughest surface.
#define UNITY_SPECCUBE_LOD_STEPS (6)
#endif

#ifndef UNITY_BRDF_GGX
// 1 because highlights use the GGX distribution.
#define UNITY_BRDF_GGX 1
#endif

#ifndef UNITY_CONSERVE_ENERGY
// 1 because light that is reflected is taken from the diffuse colour.
#define UNITY_CONSERVE_ENERGY 1
#endif

#ifndef UNITY_SAMPLE_FULL_SH_PER_PIXEL
// 1 to evaluate every band of the ambient light per pixel; 0 leaves L2, or all, to the vertex.
#define UNITY_SAMPLE_FULL_SH_PER_PIXEL 0
#endif

#ifndef UNITY_CONSERVE_ENERGY_MONOCHROME
// 1 to scale the diffuse colour by one factor, not one for each channel.
#define UNITY_CONSERVE_ENERGY_MONOCHROME 1
#endif

#ifndef UNITY_SPECCUBE_LOD_EXPONENT
// Obsolete: the exponent from roughness to mip level.
#define UNITY_SPECCUBE_LOD_EXPONENT (1.5)
#endif

#ifndef UNITY_TANGENT_ORTHONORMALIZE
// 1 to orthonormalize the tangent frame at each pixel.
#define UNITY_TANGENT_ORTHONORMALIZE 0
#endif

#ifndef UNITY_STANDARD_SIMPLE
// 1 for the cheaper Standard shader of mobile platforms.
#define UNITY_STANDARD_SIMPLE 0
#endif

#if SHADER_TARGET < 30
#undef UNITY_SPECCUBE_BOX_PROJECTION
#undef UNITY_SPECCUBE_BLENDING
#undef UNITY_ENABLE_DETAIL_NORMALMAP
#undef UNITY_USE_DITHER_MASK_FOR_ALPHABLENDED_SHADOWS
#undef _PARALLAXMAP
#endif

// 1 when the fragment function needs the world position.
#define UNITY_REQUIRE_FRAG_WORLDPOS (!UNITY_STANDARD_SIMPLE)
#ifdef _PARALLAXMAP
// 1 when the w components of the tangent frame hold the world position.
#define UNITY_PACK_WORLDPOS_WITH_TANGENT 0
#else
// 1 when the w components of the tangent frame hold the world position.
#define UNITY_PACK_WORLDPOS_WITH_TANGENT UNITY_REQUIRE_FRAG_WORLDPOS
#endif

#endif
