#include "scene/shader_usage.h"

// An optimised function has no dead code, so every IR_CHANNEL in it is used.
static TextureChannels get_slot_channels(const IrFunction *function, uint32_t slot) {
    TextureChannels channels = CHANNELS_NONE;
    for (int i = 0; i < function->code.count; i++) {
        const IrInstruction *instruction = &function->code.items[i];
        const IrInstruction *read = &function->code.items[instruction->operands[0]];
        if (instruction->op == IR_CHANNEL && read->op != IR_TEXTURE_SIZE &&
            read->immediate == slot) {
            channels |= 1 << instruction->immediate;
        }
    }
    return channels;
}

TextureChannels program_get_texture_channels(const IrProgram *program, const char *name) {
    TextureChannels channels = CHANNELS_NONE;
    for (int slot = 0; program && slot < program->textures.count; slot++) {
        if (!string_equals(program->textures.items[slot].name, name)) {
            continue;
        }
        for (int stage = 0; stage < COUNT_OF(program->stages); stage++) {
            channels |= get_slot_channels(&program->stages[stage].function, slot);
        }
    }
    return channels;
}

TextureChannels shader_get_texture_channels(const Shader *shader, const VariantOptions *options,
                                            const char *name) {
    TextureChannels channels = CHANNELS_NONE;
    Diagnostics ignored = {};
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        if (pass_is_base_color_pass(pass)) {
            channels |=
                program_get_texture_channels(shader_compile_variant(pass, options, &ignored), name);
        }
    }
    diagnostics_free(&ignored);
    return channels;
}
