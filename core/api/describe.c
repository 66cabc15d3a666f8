// Shaders, their symbols and scenes, as the JSON that web/engine/types.ts documents.
#include "api/json.h"
#include "api/state.h"
#include "hlsl/symbols.h"
#include "shaderlab/editor.h"

static const char *const PROPERTY_TYPE_NAMES[] = {
    [PROPERTY_FLOAT] = "Float",
    [PROPERTY_RANGE] = "Range",
    [PROPERTY_INT] = "Int",
    [PROPERTY_INTEGER] = "Integer",
    [PROPERTY_COLOR] = "Color",
    [PROPERTY_VECTOR] = "Vector",
    [PROPERTY_TEXTURE_2D] = "2D",
    [PROPERTY_TEXTURE_CUBE] = "Cube",
    [PROPERTY_TEXTURE_3D] = "3D",
    [PROPERTY_TEXTURE_2D_ARRAY] = "2DArray",
    [PROPERTY_TEXTURE_CUBE_ARRAY] = "CubeArray",
};

static const char *const LIGHT_TYPE_NAMES[] = {
    [LIGHT_DIRECTIONAL] = "directional", [LIGHT_POINT] = "point", [LIGHT_SPOT] = "spot"};

// Shaders

static void add_default(cJSON *json, const ShaderProperty *property) {
    if (property->type >= PROPERTY_TEXTURE_2D) {
        cJSON_AddStringToObject(json, "default", property->texture);
    } else if (property->type == PROPERTY_COLOR || property->type == PROPERTY_VECTOR) {
        add_floats(json, "default", property->value, 4);
    } else {
        add_float(json, "default", property->value[0]);
    }
}

static void add_strings(cJSON *json, const char *key, NameArray strings) {
    cJSON_AddItemToObject(json, key, create_string_array(strings.items, strings.count));
}

static void describe_property(Arena *arena, cJSON *json, const ShaderProperty *property) {
    cJSON_AddStringToObject(json, "name", property->name);
    cJSON_AddStringToObject(json, "label", property->label);
    cJSON_AddStringToObject(json, "type", PROPERTY_TYPE_NAMES[property->type]);
    add_default(json, property);
    if (property->type == PROPERTY_RANGE) {
        add_floats(json, "range", (float[]){property->minimum, property->maximum}, 2);
    }
    cJSON *attributes = cJSON_AddArrayToObject(json, "attributes");
    for (int i = 0; i < property->attributes.count; i++) {
        const PropertyAttribute *attribute = &property->attributes.items[i];
        cJSON *item = append_object(attributes);
        cJSON_AddStringToObject(item, "name", attribute->name);
        cJSON_AddItemToObject(
            item, "arguments",
            create_string_array(attribute->arguments.items, attribute->arguments.count));
    }
    add_strings(json, "keywords", property_list_keywords(arena, property));
    cJSON_AddBoolToObject(json, "isNormalMap", property_is_normal_map(property));
    add_location(json, property->pos);
}

static void describe_pass(cJSON *json, const ShaderPass *pass) {
    cJSON_AddStringToObject(json, "label", pass->label);
    if (pass->grab_texture) {
        cJSON_AddStringToObject(json, "grabTexture", pass->grab_texture);
    }
    cJSON *sets = cJSON_AddArrayToObject(json, "keywordSets");
    for (int i = 0; i < pass->keyword_sets.count; i++) {
        const KeywordSet *set = &pass->keyword_sets.items[i];
        cJSON_AddItemToArray(sets, create_string_array(set->items, set->count));
    }
    add_location(json, pass->pos);
}

static cJSON *create_shader_json(Arena *arena, const Shader *shader) {
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", shader->name ? shader->name : "");
    cJSON_AddBoolToObject(json, "failed", shader->failed);
    cJSON_AddStringToObject(json, "pipeline",
                            shader->pipeline == PIPELINE_URP ? "urp" : "built-in");
    cJSON_AddNumberToObject(json, "queue", shader->queue);
    cJSON *properties = cJSON_AddArrayToObject(json, "properties");
    for (int i = 0; i < shader->properties.count; i++) {
        describe_property(arena, append_object(properties), &shader->properties.items[i]);
    }
    cJSON *passes = cJSON_AddArrayToObject(json, "passes");
    for (int i = 0; i < shader->passes.count; i++) {
        describe_pass(append_object(passes), &shader->passes.items[i]);
    }
    KeywordSetList sets = shader_list_material_keyword_sets(arena, shader);
    cJSON *sets_json = cJSON_AddArrayToObject(json, "materialKeywordSets");
    for (int i = 0; i < sets.count; i++) {
        cJSON_AddItemToArray(sets_json,
                             create_string_array(sets.items[i]->items, sets.items[i]->count));
    }
    cJSON_AddBoolToObject(json, "usesRipples", scene_shader_uses_ripples(shader));
    add_strings(json, "includes", shader_list_includes(arena, shader));
    cJSON_AddStringToObject(json, "generated", shader_get_generated_source(arena, shader));
    return json;
}

static void describe_symbol(cJSON *json, const HlslSymbol *symbol) {
    cJSON_AddStringToObject(json, "name", symbol->name);
    cJSON_AddStringToObject(json, "kind", hlsl_symbol_kind_name(symbol->kind));
    cJSON_AddStringToObject(json, "type", symbol->type);
    cJSON_AddStringToObject(json, "signature", symbol->signature);
    cJSON_AddStringToObject(json, "parent", symbol->parent);
    cJSON_AddStringToObject(json, "doc", symbol->doc);
    cJSON_AddNumberToObject(json, "lastLine", symbol->last_line);
    cJSON_AddBoolToObject(json, "inLibrary", symbol->in_library);
    add_location(json, symbol->pos);
}

static cJSON *create_symbols_json(Arena *arena, const Shader *shader) {
    HlslSymbols symbols = shader_list_symbols(arena, shader);
    cJSON *json = cJSON_CreateArray();
    for (int i = 0; i < symbols.count; i++) {
        describe_symbol(append_object(json), &symbols.items[i]);
    }
    return json;
}

const char *pond_print_shader_json(Pond *pond, const char *name,
                                   cJSON *(*to_json)(Arena *, const Shader *)) {
    task_begin(pond);
    const Shader *shader = pond_find_shader(pond, name);
    const char *text = shader ? print_json(&pond->arena, to_json(&pond->arena, shader)) : nullptr;
    task_end_loading(pond);
    return text;
}

const char *pond_describe_shader(Pond *pond, const char *shader) {
    return pond_print_shader_json(pond, shader, create_shader_json);
}

const char *pond_shader_symbols(Pond *pond, const char *shader) {
    return pond_print_shader_json(pond, shader, create_symbols_json);
}

// Scenes

static void describe_camera(cJSON *json, const Camera *camera) {
    add_floats(json, "position", camera->position.raw, 3);
    add_floats(json, "target", camera->target.raw, 3);
    add_float(json, "fov", camera->fov);
    if (camera->is_orthographic) {
        add_float(json, "orthographicSize", camera->orthographic_size);
    }
}

static void describe_light(cJSON *json, const Light *light) {
    cJSON_AddStringToObject(json, "type", LIGHT_TYPE_NAMES[light->type]);
    add_floats(json, "position", light->position.raw, 3);
    add_floats(json, "direction", light->direction.raw, 3);
    add_floats(json, "color", light->color.raw, 3);
    add_float(json, "intensity", light->intensity);
    cJSON_AddBoolToObject(json, "shadows", light->casts_shadows);
}

const char *pond_describe_scene(Pond *pond, const PondFrame *frame) {
    task_begin(pond);
    if (!pond->scene) {
        return nullptr;
    }
    SceneView view = pond_scene_view(pond, frame);
    const Snapshot *snapshot = scene_evaluate(pond->scene, &view, &pond->arena);

    cJSON *json = cJSON_CreateObject();
    add_float(json, "startTime", pond_start_time(pond));
    describe_camera(cJSON_AddObjectToObject(json, "camera"), &snapshot->camera);
    cJSON *lights = cJSON_AddArrayToObject(json, "lights");
    for (int i = 0; i < snapshot->light_count; i++) {
        describe_light(append_object(lights), &snapshot->lights[i]);
    }
    return print_json(&pond->arena, json);
}
