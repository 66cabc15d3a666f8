// As with Unity's stable fit, each cascade is the bounding sphere of a depth slice of the view
// frustum, and its projection is snapped to whole texels, so shadows do not shimmer as the camera
// moves.
//
// A cascade that no shadow reaches is culled. In a small scene, one map around the casters at the
// resolution of the finest remaining cascade has fewer texels than the cascades' tiles, and then
// replaces them.
#include "frame/shadow_cascades.h"

#include <math.h>

#include "frame/shadow_atlas.h"

constexpr int MAX_MAP_SIZE = 2048;
constexpr int CASCADE_SIZE = MAX_MAP_SIZE / 2;
constexpr int MAP_SIZE_STEP = 32; // keeps the size, and so the pooled image, stable in animations

// Unity's default splits, as fractions of the shadow distance, by cascade count.
static const float SPLITS[MAX_SHADOW_CASCADES][MAX_SHADOW_CASCADES] = {
    {1}, {1.0F / 3, 1}, {0.1F, 0.3F, 1}, {1.0F / 15, 3.0F / 15, 7.0F / 15, 1}};

typedef struct {
    vec3s center;
    float radius;
} Sphere;

// Boxes are in the light's view space.
typedef struct {
    View *view;
    int count;
    int tile_size;
    Sphere spheres[MAX_SHADOW_CASCADES];
    ShadowSlice *slices;    // one per cascade
    ShadowSlice *combined;  // has the casters of all cascades
    Box all_casters;        // also those whose shadows are out of view
    Box visible_casters;    // those in `combined`
    Box shadowed_receivers; // the parts of the visible items that shadows may reach
} CascadeFit;

float shadow_get_distance(const View *view) {
    return fminf(view->world->snapshot->quality.shadow_distance, view->camera.far_plane);
}

static Sphere get_slice_sphere(const View *view, float near, float far) {
    const Camera *camera = &view->camera;
    float diagonal = sqrtf(1 + view->aspect * view->aspect);
    float depth = (near + far) / 2;
    float far_radius = camera->orthographic_size * diagonal;
    if (!camera->is_orthographic) {
        // The centre is equidistant from the near and far corners, unless that is past the slice.
        float slope = compute_half_fov_tangent(camera->fov) * diagonal;
        depth = fminf(depth * (1 + slope * slope), far);
        far_radius = far * slope;
    }
    return (Sphere){transform_point(&camera->to_world, vec3_of(0, 0, depth)),
                    sqrtf((far - depth) * (far - depth) + far_radius * far_radius)};
}

// Returns a box around the part of `receivers` that `caster` can shadow. It may be empty.
static Box get_shadow_volume(Box caster, vec3s direction, Box receivers) {
    float length = INFINITY; // after which the caster, moving along `direction`, has left
    for (int axis = 0; axis < 3; axis++) {
        float speed = direction.raw[axis];
        float distance = speed > 0 ? receivers.maximum.raw[axis] - caster.minimum.raw[axis]
                                   : caster.maximum.raw[axis] - receivers.minimum.raw[axis];
        length = speed == 0 ? length : fminf(length, distance / fabsf(speed));
    }
    vec3s offset = glms_vec3_scale(direction, fmaxf(length, 0));
    Box moved = {glms_vec3_add(caster.minimum, offset), glms_vec3_add(caster.maximum, offset)};
    return box_intersect(box_unite(caster, moved), receivers);
}

static void assign_caster(CascadeFit *fit, const RenderItem *item, Bounds volume) {
    Arena *arena = fit->view->globals->arena;
    for (int i = 0; i < fit->count; i++) {
        const Sphere *sphere = &fit->spheres[i];
        if (bounds_intersects_sphere(volume, sphere->center, sphere->radius)) {
            ARRAY_PUSH(arena, &fit->slices[i].casters, item);
        }
        vec3s offset = glms_vec3_abs(glms_vec3_sub(volume.center, sphere->center));
        if (glms_vec3_norm(glms_vec3_add(offset, volume.extents)) < sphere->radius) {
            return; // no later cascade is selected inside this sphere
        }
    }
}

static bool is_within_shadow_distance(const View *view, Bounds bounds) {
    Bounds in_view = bounds_transform(bounds, &view->camera.view);
    return view_intersects_bounds(view, bounds) &&
           -in_view.center.z - in_view.extents.z < shadow_get_distance(view);
}

static void find_casters(CascadeFit *fit) {
    const View *view = fit->view;
    const mat4s *to_light = &fit->combined->view;
    Box receivers = EMPTY_BOX;
    for (int i = 0; i < view->visible_items.count; i++) {
        receivers = box_unite(
            receivers, box_from_bounds(shadow_get_padded_bounds(view->visible_items.items[i])));
    }
    for (int i = 0; i < view->world->items.count; i++) {
        const RenderItem *item = &view->world->items.items[i];
        if (!shadow_find_caster_pass(item)) {
            continue;
        }
        Bounds bounds = shadow_get_padded_bounds(item);
        Box in_light = box_from_bounds(bounds_transform(bounds, to_light));
        fit->all_casters = box_unite(fit->all_casters, in_light);
        Box volume =
            get_shadow_volume(box_from_bounds(bounds), fit->combined->light->direction, receivers);
        if (box_is_empty(volume) || !is_within_shadow_distance(view, bounds_from_box(volume))) {
            continue;
        }
        assign_caster(fit, item, bounds_from_box(volume));
        ARRAY_PUSH(view->globals->arena, &fit->combined->casters, item);
        fit->visible_casters = box_unite(fit->visible_casters, in_light);
        fit->shadowed_receivers =
            box_unite(fit->shadowed_receivers,
                      box_from_bounds(bounds_transform(bounds_from_box(volume), to_light)));
    }
}

// `center` is in the light's view space. slice->texel_size must be set.
static void set_projection(const CascadeFit *fit, ShadowSlice *slice, vec3s center, int width,
                           int height) {
    float texel = slice->texel_size;
    Box depths = box_unite(fit->visible_casters, fit->shadowed_receivers);
    float margin = texel * (float)MAX(width, height) / 2;
    slice->depth_range = depths.maximum.z - depths.minimum.z + 2 * margin;
    vec3s translation = vec3_of(-roundf(center.x / texel) * texel,
                                -roundf(center.y / texel) * texel, margin - depths.minimum.z);
    vec3s scale =
        vec3_of(2 / (texel * (float)width), -2 / (texel * (float)height), 1 / slice->depth_range);
    slice->projection = glms_translate(glms_scale_make(scale), translation);
}

// Returns the area that a single map must cover. Where other casters lie around the visible ones it
// is enlarged, so that a displaced mesh keeps its shadow when its neighbours leave the view.
static Bounds get_single_map_area(const CascadeFit *fit) {
    Bounds enlarged = bounds_from_box(fit->visible_casters);
    enlarged.extents = glms_vec3_scale(enlarged.extents, 2);
    Box cascades = EMPTY_BOX;
    for (int i = 0; i < fit->count; i++) {
        if (fit->slices[i].casters.count) {
            vec3s center = transform_point(&fit->combined->view, fit->spheres[i].center);
            float radius = fit->spheres[i].radius;
            Bounds column = {vec3_of(center.x, center.y, 0), vec3_of(radius, radius, INFINITY)};
            cascades = box_unite(cascades, box_from_bounds(column));
        }
    }
    return bounds_from_box(
        box_intersect(box_intersect(box_from_bounds(enlarged), fit->all_casters), cascades));
}

// The result is a float, since it may exceed the range of an int.
static float get_map_size(float extent, float texel_size) {
    float size = 2 * fmaxf(extent, 0) / texel_size + 2 * SHADOW_BORDER_TEXELS;
    return ceilf(size / MAP_SIZE_STEP) * MAP_SIZE_STEP;
}

// Returns false, and declares nothing, if a single map is optional and larger than the tiles.
static bool add_single_map(CascadeFit *fit, bool is_required, ShadowCascades *cascades) {
    ShadowSlice *slice = fit->combined;
    for (int i = fit->count - 1; i >= 0; i--) {
        slice->texel_size =
            fit->slices[i].casters.count ? fit->slices[i].texel_size : slice->texel_size;
    }
    Bounds area = get_single_map_area(fit);
    float min_texel_size =
        2 * fmaxf(area.extents.x, area.extents.y) / (MAX_MAP_SIZE - 2 * SHADOW_BORDER_TEXELS);
    int tile_count = shadow_count_tiles(fit->slices, fit->count);
    if (tile_count > 1 && !is_required &&
        (min_texel_size > slice->texel_size ||
         get_map_size(area.extents.x, slice->texel_size) *
                 get_map_size(area.extents.y, slice->texel_size) >
             (float)(tile_count * fit->tile_size * fit->tile_size))) {
        return false;
    }
    slice->texel_size = fmaxf(slice->texel_size, min_texel_size);
    int width = (int)fminf(get_map_size(area.extents.x, slice->texel_size), MAX_MAP_SIZE);
    int height = (int)fminf(get_map_size(area.extents.y, slice->texel_size), MAX_MAP_SIZE);
    set_projection(fit, slice, area.center, width, height);
    cascades->atlas = shadow_atlas_add_pass(fit->view, slice, 1, width, height);
    for (int i = 0; i < fit->count; i++) {
        cascades->world_to_shadow[i] = slice->world_to_shadow;
    }
    return true;
}

static void add_tiles(CascadeFit *fit, ShadowCascades *cascades) {
    for (int i = 0; i < fit->count; i++) {
        ShadowSlice *slice = &fit->slices[i];
        set_projection(fit, slice, transform_point(&slice->view, fit->spheres[i].center),
                       fit->tile_size, fit->tile_size);
    }
    cascades->atlas =
        shadow_atlas_add_pass(fit->view, fit->slices, fit->count, fit->tile_size, fit->tile_size);
    for (int i = 0; i < fit->count; i++) {
        cascades->world_to_shadow[i] = fit->slices[i].world_to_shadow;
    }
}

static CascadeFit split_view(View *view, const Light *light, ShadowCascades *cascades) {
    int count = view->world->snapshot->quality.shadow_cascade_count;
    CascadeFit fit = {
        .view = view,
        .count = count,
        .tile_size = count > 1 ? CASCADE_SIZE : MAX_MAP_SIZE,
        .slices = ARENA_ARRAY(view->globals->arena, ShadowSlice, count),
        .combined = ARENA_NEW(view->globals->arena, ShadowSlice),
        .all_casters = EMPTY_BOX,
        .visible_casters = EMPTY_BOX,
        .shadowed_receivers = EMPTY_BOX,
    };
    fit.combined->light = light;
    fit.combined->view =
        glms_mat4_mul(glms_scale_make(vec3_of(1, 1, -1)),
                      glms_mat4_transpose(rotation_from_forward(light->direction)));
    float near = view->camera.near_plane;
    float start = near;
    for (int i = 0; i < count; i++) {
        float end = near + (shadow_get_distance(view) - near) * SPLITS[count - 1][i];
        Sphere sphere = fit.spheres[i] = get_slice_sphere(view, start, end);
        fit.slices[i] = *fit.combined;
        fit.slices[i].texel_size =
            2 * sphere.radius / (float)(fit.tile_size - 2 * SHADOW_BORDER_TEXELS);
        cascades->spheres[i] = glms_vec4(sphere.center, sphere.radius * sphere.radius);
        cascades->split_depths.raw[i] = start = end;
    }
    return fit;
}

const ShadowCascades *shadow_cascades_create(View *view, const Light *light,
                                             bool needs_single_map) {
    if (shadow_get_distance(view) <= view->camera.near_plane || !view->visible_items.count) {
        return nullptr;
    }
    ShadowCascades *cascades = ARENA_NEW(view->globals->arena, ShadowCascades);
    CascadeFit fit = split_view(view, light, cascades);
    find_casters(&fit);
    if (!shadow_count_tiles(fit.slices, fit.count)) {
        return nullptr;
    }
    for (int i = 0; i < COUNT_OF(cascades->world_to_shadow); i++) {
        cascades->world_to_shadow[i] = shadow_get_empty_matrix();
    }
    cascades->is_single_map = add_single_map(&fit, needs_single_map, cascades);
    if (!cascades->is_single_map) {
        add_tiles(&fit, cascades);
    }
    return cascades;
}
