// The render graph's compile step, on graphs without shaders, and persistent targets in the
// software back end.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/text.h"
#include "caps.h"
#include "frame/graph.h"
#include "soft/soft.h"

typedef struct {
    Arena arena;
    RenderGraph *graph;
    int recorded_count;
} Fixture;

typedef struct {
    Fixture *fixture;
    TextureHandle sampled; // may be null
} TestPass;

// Adds one draw, which samples the pass's texture if it has one.
static void record_test_pass(GraphPass *pass, void *context) {
    const TestPass *test = context;
    Arena *arena = &test->fixture->arena;
    IrProgram *program = ARENA_NEW(arena, IrProgram);
    TextureBinding *binding = ARENA_NEW(arena, TextureBinding);
    if (test->sampled) {
        ARRAY_PUSH(arena, &program->textures, (IrTextureSlot){});
        binding->texture = graph_get_texture(test->sampled);
        graph_pass_add_read(pass, test->sampled);
    }
    graph_pass_add_draw(pass, &(DrawCommand){.program = program, .textures = binding});
    test->fixture->recorded_count++;
}

static void add_pass(Fixture *fixture, const char *name, PassAttachments attachments,
                     TextureHandle sampled) {
    TestPass *pass = arena_copy(&fixture->arena, &(TestPass){fixture, sampled}, 1, sizeof *pass);
    graph_add_render_pass(fixture->graph, name, &attachments, record_test_pass, pass);
}

static void add_color_pass(Fixture *fixture, const char *name, TextureHandle *color,
                           LoadAction load, TextureHandle sampled) {
    add_pass(fixture, name, (PassAttachments){.colors = {{color, load}}}, sampled);
}

static TextureHandle create_color(const Fixture *fixture) {
    return graph_create_texture(fixture->graph, FORMAT_FLOAT, 4, 4);
}

static TextureHandle import_color(const Fixture *fixture) {
    Texture texture = {
        .id = 7, .format = FORMAT_FLOAT, .width = 4, .height = 4, .layers = 1, .level_count = 1};
    return graph_import_persistent(fixture->graph, texture, false);
}

static void assert_pass_order(Fixture *fixture, const CompiledGraph *graph, const char *expected) {
    TextBuilder names = {.arena = &fixture->arena};
    for (int i = 0; i < graph->passes.count; i++) {
        text_appendf(&names, "%s%s", i ? " " : "", graph->passes.items[i].name);
    }
    assert_string_equal(names.chars, expected);
}

static int get_last_pass(const CompiledGraph *graph, TextureHandle handle) {
    for (int i = 0; i < graph->targets.count; i++) {
        if (graph->targets.items[i].texture == graph_get_texture(handle)) {
            return graph->targets.items[i].last_pass;
        }
    }
    return -1;
}

static void unread_passes_are_culled_without_being_recorded(void **state) {
    Fixture *fixture = *state;
    TextureHandle read = create_color(fixture);
    TextureHandle unread = create_color(fixture);
    TextureHandle output = create_color(fixture);
    add_color_pass(fixture, "read", &read, LOAD_ACTION_CLEAR, nullptr);
    add_color_pass(fixture, "unread", &unread, LOAD_ACTION_CLEAR, read);
    add_color_pass(fixture, "overwritten", &output, LOAD_ACTION_CLEAR, unread);
    add_color_pass(fixture, "output", &output, LOAD_ACTION_CLEAR, read);
    CompiledGraph graph = graph_compile(fixture->graph, output);
    assert_pass_order(fixture, &graph, "read output");
    assert_int_equal(fixture->recorded_count, 2);
    assert_int_equal(graph.targets.count, 2);
}

static void passes_merge_across_a_culled_copy_and_a_late_dependency(void **state) {
    Fixture *fixture = *state;
    TextureHandle color = create_color(fixture);
    TextureHandle grab = create_color(fixture);
    TextureHandle prepass = create_color(fixture);
    add_color_pass(fixture, "opaque", &color, LOAD_ACTION_CLEAR, nullptr);
    graph_add_copy_pass(fixture->graph, "grab", color, &grab, 0, 0);
    add_color_pass(fixture, "prepass", &prepass, LOAD_ACTION_CLEAR, nullptr);
    add_color_pass(fixture, "transparent", &color, LOAD_ACTION_LOAD, prepass);
    CompiledGraph graph = graph_compile(fixture->graph, color);
    assert_pass_order(fixture, &graph, "prepass opaque");
    assert_int_equal(graph.passes.items[1].render.first_draw, 1);
    assert_int_equal(graph.passes.items[1].render.draw_count, 2);
}

static void a_copy_precedes_the_pass_that_overwrites_its_source(void **state) {
    Fixture *fixture = *state;
    TextureHandle color = create_color(fixture);
    TextureHandle grab = create_color(fixture);
    TextureHandle output = create_color(fixture);
    add_color_pass(fixture, "first", &color, LOAD_ACTION_CLEAR, nullptr);
    graph_add_copy_pass(fixture->graph, "grab", color, &grab, 0, 0);
    add_color_pass(fixture, "second", &color, LOAD_ACTION_LOAD, nullptr);
    add_color_pass(fixture, "post", &output, LOAD_ACTION_CLEAR, grab);
    add_color_pass(fixture, "merged", &output, LOAD_ACTION_LOAD, color);
    CompiledGraph graph = graph_compile(fixture->graph, output);
    assert_pass_order(fixture, &graph, "first grab second post");
}

static void attachments_are_stored_only_if_they_are_read(void **state) {
    Fixture *fixture = *state;
    TextureHandle first = create_color(fixture);
    TextureHandle second = create_color(fixture);
    TextureHandle depth = graph_create_texture(fixture->graph, FORMAT_DEPTH, 4, 4);
    TextureHandle output = create_color(fixture);
    add_pass(fixture, "two colours",
             (PassAttachments){.colors = {{&first}, {&second}}, .depth = {&depth}}, nullptr);
    add_color_pass(fixture, "output", &output, LOAD_ACTION_CLEAR, second);
    CompiledGraph graph = graph_compile(fixture->graph, output);
    const RenderPass *pass = &graph.passes.items[0].render;
    assert_int_equal(pass->colors[0].store, STORE_ACTION_DISCARD);
    assert_int_equal(pass->colors[1].store, STORE_ACTION_STORE);
    assert_int_equal(pass->depth.store, STORE_ACTION_DISCARD);
    assert_int_equal(get_last_pass(&graph, first), 0);
    assert_int_equal(get_last_pass(&graph, second), 1);
}

static void a_chain_of_100000_passes_compiles(void **state) {
    Fixture *fixture = *state;
    TextureHandle previous = nullptr;
    TextureHandle color = create_color(fixture);
    for (int i = 0; i < 50000; i++) {
        add_color_pass(fixture, "draw", &color, i ? LOAD_ACTION_LOAD : LOAD_ACTION_CLEAR, previous);
        previous = create_color(fixture);
        graph_add_copy_pass(fixture->graph, "grab", color, &previous, 0, 0);
    }
    assert_int_equal(graph_compile(fixture->graph, previous).passes.count, 100000);
}

static void a_persistent_target_is_written_even_if_unread_and_outlives_the_frame(void **state) {
    Fixture *fixture = *state;
    Backend *backend = soft_create(&(SoftDescriptor){});
    Diagnostics diagnostics = {};
    uint8_t rgba[4 * 4 * 4];
    TextureHandle persistent = import_color(fixture);
    TextureHandle output = create_color(fixture);
    PassAttachments fill = {.colors = {{&persistent, LOAD_ACTION_CLEAR, {{0.2F, 0.4F, 0.6F, 1}}}}};
    graph_add_render_pass(fixture->graph, "fill", &fill, nullptr, nullptr);
    graph_add_render_pass(fixture->graph, "clear", &(PassAttachments){.colors = {{&output}}},
                          nullptr, nullptr);
    CompiledGraph graph = graph_compile(fixture->graph, output);
    assert_false(backend->has_persistent_target(backend, 7));
    assert_true(backend->execute(backend, &graph, rgba, &diagnostics));
    assert_true(backend->has_persistent_target(backend, 7));
    assert_memory_equal(rgba, ((uint8_t[]){0, 0, 0, 255}), 4);

    fixture->graph = graph_create(&fixture->arena);
    output = create_color(fixture);
    graph_add_copy_pass(fixture->graph, "copy", import_color(fixture), &output, 0, 0);
    graph = graph_compile(fixture->graph, output);
    assert_true(backend->execute(backend, &graph, rgba, &diagnostics));
    assert_memory_equal(rgba, ((uint8_t[]){51, 102, 153, 255}), 4);
    backend->destroy(backend);
}

static int create_fixture(void **state) {
    static Fixture fixture;
    fixture = (Fixture){};
    fixture.graph = graph_create(&fixture.arena);
    *state = &fixture;
    return 0;
}

static int destroy_fixture(void **state) {
    arena_free(&((Fixture *)*state)->arena);
    return 0;
}

#define GRAPH_TEST(name) cmocka_unit_test_setup_teardown(name, create_fixture, destroy_fixture)

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        GRAPH_TEST(unread_passes_are_culled_without_being_recorded),
        GRAPH_TEST(passes_merge_across_a_culled_copy_and_a_late_dependency),
        GRAPH_TEST(a_copy_precedes_the_pass_that_overwrites_its_source),
        GRAPH_TEST(attachments_are_stored_only_if_they_are_read),
        GRAPH_TEST(a_chain_of_100000_passes_compiles),
        GRAPH_TEST(a_persistent_target_is_written_even_if_unread_and_outlives_the_frame),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
