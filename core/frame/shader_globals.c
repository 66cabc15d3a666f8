#include "frame/shader_globals.h"

ShaderGlobals *globals_create(Arena *arena, const ShaderGlobals *parent) {
    ShaderGlobals *globals = ARENA_NEW(arena, ShaderGlobals);
    globals->arena = arena;
    globals->parent = parent;
    return globals;
}

ShaderGlobals *globals_create_child(const ShaderGlobals *parent) {
    return globals_create(parent->arena, parent);
}

static void put_all(Arena *arena, Map *destination, const Map *source) {
    for (int i = 0; i < source->capacity; i++) {
        const MapEntry *entry = &source->entries[i];
        if (entry->value) {
            map_put_hashed(arena, destination, entry->key, entry->hash, entry->value);
        }
    }
}

ShaderGlobals *globals_copy_textures(const ShaderGlobals *source, const ShaderGlobals *parent) {
    ShaderGlobals *copy = globals_create(source->arena, parent);
    put_all(copy->arena, &copy->textures, &source->textures);
    return copy;
}

static void set_value(ShaderGlobals *globals, const char *name, Value value) {
    value.name = name;
    map_put(globals->arena, &globals->values, text_from(name),
            arena_copy(globals->arena, &value, 1, sizeof value));
}

void globals_set_vectors(ShaderGlobals *globals, const char *name, const vec4s *vectors,
                         int count) {
    const float *numbers = arena_copy(globals->arena, vectors, (size_t)count, sizeof *vectors);
    set_value(globals, name, (Value){.numbers = numbers, .count = 4 * count, .columns = 4});
}

void globals_set_vector(ShaderGlobals *globals, const char *name, vec4s vector) {
    globals_set_vectors(globals, name, &vector, 1);
}

void globals_set_floats(ShaderGlobals *globals, const char *name, float x, float y, float z,
                        float w) {
    globals_set_vector(globals, name, (vec4s){{x, y, z, w}});
}

Value value_from_matrix(mat4s matrix, mat4s *row_major) {
    *row_major = glms_mat4_transpose(matrix);
    return (Value){.numbers = (const float *)row_major, .count = 16, .columns = 4, .rows = 4};
}

void globals_set_matrices(ShaderGlobals *globals, const char *name, const mat4s *matrices,
                          int count) {
    mat4s *row_major = ARENA_ARRAY(globals->arena, mat4s, count);
    for (int i = 1; i < count; i++) {
        row_major[i] = glms_mat4_transpose(matrices[i]);
    }
    Value value = value_from_matrix(matrices[0], row_major);
    value.count *= count;
    set_value(globals, name, value);
}

void globals_set_matrix(ShaderGlobals *globals, const char *name, mat4s matrix) {
    globals_set_matrices(globals, name, &matrix, 1);
}

void globals_set_texture(ShaderGlobals *globals, const char *name, SampledTexture texture) {
    map_put(globals->arena, &globals->textures, text_from(name),
            arena_copy(globals->arena, &texture, 1, sizeof texture));
}

void globals_enable_keyword(ShaderGlobals *globals, const char *keyword) {
    ARRAY_PUSH(globals->arena, &globals->keywords, keyword);
}

void globals_set_all(ShaderGlobals *globals, const ShaderGlobals *source) {
    put_all(globals->arena, &globals->values, &source->values);
    put_all(globals->arena, &globals->textures, &source->textures);
    for (int i = 0; i < source->keywords.count; i++) {
        globals_enable_keyword(globals, source->keywords.items[i]);
    }
}

const Value *globals_find_value(const ShaderGlobals *globals, Text name, uint32_t hash) {
    const Value *value = nullptr;
    for (; globals && !value; globals = globals->parent) {
        value = map_get_hashed(&globals->values, name, hash);
        if (!value && globals->provider) {
            value =
                globals_find_value(globals->provider(globals->provider_context, name), name, hash);
        }
    }
    return value;
}

const SampledTexture *globals_find_texture(const ShaderGlobals *globals, const char *name) {
    const SampledTexture *texture = nullptr;
    for (; globals && !texture; globals = globals->parent) {
        texture = map_get(&globals->textures, text_from(name));
    }
    return texture;
}

SampledTexture sampled_texture_from_image(const Texture *texture, TextureFilter filter) {
    return (SampledTexture){.texture = texture,
                            .filter = filter,
                            .wrap = WRAP_CLAMP,
                            .width = (float)texture->width,
                            .height = (float)texture->height};
}

SampledTexture sampled_texture_from_handle(TextureHandle handle, TextureFilter filter) {
    SampledTexture sampled = sampled_texture_from_image(graph_get_texture(handle), filter);
    sampled.handle = handle;
    return sampled;
}
