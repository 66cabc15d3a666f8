#include "shadergraph/graph.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "shadergraph/names.h"

const cJSON *graph_resolve(const Graph *graph, const cJSON *reference) {
    return map_get(&graph->objects, text_from(field_get_string(reference, "m_Id")));
}

const char *get_class_name(const cJSON *object) {
    const char *name = field_get_string(object, "m_Type");
    const char *dot = strrchr(name, '.');
    return dot ? dot + 1 : name;
}

Property *node_find_property(const Node *node) {
    static const char *const PATHS[] = {"m_Property.m_Id", "m_Keyword.m_Id", "m_Dropdown.m_Id",
                                        "m_PropertyGuidSerialized", "m_KeywordGuidSerialized"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        const char *id = field_get_string(node->json, PATHS[i]);
        if (*id) {
            return map_get(&node->graph->properties_by_id, text_from(id));
        }
    }
    return nullptr;
}

static bool name_matches(const char *name, Text key) {
    int index = 0;
    for (; *name; name++) {
        if (*name == ' ') {
            continue;
        }
        if (index == key.length || tolower((uint8_t)*name) != tolower((uint8_t)key.chars[index])) {
            return false;
        }
        index++;
    }
    return index == key.length;
}

Slot *node_find_slot_by_id(const Node *node, int id, bool is_output) {
    for (int i = 0; i < node->slots.count; i++) {
        Slot *slot = &node->slots.items[i];
        if (slot->id == id && slot->is_output == is_output) {
            return slot;
        }
    }
    return nullptr;
}

Slot *node_find_slot(const Node *node, Text key, bool is_output) {
    if (key.length && isdigit((uint8_t)key.chars[0])) {
        return node_find_slot_by_id(node, (int)strtol(key.chars, nullptr, 10), is_output);
    }
    for (int i = 0; i < node->slots.count; i++) {
        Slot *slot = &node->slots.items[i];
        if (slot->is_output == is_output && name_matches(slot->name, key)) {
            return slot;
        }
    }
    return nullptr;
}

Slot *node_find_input_of_type(const Node *node, ValueType first, ValueType last) {
    for (int i = 0; i < node->slots.count; i++) {
        Slot *slot = &node->slots.items[i];
        if (!slot->is_output && slot->type >= first && slot->type <= last) {
            return slot;
        }
    }
    return nullptr;
}

SourcePos node_get_location(const Node *node) {
    return (SourcePos){node->graph->file, node->line, 1};
}

const char *get_entry_keyword(Arena *arena, const Property *keyword, const cJSON *entry) {
    return make_identifier(arena, string_format(arena, "%s_%s", keyword->name,
                                                field_get_string(entry, "referenceName")));
}
