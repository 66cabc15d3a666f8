// Compiles one entry point to one IrStage. What differs between stages is in a StageDescription.
#ifndef HLSL_CODEGEN_STAGE_H
#define HLSL_CODEGEN_STAGE_H

#include "hlsl/codegen/emit.h"
#include "hlsl/codegen/signature.h"
#include "hlsl/sema/call_graph.h"

typedef struct StageCompiler StageCompiler;

typedef struct StageDescription {
    IrStageKind kind;
    const char *macro;
    bool has_derivatives; // it runs in 2x2 quads
    bool can_discard;
    bool is_debugged; // it has marks and watches in debug mode
    // Reports the semantics that the stage requires or forbids.
    void (*check_signature)(StageCompiler *compiler);
    // Returns one component of an input, converted to `element->base`.
    IrValue (*read_input)(StageCompiler *compiler, SignatureElement *element, int component);
    // Inlines the entry function, with stage_emit_entry_call().
    void (*emit_body)(StageCompiler *compiler);
    // Emits the OUTPUT instructions, after the entry function has been inlined.
    void (*write_outputs)(StageCompiler *compiler);
} StageDescription;

extern const StageDescription vertex_stage;
extern const StageDescription hull_stage;
extern const StageDescription domain_stage;
extern const StageDescription geometry_stage;
extern const StageDescription fragment_stage;

// Start as {description, options, unit, program}. Everything else is allocated in the unit's arena.
struct StageCompiler {
    const StageDescription *description;
    const HlslOptions *options;
    HlslUnit *unit;
    IrProgram *program;
    bool is_rasterized; // the fragment stage follows it

    // Set by stage_resolve_entry().
    Function *function;
    Token site; // the pragma that names the function
    Variables globals;
    Signature signature;

    // Set by stage_emit().
    Emitter *emitter;
    const IrValue *result;
    int input_varying_count;
    int output_varying_count;
    int input_vertex; // the one that is being read

    // The geometry stage.
    const Type *stream;
    int vertex_count_variable;
    int strip_length_variable;

    // The hull stage. Its patch constant function has a compiler of its own, with the same emitter.
    StageCompiler *patch;
    StageCompiler *hull; // in that compiler
    int control_point;   // the one that is being emitted
    const IrValue **control_points;
};

// Finds the entry function, and checks its call graph and its signature. Errors go to the unit.
void stage_resolve_entry(StageCompiler *compiler, HlslEntry entry);
// Fills in the stage's function and signatures in `draft`.
void stage_emit(StageCompiler *compiler, ProgramBuilder *program_builder);

// For the callbacks of a StageDescription.

// Reports a rasterized stage that has outputs, but no position.
void stage_require_position(StageCompiler *compiler);
// Initializes the globals, reads the inputs, inlines the entry function and sets
// `compiler->result`.
void stage_emit_entry_call(StageCompiler *compiler);
// Unity's value for a missing component: 0, or 1 for w.
IrValue stage_emit_default(StageCompiler *compiler, int component);
// Emits an INPUT of type `base`, and records `slot` in the element.
IrValue stage_read_slot(StageCompiler *compiler, SignatureElement *element, int component, int slot,
                        Base base);
// Reads the unsigned system value at `slot`, converted to `element->base`.
IrValue stage_read_id(StageCompiler *compiler, SignatureElement *element, int component, int slot);
// Reads a varying of a patch or a primitive, or SV_PrimitiveID, and reports any other input.
IrValue stage_read_primitive_input(StageCompiler *compiler, SignatureElement *element,
                                   int component);
// Returns the component of an output, converted to `base`.
IrValue stage_read_output(StageCompiler *compiler, const SignatureElement *element, int component,
                          Base base);
// Reads the component's varying at `compiler->input_vertex`, converted to `element->base`.
IrValue stage_read_varying(StageCompiler *compiler, SignatureElement *element, int component);
// Emits an OUTPUT of the component, converted to `base`, and returns its value. A null `element`,
// or a component that it lacks, writes the default.
IrValue stage_write_slot(StageCompiler *compiler, SignatureElement *element, int component,
                         int slot, Base base);
// Writes four floats from `first_slot` on, and returns the last.
IrValue stage_write_float4(StageCompiler *compiler, SignatureElement *element, int first_slot);
// Writes each output that is not a system value as varyings.
void stage_write_varyings(StageCompiler *compiler);
// Writes the position, if the stage is rasterized, and the varyings. Returns the position's w, or
// 0.
IrValue stage_write_vertex(StageCompiler *compiler);

// stage_attributes.c. The "require" functions report an attribute that is missing or invalid, and
// then return null or the lowest valid value.

const EntryAttribute *stage_find_attribute(const StageCompiler *compiler, EntryAttributeKind kind);
const EntryAttribute *stage_require_attribute(StageCompiler *compiler, EntryAttributeKind kind);
// Returns a number from 1 to `maximum`.
int stage_require_count(StageCompiler *compiler, EntryAttributeKind kind, int maximum);
// Returns an index into `choices`, which ends with null.
int stage_require_choice(StageCompiler *compiler, EntryAttributeKind kind,
                         const char *const *choices);

#endif
