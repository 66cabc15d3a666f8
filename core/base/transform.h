// Vectors and matrices, from cglm's struct interface. Do not call the cglm functions that take an
// angle, since they use the host's libm.
//
// Matrices multiply column vectors and are stored by column: `matrix.raw[column][row]`.
#ifndef BASE_TRANSFORM_H
#define BASE_TRANSFORM_H

// cglm picks SSE or NEON paths by these macros, and those round differently from its scalar code.
#undef __SSE__
#undef __SSE2__
#undef __SSE3__
#undef __SSE4_1__
#undef __SSE4_2__
#undef __AVX__
#undef __ARM_NEON
#undef __ARM_NEON_FP
#define CGLM_ALL_UNALIGNED
#include <cglm/struct.h>

#ifdef CGLM_SIMD
#error "cglm must be scalar, or pixels differ between builds"
#endif

static inline vec3s vec3_of(float x, float y, float z) {
    return (vec3s){{x, y, z}};
}

static inline vec3s vec3_from(const float *numbers) {
    return vec3_of(numbers[0], numbers[1], numbers[2]);
}

// Unity's Euler angles, in degrees: about Z, then X, then Y.
mat4s rotation_from_euler(vec3s degrees);
// Rotates +Z to `forward`, with world +Y as the up vector, as Transform.LookAt does.
mat4s rotation_from_forward(vec3s forward);

// Scales, then rotates, then translates.
mat4s transform_compose(vec3s position, mat4s rotation, vec3s scale);
// The inverse of transform_compose. An axis with zero scale has zero inverse scale, as in Unity.
mat4s transform_invert(vec3s position, mat4s rotation, vec3s scale);

// Return `matrix` times (point, 1) and (direction, 0), without dividing by w or normalizing.
vec3s transform_point(const mat4s *matrix, vec3s point);
vec3s transform_direction(const mat4s *matrix, vec3s direction);

// tan(fov / 2), for a field of view in degrees.
float compute_half_fov_tangent(float degrees);

#endif
