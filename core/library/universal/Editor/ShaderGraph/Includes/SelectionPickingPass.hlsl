// The editor's picking pass of a generated Shader Graph shader. It is checked, never drawn.
#ifdef SHADERPASS

#include "universal/Editor/ShaderGraph/Includes/DepthOnlyPass.hlsl"

#endif
