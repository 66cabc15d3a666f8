// Ambient light: the flat colours, and second-order spherical harmonics in Unity's packing.
//
// Radiance L from direction d, over a fraction w of the sphere, adds to a surface with normal n
// w L (1 + 2 n.d + 5/4 P2(n.d)), with P2(x) = (3 x^2 - 1) / 2: the clamped cosine's first three
// Legendre terms (Ramamoorthi and Hanrahan, 2001). The harmonics are linear in either colour space.
#include "frame/ambient.h"

#include <math.h>
#include <string.h>

#include "asset/cube.h"
#include "base/math.h"
#include "frame/cube_bake.h"

// At 16, the bright band along the default sky's horizon falls between the samples.
constexpr int MAX_SAMPLED_FACE_SIZE = 32;
constexpr int GRADIENT_FACE_SIZE = 4;
constexpr int MAX_IDLE_READBACKS = 4; // a cached result is evicted after this many others

static const char *const LINEAR_NAMES[] = {"unity_SHAr", "unity_SHAg", "unity_SHAb"};
static const char *const QUADRATIC_NAMES[] = {"unity_SHBr", "unity_SHBg", "unity_SHBb"};

typedef struct {
    vec4s linear[3];    // by channel: x, y, z, 1
    vec4s quadratic[3]; // by channel: xy, yz, zz, zx
    vec4s xx_minus_yy;  // x^2 - y^2, for each channel
    vec3s mean;
    float weight; // the divisor of all the other members
} Harmonics;

static void add_radiance(Harmonics *harmonics, vec3s d, vec3s light, float weight) {
    const float band = 1.25F;
    float zz = band * (1.5F * d.z * d.z - 0.5F);
    vec4s linear = {{2 * d.x, 2 * d.y, 2 * d.z, 1 - zz / 2}};
    vec4s quadratic = {
        {3 * band * d.x * d.y, 3 * band * d.y * d.z, 1.5F * zz, 3 * band * d.z * d.x}};
    for (int channel = 0; channel < 3; channel++) {
        float amount = light.raw[channel] * weight;
        harmonics->linear[channel] = glms_vec4_muladds(linear, amount, harmonics->linear[channel]);
        harmonics->quadratic[channel] =
            glms_vec4_muladds(quadratic, amount, harmonics->quadratic[channel]);
        harmonics->xx_minus_yy.raw[channel] += 0.75F * band * (d.x * d.x - d.y * d.y) * amount;
    }
    harmonics->mean = glms_vec3_muladds(light, weight, harmonics->mean);
    harmonics->weight += weight;
}

static vec3s decode_srgb(vec3s color) {
    return vec3_of(srgb_to_linear(color.x), srgb_to_linear(color.y), srgb_to_linear(color.z));
}

// The source of radiance: one level of a cube map, or a gradient of three colours if it is null.
typedef struct {
    const Texture *cube;
    int level;
    Ambient colors; // linear
    bool is_linear;
} RadianceSource;

static vec3s sample_radiance(const RadianceSource *source, vec3s direction, int texel) {
    if (!source->cube) {
        vec3s pole = direction.y > 0 ? source->colors.sky : source->colors.ground;
        return glms_vec3_lerp(source->colors.equator, pole, fabsf(direction.y));
    }
    const void *texels = source->cube->levels[source->level];
    if (source->cube->format == FORMAT_FLOAT) {
        vec3s color = glms_vec3(((const vec4s *)texels)[texel]);
        return source->is_linear ? color : decode_srgb(color);
    }
    const uint8_t *bytes = (const uint8_t *)texels + (size_t)texel * 4;
    return decode_srgb(glms_vec3_divs(vec3_of(bytes[0], bytes[1], bytes[2]), 255));
}

static Harmonics project_harmonics(const RadianceSource *source) {
    int size = source->cube ? texture_get_level_size(source->cube->width, source->level)
                            : GRADIENT_FACE_SIZE;
    int stride = MAX(1, size / MAX_SAMPLED_FACE_SIZE);
    Harmonics harmonics = {};
    for (int face = 0; face < CUBE_FACES; face++) {
        for (int row = stride / 2; row < size; row += stride) {
            for (int column = stride / 2; column < size; column += stride) {
                vec3s point = cube_get_texel_direction(size, face, column, row);
                float length = glms_vec3_norm(point);
                vec3s direction = glms_vec3_divs(point, length);
                vec3s light =
                    sample_radiance(source, direction, (face * size + row) * size + column);
                add_radiance(&harmonics, direction, light, 1 / (length * length * length));
            }
        }
    }
    return harmonics;
}

static Harmonics project_gradient(const Snapshot *snapshot) {
    Ambient colors = snapshot->ambient;
    if (!snapshot->is_linear) {
        colors.sky = decode_srgb(colors.sky);
        colors.equator = decode_srgb(colors.equator);
        colors.ground = decode_srgb(colors.ground);
    }
    return project_harmonics(&(RadianceSource){.colors = colors});
}

static Harmonics project_cube(const Texture *cube, bool is_linear) {
    RadianceSource source = {.cube = cube, .is_linear = is_linear};
    while (source.level + 1 < cube->level_count &&
           texture_get_level_size(cube->width, source.level) > MAX_SAMPLED_FACE_SIZE) {
        source.level++;
    }
    return project_harmonics(&source);
}

// Returns false after reporting an error.
static bool project_skybox_shader(const World *world, Harmonics *harmonics) {
    constexpr int SIZE = MAX_SAMPLED_FACE_SIZE;
    const SkyReadback *readback = &world->builder->request->sky_readback;
    vec4s *texels = ARENA_ARRAY(world->builder->arena, vec4s, CUBE_FACES * SIZE * SIZE);
    Backend *backend = readback->create_backend(readback->context);
    bool succeeded = cube_bake_read_environment(world, backend, SIZE, texels);
    backend->destroy(backend);
    Texture cube = {.format = FORMAT_FLOAT, .width = SIZE, .level_count = 1, .levels = {texels}};
    *harmonics = project_cube(&cube, world->snapshot->is_linear);
    return succeeded;
}

static Harmonics project_environment(const World *world) {
    const Snapshot *snapshot = world->snapshot;
    Cache *results = world->builder->request->sky_readback.results;
    // A sky that reads the ambient probe would depend on itself, so it gets the stored colours.
    if (world->is_background || !results) {
        return project_gradient(snapshot);
    }
    uint64_t id = cube_bake_get_environment_id(world);
    const Harmonics *cached = cache_find(results, id);
    if (cached) {
        return *cached;
    }
    Harmonics harmonics;
    const Background *environment = &snapshot->environment;
    if (environment->kind == BACKGROUND_CUBE && environment->cube.source == SOURCE_IMAGE) {
        harmonics = project_cube(environment->cube.image, snapshot->is_linear);
    } else if (!project_skybox_shader(world, &harmonics)) {
        world->builder->failed = true;
        return harmonics;
    }
    cache_sweep(results, MAX_IDLE_READBACKS);
    cache_add(results, id, memcpy(memory_alloc(1, sizeof harmonics), &harmonics, sizeof harmonics));
    return harmonics;
}

// Uniforms

// Returns the mean radiance in the scene's colour space.
static vec4s get_mean_color(const Harmonics *harmonics, bool is_linear) {
    vec4s color = glms_vec4(glms_vec3_divs(harmonics->mean, harmonics->weight), 1);
    for (int channel = 0; channel < 3 && !is_linear; channel++) {
        color.raw[channel] = linear_to_srgb(color.raw[channel]);
    }
    return color;
}

static const ShaderGlobals *create_probe_globals(const World *world) {
    const Snapshot *snapshot = world->snapshot;
    bool is_from_sky = snapshot->ambient.mode == AMBIENT_SKY;
    Harmonics harmonics = is_from_sky ? project_environment(world) : project_gradient(snapshot);
    // An intensity of 0 makes the weight infinite, and so every coefficient 0.
    harmonics.weight /= is_from_sky ? srgb_to_linear(snapshot->ambient.intensity) : 1;
    ShaderGlobals *globals = globals_create(world->builder->arena, nullptr);
    for (int channel = 0; channel < 3; channel++) {
        globals_set_vector(globals, LINEAR_NAMES[channel],
                           glms_vec4_divs(harmonics.linear[channel], harmonics.weight));
        globals_set_vector(globals, QUADRATIC_NAMES[channel],
                           glms_vec4_divs(harmonics.quadratic[channel], harmonics.weight));
    }
    globals_set_vector(globals, "unity_SHC",
                       glms_vec4_divs(harmonics.xx_minus_yy, harmonics.weight));
    globals_set_vector(globals, "_GlossyEnvironmentColor",
                       get_mean_color(&harmonics, snapshot->is_linear));
    return globals;
}

static const ShaderGlobals *create_reflection_globals(const World *world) {
    Harmonics harmonics = project_environment(world);
    ShaderGlobals *globals = globals_create(world->builder->arena, nullptr);
    globals_set_vector(globals, "unity_IndirectSpecColor",
                       get_mean_color(&harmonics, world->snapshot->is_linear));
    return globals;
}

typedef struct {
    const World *world;
    const ShaderGlobals *probe;      // null until first read
    const ShaderGlobals *reflection; // likewise
} AmbientProvider;

static const ShaderGlobals *provide_globals(void *context, Text name) {
    static const Text PROBE_PREFIX = {"unity_SH", sizeof "unity_SH" - 1};
    AmbientProvider *provider = context;
    if (text_equals_string(name, "unity_IndirectSpecColor")) {
        provider->reflection = provider->reflection ? provider->reflection
                                                    : create_reflection_globals(provider->world);
        return provider->reflection;
    }
    if (text_equals((Text){name.chars, MIN(name.length, PROBE_PREFIX.length)}, PROBE_PREFIX) ||
        text_equals_string(name, "_GlossyEnvironmentColor")) {
        provider->probe = provider->probe ? provider->probe : create_probe_globals(provider->world);
        return provider->probe;
    }
    return nullptr;
}

void ambient_set_globals(World *world) {
    ShaderGlobals *globals = world->globals;
    const Ambient *ambient = &world->snapshot->ambient;
    globals_set_vector(globals, "unity_AmbientSky", glms_vec4(ambient->sky, 1));
    globals_set_vector(globals, "unity_AmbientEquator", glms_vec4(ambient->equator, 1));
    globals_set_vector(globals, "unity_AmbientGround", glms_vec4(ambient->ground, 1));
    // UNITY_LIGHTMODEL_AMBIENT doubles it.
    globals_set_vector(globals, "glstate_lightmodel_ambient",
                       glms_vec4_scale(glms_vec4(ambient->sky, 1), 0.5F));
    globals->provider = provide_globals;
    globals->provider_context =
        arena_copy(globals->arena, &(AmbientProvider){world}, 1, sizeof(AmbientProvider));
}

static void add_to_vector(ShaderGlobals *globals, const char *name, vec4s addend) {
    const Value *value = globals_find_value(globals, text_from(name), map_hash(text_from(name)));
    for (int i = 0; i < 4; i++) {
        addend.raw[i] += value->numbers[i];
    }
    globals_set_vector(globals, name, addend);
}

void ambient_add_directional_light(ShaderGlobals *globals, const Snapshot *snapshot,
                                   vec3s direction, vec3s color) {
    // The kernel's peak is 17/4, so a surface that faces the light receives exactly `color`.
    Harmonics harmonics = {};
    add_radiance(&harmonics, direction, snapshot->is_linear ? color : decode_srgb(color),
                 4.0F / 17);
    for (int channel = 0; channel < 3; channel++) {
        add_to_vector(globals, LINEAR_NAMES[channel], harmonics.linear[channel]);
        add_to_vector(globals, QUADRATIC_NAMES[channel], harmonics.quadratic[channel]);
    }
    add_to_vector(globals, "unity_SHC", harmonics.xx_minus_yy);
}
