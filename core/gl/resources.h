// The GL objects behind a compiled graph's textures, meshes and programs, cached by id.
#ifndef GL_RESOURCES_H
#define GL_RESOURCES_H

#include <GLES3/gl3.h>

#include "base/cache.h"
#include "gl/glsl.h"

// Texture slot N uses unit N. Uploads and copies use the next unit, which no draw samples. GL ES 3
// guarantees 32 combined units.
constexpr int MAX_TEXTURE_UNITS = 31;
constexpr int UPLOAD_TEXTURE_UNIT = MAX_TEXTURE_UNITS;

typedef struct {
    GLuint name;
    GLenum target;
    bool is_complete; // a persistent target whose passes have all executed
    bool is_acquired; // a pooled texture that currently backs a transient target
} GpuTexture;

typedef struct {
    GLuint vertex_array;
    GLuint buffers[2 + IR_UV_SET_COUNT]; // indices, interleaved vertices, then each wide UV set
    GLenum index_type;
} GpuMesh;

typedef struct {
    Arena arena;
    GLuint name;
    UniformLayout layout;
    bool has_loops;
    bool is_link_finished;
    const char *link_error; // the first line of the driver's log, or null
} GpuProgram;

typedef struct {
    uint64_t ids[MAX_RETAINED_PASSES];
    int count;
} PassResultIds;

typedef struct {
    Cache textures; // uploaded textures and persistent targets
    Cache targets;  // the pool for transient targets, which a resize makes obsolete
    Cache meshes;
    Cache programs;
    Cache samplers;
    PassResultIds results; // that the last frame left in `targets`
    bool has_anisotropic_filtering;
    bool has_allocated; // since the last sweep
} Resources;

Resources resources_create();
// Ends a frame, and deletes the objects that recent frames did not use.
void resources_sweep(Resources *resources);
// Deletes all objects. `resources` stays usable.
void resources_free(Resources *resources);

// These create the object on first use, which changes the bound vertex array or the upload unit.
// `resources` owns the result. A FORMAT_FLOAT texture gets the internal format `float_format`.
GpuTexture *resources_get_texture(Resources *resources, const Texture *texture,
                                  GLenum float_format);
// Returns a pooled texture with the size and format of `texture`. Each `key` gives another one.
GpuTexture *resources_get_pooled_texture(Resources *resources, const Texture *texture,
                                         GLenum float_format, uint64_t key);
const GpuMesh *resources_get_mesh(Resources *resources, const Mesh *mesh,
                                  PrimitiveTopology topology);
GLuint resources_get_sampler(Resources *resources, const TextureBinding *binding, bool compares);
// Only starts linking, so that a driver can compile several programs in parallel.
GpuProgram *resources_get_program(Resources *resources, const IrProgram *program,
                                  GlslOptions options);

// Waits for `program`, and may leave it in use. Returns false if it has a `link_error`.
[[nodiscard]] bool gl_finish_linking(GpuProgram *program, int texture_count);
// Returns a program object that the caller deletes.
[[nodiscard]] GLuint gl_start_linking(GlslSource source);
// Returns the texture target that names `layer` of a 2D or cube texture.
GLenum gl_get_image_target(const GpuTexture *texture, int layer);

#endif
