// Unity's rules for register() and packoffset(): where they may stand, their syntax, alignment in
// a constant buffer, and overlap.
#include <string.h>

#include "hlsl/sema/unity_rules.h"

constexpr int MAX_REGISTER_INDEX = 1 << 20;
// Overlap is checked pair by pair, so only among this many variables: a full constant buffer.
constexpr int MAX_PLACED_VARIABLES = 4096;

typedef struct {
    const Token *keyword;
    TokenList arguments;
} Binding;

bool is_profile_name(Text name) {
    const char *chars = name.chars;
    if (name.length < 2 || !strchr("vpghdc", chars[0]) || chars[1] != 's') {
        return false;
    }
    return name.length == 2 || (name.length >= 6 && chars[2] == '_' && chars[3] >= '1' &&
                                chars[3] <= '6' && chars[4] == '_');
}

// Returns the number after the first letter, or -1 if the name is not a letter and digits.
static int parse_register_index(const Token *token) {
    int index = token->kind == TOKEN_IDENTIFIER && token->text.length > 1 ? 0 : -1;
    for (int i = 1; i < token->text.length && index >= 0; i++) {
        int digit = token->text.chars[i] - '0';
        index = digit >= 0 && digit <= 9 ? MIN(index * 10 + digit, MAX_REGISTER_INDEX) : -1;
    }
    return index;
}

static bool is_constant_register(const Token *token) {
    return (token->text.chars[0] | 0x20) == 'c' && parse_register_index(token) >= 0;
}

// A lower bound on the scalars that a type spans in a constant buffer, with padding.
static int get_packed_size(const Type *type) {
    if (type->kind == TYPE_ARRAY) {
        int element_size = get_packed_size(type->element);
        return (element_size + 3) / 4 * 4 * (type->length - 1) + element_size;
    }
    return type->has_objects ? 0 : type->scalar_count;
}

static void place_variable(Parser *parser, Variable *variable, int offset) {
    if (!variable->name->in_library &&
        parser->unit->placed_variables.count < MAX_PLACED_VARIABLES && !variable->packed_size) {
        variable->packed_offset = offset;
        variable->packed_size = get_packed_size(variable->type);
        ARRAY_PUSH(parser->arena, &parser->unit->placed_variables, variable);
    }
}

// Returns the offset in scalars of "c" index ["." component], or -1 if it is malformed.
static int parse_packed_offset(TokenList arguments) {
    const Token *tokens = arguments.items;
    if ((arguments.count != 1 && arguments.count != 3) || !is_constant_register(tokens)) {
        return -1;
    }
    int offset = 4 * parse_register_index(tokens);
    if (arguments.count == 1) {
        return offset;
    }
    static const char COMPONENTS[] = "xyzwrgba";
    const char *component = strchr(COMPONENTS, tokens[2].text.chars[0]);
    bool is_valid = tokens[1].kind == TOKEN_DOT && tokens[2].text.length == 1 && component;
    return is_valid ? offset + (int)(component - COMPONENTS) % 4 : -1;
}

static void check_packoffset(Parser *parser, Binding binding, Variable *variable) {
    if (!variable || !variable->constant_buffer) {
        parser_reject(parser, binding.keyword, "binding",
                      "only a variable of a cbuffer can have a packoffset; remove it");
        return;
    }
    variable->is_packed_manually = true;
    const Type *type = variable->type;
    int offset = parse_packed_offset(binding.arguments);
    bool can_share_register = type->kind == TYPE_SCALAR || type->kind == TYPE_VECTOR;
    if (offset < 0) {
        parser_reject(parser, binding.keyword, "binding",
                      "a packoffset is a constant register and at most one component, as in "
                      "packoffset(c1.y)");
    } else if (offset % 4 && (!can_share_register || offset % 4 + type->scalar_count > 4)) {
        parser_reject(parser, binding.keyword, "binding",
                      "a %s cannot start at this component; start it at a register's x",
                      parser_get_type_name(parser, type));
    } else {
        place_variable(parser, variable, offset);
    }
}

// The arguments of register(): [profile ["[" n "]"] ","] register ["[" n "]"] ["," space]
typedef struct {
    const Token *profile; // or null
    const Token *name;
} Register;

static Register parse_register(TokenList arguments) {
    for (int i = 0; i + 1 < arguments.count; i++) {
        const Token *next = &arguments.items[i + 1];
        if (arguments.items[i].kind == TOKEN_COMMA) {
            bool is_space =
                next->text.length > 5 && text_equals_string((Text){next->text.chars, 5}, "space");
            return is_space ? (Register){.name = arguments.items}
                            : (Register){arguments.items, next};
        }
    }
    return (Register){.name = arguments.items};
}

static bool is_valid_profile(const Token *profile) {
    return is_profile_name(profile->text) &&
           (profile[1].kind == TOKEN_COMMA || profile[1].kind == TOKEN_LEFT_BRACKET);
}

static bool conflicts(Register a, Register b) {
    bool has_same_profile = a.profile && b.profile ? text_equals(a.profile->text, b.profile->text)
                                                   : a.profile == b.profile;
    return has_same_profile && a.name->text.chars[0] == b.name->text.chars[0] &&
           !text_equals(a.name->text, b.name->text);
}

static Register check_register(Parser *parser, Binding binding, Register previous,
                               BindingOwner owner, Variable *variable) {
    Register reservation = parse_register(binding.arguments);
    const Token *name = reservation.name;
    // A number's register is ignored unless it is a constant register.
    bool needs_index =
        owner == BINDING_OWNER_CBUFFER || (variable && variable->type->base == BASE_OBJECT);
    if (reservation.profile && !is_valid_profile(reservation.profile)) {
        parser_reject(parser, reservation.profile, "binding",
                      "'%.*s' is not a profile; write a register as register(t0) or "
                      "register(ps_5_0, t0)",
                      TEXT_ARGS(reservation.profile->text));
    } else if (needs_index && parse_register_index(name) < 0 &&
               name[1].kind != TOKEN_LEFT_BRACKET) {
        parser_reject(parser, name, "binding",
                      "'%.*s' is not a register; write a letter and an index, such as t0",
                      TEXT_ARGS(name->text));
    } else if (previous.name && conflicts(previous, reservation)) {
        parser_reject(parser, name, "binding",
                      "this declaration has two registers for one profile; remove one");
    } else if (variable && !is_constant_register(name)) {
        variable->is_packed_manually = true;
    } else if (variable && !variable->constant_buffer && !reservation.profile) {
        place_variable(parser, variable, 4 * parse_register_index(name));
    }
    return reservation;
}

// Microsoft's compiler lays a cbuffer out either by itself or not at all.
static void check_packing_is_uniform(Parser *parser, const Variable *variable) {
    const Variable *first = parser->first_cbuffer_variable;
    if (!first) {
        parser->first_cbuffer_variable = variable;
    } else if (first->is_packed_manually != variable->is_packed_manually) {
        parser_reject(parser, variable->name, "binding",
                      "in a cbuffer, either every variable has a packoffset or a register, or none "
                      "does; '%.*s' differs from '%.*s'",
                      TEXT_ARGS(variable->name->text), TEXT_ARGS(first->name->text));
    }
}

void check_bindings(Parser *parser, TokenList annotations, BindingOwner owner, Variable *variable) {
    Register previous = {};
    for (int i = 0; i + 2 < annotations.count; i++) {
        const Token *keyword = &annotations.items[i];
        if (keyword[1].kind != TOKEN_LEFT_PAREN || keyword->in_library) {
            continue;
        }
        Binding binding = {keyword, {keyword + 2}};
        for (i += 2; i + 1 < annotations.count && annotations.items[i].kind != TOKEN_RIGHT_PAREN;
             i++) {
            binding.arguments.count++;
        }
        if (text_equals_string(binding.keyword->text, "packoffset")) {
            check_packoffset(parser, binding, variable);
        } else {
            previous = check_register(parser, binding, previous, owner, variable);
        }
    }
    if (variable && variable->constant_buffer) {
        check_packing_is_uniform(parser, variable);
    }
}

static bool overlap(const Variable *a, const Variable *b) {
    return a != b && a->constant_buffer == b->constant_buffer &&
           a->packed_offset < b->packed_offset + b->packed_size &&
           b->packed_offset < a->packed_offset + a->packed_size;
}

void check_binding_overlaps(HlslUnit *unit, Variable *const *globals, int count) {
    for (int i = 0; i < count; i++) {
        const Variable *used = globals[i];
        for (int j = 0; j < unit->placed_variables.count && used->packed_size; j++) {
            const Variable *other = unit->placed_variables.items[j];
            if (other->packed_size && overlap(used, other)) {
                unit_reject(unit, used->name->pos, "binding",
                            "'%.*s' overlaps '%.*s'; give one of them another register",
                            TEXT_ARGS(used->name->text), TEXT_ARGS(other->name->text));
                return;
            }
        }
    }
}
