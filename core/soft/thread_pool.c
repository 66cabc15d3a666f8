// The thread pool. Jobs are claimed from a shared atomic counter. The main thread claims jobs too,
// so a frame never depends on a worker having started. An idle thread spins briefly, then sleeps.
#include "soft/thread_pool.h"

#include <assert.h>
#include <stdlib.h>

constexpr int SPINS_BEFORE_SLEEP = 100000;
constexpr int MILLISECONDS_BETWEEN_POLLS = 20;
constexpr int NO_TIMEOUT = -1;

static int advance_ticket(int ticket, unsigned count) {
    return (int)((unsigned)ticket + count);
}

static void release_deferred_entries(SoftWorker *worker) {
    while (worker->deferred_entry_count) {
        worker->pool->host.compiler->release(
            worker->deferred_entries[--worker->deferred_entry_count]);
    }
}

static void run_pending_jobs(SoftWorker *worker) {
    ThreadPool *pool = worker->pool;
    int ticket = atomic_load(&pool->claimed);
    while (ticket != atomic_load(&pool->submitted) && !atomic_load(&pool->is_closing)) {
        if (!atomic_compare_exchange_weak(&pool->claimed, &ticket, advance_ticket(ticket, 1))) {
            continue;
        }
        release_deferred_entries(worker);
        if (!worker_should_stop(worker)) {
            pool->job(worker, pool->context, (int)((unsigned)ticket - pool->first_job));
        }
        int finished = advance_ticket(atomic_fetch_add(&pool->finished, 1), 1);
        if (worker->index > 0 && finished == atomic_load(&pool->submitted)) {
            pool->host.threads->wake_all(&pool->finished);
        }
        ticket = atomic_load(&pool->claimed);
    }
}

static bool spin_until_changed(atomic_int *word, int value) {
    for (int spin = 0; spin < SPINS_BEFORE_SLEEP; spin++) {
        if (atomic_load_explicit(word, memory_order_relaxed) != value) {
            return true;
        }
    }
    return false;
}

void soft_worker_main(SoftWorker *worker) {
    ThreadPool *pool = worker->pool;
    for (;;) {
        int submitted = atomic_load(&pool->submitted);
        run_pending_jobs(worker);
        if (atomic_load(&pool->is_closing)) {
            return;
        }
        if (!spin_until_changed(&pool->submitted, submitted)) {
            atomic_fetch_add(&pool->sleeper_count, 1);
            pool->host.threads->wait(&pool->submitted, submitted, NO_TIMEOUT);
            atomic_fetch_sub(&pool->sleeper_count, 1);
        }
    }
}

void soft_worker_lost(SoftWorker *worker) {
    atomic_store(&worker->pool->has_lost_worker, true);
}

static int submit_jobs(ThreadPool *pool, int count) {
    int submitted = advance_ticket(atomic_fetch_add(&pool->submitted, count), (unsigned)count);
    if (atomic_load(&pool->sleeper_count) && (count > 1 || atomic_load(&pool->is_closing))) {
        pool->host.threads->wake_all(&pool->submitted);
    }
    return submitted;
}

void thread_pool_run_jobs(ThreadPool *pool, Job job, void *context, int count) {
    pool->job = job;
    pool->context = context;
    pool->first_job = (unsigned)atomic_load(&pool->submitted);
    int submitted = submit_jobs(pool, count);
    run_pending_jobs(&pool->workers[0]);
    for (int finished; (finished = atomic_load(&pool->finished)) != submitted;) {
        if (!spin_until_changed(&pool->finished, finished)) {
            pool->host.threads->wait(&pool->finished, finished, MILLISECONDS_BETWEEN_POLLS);
            worker_should_stop(&pool->workers[0]);
            assert(!atomic_load(&pool->has_lost_worker));
        }
    }
}

void thread_pool_init(ThreadPool *pool, const SoftDescriptor *descriptor) {
    pool->host = *descriptor;
    pool->count = descriptor->threads ? MIN(MAX(descriptor->thread_count, 1), LIMIT_THREADS) : 1;
    for (int i = 0; i < pool->count; i++) {
        SoftWorker *worker = &pool->workers[i];
        *worker = (SoftWorker){.pool = pool, .index = i, .tile = tile_create()};
        if (i > 0) {
            worker->thread = descriptor->threads->start(worker);
        }
    }
}

void thread_pool_destroy(ThreadPool *pool) {
    atomic_store(&pool->is_closing, true);
    submit_jobs(pool, 1);
    release_deferred_entries(&pool->workers[0]);
    for (int i = 0; i < pool->count; i++) {
        SoftWorker *worker = &pool->workers[i];
        if (i > 0) {
            pool->host.threads->join(worker->thread);
        }
        free(worker->tile);
        free(worker->scratch_allocation);
        free(worker->constants);
        free(worker->deferred_entries);
    }
}

void thread_pool_reserve_scratch(ThreadPool *pool, size_t scratch_bytes, int constant_count) {
    if (scratch_bytes <= pool->scratch_bytes && constant_count <= pool->constant_count) {
        return;
    }
    pool->scratch_bytes = MAX(pool->scratch_bytes, scratch_bytes);
    pool->constant_count = MAX(pool->constant_count, constant_count);
    for (SoftWorker *worker = pool->workers; worker < pool->workers + pool->count; worker++) {
        free(worker->scratch_allocation);
        free(worker->constants);
        worker->scratch_allocation = memory_alloc(pool->scratch_bytes + CACHE_LINE_BYTES, 1);
        worker->scratch =
            worker->scratch_allocation + -(uintptr_t)worker->scratch_allocation % CACHE_LINE_BYTES;
        worker->constants = memory_alloc((size_t)pool->constant_count, sizeof(Words));
    }
}

void thread_pool_defer_release(ThreadPool *pool, int worker, SoftRoutine entry) {
    SoftWorker *owner = &pool->workers[worker];
    owner->deferred_entries = memory_resize(owner->deferred_entries,
                                            (size_t)owner->deferred_entry_count + 1, sizeof entry);
    owner->deferred_entries[owner->deferred_entry_count++] = entry;
}

void thread_pool_begin_frame(ThreadPool *pool, Diagnostics *diagnostics) {
    pool->diagnostics = diagnostics;
    pool->has_loop_overflow = false;
    pool->workers[0].source_pos = (SourcePos){};
    atomic_store(&pool->is_stopped, false);
}

bool thread_pool_end_frame(ThreadPool *pool) {
    if (pool->has_loop_overflow) {
        report_error(pool->diagnostics, pool->overflowed_loop, "loop-limit",
                     "this loop exceeds the iteration limit: the loops of one pixel or vertex may "
                     "run at most %d iterations in total",
                     LIMIT_LOOP_ITERATIONS);
    }
    return !atomic_load(&pool->is_stopped);
}

// The host reports why the frame stops; `source_pos` adds the code that was running.
static bool poll_host(ThreadPool *pool, SourcePos source_pos) {
    Diagnostics reasons = {};
    if (!pool->host.should_stop || !pool->host.should_stop(pool->host.context, &reasons)) {
        return false;
    }
    for (int i = 0; i < reasons.list.count && source_pos.file; i++) {
        reasons.list.items[i].pos = source_pos;
    }
    diagnostics_append(pool->diagnostics, &reasons);
    diagnostics_free(&reasons);
    return true;
}

bool worker_should_stop(SoftWorker *worker) {
    ThreadPool *pool = worker->pool;
    worker->work_since_poll = 0;
    if (worker->index == 0 && !atomic_load(&pool->is_stopped) &&
        poll_host(pool, worker->source_pos)) {
        atomic_store(&pool->is_stopped, true);
    }
    return atomic_load(&pool->is_stopped);
}

void worker_report_loop_overflow(SoftWorker *worker, SourcePos loop) {
    ThreadPool *pool = worker->pool;
    if (!atomic_exchange(&pool->is_stopped, true)) {
        pool->overflowed_loop = loop;
        pool->has_loop_overflow = true;
    }
}
