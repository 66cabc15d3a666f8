// The ripple emitter: turns the clicks up to a time into the uniforms of Ripples.cginc, and into
// the single hit that tutorials' scripts pass to their shaders.
#include "scene/preset.h"

// As in Ripples.cginc.
constexpr int MAX_RIPPLES = 32;

static const char *const HIT_NAMES[] = {"_HitU", "_HitV", "_HitX", "_HitY", "_HitZ", "_R", "_A"};
constexpr int HIT_LOCATION_NAME_COUNT = 5;

typedef struct {
    const RaycastHit *raycast_hit;
    float radius;
    float amplitude;
} Ripple;

typedef struct {
    Arena *arena;
    Scene *scene;
    const SceneView *view;
    int past_count;           // of the clicks that are not after the view's time
    Ripple live[MAX_RIPPLES]; // newest first
    int live_count;
} Emitter;

bool shader_has_hit_uniforms(const Shader *shader) {
    for (int i = 0; i < HIT_LOCATION_NAME_COUNT; i++) {
        if (shader_find_property(shader, HIT_NAMES[i]) || shader_declares(shader, HIT_NAMES[i])) {
            return true;
        }
    }
    return false;
}

bool scene_shader_uses_ripples(const Shader *shader) {
    return shader_has_hit_uniforms(shader) || shader_declares(shader, "_RippleCount");
}

bool scene_click_sets_uniform(const Shader *shader, const char *name) {
    for (int i = 0; i < COUNT_OF(HIT_NAMES); i++) {
        if (string_equals(name, HIT_NAMES[i])) {
            return shader_has_hit_uniforms(shader);
        }
    }
    return false;
}

static float compute_radius(const RippleSpec *ripples, const Click *click, float time) {
    return ripples->start_radius + ripples->speed * (time - click->time);
}

bool ripples_change_after(const RippleSpec *ripples, float time) {
    if (!ripples->clicks.count) {
        return false;
    }
    const Click *last = &ripples->clicks.items[ripples->clicks.count - 1];
    return time < last->time || compute_radius(ripples, last, time) < ripples->max_radius;
}

// A click is cast into the scene as it is at the time of the click.
static const RaycastHit *resolve_click(const Emitter *emitter, Click *click) {
    float aspect = click->object < 0 ? emitter->view->aspect : 0;
    if (!click->has_raycast_hit || click->raycast_aspect != aspect) {
        SceneView view = {.time = click->time, .aspect = aspect};
        click->raycast_hit = click->object < 0
                                 ? scene_raycast(emitter->scene, &view, click->at)
                                 : scene_find_nearest_point(emitter->scene, click->time,
                                                            click->object, click->point);
        click->has_raycast_hit = true;
        click->raycast_aspect = aspect;
    }
    return &click->raycast_hit;
}

static Ripple evaluate_ripple(const Emitter *emitter, Click *click) {
    const RippleSpec *ripples = &emitter->scene->ripples;
    float radius = compute_radius(ripples, click, emitter->view->time);
    return (Ripple){resolve_click(emitter, click), radius,
                    ripples->amplitude * glm_max(1 - radius / ripples->max_radius, 0)};
}

static void collect_live_ripples(Emitter *emitter) {
    const RippleSpec *ripples = &emitter->scene->ripples;
    for (int i = emitter->past_count - 1; i >= 0 && emitter->live_count < MAX_RIPPLES; i--) {
        Click *click = &ripples->clicks.items[i];
        if (compute_radius(ripples, click, emitter->view->time) >= ripples->max_radius) {
            break;
        }
        Ripple ripple = evaluate_ripple(emitter, click);
        if (ripple.raycast_hit->hit.object >= 0) {
            emitter->live[emitter->live_count++] = ripple;
        }
    }
}

// `values` is empty or was filled by this function, which allocates for all ripple uniforms at
// once.
static void add_value(Arena *arena, ValueSet *values, const char *name, const float *numbers,
                      int count) {
    constexpr int CAPACITY = 3 + COUNT_OF(HIT_NAMES);
    Value *items = values->count ? (Value *)values->items : ARENA_ARRAY(arena, Value, CAPACITY);
    items[values->count] = (Value){
        .name = name, .numbers = arena_copy(arena, numbers, count, sizeof(float)), .count = count};
    map_put(arena, &values->indices, text_from(name),
            arena_copy(arena, &values->count, 1, sizeof values->count));
    values->items = items;
    values->count++;
}

static void add_world_ripples(const Emitter *emitter, ValueSet *values) {
    vec4s rings[MAX_RIPPLES];
    float amplitudes[MAX_RIPPLES];
    int count = emitter->live_count;
    for (int i = 0; i < count; i++) {
        rings[i] = glms_vec4(emitter->live[i].raycast_hit->hit.point, emitter->live[i].radius);
        amplitudes[i] = emitter->live[i].amplitude;
    }
    add_value(emitter->arena, values, "_RippleCount", &(float){(float)count}, 1);
    add_value(emitter->arena, values, "_RippleWorld", (const float *)rings, 4 * count);
    add_value(emitter->arena, values, "_RippleAmplitude", amplitudes, count);
}

static void add_object_ripples(const Emitter *emitter, int object, ValueSet *values) {
    vec4s in_object[MAX_RIPPLES];
    vec4s in_uv[MAX_RIPPLES];
    int count = 0;
    for (int i = 0; i < emitter->live_count; i++) {
        const Ripple *ripple = &emitter->live[i];
        const SceneHit *hit = &ripple->raycast_hit->hit;
        if (hit->object == object) {
            in_object[count] = glms_vec4(ripple->raycast_hit->object_point, ripple->radius);
            in_uv[count++] = (vec4s){{hit->uv.x, hit->uv.y, ripple->radius, ripple->amplitude}};
        }
    }
    add_value(emitter->arena, values, "_RippleOwnCount", &(float){(float)count}, 1);
    add_value(emitter->arena, values, "_RippleObject", (const float *)in_object, 4 * count);
    add_value(emitter->arena, values, "_RippleUV", (const float *)in_uv, 4 * count);
}

static void add_hit(Arena *arena, const Ripple *ripple, ValueSet *values) {
    const SceneHit *hit = &ripple->raycast_hit->hit;
    float numbers[COUNT_OF(HIT_NAMES)] = {hit->uv.x,        hit->uv.y,    hit->point.x,
                                          hit->point.y,     hit->point.z, ripple->radius,
                                          ripple->amplitude};
    for (int i = 0; i < COUNT_OF(HIT_NAMES); i++) {
        add_value(arena, values, HIT_NAMES[i], &numbers[i], 1);
    }
}

static void add_latest_hits(const Emitter *emitter, SceneObject *objects) {
    const Scene *scene = emitter->scene;
    bool *needs_hit = ARENA_ARRAY(emitter->arena, bool, scene->object_count);
    int pending_count = 0;
    for (int i = 0; i < scene->object_count; i++) {
        const ObjectSpec *object = &scene->objects[i];
        for (int j = 0; j < object->slots.count; j++) {
            needs_hit[i] |= scene->materials[object->slots.items[j].material].has_hit_uniforms;
        }
        pending_count += needs_hit[i];
    }
    for (int i = emitter->past_count - 1; i >= 0 && pending_count; i--) {
        Ripple ripple = evaluate_ripple(emitter, &scene->ripples.clicks.items[i]);
        int object = ripple.raycast_hit->hit.object;
        if (object >= 0 && needs_hit[object]) {
            add_hit(emitter->arena, &ripple, &objects[object].ripples);
            needs_hit[object] = false;
            pending_count--;
        }
    }
}

void ripples_apply(Arena *arena, Scene *scene, const SceneView *view, Snapshot *snapshot,
                   SceneObject *objects) {
    Emitter emitter = {arena, scene, view, scene->ripples.clicks.count};
    while (emitter.past_count &&
           scene->ripples.clicks.items[emitter.past_count - 1].time > view->time) {
        emitter.past_count--;
    }
    if (!emitter.past_count) {
        return;
    }
    collect_live_ripples(&emitter);
    if (emitter.live_count) {
        add_world_ripples(&emitter, &snapshot->ripples);
    }
    for (int i = 0; i < emitter.live_count; i++) {
        int object = emitter.live[i].raycast_hit->hit.object;
        if (!objects[object].ripples.count) {
            add_object_ripples(&emitter, object, &objects[object].ripples);
        }
    }
    add_latest_hits(&emitter, objects);
}
