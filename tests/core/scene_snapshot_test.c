// Snapshots of a preset: transforms, values, keyframes, clicks and ripples.
#include <string.h>

#include "base/limits.h"
#include "scene_fixture.h"

// ((0.5 + 0.055) / 1.055) ^ 2.4
#define HALF_DECODED 0.21404F

static void defaults_to_unitys_scene(void **state) {
    const Snapshot *snapshot = fixture_load(*state, "{'materials': {}, 'objects': []}");
    const Camera *camera = &snapshot->camera;
    assert_numbers(camera->position.raw, 0, 1, -10);
    assert_numbers(((float[]){camera->fov, camera->near_plane, camera->far_plane}), 60, 0.3F, 1000);
    assert_numbers(transform_point(&camera->view, vec3_of(2, 1, 0)).raw, 2, 0, -10);
    assert_int_equal(snapshot->light_count, 1);
    assert_numbers(snapshot->lights[0].direction.raw, -0.3214F, -0.7660F, 0.5567F);
    assert_int_equal(snapshot->background.cube.source, SOURCE_SKY);
    assert_false(scene_changes_after(((Fixture *)*state)->scene, 0));
}

static void rotates_about_z_then_x_then_y(void **state) {
    const Snapshot *snapshot =
        fixture_load(*state, WITH_MATERIAL
                     "'objects': [{'mesh': 'cube', 'material': 'm', 'rotation': [50, -30, 0]},"
                     "{'mesh': 'cube', 'material': 'm', 'position': [1, 2, 3], 'rotation': [90, "
                     "90, 90], 'scale': [2, 1, -1]}]}");
    assert_numbers(glms_mat4_quat(snapshot->objects[0].to_world).raw, 0.40822F, -0.23457F, 0.10938F,
                   0.87543F);
    // X is doubled, then goes to +Y, to +Z and back to +X.
    const SceneObject *object = &snapshot->objects[1];
    assert_numbers(transform_point(&object->to_world, vec3_of(1, 0, 0)).raw, 3, 2, 3);
    // Z is mirrored, stays under the first turn, and goes to +Y under the second.
    assert_numbers(transform_point(&object->to_world, vec3_of(0, 0, 1)).raw, 1, 3, 3);
    assert_numbers(transform_point(&object->to_object, vec3_of(3, 3, 3)).raw, 1, 0, 1);
    assert_true(object->is_mirrored && !snapshot->objects[0].is_mirrored);
}

static void decodes_only_colours_in_a_linear_scene(void **state) {
    const Snapshot *snapshot =
        fixture_load(*state, WITH_QUAD "'colorSpace': 'linear', 'ambient': '#ff000080', 'lights': "
                                       "[{'color': [1, 1, 0], 'intensity': 0.5}]}");
    assert_numbers(find_draw_value(snapshot, 0, "_Color")->numbers, HALF_DECODED, HALF_DECODED,
                   HALF_DECODED, 0.5F);
    assert_numbers(find_draw_value(snapshot, 0, "_Metal")->numbers, HALF_DECODED);
    assert_numbers(find_draw_value(snapshot, 0, "_Shine")->numbers, HALF_DECODED);
    assert_numbers(find_draw_value(snapshot, 0, "_Glow")->numbers, 0.5F);
    assert_numbers(find_draw_value(snapshot, 0, "_Offset")->numbers, 0.5F);
    assert_numbers(snapshot->lights[0].color.raw, HALF_DECODED, HALF_DECODED, 0);
    assert_numbers(snapshot->ambient.ground.raw, 1, 0, 0);
    assert_int_equal(find_draw_value(snapshot, 0, "_MainTex")->texture->image->format,
                     FORMAT_SRGB8);
    assert_int_equal(find_draw_value(snapshot, 0, "_Bump")->texture->image->format, FORMAT_RGBA8);
}

static void follows_keyframes(void **state) {
    static const struct {
        const char *options;
        float time;
        float level;
    } CASES[] = {
        {"", 0, 10},
        {"", 1.5F, 15},
        {"", 3, 10},
        {"", 9, 0},
        {", 'step': true", 1.99F, 10},
        {", 'step': true", 2, 20},
        {", 'loop': true", 4, 10},
        {", 'loop': true", 7.5F, 15},
        {", 'loop': true", 0, 10},
        {", 'loop': true", 0.5F, 5},
    };
    Fixture *fixture = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        fixture_load_properties(fixture,
                                string_format(&fixture->arena,
                                              "'_Level': {'keys': [[1, 10], [2, 20], [4, 0]]%s}",
                                              CASES[i].options));
        assert_numbers(
            find_draw_value(fixture_evaluate(fixture, CASES[i].time), 0, "_Level")->numbers,
            CASES[i].level);
        assert_true(scene_changes_after(fixture->scene, 3.9F));
        assert_int_equal(scene_changes_after(fixture->scene, 4),
                         strstr(CASES[i].options, "loop") != nullptr);
    }
}

static void animates_objects_lights_and_the_camera(void **state) {
    fixture_load(*state, WITH_MATERIAL "'objects': [{'mesh': 'cube', 'material': 'm', 'position': "
                                       "{'keys': [[0, [0, 0, 0]], [2, [4, 0, 0]]]},"
                                       "'properties': {'_MainTex': {'tiling': [2, 3], 'offset': "
                                       "{'keys': [[0, [0, 0]], [4, [1, 2]]]}}}}],"
                                       "'lights': [{'intensity': {'keys': [[0, 0], [2, 3]]}}], "
                                       "'camera': {'fov': {'keys': [[0, 20], [2, 40]]}}}");
    const Snapshot *snapshot = fixture_evaluate(*state, 1);
    assert_numbers(snapshot->objects[0].to_world.col[3].raw, 2, 0, 0);
    assert_numbers(find_draw_value(snapshot, 0, "_MainTex_ST")->numbers, 2, 3, 0.25F, 0.5F);
    assert_numbers(&snapshot->lights[0].intensity, 1.5F);
    assert_numbers(&snapshot->camera.fov, 30);
    assert_int_not_equal(snapshot->objects[0].hash, fixture_evaluate(*state, 2)->objects[0].hash);
    assert_int_equal(fixture_evaluate(*state, 4)->objects[0].hash,
                     fixture_evaluate(*state, 5)->objects[0].hash);
    assert_int_not_equal(snapshot->environment_hash, fixture_evaluate(*state, 2)->environment_hash);
}

static void one_animated_number_scales_every_axis(void **state) {
    fixture_load(*state, WITH_MATERIAL "'objects': [{'mesh': 'cube', 'material': 'm', 'scale': "
                                       "{'keys': [[0, 1], [2, 5]]}}]}");
    const mat4s *to_world = &fixture_evaluate(*state, 1)->objects[0].to_world;
    assert_numbers(transform_point(to_world, vec3_of(1, 2, 3)).raw, 3, 6, 9);
}

static void overrides_for_one_object(void **state) {
    const Snapshot *snapshot =
        fixture_load(*state, "{'materials': {'m': {'shader': 'a.shader', 'properties': "
                             "{'_MainTex': {'tiling': [2, 2], 'wrap': 'clamp'}}}},"
                             "'objects': [{'mesh': 'quad', 'material': 'm'}, {'mesh': 'quad', "
                             "'material': 'm', 'properties': "
                             "{'_Color': [1, 0, 0], '_MainTex': {'offset': [0.5, 0]}}}]}");
    assert_numbers(find_draw_value(snapshot, 0, "_Color")->numbers, 0.5F, 0.5F, 0.5F, 0.5F);
    assert_numbers(find_draw_value(snapshot, 1, "_Color")->numbers, 1, 0, 0, 1);
    assert_numbers(find_draw_value(snapshot, 0, "_MainTex_ST")->numbers, 2, 2, 0, 0);
    assert_numbers(find_draw_value(snapshot, 1, "_MainTex_ST")->numbers, 2, 2, 0.5F, 0);
    assert_int_equal(find_draw_value(snapshot, 1, "_MainTex")->texture->wrap, WRAP_CLAMP);
}

static void assert_keywords(const Snapshot *snapshot, const char *first, const char *second) {
    assert_int_equal(snapshot->materials[0].keyword_count, second ? 2 : 1);
    assert_string_equal(snapshot->materials[0].keywords[0], first);
    if (second) {
        assert_string_equal(snapshot->materials[0].keywords[1], second);
    }
}

static void toggles_imply_keywords(void **state) {
    assert_keywords(
        fixture_load_properties(
            *state, "'_Shiny': true, '_Mode': {'keys': [[0, 0], [1, 1]], 'step': true}"),
        "_SHINY_ON", "_MODE_LOW");
    assert_keywords(fixture_evaluate(*state, 1), "_SHINY_ON", "_MODE_HIGH");
    assert_keywords(fixture_load(*state, "{'materials': {'m': {'shader': 'a.shader', 'keywords': "
                                         "['_MODE_HIGH']}}, 'objects': []}"),
                    "_MODE_HIGH", nullptr);
}

static const float *write_to_uniform(Fixture *fixture, const char *json, int elements, int rows,
                                     int columns) {
    const Snapshot *snapshot =
        fixture_load_properties(fixture, string_format(&fixture->arena, "'_Matrix': %s", json));
    uint32_t words[16];
    memset(words, 0xff, sizeof words);
    value_write(find_draw_value(snapshot, 0, "_Matrix"),
                &(IrUniform){"", IR_FLOAT, rows, columns, elements}, words);
    return arena_copy(&fixture->arena, words, 1, sizeof words);
}

static void fits_arrays_to_uniforms(void **state) {
    assert_numbers(write_to_uniform(*state, "7", 1, 1, 3), 7, 0, 0);
    assert_numbers(write_to_uniform(*state, "[1, 2, 3]", 4, 1, 1), 1, 2, 3, 0);
    assert_numbers(write_to_uniform(*state, "[[1, 2, 3, 4], [5, 6, 7, 8]]", 2, 1, 3), 1, 2, 3, 5, 6,
                   7);
    assert_numbers(write_to_uniform(*state, "[[1, 2], [3, 4]]", 2, 1, 3), 1, 2, 0, 3, 4, 0);
    assert_numbers(
        write_to_uniform(*state, "[1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 0, 0, 0]", 1, 2, 2), 1, 2,
        5, 6);
    assert_numbers(write_to_uniform(*state, "[[[1, 2]], [[3, 4]]]", 2, 2, 2), 1, 2, 0, 0, 3, 4, 0,
                   0);
    uint32_t word;
    value_write(&(Value){.numbers = &(float){-2.9F}, .count = 1}, &(IrUniform){"", IR_INT, 1, 1, 1},
                &word);
    assert_int_equal((int32_t)word, -2);
}

static void reads_pipeline_quality_and_light_settings(void **state) {
    const Snapshot *snapshot = fixture_load(*state, WITH_QUAD "'lights': [{'type': 'point'}]}");
    assert_int_equal(snapshot->pipeline, SCENE_PIPELINE_PER_SHADER);
    assert_memory_equal(&snapshot->quality, (&(Quality){4, 150, 4}), sizeof(Quality));
    assert_false(snapshot->lights[0].casts_shadows);
    snapshot = fixture_load(
        *state, WITH_QUAD
        "'pipeline': 'urp', 'colorSpace': 'linear',"
        "'quality': {'pixelLightCount': 1, 'shadowDistance': 20, 'shadowCascades': 2},"
        "'lights': [{'type': 'point', 'shadows': true, 'color': [1, 0.5, 0], 'intensity': 2}]}");
    assert_int_equal(snapshot->pipeline, SCENE_PIPELINE_URP);
    assert_memory_equal(&snapshot->quality, (&(Quality){1, 20, 2}), sizeof(Quality));
    assert_true(snapshot->lights[0].casts_shadows);
    assert_numbers(snapshot->lights[0].color.raw, 4.59479F, 1, 0); // 2 ^ 2.2
    assert_numbers(snapshot->lights[0].urp_color.raw, 2, 2 * HALF_DECODED, 0);
}

static void disables_passes_by_light_mode(void **state) {
    fixture_put_shader(*state, "base.shader", "", "Tags { 'LightMode' = 'ForwardBase' }", "", "1");
    const Snapshot *snapshot =
        fixture_load(*state, "{'objects': [], 'materials': {"
                             "'a': {'shader': 'a.shader', 'disabledPasses': ['FORWARDBASE']},"
                             "'b': {'shader': 'a.shader', 'disabledPasses': ['SRPDefaultUnlit']},"
                             "'c': {'shader': 'base.shader', 'disabledPasses': ['FORWARDBASE']},"
                             "'d': {'shader': 'base.shader', 'disabledPasses': ['Always']}}}");
    const bool expected[] = {false, true, true, false};
    for (int i = 0; i < COUNT_OF(expected); i++) {
        const Material *material = &snapshot->materials[i];
        assert_int_equal(material_disables_pass(material, material->shader->passes.items),
                         expected[i]);
    }
    assert_int_not_equal(snapshot->materials[0].hash, snapshot->materials[1].hash);
}

static void composes_parent_transforms_in_any_order(void **state) {
    fixture_load(*state,
                 WITH_MATERIAL "'objects': ["
                               "{'mesh': 'cube', 'material': 'm', 'parent': 2, 'position': [1, 0, "
                               "0], 'scale': [1, -1, 1]},"
                               "{'name': 'root', 'position': {'keys': [[0, [0, 0, 0]], [2, [0, 6, "
                               "0]]]}, 'rotation': [0, 90, 0]},"
                               "{'parent': 1, 'position': [0, 0, 5], 'scale': [-2, 2, 2]}]}");
    const Snapshot *snapshot = fixture_evaluate(*state, 1);
    const SceneObject *cube = &snapshot->objects[0];
    // (1, 1, 1) is (2, -1, 1) in object 2 and (-4, -2, 7) in the root, which turns +Z to +X.
    assert_numbers(transform_point(&cube->to_world, vec3_of(1, 1, 1)).raw, 7, 1, 4);
    assert_numbers(transform_point(&cube->to_object, vec3_of(7, 1, 4)).raw, 1, 1, 1);
    assert_true(snapshot->objects[2].is_mirrored && !cube->is_mirrored);
    assert_string_equal(snapshot->objects[1].name, "root");
    assert_true(!snapshot->objects[1].mesh && !snapshot->objects[1].slot_count);
    assert_int_not_equal(cube->hash, fixture_evaluate(*state, 2)->objects[0].hash);
}

static void evaluates_the_deepest_hierarchy(void **state) {
    const char *chain =
        fixture_repeat(*state, "{'parent': #, 'position': [1, 0, 0]}", LIMIT_OBJECTS - 1);
    const Snapshot *snapshot = fixture_load(*state, WITH_MATERIAL "'objects': [{}, %s]}", chain);
    assert_numbers(snapshot->objects[LIMIT_OBJECTS - 1].to_world.col[3].raw, LIMIT_OBJECTS - 1, 0,
                   0);
}

static void clicks_follow_a_moving_parent(void **state) {
    Fixture *fixture = *state;
    fixture_load(fixture, WITH_MATERIAL
                 "'objects': [{'position': {'keys': [[0, [0, 0, 0]], [2, [2, 0, 0]]]}},"
                 "{'mesh': 'quad', 'material': 'm', 'parent': 0, 'scale': 2}],"
                 "'camera': {'position': [0, 0, -3], 'orthographicSize': 1},"
                 "'ripples': {'clicks': [{'time': 1, 'at': [0.875, 0.5]}, {'time': 2, 'point': "
                 "[1.5, 0, 0], 'object': 1}]}}");
    SceneHit hit;
    assert_false(scene_pick(fixture->scene, &(SceneView){0, 2}, 0.875F, 0.5F, &hit));
    assert_true(scene_pick(fixture->scene, &(SceneView){1, 2}, 0.875F, 0.5F, &hit));
    assert_int_equal(hit.object, 1);
    assert_numbers(hit.uv.raw, 0.75F, 0.5F);
    assert_numbers(find_draw_value(fixture_evaluate(fixture, 2), 1, "_RippleObject")->numbers,
                   -0.25F, 0, 0, 0.5F, 0.25F, 0, 0, 1.5F);
}

static void applies_the_command_lines_overrides(void **state) {
    Fixture *fixture = *state;
    SceneSetting settings[] = {
        {"_Level", "5"}, {"_R", "6"}, {"_Cube", "\"builtin:sky\""}, {"_Levl", "1"}};
    fixture->overrides = (SceneOverrides){"cube", settings, 3};
    const Snapshot *snapshot = fixture_load_properties(fixture, "'_Level': 3");
    assert_numbers(find_draw_value(snapshot, 0, "_Level")->numbers, 5);
    assert_numbers(find_draw_value(snapshot, 0, "_R")->numbers, 6);
    assert_int_equal(find_draw_value(snapshot, 0, "_Cube")->texture->source, SOURCE_SKY);
    assert_int_equal(snapshot->objects[0].mesh->triangle_count, 12);
    fixture->overrides.setting_count = 4;
    assert_true(fixture_try_load_properties(fixture, ""));
    assert_diagnostic(fixture, "unknown-property",
                      "_Levl: no material declares this name; did you mean \"_Level\"?");
}

static void inlined_files_last_for_one_load(void **state) {
    Fixture *fixture = *state;
    fixture_load(
        fixture, WITH_QUAD
        "'files': {'a': 'data:text/plain;base64,aGk/Pw==', 'b': 'data:,h%%69', 'c': 'x\\n'}}");
    assert_string_equal(files_find(&fixture->files, "a")->bytes, "hi??");
    assert_string_equal(files_find(&fixture->files, "b")->bytes, "hi");
    const File *unchanged = files_find(&fixture->files, "c");
    fixture_load(fixture, WITH_QUAD "'files': {'b': 'new', 'c': 'x\\n'}}");
    assert_null(files_find(&fixture->files, "a"));
    assert_string_equal(files_find(&fixture->files, "b")->bytes, "new");
    assert_ptr_equal(files_find(&fixture->files, "c"), unchanged);
}

// Clicks. From 5 above a plane, with a field of view of 90 degrees and an aspect of 2, the image
// spans 20 along X and 10 along Z.

static void load_clicks(Fixture *fixture, const char *clicks) {
    fixture_put_shader(fixture, "hit.shader", "_R ('', Float) = 9", "", "float _HitX, _R, _A;",
                       "_R");
    fixture_load(fixture,
                 "{'materials': {'m': {'shader': 'a.shader', 'properties': {'_R': 7}}, 'hit': "
                 "{'shader': 'hit.shader'}},"
                 "'objects': [{'mesh': 'plane', 'material': 'hit'}, {'mesh': 'cube', 'material': "
                 "'m', 'position': {'keys': [[0, [8, 0, 0]], [10, [8, 0, 10]]]}}],"
                 "'camera': {'position': [0, 5, 0], 'rotation': [90, 0, 0], 'fov': 90},"
                 "'ripples': {'speed': 2, 'startRadius': 1, 'maxRadius': 9, 'amplitude': 0.9, "
                 "'clicks': [%s]}}",
                 clicks);
}

static void picks_the_nearest_surface(void **state) {
    Fixture *fixture = *state;
    load_clicks(fixture, "");
    SceneHit hit;
    assert_true(scene_pick(fixture->scene, &(SceneView){0, 2}, 0.6F, 0.2F, &hit));
    assert_numbers(hit.point.raw, 2, 0, 3);
    assert_numbers(hit.uv.raw, 0.3F, 0.2F);
    assert_false(scene_pick(fixture->scene, &(SceneView){0, 2}, 0.1F, 0.5F, &hit));
    CameraOverride beyond_the_cube = {{10, 1, 0}, {0, -2, 0}};
    assert_true(scene_pick(fixture->scene, &(SceneView){0, 2, &beyond_the_cube}, 0.5F, 0.5F, &hit));
    assert_int_equal(hit.object, 1);
    assert_numbers(hit.point.raw, 10 - 0.5F / 0.3F, 0.5F, 0);

    fixture_load(fixture, WITH_QUAD "'camera': {'position': [0, 0, -3], 'orthographicSize': 1}}");
    assert_true(scene_pick(fixture->scene, &(SceneView){0, 2}, 0.55F, 0.7F, &hit));
    assert_numbers(hit.uv.raw, 0.7F, 0.1F);
}

static void gives_tutorial_shaders_the_latest_hit(void **state) {
    load_clicks(*state, "{'time': 3, 'point': [-1, 0, 4], 'object': 0}, {'time': 1, 'at': [0.6, "
                        "0.2]}, {'time': 2, 'at': [0, 0]}");
    assert_numbers(find_draw_value(fixture_evaluate(*state, 0.9F), 0, "_R")->numbers, 9);
    const Snapshot *snapshot = fixture_evaluate(*state, 2.5F);
    const char *names[] = {"_HitU", "_HitV", "_HitX", "_HitY", "_HitZ", "_R", "_A"};
    const float expected[] = {0.3F, 0.2F, 2, 0, 3, 4, 0.5F};
    for (int i = 0; i < COUNT_OF(names); i++) {
        assert_numbers(find_draw_value(snapshot, 0, names[i])->numbers, expected[i]);
    }
    assert_numbers(find_draw_value(fixture_evaluate(*state, 3), 0, "_HitU")->numbers, 0.6F);
    assert_numbers(find_draw_value(fixture_evaluate(*state, 8), 0, "_A")->numbers, 0);
    assert_null(find_draw_value(fixture_evaluate(*state, 7), 0, "_RippleCount"));
    assert_true(scene_changes_after(((Fixture *)*state)->scene, 6.9F));
}

static void lists_live_ripples_in_each_space(void **state) {
    load_clicks(*state,
                "{'time': 1, 'at': [0.6, 0.2]}, {'time': 2, 'point': [8.25, 0.5, 2], 'object': 1}");
    const Snapshot *snapshot = fixture_evaluate(*state, 3);
    assert_numbers(find_draw_value(snapshot, 0, "_RippleCount")->numbers, 2);
    assert_numbers(find_draw_value(snapshot, 0, "_RippleWorld")->numbers, 8.25F, 0.5F, 2, 3, 2, 0,
                   3, 5);
    assert_numbers(find_draw_value(snapshot, 0, "_RippleAmplitude")->numbers, 0.6F, 0.4F);
    assert_numbers(find_draw_value(snapshot, 1, "_RippleOwnCount")->numbers, 1);
    assert_numbers(find_draw_value(snapshot, 1, "_RippleObject")->numbers, 0.25F, 0.5F, 0, 3);
    assert_numbers(find_draw_value(snapshot, 1, "_RippleUV")->numbers, 0.25F, 0.5F, 3, 0.6F);
    assert_numbers(find_draw_value(snapshot, 1, "_R")->numbers, 7);
}

static void keeps_the_newest_32_ripples(void **state) {
    load_clicks(*state, fixture_repeat(*state, "{'time': #e-2, 'at': [0.5, 0.5]}", 40));
    const Snapshot *snapshot = fixture_evaluate(*state, 1);
    assert_numbers(find_draw_value(snapshot, 0, "_RippleCount")->numbers, 32);
    assert_numbers(find_draw_value(snapshot, 0, "_RippleWorld")->numbers + 31 * 4, 0, 0, 0,
                   1 + 2 * (1 - 0.08F));
}

int main() {
    const struct CMUnitTest tests[] = {
        SCENE_TEST(defaults_to_unitys_scene),
        SCENE_TEST(rotates_about_z_then_x_then_y),
        SCENE_TEST(decodes_only_colours_in_a_linear_scene),
        SCENE_TEST(follows_keyframes),
        SCENE_TEST(animates_objects_lights_and_the_camera),
        SCENE_TEST(one_animated_number_scales_every_axis),
        SCENE_TEST(overrides_for_one_object),
        SCENE_TEST(toggles_imply_keywords),
        SCENE_TEST(fits_arrays_to_uniforms),
        SCENE_TEST(reads_pipeline_quality_and_light_settings),
        SCENE_TEST(disables_passes_by_light_mode),
        SCENE_TEST(composes_parent_transforms_in_any_order),
        SCENE_TEST(evaluates_the_deepest_hierarchy),
        SCENE_TEST(clicks_follow_a_moving_parent),
        SCENE_TEST(applies_the_command_lines_overrides),
        SCENE_TEST(inlined_files_last_for_one_load),
        SCENE_TEST(picks_the_nearest_surface),
        SCENE_TEST(gives_tutorial_shaders_the_latest_hit),
        SCENE_TEST(lists_live_ripples_in_each_space),
        SCENE_TEST(keeps_the_newest_32_ripples),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
