// Schedules the stages of one draw. The last step, a geometry shader if there is one and then
// assembly, runs in groups of jobs, so that only one group's worst-case output is ever reserved.
// Each job fills its own batch, so the order of primitives does not depend on the threads.
#include "soft/raster/geometry.h"
#include "soft/stages/generator.h"

constexpr int JOBS_PER_GROUP = 32;
constexpr int EXPANDED_PRIMITIVES_PER_JOB = 1024;

typedef struct {
    const Generator *generator;
    PrimitiveList list;
    int instance;
} VertexJobs;

// A range of a list's primitives or, with a geometry shader, of their invocations.
typedef struct {
    const PrimitiveList *list;
    int first;
    int count;
    PrimitiveBatch batch;
} AssemblyJob;

typedef struct {
    Generator *generator;
    AssemblyJob jobs[JOBS_PER_GROUP];
    int job_count;
    uint64_t max_bytes;
} AssemblyGroup;

bool generator_check_limits(const Generator *generator, uint64_t added_bytes,
                            int64_t added_primitives) {
    ThreadPool *pool = generator->pool;
    SourcePos pos = generator->draw->command->origin.pass_pos;
    size_t bytes = stage_memory_get_used_bytes(generator->memory) - generator->initial_bytes;
    if (atomic_load(&pool->is_stopped)) {
        return false;
    }
    if (generator->triangle_count + added_primitives > LIMIT_GENERATED_PRIMITIVES) {
        report_error(pool->diagnostics, pos, "limit",
                     "this pass generates more than %d primitives for one object; lower its "
                     "tessellation factors, or append fewer vertices",
                     LIMIT_GENERATED_PRIMITIVES);
    } else if (bytes + added_bytes > LIMIT_GENERATED_BYTES) {
        report_error(pool->diagnostics, pos, "limit",
                     "this pass generates more than %d MB of vertices for one object; lower its "
                     "tessellation factors, or append fewer vertices",
                     LIMIT_GENERATED_BYTES >> 20);
    } else {
        return true;
    }
    atomic_store(&pool->is_stopped, true);
    return false;
}

static void run_vertex_job(SoftWorker *worker, void *context, int index) {
    const VertexJobs *jobs = context;
    int first = index * CHUNK_VERTICES;
    shade_vertices(worker, jobs->generator->draw, jobs->instance, jobs->list.vertices, first,
                   MIN(jobs->list.vertex_count - first, CHUNK_VERTICES));
}

// Returns the mesh's primitives, with shaded vertices. The list is empty past a limit.
static PrimitiveList run_vertex_stage(const Generator *generator, int instance) {
    const Draw *draw = generator->draw;
    const DrawCommand *command = draw->command;
    int corner_count = topology_count_corners(command->topology);
    PrimitiveList list = {
        .vertex_vectors = draw->vertex_vectors,
        .vertex_count = draw->vertex_count,
        .indices = command->mesh->indices + command->first_index,
        .base_vertex = draw->arguments.first_vertex,
        .corner_count = corner_count,
    };
    uint64_t bytes = get_vertex_bytes(list.vertex_count, list.vertex_vectors);
    if (generator_check_limits(generator, bytes, 0)) {
        stage_memory_reserve(generator->memory, (size_t)bytes);
        list.vertices = stage_memory_allocate(generator->memory, (size_t)bytes);
        list.primitive_count = command->index_count / corner_count;
        thread_pool_run_jobs(generator->pool, run_vertex_job,
                             &(VertexJobs){generator, list, instance},
                             (list.vertex_count + CHUNK_VERTICES - 1) / CHUNK_VERTICES);
    }
    return list;
}

static PrimitiveList slice_list(PrimitiveList list, int first, int count) {
    list.indices += first * list.corner_count;
    list.primitive_count = count;
    return list;
}

static void run_assembly_job(SoftWorker *worker, void *context, int index) {
    AssemblyGroup *group = context;
    const Generator *generator = group->generator;
    AssemblyJob *job = &group->jobs[index];
    PrimitiveList list =
        generator->routines[IR_STAGE_GEOMETRY]
            ? run_geometry_shader(generator, worker, job->list, job->first, job->count)
            : slice_list(*job->list, job->first, job->count);
    job->batch = assemble_batch(generator, &list);
}

// Runs the group's jobs and empties it. Returns false if the frame has stopped.
static bool run_group(AssemblyGroup *group) {
    Generator *generator = group->generator;
    stage_memory_reserve(generator->memory, (size_t)group->max_bytes);
    thread_pool_run_jobs(generator->pool, run_assembly_job, group, group->job_count);
    for (int i = 0; i < group->job_count; i++) {
        if (group->jobs[i].batch.triangle_count) {
            generator->triangle_count += group->jobs[i].batch.triangle_count;
            ARRAY_PUSH(&generator->memory->arena, &generator->batches, group->jobs[i].batch);
        }
    }
    group->job_count = 0;
    group->max_bytes = 0;
    return generator_check_limits(generator, 0, 0);
}

static void add_job(AssemblyGroup *group, AssemblyJob job) {
    PrimitiveList output;
    if (group->generator->routines[IR_STAGE_GEOMETRY]) {
        output = get_max_geometry_output(group->generator, job.count);
        group->max_bytes += get_list_bytes(&output);
    } else {
        output = slice_list(*job.list, job.first, job.count);
    }
    group->max_bytes += get_batch_bytes(&output);
    group->jobs[group->job_count++] = job;
}

static void assemble_lists(Generator *generator, PrimitiveLists lists) {
    bool has_geometry = generator->routines[IR_STAGE_GEOMETRY];
    int job_size = has_geometry ? prepare_geometry_shader(generator) : EXPANDED_PRIMITIVES_PER_JOB;
    int instance_count = has_geometry ? generator->program->geometry.instance_count : 1;
    AssemblyGroup group = {generator};
    for (const PrimitiveList *list = lists.items; list < lists.items + lists.count; list++) {
        int count = list->primitive_count * instance_count;
        // Triangles are projected in place, so that list stays whole.
        int step = has_geometry || list->corner_count < 3 ? job_size : count;
        for (int first = 0; first < count; first += step) {
            add_job(&group, (AssemblyJob){list, first, MIN(count - first, step)});
            if (group.job_count == JOBS_PER_GROUP && !run_group(&group)) {
                return;
            }
        }
    }
    run_group(&group);
}

static void select_routines(Generator *generator, Cache *routines) {
    const Draw *draw = generator->draw;
    for (IrStageKind stage = IR_STAGE_HULL; stage < IR_STAGE_FRAGMENT; stage++) {
        if (ir_has_stage(generator->program, stage)) {
            RoutineKey key = draw_make_key(draw, ROUTINE_PRIMITIVES);
            key.stage = (uint8_t)stage;
            key.omits_varyings = draw->omits_varyings;
            generator->routines[stage] = routine_get_or_create(routines, generator->program, &key);
            generator->output_vectors[stage] =
                count_output_vectors(generator->program, stage, draw->omits_varyings);
        }
    }
}

void generate_primitives(ThreadPool *pool, StageMemory *memory, Cache *routines, Draw *draw) {
    Generator generator = {pool, memory, draw, draw->command->program,
                           .initial_bytes = stage_memory_get_used_bytes(memory)};
    select_routines(&generator, routines);
    for (int instance = 0;
         instance < draw->command->instance_count && !atomic_load(&pool->is_stopped); instance++) {
        PrimitiveList list = run_vertex_stage(&generator, instance);
        assemble_lists(&generator, generator.routines[IR_STAGE_HULL]
                                       ? run_tessellation(&generator, &list)
                                       : (PrimitiveLists){&list, 1});
    }
    int batch_count = atomic_load(&pool->is_stopped) ? 0 : generator.batches.count;
    draw->primitives = (PrimitiveStream){generator.batches.items, batch_count};
}
