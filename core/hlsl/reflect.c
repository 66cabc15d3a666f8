// Reflection: a unit's declarations, as ShaderLab needs them.
#include "hlsl/parse/parser.h"

static HlslField make_field(Arena *arena, const Token *name, const Type *type,
                            const Token *semantic, int modifiers) {
    return (HlslField){
        .name = text_copy(arena, name->text),
        .type = type_get_name(arena, type),
        .semantic = semantic ? text_copy(arena, semantic->text) : nullptr,
        .pos = name->pos,
        .components =
            type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR ? type->scalar_count : 0,
        .is_texture = type->base == BASE_OBJECT,
        .is_output = modifiers & MODIFIER_OUT,
        .in_library = name->in_library,
    };
}

static void add_variable(Arena *arena, HlslFields *fields, const Variable *variable) {
    ARRAY_PUSH(
        arena, fields,
        make_field(arena, variable->name, variable->type, variable->semantic, variable->modifiers));
}

bool hlsl_reflect_struct(HlslUnit *unit, const char *name, HlslFields *members) {
    *members = (HlslFields){};
    const Symbol *symbol = unit_find_global(unit, name, SYMBOL_TYPE);
    if (!symbol || symbol->type->kind != TYPE_STRUCT) {
        return false;
    }
    for (int i = 0; i < symbol->type->members.count; i++) {
        const Member *member = symbol->type->members.items[i];
        ARRAY_PUSH(unit->arena, members,
                   make_field(unit->arena, member->name, member->type, member->semantic, 0));
    }
    return true;
}

HlslFunctions hlsl_reflect_functions(HlslUnit *unit, const char *name) {
    HlslFunctions functions = {};
    for (const Symbol *symbol = unit_find_global(unit, name, SYMBOL_FUNCTION); symbol;
         symbol = symbol->shadowed) {
        const Function *function = symbol->function;
        if (!function) {
            continue;
        }
        HlslFunction found = {type_get_name(unit->arena, function->result),
                              .pos = function->name->pos, .in_library = function->name->in_library};
        for (int i = 0; i < function->parameters.count; i++) {
            add_variable(unit->arena, &found.parameters, function->parameters.items[i]);
        }
        ARRAY_PUSH(unit->arena, &functions, found);
    }
    return functions;
}

HlslFields hlsl_reflect_uniforms(HlslUnit *unit) {
    HlslFields uniforms = {};
    for (int i = 0; i < unit->symbols.count; i++) {
        const Variable *variable = unit->symbols.items[i]->variable;
        bool is_uniform =
            variable &&
            (variable->kind == VARIABLE_UNIFORM ||
             (variable->kind == VARIABLE_PARAMETER && (variable->modifiers & MODIFIER_UNIFORM)));
        if (is_uniform) {
            add_variable(unit->arena, &uniforms, variable);
        }
    }
    return uniforms;
}

static bool is_within_member(const Expression *target, const Type *type, Text member) {
    for (; target->kind != EXPRESSION_VARIABLE; target = target->left) {
        if (target->kind == EXPRESSION_MEMBER && target->left->type == type &&
            text_equals(target->token->text, member)) {
            return true;
        }
    }
    return false;
}

bool hlsl_writes_member(HlslUnit *unit, const char *name, const char *struct_name,
                        const char *member) {
    const Symbol *type = unit_find_global(unit, struct_name, SYMBOL_TYPE);
    int traversal = ++unit->traversal_count;
    ARRAY(Use) worklist = {};
    for (const Symbol *symbol = unit_find_global(unit, name, SYMBOL_FUNCTION); symbol && type;
         symbol = symbol->shadowed) {
        ARRAY_PUSH(unit->arena, &worklist, (Use){symbol->token, symbol->function});
    }
    while (worklist.count) {
        Use call = worklist.items[--worklist.count];
        Function *function = call.function;
        if (!function || function->visited_in == traversal) {
            continue;
        }
        function->visited_in = traversal;
        parse_function_body(unit, function, call.token);
        for (int i = 0; i < function->targets.count; i++) {
            if (is_within_member(function->targets.items[i], type->type, text_from(member))) {
                return true;
            }
        }
        for (int i = 0; i < function->uses.count; i++) {
            Use use = function->uses.items[i];
            use.token = use.token->in_library ? call.token : use.token;
            ARRAY_PUSH(unit->arena, &worklist, use);
        }
    }
    return false;
}
