// Validates the attributes that a stage requires of its entry function.
#include "hlsl/codegen/stage.h"

const EntryAttribute *stage_find_attribute(const StageCompiler *compiler, EntryAttributeKind kind) {
    const EntryAttribute *attributes = compiler->function->attributes;
    return attributes && attributes[kind].token ? &attributes[kind] : nullptr;
}

const EntryAttribute *stage_require_attribute(StageCompiler *compiler, EntryAttributeKind kind) {
    const EntryAttribute *attribute = stage_find_attribute(compiler, kind);
    if (!attribute) {
        const Token *name = compiler->function->name;
        unit_error(compiler->unit, name->pos, "attribute", "'%.*s' needs the attribute [%s(...)]",
                   TEXT_ARGS(name->text), entry_attribute_names[kind]);
    }
    return attribute;
}

int stage_require_count(StageCompiler *compiler, EntryAttributeKind kind, int maximum) {
    const EntryAttribute *attribute = stage_require_attribute(compiler, kind);
    if (attribute && attribute->number >= 1 && attribute->number <= (float)maximum) {
        return (int)attribute->number;
    }
    if (attribute) {
        unit_error(compiler->unit, attribute->token->pos, "attribute",
                   "[%s] takes a number from 1 to %d", entry_attribute_names[kind], maximum);
    }
    return 1;
}

int stage_require_choice(StageCompiler *compiler, EntryAttributeKind kind,
                         const char *const *choices) {
    const EntryAttribute *attribute = stage_require_attribute(compiler, kind);
    TextBuilder list = {.arena = compiler->unit->arena};
    for (int i = 0; attribute && choices[i]; i++) {
        if (string_equals_ignore_case(attribute->string, choices[i])) {
            return i;
        }
        text_appendf(&list, "%s\"%s\"", i ? ", " : "", choices[i]);
    }
    if (attribute) {
        unit_error(compiler->unit, attribute->token->pos, "attribute", "[%s] takes one of %s",
                   entry_attribute_names[kind], list.chars);
    }
    return 0;
}
