#include "frame/shadow_atlas.h"

#include <math.h>

#include "frame/draw.h"
#include "frame/pipeline.h"

constexpr float BOUNDS_PADDING_RATIO = 0.5F;
constexpr float MAX_BOUNDS_PADDING = 1;
// With these, Unity's default biases of 0.05 and 0.4 are about one texel each.
constexpr float TEXELS_PER_BIAS = 20;
constexpr float TEXELS_PER_NORMAL_BIAS = 2.5F;
// Perspective slices have no normal bias, so their slope bias alone covers the filter's radius.
constexpr float ORTHOGRAPHIC_SLOPE_BIAS = 1.5F;
constexpr float PERSPECTIVE_SLOPE_BIAS = 3;

typedef struct {
    const ShadowSlice *slices;
    int slice_count;
    const Texture *texture;
} ShadowAtlas;

const ShaderPass *shadow_find_caster_pass(const RenderItem *item) {
    return item->object->casts_shadows
               ? material_filter_pass(item->material, item->material->shader->shadow_caster)
               : nullptr;
}

Bounds shadow_get_padded_bounds(const RenderItem *item) {
    vec3s extents = item->bounds.extents;
    float padding = fminf(glms_vec3_max(extents) * BOUNDS_PADDING_RATIO, MAX_BOUNDS_PADDING);
    return (Bounds){item->bounds.center, glms_vec3_adds(extents, padding)};
}

mat4s shadow_get_empty_matrix() {
    return (mat4s){.m30 = -1, .m31 = -1, .m33 = 1};
}

int shadow_count_tiles(const ShadowSlice *slices, int count) {
    int tile_count = 0;
    for (int i = 0; i < count; i++) {
        tile_count += slices[i].casters.count > 0;
    }
    return tile_count;
}

// Returns the slice's projection onto its tile of `atlas`.
static mat4s get_tile_projection(const ShadowSlice *slice, const Texture *atlas) {
    ScissorRect tile = slice->tile;
    vec3s scale = vec3_of((float)tile.width / (float)atlas->width,
                          (float)tile.height / (float)atlas->height, 1);
    vec3s center = vec3_of((float)(2 * tile.column + tile.width) / (float)atlas->width - 1,
                           1 - (float)(2 * tile.row + tile.height) / (float)atlas->height, 0);
    return glms_mat4_mul(glms_scale(glms_translate_make(center), scale), slice->projection);
}

static mat4s get_world_to_shadow(const ShadowSlice *slice, const Texture *atlas) {
    // Perspective depth is nearly proportional to 1 / distance, so scaling it moves a receiver
    // towards the light by a constant number of texels.
    float depth_scale = slice->light->type == LIGHT_DIRECTIONAL
                            ? 1
                            : 1 + slice->light->shadow_bias * TEXELS_PER_BIAS * slice->texel_size;
    mat4s clip_to_texture =
        glms_scale(glms_translate_make(vec3_of(0.5F, 0.5F, 0)), vec3_of(0.5F, -0.5F, depth_scale));
    return glms_mat4_mul(clip_to_texture,
                         glms_mat4_mul(get_tile_projection(slice, atlas), slice->view));
}

static void set_directional_bias(ShaderGlobals *globals, const ShadowSlice *slice) {
    const Light *light = slice->light;
    float bias = light->shadow_bias * TEXELS_PER_BIAS * slice->texel_size;
    float normal_bias = light->shadow_normal_bias * TEXELS_PER_NORMAL_BIAS * slice->texel_size;
    globals_set_floats(globals, "unity_LightShadowBias", -bias / slice->depth_range, 1, normal_bias,
                       0);
    globals_set_floats(globals, "_ShadowBias", -bias, -normal_bias, 1, 0);
}

static const ShaderGlobals *create_caster_globals(const View *view, const ShadowSlice *slice,
                                                  const Texture *atlas) {
    const Light *light = slice->light;
    vec4s to_light = glms_vec4(glms_vec3_negate(light->direction), 0);
    ShaderGlobals *globals = globals_create_child(view->globals);
    globals_enable_keyword(globals, light->type == LIGHT_POINT ? "SHADOWS_CUBE" : "SHADOWS_DEPTH");
    globals_set_view_matrices(globals, slice->view, get_tile_projection(slice, atlas));
    globals_set_matrix(globals, "unity_MatrixInvV", glms_mat4_inv(slice->view));
    globals_set_floats(globals, "pond_PixelScale", 1, 1, 0, 0);
    globals_set_vector(globals, "_LightDirection", to_light);
    if (light->type == LIGHT_DIRECTIONAL) {
        globals_set_vector(globals, "_WorldSpaceLightPos0", to_light);
        set_directional_bias(globals, slice);
    } else {
        globals_set_floats(globals, "_ShadowBias", 0, 0, light->type == LIGHT_POINT ? 2 : 0, 0);
        globals_enable_keyword(globals, "_CASTING_PUNCTUAL_LIGHT_SHADOW");
        globals_set_vector(globals, "_WorldSpaceLightPos0", glms_vec4(light->position, 1));
        globals_set_vector(globals, "_LightPosition", glms_vec4(light->position, 1));
        globals_set_vector(globals, "_LightPositionRange",
                           glms_vec4(light->position, 1 / light->range));
    }
    return globals;
}

static void record_casters(PassContext *context) {
    const ShadowAtlas *atlas = context->data;
    bool has_several_tiles = shadow_count_tiles(atlas->slices, atlas->slice_count) > 1;
    for (int i = 0; i < atlas->slice_count; i++) {
        const ShadowSlice *slice = &atlas->slices[i];
        if (!slice->casters.count) {
            continue;
        }
        const ShaderGlobals *globals = create_caster_globals(context->view, slice, atlas->texture);
        context->scissor = has_several_tiles ? slice->tile : (ScissorRect){};
        context->slope_depth_bias = slice->light->type == LIGHT_DIRECTIONAL
                                        ? ORTHOGRAPHIC_SLOPE_BIAS
                                        : PERSPECTIVE_SLOPE_BIAS;
        for (int j = 0; j < slice->casters.count && !context->builder->failed; j++) {
            const RenderItem *item = slice->casters.items[j];
            draw_item(context, globals, item, shadow_find_caster_pass(item));
        }
    }
}

SampledTexture shadow_atlas_add_pass(View *view, ShadowSlice *slices, int count, int tile_width,
                                     int tile_height) {
    FrameBuilder *builder = view->world->builder;
    int tile_count = shadow_count_tiles(slices, count);
    int column_count = (int)ceilf(sqrtf((float)tile_count));
    int row_count = (tile_count + column_count - 1) / column_count;
    TextureHandle texture = graph_create_texture(
        builder->graph, FORMAT_DEPTH, column_count * tile_width, row_count * tile_height);
    ShadowAtlas *atlas = ARENA_NEW(builder->arena, ShadowAtlas);
    *atlas = (ShadowAtlas){slices, count, graph_get_texture(texture)};
    for (int i = 0, tile = 0; i < count; i++) {
        slices[i].world_to_shadow = shadow_get_empty_matrix();
        if (slices[i].casters.count) {
            slices[i].tile =
                (ScissorRect){tile % column_count * tile_width, tile / column_count * tile_height,
                              tile_width, tile_height};
            slices[i].world_to_shadow = get_world_to_shadow(&slices[i], atlas->texture);
            tile++;
        }
    }
    builder_add_render_pass(
        builder, "shadow atlas", &(PassAttachments){.depth = {&texture, LOAD_ACTION_CLEAR}},
        (PassContext){.record = record_casters, .data = atlas, .view = view, .is_auxiliary = true});
    return sampled_texture_from_handle(texture, FILTER_POINT);
}
