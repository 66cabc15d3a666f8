// Reads both formats of a graph file.
//
// The current format is a sequence of JSON objects that refer to each other by "m_ObjectId", the
// graph first. The legacy format is one object, whose lists hold each element as JSON inside a
// string, beside its type name. read_element() hides that difference.
#include <math.h>
#include <string.h>

#include "base/limits.h"
#include "shadergraph/graph.h"
#include "shadergraph/names.h"

typedef struct {
    GraphReader *reader;
    Arena *arena;
    Graph *graph;
    Map lines;  // the first line of each object, by ID
    Map groups; // by ID
} Loader;

// The prefixes of slot and property class names. A longer prefix precedes any that it begins with.
static const struct {
    const char *prefix;
    ValueType type;
} CLASS_TYPES[] = {
    {"Vector1", VALUE_FLOAT},
    {"Float", VALUE_FLOAT},
    {"Vector2", VALUE_FLOAT2},
    {"UV", VALUE_FLOAT2},
    {"Vector3", VALUE_FLOAT3},
    {"Position", VALUE_FLOAT3},
    {"Normal", VALUE_FLOAT3},
    {"Tangent", VALUE_FLOAT3},
    {"Bitangent", VALUE_FLOAT3},
    {"ViewDirection", VALUE_FLOAT3},
    {"ColorRGBA", VALUE_FLOAT4},
    {"ColorRGB", VALUE_FLOAT3},
    {"Color", VALUE_FLOAT4},
    {"Vector4", VALUE_FLOAT4},
    {"ScreenPosition", VALUE_FLOAT4},
    {"VertexColor", VALUE_FLOAT4},
    {"Matrix2", VALUE_MATRIX2},
    {"Matrix3", VALUE_MATRIX3},
    {"Matrix4", VALUE_MATRIX4},
    {"Boolean", VALUE_BOOL},
    {"Texture2DArray", VALUE_TEXTURE2D_ARRAY},
    {"Texture3D", VALUE_TEXTURE3D},
    {"Texture", VALUE_TEXTURE2D},
    {"Cubemap", VALUE_CUBEMAP},
    {"SamplerState", VALUE_SAMPLER},
    {"Gradient", VALUE_GRADIENT},
    {"VirtualTexture", VALUE_VIRTUAL_TEXTURE},
    {"DynamicVector", VALUE_DYNAMIC_VECTOR},
    {"DynamicMatrix", VALUE_DYNAMIC_MATRIX},
    {"DynamicValue", VALUE_DYNAMIC},
};

// Node classes that Unity has renamed.
static const char *const RENAMED_NODES[][2] = {
    {"NormalCreate", "NormalFromTexture"},
    {"BlendNormalRNM", "NormalBlend"},
    {"VoronoAbstractMaterial", "Voronoi"},
    {"WorldPos", "Position"},
    {"Normal", "NormalVector"},
    {"Texture2D", "SampleTexture2D"},
    {"Cubemap", "SampleCubemap"},
    {"BakedGAbstractMaterial", "BakedGI"},
    {"LightProbe", "BakedGI"},
    {"RedirectNodeData", "Redirect"},
};

static ValueType get_class_type(const char *kind) {
    for (int i = 0; i < COUNT_OF(CLASS_TYPES); i++) {
        if (string_starts_with(kind, CLASS_TYPES[i].prefix)) {
            return CLASS_TYPES[i].type;
        }
    }
    return VALUE_NONE;
}

static const char *get_kind(Loader *loader, const cJSON *object, const char *suffix) {
    Text name = text_from(get_class_name(object));
    name.length -= string_ends_with_ignore_case(name.chars, suffix) ? (int)strlen(suffix) : 0;
    return text_copy(loader->arena, name);
}

// Returns the first of the two string fields that is not empty.
static const char *get_either_string(const cJSON *object, const char *first, const char *second) {
    const char *value = field_get_string(object, first);
    return *value ? value : field_get_string(object, second);
}

static const cJSON *get_first_item(const Loader *loader, const cJSON *object, const char *key,
                                   const char *legacy_key) {
    return field_get_first_item(object, loader->graph->is_legacy ? legacy_key : key);
}

// Returns the object that an item of a list stands for, or null.
static const cJSON *read_element(Loader *loader, const cJSON *item) {
    if (field_get(item, "m_Id")) {
        return graph_resolve(loader->graph, item);
    }
    if (!field_get(item, "JSONnodeData")) {
        return item;
    }
    cJSON *object = cJSON_Parse(field_get_string(item, "JSONnodeData"));
    ARRAY_PUSH(loader->arena, &loader->reader->documents, object);
    if (!cJSON_IsObject(object)) {
        return nullptr;
    }
    cJSON_DeleteItemFromObjectCaseSensitive(object, "m_Type");
    cJSON_AddStringToObject(object, "m_Type", field_get_string(item, "typeInfo.fullName"));
    return object;
}

static bool report_damage(Loader *loader, int line) {
    report_error(loader->reader->diagnostics, (SourcePos){loader->graph->file, line, 1},
                 "bad-graph", "this Shader Graph file is damaged or cut short");
    return false;
}

static int count_lines(const char *start, const char *end) {
    int count = 0;
    for (; start < end; start++) {
        count += *start == '\n';
    }
    return count;
}

static bool parse_documents(Loader *loader, Text text) {
    const char *end = text.chars + text.length;
    const char *cursor = text.chars;
    int line = 1;
    for (;;) {
        const char *start = cursor + strspn(cursor, " \t\r\n");
        line += count_lines(cursor, start);
        if (start >= end) {
            return true;
        }
        cJSON *object = cJSON_ParseWithLengthOpts(start, (size_t)(end - start), &cursor, false);
        ARRAY_PUSH(loader->arena, &loader->reader->documents, object);
        if (!cJSON_IsObject(object)) {
            return report_damage(loader, line + count_lines(start, cursor));
        }
        loader->graph->json = loader->graph->json ? loader->graph->json : object;
        Text id = text_from(field_get_string(object, "m_ObjectId"));
        if (id.length) {
            map_put(loader->arena, &loader->graph->objects, id, object);
            map_put(loader->arena, &loader->lines, id,
                    arena_copy(loader->arena, &line, 1, sizeof line));
        }
        line += count_lines(start, cursor);
    }
}

static Property *read_property(Loader *loader, const cJSON *json) {
    Property *property = ARENA_NEW(loader->arena, Property);
    const char *name = get_either_string(json, "m_OverrideReferenceName", "m_DefaultReferenceName");
    *property = (Property){
        .json = json,
        .value = field_get(json, "m_Value"),
        .kind = get_kind(loader, json, "ShaderProperty"),
        .guid = field_get_string(json, "m_Guid.m_GuidSerialized"),
        .title = field_get_string(json, "m_Name"),
        .is_exposed = field_get_int(json, "m_GeneratePropertyBlock"),
        .has_tiling = field_get_int(json, "useTilingAndOffset"),
    };
    property->type = get_class_type(property->kind);
    name = *name ? name : string_format(loader->arena, "%s_%.8s", property->kind, property->guid);
    property->name = make_identifier(loader->arena, name);
    const char *id = get_either_string(json, "m_ObjectId", "m_Guid.m_GuidSerialized");
    map_put(loader->arena, &loader->graph->properties_by_id, text_from(id), property);
    return property;
}

static void read_properties(Loader *loader, const char *key, const char *legacy_key,
                            PropertyList *list) {
    for (auto item = get_first_item(loader, loader->graph->json, key, legacy_key); item;
         item = item->next) {
        const cJSON *json = read_element(loader, item);
        if (json) {
            ARRAY_PUSH(loader->arena, list, read_property(loader, json));
        }
    }
}

static void read_groups(Loader *loader) {
    for (auto item = get_first_item(loader, loader->graph->json, "m_GroupDatas", "m_Groups"); item;
         item = item->next) {
        const cJSON *json = read_element(loader, item);
        Group *group = ARENA_NEW(loader->arena, Group);
        group->id = get_either_string(json, "m_ObjectId", "m_GuidSerialized");
        group->title = field_get_string(json, "m_Title");
        if (*group->id) {
            map_put(loader->arena, &loader->groups, text_from(group->id), group);
        }
    }
}

static bool read_slots(Loader *loader, Node *node) {
    for (auto item = get_first_item(loader, node->json, "m_Slots", "m_SerializableSlots"); item;
         item = item->next) {
        const cJSON *json = read_element(loader, item);
        if (!json) {
            return report_damage(loader, node->line);
        }
        if (node->slots.count == LIMIT_GRAPH_SLOTS) {
            report_error(loader->reader->diagnostics, node_get_location(node), "limit",
                         "a node may have at most %d slots", LIMIT_GRAPH_SLOTS);
            return false;
        }
        Slot slot = {
            .json = json,
            .node = node,
            .kind = get_kind(loader, json, "MaterialSlot"),
            .name = field_get_string(json, "m_ShaderOutputName"),
            .id = field_get_int(json, "m_Id"),
            .is_output = field_get_int(json, "m_SlotType") == 1,
        };
        slot.type = get_class_type(slot.kind);
        ARRAY_PUSH(loader->arena, &node->slots, slot);
    }
    return true;
}

static const char *get_node_title(const Node *node) {
    const Property *property = node_find_property(node);
    const char *name = field_get_string(node->json, "m_Name");
    if (string_equals(node->kind, "Block") && node->slots.count) {
        return node->slots.items[0].name;
    }
    return property ? property->title : *name ? name : node->kind;
}

static bool read_node(Loader *loader, const cJSON *json) {
    Graph *graph = loader->graph;
    Node *node = ARENA_NEW(loader->arena, Node);
    *node = (Node){
        .json = json,
        .graph = graph,
        .id = get_either_string(json, "m_ObjectId", "m_GuidSerialized"),
        .kind = get_kind(loader, json, "Node"),
        .index = graph->nodes.count,
        .group = map_get(&loader->groups, text_from(get_either_string(json, "m_Group.m_Id",
                                                                      "m_GroupGuidSerialized"))),
    };
    const int *line = map_get(&loader->lines, text_from(node->id));
    node->line = line ? *line : 1;
    for (int i = 0; i < COUNT_OF(RENAMED_NODES); i++) {
        if (string_equals(node->kind, RENAMED_NODES[i][0])) {
            node->kind = RENAMED_NODES[i][1];
        }
    }
    if (!read_slots(loader, node)) {
        return false;
    }
    node->title = get_node_title(node);
    const char *active_id = field_get_string(graph->json, "m_ActiveOutputNodeGuidSerialized");
    bool is_output = strstr(node->kind, "Master") || string_equals(node->kind, "SubGraphOutput");
    if (is_output && (!graph->output || string_equals(node->id, active_id))) {
        graph->output = node;
    }
    map_put(loader->arena, &loader->graph->nodes_by_id, text_from(node->id), node);
    ARRAY_PUSH(loader->arena, &graph->nodes, node);
    return true;
}

static bool read_nodes(Loader *loader) {
    for (auto item = get_first_item(loader, loader->graph->json, "m_Nodes", "m_SerializableNodes");
         item; item = item->next) {
        if (++loader->reader->node_count > LIMIT_GRAPH_NODES) {
            report_error(loader->reader->diagnostics, (SourcePos){loader->graph->file, 1, 1},
                         "limit", "a graph and its subgraphs may have at most %d nodes",
                         LIMIT_GRAPH_NODES);
            return false;
        }
        const cJSON *json = read_element(loader, item);
        if (!(json ? read_node(loader, json) : report_damage(loader, 1))) {
            return false;
        }
    }
    return true;
}

static Slot *find_edge_end(Loader *loader, const cJSON *edge, bool is_output) {
    const cJSON *end = field_get(edge, is_output ? "m_OutputSlot" : "m_InputSlot");
    const char *id = get_either_string(end, "m_Node.m_Id", "m_NodeGUIDSerialized");
    const Node *node = map_get(&loader->graph->nodes_by_id, text_from(id));
    return node ? node_find_slot_by_id(node, field_get_int(end, "m_SlotId"), is_output) : nullptr;
}

static void connect_slots(Slot *output, Slot *input) {
    input->source = output;
    Group *group = output->node->group;
    if (group && group != input->node->group) {
        group->has_several_results |= group->result && group->result != output->node;
        group->result = group->has_several_results ? nullptr : output->node;
    }
}

// Like Unity, drops an edge whose slot no longer exists.
static void read_edges(Loader *loader) {
    for (auto item = get_first_item(loader, loader->graph->json, "m_Edges", "m_SerializableEdges");
         item; item = item->next) {
        const cJSON *edge = read_element(loader, item);
        Slot *input = find_edge_end(loader, edge, false);
        Slot *output = find_edge_end(loader, edge, true);
        if (input && output) {
            connect_slots(output, input);
        }
    }
}

static Node *find_nearest_node(const Graph *graph, const cJSON *rectangle) {
    float x = field_get_float(rectangle, "x");
    float y = field_get_float(rectangle, "y");
    Node *nearest = nullptr;
    float nearest_distance = INFINITY;
    for (int i = 0; i < graph->nodes.count; i++) {
        Node *node = graph->nodes.items[i];
        const cJSON *position = field_get(node->json, "m_DrawState.m_Position");
        float distance =
            fabsf(field_get_float(position, "x") - x) + fabsf(field_get_float(position, "y") - y);
        if (distance < nearest_distance && !string_equals(node->kind, "Block")) {
            nearest = node;
            nearest_distance = distance;
        }
    }
    return nearest;
}

static void read_sticky_notes(Loader *loader) {
    const cJSON *item =
        get_first_item(loader, loader->graph->json, "m_StickyNoteDatas", "m_StickyNotes");
    for (int count = 0; item && count < LIMIT_GRAPH_SLOTS; item = item->next, count++) {
        const cJSON *json = read_element(loader, item);
        Node *node = find_nearest_node(loader->graph, field_get(json, "m_Position"));
        StickyNote note = {json, field_get_string(json, "m_Title"),
                           field_get_string(json, "m_Content")};
        if (node) {
            ARRAY_PUSH(loader->arena, &node->notes, note);
        }
    }
}

static bool read_contents(Loader *loader, const File *file) {
    Graph *graph = loader->graph;
    SourcePos start = {graph->file, 1, 1};
    if (file->size > LIMIT_SOURCE_BYTES) {
        report_error(loader->reader->diagnostics, start, "limit",
                     "a graph file may have at most %d bytes", LIMIT_SOURCE_BYTES);
        return false;
    }
    Text text = file_get_text(file);
    bool is_json = text.chars[strspn(text.chars, " \t\r\n")] == '{';
    if (is_json && !parse_documents(loader, text)) {
        return false;
    }
    graph->is_legacy = field_get(graph->json, "m_SerializableNodes");
    if (!graph->is_legacy && !field_get(graph->json, "m_Nodes")) {
        report_error(loader->reader->diagnostics, start, "bad-graph",
                     "this is not a Shader Graph file");
        return false;
    }
    read_properties(loader, "m_Properties", "m_SerializedProperties", &graph->properties);
    read_properties(loader, "m_Keywords", "m_SerializedKeywords", &graph->keywords);
    read_properties(loader, "m_Dropdowns", "m_Dropdowns", &(PropertyList){});
    read_groups(loader);
    if (!read_nodes(loader)) {
        return false;
    }
    read_edges(loader);
    read_sticky_notes(loader);
    return true;
}

Graph *graph_read(GraphReader *reader, const File *file) {
    Graph *graph = map_get(&reader->graphs, text_from(file->name));
    if (!graph) {
        graph = ARENA_NEW(&reader->arena, Graph);
        graph->file = file->name;
        map_put(&reader->arena, &reader->graphs, text_from(file->name), graph);
        if (!read_contents(&(Loader){reader, &reader->arena, graph}, file)) {
            graph->json = nullptr;
        }
    }
    return graph->json ? graph : nullptr;
}

void graph_reader_free(GraphReader *reader) {
    for (int i = 0; i < reader->documents.count; i++) {
        cJSON_Delete(reader->documents.items[i]);
    }
    arena_free(&reader->arena);
}
