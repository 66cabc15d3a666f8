#include "shadergraph/value.h"

#include <float.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char *const TYPE_NAMES[] = {
    [VALUE_NONE] = "unknown",
    [VALUE_FLOAT] = "float",
    [VALUE_FLOAT2] = "float2",
    [VALUE_FLOAT3] = "float3",
    [VALUE_FLOAT4] = "float4",
    [VALUE_MATRIX2] = "float2x2",
    [VALUE_MATRIX3] = "float3x3",
    [VALUE_MATRIX4] = "float4x4",
    [VALUE_BOOL] = "bool",
    [VALUE_TEXTURE2D] = "UnityTexture2D",
    [VALUE_TEXTURE2D_ARRAY] = "UnityTexture2DArray",
    [VALUE_TEXTURE3D] = "UnityTexture3D",
    [VALUE_CUBEMAP] = "UnityTextureCube",
    [VALUE_SAMPLER] = "UnitySamplerState",
    [VALUE_GRADIENT] = "Gradient",
    [VALUE_VIRTUAL_TEXTURE] = "VirtualTexture",
    [VALUE_DYNAMIC_VECTOR] = "float4",
    [VALUE_DYNAMIC_MATRIX] = "float4x4",
    [VALUE_DYNAMIC] = "float4",
};

bool is_vector_type(ValueType type) {
    return type >= VALUE_FLOAT && type <= VALUE_FLOAT4;
}

bool is_matrix_type(ValueType type) {
    return type >= VALUE_MATRIX2 && type <= VALUE_MATRIX4;
}

bool is_texture_type(ValueType type) {
    return type >= VALUE_TEXTURE2D && type <= VALUE_CUBEMAP;
}

const char *get_type_name(ValueType type) {
    return TYPE_NAMES[type];
}

const char *get_object_type_name(ValueType type) {
    return TYPE_NAMES[type] + strlen("Unity");
}

const char *format_number(Arena *arena, float number) {
    number = isnan(number) ? 0 : fminf(fmaxf(number, -FLT_MAX), FLT_MAX);
    char digits[32];
    for (int precision = FLT_DIG; precision <= FLT_DECIMAL_DIG; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, (double)number);
        if (strtof(digits, nullptr) == number) {
            break;
        }
    }
    return string_copy(arena, digits);
}

const char *format_numbers(Arena *arena, const float *numbers, int count) {
    TextBuilder list = {.arena = arena};
    for (int i = 0; i < count; i++) {
        text_appendf(&list, "%s%s", i ? ", " : "", format_number(arena, numbers[i]));
    }
    return list.chars;
}

Value make_constant(Arena *arena, ValueType type, const float components[4]) {
    Value value = {type, .is_constant = true};
    memcpy(value.components, components, sizeof value.components);
    if (type == VALUE_BOOL) {
        value.code = components[0] != 0 ? "true" : "false";
    } else if (type == VALUE_FLOAT) {
        // The decimal point prevents integer arithmetic.
        const char *digits = format_number(arena, components[0]);
        value.code = strpbrk(digits, ".e") ? digits : string_format(arena, "%s.0", digits);
    } else {
        value.code = string_format(arena, "%s(%s)", get_type_name(type),
                                   format_numbers(arena, components, type));
    }
    return value;
}

static Value read_matrix(Arena *arena, ValueType type, const cJSON *json) {
    int size = type - VALUE_MATRIX2 + 2;
    float elements[16];
    for (int i = 0; i < size * size; i++) {
        char key[] = {'e', (char)('0' + i / size), (char)('0' + i % size), '\0'};
        elements[i] = field_get_float(json, key);
    }
    return (Value){type, string_format(arena, "%s(%s)", get_type_name(type),
                                       format_numbers(arena, elements, size * size))};
}

Value read_constant(Arena *arena, ValueType type, const cJSON *json) {
    if (is_matrix_type(type)) {
        return read_matrix(arena, type, json);
    }
    float components[4];
    json_read_vector(json, components);
    return is_vector_type(type) || type == VALUE_BOOL ? make_constant(arena, type, components)
                                                      : (Value){};
}

Value swizzle_value(Arena *arena, Value value, Text mask) {
    static const char LETTERS[] = "xyzw";
    ValueType type = (ValueType)mask.length;
    if (value.is_constant) {
        float components[4] = {};
        for (int i = 0; i < mask.length; i++) {
            components[i] = value.components[strchr(LETTERS, mask.chars[i]) - LETTERS];
        }
        return make_constant(arena, type, components);
    }
    if (type != value.type || strncmp(mask.chars, LETTERS, type) != 0) {
        value.code = string_format(arena, "%s.%.*s", value.code, TEXT_ARGS(mask));
        value.type = type;
    }
    return value;
}

// A missing z is 0, and a missing w is 1.
static Value extend_vector(Arena *arena, Value value, ValueType type) {
    if (value.is_constant) {
        value.components[2] = value.type == VALUE_FLOAT2 ? 0 : value.components[2];
        value.components[3] = 1;
        return make_constant(arena, type, value.components);
    }
    value.code =
        string_format(arena, "%s(%s%s%s)", get_type_name(type), value.code,
                      value.type == VALUE_FLOAT2 ? ", 0" : "", type == VALUE_FLOAT4 ? ", 1" : "");
    value.type = type;
    return value;
}

static Value cast_value(Arena *arena, Value value, ValueType type) {
    if (value.is_constant) {
        return make_constant(arena, type, value.components);
    }
    value.code = string_format(arena, "((%s)%s)", get_type_name(type), value.code);
    value.type = type;
    return value;
}

Value convert_value(Arena *arena, Value value, ValueType type) {
    if (value.type == type) {
        return value;
    }
    if (is_matrix_type(value.type) && is_matrix_type(type) && type < value.type) {
        return cast_value(arena, value, type);
    }
    if (is_vector_type(value.type) && type == VALUE_BOOL) {
        return cast_value(arena, convert_value(arena, value, VALUE_FLOAT), type);
    }
    if (value.type == VALUE_BOOL && is_vector_type(type)) {
        return convert_value(arena, cast_value(arena, value, VALUE_FLOAT), type);
    }
    if (!is_vector_type(value.type) || !is_vector_type(type)) {
        return (Value){};
    }
    if (value.type == VALUE_FLOAT || type < value.type) {
        return swizzle_value(arena, value,
                             (Text){value.type == VALUE_FLOAT ? "xxxx" : "xyzw", type});
    }
    return extend_vector(arena, value, type);
}

Value convert_value_implicitly(Arena *arena, Value value, ValueType type) {
    bool is_scalar = value.type == VALUE_FLOAT || value.type == VALUE_BOOL;
    return convert_value(arena, value, is_scalar && is_vector_type(type) ? VALUE_FLOAT : type);
}

const char *get_texture_object(Arena *arena, Value texture) {
    return texture.property ? texture.code : string_format(arena, "%s.tex", texture.code);
}

const char *get_sampler_object(Arena *arena, Value value) {
    if (!value.property) {
        return string_format(arena, "%s.samplerstate", value.code);
    }
    return value.type == VALUE_SAMPLER ? value.code : string_format(arena, "sampler%s", value.code);
}

const char *get_texel_size(Arena *arena, Value texture) {
    if (!texture.property) {
        return string_format(arena, "%s.texelSize", texture.code);
    }
    texture.property->needs_texel_size = true;
    return string_format(arena, "%s_TexelSize", texture.code);
}

const char *get_texture_transform(Arena *arena, Value texture) {
    if (texture.type != VALUE_TEXTURE2D || (texture.property && !texture.property->has_tiling)) {
        return nullptr;
    }
    return string_format(arena, texture.property ? "%s_ST" : "%s.scaleTranslate", texture.code);
}

const char *get_argument_code(Arena *arena, Value value) {
    if (!value.property || !(is_texture_type(value.type) || value.type == VALUE_SAMPLER)) {
        return value.code;
    }
    bool is_2d = value.type == VALUE_TEXTURE2D;
    value.property->needs_texel_size |= is_2d;
    return string_format(arena, "UnityBuild%sStruct%s(%s)", get_object_type_name(value.type),
                         is_2d && !value.property->has_tiling ? "NoScale" : "", value.code);
}
