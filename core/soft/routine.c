// Creates and caches routines, and runs them in slices between which a frame can be cancelled.
#include "soft/routine.h"

#include <stdlib.h>

#include "base/hash.h"
#include "soft/interpreter.h"

constexpr int INSTRUCTIONS_BETWEEN_POLLS = 1 << 22;
constexpr int QUADS_TO_COUNT_EXACTLY = 4;

static void destroy_routine(void *pool, void *value) {
    Routine *routine = value;
    for (int worker = 0; worker < LIMIT_THREADS; worker++) {
        if (routine->entries[worker]) {
            thread_pool_defer_release(pool, worker, routine->entries[worker]);
        }
    }
    arena_free(&routine->arena);
    free(routine);
}

Cache routine_cache_create(ThreadPool *pool) {
    return (Cache){.destroy = destroy_routine, .context = pool};
}

static Routine *lower_routine(ThreadPool *pool, const IrProgram *program, const RoutineKey *key) {
    Routine *routine = memory_alloc(1, sizeof *routine);
    Arena scratch = {};
    LaneBuilder *lanes = lane_builder_create(&scratch);
    if (routine_processes_vertices(key->kind)) {
        lower_vertex_routine(lanes, program, key);
    } else if (key->kind == ROUTINE_PRIMITIVES) {
        lower_primitive_routine(lanes, program, key);
    } else {
        lower_fragment_routine(lanes, program, key);
    }
    routine->program = lane_allocate_registers(&routine->arena, lanes, !pool->host.compiler);
    arena_free(&scratch);
    thread_pool_reserve_scratch(pool, interpreter_get_scratch_bytes(&routine->program),
                                routine->program.constant_count);
    return routine;
}

static Routine *create_routine(ThreadPool *pool, const IrProgram *program, const RoutineKey *key) {
    Routine *routine = lower_routine(pool, program, key);
    if (pool->host.compiler) {
        Arena scratch = {};
        thread_pool_reserve_scratch(pool, wasm_get_scratch_bytes(&routine->program), 0);
        WasmBytes module = wasm_emit_module(&scratch, &routine->program, pool->host.forced_width);
        routine->module.items = arena_copy(&routine->arena, module.items, (size_t)module.count, 1);
        routine->module.count = module.count;
        arena_free(&scratch);
    }
    return routine;
}

Routine *routine_get_or_create(Cache *cache, const IrProgram *program, const RoutineKey *key) {
    size_t samplers = program ? (size_t)program->textures.count : 0;
    size_t key_size = offsetof(RoutineKey, samplers) + samplers * sizeof(SamplerKey);
    uint64_t id = hash_bytes(program ? program->id : 0, key, key_size);
    Routine *routine = cache_find(cache, id);
    if (!routine) {
        routine = create_routine(cache->context, program, key);
        cache_add(cache, id, routine);
    }
    return routine;
}

void routine_run_prologue(SoftWorker *worker, const Routine *routine,
                          const DrawArguments *arguments, Words *constants) {
    LaneCall call = {.arguments = arguments, .constants = constants, .scratch = worker->scratch};
    interpret_prologue(&routine->program, &call);
}

static bool poll_worker(void *worker) {
    return worker_should_stop(worker);
}

static void run_interpreter(SoftWorker *worker, const Routine *routine, LaneCall *call) {
    InterpretMonitor monitor = {poll_worker, worker};
    if (interpret_body(&routine->program, call, &monitor) == INTERPRET_LOOP_OVERFLOW) {
        worker_report_loop_overflow(worker, monitor.overflowed_loop->pos);
    }
}

static SoftRoutine get_entry_point(const SoftWorker *worker, Routine *routine) {
    SoftRoutine *entry = &routine->entries[worker->index];
    if (!*entry && routine->module.count) {
        const SoftCompiler *compiler = worker->pool->host.compiler;
        *entry = compiler->install(routine->module.items, (size_t)routine->module.count);
    }
    return *entry;
}

// If one group exhausts a whole call's fuel, the interpreter, which counts iterations exactly,
// executes its first few quads.
static void run_slice(SoftWorker *worker, Routine *routine, LaneCall *call) {
    SoftRoutine entry = get_entry_point(worker, routine);
    if (!entry) {
        run_interpreter(worker, routine, call);
        return;
    }
    int start = call->done;
    entry(call);
    if (call->done == start) {
        call->count = MIN(start + QUADS_TO_COUNT_EXACTLY, call->count);
        run_interpreter(worker, routine, call);
    }
}

void routine_run(SoftWorker *worker, Routine *routine, Words *constants, const uint32_t *items,
                 int count) {
    const LaneProgram *program = &routine->program;
    LaneCall call = {.constants = constants,
                     .workspace = (uint8_t *)worker->tile,
                     .scratch = worker->scratch,
                     .items = items};
    int instruction_count = program->body.instructions.count + 1;
    int slice_size = MAX(INSTRUCTIONS_BETWEEN_POLLS / instruction_count, LANE_GROUP);
    if (program->loop_count) {
        worker->source_pos = program->loops[0].pos;
    }
    while (call.done < count && !atomic_load(&worker->pool->is_stopped)) {
        call.count = MIN(count, call.done + slice_size);
        worker->work_since_poll += (call.count - call.done) * instruction_count;
        run_slice(worker, routine, &call);
        if (program->loop_count || worker->work_since_poll >= INSTRUCTIONS_BETWEEN_POLLS) {
            worker_should_stop(worker);
        }
    }
}

void routine_record(SoftWorker *worker, const IrProgram *program, const RoutineKey *key,
                    const DrawArguments *arguments, uint32_t item, const LaneRecorder *recorder) {
    Routine *routine = lower_routine(worker->pool, program, key);
    routine_run_prologue(worker, routine, arguments, worker->constants);
    LaneCall call = {.constants = worker->constants,
                     .workspace = (uint8_t *)worker->tile,
                     .scratch = worker->scratch,
                     .items = &item,
                     .count = 1,
                     .recorder = recorder};
    run_interpreter(worker, routine, &call);
    destroy_routine(worker->pool, routine);
}
