// HLSL's types, and which converts to which. Every value is a flat run of scalars: element by
// element, member by member, row by row. A texture or a sampler counts as one scalar.
#ifndef HLSL_SEMA_TYPES_H
#define HLSL_SEMA_TYPES_H

#include "base/map.h"
#include "hlsl/preprocess/token.h"
#include "ir/ir.h"

// The numbers are in order of promotion. Half and double differ from float only in overloads.
typedef enum {
    BASE_BOOL,
    BASE_INT,
    BASE_UINT,
    BASE_HALF,
    BASE_FLOAT,
    BASE_DOUBLE,
    BASE_OBJECT,
    BASE_MIXED,
} Base;

typedef enum {
    TYPE_ERROR, // of something that has been reported; it causes no further message
    TYPE_VOID,
    TYPE_SCALAR,
    TYPE_VECTOR,
    TYPE_MATRIX,
    TYPE_ARRAY,
    TYPE_STRUCT,
    TYPE_SAMPLER,       // sampler2D and the like: a texture with its settings
    TYPE_SAMPLER_STATE, // also the bare `sampler`, which may stand for any of the former
    TYPE_TEXTURE,
} TypeKind;

typedef enum {
    MODIFIER_CONST = 1 << 0,
    MODIFIER_STATIC = 1 << 1,
    MODIFIER_UNIFORM = 1 << 2,
    MODIFIER_IN = 1 << 3,
    MODIFIER_OUT = 1 << 4,
    MODIFIER_FLAT = 1 << 5,
    MODIFIER_NO_PERSPECTIVE = 1 << 6,
    MODIFIER_ROW_MAJOR = 1 << 7,
    MODIFIER_UNSIGNED = 1 << 8,
    MODIFIER_UNNAMED = 1 << 9,
    MODIFIER_COLUMN_MAJOR = 1 << 10,
    MODIFIER_NORMALIZED = 1 << 11, // unorm or snorm
    MODIFIER_CENTROID = 1 << 12,
    MODIFIER_IGNORED = 1 << 13,
    // The input primitive of a geometry function, in order of vertex count.
    MODIFIER_POINT = 1 << 14,
    MODIFIER_LINE = 1 << 15,
    MODIFIER_TRIANGLE = 1 << 16,
    MODIFIER_LINE_ADJACENCY = 1 << 17,
    MODIFIER_TRIANGLE_ADJACENCY = 1 << 18,
    MODIFIER_ANY_PRIMITIVE = (1 << 19) - MODIFIER_POINT,
} Modifier;

// The value of a stream is the corner count of its primitives.
typedef enum : uint8_t {
    STAGE_TYPE_NONE,
    STAGE_TYPE_POINT_STREAM,
    STAGE_TYPE_LINE_STREAM,
    STAGE_TYPE_TRIANGLE_STREAM,
    STAGE_TYPE_INPUT_PATCH,
    STAGE_TYPE_OUTPUT_PATCH,
} StageType;

typedef struct Type Type;

typedef struct {
    const Token *name;
    const Type *type;
    const Token *semantic; // or null
    int modifiers;
    int offset; // in scalars
} Member;

struct Type {
    TypeKind kind;
    const char *name; // Null for an array; see type_get_name()
    Base base;
    int rows; // 1 for a scalar or a vector
    int columns;
    int scalar_count;
    int depth; // of arrays and structs within each other
    bool has_objects;
    bool is_min_precision; // min16int and the like, which differ from int only in overloads
    bool is_open;          // a struct whose members are still being read
    StageType stage_type;  // of a stream, which is a struct, or a patch, which is an array
    const Type *element;   // of an array, a texture's texel or a stream's vertex
    int length;            // of an array; 0 until it is inferred from the initializer
    TextureShape shape;
    bool is_multisampled; // with the one sample that every texture here has
    bool is_1d;           // a Texture1D, which reads the middle row of a 2D texture
    ARRAY(Member *) members;
    Map members_by_name;
    const Type *parent;      // the struct that it extends
    struct Namespace *space; // a struct's methods
};

static inline bool type_is_stream(const Type *type) {
    return type->stage_type != STAGE_TYPE_NONE && type->stage_type < STAGE_TYPE_INPUT_PATCH;
}

// Interns the numeric types. Start as {.arena = arena}.
typedef struct {
    Arena *arena;
    const Type *numeric[BASE_OBJECT][3][4][4];
} TypeTable;

extern const Type type_error;
extern const Type type_void;

// Returned types live in the table's arena, or in `arena`.
const Type *type_get_numeric(TypeTable *table, Base base, TypeKind kind, int rows, int columns);
const Type *type_get_scalar(TypeTable *table, Base base);
// A scalar if `size` is 1.
const Type *type_get_vector(TypeTable *table, Base base, int size);
const Type *type_with_base(TypeTable *table, const Type *shape, Base base);
const Type *type_create_array(Arena *arena, const Type *element, int length);
// What indexing gives: an element, a row or a component.
const Type *type_get_indexed(TypeTable *table, const Type *type);
// The type that HLSL gives this name, or null.
const Type *type_find_builtin(TypeTable *table, Text name);
// Sets the member's offset.
void type_add_member(Arena *arena, Type *type, Member *member);

const char *type_get_name(Arena *arena, const Type *type);
bool type_is_numeric(const Type *type);
bool type_equal(const Type *a, const Type *b);
// The number of elements, rows or components.
int type_get_index_count(const Type *type);
Base type_get_base_at(const Type *type, int scalar);

bool base_is_float(Base base);
IrType base_get_ir_type(Base base);

constexpr int CONVERSION_IMPOSSIBLE = -1;

// The rank of an implicit conversion: 0 if the types are equal, or CONVERSION_IMPOSSIBLE.
int type_get_conversion_cost(const Type *from, const Type *to);
// Whether Microsoft's compiler gives the conversions of `from` to `a` and to `b` the same rank.
bool type_conversions_tie(const Type *from, const Type *a, const Type *b);
bool type_can_cast(const Type *from, const Type *to);
// Whether `count` scalars of each have their textures and samplers at the same offsets.
bool type_objects_match(const Type *a, int first_of_a, const Type *b, int count);
// The index of the scalar of `from` that a conversion copies to `scalar` of `to`.
int type_get_source_scalar(const Type *from, const Type *to, int scalar);
// The shape to which two numeric operands convert, with `base`. Null if there is none.
const Type *type_get_common_shape(TypeTable *table, const Type *a, const Type *b, Base base);

#endif
