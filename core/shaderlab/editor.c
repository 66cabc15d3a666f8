// Facts about a loaded shader that editors show: generated passes, symbols, includes and keywords.
#include "shaderlab/editor.h"

#include "shaderlab/pass_code.h"

// Generated passes

static void append_block(TextBuilder *text, const CodeBlock *block, const Surface *surface) {
    Text rest = block->source->text;
    text_appendf(text, "#line %d \"%s\"\n", block->pos.line, block->pos.file);
    for (int i = 0; i < block->source->directives.count; i++) {
        const Token *hash = &block->source->tokens[block->source->directives.items[i].first];
        bool is_surface_pragma = block->source->directives.items[i].kind == DIRECTIVE_PRAGMA &&
                                 hash[2].text.chars == surface->pragma->text.chars;
        if (is_surface_pragma && rest.length) {
            int length = (int)(hash->text.chars - rest.chars);
            text_append(text, (Text){rest.chars, length});
            text_append(text, text_from("// "));
            rest = (Text){rest.chars + length, rest.length - length};
        }
    }
    text_append(text, rest);
    text_append(text, text_from("\n"));
}

static const char *format_surface_pass(Arena *arena, const ShaderPass *pass) {
    const PassCode *code = pass->code;
    Arena scratch = {};
    Diagnostics ignored = {};
    ParsedVariant reading = parse_variant(&scratch, pass, &(VariantOptions){}, &ignored);
    TextBuilder body = {.arena = &scratch};
    // Only the program is repeated: include blocks still apply from their own scope.
    append_block(&body, &code->blocks.items[code->blocks.count - 1], code->surface);
    text_appendf(&body, "#line 1 \"generated\"\n%s",
                 reading.stages ? reading.stages
                                : "    // The rest follows once the code above compiles.");
    const char *text = generate_surface_pass(arena, code->owner->sources.library, code->surface,
                                             pass->light_mode, body.chars);
    diagnostics_free(&ignored);
    arena_free(&scratch);
    return text;
}

const char *shader_get_generated_source(Arena *arena, const Shader *shader) {
    TextBuilder text = {.arena = arena};
    text_append(&text, text_from(""));
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        if (pass->code->surface || pass->code->generated) {
            text_appendf(&text, "%s// Generated from line %d of %s.\n%s", text.length ? "\n" : "",
                         pass->pos.line, pass->pos.file,
                         pass->code->surface ? format_surface_pass(arena, pass)
                                             : pass->code->generated);
        }
    }
    return text.chars;
}

// Symbols

typedef struct {
    Arena *arena;
    Arena scratch;
    Map seen;
    HlslSymbols symbols;
} Collector;

// Records the symbol. Returns false if it was recorded before: passes share most of their code.
static bool record_symbol(Collector *collector, const char *signature, SourcePos pos) {
    const char *key = string_format(&collector->scratch, "%s:%d:%d %s", pos.file ? pos.file : "",
                                    pos.line, pos.column, signature);
    bool seen = map_get(&collector->seen, text_from(key));
    map_put(&collector->scratch, &collector->seen, text_from(key), collector);
    return !seen;
}

static void collect_pass_symbols(Collector *collector, const ShaderPass *pass) {
    const LoadedShader *owner = pass->code->owner;
    Arena scratch = {};
    Diagnostics ignored = {};
    ParsedVariant reading = parse_variant(&scratch, pass, &(VariantOptions){}, &ignored);
    if (!reading.unit) {
        reading.unit = hlsl_parse(&scratch, preprocessor_get_tokens(reading.preprocessor),
                                  owner->sources.library, &ignored);
    }
    HlslSymbols found = hlsl_list_symbols(collector->arena, reading.unit,
                                          preprocessor_get_macros(reading.preprocessor),
                                          owner->source->text, &owner->sources);
    for (int i = 0; i < found.count; i++) {
        if (record_symbol(collector, found.items[i].signature, found.items[i].pos)) {
            ARRAY_PUSH(collector->arena, &collector->symbols, found.items[i]);
        }
    }
    diagnostics_free(&ignored);
    arena_free(&scratch);
}

HlslSymbols shader_list_symbols(Arena *arena, const Shader *shader) {
    Collector collector = {.arena = arena};
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        if (!pass->grab_texture && !pass->code->generated) {
            collect_pass_symbols(&collector, pass);
        }
    }
    arena_free(&collector.scratch);
    return collector.symbols;
}

// Includes

NameArray shader_list_includes(Arena *arena, const Shader *shader) {
    const LoadedShader *loaded = (const LoadedShader *)shader;
    NameArray includes = {};
    Map seen = {};
    map_put(arena, &seen, text_from(shader->file), &includes);
    for (int i = 0; i < loaded->sources.reads.count; i++) {
        const char *name = loaded->sources.reads.items[i]->stored_name;
        if (name && !map_get(&seen, text_from(name))) {
            map_put(arena, &seen, text_from(name), &includes);
            ARRAY_PUSH(arena, &includes, name);
        }
    }
    return includes;
}

// Keywords

// The render pipeline enables these, or would for features that Shaderpond lacks.
static const char *const PIPELINE_KEYWORDS[] = {
    "DIRECTIONAL",
    "POINT",
    "SPOT",
    "LIGHTPROBE_SH",
    "VERTEXLIGHT_ON",
    "SHADOWS_SCREEN",
    "SHADOWS_DEPTH",
    "UNITY_HDR_ON",
    "FOG_LINEAR",
    "FOG_EXP",
    "FOG_EXP2",
    "_MAIN_LIGHT_SHADOWS",
    "_ADDITIONAL_LIGHTS",
    "SHADOWS_SOFT",
    "_SHADOWS_SOFT",
    "LIGHTMAP_ON",
    "DIRLIGHTMAP_COMBINED",
    "DYNAMICLIGHTMAP_ON",
    "LIGHTMAP_SHADOW_MIXING",
    "SHADOWS_SHADOWMASK",
    "SOFTPARTICLES_ON",
    "INSTANCING_ON",
    "DOTS_INSTANCING_ON",
    "LOD_FADE_CROSSFADE",
    "DEBUG_DISPLAY",
    "_MAIN_LIGHT_SHADOWS_CASCADE",
    "_MAIN_LIGHT_SHADOWS_SCREEN",
    "_ADDITIONAL_LIGHTS_VERTEX",
    "_ADDITIONAL_LIGHT_SHADOWS",
    "_CASTING_PUNCTUAL_LIGHT_SHADOW",
    "_MIXED_LIGHTING_SUBTRACTIVE",
    "_SCREEN_SPACE_OCCLUSION",
    "_REFLECTION_PROBE_BLENDING",
    "_REFLECTION_PROBE_BOX_PROJECTION",
    "_LIGHT_COOKIES",
    "_LIGHT_LAYERS",
    "_FORWARD_PLUS",
    "_DBUFFER_MRT1",
    "_WRITE_RENDERING_LAYERS",
};

NameArray property_list_keywords(Arena *arena, const ShaderProperty *property) {
    const PropertyAttribute *choices = property_find_attribute(property, "KeywordEnum");
    int value_count = choices ? choices->arguments.count : 2;
    NameArray keywords = {};
    for (int value = 0; value < value_count; value++) {
        const char *keyword = property_get_keyword(arena, property, (float)value);
        if (keyword) {
            ARRAY_PUSH(arena, &keywords, keyword);
        }
    }
    return keywords;
}

// The keywords that the pipeline or a property enables, as a set.
static Map collect_driven_keywords(Arena *arena, const Shader *shader) {
    Map driven = {};
    for (int i = 0; i < COUNT_OF(PIPELINE_KEYWORDS); i++) {
        map_put(arena, &driven, text_from(PIPELINE_KEYWORDS[i]), arena);
    }
    for (int i = 0; i < shader->properties.count; i++) {
        NameArray keywords = property_list_keywords(arena, &shader->properties.items[i]);
        for (int j = 0; j < keywords.count; j++) {
            map_put(arena, &driven, text_from(keywords.items[j]), arena);
        }
    }
    return driven;
}

KeywordSetList shader_list_material_keyword_sets(Arena *arena, const Shader *shader) {
    Map driven = collect_driven_keywords(arena, shader);
    Map seen = {};
    KeywordSetList sets = {};
    for (int i = 0; i < shader->passes.count; i++) {
        const ShaderPass *pass = &shader->passes.items[i];
        for (int j = 0; j < pass->keyword_sets.count; j++) {
            const KeywordSet *set = &pass->keyword_sets.items[j];
            TextBuilder key = {.arena = arena};
            bool is_driven = set->origin != KEYWORDS_DECLARED;
            for (int k = 0; k < set->count; k++) {
                text_appendf(&key, "%s ", set->items[k]);
                is_driven |= map_get(&driven, text_from(set->items[k])) != nullptr;
            }
            if (set->count > 1 && !is_driven && !map_get(&seen, text_from(key.chars))) {
                map_put(arena, &seen, text_from(key.chars), arena);
                ARRAY_PUSH(arena, &sets, set);
            }
        }
    }
    return sets;
}
