// Unity binds a SamplerState by its name: either "sampler" and the name of a texture that the same
// stage reads, or an inline name with a filter and a wrap mode, such as sampler_linear_clamp.
#include <string.h>

#include "hlsl/preprocess/characters.h"
#include "hlsl/sema/stage_rules.h"

static const char SAMPLER_PREFIX[] = "SAMPLER";

// `name` is in upper case.
static bool is_inline_sampler(const char *name) {
    bool has_filter = strstr(name, "POINT") || strstr(name, "LINEAR");
    return has_filter &&
           (strstr(name, "CLAMP") || strstr(name, "REPEAT") || strstr(name, "MIRROR"));
}

static const char *skip_underscores(const char *name) {
    return name + strspn(name, "_");
}

// `is_read` is by texture slot.
static bool names_read_texture(const IrProgram *program, const bool *is_read, const char *name) {
    if (!string_starts_with(name, SAMPLER_PREFIX)) {
        return false;
    }
    const char *texture = skip_underscores(name + strlen(SAMPLER_PREFIX));
    for (int i = 0; i < program->textures.count; i++) {
        if (is_read[i] &&
            string_equals_ignore_case(texture, skip_underscores(program->textures.items[i].name))) {
            return true;
        }
    }
    return false;
}

static void check_sampler_name(HlslUnit *unit, const IrProgram *program, const bool *is_read,
                               const IrTextureSlot *slot) {
    const Symbol *symbol = unit_find_global(unit, slot->sampler, SYMBOL_VARIABLE);
    const char *name = convert_to_upper_case(string_copy(unit->arena, slot->sampler));
    if (!symbol || symbol->token->in_library || is_inline_sampler(name) ||
        names_read_texture(program, is_read, name)) {
        return;
    }
    // Microsoft's compiler accepts any name, so HLSL that was not written for Unity, and whose
    // names do not follow its convention, gets only a warning.
    if (strstr(name, SAMPLER_PREFIX)) {
        unit_reject(unit, symbol->token->pos, "sampler",
                    "Unity does not recognize the sampler '%s', since this stage reads no texture "
                    "of that name; use sampler%s, or an inline name such as sampler_linear_repeat",
                    slot->sampler, slot->name);
    } else {
        unit_warning(unit, symbol->token->pos, "sampler",
                     "Unity cannot bind a sampler named '%s'; name it sampler%s, or use an inline "
                     "name such as sampler_linear_repeat",
                     slot->sampler, slot->name);
    }
}

// The elements of an array are named "name[index]". A struct's members are variables of their own.
static bool is_same_variable(const char *a, const char *b) {
    return !strchr(a, '.') &&
           text_equals((Text){a, (int)strcspn(a, "[")}, (Text){b, (int)strcspn(b, "[")});
}

// A bare `sampler` takes its dimension from its first use.
static void check_sampler_shape(HlslUnit *unit, const IrProgram *program, const bool *is_read,
                                int index, SourcePos pos) {
    const IrTextureSlot *slot = &program->textures.items[index];
    for (int i = 0; i < index; i++) {
        const IrTextureSlot *other = &program->textures.items[i];
        if (is_read[i] && other->shape != slot->shape &&
            is_same_variable(other->name, slot->name)) {
            unit_reject(unit, pos, "sampler",
                        "'%s' is sampled as two kinds of texture; declare one sampler for each",
                        slot->name);
        }
    }
}

void check_samplers(const Emitter *emitter, const bool *live) {
    const IrProgram *program = &emitter->program_builder->program;
    bool *is_read = ARENA_ARRAY(emitter->arena, bool, program->textures.count);
    SourcePos *positions = ARENA_ARRAY(emitter->arena, SourcePos, program->textures.count);
    for (int i = 0; i < emitter->function->code.count; i++) {
        const IrInstruction *instruction = &emitter->function->code.items[i];
        if (live[i] && ir_op_reads_texture(instruction->op)) {
            is_read[instruction->immediate] = true;
            positions[instruction->immediate] = instruction->pos;
        }
    }
    for (int i = 0; i < program->textures.count; i++) {
        if (is_read[i] && program->textures.items[i].sampler) {
            check_sampler_name(emitter->unit, program, is_read, &program->textures.items[i]);
        } else if (is_read[i]) {
            check_sampler_shape(emitter->unit, program, is_read, i, positions[i]);
        }
    }
}
