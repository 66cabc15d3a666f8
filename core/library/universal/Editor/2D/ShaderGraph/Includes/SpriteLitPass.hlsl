// The lit sprite pass of a generated Shader Graph shader. A scene has no 2D lights.
#ifdef SHADERPASS

#include "universal/Editor/2D/ShaderGraph/Includes/SpriteUnlitPass.hlsl"

#endif
