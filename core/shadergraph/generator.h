// The state of one shader's generation, and the calls between the files that write nodes' code.
#ifndef SHADERGRAPH_GENERATOR_H
#define SHADERGRAPH_GENERATOR_H

#include "shadergraph/target.h"
#include "shadergraph/value.h"

// A line of generated text may begin with LINE_MARK, an index into `marked_nodes`, and LINE_MARK.
#define LINE_MARK "\x01"

typedef enum : uint8_t {
    STAGE_VERTEX = 1 << 0,
    STAGE_FRAGMENT = 1 << 1,
    STAGE_FULLSCREEN = 1 << 2, // the fragment stage of a full-screen effect
    STAGE_PREVIEW = 1 << 3,
    STAGE_SUBGRAPH = 1 << 4, // a function, which takes geometry as parameters
} Stage;

typedef enum : uint8_t {
    PARAMETER_PROPERTY,
    PARAMETER_IS_CONNECTED, // whether the caller connects `property`
    PARAMETER_DROPDOWN,     // the index of the selected entry
    PARAMETER_GEOMETRY,
} ParameterKind;

typedef struct {
    ParameterKind kind;
    const Property *property; // null for geometry, whose name is `value.code`
    Value value;
} Parameter;

typedef struct {
    Map outputs; // Value by key; see evaluate.c
    ValueType dynamic_type;
    bool is_evaluating;
} NodeState;

// The body of one HLSL function.
typedef struct Function {
    Stage stage;
    Graph *graph;
    const Node *root_node; // of a subgraph: the node of the main graph that first called it
    const char *name;
    TextBuilder body;
    Map names;
    Map geometry;      // Value by name
    NodeState *states; // by node index
    const Group *current_group;
    ARRAY(Parameter) parameters; // added as the body first uses them
    bool is_complete;
    bool has_failed;
} Function;

typedef struct {
    const Node *node;
    const Node *root_node; // `node`, or the subgraph node of the main graph that leads to it
} MarkedNode;

typedef struct {
    Arena *arena;
    GraphReader *reader;
    Diagnostics *diagnostics;
    Graph *graph;
    const Target *target;
    bool is_preview;
    int depth;               // of nodes being evaluated
    PropertyList properties; // the blackboard's, then the textures and samplers of nodes
    PropertyList keywords;
    Map declared; // properties, keywords, includes and custom functions, by name
    Map global_names;
    Map subgraphs;             // Function by file name
    TextBuilder included_code; // the files of Custom Function nodes, to find what they call
    TextBuilder functions;     // of gradients, Custom Function nodes and subgraphs, callees first
    ARRAY(MarkedNode) marked_nodes;
    bool has_custom_code;
    bool has_nested_includes; // so `included_code` is not all of the custom code
} Generator;

// evaluate.c. A function that returns a Value returns the zeroed one after an error.

Function *create_function(Generator *generator, Graph *graph, Stage stage);
Value evaluate_output(Generator *generator, Function *function, Slot *output);
// Evaluates what is connected to `input`, or else its default, without converting it.
Value evaluate_source(Generator *generator, Function *function, Slot *input);
// Converts to `type`, or to the slot's own type if that is VALUE_NONE. With `is_implicit`, a scalar
// stays one.
Value evaluate_input(Generator *generator, Function *function, Slot *input, ValueType type,
                     bool is_implicit);
// Returns the type of `slot`, having resolved a dynamic type as Unity does.
ValueType resolve_slot_type(Generator *generator, Function *function, const Slot *slot);
// Returns the value that `remember_output` stored under `key` for `node`, or null.
const Value *find_output(const Function *function, const Node *node, const char *key);
void remember_output(Generator *generator, Function *function, const Node *node, const char *key,
                     Value value);
// The key under which the value of an output slot is stored.
const char *get_output_key(Generator *generator, int slot_id);
Value report_missing_slot(Generator *generator, const Node *node, Text slot_name);

// statements.c

// Returns the text that attributes a line to `node`.
const char *mark_line(Generator *generator, const Function *function, const Node *node);
// Appends a line of `node`, which may be null, after the comments of its group and sticky notes.
void write_statement(Generator *generator, Function *function, Node *node, const char *code_format,
                     ...) PRINTF_LIKE(4, 5);
// Returns an unused name for a result of `node`: after its group, or `subject` and `noun`.
const char *name_variable(Generator *generator, Function *function, const Node *node,
                          const char *subject, const char *noun);
// Returns `value` if its code is trivial, and otherwise a variable that a new statement assigns.
Value store_value(Generator *generator, Function *function, Node *node, const char *noun,
                  Value value);

// formula.c

// Replaces the placeholders of `formula`, which node_table.h describes. `node` is null for
// geometry.
Value expand_formula(Generator *generator, Function *function, Node *node, const char *formula,
                     ValueType type);
// Evaluates `output` by the table. Returns false if the table has no row for it.
bool evaluate_by_table(Generator *generator, Function *function, Slot *output, Value *result);

// geometry.c

// `name` is one of geometry.c's table, such as "normalWS".
Value evaluate_geometry(Generator *generator, Function *function, const char *name);
// Returns the name of what an unconnected slot of `kind` reads, or null. `settings` is the slot or
// node that holds the coordinate space or channel.
const char *get_geometry_name(Arena *arena, const char *kind, const cJSON *settings);
void reserve_geometry_names(Arena *arena, Map *names);

// resources.c

// Returns the file name of the asset with `guid`, or null.
const char *find_asset_name(Generator *generator, const char *guid);
// Returns the path of the file `name` from the directory of the main graph.
const char *get_relative_path(Generator *generator, const char *name);
// Adds `property` to `list` unless one has its name, and returns the one that is listed.
Property *declare_property(Generator *generator, PropertyList *list, Property *property);
// `holder` is the node or slot that holds a texture asset.
Value declare_texture(Generator *generator, ValueType type, const cJSON *holder, const char *title);
Value declare_sampler(Generator *generator, const cJSON *settings);
// Declares the inline samplers that custom code uses by name and does not declare itself.
void declare_named_samplers(Generator *generator);
// `holder` is a Gradient node, slot or property.
Value declare_gradient(Generator *generator, const cJSON *holder, const char *title);
// Returns the texture of one layer of a virtual texture.
Property *declare_layer(Generator *generator, const cJSON *layer);

// Nodes that need more than a formula. Returns null if `kind` is not one.
typedef Value NodeEvaluator(Generator *generator, Function *function, Slot *output);
NodeEvaluator *find_node_evaluator(const char *kind); // special_nodes.c
NodeEvaluator evaluate_property_node, evaluate_keyword_node, evaluate_dropdown_node,
    evaluate_connection_branch_node;                                 // blackboard_nodes.c
NodeEvaluator evaluate_subgraph_node, evaluate_custom_function_node; // function_nodes.c

#endif
