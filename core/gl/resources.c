#include "gl/resources.h"

#include <GLES2/gl2ext.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

// Programs are small and slow to create; targets are the opposite.
enum { TARGET_IDLE_FRAMES = 2, DATA_IDLE_FRAMES = 8, PROGRAM_IDLE_FRAMES = 120 };

static void *add_resource(Resources *resources, Cache *cache, uint64_t id, void *value) {
    cache_add(cache, id, value);
    resources->has_allocated = true;
    return value;
}

// Textures

static void destroy_texture(void *, void *value) {
    glDeleteTextures(1, &((GpuTexture *)value)->name);
    free(value);
}

// A brighter texel would become infinite, and NaN once filtered.
static float *copy_clamped_to_half(const float *texels, size_t count) {
    const float largest = 65504;
    float *copy = memory_alloc(count, sizeof *copy);
    for (size_t i = 0; i < count; i++) {
        copy[i] = MAX(-largest, MIN(largest, texels[i]));
    }
    return copy;
}

static void upload_level(const GpuTexture *gpu, const Texture *texture, int level) {
    int width = texture_get_level_size(texture->width, level);
    int height = texture_get_level_size(texture->height, level);
    int layers = texture_get_level_size(texture->layers, texture->shape == TEXTURE_3D ? level : 0);
    size_t layer_texels = (size_t)width * (size_t)height;
    bool is_float = texture->format == FORMAT_FLOAT;
    GLenum type = is_float ? GL_FLOAT : GL_UNSIGNED_BYTE;
    void *clamped =
        is_float ? copy_clamped_to_half(texture->levels[level], 4 * layer_texels * (size_t)layers)
                 : nullptr;
    const uint8_t *texels = is_float ? clamped : texture->levels[level];
    if (texture->shape == TEXTURE_3D || texture->shape == TEXTURE_2D_ARRAY) {
        glTexSubImage3D(gpu->target, level, 0, 0, 0, width, height, layers, GL_RGBA, type, texels);
    } else {
        size_t layer_bytes = layer_texels * (is_float ? 16 : 4);
        for (int layer = 0; layer < layers; layer++) {
            glTexSubImage2D(gl_get_image_target(gpu, layer), level, 0, 0, width, height, GL_RGBA,
                            type, texels + (size_t)layer * layer_bytes);
        }
    }
    free(clamped);
}

static GpuTexture *create_texture(const Texture *texture, GLenum float_format) {
    const GLenum formats[] = {
        [FORMAT_RGBA8] = GL_RGBA8,
        [FORMAT_SRGB8] = GL_SRGB8_ALPHA8,
        [FORMAT_FLOAT] = float_format,
        [FORMAT_DEPTH] = GL_DEPTH24_STENCIL8,
    };
    GLenum format = formats[texture->format];
    static const GLenum targets[] = {
        [TEXTURE_2D] = GL_TEXTURE_2D,
        [TEXTURE_CUBE] = GL_TEXTURE_CUBE_MAP,
        [TEXTURE_3D] = GL_TEXTURE_3D,
        [TEXTURE_2D_ARRAY] = GL_TEXTURE_2D_ARRAY,
    };
    GpuTexture *gpu = memory_alloc(1, sizeof *gpu);
    *gpu = (GpuTexture){.target = targets[texture->shape]};
    glGenTextures(1, &gpu->name);
    glActiveTexture(GL_TEXTURE0 + UPLOAD_TEXTURE_UNIT);
    glBindTexture(gpu->target, gpu->name);
    if (texture->shape == TEXTURE_2D || texture->shape == TEXTURE_CUBE) {
        glTexStorage2D(gpu->target, texture->level_count, format, texture->width, texture->height);
    } else {
        glTexStorage3D(gpu->target, texture->level_count, format, texture->width, texture->height,
                       texture->layers);
    }
    for (int level = 0; level < texture->level_count && texture->levels[level]; level++) {
        upload_level(gpu, texture, level);
    }
    return gpu;
}

GLenum gl_get_image_target(const GpuTexture *texture, int layer) {
    return texture->target == GL_TEXTURE_CUBE_MAP ? GL_TEXTURE_CUBE_MAP_POSITIVE_X + (GLenum)layer
                                                  : texture->target;
}

GpuTexture *resources_get_texture(Resources *resources, const Texture *texture,
                                  GLenum float_format) {
    GpuTexture *gpu = cache_find(&resources->textures, texture->id);
    return gpu ? gpu
               : add_resource(resources, &resources->textures, texture->id,
                              create_texture(texture, float_format));
}

GpuTexture *resources_get_pooled_texture(Resources *resources, const Texture *texture,
                                         GLenum float_format, uint64_t key) {
    const int description[] = {texture->width, texture->height, (int)texture->format,
                               texture->format == FORMAT_FLOAT ? (int)float_format : 0};
    uint64_t id = hash_bytes(hash_number(0, key), description, sizeof description);
    GpuTexture *gpu = cache_find(&resources->targets, id);
    return gpu ? gpu
               : add_resource(resources, &resources->targets, id,
                              create_texture(texture, float_format));
}

// Samplers

static void destroy_sampler(void *, void *value) {
    glDeleteSamplers(1, value);
    free(value);
}

static GLuint *create_sampler(SamplerState state, bool has_mips, bool compares) {
    static const GLint wraps[] = {
        [WRAP_REPEAT] = GL_REPEAT,
        [WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
        [WRAP_MIRROR] = GL_MIRRORED_REPEAT,
        [WRAP_MIRROR_ONCE] = GL_CLAMP_TO_EDGE, // the GLSL mirrors the coordinate
    };
    static const GLint mip_filters[] = {
        [FILTER_BILINEAR] = GL_LINEAR_MIPMAP_NEAREST,
        [FILTER_POINT] = GL_NEAREST_MIPMAP_NEAREST,
        [FILTER_TRILINEAR] = GL_LINEAR_MIPMAP_LINEAR,
    };
    GLint texel_filter = state.filter == FILTER_POINT ? GL_NEAREST : GL_LINEAR;
    GLuint *name = memory_alloc(1, sizeof *name);
    glGenSamplers(1, name);
    glSamplerParameteri(*name, GL_TEXTURE_MAG_FILTER, texel_filter);
    glSamplerParameteri(*name, GL_TEXTURE_MIN_FILTER,
                        has_mips ? mip_filters[state.filter] : texel_filter);
    glSamplerParameteri(*name, GL_TEXTURE_WRAP_S, wraps[state.wraps[0]]);
    glSamplerParameteri(*name, GL_TEXTURE_WRAP_T, wraps[state.wraps[1]]);
    glSamplerParameteri(*name, GL_TEXTURE_WRAP_R, wraps[state.wraps[2]]);
    if (state.anisotropy > 1) {
        glSamplerParameterf(*name, GL_TEXTURE_MAX_ANISOTROPY_EXT, (float)state.anisotropy);
    }
    if (compares) {
        glSamplerParameteri(*name, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
        glSamplerParameteri(*name, GL_TEXTURE_COMPARE_FUNC, GL_GEQUAL);
    }
    return name;
}

GLuint resources_get_sampler(Resources *resources, const TextureBinding *binding, bool compares) {
    SamplerState state = binding->sampler;
    state.anisotropy = resources->has_anisotropic_filtering ? state.anisotropy : 0;
    if (binding->texture->format == FORMAT_DEPTH) {
        state.filter = compares ? FILTER_BILINEAR : FILTER_POINT;
    }
    bool has_mips = binding->texture->level_count > 1;
    uint64_t id = hash_bytes(has_mips << 1 | compares, &state, sizeof state);
    GLuint *name = cache_find(&resources->samplers, id);
    if (!name) {
        name = add_resource(resources, &resources->samplers, id,
                            create_sampler(state, has_mips, compares));
    }
    return *name;
}

// Meshes

enum { INDEX_BUFFER, VERTEX_BUFFER, FIRST_UV_BUFFER }; // indices into GpuMesh.buffers

static void destroy_mesh(void *, void *value) {
    GpuMesh *mesh = value;
    glDeleteVertexArrays(1, &mesh->vertex_array);
    glDeleteBuffers(COUNT_OF(mesh->buffers), mesh->buffers);
    free(mesh);
}

// Rotates each primitive's first vertex to the end, which is GL's provoking vertex.
static GLenum upload_indices(const Mesh *mesh, PrimitiveTopology topology) {
    size_t last = topology == TOPOLOGY_TRIANGLES ? 2 : topology == TOPOLOGY_LINES ? 1 : 0;
    bool is_short = mesh->vertex_count <= UINT16_MAX; // the index UINT16_MAX is primitive restart
    size_t count = 3 * (size_t)mesh->triangle_count;
    size_t size = is_short ? sizeof(uint16_t) : sizeof(uint32_t);
    void *indices = memory_alloc(count, size);
    for (size_t i = 0; i < count; i++) {
        uint32_t index = mesh->indices[i % (last + 1) == last ? i - last : MIN(i + 1, count - 1)];
        if (is_short) {
            ((uint16_t *)indices)[i] = (uint16_t)index;
        } else {
            ((uint32_t *)indices)[i] = index;
        }
    }
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(count * size), indices, GL_STATIC_DRAW);
    free(indices);
    return is_short ? GL_UNSIGNED_SHORT : GL_UNSIGNED_INT;
}

static void upload_vertex_buffer(GLuint buffer, const void *vertices, size_t size) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, vertices, GL_STATIC_DRAW);
}

// GL, like Direct3D, reads the components that a stream lacks from (0, 0, 0, 1).
static void bind_attribute(const GpuMesh *gpu, const Mesh *mesh, IrAttribute attribute) {
    VertexStream stream = mesh_get_stream(mesh, attribute);
    GLuint buffer = gpu->buffers[VERTEX_BUFFER];
    const void *base = mesh->vertices;
    for (int set = 0; set < IR_UV_SET_COUNT; set++) {
        if (stream.values == mesh->wide_texcoords[set]) {
            buffer = gpu->buffers[FIRST_UV_BUFFER + set];
            base = stream.values;
        }
    }
    // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer
    const void *offset = (const void *)((uintptr_t)stream.values - (uintptr_t)base);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glEnableVertexAttribArray(attribute);
    glVertexAttribPointer(attribute, stream.component_count, GL_FLOAT, GL_FALSE,
                          stream.stride * (GLsizei)sizeof(float), offset);
}

static GpuMesh *create_mesh(const Mesh *mesh, PrimitiveTopology topology) {
    GpuMesh *gpu = memory_alloc(1, sizeof *gpu);
    size_t vertex_count = mesh->vertices ? (size_t)mesh->vertex_count : 0;
    glGenVertexArrays(1, &gpu->vertex_array);
    glBindVertexArray(gpu->vertex_array);
    glGenBuffers(FIRST_UV_BUFFER, gpu->buffers);
    upload_vertex_buffer(gpu->buffers[VERTEX_BUFFER], mesh->vertices,
                         vertex_count * sizeof(MeshVertex));
    for (int set = 0; set < IR_UV_SET_COUNT; set++) {
        if (mesh->wide_texcoords[set]) {
            glGenBuffers(1, &gpu->buffers[FIRST_UV_BUFFER + set]);
            upload_vertex_buffer(gpu->buffers[FIRST_UV_BUFFER + set], mesh->wide_texcoords[set],
                                 vertex_count * sizeof(float[4]));
        }
    }
    for (int attribute = 0; attribute < IR_ATTRIBUTE_COUNT && mesh->vertices; attribute++) {
        bind_attribute(gpu, mesh, (IrAttribute)attribute);
    }
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu->buffers[INDEX_BUFFER]);
    gpu->index_type = upload_indices(mesh, topology);
    return gpu;
}

const GpuMesh *resources_get_mesh(Resources *resources, const Mesh *mesh,
                                  PrimitiveTopology topology) {
    uint64_t id = hash_number(mesh->id, topology);
    GpuMesh *gpu = cache_find(&resources->meshes, id);
    return gpu ? gpu : add_resource(resources, &resources->meshes, id, create_mesh(mesh, topology));
}

// Programs

static void destroy_program(void *, void *value) {
    GpuProgram *program = value;
    glDeleteProgram(program->name);
    arena_free(&program->arena);
    free(program);
}

static void attach_shader(GLuint program, GLenum stage, const char *source) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 1, &source, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // deletion is deferred until the program is deleted
}

GLuint gl_start_linking(GlslSource source) {
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, source.vertex);
    attach_shader(program, GL_FRAGMENT_SHADER, source.fragment);
    glLinkProgram(program);
    return program;
}

static GpuProgram *create_program(const IrProgram *program, GlslOptions options) {
    GpuProgram *gpu = memory_alloc(1, sizeof *gpu);
    gpu->layout = gl_create_uniform_layout(&gpu->arena, program, options.clamps_depth);
    gpu->has_loops = ir_uses_op(&program->stages[IR_STAGE_VERTEX].function, IR_LOOP) ||
                     ir_uses_op(&program->stages[IR_STAGE_FRAGMENT].function, IR_LOOP);
    Arena scratch = {};
    gpu->name = gl_start_linking(glsl_emit(&scratch, program, &gpu->layout, options));
    arena_free(&scratch);
    return gpu;
}

GpuProgram *resources_get_program(Resources *resources, const IrProgram *program,
                                  GlslOptions options) {
    uint64_t id =
        hash_number(program->id, (uint64_t)options.loops << 2 |
                                     (uint64_t)options.draws_points << 1 | options.clamps_depth);
    GpuProgram *gpu = cache_find(&resources->programs, id);
    return gpu ? gpu
               : add_resource(resources, &resources->programs, id,
                              create_program(program, options));
}

// Assigns the binding point of the uniform block and the unit of each sampler.
static void assign_bindings(GLuint program, int texture_count) {
    glUseProgram(program);
    GLuint block = glGetUniformBlockIndex(program, "Uniforms");
    if (block != GL_INVALID_INDEX) {
        glUniformBlockBinding(program, block, 0);
    }
    for (int slot = 0; slot < texture_count; slot++) {
        char name[16];
        (void)snprintf(name, sizeof name, "t%d", slot);
        glUniform1i(glGetUniformLocation(program, name), slot);
    }
}

bool gl_finish_linking(GpuProgram *program, int texture_count) {
    if (!program->is_link_finished) {
        program->is_link_finished = true;
        GLint linked = GL_FALSE;
        glGetProgramiv(program->name, GL_LINK_STATUS, &linked);
        if (linked) {
            assign_bindings(program->name, texture_count);
        } else {
            char log[400] = "";
            glGetProgramInfoLog(program->name, sizeof log, nullptr, log);
            program->link_error = text_copy(&program->arena, (Text){log, (int)strcspn(log, "\n")});
        }
    }
    return !program->link_error;
}

Resources resources_create() {
    return (Resources){
        .textures = {.destroy = destroy_texture},
        .targets = {.destroy = destroy_texture},
        .meshes = {.destroy = destroy_mesh},
        .programs = {.destroy = destroy_program},
        .samplers = {.destroy = destroy_sampler},
    };
}

void resources_sweep(Resources *resources) {
    cache_sweep(&resources->textures, DATA_IDLE_FRAMES);
    cache_sweep(&resources->targets, TARGET_IDLE_FRAMES);
    cache_sweep(&resources->meshes, DATA_IDLE_FRAMES);
    cache_sweep(&resources->programs, PROGRAM_IDLE_FRAMES);
    resources->has_allocated = false;
}

void resources_free(Resources *resources) {
    cache_free(&resources->textures);
    cache_free(&resources->targets);
    cache_free(&resources->meshes);
    cache_free(&resources->programs);
    cache_free(&resources->samplers);
    resources->results.count = 0;
}
