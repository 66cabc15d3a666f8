// The nodes of a render graph, shared by graph.c, which declares them, and graph_compile.c.
#ifndef FRAME_GRAPH_NODES_H
#define FRAME_GRAPH_NODES_H

#include "frame/graph.h"

typedef ARRAY(GraphPass *) GraphPassList;

typedef struct {
    Texture texture;
    bool is_persistent;
    bool needs_full_precision;
    bool is_used; // by a pass that survives culling
    TextureHandle latest;
} VirtualTexture;

struct TextureVersion {
    VirtualTexture *resource;
    GraphPass *writer;      // null for the first version
    TextureHandle previous; // null for the first version
    GraphPassList readers;  // the passes that sample or copy this version
};

struct GraphPass {
    RenderGraph *graph;
    CompiledPass compiled; // without its draw range and store actions
    RecordFunction record;
    void *context;
    ARRAY(TextureHandle) reads;  // sampled or copied
    ARRAY(TextureHandle) loads;  // versions whose contents the pass's writes build on
    ARRAY(TextureHandle) writes; // the versions that it produces
    ARRAY(const DrawCommand *) draws;

    // Compilation state
    bool is_live;
    bool is_recorded;
    bool is_visited;
    GraphPassList dependencies;
    int visited_dependency_count;
};

struct RenderGraph {
    Arena *arena;
    ARRAY(VirtualTexture *) textures;
    GraphPassList passes; // in declaration order
};

#endif
