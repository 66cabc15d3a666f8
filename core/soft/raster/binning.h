// Binning: finds the tiles that each triangle of a primitive stream may cover.
#ifndef SOFT_RASTER_BINNING_H
#define SOFT_RASTER_BINNING_H

#include "soft/draw.h"

constexpr int CLUSTER_TRIANGLES = 64;

// A rectangle of tiles in four bytes: the first column and row, then the complements of the last.
// One box contains another if none of its bytes is greater.
typedef uint32_t TileBox;
constexpr TileBox EMPTY_TILE_BOX = UINT32_MAX;

// Consecutive triangles of one batch.
typedef struct {
    alignas(16) TileBox boxes[CLUSTER_TRIANGLES];
    TileBox bounds;
    int first_triangle;
    const Draw *draw;
    const PrimitiveBatch *batch;
} Cluster;

// Each column and each row of tiles has a bitset with one bit per overlapping cluster, so the size
// of the bins is independent of triangle size.
typedef struct {
    Cluster *clusters;
    int cluster_count;
    int columns;
    int rows;
    int words; // per bitset
    uint64_t *column_bits;
    uint64_t *row_bits;
} Bins;

// Fills `count` of the batch's `clusters`, from index `first`. Culled triangles get empty boxes.
void bin_clusters(const Draw *draw, const PrimitiveBatch *batch, Cluster *clusters, int first,
                  int count);
// Sets the zeroed bitsets of `bins` from its filled clusters.
void fill_bins(Bins *bins);

// Returns a bit for each triangle of `cluster` whose box contains the tile.
uint64_t cluster_find_tile_triangles(const Cluster *cluster, int column, int row);

#endif
