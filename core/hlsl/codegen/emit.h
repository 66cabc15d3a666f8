// Turns the checked tree into one stage's IR, inlining every call.
//
// An expression yields an array with one IrValue for each scalar of its type. Textures and
// samplers exist only at compile time: their value is a negative handle, or 0 if unassigned.
// Returned arrays and storages are allocated in the unit's arena.
#ifndef HLSL_CODEGEN_EMIT_H
#define HLSL_CODEGEN_EMIT_H

#include "hlsl/unit.h"
#include "ir/builder.h"

#define TOO_MANY_TEXTURES_FORMAT "this pass samples more than %d textures"
#define DYNAMIC_TEXTURE_MESSAGE                                                                    \
    "which texture is meant cannot depend on a value that is only known at run time; sample each " \
    "one and choose between the results"

typedef enum {
    STORAGE_VALUES,  // never assigned, so it needs no IR variables
    STORAGE_SCALARS, // an IR variable for each scalar
    STORAGE_ARRAY,   // one IR array or table; of bits, if the scalars' types differ
    STORAGE_UNIFORM,
} StorageKind;

typedef struct Storage {
    StorageKind kind;
    const struct Emitter *emitter;
    const Type *type;
    const IrValue *values;
    int *slots; // IR variables, but handles where the type has objects
    int index;  // of the array or the uniform
    int branch_depth;
    bool has_branched;  // a texture was assigned in a deeper branch than that
    int debug_variable; // or -1
} Storage;

// The scalars of a storage that an expression designates.
typedef struct {
    Storage *storage;
    const Type *type;
    int first;
    bool is_swizzled; // then the scalars are at first + components[i]
    uint8_t components[4];
    IrValue dynamic_offset; // if not 0, it is added at run time: a multiple of `step`, up to
                            // `max_offset`
    int step;
    int max_offset;
    IrValue component_index; // the run-time index into a vector or a matrix, or 0
} LValue;

// One inlined call.
typedef struct InlineFrame {
    const Function *function;
    const struct InlineFrame *caller;
    SourcePos call_pos;
    bool is_marked;          // the debugger can step through it
    const IrValue *result;   // if it returns only at its end
    Storage *result_storage; // otherwise
    IrLabel exit;
    IrLabel break_label;
    IrLabel continue_label;
} InlineFrame;

// What a handle refers to: a uniform, or a run-time selection between two other handles.
typedef struct {
    const char *name; // Null for a choice
    int condition;    // an IR variable, so that it is visible wherever the handle is used
    IrValue if_true;
    IrValue if_false;
    int count; // of the uniforms that it can select
} ResourceHandle;

// What the stages of one program share.
typedef struct {
    IrProgram program;
    Map uniforms;                    // by name: one int, the index
    ARRAY(ResourceHandle) resources; // behind handle -1, -2 and so on
} ProgramBuilder;

// See sema/stage_rules.h. Each says what a site's `value` is.
typedef enum {
    RULE_UNINITIALIZED_USE,       // the result of the operation
    RULE_IMPLICIT_GRADIENT,       // a texture read in a stage without derivatives
    RULE_INDEXED_COMPONENT_STORE, // the index
    RULE_INDEXED_RESOURCE,        // the index
    RULE_LOOP,                    // the LOOP instruction
} Rule;

typedef struct {
    Rule rule;
    IrValue value;
    SourcePos pos;
    const Variable *variable; // the uninitialized one
    UnrollMode unroll_mode;
} RuleSite;

typedef struct {
    const Variable *variable;
    const Function *function; // that declares it
} UninitializedVariable;

typedef struct Emitter {
    HlslUnit *unit;
    Arena *arena;
    ProgramBuilder *program_builder;
    IrFunction *function;
    IrBuilder *builder;
    const struct StageDescription *stage;
    struct StageCompiler *compiler; // null while a constant expression is evaluated
    bool debug;
    bool has_failed;
    InlineFrame *frame;
    const Token *site; // the user's call that led here; library code takes its position
    SourcePos pos;
    int64_t work;
    int array_scalars;
    int branch_depth;    // of ifs, loops and switches that are decided at run time
    int newest_variable; // for marks
    int newest_global;
    ARRAY(RuleSite) rule_sites;
    ARRAY(UninitializedVariable) uninitialized; // by undefined tag - 1
    bool has_uninitialized_output;
} Emitter;

// emitter.c

Emitter *emitter_create(HlslUnit *unit, ProgramBuilder *program_builder,
                        const struct StageDescription *stage, bool debug);
void emitter_set_location(Emitter *emitter, const Token *token);
// These are reported at the current position, unless it is unreachable. After an error, emission
// stops early and its output is invalid.
void emitter_error(Emitter *emitter, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);
void emitter_reject(Emitter *emitter, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);
void emitter_warning(Emitter *emitter, const char *code, const char *format, ...) PRINTF_LIKE(3, 4);
// Charges `work` against the size limit. Returns false once emission has failed.
bool emitter_charge_work(Emitter *emitter, int64_t work);
IrValue *emitter_allocate_values(Emitter *emitter, int count);
IrValue emit_zero(Emitter *emitter, Base base);
IrValue *emit_zeros(Emitter *emitter, const Type *type);
IrValue emit_scalar_conversion(Emitter *emitter, IrValue value, Base from, Base to);
const IrValue *emit_conversion(Emitter *emitter, const IrValue *values, const Type *from,
                               const Type *to);
IrValue emit_float_to_bits(IrBuilder *builder, IrValue value);
// Also for handles.
IrValue emit_select(Emitter *emitter, IrValue condition, IrValue if_true, IrValue if_false);

// emit_storage.c

Storage *storage_from_values(Emitter *emitter, const Type *type, const IrValue *values);
// Returns an assignable storage, initially zero.
Storage *storage_create(Emitter *emitter, const Type *type);
// Creates the variable's storage, initialized to `values` unless that is null.
Storage *storage_bind(Emitter *emitter, Variable *variable, const IrValue *values);
Storage *storage_get(Emitter *emitter, Variable *variable);
const IrValue *emit_uniform(Emitter *emitter, const char *name, const Type *type);

// emit_lvalue.c

// An l-value borrows its storage. Each selection returns a part of `lvalue` that has type `type`.
// `offset` counts scalars, and an `index` that is out of range is clamped to the last element.
LValue lvalue_from_storage(Storage *storage);
LValue lvalue_select_member(LValue lvalue, const Type *type, int offset);
LValue lvalue_apply_swizzle(LValue lvalue, const Type *type, const uint8_t *components);
LValue lvalue_select_element(Emitter *emitter, LValue lvalue, const Type *type, IrValue index);
// The values are one for each scalar of the l-value's type.
const IrValue *lvalue_load(Emitter *emitter, LValue lvalue);
void lvalue_store(Emitter *emitter, LValue lvalue, const IrValue *values);

// emit_expression.c

const IrValue *emit_expression(Emitter *emitter, const Expression *expression);
// `base` is the operands'.
IrValue emit_operation(Emitter *emitter, TokenKind operation, Base base, IrValue a, IrValue b);

// emit_statement.c

// Returns the result. The parameters keep their storage, for the caller to read its outputs.
// An `out` parameter's argument is null.
const IrValue *emit_inlined(Emitter *emitter, const Function *function, const Token *call,
                            const IrValue *const *arguments);

// emit_primitive.c

// Emits a call of an intrinsic that has no HLSL body, and returns its result.
const IrValue *emit_primitive(Emitter *emitter, const Function *function,
                              const IrValue *const *arguments);

// stage_geometry.c

// Emits Append() of the scalars `vertex`, or RestartStrip() if that is null.
void emit_stream_method(Emitter *emitter, const Type *stream, const IrValue *vertex);

// emit_texture.c

IrValue emit_handle(Emitter *emitter, ResourceHandle object);
// Reading the result reads both and selects. Where the loop around an index is unrolled, the
// condition becomes constant and one read is left.
IrValue emit_handle_choice(Emitter *emitter, IrValue condition, IrValue if_true, IrValue if_false);
// The arguments are a texture, perhaps a sampler state, and then the operands of `op`.
const IrValue *emit_texture_read(Emitter *emitter, IrOp op, const Function *function,
                                 const IrValue *const *arguments);

// emit_debug.c: these do nothing outside debug mode.

void emit_mark(Emitter *emitter, IrMarkKind kind, const Token *token);
// Attributes the instructions that follow to the intrinsic function `name`.
void emit_intrinsic_name(Emitter *emitter, Text name);
// Adds the storage to the debugger's scope, with its current values.
void emit_watch_start(Emitter *emitter, Storage *storage, Text name, SourcePos pos);
void emit_watch(Emitter *emitter, const Storage *storage, IrValue scalar, IrValue value);

#endif
