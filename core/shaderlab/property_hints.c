// Diagnostics about properties and their uniforms. A property is bound only to the uniform with the
// same name.
#include "base/limits.h"
#include "shaderlab/pass_code.h"

static const char *const UNIFORM_TYPES[] = {
    [PROPERTY_FLOAT] = "float",
    [PROPERTY_RANGE] = "float",
    [PROPERTY_INT] = "int",
    [PROPERTY_INTEGER] = "int",
    [PROPERTY_COLOR] = "float4",
    [PROPERTY_VECTOR] = "float4",
    [PROPERTY_TEXTURE_2D] = "sampler2D",
    [PROPERTY_TEXTURE_CUBE] = "samplerCUBE",
    [PROPERTY_TEXTURE_3D] = "sampler3D",
    [PROPERTY_TEXTURE_2D_ARRAY] = "Texture2DArray",
    [PROPERTY_TEXTURE_CUBE_ARRAY] = "TextureCubeArray",
};

// Attributes that only change how a value is shown or stored. Any other is a property drawer.
static const char *const PLAIN_ATTRIBUTES[] = {
    "Header", "Space", "HDR", "Gamma", "Normal", "NoScaleOffset", "IntRange", "PowerSlider",
};

// Unity itself, or a Fallback's ShadowCaster pass, reads these.
static const char *const STANDARD_NAMES[] = {"_MainTex", "_Color", "_Cutoff"};

// A name that is used but not declared

static const char *get_uniform_type(const Shader *shader, const ShaderProperty *property) {
    bool is_texture_object =
        shader->pipeline == PIPELINE_URP && property->type == PROPERTY_TEXTURE_2D;
    return is_texture_object ? "Texture2D" : UNIFORM_TYPES[property->type];
}

void explain_undeclared_properties(const Shader *shader, Diagnostics *diagnostics) {
    for (int i = 0; i < diagnostics->list.count; i++) {
        Diagnostic *diagnostic = &diagnostics->list.items[i];
        const MessageTemplate *message = &diagnostic->message_template;
        if (!string_equals(diagnostic->code, "unknown-name") || !message->argument_count) {
            continue;
        }
        const ShaderProperty *property = shader_find_property(shader, message->arguments[0]);
        if (property) {
            diagnostic->notes.count = 0; // spelling suggestions would mislead
            diagnostic_add_note(
                diagnostics, diagnostic, property->pos,
                "a property must also be declared in the code, before it is used: %s %s;",
                get_uniform_type(shader, property), property->name);
        }
    }
}

// A texture property with a numeric uniform, or the reverse

void warn_of_mistyped_uniforms(const Shader *shader, const HlslFields *uniforms,
                               Diagnostics *diagnostics) {
    for (int i = 0; i < uniforms->count; i++) {
        const HlslField *uniform = &uniforms->items[i];
        const ShaderProperty *property =
            uniform->in_library ? nullptr : shader_find_property(shader, uniform->name);
        if (property && uniform->is_texture != (property->type >= PROPERTY_TEXTURE_2D)) {
            report_warning(diagnostics, uniform->pos, "property-type",
                           "a %s cannot hold the property %s, so its value is never bound; declare "
                           "it as %s",
                           uniform->type, uniform->name, get_uniform_type(shader, property));
        }
    }
}

// An unused property, usually because its uniform is misspelled. To avoid false positives, any
// reference counts as a use, even in an inactive preprocessor branch.

static bool has_property_drawer(const ShaderProperty *property) {
    int plain_count = 0;
    for (int i = 0; i < property->attributes.count; i++) {
        for (int j = 0; j < COUNT_OF(PLAIN_ATTRIBUTES); j++) {
            plain_count +=
                string_equals_ignore_case(property->attributes.items[i].name, PLAIN_ATTRIBUTES[j]);
        }
    }
    return plain_count < property->attributes.count;
}

static bool is_read_by_unity(const LoadedShader *loaded, const char *name) {
    int count = loaded->syntax->fallback ? COUNT_OF(STANDARD_NAMES) : 1;
    for (int i = 0; i < count; i++) {
        if (string_equals(name, STANDARD_NAMES[i])) {
            return true;
        }
    }
    return false;
}

// Skips the declaration of a property, which is name "(" label.
static void collect_references(Arena *arena, Map *referenced, const Source *source) {
    for (int i = 0; source && i < source->count; i++) {
        const Token *token = &source->tokens[i];
        if (token->kind == TOKEN_IDENTIFIER &&
            !(token[1].kind == TOKEN_LEFT_PAREN && token[2].kind == TOKEN_STRING)) {
            map_put_hashed(arena, referenced, token->text, token->hash, referenced);
        }
    }
}

static bool is_used(Arena *arena, const LoadedShader *loaded, const Map *referenced,
                    const char *name) {
    static const char *const FORMS[][2] = {
        {"", ""}, {"", "_ST"}, {"", "_TexelSize"}, {"uv", ""}, {"uv2", ""},
    };
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        const char *form = string_format(arena, "%s%s%s", FORMS[i][0], name, FORMS[i][1]);
        if (map_get(referenced, text_from(form)) || shader_declares(&loaded->shader, form)) {
            return true;
        }
    }
    return is_read_by_unity(loaded, name);
}

// Returns the closest name among the uniforms that the user's code references and no property sets.
static Text find_nearest_uniform(const LoadedShader *loaded, const Map *referenced,
                                 const char *name) {
    Suggestion suggestion = {.misspelled = text_from(name)};
    for (int i = 0; i < loaded->declared.capacity; i++) {
        const char *uniform = loaded->declared.entries[i].value;
        Suggestion trial = suggestion;
        if (uniform && map_get(referenced, text_from(uniform))) {
            suggestion_add_candidate(&trial, text_from(uniform));
        }
        if (trial.best.chars != suggestion.best.chars &&
            !shader_find_property(&loaded->shader, uniform)) {
            suggestion = trial;
        }
    }
    return suggestion.best;
}

static void warn_of_unused_property(const ShaderProperty *property, Text nearest,
                                    Diagnostics *diagnostics) {
    report_warning(diagnostics, property->pos, "unused-property",
                   "no uniform is named %s, so this property has no effect", property->name);
    if (nearest.length) {
        report_note(diagnostics, (SourcePos){}, "is it meant for the uniform %.*s?",
                    TEXT_ARGS(nearest));
    }
}

static bool has_imported_passes(const LoadedShader *loaded) {
    for (int i = 0; i < loaded->shader.passes.count; i++) {
        if (loaded->shader.passes.items[i].code->owner != loaded) {
            return true;
        }
    }
    return false;
}

void warn_of_unused_properties(const LoadedShader *loaded, Diagnostics *diagnostics) {
    if (loaded->source->in_library || loaded->syntax->has_custom_editor ||
        has_imported_passes(loaded)) {
        return;
    }
    Arena scratch = {};
    Map referenced = {};
    collect_references(&scratch, &referenced, loaded->source);
    for (int i = 0; i < loaded->sources.reads.count; i++) {
        collect_references(&scratch, &referenced, loaded->sources.reads.items[i]->source);
    }
    int warning_count = 0;
    for (int i = 0; i < loaded->shader.properties.count && warning_count < LIMIT_DIAGNOSTICS; i++) {
        const ShaderProperty *property = &loaded->shader.properties.items[i];
        if (!has_property_drawer(property) &&
            !is_used(&scratch, loaded, &referenced, property->name)) {
            warn_of_unused_property(
                property, find_nearest_uniform(loaded, &referenced, property->name), diagnostics);
            warning_count++;
        }
    }
    arena_free(&scratch);
}
