// Everything about one pixel: its history, the trace of one fragment, and any NaN's origin.
#ifndef DEBUG_PIXEL_H
#define DEBUG_PIXEL_H

#include "debug/non_finite_origin.h"
#include "debug/trace.h"

// The graph has debug-mode programs, and the back end is the software one.
typedef struct {
    Arena *arena;
    Backend *backend;
    const CompiledGraph *graph;
    Diagnostics *diagnostics;
} DebugFrame;

constexpr int NO_EVENT = -1;

typedef struct {
    uint8_t color[4];
    ARRAY(PixelEvent) history;
    bool has_more_history;
    int traced_event; // NO_EVENT if the history is empty
    Trace fragment;
    Trace vertices[3];
    int vertex_count;     // 3, or 0 if the triangle is generated and so has no vertex invocations
    int non_finite_event; // NO_EVENT if the colour is finite
    NonFiniteOrigin non_finite_origin;
} PixelReport;

// Fills `report`, in the frame's arena, for pixel (`x`, `y`) from the top left. `event` indexes the
// history entry to trace; if negative, a default is chosen. Returns false after reporting an error.
[[nodiscard]] bool debug_pixel(const DebugFrame *frame, int x, int y, int event,
                               PixelReport *report);

// Returns whether `draw` uses a debug-mode program, as those of the camera's own view do.
static inline bool is_debugged_draw(const DrawCommand *draw) {
    return draw->program->marks.count > 0;
}

#endif
