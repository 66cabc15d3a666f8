// The IR's regions, variables and effects as GLSL statements.
//
// GLSL's `break` leaves one loop, while BREAK leaves any enclosing region. A BLOCK that is left
// the way `return` and `continue` usually are becomes nested ifs. Any other becomes a loop that
// runs once, and a BREAK that must cross loops names its target in the variable `breakTarget`.
#include <limits.h>

#include "base/limits.h"
#include "gl/glsl_writer.h"

// Drivers limit how deeply statements nest.
enum { MAX_NESTED_IFS = 24 };

static void write_range(GlslWriter *writer, int begin, int end);

void glsl_write_line(GlslWriter *writer, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *line = string_vformat(writer->arena, format, arguments);
    va_end(arguments);
    text_appendf(&writer->body, "%*s%s\n", 4 * MIN(writer->indent, MAX_NESTED_IFS), "", line);
}

static void close_brace(GlslWriter *writer) {
    writer->indent--;
    glsl_write_line(writer, "}");
}

// The ELSE or END that closes an arm, a BLOCK or a LOOP.
static int get_closing_index(const GlslWriter *writer, int opener) {
    return (int)glsl_get_instruction(writer, opener)->immediate;
}

static int get_end_index(const GlslWriter *writer, int opener) {
    int closer = get_closing_index(writer, opener);
    return glsl_get_instruction(writer, closer)->op == IR_ELSE ? get_closing_index(writer, closer)
                                                               : closer;
}

static bool is_unconditional(const GlslWriter *writer, int index) {
    const IrInstruction *condition =
        glsl_get_instruction(writer, glsl_get_instruction(writer, index)->operands[0]);
    return condition->op == IR_CONST && condition->immediate;
}

// For an IF that has no ELSE and ends with an unconditional BREAK, returns its target. Otherwise 0.
static int get_break_target(const GlslWriter *writer, int branch) {
    int end = get_closing_index(writer, branch);
    const IrInstruction *last = glsl_get_instruction(writer, end - 1);
    bool leaves = glsl_get_instruction(writer, end)->op == IR_END && last->op == IR_BREAK &&
                  is_unconditional(writer, end - 1);
    return leaves ? (int)last->immediate : 0;
}

// Given a range after which `block` ends, counts the BREAKs that only have to skip the rest of it.
static int count_skipping_breaks(const GlslWriter *writer, int block, int begin, int end) {
    int count = 0;
    for (int i = begin; i < end; i++) {
        const IrInstruction *instruction = glsl_get_instruction(writer, i);
        if (instruction->op == IR_BREAK) {
            count += (int)instruction->immediate == block;
        } else if (instruction->op == IR_IF) {
            int closer = get_closing_index(writer, i);
            int if_end = get_end_index(writer, i);
            if (if_end == end - 1 || get_break_target(writer, i) == block) {
                count += count_skipping_breaks(writer, block, i + 1, closer);
                count += count_skipping_breaks(writer, block, closer + 1, if_end);
            }
            i = if_end;
        } else if (instruction->op == IR_BLOCK || instruction->op == IR_LOOP) {
            i = get_end_index(writer, i);
        }
    }
    return count;
}

static void write_indented(GlslWriter *writer, int opener) {
    writer->indent++;
    write_range(writer, opener + 1, get_closing_index(writer, opener));
    writer->indent--;
}

// Returns whether it left an `else` open for the statements that follow.
static bool write_if(GlslWriter *writer, int branch) {
    glsl_write_line(writer, "if (%s) {", glsl_get_operand(writer, branch, 0));
    write_indented(writer, branch);
    if (writer->values[get_break_target(writer, branch)].is_nested_ifs) {
        glsl_write_line(writer, "} else {");
        return true;
    }
    int closer = get_closing_index(writer, branch);
    if (glsl_get_instruction(writer, closer)->op == IR_ELSE) {
        glsl_write_line(writer, "} else {");
        write_indented(writer, closer);
    }
    glsl_write_line(writer, "}");
    return false;
}

static void write_glsl_loop(GlslWriter *writer, int region, const char *head, const char *tail) {
    int outer_loop = writer->innermost_loop;
    int outer_target = writer->outermost_target;
    writer->innermost_loop = region;
    writer->outermost_target = INT_MAX;
    glsl_write_line(writer, "%s", head);
    write_indented(writer, region);
    glsl_write_line(writer, "%s", tail);
    if (writer->values[region].has_multilevel_break) {
        glsl_write_line(writer, "if (breakTarget == %d) breakTarget = 0;", region);
    }
    if (writer->outermost_target < region) {
        glsl_write_line(writer, "if (breakTarget != 0) break;");
    }
    writer->innermost_loop = outer_loop;
    writer->outermost_target = MIN(outer_target, writer->outermost_target);
}

static void write_block(GlslWriter *writer, int block) {
    int end = get_end_index(writer, block);
    int breaks = writer->values[block].uses;
    if (breaks == 0 || (writer->indent + breaks <= MAX_NESTED_IFS &&
                        count_skipping_breaks(writer, block, block + 1, end) == breaks)) {
        writer->values[block].is_nested_ifs = true;
        write_range(writer, block + 1, end);
    } else {
        write_glsl_loop(writer, block, "do {", "} while (false);");
    }
}

static void write_loop(GlslWriter *writer, int loop) {
    bool is_guarded = writer->options.loops != GLSL_LOOPS_UNGUARDED;
    writer->open_loops++;
    write_glsl_loop(writer, loop, is_guarded ? "while (--loopBudget >= 0) {" : "for (;;) {", "}");
    writer->open_loops--;
}

// Returns whether it left an `if` open for the statements that follow.
static bool write_break(GlslWriter *writer, int index, bool is_last) {
    int target = (int)glsl_get_instruction(writer, index)->immediate;
    const char *condition = glsl_get_operand(writer, index, 0);
    if (writer->values[target].is_nested_ifs) {
        if (!is_last) {
            glsl_write_line(writer, "if (!%s) {", condition);
        }
        return !is_last;
    }
    const char *test =
        is_unconditional(writer, index) ? "" : string_format(writer->arena, "if (%s) ", condition);
    writer->outermost_target = MIN(writer->outermost_target, target);
    if (target == writer->innermost_loop) {
        glsl_write_line(writer, "%sbreak;", test);
    } else {
        writer->values[target].has_multilevel_break = true;
        glsl_write_line(writer, "%s{ breakTarget = %d; break; }", test, target);
    }
    return false;
}

// GLSL's discard makes the neighbours' derivatives undefined, so it is deferred if any follow.
static void write_discard(GlslWriter *writer, int index) {
    bool derivatives_follow = writer->last_derivative > (writer->open_loops > 0 ? 0 : index);
    bool is_deferred = derivatives_follow || writer->options.loops == GLSL_LOOPS_MARKED;
    glsl_write_line(writer, is_deferred ? "if (%s) discarded = true;" : "if (%s) discard;",
                    glsl_get_operand(writer, index, 0));
}

// Returns whether it left a brace open, to be closed at the end of the range.
static bool write_statement(GlslWriter *writer, int index, int range_end) {
    uint32_t immediate = glsl_get_instruction(writer, index)->immediate;
    switch (glsl_get_instruction(writer, index)->op) {
    case IR_IF:
        return write_if(writer, index);
    case IR_BREAK:
        return write_break(writer, index, index == range_end - 1);
    case IR_BLOCK:
        write_block(writer, index);
        break;
    case IR_LOOP:
        write_loop(writer, index);
        break;
    case IR_DISCARD:
        write_discard(writer, index);
        break;
    case IR_STORE:
        glsl_write_line(writer, "x%u = %s;", immediate, glsl_get_operand(writer, index, 0));
        break;
    case IR_STORE_AT:
        glsl_write_line(writer, "x%u[min(uint(%s), %du)] = %s;", immediate,
                        glsl_get_operand(writer, index, 1),
                        writer->function->variables.items[immediate].length - 1,
                        glsl_get_operand(writer, index, 0));
        break;
    case IR_OUTPUT:
        writer->outputs[immediate] = glsl_get_operand(writer, index, 0);
        break;
    case IR_NOP:
    case IR_MARK:
    case IR_WATCH:
        break;
    default:
        glsl_write_value(writer, index);
    }
    return false;
}

static bool opens_region(IrOp op) {
    return op == IR_IF || op == IR_BLOCK || op == IR_LOOP;
}

static void write_range(GlslWriter *writer, int begin, int end) {
    int indent = writer->indent;
    for (int i = begin; i < end; i++) {
        writer->indent += write_statement(writer, i, end);
        if (opens_region(glsl_get_instruction(writer, i)->op)) {
            i = get_end_index(writer, i);
        }
    }
    while (writer->indent > indent) {
        close_brace(writer);
    }
}

// An expression stays in its own region, where the neighbouring pixels compute it too, and out of
// the operands that GLSL evaluates conditionally, which would become branches.
static void count_uses(GlslWriter *writer, int index) {
    const IrInstruction *user = glsl_get_instruction(writer, index);
    bool is_conditional = user->op == IR_SELECT || user->op == IR_AND || user->op == IR_OR;
    for (int i = 0; i < IR_MAX_OPERANDS && user->operands[i]; i++) {
        GlslValue *operand = &writer->values[user->operands[i]];
        operand->uses++;
        operand->needs_name |=
            (is_conditional && i > 0) || operand->region != writer->values[index].region;
    }
    if (user->op == IR_BREAK) {
        writer->values[user->immediate].uses++;
    }
}

static void analyse_function(GlslWriter *writer) {
    int count = writer->function->code.count;
    writer->values = ARENA_ARRAY(writer->arena, GlslValue, count);
    int region = 0;
    for (int i = 1; i < count; i++) {
        IrOp op = glsl_get_instruction(writer, i)->op;
        if (op == IR_ELSE || op == IR_END) {
            region = writer->values[region].region;
        }
        writer->values[i].region = region;
        count_uses(writer, i);
        if (opens_region(op) || op == IR_ELSE) {
            region = i;
        }
        if (op == IR_DDX || op == IR_DDY || op == IR_SAMPLE || op == IR_SAMPLE_BIAS) {
            writer->last_derivative = i;
        }
    }
}

static void declare_variable(GlslWriter *writer, int index) {
    const IrVariable *variable = &writer->function->variables.items[index];
    const char *type = glsl_get_type_name(variable->type);
    const char *zero = glsl_format_constant(writer->arena, variable->type, 0);
    if (variable->table) {
        TextBuilder items = {.arena = writer->arena};
        for (int i = 0; i < variable->length; i++) {
            text_appendf(&items, "%s%s", i > 0 ? ", " : "",
                         glsl_format_constant(writer->arena, variable->type, variable->table[i]));
        }
        glsl_write_line(writer, "const %s x%d[%d] = %s[](%s);", type, index, variable->length, type,
                        items.chars);
    } else if (variable->length > 0) {
        glsl_write_line(writer, "%s x%d[%d];", type, index, variable->length);
        glsl_write_line(writer, "for (int i = 0; i < %d; i++) x%d[i] = %s;", variable->length,
                        index, zero);
    } else {
        glsl_write_line(writer, "%s x%d = %s;", type, index, zero);
    }
}

void glsl_write_function(GlslWriter *writer) {
    analyse_function(writer);
    glsl_write_line(writer, "int loopBudget = %d;", LIMIT_GPU_LOOP_ITERATIONS);
    glsl_write_line(writer, "int breakTarget = 0;");
    glsl_write_line(writer, "bool discarded = false;");
    for (int i = 0; i < writer->function->variables.count; i++) {
        declare_variable(writer, i);
    }
    write_range(writer, 1, writer->function->code.count);
}
