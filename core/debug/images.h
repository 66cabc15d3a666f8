// The debugger's visualizations. Each renders the frame with some of its programs rewritten.
#ifndef DEBUG_IMAGES_H
#define DEBUG_IMAGES_H

#include "debug/pixel.h"

// As PondWatch. It is hashed as bytes, so it has no padding.
typedef struct {
    int draw;
    int is_vertex;
    int mark;
    int visit;
    int variable;
    int first_part;
    int part_count;
    float low;
    float high;
} Watch;

static inline bool has_same_size(const Texture *a, const Texture *b) {
    return a->width == b->width && a->height == b->height;
}

// Both write an image of the frame's size to `rgba`, and return false after reporting an error.
// `max_cost_out` receives the maximum cost of a pixel.
[[nodiscard]] bool debug_draw_variable(const DebugFrame *frame, const Watch *watch, uint8_t *rgba);
[[nodiscard]] bool debug_draw_cost(const DebugFrame *frame, uint8_t *rgba, int *max_cost_out);

#endif
