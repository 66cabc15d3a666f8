// Unity's rules for declarations: modifiers, reserved words, initializers and redefinitions.
#include "hlsl/sema/unity_rules.h"

// Microsoft's compiler reserves these, but the parser can tell them from names.
static const char *const RESERVED_WORDS[] = {
    "asm",         "auto",        "catch",        "char",         "compile",   "delete",
    "enum",        "explicit",    "friend",       "fxgroup",      "goto",      "groupshared",
    "line",        "lineadj",     "linear",       "long",         "mutable",   "new",
    "operator",    "pass",        "point",        "private",      "protected", "public",
    "shared",      "short",       "signed",       "sizeof",       "snorm",     "string",
    "String",      "template",    "texture",      "throw",        "triangle",  "triangleadj",
    "try",         "typename",    "union",        "unorm",        "using",     "virtual",
    "pixelshader", "PixelShader", "vertexshader", "VertexShader",
};

static bool is_reserved(Text name) {
    for (int i = 0; i < COUNT_OF(RESERVED_WORDS); i++) {
        if (name.chars[0] == RESERVED_WORDS[i][0] && text_equals_string(name, RESERVED_WORDS[i])) {
            return true;
        }
    }
    return text_equals_ignore_case(name, "technique");
}

void check_declared_name(Parser *parser, const Token *name) {
    if (!name->in_library && is_reserved(name->text)) {
        parser_reject(parser, name, "syntax",
                      "'%.*s' is a keyword in Unity's HLSL, so it cannot be a name; rename it",
                      TEXT_ARGS(name->text));
    }
}

static bool starts_with(Text text, const char *prefix) {
    Text expected = text_from(prefix);
    return text.length >= expected.length &&
           text_equals((Text){text.chars, expected.length}, expected);
}

void check_type_is_available(Parser *parser, const Token *name) {
    if (!name->in_library && !parser->unit->traits.has_cg_types &&
        starts_with(name->text, "fixed")) {
        Text dimensions = {name->text.chars + 5, name->text.length - 5};
        parser_reject(parser, name, "unknown-name",
                      "'%.*s' is a type only in a CGPROGRAM, or after #include "
                      "\"HLSLSupport.cginc\"; write half%.*s",
                      TEXT_ARGS(name->text), TEXT_ARGS(dimensions));
    }
}

// The library's own helpers, which Unity's includes do not declare.
static bool is_private_name(Text name) {
    return starts_with(name, "Pond") || starts_with(name, "pond_") || starts_with(name, "POND_");
}

void report_library_redefinition(Parser *parser, const Token *previous, const Token *name) {
    const Token *user = name->in_library ? previous : name;
    const Token *library = name->in_library ? name : previous;
    // Generated code is library code that is located in the user's file.
    bool is_generated = !string_starts_with(library->pos.file, LIBRARY_PREFIX);
    if (!is_private_name(name->text) && !is_generated) {
        parser_reject(parser, user, "redefinition",
                      "redefinition of '%.*s', which Unity's includes already declare; remove this "
                      "declaration, or rename it",
                      TEXT_ARGS(name->text));
        unit_note(parser->unit, library->pos, "the other declaration is here");
    }
}

static bool has_all(int modifiers, int required) {
    return (modifiers & required) == required;
}

void check_modifiers(Parser *parser, const Token *token, Specifier specifier) {
    int modifiers = specifier.modifiers;
    const Type *type = specifier.type;
    if (!modifiers || type->kind == TYPE_ERROR) {
        return;
    }
    if (has_all(modifiers, MODIFIER_ROW_MAJOR | MODIFIER_COLUMN_MAJOR)) {
        parser_reject(parser, token, "modifier",
                      "a matrix cannot be both row_major and column_major; remove one");
    } else if ((modifiers & (MODIFIER_ROW_MAJOR | MODIFIER_COLUMN_MAJOR)) &&
               type->kind != TYPE_MATRIX) {
        parser_reject(parser, token, "modifier",
                      "only a matrix can be row_major or column_major; remove the modifier");
    }
    if ((modifiers & MODIFIER_NORMALIZED) && !base_is_float(type->base)) {
        parser_reject(parser, token, "modifier",
                      "only a floating-point type can be unorm or snorm; remove the modifier");
    }
    if ((modifiers & MODIFIER_UNSIGNED) && (type->base != BASE_INT || !type_is_numeric(type))) {
        parser_reject(parser, token, "modifier",
                      "only an int type can be unsigned; remove the modifier");
    }
    if (has_all(modifiers, MODIFIER_STATIC | MODIFIER_UNIFORM)) {
        parser_reject(parser, token, "modifier",
                      "a variable cannot be both static and uniform; remove one");
    }
    if (has_all(modifiers, MODIFIER_FLAT | MODIFIER_CENTROID)) {
        parser_reject(parser, token, "modifier",
                      "a value cannot be both nointerpolation and centroid; remove one");
    }
}

static void check_uniform_initializer(Parser *parser, const Variable *variable) {
    const Function *initializer = variable->initializer;
    for (int i = 0; i < initializer->uses.count; i++) {
        const Variable *used = initializer->uses.items[i].variable;
        if (used && used->kind == VARIABLE_UNIFORM) {
            parser_reject(parser, variable->name, "not-constant",
                          "the initial value of '%.*s' must be a literal, but it reads '%.*s'; "
                          "declare the variable 'static'",
                          TEXT_ARGS(variable->name->text), TEXT_ARGS(used->name->text));
            return;
        }
    }
    parser_warning(parser, variable->name, "ignored-initialiser",
                   "Unity ignores this value: '%.*s' is set by the material, or else is 0; "
                   "declare it 'static const' to make it a constant",
                   TEXT_ARGS(variable->name->text));
}

void check_variable_declaration(Parser *parser, const Variable *variable) {
    const Token *name = variable->name;
    int modifiers = variable->modifiers;
    if (modifiers & (MODIFIER_IN | MODIFIER_OUT)) {
        parser_reject(parser, name, "modifier",
                      "only a parameter can be 'in' or 'out'; remove the modifier");
    }
    if (variable->kind == VARIABLE_LOCAL && (modifiers & MODIFIER_UNIFORM)) {
        parser_reject(parser, name, "modifier",
                      "a local variable cannot be uniform; declare '%.*s' outside the function",
                      TEXT_ARGS(name->text));
    }
    if (variable->kind == VARIABLE_LOCAL && (modifiers & MODIFIER_CONST) && !variable->value) {
        parser_reject(parser, name, "never-set", "'%.*s' is const, so it needs an initial value",
                      TEXT_ARGS(name->text));
    }
    if (variable->kind == VARIABLE_STATIC && variable->type->has_objects &&
        variable->type->base == BASE_MIXED) {
        parser_reject(
            parser, name, "type",
            "a static variable cannot hold both textures and numbers; split '%.*s' in two",
            TEXT_ARGS(name->text));
    }
    if (variable->kind == VARIABLE_UNIFORM && variable->initializer) {
        check_uniform_initializer(parser, variable);
    }
}

static void check_parameter(Parser *parser, const Variable *parameter) {
    int modifiers = parameter->modifiers;
    if (has_all(modifiers, MODIFIER_OUT | MODIFIER_UNIFORM)) {
        parser_reject(parser, parameter->name, "modifier",
                      "an output parameter cannot be uniform; remove one modifier");
    } else if (has_all(modifiers, MODIFIER_OUT | MODIFIER_CONST) && !(modifiers & MODIFIER_IN)) {
        parser_reject(parser, parameter->name, "modifier",
                      "an output parameter cannot be const; remove one modifier");
    }
}

void check_function_declaration(Parser *parser, const Function *function) {
    if (function->modifiers & MODIFIER_UNIFORM) {
        parser_reject(parser, function->name, "modifier",
                      "a function cannot be uniform; remove the modifier");
    }
    bool follows_default = false;
    for (int i = 0; i < function->parameters.count; i++) {
        const Variable *parameter = function->parameters.items[i];
        check_parameter(parser, parameter);
        if (follows_default && !parameter->value) {
            parser_reject(parser, parameter->name, "type",
                          "'%.*s' follows a parameter with a default value; give it one too, or "
                          "move it forward",
                          TEXT_ARGS(parameter->name->text));
        }
        follows_default |= parameter->value != nullptr;
    }
}

void check_typedef(Parser *parser, Declarator declarator) {
    const Token *name = declarator.name;
    if (declarator.type->kind == TYPE_ARRAY && declarator.type->length == 0) {
        parser_reject(parser, name, "type", "an array in a typedef needs a length");
    }
    const Type *builtin = unit_intern_name(parser->unit, &parser->unit->root, name)->builtin_type;
    if (parser->scope_depth == 0 && builtin && type_is_numeric(builtin) &&
        !starts_with(name->text, "fixed")) {
        parser_reject(parser, name, "redefinition",
                      "'%.*s' is a built-in type; give this type another name",
                      TEXT_ARGS(name->text));
    }
}
