// One camera's view of a world: its matrices, its targets and the items that it sees.
#ifndef FRAME_VIEW_H
#define FRAME_VIEW_H

#include "frame/world.h"

typedef struct {
    int width; // of the targets, in pixels
    int height;
    float screen_width; // the size that shaders see
    float screen_height;
    vec2s jitter; // in pixels
} ViewSize;

struct View {
    World *world;
    Camera camera;
    ViewSize size;
    float aspect;
    mat4s projection; // including the jitter
    mat4s view_projection;
    ShaderGlobals *globals; // the camera's uniforms; a child of the world's
    Map light_globals;      // see lights_get_cached_globals()
    const struct ViewShadows *shadows;
    SampledTexture cookie_atlas;  // without a texture until a URP pass needs it
    RenderItemList visible_items; // in draw order

    // Each of these holds the latest version, and changes as passes are declared.
    SampledTexture color;
    TextureHandle depth;
    ShaderGlobals *textures;         // the results of shadow passes and prepasses, by uniform name
    ShaderGlobals *grab_textures;    // the copies of `color`; a child of `textures`
    const SampledTexture *last_grab; // the result of the last GrabPass, or null
};

// Returns a view in the builder's arena, with its shadow passes and prepasses declared.
[[nodiscard]] View *view_create(World *world, const Camera *camera, ViewSize size);

// Frustum culling: returns whether `bounds` may be visible.
bool view_intersects_bounds(const View *view, Bounds bounds);

// Declares a transient texture whose size is the view's times `scale`.
[[nodiscard]] SampledTexture view_create_target(const View *view, TextureFormat format,
                                                float scale);

// Returns the projection that shaders receive: y is flipped, and depth runs from 1 (near) to 0.
mat4s camera_get_projection(const Camera *camera, float aspect);

// Sets the view, projection and view-projection matrices that vertex shaders use.
void globals_set_view_matrices(ShaderGlobals *globals, mat4s view, mat4s projection);

#endif
