// Runs the translation, and describes its result as JSON.
#include <stdlib.h>
#include <string.h>

#include "shadergraph/shadergraph.h"
#include "shadergraph/write_shader.h"

static cJSON *append_object(cJSON *array) {
    cJSON *object = cJSON_CreateObject();
    cJSON_AddItemToArray(array, object);
    return object;
}

// Returns `text` without its line marks. Lists them in `lines`, unless that is null.
static const char *remove_line_marks(const Generator *generator, const char *text, cJSON *lines) {
    TextBuilder code = {.arena = generator->arena};
    for (int line = 1; *text; line++) {
        if (*text == *LINE_MARK) {
            char *end;
            MarkedNode marked = generator->marked_nodes.items[strtol(text + 1, &end, 10)];
            text = end + 1;
            if (lines) {
                cJSON *item = append_object(lines);
                cJSON_AddNumberToObject(item, "line", line);
                cJSON_AddNumberToObject(item, "node", marked.root_node->index);
                cJSON_AddStringToObject(item, "title", marked.node->title);
                cJSON_AddStringToObject(item, "file", marked.node->graph->file);
            }
        }
        int length = (int)strcspn(text, "\n") + 1;
        text_append(&code, (Text){text, length});
        text += length;
    }
    return code.chars;
}

// What ShaderLab cannot state: the assets of textures, and the values of unexposed properties.
static void describe_defaults(Generator *generator, cJSON *result) {
    cJSON *textures = cJSON_AddObjectToObject(result, "textures");
    cJSON *globals = cJSON_AddObjectToObject(result, "globals");
    for (int i = 0; i < generator->properties.count; i++) {
        const Property *property = generator->properties.items[i];
        if (!property->is_used) {
            continue;
        }
        if (is_texture_type(property->type)) {
            const char *guid = json_find_guid(generator->arena, property->value);
            const char *name = find_asset_name(generator, guid);
            if (name) {
                cJSON *texture = cJSON_AddObjectToObject(textures, property->name);
                cJSON_AddStringToObject(texture, "guid", guid);
                cJSON_AddStringToObject(texture, "file", name);
                cJSON_AddStringToObject(texture, "path", get_relative_path(generator, name));
            }
        } else if (!property->is_exposed &&
                   (is_vector_type(property->type) || property->type == VALUE_BOOL)) {
            float components[4];
            json_read_vector(property->value, components);
            int count = property->type == VALUE_BOOL ? 1 : property->type;
            cJSON_AddItemToObject(globals, property->name,
                                  count == 1 ? cJSON_CreateNumber(components[0])
                                             : cJSON_CreateFloatArray(components, count));
        }
    }
}

static void add_position(cJSON *object, const cJSON *position) {
    cJSON_AddNumberToObject(object, "x", field_get_float(position, "x"));
    cJSON_AddNumberToObject(object, "y", field_get_float(position, "y"));
}

static void describe_slots(cJSON *object, const Node *node) {
    cJSON *inputs = cJSON_AddArrayToObject(object, "inputs");
    cJSON *outputs = cJSON_AddArrayToObject(object, "outputs");
    for (int i = 0; i < node->slots.count; i++) {
        const Slot *slot = &node->slots.items[i];
        if (field_get_int(slot->json, "m_Hidden")) {
            continue;
        }
        cJSON *item = append_object(slot->is_output ? outputs : inputs);
        const char *title = field_get_string(slot->json, "m_DisplayName");
        cJSON_AddNumberToObject(item, "id", slot->id);
        cJSON_AddStringToObject(item, "title", *title ? title : slot->name);
        if (slot->source) {
            cJSON *source = cJSON_AddObjectToObject(item, "source");
            cJSON_AddNumberToObject(source, "node", slot->source->node->index);
            cJSON_AddNumberToObject(source, "slot", slot->source->id);
        }
    }
}

// A block has no position of its own: the view stacks those of a context from its position.
static void describe_contexts(cJSON *view, const Graph *graph) {
    static const char *const KEYS[][2] = {{"vertex", "m_VertexContext"},
                                          {"fragment", "m_FragmentContext"}};
    cJSON *contexts = cJSON_AddArrayToObject(view, "contexts");
    for (int i = 0; i < COUNT_OF(KEYS) && !graph->is_legacy; i++) {
        const cJSON *json = field_get(graph->json, KEYS[i][1]);
        cJSON *context = append_object(contexts);
        cJSON_AddStringToObject(context, "stage", KEYS[i][0]);
        add_position(context, field_get(json, "m_Position"));
        cJSON *blocks = cJSON_AddArrayToObject(context, "blocks");
        FOR_EACH_ITEM(reference, json, "m_Blocks") {
            const Node *node =
                map_get(&graph->nodes_by_id, text_from(field_get_string(reference, "m_Id")));
            if (node) {
                cJSON_AddItemToArray(blocks, cJSON_CreateNumber(node->index));
            }
        }
    }
}

static void describe_nodes(cJSON *view, const Graph *graph, const int *cells) {
    cJSON *nodes = cJSON_AddArrayToObject(view, "nodes");
    cJSON *notes = cJSON_AddArrayToObject(view, "notes");
    for (int i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        cJSON *object = append_object(nodes);
        cJSON_AddStringToObject(object, "kind", node->kind);
        cJSON_AddStringToObject(object, "title", node->title);
        add_position(object, field_get(node->json, "m_DrawState.m_Position"));
        cJSON_AddBoolToObject(object, "isUsed", node->is_used);
        cJSON_AddNumberToObject(object, "cell", cells ? cells[i] : -1);
        if (node->group) {
            cJSON *group = cJSON_AddObjectToObject(object, "group");
            cJSON_AddStringToObject(group, "id", node->group->id);
            cJSON_AddStringToObject(group, "title", node->group->title);
        }
        describe_slots(object, node);
        for (int j = 0; j < node->notes.count; j++) {
            StickyNote note = node->notes.items[j];
            cJSON *item = append_object(notes);
            cJSON_AddStringToObject(item, "title", note.title);
            cJSON_AddStringToObject(item, "content", note.content);
            add_position(item, field_get(note.json, "m_Position"));
        }
    }
}

static void describe_view(GraphReader *reader, Graph *graph, const Target *target, cJSON *result) {
    cJSON *view = cJSON_AddObjectToObject(result, "view");
    int *cells = nullptr;
    if (target) {
        // A node that cannot be translated has no preview.
        Diagnostics ignored = {};
        Diagnostics *diagnostics = reader->diagnostics;
        reader->diagnostics = &ignored;
        Generator generator = {&reader->arena, reader, &ignored, graph, target, .is_preview = true};
        cells = ARENA_ARRAY(&reader->arena, int, graph->nodes.count);
        int column_count;
        const char *text = write_preview_shader(&generator, cells, &column_count);
        cJSON *preview = cJSON_AddObjectToObject(view, "preview");
        cJSON_AddStringToObject(preview, "code", remove_line_marks(&generator, text, nullptr));
        cJSON_AddNumberToObject(preview, "columnCount", column_count);
        describe_defaults(&generator, preview);
        reader->diagnostics = diagnostics;
        diagnostics_free(&ignored);
    }
    describe_nodes(view, graph, cells);
    describe_contexts(view, graph);
}

cJSON *shadergraph_translate(FileStore *files, const File *file, bool includes_view,
                             Diagnostics *diagnostics) {
    cJSON *result = cJSON_CreateObject();
    cJSON *lines = cJSON_AddArrayToObject(result, "lines");
    GraphReader reader = {files, diagnostics};
    Graph *graph = graph_read(&reader, file);
    Target target;
    bool has_target = graph && target_read(&reader, graph, &target);
    Generator generator = {&reader.arena, &reader, diagnostics, graph, &target};
    const char *text = has_target ? write_shader(&generator) : nullptr;
    if (text && !diagnostics->error_count) {
        cJSON_AddStringToObject(result, "code", remove_line_marks(&generator, text, lines));
    }
    describe_defaults(&generator, result);
    if (graph && includes_view) {
        describe_view(&reader, graph, has_target ? &target : nullptr, result);
    }
    graph_reader_free(&reader);
    return result;
}
