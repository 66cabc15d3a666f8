// Light cookies in URP. The main light's is a texture of its own. Those of additional lights are
// copied into an atlas, with a point light's cube map in an octahedral layout.
#ifndef FRAME_COOKIE_ATLAS_H
#define FRAME_COOKIE_ATLAS_H

#include "frame/lights.h"

// Sets the keyword, uniforms and textures for the cookies of the main light and of the additional
// `lights`. Sets nothing if none has a cookie. Declares the view's atlas when it is first needed.
void cookie_set_universal_globals(ShaderGlobals *globals, View *view, const LightList *lights);

#endif
