// The reuse actions planned for a depth pass and a colour pass that samples it.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "frame/graph.h"
#include "frame/pass_reuse.h"

typedef struct {
    Backend backend;
    PassHistory history;
    uint64_t result_id; // the one result that the last frame kept, or 0
    int size;           // of the depth texture
    uint32_t casters[2];
} Fixture;

typedef struct {
    Fixture *fixture;
    TextureHandle depth;
    IrProgram caster;
    IrProgram receiver;
    TextureBinding binding;
    Mesh mesh;
} TestFrame;

static bool has_pass_result(Backend *backend, uint64_t id) {
    return id && id == ((Fixture *)backend)->result_id;
}

static void record_casters(GraphPass *pass, void *context) {
    TestFrame *frame = context;
    RenderState state = {.depth_test = COMPARE_GREATER_EQUAL,
                         .stencil_front.compare = COMPARE_ALWAYS,
                         .stencil_back.compare = COMPARE_ALWAYS};
    for (int i = 0; i < COUNT_OF(frame->fixture->casters); i++) {
        graph_pass_add_draw(pass, &(DrawCommand){.program = &frame->caster,
                                                 .mesh = &frame->mesh,
                                                 .state = state,
                                                 .uniforms = &frame->fixture->casters[i]});
    }
}

static void record_receiver(GraphPass *pass, void *context) {
    TestFrame *frame = context;
    frame->binding.texture = graph_get_texture(frame->depth);
    graph_pass_add_read(pass, frame->depth);
    graph_pass_add_draw(pass, &(DrawCommand){.program = &frame->receiver,
                                             .mesh = &frame->mesh,
                                             .textures = &frame->binding});
}

// `expected` has a letter for each pass: x to execute, k to retain, r to restore and s to skip.
static void expect_actions(Fixture *fixture, const char *expected) {
    Arena arena = {};
    RenderGraph *graph = graph_create(&arena);
    TestFrame frame = {
        .fixture = fixture,
        .depth = graph_create_texture(graph, FORMAT_DEPTH, fixture->size, fixture->size),
        .caster.uniform_words = 1,
        .receiver.textures.count = 1,
    };
    TextureHandle color = graph_create_texture(graph, FORMAT_FLOAT, 4, 4);
    graph_add_render_pass(graph, "depth", &(PassAttachments){.depth = {&frame.depth}},
                          record_casters, &frame);
    graph_add_render_pass(graph, "color", &(PassAttachments){.colors = {{&color}}}, record_receiver,
                          &frame);
    CompiledGraph compiled = graph_compile(graph, color);
    compiled_graph_plan_reuse(&compiled, &fixture->backend, &fixture->history, &arena);
    char actions[8] = {};
    fixture->result_id = 0;
    for (int i = 0; i < compiled.passes.count; i++) {
        const CompiledPass *pass = &compiled.passes.items[i];
        actions[i] = "xkrs"[pass->reuse];
        if (pass->reuse == REUSE_RETAIN || pass->reuse == REUSE_RESTORE) {
            fixture->result_id = pass->result_id;
        }
    }
    arena_free(&arena);
    assert_string_equal(actions, expected);
}

static Fixture create_fixture(int size) {
    return (Fixture){.backend.has_pass_result = has_pass_result, .size = size, .casters = {1, 2}};
}

static void test_repeated_pass_is_retained_and_then_restored(void **) {
    Fixture fixture = create_fixture(4);
    expect_actions(&fixture, "xx");
    expect_actions(&fixture, "kx");
    expect_actions(&fixture, "rx");
    expect_actions(&fixture, "rx");
    fixture.size = 8;
    expect_actions(&fixture, "xx");
    arena_free(&fixture.history.arena);
}

static void test_changing_draw_is_split_from_unchanged_ones(void **) {
    Fixture fixture = create_fixture(4);
    const char *const expected[] = {"xx", "xxx", "kxx", "rxx", "rxx"};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        fixture.casters[0] = 10 + (uint32_t)i;
        expect_actions(&fixture, expected[i]);
    }
    arena_free(&fixture.history.arena);
}

static void test_result_over_the_memory_budget_is_not_retained(void **) {
    Fixture fixture = create_fixture(8192);
    expect_actions(&fixture, "xx");
    expect_actions(&fixture, "xx");
    arena_free(&fixture.history.arena);
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_repeated_pass_is_retained_and_then_restored),
        cmocka_unit_test(test_changing_draw_is_split_from_unchanged_ones),
        cmocka_unit_test(test_result_over_the_memory_budget_is_not_retained),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
