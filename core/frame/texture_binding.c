#include "frame/texture_binding.h"

#include <string.h>

#include "frame/cube_bake.h"
#include "frame/lookup_textures.h"

static SampledTexture create_attenuation_table(const World *world) {
    return sampled_texture_from_image(lookup_create_attenuation(world->builder->arena),
                                      FILTER_BILINEAR);
}

static SampledTexture create_dither_mask(const World *world, TextureShape shape) {
    SampledTexture mask = sampled_texture_from_image(
        lookup_create_dither_mask(world->builder->arena, shape), FILTER_POINT);
    mask.wrap = WRAP_REPEAT;
    return mask;
}

static SampledTexture create_dither_mask_2d(const World *world) {
    return create_dither_mask(world, TEXTURE_2D);
}

static SampledTexture create_dither_mask_3d(const World *world) {
    return create_dither_mask(world, TEXTURE_3D);
}

// The global textures that do not depend on the view.
static const struct {
    const char *name;
    SampledTexture (*create)(const World *world);
} WORLD_TEXTURES[] = {
    {"unity_SpecCube0", cube_bake_environment},
    {"unity_SpecCube1", cube_bake_environment},
    {"_GlossyEnvironmentCubeMap", cube_bake_environment},
    {"_LightTexture0", create_attenuation_table},
    {"_LightTextureB0", create_attenuation_table},
    {"_DitherMaskLOD", create_dither_mask_3d},
    {"_DitherMaskLOD2D", create_dither_mask_2d},
};

static SampledTexture resolve_value(const World *world, const TextureValue *value) {
    SampledTexture sampled;
    if (value->source == SOURCE_SKY) {
        sampled = cube_bake_sky(world);
    } else if (value->source == SOURCE_PROBE) {
        // Probes do not reflect each other.
        sampled =
            world->is_baked ? cube_bake_environment(world) : cube_bake_probe(world, value->probe);
    } else {
        sampled = sampled_texture_from_image(value->image, value->filter);
    }
    sampled.filter = value->filter;
    sampled.wrap = value->wrap;
    sampled.anisotropy = value->anisotropy;
    return sampled;
}

SampledTexture binding_find_texture(const BindingSources *sources, const char *name) {
    const World *world = sources->context->view->world;
    Text text = text_from(name);
    const Value *value = snapshot_find_value(world->snapshot, sources->object, sources->material,
                                             text, map_hash(text));
    const TextureValue *assigned = value ? value->texture : nullptr;
    const SampledTexture *global = globals_find_texture(sources->globals, name);
    global = global ? global : globals_find_texture(sources->context->inputs, name);
    if (assigned && !assigned->is_default && !(global && global->overrides_material)) {
        return resolve_value(world, assigned);
    }
    if (global) {
        return *global;
    }
    for (int i = 0; i < COUNT_OF(WORLD_TEXTURES); i++) {
        if (string_equals(name, WORLD_TEXTURES[i].name)) {
            return WORLD_TEXTURES[i].create(world);
        }
    }
    return assigned ? resolve_value(world, assigned) : (SampledTexture){};
}

static SamplerState get_sampler_state(SampledTexture sampled) {
    return (SamplerState){
        sampled.filter, {sampled.wrap, sampled.wrap, sampled.wrap}, sampled.anisotropy};
}

// A SamplerState is named after the texture whose state it shares, or is an inline sampler whose
// name specifies the state.
static void apply_sampler(const BindingSources *sources, const char *sampler,
                          TextureBinding *binding) {
    const char *prefix = "sampler";
    SampledTexture named_texture = {};
    if (string_starts_with(sampler, prefix)) {
        named_texture = binding_find_texture(sources, sampler + strlen(prefix));
    }
    if (named_texture.texture) {
        binding->sampler = get_sampler_state(named_texture);
    } else {
        sampler_state_parse_inline(sampler, &binding->sampler);
    }
}

// Drops the settings that the texture cannot use. As on Direct3D 11, anisotropic filtering implies
// trilinear filtering.
static void normalize_sampler(TextureBinding *binding) {
    const Texture *texture = binding->texture;
    SamplerState *sampler = &binding->sampler;
    if (texture->format == FORMAT_DEPTH) {
        sampler->filter = FILTER_POINT;
    }
    if (sampler->filter == FILTER_POINT || texture->level_count == 1) {
        sampler->anisotropy = 0;
    } else if (sampler->anisotropy > 1) {
        sampler->filter = FILTER_TRILINEAR;
    }
    if (texture->shape == TEXTURE_CUBE || texture->shape == TEXTURE_3D) {
        sampler->anisotropy = 0;
    }
}

static TextureBinding bind_texture(const BindingSources *sources, SampledTexture sampled) {
    if (sampled.handle) {
        graph_pass_add_read(sources->context->graph_pass, sampled.handle);
    }
    return (TextureBinding){sampled.texture, get_sampler_state(sampled)};
}

static TextureBinding bind_shadow_map(const BindingSources *sources, const char *name) {
    SampledTexture map = binding_find_texture(sources, name);
    if (map.handle && map.texture->format != FORMAT_DEPTH &&
        string_equals(name, "_ShadowMapTexture")) {
        // With a comparison sampler, as on Unity's mobile path, this name refers to the atlas.
        map = binding_find_texture(sources, "pond_ShadowAtlas");
    }
    bool is_depth = map.handle && map.texture->format == FORMAT_DEPTH;
    TextureHandle handle = is_depth ? map.handle : sources->context->builder->empty_shadow_map;
    return bind_texture(sources, sampled_texture_from_handle(handle, FILTER_BILINEAR));
}

TextureBinding binding_resolve_slot(const BindingSources *sources, const IrTextureSlot *slot) {
    if (slot->compares) {
        return bind_shadow_map(sources, slot->name);
    }
    SampledTexture sampled = binding_find_texture(sources, slot->name);
    if (!sampled.texture || sampled.texture->shape != slot->shape) {
        const World *world = sources->context->view->world;
        sampled.handle = nullptr;
        sampled.texture = scene_cache_get_default_texture(world->builder->request->scene_cache, "",
                                                          slot->shape, world->snapshot->is_linear);
    }
    TextureBinding binding = bind_texture(sources, sampled);
    if (slot->sampler) {
        apply_sampler(sources, slot->sampler, &binding);
    }
    normalize_sampler(&binding);
    return binding;
}
