// The software back end. It executes a compiled graph with routines specialized for each program
// and state, which are JIT-compiled to WebAssembly or interpreted. The pixels are the same either
// way, for any group size and thread count.
#ifndef SOFT_SOFT_H
#define SOFT_SOFT_H

#include <stdatomic.h>

#include "frame/backend.h"

typedef struct SoftWorker SoftWorker;
typedef void (*SoftRoutine)(void *call);

// Run-time compilation. Both are called on the thread that uses the routine, since each thread
// has a function table of its own.
typedef struct {
    // The module imports the core's shared memory as env.memory and exports "run".
    // Returns null if the host cannot compile it, in which case it is interpreted.
    SoftRoutine (*install)(const uint8_t *module, size_t size);
    void (*release)(SoftRoutine routine);
} SoftCompiler;

typedef struct {
    // Starts a thread that calls soft_worker_main(worker). Frames do not wait for it to start.
    // Returns a handle for join().
    void *(*start)(SoftWorker *worker);
    // Returns once that thread has left soft_worker_main(), or is sure never to enter it.
    void (*join)(void *thread);
    // Sleeps while *word is `expected`, with no time limit if that is negative. May return early.
    void (*wait)(atomic_int *word, int expected, int milliseconds);
    void (*wake_all)(atomic_int *word);
} SoftThreads;

// Zero means the default.
typedef struct {
    const SoftCompiler *compiler; // null to interpret
    const SoftThreads *threads;   // null to use the calling thread alone
    int thread_count;             // including the calling thread
    int forced_width;             // for tests: the maximum group size, in quads
    // Polled on the thread that called execute(), between tiles, between batches of vertices and
    // in long loops. To cancel the frame, it reports an error and returns true.
    bool (*should_stop)(void *context, Diagnostics *diagnostics);
    void *context;
} SoftDescriptor;

// Returns a back end, which the caller releases with its `destroy` function.
Backend *soft_create(const SoftDescriptor *descriptor);

// A worker thread's main loop: runs the jobs of each frame until the back end is destroyed. It
// never allocates.
void soft_worker_main(SoftWorker *worker);
// Marks `worker` as crashed in soft_worker_main(). A frame that waits for it then aborts the core.
void soft_worker_lost(SoftWorker *worker);

#endif
