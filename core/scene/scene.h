// A loaded preset, and snapshots of it: its state at one time, with keyframes, parent transforms
// and ripples evaluated.
//
// Units, axes and Euler order are Unity's. Every colour in a snapshot is already in the scene's
// colour space.
#ifndef SCENE_SCENE_H
#define SCENE_SCENE_H

#include "asset/mesh.h"
#include "base/diagnostics.h"
#include "base/files.h"
#include "scene/value.h"
#include "shaderlab/shader.h"

typedef struct Scene Scene;

// The asset cache: decoded textures and meshes, by content id.

typedef struct SceneCache SceneCache;

// The caller owns the result, and releases it with scene_cache_destroy().
SceneCache *scene_cache_create();
// Call after each load. Evicts the assets that neither `in_use` (which may be null) nor the last
// few loads used. Any other scene may only be destroyed afterwards.
void scene_cache_sweep(SceneCache *cache, const Scene *in_use);
void scene_cache_destroy(SceneCache *cache);

// Returns the default texture that a Properties block calls `name`, such as "bump". An unknown name
// gives grey. The cache owns the result and never evicts it.
const Texture *scene_cache_get_default_texture(SceneCache *cache, const char *name,
                                               TextureShape shape, bool is_linear);

// Loading

// Borrowed by a load. The two caches must outlive the scene.
typedef struct {
    SceneCache *cache;
    ShaderCache *shaders;
    FileStore *files; // receives a preset's inlined `files`, which stay until the next load
    Diagnostics *diagnostics;
} SceneContext;

// A property override: a name, and its value as JSON text.
typedef struct {
    const char *name;
    const char *json;
} SceneSetting;

typedef struct {
    float time;
    float at[2]; // fractions of the image, from its top left
    // Replaces `at` with a world-space point on `object`. Ignored if there is no such mesh.
    bool has_point;
    float point[3];
    int object;
} SceneClick;

// The command line's changes to a preset. Zeroed changes nothing.
typedef struct {
    const char *mesh;             // of the first object that has one; a file store name
    const SceneSetting *settings; // each applies to every material that declares the name
    int setting_count;
    const SceneClick *clicks;
    int click_count;
} SceneOverrides;

// Loads the preset named `file` in the file store. `overrides` may be null. Returns null after
// reporting an error. The caller owns the scene, which does not point into the file store.
Scene *scene_load(const SceneContext *context, const char *file, const SceneOverrides *overrides);
// As scene_load(), for a preset that is not in the store. `file` is its name in diagnostics, and
// the base of its relative paths.
Scene *scene_load_text(const SceneContext *context, const char *file, Text text,
                       const SceneOverrides *overrides);
// Removes the last preset's inlined files from the file store.
void scene_remove_inlined_files(const SceneContext *context);
// Accepts null.
void scene_destroy(Scene *scene);

// Returns the preset's `time`.
float scene_get_start_time(const Scene *scene);
// Returns whether keyframes or ripples change a snapshot after `time`. Ignores shaders' use of
// time.
bool scene_changes_after(const Scene *scene, float time);

// Snapshots

typedef struct {
    const char *name;
    int index;
    const Shader *shader;
    const char *const *keywords; // the preset's, and those that toggles imply
    int keyword_count;
    const char *const *disabled_passes; // LightMode tags
    int disabled_pass_count;
    int queue;       // -1 for the shader's own
    ValueSet values; // every property of the shader, and any other uniform that the preset sets
    uint64_t hash;   // of all that affects the image; a probe counts only as its position
    SourcePos pos;
} Material;

// Returns whether the LightMode tag of `pass` is among the material's disabled passes.
bool material_disables_pass(const Material *material, const ShaderPass *pass);

// A range of an object's mesh, and the material that draws it.
typedef struct {
    const Material *material;
    Submesh submesh; // never empty
} MaterialSlot;

typedef struct {
    const char *name;          // null if the preset gives none
    const Mesh *mesh;          // null for an object that is only a transform
    const MaterialSlot *slots; // in drawing order; none without a mesh
    int slot_count;
    int instance_count;
    vec3s bounds_size; // of a box around its origin that replaces the mesh's bounds, unless all 0
    mat4s to_world;    // includes the transforms of its ancestors
    mat4s to_object;
    bool is_mirrored;
    bool casts_shadows;
    bool receives_shadows;
    ValueSet values;  // overrides of its materials' values
    ValueSet ripples; // the uniforms that clicks on this object set
    uint64_t hash;    // of all that affects the image, including its materials but not its ripples
    SourcePos pos;
} SceneObject;

typedef enum { BACKGROUND_COLOR, BACKGROUND_CUBE, BACKGROUND_MATERIAL } BackgroundKind;

typedef struct {
    BackgroundKind kind;
    vec4s color;              // also the clear colour under the other kinds
    TextureValue cube;        // an image or the built-in sky, never a probe
    const Material *material; // a skybox material
    uint64_t hash;
} Background;

typedef struct {
    vec3s position;
    vec3s target;   // the centre of an orbit
    mat4s to_world; // looks down +Z
    mat4s view;     // from world space; looks down -Z
    bool is_orthographic;
    float fov;               // vertical, in degrees
    float orthographic_size; // half the height
    float near_plane;
    float far_plane;
} Camera;

typedef enum { LIGHT_DIRECTIONAL, LIGHT_POINT, LIGHT_SPOT } LightType;

typedef struct {
    LightType type;
    vec3s position;
    vec3s direction; // of the emitted light; of length 1
    mat4s to_world;  // emits along +Z
    vec3s color;     // the Built-in pipeline's: multiplied by `intensity`, then converted
    vec3s urp_color; // URP's: converted to the colour space, then multiplied by `intensity`
    float intensity;
    float range;
    float spot_angle;           // the whole cone, in degrees
    const TextureValue *cookie; // an image: a cube for a point light, else 2D. Null for none.
    float cookie_size;          // the side of a directional light's cookie, in world units
    bool casts_shadows;
    float shadow_strength;
    float shadow_bias; // this and the next are in Unity's units: 0.05 and 0.4 by default
    float shadow_normal_bias;
} Light;

typedef enum {
    AMBIENT_SKY,  // derived from the environment; the colours are those of Unity's default scene
    AMBIENT_FLAT, // the three colours are equal
    AMBIENT_GRADIENT,
} AmbientMode;

typedef struct {
    AmbientMode mode;
    vec3s sky;
    vec3s equator;
    vec3s ground;
    float intensity; // of AMBIENT_SKY; a gamma-space factor, as in Unity's lighting settings
} Ambient;

typedef enum { FOG_OFF, FOG_LINEAR, FOG_EXP, FOG_EXP2 } FogMode;

typedef struct {
    FogMode mode;
    vec4s color;
    float density;
    float start;
    float end;
} Fog;

typedef enum {
    SCENE_PIPELINE_BUILT_IN,
    SCENE_PIPELINE_URP,
    SCENE_PIPELINE_PER_SHADER, // the preset has no `pipeline`: each shader follows its own
} ScenePipeline;

// Unity's quality settings.
typedef struct {
    int pixel_light_count;
    float shadow_distance;
    int shadow_cascade_count; // from 1 to 4
} Quality;

typedef enum {
    BLIT_QUAD,     // Graphics.Blit's unit square, with a projection that makes it fill the target
    BLIT_TRIANGLE, // one triangle in clip space, as URP and the post-processing stack draw
} BlitGeometry;

typedef struct {
    int material; // an index
    int pass;     // -1 for each in turn
    float scale;  // of the target, relative to the frame: above 0, at most 1
    int repeat;
    BlitGeometry geometry;
    bool omits_source; // `from` is null in the preset, so the material keeps its own _MainTex
    const char *from;  // a target that an earlier step wrote, or null for the image
    const char *to;    // a named target, or null for the image
    SourcePos pos;
} PostStep;

typedef struct {
    float time;
    bool is_linear;
    bool is_unity_6;
    ScenePipeline pipeline;
    Quality quality;
    Camera camera;
    Background background;
    Background environment;      // the source of ambient light and reflections; never a colour
    const Material *builtin_sky; // Skybox/Procedural with its default values
    Ambient ambient;
    Fog fog;
    const Light *lights;
    int light_count;
    const Material *materials;
    int material_count;
    const SceneObject *objects;
    int object_count;
    const PostStep *post;
    int post_count;
    const char *const *light_modes; // tags of the passes to draw besides the usual ones
    int light_mode_count;
    ValueSet ripples;          // the uniforms that clicks set for every draw
    uint64_t environment_hash; // of all but the time, camera, materials, objects, post and ripples
} Snapshot;

// Replaces the preset's camera pose, so that a page can orbit without loading again.
typedef struct {
    float position[3];
    float target[3];
    float orthographic_size; // 0 keeps the preset's
} CameraOverride;

// Zeroed, apart from the aspect, is the preset at time 0.
typedef struct {
    float time;
    float aspect;                 // the image's width over its height
    const CameraOverride *camera; // clicks given by `at` still use the preset's camera
    bool omits_ripples;           // set for a probe
} SceneView;

// Returns the snapshot for `view`, allocated in `arena`. It also points into `scene`.
const Snapshot *scene_evaluate(Scene *scene, const SceneView *view, Arena *arena);

// Returns the value of the uniform `name` for a draw: that of the ripples, else of `object` (which
// may be null), else of `material`. `hash` is map_hash(name). Returns null if none of them sets it.
const Value *snapshot_find_value(const Snapshot *snapshot, const SceneObject *object,
                                 const Material *material, Text name, uint32_t hash);

// Returns whether `shader` declares a uniform that clicks set. Call shader_check() first.
bool scene_shader_uses_ripples(const Shader *shader);

// Returns whether a click on an object with `shader` sets its uniform `name`, such as _HitU.
bool scene_click_sets_uniform(const Shader *shader, const char *name);

// Picking

typedef struct {
    int object;
    vec3s point; // in world space
    vec2s uv;
    const char *material; // the name of the one that draws the point; points into the scene
} SceneHit;

// Sets `hit` to the nearest surface, of either side, under the point (x, y), which is in fractions
// of the image from its top left. Returns false if there is none.
bool scene_pick(Scene *scene, const SceneView *view, float x, float y, SceneHit *hit);

#endif
