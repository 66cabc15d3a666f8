// Schedules vertex processing and binning on the thread pool. Vertices are shaded in chunks, and
// triangles are binned in ranges of clusters. A batch of one chunk is binned in the same job, while
// its vertices are still in cache.
#include "soft/raster/geometry.h"

#include <stdlib.h>

constexpr int CLUSTERS_PER_JOB = 32;
constexpr int ALIGNMENT = CACHE_LINE_BYTES; // so that threads do not share a line

// A range of the vertices or of the clusters of one batch.
typedef struct {
    const Draw *draw;
    const PrimitiveBatch *batch;
    Cluster *clusters; // the batch's
    int first;
    int count;
} WorkRange;

typedef struct {
    WorkRange *vertex_jobs;
    WorkRange *binning_jobs;
    int vertex_job_count;
    int binning_job_count;
} GeometryJobs;

static int divide_rounding_up(int count, int divisor) {
    return (count + divisor - 1) / divisor;
}

static size_t align_size(size_t bytes) {
    return (bytes + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
}

static int count_batch_clusters(const PrimitiveBatch *batch) {
    return divide_rounding_up(batch->triangle_count, CLUSTER_TRIANGLES);
}

static int count_generated_clusters(const Draw *draw) {
    int count = 0;
    for (int i = 0; i < draw->primitives.batch_count; i++) {
        count += count_batch_clusters(&draw->primitives.batches[i]);
    }
    return count;
}

// Returns how many instances are drawn as the mesh's own triangles.
static int count_mesh_instances(const Draw *draw) {
    return draw->generates_primitives ? 0 : draw->command->instance_count;
}

// These three are per instance.
static size_t get_padded_vertex_count(const Draw *draw) {
    return (size_t)divide_rounding_up(draw->vertex_count, 4) * 4;
}

static int count_clusters(const Draw *draw) {
    return divide_rounding_up(draw->command->index_count / 3, CLUSTER_TRIANGLES);
}

static int count_chunks(const Draw *draw) {
    return divide_rounding_up(draw->vertex_count, CHUNK_VERTICES);
}

static size_t get_constant_bytes(const Routine *routine) {
    return routine ? align_size((size_t)routine->program.constant_count * sizeof(Words)) : 0;
}

size_t get_geometry_bytes(const Draw *draw) {
    size_t vertex_bytes = (size_t)draw->vertex_vectors * sizeof(Floats) + sizeof(ScreenVertex);
    uint64_t instance_bytes = (uint64_t)get_padded_vertex_count(draw) * vertex_bytes +
                              sizeof(PrimitiveBatch) +
                              (size_t)count_clusters(draw) * (sizeof(Cluster) + sizeof(WorkRange)) +
                              (size_t)count_chunks(draw) * sizeof(WorkRange);
    uint64_t bytes =
        instance_bytes * (uint64_t)count_mesh_instances(draw) + ALIGNMENT +
        (uint64_t)count_generated_clusters(draw) * (sizeof(Cluster) + sizeof(WorkRange)) +
        get_constant_bytes(draw->fragment_routine) + get_constant_bytes(draw->blend_routine);
    return (size_t)MIN(bytes, SIZE_MAX / 2); // which no allocation can satisfy
}

static void *allocate_bytes(GeometryMemory *memory, size_t bytes) {
    void *allocation = memory->bytes + memory->used;
    memory->used += align_size(bytes);
    return allocation;
}

static void reserve_memory(GeometryMemory *memory, size_t bytes) {
    if (bytes > memory->capacity) {
        free(memory->bytes);
        memory->bytes = memory_alloc(bytes, 1);
        memory->capacity = bytes;
    }
    memory->used = -(uintptr_t)memory->bytes % ALIGNMENT;
    memory->peak = MAX(memory->peak, bytes);
}

void geometry_end_frame(GeometryMemory *memory) {
    if (memory->peak < memory->capacity / 4) {
        free(memory->bytes);
        *memory = (GeometryMemory){};
    }
    memory->peak = 0;
}

static void run_fragment_prologues(SoftWorker *worker, const Draw *draw) {
    if (draw->fragment_routine) {
        routine_run_prologue(worker, draw->fragment_routine, &draw->arguments,
                             draw->fragment_constants);
    }
    if (draw->blend_routine) {
        routine_run_prologue(worker, draw->blend_routine, &draw->arguments, draw->blend_constants);
    }
}

void shade_vertices(SoftWorker *worker, const Draw *draw, int instance, Floats *vertices, int first,
                    int count) {
    uint32_t items[CHUNK_VERTICES / 4];
    int item_count = divide_rounding_up(count, 4);
    for (int i = 0; i < item_count; i++) {
        items[i] = (uint32_t)(first + 4 * i);
    }
    DrawArguments arguments = draw->arguments;
    arguments.shaded_vertices = vertices;
    arguments.instance_id = (uint32_t)instance;
    worker->source_pos = draw->command->origin.pass_pos;
    routine_run_prologue(worker, draw->vertex_routine, &arguments, worker->constants);
    routine_run(worker, draw->vertex_routine, worker->constants, items, item_count);
}

static bool has_binned_triangles(const Cluster *clusters, int count) {
    for (int i = 0; i < count; i++) {
        if (clusters[i].bounds != EMPTY_TILE_BOX) {
            return true;
        }
    }
    return false;
}

static void run_vertex_job(SoftWorker *worker, void *context, int index) {
    const WorkRange *chunk = &((const GeometryJobs *)context)->vertex_jobs[index];
    const Draw *draw = chunk->draw;
    const PrimitiveBatch *batch = chunk->batch;
    shade_vertices(worker, draw, (int)(batch - draw->primitives.batches), batch->vertices,
                   chunk->first, chunk->count);
    project_vertices(&draw->viewport,
                     batch->vertices + (size_t)chunk->first * batch->vertex_vectors,
                     batch->vertex_vectors, chunk->count, batch->screen_vertices + chunk->first);
    bool may_be_visible = true;
    if (count_chunks(draw) == 1) {
        bin_clusters(draw, batch, chunk->clusters, 0, count_clusters(draw));
        may_be_visible = draw->primitives.batch_count > 1 ||
                         has_binned_triangles(chunk->clusters, count_clusters(draw));
    }
    if (may_be_visible && chunk->first == 0 && batch == draw->primitives.batches) {
        run_fragment_prologues(worker, draw);
    }
}

static void run_binning_job([[maybe_unused]] SoftWorker *worker, void *context, int index) {
    const WorkRange *range = &((const GeometryJobs *)context)->binning_jobs[index];
    bin_clusters(range->draw, range->batch, range->clusters, range->first, range->count);
}

static void add_batch_jobs(GeometryJobs *jobs, const Draw *draw, const PrimitiveBatch *batch,
                           Cluster *clusters) {
    int vertex_count = draw->generates_primitives ? 0 : draw->vertex_count;
    for (int first = 0; first < vertex_count; first += CHUNK_VERTICES) {
        jobs->vertex_jobs[jobs->vertex_job_count++] = (WorkRange){
            draw, batch, clusters, first, MIN(draw->vertex_count - first, CHUNK_VERTICES)};
    }
    int cluster_count =
        draw->generates_primitives || count_chunks(draw) > 1 ? count_batch_clusters(batch) : 0;
    for (int first = 0; first < cluster_count; first += CLUSTERS_PER_JOB) {
        jobs->binning_jobs[jobs->binning_job_count++] =
            (WorkRange){draw, batch, clusters, first, MIN(cluster_count - first, CLUSTERS_PER_JOB)};
    }
}

// A triangle list needs no assembly, so each instance's batch borrows the mesh's indices.
static void allocate_primitive_stream(GeometryMemory *memory, Draw *draw) {
    const DrawCommand *command = draw->command;
    size_t vertex_count = get_padded_vertex_count(draw);
    PrimitiveBatch *batches =
        allocate_bytes(memory, (size_t)command->instance_count * sizeof(PrimitiveBatch));
    for (int instance = 0; instance < command->instance_count; instance++) {
        batches[instance] = (PrimitiveBatch){
            .vertices =
                allocate_bytes(memory, vertex_count * draw->vertex_vectors * sizeof(Floats)),
            .screen_vertices = allocate_bytes(memory, vertex_count * sizeof(ScreenVertex)),
            .vertex_vectors = draw->vertex_vectors,
            .indices = command->mesh->indices + command->first_index,
            .base_vertex = draw->arguments.first_vertex,
            .triangle_count = command->index_count / 3,
        };
    }
    draw->primitives = (PrimitiveStream){batches, command->instance_count};
}

Bins process_geometry(ThreadPool *pool, GeometryMemory *memory, Draw *draws, int draw_count,
                      const PassTargets *targets) {
    Bins bins = {.columns = count_tile_columns(targets->width),
                 .rows = count_tile_rows(targets->height)};
    size_t bytes = (size_t)5 * ALIGNMENT; // to align the start and the four arrays below
    int chunk_count = 0;
    for (int i = 0; i < draw_count; i++) {
        bytes += get_geometry_bytes(&draws[i]);
        chunk_count += count_chunks(&draws[i]) * count_mesh_instances(&draws[i]);
        bins.cluster_count += count_clusters(&draws[i]) * count_mesh_instances(&draws[i]) +
                              count_generated_clusters(&draws[i]);
    }
    bins.words = divide_rounding_up(bins.cluster_count, 64);
    size_t bit_bytes = (size_t)(bins.columns + bins.rows) * bins.words * sizeof(uint64_t);
    reserve_memory(memory, bytes + bit_bytes);
    bins.column_bits = memset(allocate_bytes(memory, bit_bytes), 0, bit_bytes);
    bins.row_bits = bins.column_bits + (size_t)bins.columns * bins.words;
    bins.clusters = allocate_bytes(memory, bins.cluster_count * sizeof(Cluster));

    GeometryJobs jobs = {};
    jobs.vertex_jobs = allocate_bytes(memory, chunk_count * sizeof(WorkRange));
    jobs.binning_jobs = allocate_bytes(memory, bins.cluster_count * sizeof(WorkRange));
    Cluster *clusters = bins.clusters;
    for (Draw *draw = draws; draw < draws + draw_count; draw++) {
        draw->fragment_constants =
            allocate_bytes(memory, get_constant_bytes(draw->fragment_routine));
        draw->blend_constants = allocate_bytes(memory, get_constant_bytes(draw->blend_routine));
        if (draw->generates_primitives) {
            run_fragment_prologues(pool->workers, draw);
        } else {
            allocate_primitive_stream(memory, draw);
        }
        for (int i = 0; i < draw->primitives.batch_count; i++) {
            add_batch_jobs(&jobs, draw, &draw->primitives.batches[i], clusters);
            clusters += count_batch_clusters(&draw->primitives.batches[i]);
        }
    }
    thread_pool_run_jobs(pool, run_vertex_job, &jobs, jobs.vertex_job_count);
    thread_pool_run_jobs(pool, run_binning_job, &jobs, jobs.binning_job_count);
    if (!atomic_load(&pool->is_stopped)) {
        fill_bins(&bins);
    }
    return bins;
}
