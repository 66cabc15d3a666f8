// The debugger's API calls, and a pixel's report as the JSON that web/engine/debug/types.ts
// documents.
#include <math.h>
#include <string.h>

#include "api/json.h"
#include "api/state.h"
#include "base/limits.h"
#include "debug/images.h"
#include "pond_debug.h"

static const char *const TEST_RESULT_NAMES[] = {[FRAGMENT_CULLED] = "cull",
                                                [FRAGMENT_DISCARDED] = "discard",
                                                [FRAGMENT_FAILED_STENCIL] = "stencil",
                                                [FRAGMENT_FAILED_DEPTH] = "depth",
                                                [FRAGMENT_DRAWN] = "drawn"};

static const char *const MARK_NAMES[] = {
    [IR_MARK_STATEMENT] = "statement", [IR_MARK_CALL] = "call", [IR_MARK_RETURN] = "return"};

static const char *const COMPARISON_NAMES[] = {
    [COMPARE_NEVER] = "Never",          [COMPARE_LESS] = "Less",
    [COMPARE_EQUAL] = "Equal",          [COMPARE_LESS_EQUAL] = "LEqual",
    [COMPARE_GREATER] = "Greater",      [COMPARE_NOT_EQUAL] = "NotEqual",
    [COMPARE_GREATER_EQUAL] = "GEqual", [COMPARE_ALWAYS] = "Always",
};

static cJSON *create_float_json(float value) {
    return isfinite(value) ? float_json(value)
                           : cJSON_CreateString(non_finite_get_value_name(value));
}

static cJSON *create_scalar_json(Scalar scalar, bool is_unsigned) {
    switch (scalar.type) {
    case IR_BOOL:
        return cJSON_CreateBool(scalar.bits != 0);
    case IR_INT:
        return cJSON_CreateNumber(is_unsigned ? (double)scalar.bits : (double)(int32_t)scalar.bits);
    default:
        return create_float_json(ir_bits_to_float(scalar.bits));
    }
}

// `is_unsigned` may be null.
static void add_scalars(cJSON *object, const char *key, const Scalar *scalars, int count,
                        const bool *is_unsigned) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(array, create_scalar_json(scalars[i], is_unsigned && is_unsigned[i]));
    }
}

static void add_color(cJSON *object, const char *key, const float color[4]) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (int channel = 0; channel < 4; channel++) {
        cJSON_AddItemToArray(array, create_float_json(color[channel]));
    }
}

static void describe_tests(cJSON *json, const RenderState *state, const PixelEvent *event) {
    cJSON_AddItemToObject(json, "depth", create_float_json(event->depth));
    cJSON_AddItemToObject(json, "storedDepth", create_float_json(event->stored_depth));
    cJSON_AddStringToObject(json, "depthTest",
                            COMPARISON_NAMES[reverse_depth_compare(state->depth_test)]);
    cJSON_AddNumberToObject(json, "storedStencil", event->stored_stencil);
    const StencilFace *face = event->is_front ? &state->stencil_front : &state->stencil_back;
    cJSON *stencil = cJSON_AddObjectToObject(json, "stencilTest");
    cJSON_AddStringToObject(stencil, "comparison", COMPARISON_NAMES[face->compare]);
    cJSON_AddNumberToObject(stencil, "reference", state->stencil_reference);
    cJSON_AddNumberToObject(stencil, "readMask", state->stencil_read_mask);
}

static void describe_event(cJSON *json, const CompiledGraph *graph, const PixelEvent *event) {
    const DrawOrigin *origin = &graph->draws.items[event->draw].origin;
    cJSON_AddNumberToObject(json, "draw", event->draw);
    if (origin->object >= 0) {
        cJSON_AddNumberToObject(json, "object", origin->object);
    }
    cJSON_AddStringToObject(json, "material", origin->material);
    cJSON_AddStringToObject(json, "pass", origin->pass_label);
    add_location(json, origin->pass_pos);
    cJSON_AddNumberToObject(json, "triangle", event->triangle);
    cJSON_AddStringToObject(json, "result", TEST_RESULT_NAMES[event->test_result]);
    cJSON_AddBoolToObject(json, "isFront", event->is_front);
    describe_tests(json, &graph->draws.items[event->draw].state, event);
    add_color(json, "before", event->before);
    if (event->test_result != FRAGMENT_CULLED && event->test_result != FRAGMENT_DISCARDED) {
        add_color(json, "shaded", event->shaded);
    }
    add_color(json, "after", event->after);
}

static void add_writes(cJSON *array, const IrProgram *program, const TraceStep *step) {
    for (int i = 0; i < step->writes.count; i++) {
        const TraceWrite *write = &step->writes.items[i];
        const IrDebugVariable *variable = &program->debug_variables.items[write->variable];
        cJSON *json = append_object(array);
        cJSON_AddNumberToObject(json, "variable", write->variable);
        cJSON_AddNumberToObject(json, "firstPart", write->first_part);
        add_scalars(json, "values", write->values.items, write->values.count,
                    variable->scalar_is_unsigned + write->first_part);
        add_location(json, write->pos);
    }
}

static void add_reads(cJSON *array, const TraceStep *step) {
    for (int i = 0; i < step->reads.count; i++) {
        const TraceRead *read = &step->reads.items[i];
        cJSON *json = append_object(array);
        cJSON_AddStringToObject(json, "texture", read->texture);
        add_scalars(json, "coordinates", read->coordinates.items, read->coordinates.count, nullptr);
        cJSON_AddItemToObject(json, "level", create_scalar_json(read->level, false));
        add_scalars(json, "value", read->value.items, read->value.count, nullptr);
        add_location(json, read->pos);
    }
}

static void describe_step(cJSON *json, const IrProgram *program, const TraceStep *step) {
    const IrMark *mark = &program->marks.items[step->mark];
    cJSON_AddStringToObject(json, "kind", MARK_NAMES[mark->kind]);
    cJSON_AddStringToObject(json, "function", mark->function);
    cJSON_AddBoolToObject(json, "inLibrary", mark->in_library);
    add_location(json, step->pos);
    cJSON_AddNumberToObject(json, "depth", step->depth);
    cJSON_AddNumberToObject(json, "scope", mark->newest_variable);
    cJSON_AddNumberToObject(json, "mark", step->mark);
    cJSON_AddNumberToObject(json, "visit", step->visit);
    add_writes(cJSON_AddArrayToObject(json, "writes"), program, step);
    add_reads(cJSON_AddArrayToObject(json, "reads"), step);
}

static void describe_trace(cJSON *json, Arena *arena, const IrProgram *program,
                           const Trace *trace) {
    add_writes(cJSON_AddArrayToObject(json, "inputs"), program, &trace->start);
    cJSON *steps = cJSON_AddArrayToObject(json, "steps");
    for (int i = 0; i < trace->steps.count; i++) {
        describe_step(append_object(steps), program, &trace->steps.items[i]);
    }
    if (trace->is_truncated) {
        cJSON_AddStringToObject(
            json, "cutOff",
            string_format(arena, "the trace is too long to keep, and stops after %d steps",
                          trace->steps.count));
    }
}

static void describe_variable(cJSON *json, const IrDebugVariable *variable) {
    cJSON_AddStringToObject(json, "name", variable->name);
    cJSON_AddStringToObject(json, "type", variable->type_name);
    cJSON_AddItemToObject(json, "parts",
                          create_string_array(variable->scalar_paths, variable->scalar_count));
    cJSON_AddNumberToObject(json, "previous", variable->previous);
    add_location(json, variable->pos);
}

static void describe_traces(cJSON *json, const DebugFrame *frame, const PixelReport *report) {
    int draw = report->history.items[report->traced_event].draw;
    const IrProgram *program = frame->graph->draws.items[draw].program;
    cJSON_AddNumberToObject(json, "event", report->traced_event);
    cJSON *variables = cJSON_AddArrayToObject(json, "variables");
    for (int i = 0; i < program->debug_variables.count; i++) {
        describe_variable(append_object(variables), &program->debug_variables.items[i]);
    }
    describe_trace(cJSON_AddObjectToObject(json, "fragment"), frame->arena, program,
                   &report->fragment);
    cJSON *vertices = cJSON_AddArrayToObject(json, "vertices");
    for (int i = 0; i < report->vertex_count; i++) {
        describe_trace(append_object(vertices), frame->arena, program, &report->vertices[i]);
    }
}

static void describe_non_finite_origin(cJSON *json, const PixelReport *report) {
    const NonFiniteOrigin *origin = &report->non_finite_origin;
    cJSON_AddItemToObject(json, "value", create_float_json(origin->value));
    cJSON_AddNumberToObject(json, "event", report->non_finite_event);
    if (origin->intrinsic) {
        cJSON_AddStringToObject(json, "intrinsic", origin->intrinsic);
    }
    Diagnostics explanation = {};
    non_finite_explain(origin, &explanation);
    add_message(json, explanation.list.items->message, explanation.list.items->message_template);
    diagnostics_free(&explanation);
    add_location(json, origin->pos);
}

static void describe_report(cJSON *json, const DebugFrame *frame, const PixelReport *report) {
    cJSON *color = cJSON_AddArrayToObject(json, "color");
    for (int channel = 0; channel < 4; channel++) {
        cJSON_AddItemToArray(color, cJSON_CreateNumber(report->color[channel]));
    }
    cJSON *history = cJSON_AddArrayToObject(json, "history");
    for (int i = 0; i < report->history.count; i++) {
        describe_event(append_object(history), frame->graph, &report->history.items[i]);
    }
    if (report->has_more_history) {
        cJSON_AddStringToObject(
            json, "cutOff",
            string_format(frame->arena,
                          "more than %d triangles cover this pixel, and some are left out",
                          LIMIT_PIXEL_EVENTS));
    }
    if (report->non_finite_event != NO_EVENT) {
        describe_non_finite_origin(cJSON_AddObjectToObject(json, "nonFinite"), report);
    }
    if (report->traced_event != NO_EVENT) {
        describe_traces(cJSON_AddObjectToObject(json, "trace"), frame, report);
    }
}

// Begins a task. The result has no graph after an error.
static DebugFrame compile_debug_frame(Pond *pond, const PondFrame *frame, FrameContent content) {
    task_begin(pond);
    DebugFrame result = {&pond->arena, pond->backend, nullptr, &pond->diagnostics};
    if (!pond->is_software) {
        report_error(&pond->diagnostics, (SourcePos){}, "bad-frame",
                     "the debugger needs the software back end");
    } else if (pond_can_draw(pond, frame)) {
        FrameRequest request = pond_frame_request(pond, pond->scene, frame);
        request.content = content;
        request.debug = content == SHOW_COLOR;
        const CompiledFrame *compiled = frame_compile(&request, &pond->arena, &pond->diagnostics);
        result.graph = compiled ? &compiled->graph : nullptr;
    }
    return result;
}

const char *pond_debug_pixel(Pond *pond, const PondFrame *frame, int x, int y, int event) {
    DebugFrame debugged = compile_debug_frame(pond, frame, SHOW_COLOR);
    if (!debugged.graph) {
        return nullptr;
    }
    if (x < 0 || x >= frame->width || y < 0 || y >= frame->height) {
        report_error(&pond->diagnostics, (SourcePos){}, "bad-frame",
                     "pixel %d,%d is outside the %dx%d image", x, y, frame->width, frame->height);
        return nullptr;
    }
    PixelReport report;
    if (!debug_pixel(&debugged, x, y, event, &report)) {
        return nullptr;
    }
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "x", x);
    cJSON_AddNumberToObject(json, "y", y);
    describe_report(json, &debugged, &report);
    return print_json(&pond->arena, json);
}

bool pond_debug_variable(Pond *pond, const PondFrame *frame, const PondWatch *watch,
                         uint8_t *rgba) {
    DebugFrame debugged = compile_debug_frame(pond, frame, SHOW_COLOR);
    Watch converted = {watch->draw,       watch->is_vertex, watch->mark,
                       watch->visit,      watch->variable,  watch->first_part,
                       watch->part_count, watch->low,       watch->high};
    return debugged.graph && debug_draw_variable(&debugged, &converted, rgba);
}

bool pond_debug_cost(Pond *pond, const PondFrame *frame, uint8_t *rgba, int *highest) {
    DebugFrame debugged = compile_debug_frame(pond, frame, SHOW_COLOR);
    return debugged.graph && debug_draw_cost(&debugged, rgba, highest);
}

bool pond_debug_non_finite(Pond *pond, const PondFrame *frame, uint8_t *rgba) {
    static const uint8_t clear[4] = {};
    static const uint8_t magenta[4] = {255, 0, 255, 255};
    static const uint8_t cyan[4] = {0, 255, 255, 255};
    const CompiledGraph *graph = compile_debug_frame(pond, frame, SHOW_NON_FINITE).graph;
    if (!graph || !pond->backend->execute(pond->backend, graph, rgba, &pond->diagnostics)) {
        return false;
    }
    const uint8_t *end = rgba + (size_t)frame->width * (size_t)frame->height * 4;
    for (uint8_t *pixel = rgba; pixel < end; pixel += 4) {
        const uint8_t *unless_nan = pixel[1] ? cyan : clear;
        memcpy(pixel, pixel[0] ? magenta : unless_nan, 4);
    }
    return true;
}
