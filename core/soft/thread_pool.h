// The thread pool, and the memory that each worker owns. Worker 0 is the calling (main) thread.
#ifndef SOFT_THREAD_POOL_H
#define SOFT_THREAD_POOL_H

#include "base/limits.h"
#include "soft/raster/tile.h"
#include "soft/soft.h"

constexpr int CACHE_LINE_BYTES = 64;

typedef struct ThreadPool ThreadPool;

// Only the main thread may allocate, so it resizes the other workers' buffers between job batches.
struct SoftWorker {
    ThreadPool *pool;
    int index;
    void *thread;
    Tile *tile;
    uint8_t *scratch; // for a LaneCall: `scratch_allocation`, aligned to a cache line
    uint8_t *scratch_allocation;
    Words *constants;     // of the current vertex routine
    SourcePos source_pos; // of the running code, for a timeout's diagnostic
    int work_since_poll;
    SoftRoutine *deferred_entries; // function table entries that this thread must release
    int deferred_entry_count;
};

typedef void (*Job)(SoftWorker *worker, void *context, int index);

// Job numbers continue across frames, so that a late worker cannot claim a job twice.
struct ThreadPool {
    SoftDescriptor host;
    SoftWorker workers[LIMIT_THREADS];
    int count;
    size_t scratch_bytes;
    int constant_count;
    Diagnostics *diagnostics;

    Job job;
    void *context;
    unsigned first_job;
    atomic_int submitted;
    atomic_int claimed;
    atomic_int finished;
    atomic_int sleeper_count;
    atomic_bool is_closing;
    atomic_bool is_stopped;
    atomic_bool has_lost_worker;
    SourcePos overflowed_loop; // valid if has_loop_overflow
    bool has_loop_overflow;
};

// Starts the workers in a zeroed `pool`, which must not move. Copies `descriptor`.
void thread_pool_init(ThreadPool *pool, const SoftDescriptor *descriptor);
// Joins the workers and frees their memory.
void thread_pool_destroy(ThreadPool *pool);

// Clears the stop flag. `diagnostics` must stay valid until thread_pool_end_frame().
void thread_pool_begin_frame(ThreadPool *pool, Diagnostics *diagnostics);
// Returns false, with the reason reported, if the frame was stopped.
[[nodiscard]] bool thread_pool_end_frame(ThreadPool *pool);

// Grows every worker's scratch and constants to at least these sizes.
void thread_pool_reserve_scratch(ThreadPool *pool, size_t scratch_bytes, int constant_count);
// Queues `entry` for release by the worker whose function table holds it.
void thread_pool_defer_release(ThreadPool *pool, int worker, SoftRoutine entry);
// Calls `job` with each index below `count`. Returns when all have finished, or were skipped
// because the frame stopped.
void thread_pool_run_jobs(ThreadPool *pool, Job job, void *context, int count);

// Whether the frame is stopped. On the main thread this also polls the host.
bool worker_should_stop(SoftWorker *worker);
// Stops the frame because `loop` exceeded LIMIT_LOOP_ITERATIONS. The first report wins.
void worker_report_loop_overflow(SoftWorker *worker, SourcePos loop);

#endif
