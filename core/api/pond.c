// A Pond's lifetime, files, diagnostics and loading.
#include <stdlib.h>
#include <string.h>

#include "api/state.h"
#include "asset/builtin_names.h"
#include "gl/gl.h"
#include "shaderlab/graph_source.h"
#include "starter/starter.h"

// Each keystroke is a load or two, so undoing a few finds the shader still compiled.
enum { MAX_SHADER_IDLE_SWEEPS = 12 };

Pond *pond_create() {
    Pond *pond = memory_alloc(1, sizeof(Pond));
    pond->shaders = shader_cache_create(&pond->files);
    pond->assets = scene_cache_create();
    pond_use_software(pond, &(PondSoftwareOptions){});
    return pond;
}

static void destroy_scene(Pond *pond) {
    if (pond->scene) {
        scene_destroy(pond->scene);
    }
    free(pond->scene_file);
}

void pond_destroy(Pond *pond) {
    task_begin(pond);
    pond->backend->destroy(pond->backend);
    destroy_scene(pond);
    cache_free(&pond->sky_readback_results);
    arena_free(&pond->pass_history.arena);
    scene_cache_destroy(pond->assets);
    shader_cache_destroy(pond->shaders);
    files_free(&pond->files);
    free(pond);
}

void task_begin(Pond *pond) {
    diagnostics_free(&pond->diagnostics);
    pond->is_checking = false;
    arena_free(&pond->arena);
    files_clear_requests(&pond->files);
}

void task_end_loading(Pond *pond) {
    // This one comes first, since it marks the scene's shaders as used.
    scene_cache_sweep(pond->assets, pond->scene);
    shader_cache_sweep(pond->shaders, MAX_SHADER_IDLE_SWEEPS);
}

// Files

void pond_put_file(Pond *pond, const char *name, const void *bytes, size_t size) {
    files_put(&pond->files, name, bytes, size);
}

void pond_remove_file(Pond *pond, const char *name) {
    files_remove(&pond->files, name);
}

void pond_clear_files(Pond *pond) {
    // Removing a file moves only those after it.
    for (int i = pond->files.count - 1; i >= 0; i--) {
        const char *name = pond->files.files[i]->name;
        if (!string_starts_with(name, BUILTIN_PREFIX)) {
            files_remove(&pond->files, name);
        }
    }
}

const uint8_t *pond_file(Pond *pond, const char *name, size_t *size) {
    const File *file = files_find(&pond->files, name);
    *size = file ? file->size : 0;
    return file ? file->bytes : nullptr;
}

const char *pond_file_name(const Pond *pond, int index) {
    return index < pond->files.count ? pond->files.files[index]->name : nullptr;
}

// Results

int pond_diagnostic_count(const Pond *pond) {
    return pond->diagnostics.list.count;
}

static PondMessage convert_message(const char *text, MessageTemplate source) {
    return (PondMessage){text, source.format, source.arguments, source.argument_count};
}

PondDiagnostic pond_diagnostic(const Pond *pond, int index) {
    const Diagnostic *diagnostic = &pond->diagnostics.list.items[index];
    // A diagnostic without a location applies to the whole scene.
    const char *file = diagnostic->pos.file[0] ? diagnostic->pos.file : pond->scene_file;
    bool is_rejected = diagnostic->severity == SEVERITY_REJECTED;
    return (PondDiagnostic){
        .is_error = diagnostic->severity == SEVERITY_ERROR || (is_rejected && pond->is_checking),
        .code = diagnostic->code,
        .message = diagnostic->message,
        .file = file ? file : "",
        .line = MAX(diagnostic->pos.line, 1),
        .column = MAX(diagnostic->pos.column, 1),
        .length = diagnostic->pos.length,
        .source = convert_message(diagnostic->message, diagnostic->message_template),
        .note_count = diagnostic->notes.count,
        .rejected_by_unity = is_rejected,
        .keywords = diagnostic->keywords,
        .keyword_count = diagnostic->keyword_count,
    };
}

PondNote pond_diagnostic_note(const Pond *pond, int index, int note_index) {
    const DiagnosticNote *note = &pond->diagnostics.list.items[index].notes.items[note_index];
    return (PondNote){convert_message(note->message, note->message_template),
                      note->pos.file[0] ? note->pos.file : nullptr, note->pos.line,
                      note->pos.column, note->pos.length};
}

int pond_wanted_count(const Pond *pond) {
    return pond->files.requested.count;
}

const char *pond_wanted(const Pond *pond, int index) {
    return pond->files.requested.items[index];
}

// Loading

SceneContext pond_get_scene_context(Pond *pond) {
    return (SceneContext){.cache = pond->assets,
                          .shaders = pond->shaders,
                          .files = &pond->files,
                          .diagnostics = &pond->diagnostics};
}

static SceneOverrides convert_overrides(Arena *arena, const PondOverrides *overrides) {
    SceneSetting *settings = ARENA_ARRAY(arena, SceneSetting, overrides->setting_count);
    for (int i = 0; i < overrides->setting_count; i++) {
        settings[i] = (SceneSetting){overrides->settings[i].name, overrides->settings[i].json};
    }
    SceneClick *clicks = ARENA_ARRAY(arena, SceneClick, overrides->click_count);
    for (int i = 0; i < overrides->click_count; i++) {
        const PondClick *click = &overrides->clicks[i];
        clicks[i] = (SceneClick){.time = click->time,
                                 .at = {click->x, click->y},
                                 .has_point = click->has_point,
                                 .object = click->object};
        memcpy(clicks[i].point, click->point, sizeof click->point);
    }
    return (SceneOverrides){overrides->mesh, settings, overrides->setting_count, clicks,
                            overrides->click_count};
}

Scene *pond_load_scene(Pond *pond, const char *file, const PondOverrides *overrides) {
    SceneContext context = pond_get_scene_context(pond);
    SceneOverrides changes = convert_overrides(&pond->arena, overrides);
    Scene *scene = starter_load_scene(&context, file, &changes);
    if (!scene) {
        return nullptr;
    }
    PondFrame frame = {.width = 640, .height = 360, .time = scene_get_start_time(scene)};
    FrameRequest request = pond_frame_request(pond, scene, &frame);
    request.backend = nullptr;
    request.sky_readback = (SkyReadback){};
    if (!frame_compile(&request, &pond->arena, &pond->diagnostics)) {
        scene_destroy(scene);
        return nullptr;
    }
    return scene;
}

bool pond_load(Pond *pond, const char *file, const PondOverrides *overrides) {
    task_begin(pond);
    Scene *scene = pond_load_scene(pond, file, overrides ? overrides : &(PondOverrides){});
    if (scene) {
        destroy_scene(pond);
        size_t size = strlen(file) + 1;
        pond->scene = scene;
        pond->scene_file = memcpy(memory_alloc(size, 1), file, size);
        pond->is_animated = true;
        pond->accumulated_count = 0;
        if (!pond->is_software) {
            gl_backend_schedule_loop_check(pond->backend);
        }
    }
    task_end_loading(pond);
    return scene != nullptr;
}

const Shader *pond_find_shader(Pond *pond, const char *name) {
    const Shader *shader = nullptr;
    if (string_starts_with(name, BUILTIN_PREFIX)) {
        const char *builtin = name + strlen(BUILTIN_PREFIX);
        shader = shader_load_builtin(pond->shaders, builtin, &pond->diagnostics);
    } else {
        const File *file = files_find(&pond->files, name);
        if (file) {
            file = find_shader_source(&pond->files, file, &pond->diagnostics);
            return file ? shader_load(pond->shaders, file, &pond->diagnostics) : nullptr;
        }
    }
    if (!shader) {
        report_error(&pond->diagnostics, (SourcePos){name, 1, 1}, "missing-file",
                     "there is no such shader");
    }
    return shader;
}

const char *pond_shader_name(Pond *pond, const char *source, size_t size) {
    task_begin(pond);
    return shader_read_name(&pond->arena, (Text){source, (int)size});
}

float pond_start_time(const Pond *pond) {
    return pond->scene ? scene_get_start_time(pond->scene) : 0;
}

bool pond_is_animated(const Pond *pond) {
    return pond->is_animated;
}
