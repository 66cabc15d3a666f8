// Moving a camera around its target.
#ifndef HOSTS_VIEWER_ORBIT_H
#define HOSTS_VIEWER_ORBIT_H

#include "pond.h"

// Returns the preset's camera at the frame's time.
PondCamera orbit_get_initial_camera(Pond *pond, const PondFrame *frame);
// Takes a drag to the right and downwards, in window heights. The scene follows the pointer.
void orbit_rotate(PondCamera *camera, float right, float down);
// Each step is a notch of the wheel, towards the target.
void orbit_zoom(PondCamera *camera, float steps);

#endif
