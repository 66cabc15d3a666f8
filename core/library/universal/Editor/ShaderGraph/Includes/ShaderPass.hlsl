// The values of SHADERPASS, which the code that Unity generates from a Shader Graph defines.
#ifndef UNIVERSAL_SHADERPASS_INCLUDED
#define UNIVERSAL_SHADERPASS_INCLUDED

// The forward pass.
#define SHADERPASS_FORWARD 0
// The GBuffer pass.
#define SHADERPASS_GBUFFER 1
// The depth pass.
#define SHADERPASS_DEPTHONLY 2
// The shadow caster pass.
#define SHADERPASS_SHADOWCASTER 3
// The lightmapping pass.
#define SHADERPASS_META 4
// The 2D renderer's mesh pass.
#define SHADERPASS_2D 5
// The unlit pass.
#define SHADERPASS_UNLIT 6
// The lit sprite pass.
#define SHADERPASS_SPRITELIT 7
// The sprite normals pass.
#define SHADERPASS_SPRITENORMAL 8
// The forward sprite pass.
#define SHADERPASS_SPRITEFORWARD 9
// The unlit sprite pass.
#define SHADERPASS_SPRITEUNLIT 10
// The normals-only pass.
#define SHADERPASS_DEPTHNORMALSONLY 11
// The depth and normals pass.
#define SHADERPASS_DEPTHNORMALS 21
// The motion vector pass.
#define SHADERPASS_MOTION_VECTORS 22

#endif
