// Types as they are written: modifiers, names, templates, structs, typedefs and declarators.
#include <string.h>

#include "base/limits.h"
#include "hlsl/sema/check.h"

// Members take memory, and extending a struct copies them all.
constexpr int MEMBER_WORK = 16;

static Name *get_root_name(Parser *parser, const Token *token) {
    return unit_intern_name(parser->unit, &parser->unit->root, token);
}

// A word such as `sample` or `linear` is a modifier only in front of a type.
static bool is_modifier(Parser *parser, const Token *token) {
    Keyword keyword = parser_get_keyword(parser, token);
    return keyword == KEYWORD_MODIFIER ||
           (keyword == KEYWORD_SOFT_MODIFIER && token[1].kind == TOKEN_IDENTIFIER &&
            token[2].kind != TOKEN_LEFT_PAREN);
}

// Microsoft's compiler takes these in any case, so "Vector" and "Float" work as in Properties.
static const Type *find_case_insensitive_type(TypeTable *types, Text name) {
    if (text_equals_ignore_case(name, "float")) {
        return type_get_scalar(types, BASE_FLOAT);
    }
    if (text_equals_ignore_case(name, "dword")) {
        return type_get_scalar(types, BASE_UINT);
    }
    if (text_equals_ignore_case(name, "vector")) {
        return type_get_vector(types, BASE_FLOAT, 4);
    }
    return text_equals_ignore_case(name, "matrix")
               ? type_get_numeric(types, BASE_FLOAT, TYPE_MATRIX, 4, 4)
               : nullptr;
}

static const Type *find_named_type(Parser *parser, Reference reference) {
    if (reference.symbol && reference.symbol->kind != SYMBOL_FUNCTION) {
        return reference.symbol->type;
    }
    if (reference.name->keyword == KEYWORD_GENERIC && parser->function->bindings) {
        return parser->function->bindings[reference.name->detail];
    }
    if (reference.name->builtin_type || reference.symbol || reference.name->intrinsics) {
        return reference.name->builtin_type;
    }
    return find_case_insensitive_type(&parser->unit->types, reference.token->text);
}

bool parser_is_type_start(Parser *parser, const Token *token) {
    if (token->kind != TOKEN_IDENTIFIER) {
        return false;
    }
    Reference reference = parser_resolve(parser, token);
    Keyword keyword = reference.name->keyword;
    return find_named_type(parser, reference) || is_modifier(parser, token) ||
           keyword == KEYWORD_VECTOR || keyword == KEYWORD_MATRIX || keyword == KEYWORD_VOID ||
           keyword == KEYWORD_STRUCT || (keyword == KEYWORD_STAGE_TYPE && !reference.symbol);
}

bool parser_is_at_declaration(Parser *parser) {
    const Token *token = parser_peek(parser);
    if (token->kind != TOKEN_IDENTIFIER) {
        return false;
    }
    Reference reference = parser_resolve(parser, token);
    TokenKind following = reference.token[1].kind;
    if (parser_is_type_start(parser, token)) {
        return following != TOKEN_LEFT_PAREN;
    }
    // Two names in a row on a line can only be a declaration, though the type is unknown.
    bool is_pair = following == TOKEN_IDENTIFIER && reference.token[1].pos.line == token->pos.line;
    bool is_unsupported = reference.name->keyword == KEYWORD_UNSUPPORTED && following == TOKEN_LESS;
    return (is_pair || is_unsupported) && !reference.symbol &&
           reference.name->keyword < KEYWORD_MODIFIER;
}

// dimension = "," template-argument
static int parse_dimension(Parser *parser) {
    parser_expect(parser, TOKEN_COMMA);
    const Token *token = parser->at;
    const Expression *value = parse_template_argument(parser);
    int32_t size = 1;
    if (check_constant_integer(parser, value, &size) && (size < 1 || size > 4)) {
        parser_error(parser, token, "type", "a vector or a matrix has 1 to 4 components a side");
        return 1;
    }
    return size;
}

// numeric-template = "vector" ["<" type "," dimension ">"]
//                  | "matrix" ["<" type "," dimension "," dimension ">"]
static const Type *parse_numeric_template(Parser *parser, TypeKind kind) {
    Base base = BASE_FLOAT;
    int rows = kind == TYPE_MATRIX ? 4 : 1;
    int columns = 4;
    if (parser_accept(parser, TOKEN_LESS)) {
        const Token *token = parser->at;
        const Type *scalar = parse_specifier(parser).type;
        if (scalar->kind == TYPE_SCALAR) {
            base = scalar->base;
        } else if (scalar->kind != TYPE_ERROR) {
            parser_error(parser, token, "type", "expected a scalar type, such as float");
        }
        rows = kind == TYPE_MATRIX ? parse_dimension(parser) : 1;
        columns = parse_dimension(parser);
        parser_expect(parser, TOKEN_GREATER);
    }
    return type_get_numeric(&parser->unit->types, base, kind, rows, columns);
}

// texel = ["<" type ["," samples] ">"]
static const Type *parse_texel(Parser *parser, const Type *texture) {
    if (!parser_accept(parser, TOKEN_LESS)) {
        return texture;
    }
    const Token *token = parser->at;
    const Type *texel = parse_specifier(parser).type;
    if (texture->is_multisampled && parser_accept(parser, TOKEN_COMMA)) {
        parse_template_argument(parser);
    }
    parser_expect(parser, TOKEN_GREATER);
    if (texel->kind != TYPE_SCALAR && texel->kind != TYPE_VECTOR) {
        parser_error(parser, token, "type", "a texture holds scalars or vectors");
        return texture;
    }
    Type *type = arena_copy(parser->arena, texture, 1, sizeof(Type));
    type->element = texel;
    type->name = string_format(parser->arena, "%s<%s>", texture->name, texel->name);
    return type;
}

static bool check_size(Parser *parser, const Token *token, int64_t scalar_count, int depth) {
    if (scalar_count > LIMIT_VARIABLE_SCALARS) {
        parser_error(parser, token, "limit", "an array or a struct may hold at most %d numbers",
                     LIMIT_VARIABLE_SCALARS);
        return false;
    }
    if (depth > LIMIT_NESTING) {
        parser_error(parser, token, "limit", "this type is nested more than %d deep",
                     LIMIT_NESTING);
        return false;
    }
    return true;
}

const Type *check_array_type(Parser *parser, const Token *token, const Type *element,
                             int64_t length) {
    element = check_complete_type(parser, token, element);
    if (element->kind == TYPE_ERROR ||
        !check_size(parser, token, length * MAX(element->scalar_count, 1), element->depth + 1)) {
        return &type_error;
    }
    return type_create_array(parser->arena, element, (int)length);
}

const Type *check_complete_type(Parser *parser, const Token *name, const Type *type) {
    if (type->kind == TYPE_VOID) {
        parser_error(parser, name, "type", "only a function's result can be void");
        return &type_error;
    }
    if (type->kind == TYPE_ARRAY && type->length == 0) {
        parser_error(parser, name, "type", "this array needs a length, or values in braces");
        return &type_error;
    }
    if (type->is_open) {
        parser_error(parser, name, "type", "'%s' cannot contain itself", type->name);
        return &type_error;
    }
    return type;
}

static void add_member(Parser *parser, Type *type, Member member) {
    const Token *name = member.name;
    parser_charge_work(parser, name, MEMBER_WORK);
    const Member *duplicate = map_get_hashed(&type->members_by_name, name->text, name->hash);
    if (duplicate && !(type->parent && duplicate->offset < type->parent->scalar_count)) {
        parser_error(parser, name, "redefinition", "'%s' already has a member named '%.*s'",
                     type->name, TEXT_ARGS(name->text));
        return;
    }
    int64_t scalar_count = type->scalar_count + member.type->scalar_count;
    if (!check_size(parser, name, MAX(scalar_count, type->members.count + 1),
                    member.type->depth + 1)) {
        parser_enter_panic_mode(parser);
        return;
    }
    type_add_member(parser->arena, type, arena_copy(parser->arena, &member, 1, sizeof(Member)));
}

// fields = declarator {"," declarator} ";"
static void parse_fields(Parser *parser, Type *type, Specifier specifier) {
    do {
        Declarator field = parse_declarator(parser, specifier.type);
        if (field.name) {
            check_bindings(parser, field.bindings, BINDING_OWNER_OTHER, nullptr);
            const Type *field_type = check_complete_type(parser, field.name, field.type);
            add_member(parser, type,
                       (Member){field.name, field_type, field.semantic, specifier.modifiers});
        }
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_SEMICOLON);
}

typedef ARRAY(Function *) Methods;

// member = ";" | attributes specifier (function | fields | variables)
static void parse_member(Parser *parser, Type *type, Methods *methods) {
    if (parser_accept(parser, TOKEN_SEMICOLON)) {
        return;
    }
    parse_attributes(parser);
    Specifier specifier = parse_specifier(parser);
    bool is_static = specifier.modifiers & MODIFIER_STATIC;
    if (parser_is_at_function(parser)) {
        Function *method = parse_function(parser, specifier, is_static ? nullptr : type);
        if (method) {
            ARRAY_PUSH(parser->arena, methods, method);
        }
    } else if (is_static) {
        parse_variables(parser, specifier);
    } else if (!parser_accept(parser, TOKEN_SEMICOLON)) {
        parse_fields(parser, type, specifier);
    }
}

// Methods are checked last, since they see every member.
static void parse_members(Parser *parser, Type *type) {
    Namespace *outer = parser->space;
    int scope_depth = parser->scope_depth;
    Methods methods = {};
    parser->space = type->space;
    parser->scope_depth = 0;
    parser_expect(parser, TOKEN_LEFT_BRACE);
    while (parser_is_inside(parser, TOKEN_RIGHT_BRACE)) {
        parse_member(parser, type, &methods);
    }
    parser_expect(parser, TOKEN_RIGHT_BRACE);
    parser->space = outer;
    parser->scope_depth = scope_depth;
    type->is_open = false;
    for (int i = 0; i < methods.count && !parser->in_panic_mode; i++) {
        methods.items[i]->visible_symbol_count = parser->unit->symbols.count;
        parse_user_function_body(parser, methods.items[i]);
    }
}

// parents = [":" type {"," type}]. All but the first can only be interfaces, which hold no data.
static void parse_parents(Parser *parser, Type *type) {
    if (!parser_accept(parser, TOKEN_COLON)) {
        return;
    }
    do {
        const Token *token = parser->at;
        const Type *parent = check_complete_type(parser, token, parse_specifier(parser).type);
        if (parent->kind != TYPE_STRUCT) {
            parser_error(parser, token, "type", "a struct can only extend another struct");
        } else if (type->parent && parent->members.count) {
            parser_reject(parser, token, "type",
                          "a struct can extend only one struct; make '%s' a member instead",
                          parent->name);
        } else if (!type->parent && check_size(parser, token, 0, parent->depth + 1)) {
            type->parent = parent;
            type->depth = parent->depth + 1;
            for (int i = 0; i < parent->members.count && !parser->in_panic_mode; i++) {
                add_member(parser, type, *parent->members.items[i]);
            }
        }
    } while (parser_accept(parser, TOKEN_COMMA));
}

static const Type *parse_type_name(Parser *parser, int *modifiers);

// struct = "struct" [name] parents "{" {member} "}" | "struct" name
static const Type *parse_struct(Parser *parser, int *modifiers) {
    bool is_named = parser_is_at(parser, TOKEN_IDENTIFIER);
    TokenKind following = parser_peek_ahead(parser, 1)->kind;
    if (is_named && following != TOKEN_LEFT_BRACE && following != TOKEN_COLON &&
        parser_is_type_start(parser, parser->at)) {
        const Symbol *symbol = parser_resolve(parser, parser->at).symbol;
        if (!symbol || !symbol->space) {
            parser_reject(parser, parser->at, "type",
                          "'%.*s' is not the name of a struct; remove 'struct'",
                          TEXT_ARGS(parser->at->text));
        }
        return parse_type_name(parser, modifiers);
    }
    const Token *name = is_named ? parser_expect_name(parser) : nullptr;
    Type *type = ARENA_NEW(parser->arena, Type);
    *type = (Type){TYPE_STRUCT, name ? text_copy(parser->arena, name->text) : "struct", BASE_FLOAT};
    type->is_open = true;
    type->space = ARENA_NEW(parser->arena, Namespace);
    type->space->outer = parser->space;
    if (name) {
        Symbol *symbol = parser_declare(parser, SYMBOL_TYPE, name);
        symbol->type = type;
        symbol->space = type->space;
    }
    parse_parents(parser, type);
    parse_members(parser, type);
    return type;
}

// element = "<" type ">". The resource is unsupported, but Unity's rules still apply.
static void check_resource_element(Parser *parser, const Token *resource, Feature feature) {
    if (!parser_is_at(parser, TOKEN_LESS) || !parser_is_type_start(parser, parser->at + 1)) {
        return;
    }
    const Token *token = ++parser->at;
    const Type *element = parse_specifier(parser).type;
    const char *name = text_copy(parser->arena, resource->text);
    bool is_typed = (feature == FEATURE_BUFFERS || feature == FEATURE_WRITABLE_TEXTURES) &&
                    !strstr(name, "Structured");
    int word_count = element->scalar_count * (element->base == BASE_DOUBLE ? 2 : 1);
    if (element->has_objects) {
        parser_reject(parser, token, "type",
                      "a %s cannot hold a texture or a sampler; declare that separately", name);
    } else if (is_typed && (word_count > 4 || element->kind == TYPE_ARRAY)) {
        parser_reject(
            parser, token, "type",
            "an element of a %s has at most four 32-bit components; use a structured buffer", name);
    }
}

static void report_unsupported_feature(Parser *parser, const Token *token, Feature feature) {
    const char *name = text_copy(parser->arena, token->text);
    switch (feature) {
    case FEATURE_BUFFERS:
        parser_error(parser, token, "unsupported", "compute buffers are not supported ('%s')",
                     name);
        break;
    case FEATURE_WRITABLE_TEXTURES:
        parser_error(parser, token, "unsupported",
                     "writable textures, like compute buffers, are not supported ('%s')", name);
        break;
    case FEATURE_RAY_TRACING:
        parser_error(parser, token, "unsupported", "ray tracing shaders are not supported ('%s')",
                     name);
        break;
    case FEATURE_OTHER_TEXTURES:
        parser_error(parser, token, "unsupported",
                     "arrays of 1D textures and of cube maps are not supported ('%s')", name);
        break;
    }
}

static const Type *parse_type_name(Parser *parser, int *modifiers) {
    Reference reference = parser_resolve(parser, parser->at);
    parser->at = reference.token + 1;
    const Type *type = find_named_type(parser, reference);
    if (type) {
        if (!reference.symbol) {
            check_type_is_available(parser, reference.token);
        } else if (type->kind == TYPE_TEXTURE && parser_is_at(parser, TOKEN_LESS)) {
            parser_reject(parser, parser->at, "syntax",
                          "a typedef takes no texel type; give it in the typedef itself");
        }
        *modifiers |= reference.symbol ? reference.symbol->modifiers : 0;
        return type->kind == TYPE_TEXTURE ? parse_texel(parser, type) : type;
    }
    if (reference.name->keyword == KEYWORD_STAGE_TYPE) {
        return parse_stage_type(parser, reference.token, (StageType)reference.name->detail);
    }
    if (reference.name->keyword == KEYWORD_UNSUPPORTED) {
        check_resource_element(parser, reference.token, (Feature)reference.name->detail);
        report_unsupported_feature(parser, reference.token, (Feature)reference.name->detail);
        parser->unit->suppresses_diagnostics = true;
        parser_enter_panic_mode(parser);
    } else {
        report_unknown_name(parser, reference.token, NAME_TYPE);
        bool was_macro = parser_is_at(parser, TOKEN_LEFT_PAREN) ||
                         parser_is_at(parser, TOKEN_SEMICOLON) ||
                         parser_is_type_start(parser, parser->at);
        if (was_macro) {
            parser_enter_panic_mode(parser);
        }
    }
    return &type_error;
}

// type = "void" | struct | numeric-template | name texel
static const Type *parse_type(Parser *parser, int *modifiers) {
    if (parser_accept_keyword(parser, KEYWORD_VOID)) {
        return &type_void;
    }
    if (parser_accept_keyword(parser, KEYWORD_STRUCT)) {
        return parse_struct(parser, modifiers);
    }
    if (parser_accept_keyword(parser, KEYWORD_VECTOR)) {
        return parse_numeric_template(parser, TYPE_VECTOR);
    }
    if (parser_accept_keyword(parser, KEYWORD_MATRIX)) {
        return parse_numeric_template(parser, TYPE_MATRIX);
    }
    const Token *token = parser_peek(parser);
    if (token->kind != TOKEN_IDENTIFIER || parser_get_keyword(parser, token) >= KEYWORD_MODIFIER) {
        parser_syntax_error(parser, "expected a type before '%.*s'", TEXT_ARGS(parser->at->text));
        return &type_error;
    }
    return parse_type_name(parser, modifiers);
}

// specifier = {modifier} type ["const"]
Specifier parse_specifier(Parser *parser) {
    const Token *first = parser->at;
    Specifier specifier = {};
    while (is_modifier(parser, parser_peek(parser))) {
        const Token *token = parser_next(parser);
        int modifier = get_root_name(parser, token)->detail;
        if (specifier.modifiers & modifier &
            (MODIFIER_CONST | MODIFIER_ROW_MAJOR | MODIFIER_COLUMN_MAJOR)) {
            parser_reject(parser, token, "modifier", "'%.*s' is repeated; remove one",
                          TEXT_ARGS(token->text));
        }
        specifier.modifiers |= modifier;
    }
    parser_enter_nesting(parser);
    specifier.type = parse_type(parser, &specifier.modifiers);
    parser_leave_nesting(parser);
    if (text_equals_string(parser_peek(parser)->text, "const")) {
        specifier.modifiers |= get_root_name(parser, parser_next(parser))->detail;
    }
    check_modifiers(parser, first, specifier);
    if ((specifier.modifiers & MODIFIER_UNSIGNED) && type_is_numeric(specifier.type)) {
        specifier.type = type_with_base(&parser->unit->types, specifier.type, BASE_UINT);
    }
    return specifier;
}

// array-suffix = {"[" [expression] "]"}
const Type *parse_array_suffix(Parser *parser, const Type *element) {
    const Token *token = parser->at;
    if (!parser_accept(parser, TOKEN_LEFT_BRACKET)) {
        return element;
    }
    int32_t length = 0;
    bool is_valid = true;
    if (!parser_is_at(parser, TOKEN_RIGHT_BRACKET)) {
        is_valid = check_constant_integer(parser, parse_expression(parser), &length);
        if (is_valid && length < 1) {
            parser_error(parser, token, "type", "an array's length must be at least 1");
            is_valid = false;
        }
    }
    parser_expect(parser, TOKEN_RIGHT_BRACKET);
    parser_enter_nesting(parser);
    element = parse_array_suffix(parser, element);
    parser_leave_nesting(parser);
    return is_valid ? check_array_type(parser, token, element, length) : &type_error;
}

// semantic = {":" name ["(" ... ")"]}, where register() and packoffset() are ignored
const Token *parse_semantic(Parser *parser, TokenList *bindings) {
    *bindings = (TokenList){parser->at};
    const Token *semantic = nullptr;
    while (parser_accept(parser, TOKEN_COLON)) {
        if (!parser_is_at(parser, TOKEN_IDENTIFIER)) {
            parser_syntax_error(parser, "expected a semantic, such as TEXCOORD0, before '%.*s'",
                                TEXT_ARGS(parser->at->text));
            return nullptr;
        }
        const Token *name = parser_next(parser);
        if (parser_is_at(parser, TOKEN_LEFT_PAREN)) {
            parser_skip_group(parser, TOKEN_LEFT_PAREN, TOKEN_RIGHT_PAREN);
        } else {
            semantic = name;
        }
    }
    bindings->count = (int)(parser->at - bindings->items);
    return semantic;
}

// annotations = ["<" ... ">"], which only effect files act on
void parse_annotations(Parser *parser) {
    if (parser_is_at(parser, TOKEN_LESS)) {
        parser_skip_group(parser, TOKEN_LESS, TOKEN_GREATER);
    }
}

// declarator = name array-suffix semantic annotations
Declarator parse_declarator(Parser *parser, const Type *type) {
    Declarator declarator = {parser_expect_name(parser)};
    declarator.type = parse_array_suffix(parser, type);
    declarator.semantic = parse_semantic(parser, &declarator.bindings);
    parse_annotations(parser);
    return declarator;
}

// typedef = "typedef" specifier declarator {"," declarator} ";"
void parse_typedef(Parser *parser) {
    Specifier specifier = parse_specifier(parser);
    do {
        Declarator declarator = parse_declarator(parser, specifier.type);
        if (declarator.name) {
            check_typedef(parser, declarator);
            Symbol *symbol = parser_declare(parser, SYMBOL_TYPE, declarator.name);
            symbol->type = declarator.type;
            int majority = declarator.type->kind == TYPE_MATRIX ? MODIFIER_COLUMN_MAJOR : 0;
            symbol->modifiers =
                specifier.modifiers & (MODIFIER_CONST | MODIFIER_ROW_MAJOR | majority);
        }
    } while (parser_accept(parser, TOKEN_COMMA));
    parser_expect(parser, TOKEN_SEMICOLON);
}
