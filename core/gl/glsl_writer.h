// The state shared by the parts of the GLSL emitter while they write one shader.
#ifndef GL_GLSL_WRITER_H
#define GL_GLSL_WRITER_H

#include "gl/glsl.h"

// The analysis results and source text of one instruction.
typedef struct {
    const char *text;          // a name, or an expression that is safe as any operator's operand
    int region;                // the IF, ELSE, BLOCK or LOOP that it lies in, or 0
    int uses;                  // as an operand; for a BLOCK or LOOP, as the target of a BREAK
    int depth;                 // of the expression in `text`
    bool needs_name;           // a use requires a variable, not the inlined expression
    bool is_never_nan;         // conservative: false means unknown
    bool is_nested_ifs;        // a BLOCK written without a GLSL loop around it
    bool has_multilevel_break; // a BLOCK or LOOP that a BREAK leaves from inside another GLSL loop
} GlslValue;

typedef struct {
    Arena *arena;
    const IrProgram *program;
    const IrFunction *function;
    const UniformLayout *layout;
    GlslOptions options;
    const char **inputs;  // the expression for each INPUT
    const char **outputs; // receives the expression of each OUTPUT

    GlslValue *values;
    TextBuilder body;
    int indent;
    uint32_t helpers; // a bit for each helper function that the body calls

    int innermost_loop;   // the BLOCK or LOOP that a GLSL `break` would leave
    int outermost_target; // of the BREAKs written so far inside it
    int last_derivative;  // the last instruction that needs the neighbouring pixels
    int open_loops;
} GlslWriter;

static inline const IrInstruction *glsl_get_instruction(const GlslWriter *writer, int index) {
    return &writer->function->code.items[index];
}

static inline const char *glsl_get_operand(const GlslWriter *writer, int index, int operand) {
    return writer->values[glsl_get_instruction(writer, index)->operands[operand]].text;
}

// glsl_values.c. The returned strings are literals, or are allocated in the arena.
const char *glsl_get_type_name(IrType type);
const char *glsl_format_constant(Arena *arena, IrType type, uint32_t bits);
const char *glsl_format_uniform_word(const GlslWriter *writer, int offset);
// Gives the instruction its `text`, declaring a variable for it unless it can be inlined.
void glsl_write_value(GlslWriter *writer, int index);
void glsl_write_helpers(const GlslWriter *writer, TextBuilder *output);

// glsl_statements.c
void glsl_write_line(GlslWriter *writer, const char *format, ...) PRINTF_LIKE(2, 3);
// Appends the function's variables and statements to `body`. Afterwards `loopBudget` is negative if
// a guard stopped a loop, and `discarded` says whether the fragment is still to be discarded.
void glsl_write_function(GlslWriter *writer);

#endif
