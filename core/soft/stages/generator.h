// The state and the steps that the files of this directory share. Each stage turns lists of
// primitives into further lists, and the last lists become the batches of the primitive stream.
#ifndef SOFT_STAGES_GENERATOR_H
#define SOFT_STAGES_GENERATOR_H

#include "soft/stages/generate.h"

// Indexed points, lines, triangles or patches. A list owns none of its arrays.
typedef struct {
    Floats *vertices; // with capacity for `vertex_count` rounded up to a multiple of 4
    int vertex_vectors;
    int vertex_count;
    const uint32_t *indices;
    uint32_t base_vertex; // the value in `indices` that refers to the first of `vertices`
    int corner_count;     // indices per primitive
    int primitive_count;
    const uint32_t *primitive_ids; // SV_PrimitiveID by primitive, or null for its index
} PrimitiveList;

typedef ARRAY(PrimitiveList) PrimitiveLists;

typedef struct {
    ThreadPool *pool;
    StageMemory *memory;
    const Draw *draw;
    const IrProgram *program;
    Routine *routines[IR_STAGE_COUNT];
    int output_vectors[IR_STAGE_COUNT]; // per vertex
    size_t initial_bytes;               // of `memory`, before this draw
    int64_t triangle_count;             // in `batches`
    ARRAY(PrimitiveBatch) batches;
} Generator;

// Returns the byte offset in `list->vertices` of one corner of one primitive.
static inline uint32_t list_get_vertex_offset(const PrimitiveList *list, int primitive,
                                              int corner) {
    uint32_t index = list->indices[primitive * list->corner_count + corner] - list->base_vertex;
    return index * (uint32_t)list->vertex_vectors * sizeof(Floats);
}

// Returns the size of `vertex_count` vertices, padded so that they can be processed four at a time.
static inline uint64_t get_vertex_bytes(int vertex_count, int vertex_vectors) {
    return ((uint64_t)vertex_count + 3) * (uint64_t)vertex_vectors * sizeof(Floats);
}

// generate.c

// Returns false if the frame has stopped. Stops it, with an error, if the draw would exceed a limit
// with `added_bytes` of further memory and `added_primitives` of further primitives.
[[nodiscard]] bool generator_check_limits(const Generator *generator, uint64_t added_bytes,
                                          int64_t added_primitives);

// invocation_queue.c

constexpr int QUEUE_INVOCATIONS = 256;
// The start of each worker's scratch buffer holds its queue's inputs.
constexpr size_t QUEUE_SCRATCH_BYTES =
    (IR_PRIMITIVE_VARYINGS + LIMIT_CONTROL_POINTS) * QUEUE_INVOCATIONS * sizeof(uint32_t);

// Collects the inputs of a stage's invocations, and runs them together.
typedef struct {
    SoftWorker *worker;
    Routine *routine;
    DrawArguments arguments;
    Words *inputs;
    int input_count;    // per invocation
    int output_vectors; // per invocation
    int count;
} InvocationQueue;

// The invocations read vertices from `inputs`. Their results go to `outputs` one after another,
// which needs capacity for their count rounded up to a multiple of 4.
InvocationQueue queue_create(const Generator *generator, SoftWorker *worker, IrStageKind stage,
                             const Floats *inputs, Floats *outputs);
// `inputs` is laid out as count_invocation_inputs() describes. May run the queued invocations.
void queue_add_invocation(InvocationQueue *queue, const uint32_t *inputs);
void queue_flush(InvocationQueue *queue);

// tessellation.c

// Runs the hull stage, the tessellator and the domain stage on the primitives of `input`.
PrimitiveLists run_tessellation(Generator *generator, const PrimitiveList *input);

// geometry_shader.c

// Returns how many invocations one call of run_geometry_shader() may take, and reserves the
// workers' scratch buffers for them.
int prepare_geometry_shader(const Generator *generator);
// Returns a list with no arrays, whose counts are the most that `invocation_count` can output.
PrimitiveList get_max_geometry_output(const Generator *generator, int invocation_count);
// Runs `count` invocations from index `first`; a primitive's instances are consecutive. The result
// takes at most get_list_bytes() of get_max_geometry_output() from the generator's memory.
PrimitiveList run_geometry_shader(const Generator *generator, SoftWorker *worker,
                                  const PrimitiveList *input, int first, int count);

// assembly.c

// These two include the rounding of each allocation.
uint64_t get_list_bytes(const PrimitiveList *list);
uint64_t get_batch_bytes(const PrimitiveList *list);
// Returns `list` as projected triangles. Takes get_batch_bytes() from the generator's memory.
PrimitiveBatch assemble_batch(const Generator *generator, const PrimitiveList *list);

#endif
