// Saving the viewer's image.
#ifndef HOSTS_VIEWER_SCREENSHOT_H
#define HOSTS_VIEWER_SCREENSHOT_H

#include <stdint.h>

// Writes the first screenshot-N.png that the working directory lacks, and prints what happened.
void screenshot_save(const uint8_t *rgba, int width, int height);

#endif
