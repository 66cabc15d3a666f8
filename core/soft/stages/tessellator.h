// Direct3D 11's fixed-function tessellator: from a patch's factors to points of its domain and the
// primitives that connect them.
#ifndef SOFT_STAGES_TESSELLATOR_H
#define SOFT_STAGES_TESSELLATOR_H

#include "ir/ir.h"

constexpr int MAX_TESSELLATION_FACTOR = 64;
constexpr int MAX_DOMAIN_POINTS = (MAX_TESSELLATION_FACTOR + 1) * (MAX_TESSELLATION_FACTOR + 1);
constexpr int MAX_DOMAIN_INDICES = 6 * MAX_TESSELLATION_FACTOR * MAX_TESSELLATION_FACTOR;

// The subdivision of the interval from 0 to 1 by one factor.
typedef struct {
    int32_t factor; // clamped and rounded, in 16.16 fixed point
    int32_t segment_count;
} Partition;

// Equal bytes give equal patterns. A culled patch is all zeros.
typedef struct {
    Partition edges[4];
    Partition inside[2];
} PatchPartitions;

typedef struct {
    int point_count;
    int primitive_count;
} PatternSize;

typedef struct {
    float points[MAX_DOMAIN_POINTS][3]; // SV_DomainLocation
    uint16_t indices[MAX_DOMAIN_INDICES];
    int point_count;
    int index_count;
} TessellationPattern;

// `factors` holds the four edge factors, then the two inside factors. Those that the domain lacks
// are ignored.
PatchPartitions partition_patch(const IrTessellation *mode, const float factors[6]);
// Returns the size of the pattern that tessellate_patch() generates, in constant time.
PatternSize measure_pattern(const IrTessellation *mode, const PatchPartitions *partitions);
void tessellate_patch(const IrTessellation *mode, const PatchPartitions *partitions,
                      TessellationPattern *pattern);

#endif
