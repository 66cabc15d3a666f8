// A forward scan hashes each pass. A backward scan then restores the results that the back end has,
// skips the passes that only those needed, and retains the results that repeat the previous frame
// and feed a pass that does not. So a pass that changes in every frame costs no memory and no copy.
#include "frame/pass_reuse.h"

#include "base/hash.h"

constexpr size_t MAX_RETAINED_BYTES = 128 << 20;

// How often the contents of a target are needed. The order is significant.
typedef enum : uint8_t {
    DEMAND_NONE,
    DEMAND_ONCE, // only for a result that is being retained
    DEMAND_EVERY_FRAME,
} Demand;

typedef struct {
    const RenderTarget *target;
    uint64_t contents_hash; // in the forward scan
    Demand demand;          // in the backward scan, as is the next member
    bool is_copied_later;
} TargetState;

typedef struct {
    CompiledGraph *graph;
    Backend *backend;
    Arena *arena;
    Map targets; // of TargetState, by id
    const PassHistory *previous;
    PassHistory current;
    int retained_count;
    size_t retained_bytes;
} ReusePlanner;

constexpr int ATTACHMENT_COUNT = MAX_COLOR_ATTACHMENTS + 1;

static const Attachment *get_attachment(const RenderPass *pass, int index) {
    return index < MAX_COLOR_ATTACHMENTS ? &pass->colors[index] : &pass->depth;
}

// Returns null if `texture` is null or uploaded.
static TargetState *find_target(const ReusePlanner *planner, const Texture *texture) {
    return texture && !texture->levels[0] ? map_get_by_id(&planner->targets, texture->id) : nullptr;
}

// History

static void history_add(PassHistory *history, uint64_t hash) {
    uint64_t *key = arena_copy(&history->arena, &hash, 1, sizeof hash);
    map_put_by_id(&history->arena, &history->hashes, key, key);
}

static bool history_contains(const PassHistory *history, uint64_t hash) {
    return map_get_by_id(&history->hashes, hash);
}

// Hashing

// The id of an uploaded texture or of a sampled persistent target is a hash of its contents.
static uint64_t hash_contents(const ReusePlanner *planner, const Texture *texture) {
    const TargetState *state = find_target(planner, texture);
    return state && !state->target->is_persistent ? state->contents_hash : texture->id;
}

// Structures are hashed whole, so that no member can be missed. Their padding could only prevent
// reuse.
static uint64_t hash_draw(const ReusePlanner *planner, const DrawCommand *draw) {
    const IrProgram *program = draw->program;
    const int geometry[] = {draw->topology, draw->first_index, draw->index_count,
                            draw->instance_count, draw->mirrored};
    uint64_t hash = hash_number(program->id, draw->mesh->id);
    hash = hash_bytes(hash, geometry, sizeof geometry);
    hash = hash_bytes(hash, &draw->state, sizeof draw->state);
    hash = hash_bytes(hash, &draw->scissor, sizeof draw->scissor);
    hash = hash_bytes(hash, draw->uniforms, (size_t)program->uniform_words * sizeof(uint32_t));
    for (int slot = 0; slot < program->textures.count; slot++) {
        const TextureBinding *binding = &draw->textures[slot];
        hash = hash_number(hash, hash_contents(planner, binding->texture));
        hash = hash_bytes(hash, &binding->sampler, sizeof binding->sampler);
    }
    return hash;
}

// Completes `pass->result_id`, which holds the hash of its draws, and updates what it writes.
static void hash_attachments(ReusePlanner *planner, CompiledPass *pass) {
    uint64_t hash = hash_number(pass->result_id, planner->graph->encodes_srgb);
    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const Attachment *attachment = get_attachment(&pass->render, i);
        const Texture *texture = attachment->texture;
        if (texture) {
            const int description[] = {i, texture->width, texture->height, attachment->store};
            hash = hash_bytes(hash, description, sizeof description);
            hash = attachment->load == LOAD_ACTION_LOAD
                       ? hash_number(hash, hash_contents(planner, texture))
                       : hash_bytes(hash, attachment->clear_color, sizeof attachment->clear_color);
        }
    }
    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        TargetState *state = find_target(planner, get_attachment(&pass->render, i)->texture);
        if (state) {
            state->contents_hash = hash_number(hash, (uint64_t)i);
        }
    }
    pass->result_id = hash;
    history_add(&planner->current, hash);
}

// Such a pass stores the maximum depth of its fragments, in whatever order it draws them.
static bool is_order_independent(const CompiledGraph *graph, const RenderPass *pass) {
    bool is_independent = !pass->colors[0].texture;
    for (int i = 0; i < pass->draw_count && is_independent; i++) {
        const RenderState *state = &graph->draws.items[pass->first_draw + i].state;
        is_independent =
            state->depth_test == COMPARE_GREATER_EQUAL && !render_state_uses_stencil(state);
    }
    return is_independent;
}

typedef struct {
    int draw_count;
    uint64_t hash;
} DrawGroup;

// Moves the draws that the previous frame also had to the front of `pass`, and returns the two
// groups. Hashes are summed, since the order has no effect.
static void partition_draws(ReusePlanner *planner, const RenderPass *pass, DrawGroup *unchanged,
                            DrawGroup *changed) {
    DrawCommand *draws = &planner->graph->draws.items[pass->first_draw];
    for (int i = 0; i < pass->draw_count; i++) {
        uint64_t hash = hash_draw(planner, &draws[i]);
        history_add(&planner->current, hash);
        DrawGroup *group = history_contains(planner->previous, hash) ? unchanged : changed;
        if (group == unchanged && changed->draw_count) {
            DrawCommand draw = draws[i];
            draws[i] = draws[unchanged->draw_count];
            draws[unchanged->draw_count] = draw;
        }
        group->draw_count++;
        group->hash += hash;
    }
}

static void add_hashed_pass(ReusePlanner *planner, CompiledPass pass) {
    hash_attachments(planner, &pass);
    ARRAY_PUSH(planner->arena, &planner->graph->passes, pass);
}

// Splits `pass` if only some of its draws changed, so that the depth of the others can be reused.
static void add_depth_passes(ReusePlanner *planner, CompiledPass pass) {
    DrawGroup unchanged = {};
    DrawGroup changed = {};
    partition_draws(planner, &pass.render, &unchanged, &changed);
    pass.result_id = unchanged.hash + changed.hash;
    if (unchanged.draw_count && changed.draw_count) {
        CompiledPass first = pass;
        first.result_id = unchanged.hash;
        first.render.draw_count = unchanged.draw_count;
        first.render.depth.store = STORE_ACTION_STORE;
        add_hashed_pass(planner, first);
        pass.result_id = changed.hash;
        pass.render.first_draw += unchanged.draw_count;
        pass.render.draw_count = changed.draw_count;
        pass.render.depth.load = LOAD_ACTION_LOAD;
    }
    add_hashed_pass(planner, pass);
}

static void add_pass(ReusePlanner *planner, CompiledPass pass) {
    CompiledGraph *graph = planner->graph;
    if (pass.kind == PASS_COPY) {
        find_target(planner, pass.copy.destination)->contents_hash =
            hash_contents(planner, pass.copy.source);
        ARRAY_PUSH(planner->arena, &graph->passes, pass);
    } else if (is_order_independent(graph, &pass.render)) {
        add_depth_passes(planner, pass);
    } else {
        for (int i = 0; i < pass.render.draw_count; i++) {
            const DrawCommand *draw = &graph->draws.items[pass.render.first_draw + i];
            pass.result_id = hash_number(pass.result_id, hash_draw(planner, draw));
        }
        add_hashed_pass(planner, pass);
    }
}

// Rebuilds the list of passes with their result ids. The last pass always runs, so it has none.
static void hash_passes(ReusePlanner *planner) {
    CompiledGraph *graph = planner->graph;
    const CompiledPass *passes = graph->passes.items;
    int count = graph->passes.count;
    graph->passes.items = ARENA_ARRAY(planner->arena, CompiledPass, count);
    graph->passes.capacity = count;
    graph->passes.count = 0;
    for (int i = 0; i < count - 1; i++) {
        add_pass(planner, passes[i]);
    }
    ARRAY_PUSH(planner->arena, &graph->passes, passes[count - 1]);
}

// Choosing actions

// Returns the demand for the contents that a pass writes to `texture`, which may be null.
static Demand take_demand(const ReusePlanner *planner, const Texture *texture) {
    TargetState *state = find_target(planner, texture);
    if (!state) {
        return DEMAND_NONE;
    }
    Demand demand = state->target->is_persistent ? DEMAND_EVERY_FRAME : state->demand;
    state->demand = DEMAND_NONE;
    return demand;
}

static void add_demand(const ReusePlanner *planner, const Texture *texture, Demand demand) {
    TargetState *state = find_target(planner, texture);
    if (state) {
        state->demand = MAX(state->demand, demand);
    }
}

static void add_input_demands(const ReusePlanner *planner, const RenderPass *pass, Demand demand) {
    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const Attachment *attachment = get_attachment(pass, i);
        if (attachment->load == LOAD_ACTION_LOAD) {
            add_demand(planner, attachment->texture, demand);
        }
    }
    for (int i = 0; i < pass->draw_count; i++) {
        const DrawCommand *draw = &planner->graph->draws.items[pass->first_draw + i];
        for (int slot = 0; slot < draw->program->textures.count; slot++) {
            add_demand(planner, draw->textures[slot].texture, demand);
        }
    }
}

// Returns the size of the result of `pass`, or SIZE_MAX if it cannot be retained. A back end may
// reduce the precision of an output that nothing copies.
static size_t get_result_bytes(const ReusePlanner *planner, const RenderPass *pass) {
    size_t bytes = 0;
    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        const Texture *texture = get_attachment(pass, i)->texture;
        const TargetState *state = find_target(planner, texture);
        if (!state) {
            continue;
        }
        if (state->target->is_persistent ||
            (texture == planner->graph->output && !state->is_copied_later)) {
            return SIZE_MAX;
        }
        size_t texel_bytes = (texture->format == FORMAT_DEPTH ? 1 : 4) * sizeof(float);
        bytes += (size_t)texture->width * (size_t)texture->height * texel_bytes;
    }
    return bytes;
}

static ReuseAction choose_action(ReusePlanner *planner, const CompiledPass *pass, Demand demand) {
    if (demand == DEMAND_NONE) {
        return REUSE_SKIP;
    }
    size_t bytes = get_result_bytes(planner, &pass->render);
    if (planner->retained_count == MAX_RETAINED_PASSES ||
        bytes > MAX_RETAINED_BYTES - planner->retained_bytes) {
        return REUSE_NONE;
    }
    bool is_available = planner->backend->has_pass_result(planner->backend, pass->result_id);
    if (!is_available &&
        (demand == DEMAND_ONCE || !history_contains(planner->previous, pass->result_id))) {
        return REUSE_NONE;
    }
    planner->retained_count++;
    planner->retained_bytes += bytes;
    return is_available ? REUSE_RESTORE : REUSE_RETAIN;
}

static void plan_pass(ReusePlanner *planner, CompiledPass *pass) {
    if (pass->kind == PASS_COPY) {
        Demand demand = take_demand(planner, pass->copy.destination);
        pass->reuse = demand == DEMAND_NONE ? REUSE_SKIP : REUSE_NONE;
        add_demand(planner, pass->copy.source, demand);
        find_target(planner, pass->copy.source)->is_copied_later = true;
        return;
    }
    Demand demand = DEMAND_NONE;
    for (int i = 0; i < ATTACHMENT_COUNT; i++) {
        Demand attachment_demand = take_demand(planner, get_attachment(&pass->render, i)->texture);
        demand = MAX(demand, attachment_demand);
    }
    pass->reuse = choose_action(planner, pass, demand);
    if (pass->reuse == REUSE_NONE || pass->reuse == REUSE_RETAIN) {
        add_input_demands(planner, &pass->render,
                          pass->reuse == REUSE_RETAIN ? DEMAND_ONCE : demand);
    }
}

void compiled_graph_plan_reuse(CompiledGraph *graph, Backend *backend, PassHistory *history,
                               Arena *arena) {
    ReusePlanner planner = {
        .graph = graph, .backend = backend, .arena = arena, .previous = history};
    for (int i = 0; i < graph->targets.count; i++) {
        TargetState *state = ARENA_NEW(arena, TargetState);
        state->target = &graph->targets.items[i];
        map_put_by_id(arena, &planner.targets, &state->target->texture->id, state);
    }
    int unsplit_count = graph->passes.count;
    hash_passes(&planner);
    add_demand(&planner, graph->output, DEMAND_EVERY_FRAME);
    for (int i = graph->passes.count - 1; i >= 0; i--) {
        plan_pass(&planner, &graph->passes.items[i]);
    }
    if (graph->passes.count > unsplit_count) {
        compiled_graph_compute_lifetimes(graph, arena);
    }
    arena_free(&history->arena);
    *history = planner.current;
}
