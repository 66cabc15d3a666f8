// The subject is the first object. It is at the origin and unscaled, since many shaders assume
// that.
#include "starter/scene_layout.h"

#include "asset/builtin_names.h"
#include "asset/primitives.h"
#include "starter/preset_writer.h"
#include "starter/property_rules.h"

static const char STAGE_SHADER[] = BUILTIN_PREFIX "Shaderpond/Stage";

static const struct {
    Condition condition;
    const char *mesh;
} MESH_RULES[] = {
    // A shader that multiplies its triangles needs few.
    {{TRAIT_GENERATES_PRIMITIVES | ROLE_WATER}, "plane"},
    {{TRAIT_GENERATES_PRIMITIVES, .title = "grass|terrain|snow|草|雪"}, "plane"},
    {{TRAIT_GENERATES_PRIMITIVES}, "sphere"},
    {{ROLE_WATER | TRAIT_MOVES_VERTICES}, "dense-plane"},
    {{ROLE_WATER}, "plane"},
    {{ROLE_FLAT, .none = TRAIT_MOVES_VERTICES}, "quad"},
    {{ROLE_FLAT, .title = "wave|flag|cloth|terrain"}, "dense-plane"},
    {{ROLE_FLAT}, "smooth-sphere"},
    {{ROLE_IMAGE_EFFECT}, "knot"},
    {{.title = "toon|outline|matcap|hatch|卡通|描边"}, "knot"},
    {{.properties = "ramp|outline|matcap"}, "knot"},
    {{}, "smooth-sphere"},
};

// The geometry that a shader needs beside it to be visible at all.
typedef enum : uint8_t {
    AUXILIARY_NONE,
    AUXILIARY_OCCLUDER,       // a wall, for a pass that draws where it is occluded
    AUXILIARY_STENCIL_WRITER, // a mask that writes the stencil value that the shader tests for
    AUXILIARY_STENCIL_READER, // props that test for the stencil value that the shader writes
} AuxiliaryGeometry;

static const struct {
    Condition condition;
    AuxiliaryGeometry geometry;
} AUXILIARY_RULES[] = {
    {{.none = ROLE_SOLID | ROLE_FLAT}, AUXILIARY_NONE},
    {{TRAIT_FAILS_CLEAR_STENCIL}, AUXILIARY_STENCIL_WRITER},
    {{TRAIT_WRITES_STENCIL, .none = TRAIT_WRITES_COLOR}, AUXILIARY_STENCIL_READER},
    {{TRAIT_DRAWS_WHEN_OCCLUDED}, AUXILIARY_OCCLUDER},
    {{}, AUXILIARY_NONE},
};

static const struct {
    Condition condition;
    bool has_props;
} PROP_RULES[] = {
    {{.any = ROLE_IMAGE_EFFECT | ROLE_WATER | TRAIT_READS_SCENE}, true},
    {{ROLE_SOLID | TRAIT_TRANSPARENT}, true},
    {{}, false},
};

// The camera and floor for one mesh.
typedef struct {
    const char *mesh;
    float floor_height;
    float scale; // of the floor and the props
    float camera[3];
} Framing;

// The last entry is for any other mesh.
static const Framing FRAMINGS[] = {
    {"quad", -0.56F, 1, {0, 0, -1.7F}},
    {"plane", -1.2F, 4, {0, 5.5F, -11.5F}},
    {"dense-plane", -1.2F, 4, {0, 5.5F, -11.5F}},
    {"cylinder", -1, 1.6F, {0, 1.2F, -4}},
    {"capsule", -1, 1.6F, {0, 1.2F, -4}},
    {"cube", -0.5F, 1.3F, {1.3F, 1.1F, -2.3F}},
    {"rounded-cube", -0.5F, 1.3F, {1.3F, 1.1F, -2.3F}},
    {"torus", -0.2F, 1.2F, {0, 1.3F, -1.9F}},
    {"smooth-cylinder", -1, 1.6F, {0, 1.2F, -4}},
    {"knot", -0.62F, 1.2F, {0, 0.5F, -2.4F}},
    {"vase", -0.6F, 1.2F, {0, 0.6F, -2.4F}},
    {nullptr, -0.5F, 1, {0, 0.45F, -2.05F}},
};

static const Framing POOL_FRAMING = {nullptr, -1.2F, 3.6F, {0, 7, -6.2F}};

// Coloured objects, to be seen through the subject or an image effect. Lengths are multiples of the
// framing's scale.
typedef struct {
    const char *mesh;
    float x;
    float z;
    float scale;
    float half_height;
    float yaw;
    double color[4];
} Prop;

static const Prop PROPS[] = {
    {"cube", -0.62F, 0.9F, 0.55F, 0.5F, 30, {0.9, 0.3, 0.22, 1}},
    {"capsule", 0.66F, 0.95F, 0.42F, 1, 0, {0.15, 0.55, 0.85, 1}},
    {"smooth-sphere", 0.06F, 1.3F, 0.5F, 0.5F, 0, {0.98, 0.76, 0.2, 1}},
};

typedef struct {
    const ShaderTraits *traits;
    cJSON *materials;
    cJSON *objects;
    const char *mesh;
    Framing framing;
    bool has_pool;
    AuxiliaryGeometry auxiliary;
} SceneLayout;

static bool is_wide(const SceneLayout *layout) {
    return layout->framing.scale > 2;
}

static void select_framing(SceneLayout *layout) {
    static const Condition INTERSECTS_SCENE = {TRAIT_READS_DEPTH | TRAIT_TRANSPARENT};
    const Framing *framing = FRAMINGS;
    while (framing->mesh && !string_equals(framing->mesh, strip_builtin_prefix(layout->mesh))) {
        framing++;
    }
    layout->framing = *framing;
    layout->has_pool = layout->traits->flags & ROLE_WATER && is_wide(layout);
    if (layout->has_pool) {
        layout->framing = POOL_FRAMING;
    } else if (traits_satisfy(layout->traits, &INTERSECTS_SCENE)) {
        // Force fields and decals draw where they intersect other geometry.
        layout->framing.floor_height *= 0.6F;
    }
}

// Materials and objects

static cJSON *add_material(SceneLayout *layout, const char *name, const char *shader) {
    cJSON *material = cJSON_AddObjectToObject(layout->materials, name);
    cJSON_AddStringToObject(material, "shader", shader);
    return material;
}

static cJSON *add_object(SceneLayout *layout, const char *mesh, const char *material) {
    cJSON *object = writer_append_object(layout->objects);
    cJSON_AddStringToObject(object, "mesh", mesh);
    cJSON_AddStringToObject(object, "material", material);
    return object;
}

static cJSON *add_properties(cJSON *owner) {
    return cJSON_AddObjectToObject(owner, "properties");
}

static void add_subject(SceneLayout *layout) {
    TraitFlags flags = layout->traits->flags;
    bool is_placeholder = flags & (ROLE_SKY | ROLE_IMAGE_EFFECT);
    cJSON *object = add_object(layout, layout->mesh, is_placeholder ? "stage" : "main");
    if (!primitive_find(strip_builtin_prefix(layout->mesh))) {
        // A model faces +Z, away from the camera.
        cJSON_AddTrueToObject(object, "fit");
        WRITER_ADD_NUMBERS(object, "rotation", 0, 180, 0);
    }
    if (is_placeholder) {
        WRITER_ADD_NUMBERS(add_properties(object), "_StageColor", 0.3, 0.75, 0.55, 1);
    } else if (flags & (ROLE_WATER | TRAIT_TRANSPARENT)) {
        // Its shadow would darken what is seen through it.
        cJSON_AddFalseToObject(object, "castShadows");
    }
}

// A plane is 10 wide, and its bed has a wall on each side.
static void add_pool(SceneLayout *layout) {
    static const struct {
        double position[3];
        double scale[3];
    } WALLS[] = {{{0, -0.5, 5.4}, {11.6, 1.6, 0.8}},
                 {{0, -0.5, -5.4}, {11.6, 1.6, 0.8}},
                 {{5.4, -0.5, 0}, {0.8, 1.6, 10}},
                 {{-5.4, -0.5, 0}, {0.8, 1.6, 10}}};
    cJSON *material = add_material(layout, "bed", BUILTIN_PREFIX "Shaderpond/Bed");
    cJSON *texture = cJSON_AddObjectToObject(add_properties(material), "_StageTexture");
    cJSON_AddStringToObject(texture, "texture", BUILTIN_PREFIX "pebbles");
    WRITER_ADD_NUMBERS(texture, "tiling", 2, 2);
    cJSON *bed = add_object(layout, "plane", "bed");
    WRITER_ADD_NUMBERS(bed, "position", 0, layout->framing.floor_height, 0);
    cJSON_AddFalseToObject(bed, "castShadows");
    for (int i = 0; i < COUNT_OF(WALLS); i++) {
        cJSON *wall = add_object(layout, "cube", "stage");
        writer_add_numbers(wall, "position", WALLS[i].position, 3);
        writer_add_numbers(wall, "scale", WALLS[i].scale, 3);
    }
}

static void add_floor(SceneLayout *layout) {
    constexpr float HALF_THICKNESS = 0.05F;
    const Framing *framing = &layout->framing;
    float width = 4 * framing->scale;
    cJSON *floor = add_object(layout, "smooth-cylinder", "stage");
    WRITER_ADD_NUMBERS(floor, "position", 0, framing->floor_height - HALF_THICKNESS, 0);
    WRITER_ADD_NUMBERS(floor, "scale", width, HALF_THICKNESS, width);
    cJSON_AddFalseToObject(floor, "castShadows");
    cJSON *properties = add_properties(floor);
    WRITER_ADD_NUMBERS(properties, "_StageColor", 0.48, 0.47, 0.46, 1);
    cJSON_AddItemToObject(properties, "_StageChecks", writer_create_number(3 / framing->scale));
}

static void add_props(SceneLayout *layout, const char *material) {
    const Framing *framing = &layout->framing;
    // With a plane as the subject, the props move inwards so that they intersect it.
    float depth_scale = is_wide(layout) ? framing->scale * 0.6F : framing->scale;
    for (const Prop *prop = PROPS; prop < PROPS + COUNT_OF(PROPS); prop++) {
        float scale = prop->scale * framing->scale;
        cJSON *object = add_object(layout, prop->mesh, material);
        WRITER_ADD_NUMBERS(object, "position", prop->x * framing->scale,
                           framing->floor_height + prop->half_height * scale,
                           prop->z * depth_scale);
        WRITER_ADD_NUMBERS(object, "rotation", 0, prop->yaw, 0);
        WRITER_ADD_NUMBERS(object, "scale", scale, scale, scale);
        writer_add_numbers(add_properties(object), "_StageColor", prop->color, 4);
    }
}

// Adds a thin box in front of the subject's left half.
static void add_panel(SceneLayout *layout, const char *material) {
    float scale = layout->framing.scale;
    cJSON *panel = add_object(layout, "cube", material);
    WRITER_ADD_NUMBERS(panel, "position", -0.3F * scale, 0, -0.6F * scale);
    WRITER_ADD_NUMBERS(panel, "scale", 0.6F * scale, 1.2F * scale, 0.05);
    cJSON_AddFalseToObject(panel, "castShadows");
}

static void add_stencil_writer(SceneLayout *layout) {
    const RenderState *state = &layout->traits->state;
    int value = state->stencil_reference + (state->stencil_front.compare != COMPARE_EQUAL);
    cJSON *material = add_material(layout, "mask", BUILTIN_PREFIX "Shaderpond/Mask");
    cJSON_AddNumberToObject(add_properties(material), "_StageStencil", MIN(value, UINT8_MAX));
    add_panel(layout, "mask");
}

static void add_stencil_readers(SceneLayout *layout) {
    constexpr int LAST_QUEUE = 5000;
    cJSON *material = add_material(layout, "revealed", STAGE_SHADER);
    cJSON *properties = add_properties(material);
    cJSON_AddNumberToObject(properties, "_StageStencil", layout->traits->state.stencil_reference);
    cJSON_AddNumberToObject(properties, "_StageStencilTest", COMPARE_EQUAL);
    cJSON_AddNumberToObject(material, "queue",
                            MAX(0, MIN(layout->traits->shader->queue, LAST_QUEUE - 1) + 1));
    add_props(layout, "revealed");
}

static void add_objects(SceneLayout *layout) {
    add_subject(layout);
    if (layout->has_pool) {
        add_pool(layout);
    } else if (!(layout->traits->flags & ROLE_SKY)) {
        add_floor(layout);
    }
    if (layout->auxiliary == AUXILIARY_STENCIL_READER) {
        add_stencil_readers(layout);
    } else if (FIND_RULE(layout->traits, PROP_RULES)->has_props) {
        add_props(layout, "stage");
    }
    if (layout->auxiliary == AUXILIARY_STENCIL_WRITER) {
        add_stencil_writer(layout);
    } else if (layout->auxiliary == AUXILIARY_OCCLUDER) {
        add_panel(layout, "stage");
    }
    add_material(layout, "stage", STAGE_SHADER);
}

static void write_camera(const SceneLayout *layout, cJSON *camera) {
    static const Condition VISUALIZES_DEPTH = {ROLE_IMAGE_EFFECT | TRAIT_READS_SCENE};
    bool is_sky = layout->traits->flags & ROLE_SKY;
    const float *position = is_sky ? (float[]){0, -1, -4} : layout->framing.camera;
    WRITER_ADD_NUMBERS(camera, "position", position[0], position[1], position[2]);
    WRITER_ADD_NUMBERS(camera, "target", 0, 0, 0);
    cJSON_AddNumberToObject(camera, "fov", is_sky ? 70 : 40);
    if (traits_satisfy(layout->traits, &VISUALIZES_DEPTH)) {
        // With a distant far plane, every object would have almost the same linear depth.
        cJSON_AddItemToObject(camera, "far", writer_create_number(6 * layout->framing.scale));
    }
    cJSON_AddStringToObject(camera, "background",
                            is_sky ? "main" : starter_select_environment(layout->traits));
}

void scene_layout_add_to_preset(cJSON *preset, const ShaderTraits *traits, const char *mesh) {
    SceneLayout layout = {.traits = traits,
                          .materials = cJSON_GetObjectItem(preset, "materials"),
                          .objects = cJSON_AddArrayToObject(preset, "objects"),
                          .mesh = mesh ? mesh : FIND_RULE(traits, MESH_RULES)->mesh,
                          .auxiliary = FIND_RULE(traits, AUXILIARY_RULES)->geometry};
    select_framing(&layout);
    add_objects(&layout);
    write_camera(&layout, cJSON_AddObjectToObject(preset, "camera"));
}

void scene_layout_add_full_frame_plane(cJSON *preset) {
    SceneLayout layout = {.objects = cJSON_AddArrayToObject(preset, "objects")};
    // At a distance of 1.5, the plane's width of 10 covers aspect ratios up to 9.
    cJSON *plane = add_object(&layout, "plane", "main");
    WRITER_ADD_NUMBERS(plane, "position", 0, 0, -1.5);
    WRITER_ADD_NUMBERS(plane, "rotation", 90, 180, 0);
    cJSON_AddFalseToObject(plane, "castShadows");
    cJSON *camera = cJSON_AddObjectToObject(preset, "camera");
    WRITER_ADD_NUMBERS(camera, "position", 0, 0, -3);
    WRITER_ADD_NUMBERS(camera, "target", 0, 0, 0);
    cJSON_AddNumberToObject(camera, "fov", 40);
}
