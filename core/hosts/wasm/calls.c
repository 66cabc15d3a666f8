// The WebAssembly module's entry points, which web/engine/core.ts calls. A request is a JSON
// object that names a method, and its reply is {value, diagnostics, requested}. Buffers are passed
// as addresses.
#include <assert.h>
#include <malloc.h>

#include "api/json.h"
#include "hosts/wasm/mesh_reply.h"
#include "hosts/wasm/request.h"
#include "hosts/wasm/wasm_soft.h"
#include "library/library.h"
#include "pond_editor.h"

#define EXPORT(name) __attribute__((export_name(#name)))

typedef struct {
    Pond *pond;
    char *reply;
} Host;

EXPORT(host_create) Host *host_create();
// The reply is valid until the next call.
EXPORT(host_call) const char *host_call(Host *host, const char *request_text);

// Supplied by the host: whether the frame is cancelled or has timed out.
bool host_should_stop();

// Methods. Each returns its value, or null if it has none.

static cJSON *create_true_or_null(bool succeeded) {
    return succeeded ? cJSON_CreateTrue() : nullptr;
}

static cJSON *put_file(Pond *pond, const cJSON *request) {
    size_t size = (size_t)get_int(request, "size");
    if (string_field_equals(request, "name", LIBRARY_ARCHIVE_NAME)) {
        library_install_archive((Text){get_address(request), (int)size});
    } else {
        pond_put_file(pond, get_string(request, "name"), get_address(request), size);
    }
    return nullptr;
}

static cJSON *remove_file(Pond *pond, const cJSON *request) {
    pond_remove_file(pond, get_string(request, "name"));
    return nullptr;
}

static cJSON *clear_files(Pond *pond, [[maybe_unused]] const cJSON *request) {
    pond_clear_files(pond);
    return nullptr;
}

static cJSON *list_file_names(Pond *pond, const cJSON *) {
    cJSON *names = cJSON_CreateArray();
    for (int i = 0; pond_file_name(pond, i); i++) {
        cJSON_AddItemToArray(names, cJSON_CreateString(pond_file_name(pond, i)));
    }
    return names;
}

static cJSON *find_file(Pond *pond, const cJSON *request) {
    size_t size;
    const uint8_t *bytes = pond_file(pond, get_string(request, "name"), &size);
    if (!bytes) {
        return nullptr;
    }
    cJSON *value = cJSON_CreateObject();
    cJSON_AddNumberToObject(value, "address", (double)(uintptr_t)bytes);
    cJSON_AddNumberToObject(value, "size", (double)size);
    return value;
}

static cJSON *list_library([[maybe_unused]] Pond *pond, [[maybe_unused]] const cJSON *request) {
    cJSON *paths = cJSON_CreateArray();
    for (int i = 0; i < library_file_count; i++) {
        cJSON_AddItemToArray(paths, cJSON_CreateString(library_files[i].path));
    }
    return paths;
}

static cJSON *read_library([[maybe_unused]] Pond *pond, const cJSON *request) {
    const LibraryFile *file = library_find(get_string(request, "name"));
    return file && library_read_file(file) ? cJSON_CreateString(file->text) : nullptr;
}

static cJSON *count_bytes_in_use([[maybe_unused]] Pond *pond,
                                 [[maybe_unused]] const cJSON *request) {
    return cJSON_CreateNumber((double)mallinfo().uordblks);
}

static bool should_stop([[maybe_unused]] void *context) {
    return host_should_stop();
}

static cJSON *use_software(Pond *pond, const cJSON *request) {
    bool interprets = string_field_equals(request, "backend", "interpreter");
    pond_use_software(pond, &(PondSoftwareOptions){
                                .jit = interprets ? (PondJit){} : wasm_soft_jit,
                                .threads = wasm_soft_threads,
                                .thread_count = get_int(request, "threads"),
                                .forced_width = get_int(request, "routineWidth"),
                                .should_stop = should_stop,
                            });
    return nullptr;
}

static cJSON *use_gl(Pond *pond, const cJSON *request) {
    PondGlOptions options = {.has_no_surface = get_bool(request, "hasNoSurface"),
                             .omits_loop_guards = get_bool(request, "omitsLoopGuards"),
                             .forces_8_bit_targets = get_bool(request, "forces8BitTargets")};
    return create_true_or_null(pond_use_gl(pond, options));
}

static cJSON *load(Pond *pond, const cJSON *request) {
    Arena arena = {};
    PondOverrides overrides = read_overrides(&arena, request);
    bool loaded = pond_load(pond, get_string(request, "name"), &overrides);
    arena_free(&arena);
    return create_true_or_null(loaded);
}

static cJSON *check(Pond *pond, const cJSON *request) {
    PondVariants variants = string_field_equals(request, "variants", "all") ? POND_VARIANTS_ALL
                            : string_field_equals(request, "variants", "cover")
                                ? POND_VARIANTS_COVER
                                : POND_VARIANTS_DEFAULT;
    PondVariantCounts counts;
    pond_check_variants(pond, get_string(request, "name"), variants, &counts);
    cJSON *value = cJSON_CreateObject();
    cJSON_AddNumberToObject(value, "checked", counts.checked);
    cJSON_AddNumberToObject(value, "total", counts.total);
    return value;
}

static cJSON *create_starter_preset(Pond *pond, const cJSON *request) {
    const char *text =
        pond_starter_preset(pond, get_string(request, "name"), get_string(request, "mesh"));
    return text ? cJSON_CreateString(text) : nullptr;
}

static cJSON *create_full_frame_preset(Pond *pond, const cJSON *request) {
    const char *text = pond_full_frame_preset(pond, get_string(request, "name"));
    return text ? cJSON_CreateString(text) : nullptr;
}

static cJSON *read_shader_name(Pond *pond, const cJSON *request) {
    const char *name =
        pond_shader_name(pond, get_address(request), (size_t)get_int(request, "size"));
    return name ? cJSON_CreateString(name) : nullptr;
}

static cJSON *create_raw_json(const char *json) {
    return json ? cJSON_CreateRaw(json) : nullptr;
}

static cJSON *describe_shader(Pond *pond, const cJSON *request) {
    return create_raw_json(pond_describe_shader(pond, get_string(request, "name")));
}

static cJSON *list_script_uniforms(Pond *pond, const cJSON *request) {
    return create_raw_json(pond_script_uniforms(pond, get_string(request, "name")));
}

static cJSON *list_symbols(Pond *pond, const cJSON *request) {
    return create_raw_json(pond_shader_symbols(pond, get_string(request, "name")));
}

static cJSON *outline_source(Pond *pond, const cJSON *request) {
    return create_raw_json(pond_outline_source(pond, get_string(request, "source")));
}

static cJSON *get_completion_context(Pond *pond, const cJSON *request) {
    return create_raw_json(pond_completion_context(pond, get_string(request, "source"),
                                                   get_int(request, "offset"),
                                                   get_bool(request, "isHlsl")));
}

// Methods whose request is a frame

static cJSON *describe_scene(Pond *pond, const PondFrame *frame,
                             [[maybe_unused]] const cJSON *request) {
    return create_raw_json(pond_describe_scene(pond, frame));
}

static cJSON *create_frame_info(const Pond *pond, bool drawn) {
    if (!drawn) {
        return nullptr;
    }
    cJSON *value = cJSON_CreateObject();
    cJSON_AddBoolToObject(value, "isAnimated", pond_is_animated(pond));
    return value;
}

static cJSON *render(Pond *pond, const PondFrame *frame, const cJSON *request) {
    return create_frame_info(pond, pond_render(pond, frame, get_address(request)));
}

static cJSON *pick(Pond *pond, const PondFrame *frame, const cJSON *request) {
    PondHit hit;
    if (!pond_pick(pond, frame, get_float(request, "x"), get_float(request, "y"), &hit)) {
        return nullptr;
    }
    cJSON *value = cJSON_CreateObject();
    cJSON_AddNumberToObject(value, "object", hit.object);
    add_floats(value, "point", hit.point, 3);
    add_floats(value, "uv", hit.uv, 2);
    cJSON_AddStringToObject(value, "material", hit.material);
    return value;
}

static cJSON *debug_pixel(Pond *pond, const PondFrame *frame, const cJSON *request) {
    int x = get_int(request, "x");
    int y = get_int(request, "y");
    return create_raw_json(pond_debug_pixel(pond, frame, x, y, get_int(request, "event")));
}

static cJSON *debug_variable(Pond *pond, const PondFrame *frame, const cJSON *request) {
    PondWatch watch = read_watch(request);
    return create_frame_info(pond, pond_debug_variable(pond, frame, &watch, get_address(request)));
}

static cJSON *debug_cost(Pond *pond, const PondFrame *frame, const cJSON *request) {
    int highest = 0;
    cJSON *value =
        create_frame_info(pond, pond_debug_cost(pond, frame, get_address(request), &highest));
    if (value) {
        cJSON_AddNumberToObject(value, "highest", highest);
    }
    return value;
}

static cJSON *debug_non_finite(Pond *pond, const PondFrame *frame, const cJSON *request) {
    return create_frame_info(pond, pond_debug_non_finite(pond, frame, get_address(request)));
}

// Each has one of the two functions.
typedef struct {
    const char *name;
    bool is_task; // so its reply has diagnostics and requested files
    cJSON *(*call)(Pond *pond, const cJSON *request);
    cJSON *(*call_on_frame)(Pond *pond, const PondFrame *frame, const cJSON *request);
} Method;

static const Method METHODS[] = {
    {"putFile", false, put_file},
    {"removeFile", false, remove_file},
    {"clearFiles", false, clear_files},
    {"file", false, find_file},
    {"fileNames", false, list_file_names},
    {"libraryFiles", false, list_library},
    {"libraryText", false, read_library},
    {"bytesInUse", false, count_bytes_in_use},
    {"useSoftware", false, use_software},
    {"useGl", false, use_gl},
    {"load", true, load},
    {"check", true, check},
    {"starterPreset", true, create_starter_preset},
    {"fullFramePreset", true, create_full_frame_preset},
    {"scriptUniforms", true, list_script_uniforms},
    {"shaderName", true, read_shader_name},
    {"mesh", true, create_mesh_reply},
    {"describeShader", true, describe_shader},
    {"symbols", true, list_symbols},
    {"outlineSource", true, outline_source},
    {"completionContext", true, get_completion_context},
    {"describeScene", true, .call_on_frame = describe_scene},
    {"render", true, .call_on_frame = render},
    {"pick", true, .call_on_frame = pick},
    {"debugPixel", true, .call_on_frame = debug_pixel},
    {"debugVariable", true, .call_on_frame = debug_variable},
    {"debugCost", true, .call_on_frame = debug_cost},
    {"debugNonFinite", true, .call_on_frame = debug_non_finite},
};

static const Method *find_method(const cJSON *request) {
    const Method *method = METHODS;
    while (!string_field_equals(request, "method", method->name)) {
        method++;
        assert(method < METHODS + COUNT_OF(METHODS));
    }
    return method;
}

static cJSON *call_method(Pond *pond, const Method *method, const cJSON *request) {
    if (method->call) {
        return method->call(pond, request);
    }
    PondCamera camera;
    PondFrame frame = read_frame(pond, request, &camera);
    return method->call_on_frame(pond, &frame, request);
}

// Replies

static void add_public_message(cJSON *json, PondMessage message) {
    add_message(json, message.text,
                (MessageTemplate){message.format, message.arguments, message.argument_count});
}

static void add_range(cJSON *json, SourcePos pos) {
    add_location(json, pos);
    if (pos.length) {
        cJSON_AddNumberToObject(json, "endColumn", pos.column + pos.length);
    }
}

static void append_note(cJSON *notes, PondNote note) {
    cJSON *json = append_object(notes);
    add_public_message(json, note.message);
    if (note.file) {
        add_range(json, (SourcePos){note.file, note.line, note.column, note.length});
    }
}

static void append_diagnostic(cJSON *diagnostics, const Pond *pond, int index) {
    PondDiagnostic diagnostic = pond_diagnostic(pond, index);
    cJSON *json = append_object(diagnostics);
    cJSON_AddStringToObject(json, "severity", diagnostic.is_error ? "error" : "warning");
    cJSON_AddStringToObject(json, "code", diagnostic.code);
    add_public_message(json, diagnostic.source);
    add_range(json,
              (SourcePos){diagnostic.file, diagnostic.line, diagnostic.column, diagnostic.length});
    cJSON *notes = diagnostic.note_count ? cJSON_AddArrayToObject(json, "notes") : nullptr;
    for (int i = 0; i < diagnostic.note_count; i++) {
        append_note(notes, pond_diagnostic_note(pond, index, i));
    }
    if (diagnostic.rejected_by_unity) {
        cJSON_AddTrueToObject(json, "rejectedByUnity");
    }
    if (diagnostic.keyword_count) {
        cJSON_AddItemToObject(json, "keywords",
                              create_string_array(diagnostic.keywords, diagnostic.keyword_count));
    }
}

static cJSON *create_reply(const Pond *pond, cJSON *value, bool is_task) {
    cJSON *reply = cJSON_CreateObject();
    if (value) {
        cJSON_AddItemToObject(reply, "value", value);
    }
    cJSON *diagnostics = cJSON_AddArrayToObject(reply, "diagnostics");
    for (int i = 0; is_task && i < pond_diagnostic_count(pond); i++) {
        append_diagnostic(diagnostics, pond, i);
    }
    cJSON *requested = cJSON_AddArrayToObject(reply, "requested");
    for (int i = 0; is_task && i < pond_wanted_count(pond); i++) {
        cJSON_AddItemToArray(requested, cJSON_CreateString(pond_wanted(pond, i)));
    }
    if (library_is_archive_requested()) {
        cJSON_AddItemToArray(requested, cJSON_CreateString(LIBRARY_ARCHIVE_NAME));
    }
    return reply;
}

Host *host_create() {
    Host *host = memory_alloc(1, sizeof(Host));
    host->pond = pond_create();
    return host;
}

const char *host_call(Host *host, const char *request_text) {
    cJSON *request = cJSON_Parse(request_text);
    const Method *method = find_method(request);
    cJSON *value = call_method(host->pond, method, request);
    cJSON *reply = create_reply(host->pond, value, method->is_task);
    cJSON_free(host->reply);
    host->reply = cJSON_PrintUnformatted(reply);
    cJSON_Delete(reply);
    cJSON_Delete(request);
    return host->reply;
}
