// Declares the intrinsics, deduces their generic types and instantiates them.
#include "hlsl/sema/intrinsics.h"

#include <string.h>

#include "hlsl/parse/parser.h"

static const char *const intrinsic_files[] = {"intrinsics.hlsl", "intrinsics_textures.hlsl"};

constexpr int FIRST_PARAMETER = 3; // tokens after the start: the result, the name and "("

static void declare_file(HlslUnit *unit, const Source *source) {
    Parser parser = {.at = source->tokens, .end = source->tokens + source->count};
    while (parser.at < parser.end) {
        Intrinsic *intrinsic = ARENA_NEW(unit->arena, Intrinsic);
        Name *name = unit_intern_name(unit, &unit->root, parser.at + 1);
        *intrinsic = (Intrinsic){
            .start = parser.at,
            .end = parser.end,
            .is_method = text_equals_string(parser.at[FIRST_PARAMETER].text, "Texture"),
            .next = name->intrinsics,
        };
        name->intrinsics = intrinsic;
        ARRAY_PUSH(unit->arena, &unit->intrinsics, intrinsic);

        parser.at += 2;
        parser_skip_group(&parser, TOKEN_LEFT_PAREN, TOKEN_RIGHT_PAREN);
        parser_skip_group(&parser, TOKEN_LEFT_BRACE, TOKEN_RIGHT_BRACE); // or just the semicolon
    }
}

void intrinsics_declare(HlslUnit *unit) {
    for (int i = 0; i < COUNT_OF(intrinsic_files); i++) {
        declare_file(unit, library_get_source(unit->library, intrinsic_files[i]));
    }
}

bool intrinsic_is_private(const Intrinsic *intrinsic) {
    return intrinsic->start[1].text.chars[0] == '_';
}

const char *format_intrinsic_signature(Arena *arena, const Intrinsic *intrinsic) {
    const Token *token = intrinsic->start;
    TextBuilder signature = {.arena = arena};
    text_appendf(&signature, "%.*s %.*s(", TEXT_ARGS(token[0].text), TEXT_ARGS(token[1].text));
    token += FIRST_PARAMETER;
    if (intrinsic->is_method) {
        token += token[2].kind == TOKEN_COMMA ? 3 : 2;
    }
    for (const Token *first = token; token->kind != TOKEN_RIGHT_PAREN; token++) {
        bool is_spaced = token != first && token->kind != TOKEN_COMMA;
        text_appendf(&signature, "%s%.*s", is_spaced ? " " : "", TEXT_ARGS(token->text));
    }
    text_appendf(&signature, ")");
    return signature.chars;
}

// The base in which an intrinsic works on operands of these two.
static Base promote_base(Base a, Base b) {
    return MIN(MAX(MAX(a, b), BASE_INT), BASE_FLOAT);
}

static bool bind_shape(TypeTable *types, const Type **bindings, const Type *type) {
    const Type *previous = bindings[GENERIC_NUMBER_N] ? bindings[GENERIC_NUMBER_N] : type;
    const Type *shape =
        type_get_common_shape(types, previous, type, promote_base(previous->base, type->base));
    if (!shape) {
        return false;
    }
    bindings[GENERIC_BOOL_N] = type_with_base(types, shape, BASE_BOOL);
    bindings[GENERIC_INT_N] = type_with_base(types, shape, BASE_INT);
    bindings[GENERIC_UINT_N] = type_with_base(types, shape, BASE_UINT);
    bindings[GENERIC_FLOAT_N] =
        base_is_float(shape->base) ? shape : type_with_base(types, shape, BASE_FLOAT);
    bindings[GENERIC_NUMBER_N] = shape;
    bindings[GENERIC_NUMBER] = type_get_scalar(types, shape->base);
    return true;
}

// A vector is a row on the left and a column on the right. If the inner sizes differ, the larger
// is truncated, as it is by Microsoft's compiler.
static void bind_product(TypeTable *types, const Type **bindings, const Type *right) {
    const Type *left = bindings[GENERIC_LEFT];
    Base base = promote_base(left->base, right->base);
    if (left->kind == TYPE_SCALAR || right->kind == TYPE_SCALAR) {
        bindings[GENERIC_LEFT] = type_with_base(types, left, base);
        bindings[GENERIC_RIGHT] = type_with_base(types, right, base);
        bindings[GENERIC_PRODUCT] = type_get_common_shape(types, left, right, base);
        return;
    }
    bool is_column = right->kind == TYPE_VECTOR;
    int inner = MIN(left->columns, is_column ? right->columns : right->rows);
    int columns = is_column ? 1 : right->columns;
    bindings[GENERIC_LEFT] = type_get_numeric(types, base, left->kind, left->rows, inner);
    bindings[GENERIC_RIGHT] = is_column
                                  ? type_get_numeric(types, base, TYPE_VECTOR, 1, inner)
                                  : type_get_numeric(types, base, TYPE_MATRIX, inner, columns);
    bindings[GENERIC_PRODUCT] =
        left->kind == TYPE_MATRIX && !is_column
            ? type_get_numeric(types, base, TYPE_MATRIX, left->rows, columns)
            : type_get_vector(types, base, left->rows * columns);
}

static void bind_matrix(TypeTable *types, const Type **bindings, const Type *type) {
    bindings[GENERIC_MATRIX] = type_with_base(types, type, type->base);
    bindings[GENERIC_TRANSPOSED] =
        type->kind == TYPE_SCALAR
            ? bindings[GENERIC_MATRIX]
            : type_get_numeric(types, type->base, TYPE_MATRIX, type->columns, type->rows);
}

static void bind_texture(TypeTable *types, const Type **bindings, const Type *texture) {
    int coordinates = texture->shape == TEXTURE_2D ? 2 : 3;
    int axes = texture->shape == TEXTURE_2D_ARRAY ? 2 : coordinates;
    bindings[GENERIC_TEXTURE] = texture;
    bindings[GENERIC_TEXEL] = texture->element;
    bindings[GENERIC_COORDINATES] = type_get_vector(types, BASE_FLOAT, coordinates);
    bindings[GENERIC_GRADIENT] = type_get_vector(types, BASE_FLOAT, axes);
    bindings[GENERIC_OFFSET] = type_get_vector(types, BASE_INT, axes);
    bindings[GENERIC_SIZE] = type_get_vector(types, BASE_UINT, coordinates);
    bindings[GENERIC_LOCATION] = type_get_vector(types, BASE_INT, coordinates);
    bindings[GENERIC_LOCATION_AND_LEVEL] = type_get_vector(types, BASE_INT, coordinates + 1);
}

static bool bind(TypeTable *types, const Type **bindings, Generic generic, const Type *type) {
    if (generic == GENERIC_TEXTURE && type->kind == TYPE_TEXTURE) {
        bind_texture(types, bindings, type);
        return true;
    }
    if (generic == GENERIC_TEXTURE || !type_is_numeric(type)) {
        return false;
    }
    if (generic <= GENERIC_NUMBER_N) {
        return bind_shape(types, bindings, type);
    }
    if (generic == GENERIC_LEFT) {
        bindings[GENERIC_LEFT] = type;
    } else if (generic == GENERIC_RIGHT) {
        bind_product(types, bindings, type);
    } else if (generic == GENERIC_MATRIX) {
        bind_matrix(types, bindings, type);
    }
    return true;
}

// Each parameter is "type name" or "out type name", and only inputs take part in deduction.
static bool bind_all(HlslUnit *unit, const Intrinsic *intrinsic, Expressions arguments,
                     const Type **bindings) {
    const Token *token = intrinsic->start + FIRST_PARAMETER;
    if (token->kind == TOKEN_RIGHT_PAREN) {
        return arguments.count == 0;
    }
    for (int i = 0; i < arguments.count; i++) {
        const Name *word = unit_intern_name(unit, &unit->root, token);
        if (word->keyword == KEYWORD_GENERIC &&
            !bind(&unit->types, bindings, (Generic)word->detail, arguments.items[i]->type)) {
            return false;
        }
        token += word->keyword == KEYWORD_MODIFIER ? 3 : 2;
        if (token->kind == TOKEN_RIGHT_PAREN) {
            return i + 1 == arguments.count;
        }
        token++;
    }
    return false;
}

static Function *instantiate(HlslUnit *unit, const Intrinsic *intrinsic, const Type **bindings) {
    Function context = {.bindings =
                            arena_copy(unit->arena, bindings, GENERIC_COUNT, sizeof(Type *))};
    Parser parser = {
        .unit = unit,
        .arena = unit->arena,
        .at = intrinsic->start,
        .end = intrinsic->end,
        .space = &unit->root,
        .function = &context,
        .cost_owner = &context,
    };
    Function *function = parse_function_header(&parser, parse_specifier(&parser), nullptr);
    function->visible_symbol_count = 0;
    if (!function->open_brace) {
        function->primitive = find_primitive(function->name->text);
    }
    return function;
}

Function *intrinsic_instantiate(HlslUnit *unit, Intrinsic *intrinsic, Expressions arguments) {
    const Type *bindings[GENERIC_COUNT] = {};
    if (!bind_all(unit, intrinsic, arguments, bindings)) {
        return nullptr;
    }
    for (int i = 0; i < intrinsic->instances.count; i++) {
        if (memcmp(intrinsic->instances.items[i]->bindings, bindings, sizeof(bindings)) == 0) {
            return intrinsic->instances.items[i];
        }
    }
    Function *function = instantiate(unit, intrinsic, bindings);
    ARRAY_PUSH(unit->arena, &intrinsic->instances, function);
    return function;
}
