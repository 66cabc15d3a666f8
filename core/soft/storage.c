#include "soft/storage.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "soft/raster/max_depth_map.h"
#include "soft/raster/tile.h"

enum { IDLE_FRAMES = 2 };

typedef struct PooledImage {
    struct PooledImage *next;
    Image *image;
    int reference_count;
    bool was_used; // in this frame
    bool has_borders;
    bool borders_repeat;
    bool has_max_depth_map;
} PooledImage;

typedef struct {
    const RenderTarget *target;
    PooledImage *pooled_image; // null while it has no contents
} TransientTarget;

typedef struct StoredTexture {
    Image *image;
    bool is_complete;
    bool has_stale_borders[TEXTURE_MAX_LEVELS];
} StoredTexture;

static void destroy_texture(void *context, void *value) {
    (void)context;
    image_destroy(((StoredTexture *)value)->image);
    free(value);
}

void storage_init(Storage *storage) {
    storage->textures = (Cache){.destroy = destroy_texture};
}

bool storage_has_persistent_target(Storage *storage, uint64_t id) {
    const StoredTexture *stored = cache_find(&storage->textures, id);
    return stored && stored->is_complete;
}

// Returns null unless `texture` is a transient target.
static TransientTarget *find_transient(const Storage *storage, const Texture *texture) {
    return map_get_by_id(&storage->transients, texture->id);
}

static const PassResult *find_result(const PassResults *results, uint64_t id) {
    for (int i = 0; i < results->count; i++) {
        if (results->items[i].id == id) {
            return &results->items[i];
        }
    }
    return nullptr;
}

bool storage_has_pass_result(const Storage *storage, uint64_t id) {
    return find_result(&storage->results, id);
}

static void add_result(Storage *storage, PassResult result) {
    assert(storage->results.count < MAX_RETAINED_PASSES);
    storage->results.items[storage->results.count++] = result;
    for (int i = 0; i < COUNT_OF(result.images); i++) {
        if (result.images[i]) {
            result.images[i]->reference_count++;
            result.images[i]->was_used = true;
        }
    }
}

// Returns the target of image `index` of the pass's result, or null if the pass does not store it.
static TransientTarget *find_result_target(const Storage *storage, const CompiledPass *pass,
                                           int index) {
    const Attachment *attachment = index ? &pass->render.depth : &pass->render.colors[0];
    return attachment->texture && attachment->store == STORE_ACTION_STORE
               ? find_transient(storage, attachment->texture)
               : nullptr;
}

void storage_retain_result(Storage *storage, const CompiledPass *pass) {
    PassResult result = {.id = pass->result_id};
    for (int i = 0; i < COUNT_OF(result.images); i++) {
        const TransientTarget *transient = find_result_target(storage, pass, i);
        result.images[i] = transient ? transient->pooled_image : nullptr;
    }
    add_result(storage, result);
}

void storage_restore_result(Storage *storage, const CompiledPass *pass) {
    const PassResult *result = find_result(&storage->results, pass->result_id);
    for (int i = 0; i < COUNT_OF(result->images); i++) {
        TransientTarget *transient = find_result_target(storage, pass, i);
        if (transient) {
            storage_discard(storage, transient->target->texture);
            transient->pooled_image = result->images[i];
            transient->pooled_image->reference_count++;
            transient->pooled_image->has_borders = false; // the wrap mode may have changed
        }
    }
}

// The images of all other results return to the pool.
static void keep_restored_results(Storage *storage) {
    PassResults previous = storage->results;
    storage->results.count = 0;
    for (int i = 0; i < storage->graph->passes.count; i++) {
        const CompiledPass *pass = &storage->graph->passes.items[i];
        if (pass->reuse == REUSE_RESTORE) {
            add_result(storage, *find_result(&previous, pass->result_id));
        }
    }
}

void storage_begin_frame(Storage *storage, const CompiledGraph *graph, bool has_stencil) {
    storage->graph = graph;
    storage->has_stencil = has_stencil;
    keep_restored_results(storage);
    for (int i = 0; i < graph->targets.count; i++) {
        const RenderTarget *target = &graph->targets.items[i];
        if (!target->is_persistent) {
            TransientTarget *transient = ARENA_NEW(&storage->arena, TransientTarget);
            transient->target = target;
            map_put_by_id(&storage->arena, &storage->transients, &target->texture->id, transient);
        }
    }
}

static void trim_pool(Storage *storage) {
    for (PooledImage **link = &storage->pool; *link;) {
        PooledImage *pooled = *link;
        if (pooled->was_used) {
            link = &pooled->next;
        } else {
            *link = pooled->next;
            image_destroy(pooled->image);
            free(pooled);
        }
    }
}

void storage_end_frame(Storage *storage, bool succeeded) {
    for (int i = 0; i < storage->written_textures.count; i++) {
        storage->written_textures.items[i]->is_complete = succeeded;
    }
    trim_pool(storage);
    for (PooledImage *pooled = storage->pool; pooled; pooled = pooled->next) {
        pooled->reference_count = 0;
        pooled->was_used = false;
    }
    cache_sweep(&storage->textures, IDLE_FRAMES);
    arena_free(&storage->arena);
    *storage = (Storage){.textures = storage->textures,
                         .pool = storage->pool,
                         .results = succeeded ? storage->results : (PassResults){}};
}

void storage_free(Storage *storage) {
    trim_pool(storage);
    cache_free(&storage->textures);
}

void storage_discard(Storage *storage, const Texture *texture) {
    TransientTarget *transient = find_transient(storage, texture);
    if (transient && transient->pooled_image) {
        transient->pooled_image->reference_count--;
        transient->pooled_image = nullptr;
    }
}

void storage_release_after(Storage *storage, int pass_index) {
    const CompiledGraph *graph = storage->graph;
    for (; storage->released_count < graph->targets.count; storage->released_count++) {
        const RenderTarget *target = &graph->targets.items[storage->released_count];
        if (target->last_pass > pass_index) {
            return;
        }
        if (target->texture != graph->output) {
            storage_discard(storage, target->texture);
        }
    }
}

static size_t count_tiles(const Image *image) {
    const int32_t *size = image->levels[0].size;
    return (size_t)count_tile_columns(size[0]) * (size_t)count_tile_rows(size[1]);
}

static void allocate_tile_versions(Image *image) {
    image->tile_versions = memory_alloc(count_tiles(image), sizeof(uint64_t));
}

static bool is_image_compatible(const Image *image, const Texture *texture) {
    const int32_t *size = image->levels[0].size;
    return image->format == texture->format && size[0] == texture->width &&
           size[1] == texture->height && size[2] == texture->layers;
}

static PooledImage *acquire_pooled_image(Storage *storage, Texture texture) {
    texture.layers = texture.format == FORMAT_DEPTH && storage->has_stencil ? 2 : 1;
    PooledImage **link = &storage->pool;
    while (*link && ((*link)->reference_count || !is_image_compatible((*link)->image, &texture))) {
        link = &(*link)->next;
    }
    if (!*link) {
        *link = memory_alloc(1, sizeof(PooledImage));
        (*link)->image = image_create(&texture);
        allocate_tile_versions((*link)->image);
    }
    (*link)->reference_count = 1;
    (*link)->was_used = true;
    return *link;
}

static StoredTexture *get_stored_texture(Storage *storage, const Texture *texture) {
    StoredTexture *stored = cache_find(&storage->textures, texture->id);
    if (!stored) {
        stored = memory_alloc(1, sizeof *stored);
        stored->image = image_create(texture);
        stored->is_complete = texture->levels[0] != nullptr;
        cache_add(&storage->textures, texture->id, stored);
    }
    return stored;
}

static Image *begin_persistent_write(Storage *storage, const Texture *texture, int level) {
    assert(texture->format == FORMAT_FLOAT);
    StoredTexture *stored = get_stored_texture(storage, texture);
    stored->has_stale_borders[level] = true;
    ARRAY_PUSH(&storage->arena, &storage->written_textures, stored);
    return stored->image;
}

static Image *get_persistent_attachment(Storage *storage, const Texture *texture) {
    Image *image = get_stored_texture(storage, texture)->image;
    if (!image->tile_versions) {
        allocate_tile_versions(image);
    }
    return image;
}

const Image *storage_get_contents(Storage *storage, const Texture *texture) {
    const TransientTarget *transient = find_transient(storage, texture);
    if (!transient) {
        return get_persistent_attachment(storage, texture);
    }
    return transient->pooled_image ? transient->pooled_image->image : nullptr;
}

Image *storage_get_writable_image(Storage *storage, const Texture *texture) {
    TransientTarget *transient = find_transient(storage, texture);
    if (!transient) {
        begin_persistent_write(storage, texture, 0);
        return get_persistent_attachment(storage, texture);
    }
    if (!transient->pooled_image || transient->pooled_image->reference_count > 1) {
        storage_discard(storage, texture);
        transient->pooled_image = acquire_pooled_image(storage, *texture);
    }
    transient->pooled_image->has_borders = false;
    transient->pooled_image->has_max_depth_map = false;
    return transient->pooled_image->image;
}

static const Image *prepare_transient_for_sampling(const TransientTarget *transient,
                                                   bool compares) {
    PooledImage *pooled = transient->pooled_image;
    bool repeats = transient->target->is_sampled_with_repeat;
    assert(pooled);
    if (!pooled->has_borders || (repeats && !pooled->borders_repeat)) {
        image_fill_borders(pooled->image, 0, repeats);
        pooled->has_borders = true;
        pooled->borders_repeat = repeats;
    }
    if (compares && !pooled->has_max_depth_map) {
        max_depth_map_update(pooled->image);
        pooled->has_max_depth_map = true;
    }
    return pooled->image;
}

const Image *storage_get_sampled_image(Storage *storage, const Texture *texture, bool compares) {
    const TransientTarget *transient = find_transient(storage, texture);
    if (transient) {
        return prepare_transient_for_sampling(transient, compares);
    }
    StoredTexture *stored = get_stored_texture(storage, texture);
    for (int level = 0; level < texture->level_count; level++) {
        if (stored->has_stale_borders[level]) {
            image_fill_borders(stored->image, level, true);
            stored->has_stale_borders[level] = false;
        }
    }
    if (compares && !stored->image->max_depth_map) {
        max_depth_map_update(stored->image);
    }
    return stored->image;
}

void storage_copy(Storage *storage, const CopyPass *copy) {
    const TransientTarget *source = find_transient(storage, copy->source);
    TransientTarget *destination = find_transient(storage, copy->destination);
    if (source && destination) {
        storage_discard(storage, copy->destination);
        destination->pooled_image = source->pooled_image;
        destination->pooled_image->reference_count++;
        return;
    }
    Image *image = destination ? storage_get_writable_image(storage, copy->destination)
                               : begin_persistent_write(storage, copy->destination, copy->level);
    const Image *contents = storage_get_contents(storage, copy->source);
    image_copy(image, copy->level, copy->layer, contents);
    if (image->tile_versions) {
        memcpy(image->tile_versions, contents->tile_versions,
               count_tiles(image) * sizeof(uint64_t));
    }
}
