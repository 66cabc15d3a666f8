// The software back end on constructed frames, under the sanitizers: watertight rasterization,
// extreme positions and coordinates, threads, and cancellation. tests/rendering checks pixel
// values.
#define _POSIX_C_SOURCE 200809L
#include <float.h>
#include <math.h>
#include <pthread.h>
#include <sched.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdlib.h>

#include <cmocka.h>

#include "base/hash.h"
#include "ir/builder.h"
#include "single_draw_graph.h"
#include "soft/pixel_history.h"
#include "soft/soft.h"

enum { WIDTH = 151, HEIGHT = 83, GRID = 9, ONE_LAYER = 51 };

typedef struct {
    Arena arena;
    uint64_t seed;
    Backend *backend;
    ARRAY(MeshVertex) vertices;
    ARRAY(uint32_t) indices;
    IrProgram program;
    IrBuilder *fragment;
    TextureBinding binding;
    bool clips_depth;
    int first_index;
    int extra_instance_count;
    ScissorRect scissor;
    const float *third_uv_set;
    PixelHistoryQuery *query;
    Diagnostics diagnostics;
    uint8_t rgba[HEIGHT][WIDTH][4];
} Fixture;

static int set_up(void **state) {
    Fixture *fixture = *state = memory_alloc(1, sizeof *fixture);
    fixture->backend = soft_create(&(SoftDescriptor){});
    return 0;
}

static int tear_down(void **state) {
    Fixture *fixture = *state;
    fixture->backend->destroy(fixture->backend);
    diagnostics_free(&fixture->diagnostics);
    arena_free(&fixture->arena);
    free(fixture);
    return 0;
}

static void use_backend(Fixture *fixture, SoftDescriptor descriptor) {
    fixture->backend->destroy(fixture->backend);
    fixture->backend = soft_create(&descriptor);
}

static uint32_t random_below(Fixture *fixture, uint32_t limit) {
    fixture->seed = hash_number(fixture->seed, 1);
    return (uint32_t)(fixture->seed >> 32) % limit;
}

static float random_between(Fixture *fixture, float low, float high) {
    return low + (high - low) * (float)random_below(fixture, 1 << 20) / (1 << 20);
}

static float random_extreme_float(Fixture *fixture) {
    static const float values[] = {NAN,    INFINITY, FLT_MAX, 1e30F, 2147483648.0F, 8388608, 1e4F,
                                   1e-40F, 1e-20F,   1e-8F,   1,     0.5F,          0};
    return values[random_below(fixture, COUNT_OF(values))] *
           (random_below(fixture, 2) ? 1.0F : -1.0F);
}

static IrValue emit_float_input(IrBuilder *builder, int input) {
    return ir_emit(builder, IR_INPUT, IR_FLOAT, (uint32_t)input, 0, 0, 0);
}

static void emit_output(IrBuilder *builder, int index, IrValue value) {
    ir_emit(builder, IR_OUTPUT, IR_VOID, (uint32_t)index, value, 0, 0);
}

// A vertex's colour is its clip position, and four inputs from `first_input` are flat varyings.
static void begin_program_with_varyings(Fixture *fixture, int first_input) {
    fixture->program = (IrProgram){.id = hash_number(fixture->program.id, 1)};
    IrBuilder *vertex = ir_builder_create(
        &fixture->arena, &fixture->program.stages[IR_STAGE_VERTEX].function, false);
    for (int i = 0; i < 4; i++) {
        emit_output(vertex, IR_VERTEX_OUT_POSITION + i,
                    emit_float_input(vertex, IR_VERTEX_COLOR + i));
        emit_output(vertex, IR_VERTEX_OUT_VARYINGS + i, emit_float_input(vertex, first_input + i));
        ARRAY_PUSH(&fixture->arena, &fixture->program.varyings,
                   (IrVarying){IR_FLOAT, IR_INTERPOLATE_FLAT});
    }
    fixture->fragment = ir_builder_create(
        &fixture->arena, &fixture->program.stages[IR_STAGE_FRAGMENT].function, false);
}

static void begin_program(Fixture *fixture) {
    begin_program_with_varyings(fixture, IR_VERTEX_TANGENT);
}

static IrProgram *end_program(Fixture *fixture, IrValue grey) {
    for (int i = 0; i < 4; i++) {
        emit_output(fixture->fragment, IR_FRAGMENT_OUT_COLOR + i, grey);
    }
    IrProgram *program = ir_optimize_program(&fixture->arena, &fixture->program, true);
    program->id = fixture->program.id;
    return program;
}

static IrProgram *create_layer_program(Fixture *fixture) {
    begin_program(fixture);
    return end_program(fixture, ir_const_float(fixture->fragment, ONE_LAYER / 255.0F));
}

// Adds the mesh's triangles onto black, and empties the mesh.
static bool draw_mesh(Fixture *fixture, const IrProgram *program) {
    const BlendEquation add = {BLEND_ONE, BLEND_ONE, BLEND_OP_ADD};
    const StencilFace no_stencil = {COMPARE_ALWAYS};
    const Mesh mesh = {0,
                       fixture->vertices.items,
                       fixture->vertices.count,
                       fixture->indices.items,
                       fixture->indices.count / 3,
                       .wide_texcoords[2] = fixture->third_uv_set};
    const RenderState state = {.depth_clip = fixture->clips_depth,
                               .blend_color = add,
                               .color_mask = COLOR_MASK_ALL,
                               .stencil_front = no_stencil,
                               .stencil_back = no_stencil};
    DrawCommand draw = {program,
                        &mesh,
                        .first_index = fixture->first_index,
                        .index_count = fixture->indices.count - fixture->first_index,
                        .instance_count = 1 + fixture->extra_instance_count,
                        .scissor = fixture->scissor,
                        .state = state,
                        .textures = &fixture->binding};
    fixture->vertices.count = 0;
    fixture->indices.count = 0;
    CompiledGraph graph = create_single_draw_graph(&fixture->arena, &draw, WIDTH, HEIGHT);
    return soft_execute_with_history(fixture->backend, &graph, &fixture->rgba[0][0][0],
                                     fixture->query, &fixture->diagnostics);
}

static void add_vertex(Fixture *fixture, float x, float y, float z, float w) {
    ARRAY_PUSH(&fixture->arena, &fixture->vertices, (MeshVertex){.color = {x, y, z, w}});
}

static void add_triangle(Fixture *fixture, int a, int b, int c) {
    const int corners[3] = {a, b, c};
    int first = (int)random_below(fixture, 3);
    int step = 1 + (int)random_below(fixture, 2);
    for (int i = 0; i < 3; i++) {
        ARRAY_PUSH(&fixture->arena, &fixture->indices, (uint32_t)corners[(first + i * step) % 3]);
    }
}

static void triangulate_grid(Fixture *fixture) {
    for (int corner = 0; corner < GRID * (GRID - 1); corner++) {
        if (corner % GRID == GRID - 1) {
            continue;
        }
        bool flips_diagonal = random_below(fixture, 2);
        add_triangle(fixture, corner, corner + 1, corner + GRID + flips_diagonal);
        add_triangle(fixture, corner + GRID, corner + GRID + 1, corner + !flips_diagonal);
    }
}

// A jittered grid that covers the view. Snapped, its edges run through many pixel centres.
static void add_grid(Fixture *fixture, float extent, bool snaps) {
    for (int i = 0; i < GRID * GRID; i++) {
        const int cell[2] = {i % GRID, i / GRID};
        const float size[2] = {WIDTH, HEIGHT};
        float at[2];
        for (int axis = 0; axis < 2; axis++) {
            float position = (float)cell[axis] + random_between(fixture, -0.15F, 0.15F);
            at[axis] = extent * (position * 2 / (GRID - 1) - 1);
            at[axis] = snaps ? roundf(at[axis] * size[axis]) / size[axis] : at[axis];
        }
        float w = exp2f(random_between(fixture, -6, 6));
        add_vertex(fixture, at[0] * w, at[1] * w, w / 2, w);
    }
    triangulate_grid(fixture);
}

static void assert_all_pixels(const Fixture *fixture, int value) {
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        assert_int_equal(fixture->rgba[i / WIDTH][i % WIDTH][0], value);
    }
}

static void meshes_cover_each_pixel_once(void **state) {
    Fixture *fixture = *state;
    const IrProgram *program = create_layer_program(fixture);
    for (int round = 0; round < 200; round++) {
        add_grid(fixture, round % 4 == 3 ? exp2f(random_between(fixture, 1, 14)) : 1.1F, round % 2);
        assert_true(draw_mesh(fixture, program));
        assert_all_pixels(fixture, ONE_LAYER);
    }
}

// A tetrahedron around the eye is cut by every side of the guard band, and by the near plane.
static void a_closed_mesh_around_the_eye_has_no_cracks(void **state) {
    Fixture *fixture = *state;
    static const float corners[4][3] = {{1, 1, 1}, {1, -1, -1}, {-1, 1, -1}, {-1, -1, 1}};
    const IrProgram *program = create_layer_program(fixture);
    for (int round = 0; round < 200; round++) {
        float angle = random_between(fixture, 0, 7);
        for (int i = 0; i < 4; i++) {
            const float *at = corners[i];
            float far = random_between(fixture, 5, 50);
            add_vertex(fixture, (at[0] * cosf(angle) - at[2] * sinf(angle)) * far, at[1] * far,
                       0.01F, (at[0] * sinf(angle) + at[2] * cosf(angle)) * far);
            add_triangle(fixture, i, (i + 1) % 4, (i + 2) % 4);
        }
        fixture->clips_depth = round % 2;
        assert_true(draw_mesh(fixture, program));
        assert_all_pixels(fixture, ONE_LAYER);
    }
}

static void edges_follow_the_top_left_rule(void **state) {
    Fixture *fixture = *state;
    for (int i = 0; i < 4; i++) {
        float column = i % 2 ? 70.5F : 60.5F;
        float row = i / 2 ? 40.5F : 30.5F;
        add_vertex(fixture, column * 2 / WIDTH - 1, 1 - row * 2 / HEIGHT, 0.5F, 1);
    }
    add_triangle(fixture, 0, 1, 2);
    add_triangle(fixture, 1, 2, 3);
    assert_true(draw_mesh(fixture, create_layer_program(fixture)));
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int column = i % WIDTH;
        int row = i / WIDTH;
        bool is_inside = column >= 60 && column < 70 && row >= 30 && row < 40;
        assert_int_equal(fixture->rgba[HEIGHT - 1 - row][column][0], is_inside * ONE_LAYER);
    }
}

static void add_full_screen_triangle(Fixture *fixture) {
    int first = fixture->vertices.count;
    add_vertex(fixture, -1, -1, 0.25F, 1);
    add_vertex(fixture, 3, -1, 0.25F, 1);
    add_vertex(fixture, -1, 3, 0.25F, 1);
    add_triangle(fixture, first, first + 1, first + 2);
}

// The range starts at a vertex that is no multiple of 4, and spans more than one chunk.
static void each_instance_draws_only_the_index_range(void **state) {
    Fixture *fixture = *state;
    add_full_screen_triangle(fixture);
    add_full_screen_triangle(fixture);
    for (int i = 0; i < 1500; i++) {
        add_vertex(fixture, 0, 0, 0, 1);
    }
    add_full_screen_triangle(fixture);
    fixture->first_index = 3;
    fixture->extra_instance_count = 1;
    assert_true(draw_mesh(fixture, create_layer_program(fixture)));
    assert_all_pixels(fixture, 4 * ONE_LAYER);
}

static void the_scissor_limits_a_draw(void **state) {
    Fixture *fixture = *state;
    for (int column = 0; column < WIDTH; column += SCISSOR_ALIGNMENT) {
        fixture->scissor = (ScissorRect){column, 0, SCISSOR_ALIGNMENT, SCISSOR_ALIGNMENT};
        add_full_screen_triangle(fixture);
        assert_true(draw_mesh(fixture, create_layer_program(fixture)));
        for (int i = 0; i < WIDTH * HEIGHT; i++) {
            bool is_inside = i % WIDTH >= column && i % WIDTH < column + SCISSOR_ALIGNMENT;
            assert_int_equal(fixture->rgba[i / WIDTH][i % WIDTH][0], is_inside * ONE_LAYER);
        }
    }
}

// UV1 has two components, so its w is 1. UV2 is a separate array, which the missing UV3 also reads.
static void attributes_are_read_from_their_streams(void **state) {
    Fixture *fixture = *state;
    static const float uv2[] = {0, 0, 0.1F, 0.2F, 0, 0, 0.1F, 0.2F, 0, 0, 0.1F, 0.2F};
    static const int inputs[] = {IR_VERTEX_UV1 + 3, IR_VERTEX_UV1 + 4 + 3, IR_VERTEX_UV1 + 8 + 3};
    fixture->third_uv_set = uv2;
    for (int i = 0; i < COUNT_OF(inputs); i++) {
        begin_program_with_varyings(fixture, inputs[i] - 3);
        IrValue value = emit_float_input(fixture->fragment, IR_FRAGMENT_VARYINGS + 3);
        add_full_screen_triangle(fixture);
        assert_true(draw_mesh(fixture, end_program(fixture, value)));
        assert_all_pixels(fixture, i == 0 ? 255 : ONE_LAYER);
    }
}

static void any_position_is_safe(void **state) {
    Fixture *fixture = *state;
    const IrProgram *program = create_layer_program(fixture);
    for (int round = 0; round < 20; round++) {
        for (int i = 0; i < 300; i++) {
            add_vertex(fixture, random_extreme_float(fixture), random_extreme_float(fixture),
                       random_extreme_float(fixture), random_extreme_float(fixture));
            add_triangle(fixture, i, (i + 1) % 300, (i + 2) % 300);
        }
        fixture->clips_depth = round % 2;
        assert_true(draw_mesh(fixture, program));
    }
}

// Every channel is 1, so a read of anything else shows even where the sanitizer cannot see it.
static Texture create_white_texture(Fixture *fixture, TextureShape shape, TextureFormat format) {
    enum { SIDE = 13, MAX_WORDS = SIDE * SIDE * 6 * 4 };
    uint32_t *words = ARENA_ARRAY(&fixture->arena, uint32_t, MAX_WORDS);
    for (int i = 0; i < MAX_WORDS; i++) {
        words[i] = format >= FORMAT_FLOAT ? ir_float_to_bits(1) : UINT32_MAX;
    }
    int height = shape == TEXTURE_CUBE ? SIDE : SIDE - 2;
    int layers = shape == TEXTURE_2D ? 1 : 6;
    return (Texture){fixture->seed, shape,  format, SIDE,
                     height,        layers, 4,      {words, words, words, words}};
}

static IrProgram *create_sampling_program(Fixture *fixture, IrOp op, TextureShape shape) {
    begin_program(fixture);
    IrBuilder *builder = fixture->fragment;
    ir_add_texture_slot(&fixture->arena, &fixture->program, (IrTextureSlot){"t", nullptr, shape});
    IrValue odd =
        ir_emit_unary(builder, IR_FRAC,
                      ir_emit_binary(builder, IR_FMUL, emit_float_input(builder, IR_FRAGMENT_X),
                                     ir_const_float(builder, 0.37F)));
    IrValue parts[4];
    for (int i = 0; i < 4; i++) {
        parts[i] = ir_emit_binary(builder, IR_FMUL,
                                  emit_float_input(builder, IR_FRAGMENT_VARYINGS + i), odd);
        parts[i] = op == IR_FETCH ? ir_emit_unary(builder, IR_FLOAT_TO_INT, parts[i]) : parts[i];
    }
    IrValue at = ir_emit(builder, IR_PACK, IR_TUPLE, 0, parts[0], parts[1],
                         shape == TEXTURE_2D ? 0 : parts[2]);
    IrValue second = op == IR_SAMPLE_GRAD ? at : op == IR_SAMPLE ? 0 : parts[3];
    IrValue texel = ir_emit(builder, op, IR_TUPLE, 0, at, second, op == IR_SAMPLE_GRAD ? at : 0);
    IrValue red = ir_emit(builder, IR_CHANNEL, IR_FLOAT, 0, texel, 0, 0);
    return end_program(fixture, ir_emit_binary(builder, IR_FMUL, red,
                                               ir_const_float(builder, ONE_LAYER / 255.0F)));
}

static void any_coordinate_reads_only_the_texture(void **state) {
    Fixture *fixture = *state;
    static const IrOp ops[] = {IR_SAMPLE, IR_SAMPLE_BIAS, IR_SAMPLE_LOD, IR_SAMPLE_GRAD, IR_FETCH};
    for (int round = 0; round < 4 * 4 * COUNT_OF(ops) * 2; round++) {
        IrOp op = ops[round / 16 % COUNT_OF(ops)];
        Texture texture = create_white_texture(fixture, round % 4, round / 4 % 4);
        fixture->binding = (TextureBinding){&texture, {random_below(fixture, 3)}};
        for (int axis = 0; axis < 3; axis++) {
            fixture->binding.sampler.wraps[axis] = random_below(fixture, 4);
        }
        if (texture.shape == TEXTURE_2D || texture.shape == TEXTURE_2D_ARRAY) {
            fixture->binding.sampler.anisotropy =
                fixture->binding.sampler.filter == FILTER_TRILINEAR ? 4 : 0;
        }
        add_grid(fixture, 1.1F, false);
        for (int i = 0; i < fixture->vertices.count * 4; i++) {
            fixture->vertices.items[i / 4].tangent[i % 4] = random_extreme_float(fixture);
        }
        assert_true(draw_mesh(fixture, create_sampling_program(fixture, op, texture.shape)));
        if (op != IR_FETCH) {
            assert_all_pixels(fixture, ONE_LAYER);
        }
    }
}

// Only the first column of texels is lit, one of them by being equal.
static void a_comparison_weighs_the_texels_that_pass(void **state) {
    Fixture *fixture = *state;
    static const float depths[] = {0.5F, 0.75F, 0.25F, 0.75F};
    const Texture texture = {2, TEXTURE_2D, FORMAT_DEPTH, 2, 2, 1, 1, {depths}};
    fixture->binding = (TextureBinding){&texture, {FILTER_BILINEAR, {WRAP_CLAMP, WRAP_CLAMP}}};
    begin_program(fixture);
    IrBuilder *builder = fixture->fragment;
    ir_add_texture_slot(&fixture->arena, &fixture->program, (IrTextureSlot){"t", .compares = true});
    IrValue u = ir_emit_binary(builder, IR_FDIV, emit_float_input(builder, IR_FRAGMENT_X),
                               ir_const_float(builder, WIDTH));
    IrValue at = ir_emit(builder, IR_PACK, IR_TUPLE, 0, u, ir_const_float(builder, 0.4F), 0);
    IrValue lit =
        ir_emit(builder, IR_SAMPLE_COMPARE, IR_FLOAT, 0, at, ir_const_float(builder, 0.5F), 0);
    add_grid(fixture, 1.1F, false);
    assert_true(draw_mesh(fixture, end_program(fixture, lit)));
    for (int column = 0; column < WIDTH; column++) {
        double lit_fraction = fmin(fmax(1.5 - 2 * (column + 0.5) / WIDTH, 0), 1);
        assert_true(fabs(fixture->rgba[0][column][0] - 255 * lit_fraction) <= 1);
    }
}

// It runs a tenth beyond the texture on each side.
static IrValue emit_overscan_coordinate(IrBuilder *builder, int input, int pixels) {
    IrValue scaled = ir_emit_binary(builder, IR_FMUL, emit_float_input(builder, input),
                                    ir_const_float(builder, 1.2F / (float)pixels));
    return ir_emit_binary(builder, IR_FSUB, scaled, ir_const_float(builder, 0.1F));
}

// `u` and `v` are in texels.
static bool has_occluder_within(const Texture *map, double u, double v, int extent) {
    const float *depths = map->levels[0];
    for (int y = (int)floor(v - 0.5) + 1 - extent; y <= floor(v - 0.5) + extent; y++) {
        for (int x = (int)floor(u - 0.5) + 1 - extent; x <= floor(u - 0.5) + extent; x++) {
            int row = MIN(MAX(y, 0), map->height - 1);
            if (depths[row * map->width + MIN(MAX(x, 0), map->width - 1)] > 0.5F) {
                return true;
            }
        }
    }
    return false;
}

static void assert_early_out_is_conservative(Fixture *fixture, const Texture *map) {
    enum { NEAR = 2, FAR = 8 };
    for (int row = 0; row < HEIGHT; row++) {
        for (int column = 0; column < WIDTH; column++) {
            double u = (1.2 * (column + 0.5) / WIDTH - 0.1) * map->width;
            double v = (1.2 * (row + 0.5) / HEIGHT - 0.1) * map->height;
            bool is_inside = u > FAR && u < map->width - FAR && v > 0 && v < map->height;
            if (fixture->rgba[HEIGHT - 1 - row][column][0]) {
                assert_false(has_occluder_within(map, u, v, NEAR));
            } else if (is_inside) {
                assert_true(has_occluder_within(map, u, v, FAR));
            }
        }
    }
}

static void the_shadow_early_out_is_taken_only_away_from_occluders(void **state) {
    Fixture *fixture = *state;
    begin_program(fixture);
    IrBuilder *builder = fixture->fragment;
    ir_add_texture_slot(&fixture->arena, &fixture->program, (IrTextureSlot){"t", .compares = true});
    IrValue u = emit_overscan_coordinate(builder, IR_FRAGMENT_X, WIDTH);
    IrValue v = emit_overscan_coordinate(builder, IR_FRAGMENT_Y, HEIGHT);
    IrValue at = ir_emit(builder, IR_PACK, IR_TUPLE, 0, u, v, 0);
    IrValue lit =
        ir_emit(builder, IR_IS_LIT_AROUND, IR_BOOL, 0, at, ir_const_float(builder, 0.5F), 0);
    const IrProgram *program =
        end_program(fixture, ir_emit_select(builder, lit, ir_const_float(builder, 1),
                                            ir_const_float(builder, 0)));
    for (int width = 1; width < 42; width++) {
        int height = 1 + (int)random_below(fixture, 40);
        float *depths = arena_alloc(&fixture->arena, (size_t)width * height, sizeof *depths);
        for (int i = 0; i < width * height; i++) {
            depths[i] = random_below(fixture, 100) ? 0.5F : 0.75F;
        }
        const Texture map = {10 + width, TEXTURE_2D, FORMAT_DEPTH, width, height, 1, 1, {depths}};
        fixture->binding = (TextureBinding){&map, {FILTER_BILINEAR, {WRAP_CLAMP, WRAP_CLAMP}}};
        add_grid(fixture, 1.1F, false);
        assert_true(draw_mesh(fixture, program));
        assert_early_out_is_conservative(fixture, &map);
    }
}

// Loops (column & 3) times, recording each iteration.
static IrProgram *create_recording_program(Fixture *fixture) {
    begin_program(fixture);
    IrBuilder *builder = fixture->fragment;
    IrValue column =
        ir_emit_unary(builder, IR_FLOAT_TO_INT, emit_float_input(builder, IR_FRAGMENT_X));
    IrValue iteration_count = ir_emit_binary(builder, IR_IAND, column, ir_const_int(builder, 3));
    int counter = ir_add_variable(builder, IR_INT);
    IrLabel loop = ir_begin_loop(builder);
    IrValue angle = ir_emit_load(builder, counter);
    ir_emit_break_if(builder, loop, ir_emit_binary(builder, IR_IEQ, angle, iteration_count));
    ir_emit(builder, IR_RECORD, IR_VOID, 7, angle, 0, 0);
    ir_emit_store(builder, counter,
                  ir_emit_binary(builder, IR_IADD, angle, ir_const_int(builder, 1)));
    ir_end(builder);
    return end_program(fixture, ir_const_float(builder, 0));
}

static void pixel_history_lists_each_fragment(void **state) {
    Fixture *fixture = *state;
    PixelHistoryQuery query = {.column = 70, .row = 41, .event_limit = 9, .record_limit = 9};
    query.arena = &fixture->arena;
    query.recorded_program = create_recording_program(fixture);
    query.recorded_draw = 0;
    query.recorded_triangle = 2;
    fixture->query = &query;
    add_full_screen_triangle(fixture);
    add_triangle(fixture, 0, 0, 0);
    add_triangle(fixture, 0, 1, 2);
    assert_true(draw_mesh(fixture, create_layer_program(fixture)));
    assert_all_pixels(fixture, 2 * ONE_LAYER);
    assert_int_equal(query.events.count, 2);
    const PixelEvent *last = &query.events.items[1];
    assert_true(last->triangle == 2 && last->test_result == FRAGMENT_DRAWN && last->depth == 0.25F);
    assert_true(last->before[0] == last->shaded[0] && last->after[0] == 2 * (ONE_LAYER / 255.0F));
    const Record expected[] = {{7, 0}, {7, 1}};
    assert_int_equal(query.fragment.records.count, COUNT_OF(expected));
    assert_memory_equal(query.fragment.records.items, expected, sizeof expected);
}

static void *run_worker(void *worker) {
    soft_worker_main(worker);
    return nullptr;
}

static void *start_thread(SoftWorker *worker) {
    pthread_t *thread = memory_alloc(1, sizeof *thread);
    assert_int_equal(pthread_create(thread, nullptr, run_worker, worker), 0);
    return thread;
}

static void join_thread(void *thread) {
    pthread_join(*(pthread_t *)thread, nullptr);
    free(thread);
}

static void yield_thread(atomic_int *word, int expected, int milliseconds) {
    (void)word, (void)expected, (void)milliseconds;
    sched_yield();
}

static void wake_none(atomic_int *word) {
    (void)word;
}

static void threads_share_frames(void **state) {
    static const SoftThreads threads = {start_thread, join_thread, yield_thread, wake_none};
    Fixture *fixture = *state;
    use_backend(fixture, (SoftDescriptor){.threads = &threads, .thread_count = 3});
    const IrProgram *program = create_layer_program(fixture);
    for (int round = 0; round < 30; round++) {
        add_grid(fixture, 1.1F, true);
        assert_true(draw_mesh(fixture, program));
        assert_all_pixels(fixture, ONE_LAYER);
    }
}

static bool stop_at_zero(void *polls_left, Diagnostics *diagnostics) {
    if (--*(int *)polls_left != 0) {
        return false;
    }
    report_error(diagnostics, (SourcePos){"preset", 1, 1}, "stopped", "stopped");
    return true;
}

static void a_frame_can_stop_at_any_poll(void **state) {
    Fixture *fixture = *state;
    int polls_left = 0;
    use_backend(fixture, (SoftDescriptor){.should_stop = stop_at_zero, .context = &polls_left});
    const IrProgram *program = create_layer_program(fixture);
    int stopped = 0;
    do {
        assert_int_equal(fixture->diagnostics.error_count, stopped);
        polls_left = ++stopped;
        add_grid(fixture, 1.1F, false);
    } while (!draw_mesh(fixture, program));
    assert_true(stopped > 5);
    assert_all_pixels(fixture, ONE_LAYER);
}

int main() {
#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        TEST(meshes_cover_each_pixel_once),
        TEST(a_closed_mesh_around_the_eye_has_no_cracks),
        TEST(edges_follow_the_top_left_rule),
        TEST(each_instance_draws_only_the_index_range),
        TEST(the_scissor_limits_a_draw),
        TEST(attributes_are_read_from_their_streams),
        TEST(any_position_is_safe),
        TEST(any_coordinate_reads_only_the_texture),
        TEST(a_comparison_weighs_the_texels_that_pass),
        TEST(the_shadow_early_out_is_taken_only_away_from_occluders),
        TEST(pixel_history_lists_each_fragment),
        TEST(threads_share_frames),
        TEST(a_frame_can_stop_at_any_poll),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
