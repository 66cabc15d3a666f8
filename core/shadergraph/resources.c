// The assets that a graph refers to, and the global declarations that its nodes need.
#include <string.h>

#include "shadergraph/generator.h"
#include "shadergraph/names.h"

constexpr int MAX_GRADIENT_KEYS = 8;
constexpr float MAX_KEY_TIME = 65535;

const char *find_asset_name(Generator *generator, const char *guid) {
    const char *request = string_format(generator->arena, "guid:%s", guid);
    const File *response = *guid ? files_find(generator->reader->files, request) : nullptr;
    return response ? file_get_text(response).chars : nullptr;
}

const char *get_relative_path(Generator *generator, const char *name) {
    const char *from = generator->graph->file;
    for (size_t length; from[length = strcspn(from, "/")] && !strncmp(from, name, length + 1);) {
        from += length + 1;
        name += length + 1;
    }
    TextBuilder path = {.arena = generator->arena};
    for (; *from; from++) {
        text_append(&path, text_from(*from == '/' ? "../" : ""));
    }
    text_append(&path, text_from(name));
    return path.chars;
}

Property *declare_property(Generator *generator, PropertyList *list, Property *property) {
    Arena *arena = generator->arena;
    const char *kind = list == &generator->keywords ? "keyword" : "property";
    Text key = text_from(string_format(arena, "%s %s", kind, property->name));
    Property *declared = map_get(&generator->declared, key);
    if (!declared) {
        // A copy, since a shader and its preview use different parts of one graph.
        declared = arena_copy(arena, property, 1, sizeof *property);
        map_put(arena, &generator->declared, key, declared);
        ARRAY_PUSH(arena, list, declared);
    }
    return declared;
}

static Value use_resource(Generator *generator, Property resource) {
    Property *property = declare_property(generator, &generator->properties, &resource);
    property->is_used = true;
    return (Value){property->type, property->name, .property = property, .title = property->title};
}

Value declare_texture(Generator *generator, ValueType type, const cJSON *holder,
                      const char *title) {
    static const char *const KEYS[] = {"m_Texture", "m_TextureArray", "m_Cubemap"};
    Arena *arena = generator->arena;
    Property texture = {.json = holder, .kind = "", .type = type, .is_exposed = true};
    for (int i = 0; i < COUNT_OF(KEYS) && !texture.value; i++) {
        texture.value = field_get(holder, KEYS[i]);
    }
    // Nodes that hold the same asset share one property.
    const char *guid = json_find_guid(arena, texture.value);
    Text key = text_from(string_format(arena, "texture %d %d %s", type,
                                       field_get_int(holder, "m_DefaultType"), guid));
    const Property *known = map_get(&generator->declared, key);
    if (known) {
        return use_resource(generator, *known);
    }
    const char *asset = find_asset_name(generator, guid);
    texture.title = asset ? get_file_stem(arena, asset) : title;
    const char *name =
        string_format(arena, "_%sAsset", make_camel_case(arena, texture.title, true));
    texture.name = make_unique_name(arena, &generator->global_names, name);
    Value value = use_resource(generator, texture);
    map_put(arena, &generator->declared, key, value.property);
    return value;
}

Property *declare_layer(Generator *generator, const cJSON *layer) {
    Property texture = {
        .json = layer,
        .value = field_get(layer, "layerTexture"),
        .kind = "",
        .title = field_get_string(layer, "layerName"),
        .name = make_identifier(generator->arena, field_get_string(layer, "layerRefName")),
        .type = VALUE_TEXTURE2D,
        .is_exposed = true,
    };
    return use_resource(generator, texture).property;
}

// Unity configures an inline sampler by the words in its name.
Value declare_sampler(Generator *generator, const cJSON *settings) {
    static const char *const FILTERS[] = {"Linear", "Point", "Trilinear"};
    static const char *const WRAPS[] = {"Repeat", "Clamp", "Mirror", "MirrorOnce"};
    static const char *const LEVELS[] = {"", "_Aniso2", "_Aniso4", "_Aniso8", "_Aniso16"};
    int level = field_get_int_or(settings, "m_aniso", field_get_int(settings, "m_anisotropic"));
    const char *name =
        string_format(generator->arena, "SamplerState_%s_%s%s",
                      FILTERS[(unsigned)field_get_int(settings, "m_filter") % COUNT_OF(FILTERS)],
                      WRAPS[(unsigned)field_get_int(settings, "m_wrap") % COUNT_OF(WRAPS)],
                      LEVELS[(unsigned)level % COUNT_OF(LEVELS)]);
    return use_resource(generator, (Property){.kind = "", .name = name, .type = VALUE_SAMPLER});
}

void declare_named_samplers(Generator *generator) {
    Arena *arena = generator->arena;
    const char *code =
        string_format(arena, "%s%s", generator->functions.chars, generator->included_code.chars);
    for (const char *found = code; (found = strstr(found, "SamplerState_")); found++) {
        const char *name = text_copy(arena, read_identifier(found));
        if (!strstr(code, string_format(arena, "SAMPLER(%s)", name)) &&
            !strstr(code, string_format(arena, "SamplerState %s", name)) &&
            (found == code || !is_identifier_char(found[-1]))) {
            use_resource(generator, (Property){.kind = "", .name = name, .type = VALUE_SAMPLER});
        }
    }
}

// Writes the keys of a Gradient node, which stores them as lists. Returns their count.
static int write_listed_keys(TextBuilder *code, const cJSON *holder, bool is_alpha) {
    int count = 0;
    FOR_EACH_ITEM(key, holder, is_alpha ? "m_SerializableAlphaKeys" : "m_SerializableColorKeys") {
        if (count < MAX_GRADIENT_KEYS) {
            Value value = read_constant(code->arena, is_alpha ? VALUE_FLOAT2 : VALUE_FLOAT4, key);
            text_appendf(code, "    gradient.%s[%d] = %s;\n", is_alpha ? "alphas" : "colors",
                         count++, value.code);
        }
    }
    return count;
}

// Writes the keys of a serialized UnityEngine.Gradient, which has a field for each.
static int write_numbered_keys(TextBuilder *code, const cJSON *gradient, bool is_alpha) {
    Arena *arena = code->arena;
    int count = field_get_int(gradient, is_alpha ? "m_NumAlphaKeys" : "m_NumColorKeys");
    count = MAX(0, MIN(count, MAX_GRADIENT_KEYS));
    for (int i = 0; i < count; i++) {
        float key[4];
        json_read_vector(field_get(gradient, string_format(arena, "key%d", i)), key);
        const char *time_path = string_format(arena, "%ctime%d", is_alpha ? 'a' : 'c', i);
        key[0] = is_alpha ? key[3] : key[0];
        key[is_alpha ? 1 : 3] = field_get_float(gradient, time_path) / MAX_KEY_TIME;
        text_appendf(code, "    gradient.%s[%d] = %s;\n", is_alpha ? "alphas" : "colors", i,
                     make_constant(arena, is_alpha ? VALUE_FLOAT2 : VALUE_FLOAT4, key).code);
    }
    return count;
}

Value declare_gradient(Generator *generator, const cJSON *holder, const char *title) {
    Arena *arena = generator->arena;
    const cJSON *gradient = field_get(holder, "m_Value");
    bool is_listed = field_get_first_item(holder, "m_SerializableColorKeys");
    int mode =
        is_listed ? field_get_int(holder, "m_SerializableMode") : field_get_int(gradient, "m_Mode");
    TextBuilder body = {.arena = arena};
    text_appendf(&body, "    Gradient gradient = (Gradient)0;\n    gradient.type = %d;\n", mode);
    for (int is_alpha = 0; is_alpha < 2; is_alpha++) {
        int count = is_listed ? write_listed_keys(&body, holder, is_alpha)
                              : write_numbered_keys(&body, gradient, is_alpha);
        text_appendf(&body, "    gradient.%sLength = %d;\n", is_alpha ? "alphas" : "colors", count);
    }
    char *call = map_get(&generator->declared, text_from(body.chars));
    if (!call) {
        const char *name = make_unique_name(
            arena, &generator->global_names,
            string_format(arena, "Create%sGradient", make_camel_case(arena, title, true)));
        text_appendf(&generator->functions,
                     "// Each key is a value, then its position.\n"
                     "Gradient %s() {\n%s    return gradient;\n}\n\n",
                     name, body.chars);
        call = string_format(arena, "%s()", name);
        map_put(arena, &generator->declared, text_from(body.chars), call);
    }
    return (Value){VALUE_GRADIENT, call};
}
