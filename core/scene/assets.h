// The asset cache: textures and meshes by content id, and the record of inlined files.
#ifndef SCENE_ASSETS_H
#define SCENE_ASSETS_H

#include "asset/mesh_bvh.h"
#include "asset/texture_build.h"
#include "base/cache.h"
#include "scene/scene.h"

typedef struct {
    Arena arena; // owns the memory of the other members
    Texture texture;
    Mesh mesh;
    const MeshBvh *bvh; // built on first use
} Asset;

// A member of `files` that was put into the file store.
typedef struct {
    const char *name;
    uint64_t text_hash; // of the JSON string
    uint64_t file_hash;
} InlinedFile;

struct SceneCache {
    Cache assets;
    Cache permanent; // never swept: primitives and default textures
    Arena inlined_arena;
    ARRAY(InlinedFile) inlined;
};

// Each of these returns an asset that `cache` owns. Those that take `errors` return null after
// reporting to it, without a location.

// An image that the core does not decode is requested from `files` again as "image:HASH:NAME", for
// the host to convert.
Asset *asset_load_texture(SceneCache *cache, FileStore *files, const TextureDescriptor *descriptor,
                          Diagnostics *errors);
// Returns null if no primitive is called `name`.
Asset *asset_load_primitive(SceneCache *cache, const char *name);
// A `file` that is not a PONDMESH is requested from `files` again as "mesh:HASH:NAME", for the host
// to convert. If the conversion fails, the host supplies the error message as that file's text.
Asset *asset_load_mesh_file(SceneCache *cache, FileStore *files, const File *file,
                            Diagnostics *errors);
// Returns a procedural mesh of `primitive_count` primitives with `corner_count` vertices each.
Asset *asset_load_procedural_mesh(SceneCache *cache, int corner_count, int primitive_count);
// Returns mesh_create_fitted() of `mesh`.
Asset *asset_load_fitted_mesh(SceneCache *cache, const Mesh *mesh);

// Returns the bounding volume hierarchy of the asset's mesh, which the asset owns.
const MeshBvh *asset_get_bvh(Asset *asset);

#endif
