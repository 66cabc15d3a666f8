// The intrinsic functions and the methods of textures. All are declared in the library's
// intrinsics*.hlsl, most with generic types that are deduced from a call's arguments. Those without
// a body there are primitives, which the emitter knows by name.
#ifndef HLSL_SEMA_INTRINSICS_H
#define HLSL_SEMA_INTRINSICS_H

#include "hlsl/unit.h"

// The first five share one shape: the common shape of all the arguments passed as one of them.
#define GENERICS(X)                                                                                \
    X(BOOL_N, "boolN")                                                                             \
    X(INT_N, "intN")                                                                               \
    X(UINT_N, "uintN")                                                                             \
    X(FLOAT_N, "floatN")                                                                           \
    X(NUMBER_N, "numberN") /* int, uint or float, as the arguments are */                          \
    X(NUMBER, "number")                                                                            \
    X(LEFT, "LeftFactor")                                                                          \
    X(RIGHT, "RightFactor")                                                                        \
    X(PRODUCT, "Product")                                                                          \
    X(MATRIX, "Matrix")                                                                            \
    X(TRANSPOSED, "Transposed")                                                                    \
    X(TEXTURE, "Texture")                                                                          \
    X(TEXEL, "Texel")                                                                              \
    X(COORDINATES, "Coordinates")                                                                  \
    X(GRADIENT, "Gradient")                                                                        \
    X(OFFSET, "Offset")                                                                            \
    X(SIZE, "Size")                                                                                \
    X(LOCATION, "Location")                                                                        \
    X(LOCATION_AND_LEVEL, "LocationAndLevel")

typedef enum {
#define GENERIC_ENUM(name, word) GENERIC_##name,
    GENERICS(GENERIC_ENUM)
#undef GENERIC_ENUM
        GENERIC_COUNT
} Generic;

// One declaration.
typedef struct Intrinsic {
    const Token *start; // its result type; the name follows
    const Token *end;   // of its file
    bool is_method;     // the first parameter is a Texture
    struct Intrinsic *next;
    ARRAY(Function *) instances;
} Intrinsic;

void intrinsics_declare(HlslUnit *unit);
// Returns the instance for the types deduced from `arguments`, or null if deduction fails. The unit
// owns it.
Function *intrinsic_instantiate(HlslUnit *unit, Intrinsic *intrinsic, Expressions arguments);
// Returns its declaration as written, in `arena`.
const char *format_intrinsic_signature(Arena *arena, const Intrinsic *intrinsic);
// Whether it only serves other intrinsics.
bool intrinsic_is_private(const Intrinsic *intrinsic);

// In emit_primitive.c. Null if there is none of that name.
const struct Primitive *find_primitive(Text name);

#endif
