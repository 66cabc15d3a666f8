// Reads the post steps, and the ripple emitter's settings and clicks.
#include "base/limits.h"
#include "scene/loader.h"

// Post steps

static const char *read_target_name(Reader *reader, const Json *json) {
    const char *name = read_string(reader, json);
    return name ? string_copy(reader->arena, name) : nullptr;
}

static void check_source_target(Loader *loader, const Json *json, const PostStep *step) {
    Suggestion suggestion = {.misspelled = text_from(step->from)};
    for (const PostStep *earlier = loader->scene->post; earlier < step; earlier++) {
        if (earlier->to && string_equals(earlier->to, step->from)) {
            return;
        }
        if (earlier->to) {
            reader_add_candidate(&loader->reader, &suggestion, earlier->to);
        }
    }
    read_error(&loader->reader, json, "unknown-target", "no earlier step writes \"to\" \"%.100s\"",
               step->from);
    reader_note_suggestion(&loader->reader, &suggestion);
}

static int read_pass(Loader *loader, const Json *json, int material) {
    int pass = read_integer(&loader->reader, json, -1, (Range){-1, FLT_MAX});
    const Shader *shader = material < 0 ? nullptr : loader->scene->materials[material].shader;
    if (shader && pass >= shader->passes.count) {
        read_error(&loader->reader, json, "bad-value",
                   "pass indices start at 0, and the last of \"%s\" is %d", shader->name,
                   shader->passes.count - 1);
    }
    return pass;
}

// URP's Blitter draws a triangle, and Graphics.Blit a quad.
static BlitGeometry get_default_geometry(const Scene *scene, int material) {
    const Shader *shader = material < 0 ? nullptr : scene->materials[material].shader;
    return shader && shader->pipeline == PIPELINE_URP ? BLIT_TRIANGLE : BLIT_QUAD;
}

// step = name | { "material", "pass", "scale", "repeat", "geometry", "from", "to" }
static void read_post_step(Loader *loader, const Json *json, PostStep *step) {
    Reader *reader = &loader->reader;
    *step = (PostStep){.pass = -1, .scale = 1, .repeat = 1, .pos = json->pos};
    if (json->type != JSON_OBJECT) {
        step->material = read_material_name(loader, json);
        step->geometry = get_default_geometry(loader->scene, step->material);
        return;
    }
    read_object(reader, json,
                NAMES("material", "pass", "scale", "repeat", "geometry", "from", "to"));
    step->material = read_material_name(loader, read_required(reader, json, "material"));
    step->pass = read_pass(loader, json_find_member(json, "pass"), step->material);
    step->scale = read_number(reader, json_find_member(json, "scale"), 1, (Range){FLT_MIN, 1});
    step->repeat = read_integer(reader, json_find_member(json, "repeat"), 1, (Range){1, FLT_MAX});
    step->geometry =
        read_choice(reader, json_find_member(json, "geometry"), NAMES("quad", "triangle"),
                    get_default_geometry(loader->scene, step->material));
    step->omits_source = json_is(json_find_member(json, "from"), JSON_NULL);
    step->from =
        step->omits_source ? nullptr : read_target_name(reader, json_find_member(json, "from"));
    step->to = read_target_name(reader, json_find_member(json, "to"));
    if (step->from) {
        check_source_target(loader, json_find_member(json, "from"), step);
    }
}

void read_post(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    Scene *scene = loader->scene;
    json = read_array(reader, json);
    scene->post_count = read_count(reader, json, LIMIT_POST_STEPS);
    scene->post = ARENA_ARRAY(reader->arena, PostStep, scene->post_count);
    int64_t total = 0;
    for (int i = 0; i < scene->post_count; i++) {
        read_post_step(loader, &json->children[i], &scene->post[i]);
        total += scene->post[i].repeat;
        if (total > LIMIT_POST_STEPS) {
            read_error(reader, &json->children[i], "limit",
                       "with repeats counted, there may be at most %d steps", LIMIT_POST_STEPS);
            return;
        }
    }
}

// Ripples

// click = { "time", "at" } | { "time", "point", "object" }
static Click read_click(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    json = read_object(reader, json, NAMES("time", "at", "point", "object"));
    Click click = {.time = read_number(reader, json_find_member(json, "time"), 0, RANGE_ANY),
                   .object = -1};
    if (!json_find_member(json, "point")) {
        read_vector(reader, read_required(reader, json, "at"), 2, click.at.raw);
        return click;
    }
    if (json_find_member(json, "at")) {
        read_error(reader, json, "bad-value", "a click has either \"at\" or \"point\", not both");
    }
    read_vector(reader, json_find_member(json, "point"), 3, click.point.raw);
    click.object = read_object_index(loader, read_required(reader, json, "object"));
    if (click.object >= 0 && !loader->scene->objects[click.object].slots.count) {
        read_error(reader, json_find_member(json, "object"), "bad-value", "object %d draws no mesh",
                   click.object);
    }
    return click;
}

static int compare_clicks(const void *left, const void *right) {
    const Click *a = left;
    const Click *b = right;
    if (a->time != b->time) {
        return a->time < b->time ? -1 : 1;
    }
    return a->order - b->order;
}

static void add_click(Loader *loader, Click click) {
    RippleSpec *ripples = &loader->scene->ripples;
    click.order = ripples->clicks.count;
    ARRAY_PUSH(loader->reader.arena, &ripples->clicks, click);
}

static void add_override_clicks(Loader *loader) {
    const SceneOverrides *overrides = loader->overrides;
    if (overrides->click_count > LIMIT_CLICKS - loader->scene->ripples.clicks.count) {
        report_error(loader->context->diagnostics, (SourcePos){"--click", 1, 1}, "limit",
                     "there may be at most %d clicks", LIMIT_CLICKS);
        return;
    }
    for (int i = 0; i < overrides->click_count; i++) {
        const SceneClick *click = &overrides->clicks[i];
        if (click->has_point &&
            (click->object < 0 || click->object >= loader->scene->object_count ||
             !loader->scene->objects[click->object].mesh)) {
            continue;
        }
        add_click(loader, (Click){.time = click->time,
                                  .object = click->has_point ? click->object : -1,
                                  .at = {{click->at[0], click->at[1]}},
                                  .point = vec3_from(click->point)});
    }
}

void read_ripples(Loader *loader, const Json *json) {
    Reader *reader = &loader->reader;
    json = read_object(reader, json,
                       NAMES("speed", "startRadius", "maxRadius", "amplitude", "clicks"));
    RippleSpec *ripples = &loader->scene->ripples;
    ripples->speed = read_number(reader, json_find_member(json, "speed"), 1, RANGE_NON_NEGATIVE);
    ripples->start_radius =
        read_number(reader, json_find_member(json, "startRadius"), 0.5F, RANGE_NON_NEGATIVE);
    ripples->max_radius =
        read_number(reader, json_find_member(json, "maxRadius"), 5, RANGE_POSITIVE);
    ripples->amplitude = read_number(reader, json_find_member(json, "amplitude"), 0.01F, RANGE_ANY);
    const Json *clicks = read_array(reader, json_find_member(json, "clicks"));
    int count = read_count(reader, clicks, LIMIT_CLICKS);
    for (int i = 0; i < count; i++) {
        add_click(loader, read_click(loader, &clicks->children[i]));
    }
    add_override_clicks(loader);
    if (ripples->clicks.count) {
        qsort(ripples->clicks.items, ripples->clicks.count, sizeof(Click), compare_clicks);
    }
}
