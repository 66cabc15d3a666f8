// GLSL ES 3.00 from the IR.
//
// The shaders read each IrAttribute at the location of that number, their uniforms from the block
// "Uniforms", and texture slot N from the sampler "tN". They adapt the conventions of backend.h to
// GL's, except for the provoking vertex: the caller rotates the indices.
#ifndef GL_GLSL_H
#define GL_GLSL_H

#include "gl/uniforms.h"

typedef enum {
    GLSL_LOOPS_UNGUARDED,
    // Loops stop after LIMIT_GPU_LOOP_ITERATIONS, and such a pixel is magenta.
    GLSL_LOOPS_GUARDED,
    // Writes only the uniform "loopMark", and only where a guard stopped a loop.
    GLSL_LOOPS_MARKED,
} GlslLoops;

typedef struct {
    GlslLoops loops;
    bool draws_points;
    bool clamps_depth; // instead of clipping, which GL ES cannot turn off
    // The driver's min, max, log2 and exp2 treat NaN and infinity as Direct3D's do.
    bool has_conformant_intrinsics;
} GlslOptions;

typedef struct {
    const char *vertex;
    const char *fragment;
} GlslSource;

// Returns source text in `arena`. `layout` must have been created with the same `clamps_depth`.
GlslSource glsl_emit(Arena *arena, const IrProgram *program, const UniformLayout *layout,
                     GlslOptions options);

#endif
