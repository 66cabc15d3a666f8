// texture = source | { "texture": source, "filter", "wrap", "mipmaps", "srgb", ... }
// source  = name | [name, ...] | { "probe": [x, y, z] } | null
#include "asset/cube.h"
#include "base/limits.h"
#include "scene/loader.h"

static const char SKY[] = BUILTIN_PREFIX "sky";
static const char *const SHAPE_NAMES[] = {"2d", "cube", "3d", "array", nullptr};
static const char *const ENVIRONMENTS[] = {BUILTIN_ENVIRONMENTS};
static const char *const IMAGES[] = {BUILTIN_IMAGES, BUILTIN_ENVIRONMENTS};

bool json_is_texture(const Json *json) {
    if (json->type == JSON_ARRAY) {
        return json->count && json->children[0].type == JSON_STRING;
    }
    if (json->type == JSON_OBJECT) {
        return !json_find_member(json, "keys");
    }
    return json->type == JSON_STRING && json->string[0] != '#';
}

static const char *get_builtin_name(const Json *json) {
    bool is_builtin = string_starts_with(json->string, BUILTIN_PREFIX);
    return is_builtin ? strip_builtin_prefix(json->string) : nullptr;
}

// For a uniform that Properties does not list, whose type is unknown before compiling.
static TextureShape infer_shape(const Json *source) {
    if (source->type == JSON_ARRAY) {
        return source->count == CUBE_FACES ? TEXTURE_CUBE : TEXTURE_2D_ARRAY;
    }
    const char *builtin = get_builtin_name(source);
    for (int i = 0; builtin && i < COUNT_OF(ENVIRONMENTS); i++) {
        if (string_equals(builtin, ENVIRONMENTS[i])) {
            return TEXTURE_CUBE;
        }
    }
    if (builtin && string_ends_with_ignore_case(builtin, "-3d")) {
        return TEXTURE_3D;
    }
    return source->type == JSON_OBJECT ? TEXTURE_CUBE : TEXTURE_2D;
}

static void report_missing_image(Loader *loader, const Json *json) {
    if (!get_builtin_name(json)) {
        report_missing_file(loader, json);
        return;
    }
    Reader *reader = &loader->reader;
    Suggestion suggestion = {.misspelled = text_from(get_builtin_name(json))};
    for (int i = 0; i < COUNT_OF(IMAGES); i++) {
        reader_add_candidate(reader, &suggestion, IMAGES[i]);
    }
    if (text_equals(suggestion.best, suggestion.misspelled)) {
        suggestion.best = (Text){};
    } else if (suggestion.best.length) {
        suggestion.best = text_from(
            string_format(&reader->scratch, BUILTIN_PREFIX "%.*s", TEXT_ARGS(suggestion.best)));
    }
    read_error(reader, json, "missing-file", "there is no built-in texture \"%.100s\"",
               json->string);
    reader_note_suggestion(reader, &suggestion);
}

static bool check_source(Reader *reader, const Json *source, TextureShape shape) {
    if (source->type == JSON_STRING) {
        return true;
    }
    bool is_array = source->type == JSON_ARRAY && source->count;
    if (shape == TEXTURE_2D) {
        report_wrong_type(reader, source, "expected an image's name, but found %s");
    } else if (shape == TEXTURE_CUBE && (!is_array || source->count != CUBE_FACES)) {
        report_wrong_type(
            reader, source,
            "expected a panorama's name, an array of six faces or a probe, but found %s");
    } else if (!is_array) {
        report_wrong_type(reader, source,
                          "expected the name of a strip or an array of images, but found %s");
    } else {
        return read_count(reader, source, LIMIT_TEXTURE_LAYERS) > 0;
    }
    return false;
}

static const Texture *read_images(Loader *loader, const Json *source,
                                  TextureDescriptor *descriptor) {
    Reader *reader = &loader->reader;
    if (!check_source(reader, source, descriptor->shape)) {
        return nullptr;
    }
    const Json *names = source->type == JSON_ARRAY ? source->children : source;
    descriptor->file_count = MAX(source->count, 1);
    const File **files = ARENA_ARRAY(&reader->scratch, const File *, descriptor->file_count);
    descriptor->files = files;
    bool are_all_found = true;
    for (int i = 0; i < descriptor->file_count; i++) {
        files[i] = read_file(loader, &names[i], report_missing_image);
        are_all_found &= files[i] != nullptr;
    }
    if (!are_all_found) {
        return nullptr;
    }
    Diagnostics errors = {};
    const Asset *asset =
        asset_load_texture(loader->context->cache, loader->context->files, descriptor, &errors);
    if (!asset) {
        reader_forward(reader, source, &errors);
        return nullptr;
    }
    ARRAY_PUSH(reader->arena, &loader->scene->asset_ids, asset->texture.id);
    return &asset->texture;
}

static vec3s read_probe(Loader *loader, const Json *source) {
    Reader *reader = &loader->reader;
    vec3s position = {};
    read_object(reader, source, NAMES("probe"));
    read_vector(reader, read_required(reader, source, "probe"), 3, position.raw);
    for (int i = 0; i < loader->probes.count; i++) {
        if (glms_vec3_eqv(loader->probes.items[i], position)) {
            return loader->probes.items[i];
        }
    }
    if (loader->probes.count == LIMIT_PROBES) {
        read_error(reader, source, "limit", "a preset may have at most %d probes", LIMIT_PROBES);
    } else {
        ARRAY_PUSH(&reader->scratch, &loader->probes, position);
    }
    return position;
}

static TextureShape read_shape(Reader *reader, const Json *options, const Json *source,
                               const TextureUsage *usage) {
    TextureShape expected = usage->has_shape ? usage->shape : infer_shape(source);
    const Json *json = json_find_member(options, "shape");
    TextureShape shape = read_choice(reader, json, SHAPE_NAMES, expected);
    if (usage->has_shape && shape != expected) {
        read_error(reader, json, "bad-value", "the shader declares this texture as \"%s\"",
                   SHAPE_NAMES[expected]);
        return expected;
    }
    return shape;
}

// Returns whether to pack the image as a normal map. Our own normal maps have no import settings,
// so they also take the layout that the shader reads.
static bool read_normal_map(Reader *reader, const Json *options, const Json *source,
                            const TextureUsage *usage, bool is_builtin_normal_map) {
    const Json *json = json_find_member(options, "normalMap");
    bool packs_normals = read_bool(reader, json,
                                   usage->has_normal_attribute ||
                                       (is_builtin_normal_map && usage->is_read_as_packed));
    if (!json && !packs_normals && usage->is_read_as_packed) {
        read_warning(
            reader, source, "normal-map-layout",
            "the shader reads this normal map's x from alpha, where Unity's importer puts it");
        report_note(reader->diagnostics, (SourcePos){},
                    "set \"normalMap\" to true, or to false if the image has x in alpha already");
    }
    return packs_normals;
}

static void read_source(Loader *loader, const Json *options, const Json *source,
                        const TextureUsage *usage, TextureValue *value) {
    Reader *reader = &loader->reader;
    const char *builtin = get_builtin_name(source);
    float height_scale =
        read_number(reader, json_find_member(options, "heightScale"), 0, (Range){0, 1000});
    bool is_builtin_normal_map = builtin && string_ends_with_ignore_case(builtin, "-normal");
    bool packs_normals = read_normal_map(reader, options, source, usage, is_builtin_normal_map);
    bool is_data = height_scale != 0 || usage->is_data || is_builtin_normal_map || packs_normals;
    TextureDescriptor descriptor = {
        .shape = read_shape(reader, options, source, usage),
        .layers = read_integer(reader, json_find_member(options, "layers"), 0, (Range){1, FLT_MAX}),
        .is_color = read_bool(reader, json_find_member(options, "srgb"), true) && !is_data,
        .is_linear = loader->scene->is_linear,
        .has_mipmaps = read_bool(reader, json_find_member(options, "mipmaps"), true),
        .alpha_source = read_choice(reader, json_find_member(options, "alpha"),
                                    NAMES("image", "none", "grayscale"), ALPHA_FROM_IMAGE),
        .packs_normals = packs_normals,
        .height_scale = height_scale,
        .max_size =
            read_integer(reader, json_find_member(options, "maxSize"), 0, (Range){1, FLT_MAX}),
    };
    *value = (TextureValue){
        .filter = value->filter, .wrap = value->wrap, .anisotropy = value->anisotropy};
    bool is_sky = string_equals(source->string, SKY);
    if (!is_sky && !json_find_member(source, "probe")) {
        value->image = read_images(loader, source, &descriptor);
    } else if (descriptor.shape != TEXTURE_CUBE) {
        read_error(reader, source, "wrong-type",
                   "the sky and probes are cube maps, but this texture is \"%s\"",
                   SHAPE_NAMES[descriptor.shape]);
    } else if (is_sky) {
        value->source = SOURCE_SKY;
    } else {
        value->source = SOURCE_PROBE;
        value->probe = read_probe(loader, source);
    }
}

TextureValue read_texture(Loader *loader, const Json *json, const TextureUsage *usage) {
    Reader *reader = &loader->reader;
    const Json *options = nullptr;
    const Json *source = json;
    if (json->type == JSON_OBJECT && !json_find_member(json, "probe")) {
        options = read_object(reader, json,
                              NAMES("texture", "tiling", "offset", "filter", "wrap", "anisotropy",
                                    "mipmaps", "srgb", "normalMap", "shape", "layers", "maxSize",
                                    "alpha", "heightScale"));
        source = usage->current ? json_find_member(json, "texture")
                                : read_required(reader, json, "texture");
    }
    TextureValue value =
        usage->current ? *usage->current : (TextureValue){.wrap = usage->default_wrap};
    value.filter = read_choice(reader, json_find_member(options, "filter"),
                               NAMES("bilinear", "point", "trilinear"), value.filter);
    value.wrap = read_choice(reader, json_find_member(options, "wrap"),
                             NAMES("repeat", "clamp", "mirror"), value.wrap);
    value.anisotropy = read_integer(reader, json_find_member(options, "anisotropy"),
                                    value.anisotropy, (Range){0, TEXTURE_MAX_ANISOTROPY});
    if (source && (source->type != JSON_NULL || !usage->current)) {
        read_source(loader, options, source, usage, &value);
    }
    return value;
}
