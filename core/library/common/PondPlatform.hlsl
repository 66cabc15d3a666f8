// The platform macros that both pipelines share, with their Direct3D 11 meanings.
#ifndef POND_PLATFORM_INCLUDED
#define POND_PLATFORM_INCLUDED

// Each include declares the names that Unity's declares, so that `check` finds the errors that
// Unity
// finds. A variant that fails is compiled again with POND_LENIENT, which adds names from other
// includes and other Unity versions, so that it can still be drawn.
#ifdef POND_LENIENT
#include "common/PondCoordinates.hlsl"
// Ends a macro whose caller must write the semicolon in Unity.
#define POND_SEMICOLON ;
#else
// Ends a macro whose caller must write the semicolon in Unity.
#define POND_SEMICOLON
#endif

#if UNITY_VERSION >= 600000 || defined(POND_LENIENT)
// Defined when the names that Unity 6 added are declared.
#define POND_UNITY_6_NAMES
#endif
#if UNITY_VERSION < 600000 || defined(POND_LENIENT)
// Defined when the names that Unity 6 removed are declared.
#define POND_UNITY_2022_NAMES
#endif

// Clip-space z / w at the near plane. Depth is reversed, so the far plane is 0.
#define UNITY_NEAR_CLIP_VALUE (1.0)

// Opens a block of uniforms.
#define CBUFFER_START(name) cbuffer name {
// Closes a block of uniforms.
#define CBUFFER_END };

// Asks for the next `if` to be a real branch.
#define UNITY_BRANCH [branch]
// Asks for both sides of the next `if` to be evaluated.
#define UNITY_FLATTEN [flatten]
// Asks for the next loop to be unrolled.
#define UNITY_UNROLL [unroll]
// Asks for the next loop to stay a loop.
#define UNITY_LOOP [loop]

// Asks for the next loop to be unrolled, at most `count` times.
#define UNITY_UNROLLX(count) [unroll(count)]

#endif
