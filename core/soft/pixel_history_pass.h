// The per-pass part of a pixel history query.
#ifndef SOFT_PIXEL_HISTORY_PASS_H
#define SOFT_PIXEL_HISTORY_PASS_H

#include "soft/draw.h"
#include "soft/pixel_history.h"

typedef struct {
    PixelHistoryQuery *query;
    const CompiledGraph *graph;
    SoftWorker *worker;
    DrawCaches *caches;
    const PassTargets *targets;
} PixelHistoryPass;

// Appends the pass's events to the query. Call it after vertex processing and before the tiles are
// rendered.
void record_pixel_history(const PixelHistoryPass *pass, const Draw *draws, int draw_count);

#endif
