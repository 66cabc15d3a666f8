// The intermediate representation, from which WebAssembly, the interpreter and GLSL all come.
//
// A function describes one invocation. It is a flat array of scalar instructions with every call
// inlined, and a value is the index of the instruction that makes it. A value is visible from
// there to the end of its region (an arm of an IF, a BLOCK or a LOOP); what must leave a region,
// or pass from one iteration to the next, goes through a variable.
#ifndef IR_IR_H
#define IR_IR_H

#include <stdint.h>

#include "base/diagnostics.h"
#include "ir/ops.h"

typedef enum : uint8_t { IR_VOID, IR_BOOL, IR_INT, IR_FLOAT, IR_TUPLE, IR_ANY } IrType;

typedef enum : uint8_t {
#define IR_OP_ENUM(name, ...) IR_##name,
    IR_OPS(IR_OP_ENUM)
#undef IR_OP_ENUM
        IR_OP_COUNT
} IrOp;

typedef enum {
    IR_KIND_LEAF,      // has no operands and the same value throughout
    IR_KIND_MATH,      // a function of its operands alone
    IR_KIND_COMPOSITE, // likewise, and defined by ir_expand_composite()
    IR_KIND_READ,      // has no effect, but depends on more than its operands
    IR_KIND_VARIABLE,
    IR_KIND_CONTROL,
    IR_KIND_EFFECT,
} IrOpKind;

enum {
    IR_MAX_OPERANDS = 3,
    IR_CHANNEL_LEVEL = 4, // the mip level that a sample used; only in a probed function
};

typedef struct {
    const char *name;
    IrType result;
    IrType operands[IR_MAX_OPERANDS];
    IrOpKind kind;
} IrOpInfo;

extern const IrOpInfo ir_op_info[IR_OP_COUNT];

// Zero is "none": instruction 0 is always a NOP.
typedef int32_t IrValue;

typedef struct {
    IrOp op;
    IrType type;
    uint16_t intrinsic; // in debug mode: 1 + an index into IrProgram.intrinsic_names, or 0
    IrValue operands[IR_MAX_OPERANDS];
    uint32_t immediate;
    SourcePos pos;
} IrInstruction;

// Starts as zeros in each invocation.
typedef struct {
    IrType type;
    int length;            // 0 for a scalar (LOAD, STORE), else an array (LOAD_AT, STORE_AT)
    const uint32_t *table; // if set, the array's constant contents; it is never stored to
} IrVariable;

// In an optimized function the leaves come first, and only instruction 0 is a NOP.
typedef struct {
    ARRAY(IrInstruction) code;
    ARRAY(IrVariable) variables;
} IrFunction;

constexpr int IR_UV_SET_COUNT = 8;

typedef enum {
    IR_ATTRIBUTE_POSITION, // x, y, z
    IR_ATTRIBUTE_NORMAL,   // x, y, z
    IR_ATTRIBUTE_TANGENT,
    IR_ATTRIBUTE_COLOR,
    IR_ATTRIBUTE_UV0, // followed by the other UV sets
    IR_ATTRIBUTE_COUNT = IR_ATTRIBUTE_UV0 + IR_UV_SET_COUNT,
} IrAttribute;

// The immediate of an INPUT in the vertex stage: 4 * attribute + component. The back end supplies
// what the mesh lacks: a missing component is 0, a missing w is 1, and a missing UV set reads the
// last set that the mesh has.
typedef enum {
    IR_VERTEX_POSITION = 4 * IR_ATTRIBUTE_POSITION,
    IR_VERTEX_NORMAL = 4 * IR_ATTRIBUTE_NORMAL,
    IR_VERTEX_TANGENT = 4 * IR_ATTRIBUTE_TANGENT,
    IR_VERTEX_COLOR = 4 * IR_ATTRIBUTE_COLOR,
    IR_VERTEX_UV0 = 4 * IR_ATTRIBUTE_UV0,
    IR_VERTEX_UV1 = 4 * (IR_ATTRIBUTE_UV0 + 1),
    IR_VERTEX_ID = 4 * IR_ATTRIBUTE_COUNT, // an int
    IR_VERTEX_INSTANCE_ID,                 // an int
} IrVertexInput;

// These two decode an IrVertexInput below IR_VERTEX_ID.
static inline IrAttribute ir_get_input_attribute(uint32_t input) {
    return (IrAttribute)(input / 4);
}

static inline int ir_get_input_component(uint32_t input) {
    return (int)(input % 4);
}

typedef enum {
    IR_VERTEX_OUT_POSITION = 0, // clip space: x, y, z, w. All four are always output.
    IR_VERTEX_OUT_VARYINGS = 4,
} IrVertexOutput;

// The inputs of the hull, domain and geometry stages. Their outputs are IrVertexOutputs, unless
// listed below.
typedef enum {
    IR_PRIMITIVE_ID,       // an int
    IR_PRIMITIVE_INSTANCE, // an int; of the geometry stage
    IR_PRIMITIVE_LOCATION, // u, v, w; of the domain stage
    IR_PRIMITIVE_VARYINGS = IR_PRIMITIVE_LOCATION + 3,
} IrPrimitiveInput;

// These stages read several vertices, so the immediate of an INPUT holds a slot and a vertex.
static inline uint32_t ir_encode_input(int slot, int vertex) {
    return (uint32_t)(slot | vertex << 16);
}

static inline int ir_get_input_slot(uint32_t input) {
    return (int)(input & 0xffff);
}

static inline int ir_get_input_vertex(uint32_t input) {
    return (int)(input >> 16);
}

// One hull invocation computes a whole patch. It emits each control point as a vertex, and then one
// more vertex with the factors and the patch constants.
typedef enum {
    IR_HULL_OUT_EDGE_FACTORS = 0,
    IR_HULL_OUT_INSIDE_FACTORS = 4,
    IR_HULL_OUT_VARYINGS = 6,
} IrHullOutput;

// The only OUTPUT of a geometry function: how many vertices it has emitted.
constexpr int IR_GEOMETRY_OUT_VERTEX_COUNT = 0;

typedef enum { IR_DOMAIN_TRIANGLE, IR_DOMAIN_QUAD, IR_DOMAIN_ISOLINE } IrDomain;

typedef enum {
    IR_PARTITIONING_INTEGER,
    IR_PARTITIONING_FRACTIONAL_ODD,
    IR_PARTITIONING_FRACTIONAL_EVEN,
} IrPartitioning;

// The attributes of a hull function.
typedef struct {
    IrDomain domain;
    IrPartitioning partitioning;
    int corner_count; // of an output primitive: 1, 2 or 3
    bool is_counterclockwise;
    int input_point_count;
    int output_point_count;
} IrTessellation;

// The attributes of a geometry function.
typedef struct {
    int input_vertex_count;  // 1, 2 or 3; 4 or 6 with adjacency
    int output_corner_count; // 1, 2 or 3
    int max_vertex_count;
    int instance_count;
} IrGeometry;

typedef enum {
    IR_FRAGMENT_X,        // column + 0.5
    IR_FRAGMENT_Y,        // row + 0.5
    IR_FRAGMENT_Z,        // depth as stored
    IR_FRAGMENT_W,        // clip w, not its reciprocal
    IR_FRAGMENT_IS_FRONT, // a bool
    IR_FRAGMENT_VARYINGS,
} IrFragmentInput;

typedef enum {
    IR_FRAGMENT_OUT_COLOR = 0, // r, g, b, a. All four are always output.
    IR_FRAGMENT_OUT_DEPTH = 4,
} IrFragmentOutput;

typedef enum {
    IR_INTERPOLATE_PERSPECTIVE,
    IR_INTERPOLATE_SCREEN,
    IR_INTERPOLATE_FLAT, // from the triangle's first vertex
} IrInterpolation;

typedef struct {
    IrType type; // FLOAT, or INT if flat
    IrInterpolation interpolation;
} IrVarying;

// Tightly packed 32-bit words: element by element, then row by row. A vector is one row.
typedef struct {
    const char *name; // a struct's member is "variable.member"
    IrType type;      // a bool is 0 or 1
    int rows;
    int columns;
    int elements; // 1 unless an array
    int offset;   // in words; set by ir_add_uniform()
} IrUniform;

// The float uniform that is added to 0.5 to give the alpha below which AlphaToMask discards.
#define IR_ALPHA_TO_MASK_OFFSET "pond_AlphaToMaskOffset"

typedef enum { TEXTURE_2D, TEXTURE_CUBE, TEXTURE_3D, TEXTURE_2D_ARRAY } TextureShape;

// A texture together with the way it is sampled.
typedef struct {
    const char *name;
    const char *sampler; // a SamplerState's name, or null for the texture's own settings
    TextureShape shape;
    bool compares; // read by SAMPLE_COMPARE and IS_LIT_AROUND, and by nothing else
} IrTextureSlot;

typedef enum { IR_MARK_STATEMENT, IR_MARK_CALL, IR_MARK_RETURN } IrMarkKind;

// The instruction's position is the statement's or the call's. Calls and returns pair up on every
// path, around the entry function too.
typedef struct {
    IrMarkKind kind;
    const char *function; // the one running, being entered or being left
    bool in_library;      // the function is ours, not the user's
    int newest_variable;  // the last one declared that is in scope here, or -1
} IrMark;

// A source variable of one inlined call, or a global that the shader reads or writes.
typedef struct {
    const char *name;
    const char *type_name; // as written in HLSL
    SourcePos pos;
    int previous; // the one before it in scope, or -1
    int scalar_count;
    const char *const *scalar_paths; // "", ".x", "[1].y", ".uv.x": what follows the name
    const bool *scalar_is_unsigned;
} IrDebugVariable;

// In pipeline order. docs/architecture.md lists the steps to add a stage.
typedef enum {
    IR_STAGE_VERTEX,
    IR_STAGE_HULL,
    IR_STAGE_DOMAIN,
    IR_STAGE_GEOMETRY,
    IR_STAGE_FRAGMENT,
    IR_STAGE_COUNT,
} IrStageKind;

// A slot is the immediate of an INPUT or an OUTPUT. The low slots of a stage are its attributes and
// system values, and the others are varyings, which the link step assigns.
constexpr int IR_NO_SLOT = -1;

typedef struct {
    int first_input_varying;  // a slot, or IR_NO_SLOT if no stage can precede this one
    int first_output_varying; // a slot, or IR_NO_SLOT if no stage can follow it
    bool emits_vertices;      // with STREAM_OUTPUT and EMIT_VERTEX
} IrStageInfo;

extern const IrStageInfo ir_stage_info[IR_STAGE_COUNT];

// One semantic of a stage's inputs or outputs.
typedef struct {
    const char *semantic; // in upper case, without its index: "TEXCOORD"
    int semantic_index;
    IrType type; // FLOAT or INT
    bool is_unsigned;
    IrInterpolation interpolation; // of a fragment input
    int component_count;
    int slots[4]; // by component; IR_NO_SLOT if it is constant or has been eliminated
} IrSignatureElement;

typedef ARRAY(IrSignatureElement) IrSignature;

// A stage that the program does not have is zeroed.
typedef struct {
    IrFunction function;
    IrSignature inputs;
    IrSignature outputs;
    int output_varying_count; // once optimized
} IrStage;

// One variant of one pass. Everything, names included, lives in the arena it was built in.
// Once optimized, it lists only the varyings, uniforms and textures that it reads.
typedef struct {
    uint64_t id; // equal ids mean equal programs
    IrStage stages[IR_STAGE_COUNT];
    IrTessellation tessellation; // if it has a hull stage
    IrGeometry geometry;         // if it has a geometry stage
    ARRAY(IrVarying) varyings;   // what the rasterizer interpolates for the fragment stage
    ARRAY(IrUniform) uniforms;
    int uniform_words;
    ARRAY(IrTextureSlot) textures;
    ARRAY(IrMark) marks;
    ARRAY(IrDebugVariable) debug_variables;
    ARRAY(const char *) intrinsic_names;
} IrProgram;

static inline bool ir_has_stage(const IrProgram *program, IrStageKind stage) {
    return program->stages[stage].function.code.count > 0;
}

// Returns the stage whose vertices are rasterized.
static inline IrStageKind ir_get_rasterized_stage(const IrProgram *program) {
    if (ir_has_stage(program, IR_STAGE_GEOMETRY)) {
        return IR_STAGE_GEOMETRY;
    }
    return ir_has_stage(program, IR_STAGE_DOMAIN) ? IR_STAGE_DOMAIN : IR_STAGE_VERTEX;
}

// Returns the name of the intrinsic function that `instruction` is part of, or null. Only a
// debug-mode program has such names.
static inline const char *ir_get_intrinsic_name(const IrProgram *program,
                                                const IrInstruction *instruction) {
    return instruction->intrinsic ? program->intrinsic_names.items[instruction->intrinsic - 1]
                                  : nullptr;
}

// These return the new entry's index.
int ir_add_uniform(Arena *arena, IrProgram *program, IrUniform uniform);
int ir_add_texture_slot(Arena *arena, IrProgram *program, IrTextureSlot slot); // merges equals
int ir_count_uniform_words(const IrUniform *uniform);

bool ir_op_reads_texture(IrOp op);
// An estimate, in units of one addition.
int ir_get_op_cost(IrOp op);
// The index of the END that closes the IF, BLOCK or LOOP at `start`.
int ir_find_region_end(const IrFunction *function, int start);

// Whether the function has that operation at all, or with that immediate.
bool ir_uses_op(const IrFunction *function, IrOp op);
bool ir_uses_immediate(const IrFunction *function, IrOp op, uint32_t immediate);

// Returns the element with that semantic and index, or null.
const IrSignatureElement *ir_find_signature_element(const IrSignature *signature,
                                                    const char *semantic, int semantic_index);
// Returns the last stage before `stage` that `program` has, or null.
IrStage *ir_find_previous_stage(IrProgram *program, IrStageKind stage);

// Connects each stage's inputs to the previous stage's outputs by semantic, and fills in
// `program->varyings`. An input without a matching output reads 0. Modifies `program` in place,
// allocating from `arena`.
void ir_link_program(Arena *arena, IrProgram *program);

// Returns an optimized copy of a linked program, in `arena`; it borrows nothing from `source`.
// Dead code and unread varyings, uniforms and textures are always eliminated; `unroll` adds loop
// unrolling and array scalarization. No optimization changes the bits of a result.
[[nodiscard]] IrProgram *ir_optimize_program(Arena *arena, const IrProgram *source, bool unroll);

float ir_bits_to_float(uint32_t bits);
uint32_t ir_float_to_bits(float value);

// Returns null if `function` is well formed, else a description of the compiler bug, in `arena`.
const char *ir_verify(Arena *arena, const IrFunction *function);

#endif
