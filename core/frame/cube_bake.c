// A cube map's id is a hash of everything that it depends on, so it is rendered again only when the
// back end has no persistent target with that id.
#include "frame/cube_bake.h"

#include <string.h>

#include "asset/cube.h"
#include "base/hash.h"
#include "frame/blit.h"
#include "frame/forward.h"

// The passes of the shader Hidden/Bake.
enum { BAKE_PASS_STORE, BAKE_PASS_BLUR, BAKE_PASS_PACK };

constexpr int ENVIRONMENT_SIZE = 128;
constexpr int PROBE_SIZE = 256;

constexpr float PROBE_NEAR_PLANE = 0.05F;
constexpr float PROBE_FAR_PLANE = 1000;

static Camera create_face_camera(vec3s position, int face) {
    vec3s flip_z = vec3_of(1, 1, -1);
    mat4s rotation = cube_get_face_rotation(face);
    return (Camera){
        .position = position,
        .to_world = transform_compose(position, rotation, glms_vec3_one()),
        .view = transform_invert(position, rotation, flip_z),
        .fov = 90,
        .near_plane = PROBE_NEAR_PLANE,
        .far_plane = PROBE_FAR_PLANE,
    };
}

// Renders one pass of Hidden/Bake into a transient texture, and copies that to one image of
// `*cube`.
static void add_image_passes(View *view, int pass_index, SampledTexture source, TextureHandle *cube,
                             int face, int level) {
    RenderGraph *graph = view->world->builder->graph;
    int size = texture_get_level_size(graph_get_texture(*cube)->width, level);
    ShaderGlobals *globals = globals_create_child(view->globals);
    globals_set_matrix(globals, "_FaceToWorld", cube_get_face_rotation(face));
    globals_set_floats(globals, "_SourceLevel", (float)level - 1, 0, 0, 0);
    globals_set_floats(globals, "_TexelAngle", 2 / (float)size, 0, 0, 0);
    TextureHandle image = graph_create_texture(graph, FORMAT_FLOAT, size, size);
    blit_add_pass((PassContext){.view = view},
                  &(BuiltinBlit){"Hidden/Bake", pass_index, source, globals, BLIT_TRIANGLE},
                  &image);
    graph_add_copy_pass(graph, "cube face", image, cube, face, level);
}

// Declares the passes that render `face` of a cube map at `position`, and returns their view.
static View *add_face_passes(World *world, vec3s position, int face, int size) {
    Camera camera = create_face_camera(position, face);
    View *view = view_create(world, &camera, (ViewSize){size, size, (float)size, (float)size});
    forward_add_passes(view);
    return view;
}

static void add_cube_passes(World *world, vec3s position, TextureHandle *cube) {
    const Texture *texture = graph_get_texture(*cube);
    View *view = nullptr;
    for (int face = 0; face < CUBE_FACES; face++) {
        view = add_face_passes(world, position, face, texture->width);
        add_image_passes(view, BAKE_PASS_STORE,
                         sampled_texture_from_handle(view->color.handle, FILTER_POINT), cube, face,
                         0);
    }
    // Each level blurs the previous one, sampling across faces.
    for (int level = 1; level < texture->level_count; level++) {
        for (int face = 0; face < CUBE_FACES; face++) {
            add_image_passes(view, BAKE_PASS_BLUR,
                             sampled_texture_from_handle(*cube, FILTER_BILINEAR), cube, face,
                             level);
        }
    }
}

// Returns null if no cube map with `key` has been declared.
static TextureHandle find_cube(const FrameBuilder *builder, uint64_t key) {
    for (int i = 0; i < builder->cubes.count; i++) {
        if (builder->cubes.items[i].key == key) {
            return builder->cubes.items[i].texture;
        }
    }
    return nullptr;
}

static TextureHandle import_cube(const FrameBuilder *builder, uint64_t id, int size) {
    Texture cube = {.id = id,
                    .shape = TEXTURE_CUBE,
                    .format = FORMAT_FLOAT,
                    .width = size,
                    .height = size,
                    .layers = CUBE_FACES};
    while (size >> cube.level_count) {
        cube.level_count++;
    }
    return graph_import_persistent(builder->graph, cube, false);
}

// The user's skybox shader may read any light or the fog, ours read only the main light, and an
// image depends on neither.
static uint64_t get_background_id(const World *world, const Background *background) {
    uint64_t id = hash_number(background->hash, world->snapshot->is_linear);
    bool is_material = background->kind == BACKGROUND_MATERIAL;
    if (is_material && !shader_is_builtin(background->material->shader)) {
        return hash_number(id, world->snapshot->environment_hash);
    }
    if ((is_material || background->cube.source == SOURCE_SKY) && world->main_light) {
        return hash_bytes(id, &world->main_light->direction, sizeof world->main_light->direction);
    }
    return id;
}

static World *create_background_world(FrameBuilder *builder, const Snapshot *snapshot,
                                      Background background) {
    Snapshot *empty = arena_copy(builder->arena, snapshot, 1, sizeof *empty);
    empty->background = background;
    empty->object_count = 0;
    empty->ripples = (ValueSet){};
    World *world = world_create(builder, empty, true, nullptr);
    world->is_background = true;
    return world;
}

static SampledTexture bake_background(const World *world, Background background) {
    FrameBuilder *builder = world->builder;
    if (world->is_background) {
        // A sky that samples a baked cube map would depend on itself.
        const Texture *grey = scene_cache_get_default_texture(
            builder->request->scene_cache, "", TEXTURE_CUBE, world->snapshot->is_linear);
        return sampled_texture_from_image(grey, FILTER_TRILINEAR);
    }
    uint64_t id = get_background_id(world, &background);
    TextureHandle cube = find_cube(builder, id);
    if (!cube) {
        cube = import_cube(builder, id, ENVIRONMENT_SIZE);
        if (!builder_has_persistent_target(builder, id)) {
            add_cube_passes(create_background_world(builder, world->snapshot, background),
                            glms_vec3_zero(), &cube);
        }
        ARRAY_PUSH(builder->arena, &builder->cubes, (BakedCube){id, cube});
    }
    return sampled_texture_from_handle(cube, FILTER_TRILINEAR);
}

SampledTexture cube_bake_sky(const World *world) {
    // Reusing the environment's description shares its cube map.
    const Background *environment = &world->snapshot->environment;
    bool is_shared = environment->kind == BACKGROUND_CUBE && environment->cube.source == SOURCE_SKY;
    return bake_background(
        world, is_shared ? *environment : (Background){BACKGROUND_CUBE, .cube.source = SOURCE_SKY});
}

SampledTexture cube_bake_environment(const World *world) {
    return bake_background(world, world->snapshot->environment);
}

uint64_t cube_bake_get_environment_id(const World *world) {
    return get_background_id(world, &world->snapshot->environment);
}

// Readback

// Inverts the Pack pass of Hidden/Bake.
static void unpack_texels(const uint8_t *pixels, int texel_count, vec4s *texels) {
    for (int i = 0; i < 3 * texel_count; i++, pixels += 4) {
        uint32_t bits =
            (uint32_t)pixels[0] << 24 | (uint32_t)pixels[1] << 16 | (uint32_t)pixels[2] << 8;
        memcpy(&texels[i / 3].raw[i % 3], &bits, sizeof bits);
    }
}

// Compiles and executes a graph of its own.
static bool read_face(const World *world, Backend *backend, int face, int size, vec4s *texels) {
    Arena arena = {};
    Diagnostics *diagnostics = world->builder->diagnostics;
    FrameBuilder *builder = builder_create(world->builder->request, &arena, diagnostics);
    World *background_world =
        create_background_world(builder, world->snapshot, world->snapshot->environment);
    View *view = add_face_passes(background_world, glms_vec3_zero(), face, size);
    TextureHandle packed = graph_create_texture(builder->graph, FORMAT_FLOAT, 3 * size, size);
    SampledTexture source = sampled_texture_from_handle(view->color.handle, FILTER_POINT);
    blit_add_pass((PassContext){.view = view},
                  &(BuiltinBlit){"Hidden/Bake", BAKE_PASS_PACK, source, .geometry = BLIT_TRIANGLE},
                  &packed);
    CompiledGraph graph = graph_compile(builder->graph, packed);
    uint8_t *pixels = arena_alloc(&arena, (size_t)3 * size * size, 4);
    bool succeeded = !builder->failed && backend->execute(backend, &graph, pixels, diagnostics);
    unpack_texels(pixels, size * size, texels);
    arena_free(&arena);
    return succeeded;
}

bool cube_bake_read_environment(const World *world, Backend *backend, int size, vec4s *texels) {
    for (int face = 0; face < CUBE_FACES; face++) {
        if (!read_face(world, backend, face, size, texels + (size_t)face * size * size)) {
            return false;
        }
    }
    return true;
}

// Probes

static TextureHandle add_probe(FrameBuilder *builder, uint64_t key, vec3s position) {
    if (!builder->probe_snapshot) {
        SceneView start = {.aspect = 1, .omits_ripples = true};
        builder->probe_snapshot = scene_evaluate(builder->request->scene, &start, builder->arena);
    }
    World *world = world_create(builder, builder->probe_snapshot, true, &position);
    uint64_t id = hash_number(key, world->snapshot->environment_hash);
    for (int i = 0; i < world->items.count; i++) {
        id = hash_number(id, world->items.items[i].object->hash);
    }
    TextureHandle cube = import_cube(builder, id, PROBE_SIZE);
    if (!builder_has_persistent_target(builder, id)) {
        add_cube_passes(world, position, &cube);
    }
    ARRAY_PUSH(builder->arena, &builder->cubes, (BakedCube){key, cube});
    return cube;
}

SampledTexture cube_bake_probe(const World *world, vec3s position) {
    uint64_t key = hash_bytes(0, &position, sizeof position);
    TextureHandle cube = find_cube(world->builder, key);
    return sampled_texture_from_handle(cube ? cube : add_probe(world->builder, key, position),
                                       FILTER_TRILINEAR);
}
