// A worker thread is another instance of this module on the same memory, with a stack of its own.
// The heap has no lock, so only the main thread uses it.
#include "hosts/wasm/wasm_soft.h"

#include <stdlib.h>

#include "base/memory.h"

enum { WORKER_STACK_BYTES = 128 << 10, NANOSECONDS_PER_MILLISECOND = 1000000 };

// These come from the host. A worker is identified by its stack.
PondRoutine host_install_routine(const uint8_t *module, size_t size);
void host_release_routine(PondRoutine routine);
void host_start_worker(void *stack, size_t stack_size, PondWorker *worker);
void host_join_worker(void *stack);

__attribute__((export_name("worker_main"))) void worker_main(PondWorker *worker);
__attribute__((export_name("worker_crashed"))) void worker_crashed(PondWorker *worker);

void worker_main(PondWorker *worker) {
    pond_worker_main(worker);
}

void worker_crashed(PondWorker *worker) {
    pond_worker_crashed(worker);
}

static void *start_worker(PondWorker *worker) {
    void *stack = memory_alloc(WORKER_STACK_BYTES, 1);
    host_start_worker(stack, WORKER_STACK_BYTES, worker);
    return stack;
}

static void join_worker(void *stack) {
    host_join_worker(stack);
    free(stack);
}

static void wait_while(atomic_int *word, int expected, int milliseconds) {
    int64_t nanoseconds = (int64_t)milliseconds * NANOSECONDS_PER_MILLISECOND;
    __builtin_wasm_memory_atomic_wait32((int *)word, expected, nanoseconds);
}

static void wake_all(atomic_int *word) {
    __builtin_wasm_memory_atomic_notify((int *)word, UINT32_MAX);
}

const PondThreads wasm_soft_threads = {start_worker, join_worker, wait_while, wake_all};

const PondJit wasm_soft_jit = {host_install_routine, host_release_routine};
