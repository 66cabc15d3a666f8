// Stores the files that a preset inlines in `files`, and resolves the file names that it uses.
#include <string.h>

#include "base/hash.h"
#include "base/limits.h"
#include "scene/loader.h"

// Data URLs (RFC 2397)

static int parse_hex_digit(char character) {
    const char *digits = "0123456789abcdef";
    const char *found = character >= '0' ? strchr(digits, character | ' ') : nullptr;
    return found ? (int)(found - digits) : -1;
}

static Text decode_percent_escapes(Arena *arena, const char *text) {
    char *bytes = arena_alloc(arena, strlen(text) + 1, 1);
    int length = 0;
    for (; *text; text++) {
        bool is_escape =
            *text == '%' && parse_hex_digit(text[1]) >= 0 && parse_hex_digit(text[2]) >= 0;
        bytes[length++] =
            (char)(is_escape ? parse_hex_digit(text[1]) * 16 + parse_hex_digit(text[2]) : *text);
        text += is_escape ? 2 : 0;
    }
    return (Text){bytes, length};
}

// Accepts either alphabet, padding and white space. Returns false on any other character.
static bool decode_base64(Arena *arena, Text *text) {
    constexpr int SKIPPED = 65;
    const char *alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    // Each digit's value plus one.
    uint8_t values[256] = {['-'] = 63,       ['_'] = 64,       ['='] = SKIPPED, [' '] = SKIPPED,
                           ['\t'] = SKIPPED, ['\r'] = SKIPPED, ['\n'] = SKIPPED};
    for (int i = 0; alphabet[i]; i++) {
        values[(uint8_t)alphabet[i]] = (uint8_t)(i + 1);
    }
    uint8_t *bytes = arena_alloc(arena, text->length, 1);
    int length = 0;
    uint32_t bits = 0;
    int bit_count = 0;
    for (int i = 0; i < text->length; i++) {
        uint8_t value = values[(uint8_t)text->chars[i]];
        if (!value) {
            return false;
        }
        if (value != SKIPPED) {
            bits = bits << 6 | (value - 1U);
            bit_count += 6;
        }
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[length++] = (uint8_t)(bits >> bit_count);
        }
    }
    *text = (Text){(const char *)bytes, length};
    return true;
}

static bool decode_contents(Arena *arena, const char *string, Text *contents) {
    if (!string_starts_with(string, "data:")) {
        *contents = text_from(string);
        return true;
    }
    const char *comma = strchr(string, ',');
    if (!comma) {
        return false;
    }
    const char *header = text_copy(arena, (Text){string, (int)(comma - string)});
    *contents = decode_percent_escapes(arena, comma + 1);
    return !string_ends_with_ignore_case(header, ";base64") || decode_base64(arena, contents);
}

// Inlined files

// The host may have replaced the file since.
static bool is_still_stored(const FileStore *store, const InlinedFile *inlined) {
    const File *file = files_get_exact(store, inlined->name);
    return file && file->hash == inlined->file_hash;
}

static bool store_inlined(Loader *loader, const Json *json, InlinedFile *inlined) {
    Arena arena = {};
    Text contents;
    bool is_decoded = decode_contents(&arena, json->string, &contents);
    if (is_decoded) {
        files_put(loader->context->files, inlined->name, contents.chars, contents.length);
        inlined->file_hash = files_get_exact(loader->context->files, inlined->name)->hash;
    } else {
        read_error(&loader->reader, json, "bad-value",
                   "this data: URL is malformed; expected \"data:TYPE;base64,\" and then base64");
    }
    arena_free(&arena);
    return is_decoded;
}

// `stale` maps names to the files that the previous load inlined and this one has not.
static void read_inlined_file(Loader *loader, const Json *json, Map *stale) {
    SceneCache *cache = loader->context->cache;
    const char *name = path_resolve(&cache->inlined_arena, loader->file, json->key);
    if (string_starts_with(json->key, BUILTIN_PREFIX) || string_starts_with(name, BUILTIN_PREFIX) ||
        string_equals(name, loader->file)) {
        read_error(&loader->reader, json, "bad-value",
                   "a file cannot take the name of a built-in, or of the preset itself");
        return;
    }
    if (!read_string(&loader->reader, json)) {
        return;
    }
    InlinedFile inlined = {name, hash_string(0, json->string)};
    const InlinedFile *previous = map_get(stale, text_from(name));
    if (previous && previous->text_hash == inlined.text_hash &&
        is_still_stored(loader->context->files, previous)) {
        inlined.file_hash = previous->file_hash;
    } else if (!store_inlined(loader, json, &inlined)) {
        return;
    }
    map_put(&loader->reader.scratch, stale, text_from(name), nullptr);
    ARRAY_PUSH(&cache->inlined_arena, &cache->inlined, inlined);
}

void read_inlined_files(Loader *loader, const Json *files) {
    SceneCache *cache = loader->context->cache;
    SceneCache previous = *cache;
    cache->inlined_arena = (Arena){};
    memset(&cache->inlined, 0, sizeof cache->inlined);
    Map stale = {};
    for (int i = 0; i < previous.inlined.count; i++) {
        InlinedFile *inlined = &previous.inlined.items[i];
        map_put(&loader->reader.scratch, &stale, text_from(inlined->name), inlined);
    }
    files = read_object(&loader->reader, files, nullptr);
    int count = read_count(&loader->reader, files, LIMIT_FILES);
    for (int i = 0; i < count; i++) {
        read_inlined_file(loader, &files->children[i], &stale);
    }
    for (int i = 0; i < previous.inlined.count; i++) {
        const InlinedFile *inlined = &previous.inlined.items[i];
        if (map_get(&stale, text_from(inlined->name)) &&
            is_still_stored(loader->context->files, inlined)) {
            files_remove(loader->context->files, inlined->name);
        }
    }
    arena_free(&previous.inlined_arena);
}

// Named files

static bool is_url(const char *name) {
    return strstr(name, "://") || string_starts_with(name, "data:");
}

static const File *find_file(Loader *loader, const char *name) {
    Arena *scratch = &loader->reader.scratch;
    const File **cached = (const File **)map_get(&loader->files, text_from(name));
    if (!cached) {
        // A path from the command line is not relative to the preset.
        bool is_resolved =
            string_starts_with(name, BUILTIN_PREFIX) || name == loader->overrides->mesh;
        cached = ARENA_NEW(scratch, const File *);
        *cached = files_find(loader->context->files,
                             is_resolved ? name : path_resolve(scratch, loader->file, name));
        map_put(scratch, &loader->files, text_from(name), (void *)cached);
    }
    return *cached;
}

const File *read_file(Loader *loader, const Json *name, MissingFileReporter report_missing) {
    Reader *reader = &loader->reader;
    if (!read_string(reader, name)) {
        return nullptr;
    }
    if (loader->files.count == LIMIT_FILES && !map_get(&loader->files, text_from(name->string))) {
        read_error(reader, name, "limit", "a preset may name at most %d files", LIMIT_FILES);
        return nullptr;
    }
    const File *file =
        is_url(name->string) || !*name->string ? nullptr : find_file(loader, name->string);
    if (!file) {
        report_missing(loader, name);
    } else if (file->size > LIMIT_FILE_BYTES) {
        read_error(reader, name, "limit", "\"%s\" is larger than the limit of %d MB", file->name,
                   LIMIT_FILE_BYTES >> 20);
        return nullptr;
    }
    return file;
}

// Suggests the closest name in `files`.
static void suggest_inlined_file(Loader *loader, const char *name) {
    const char *slash = strrchr(loader->file, '/');
    const char *directory = string_format(
        &loader->reader.scratch, "%.*s", slash ? (int)(slash + 1 - loader->file) : 0, loader->file);
    Suggestion suggestion = {.misspelled = text_from(name)};
    const SceneCache *cache = loader->context->cache;
    for (int i = 0; i < cache->inlined.count; i++) {
        const char *other = cache->inlined.items[i].name;
        if (string_starts_with(other, directory)) {
            reader_add_candidate(&loader->reader, &suggestion, other + strlen(directory));
        }
    }
    reader_note_suggestion(&loader->reader, &suggestion);
}

void report_missing_file(Loader *loader, const Json *name) {
    if (is_url(name->string)) {
        read_error(&loader->reader, name, "missing-file",
                   "URLs are not fetched: save the file beside the preset, or put it in \"files\" "
                   "and give its name here");
        return;
    }
    read_error(&loader->reader, name, "missing-file",
               "the file \"%.200s\" is neither in \"files\" nor beside the preset", name->string);
    suggest_inlined_file(loader, name->string);
}
