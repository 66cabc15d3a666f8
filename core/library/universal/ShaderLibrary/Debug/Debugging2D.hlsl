// Unity's rendering debugger, which is off. Its variants, with DEBUG_DISPLAY, are only checked.
#include "universal/ShaderLibrary/Debug/Debugging3D.hlsl"

// Passes a sprite's position to the debugger.
#define SETUP_DEBUG_DATA_2D(...)
// Passes a sprite's texture to the debugger.
#define SETUP_DEBUG_TEXTURE_DATA_2D(...)
// The same, for a texture without a texel size.
#define SETUP_DEBUG_TEXTURE_DATA_2D_NO_TS(...)
