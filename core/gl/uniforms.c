#include "gl/uniforms.h"

#include <string.h>

static int count_vectors(int words) {
    return (words + 3) / 4;
}

static bool any_stage_uses(const IrProgram *program, IrOp op, int immediate) {
    return ir_uses_immediate(&program->stages[IR_STAGE_VERTEX].function, op, (uint32_t)immediate) ||
           ir_uses_immediate(&program->stages[IR_STAGE_FRAGMENT].function, op, (uint32_t)immediate);
}

static void mark_indexed(UniformLayout *layout, const IrFunction *function) {
    for (int i = 0; i < function->code.count; i++) {
        if (function->code.items[i].op == IR_UNIFORM_AT) {
            layout->uniforms[function->code.items[i].immediate].is_indexed = true;
        }
    }
}

int gl_count_indexed_vectors(const IrUniform *uniform) {
    return count_vectors(ir_count_uniform_words(uniform)) + 1;
}

// Assigns offsets from word `next` to either the float uniforms or the others. Returns the index of
// the first unused vector.
static int assign_offsets(UniformLayout *layout, const IrProgram *program, bool floats, int next) {
    for (int i = 0; i < program->uniforms.count; i++) {
        const IrUniform *uniform = &program->uniforms.items[i];
        if ((uniform->type == IR_FLOAT) != floats) {
            continue;
        }
        int words = ir_count_uniform_words(uniform);
        bool is_indexed = layout->uniforms[i].is_indexed;
        int offset = is_indexed ? 4 * count_vectors(next) : next;
        layout->uniforms[i].offset = offset;
        for (int word = 0; word < words; word++) {
            layout->word_offsets[uniform->offset + word] = offset + word;
        }
        next = offset + (is_indexed ? 4 * gl_count_indexed_vectors(uniform) : words);
    }
    return count_vectors(next);
}

UniformLayout gl_create_uniform_layout(Arena *arena, const IrProgram *program, bool clamps_depth) {
    UniformLayout layout = {
        .uniforms = ARENA_ARRAY(arena, UniformLocation, program->uniforms.count),
        .word_offsets = ARENA_ARRAY(arena, int, program->uniform_words),
        .size_offsets = ARENA_ARRAY(arena, int, program->textures.count),
        .depth_bias_offset = clamps_depth ? 0 : -1,
    };
    mark_indexed(&layout, &program->stages[IR_STAGE_VERTEX].function);
    mark_indexed(&layout, &program->stages[IR_STAGE_FRAGMENT].function);
    layout.float_vector_count = assign_offsets(&layout, program, true, clamps_depth ? 2 : 0);
    layout.vector_count = assign_offsets(&layout, program, false, 4 * layout.float_vector_count);
    for (int slot = 0; slot < program->textures.count; slot++) {
        bool is_read = any_stage_uses(program, IR_TEXTURE_SIZE, slot) ||
                       any_stage_uses(program, IR_FETCH, slot);
        layout.size_offsets[slot] = is_read ? 4 * layout.vector_count++ : -1;
    }
    return layout;
}

static void pack_uniform(const IrUniform *uniform, UniformLocation location, const uint32_t *words,
                         uint32_t *block) {
    int count = ir_count_uniform_words(uniform);
    uint32_t *destination = block + location.offset;
    memcpy(destination, words + uniform->offset, (size_t)count * sizeof *words);
    int padded_count = location.is_indexed ? 4 * gl_count_indexed_vectors(uniform) : count;
    for (int i = count; i < padded_count; i++) {
        destination[i] = destination[count - 1];
    }
}

void gl_pack_uniforms(const UniformLayout *layout, const DrawCommand *draw, uint32_t *block) {
    const IrProgram *program = draw->program;
    for (int i = 0; i < program->uniforms.count; i++) {
        pack_uniform(&program->uniforms.items[i], layout->uniforms[i], draw->uniforms, block);
    }
    for (int slot = 0; slot < program->textures.count; slot++) {
        if (layout->size_offsets[slot] >= 0) {
            const Texture *texture = draw->textures[slot].texture;
            int32_t size[4] = {texture->width, texture->height, texture->layers,
                               texture->level_count};
            memcpy(block + layout->size_offsets[slot], size, sizeof size);
        }
    }
    if (layout->depth_bias_offset >= 0) {
        float offset[2] = {draw->state.offset_factor, draw->state.offset_units * 0x1p-24F};
        memcpy(block + layout->depth_bias_offset, offset, sizeof offset);
    }
}
