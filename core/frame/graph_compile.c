// Compilation of a render graph: culling and recording, topological ordering and pass merging.
// Traversals use explicit stacks, because a frame with a GrabPass per object has dependency
// chains of tens of thousands of passes.
#include <assert.h>

#include "frame/graph_nodes.h"

// Culling

static void push_if_culled(GraphPassList *worklist, GraphPass *pass) {
    if (pass && !pass->is_live) {
        pass->is_live = true;
        ARRAY_PUSH(pass->graph->arena, worklist, pass);
    }
}

// Marks `root` live, with every pass whose results it needs according to the reads declared so far.
static void mark_live(GraphPassList *worklist, GraphPass *root) {
    push_if_culled(worklist, root);
    while (worklist->count) {
        const GraphPass *pass = worklist->items[--worklist->count];
        for (int i = 0; i < pass->reads.count; i++) {
            push_if_culled(worklist, pass->reads.items[i]->writer);
        }
        for (int i = 0; i < pass->loads.count; i++) {
            push_if_culled(worklist, pass->loads.items[i]->writer);
        }
    }
}

// Recording a pass declares reads, which can make other passes live, so this iterates to a fixed
// point.
static void record_live_passes(RenderGraph *graph, const GraphPassList *roots) {
    GraphPassList worklist = {};
    for (int i = 0; i < roots->count; i++) {
        mark_live(&worklist, roots->items[i]);
    }
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int i = 0; i < graph->passes.count; i++) {
            GraphPass *pass = graph->passes.items[i];
            if (!pass->is_live || pass->is_recorded || !pass->record) {
                continue;
            }
            pass->is_recorded = has_changed = true;
            pass->record(pass, pass->context);
            for (int read = 0; read < pass->reads.count; read++) {
                mark_live(&worklist, pass->reads.items[read]->writer);
            }
        }
    }
}

// Ordering

static void add_dependency(GraphPass *pass, GraphPass *dependency) {
    if (dependency && dependency->is_live) {
        ARRAY_PUSH(pass->graph->arena, &pass->dependencies, dependency);
    }
}

static void add_read_dependencies(GraphPass *pass) {
    for (int i = 0; i < pass->reads.count; i++) {
        add_dependency(pass, pass->reads.items[i]->writer);
    }
}

// A write follows the readers and the writer of the contents that it replaces. Those are the
// nearest earlier version whose writer was not culled.
static void add_write_dependencies(GraphPass *pass) {
    for (int i = 0; i < pass->writes.count; i++) {
        TextureHandle replaced = pass->writes.items[i]->previous;
        while (replaced->writer && !replaced->writer->is_live) {
            replaced = replaced->previous;
        }
        for (int reader = 0; reader < replaced->readers.count; reader++) {
            add_dependency(pass, replaced->readers.items[reader]);
        }
        add_dependency(pass, replaced->writer);
    }
}

// The last dependency is scheduled directly before the pass. For a render pass that is the previous
// writer of its attachments, so that the two can merge. For a copy it is the source's writer, which
// keeps the source's lifetime short.
static void begin_visit(GraphPassList *stack, GraphPass *pass) {
    if (pass->is_visited) {
        return;
    }
    pass->is_visited = true;
    if (pass->compiled.kind == PASS_RENDER) {
        add_read_dependencies(pass);
        add_write_dependencies(pass);
    } else {
        add_write_dependencies(pass);
        add_read_dependencies(pass);
    }
    ARRAY_PUSH(pass->graph->arena, stack, pass);
}

// Returns the live passes in depth-first postorder.
static GraphPassList sort_topologically(const RenderGraph *graph, const GraphPassList *roots) {
    GraphPassList order = {};
    GraphPassList stack = {};
    for (int i = 0; i < roots->count; i++) {
        begin_visit(&stack, roots->items[i]);
        while (stack.count) {
            GraphPass *pass = stack.items[stack.count - 1];
            if (pass->visited_dependency_count < pass->dependencies.count) {
                begin_visit(&stack, pass->dependencies.items[pass->visited_dependency_count++]);
            } else {
                stack.count--;
                ARRAY_PUSH(graph->arena, &order, pass);
            }
        }
    }
    return order;
}

// Merging

static bool continues_attachment(const Attachment *first, const Attachment *second) {
    return first->texture == second->texture &&
           (!second->texture || second->load == LOAD_ACTION_LOAD);
}

static bool can_merge(const CompiledPass *first, const CompiledPass *second) {
    if (first->kind != PASS_RENDER || second->kind != PASS_RENDER) {
        return false;
    }
    for (int i = 0; i < MAX_COLOR_ATTACHMENTS; i++) {
        if (!continues_attachment(&first->render.colors[i], &second->render.colors[i])) {
            return false;
        }
    }
    return continues_attachment(&first->render.depth, &second->render.depth);
}

static void add_target(CompiledGraph *compiled, Arena *arena, TextureHandle version) {
    VirtualTexture *resource = version->resource;
    if (!resource->is_used) {
        resource->is_used = true;
        ARRAY_PUSH(arena, &compiled->targets,
                   (RenderTarget){.texture = &resource->texture,
                                  .is_persistent = resource->is_persistent,
                                  .needs_full_precision = resource->needs_full_precision});
    }
}

static void emit_pass(CompiledGraph *compiled, const GraphPass *pass) {
    Arena *arena = pass->graph->arena;
    int count = compiled->passes.count;
    if (!count || !can_merge(&compiled->passes.items[count - 1], &pass->compiled)) {
        CompiledPass emitted = pass->compiled;
        if (emitted.kind == PASS_RENDER) {
            emitted.render.first_draw = compiled->draws.count;
        }
        ARRAY_PUSH(arena, &compiled->passes, emitted);
    }
    for (int i = 0; i < pass->draws.count; i++) {
        ARRAY_PUSH(arena, &compiled->draws, *pass->draws.items[i]);
        compiled->passes.items[compiled->passes.count - 1].render.draw_count++;
    }
    for (int i = 0; i < pass->reads.count; i++) {
        add_target(compiled, arena, pass->reads.items[i]);
    }
    for (int i = 0; i < pass->writes.count; i++) {
        add_target(compiled, arena, pass->writes.items[i]);
    }
}

// Returns the last writers of the persistent textures, then that of `output`.
static GraphPassList find_roots(const RenderGraph *graph, TextureHandle output) {
    GraphPassList roots = {};
    for (int i = 0; i < graph->textures.count; i++) {
        const VirtualTexture *resource = graph->textures.items[i];
        if (resource->is_persistent && resource->latest->writer) {
            ARRAY_PUSH(graph->arena, &roots, resource->latest->writer);
        }
    }
    ARRAY_PUSH(graph->arena, &roots, output->writer);
    return roots;
}

CompiledGraph graph_compile(RenderGraph *graph, TextureHandle output) {
    assert(output->writer && output == output->resource->latest);
    GraphPassList roots = find_roots(graph, output);
    record_live_passes(graph, &roots);
    GraphPassList order = sort_topologically(graph, &roots);
    CompiledGraph compiled = {.output = graph_get_texture(output)};
    compiled.passes.capacity = order.count;
    for (int i = 0; i < order.count; i++) {
        compiled.draws.capacity += order.items[i]->draws.count;
    }
    compiled.passes.items = ARENA_ARRAY(graph->arena, CompiledPass, compiled.passes.capacity);
    compiled.draws.items = ARENA_ARRAY(graph->arena, DrawCommand, compiled.draws.capacity);
    for (int i = 0; i < order.count; i++) {
        emit_pass(&compiled, order.items[i]);
    }
    compiled_graph_compute_lifetimes(&compiled, graph->arena);
    return compiled;
}
