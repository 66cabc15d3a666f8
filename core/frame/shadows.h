// Shadow rendering for one view: selects the casting lights, and sets the receivers' uniforms.
// shadow_atlas.c renders the casters, and shadow_cascades.c fits a directional light's cascades.
#ifndef FRAME_SHADOWS_H
#define FRAME_SHADOWS_H

#include "frame/view.h"

// The texture through which Built-in receivers of a directional light find their surface.
#define SHADOW_DEPTH_TEXTURE "pond_ShadowDepthTexture"

// Declares the shadow passes of all lights, sets view->shadows, and defines the main light's
// _MainLightShadowmapTexture and _ShadowMapTexture in view->textures. The depth prepass must be
// declared first.
void shadows_add_passes(View *view);

// The following set the keywords, uniforms and textures with which a pass receives the shadows of
// the view's lights. They set nothing for a light that casts none.

// For a Built-in pass that is lit by `light`.
void shadows_set_built_in_receiver(ShaderGlobals *globals, const View *view, const Light *light);
// For a URP pass, whose additional lights are the `count` elements of `lights`.
void shadows_set_universal_receiver(ShaderGlobals *globals, const View *view,
                                    const Light *const *lights, int count);

#endif
