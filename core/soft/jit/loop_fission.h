// Loop fission: partitions each basic block of a lane program into kernels. The compiled routine
// runs one kernel for all the quads of a group before it starts the next.
#ifndef SOFT_JIT_LOOP_FISSION_H
#define SOFT_JIT_LOOP_FISSION_H

#include "soft/lower/lane.h"

constexpr int MAX_KERNEL_INSTRUCTIONS = 64;

// Returns an array in `arena` that maps the first instruction of each kernel to its end index.
const int *partition_into_kernels(Arena *arena, const MachineCode *code);

#endif
