// Renders a variable as an image. The rewritten function tracks the variable's latest value, and
// snapshots it each time it reaches the selected mark, up to the selected visit.
#include "base/limits.h"
#include "debug/images.h"
#include "debug/rewrite.h"

constexpr int CHANNELS = 3;

// The colour of pixels that never reach the mark.
static const float UNREACHED[CHANNELS] = {0.25F, 0.1F, 0.25F};

typedef struct {
    const Watch *watch;
    const IrProgram *program;
    int latest[CHANNELS];
    int snapshot[CHANNELS];
    int visits;
    bool has_added_varyings;
} Watcher;

static void create_variables(Watcher *watcher, IrBuilder *builder) {
    watcher->visits = ir_add_variable(builder, IR_INT);
    for (int channel = 0; channel < CHANNELS; channel++) {
        watcher->latest[channel] = ir_add_variable(builder, IR_FLOAT);
        watcher->snapshot[channel] = ir_add_variable(builder, IR_FLOAT);
    }
}

static IrValue convert_to_float(IrBuilder *builder, IrValue value, bool is_unsigned) {
    switch (ir_get_type(builder, value)) {
    case IR_BOOL:
        return ir_emit_select(builder, value, ir_const_float(builder, 1),
                              ir_const_float(builder, 0));
    case IR_INT:
        return ir_emit_unary(builder, is_unsigned ? IR_UINT_TO_FLOAT : IR_INT_TO_FLOAT, value);
    default:
        return value;
    }
}

static void store_if(IrBuilder *builder, IrValue condition, int variable, IrValue value) {
    ir_emit_store(builder, variable,
                  ir_emit_select(builder, condition, value, ir_emit_load(builder, variable)));
}

static void track_write(const Watcher *watcher, IrBuilder *builder, const IrInstruction *write) {
    const Watch *watch = watcher->watch;
    const IrDebugVariable *variable = &watcher->program->debug_variables.items[watch->variable];
    for (int channel = 0; channel < watch->part_count; channel++) {
        int part = watch->first_part + channel;
        IrValue is_part =
            ir_emit_binary(builder, IR_IEQ, write->operands[1], ir_const_int(builder, part));
        store_if(builder, is_part, watcher->latest[channel],
                 convert_to_float(builder, write->operands[0], variable->scalar_is_unsigned[part]));
    }
}

static void track_visit(const Watcher *watcher, IrBuilder *builder) {
    IrValue visits = ir_emit_load(builder, watcher->visits);
    IrValue is_due =
        ir_emit_binary(builder, IR_ILE, visits, ir_const_int(builder, watcher->watch->visit));
    for (int channel = 0; channel < CHANNELS; channel++) {
        store_if(builder, is_due, watcher->snapshot[channel],
                 ir_emit_load(builder, watcher->latest[channel]));
    }
    ir_emit_store(builder, watcher->visits,
                  ir_emit_binary(builder, IR_IADD, visits, ir_const_int(builder, 1)));
}

static IrValue compute_output_channel(const Watcher *watcher, IrBuilder *builder, int channel) {
    const Watch *watch = watcher->watch;
    if (channel == CHANNELS) {
        return ir_const_float(builder, 1);
    }
    int part = watch->part_count == 1 ? 0 : channel;
    IrValue output = ir_const_float(builder, 0);
    if (part < watch->part_count) {
        IrValue value = ir_emit_load(builder, watcher->snapshot[part]);
        output = ir_emit_binary(builder, IR_FSUB, value, ir_const_float(builder, watch->low));
        output = ir_emit_binary(builder, IR_FDIV, output,
                                ir_const_float(builder, watch->high - watch->low));
    }
    IrValue visits = ir_emit_load(builder, watcher->visits);
    return ir_emit_select(builder,
                          ir_emit_binary(builder, IR_INE, visits, ir_const_int(builder, 0)), output,
                          ir_const_float(builder, UNREACHED[channel]));
}

static void add_varyings(Watcher *watcher, IrBuilder *builder) {
    for (int channel = 0; channel < CHANNELS && !watcher->has_added_varyings; channel++) {
        int output = IR_VERTEX_OUT_VARYINGS + watcher->program->varyings.count + channel;
        ir_emit(builder, IR_OUTPUT, IR_VOID, (uint32_t)output,
                compute_output_channel(watcher, builder, channel), 0, 0);
    }
    watcher->has_added_varyings = true;
}

static void watch_instruction(void *context, IrBuilder *builder, int index, IrInstruction *copy) {
    Watcher *watcher = context;
    const Watch *watch = watcher->watch;
    if (index == 1) {
        create_variables(watcher, builder);
    }
    if (copy->op == IR_WATCH && (int)copy->immediate == watch->variable) {
        track_write(watcher, builder, copy);
    } else if (copy->op == IR_MARK && (int)copy->immediate == watch->mark) {
        track_visit(watcher, builder);
    } else if (copy->op == IR_OUTPUT && watch->is_vertex) {
        add_varyings(watcher, builder);
    } else if (is_color_output(copy)) {
        copy->operands[0] = compute_output_channel(watcher, builder, (int)copy->immediate);
    }
    // The image shows the whole object, so discards are removed.
    if (copy->op == IR_DISCARD || copy->op == IR_MARK || copy->op == IR_WATCH) {
        copy->op = IR_NOP;
    }
}

static void show_added_varyings(void *context, IrBuilder *builder, int index, IrInstruction *copy) {
    (void)index;
    const IrProgram *original = context;
    if (is_color_output(copy)) {
        uint32_t input =
            IR_FRAGMENT_VARYINGS + (uint32_t)original->varyings.count + copy->immediate;
        copy->operands[0] = copy->immediate < CHANNELS
                                ? ir_emit(builder, IR_INPUT, IR_FLOAT, input, 0, 0, 0)
                                : ir_const_float(builder, 1);
    } else if (copy->op == IR_DISCARD) {
        copy->op = IR_NOP;
    }
}

static const IrProgram *create_watch_program(Arena *arena, const IrProgram *program,
                                             const Watch *watch) {
    IrProgram *copy = derive_program(arena, program, "watch", watch, sizeof *watch);
    IrRewrite rewrite = {&(Watcher){watch, program}, .before = watch_instruction};
    if (!watch->is_vertex) {
        copy->stages[IR_STAGE_FRAGMENT].function =
            ir_rewrite(arena, &program->stages[IR_STAGE_FRAGMENT].function, &rewrite);
        return copy;
    }
    copy->stages[IR_STAGE_VERTEX].function =
        ir_rewrite(arena, &program->stages[IR_STAGE_VERTEX].function, &rewrite);
    copy->stages[IR_STAGE_FRAGMENT].function =
        ir_rewrite(arena, &program->stages[IR_STAGE_FRAGMENT].function,
                   &(IrRewrite){(void *)program, .before = show_added_varyings});
    copy->varyings.capacity = copy->varyings.count; // so that a push copies the array
    for (int channel = 0; channel < CHANNELS; channel++) {
        ARRAY_PUSH(arena, &copy->varyings, (IrVarying){IR_FLOAT, IR_INTERPOLATE_PERSPECTIVE});
    }
    return copy;
}

static bool is_valid_index(int index, int count) {
    return index >= 0 && index < count;
}

// Returns the index of the pass that contains `draw`.
static int find_pass(const CompiledGraph *graph, int draw) {
    for (int i = 0;; i++) {
        const CompiledPass *pass = &graph->passes.items[i];
        if (pass->kind == PASS_RENDER && draw < pass->render.first_draw + pass->render.draw_count) {
            return i;
        }
    }
}

// Returns a copy of `original` that ends after `draw`, with that draw's attachment as its output.
static CompiledGraph truncate_graph(Arena *arena, const CompiledGraph *original, int draw) {
    CompiledGraph graph = compiled_graph_copy(original, arena);
    graph.passes.count = find_pass(original, draw) + 1;
    graph.draws.count = draw + 1;
    RenderPass *last = &graph.passes.items[graph.passes.count - 1].render;
    last->draw_count = graph.draws.count - last->first_draw;
    graph.output = last->colors[0].texture;
    graph.encodes_srgb = false;
    compiled_graph_compute_lifetimes(&graph, arena);
    return graph;
}

static bool is_valid_watch(const CompiledGraph *graph, const Watch *watch) {
    if (!is_valid_index(watch->draw, graph->draws.count) ||
        !is_debugged_draw(&graph->draws.items[watch->draw]) ||
        !has_same_size(graph->passes.items[find_pass(graph, watch->draw)].render.colors[0].texture,
                       graph->output)) {
        return false;
    }
    const IrProgram *program = graph->draws.items[watch->draw].program;
    if (watch->is_vertex && ir_get_rasterized_stage(program) != IR_STAGE_VERTEX) {
        return false;
    }
    return is_valid_index(watch->variable, program->debug_variables.count) &&
           is_valid_index(watch->part_count - 1, CHANNELS) &&
           is_valid_index(watch->first_part,
                          program->debug_variables.items[watch->variable].scalar_count -
                              watch->part_count + 1);
}

bool debug_draw_variable(const DebugFrame *frame, const Watch *watch, uint8_t *rgba) {
    if (!is_valid_watch(frame->graph, watch)) {
        report_error(frame->diagnostics, (SourcePos){}, "stale-trace",
                     "this frame has no such variable: pick the pixel again");
        return false;
    }
    CompiledGraph graph = truncate_graph(frame->arena, frame->graph, watch->draw);
    DrawCommand *draw = &graph.draws.items[watch->draw];
    if (watch->is_vertex && draw->program->varyings.count + CHANNELS > LIMIT_VARYING_SCALARS) {
        report_error(frame->diagnostics, draw->origin.pass_pos, "limit",
                     "this pass has no interpolators left to show a vertex variable with");
        return false;
    }
    draw->program = create_watch_program(frame->arena, draw->program, watch);
    draw->state.color_mask = COLOR_MASK_ALL;
    draw->state.blend_color = (BlendEquation){BLEND_ONE, BLEND_ZERO, BLEND_OP_ADD};
    draw->state.blend_alpha = draw->state.blend_color;
    return frame->backend->execute(frame->backend, &graph, rgba, frame->diagnostics);
}
