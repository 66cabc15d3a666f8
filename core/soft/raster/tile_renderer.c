// Tile-based deferred rendering. A tile's triangles are rasterized in order, with early depth and
// stencil tests, into a queue of quads. Shading is deferred until the tile ends or the queue fills.
// Hidden-surface removal then drops the pixels that a later opaque fragment overwrites, so they are
// never shaded, cleared or loaded.
#include "soft/raster/tile_renderer.h"

#include "soft/raster/raster.h"

constexpr int MAX_RUNS = 128;
constexpr int SETUP_HEADER_VECTORS = sizeof(TriangleSetup) / sizeof(Floats);
constexpr int MAX_SETUP_VECTORS = SETUP_HEADER_VECTORS + 3 * LIMIT_VARYING_SCALARS / 4;
constexpr int ZEROED_VERSION = 0; // which every tile of a new image has
constexpr int TRIANGLES_BETWEEN_POLLS = 1 << 14;

typedef struct {
    const Bins *bins;
    const PassTargets *targets;
} TileJobs;

// The queued fragments of one draw.
typedef struct {
    const Draw *draw;
    int start;
    int end;
} DrawRun;

typedef struct {
    SoftWorker *worker;
    Tile *tile;
    const PassTargets *targets;
    bool has_loaded_color;
    int queued_count;
    int setup_offset;
    int triangles_since_poll;
    int run_count;
    DrawRun runs[MAX_RUNS];
} TileRenderer;

// Removes the `occluded` pixels from `run`, and adds the run's pixels to them if it is opaque.
ALWAYS_INLINE void remove_occluded_pixels(QuadCoverage *queue, DrawRun *run, uint8_t *occluded,
                                          bool is_opaque) {
    QuadCoverage *kept = queue + run->end;
    for (const QuadCoverage *next = kept, *first = queue + run->start; next > first;) {
        QuadCoverage fragment = *--next;
        uint8_t *pixels = &occluded[coverage_get_quad(fragment)];
        QuadCoverage visible = fragment & ~(QuadCoverage)*pixels;
        if (is_opaque) {
            *pixels |= fragment & COVERAGE_ALL_PIXELS;
        }
        kept[-1] = visible;
        kept -= (visible & COVERAGE_ALL_PIXELS) != 0;
    }
    run->start = (int)(kept - queue);
}

static void remove_hidden_surfaces(TileRenderer *renderer, uint8_t *occluded) {
    bool has_occluder = false;
    for (int i = renderer->run_count - 1; i >= 0; i--) {
        DrawRun *run = &renderer->runs[i];
        if (run->draw->is_opaque) {
            remove_occluded_pixels(renderer->tile->queue, run, occluded, true);
            has_occluder = true;
        } else if (has_occluder) {
            remove_occluded_pixels(renderer->tile->queue, run, occluded, false);
        }
    }
}

// A routine reads a whole group's destination colours before it writes any, so one call must not
// contain a pixel twice. Returns the length of the longest such prefix.
static int count_without_overlap(const QuadCoverage *fragments, int count) {
    if (fragments[0] >> COVERAGE_SETUP_SHIFT == fragments[count - 1] >> COVERAGE_SETUP_SHIFT) {
        return count;
    }
    alignas(16) uint8_t seen[TILE_QUADS] = {};
    for (int i = 0; i < count; i++) {
        uint8_t *pixels = &seen[coverage_get_quad(fragments[i])];
        if (*pixels & fragments[i]) {
            return i;
        }
        *pixels |= fragments[i] & COVERAGE_ALL_PIXELS;
    }
    return count;
}

static void apply_late_tests(Tile *tile, const Draw *draw, QuadCoverage *fragments, int count) {
    for (int i = 0; i < count; i++) {
        const ShadedQuad *shaded = &tile->shaded[i];
        const TriangleSetup *setup = coverage_get_setup(tile, fragments[i]);
        uint32_t quad = coverage_get_quad(fragments[i]);
        Floats depth = draw->exports_depth ? shaded->depth : interpolate_depth(tile, setup, quad);
        Ints passes = apply_depth_stencil(tile, &draw->late_tests, setup->is_front, quad, depth,
                                          shaded->alive);
        fragments[i] = (fragments[i] & ~(QuadCoverage)COVERAGE_ALL_PIXELS) | ints_bitmask(passes);
    }
}

static void shade_run(TileRenderer *renderer, const DrawRun *run) {
    SoftWorker *worker = renderer->worker;
    const Draw *draw = run->draw;
    worker->source_pos = draw->command->origin.pass_pos;
    for (int start = run->start, count; start < run->end; start += count) {
        QuadCoverage *fragments = renderer->tile->queue + start;
        count = draw->uses_late_tests ? MIN(run->end - start, TILE_SHADED_QUADS) : run->end - start;
        count = draw->reads_color ? count_without_overlap(fragments, count) : count;
        routine_run(worker, draw->fragment_routine, draw->fragment_constants, fragments, count);
        if (draw->uses_late_tests) {
            apply_late_tests(renderer->tile, draw, fragments, count);
        }
        if (draw->blend_routine) {
            routine_run(worker, draw->blend_routine, draw->blend_constants, fragments, count);
        }
    }
}

static void flush_queue(TileRenderer *renderer) {
    alignas(16) uint8_t occluded[TILE_QUADS] = {};
    remove_hidden_surfaces(renderer, occluded);
    if (renderer->targets->has_color && !renderer->has_loaded_color) {
        tile_load_color(renderer->tile, renderer->targets, occluded);
        renderer->has_loaded_color = true;
    }
    for (int i = 0; i < renderer->run_count; i++) {
        shade_run(renderer, &renderer->runs[i]);
    }
    renderer->queued_count = 0;
    renderer->setup_offset = 0;
    renderer->run_count = 0;
}

static const Draw *get_last_queued_draw(const TileRenderer *renderer) {
    return renderer->run_count ? renderer->runs[renderer->run_count - 1].draw : nullptr;
}

ALWAYS_INLINE void queue_triangle(TileRenderer *renderer, const Draw *draw,
                                  const Triangle *triangle, const ClippedTriangle *clipped) {
    if (renderer->queued_count >= TILE_QUEUE_LENGTH - TILE_QUADS ||
        renderer->run_count == MAX_RUNS ||
        renderer->setup_offset > TILE_SETUP_VECTORS - MAX_SETUP_VECTORS) {
        flush_queue(renderer);
    }
    Tile *tile = renderer->tile;
    int count = rasterize_triangle(tile, draw, clipped, renderer->setup_offset,
                                   tile->queue + renderer->queued_count);
    if (count == 0 || !draw->fragment_routine) {
        return;
    }
    set_up_varyings((TriangleSetup *)&tile->setups[renderer->setup_offset], triangle);
    renderer->setup_offset += SETUP_HEADER_VECTORS + 3 * (triangle->batch->vertex_vectors - 1);
    if (get_last_queued_draw(renderer) != draw) {
        renderer->runs[renderer->run_count++] = (DrawRun){draw, renderer->queued_count};
    }
    renderer->queued_count += count;
    renderer->runs[renderer->run_count - 1].end = renderer->queued_count;
}

// Clipping is rare, so it is repeated for each tile instead of storing the polygons.
static void clip_and_queue_triangle(TileRenderer *renderer, const Draw *draw, Triangle triangle) {
    Polygon polygon;
    clip_stream_triangle(draw, triangle, &polygon);
    for (int i = 0; i < polygon.count - 2; i++) {
        ClippedTriangle clipped = get_fan_triangle(&polygon, i);
        queue_triangle(renderer, draw, &triangle, &clipped);
    }
}

static void render_cluster(TileRenderer *renderer, const Cluster *cluster, uint64_t triangles) {
    const Draw *draw = cluster->draw;
    const Draw *previous = get_last_queued_draw(renderer);
    if (previous && previous != draw && previous->uses_late_tests) {
        flush_queue(renderer); // its late depth writes are still pending
    }
    for (; triangles; triangles &= triangles - 1) {
        Triangle triangle = batch_get_triangle(cluster->batch, cluster->first_triangle +
                                                                   __builtin_ctzll(triangles));
        if (triangle_needs_clipping(&triangle)) {
            clip_and_queue_triangle(renderer, draw, triangle);
        } else {
            ClippedTriangle clipped = get_unclipped_triangle(&triangle);
            queue_triangle(renderer, draw, &triangle, &clipped);
        }
    }
}

static bool should_stop(TileRenderer *renderer) {
    renderer->triangles_since_poll += CLUSTER_TRIANGLES;
    return renderer->triangles_since_poll % TRIANGLES_BETWEEN_POLLS == 0 &&
           worker_should_stop(renderer->worker);
}

static uint64_t get_tile_clusters(const Bins *bins, int column, int row, int word) {
    return bins->column_bits[(size_t)column * bins->words + word] &
           bins->row_bits[(size_t)row * bins->words + word];
}

static void render_clusters(TileRenderer *renderer, const Bins *bins, int column, int row) {
    for (int word = 0; word < bins->words; word++) {
        for (uint64_t bits = get_tile_clusters(bins, column, row, word); bits; bits &= bits - 1) {
            const Cluster *cluster = &bins->clusters[64 * word + __builtin_ctzll(bits)];
            render_cluster(renderer, cluster, cluster_find_tile_triangles(cluster, column, row));
            if (should_stop(renderer)) {
                return;
            }
        }
    }
}

static bool has_triangles(const Bins *bins, int column, int row) {
    uint64_t any = 0;
    for (int word = 0; word < bins->words; word++) {
        any |= get_tile_clusters(bins, column, row, word);
    }
    return any != 0;
}

// Returns `destination`, or null if its tile already has that version.
static Image *claim_tile(Image *destination, int index, uint64_t version) {
    if (!destination || destination->tile_versions[index] == version) {
        return nullptr;
    }
    destination->tile_versions[index] = version;
    return destination;
}

static uint64_t get_tile_version(const Image *source, int index, uint64_t if_cleared) {
    return source ? source->tile_versions[index] : if_cleared;
}

// Drops redundant loads and stores: most tiles of a shadow map, or of a pass between grabs, have no
// geometry and are already up to date.
static PassTargets get_tile_targets(const PassTargets *pass, int index, bool has_geometry) {
    uint64_t color =
        has_geometry ? pass->version : get_tile_version(pass->color_source, index, pass->version);
    uint64_t depth =
        has_geometry ? pass->version : get_tile_version(pass->depth_source, index, ZEROED_VERSION);
    PassTargets targets = *pass;
    targets.color_destination = claim_tile(pass->color_destination, index, color);
    targets.depth_destination = claim_tile(pass->depth_destination, index, depth);
    targets.has_color &= has_geometry || targets.color_destination || targets.output;
    targets.has_depth &= has_geometry || targets.depth_destination;
    return targets;
}

static void render_tile(SoftWorker *worker, void *context, int index) {
    const TileJobs *pass = context;
    int column = index % pass->bins->columns;
    int row = index / pass->bins->columns;
    PassTargets targets =
        get_tile_targets(pass->targets, index, has_triangles(pass->bins, column, row));
    TileRenderer renderer = {worker, worker->tile, &targets};
    tile_set_origin(renderer.tile, &targets, column * TILE_WIDTH, row * TILE_HEIGHT);
    if (targets.has_depth) {
        tile_load_depth(renderer.tile, &targets);
    }
    render_clusters(&renderer, pass->bins, column, row);
    flush_queue(&renderer);
    tile_store(renderer.tile, &targets);
}

void render_tiles(ThreadPool *pool, const Bins *bins, const PassTargets *targets) {
    thread_pool_run_jobs(pool, render_tile, &(TileJobs){bins, targets}, bins->columns * bins->rows);
}
