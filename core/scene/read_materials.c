// material = { "shader", "properties", "keywords", "disabledPasses", "queue" }
//
// Numeric properties are read before compiling, since toggles select the variant. The rest is read
// after it: only compiling finds the uniforms that Properties does not list, and the channels that
// the shader reads.
#include "base/limits.h"
#include "scene/loader.h"
#include "shaderlab/graph_source.h"

static const Shader *read_builtin_shader(Loader *loader, const Json *json) {
    const SceneContext *context = loader->context;
    Reader *reader = &loader->reader;
    const char *name = strip_builtin_prefix(json->string);
    const Shader *shader = shader_load_builtin(context->shaders, name, context->diagnostics);
    if (shader) {
        shader_report_substitute(context->shaders, name, json->pos, context->diagnostics);
        return shader;
    }
    Suggestion suggestion = {.misspelled = text_from(name)};
    shader_suggest_builtin(context->shaders, &suggestion);
    read_error(reader, json, "unknown-shader", "there is no built-in shader \"%.100s\"", name);
    reader_note_suggestion(reader, &suggestion);
    return nullptr;
}

// The most likely cause is a built-in shader's name without its prefix.
static void report_missing_shader(Loader *loader, const Json *json) {
    report_missing_file(loader, json);
    Diagnostics ignored = {};
    if (shader_load_builtin(loader->context->shaders, json->string, &ignored)) {
        const char *name =
            string_format(&loader->reader.scratch, BUILTIN_PREFIX "%s", json->string);
        reader_note_suggestion(&loader->reader, &(Suggestion){.best = text_from(name)});
    }
    diagnostics_free(&ignored);
}

// Returns null if the shader is missing or has errors.
static const Shader *read_shader(Loader *loader, const Json *json) {
    const SceneContext *context = loader->context;
    const Shader *shader;
    if (json && string_starts_with(json->string, BUILTIN_PREFIX)) {
        shader = read_builtin_shader(loader, json);
    } else {
        const File *file = read_file(loader, json, report_missing_shader);
        file = file ? find_shader_source(context->files, file, context->diagnostics) : nullptr;
        auto load = loader->scene->pipeline == SCENE_PIPELINE_BUILT_IN ? shader_load_without_urp
                                                                       : shader_load;
        shader = file ? load(context->shaders, file, context->diagnostics) : nullptr;
    }
    return shader && !shader->failed ? shader : nullptr;
}

// Keywords

static void check_keyword(Reader *reader, const Shader *shader, const Json *json) {
    for (int i = 0; i < shader->passes.count; i++) {
        if (pass_declares_keyword(&shader->passes.items[i], json->string)) {
            return;
        }
    }
    Suggestion suggestion = {.misspelled = text_from(json->string)};
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        for (int j = 0; j < pass->keyword_sets.count; j++) {
            for (int k = 0; k < pass->keyword_sets.items[j].count; k++) {
                reader_add_candidate(reader, &suggestion, pass->keyword_sets.items[j].items[k]);
            }
        }
    }
    read_warning(reader, json, "unknown-keyword",
                 "no multi_compile or shader_feature of \"%s\" declares \"%.100s\"", shader->name,
                 json->string);
    reader_note_suggestion(reader, &suggestion);
}

// Values

static bool is_numeric_property(const Shader *shader, const char *name) {
    const ShaderProperty *property = shader_find_property(shader, name);
    return property && property->type < PROPERTY_TEXTURE_2D;
}

// Reads either the numeric properties or all other values: those of the preset, then the settings.
static void read_values(Loader *loader, const Json *properties, MaterialSpec *material,
                        bool are_numeric) {
    for (int i = 0; properties && i < properties->count; i++) {
        const Json *member = &properties->children[i];
        if (is_numeric_property(material->shader, member->key) == are_numeric) {
            read_property(loader, material, member->key, member, &material->values);
        }
    }
    for (int i = 0; i < loader->settings.count; i++) {
        Setting *setting = &loader->settings.items[i];
        if (is_numeric_property(material->shader, setting->name) == are_numeric &&
            material_declares(loader, material, setting->name)) {
            read_property(loader, material, setting->name, setting->json, &material->values);
            setting->is_used = true;
        }
    }
}

static void warn_about_unused_setting(Loader *loader, const Setting *setting) {
    Suggestion suggestion = {.misspelled = text_from(setting->name)};
    for (int i = 0; i < loader->scene->material_count; i++) {
        const MaterialSpec *material = &loader->scene->materials[i];
        if (!material->compiles) {
            return;
        }
        for (int j = 0; j < material->shader->properties.count; j++) {
            reader_add_candidate(&loader->reader, &suggestion,
                                 material->shader->properties.items[j].name);
        }
    }
    read_warning(&loader->reader, setting->json, "unknown-property",
                 "no material declares this name");
    reader_note_suggestion(&loader->reader, &suggestion);
}

// Materials

static void compile_material(Loader *loader, MaterialSpec *material) {
    if (shader_is_builtin(material->shader)) {
        // It has no errors to find, so only the variants that are drawn are compiled.
        material->compiles = true;
        return;
    }
    Material start = evaluate_material(loader->reader.arena, loader->scene, material, 0);
    material->variant = (VariantOptions){.keywords = start.keywords,
                                         .keyword_count = start.keyword_count,
                                         .linear = loader->scene->is_linear,
                                         .is_unity_6 = loader->scene->is_unity_6};
    material->compiles =
        shader_check(material->shader, &material->variant, loader->context->diagnostics);
    material->has_hit_uniforms = shader_has_hit_uniforms(material->shader);
}

static void read_material(Loader *loader, const Json *json, MaterialSpec *material) {
    Reader *reader = &loader->reader;
    json = read_object(reader, json,
                       NAMES("shader", "properties", "keywords", "disabledPasses", "queue"));
    const Json *properties = read_object(reader, json_find_member(json, "properties"), nullptr);
    const Json *keywords = read_array(reader, json_find_member(json, "keywords"));
    material->keywords = read_strings(reader, keywords, LIMIT_PROPERTIES);
    material->disabled_passes =
        read_strings(reader, json_find_member(json, "disabledPasses"), LIMIT_PASSES);
    material->queue = read_integer(reader, json_find_member(json, "queue"), -1, (Range){-1, 5000});
    material->shader = read_shader(loader, read_required(reader, json, "shader"));
    if (!material->shader) {
        return;
    }
    add_default_values(loader, material->shader, &material->values);
    read_values(loader, properties, material, true);
    compile_material(loader, material);
    pack_default_normal_maps(loader, material);
    read_values(loader, properties, material, false);
    for (int i = 0; properties && i < properties->count; i++) {
        check_property_name(loader, material, &properties->children[i]);
    }
    for (int i = 0; keywords && keywords->count == material->keywords.count && i < keywords->count;
         i++) {
        check_keyword(reader, material->shader, &keywords->children[i]);
    }
    material->start = evaluate_material(reader->arena, loader->scene, material, 0);
}

static void create_builtin_sky(Loader *loader) {
    const SceneContext *context = loader->context;
    MaterialSpec spec = {
        .name = BUILTIN_PREFIX "sky",
        .index = -1,
        .shader = shader_load_builtin(context->shaders, "Skybox/Procedural", context->diagnostics),
        .queue = -1,
    };
    add_default_values(loader, spec.shader, &spec.values);
    loader->scene->builtin_sky = evaluate_material(loader->reader.arena, loader->scene, &spec, 0);
}

void read_materials(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    Scene *scene = loader->scene;
    create_builtin_sky(loader);
    json = read_object(reader, json, nullptr);
    scene->material_count = read_count(reader, json, LIMIT_MATERIALS);
    scene->materials = ARENA_ARRAY(reader->arena, MaterialSpec, scene->material_count);
    loader->has_materials = json && json->count == scene->material_count;
    for (int i = 0; i < scene->material_count; i++) {
        const Json *member = &json->children[i];
        MaterialSpec *material = &scene->materials[i];
        material->name = string_copy(reader->arena, member->key);
        material->index = i;
        material->pos = member->key_pos;
        map_put(&reader->scratch, &loader->materials, text_from(material->name), material);
        read_material(loader, member, material);
    }
    for (int i = 0; i < loader->settings.count; i++) {
        if (!loader->settings.items[i].is_used) {
            warn_about_unused_setting(loader, &loader->settings.items[i]);
        }
    }
}

int read_material_name(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    const char *name = read_string(reader, json);
    if (!name || !loader->has_materials) {
        return -1;
    }
    const MaterialSpec *material = map_get(&loader->materials, text_from(name));
    if (material) {
        return (int)(material - loader->scene->materials);
    }
    Suggestion suggestion = {.misspelled = text_from(name)};
    for (int i = 0; i < loader->scene->material_count; i++) {
        reader_add_candidate(reader, &suggestion, loader->scene->materials[i].name);
    }
    read_error(reader, json, "unknown-material", "there is no material \"%.100s\"", name);
    reader_note_suggestion(reader, &suggestion);
    return -1;
}
