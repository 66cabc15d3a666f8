// Type construction, built-in type names, and conversion ranking.
#include "hlsl/sema/types.h"

#include <string.h>

const Type type_error = {.kind = TYPE_ERROR, .name = "<error>", .base = BASE_FLOAT};
const Type type_void = {.kind = TYPE_VOID, .name = "void", .base = BASE_FLOAT};

// The first six are in the order of Base.
static const struct {
    const char *name;
    Base base;
    bool is_min_precision;
} scalar_names[] = {
    {"bool", BASE_BOOL},          {"int", BASE_INT},
    {"uint", BASE_UINT},          {"half", BASE_HALF},
    {"float", BASE_FLOAT},        {"double", BASE_DOUBLE},
    {"fixed", BASE_HALF},         {"min16float", BASE_HALF},
    {"min10float", BASE_HALF},    {"min16int", BASE_INT, true},
    {"min12int", BASE_INT, true}, {"min16uint", BASE_UINT, true},
    {"dword", BASE_UINT},
};

static const struct {
    const char *name;
    TypeKind kind;
    TextureShape shape;
    bool is_multisampled;
    bool is_1d;
} object_names[] = {
    {"sampler1D", TYPE_SAMPLER, TEXTURE_2D},
    {"sampler2D", TYPE_SAMPLER, TEXTURE_2D},
    {"sampler2D_half", TYPE_SAMPLER, TEXTURE_2D},
    {"sampler2D_float", TYPE_SAMPLER, TEXTURE_2D},
    {"sampler3D", TYPE_SAMPLER, TEXTURE_3D},
    {"sampler3D_half", TYPE_SAMPLER, TEXTURE_3D},
    {"sampler3D_float", TYPE_SAMPLER, TEXTURE_3D},
    {"samplerCUBE", TYPE_SAMPLER, TEXTURE_CUBE},
    {"samplerCUBE_half", TYPE_SAMPLER, TEXTURE_CUBE},
    {"samplerCUBE_float", TYPE_SAMPLER, TEXTURE_CUBE},
    {"sampler", TYPE_SAMPLER_STATE, TEXTURE_2D},
    {"SamplerState", TYPE_SAMPLER_STATE, TEXTURE_2D},
    {"SamplerComparisonState", TYPE_SAMPLER_STATE, TEXTURE_2D},
    // The state objects of effect files can be declared, and have no effect.
    {"BlendState", TYPE_SAMPLER_STATE, TEXTURE_2D},
    {"DepthStencilState", TYPE_SAMPLER_STATE, TEXTURE_2D},
    {"RasterizerState", TYPE_SAMPLER_STATE, TEXTURE_2D},
    {"Texture1D", TYPE_TEXTURE, TEXTURE_2D, .is_1d = true},
    {"Texture2D", TYPE_TEXTURE, TEXTURE_2D},
    {"texture2D", TYPE_TEXTURE, TEXTURE_2D},
    {"Texture2D_half", TYPE_TEXTURE, TEXTURE_2D},
    {"Texture2D_float", TYPE_TEXTURE, TEXTURE_2D},
    {"Texture3D", TYPE_TEXTURE, TEXTURE_3D},
    {"Texture3D_half", TYPE_TEXTURE, TEXTURE_3D},
    {"Texture3D_float", TYPE_TEXTURE, TEXTURE_3D},
    {"texture3D", TYPE_TEXTURE, TEXTURE_3D},
    {"TextureCube", TYPE_TEXTURE, TEXTURE_CUBE},
    {"TextureCube_half", TYPE_TEXTURE, TEXTURE_CUBE},
    {"TextureCube_float", TYPE_TEXTURE, TEXTURE_CUBE},
    {"textureCUBE", TYPE_TEXTURE, TEXTURE_CUBE},
    {"Texture2DArray", TYPE_TEXTURE, TEXTURE_2D_ARRAY},
    {"Texture2DMS", TYPE_TEXTURE, TEXTURE_2D, true},
    {"Texture2DMSArray", TYPE_TEXTURE, TEXTURE_2D_ARRAY, true},
};

static Type *create_numeric(Arena *arena, Base base, TypeKind kind, int rows, int columns) {
    Type *type = ARENA_NEW(arena, Type);
    *type = (Type){kind, .base = base, .rows = rows, .columns = columns,
                   .scalar_count = rows * columns};
    return type;
}

static const char *format_numeric_name(Arena *arena, const Type *type) {
    const char *scalar = scalar_names[type->base].name;
    if (type->kind == TYPE_MATRIX) {
        return string_format(arena, "%s%dx%d", scalar, type->rows, type->columns);
    }
    return type->kind == TYPE_VECTOR ? string_format(arena, "%s%d", scalar, type->columns) : scalar;
}

const Type *type_get_numeric(TypeTable *table, Base base, TypeKind kind, int rows, int columns) {
    const Type **entry = &table->numeric[base][kind - TYPE_SCALAR][rows - 1][columns - 1];
    if (!*entry) {
        Type *type = create_numeric(table->arena, base, kind, rows, columns);
        type->name = format_numeric_name(table->arena, type);
        *entry = type;
    }
    return *entry;
}

const Type *type_get_scalar(TypeTable *table, Base base) {
    return type_get_numeric(table, base, TYPE_SCALAR, 1, 1);
}

const Type *type_get_vector(TypeTable *table, Base base, int size) {
    return type_get_numeric(table, base, size == 1 ? TYPE_SCALAR : TYPE_VECTOR, 1, size);
}

const Type *type_with_base(TypeTable *table, const Type *shape, Base base) {
    return type_get_numeric(table, base, shape->kind, shape->rows, shape->columns);
}

const Type *type_create_array(Arena *arena, const Type *element, int length) {
    Type *type = ARENA_NEW(arena, Type);
    *type = (Type){
        .kind = TYPE_ARRAY,
        .base = element->base,
        .scalar_count = element->scalar_count * length,
        .depth = element->depth + 1,
        .has_objects = element->has_objects,
        .element = element,
        .length = length,
    };
    return type;
}

const Type *type_get_indexed(TypeTable *table, const Type *type) {
    if (type->kind == TYPE_MATRIX) {
        return type_get_numeric(table, type->base, TYPE_VECTOR, 1, type->columns);
    }
    return type->kind == TYPE_ARRAY ? type->element : type_get_scalar(table, type->base);
}

static bool is_dimension(char digit) {
    return digit >= '1' && digit <= '4';
}

// `suffix` is what follows the scalar's name: "", "3" or "3x4".
static Type *parse_dimension_suffix(Arena *arena, Base base, const char *suffix, int length) {
    if (length == 0) {
        return create_numeric(arena, base, TYPE_SCALAR, 1, 1);
    }
    if (length == 1 && is_dimension(suffix[0])) {
        return create_numeric(arena, base, TYPE_VECTOR, 1, suffix[0] - '0');
    }
    if (length == 3 && is_dimension(suffix[0]) && suffix[1] == 'x' && is_dimension(suffix[2])) {
        return create_numeric(arena, base, TYPE_MATRIX, suffix[0] - '0', suffix[2] - '0');
    }
    return nullptr;
}

static const Type *find_builtin_numeric(Arena *arena, Text name) {
    for (int i = 0; i < COUNT_OF(scalar_names); i++) {
        const char *scalar = scalar_names[i].name;
        if (name.chars[0] != scalar[0]) {
            continue;
        }
        int length = (int)strlen(scalar);
        if (name.length < length || memcmp(name.chars, scalar, (size_t)length) != 0) {
            continue;
        }
        Type *type = parse_dimension_suffix(arena, scalar_names[i].base, name.chars + length,
                                            name.length - length);
        if (type) {
            type->name = text_copy(arena, name);
            type->is_min_precision = scalar_names[i].is_min_precision;
        }
        return type;
    }
    return nullptr;
}

static const Type *find_builtin_object(TypeTable *table, Text name) {
    for (int i = 0; i < COUNT_OF(object_names); i++) {
        if (name.chars[0] == object_names[i].name[0] &&
            text_equals_string(name, object_names[i].name)) {
            Type *type = ARENA_NEW(table->arena, Type);
            *type = (Type){
                .kind = object_names[i].kind,
                .name = object_names[i].name,
                .base = BASE_OBJECT,
                .scalar_count = 1,
                .has_objects = true,
                .element = type_get_vector(table, BASE_FLOAT, 4),
                .shape = object_names[i].shape,
                .is_multisampled = object_names[i].is_multisampled,
                .is_1d = object_names[i].is_1d,
            };
            return type;
        }
    }
    return nullptr;
}

const Type *type_find_builtin(TypeTable *table, Text name) {
    const Type *type = find_builtin_numeric(table->arena, name);
    return type ? type : find_builtin_object(table, name);
}

void type_add_member(Arena *arena, Type *type, Member *member) {
    bool keeps_base = type->members.count == 0 || type->base == member->type->base;
    type->base = keeps_base ? member->type->base : BASE_MIXED;
    member->offset = type->scalar_count;
    type->scalar_count += member->type->scalar_count;
    type->depth = MAX(type->depth, member->type->depth + 1);
    type->has_objects |= member->type->has_objects;
    ARRAY_PUSH(arena, &type->members, member);
    map_put_hashed(arena, &type->members_by_name, member->name->text, member->name->hash, member);
}

const char *type_get_name(Arena *arena, const Type *type) {
    if (type->kind != TYPE_ARRAY) {
        return type->name;
    }
    TextBuilder lengths = {.arena = arena};
    for (; type->kind == TYPE_ARRAY; type = type->element) {
        text_appendf(&lengths, "[%d]", type->length);
    }
    return string_format(arena, "%s%s", type->name, lengths.chars);
}

bool type_is_numeric(const Type *type) {
    return type->kind >= TYPE_SCALAR && type->kind <= TYPE_MATRIX;
}

bool type_equal(const Type *a, const Type *b) {
    if (a == b) {
        return true;
    }
    if (a->kind != b->kind || a->kind == TYPE_STRUCT) {
        return false;
    }
    if (type_is_numeric(a)) {
        return a->base == b->base && a->is_min_precision == b->is_min_precision &&
               a->rows == b->rows && a->columns == b->columns;
    }
    return a->length == b->length && a->shape == b->shape && a->is_1d == b->is_1d &&
           type_equal(a->element, b->element);
}

int type_get_index_count(const Type *type) {
    if (type->kind == TYPE_ARRAY) {
        return type->length;
    }
    return type->kind == TYPE_MATRIX ? type->rows : type->columns;
}

// A struct's member that holds the scalar.
static const Member *find_member_at(const Type *type, int scalar) {
    int low = 0;
    int high = type->members.count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (type->members.items[middle]->offset <= scalar) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return type->members.items[low];
}

Base type_get_base_at(const Type *type, int scalar) {
    while (type->base == BASE_MIXED) {
        if (type->kind == TYPE_ARRAY) {
            type = type->element;
            scalar %= type->scalar_count;
        } else {
            const Member *member = find_member_at(type, scalar);
            scalar -= member->offset;
            type = member->type;
        }
    }
    return type->base;
}

bool base_is_float(Base base) {
    return base >= BASE_HALF && base <= BASE_DOUBLE;
}

IrType base_get_ir_type(Base base) {
    if (base == BASE_BOOL) {
        return IR_BOOL;
    }
    return base_is_float(base) ? IR_FLOAT : IR_INT;
}

// From the best rank to the worst, in the order that Microsoft's compiler prefers. Where it would
// call two overloads of one rank ambiguous, small further terms choose the closer.
enum {
    COST_EQUIVALENT = 1,
    COST_SPLAT = 1 << 4,
    COST_WIDENING = 1 << 8,
    COST_SIGN = 1 << 11,
    COST_NARROWING = 1 << 14,
    COST_TO_FLOAT = 1 << 17,
    COST_TO_INTEGER = 1 << 18,
    COST_TRUNCATION = 1 << 22,
};

static int get_base_cost(Base from, Base to) {
    if (from == to) {
        return 0;
    }
    int unusual = to == BASE_FLOAT || to == BASE_INT ? 0 : COST_WIDENING / 2;
    if (base_is_float(from) && base_is_float(to)) {
        return unusual + (to > from ? COST_WIDENING : COST_NARROWING);
    }
    if (base_is_float(to)) {
        return unusual + COST_TO_FLOAT;
    }
    return unusual + (base_is_float(from) || to == BASE_BOOL ? COST_TO_INTEGER : COST_SIGN);
}

static bool is_one_dimensional(const Type *type) {
    return type->rows == 1 || type->columns == 1;
}

static bool is_shape_convertible(const Type *from, const Type *to) {
    if (from->scalar_count == 1 || to->scalar_count == 1) {
        return true;
    }
    if (from->kind == to->kind) {
        return from->rows >= to->rows && from->columns >= to->columns;
    }
    return from->scalar_count == to->scalar_count ||
           (is_one_dimensional(from) && is_one_dimensional(to) &&
            from->scalar_count > to->scalar_count);
}

static int get_numeric_cost(const Type *from, const Type *to) {
    if (!is_shape_convertible(from, to)) {
        return CONVERSION_IMPOSSIBLE;
    }
    int cost = get_base_cost(from->base, to->base);
    if (from->is_min_precision != to->is_min_precision) {
        cost += to->is_min_precision ? COST_NARROWING : COST_WIDENING;
    }
    if (from->scalar_count > to->scalar_count) {
        return cost + COST_TRUNCATION + COST_EQUIVALENT * (from->scalar_count - to->scalar_count);
    }
    if (from->scalar_count < to->scalar_count) {
        return cost + COST_SPLAT + COST_EQUIVALENT * (to->scalar_count - 2);
    }
    return cost + (from->kind == to->kind ? 0 : COST_EQUIVALENT);
}

static bool is_object(const Type *type) {
    return type->kind >= TYPE_SAMPLER;
}

static int get_object_cost(const Type *from, const Type *to) {
    bool both_textures = from->kind == TYPE_TEXTURE && to->kind == TYPE_TEXTURE;
    bool both_samplers = from->kind != TYPE_TEXTURE && to->kind != TYPE_TEXTURE;
    bool fits = both_textures ? from->shape == to->shape && from->is_1d == to->is_1d
                              : both_samplers && from->kind != to->kind;
    return fits && is_object(from) && is_object(to) ? COST_EQUIVALENT : CONVERSION_IMPOSSIBLE;
}

static bool extends(const Type *type, const Type *ancestor) {
    while (type && type != ancestor) {
        type = type->parent;
    }
    return type != nullptr;
}

bool type_objects_match(const Type *a, int first_of_a, const Type *b, int count) {
    for (int i = 0; i < count && (a->has_objects || b->has_objects); i++) {
        if ((type_get_base_at(a, first_of_a + i) == BASE_OBJECT) !=
            (type_get_base_at(b, i) == BASE_OBJECT)) {
            return false;
        }
    }
    return true;
}

// For types of one size: whether their scalars are of the same kinds, one by one.
static bool scalars_match(const Type *from, const Type *to) {
    int count = from->base == BASE_MIXED || to->base == BASE_MIXED ? to->scalar_count : 1;
    for (int i = 0; i < count; i++) {
        Base a = type_get_base_at(from, i);
        Base b = type_get_base_at(to, i);
        if (a != b && !(base_is_float(a) && base_is_float(b))) {
            return false;
        }
    }
    return true;
}

static int get_aggregate_cost(const Type *from, const Type *to) {
    if (extends(from, to)) {
        return COST_TRUNCATION;
    }
    bool must_match = from->kind == TYPE_STRUCT || to->kind == TYPE_STRUCT || from->has_objects ||
                      to->has_objects;
    bool fits = from->scalar_count == to->scalar_count && (!must_match || scalars_match(from, to));
    return fits ? 2 * COST_TRUNCATION : CONVERSION_IMPOSSIBLE;
}

int type_get_conversion_cost(const Type *from, const Type *to) {
    if (type_equal(from, to) || from->kind == TYPE_ERROR || to->kind == TYPE_ERROR) {
        return 0;
    }
    if (type_is_numeric(from) && type_is_numeric(to)) {
        return get_numeric_cost(from, to);
    }
    if (from->kind == TYPE_VOID || to->kind == TYPE_VOID) {
        return CONVERSION_IMPOSSIBLE;
    }
    return is_object(from) || is_object(to) ? get_object_cost(from, to)
                                            : get_aggregate_cost(from, to);
}

bool type_conversions_tie(const Type *from, const Type *a, const Type *b) {
    if (!type_is_numeric(from) || !type_is_numeric(a) || !type_is_numeric(b)) {
        return false;
    }
    int first = get_numeric_cost(from, a);
    int second = get_numeric_cost(from, b);
    return first != CONVERSION_IMPOSSIBLE && second != CONVERSION_IMPOSSIBLE &&
           first / COST_SPLAT == second / COST_SPLAT;
}

bool type_can_cast(const Type *from, const Type *to) {
    if (type_get_conversion_cost(from, to) != CONVERSION_IMPOSSIBLE || to->kind == TYPE_VOID) {
        return true;
    }
    if ((type_is_numeric(from) && type_is_numeric(to)) || is_object(from) || is_object(to)) {
        return false;
    }
    if (from->scalar_count == 1 && !from->has_objects) {
        return true;
    }
    return from->scalar_count >= to->scalar_count &&
           type_objects_match(from, 0, to, to->scalar_count);
}

int type_get_source_scalar(const Type *from, const Type *to, int scalar) {
    if (from->scalar_count == 1) {
        return 0;
    }
    if (from->kind == TYPE_MATRIX && to->kind == TYPE_MATRIX) {
        return scalar / to->columns * from->columns + scalar % to->columns;
    }
    return scalar;
}

const Type *type_get_common_shape(TypeTable *table, const Type *a, const Type *b, Base base) {
    if (a->scalar_count == 1 || b->scalar_count == 1) {
        bool takes_b = b->scalar_count > 1 || a->kind == TYPE_SCALAR;
        return type_with_base(table, takes_b ? b : a, base);
    }
    if (a->kind == TYPE_MATRIX && b->kind == TYPE_MATRIX) {
        return type_get_numeric(table, base, TYPE_MATRIX, MIN(a->rows, b->rows),
                                MIN(a->columns, b->columns));
    }
    if (is_shape_convertible(b, a)) {
        return type_with_base(table, a, base);
    }
    return is_shape_convertible(a, b) ? type_with_base(table, b, base) : nullptr;
}
