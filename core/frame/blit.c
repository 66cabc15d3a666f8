#include "frame/blit.h"

#include "base/hash.h"
#include "frame/draw.h"

static MeshVertex create_vertex(float x, float y, float u, float v) {
    return (MeshVertex){.position = {x, y, 0},
                        .normal = {0, 0, -1},
                        .tangent = {1, 0, 0, -1},
                        .color = {1, 1, 1, 1},
                        .uv0 = {u, v},
                        .uv1 = {u, v}};
}

// Returns Graphics.Blit's unit quad, or the clip-space triangle that URP and the post-processing
// stack draw.
static const Mesh *create_mesh(Arena *arena, bool is_quad) {
    static const uint32_t indices[] = {0, 1, 2, 0, 2, 3};
    const MeshVertex quad[] = {create_vertex(0, 0, 0, 0), create_vertex(0, 1, 0, 1),
                               create_vertex(1, 1, 1, 1), create_vertex(1, 0, 1, 0)};
    const MeshVertex triangle[] = {create_vertex(-1, 1, 0, 0), create_vertex(-1, -3, 0, 2),
                                   create_vertex(3, 1, 2, 0)};
    int count = is_quad ? COUNT_OF(quad) : COUNT_OF(triangle);
    Mesh *mesh = ARENA_NEW(arena, Mesh);
    *mesh = (Mesh){
        .id = hash_string(is_quad, "blit"),
        .vertices = arena_copy(arena, is_quad ? quad : triangle, (size_t)count, sizeof *quad),
        .vertex_count = count,
        .indices = indices,
        .triangle_count = count - 2,
    };
    return mesh;
}

ShaderGlobals *blit_create_globals(const ShaderGlobals *parent, SampledTexture source) {
    ShaderGlobals *globals = globals_create_child(parent);
    source.overrides_material = true;
    globals_set_texture(globals, "_MainTex", source);
    globals_set_texture(globals, "_BlitTexture", source);
    globals_set_floats(globals, "_BlitScaleBias", 1, 1, 0, 0);
    return globals;
}

void blit_draw(PassContext *context, const ShaderGlobals *globals, const Material *material,
               const ShaderPass *pass, BlitGeometry geometry) {
    bool is_quad = geometry == BLIT_QUAD;
    ShaderGlobals *blit_globals = globals_create_child(globals);
    if (is_quad) {
        mat4s projection =
            glms_scale(glms_translate_make(vec3_of(-1, 1, 0.5F)), vec3_of(2, -2, 0.01F));
        globals_set_view_matrices(blit_globals, glms_mat4_identity(), projection);
    }
    context->disables_culling = true;
    draw_mesh(context, blit_globals, material, pass, create_mesh(globals->arena, is_quad));
}

void blit_draw_builtin(PassContext *context, const BuiltinBlit *blit) {
    const Material *material = builder_create_material(context->builder, blit->shader_name);
    const ShaderGlobals *parent = blit->globals ? blit->globals : context->view->globals;
    blit_draw(context, blit_create_globals(parent, blit->source), material,
              &material->shader->passes.items[blit->pass_index], blit->geometry);
}

static void record_builtin_blit(PassContext *context) {
    blit_draw_builtin(context, context->data);
}

void blit_add_pass(PassContext context, const BuiltinBlit *blit, TextureHandle *target) {
    FrameBuilder *builder = context.view->world->builder;
    context.record = record_builtin_blit;
    context.data = arena_copy(builder->arena, blit, 1, sizeof *blit);
    builder_add_render_pass(builder, blit->shader_name,
                            &(PassAttachments){.colors = {{target, blit->load}}}, context);
}
