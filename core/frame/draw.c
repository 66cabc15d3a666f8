// Builds draw commands. The program, state, uniforms and textures of a draw are resolved once per
// material, shader pass and set of globals, as a template. Each item then writes only its
// per-object uniforms.
#include "frame/draw.h"

#include <string.h>

#include "frame/texture_binding.h"

typedef enum : uint8_t {
    PER_OBJECT_PROPERTY, // if the object or its ripples override the name
    PER_OBJECT_TO_WORLD,
    PER_OBJECT_TO_OBJECT,
    PER_OBJECT_HANDEDNESS,
} PerObjectSource;

typedef struct {
    PerObjectSource source;
    Text name;
    uint32_t hash;
} PerObjectUniform;

typedef struct {
    DrawCommand command;        // its program is null if the variant did not compile
    PerObjectUniform *uniforms; // one per uniform of the program
} DrawTemplate;

typedef struct {
    const ShaderGlobals *globals;
    const Material *material;
    const ShaderPass *pass;
} DrawTemplateKey;

static float get_material_number(const void *context, const char *name) {
    const Material *material = context;
    const Value *value = values_find(&material->values, text_from(name), map_hash(text_from(name)));
    return value && value->count ? value->numbers[0] : 0;
}

const IrProgram *draw_select_variant(const PassContext *context, const ShaderGlobals *globals,
                                     const Material *material, const ShaderPass *pass) {
    const World *world = context->view->world;
    FrameBuilder *builder = context->builder;
    ARRAY(const char *) keywords = {};
    for (int i = 0; i < material->keyword_count; i++) {
        ARRAY_PUSH(builder->arena, &keywords, material->keywords[i]);
    }
    for (; globals; globals = globals->parent) {
        for (int i = 0; i < globals->keywords.count; i++) {
            ARRAY_PUSH(builder->arena, &keywords, globals->keywords.items[i]);
        }
    }
    VariantOptions options = {
        .keywords = keywords.items,
        .keyword_count = keywords.count,
        .lookup = get_material_number,
        .lookup_context = material,
        .linear = world->snapshot->is_linear,
        .is_unity_6 = world->snapshot->is_unity_6,
        .debug = builder->request->debug && !world->is_baked && !context->is_auxiliary,
        .unoptimised = builder->request->unoptimised,
    };
    const IrProgram *program = shader_compile_variant(pass, &options, builder->diagnostics);
    builder->failed |= !program;
    return program;
}

RenderState material_get_render_state(const Material *material, const ShaderPass *pass) {
    return pass_resolve_render_state(pass, get_material_number, material);
}

static void write_vector(vec4s vector, const IrUniform *uniform, uint32_t *block) {
    value_write(&(Value){.numbers = vector.raw, .count = 4}, uniform, block);
}

static bool has_suffix(Text name, const char *suffix) {
    int length = (int)strlen(suffix);
    return name.length >= length &&
           text_equals_string((Text){name.chars + name.length - length, length}, suffix);
}

// The values that Unity's renderers and textures supply if the preset sets none.
static const struct {
    const char *suffix;
    vec4s value;
} DEFAULTS[] = {
    {"_ST", {{1, 1, 0, 0}}},
    {"_HDR", {{1, 1, 0, 0}}},
    {"_RendererColor", {{1, 1, 1, 1}}},
    {"_Flip", {{1, 1, 1, 1}}},
    {"_ClipRect", {{-32767, -32767, 32767, 32767}}},
};

static void write_default(const BindingSources *sources, const IrUniform *uniform,
                          uint32_t *block) {
    Text name = text_from(uniform->name);
    for (int i = 0; i < COUNT_OF(DEFAULTS); i++) {
        if (has_suffix(name, DEFAULTS[i].suffix)) {
            write_vector(DEFAULTS[i].value, uniform, block);
        }
    }
    if (has_suffix(name, "_TexelSize")) {
        name.length -= (int)strlen("_TexelSize");
        SampledTexture found =
            binding_find_texture(sources, text_copy(sources->globals->arena, name));
        float width = found.texture ? found.width : 1;
        float height = found.texture ? found.height : 1;
        write_vector((vec4s){{1 / width, 1 / height, width, height}}, uniform, block);
    }
}

static PerObjectSource get_per_object_source(const char *name) {
    if (string_equals(name, "unity_ObjectToWorld")) {
        return PER_OBJECT_TO_WORLD;
    }
    if (string_equals(name, "unity_WorldToObject")) {
        return PER_OBJECT_TO_OBJECT;
    }
    if (string_equals(name, "unity_WorldTransformParams")) {
        return PER_OBJECT_HANDEDNESS;
    }
    return PER_OBJECT_PROPERTY;
}

static bool is_time_uniform(const char *name) {
    return string_equals(name, "_Time") || string_equals(name, "_SinTime") ||
           string_equals(name, "_CosTime") || string_equals(name, "_TimeParameters");
}

static void write_uniforms(const BindingSources *sources, DrawTemplate *template) {
    const World *world = sources->context->view->world;
    const IrProgram *program = template->command.program;
    Arena *arena = world->builder->arena;
    uint32_t *block = ARENA_ARRAY(arena, uint32_t, program->uniform_words);
    template->command.uniforms = block;
    template->uniforms = ARENA_ARRAY(arena, PerObjectUniform, program->uniforms.count);
    for (int i = 0; i < program->uniforms.count; i++) {
        const IrUniform *uniform = &program->uniforms.items[i];
        Text name = text_from(uniform->name);
        uint32_t hash = map_hash(name);
        // As in Unity, a material's value takes precedence over a global one.
        const Value *value =
            snapshot_find_value(world->snapshot, nullptr, sources->material, name, hash);
        if (!value || value->texture) {
            value = globals_find_value(sources->globals, name, hash);
        }
        template->uniforms[i] =
            (PerObjectUniform){get_per_object_source(uniform->name), name, hash};
        if (value) {
            value_write(value, uniform, block);
        } else {
            write_default(sources, uniform, block);
        }
        world->builder->reads_time |= !world->is_baked && is_time_uniform(uniform->name);
    }
}

// sources->object supplies only textures.
static DrawTemplate *create_template(const BindingSources *sources, const ShaderPass *pass) {
    Arena *arena = sources->globals->arena;
    const Material *material = sources->material;
    DrawTemplate *template = ARENA_NEW(arena, DrawTemplate);
    const IrProgram *program =
        draw_select_variant(sources->context, sources->globals, material, pass);
    if (!program) {
        return template;
    }
    TextureBinding *textures = ARENA_ARRAY(arena, TextureBinding, program->textures.count);
    for (int i = 0; i < program->textures.count; i++) {
        textures[i] = binding_resolve_slot(sources, &program->textures.items[i]);
    }
    template->command = (DrawCommand){
        .program = program,
        .topology = TOPOLOGY_TRIANGLES,
        .instance_count = 1,
        .state = material_get_render_state(material, pass),
        .textures = textures,
        .origin = {-1, material->name, pass->label, pass->pos},
    };
    write_uniforms(sources, template);
    return template;
}

static bool has_textures(const ValueSet *values) {
    for (int i = 0; i < values->count; i++) {
        if (values->items[i].texture) {
            return true;
        }
    }
    return false;
}

static const DrawTemplate *get_template(PassContext *context, const ShaderGlobals *globals,
                                        const RenderItem *item, const ShaderPass *pass) {
    BindingSources sources = {.context = context, .globals = globals, .material = item->material};
    if (has_textures(&item->object->values)) {
        sources.object = item->object;
        return create_template(&sources, pass);
    }
    DrawTemplateKey key = {globals, item->material, pass};
    DrawTemplate *template =
        map_get(&context->draw_templates, (Text){(const char *)&key, sizeof key});
    if (!template) {
        template = create_template(&sources, pass);
        Text stored_key = {arena_copy(globals->arena, &key, 1, sizeof key), sizeof key};
        map_put(globals->arena, &context->draw_templates, stored_key, template);
    }
    return template;
}

static void write_per_object_uniform(const Snapshot *snapshot, const RenderItem *item,
                                     const PerObjectUniform *per_object, const IrUniform *uniform,
                                     uint32_t *block) {
    const SceneObject *object = item->object;
    PerObjectSource source = per_object->source;
    if (source == PER_OBJECT_TO_WORLD || source == PER_OBJECT_TO_OBJECT) {
        mat4s row_major;
        Value value = value_from_matrix(
            source == PER_OBJECT_TO_WORLD ? object->to_world : object->to_object, &row_major);
        value_write(&value, uniform, block);
    } else if (source == PER_OBJECT_HANDEDNESS) {
        write_vector((vec4s){{0, 0, 0, object->is_mirrored ? -1 : 1}}, uniform, block);
    } else {
        const Value *value = snapshot_find_value(snapshot, object, item->material, per_object->name,
                                                 per_object->hash);
        if (value && !value->texture) {
            value_write(value, uniform, block);
        }
    }
}

static void submit_draw(const PassContext *context, DrawCommand draw, const Mesh *mesh,
                        Submesh submesh) {
    FrameBuilder *builder = context->builder;
    if (builder_count_draw(builder, &builder->recorded_draw_count, draw.origin.pass_pos)) {
        draw.mesh = mesh;
        draw.first_index = 3 * submesh.first_triangle;
        draw.index_count = 3 * submesh.triangle_count;
        if (mesh->procedural_corner_count) {
            draw.topology = topology_from_corner_count(mesh->procedural_corner_count);
            draw.index_count = mesh->vertex_count;
        }
        draw.scissor = context->scissor;
        draw.state.cull = context->disables_culling ? CULL_OFF : draw.state.cull;
        draw.state.offset_factor -= context->slope_depth_bias;
        graph_pass_add_draw(context->graph_pass, &draw);
    }
}

void draw_mesh(PassContext *context, const ShaderGlobals *globals, const Material *material,
               const ShaderPass *pass, const Mesh *mesh) {
    BindingSources sources = {.context = context, .globals = globals, .material = material};
    submit_draw(context, create_template(&sources, pass)->command, mesh,
                mesh_get_whole_range(mesh));
}

void draw_item(PassContext *context, const ShaderGlobals *globals, const RenderItem *item,
               const ShaderPass *pass) {
    if (item->object->instance_count > 1) {
        ShaderGlobals *instanced = globals_create_child(globals);
        globals_enable_keyword(instanced, "INSTANCING_ON");
        globals = instanced;
    }
    const DrawTemplate *template = get_template(context, globals, item, pass);
    if (context->builder->failed) {
        return;
    }
    DrawCommand draw = template->command;
    uint32_t *block = arena_copy(globals->arena, draw.uniforms, (size_t)draw.program->uniform_words,
                                 sizeof *block);
    bool has_overrides = item->object->values.count || item->object->ripples.count;
    for (int i = 0; i < draw.program->uniforms.count; i++) {
        if (has_overrides || template->uniforms[i].source != PER_OBJECT_PROPERTY) {
            write_per_object_uniform(context->view->world->snapshot, item, &template->uniforms[i],
                                     &draw.program->uniforms.items[i], block);
        }
    }
    draw.uniforms = block;
    draw.instance_count = item->object->instance_count;
    draw.mirrored = item->object->is_mirrored;
    draw.origin.object = item->object_index;
    submit_draw(context, draw, item->object->mesh, item->submesh);
}
