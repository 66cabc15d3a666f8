#include "scene/assets.h"

#include <inttypes.h>

#include "asset/mesh_file.h"
#include "asset/primitives.h"
#include "base/hash.h"
#include "scene/preset.h"

// The number of loads that an unused asset survives: enough for the rounds in which a host supplies
// missing files, and for an undo or two.
constexpr int IDLE_LOADS = 4;

static void destroy_asset(void *, void *value) {
    Asset *asset = value;
    arena_free(&asset->arena);
    free(asset);
}

SceneCache *scene_cache_create() {
    SceneCache *cache = memory_alloc(1, sizeof *cache);
    cache->assets.destroy = destroy_asset;
    cache->permanent.destroy = destroy_asset;
    return cache;
}

void scene_cache_sweep(SceneCache *cache, const Scene *in_use) {
    for (int i = 0; in_use && i < in_use->asset_ids.count; i++) {
        cache_find(&cache->assets, in_use->asset_ids.items[i]);
    }
    for (int i = 0; in_use && i < in_use->material_count; i++) {
        shader_cache_touch(in_use->shaders, in_use->materials[i].shader);
    }
    if (in_use) {
        shader_cache_touch(in_use->shaders, in_use->builtin_sky.shader);
    }
    cache_sweep(&cache->assets, IDLE_LOADS);
}

void scene_cache_destroy(SceneCache *cache) {
    if (cache) {
        cache_free(&cache->assets);
        cache_free(&cache->permanent);
        arena_free(&cache->inlined_arena);
        free(cache);
    }
}

static Asset *cache_if_built(bool is_built, Cache *cache, uint64_t id, Asset *asset) {
    if (!is_built) {
        destroy_asset(nullptr, asset);
        return nullptr;
    }
    cache_add(cache, id, asset);
    return asset;
}

// Textures

// Returns the host's conversion of `original`, which may instead be the reason for its failure as
// text; or null if the host has not supplied it yet.
static const File *request_conversion(FileStore *files, const char *kind, const File *original) {
    Arena arena = {};
    const File *converted = files_find(
        files, string_format(&arena, "%s:%016" PRIx64 ":%s", kind, original->hash, original->name));
    arena_free(&arena);
    return converted;
}

// Returns a file that the core can decode, with the name and hash of `original`, or null.
static const File *find_decodable_image(Arena *arena, FileStore *files, const File *original,
                                        Diagnostics *errors) {
    if (!image_needs_conversion(original)) {
        return original;
    }
    const File *converted = request_conversion(files, "image", original);
    if (!converted) {
        report_error(errors, (SourcePos){}, "bad-image",
                     "the host has not converted the image \"%s\"", original->name);
        return nullptr;
    }
    if (!image_is_converted(converted)) {
        report_error(errors, (SourcePos){}, "bad-image", "\"%s\" cannot be read as an image: %s",
                     original->name, file_get_text(converted).chars);
        return nullptr;
    }
    File *file = ARENA_NEW(arena, File);
    *file = (File){original->name, converted->bytes, converted->size, original->hash};
    return file;
}

Asset *asset_load_texture(SceneCache *cache, FileStore *files, const TextureDescriptor *descriptor,
                          Diagnostics *errors) {
    uint64_t id = texture_compute_id(descriptor);
    Asset *asset = cache_find(&cache->assets, id);
    if (asset) {
        return asset;
    }
    Arena scratch = {};
    const File **images = ARENA_ARRAY(&scratch, const File *, descriptor->file_count);
    bool are_all_found = true;
    for (int i = 0; i < descriptor->file_count; i++) {
        images[i] = find_decodable_image(&scratch, files, descriptor->files[i], errors);
        are_all_found &= images[i] != nullptr;
    }
    TextureDescriptor decodable = *descriptor;
    decodable.files = images;
    asset = memory_alloc(1, sizeof *asset);
    bool is_built =
        are_all_found && texture_build(&asset->arena, &decodable, &asset->texture, errors);
    arena_free(&scratch);
    return cache_if_built(is_built, &cache->assets, id, asset);
}

const Texture *scene_cache_get_default_texture(SceneCache *cache, const char *name,
                                               TextureShape shape, bool is_linear) {
    uint64_t id = default_texture_compute_id(name, shape, is_linear);
    Asset *asset = cache_find(&cache->permanent, id);
    if (!asset) {
        asset = memory_alloc(1, sizeof *asset);
        asset->texture = default_texture_build(&asset->arena, name, shape, is_linear);
        cache_add(&cache->permanent, id, asset);
    }
    return &asset->texture;
}

// Meshes

static Asset *load_primitive(SceneCache *cache, const Primitive *shape) {
    uint64_t id = hash_string(hash_string(0, "shape"), shape->name);
    Asset *asset = cache_find(&cache->permanent, id);
    if (!asset) {
        asset = memory_alloc(1, sizeof *asset);
        MeshBuilder builder = {.arena = &asset->arena};
        shape->build(&builder);
        asset->mesh = mesh_finish(&builder);
        asset->mesh.id = id;
        cache_add(&cache->permanent, id, asset);
    }
    return asset;
}

Asset *asset_load_primitive(SceneCache *cache, const char *name) {
    const Primitive *shape = primitive_find(name);
    return shape ? load_primitive(cache, shape) : nullptr;
}

// `source` is in the core's format, and `original` is what messages should name.
static Asset *read_mesh(SceneCache *cache, uint64_t id, const File *source, const File *original,
                        Diagnostics *errors) {
    Asset *asset = cache_find(&cache->assets, id);
    if (asset) {
        return asset;
    }
    asset = memory_alloc(1, sizeof *asset);
    MeshBuilder builder = {.arena = &asset->arena};
    bool is_read = mesh_file_read(&builder, source, original->name, errors);
    if (is_read) {
        asset->mesh = mesh_finish(&builder);
        asset->mesh.id = id;
    }
    return cache_if_built(is_read, &cache->assets, id, asset);
}

static const File *find_converted(FileStore *files, const File *original, Diagnostics *errors) {
    const File *converted = request_conversion(files, "mesh", original);
    if (converted && mesh_file_has_signature(converted)) {
        return converted;
    }
    if (converted) {
        report_error(errors, (SourcePos){}, "bad-mesh", "\"%s\" cannot be read as a mesh: %s",
                     original->name, file_get_text(converted).chars);
    } else {
        report_error(errors, (SourcePos){}, "bad-mesh",
                     "the host has not converted the mesh \"%s\"", original->name);
    }
    return nullptr;
}

static uint64_t compute_mesh_id(const File *file) {
    return hash_number(hash_string(0, "mesh"), file->hash);
}

Asset *asset_load_mesh_file(SceneCache *cache, FileStore *files, const File *file,
                            Diagnostics *errors) {
    // A .gltf may keep its vertices in other files, so only its conversion says what it holds.
    bool is_self_contained = !string_ends_with_ignore_case(file->name, ".gltf");
    if (mesh_file_has_signature(file) ||
        (is_self_contained && cache_find(&cache->assets, compute_mesh_id(file)))) {
        return read_mesh(cache, compute_mesh_id(file), file, file, errors);
    }
    const File *converted = find_converted(files, file, errors);
    if (!converted) {
        return nullptr;
    }
    Asset *asset = read_mesh(cache, compute_mesh_id(is_self_contained ? file : converted),
                             converted, file, errors);
    if (asset && is_self_contained) {
        files_remove(files, converted->name);
    }
    return asset;
}

Asset *asset_load_fitted_mesh(SceneCache *cache, const Mesh *mesh) {
    uint64_t id = hash_string(mesh->id, "fitted");
    Asset *asset = cache_find(&cache->assets, id);
    if (!asset) {
        asset = memory_alloc(1, sizeof *asset);
        asset->mesh = mesh_create_fitted(&asset->arena, mesh);
        asset->mesh.id = id;
        cache_add(&cache->assets, id, asset);
    }
    return asset;
}

Asset *asset_load_procedural_mesh(SceneCache *cache, int corner_count, int primitive_count) {
    uint64_t id = hash_number(hash_string((uint64_t)corner_count, "procedural"), primitive_count);
    Asset *asset = cache_find(&cache->assets, id);
    if (asset) {
        return asset;
    }
    asset = memory_alloc(1, sizeof *asset);
    int vertex_count = corner_count * primitive_count;
    int triangle_count = (vertex_count + 2) / 3;
    uint32_t *indices = ARENA_ARRAY(&asset->arena, uint32_t, 3 * triangle_count);
    for (int i = 0; i < vertex_count; i++) {
        indices[i] = (uint32_t)i;
    }
    asset->mesh = (Mesh){.id = id,
                         .vertex_count = vertex_count,
                         .indices = indices,
                         .triangle_count = triangle_count,
                         .procedural_corner_count = corner_count};
    cache_add(&cache->assets, id, asset);
    return asset;
}

const MeshBvh *asset_get_bvh(Asset *asset) {
    if (!asset->bvh) {
        asset->bvh = mesh_bvh_build(&asset->arena, &asset->mesh);
    }
    return asset->bvh;
}
