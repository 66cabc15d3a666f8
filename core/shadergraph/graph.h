// A graph or subgraph in memory, the same for both file formats. A file serializes each node's
// slots with their types and values, so no table here repeats them.
#ifndef SHADERGRAPH_GRAPH_H
#define SHADERGRAPH_GRAPH_H

#include "base/diagnostics.h"
#include "base/files.h"
#include "shadergraph/json_fields.h"

typedef enum : uint8_t {
    VALUE_NONE,
    VALUE_FLOAT, // the value of each vector type is its component count
    VALUE_FLOAT2,
    VALUE_FLOAT3,
    VALUE_FLOAT4,
    VALUE_MATRIX2,
    VALUE_MATRIX3,
    VALUE_MATRIX4,
    VALUE_BOOL,
    VALUE_TEXTURE2D,
    VALUE_TEXTURE2D_ARRAY,
    VALUE_TEXTURE3D,
    VALUE_CUBEMAP,
    VALUE_SAMPLER,
    VALUE_GRADIENT,
    VALUE_VIRTUAL_TEXTURE,
    // Slots whose type follows from what is connected to the node.
    VALUE_DYNAMIC_VECTOR,
    VALUE_DYNAMIC_MATRIX,
    VALUE_DYNAMIC,
} ValueType;

typedef struct Graph Graph;
typedef struct Node Node;

typedef struct Slot {
    const cJSON *json;
    Node *node;
    const char *kind; // the class name without "MaterialSlot", such as "UV"
    const char *name;
    int id;
    ValueType type;
    bool is_output;
    struct Slot *source; // the output connected to this input, or null
} Slot;

typedef struct {
    const char *id;
    const char *title;
    const Node *result; // the only node whose output leaves the group, or null
    bool has_several_results;
} Group;

typedef struct {
    const cJSON *json;
    const char *title;
    const char *content;
} StickyNote;

struct Node {
    const cJSON *json;
    Graph *graph;
    const char *id;
    const char *kind; // the class name without "Node", such as "Multiply"
    const char *title;
    int index; // in `graph->nodes`
    int line;  // in the file
    Group *group;
    ARRAY(Slot) slots;
    ARRAY(StickyNote) notes; // those that are nearer to this node than to any other
    bool is_used;            // the shader has code for it
};

// A property, keyword or dropdown of the blackboard, or a texture that a node holds.
typedef struct {
    const cJSON *json;
    const cJSON *value;
    const char *kind; // the class name without "ShaderProperty", such as "Color"
    const char *guid;
    const char *title;
    const char *name; // the reference name
    ValueType type;
    bool is_exposed;
    bool is_used;
    bool needs_texel_size;
    bool has_tiling;
} Property;

typedef ARRAY(Property *) PropertyList;

struct Graph {
    const char *file;
    const cJSON *json;
    bool is_legacy; // the format with master nodes
    Map objects;    // JSON objects by ID
    Map properties_by_id;
    Map nodes_by_id;
    PropertyList properties;
    PropertyList keywords;
    ARRAY(Node *) nodes;
    Node *output; // the master node or the subgraph's output node, or null
};

// Owns all that it reads. Initialize `files` and `diagnostics`, and zero the rest.
typedef struct {
    FileStore *files;
    Diagnostics *diagnostics;
    Arena arena;
    ARRAY(cJSON *) documents;
    Map graphs; // by file name
    int node_count;
} GraphReader;

// Returns null after reporting an error.
Graph *graph_read(GraphReader *reader, const File *file);
void graph_reader_free(GraphReader *reader);

// Returns the object that a reference {"m_Id": ...} names, or null.
const cJSON *graph_resolve(const Graph *graph, const cJSON *reference);
// Returns the last component of an object's "m_Type".
const char *get_class_name(const cJSON *object);
// Returns the blackboard item that a Property, Keyword or Dropdown node reads, or null.
Property *node_find_property(const Node *node);
// Returns the shader keyword of one of the "m_Entries" of an enum keyword.
const char *get_entry_keyword(Arena *arena, const Property *keyword, const cJSON *entry);

// `key` is a slot's ID in decimal, or its name; case and spaces are ignored. Returns null if
// absent.
Slot *node_find_slot(const Node *node, Text key, bool is_output);
Slot *node_find_slot_by_id(const Node *node, int id, bool is_output);
// Returns the first input whose type is in the range, or null.
Slot *node_find_input_of_type(const Node *node, ValueType first, ValueType last);
SourcePos node_get_location(const Node *node);

#endif
