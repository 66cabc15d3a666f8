// The stages' code is written first, and then the structs, functions and includes that it mentions.
#include "shadergraph/write_shader.h"

#include <string.h>

#include "base/limits.h"
#include "shadergraph/declarations.h"
#include "shadergraph/names.h"
#include "shadergraph/render_state.h"
#include "shadergraph/snippets.h"

typedef struct {
    const char *type;
    const char *name;
    const char *semantic;   // of the attribute; null if it is only a varying
    const char *assignment; // of the varying; null if it is only an attribute
} StageField;

static const StageField FIELDS[] = {
    {"float3", "positionOS", "POSITION"},
    {"float3", "normalOS", "NORMAL"},
    {"float4", "tangentOS", "TANGENT"},
    {"float3", "normalWS", .assignment = "TransformObjectToWorldNormal(input.normalOS)"},
    {"float4", "tangentWS",
     .assignment = "float4(TransformObjectToWorldDir(input.tangentOS.xyz), input.tangentOS.w * "
                   "GetOddNegativeScale())"},
    {"float4", "screenPosition", .assignment = "ComputeScreenPos(output.positionCS)"},
    {"float4", "uv0", "TEXCOORD0", "input.uv0"},
    {"float4", "uv1", "TEXCOORD1", "input.uv1"},
    {"float4", "uv2", "TEXCOORD2", "input.uv2"},
    {"float4", "uv3", "TEXCOORD3", "input.uv3"},
    {"float4", "uv4", "TEXCOORD4", "input.uv4"},
    {"float4", "uv5", "TEXCOORD5", "input.uv5"},
    {"float4", "uv6", "TEXCOORD6", "input.uv6"},
    {"float4", "uv7", "TEXCOORD7", "input.uv7"},
    {"float4", "color", "COLOR", "input.color"},
    {"uint", "vertexID", "SV_VertexID", "input.vertexID"},
    {"uint", "instanceID", "SV_InstanceID", "input.instanceID"},
};

typedef struct {
    Generator *generator;
    Arena *arena;
    Map variables;
} Writer;

static TextBuilder create_text(Arena *arena) {
    TextBuilder text = {.arena = arena};
    text_append(&text, text_from(""));
    return text;
}

// Sets a variable to lines of `text`, each after `indent` and its line mark. Unsets it if empty.
static void set_lines(Writer *writer, const char *name, const char *text, const char *indent) {
    TextBuilder indented = create_text(writer->arena);
    while (*text) {
        int mark_length = *text == *LINE_MARK ? (int)strcspn(text + 1, LINE_MARK) + 2 : 0;
        int length = (int)strcspn(text, "\n");
        text_appendf(&indented, "%s%.*s%s%.*s", indented.length ? "\n" : "", mark_length, text,
                     length ? indent : "", length - mark_length, text + mark_length);
        text += length + (text[length] != '\0');
    }
    set_variable(writer->arena, &writer->variables, name,
                 indented.length ? indented.chars : nullptr);
}

static const char *expand_section(Writer *writer, const char *name) {
    TextBuilder text = create_text(writer->arena);
    append_template(&text, name, &writer->variables);
    return text.chars;
}

static Value evaluate_block(Generator *generator, Function *function, const Output *output) {
    if (!output->slot) {
        return (Value){output->type, output->fallback};
    }
    output->slot->node->is_used = true;
    if (!output->reads_alpha) {
        return evaluate_input(generator, function, output->slot, output->type, true);
    }
    Value color = evaluate_input(generator, function, output->slot, VALUE_FLOAT4, false);
    return color.type ? swizzle_value(generator->arena, color, text_from("w")) : color;
}

// Evaluates `outputs`, and appends their assignments to `assignments`.
static void evaluate_blocks(Generator *generator, Function *function, const OutputList *outputs,
                            const char *variable, TextBuilder *assignments) {
    for (int i = 0; i < outputs->count; i++) {
        const Output *output = &outputs->items[i];
        Value value = evaluate_block(generator, function, output);
        function->has_failed |= !value.type;
        text_appendf(assignments, "%s    %s.%s = %s;\n",
                     mark_line(generator, function, output->slot ? output->slot->node : nullptr),
                     variable, output->name, value.type ? value.code : "0");
    }
}

static void set_body(Writer *writer, const char *name, const Function *function) {
    const TextBuilder *body = &function->body;
    set_lines(writer, name, body->length ? string_format(writer->arena, "%s\n", body->chars) : "",
              "");
}

static bool write_vertex_graph(Writer *writer) {
    Generator *generator = writer->generator;
    Function *function = create_function(generator, generator->graph, STAGE_VERTEX);
    TextBuilder assignments = create_text(writer->arena);
    evaluate_blocks(generator, function, &generator->target->interpolators, "output", &assignments);
    evaluate_blocks(generator, function, &generator->target->vertex_outputs, "input", &assignments);
    set_body(writer, "vertexBody", function);
    set_lines(writer, "vertexAssignments", assignments.chars, "");
    return !function->has_failed;
}

static bool write_surface_graph(Writer *writer) {
    Generator *generator = writer->generator;
    const Target *target = generator->target;
    Stage stage = target->material == MATERIAL_FULLSCREEN ? STAGE_FULLSCREEN : STAGE_FRAGMENT;
    Function *function = create_function(generator, generator->graph, stage);
    TextBuilder assignments = create_text(writer->arena);
    evaluate_blocks(generator, function, &target->surface_outputs, "surface", &assignments);
    TextBuilder fields = create_text(writer->arena);
    for (int i = 0; i < target->surface_outputs.count; i++) {
        const Output *output = &target->surface_outputs.items[i];
        text_appendf(&fields, "%s %s;\n", get_type_name(output->type), output->name);
    }
    set_body(writer, "surfaceBody", function);
    set_lines(writer, "surfaceAssignments", assignments.chars, "");
    set_lines(writer, "surfaceFields", fields.chars, "    ");
    if (stage == STAGE_FRAGMENT && map_get(&function->geometry, text_from("isFrontFace"))) {
        Arena *arena = writer->arena;
        set_variable(arena, &writer->variables, "faceInput", ", bool isFrontFace : SV_IsFrontFace");
        set_variable(arena, &writer->variables, "faceParameter", ", bool isFrontFace");
        set_variable(arena, &writer->variables, "faceArgument", ", isFrontFace");
    }
    return !function->has_failed;
}

static bool reads_field(Arena *arena, const char *code, const char *name) {
    return code_mentions(code, string_format(arena, "input.%s", name));
}

// Declares the varyings that `fragment_code` reads.
static void write_varyings(Writer *writer, const char *fragment_code) {
    const Target *target = writer->generator->target;
    bool is_flat = writer->generator->is_preview || target->material == MATERIAL_FULLSCREEN;
    TextBuilder fields = create_text(writer->arena);
    TextBuilder assignments = create_text(writer->arena);
    int index = 1; // after the position
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        const StageField *field = &FIELDS[i];
        bool is_uv = string_starts_with(field->name, "uv");
        bool is_needed = reads_field(writer->arena, fragment_code, field->name) ||
                         (string_equals(field->name, "normalWS") && target->casts_shadows);
        if (field->assignment && is_needed && (is_uv || !is_flat)) {
            text_appendf(&fields, "%s%s %s : TEXCOORD%d;\n",
                         string_equals(field->type, "uint") ? "nointerpolation " : "", field->type,
                         field->name, index++);
            text_appendf(&assignments, "output.%s = %s;\n", field->name,
                         is_flat ? "float4(uv, 0, 0)" : field->assignment);
        }
    }
    for (int i = 0; !is_flat && i < target->interpolators.count; i++) {
        const Output *output = &target->interpolators.items[i];
        text_appendf(&fields, "%s %s : TEXCOORD%d;\n", get_type_name(output->type), output->name,
                     index++);
    }
    set_variable(writer->arena, &writer->variables, "nextVarying",
                 string_format(writer->arena, "%d", index));
    set_lines(writer, "varyingFields", fields.chars, "    ");
    set_lines(writer, "varyingAssignments", assignments.chars, "    ");
}

static void write_attributes(Writer *writer, const char *vertex_code) {
    TextBuilder fields = create_text(writer->arena);
    for (int i = 0; i < COUNT_OF(FIELDS); i++) {
        if (FIELDS[i].semantic && reads_field(writer->arena, vertex_code, FIELDS[i].name)) {
            text_appendf(&fields, "%s %s : %s;\n", FIELDS[i].type, FIELDS[i].name,
                         FIELDS[i].semantic);
        }
    }
    set_lines(writer, "attributeFields", fields.chars, "    ");
}

// Sets the flags by which the template includes parts of the pipeline's library.
static void select_includes(Writer *writer, const char *code) {
    static const char *const FLAGS[][2] = {
        {"readsDepth", "SampleSceneDepth"},
        {"readsColor", "SampleSceneColor"},
        {"readsNormals", "SampleSceneNormals"},
        {"readsDepth", "SHADERGRAPH_SAMPLE_SCENE_DEPTH"},
        {"readsColor", "SHADERGRAPH_SAMPLE_SCENE_COLOR"},
        {"graphTypes", "Gradient"},
        {"graphTypes", "UnityTexture2D"},
        {"graphTypes", "UnityTextureCube"},
        {"graphTypes", "UnityTexture3D"},
        {"graphTypes", "UnityTexture2DArray"},
        {"graphTypes", "UnitySamplerState"},
        {"fog", "FogDensityNode"},
        {"needsModel45", "Gather"},
        {"needsModel45", "CalculateLevelOfDetail"},
        {"needsModel45", "CalculateLevelOfDetailUnclamped"},
    };
    set_flag(writer->arena, &writer->variables, "graphTypes", writer->generator->has_custom_code);
    set_flag(writer->arena, &writer->variables, "fog",
             writer->generator->target->material == MATERIAL_LIT);
    for (int i = 0; i < COUNT_OF(FLAGS); i++) {
        if (code_mentions(code, FLAGS[i][1])) {
            set_flag(writer->arena, &writer->variables, FLAGS[i][0], true);
        }
    }
}

static const char *get_shader_name(const Generator *generator) {
    const char *path = field_get_string(generator->graph->json, "m_Path");
    const char *name = string_format(generator->arena, "%s/%s", *path ? path : "Shader Graphs",
                                     get_file_stem(generator->arena, generator->graph->file));
    return make_plain_text(generator->arena, text_from(name));
}

// `stages` and `passes` are text; `stages` has the structs and the functions of both stages.
static const char *assemble_shader(Writer *writer, const char *stages, const char *passes) {
    Generator *generator = writer->generator;
    Arena *arena = writer->arena;
    const char *graph_code = string_format(arena, "%s%s", generator->functions.chars, stages);
    declare_named_samplers(generator);
    TextBuilder uniforms = create_text(arena);
    write_uniforms(generator, &uniforms);
    TextBuilder library = create_text(arena);
    append_used_functions(
        &library, generator->target->is_builtin, string_format(arena, "%s%s", graph_code, passes),
        string_format(arena, "%s%s", uniforms.chars, generator->included_code.chars));
    select_includes(writer, string_format(arena, "%s%s%s", library.chars, graph_code,
                                          generator->included_code.chars));

    TextBuilder program = create_text(arena);
    write_keyword_pragmas(generator, &program);
    append_template(&program, "includes", &writer->variables);
    text_appendf(&program, "%s%s%s", uniforms.chars, library.chars, graph_code);
    TextBuilder properties = create_text(arena);
    write_properties(generator, &properties);
    append_template(&properties, "override properties", &writer->variables);

    const char *file = generator->graph->file;
    set_variable(arena, &writer->variables, "name", get_shader_name(generator));
    set_variable(
        arena, &writer->variables, "file",
        make_plain_text(arena, text_from(strrchr(file, '/') ? strrchr(file, '/') + 1 : file)));
    set_lines(writer, "properties", properties.chars, "        ");
    set_lines(writer, "program", program.chars, "        ");
    set_lines(writer, "passes", passes, "        ");
    return expand_section(writer, "shader");
}

static Writer begin_shader(Generator *generator) {
    Arena *arena = generator->arena;
    generator->functions = create_text(arena);
    generator->included_code = create_text(arena);
    for (int i = 0; i < generator->graph->properties.count; i++) {
        Property *property = generator->graph->properties.items[i];
        declare_property(generator, &generator->properties, property);
        make_unique_name(arena, &generator->global_names, property->name);
    }
    for (int i = 0; i < generator->graph->keywords.count; i++) {
        declare_property(generator, &generator->keywords, generator->graph->keywords.items[i]);
    }
    // A virtual texture's layers are properties even where no node samples them.
    for (int i = 0; i < generator->graph->properties.count; i++) {
        FOR_EACH_ITEM(layer, generator->graph->properties.items[i]->value, "layers") {
            declare_layer(generator, layer);
        }
    }
    return (Writer){generator, arena};
}

static const char *write_passes(Writer *writer) {
    const Target *target = writer->generator->target;
    if (target->material == MATERIAL_FULLSCREEN) {
        return expand_section(writer, "fullscreen pass");
    }
    bool is_builtin = target->is_builtin;
    TextBuilder passes = create_text(writer->arena);
    append_template(&passes, is_builtin ? "built-in pass" : "urp pass", &writer->variables);
    if (is_builtin && target->material == MATERIAL_LIT) {
        append_template(&passes, "built-in light pass", &writer->variables);
    }
    if (target->casts_shadows) {
        append_template(&passes, is_builtin ? "built-in shadow pass" : "urp shadow pass",
                        &writer->variables);
    }
    if (!is_builtin && (target->writes_depth || target->allows_override)) {
        append_template(&passes, "urp depth passes", &writer->variables);
    }
    return passes.chars;
}

// Returns the functions that several passes call.
static const char *write_shared_code(Writer *writer) {
    const Target *target = writer->generator->target;
    TextBuilder code = create_text(writer->arena);
    if (target->is_builtin && target->material == MATERIAL_LIT) {
        append_template(&code, "built-in lighting", &writer->variables);
    }
    if (target->casts_shadows || target->writes_depth || target->allows_override) {
        append_template(&code, "depth fragment", &writer->variables);
    }
    return code.chars;
}

const char *write_shader(Generator *generator) {
    Writer writer = begin_shader(generator);
    Arena *arena = generator->arena;
    const Target *target = generator->target;
    set_target_variables(arena, &writer.variables, target);
    bool is_vertex_valid = write_vertex_graph(&writer);
    if (!write_surface_graph(&writer) || !is_vertex_valid) {
        return nullptr;
    }
    bool is_fullscreen = target->material == MATERIAL_FULLSCREEN;
    const char *passes = write_passes(&writer);
    const char *surface = expand_section(&writer, "surface");
    // The shared code is expanded twice: it both reads varyings and counts them.
    write_varyings(&writer,
                   string_format(arena, "%s%s%s", surface, write_shared_code(&writer), passes));
    const char *vertex = expand_section(&writer, is_fullscreen ? "fullscreen vertex" : "vertex");
    write_attributes(&writer, vertex);
    const char *stages = string_format(arena, "%s%s%s%s", expand_section(&writer, "structs"),
                                       vertex, surface, write_shared_code(&writer));
    return assemble_shader(&writer, stages, passes);
}

// Returns the code for the color that shows `value`, or null if it has none.
static const char *get_preview_color(Generator *generator, Value value) {
    if (value.type == VALUE_TEXTURE2D) {
        return string_format(generator->arena, "%s.Sample(%s, input.uv0.xy).rgb",
                             get_texture_object(generator->arena, value),
                             get_sampler_object(generator->arena, value));
    }
    if (value.type == VALUE_GRADIENT) {
        return string_format(generator->arena, "SampleGradientNode(%s, input.uv0.x).rgb",
                             value.code);
    }
    return convert_value(generator->arena, value, VALUE_FLOAT3).code;
}

static Value evaluate_preview(Generator *generator, Function *function, Node *node) {
    for (int i = 0; i < node->slots.count; i++) {
        if (node->slots.items[i].is_output) {
            return evaluate_output(generator, function, &node->slots.items[i]);
        }
    }
    return (Value){};
}

const char *write_preview_shader(Generator *generator, int *cells, int *column_count) {
    Writer writer = begin_shader(generator);
    Arena *arena = generator->arena;
    Function *function = create_function(generator, generator->graph, STAGE_PREVIEW);
    TextBuilder selection = create_text(arena);
    TextBuilder spheres = create_text(arena);
    int cell_count = 0;
    for (int i = 0; i < generator->graph->nodes.count; i++) {
        Value value = cell_count < LIMIT_GRAPH_PREVIEWS
                          ? evaluate_preview(generator, function, generator->graph->nodes.items[i])
                          : (Value){};
        const char *color = get_preview_color(generator, value);
        cells[i] = color ? cell_count++ : -1;
        if (color) {
            text_appendf(&selection, "shown = cellIndex == %d ? %s : shown;\n", cells[i], color);
        }
        if (color && value.is_spatial) {
            text_appendf(&spheres, " || cellIndex == %d", cells[i]);
        }
    }
    for (*column_count = 1; *column_count * *column_count < cell_count;) {
        ++*column_count;
    }
    set_flag(arena, &writer.variables, "builtin", generator->target->is_builtin);
    set_variable(arena, &writer.variables, "renderType", "Opaque");
    set_variable(arena, &writer.variables, "queue", "Geometry");
    set_variable(arena, &writer.variables, "columnCount",
                 string_format(arena, "%d", *column_count));
    set_variable(arena, &writer.variables, "spheres", spheres.chars);
    set_body(&writer, "surfaceBody", function);
    set_lines(&writer, "selection", selection.chars, "    ");
    const char *code = expand_section(&writer, "preview graph");
    write_varyings(&writer, code);
    const char *stages =
        string_format(arena, "%s%s", expand_section(&writer, "preview input"), code);
    return assemble_shader(&writer, stages, expand_section(&writer, "preview pass"));
}
