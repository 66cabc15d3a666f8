// The HLSL compiler: preprocessed tokens in, IR out.
//
//     HlslUnit *unit = hlsl_parse(&scratch, tokens, library, diagnostics);
//     IrProgram *program = hlsl_compile(&arena, &(HlslOptions){entry_points, 2});
//
// Parsing checks all of the user's code. A library function is checked only once it is reached,
// and an error inside it is reported where the user's code leads to it.
#ifndef HLSL_HLSL_H
#define HLSL_HLSL_H

#include "hlsl/preprocess/preprocess.h"
#include "ir/ir.h"

typedef struct HlslUnit HlslUnit;

// Parses and type-checks `tokens`. Never returns null: after errors, the unit holds the valid
// declarations. The unit and all reflection results live in `arena`; it borrows the other
// arguments.
HlslUnit *hlsl_parse(Arena *arena, TokenList tokens, LibrarySources *library,
                     Diagnostics *diagnostics);
// Parses further declarations into `unit`. The earlier tokens must remain valid.
void hlsl_parse_more(HlslUnit *unit, TokenList tokens);
bool hlsl_has_errors(const HlslUnit *unit);

typedef struct {
    const char *name;
    SourcePos pos; // of the pragma that names it
} HlslEntry;

// One stage's entry point. Stages whose preprocessed source is the same may share a unit.
typedef struct {
    IrStageKind stage;
    HlslUnit *unit;
    HlslEntry function;
} HlslEntryPoint;

typedef struct {
    const HlslEntryPoint *entry_points; // in pipeline order, at most one for each stage
    int entry_point_count;
    bool debug;         // emit MARK and WATCH instructions
    bool optimize;      // unroll loops and scalarize arrays
    int target;         // the value of SHADER_TARGET, such as 35
    bool alpha_to_mask; // discards by alpha: see IR_ALPHA_TO_MASK_OFFSET
} HlslOptions;

// Compiles each entry point, links the stages and optimizes them. Returns a program in `arena`
// that borrows nothing from the units, or null if compiling or parsing reported an error.
IrProgram *hlsl_compile(Arena *arena, const HlslOptions *options);

// The macro that Unity defines while it preprocesses that stage, such as "SHADER_STAGE_VERTEX".
const char *hlsl_get_stage_macro(IrStageKind stage);

// Reflection

// A struct's member, a parameter or a global.
typedef struct {
    const char *name;
    const char *type;     // as written, such as "half3", "Input" or "float4[8]"
    const char *semantic; // as written, or null
    SourcePos pos;
    int components; // 1 to 4 for a scalar or a vector, else 0
    bool is_texture;
    bool is_output; // a parameter that is `out` or `inout`
    bool in_library;
} HlslField;

typedef ARRAY(HlslField) HlslFields;

typedef struct {
    const char *result_type;
    HlslFields parameters;
    SourcePos pos;
    bool in_library;
} HlslFunction;

typedef ARRAY(HlslFunction) HlslFunctions;

// Stores the struct's members in `members`. Returns false if there is no such struct.
bool hlsl_reflect_struct(HlslUnit *unit, const char *name, HlslFields *members);
// Every overload, the last declared first. Empty if there is none.
HlslFunctions hlsl_reflect_functions(HlslUnit *unit, const char *name);
// Whether the function `name`, or one that it calls, assigns to `member` of a variable whose type
// is the struct `struct_name`, or passes that member as an `out` argument.
bool hlsl_writes_member(HlslUnit *unit, const char *name, const char *struct_name,
                        const char *member);
// Every uniform and texture that is declared, read or not, the library's included.
HlslFields hlsl_reflect_uniforms(HlslUnit *unit);

#endif
