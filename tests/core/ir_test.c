// The builder and the passes. Random programs are run by a plain evaluator, before and after
// optimisation, against a model that executes them as they are generated.
#include <math.h>
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/hash.h"
#include "ir/builder.h"
#include "ir/passes.h"
#include "ir_print.h"

// A leaf is visible even where the region that made it was skipped.
static uint32_t *create_leaf_values(Arena *arena, const IrFunction *function, uint32_t input) {
    uint32_t *values = ARENA_ARRAY(arena, uint32_t, function->code.count);
    for (int i = 1; i < function->code.count; i++) {
        const IrInstruction *item = &function->code.items[i];
        values[i] = item->op == IR_INPUT ? input : item->immediate;
    }
    return values;
}

static uint32_t evaluate_function(Arena *arena, const IrFunction *function, uint32_t input) {
    uint32_t *values = create_leaf_values(arena, function, input);
    uint32_t (*variables)[4] = arena_alloc(arena, (size_t)function->variables.count, 16);
    for (int i = 1; i < function->code.count; i++) {
        const IrInstruction *item = &function->code.items[i];
        uint32_t a = values[item->operands[0]];
        uint32_t b = values[item->operands[1]];
        int target = (int)item->immediate;
        if (ir_op_info[item->op].kind == IR_KIND_MATH) {
            values[i] = ir_evaluate(item->op, a, b, values[item->operands[2]]);
        } else if (item->op == IR_LOAD || item->op == IR_LOAD_AT) {
            values[i] = variables[target][MIN(a, 3)];
        } else if (item->op == IR_STORE || item->op == IR_STORE_AT) {
            variables[target][MIN(b, 3)] = a;
        } else if ((item->op == IR_IF && !a) || item->op == IR_ELSE ||
                   (item->op == IR_END && function->code.items[target].op == IR_LOOP)) {
            i = target;
        } else if (item->op == IR_BREAK && a) {
            i = ir_find_region_end(function, target);
        } else if (item->op == IR_OUTPUT) {
            return a;
        }
    }
    fail_msg("no output");
    return 0;
}

static IrValue emit_input(IrBuilder *builder, IrType type) {
    return ir_emit(builder, IR_INPUT, type, IR_FRAGMENT_X, 0, 0, 0);
}

static void emit_output(IrBuilder *builder, IrValue value) {
    ir_emit(builder, IR_OUTPUT, IR_VOID, 0, value, 0, 0);
}

enum {
    SCALAR_COUNT = 4,
    CELL_COUNT = 8,
    MAX_DEPTH = 4
}; // the cells after the scalars are an array

typedef enum { ASSIGN, BRANCH, BLOCK, LOOP, BREAK } StatementKind;

typedef struct Statement {
    StatementKind kind;
    int cell[3];
    int number;
    struct Statement *body, *else_body, *next;
} Statement;

static int generate_integer(uint64_t *seed, int bound) {
    *seed = hash_number(*seed, 1);
    return (int)(*seed % (uint64_t)bound);
}

static Statement *generate_statements(Arena *arena, uint64_t *seed, int depth) {
    Statement *first = nullptr;
    for (int count = generate_integer(seed, 5); count > 0; count--) {
        Statement *statement = ARENA_NEW(arena, Statement);
        int kind = depth < MAX_DEPTH ? generate_integer(seed, 8) : ASSIGN;
        statement->kind = kind > BREAK ? ASSIGN : (StatementKind)kind;
        statement->number = generate_integer(seed, 5);
        for (int i = 0; i < 3; i++) {
            statement->cell[i] = generate_integer(seed, i == 2 ? SCALAR_COUNT : CELL_COUNT);
        }
        if (statement->kind != ASSIGN && statement->kind != BREAK) {
            statement->body = generate_statements(arena, seed, depth + 1);
            statement->else_body = generate_statements(arena, seed, depth + 1);
        }
        statement->next = first;
        first = statement;
    }
    return first;
}

// Returns the depth of the block or loop being left, or -1.
static int execute_model(const Statement *item, uint32_t *cells, int depth) {
    for (; item; item = item->next) {
        int break_depth = -1;
        if (item->kind == ASSIGN) {
            cells[item->cell[0]] =
                cells[item->cell[1]] * 3 + cells[item->cell[2]] + (uint32_t)item->number;
        } else if (item->kind == BRANCH) {
            break_depth = execute_model(cells[item->cell[0]] & 1 ? item->body : item->else_body,
                                        cells, depth);
        } else if (item->kind == BREAK) {
            break_depth = depth ? item->number % depth : -1;
        } else {
            for (int i = 0; i < (item->kind == LOOP ? item->number : 1) && break_depth < 0; i++) {
                cells[SCALAR_COUNT + MIN(i, 3)] += item->kind == LOOP;
                break_depth = execute_model(item->body, cells, depth + 1);
            }
        }
        if (break_depth >= 0 && break_depth < depth) {
            return break_depth;
        }
    }
    return -1;
}

static IrValue load_cell(IrBuilder *builder, int cell) {
    return cell < SCALAR_COUNT
               ? ir_emit_load(builder, cell)
               : ir_emit_load_at(builder, SCALAR_COUNT, ir_const_int(builder, cell - SCALAR_COUNT));
}

static IrValue emit_with_int(IrBuilder *builder, IrOp op, IrValue a, int b) {
    return ir_emit_binary(builder, op, a, ir_const_int(builder, b));
}

static void emit_assignment(IrBuilder *builder, const Statement *item) {
    IrValue value = emit_with_int(builder, IR_IMUL, load_cell(builder, item->cell[1]), 3);
    value = ir_emit_binary(builder, IR_IADD, value, load_cell(builder, item->cell[2]));
    value = emit_with_int(builder, IR_IADD, value, item->number);
    if (item->cell[0] < SCALAR_COUNT) {
        ir_emit_store(builder, item->cell[0], value);
    } else {
        ir_emit_store_at(builder, SCALAR_COUNT, ir_const_int(builder, item->cell[0] - SCALAR_COUNT),
                         value);
    }
}

static IrLabel begin_counted_loop(IrBuilder *builder, int trips) {
    int counter = ir_add_variable(builder, IR_INT);
    ir_emit_store(builder, counter, ir_const_int(builder, 0));
    IrLabel label = ir_begin_loop(builder);
    IrValue i = ir_emit_load(builder, counter);
    ir_begin_if(builder, ir_emit_unary(builder, IR_NOT, emit_with_int(builder, IR_ILT, i, trips)));
    ir_emit_break(builder, label);
    ir_end(builder);
    ir_emit_store(builder, counter, emit_with_int(builder, IR_IADD, i, 1));
    ir_emit_store_at(builder, SCALAR_COUNT, i,
                     emit_with_int(builder, IR_IADD, ir_emit_load_at(builder, SCALAR_COUNT, i), 1));
    return label;
}

static void emit_statements(IrBuilder *builder, const Statement *item, IrLabel *labels, int depth) {
    for (; item; item = item->next) {
        if (item->kind == ASSIGN) {
            emit_assignment(builder, item);
        } else if (item->kind == BRANCH) {
            IrValue bit = emit_with_int(builder, IR_IAND, load_cell(builder, item->cell[0]), 1);
            ir_begin_if(builder, emit_with_int(builder, IR_INE, bit, 0));
            emit_statements(builder, item->body, labels, depth);
            if (item->else_body) {
                ir_begin_else(builder);
                emit_statements(builder, item->else_body, labels, depth);
            }
            ir_end(builder);
        } else if (item->kind != BREAK) {
            labels[depth] = item->kind == LOOP ? begin_counted_loop(builder, item->number)
                                               : ir_begin_block(builder);
            emit_statements(builder, item->body, labels, depth + 1);
            ir_end(builder);
        } else if (depth) {
            ir_emit_break(builder, labels[item->number % depth]);
        }
    }
}

static IrFunction build_random_program(Arena *arena, const Statement *statements) {
    IrFunction function;
    IrBuilder *builder = ir_builder_create(arena, &function, false);
    for (int i = 0; i < SCALAR_COUNT; i++) {
        ir_add_variable(builder, IR_INT);
    }
    ir_add_array(builder, IR_INT, CELL_COUNT - SCALAR_COUNT);
    ir_emit_store(builder, 0, emit_input(builder, IR_INT));
    IrLabel labels[MAX_DEPTH + 1];
    emit_statements(builder, statements, labels, 0);
    IrValue digest = ir_const_int(builder, 0);
    for (int cell = 0; cell < CELL_COUNT; cell++) {
        digest = emit_with_int(builder, IR_IMUL, digest, 31);
        digest = ir_emit_binary(builder, IR_IADD, digest, load_cell(builder, cell));
    }
    emit_output(builder, digest);
    return function;
}

static void random_programs_match_the_model(void **state) {
    (void)state;
    for (uint64_t number = 0; number < 1500; number++) {
        Arena arena = {};
        uint64_t seed = number;
        const Statement *statements = generate_statements(&arena, &seed, 0);
        IrProgram program = {};
        IrFunction stages[4] = {build_random_program(&arena, statements)};
        stages[1] = ir_eliminate_dead_code(&arena, &stages[0]);
        stages[2] = ir_unroll_and_scalarize(&arena, &program, &stages[1]);
        stages[3] = ir_unroll_and_scalarize(&arena, &program, &stages[2]);
        for (uint32_t input = 0; input < 2; input++) {
            uint32_t cells[CELL_COUNT] = {input};
            execute_model(statements, cells, 0);
            uint32_t digest = 0;
            for (int cell = 0; cell < CELL_COUNT; cell++) {
                digest = digest * 31 + cells[cell];
            }
            for (int stage = 0; stage < COUNT_OF(stages); stage++) {
                if (ir_verify(&arena, &stages[stage]) ||
                    evaluate_function(&arena, &stages[stage], input) != digest) {
                    TextBuilder text = {.arena = &arena};
                    ir_print(&text, &stages[stage]);
                    fail_msg("seed %d, stage %d:\n%s", (int)number, stage, text.chars);
                }
            }
        }
        arena_free(&arena);
    }
}

static void only_short_loops_are_unrolled(void **state) {
    (void)state;
    for (int trips = 16; trips <= 17; trips++) {
        Arena arena = {};
        Statement loop = {.kind = LOOP, .number = trips};
        IrProgram draft = {.stages[IR_STAGE_FRAGMENT].function =
                               build_random_program(&arena, &loop)};
        ir_builder_create(&arena, &draft.stages[IR_STAGE_VERTEX].function, false);
        const IrProgram *program = ir_optimize_program(&arena, &draft, true);
        assert_int_equal(ir_uses_op(&program->stages[IR_STAGE_FRAGMENT].function, IR_LOOP),
                         trips == 17);
        assert_int_equal(program->stages[IR_STAGE_FRAGMENT].function.variables.count,
                         trips == 17 ? 2 : 0);
        arena_free(&arena);
    }
}

// Both at run time and folded, which must agree.
static float evaluate_composite(IrOp op, float x) {
    Arena arena = {};
    IrFunction function;
    IrBuilder *builder = ir_builder_create(&arena, &function, false);
    uint32_t folded = 0;
    assert_true(
        ir_is_constant(builder, ir_emit_unary(builder, op, ir_const_float(builder, x)), &folded));
    emit_output(builder, ir_expand_composite(builder, op, emit_input(builder, IR_FLOAT)));
    assert_int_equal(evaluate_function(&arena, &function, ir_float_to_bits(x)), folded);
    arena_free(&arena);
    return ir_bits_to_float(folded);
}

static void composites_are_close_to_libm(void **state) {
    (void)state;
    for (int i = -500; i <= 500; i++) {
        float x = (float)i * 0.0137F;
        assert_true(fabs(evaluate_composite(IR_SIN, x) - sin((double)x)) < 1e-6);
        assert_true(fabs(evaluate_composite(IR_COS, x) - cos((double)x)) < 1e-6);
        assert_true(fabs(evaluate_composite(IR_EXP2, x * 16) / exp2(x * 16.0) - 1) < 4e-7);
        float positive = exp2f(x);
        assert_true(fabs(evaluate_composite(IR_LOG2, positive) - log2((double)positive)) < 6e-7);
    }
}

static void composites_have_exact_special_values(void **state) {
    (void)state;
    assert_true(evaluate_composite(IR_SIN, 0) == 0 && evaluate_composite(IR_COS, 0) == 1);
    assert_true(fabsf(evaluate_composite(IR_SIN, 1e30F)) <= 1 &&
                isnan(evaluate_composite(IR_SIN, INFINITY)));
    assert_true(evaluate_composite(IR_EXP2, 10) == 1024 && evaluate_composite(IR_LOG2, 1024) == 10);
    assert_true(evaluate_composite(IR_EXP2, -INFINITY) == 0 &&
                evaluate_composite(IR_EXP2, 128) == INFINITY);
    assert_true(evaluate_composite(IR_LOG2, 0) == -INFINITY &&
                evaluate_composite(IR_LOG2, INFINITY) == INFINITY);
    assert_true(isnan(evaluate_composite(IR_LOG2, -1)) && isnan(evaluate_composite(IR_LOG2, NAN)));
    assert_true(isnan(evaluate_composite(IR_EXP2, NAN)));
}

int main() {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_programs_match_the_model),
        cmocka_unit_test(only_short_loops_are_unrolled),
        cmocka_unit_test(composites_are_close_to_libm),
        cmocka_unit_test(composites_have_exact_special_values),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
