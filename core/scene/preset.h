// The private representation of a loaded preset: validated, with its files decoded and its numbers
// stored as keyframe tracks.
#ifndef SCENE_PRESET_H
#define SCENE_PRESET_H

#include "scene/assets.h"
#include "scene/reader.h"
#include "scene/track.h"

typedef struct {
    Value value;  // complete except for its numbers
    Track track;  // absent for a texture
    Track tail;   // further numbers, if present: the offset that follows a tiling
    bool is_srgb; // its first three numbers are decoded in a linear scene
} ValueSpec;

typedef struct {
    ARRAY(ValueSpec) specs;
    Map indices; // as in a ValueSet
    bool is_animated;
} ValueSpecs;

typedef struct {
    const char *name;
    int index; // -1 for the built-in sky
    const Shader *shader;
    StringArray keywords;
    StringArray disabled_passes;
    int queue;
    ValueSpecs values;
    VariantOptions variant; // at time 0, without lights; set for a user's shader only
    bool compiles;
    bool has_hit_uniforms; // it declares _HitU or another of the hit uniforms
    SourcePos pos;
    Material start; // at time 0
} MaterialSpec;

typedef struct {
    int material;
    Submesh submesh;
} SlotSpec;

// From an object's space to world space, and back.
typedef struct {
    mat4s to_world;
    mat4s to_object;
    bool is_mirrored;
} WorldTransform;

typedef struct {
    const char *name;
    Asset *mesh; // null for a transform only
    ARRAY(SlotSpec) slots;
    int parent; // -1 for a root
    Track position;
    Track rotation;
    Track scale;
    ValueSpecs values;
    int instance_count;
    vec3s bounds_size;
    bool casts_shadows;
    bool receives_shadows;
    bool moves; // its transform, or that of an ancestor, has keyframes
    SourcePos pos;
    SceneObject start; // at time 0, with no slots, and with a hash that omits the materials
} ObjectSpec;

// The position and orientation of a camera or light. `target`, if present, replaces `rotation`.
typedef struct {
    Track position;
    Track rotation;
    Track target;
} PoseTracks;

typedef struct {
    PoseTracks pose;
    Track fov;
    Track orthographic_size; // absent for perspective
    Track near_plane;
    Track far_plane;
} CameraSpec;

typedef struct {
    BackgroundKind kind;
    Track color;
    TextureValue cube;
    int material;
} BackgroundSpec;

typedef struct {
    LightType type;
    PoseTracks pose;
    Track color;
    Track intensity;
    Track range;
    Track spot_angle;
    const TextureValue *cookie;
    Track cookie_size;
    bool casts_shadows;
    Track shadow_strength;
    Track shadow_bias;
    Track shadow_normal_bias;
} LightSpec;

typedef struct {
    AmbientMode mode;
    Track sky;
    Track equator;
    Track ground;
    Track intensity;
} AmbientSpec;

typedef struct {
    FogMode mode;
    Track color;
    Track density;
    Track start;
    Track end;
} FogSpec;

typedef struct {
    SceneHit hit; // `object` is -1 for a miss
    vec3s object_point;
} RaycastHit;

typedef struct {
    float time;
    int order;  // its index in the preset, which orders clicks of equal time
    int object; // that `point` is on, or -1 for a click given by `at`
    vec2s at;
    vec3s point;
    // Cached at first use, for the aspect ratio `raycast_aspect`.
    RaycastHit raycast_hit;
    bool has_raycast_hit;
    float raycast_aspect;
} Click;

typedef struct {
    float speed;
    float start_radius;
    float max_radius;
    float amplitude;
    ARRAY(Click) clicks; // by time
} RippleSpec;

struct Scene {
    Arena arena;
    ShaderCache *shaders;
    ARRAY(uint64_t) asset_ids;
    float start_time;
    float animated_until;
    bool is_linear;
    bool is_unity_6;
    ScenePipeline pipeline;
    Quality quality;
    MaterialSpec *materials;
    int material_count;
    ObjectSpec *objects;
    int object_count;
    int *hierarchy_order; // the indices of the objects, each after that of its parent
    int slot_count;       // of all objects
    CameraSpec camera;
    BackgroundSpec background;
    BackgroundSpec environment;
    Material builtin_sky;
    LightSpec *lights;
    int light_count;
    AmbientSpec ambient;
    FogSpec fog;
    PostStep *post;
    int post_count;
    StringArray light_modes;
    RippleSpec ripples;
};

// evaluate.c

// Returns the material at `time`, allocated in `arena`.
Material evaluate_material(Arena *arena, const Scene *scene, const MaterialSpec *spec, float time);
// Returns the camera at `time`. `override` may be null.
Camera evaluate_camera(const Scene *scene, float time, const CameraOverride *override);
// Sets each object's `start`. Call once, after hierarchy_sort().
void evaluate_start_objects(Scene *scene);

// hierarchy.c

// Sets `hierarchy_order` and each object's `moves`. Returns -1, or the index of an object that is
// its own ancestor.
int hierarchy_sort(Scene *scene);
// Returns the world transform of every object at `time`, allocated in `arena`. With `is_initial`
// false, an object that does not move reuses the transform in its `start`.
const WorldTransform *hierarchy_evaluate(Arena *arena, const Scene *scene, float time,
                                         bool is_initial);

// pick.c

// Casts a ray from the camera of `view` through `at`, in fractions of the image from its top left.
RaycastHit scene_raycast(Scene *scene, const SceneView *view, vec2s at);
// Returns a hit at the world-space `point`, with the UV of the nearest point on the mesh of
// `object`.
RaycastHit scene_find_nearest_point(Scene *scene, float time, int object, vec3s point);

// ripples.c

// Sets the ripple uniforms of `snapshot` and of its `objects`, allocated in `arena`.
void ripples_apply(Arena *arena, Scene *scene, const SceneView *view, Snapshot *snapshot,
                   SceneObject *objects);
// Returns whether a ripple starts or is still live after `time`.
bool ripples_change_after(const RippleSpec *ripples, float time);
// Returns whether `shader` declares _HitU, _HitV, _HitX, _HitY or _HitZ.
bool shader_has_hit_uniforms(const Shader *shader);

#endif
