// The hull stage runs on every patch first. Its factors give the exact size of the output, which is
// checked against the limits. Ranges of patches are then tessellated and run through the domain
// stage, each into a list of its own.
#include "soft/stages/generator.h"
#include "soft/stages/tessellator.h"

constexpr int POINTS_PER_JOB = 1024;

typedef struct {
    int first_patch;
    int end_patch;
    PrimitiveList list; // its counts are set before the job runs
} DomainJob;

typedef struct {
    const Generator *generator;
    const IrTessellation *mode;
    PrimitiveList patches;
    Floats *hull_outputs;
    int patch_vectors; // of `hull_outputs`
    ARRAY(DomainJob) jobs;
} Tessellation;

// Stores the quad that two triangles were split from, with the first one's winding.
static void merge_triangles(const uint32_t triangles[6], uint32_t quad[4]) {
    const uint32_t *second = triangles + 3;
    int shared_edge = 2;
    uint32_t opposite = triangles[2];
    for (int edge = 0; edge < 3; edge++) {
        for (int i = 0; i < 3; i++) {
            if (second[i] == triangles[(edge + 1) % 3] && second[(i + 1) % 3] == triangles[edge]) {
                shared_edge = edge;
                opposite = second[(i + 2) % 3];
            }
        }
    }
    for (int i = 0; i < 4; i++) {
        quad[i] = i == shared_edge + 1 ? opposite : triangles[i - (i > shared_edge)];
    }
}

// Consecutive indices form a patch, except that four control points take a pair of triangles.
static PrimitiveList assemble_patches(const Generator *generator, const PrimitiveList *input) {
    PrimitiveList patches = *input;
    patches.corner_count = generator->program->tessellation.input_point_count;
    patches.primitive_count = input->primitive_count * input->corner_count / patches.corner_count;
    if (patches.corner_count == 4 && input->corner_count == 3) {
        patches.primitive_count = input->primitive_count / 2;
        size_t bytes = (size_t)patches.primitive_count * 4 * sizeof(uint32_t);
        stage_memory_reserve(generator->memory, bytes);
        uint32_t *indices = stage_memory_allocate(generator->memory, bytes);
        for (int i = 0; i < patches.primitive_count; i++) {
            merge_triangles(input->indices + 6 * i, indices + 4 * i);
        }
        patches.indices = indices;
    }
    return patches;
}

static void run_hull_job(SoftWorker *worker, void *context, int index) {
    const Tessellation *tessellation = context;
    const PrimitiveList *patches = &tessellation->patches;
    int first = index * QUEUE_INVOCATIONS;
    InvocationQueue queue =
        queue_create(tessellation->generator, worker, IR_STAGE_HULL, patches->vertices,
                     tessellation->hull_outputs + first * tessellation->patch_vectors);
    uint32_t inputs[IR_PRIMITIVE_VARYINGS + LIMIT_CONTROL_POINTS] = {};
    for (int patch = first; patch < MIN(first + QUEUE_INVOCATIONS, patches->primitive_count);
         patch++) {
        inputs[IR_PRIMITIVE_ID] = (uint32_t)patch;
        for (int point = 0; point < patches->corner_count; point++) {
            inputs[IR_PRIMITIVE_VARYINGS + point] = list_get_vertex_offset(patches, patch, point);
        }
        queue_add_invocation(&queue, inputs);
    }
    queue_flush(&queue);
}

static PatchPartitions get_partitions(const Tessellation *tessellation, int patch) {
    int vertex_stride = tessellation->generator->output_vectors[IR_STAGE_HULL] + 1;
    float factors[6];
    memcpy(factors,
           tessellation->hull_outputs + patch * tessellation->patch_vectors +
               tessellation->mode->output_point_count * vertex_stride,
           sizeof factors);
    return partition_patch(tessellation->mode, factors);
}

// Divides the patches into jobs, and reserves their memory. Returns false past a limit.
static bool create_domain_jobs(Tessellation *tessellation) {
    const Generator *generator = tessellation->generator;
    const PrimitiveList empty = {.vertex_vectors = generator->output_vectors[IR_STAGE_DOMAIN],
                                 .corner_count = tessellation->mode->corner_count};
    DomainJob job = {.list = empty};
    uint64_t bytes = 0;
    int64_t primitive_count = 0;
    while (job.end_patch < tessellation->patches.primitive_count) {
        PatchPartitions partitions = get_partitions(tessellation, job.end_patch++);
        PatternSize size = measure_pattern(tessellation->mode, &partitions);
        job.list.vertex_count += size.point_count;
        job.list.primitive_count += size.primitive_count;
        if (job.list.vertex_count < POINTS_PER_JOB &&
            job.end_patch < tessellation->patches.primitive_count) {
            continue;
        }
        primitive_count += job.list.primitive_count;
        bytes += get_list_bytes(&job.list) + STAGE_MEMORY_ALIGNMENT +
                 (uint64_t)job.list.primitive_count * sizeof(uint32_t);
        if (!generator_check_limits(generator, bytes, primitive_count)) {
            return false;
        }
        ARRAY_PUSH(&generator->memory->arena, &tessellation->jobs, job);
        job = (DomainJob){job.end_patch, job.end_patch, empty};
    }
    stage_memory_reserve(generator->memory, (size_t)bytes);
    return true;
}

static void queue_domain_points(const Tessellation *tessellation, InvocationQueue *queue, int patch,
                                const TessellationPattern *pattern) {
    uint32_t inputs[IR_PRIMITIVE_VARYINGS + 1] = {
        [IR_PRIMITIVE_ID] = (uint32_t)patch,
        [IR_PRIMITIVE_VARYINGS] = (uint32_t)(patch * tessellation->patch_vectors) * sizeof(Floats),
    };
    for (int i = 0; i < pattern->point_count; i++) {
        memcpy(&inputs[IR_PRIMITIVE_LOCATION], pattern->points[i], sizeof pattern->points[i]);
        queue_add_invocation(queue, inputs);
    }
}

static void run_domain_job(SoftWorker *worker, void *context, int index) {
    const Tessellation *tessellation = context;
    StageMemory *memory = tessellation->generator->memory;
    DomainJob *job = &tessellation->jobs.items[index];
    PrimitiveList *list = &job->list;
    size_t id_bytes = (size_t)list->primitive_count * sizeof(uint32_t);
    uint32_t *indices = stage_memory_allocate(memory, id_bytes * (size_t)list->corner_count);
    uint32_t *primitive_ids = stage_memory_allocate(memory, id_bytes);
    list->vertices =
        stage_memory_allocate(memory, get_vertex_bytes(list->vertex_count, list->vertex_vectors));
    list->indices = indices;
    list->primitive_ids = primitive_ids;

    InvocationQueue queue = queue_create(tessellation->generator, worker, IR_STAGE_DOMAIN,
                                         tessellation->hull_outputs, list->vertices);
    TessellationPattern *pattern =
        (void *)((uint8_t *)stage_memory_get_scratch(memory, worker->index) + QUEUE_SCRATCH_BYTES);
    PatchPartitions previous = {};
    uint32_t first_vertex = 0;
    for (int patch = job->first_patch; patch < job->end_patch; patch++) {
        PatchPartitions partitions = get_partitions(tessellation, patch);
        if (patch == job->first_patch || memcmp(&partitions, &previous, sizeof previous) != 0) {
            tessellate_patch(tessellation->mode, &partitions, pattern);
            previous = partitions;
        }
        queue_domain_points(tessellation, &queue, patch, pattern);
        for (int i = 0; i < pattern->index_count; i++) {
            *indices++ = first_vertex + pattern->indices[i];
        }
        for (int i = 0; i < pattern->index_count; i += list->corner_count) {
            *primitive_ids++ = (uint32_t)patch;
        }
        first_vertex += (uint32_t)pattern->point_count;
    }
    queue_flush(&queue);
}

PrimitiveLists run_tessellation(Generator *generator, const PrimitiveList *input) {
    StageMemory *memory = generator->memory;
    Tessellation tessellation = {
        .generator = generator,
        .mode = &generator->program->tessellation,
        .patches = assemble_patches(generator, input),
        .patch_vectors = count_invocation_vectors(generator->program, IR_STAGE_HULL,
                                                  generator->output_vectors[IR_STAGE_HULL]),
    };
    PrimitiveLists lists = {};
    int patch_count = tessellation.patches.primitive_count;
    uint64_t hull_bytes = get_vertex_bytes(patch_count, tessellation.patch_vectors);
    if (!generator_check_limits(generator, hull_bytes, 0)) {
        return lists;
    }
    stage_memory_reserve(memory, (size_t)hull_bytes);
    stage_memory_reserve_scratch(memory, generator->pool->count,
                                 QUEUE_SCRATCH_BYTES + sizeof(TessellationPattern));
    tessellation.hull_outputs = stage_memory_allocate(memory, (size_t)hull_bytes);
    thread_pool_run_jobs(generator->pool, run_hull_job, &tessellation,
                         (patch_count + QUEUE_INVOCATIONS - 1) / QUEUE_INVOCATIONS);
    if (generator_check_limits(generator, 0, 0) && create_domain_jobs(&tessellation)) {
        thread_pool_run_jobs(generator->pool, run_domain_job, &tessellation,
                             tessellation.jobs.count);
        for (int i = 0; i < tessellation.jobs.count; i++) {
            ARRAY_PUSH(&memory->arena, &lists, tessellation.jobs.items[i].list);
        }
    }
    return lists;
}
