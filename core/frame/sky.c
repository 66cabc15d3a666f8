// The skybox is a mesh centred on the camera, drawn at almost the cleared depth.
#include "frame/sky.h"

#include "asset/cube.h"
#include "asset/mesh_builder.h"
#include "base/hash.h"
#include "base/math.h"
#include "frame/draw.h"

// Just in front of cleared depth, by a margin that a 24-bit depth buffer resolves.
constexpr float SKY_DEPTH = 1e-6F;
// With a large far/near ratio, the fraction of the view distance that the sky may occlude.
constexpr float MAX_OCCLUDED_FRACTION = 0.01F;
// Large, since skybox shaders use a vertex's world position as its direction.
constexpr float RADIUS_IN_FAR_PLANES = 10;

// A skybox material may compute its colour per vertex, so the spacing of the vertices shows in the
// image. These are the heights of the rings in Unity's baked sky, mirrored below the horizon.
static const float RING_HEIGHTS[] = {0,    0.051F, 0.1F,  0.147F, 0.2F,  0.29F, 0.39F,
                                     0.5F, 0.6F,   0.71F, 0.83F,  0.92F, 0.98F, 1};
constexpr int BAND_COUNT = 2 * (COUNT_OF(RING_HEIGHTS) - 1);
constexpr int SEGMENT_COUNT = 32;

static MeshVertex create_sky_vertex(vec3s direction, vec3s uv) {
    return (MeshVertex){
        .position = {direction.x, direction.y, direction.z},
        .normal = {-direction.x, -direction.y, -direction.z},
        .uv0 = {uv.x, uv.y, uv.z},
        .tangent = {1, 0, 0, -1},
        .color = {1, 1, 1, 1},
    };
}

// uv0 is the direction. `context` holds the horizontal direction of each segment.
static MeshVertex evaluate_sphere(const void *context, double u, double v) {
    const vec3s *horizontal = context;
    int ring = (int)floor((v - 0.5) * BAND_COUNT + 0.5);
    float height = ring < 0 ? -RING_HEIGHTS[-ring] : RING_HEIGHTS[ring];
    vec3s direction = glms_vec3_scale(horizontal[(int)(u * SEGMENT_COUNT) % SEGMENT_COUNT],
                                      sqrtf(1 - height * height));
    direction.y = height;
    return create_sky_vertex(direction, direction);
}

// uv0 spans the face's image. `context` is the face's rotation.
static MeshVertex evaluate_face(const void *context, double u, double v) {
    vec3s point = transform_direction(context, vec3_of(2 * (float)u - 1, 2 * (float)v - 1, 1));
    return create_sky_vertex(glms_vec3_normalize(point), vec3_of((float)u, (float)v, 0));
}

static const Mesh *finish_mesh(const MeshBuilder *builder, uint64_t id) {
    Mesh *mesh = ARENA_NEW(builder->arena, Mesh);
    *mesh = mesh_finish(builder);
    mesh->id = id;
    return mesh;
}

static const Mesh *create_sphere_mesh(Arena *arena) {
    vec3s horizontal[SEGMENT_COUNT];
    for (int i = 0; i < SEGMENT_COUNT; i++) {
        double angle = 2 * MATH_PI * i / SEGMENT_COUNT;
        horizontal[i] = vec3_of((float)math_sin(angle), 0, (float)math_cos(angle));
    }
    MeshBuilder builder = {.arena = arena};
    mesh_add_grid(&builder, SEGMENT_COUNT, BAND_COUNT, evaluate_sphere, horizontal);
    return finish_mesh(&builder, hash_string(0, "sky sphere"));
}

static const Mesh *create_faces_mesh(Arena *arena, int first_face, int face_count) {
    MeshBuilder builder = {.arena = arena};
    for (int face = first_face; face < first_face + face_count; face++) {
        mat4s rotation = cube_get_face_rotation(face);
        mesh_add_grid(&builder, 1, 1, evaluate_face, &rotation);
    }
    return finish_mesh(&builder, hash_number(hash_string(first_face, "sky faces"), face_count));
}

static ShaderGlobals *create_sky_globals(const View *view) {
    Camera camera = view->camera;
    camera.is_orthographic = false;
    mat4s projection = view->camera.is_orthographic ? camera_get_projection(&camera, view->aspect)
                                                    : view->projection;
    float depth = MIN(SKY_DEPTH, MAX_OCCLUDED_FRACTION * camera.near_plane / camera.far_plane);
    for (int column = 0; column < 4; column++) {
        projection.raw[column][2] = projection.raw[column][3] * depth;
    }
    vec3s scale = glms_vec3_broadcast(camera.far_plane * RADIUS_IN_FAR_PLANES);
    mat4s identity = glms_mat4_identity();
    ShaderGlobals *globals = globals_create_child(view->globals);
    globals_set_view_matrices(globals, camera.view, projection);
    globals_set_matrix(globals, "unity_ObjectToWorld",
                       transform_compose(camera.position, identity, scale));
    globals_set_matrix(globals, "unity_WorldToObject",
                       transform_invert(camera.position, identity, scale));
    return globals;
}

// A material with six passes is a six-sided skybox: front, back, left, right, up, down.
static void draw_material(PassContext *context, const ShaderGlobals *globals,
                          const Material *material) {
    static const int face_of_pass[CUBE_FACES] = {4, 5, 0, 1, 2, 3};
    const Shader *shader = material->shader;
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        if (!pass_is_base_color_pass(pass)) {
            continue;
        }
        const Mesh *mesh = shader->passes.count == CUBE_FACES
                               ? create_faces_mesh(globals->arena, face_of_pass[i], 1)
                               : create_sphere_mesh(globals->arena);
        draw_mesh(context, globals, material, pass, mesh);
    }
}

static void draw_image(PassContext *context, ShaderGlobals *globals, const TextureValue *cube) {
    const Material *material = builder_create_material(context->builder, "Hidden/CubeSky");
    globals_set_texture(globals, "_Cube", sampled_texture_from_image(cube->image, cube->filter));
    draw_mesh(context, globals, material, material->shader->passes.items,
              create_faces_mesh(globals->arena, 0, CUBE_FACES));
}

void sky_record_draws(PassContext *context) {
    const World *world = context->view->world;
    const Background *background = &world->snapshot->background;
    if (background->kind == BACKGROUND_COLOR) {
        return;
    }
    ShaderGlobals *globals = create_sky_globals(context->view);
    globals_set_floats(globals, "_PondIsBaking", world->is_baked, 0, 0, 0);
    if (background->kind == BACKGROUND_MATERIAL) {
        draw_material(context, globals, background->material);
    } else if (background->cube.source == SOURCE_IMAGE) {
        draw_image(context, globals, &background->cube);
    } else {
        draw_material(context, globals, world->snapshot->builtin_sky);
    }
}
