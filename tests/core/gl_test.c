// The GL back end on handwritten IR, through Mesa: each operation on boundary values, and random
// control flow against the interpreter. tests/gl has the tests that start from ShaderLab.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <cmocka.h>
#include <math.h>
#include <sanitizer/lsan_interface.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/limits.h"
#include "caps.h"
#include "gl/gl.h"
#include "ir/builder.h"
#include "single_draw_graph.h"
#include "soft/soft.h"

enum { IMAGE_SIZE = 16, PIXEL_COUNT = IMAGE_SIZE * IMAGE_SIZE };

static Backend *gl;

// A fragment function under construction, for a triangle that covers the image.
typedef struct {
    Arena arena;
    IrProgram draft;
    IrBuilder *builder;
    IrValue x;
    IrValue y;
} TestShader;

static void emit_output(IrBuilder *builder, int index, IrValue value) {
    ir_emit(builder, IR_OUTPUT, IR_VOID, (uint32_t)index, value, 0, 0);
}

static IrValue emit_input(IrBuilder *builder, int index) {
    return ir_emit(builder, IR_INPUT, IR_FLOAT, (uint32_t)index, 0, 0, 0);
}

static void begin_shader(TestShader *shader) {
    *shader = (TestShader){};
    IrBuilder *builder =
        ir_builder_create(&shader->arena, &shader->draft.stages[IR_STAGE_VERTEX].function, false);
    for (int i = 0; i < 4; i++) {
        emit_output(builder, i, i < 3 ? emit_input(builder, i) : ir_const_float(builder, 1));
    }
    builder = shader->builder =
        ir_builder_create(&shader->arena, &shader->draft.stages[IR_STAGE_FRAGMENT].function, false);
    shader->x = ir_emit_unary(builder, IR_FLOAT_TO_INT, emit_input(builder, IR_FRAGMENT_X));
    shader->y = ir_emit_unary(builder, IR_FLOAT_TO_INT, emit_input(builder, IR_FRAGMENT_Y));
}

// The pixel shows the low 24 bits of `value`.
static const IrProgram *end_shader(TestShader *shader, IrValue value, bool optimise) {
    IrBuilder *builder = shader->builder;
    for (int i = 0; i < 4; i++) {
        IrValue shifted = ir_emit_binary(builder, IR_USHR, value, ir_const_int(builder, 8 * i));
        IrValue byte = ir_emit_binary(builder, IR_IAND, shifted, ir_const_int(builder, 255));
        emit_output(builder, i,
                    ir_emit_binary(builder, IR_FDIV, ir_emit_unary(builder, IR_INT_TO_FLOAT, byte),
                                   ir_const_float(builder, 255)));
    }
    static uint64_t last_id;
    shader->draft.id = ++last_id;
    return ir_optimize_program(&shader->arena, &shader->draft, optimise);
}

static bool draw_program(Backend *backend, const IrProgram *program, const uint32_t *uniforms,
                         uint8_t *rgba) {
    static const MeshVertex vertices[] = {{{-1, -1, 0.5F}}, {{3, -1, 0.5F}}, {{-1, 3, 0.5F}}};
    static const uint32_t indices[] = {0, 1, 2};
    static const Mesh mesh = {1, vertices, 3, indices, 1, {-1, -1, 0}, {3, 3, 1}};
    RenderState state = {.depth_test = COMPARE_ALWAYS,
                         .depth_clip = true,
                         .blend_color = {BLEND_ONE},
                         .blend_alpha = {BLEND_ONE},
                         .color_mask = COLOR_MASK_ALL,
                         .stencil_front = {COMPARE_ALWAYS},
                         .stencil_back = {COMPARE_ALWAYS}};
    DrawCommand command = {.program = program,
                           .mesh = &mesh,
                           .index_count = 3,
                           .instance_count = 1,
                           .state = state,
                           .uniforms = uniforms};
    Arena arena = {};
    CompiledGraph graph = create_single_draw_graph(&arena, &command, IMAGE_SIZE, IMAGE_SIZE);
    Diagnostics diagnostics = {};
    if (backend == gl) {
        __lsan_disable(); // the driver keeps what it compiles
    }
    bool ok = backend->execute(backend, &graph, rgba, &diagnostics);
    if (backend == gl) {
        __lsan_enable();
    }
    assert_true(ok || string_equals(diagnostics.list.items[0].code, "loop-limit"));
    diagnostics_free(&diagnostics);
    arena_free(&arena);
    return ok;
}

// Operations

static const float EDGE_FLOATS[IMAGE_SIZE] = {
    0,       1,        -1,        0.5F,    -2.5F,    3.5F,     7.25F,     -0.75F,
    0x1p31F, -0x1p31F, 0x1.8p31F, 0x1p33F, -0x1p33F, INFINITY, -INFINITY, NAN};
static const int32_t EDGE_INTS[IMAGE_SIZE] = {0,  1,  -1, 2,   -2,  3,       -7,        31,
                                              32, 33, 97, -97, 255, 1 << 24, INT32_MAX, INT32_MIN};

static uint32_t get_edge_value(IrType type, int index) {
    uint32_t bits = (uint32_t)EDGE_INTS[index];
    if (type == IR_FLOAT) {
        memcpy(&bits, &EDGE_FLOATS[index], sizeof bits);
    }
    return type == IR_BOOL ? (uint32_t)index % 2 : bits;
}

static IrValue emit_uniform_element(TestShader *shader, const char *name, IrType type, int count,
                                    IrValue index) {
    IrUniform uniform = {.name = name, .type = type, .rows = 1, .columns = 1, .elements = count};
    int added = ir_add_uniform(&shader->arena, &shader->draft, uniform);
    return ir_emit(shader->builder, IR_UNIFORM_AT, type, (uint32_t)added, index, 0, 0);
}

static IrValue emit_equality(IrBuilder *builder, IrType type, IrValue a, IrValue b) {
    if (type == IR_FLOAT) {
        IrValue both_nan = ir_emit_binary(builder, IR_AND, ir_emit_binary(builder, IR_FNE, a, a),
                                          ir_emit_binary(builder, IR_FNE, b, b));
        return ir_emit_binary(builder, IR_OR, both_nan, ir_emit_binary(builder, IR_FEQ, a, b));
    }
    return type == IR_INT ? ir_emit_binary(builder, IR_IEQ, a, b)
                          : ir_emit_unary(builder, IR_NOT, ir_emit_binary(builder, IR_XOR, a, b));
}

// Pixel x, y applies the operation to the edge values numbered x and y.
static void check_operation(IrOp op) {
    const IrOpInfo *info = &ir_op_info[op];
    TestShader shader;
    begin_shader(&shader);
    IrBuilder *builder = shader.builder;
    IrValue row = ir_emit_binary(builder, IR_IMUL, shader.y, ir_const_int(builder, IMAGE_SIZE));
    IrValue pixel = ir_emit_binary(builder, IR_IADD, row, shader.x);
    IrValue expected = emit_uniform_element(&shader, "expected", info->result, PIXEL_COUNT, pixel);
    IrValue a = emit_uniform_element(&shader, "a", info->operands[0], IMAGE_SIZE, shader.x);
    IrValue b = info->operands[1]
                    ? emit_uniform_element(&shader, "b", info->operands[1], IMAGE_SIZE, shader.y)
                    : 0;
    IrValue actual = ir_emit(builder, op, info->result, 0, a, b, 0);
    IrValue is_correct = emit_equality(builder, info->result, actual, expected);
    IrValue mark =
        ir_emit_select(builder, is_correct, ir_const_int(builder, 1), ir_const_int(builder, 2));

    uint32_t uniforms[PIXEL_COUNT + 2 * IMAGE_SIZE];
    for (int i = 0; i < PIXEL_COUNT; i++) {
        uint32_t first = uniforms[PIXEL_COUNT + i % IMAGE_SIZE] =
            get_edge_value(info->operands[0], i % IMAGE_SIZE);
        uint32_t second = uniforms[PIXEL_COUNT + IMAGE_SIZE + i / IMAGE_SIZE] =
            get_edge_value(info->operands[1], i / IMAGE_SIZE);
        uniforms[i] = ir_evaluate(op, first, second, 0);
    }
    uint8_t rgba[IMAGE_SIZE][IMAGE_SIZE][4];
    assert_true(draw_program(gl, end_shader(&shader, mark, true), uniforms, &rgba[0][0][0]));
    for (int i = 0; i < PIXEL_COUNT; i++) {
        if (rgba[IMAGE_SIZE - 1 - i / IMAGE_SIZE][i % IMAGE_SIZE][0] != 1) {
            fail_msg("%s of edge values %d and %d", info->name, i % IMAGE_SIZE, i / IMAGE_SIZE);
        }
    }
    arena_free(&shader.arena);
}

static void operations_match_the_evaluator_on_boundary_values(void **state) {
    (void)state;
    for (IrOp op = 0; op < IR_OP_COUNT; op++) {
        bool is_inexact = op == IR_FDIV || op == IR_SQRT; // a GPU may differ by a few ULPs
        bool makes_denormals = op == IR_FLOAT_FROM_BITS;
        if (ir_op_info[op].kind == IR_KIND_MATH && op != IR_SELECT && !is_inexact &&
            !makes_denormals) {
            check_operation(op);
        }
    }
}

static void uniform_indices_are_clamped_to_the_last_scalar(void **state) {
    (void)state;
    for (int stride = 1; stride <= 4; stride += 3) {
        TestShader shader;
        begin_shader(&shader);
        IrBuilder *builder = shader.builder;
        IrValue scaled = ir_emit_binary(builder, IR_IMUL, shader.x, ir_const_int(builder, stride));
        IrValue index = ir_emit_binary(builder, IR_IADD, scaled, ir_const_int(builder, -3));
        const IrProgram *program =
            end_shader(&shader, emit_uniform_element(&shader, "u", IR_INT, 7, index), true);
        uint8_t rgba[PIXEL_COUNT][4];
        assert_true(
            draw_program(gl, program, (const uint32_t[]){10, 11, 12, 13, 14, 15, 16}, rgba[0]));
        for (int x = 0; x < IMAGE_SIZE; x++) {
            assert_int_equal(rgba[x][0], 10 + MIN((unsigned)(x * stride - 3), 6));
        }
        arena_free(&shader.arena);
    }
}

// Control flow

// Each statement updates the variable `path_hash`, so a pixel records its control-flow path.
typedef struct {
    TestShader shader;
    uint64_t random;
    int path_hash;
    IrLabel labels[8];
    int label_count;
} FlowGenerator;

static int get_random_index(FlowGenerator *generator, int count) {
    generator->random = hash_number(generator->random, 1);
    return (int)((generator->random >> 20) % (uint64_t)count);
}

static void update_path_hash(FlowGenerator *generator) {
    IrBuilder *builder = generator->shader.builder;
    IrValue product = ir_emit_binary(builder, IR_IMUL, ir_emit_load(builder, generator->path_hash),
                                     ir_const_int(builder, 1103515245));
    IrValue mixed =
        ir_emit_binary(builder, IR_IXOR, product,
                       ir_emit_binary(builder, IR_USHR, product, ir_const_int(builder, 15)));
    ir_emit_store(builder, generator->path_hash,
                  ir_emit_binary(builder, IR_IADD, mixed,
                                 ir_const_int(builder, get_random_index(generator, 1000))));
}

static IrValue emit_random_condition(FlowGenerator *generator, int power_of_two) {
    IrBuilder *builder = generator->shader.builder;
    IrValue mask = ir_const_int(builder, (power_of_two - 1) << get_random_index(generator, 20));
    IrValue bits =
        ir_emit_binary(builder, IR_IAND, ir_emit_load(builder, generator->path_hash), mask);
    return ir_emit_binary(builder, IR_IEQ, bits, ir_const_int(builder, 0));
}

static IrLabel get_random_label(FlowGenerator *generator) {
    return generator
        ->labels[generator->label_count - 1 -
                 get_random_index(generator,
                                  1 + get_random_index(generator, generator->label_count))];
}

static void add_statements(FlowGenerator *generator, int depth);

static void add_region(FlowGenerator *generator, bool loops, int depth) {
    IrBuilder *builder = generator->shader.builder;
    int iteration_count = ir_add_variable(builder, IR_INT);
    ir_emit_store(builder, iteration_count, ir_const_int(builder, 0));
    IrLabel label = loops ? ir_begin_loop(builder) : ir_begin_block(builder);
    if (loops) {
        IrValue iteration = ir_emit_load(builder, iteration_count);
        ir_emit_break_if(builder, label,
                         ir_emit_binary(builder, IR_IEQ, iteration, ir_const_int(builder, 3)));
        ir_emit_store(builder, iteration_count,
                      ir_emit_binary(builder, IR_IADD, iteration, ir_const_int(builder, 1)));
    }
    generator->labels[generator->label_count++] = label;
    add_statements(generator, depth - 1);
    generator->label_count--;
    ir_end(builder);
}

static void add_branch(FlowGenerator *generator, int depth) {
    add_statements(generator, depth - 1);
    if (get_random_index(generator, 2)) {
        ir_emit_break(generator->shader.builder, get_random_label(generator));
    }
}

static void add_statements(FlowGenerator *generator, int depth) {
    IrBuilder *builder = generator->shader.builder;
    for (int count = 1 + get_random_index(generator, 3); count > 0; count--) {
        update_path_hash(generator);
        int kind = depth > 0 ? get_random_index(generator, 6) : 0;
        if (kind == 1) {
            ir_emit_break_if(builder, get_random_label(generator),
                             emit_random_condition(generator, 4));
        } else if (kind == 2 || kind == 3) {
            add_region(generator, kind == 2, depth);
        } else if (kind > 3) {
            ir_begin_if(builder, emit_random_condition(generator, 2));
            add_branch(generator, depth);
            if (kind == 5) {
                ir_begin_else(builder);
                add_branch(generator, depth);
            }
            ir_end(builder);
        }
    }
}

static void random_control_flow_agrees_with_the_interpreter(void **state) {
    (void)state;
    Backend *interpreter = soft_create(&(SoftDescriptor){});
    for (int seed = 1; seed <= 60; seed++) {
        FlowGenerator generator = {.random = (uint64_t)seed};
        begin_shader(&generator.shader);
        IrBuilder *builder = generator.shader.builder;
        generator.path_hash = ir_add_variable(builder, IR_INT);
        IrValue row =
            ir_emit_binary(builder, IR_IMUL, generator.shader.y, ir_const_int(builder, IMAGE_SIZE));
        ir_emit_store(builder, generator.path_hash,
                      ir_emit_binary(builder, IR_IADD, row, generator.shader.x));
        add_region(&generator, false, 5);
        const IrProgram *program =
            end_shader(&generator.shader, ir_emit_load(builder, generator.path_hash), seed % 2);
        uint8_t expected[4 * PIXEL_COUNT];
        uint8_t actual[4 * PIXEL_COUNT];
        assert_true(draw_program(interpreter, program, nullptr, expected) &&
                    draw_program(gl, program, nullptr, actual));
        if (memcmp(expected, actual, sizeof actual) != 0) {
            fail_msg("seed %d", seed);
        }
        arena_free(&generator.shader.arena);
    }
    interpreter->destroy(interpreter);
}

// Only the last pixel has this many iterations; the iteration that exits counts too.
static bool finishes_loop(uint32_t iterations) {
    TestShader shader;
    begin_shader(&shader);
    IrBuilder *builder = shader.builder;
    IrValue pixel = ir_emit_binary(builder, IR_IMUL, shader.x, shader.y);
    IrValue is_last = ir_emit_binary(builder, IR_IEQ, pixel,
                                     ir_const_int(builder, (IMAGE_SIZE - 1) * (IMAGE_SIZE - 1)));
    IrValue index =
        ir_emit_select(builder, is_last, ir_const_int(builder, 1), ir_const_int(builder, 0));
    IrValue count = emit_uniform_element(&shader, "counts", IR_INT, 2, index);
    int done = ir_add_variable(builder, IR_INT);
    IrLabel loop = ir_begin_loop(builder);
    IrValue next =
        ir_emit_binary(builder, IR_IADD, ir_emit_load(builder, done), ir_const_int(builder, 1));
    ir_emit_store(builder, done, next);
    ir_emit_break_if(builder, loop, ir_emit_binary(builder, IR_IEQ, next, count));
    ir_end(builder);
    uint8_t rgba[4 * PIXEL_COUNT];
    bool ok = draw_program(gl, end_shader(&shader, ir_emit_load(builder, done), true),
                           (const uint32_t[]){1, iterations}, rgba);
    arena_free(&shader.arena);
    return ok;
}

static void one_pixel_past_the_loop_limit_fails_the_frame(void **state) {
    (void)state;
    assert_true(finishes_loop(LIMIT_GPU_LOOP_ITERATIONS));
    assert_false(finishes_loop(LIMIT_GPU_LOOP_ITERATIONS + 1));
    assert_true(finishes_loop(2));
}

static int create_backend(void **state) {
    (void)state;
    static const EGLint version[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_NONE};
    __lsan_disable();
    EGLDisplay display = eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr);
    eglInitialize(display, nullptr, nullptr);
    EGLContext context = eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, version);
    eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
    __lsan_enable();
    gl = context ? gl_backend_create((GlOptions){}) : nullptr;
    return gl ? 0 : -1;
}

static int destroy_backend(void **state) {
    (void)state;
    gl->destroy(gl);
    return 0;
}

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(operations_match_the_evaluator_on_boundary_values),
        cmocka_unit_test(uniform_indices_are_clamped_to_the_last_scalar),
        cmocka_unit_test(one_pixel_past_the_loop_limit_fails_the_frame),
        cmocka_unit_test(random_control_flow_agrees_with_the_interpreter),
    };
    return cmocka_run_group_tests(tests, create_backend, destroy_backend);
}
