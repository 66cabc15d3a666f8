// The layout of a program's uniforms in its GLSL uniform block: an array of vec4, then one of
// ivec4. Offsets are in 32-bit words from the start of the block.
#ifndef GL_UNIFORMS_H
#define GL_UNIFORMS_H

#include "frame/backend.h"

typedef struct {
    int offset;
    // Read by UNIFORM_AT. It is then vector-aligned, and its last scalar is repeated to the end of
    // one padding vector, so that clamping the vector index clamps the scalar index.
    bool is_indexed;
} UniformLocation;

typedef struct {
    UniformLocation *uniforms; // one per uniform of the program
    int *word_offsets;         // one per word of DrawCommand.uniforms
    int *size_offsets;      // per texture slot, of width, height, layers and levels; -1 if unread
    int depth_bias_offset;  // of the polygon offset's factor and units; -1 unless depth is clamped
    int float_vector_count; // the remaining vectors are ivec4
    int vector_count;
} UniformLayout;

// The layout's arrays are allocated in `arena`.
UniformLayout gl_create_uniform_layout(Arena *arena, const IrProgram *program, bool clamps_depth);
// Returns the number of vectors that an indexed uniform occupies, including the padding vector.
int gl_count_indexed_vectors(const IrUniform *uniform);
// Writes `layout->vector_count` vectors to `block`.
void gl_pack_uniforms(const UniformLayout *layout, const DrawCommand *draw, uint32_t *block);

#endif
