// Unity's rules for the semantics of an entry function, and for the number of interpolators.
#include "hlsl/sema/stage_rules.h"

constexpr int MAX_RENDER_TARGET_INDEX = 7;

// Direct3D 11 compiles a lower #pragma target as shader model 4.0, which has 16 output registers.
static int get_interpolator_limit(int target) {
    return target >= 40 ? 32 : 16;
}

// POSITION1 is an ordinary varying, though its element is named like SV_POSITION1.
static bool is_written_as_system_value(const SignatureElement *element) {
    Text text = element->token->text;
    return text.length > 3 && text_equals_ignore_case((Text){text.chars, 3}, "SV_");
}

static void check_element(HlslUnit *unit, const SignatureElement *element) {
    const Token *token = element->token;
    int max_index = string_equals(element->name, "SV_TARGET") ? MAX_RENDER_TARGET_INDEX : 0;
    bool has_limit = max_index || string_equals(element->name, "SV_POSITION");
    if (has_limit && element->semantic_index > max_index && is_written_as_system_value(element)) {
        unit_reject(unit, token->pos, "semantic",
                    "'%.*s' reaches index %d, but the highest is %d; if it stands on a struct, "
                    "remove it and give each member its own semantic",
                    TEXT_ARGS(token->text), element->semantic_index, max_index);
    } else if (element->base == BASE_DOUBLE) {
        unit_reject(unit, token->pos, "semantic",
                    "an input or an output cannot be a double; declare it as a float");
    }
}

static void check_duplicate_input(HlslUnit *unit, const SignatureElements *inputs,
                                  const SignatureElement *element) {
    const SignatureElement *first =
        signature_find_element(inputs, element->name, element->semantic_index);
    if (first->count != element->count || first->is_matrix_row != element->is_matrix_row ||
        base_is_float(first->base) != base_is_float(element->base)) {
        unit_reject(unit, element->token->pos, "semantic",
                    "'%.*s' is already an input of another type, at line %d; give this one another "
                    "index",
                    TEXT_ARGS(element->token->text), first->token->pos.line);
    }
}

// Microsoft's compiler packs small varyings together, so this count is a lower bound.
static void check_interpolator_count(const StageCompiler *compiler) {
    int count = (compiler->output_varying_count + 3) / 4;
    int limit = get_interpolator_limit(compiler->options->target);
    const Token *name = compiler->function->name;
    if (count > limit && !name->in_library) {
        unit_reject(compiler->unit, name->pos, "interpolators",
                    limit < get_interpolator_limit(40)
                        ? "'%.*s' outputs %d interpolators, but this #pragma target has %d; remove "
                          "some, or use #pragma target 4.0"
                        : "'%.*s' outputs %d interpolators, but Direct3D 11 has %d; remove some",
                    TEXT_ARGS(name->text), count, limit);
    }
}

static void check_resource_parameters(HlslUnit *unit, const Function *entry) {
    for (int i = 0; i < entry->parameters.count; i++) {
        const Variable *parameter = entry->parameters.items[i];
        if (parameter->type->kind >= TYPE_SAMPLER && parameter->is_assigned) {
            unit_reject(
                unit, parameter->name->pos, "not-assignable",
                "'%.*s' is set by the material, so it cannot be assigned; use a local variable",
                TEXT_ARGS(parameter->name->text));
        }
    }
}

void check_semantics(const StageCompiler *compiler) {
    check_resource_parameters(compiler->unit, compiler->function);
    const Signature *signature = &compiler->signature;
    for (int i = 0; i < signature->inputs.count; i++) {
        if (!signature->inputs.items[i].token->in_library) {
            check_element(compiler->unit, &signature->inputs.items[i]);
            check_duplicate_input(compiler->unit, &signature->inputs, &signature->inputs.items[i]);
        }
    }
    for (int i = 0; i < signature->outputs.count; i++) {
        if (!signature->outputs.items[i].token->in_library) {
            check_element(compiler->unit, &signature->outputs.items[i]);
        }
    }
    check_interpolator_count(compiler);
}
