// Lowers texture operations to the lane IR, specialized for one sampler state.
#ifndef SOFT_LOWER_LOWER_SAMPLE_H
#define SOFT_LOWER_LOWER_SAMPLE_H

#include "soft/lower/lower.h"

// Either coordinates, or RGBA followed by the mip level that was sampled.
typedef struct {
    LaneValue parts[IR_CHANNEL_LEVEL + 1];
} Tuple;

typedef struct {
    IrOp op;
    int slot;
    SamplerKey key;
    Tuple operands[IR_MAX_OPERANDS]; // a scalar is the first part
} TextureRead;

// Emits `read` and returns its result. For any operand values, it accesses only the image's memory.
Tuple lower_texture_read(LaneBuilder *lanes, const TextureRead *read);

#endif
