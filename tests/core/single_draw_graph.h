// A compiled graph with one draw, for tests of the back ends.
#ifndef TESTS_SINGLE_DRAW_GRAPH_H
#define TESTS_SINGLE_DRAW_GRAPH_H

#include "frame/graph.h"

static inline void record_single_draw(GraphPass *pass, void *draw) {
    graph_pass_add_draw(pass, draw);
}

// Returns a graph, in `arena`, that executes `draw` on a black target without depth.
static inline CompiledGraph create_single_draw_graph(Arena *arena, DrawCommand *draw, int width,
                                                     int height) {
    RenderGraph *graph = graph_create(arena);
    TextureHandle target = graph_create_texture(graph, FORMAT_FLOAT, width, height);
    graph_add_render_pass(graph, "test", &(PassAttachments){.colors = {{&target}}},
                          record_single_draw, draw);
    return graph_compile(graph, target);
}

#endif
