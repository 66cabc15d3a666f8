// The forward sprite pass of a shader that Unity generates from a Shader Graph.
#ifdef SHADERPASS

#include "universal/Editor/2D/ShaderGraph/Includes/SpriteUnlitPass.hlsl"

#endif
