// Pixel history for the debugger: every fragment of one pixel, computed by the renderer's own code.
#ifndef SOFT_PIXEL_HISTORY_H
#define SOFT_PIXEL_HISTORY_H

#include "frame/backend.h"

// In the order in which the tests apply; the first failure is reported.
typedef enum {
    FRAGMENT_CULLED,
    FRAGMENT_DISCARDED,
    FRAGMENT_FAILED_STENCIL,
    FRAGMENT_FAILED_DEPTH,
    FRAGMENT_DRAWN,
} FragmentTestResult;

// One triangle that covers the pixel's centre, front- or back-facing.
typedef struct {
    int draw; // an index into CompiledGraph.draws
    int triangle;
    FragmentTestResult test_result;
    bool is_front;
    float depth;        // the fragment's, as it would be stored
    float stored_depth; // depth and stencil before the fragment; 0 with no depth attachment
    int stored_stencil;
    float before[4]; // the target's colour
    float shaded[4]; // the shader's output, unless culled or discarded
    float after[4];
} PixelEvent;

// The operand of one executed RECORD instruction. A bool is true if any bit is set.
typedef struct {
    uint32_t tag;
    uint32_t bits;
} Record;

typedef struct {
    ARRAY(Record) records; // in the order executed by that one invocation
    bool is_truncated;     // at the query's record_limit
} Recording;

typedef struct {
    int column; // only passes whose attachments have the output's size are recorded
    int row;
    int event_limit; // beyond it, the earliest rejected events are evicted

    // Optional: an instrumented program with the same uniforms, textures and varyings as that of
    // `recorded_draw`. It runs for `recorded_triangle` whatever the test result: once at the
    // pixel, and once for each vertex.
    const IrProgram *recorded_program;
    int recorded_draw;
    int recorded_triangle;
    int record_limit;

    // Results, in `arena`.
    Arena *arena;
    ARRAY(PixelEvent) events;
    bool has_more_events;
    Recording fragment;
    Recording vertices[3];
} PixelHistoryQuery;

// As execute() on a back end from soft_create(), and also fills in the results of `query`, which
// may be null. Draws with no colour attachment are not recorded.
bool soft_execute_with_history(Backend *backend, const CompiledGraph *graph, uint8_t *rgba,
                               PixelHistoryQuery *query, Diagnostics *diagnostics);

#endif
