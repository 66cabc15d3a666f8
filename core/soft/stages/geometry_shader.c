// Runs geometry shader invocations into a worker's scratch buffer, where each has room for its
// [maxvertexcount], and then compacts their strips into an indexed list.
#include "soft/stages/generator.h"

constexpr int TARGET_SCRATCH_BYTES = 192 << 10; // which stays in a core's cache

static int count_scratch_vectors(const Generator *generator) {
    return count_invocation_vectors(generator->program, IR_STAGE_GEOMETRY,
                                    generator->output_vectors[IR_STAGE_GEOMETRY]);
}

int prepare_geometry_shader(const Generator *generator) {
    int invocation_bytes = count_scratch_vectors(generator) * (int)sizeof(Floats);
    int count = 4 * MAX(TARGET_SCRATCH_BYTES / (4 * invocation_bytes), 1);
    stage_memory_reserve_scratch(generator->memory, generator->pool->count,
                                 QUEUE_SCRATCH_BYTES + (size_t)count * (size_t)invocation_bytes);
    return count;
}

PrimitiveList get_max_geometry_output(const Generator *generator, int invocation_count) {
    const IrGeometry *geometry = &generator->program->geometry;
    int vertex_count = invocation_count * geometry->max_vertex_count;
    return (PrimitiveList){.vertex_vectors = generator->output_vectors[IR_STAGE_GEOMETRY],
                           .vertex_count = vertex_count,
                           .corner_count = geometry->output_corner_count,
                           .primitive_count = vertex_count};
}

// Returns the corner of a primitive that is input `vertex` of a shader with `vertex_count` inputs.
// Meshes have no adjacency, so every edge reads as a boundary: its neighbour is the primitive
// itself.
static int select_corner(int vertex_count, int vertex) {
    static const int TRIANGLE_ADJACENCY_CORNERS[6] = {0, 2, 1, 0, 2, 1};
    if (vertex_count == 6) {
        return TRIANGLE_ADJACENCY_CORNERS[vertex];
    }
    return vertex_count == 4 ? vertex / 2 : vertex;
}

static void run_invocations(const Generator *generator, SoftWorker *worker,
                            const PrimitiveList *input, int first, int count, Floats *outputs) {
    const IrGeometry *geometry = &generator->program->geometry;
    InvocationQueue queue =
        queue_create(generator, worker, IR_STAGE_GEOMETRY, input->vertices, outputs);
    uint32_t inputs[IR_PRIMITIVE_VARYINGS + 6] = {};
    for (int invocation = first; invocation < first + count; invocation++) {
        int primitive = invocation / geometry->instance_count;
        inputs[IR_PRIMITIVE_ID] =
            input->primitive_ids ? input->primitive_ids[primitive] : (uint32_t)primitive;
        inputs[IR_PRIMITIVE_INSTANCE] = (uint32_t)(invocation % geometry->instance_count);
        for (int vertex = 0; vertex < geometry->input_vertex_count; vertex++) {
            int corner = select_corner(geometry->input_vertex_count, vertex);
            inputs[IR_PRIMITIVE_VARYINGS + vertex] =
                list_get_vertex_offset(input, primitive, MIN(corner, input->corner_count - 1));
        }
        queue_add_invocation(&queue, inputs);
    }
    queue_flush(&queue);
}

// Returns the last word of an output vertex; see count_invocation_vectors().
static int read_vertex_tag(const Floats *invocation, int vertex, int vertex_vectors) {
    return ((Ints)invocation[vertex * (vertex_vectors + 1) + vertex_vectors])[0];
}

// Appends the primitive that ends at `vertex`, which is at `strip_position` in its strip. Every
// second triangle is reversed, so that a strip keeps one winding.
static uint32_t *append_primitive(uint32_t *indices, int corner_count, uint32_t vertex,
                                  int strip_position) {
    for (int corner = 0; corner < corner_count; corner++) {
        indices[corner] = vertex + 1 + (uint32_t)(corner - corner_count);
    }
    if (corner_count == 3 && strip_position % 2) {
        indices[1] = vertex;
        indices[2] = vertex - 1;
    }
    return indices + corner_count;
}

PrimitiveList run_geometry_shader(const Generator *generator, SoftWorker *worker,
                                  const PrimitiveList *input, int first, int count) {
    Floats *outputs = (Floats *)stage_memory_get_scratch(generator->memory, worker->index) +
                      QUEUE_SCRATCH_BYTES / sizeof(Floats);
    run_invocations(generator, worker, input, first, count, outputs);
    // A stopped frame skips invocations, and leaves their outputs undefined.
    count = atomic_load(&generator->pool->is_stopped) ? 0 : count;

    PrimitiveList list = get_max_geometry_output(generator, 0);
    int max_count = generator->program->geometry.max_vertex_count;
    int vectors = list.vertex_vectors;
    int stride = count_scratch_vectors(generator);
    for (int i = 0; i < count; i++) {
        list.vertex_count += read_vertex_tag(outputs + i * stride, max_count, vectors);
    }
    list.vertices =
        stage_memory_allocate(generator->memory, get_vertex_bytes(list.vertex_count, vectors));
    uint32_t *indices = stage_memory_allocate(
        generator->memory, (size_t)list.vertex_count * (size_t)list.corner_count * sizeof *indices);
    list.indices = indices;

    uint32_t vertex = 0;
    for (const Floats *output = outputs; output < outputs + count * stride; output += stride) {
        int vertex_count = read_vertex_tag(output, max_count, vectors);
        for (int i = 0; i < vertex_count; i++, vertex++) {
            for (int vector = 0; vector < vectors; vector++) {
                list.vertices[vertex * vectors + vector] = output[i * (vectors + 1) + vector];
            }
            int strip_position = read_vertex_tag(output, i, vectors);
            if (strip_position >= list.corner_count - 1) {
                indices = append_primitive(indices, list.corner_count, vertex, strip_position);
                list.primitive_count++;
            }
        }
    }
    return list;
}
