// Post-processing: the preset's `post` steps.
#ifndef FRAME_POST_H
#define FRAME_POST_H

#include "frame/view.h"

// Declares the steps' passes, which start from view->color. Returns the final image, which has the
// view's size.
[[nodiscard]] TextureHandle post_add_passes(View *view);

#endif
