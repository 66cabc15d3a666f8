// Outlines and completion contexts of source text, as the JSON that web/engine/source-types.ts
// documents. Offsets cross this interface in UTF-16 code units, as editors count them.
#include "api/json.h"
#include "api/state.h"
#include "pond_editor.h"
#include "shaderlab/completion.h"
#include "shaderlab/outline.h"

typedef struct {
    Arena *arena;
    int *utf16_offsets; // by byte offset, up to and including the text's length
} SourceWriter;

static SourceWriter create_writer(Arena *arena, Text text) {
    int *offsets = ARENA_ARRAY(arena, int, text.length + 1);
    for (int i = 0; i < text.length; i++) {
        uint8_t byte = (uint8_t)text.chars[i];
        bool is_continuation = (byte & 0xc0) == 0x80;
        bool needs_surrogate_pair = byte >= 0xf0;
        offsets[i + 1] = offsets[i] + !is_continuation + needs_surrogate_pair;
    }
    return (SourceWriter){arena, offsets};
}

// The last byte offset at `utf16_offset`, which is therefore at the start of a character.
static int find_byte_offset(const SourceWriter *writer, Text text, int utf16_offset) {
    int offset = 0;
    while (offset < text.length && writer->utf16_offsets[offset + 1] <= utf16_offset) {
        offset++;
    }
    return offset;
}

static void add_text(const SourceWriter *writer, cJSON *json, const char *key, Text text) {
    cJSON_AddStringToObject(json, key, text_copy(writer->arena, text));
}

static void add_texts(const SourceWriter *writer, cJSON *json, const char *key, const Text *texts,
                      int count) {
    cJSON *array = cJSON_AddArrayToObject(json, key);
    for (int i = 0; i < count; i++) {
        cJSON_AddItemToArray(array, cJSON_CreateString(text_copy(writer->arena, texts[i])));
    }
}

static void add_range(const SourceWriter *writer, cJSON *json, OutlineRange range) {
    cJSON_AddNumberToObject(json, "from", writer->utf16_offsets[range.start]);
    cJSON_AddNumberToObject(json, "to", writer->utf16_offsets[range.end]);
}

static void write_shader(const SourceWriter *writer, cJSON *json, const OutlineShader *shader) {
    add_text(writer, json, "name", shader->name);
    add_range(writer, json, shader->range);
    cJSON_AddNumberToObject(json, "bodyStart", writer->utf16_offsets[shader->body_start]);
    if (shader->properties.end) {
        add_range(writer, cJSON_AddObjectToObject(json, "properties"), shader->properties);
    }
    add_texts(writer, json, "propertyNames", shader->property_names.items,
              shader->property_names.count);
}

static void write_function(const SourceWriter *writer, cJSON *json,
                           const OutlineFunction *function) {
    add_text(writer, json, "name", function->name);
    add_range(writer, json, function->range);
    cJSON_AddStringToObject(json, "parameterTypes", function->parameter_types);
    cJSON_AddBoolToObject(json, "isEntryPoint", function->is_entry_point);
    cJSON *references = cJSON_AddArrayToObject(json, "references");
    for (int i = 0; i < function->references.count; i++) {
        const OutlineReference *reference = &function->references.items[i];
        cJSON *item = append_object(references);
        add_text(writer, item, "name", reference->name);
        add_text(writer, item, "callee", reference->callee);
        add_text(writer, item, "member", reference->member);
    }
}

static void write_global(const SourceWriter *writer, cJSON *json, const OutlineGlobal *global) {
    add_text(writer, json, "name", global->name);
    add_text(writer, json, "type", global->type);
    add_range(writer, json, global->range);
    cJSON_AddBoolToObject(json, "isArray", global->is_array);
    cJSON_AddBoolToObject(json, "isUniform", global->is_uniform);
}

const char *pond_outline_source(Pond *pond, const char *source) {
    static const char *const language_names[] = {[FOREIGN_CSHARP] = "csharp",
                                                 [FOREIGN_SHADER_GRAPH] = "shaderGraph",
                                                 [FOREIGN_GLSL] = "glsl",
                                                 [FOREIGN_COMPUTE] = "compute",
                                                 [FOREIGN_MATERIAL] = "material"};
    task_begin(pond);
    const SourceWriter writer = create_writer(&pond->arena, text_from(source));
    Outline outline = outline_parse(&pond->arena, text_from(source));

    cJSON *json = cJSON_CreateObject();
    cJSON *shaders = cJSON_AddArrayToObject(json, "shaders");
    for (int i = 0; i < outline.shaders.count; i++) {
        write_shader(&writer, append_object(shaders), &outline.shaders.items[i]);
    }
    cJSON *blocks = cJSON_AddArrayToObject(json, "blocks");
    for (int i = 0; i < outline.blocks.count; i++) {
        cJSON *block = append_object(blocks);
        add_range(&writer, block, outline.blocks.items[i].range);
        cJSON_AddBoolToObject(block, "isInclude", outline.blocks.items[i].is_include);
    }
    cJSON *functions = cJSON_AddArrayToObject(json, "functions");
    for (int i = 0; i < outline.functions.count; i++) {
        write_function(&writer, append_object(functions), &outline.functions.items[i]);
    }
    cJSON *globals = cJSON_AddArrayToObject(json, "globals");
    for (int i = 0; i < outline.globals.count; i++) {
        write_global(&writer, append_object(globals), &outline.globals.items[i]);
    }
    cJSON *invalid_tokens = cJSON_AddArrayToObject(json, "invalidTokens");
    for (int i = 0; i < outline.invalid_tokens.count; i++) {
        add_range(&writer, append_object(invalid_tokens), outline.invalid_tokens.items[i]);
    }
    cJSON_AddBoolToObject(json, "hasOtherCode", outline.has_other_code);
    cJSON_AddBoolToObject(json, "hasUnicodeSpaces", outline.has_unicode_spaces);
    if (outline.foreign_language != FOREIGN_NONE) {
        cJSON_AddStringToObject(json, "foreignLanguage", language_names[outline.foreign_language]);
    }
    return print_json(&pond->arena, json);
}

const char *pond_completion_context(Pond *pond, const char *source, int offset, bool is_hlsl) {
    static const char *const kind_names[] = {
        [CONTEXT_LITERAL] = "literal",         [CONTEXT_DECLARATION] = "declaration",
        [CONTEXT_SHADERLAB] = "shaderlab",     [CONTEXT_EXPRESSION] = "expression",
        [CONTEXT_MEMBER] = "member",           [CONTEXT_SEMANTIC] = "semantic",
        [CONTEXT_DIRECTIVE] = "directive",     [CONTEXT_MACRO] = "macro",
        [CONTEXT_INCLUDE_PATH] = "includePath"};
    task_begin(pond);
    Text text = text_from(source);
    const SourceWriter writer = create_writer(&pond->arena, text);
    CompletionContext context = completion_get_context(
        &pond->arena, text, find_byte_offset(&writer, text, offset), is_hlsl);

    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "kind", kind_names[context.kind]);
    add_range(&writer, json, (OutlineRange){context.word_start, context.word_end});
    add_texts(&writer, json, "ownerPath", context.owner_path.items, context.owner_path.count);
    add_texts(&writer, json, "otherNames", context.other_names.items, context.other_names.count);
    return print_json(&pond->arena, json);
}
