// The cost heat map. After the frame, its full-size draws are repeated into a separate target with
// additive blending, each fragment writing the number of operations that it executed. Fragments
// that fail the depth or stencil test, or are discarded, add nothing.
#include <math.h>

#include "base/map.h"
#include "debug/images.h"
#include "debug/rewrite.h"
#include "ir/passes.h"

// The output has 8 bits per channel, so red, green and blue count in increasing units.
static const float UNITS[3] = {1, 32, 2048};

typedef struct {
    const bool *is_live; // by instruction: it affects an output, not only a trace
    int total;           // the index of the IR variable that accumulates the cost
    int pending;         // the static cost since the last branch
} Counter;

static void count_instruction(void *context, IrBuilder *builder, int index, IrInstruction *copy) {
    Counter *counter = context;
    IrOpKind kind = ir_op_info[copy->op].kind;
    if (index == 1) {
        counter->total = ir_add_variable(builder, IR_FLOAT);
    }
    counter->pending += counter->is_live[index] ? ir_get_op_cost(copy->op) : 0;
    if (kind == IR_KIND_CONTROL || copy->op == IR_OUTPUT) {
        IrValue pending = ir_const_float(builder, (float)counter->pending);
        ir_emit_store(
            builder, counter->total,
            ir_emit_binary(builder, IR_FADD, ir_emit_load(builder, counter->total), pending));
        counter->pending = 0;
    }
    if (is_color_output(copy) && copy->immediate < COUNT_OF(UNITS)) {
        copy->operands[0] = ir_emit_binary(builder, IR_FDIV, ir_emit_load(builder, counter->total),
                                           ir_const_float(builder, 255 * UNITS[copy->immediate]));
    } else if (copy->op == IR_MARK || copy->op == IR_WATCH) {
        copy->op = IR_NOP;
    }
}

static const IrProgram *create_counting_program(Arena *arena, Map *programs,
                                                const IrProgram *program) {
    Text key = {(const char *)&program->id, sizeof program->id};
    IrProgram *copy = map_get(programs, key);
    if (!copy) {
        // Even a shader that computes nothing costs its one write.
        Counter counter = {ir_find_live(arena, &program->stages[IR_STAGE_FRAGMENT].function, false),
                           .pending = 1};
        copy = derive_program(arena, program, "cost", nullptr, 0);
        copy->stages[IR_STAGE_FRAGMENT].function =
            ir_rewrite(arena, &program->stages[IR_STAGE_FRAGMENT].function,
                       &(IrRewrite){&counter, .before = count_instruction});
        map_put(arena, programs, key, copy);
    }
    return copy;
}

static DrawCommand create_counting_draw(Arena *arena, Map *programs, DrawCommand draw,
                                        bool has_depth) {
    draw.program = create_counting_program(arena, programs, draw.program);
    draw.state.color_mask = COLOR_MASK_ALL;
    draw.state.blend_color = (BlendEquation){BLEND_ONE, BLEND_ONE, BLEND_OP_ADD};
    if (!has_depth) {
        draw.state.depth_test = COMPARE_ALWAYS;
        draw.state.stencil_front.compare = COMPARE_ALWAYS;
        draw.state.stencil_back.compare = COMPARE_ALWAYS;
    }
    return draw;
}

static Attachment add_cost_target(Arena *arena, CompiledGraph *graph, TextureFormat format) {
    Texture *texture = arena_copy(arena, graph->output, 1, sizeof *texture);
    texture->id = hash_number(hash_string(texture->id, "cost"), format);
    texture->format = format;
    ARRAY_PUSH(arena, &graph->targets, (RenderTarget){.texture = texture});
    return (Attachment){.texture = texture, .load = LOAD_ACTION_CLEAR};
}

static CompiledGraph create_counting_graph(Arena *arena, const CompiledGraph *original) {
    CompiledGraph graph = compiled_graph_copy(original, arena);
    RenderPass counting = {.colors = {add_cost_target(arena, &graph, FORMAT_FLOAT)},
                           .first_draw = graph.draws.count};
    counting.depth = add_cost_target(arena, &graph, FORMAT_DEPTH);
    Map programs = {};
    for (int i = 0; i < original->passes.count; i++) {
        const RenderPass *pass = &original->passes.items[i].render;
        for (int j = 0; original->passes.items[i].kind == PASS_RENDER && j < pass->draw_count;
             j++) {
            const DrawCommand *draw = &original->draws.items[pass->first_draw + j];
            if (is_debugged_draw(draw) && has_same_size(pass->colors[0].texture, graph.output)) {
                ARRAY_PUSH(arena, &graph.draws,
                           create_counting_draw(arena, &programs, *draw, pass->depth.texture));
                counting.draw_count++;
            }
        }
    }
    ARRAY_PUSH(arena, &graph.passes, (CompiledPass){"cost", PASS_RENDER, .render = counting});
    graph.output = counting.colors[0].texture;
    graph.encodes_srgb = false;
    compiled_graph_compute_lifetimes(&graph, arena);
    return graph;
}

static float decode_cost(const uint8_t *pixel) {
    int channel = 0;
    while (channel < COUNT_OF(UNITS) - 1 && pixel[channel] == 255) {
        channel++;
    }
    return (float)pixel[channel] * UNITS[channel];
}

static void write_heat_color(uint8_t *pixel, float heat) {
    static const float colors[][3] = {
        {0, 0, 0}, {70, 20, 130}, {205, 55, 80}, {250, 165, 30}, {255, 255, 255}};
    float position = heat * (COUNT_OF(colors) - 1);
    int lower = MIN((int)position, COUNT_OF(colors) - 2);
    float fraction = position - (float)lower;
    for (int channel = 0; channel < 3; channel++) {
        float mixed =
            colors[lower][channel] * (1 - fraction) + colors[lower + 1][channel] * fraction;
        pixel[channel] = (uint8_t)(mixed + 0.5F);
    }
}

bool debug_draw_cost(const DebugFrame *frame, uint8_t *rgba, int *max_cost_out) {
    CompiledGraph graph = create_counting_graph(frame->arena, frame->graph);
    if (!frame->backend->execute(frame->backend, &graph, rgba, frame->diagnostics)) {
        return false;
    }
    size_t size = (size_t)graph.output->width * (size_t)graph.output->height * 4;
    float max_cost = 0;
    for (size_t i = 0; i < size; i += 4) {
        max_cost = fmaxf(max_cost, decode_cost(rgba + i));
    }
    for (size_t i = 0; i < size; i += 4) {
        write_heat_color(rgba + i, decode_cost(rgba + i) / fmaxf(max_cost, 1));
    }
    *max_cost_out = (int)max_cost;
    return true;
}
