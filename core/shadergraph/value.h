// HLSL expressions with their types, and Unity's conversions between slot types.
#ifndef SHADERGRAPH_VALUE_H
#define SHADERGRAPH_VALUE_H

#include "shadergraph/graph.h"

// The zeroed value stands for a node whose error has been reported.
typedef struct {
    ValueType type;
    const char *code; // a primary or postfix expression, or a negative literal
    bool is_constant;
    float components[4]; // of a constant vector
    Property *property;  // the declaration that `code` names; null for a local variable
    const char *title;   // of the property that it comes from, to name variables after; or null
    bool is_spatial;     // it depends on a position or normal, so its preview is a sphere
} Value;

bool is_vector_type(ValueType type);
bool is_matrix_type(ValueType type);
bool is_texture_type(ValueType type);
// Returns the name of a variable's type: for a texture or sampler, that of Unity's wrapper struct.
const char *get_type_name(ValueType type);
// Returns the name of the HLSL object type of a texture or sampler.
const char *get_object_type_name(ValueType type);

// The shortest decimal that reads back as `number`.
const char *format_number(Arena *arena, float number);
// Joins `count` numbers with commas.
const char *format_numbers(Arena *arena, const float *numbers, int count);
Value make_constant(Arena *arena, ValueType type, const float components[4]);
// Returns the literal for a serialized number, boolean, vector or matrix.
Value read_constant(Arena *arena, ValueType type, const cJSON *json);
// `mask` has only letters of "xyzw" that `value` has.
Value swizzle_value(Arena *arena, Value value, Text mask);

// Returns the zeroed value if Unity has no such conversion.
Value convert_value(Arena *arena, Value value, ValueType type);
// As convert_value, but leaves a scalar for HLSL to widen.
Value convert_value_implicitly(Arena *arena, Value value, ValueType type);

// The parts of a texture or sampler value.
const char *get_texture_object(Arena *arena, Value texture);
const char *get_sampler_object(Arena *arena, Value value);
const char *get_texel_size(Arena *arena, Value texture);
// Returns null if the texture has no tiling and offset.
const char *get_texture_transform(Arena *arena, Value texture);
// Returns the expression to pass to a function: a texture or sampler is put in its wrapper struct.
const char *get_argument_code(Arena *arena, Value value);

#endif
