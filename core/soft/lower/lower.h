// Lowering: from an IR program, its blend state and its sampler states to lane programs.
#ifndef SOFT_LOWER_LOWER_H
#define SOFT_LOWER_LOWER_H

#include "base/limits.h"
#include "frame/backend.h"
#include "soft/image.h"
#include "soft/lower/lane_builder.h"

// The state that sampling code is specialized on. Keys are hashed as bytes, so have no padding.
typedef struct {
    uint8_t shape;      // TextureShape
    uint8_t format;     // TextureFormat
    uint8_t filter;     // TextureFilter
    uint8_t wraps[3];   // TextureWrap, by axis
    uint8_t anisotropy; // above 1 only for a trilinear 2D or array texture
    bool has_mipmaps;
    bool is_square;
    bool is_constant;
} SamplerKey;

typedef enum {
    // An item is the index of the first of four vertices. VERTICES also writes their varyings.
    ROUTINE_POSITIONS,
    ROUTINE_VERTICES,
    // An item is the index of the first of four invocations of a hull, domain or geometry stage.
    ROUTINE_PRIMITIVES,
    // An item is a QuadCoverage.
    ROUTINE_SHADE_AND_BLEND, // into the tile, after early tests
    ROUTINE_SHADE_ONLY,      // into Tile.shaded[item index], before late tests
    ROUTINE_BLEND_ONLY,      // from Tile.shaded[item index]; has no program
} RoutineKind;

static inline bool routine_processes_vertices(RoutineKind kind) {
    return kind == ROUTINE_POSITIONS || kind == ROUTINE_VERTICES;
}

typedef struct {
    uint8_t source;      // BlendFactor
    uint8_t destination; // BlendFactor
    uint8_t op;          // BlendOp
} BlendKey;

// The layout of a VertexStream.
typedef struct {
    uint8_t stride; // in floats
    uint8_t component_count;
} AttributeKey;

typedef struct {
    uint8_t kind;        // RoutineKind
    uint8_t stage;       // the IrStageKind of ROUTINE_PRIMITIVES
    bool omits_varyings; // of ROUTINE_PRIMITIVES: see count_output_vectors()
    uint8_t color_mask;  // the channels to write
    BlendKey blend_color;
    BlendKey blend_alpha;
    AttributeKey attributes[IR_ATTRIBUTE_COUNT]; // zero in a fragment routine
    SamplerKey samplers[LIMIT_TEXTURE_SLOTS];
} RoutineKey;

// The per-draw inputs of a prologue.
typedef struct {
    const uint32_t *uniforms;
    const Image *images[LIMIT_TEXTURE_SLOTS];
    const float *attributes[IR_ATTRIBUTE_COUNT];
    uint32_t first_vertex; // the mesh vertex of item 0
    uint32_t last_vertex;
    Floats *shaded_vertices; // per vertex: the position, then any varyings
    uint32_t instance_id;
    // For ROUTINE_PRIMITIVES.
    const Words *invocation_inputs; // see count_invocation_inputs(); a lane is an invocation
    const Floats *input_vertices;
} DrawArguments;

static inline int count_varying_vectors(const IrProgram *program) {
    return (program->varyings.count + 3) / 4;
}

// Returns the size of a vertex that `stage` outputs. With `omits_varyings`, the rasterizer gets
// positions only.
static inline int count_output_vectors(const IrProgram *program, IrStageKind stage,
                                       bool omits_varyings) {
    if (stage == ir_get_rasterized_stage(program)) {
        return 1 + (omits_varyings ? 0 : count_varying_vectors(program));
    }
    int first_varying = ir_stage_info[stage].first_output_varying;
    return (first_varying + program->stages[stage].output_varying_count + 3) / 4;
}

// An invocation's inputs are its IrPrimitiveInputs, then the byte offset in `input_vertices` of
// each vertex that it reads. A domain invocation has one offset, that of its hull invocation's
// output.
static inline int count_invocation_inputs(const IrProgram *program, IrStageKind stage) {
    if (stage == IR_STAGE_DOMAIN) {
        return IR_PRIMITIVE_VARYINGS + 1;
    }
    return IR_PRIMITIVE_VARYINGS + (stage == IR_STAGE_HULL ? program->tessellation.input_point_count
                                                           : program->geometry.input_vertex_count);
}

// Returns the size of an invocation's output. Each vertex of a hull or geometry invocation is
// followed by a tag vector. A geometry vertex's tag is its index in its strip, and a spare vertex
// comes last, whose tag is the vertex count.
static inline int count_invocation_vectors(const IrProgram *program, IrStageKind stage,
                                           int vertex_vectors) {
    if (stage == IR_STAGE_DOMAIN) {
        return vertex_vectors;
    }
    int vertex_count = stage == IR_STAGE_HULL ? program->tessellation.output_point_count
                                              : program->geometry.max_vertex_count;
    return (vertex_count + 1) * (vertex_vectors + 1);
}

// Each emits the whole routine of `key->kind` into the empty builder `lanes`.
void lower_vertex_routine(LaneBuilder *lanes, const IrProgram *program, const RoutineKey *key);
void lower_primitive_routine(LaneBuilder *lanes, const IrProgram *program, const RoutineKey *key);
void lower_fragment_routine(LaneBuilder *lanes, const IrProgram *program, const RoutineKey *key);

#endif
