// A routine: a program specialized for its state and lowered. It runs on any thread, JIT-compiled
// if the host has a compiler and interpreted otherwise.
#ifndef SOFT_ROUTINE_H
#define SOFT_ROUTINE_H

#include "base/cache.h"
#include "soft/jit/wasm_emit.h"
#include "soft/lower/lower.h"
#include "soft/thread_pool.h"

typedef struct {
    Arena arena;
    LaneProgram program;
    WasmBytes module;
    SoftRoutine entries[LIMIT_THREADS]; // installed lazily, by each thread
} Routine;

// Returns an empty cache of routines. The caller frees it with cache_free().
Cache routine_cache_create(ThreadPool *pool);
// Returns the routine for `program` and `key`, which `cache` owns. `program` is null for
// ROUTINE_BLEND_ONLY. Main thread only.
Routine *routine_get_or_create(Cache *cache, const IrProgram *program, const RoutineKey *key);

// Computes the routine's per-draw `constants` (program.constant_count vectors) from `arguments`.
void routine_run_prologue(SoftWorker *worker, const Routine *routine,
                          const DrawArguments *arguments, Words *constants);
// Runs the routine on `count` items. If the frame is stopped, some may be skipped.
void routine_run(SoftWorker *worker, Routine *routine, Words *constants, const uint32_t *items,
                 int count);

// Lowers a program that has RECORD instructions and interprets it for one item, passing the records
// to `recorder`. Main thread only.
void routine_record(SoftWorker *worker, const IrProgram *program, const RoutineKey *key,
                    const DrawArguments *arguments, uint32_t item, const LaneRecorder *recorder);

#endif
