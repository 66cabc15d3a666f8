// The template types of the geometry and tessellation stages. A patch is an array of its control
// points. A stream is a struct without members, whose two methods are primitives.
#include "base/limits.h"
#include "hlsl/sema/check.h"
#include "hlsl/sema/intrinsics.h"

static void add_parameter(Parser *parser, Function *method, const Token *name, const Type *type) {
    Variable *parameter = ARENA_NEW(parser->arena, Variable);
    *parameter = (Variable){VARIABLE_PARAMETER, name, type, .modifiers = MODIFIER_IN};
    ARRAY_PUSH(parser->arena, &method->parameters, parameter);
}

static const Token *create_library_token(Parser *parser, const char *text) {
    Token *token = ARENA_NEW(parser->arena, Token);
    *token = (Token){.kind = TOKEN_IDENTIFIER, .text = text_from(text), .in_library = true};
    token->hash = map_hash(token->text);
    return token;
}

static Function *add_method(Parser *parser, const Type *stream, const char *name) {
    const Token *token = create_library_token(parser, name);
    Function *method = ARENA_NEW(parser->arena, Function);
    *method =
        (Function){token, &type_void, .owner = stream, .primitive = find_primitive(token->text)};
    add_parameter(parser, method, token, stream);
    Symbol *symbol = ARENA_NEW(parser->arena, Symbol);
    *symbol = (Symbol){SYMBOL_FUNCTION, unit_intern_name(parser->unit, stream->space, token), token,
                       .function = method, .order = -1};
    symbol->name->globals = symbol;
    return method;
}

// Structs are equal only if they are identical, so streams are interned.
static const Type *get_stream_type(Parser *parser, const Token *name, StageType kind,
                                   const Type *vertex) {
    HlslUnit *unit = parser->unit;
    for (int i = 0; i < unit->stream_types.count; i++) {
        const Type *stream = unit->stream_types.items[i];
        if (stream->stage_type == kind && type_equal(stream->element, vertex)) {
            return stream;
        }
    }
    parser_charge_work(parser, name, unit->stream_types.count);
    Type *stream = ARENA_NEW(parser->arena, Type);
    *stream = (Type){TYPE_STRUCT,
                     string_format(parser->arena, "%.*s<%s>", TEXT_ARGS(name->text),
                                   type_get_name(parser->arena, vertex)),
                     BASE_FLOAT,
                     .element = vertex,
                     .stage_type = kind,
                     .space = ARENA_NEW(parser->arena, Namespace)};
    add_parameter(parser, add_method(parser, stream, "Append"),
                  create_library_token(parser, "vertex"), vertex);
    add_method(parser, stream, "RestartStrip");
    ARRAY_PUSH(parser->arena, &unit->stream_types, stream);
    return stream;
}

static const Type *parse_patch_type(Parser *parser, StageType kind, const Type *control_point) {
    parser_expect(parser, TOKEN_COMMA);
    const Token *token = parser->at;
    int32_t count = 0;
    if (!check_constant_integer(parser, parse_template_argument(parser), &count)) {
        return &type_error;
    }
    if (count < 1 || count > LIMIT_CONTROL_POINTS) {
        parser_error(parser, token, "type", "a patch has 1 to %d control points, not %d",
                     LIMIT_CONTROL_POINTS, count);
        return &type_error;
    }
    const Type *array = check_array_type(parser, token, control_point, count);
    Type *patch = arena_copy(parser->arena, array, 1, sizeof(Type));
    patch->stage_type = array->kind == TYPE_ARRAY ? kind : STAGE_TYPE_NONE;
    return patch;
}

// stage-type = stream-name "<" type ">" | patch-name "<" type "," template-argument ">"
const Type *parse_stage_type(Parser *parser, const Token *name, StageType kind) {
    parser_expect(parser, TOKEN_LESS);
    const Token *token = parser->at;
    const Type *type = check_complete_type(parser, token, parse_specifier(parser).type);
    if (kind >= STAGE_TYPE_INPUT_PATCH) {
        type = parse_patch_type(parser, kind, type);
    } else if (type->kind != TYPE_ERROR) {
        type = get_stream_type(parser, name, kind, type);
    }
    parser_expect(parser, TOKEN_GREATER);
    return type;
}
