// The depth and normals prepasses, which render a view's opaque items before its colour passes.
#ifndef FRAME_PREPASS_H
#define FRAME_PREPASS_H

#include "frame/view.h"

// Declares the prepasses, and defines _CameraDepthTexture, _CameraDepthNormalsTexture and
// _CameraNormalsTexture in view->textures.
void prepass_add_passes(View *view);

#endif
