// The properties of a material, and an object's overrides of them. A property that the shader
// lists is read by its type; the type of any other is inferred from its JSON.
#include <string.h>

#include "scene/loader.h"
#include "scene/shader_usage.h"

static const vec4s IDENTITY_TILING = {{1, 1, 0, 0}};

static const ValueSpec *find_spec(const ValueSpecs *values, const char *name) {
    const int *index = map_get(&values->indices, text_from(name));
    return index ? &values->specs.items[*index] : nullptr;
}

static void put_spec(Arena *arena, ValueSpecs *values, const char *name, ValueSpec spec) {
    values->is_animated |= track_is_animated(&spec.track) || track_is_animated(&spec.tail);
    ValueSpec *existing = (ValueSpec *)find_spec(values, name);
    spec.value.name = existing ? existing->value.name : string_copy(arena, name);
    if (existing) {
        *existing = spec;
        return;
    }
    map_put(arena, &values->indices, text_from(spec.value.name),
            arena_copy(arena, &values->specs.count, 1, sizeof(int)));
    ARRAY_PUSH(arena, &values->specs, spec);
}

static void put_texture(Arena *arena, ValueSpecs *values, const char *name, TextureValue texture) {
    put_spec(arena, values, name,
             (ValueSpec){.value.texture = arena_copy(arena, &texture, 1, sizeof texture)});
}

static const char *format_tiling_name(Loader *loader, const char *texture) {
    return string_format(&loader->reader.scratch, "%s_ST", texture);
}

static bool is_texture(const ShaderProperty *property) {
    return property->type >= PROPERTY_TEXTURE_2D;
}

static TextureShape get_texture_shape(const ShaderProperty *property) {
    switch (property->type) {
    case PROPERTY_TEXTURE_2D:
        return TEXTURE_2D;
    case PROPERTY_TEXTURE_3D:
        return TEXTURE_3D;
    case PROPERTY_TEXTURE_2D_ARRAY:
        return TEXTURE_2D_ARRAY;
    default:
        return TEXTURE_CUBE;
    }
}

// An [HDR] colour is stored linear already, unless it is also marked [Gamma].
static bool is_srgb(const ShaderProperty *property) {
    return property_find_attribute(property, "Gamma") ||
           (property->type == PROPERTY_COLOR && !property_find_attribute(property, "HDR"));
}

void add_default_values(Loader *loader, const Shader *shader, ValueSpecs *values) {
    Arena *arena = loader->reader.arena;
    for (int i = 0; i < shader->properties.count; i++) {
        const ShaderProperty *property = &shader->properties.items[i];
        if (!is_texture(property)) {
            int width = property->type >= PROPERTY_COLOR ? 4 : 1;
            put_spec(arena, values, property->name,
                     (ValueSpec){.track = track_create_constant(arena, property->value, width),
                                 .is_srgb = is_srgb(property)});
            continue;
        }
        const Texture *image =
            scene_cache_get_default_texture(loader->context->cache, property->texture,
                                            get_texture_shape(property), loader->scene->is_linear);
        put_texture(arena, values, property->name,
                    (TextureValue){.image = image, .is_default = true});
        const char *tiling = format_tiling_name(loader, property->name);
        if (!find_spec(values, tiling)) {
            put_spec(arena, values, tiling,
                     (ValueSpec){.track = track_create_constant(arena, IDENTITY_TILING.raw, 4)});
        }
    }
}

// Textures

// Returns whether the shader takes a normal map's x from alpha alone, as in Unity's packed layout.
static bool is_read_as_packed(const MaterialSpec *material, const ShaderProperty *property) {
    return material->compiles && !shader_is_builtin(material->shader) &&
           property_is_normal_map(property) &&
           shader_get_texture_channels(material->shader, &material->variant, property->name) ==
               (CHANNEL_GREEN | CHANNEL_ALPHA);
}

void pack_default_normal_maps(Loader *loader, MaterialSpec *material) {
    const Shader *shader = material->shader;
    for (int i = 0; i < shader->properties.count; i++) {
        const ShaderProperty *property = &shader->properties.items[i];
        if (property->type == PROPERTY_TEXTURE_2D && is_read_as_packed(material, property)) {
            const Texture *image = scene_cache_get_default_texture(
                loader->context->cache, DEFAULT_PACKED_NORMAL, TEXTURE_2D, false);
            put_texture(loader->reader.arena, &material->values, property->name,
                        (TextureValue){.image = image, .is_default = true});
        }
    }
}

// Tiling and offset may each have keyframes of their own, so NAME_ST is two concatenated tracks.
static void read_tiling(Loader *loader, const MaterialSpec *material, const char *texture,
                        const Json *json, ValueSpecs *values) {
    Reader *reader = &loader->reader;
    const char *name = format_tiling_name(loader, texture);
    const ValueSpec *current = find_spec(&material->values, name);
    const Json *tiling = json_find_member(json, "tiling");
    const Json *offset = json_find_member(json, "offset");
    if (current && !tiling && !offset) {
        return;
    }
    bool is_inherited = current && current->tail.key_count;
    vec4s fallback = current && current->track.width == 4 ? track_evaluate_vec4(&current->track, 0)
                                                          : IDENTITY_TILING;
    ValueSpec spec = {
        .track = read_vector_track(reader, tiling, 2, 2, fallback),
        .tail = read_vector_track(reader, offset, 2, 2, (vec4s){{fallback.z, fallback.w}})};
    spec.track = is_inherited && !tiling ? current->track : spec.track;
    spec.tail = is_inherited && !offset ? current->tail : spec.tail;
    put_spec(reader->arena, values, name, spec);
}

static void read_texture_property(Loader *loader, const MaterialSpec *material, const char *name,
                                  const Json *json, ValueSpecs *values) {
    const ShaderProperty *property = shader_find_property(material->shader, name);
    const ValueSpec *current = find_spec(&material->values, name);
    TextureUsage usage = {.current = current ? current->value.texture : nullptr};
    if (property) {
        usage.has_shape = true;
        usage.shape = get_texture_shape(property);
        usage.is_data = property_is_normal_map(property);
        usage.has_normal_attribute = property_find_attribute(property, "Normal");
        usage.is_read_as_packed = is_read_as_packed(material, property);
    }
    put_texture(loader->reader.arena, values, name, read_texture(loader, json, &usage));
    read_tiling(loader, material, name, json, values);
}

// Numbers

static ValueSpec read_listed_numbers(Reader *reader, const ShaderProperty *property,
                                     const Json *json) {
    ValueSpec spec = {.is_srgb = is_srgb(property)};
    if (property->type == PROPERTY_COLOR) {
        spec.track = read_color_track(reader, json, glms_vec4_one());
    } else if (property->type == PROPERTY_VECTOR) {
        spec.track = read_vector_track(reader, json, 2, 4, glms_vec4_zero());
    } else {
        spec.track = read_number_track(reader, json, 0, RANGE_ANY);
    }
    return spec;
}

static ValueSpec read_unlisted_numbers(Reader *reader, const Json *json) {
    if (json->type == JSON_STRING) {
        return (ValueSpec){.track = read_color_track(reader, json, glms_vec4_one()),
                           .is_srgb = true};
    }
    ValueSpec spec = {};
    spec.track = read_array_track(reader, json, &spec.value.columns, &spec.value.rows);
    return spec;
}

void read_property(Loader *loader, const MaterialSpec *material, const char *name, const Json *json,
                   ValueSpecs *values) {
    Reader *reader = &loader->reader;
    const ShaderProperty *property = shader_find_property(material->shader, name);
    if (property ? is_texture(property) : json_is_texture(json)) {
        read_texture_property(loader, material, name, json, values);
    } else {
        put_spec(reader->arena, values, name,
                 property ? read_listed_numbers(reader, property, json)
                          : read_unlisted_numbers(reader, json));
    }
}

// Names

static bool shader_declares_name(Loader *loader, const Shader *shader, const char *name) {
    if (shader_find_property(shader, name)) {
        return true;
    }
    if (shader_is_builtin(shader)) {
        // Compiling, which reading its material put off, is what finds its uniforms.
        VariantOptions options = shader_get_default_variant(&loader->reader.scratch, shader);
        shader_check(shader, &options, loader->context->diagnostics);
    }
    return shader_declares(shader, name);
}

bool material_declares(Loader *loader, const MaterialSpec *material, const char *name) {
    if (shader_declares_name(loader, material->shader, name)) {
        return true;
    }
    // A struct's member, or a texture's tiling.
    Text stem = {name, (int)strcspn(name, ".")};
    if (string_ends_with_ignore_case(name, "_ST")) {
        stem.length = MIN(stem.length, (int)(strlen(name) - strlen("_ST")));
    }
    return shader_declares_name(loader, material->shader, text_copy(&loader->reader.scratch, stem));
}

void check_property_name(Loader *loader, const MaterialSpec *material, const Json *member) {
    Reader *reader = &loader->reader;
    const Shader *shader = material->shader;
    if (!material->compiles || material_declares(loader, material, member->key)) {
        return;
    }
    Suggestion suggestion = {.misspelled = text_from(member->key)};
    for (int i = 0; i < shader->properties.count; i++) {
        reader_add_candidate(reader, &suggestion, shader->properties.items[i].name);
    }
    read_warning(reader, member, "unknown-property",
                 "the shader \"%s\" has no such property or uniform", shader->name);
    reader_note_suggestion(reader, &suggestion);
}
