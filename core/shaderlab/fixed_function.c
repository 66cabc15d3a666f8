// Generates the program of a fixed-function pass from FixedFunctionPass.template.
#include "shaderlab/pass_code.h"

// Indexed by CompareFunction: the operator that passes the alpha test. The others need no test or
// have their own.
static const char *const COMPARISONS[COMPARE_ALWAYS + 1] = {
    [COMPARE_LESS] = "<",    [COMPARE_EQUAL] = "==",     [COMPARE_LESS_EQUAL] = "<=",
    [COMPARE_GREATER] = ">", [COMPARE_NOT_EQUAL] = "!=", [COMPARE_GREATER_EQUAL] = ">=",
};

typedef struct {
    Arena *arena;
    const Shader *shader;
    const Scope *scope;
    TemplateValues values;
    Map declared;
} Generator;

// Declares the uniform as its property's type, or as `type` if it is not a property.
static const char *declare_uniform(Generator *generator, const char *type, const char *name) {
    const ShaderProperty *property = shader_find_property(generator->shader, name);
    if (property && property->type < PROPERTY_TEXTURE_2D) {
        type = property->type < PROPERTY_COLOR ? "float" : "float4";
    }
    if (!map_get(&generator->declared, text_from(name))) {
        map_put(generator->arena, &generator->declared, text_from(name), generator);
        TemplateValues *declaration = template_add(&generator->values, "uniforms");
        template_set(declaration, "type", type);
        template_set(declaration, "name", name);
    }
    return name;
}

static const char *generate_number(Generator *generator, StateValue value) {
    return value.property ? declare_uniform(generator, "float", value.property)
                          : string_format(generator->arena, "%.7g", value.number);
}

static const char *generate_color(Generator *generator, const ColorValue *color) {
    if (color->property) {
        return declare_uniform(generator, "float4", color->property);
    }
    const char *parts[4];
    for (int i = 0; i < 4; i++) {
        parts[i] = generate_number(generator, color->components[i]);
    }
    return string_format(generator->arena, "float4(%s, %s, %s, %s)", parts[0], parts[1], parts[2],
                         parts[3]);
}

static void set_color(Generator *generator, const char *name, ColorSlot slot) {
    template_set(&generator->values, name,
                 generate_color(generator, &generator->scope->colors[slot]));
}

static bool is_on(const Generator *generator, StateSlot slot) {
    StateValue value = generator->scope->state[slot];
    return value.property || value.number != 0;
}

static void describe_lighting(Generator *generator) {
    const StateValue *state = generator->scope->state;
    TemplateValues *values = &generator->values;
    template_set_flag(values, "lighting", true);
    template_set(values, "lighting_switch", state[STATE_LIGHTING].property);
    generate_number(generator, state[STATE_LIGHTING]);
    set_color(generator, "diffuse", COLOR_DIFFUSE);
    set_color(generator, "ambient", COLOR_AMBIENT);
    set_color(generator, "specular", COLOR_SPECULAR);
    set_color(generator, "emission", COLOR_EMISSION);
    template_set(values, "shininess", generate_number(generator, state[STATE_SHININESS]));
    template_set_flag(values, "separate_specular", is_on(generator, STATE_SEPARATE_SPECULAR));
    float from_vertex = state[STATE_COLOR_MATERIAL].number;
    template_set_flag(values, "vertex_diffuse", from_vertex == COLOR_MATERIAL_AMBIENT_AND_DIFFUSE);
    template_set_flag(values, "vertex_emission", from_vertex == COLOR_MATERIAL_EMISSION);
}

static void describe_stage(Generator *generator, int index) {
    const TextureStage *stage = &generator->scope->stages.items[index];
    const ShaderProperty *property = shader_find_property(generator->shader, stage->texture);
    bool is_cube = property && property->type == PROPERTY_TEXTURE_CUBE;
    bool is_volume = property && property->type == PROPERTY_TEXTURE_3D;
    const char *shape = is_cube ? "CUBE" : is_volume ? "3D" : "2D";
    declare_uniform(generator, string_format(generator->arena, "sampler%s", shape), stage->texture);
    declare_uniform(generator, "float4", string_format(generator->arena, "%s_ST", stage->texture));

    TemplateValues *values = template_add(&generator->values, "stages");
    template_set(values, "index", string_format(generator->arena, "%d", index));
    template_set(values, "texture", stage->texture);
    template_set(values, "shape", shape);
    template_set(values, "part", is_cube || is_volume ? "" : ".xy");
    template_set(values, "set",
                 generator->scope->stage_uv_sets[index].number ? "texcoord1" : "texcoord");
    template_set(values, "matrix",
                 stage->matrix ? declare_uniform(generator, "float4x4", stage->matrix) : nullptr);
    template_set(values, "constant",
                 stage->constant.is_set ? generate_color(generator, &stage->constant) : nullptr);
    template_set(values, "formula", stage->formula);
    template_set(values, "alpha_formula", stage->alpha_formula);
}

static void describe_alpha_test(Generator *generator) {
    const StateValue *state = generator->scope->state;
    float test = state[STATE_ALPHA_TEST].number;
    template_set_flag(&generator->values, "keeps_nothing", test == COMPARE_NEVER);
    if (test > 0 && test < COMPARE_ALWAYS) {
        template_set(&generator->values, "comparison", COMPARISONS[(int)test]);
        template_set(&generator->values, "cutoff",
                     generate_number(generator, state[STATE_ALPHA_CUTOFF]));
    }
}

const char *generate_fixed_function_pass(LoadedShader *loaded, const Scope *scope) {
    Arena *arena = &loaded->arena;
    Generator generator = {arena, &loaded->shader, scope, {.arena = arena}, {0}};
    if (is_on(&generator, STATE_LIGHTING)) {
        describe_lighting(&generator);
    }
    if (scope->colors[COLOR_PRIMARY].is_set) {
        set_color(&generator, "color", COLOR_PRIMARY);
    }
    for (int i = 0; i < scope->stages.count; i++) {
        describe_stage(&generator, i);
    }
    describe_alpha_test(&generator);
    template_set_flag(&generator.values, "fog",
                      !scope->state[STATE_FOG].is_set || is_on(&generator, STATE_FOG));
    if (scope->colors[COLOR_FOG].is_set) {
        set_color(&generator, "fog_color", COLOR_FOG);
    }
    template_set_flag(&generator.values, "has_light_mode", find_tag(&scope->tags, "LightMode"));
    return template_fill(&generator.values, loaded->sources.library,
                         "generated/FixedFunctionPass.template");
}
