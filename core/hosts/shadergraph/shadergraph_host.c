// The entry points of shadergraph.js, which web/import/shadergraph/translate.ts calls.
#include <emscripten.h>
#include <stdlib.h>

#include "shadergraph/shadergraph.h"

FileStore *create_files();
void destroy_files(FileStore *files);
// Copies its arguments.
void put_file(FileStore *files, const char *name, const char *bytes, int size);
// `name` is a file of `files`. Returns the JSON of shadergraph_translate(), with "diagnostics" and
// "requested" added. The caller frees it.
char *translate_graph(FileStore *files, const char *name, bool includes_view);

EMSCRIPTEN_KEEPALIVE FileStore *create_files() {
    return memory_alloc(1, sizeof(FileStore));
}

EMSCRIPTEN_KEEPALIVE void destroy_files(FileStore *files) {
    files_free(files);
    free(files);
}

EMSCRIPTEN_KEEPALIVE void put_file(FileStore *files, const char *name, const char *bytes,
                                   int size) {
    files_put(files, name, bytes, (size_t)size);
}

static void add_strings(cJSON *object, const char *key, const char *const *strings, int count) {
    cJSON *array = cJSON_AddArrayToObject(object, key);
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(array, cJSON_CreateString(strings[i]));
    }
}

static cJSON *describe_diagnostic(const Diagnostic *diagnostic) {
    MessageTemplate message = diagnostic->message_template;
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "severity",
                            diagnostic->severity == SEVERITY_ERROR ? "error" : "warning");
    cJSON_AddStringToObject(json, "code", diagnostic->code);
    cJSON_AddStringToObject(json, "message", diagnostic->message);
    cJSON_AddStringToObject(json, "template", message.format);
    add_strings(json, "arguments", message.arguments, message.argument_count);
    cJSON_AddStringToObject(json, "file", diagnostic->pos.file);
    cJSON_AddNumberToObject(json, "line", diagnostic->pos.line);
    cJSON_AddNumberToObject(json, "column", diagnostic->pos.column);
    return json;
}

EMSCRIPTEN_KEEPALIVE char *translate_graph(FileStore *files, const char *name, bool includes_view) {
    Diagnostics diagnostics = {};
    files_clear_requests(files);
    cJSON *json =
        shadergraph_translate(files, files_get_exact(files, name), includes_view, &diagnostics);
    cJSON *list = cJSON_AddArrayToObject(json, "diagnostics");
    for (int i = 0; i < diagnostics.list.count; i++) {
        cJSON_AddItemToArray(list, describe_diagnostic(&diagnostics.list.items[i]));
    }
    add_strings(json, "requested", files->requested.items, files->requested.count);
    char *text = cJSON_PrintUnformatted(json);
    cJSON_Delete(json);
    diagnostics_free(&diagnostics);
    return text;
}
