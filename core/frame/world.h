// A scene snapshot prepared for rendering: the data that all views of it share.
#ifndef FRAME_WORLD_H
#define FRAME_WORLD_H

#include "frame/bounds.h"
#include "frame/builder.h"

// One submesh of one object, with its material.
typedef struct {
    const SceneObject *object;
    int object_index;
    const Material *material;
    Submesh submesh;
    int queue;
    Bounds bounds; // of the whole mesh, in world space
} RenderItem;

typedef ARRAY(const RenderItem *) RenderItemList;

typedef struct {
    FrameBuilder *builder;
    const Snapshot *snapshot;
    bool is_baked;      // rendered into a cube map, at time 0
    bool is_background; // baked, and without objects
    ARRAY(RenderItem) items;
    const Light *main_light; // the brightest directional light, or null
    ShaderGlobals *globals;  // time, fog, ambient light and the main light
} World;

// Returns a world in the builder's arena, which borrows `snapshot`. If `probe` is not null, the
// objects that sample the reflection probe at that position are excluded.
[[nodiscard]] World *world_create(FrameBuilder *builder, const Snapshot *snapshot, bool is_baked,
                                  const vec3s *probe);

static inline bool item_is_transparent(const RenderItem *item) {
    return item->queue > QUEUE_GEOMETRY_LAST;
}

#endif
