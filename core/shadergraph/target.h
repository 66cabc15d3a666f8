// What a graph draws: its pipeline, material type and surface options, and the slots that feed each
// output. Read from the targets and blocks of the current format, or from a master node.
#ifndef SHADERGRAPH_TARGET_H
#define SHADERGRAPH_TARGET_H

#include "shadergraph/graph.h"

typedef enum : uint8_t {
    MATERIAL_NONE,
    MATERIAL_LIT,
    MATERIAL_UNLIT,
    MATERIAL_SPRITE,
    MATERIAL_FULLSCREEN,
} MaterialType;

// Unity's numbers.
typedef enum : uint8_t { BLEND_ALPHA, BLEND_PREMULTIPLY, BLEND_ADDITIVE, BLEND_MULTIPLY } BlendMode;
typedef enum : uint8_t { NORMAL_TANGENT, NORMAL_OBJECT, NORMAL_WORLD } NormalSpace;

typedef struct {
    const char *name; // the field that it is assigned to
    ValueType type;
    Slot *slot;           // null if the graph has no such block
    const char *fallback; // the code for that case
    bool reads_alpha;     // `slot` is a color, of which this is the fourth component
} Output;

typedef ARRAY(Output) OutputList;

typedef struct {
    bool is_builtin; // otherwise URP
    MaterialType material;
    bool is_transparent;
    BlendMode blend;
    bool preserves_specular;
    bool clips_alpha;
    int cull_mode;  // UnityEngine.Rendering.CullMode
    int depth_test; // UnityEngine.Rendering.CompareFunction
    bool writes_depth;
    bool casts_shadows;
    bool receives_shadows;
    bool allows_override; // the material sets the options above
    bool is_specular;
    bool has_clear_coat;
    bool has_normal;
    NormalSpace normal_space;
    const cJSON *fullscreen; // the render state of a full-screen effect
    OutputList vertex_outputs;
    OutputList interpolators;
    OutputList surface_outputs;
} Target;

// Returns false after reporting why the graph has no target that can be drawn.
bool target_read(GraphReader *reader, const Graph *graph, Target *target);

#endif
