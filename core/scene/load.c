// Loads a preset: parses its JSON and reads it section by section. Reading continues after errors,
// so that one load finds all of them, and requests all the missing files.
#include "base/limits.h"
#include "scene/loader.h"

constexpr int PRESET_VERSION = 1;

static void parse_settings(Loader *loader) {
    Arena *scratch = &loader->reader.scratch;
    for (int i = 0; i < loader->overrides->setting_count; i++) {
        const SceneSetting *setting = &loader->overrides->settings[i];
        Json *json =
            json_parse(scratch, "--set", text_from(setting->json), loader->context->diagnostics);
        if (json) {
            json->key = setting->name;
            ARRAY_PUSH(scratch, &loader->settings, (Setting){setting->name, json});
        }
    }
}

// Runs first, since a newer version may change the meaning of the other keys.
static bool read_version(Reader *reader, const Json *json) {
    if (json_is(json, JSON_NUMBER) && json->number > PRESET_VERSION) {
        read_error(reader, json, "newer-version",
                   "this preset is of version %g, but this Shaderpond reads up to version %d; "
                   "update Shaderpond to open it",
                   json->number, PRESET_VERSION);
        return false;
    }
    read_integer(reader, json, PRESET_VERSION, (Range){1, FLT_MAX});
    return true;
}

static void read_preset(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    Scene *scene = loader->scene;
    if (!read_version(reader, json_find_member(json, "version")) ||
        !read_object(reader, json,
                     NAMES("$schema", "version", "name", "description", "materials", "objects",
                           "camera", "lights", "ambient", "environment", "fog", "colorSpace",
                           "pipeline", "unityVersion", "quality", "lightModes", "post", "ripples",
                           "time", "files"))) {
        return;
    }
    read_string(reader, json_find_member(json, "$schema"));
    read_string(reader, json_find_member(json, "name"));
    read_string(reader, json_find_member(json, "description"));
    scene->start_time = read_number(reader, json_find_member(json, "time"), 0, RANGE_ANY);
    scene->is_linear =
        read_choice(reader, json_find_member(json, "colorSpace"), NAMES("gamma", "linear"), 0);
    scene->is_unity_6 =
        read_choice(reader, json_find_member(json, "unityVersion"), NAMES("2022.3", "6"), 0);
    scene->pipeline = read_choice(reader, json_find_member(json, "pipeline"),
                                  NAMES("builtin", "urp"), SCENE_PIPELINE_PER_SHADER);
    read_quality(loader, json_find_member(json, "quality"));
    read_inlined_files(loader, json_find_member(json, "files"));
    parse_settings(loader);
    read_materials(loader, read_required(reader, json, "materials"));
    read_objects(loader, read_required(reader, json, "objects"));
    read_camera(loader, json_find_member(json, "camera"));
    read_lights(loader, json_find_member(json, "lights"));
    read_ambient(loader, json_find_member(json, "ambient"));
    read_environment(loader, json_find_member(json, "environment"));
    read_fog(loader, json_find_member(json, "fog"));
    scene->light_modes = read_strings(reader, json_find_member(json, "lightModes"), LIMIT_PASSES);
    read_post(loader, json_find_member(json, "post"));
    read_ripples(loader, json_find_member(json, "ripples"));
    scene->animated_until = reader->animated_until;
}

Scene *scene_load_text(const SceneContext *context, const char *file, Text text,
                       const SceneOverrides *overrides) {
    static const SceneOverrides NO_OVERRIDES = {};
    int earlier_errors = context->diagnostics->error_count;
    Scene *scene = memory_alloc(1, sizeof *scene);
    scene->shaders = context->shaders;
    Loader loader = {.reader = {context->diagnostics, &scene->arena, .animated_until = -INFINITY},
                     .context = context,
                     .overrides = overrides ? overrides : &NO_OVERRIDES,
                     .file = string_copy(&scene->arena, file),
                     .scene = scene};
    const Json *json = json_parse(&loader.reader.scratch, loader.file, text, context->diagnostics);
    if (json) {
        read_preset(&loader, json);
    }
    arena_free(&loader.reader.scratch);
    if (context->diagnostics->error_count > earlier_errors) {
        scene_destroy(scene);
        return nullptr;
    }
    return scene;
}

Scene *scene_load(const SceneContext *context, const char *file, const SceneOverrides *overrides) {
    SourcePos start = {file, 1, 1};
    const File *preset = files_find(context->files, file);
    if (!preset) {
        report_error(context->diagnostics, start, "missing-file", "there is no file \"%s\"", file);
        return nullptr;
    }
    if (preset->size > LIMIT_PRESET_BYTES) {
        report_error(context->diagnostics, start, "limit",
                     "the preset is larger than the limit of %d MB", LIMIT_PRESET_BYTES >> 20);
        return nullptr;
    }
    return scene_load_text(context, file, file_get_text(preset), overrides);
}

void scene_remove_inlined_files(const SceneContext *context) {
    Loader loader = {.reader = {context->diagnostics}, .context = context};
    read_inlined_files(&loader, nullptr);
    arena_free(&loader.reader.scratch);
}

void scene_destroy(Scene *scene) {
    if (scene) {
        arena_free(&scene->arena);
        free(scene);
    }
}
