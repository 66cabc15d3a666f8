// The shadow pass of a shader that Unity generates from a Shader Graph.
#ifdef SHADERPASS

#include "universal/Editor/ShaderGraph/Includes/DepthOnlyPass.hlsl"

#endif
