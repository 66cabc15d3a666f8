// The skybox: the camera's background, drawn behind all opaque items.
#ifndef FRAME_SKY_H
#define FRAME_SKY_H

#include "frame/view.h"

// A record function. It draws nothing if the background is a solid colour.
void sky_record_draws(PassContext *context);

#endif
