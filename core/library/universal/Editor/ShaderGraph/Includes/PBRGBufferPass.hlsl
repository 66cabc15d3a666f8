// The deferred pass of a generated Shader Graph shader. It is checked, never drawn.
#ifdef SHADERPASS

#include "universal/Editor/ShaderGraph/Includes/PBRForwardPass.hlsl"

#endif
