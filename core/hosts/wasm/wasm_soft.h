// Run-time compilation and threads for the software back end, by way of web/engine/soft-host.ts.
#ifndef HOSTS_WASM_WASM_SOFT_H
#define HOSTS_WASM_WASM_SOFT_H

#include "pond.h"

extern const PondJit wasm_soft_jit;
extern const PondThreads wasm_soft_threads;

#endif
