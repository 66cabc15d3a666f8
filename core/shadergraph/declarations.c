#include "shadergraph/declarations.h"

#include <stdlib.h>
#include <string.h>

#include "shadergraph/names.h"

constexpr int FLOAT_TYPE_SLIDER = 1;
constexpr int KEYWORD_MULTI_COMPILE = 1;
constexpr int KEYWORD_PREDEFINED = 2;
constexpr int TEXTURE_DEFAULT_NORMAL = 3;

static void write_declaration(TextBuilder *output, const Property *property, const char *attributes,
                              const char *type, const char *value) {
    bool is_hidden = field_get_int(property->json, "m_Hidden");
    text_appendf(output, "%s%s%s (\"%s\", %s) = %s\n", is_hidden ? "[HideInInspector] " : "",
                 attributes, property->name,
                 make_plain_text(output->arena, text_from(property->title)), type, value);
}

static void write_texture_property(TextBuilder *output, const Property *property) {
    static const char *const DIMENSIONS[] = {"2D", "2DArray", "3D", "Cube"};
    static const char *const DEFAULTS[] = {"white", "black", "grey", "bump", "linearGrey", "red"};
    unsigned index = (unsigned)field_get_int(property->json, "m_DefaultType") % COUNT_OF(DEFAULTS);
    const char *attributes =
        string_format(output->arena, "%s%s%s",
                      field_get_int(property->json, "isMainTexture") ? "[MainTexture] " : "",
                      index == TEXTURE_DEFAULT_NORMAL ? "[Normal] " : "",
                      property->has_tiling ? "" : "[NoScaleOffset] ");
    const char *value = property->type == VALUE_TEXTURE2D ? DEFAULTS[index] : "";
    write_declaration(output, property, attributes, DIMENSIONS[property->type - VALUE_TEXTURE2D],
                      string_format(output->arena, "\"%s\" {}", value));
}

// ShaderLab reads no exponents.
static const char *format_plain_number(Arena *arena, float number) {
    const char *digits = format_number(arena, number);
    return strchr(digits, 'e') ? string_format(arena, "%.12f", strtod(digits, nullptr)) : digits;
}

static void write_property(TextBuilder *output, const Property *property) {
    Arena *arena = output->arena;
    const cJSON *json = property->json;
    float components[4];
    const char *numbers[4];
    json_read_vector(property->value, components);
    for (int i = 0; i < 4; i++) {
        numbers[i] = format_plain_number(arena, components[i]);
    }
    const char *vector =
        string_format(arena, "(%s, %s, %s, %s)", numbers[0], numbers[1], numbers[2], numbers[3]);
    if (is_texture_type(property->type)) {
        write_texture_property(output, property);
    } else if (property->type == VALUE_BOOL) {
        write_declaration(output, property, "[ToggleUI] ", "Float", numbers[0]);
    } else if (string_equals(property->kind, "Color")) {
        const char *attributes =
            string_format(arena, "%s%s", field_get_int(json, "isMainColor") ? "[MainColor] " : "",
                          field_get_int(json, "m_ColorMode") ? "[HDR] " : "");
        write_declaration(output, property, attributes, "Color", vector);
    } else if (field_get_int(json, "m_FloatType") == FLOAT_TYPE_SLIDER) {
        const char *range =
            string_format(arena, "Range(%s, %s)",
                          format_plain_number(arena, field_get_float(json, "m_RangeValues.x")),
                          format_plain_number(arena, field_get_float(json, "m_RangeValues.y")));
        write_declaration(output, property, "", range, numbers[0]);
    } else if (property->type == VALUE_FLOAT) {
        write_declaration(output, property, "", "Float", numbers[0]);
    } else if (is_vector_type(property->type)) {
        write_declaration(output, property, "", "Vector", vector);
    }
}

static void write_keyword_property(TextBuilder *output, const Property *keyword) {
    Arena *arena = output->arena;
    const char *value = string_format(arena, "%d", field_get_int(keyword->value, ""));
    if (!field_get_int(keyword->json, "m_KeywordType")) {
        // Unity names the property without the keyword's _ON.
        Property toggle = *keyword;
        int length = (int)strlen(keyword->name);
        bool has_suffix = length > 3 && string_equals(keyword->name + length - 3, "_ON");
        toggle.name = text_copy(arena, (Text){keyword->name, length - (has_suffix ? 3 : 0)});
        write_declaration(output, &toggle, string_format(arena, "[Toggle(%s)] ", keyword->name),
                          "Float", value);
        return;
    }
    TextBuilder attribute = {.arena = arena};
    FOR_EACH_ITEM(entry, keyword->json, "m_Entries") {
        // The attribute derives each keyword from the entry's name, in capitals.
        const char *name = get_entry_keyword(arena, keyword, entry) + strlen(keyword->name) + 1;
        text_appendf(&attribute, "%s%s", attribute.length ? ", " : "[KeywordEnum(", name);
    }
    text_append(&attribute, text_from(attribute.length ? ")] " : ""));
    write_declaration(output, keyword, attribute.chars, "Float", value);
}

static bool is_predefined(const Property *keyword) {
    return field_get_int(keyword->json, "m_KeywordDefinition") == KEYWORD_PREDEFINED;
}

// Custom code may read any property by its name.
static bool is_readable(const Generator *generator, const Property *property) {
    return property->is_used || code_mentions(generator->functions.chars, property->name) ||
           code_mentions(generator->included_code.chars, property->name) ||
           generator->has_nested_includes;
}

void write_properties(const Generator *generator, TextBuilder *output) {
    for (int i = 0; i < generator->properties.count; i++) {
        const Property *property = generator->properties.items[i];
        if (property->is_exposed && is_readable(generator, property)) {
            write_property(output, property);
        }
    }
    for (int i = 0; i < generator->keywords.count; i++) {
        const Property *keyword = generator->keywords.items[i];
        if (keyword->is_exposed && !is_predefined(keyword)) {
            write_keyword_property(output, keyword);
        }
    }
}

void write_keyword_pragmas(const Generator *generator, TextBuilder *output) {
    for (int i = 0; i < generator->keywords.count; i++) {
        const Property *keyword = generator->keywords.items[i];
        const cJSON *json = keyword->json;
        if (is_predefined(keyword)) {
            continue;
        }
        bool is_multi_compile = field_get_int(json, "m_KeywordDefinition") == KEYWORD_MULTI_COMPILE;
        text_appendf(output, "#pragma %s%s", is_multi_compile ? "multi_compile" : "shader_feature",
                     field_get_int(json, "m_KeywordScope") ? "" : "_local");
        if (!field_get_int(json, "m_KeywordType")) {
            text_appendf(output, " _ %s\n", keyword->name);
            continue;
        }
        FOR_EACH_ITEM(entry, json, "m_Entries") {
            text_appendf(output, " %s", get_entry_keyword(output->arena, keyword, entry));
        }
        text_append(output, text_from("\n"));
    }
}

static void write_numeric_uniforms(TextBuilder *output, const Property *property,
                                   bool has_custom_code, const char *indent) {
    ValueType type = property->type == VALUE_BOOL ? VALUE_FLOAT : property->type;
    if (is_vector_type(type) || is_matrix_type(type)) {
        text_appendf(output, "%s%s %s;\n", indent, get_type_name(type), property->name);
    }
    if (type == VALUE_TEXTURE2D && (property->needs_texel_size || has_custom_code)) {
        text_appendf(output, "%sfloat4 %s_TexelSize;\n", indent, property->name);
    }
    if (type == VALUE_TEXTURE2D && property->has_tiling) {
        text_appendf(output, "%sfloat4 %s_ST;\n", indent, property->name);
    }
}

void write_uniforms(const Generator *generator, TextBuilder *output) {
    TextBuilder material = {.arena = output->arena};
    TextBuilder globals = {.arena = output->arena};
    for (int i = 0; i < generator->properties.count; i++) {
        const Property *property = generator->properties.items[i];
        // Mode 0, "Do Not Declare", leaves it to an include.
        bool is_declared = !field_get_int(property->json, "overrideHLSLDeclaration") ||
                           field_get_int(property->json, "hlslDeclarationOverride");
        if (!is_declared || !is_readable(generator, property)) {
            continue;
        }
        write_numeric_uniforms(property->is_exposed ? &material : &globals, property,
                               generator->has_custom_code, property->is_exposed ? "    " : "");
        if (is_texture_type(property->type)) {
            text_appendf(&globals, "%s %s;\nSamplerState sampler%s;\n",
                         get_object_type_name(property->type), property->name, property->name);
        } else if (property->type == VALUE_SAMPLER && property->is_used) {
            text_appendf(&globals, "SamplerState %s;\n", property->name);
        }
    }
    if (material.length) {
        text_appendf(output, "CBUFFER_START(UnityPerMaterial)\n%sCBUFFER_END\n\n", material.chars);
    }
    if (globals.length) {
        text_appendf(output, "%s\n", globals.chars);
    }
}
