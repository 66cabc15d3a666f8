// Indexes the names that each library file declares, and searches the include graph for one.
#include "hlsl/preprocess/library_index.h"

#include <string.h>

#include "library/library.h"

// What shaders usually include, which is suggested before the files that it brings in.
static const char *const common_includes[] = {
    "builtin/UnityCG.cginc",
    "builtin/Lighting.cginc",
    "builtin/AutoLight.cginc",
    "universal/ShaderLibrary/Core.hlsl",
    "universal/ShaderLibrary/Lighting.hlsl",
};

// Whole passes and their materials' inputs, whose names a shader would rather declare itself.
static const char *const pass_includes[] = {
    "universal/Editor/",           "universal/Shaders/",         "builtin/UnitySprites",
    "builtin/UnityStandardCore",   "builtin/UnityStandardInput", "builtin/UnityStandardMeta",
    "builtin/UnityStandardShadow",
};

typedef struct {
    HlslUnit *unit;
    const Token *name;
    Map visited;
} Search;

// What one file declares itself, and what it includes under any condition.
typedef struct {
    const Source *source;
    Map names;
    ARRAY(const Source *) includes;
} FileIndex;

// A name outside all brackets that follows another: a type, "struct" or "define".
static void index_names(Arena *arena, FileIndex *index) {
    const Source *source = index->source;
    int depth = 0;
    bool is_directive = source->tokens->kind == TOKEN_HASH;
    for (const Token *token = source->tokens + 1; token < source->tokens + source->count; token++) {
        is_directive = token->starts_line ? token->kind == TOKEN_HASH : is_directive;
        if (!is_directive) {
            depth += token->kind == TOKEN_LEFT_BRACE || token->kind == TOKEN_LEFT_PAREN;
            depth -= token->kind == TOKEN_RIGHT_BRACE || token->kind == TOKEN_RIGHT_PAREN;
        }
        bool is_declared = is_directive ? text_equals_string(token[-1].text, "define")
                                        : depth == 0 && token[-1].kind == TOKEN_IDENTIFIER;
        if (is_declared && token->kind == TOKEN_IDENTIFIER) {
            map_put_hashed(arena, &index->names, token->text, token->hash, index);
        }
    }
}

static void index_includes(LibrarySources *library, FileIndex *index) {
    Arena scratch = {};
    for (int i = 0; i < index->source->directives.count; i++) {
        Text name = directive_get_include_name(index->source, i);
        const Source *included =
            name.length ? library_include(library, &scratch, text_copy(&scratch, name)) : nullptr;
        if (included) {
            ARRAY_PUSH(&library->arena, &index->includes, included);
        }
    }
    arena_free(&scratch);
}

static const FileIndex *get_file_index(LibrarySources *library, const Source *source) {
    FileIndex *index = map_get(&library->indexes, text_from(source->name));
    if (!index) {
        index = ARENA_NEW(&library->arena, FileIndex);
        index->source = source;
        index_names(&library->arena, index);
        index_includes(library, index);
        map_put(&library->arena, &library->indexes, text_from(source->name), index);
    }
    return index;
}

static bool is_in_package(const char *path) {
    return string_starts_with(path, "universal/") || string_starts_with(path, "core/");
}

static const char *strip_builtin_directory(const char *path) {
    return path + (string_starts_with(path, "builtin/") ? strlen("builtin/") : 0);
}

// Whether shaders include it themselves.
static bool is_public_include(const char *path) {
    for (int i = 0; i < COUNT_OF(pass_includes); i++) {
        if (string_starts_with(path, pass_includes[i])) {
            return false;
        }
    }
    const char *name = strip_builtin_directory(path);
    return is_in_package(path) ||
           (!strchr(name, '/') && string_ends_with_ignore_case(name, ".cginc"));
}

static bool provides(Search *search, const Source *source) {
    HlslUnit *unit = search->unit;
    if (map_get(&search->visited, text_from(source->name))) {
        return false;
    }
    map_put(unit->arena, &search->visited, text_from(source->name), search);
    const FileIndex *index = get_file_index(unit->library, source);
    bool found = map_get_hashed(&index->names, search->name->text, search->name->hash);
    for (int i = 0; i < index->includes.count && !found; i++) {
        found = provides(search, index->includes.items[i]);
    }
    return found;
}

static bool has_included(const HlslUnit *unit, const Source *source) {
    for (int i = 0; i < unit->symbols.count; i++) {
        if (unit->symbols.items[i]->token->pos.file == source->name) {
            return true;
        }
    }
    return false;
}

static LibraryMatch search_path(Search *search, const char *path, bool searches_packages) {
    HlslUnit *unit = search->unit;
    if (is_in_package(path) != searches_packages || !is_public_include(path)) {
        return (LibraryMatch){};
    }
    const Source *source = library_get_source(unit->library, path);
    if (!source || !provides(search, source)) {
        return (LibraryMatch){};
    }
    const char *include =
        searches_packages
            ? string_format(unit->arena, "Packages/com.unity.render-pipelines.%s", path)
            : strip_builtin_directory(path);
    return (LibraryMatch){include, has_included(unit, source)};
}

static LibraryMatch search_pipeline(Search *search, bool searches_packages) {
    LibraryMatch match = {};
    for (int i = 0; i < COUNT_OF(common_includes) && !match.include; i++) {
        match = search_path(search, common_includes[i], searches_packages);
    }
    for (int i = 0; i < library_file_count && !match.include; i++) {
        match = search_path(search, library_files[i].path, searches_packages);
    }
    return match;
}

// Only a CGPROGRAM has UnityObjectToClipPos without asking; any other is probably meant for URP.
LibraryMatch library_find_declaration(HlslUnit *unit, const Token *name) {
    Search search = {unit, name};
    bool is_built_in = unit_find_global(unit, "UnityObjectToClipPos", SYMBOL_FUNCTION) != nullptr;
    LibraryMatch match = search_pipeline(&search, !is_built_in);
    bool is_committed =
        is_built_in || unit_find_global(unit, "TransformObjectToWorld", SYMBOL_FUNCTION);
    if (!match.include) {
        match = search_pipeline(&search, is_built_in);
        match.is_for_other_pipeline = is_committed;
    }
    return match;
}
