// The pixel debugger. These are tasks, as in pond.h, and need the software back end. They draw one
// sample of the frame's colour, whatever its `samples` and `view`.
#ifndef POND_DEBUG_H
#define POND_DEBUG_H

#include "pond.h"

enum { POND_LAST_EVENT = -1 };

// Returns JSON for the PixelReport of web/engine/debug/types.ts, or null after an error. `x` and
// `y` count from the top left. `event` is the entry of the pixel's history to trace.
const char *pond_debug_pixel(Pond *pond, const PondFrame *frame, int x, int y, int event);

// A variable's value at one step of a trace.
typedef struct {
    int draw; // the traced event's
    bool is_vertex;
    int mark; // this and the visit are the step's
    int visit;
    int variable;
    int first_part;
    int part_count; // one is shown as grey; two or three as red, green and blue
    float low;      // the values shown as 0 and as 1
    float high;
} PondWatch;

// Renders the frame up to that draw, with the variable as the draw's colour.
bool pond_debug_variable(Pond *pond, const PondFrame *frame, const PondWatch *watch, uint8_t *rgba);

// Renders a heat map of the shading work in each pixel, from black to white. `highest` receives the
// maximum cost, in scalar operations.
bool pond_debug_cost(Pond *pond, const PondFrame *frame, uint8_t *rgba, int *highest);

// Renders a mask: opaque magenta where the colour holds a NaN, cyan where an infinity, otherwise
// clear.
bool pond_debug_non_finite(Pond *pond, const PondFrame *frame, uint8_t *rgba);

#endif
