#include "shadergraph/target.h"

#include <string.h>

#include "shadergraph/names.h"

constexpr int CULL_OFF = 0;
constexpr int CULL_BACK = 2;
constexpr int COMPARE_LESS_EQUAL = 4;
constexpr int NO_SLOT = -1;

typedef struct {
    const char *block; // the descriptor, after its context's name
    int master_slot_id;
    Output output;
} BlockRow;

static const BlockRow POSITION = {"Position", 9, {"positionOS", VALUE_FLOAT3}};
static const BlockRow VERTEX_NORMAL = {"Normal", 10, {"normalOS", VALUE_FLOAT3}};
static const BlockRow TANGENT = {"Tangent", 11, {"tangentOS.xyz", VALUE_FLOAT3}};
static const BlockRow BASE_COLOR = {"BaseColor", 0, {"baseColor", VALUE_FLOAT3, .fallback = "0.5"}};
static const BlockRow SPRITE_COLOR = {"SpriteColor", 0, {"baseColor", VALUE_FLOAT3}};
static const BlockRow SPRITE_ALPHA = {
    "SpriteColor", 0, {"alpha", VALUE_FLOAT, .reads_alpha = true}};
static const BlockRow NORMALS[] = {
    [NORMAL_TANGENT] = {"NormalTS", 1, {"normal", VALUE_FLOAT3}},
    [NORMAL_OBJECT] = {"NormalOS", 1, {"normal", VALUE_FLOAT3}},
    [NORMAL_WORLD] = {"NormalWS", 1, {"normal", VALUE_FLOAT3}},
};
static const BlockRow METALLIC = {"Metallic", 2, {"metallic", VALUE_FLOAT, .fallback = "0"}};
static const BlockRow SPECULAR = {"Specular", 3, {"specular", VALUE_FLOAT3, .fallback = "0.5"}};
static const BlockRow LIT_ROWS[] = {
    {"Smoothness", 5, {"smoothness", VALUE_FLOAT, .fallback = "0.5"}},
    {"Emission", 4, {"emission", VALUE_FLOAT3, .fallback = "0"}},
    {"Occlusion", 6, {"occlusion", VALUE_FLOAT, .fallback = "1"}},
};
static const BlockRow COAT_ROWS[] = {
    {"CoatMask", NO_SLOT, {"coatMask", VALUE_FLOAT, .fallback = "0"}},
    {"CoatSmoothness", NO_SLOT, {"coatSmoothness", VALUE_FLOAT, .fallback = "1"}},
};
static const BlockRow ALPHA = {"Alpha", 7, {"alpha", VALUE_FLOAT, .fallback = "1"}};
static const BlockRow THRESHOLD = {
    "AlphaClipThreshold", 8, {"alphaClipThreshold", VALUE_FLOAT, .fallback = "0.5"}};

// Returns the input of an item of a context's "m_Blocks", and sets `*descriptor`.
static Slot *get_block_slot(const Graph *graph, const cJSON *reference, const char **descriptor) {
    const cJSON *json = graph_resolve(graph, reference);
    *descriptor = field_get_string(json, "m_SerializedDescriptor");
    *descriptor += strcspn(*descriptor, ".") + (strchr(*descriptor, '.') != nullptr);
    const Node *node = map_get(&graph->nodes_by_id, text_from(field_get_string(reference, "m_Id")));
    return node && node->slots.count && !node->slots.items[0].is_output ? node->slots.items
                                                                        : nullptr;
}

static Slot *find_output_slot(const Graph *graph, const BlockRow *row, bool is_vertex) {
    if (graph->is_legacy) {
        return node_find_slot_by_id(graph->output, row->master_slot_id, false);
    }
    FOR_EACH_ITEM(reference, graph->json,
                  is_vertex ? "m_VertexContext.m_Blocks" : "m_FragmentContext.m_Blocks") {
        const char *descriptor;
        Slot *slot = get_block_slot(graph, reference, &descriptor);
        if (string_equals(descriptor, row->block)) {
            return slot;
        }
    }
    return nullptr;
}

// A row without a fallback is added only if its block is connected. Returns whether it was added.
static bool add_output(Arena *arena, const Graph *graph, Target *target, const BlockRow *row,
                       bool is_vertex) {
    Output output = row->output;
    output.slot = find_output_slot(graph, row, is_vertex);
    bool is_needed = output.fallback || (output.slot && output.slot->source);
    if (is_needed) {
        ARRAY_PUSH(arena, is_vertex ? &target->vertex_outputs : &target->surface_outputs, output);
    }
    return is_needed;
}

static void add_vertex_outputs(Arena *arena, const Graph *graph, Target *target) {
    add_output(arena, graph, target, &POSITION, true);
    add_output(arena, graph, target, &VERTEX_NORMAL, true);
    add_output(arena, graph, target, &TANGENT, true);
    Map names = {};
    FOR_EACH_ITEM(reference, graph->json, "m_VertexContext.m_Blocks") {
        const char *descriptor;
        Slot *slot = get_block_slot(graph, reference, &descriptor);
        // The descriptor of a custom interpolator ends in "#WIDTH".
        if (slot && strchr(descriptor, '#')) {
            const char *name =
                string_format(arena, "custom%s", make_camel_case(arena, slot->name, true));
            Output output = {make_unique_name(arena, &names, name), slot->type, slot};
            ARRAY_PUSH(arena, &target->interpolators, output);
        }
    }
}

static void add_lit_outputs(Arena *arena, const Graph *graph, Target *target) {
    target->has_normal = add_output(arena, graph, target, &NORMALS[target->normal_space], false);
    add_output(arena, graph, target, target->is_specular ? &SPECULAR : &METALLIC, false);
    for (int i = 0; i < COUNT_OF(LIT_ROWS); i++) {
        add_output(arena, graph, target, &LIT_ROWS[i], false);
    }
    for (int i = 0; target->has_clear_coat && i < COUNT_OF(COAT_ROWS); i++) {
        add_output(arena, graph, target, &COAT_ROWS[i], false);
    }
}

static void add_surface_outputs(Arena *arena, const Graph *graph, Target *target) {
    if (target->material == MATERIAL_SPRITE &&
        add_output(arena, graph, target, &SPRITE_COLOR, false)) {
        add_output(arena, graph, target, &SPRITE_ALPHA, false);
    } else {
        add_output(arena, graph, target, &BASE_COLOR, false);
        if (target->material == MATERIAL_LIT) {
            add_lit_outputs(arena, graph, target);
        }
        if (target->is_transparent || target->clips_alpha || target->allows_override) {
            add_output(arena, graph, target, &ALPHA, false);
        }
    }
    if (target->clips_alpha || target->allows_override) {
        add_output(arena, graph, target, &THRESHOLD, false);
    }
}

static void read_surface_options(const cJSON *json, Target *target) {
    bool is_two_sided = field_get_int(json, "m_TwoSided");
    target->is_transparent = field_get_int(json, "m_SurfaceType");
    target->blend = (BlendMode)((unsigned)field_get_int(json, "m_AlphaMode") % 4);
    target->clips_alpha = field_get_int(json, "m_AlphaClip");
    int face = field_get_int_or(json, "m_RenderFace", is_two_sided ? CULL_OFF : CULL_BACK);
    target->cull_mode = (int)((unsigned)face % 3);
    target->depth_test =
        (int)((unsigned)field_get_int_or(json, "m_ZTestMode", COMPARE_LESS_EQUAL) % 9);
    int control = field_get_int(json, "m_ZWriteControl"); // automatic, on or off
    target->writes_depth = control ? control == 1 : !target->is_transparent;
    target->casts_shadows = field_get_int_or(json, "m_CastShadows", true);
    target->receives_shadows = field_get_int_or(json, "m_ReceiveShadows", true);
    target->allows_override = field_get_int(json, "m_AllowMaterialOverride");
}

static void read_lit_options(const cJSON *json, Target *target) {
    target->is_specular =
        !field_get_int_or(json, "m_WorkflowMode", field_get_int_or(json, "m_Model", 1));
    target->is_specular &= !target->is_builtin;
    target->has_clear_coat = field_get_int(json, "m_ClearCoat");
    target->normal_space = (NormalSpace)((unsigned)field_get_int(json, "m_NormalDropOffSpace") % 3);
    // Before the option existed, it was what Premultiply meant.
    if (!field_get(json, "m_BlendModePreserveSpecular") && target->blend == BLEND_PREMULTIPLY) {
        target->blend = BLEND_ALPHA;
        target->preserves_specular = true;
    }
    bool can_preserve = target->blend == BLEND_ALPHA || target->blend == BLEND_ADDITIVE;
    target->preserves_specular |=
        can_preserve && field_get_int(json, "m_BlendModePreserveSpecular");
}

// Sets the options that a material type fixes.
static void set_material(Target *target, MaterialType material, const cJSON *json) {
    target->material = material;
    if (material == MATERIAL_LIT) {
        read_lit_options(json, target);
    } else if (material != MATERIAL_UNLIT) {
        *target = (Target){
            .material = material,
            .is_transparent = true,
            .blend = material == MATERIAL_SPRITE ? target->blend : BLEND_ALPHA,
            .clips_alpha = material == MATERIAL_SPRITE && target->clips_alpha,
            .cull_mode = CULL_OFF,
            .depth_test = COMPARE_LESS_EQUAL,
        };
    }
}

// Returns MATERIAL_NONE if `class_name`, of a sub-target or master node, is not one that can be
// drawn.
static MaterialType get_material_type(const char *class_name) {
    static const struct {
        const char *class_names;
        MaterialType material;
    } TYPES[] = {
        {"UniversalLitSubTarget BuiltInLitSubTarget UniversalDecalSubTarget PBRMasterNode",
         MATERIAL_LIT},
        {"UniversalUnlitSubTarget BuiltInUnlitSubTarget UnlitMasterNode", MATERIAL_UNLIT},
        {"UniversalSpriteLitSubTarget UniversalSpriteUnlitSubTarget UniversalCanvasSubTarget "
         "UniversalSpriteCustomLitSubTarget BuiltInCanvasSubTarget SpriteLitMasterNode "
         "SpriteUnlitMasterNode",
         MATERIAL_SPRITE},
        {"UniversalFullscreenSubTarget", MATERIAL_FULLSCREEN},
    };
    for (int i = 0; i < COUNT_OF(TYPES); i++) {
        if (code_mentions(TYPES[i].class_names, class_name)) {
            return TYPES[i].material;
        }
    }
    return MATERIAL_NONE;
}

static const cJSON *find_listed_object(const Graph *graph, const cJSON *owner, const char *path,
                                       const char *class_name) {
    FOR_EACH_ITEM(reference, owner, path) {
        const cJSON *object = graph_resolve(graph, reference);
        if (string_equals(get_class_name(object), class_name)) {
            return object;
        }
    }
    return nullptr;
}

// Returns the object with the surface options: URP's target if there is one, or the master node.
static const cJSON *find_options(const Graph *graph) {
    if (graph->is_legacy) {
        return graph->output ? graph->output->json : nullptr;
    }
    const char *path = "m_ActiveTargets";
    const cJSON *json = find_listed_object(graph, graph->json, path, "UniversalTarget");
    json = json ? json : find_listed_object(graph, graph->json, path, "BuiltInTarget");
    return json ? json : graph_resolve(graph, field_get_first_item(graph->json, path));
}

static void report_unusable_target(Diagnostics *diagnostics, const Graph *graph,
                                   const cJSON *json) {
    SourcePos start = {graph->file, 1, 1};
    const char *type = field_get_string(json, "m_Type");
    if (graph->output && string_equals(graph->output->kind, "SubGraphOutput")) {
        report_error(diagnostics, start, "bad-graph",
                     "a subgraph cannot be drawn by itself; open a graph that uses it");
    } else if (!json) {
        report_error(diagnostics, start, "bad-graph",
                     "the graph has no active target; add one in Unity's Graph Settings");
    } else if (strstr(type, "HighDefinition") || strstr(type, "HDPipeline")) {
        report_unsupported(diagnostics, start,
                           "this graph is only for HDRP (%s), which is not supported",
                           get_class_name(json));
    } else {
        report_unsupported(diagnostics, start, "the graph's target %s is not supported",
                           get_class_name(json));
    }
}

bool target_read(GraphReader *reader, const Graph *graph, Target *target) {
    const cJSON *options = find_options(graph);
    const cJSON *material_json = graph_resolve(graph, field_get(options, "m_ActiveSubTarget"));
    material_json = material_json ? material_json : options;
    MaterialType material = get_material_type(get_class_name(material_json));
    if (!material) {
        report_unusable_target(reader->diagnostics, graph, material_json);
        return false;
    }
    *target = (Target){.is_builtin = string_equals(get_class_name(options), "BuiltInTarget")};
    read_surface_options(options, target);
    if (graph->is_legacy) {
        const Slot *threshold = find_output_slot(graph, &THRESHOLD, false);
        target->clips_alpha =
            threshold && (threshold->source || field_get_float(threshold->json, "m_Value") > 0);
    }
    set_material(target, material, material_json);
    if (field_get(material_json, "m_DecalData")) {
        report_warning(reader->diagnostics, (SourcePos){graph->file, 1, 1}, "decal-on-mesh",
                       "there are no decal projectors, so this decal is drawn on its mesh");
        *target = (Target){.material = material,
                           .is_transparent = true,
                           .cull_mode = CULL_BACK,
                           .depth_test = COMPARE_LESS_EQUAL,
                           .receives_shadows = true};
    }
    target->fullscreen = find_listed_object(graph, options, "m_Datas", "FullscreenData");
    if (material != MATERIAL_FULLSCREEN) {
        add_vertex_outputs(&reader->arena, graph, target);
    }
    add_surface_outputs(&reader->arena, graph, target);
    return true;
}
