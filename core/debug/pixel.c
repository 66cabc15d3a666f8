// The frame is rendered once for the history, and once more for each instrumented program.
#include "debug/pixel.h"

#include <math.h>
#include <string.h>

#include "base/limits.h"

constexpr int RECORDS_PER_STEP = 16;

static const DrawCommand *get_event_draw(const DebugFrame *frame, const PixelEvent *event) {
    return &frame->graph->draws.items[event->draw];
}

static bool has_user_code(const IrProgram *program) {
    for (int i = 0; i < program->marks.count; i++) {
        if (!program->marks.items[i].in_library) {
            return true;
        }
    }
    return false;
}

// Returns the last drawn event, preferring those of the user's own shaders.
static int select_default_event(const DebugFrame *frame, const PixelReport *report) {
    int best = NO_EVENT;
    int best_rank = 0;
    for (int i = 0; i < report->history.count; i++) {
        const PixelEvent *event = &report->history.items[i];
        int rank = 2 * (event->test_result == FRAGMENT_DRAWN) +
                   has_user_code(get_event_draw(frame, event)->program);
        if (rank >= best_rank) {
            best = i;
            best_rank = rank;
        }
    }
    return best;
}

static bool is_finite(const float *channels, int count) {
    for (int i = 0; i < count; i++) {
        if (!isfinite(channels[i])) {
            return false;
        }
    }
    return true;
}

// Returns the first of the final run of drawn events that leave the colour non-finite.
static int find_first_non_finite_event(const PixelReport *report) {
    int first = NO_EVENT;
    for (int i = report->history.count - 1; i >= 0; i--) {
        const PixelEvent *event = &report->history.items[i];
        if (event->test_result == FRAGMENT_DRAWN) {
            if (is_finite(event->after, 3)) {
                break;
            }
            first = i;
        }
    }
    return first;
}

static bool record_event(const DebugFrame *frame, const PixelEvent *event, const IrProgram *program,
                         uint8_t *rgba, PixelHistoryQuery *query) {
    query->recorded_program = program;
    query->recorded_draw = event->draw;
    query->recorded_triangle = event->triangle;
    query->record_limit = LIMIT_TRACE_STEPS * RECORDS_PER_STEP;
    return soft_execute_with_history(frame->backend, frame->graph, rgba, query, frame->diagnostics);
}

static bool add_traces(const DebugFrame *frame, PixelHistoryQuery query, uint8_t *rgba,
                       PixelReport *report) {
    const PixelEvent *event = &report->history.items[report->traced_event];
    const IrProgram *program = get_event_draw(frame, event)->program;
    if (!record_event(frame, event, trace_instrument(frame->arena, program), rgba, &query)) {
        return false;
    }
    report->fragment = trace_read(frame->arena, program,
                                  &program->stages[IR_STAGE_FRAGMENT].function, &query.fragment);
    report->vertex_count = draw_command_generates_primitives(get_event_draw(frame, event)) ? 0 : 3;
    for (int i = 0; i < report->vertex_count; i++) {
        report->vertices[i] = trace_read(
            frame->arena, program, &program->stages[IR_STAGE_VERTEX].function, &query.vertices[i]);
    }
    return true;
}

static bool add_non_finite_origin(const DebugFrame *frame, PixelHistoryQuery query, uint8_t *rgba,
                                  PixelReport *report) {
    const PixelEvent *event = &report->history.items[report->non_finite_event];
    const DrawCommand *draw = get_event_draw(frame, event);
    if (!record_event(frame, event, non_finite_instrument(frame->arena, draw->program), rgba,
                      &query)) {
        return false;
    }
    report->non_finite_origin =
        non_finite_find_origin(draw->program, &query, draw->origin.pass_pos);
    return true;
}

bool debug_pixel(const DebugFrame *frame, int x, int y, int event, PixelReport *report) {
    const Texture *result = frame->graph->output;
    uint8_t *rgba = arena_alloc(frame->arena, (size_t)result->width * (size_t)result->height, 4);
    const PixelHistoryQuery empty_query = {.column = x,
                                           .row = result->height - 1 - y,
                                           .event_limit = LIMIT_PIXEL_EVENTS,
                                           .arena = frame->arena};
    PixelHistoryQuery query = empty_query;
    if (!soft_execute_with_history(frame->backend, frame->graph, rgba, &query,
                                   frame->diagnostics)) {
        return false;
    }
    *report = (PixelReport){.has_more_history = query.has_more_events};
    memcpy(report->color, rgba + ((size_t)y * (size_t)result->width + (size_t)x) * 4, 4);
    for (int i = 0; i < query.events.count; i++) {
        if (is_debugged_draw(&frame->graph->draws.items[query.events.items[i].draw])) {
            ARRAY_PUSH(frame->arena, &report->history, query.events.items[i]);
        }
    }

    report->non_finite_event = find_first_non_finite_event(report);
    if (event >= report->history.count) {
        report_error(frame->diagnostics, (SourcePos){}, "no-event",
                     "there is no entry %d in this pixel's history, which has %d", event,
                     report->history.count);
        return false;
    }
    if (event < 0) {
        event = report->non_finite_event != NO_EVENT ? report->non_finite_event
                                                     : select_default_event(frame, report);
    }
    report->traced_event = event;
    return (event == NO_EVENT || add_traces(frame, empty_query, rgba, report)) &&
           (report->non_finite_event == NO_EVENT ||
            add_non_finite_origin(frame, empty_query, rgba, report));
}
