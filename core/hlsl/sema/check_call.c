// Overload resolution, and the type checking of calls.
#include "hlsl/sema/check.h"
#include "hlsl/sema/intrinsics.h"

constexpr int MAX_LISTED_CANDIDATES = 4;

typedef struct {
    Expressions arguments;
    Function *best;
    int64_t best_cost;
    const Function *ambiguous; // a candidate whose cost equals the best
    const Function *last_nonviable;
    int nonviable_count;
} OverloadResolution;

static int get_argument_cost(const Variable *parameter, const Type *argument) {
    bool is_input = parameter->modifiers & MODIFIER_IN;
    bool is_output = parameter->modifiers & MODIFIER_OUT;
    int cost_in = is_input ? type_get_conversion_cost(argument, parameter->type) : 0;
    int cost_out = is_output ? type_get_conversion_cost(parameter->type, argument) : 0;
    if (cost_in == CONVERSION_IMPOSSIBLE || cost_out == CONVERSION_IMPOSSIBLE) {
        return CONVERSION_IMPOSSIBLE;
    }
    return cost_in + cost_out;
}

static bool accepts_argument_count(const Function *function, int count) {
    for (int i = count; i < function->parameters.count; i++) {
        if (!function->parameters.items[i]->value) {
            return false;
        }
    }
    return count <= function->parameters.count;
}

// A method's object has been matched already, and may be of a struct that extends the owner.
static int get_first_explicit_argument(const Function *function) {
    return function->owner ? 1 : 0;
}

static int64_t get_call_cost(const Function *function, Expressions arguments) {
    if (!accepts_argument_count(function, arguments.count)) {
        return CONVERSION_IMPOSSIBLE;
    }
    int64_t total = 0;
    for (int i = get_first_explicit_argument(function); i < arguments.count; i++) {
        int cost = get_argument_cost(function->parameters.items[i], arguments.items[i]->type);
        if (cost == CONVERSION_IMPOSSIBLE) {
            return cost;
        }
        total += cost;
    }
    return total;
}

// Add the last declared first: it hides a library function of equal cost.
static void add_candidate(OverloadResolution *resolution, Function *function) {
    int64_t cost = get_call_cost(function, resolution->arguments);
    if (cost == CONVERSION_IMPOSSIBLE) {
        resolution->last_nonviable = function;
        resolution->nonviable_count++;
    } else if (!resolution->best || cost < resolution->best_cost) {
        resolution->best = function;
        resolution->best_cost = cost;
        resolution->ambiguous = nullptr;
    } else if (cost == resolution->best_cost && !function->name->in_library) {
        resolution->ambiguous = function;
    }
}

static void add_function_candidates(Parser *parser, OverloadResolution *resolution,
                                    const Name *name, bool methods) {
    for (const Symbol *symbol = name ? name->globals : nullptr; symbol; symbol = symbol->shadowed) {
        if (symbol->function && parser_is_visible(parser, symbol) &&
            (symbol->function->owner != nullptr) == methods && !parser->in_panic_mode) {
            parser_charge_work(parser, parser->at, symbol->function->parameter_scalars);
            add_candidate(resolution, symbol->function);
        }
    }
}

static void add_intrinsic_candidates(Parser *parser, OverloadResolution *resolution,
                                     const Name *name, bool methods) {
    for (Intrinsic *intrinsic = name->intrinsics; intrinsic; intrinsic = intrinsic->next) {
        if (intrinsic->is_method != methods) {
            continue;
        }
        Function *function = intrinsic_instantiate(parser->unit, intrinsic, resolution->arguments);
        if (function) {
            add_candidate(resolution, function);
        } else {
            resolution->nonviable_count++;
        }
    }
}

const char *format_function_signature(Arena *arena, const Function *function) {
    static const char *const directions[] = {"", "", "out ", "inout "};
    TextBuilder signature = {.arena = arena};
    text_appendf(&signature, "%s %.*s(", type_get_name(arena, function->result),
                 TEXT_ARGS(function->name->text));
    int first = get_first_explicit_argument(function);
    for (int i = first; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        int direction = (parameter->modifiers & (MODIFIER_IN | MODIFIER_OUT)) / MODIFIER_IN;
        text_appendf(&signature, "%s%s%s %.*s", i > first ? ", " : "", directions[direction],
                     type_get_name(arena, parameter->type), TEXT_ARGS(parameter->name->text));
    }
    text_appendf(&signature, ")");
    return signature.chars;
}

static void note_candidate(Parser *parser, int *count, SourcePos pos, const char *signature) {
    if (++*count <= MAX_LISTED_CANDIDATES) {
        unit_note(parser->unit, pos, "it is declared as %s", signature);
    }
}

static void note_function(Parser *parser, int *count, const Function *function) {
    note_candidate(parser, count, function->name->in_library ? (SourcePos){} : function->name->pos,
                   format_function_signature(parser->arena, function));
}

static void note_candidates(Parser *parser, const Name *name,
                            const OverloadResolution *resolution) {
    int count = 0;
    for (const Symbol *symbol = name->globals; symbol; symbol = symbol->shadowed) {
        if (symbol->function && parser_is_visible(parser, symbol)) {
            note_function(parser, &count, symbol->function);
        }
    }
    for (const Intrinsic *intrinsic = name->intrinsics; intrinsic; intrinsic = intrinsic->next) {
        note_candidate(parser, &count, (SourcePos){},
                       format_intrinsic_signature(parser->arena, intrinsic));
    }
    if (!count) {
        note_function(parser, &count, resolution->last_nonviable);
    } else if (count > MAX_LISTED_CANDIDATES) {
        unit_note(parser->unit, (SourcePos){}, "further overloads: %d",
                  count - MAX_LISTED_CANDIDATES);
    }
}

static void report_mismatch(Parser *parser, const Token *token, const Name *name,
                            const OverloadResolution *resolution, int first_argument) {
    if (!parser_diagnostics_enabled(parser)) {
        parser_error(parser, token, "no-overload", "no overload fits");
        return;
    }
    if (text_equals_string(token->text, "atan") && resolution->arguments.count == 2) {
        parser_error(parser, token, "glsl-spelling",
                     "'atan(y, x)' is GLSL; in Unity's HLSL, write atan2(y, x)");
        return;
    }
    if (text_equals_string(token->text, "asuint") && resolution->arguments.count == 3) {
        parser_error(parser, token, "unsupported", "asuint() of a double is not supported");
        return;
    }
    TextBuilder given = {.arena = parser->arena};
    text_appendf(&given, "(");
    for (int i = first_argument; i < resolution->arguments.count; i++) {
        text_appendf(&given, "%s%s", i > first_argument ? ", " : "",
                     parser_get_type_name(parser, resolution->arguments.items[i]->type));
    }
    text_appendf(&given, ")");
    parser_error(parser, token, "no-overload", "'%.*s' cannot take %s", TEXT_ARGS(token->text),
                 given.chars);
    note_candidates(parser, name, resolution);
}

static const Expression *check_argument(Parser *parser, const Function *function, int index,
                                        const Expression *argument) {
    const Variable *parameter = function->parameters.items[index];
    if (index < get_first_explicit_argument(function)) {
        // A method may be called on a temporary or a constant, and then changes only a copy.
        if (expression_is_writable(argument)) {
            check_writable(parser, argument);
        }
        return check_convert(parser, argument, parameter->type);
    }
    if (parameter->modifiers & MODIFIER_OUT) {
        return check_writable(parser, argument) ? argument : check_poison(parser, argument->token);
    }
    return check_convert(parser, argument, parameter->type);
}

static bool can_be_constant(const Function *function) {
    for (int i = 0; i < function->parameters.count; i++) {
        if (function->parameters.items[i]->modifiers & MODIFIER_OUT) {
            return false;
        }
    }
    return function->bindings && function->result->kind != TYPE_VOID;
}

static const Expression *build_call(Parser *parser, const Token *token,
                                    const OverloadResolution *resolution) {
    Function *function = resolution->best;
    if (resolution->ambiguous) {
        parser_error(parser, token, "ambiguous-call", "this call could mean %s or %s",
                     format_function_signature(parser->arena, resolution->ambiguous),
                     format_function_signature(parser->arena, function));
        return check_poison(parser, token);
    }
    check_call_arguments(parser, token, function, resolution->arguments);
    Expressions arguments = {};
    for (int i = 0; i < function->parameters.count; i++) {
        const Expression *argument =
            i < resolution->arguments.count
                ? check_argument(parser, function, i, resolution->arguments.items[i])
                : function->parameters.items[i]->value;
        ARRAY_PUSH(parser->arena, &arguments, argument);
    }
    if (function->bindings) {
        // Now, since a constant expression may need it before anything is reached.
        parse_function_body(parser->unit, function, parser->use_site ? parser->use_site : token);
    }
    if (!function->primitive) {
        ARRAY_PUSH(parser->arena, &parser->cost_owner->uses, (Use){token, function});
    }
    return check_node(parser, (Expression){EXPRESSION_CALL, .type = function->result,
                                           .token = token, .is_constant = can_be_constant(function),
                                           .function = function, .arguments = arguments});
}

static bool has_poison_argument(Expressions arguments) {
    for (int i = 0; i < arguments.count; i++) {
        if (is_poison(arguments.items[i])) {
            return true;
        }
    }
    return false;
}

// The methods of that name in the nearest struct that has any, or null.
static const Name *find_methods(const Type *type, const Token *token) {
    for (; type; type = type->parent) {
        const Name *name = map_get_hashed(&type->space->names, token->text, token->hash);
        if (name && name->globals && name->globals->function) {
            return name;
        }
    }
    return nullptr;
}

static const Expression *check_own_method_call(Parser *parser, const Token *token,
                                               Expressions arguments) {
    Expressions all = {};
    const Expression *self = check_variable(parser, token, parser->function->parameters.items[0]);
    ARRAY_PUSH(parser->arena, &all, self);
    for (int i = 0; i < arguments.count; i++) {
        ARRAY_PUSH(parser->arena, &all, arguments.items[i]);
    }
    return check_method_call(parser, token, all);
}

// A user's function that can take the arguments hides the intrinsic of its name, except from
// itself. Variables hide neither: `float distance = distance(a, b)` is common.
const Expression *check_call(Parser *parser, Reference callee, Expressions arguments) {
    const Token *token = callee.token;
    if (!callee.is_qualified && find_methods(parser->function->owner, token)) {
        return check_own_method_call(parser, token, arguments);
    }
    const Name *root_name = unit_intern_name(parser->unit, &parser->unit->root, token);
    OverloadResolution resolution = {arguments};
    add_function_candidates(parser, &resolution, callee.name, false);
    if (!resolution.best || (resolution.best == parser->function && root_name->intrinsics)) {
        OverloadResolution intrinsics = {arguments};
        add_intrinsic_candidates(parser, &intrinsics, root_name, false);
        resolution.nonviable_count += intrinsics.nonviable_count;
        resolution = intrinsics.best ? intrinsics : resolution;
    }
    if (!resolution.best && resolution.nonviable_count == 0) {
        report_unknown_name(parser, token, NAME_FUNCTION);
    } else if (!has_poison_argument(arguments) && resolution.best) {
        if (!resolution.ambiguous) {
            check_overload_is_unique(parser, token, callee.name, resolution.best, arguments);
        }
        return build_call(parser, token, &resolution);
    } else if (!has_poison_argument(arguments)) {
        report_mismatch(parser, token, resolution.last_nonviable ? callee.name : root_name,
                        &resolution, 0);
    }
    return check_poison(parser, token);
}

static const Token *rename_token(Parser *parser, const Token *token, const char *name) {
    Token *copy = arena_copy(parser->arena, token, 1, sizeof(Token));
    copy->text = text_from(name);
    copy->hash = map_hash(copy->text);
    return copy;
}

// Two kinds of texture have methods of their own, which are written with the ordinary ones.
static const Token *get_texture_method_name(Parser *parser, const Type *type, const Token *name) {
    if (type->is_1d && !parser->function->bindings) {
        return rename_token(parser, name,
                            string_format(parser->arena, "_row%.*s", TEXT_ARGS(name->text)));
    }
    if (type->is_multisampled && type->shape == TEXTURE_2D_ARRAY &&
        text_equals_string(name->text, "GetDimensions")) {
        return rename_token(parser, name, "_getSampleDimensions");
    }
    bool loads_sample = type->is_multisampled && text_equals_string(name->text, "Load");
    return loads_sample ? rename_token(parser, name, "_loadSample") : name;
}

const Expression *check_texture_syntax(Parser *parser, const Token *token, const char *method,
                                       const Expression *texture, const Expression *argument) {
    Expressions arguments = {};
    ARRAY_PUSH(parser->arena, &arguments, texture);
    if (argument) {
        ARRAY_PUSH(parser->arena, &arguments, argument);
    }
    return check_method_call(parser, rename_token(parser, token, method), arguments);
}

const Expression *check_method_call(Parser *parser, const Token *name, Expressions arguments) {
    if (has_poison_argument(arguments)) {
        return check_poison(parser, name);
    }
    const Type *type = arguments.items[0]->type;
    const Name *methods = nullptr;
    OverloadResolution resolution = {arguments};
    if (type->kind == TYPE_TEXTURE) {
        methods = unit_intern_name(parser->unit, &parser->unit->root,
                                   get_texture_method_name(parser, type, name));
        add_intrinsic_candidates(parser, &resolution, methods, true);
    } else if (type->kind == TYPE_STRUCT) {
        methods = find_methods(type, name);
        add_function_candidates(parser, &resolution, methods, true);
    }
    if (!resolution.best && type->kind == TYPE_STRUCT) {
        // A static method has no use for the object.
        resolution.arguments = (Expressions){arguments.items + 1, arguments.count - 1};
        add_function_candidates(parser, &resolution, methods, false);
    }
    if (resolution.best) {
        return build_call(parser, name, &resolution);
    }
    resolution.arguments = arguments;
    if (resolution.nonviable_count > 0) {
        report_mismatch(parser, name, methods, &resolution, 1);
    } else {
        report_unknown_member(parser, name, type);
    }
    return check_poison(parser, name);
}
