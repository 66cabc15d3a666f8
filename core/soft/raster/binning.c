// Binning by bounding box: each triangle gets a box of tiles, each cluster the union of its boxes,
// and each row and column of tiles a bitset of clusters.
#include "soft/raster/binning.h"

#include "soft/raster/raster.h"

static_assert(LIMIT_IMAGE_SIZE / MIN(TILE_WIDTH, TILE_HEIGHT) <= 256, "a tile index is a byte");

// Returns the tiles that contain a pixel centre within the bounds, which are in subpixels.
ALWAYS_INLINE TileBox compute_tile_box(Ints minimum, Ints maximum, const PixelBounds *bounds) {
    Ints first = ints_max((Ints)((Words)minimum + (SUBPIXELS - 1)) >> SUBPIXEL_BITS, bounds->first);
    Ints last = ints_min(maximum >> SUBPIXEL_BITS, bounds->last);
    Words pixels = (Words)SHUFFLE(first, last, 0, 1, 4, 5);
    TileBox box = pixels[0] / TILE_WIDTH | pixels[1] / TILE_HEIGHT << 8 |
                  pixels[2] / TILE_WIDTH << 16 | pixels[3] / TILE_HEIGHT << 24;
    return ints_bitmask(first > last) & 3 ? EMPTY_TILE_BOX : box ^ 0xffff0000U;
}

static TileBox bin_clipped_triangle(const Draw *draw, Triangle triangle) {
    Polygon polygon;
    clip_stream_triangle(draw, triangle, &polygon);
    Ints minimum = ints_splat(INT32_MAX / 2);
    Ints maximum = ints_splat(INT32_MIN / 2);
    for (int i = 0; i < polygon.count; i++) {
        Ints corner = (Ints)floats_load(&polygon.corners[i]);
        minimum = ints_min(minimum, corner);
        maximum = ints_max(maximum, corner);
    }
    return compute_tile_box(minimum, maximum, &draw->pixel_bounds);
}

ALWAYS_INLINE TileBox bin_triangle(const Draw *draw, Triangle triangle) {
    if (triangle_needs_clipping(&triangle)) {
        return bin_clipped_triangle(draw, triangle);
    }
    ClippedTriangle whole = get_unclipped_triangle(&triangle);
    if (is_culled(draw,
                  compute_screen_area(whole.corners[0], whole.corners[1], whole.corners[2]))) {
        return EMPTY_TILE_BOX;
    }
    Ints a = (Ints)floats_load(whole.corners[0]);
    Ints b = (Ints)floats_load(whole.corners[1]);
    Ints c = (Ints)floats_load(whole.corners[2]);
    return compute_tile_box(ints_min(ints_min(a, b), c), ints_max(ints_max(a, b), c),
                            &draw->pixel_bounds);
}

static TileBox merge_tile_boxes(const TileBox boxes[CLUSTER_TRIANGLES]) {
    Bytes minimum = (Bytes)floats_load(boxes);
    for (int i = 4; i < CLUSTER_TRIANGLES; i += 4) {
        minimum = bytes_min(minimum, (Bytes)floats_load(boxes + i));
    }
    minimum = bytes_min(minimum, (Bytes)SHUFFLE((Words)minimum, (Words)minimum, 2, 3, 0, 1));
    minimum = bytes_min(minimum, (Bytes)SHUFFLE((Words)minimum, (Words)minimum, 1, 0, 3, 2));
    return ((Words)minimum)[0];
}

void bin_clusters(const Draw *draw, const PrimitiveBatch *batch, Cluster *clusters, int first,
                  int count) {
    for (int index = first; index < first + count; index++) {
        Cluster *cluster = &clusters[index];
        cluster->draw = draw;
        cluster->batch = batch;
        cluster->first_triangle = index * CLUSTER_TRIANGLES;
        for (int i = 0; i < CLUSTER_TRIANGLES; i++) {
            cluster->boxes[i] = EMPTY_TILE_BOX;
        }
        int triangle_count =
            MIN(batch->triangle_count - cluster->first_triangle, CLUSTER_TRIANGLES);
        for (int i = 0; i < triangle_count; i++) {
            cluster->boxes[i] =
                bin_triangle(draw, batch_get_triangle(batch, cluster->first_triangle + i));
        }
        cluster->bounds = merge_tile_boxes(cluster->boxes);
    }
}

uint64_t cluster_find_tile_triangles(const Cluster *cluster, int column, int row) {
    uint32_t corner = (uint32_t)(column | row << 8);
    Bytes tile = (Bytes)ints_splat((int32_t)(corner | ~corner << 16));
    uint64_t bits = 0;
    for (int i = 0; i < CLUSTER_TRIANGLES; i += 4) {
        Bytes boxes = (Bytes)floats_load(cluster->boxes + i);
        bits |= (uint64_t)ints_bitmask((Ints)bytes_min(boxes, tile) == (Ints)boxes) << i;
    }
    return bits;
}

static void add_to_bins(uint64_t *sets, int words, uint8_t first, uint8_t last, int cluster) {
    for (int set = first; set <= last; set++) {
        sets[(size_t)set * words + cluster / 64] |= (uint64_t)1 << cluster % 64;
    }
}

void fill_bins(Bins *bins) {
    for (int i = 0; i < bins->cluster_count; i++) {
        TileBox box = bins->clusters[i].bounds;
        add_to_bins(bins->column_bits, bins->words, (uint8_t)box, (uint8_t)(~box >> 16), i);
        add_to_bins(bins->row_bits, bins->words, (uint8_t)(box >> 8), (uint8_t)(~box >> 24), i);
    }
}
