// Images into textures: orientation, mipmaps, cubes, strips and limits.
#include <string.h>

#include "asset/texels.h"
#include "base/limits.h"
#include "base/math.h"
#include "caps.h"
#include "scene_fixture.h"

enum { TGA_HEADER = 18 };

// A grey TGA, given top row first. With no `greys` it is the header alone.
static void put_image(Fixture *fixture, const char *name, int width, int height,
                      const uint8_t *greys) {
    size_t size = greys ? (size_t)width * height : 0;
    uint8_t header[TGA_HEADER] = {
        [2] = 3, [12] = width & 255, width >> 8, height & 255, height >> 8, 8, 32};
    uint8_t *bytes = memcpy(arena_alloc(&fixture->arena, TGA_HEADER + size, 1), header, TGA_HEADER);
    if (greys) {
        memcpy(bytes + TGA_HEADER, greys, size);
    }
    files_put(&fixture->files, name, bytes, TGA_HEADER + size);
}

static const Texture *load_texture(Fixture *fixture, const char *name, const char *json,
                                   const char *space) {
    const Snapshot *snapshot =
        fixture_load(fixture,
                     "{'colorSpace': '%s', 'objects': [{'mesh': 'quad', 'material': 'm'}],"
                     "'materials': {'m': {'shader': 'a.shader', 'properties': {'%s': %s}}}}",
                     space, name, json);
    return find_draw_value(snapshot, 0, name)->texture->image;
}

static int get_red(const Texture *texture, int level, int layer, int x, int y) {
    int width = texture_get_level_size(texture->width, level);
    int height = texture_get_level_size(texture->height, level);
    return ((const uint8_t *)texture->levels[level])[4 * ((layer * height + y) * width + x)];
}

static void puts_the_bottom_row_first(void **state) {
    put_image(*state, "i.tga", 2, 2, (uint8_t[]){10, 20, 30, 44});
    const Texture *texture = load_texture(*state, "_Loose", "'i.tga'", "gamma");
    assert_int_equal(get_red(texture, 0, 0, 1, 0), 44);
    assert_int_equal(get_red(texture, 1, 0, 0, 0), 26);
    assert_ptr_equal(
        load_texture(*state, "_MainTex", "{'texture': 'i.tga', 'wrap': 'clamp'}", "gamma"),
        texture);
    assert_int_equal(
        load_texture(*state, "_MainTex", "{'texture': 'i.tga', 'mipmaps': false}", "gamma")
            ->level_count,
        1);
}

static void averages_odd_sizes_by_area(void **state) {
    put_image(*state, "i.tga", 5, 1, (uint8_t[]){50, 0, 100, 0, 200});
    const Texture *texture = load_texture(*state, "_MainTex", "'i.tga'", "gamma");
    assert_int_equal(texture->level_count, 3);
    assert_int_equal(get_red(texture, 1, 0, 0, 0), (2 * 50 + 100) / 5);
    assert_int_equal(get_red(texture, 1, 0, 1, 0), (2 * 200 + 100) / 5);
    assert_int_equal(get_red(texture, 2, 0, 0, 0), 350 / 5);
}

static void averages_colour_in_linear_space(void **state) {
    put_image(*state, "i.tga", 2, 1, (uint8_t[]){0, 254});
    // Half of 254's light is encoded as 186.8.
    assert_int_equal(get_red(load_texture(*state, "_MainTex", "'i.tga'", "linear"), 1, 0, 0, 0),
                     187);
    assert_int_equal(get_red(load_texture(*state, "_Bump", "'i.tga'", "linear"), 1, 0, 0, 0), 127);
    assert_int_equal(
        get_red(load_texture(*state, "_MainTex", "{'texture': 'i.tga', 'srgb': false}", "linear"),
                1, 0, 0, 0),
        127);
}

static void every_srgb_byte_survives_a_round_trip(void **state) {
    (void)state;
    SrgbTables tables;
    srgb_tables_fill(&tables);
    TexelCodec codec = {FORMAT_SRGB8, &tables};
    for (int byte = 0; byte < 256; byte++) {
        uint8_t texel[4] = {byte, byte, byte, byte};
        uint8_t again[4];
        texel_store(codec, again, 0, texel_load(codec, texel, 0));
        assert_memory_equal(again, texel, 4);
    }
}

static void encodes_hdr_light_for_a_gamma_scene(void **state) {
    // The mantissas are 128ths of 2^(131 - 129): 4, 0.5 and 0.
    const char file[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X 1\n\x80\x10\x00\x83";
    files_put(&((Fixture *)*state)->files, "i.hdr", file, sizeof file - 1);
    assert_numbers(load_texture(*state, "_MainTex", "'i.hdr'", "linear")->levels[0], 4, 0.5F, 0, 1);
    assert_numbers(load_texture(*state, "_MainTex", "'i.hdr'", "gamma")->levels[0], 1.87786F,
                   0.73536F, 0, 1);
}

static void stacks_strips_and_arrays(void **state) {
    put_image(*state, "i.tga", 4, 2, (uint8_t[]){0, 8, 16, 24, 32, 40, 48, 56});
    const Texture *volume = load_texture(*state, "_Volume", "'i.tga'", "gamma");
    assert_int_equal(volume->layers, 2);
    assert_int_equal(get_red(volume, 0, 1, 0, 0), 48);
    assert_int_equal(get_red(volume, 1, 0, 0, 0), 28);
    assert_int_equal(get_red(load_texture(*state, "_Stack", "'i.tga'", "gamma"), 1, 1, 0, 0), 36);
    assert_int_equal(
        get_red(load_texture(*state, "_Stack", "{'texture': 'i.tga', 'layers': 4}", "gamma"), 0, 3,
                0, 1),
        24);
    assert_int_equal(load_texture(*state, "_Stack", "['i.tga', 'i.tga', 'i.tga']", "gamma")->layers,
                     3);
    assert_false(
        fixture_try_load_properties(*state, "'_Stack': {'texture': 'i.tga', 'layers': 3}"));
    assert_diagnostic(*state, "bad-image", "does not divide");
}

// Cubes

enum { RIGHT, LEFT, TOP, BOTTOM, FRONT, BACK };

static const Texture *load_panorama(Fixture *fixture, bool varies_by_row) {
    uint8_t greys[64][128];
    for (int i = 0; i < (int)sizeof greys; i++) {
        greys[i / 128][i % 128] = varies_by_row ? 4 * (i / 128) + 2 : 2 * (i % 128) + 1;
    }
    put_image(fixture, "i.tga", 128, 64, &greys[0][0]);
    return load_texture(fixture, "_Cube", "'i.tga'", "gamma");
}

// The table of the OpenGL specification.
static vec3s get_face_direction(int face, float s, float t) {
    const vec3s directions[] = {{{1, -t, -s}}, {{-1, -t, s}}, {{s, 1, t}},
                                {{s, -1, -t}}, {{s, -t, 1}},  {{-s, -t, -1}}};
    return glms_vec3_normalize(directions[face]);
}

static void projects_a_panorama(void **state) {
    const Texture *longitudes = load_panorama(*state, false);
    const Texture *latitudes = load_panorama(*state, true);
    assert_int_equal(longitudes->width, 32);
    for (int i = 0; i < 6 * 32 * 32; i++) {
        int face = i / 1024;
        int x = i % 32;
        int y = i / 32 % 32;
        vec3s direction = get_face_direction(face, (x - 15.5F) / 16, (y - 15.5F) / 16);
        double across = 128 + 128 * atan2f(direction.x, direction.z) / MATH_PI;
        double down = 256 * acosf(direction.y) / MATH_PI;
        assert_true(fabs(get_red(longitudes, 0, face, x, y) - across) < 0.51);
        assert_true(fabs(get_red(latitudes, 0, face, x, y) - down) < 0.51);
    }
}

static void cuts_faces_from_a_cross(void **state) {
    put_image(*state, "i.tga", 4, 3,
              (uint8_t[]){9, TOP, 9, 9, LEFT, FRONT, RIGHT, BACK, 9, BOTTOM, 9, 9});
    const Texture *cube = load_texture(*state, "_Cube", "'i.tga'", "gamma");
    for (int face = 0; face < 6; face++) {
        assert_int_equal(get_red(cube, 0, face, 0, 0), face);
    }
}

static void blurs_a_cube_across_its_edges(void **state) {
    uint8_t greys[8 * 8] = {};
    put_image(*state, "dark.tga", 8, 8, greys);
    put_image(*state, "light.tga", 8, 8, memset(greys, 180, sizeof greys));
    const Texture *cube = load_texture(
        *state, "_Cube",
        "['light.tga', 'dark.tga', 'dark.tga', 'dark.tga', 'dark.tga', 'dark.tga']", "gamma");
    assert_int_equal(cube->level_count, 4);
    // Of the weights 1, 3, 5, 5, 3, 1 at an edge, the last two lie on the next face.
    assert_int_equal(get_red(cube, 1, FRONT, 3, 1), 180 * 4 / 18);
    assert_int_equal(get_red(cube, 1, RIGHT, 0, 1), 180 * 14 / 18);
    assert_int_equal(get_red(cube, 1, TOP, 3, 1), 180 * 4 / 18);
    assert_int_equal(get_red(cube, 1, BACK, 0, 1), 180 * 4 / 18);
    assert_int_equal(get_red(cube, 1, FRONT, 0, 1), 0);
    put_image(*state, "light.tga", 4, 4, greys);
    assert_false(fixture_try_load_properties(
        *state,
        "'_Cube': ['light.tga', 'dark.tga', 'dark.tga', 'dark.tga', 'dark.tga', 'dark.tga']"));
    assert_diagnostic(*state, "bad-image", "\"light.tga\" is 4 x 4 and \"dark.tga\" is 8 x 8");
}

static void takes_cubes_of_any_size(void **state) {
    uint8_t greys[15 * 90];
    memset(greys, 77, sizeof greys);
    for (int size = 1; size <= 15; size++) {
        put_image(*state, "i.tga", size, 6 * size, greys);
        const Texture *cube = load_texture(*state, "_Cube", "'i.tga'", "linear");
        assert_int_equal(get_red(cube, cube->level_count - 1, BACK, 0, 0), 77);
        put_image(*state, "i.tga", size, 1, greys);
        assert_int_equal(get_red(load_texture(*state, "_Cube", "'i.tga'", "gamma"), 0, BACK, 0, 0),
                         77);
    }
}

// Limits

static void limits_sizes_before_decoding(void **state) {
    Fixture *fixture = *state;
    const uint8_t *greys = arena_alloc(&fixture->arena, LIMIT_TEXTURE_SIZE, 1);
    put_image(fixture, "i.tga", LIMIT_TEXTURE_SIZE, 1, greys);
    assert_int_equal(load_texture(fixture, "_MainTex", "'i.tga'", "gamma")->level_count,
                     TEXTURE_MAX_LEVELS);
    put_image(fixture, "i.tga", 1, LIMIT_TEXTURE_SIZE + 1, nullptr);
    assert_false(fixture_try_load_properties(fixture, "'_MainTex': 'i.tga'"));
    assert_diagnostic(fixture, "limit", "1 x 8193");

    put_image(fixture, "i.tga", 1, LIMIT_TEXTURE_LAYERS, greys);
    assert_int_equal(load_texture(fixture, "_Volume", "'i.tga'", "gamma")->layers,
                     LIMIT_TEXTURE_LAYERS);
    put_image(fixture, "i.tga", 1, LIMIT_TEXTURE_LAYERS + 1, nullptr);
    assert_false(fixture_try_load_properties(fixture, "'_Volume': 'i.tga'"));
    assert_diagnostic(fixture, "limit", "2049 layers");

    put_image(fixture, "i.tga", LIMIT_TEXTURE_SIZE, LIMIT_TEXTURE_SIZE, nullptr);
    assert_false(fixture_try_load_properties(fixture, "'_Stack': ['i.tga', 'i.tga']"));
    assert_diagnostic(fixture, "limit", "texels in all");
}

static void limits_the_size_of_a_file(void **state) {
    Fixture *fixture = *state;
    put_image(fixture, "i.tga", 1, 1, (uint8_t[]){1});
    // The texture is cached by then, so nothing reads the bytes that the size claims.
    assert_true(fixture_try_load_properties(fixture, "'_MainTex': 'i.tga'"));
    File *file = (File *)files_find(&fixture->files, "i.tga");
    file->size = LIMIT_FILE_BYTES;
    assert_true(fixture_try_load_properties(fixture, "'_MainTex': 'i.tga'"));
    file->size++;
    assert_false(fixture_try_load_properties(fixture, "'_MainTex': 'i.tga'"));
    assert_diagnostic(fixture, "limit", "256 MB");
    assert_int_equal(fixture->diagnostics.list.count, 1);
}

static void limits_the_files_named(void **state) {
    put_image(*state, "i.tga", 1, 1, (uint8_t[]){1});
    const char *object =
        "{'mesh': 'quad', 'material': 'm', 'properties': {'_MainTex': '#/../i.tga'}}";
    // The shader is one more.
    for (int count = LIMIT_FILES - 1; count <= LIMIT_FILES; count++) {
        assert_int_equal(fixture_try_load(*state, WITH_MATERIAL "'objects': [%s]}",
                                          fixture_repeat(*state, object, count)),
                         count < LIMIT_FILES);
    }
    assert_diagnostic(*state, "limit", "at most 4096 files");
}

static void assert_every_prefix_fails(Fixture *fixture, const void *bytes, size_t full) {
    for (size_t size = 0; size <= full; size++) {
        files_put(&fixture->files, "cut", bytes, size);
        assert_int_equal(fixture_try_load_properties(fixture, "'_MainTex': 'cut'"), size == full);
    }
}

static void rejects_a_truncated_image(void **state) {
    Fixture *fixture = *state;
    // Each channel is one run of 8.
    const char hdr[] = "#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y 1 +X "
                       "8\n\2\2\0\10\x88\x80\x88\x80\x88\x80\x88\x81";
    assert_every_prefix_fails(fixture, hdr, sizeof hdr - 1);
    put_image(fixture, "i.tga", 64, 3, (uint8_t[64 * 3]){});
    const File *tga = files_find(&fixture->files, "i.tga");
    assert_every_prefix_fails(fixture, tga->bytes, tga->size);
}

static void keeps_the_current_scenes_textures(void **state) {
    put_image(*state, "i.tga", 1, 1, (uint8_t[]){99});
    const Texture *texture = load_texture(*state, "_MainTex", "'i.tga'", "gamma");
    for (int i = 0; i < 20; i++) {
        assert_false(fixture_try_load(*state, "{"));
    }
    assert_int_equal(get_red(texture, 0, 0, 0, 0), 99);
}

int main() {
    cap_time_and_memory();
    const struct CMUnitTest tests[] = {
        SCENE_TEST(puts_the_bottom_row_first),
        SCENE_TEST(averages_odd_sizes_by_area),
        SCENE_TEST(averages_colour_in_linear_space),
        SCENE_TEST(every_srgb_byte_survives_a_round_trip),
        SCENE_TEST(encodes_hdr_light_for_a_gamma_scene),
        SCENE_TEST(stacks_strips_and_arrays),
        SCENE_TEST(projects_a_panorama),
        SCENE_TEST(cuts_faces_from_a_cross),
        SCENE_TEST(blurs_a_cube_across_its_edges),
        SCENE_TEST(takes_cubes_of_any_size),
        SCENE_TEST(limits_sizes_before_decoding),
        SCENE_TEST(limits_the_size_of_a_file),
        SCENE_TEST(limits_the_files_named),
        SCENE_TEST(rejects_a_truncated_image),
        SCENE_TEST(keeps_the_current_scenes_textures),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
