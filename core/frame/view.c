#include "frame/view.h"

#include <math.h>
#include <stdlib.h>

#include "frame/antialiasing.h"
#include "frame/prepass.h"
#include "frame/shadows.h"

constexpr float DEFAULT_ORTHOGRAPHIC_SIZE = 5;

// Returns Camera.projectionMatrix, which is OpenGL's: with y up and depth from -1 to 1.
static mat4s get_opengl_projection(const Camera *camera, float aspect) {
    float near = camera->near_plane;
    float far = camera->far_plane;
    if (camera->is_orthographic) {
        float height = camera->orthographic_size;
        return glms_ortho(-height * aspect, height * aspect, -height, height, near, far);
    }
    float height = near * compute_half_fov_tangent(camera->fov);
    return glms_frustum(-height * aspect, height * aspect, -height, height, near, far);
}

// The depth row is computed directly, since converting OpenGL's suffers catastrophic cancellation.
mat4s camera_get_projection(const Camera *camera, float aspect) {
    mat4s projection = get_opengl_projection(camera, aspect);
    float scale = (camera->is_orthographic ? 1 : camera->near_plane) /
                  (camera->far_plane - camera->near_plane);
    projection.m11 = -projection.m11;
    projection.m22 = scale;
    projection.m32 = scale * camera->far_plane;
    return projection;
}

void globals_set_view_matrices(ShaderGlobals *globals, mat4s view, mat4s projection) {
    globals_set_matrix(globals, "unity_MatrixV", view);
    globals_set_matrix(globals, "glstate_matrix_projection", projection);
    globals_set_matrix(globals, "unity_MatrixVP", glms_mat4_mul(projection, view));
}

static void set_matrices(const View *view) {
    ShaderGlobals *globals = view->globals;
    const Camera *camera = &view->camera;
    mat4s inverse_view = glms_mat4_inv(camera->view);
    mat4s inverse_projection = glms_mat4_inv(view->projection);
    mat4s opengl_projection = get_opengl_projection(camera, view->aspect);
    globals_set_view_matrices(globals, camera->view, view->projection);
    globals_set_matrix(globals, "unity_MatrixInvV", inverse_view);
    globals_set_matrix(globals, "unity_MatrixInvP", inverse_projection);
    globals_set_matrix(globals, "unity_MatrixInvVP",
                       glms_mat4_mul(inverse_view, inverse_projection));
    globals_set_matrix(globals, "unity_CameraProjection", opengl_projection);
    globals_set_matrix(globals, "unity_CameraInvProjection", glms_mat4_inv(opengl_projection));
    globals_set_matrix(globals, "unity_CameraToWorld", camera->to_world);
    globals_set_matrix(globals, "unity_WorldToCamera", glms_mat4_inv(camera->to_world));
}

static void set_parameters(const View *view) {
    ViewSize size = view->size;
    ShaderGlobals *globals = view->globals;
    const Camera *camera = &view->camera;
    float near = camera->near_plane;
    float far = camera->far_plane;
    float width = size.screen_width;
    float height = size.screen_height;
    globals_set_vector(globals, "_WorldSpaceCameraPos", glms_vec4(camera->position, 1));
    globals_set_floats(globals, "_ProjectionParams", -1, near, far, 1 / far);
    globals_set_floats(globals, "_ZBufferParams", far / near - 1, 1, (far / near - 1) / far,
                       1 / far);
    // A perspective camera keeps its orthographic size, and shaders divide by it.
    float half_height =
        camera->is_orthographic ? camera->orthographic_size : DEFAULT_ORTHOGRAPHIC_SIZE;
    globals_set_floats(globals, "unity_OrthoParams", half_height * view->aspect, half_height, 0,
                       camera->is_orthographic);
    globals_set_floats(globals, "_ScreenParams", width, height, 1 + 1 / width, 1 + 1 / height);
    globals_set_floats(globals, "_ScaledScreenParams", width, height, 1 + 1 / width,
                       1 + 1 / height);
    globals_set_floats(globals, "_ScreenSize", width, height, 1 / width, 1 / height);
    globals_set_floats(globals, "pond_PixelScale", width / (float)size.width,
                       height / (float)size.height, 0, 0);
    if (!view->world->is_baked) {
        FrameSample sample = view->world->builder->request->sample;
        globals_set_floats(globals, IR_ALPHA_TO_MASK_OFFSET,
                           antialiasing_get_alpha_to_mask_offset(sample), 0, 0, 0);
    }
}

bool view_intersects_bounds(const View *view, Bounds bounds) {
    return bounds_intersects_frustum(bounds, &view->view_projection);
}

typedef struct {
    const RenderItem *item;
    float sort_key; // within its queue; never NaN
} SortEntry;

static SortEntry create_sort_entry(const Camera *camera, const RenderItem *item) {
    vec3s offset = transform_point(&camera->view, item->bounds.center);
    float distance = camera->is_orthographic ? -offset.z : glms_vec3_norm2(offset);
    distance = isnan(distance) ? 0 : distance;
    return (SortEntry){item, item_is_transparent(item) ? -distance : distance};
}

static int compare_entries(const void *first, const void *second) {
    const SortEntry *a = first;
    const SortEntry *b = second;
    if (a->item->queue != b->item->queue) {
        return a->item->queue < b->item->queue ? -1 : 1;
    }
    if (a->sort_key != b->sort_key) {
        return a->sort_key < b->sort_key ? -1 : 1;
    }
    return (int)(a->item - b->item);
}

static void find_visible_items(View *view) {
    const World *world = view->world;
    Arena *arena = world->builder->arena;
    SortEntry *entries = ARENA_ARRAY(arena, SortEntry, world->items.count);
    int count = 0;
    for (int i = 0; i < world->items.count; i++) {
        if (view_intersects_bounds(view, world->items.items[i].bounds)) {
            entries[count++] = create_sort_entry(&view->camera, &world->items.items[i]);
        }
    }
    qsort(entries, (size_t)count, sizeof *entries, compare_entries);
    for (int i = 0; i < count; i++) {
        ARRAY_PUSH(arena, &view->visible_items, entries[i].item);
    }
}

View *view_create(World *world, const Camera *camera, ViewSize size) {
    Arena *arena = world->builder->arena;
    View *view = ARENA_NEW(arena, View);
    view->world = world;
    view->camera = *camera;
    view->aspect = size.screen_width / size.screen_height;
    view->globals = globals_create(arena, world->globals);

    vec3s jitter =
        vec3_of(2 * size.jitter.x / (float)size.width, 2 * size.jitter.y / (float)size.height, 0);
    view->projection =
        glms_mat4_mul(glms_translate_make(jitter), camera_get_projection(camera, view->aspect));
    view->view_projection = glms_mat4_mul(view->projection, camera->view);
    view->size = size;
    view->color = view_create_target(view, FORMAT_FLOAT, 1);
    view->depth = view_create_target(view, FORMAT_DEPTH, 1).handle;
    view->textures = globals_create(arena, nullptr);
    view->grab_textures = globals_create_child(view->textures);

    set_matrices(view);
    set_parameters(view);
    find_visible_items(view);
    prepass_add_passes(view);
    shadows_add_passes(view);
    return view;
}

static int scale_size(float size, float scale) {
    return MAX(1, (int)(size * scale));
}

SampledTexture view_create_target(const View *view, TextureFormat format, float scale) {
    TextureHandle handle = graph_create_texture(view->world->builder->graph, format,
                                                scale_size((float)view->size.width, scale),
                                                scale_size((float)view->size.height, scale));
    SampledTexture target = sampled_texture_from_handle(
        handle, format == FORMAT_DEPTH ? FILTER_POINT : FILTER_BILINEAR);
    target.width = (float)scale_size(view->size.screen_width, scale);
    target.height = (float)scale_size(view->size.screen_height, scale);
    return target;
}
