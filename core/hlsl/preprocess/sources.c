// Resolves include names. Every file store lookup is recorded with its result, so that a cached
// shader can detect that it is stale.
#include "hlsl/preprocess/sources.h"

#include <string.h>

#include "base/hash.h"
#include "base/limits.h"
#include "library/library.h"

// Where the library keeps what Unity keeps in packages.
static const struct {
    const char *prefix;
    const char *directory;
} PACKAGES[] = {
    {"Packages/com.unity.render-pipelines.core/", "core/"},
    {"Packages/com.unity.render-pipelines.universal/", "universal/"},
    {"Packages/com.unity.render-pipelines.lightweight/", "universal/"},
    {"Packages/com.unity.postprocessing/PostProcessing/Shaders/", "postprocessing/"},
    {"Packages/com.unity.shadergraph/", "shadergraph/"},
};

// Unity's built-in includes that the library does not have.
static const char *const UNSUPPORTED_INCLUDES[] = {"GraniteShaderLib3.cginc",
                                                   "SpeedTree8Common.cginc",
                                                   "SpeedTreeBillboardCommon.cginc",
                                                   "SpeedTreeCommon.cginc",
                                                   "SpeedTreeShaderLibrary.cginc",
                                                   "SpeedTreeVertex.cginc",
                                                   "SpeedTreeWind.cginc",
                                                   "TerrainPreview.cginc",
                                                   "TerrainSplatmapCommon.cginc",
                                                   "TerrainTool.cginc",
                                                   "TextCoreProperties.cginc",
                                                   "TextCore_Properties.cginc",
                                                   "TextCore_SDF_SSD.cginc",
                                                   "UnityBuiltin2xTreeLibrary.cginc",
                                                   "UnityBuiltin3xTreeLibrary.cginc",
                                                   "UnityColorGamut.cginc",
                                                   "UnityDeferredLibrary.cginc",
                                                   "UnityDeprecated.cginc",
                                                   "UnityIndirect.cginc",
                                                   "UnityLegacyTextureStack.cginc",
                                                   "UnityRayQuery.cginc",
                                                   "UnityRayTracingMeshUtils.cginc",
                                                   "UnityStandardCoreForwardSimple.cginc",
                                                   "UnityStandardParticleEditor.cginc",
                                                   "UnityStandardParticleShadow.cginc",
                                                   "UnityStandardParticles.cginc",
                                                   "UnityUIEFilter.cginc"};

// At most one is set.
typedef struct {
    SourceRead *read;
    const Source *library;
} IncludeResult;

static SourceRead *record_read(SourceSet *sources, const char *name, const File *file) {
    Arena *arena = sources->arena;
    SourceRead *read = ARENA_NEW(arena, SourceRead);
    read->name = string_copy(arena, name);
    if (file) {
        read->stored_name = string_copy(arena, file->name);
        read->hash = hash_string(file->hash, file->name);
        read->too_large = file->size > LIMIT_SOURCE_BYTES;
        read->text = read->too_large ? text_from("") : file_get_text(file);
        read->text.chars = text_copy(arena, read->text);
    }
    sources->hash = hash_number(hash_string(sources->hash, name), read->hash);
    map_put(arena, &sources->reads_by_name, text_from(read->name), read);
    return read;
}

SourceRead *sources_add(SourceSet *sources, const File *file) {
    return record_read(sources, file->name, file);
}

static bool is_full(const SourceSet *sources) {
    return sources->reads.count >= LIMIT_SHADER_ITEMS;
}

// Past LIMIT_SHADER_ITEMS, a new name reads as missing.
static SourceRead *sources_read(SourceSet *sources, const char *name) {
    SourceRead *read = map_get(&sources->reads_by_name, text_from(name));
    if (read || is_full(sources)) {
        return read ? read : ARENA_NEW(sources->arena, SourceRead);
    }
    read = record_read(sources, name, files_find(sources->files, name));
    ARRAY_PUSH(sources->arena, &sources->reads, read);
    return read;
}

static bool is_read_current(const SourceRead *read, const File *file) {
    return read->hash == (file ? hash_string(file->hash, file->name) : 0);
}

bool sources_match_stored_files(const SourceSet *sources) {
    for (int i = 0; i < sources->reads.count; i++) {
        const SourceRead *read = sources->reads.items[i];
        if (!is_read_current(read, files_get_exact(sources->files, read->name))) {
            return false;
        }
    }
    return true;
}

bool sources_are_current(const SourceSet *sources) {
    bool current = true;
    // No early exit: each miss must be recorded as a requested file.
    for (int i = 0; i < sources->reads.count; i++) {
        const SourceRead *read = sources->reads.items[i];
        current &= is_read_current(read, files_find(sources->files, read->name));
    }
    return current;
}

static const Source *lex_read(SourceSet *sources, SourceRead *read) {
    if (!read->source) {
        read->source = lex(sources->arena, read->text, (SourcePos){read->stored_name, 1, 1}, false);
    }
    return read->source;
}

const Source *sources_lex(SourceSet *sources, SourceRead *read, SourcePos pos,
                          Diagnostics *diagnostics) {
    if (read->too_large) {
        report_error(diagnostics, pos, "limit", "%s is larger than the limit of %d bytes",
                     read->stored_name, LIMIT_SOURCE_BYTES);
        return nullptr;
    }
    return lex_read(sources, read);
}

static bool starts_with_ignoring_case(const char *string, const char *prefix) {
    size_t length = strlen(prefix);
    return strlen(string) >= length && text_equals_ignore_case((Text){string, (int)length}, prefix);
}

// Its path in the library if it names one of Unity's packages, else null.
static const char *get_package_path(Arena *scratch, const char *name) {
    for (int i = 0; i < COUNT_OF(PACKAGES); i++) {
        if (starts_with_ignoring_case(name, PACKAGES[i].prefix)) {
            return string_format(scratch, "%s%s", PACKAGES[i].directory,
                                 name + strlen(PACKAGES[i].prefix));
        }
    }
    return nullptr;
}

// A path under Assets determines the project root. Otherwise the host resolves it.
static const char *resolve_from_project_root(Arena *scratch, const char *from, const char *name) {
    const char *assets = strstr(from, "/Assets/");
    return string_format(scratch, "%.*s%s", assets ? (int)(assets - from) + 1 : 0, from, name);
}

static SourceRead *read_if_present(SourceSet *sources, const char *name) {
    SourceRead *read = sources_read(sources, name);
    return read->stored_name ? read : nullptr;
}

static IncludeResult find_include(SourceSet *sources, Arena *scratch, const Source *from,
                                  Text written) {
    const char *name = path_resolve(scratch, "", text_copy(scratch, written));
    const char *packaged = get_package_path(scratch, name);
    const Source *ours = library_include(sources->library, scratch, packaged ? packaged : name);
    sources->includes_urp |= packaged && string_starts_with(packaged, "universal/");
    // Unity's packages always mean the library, even in a project that holds the real ones.
    if (ours && (from->in_library || packaged)) {
        return (IncludeResult){.library = ours};
    }
    const char *beside = path_resolve(scratch, from->name, name);
    if (from->in_library) {
        bool is_inside = string_starts_with(beside, LIBRARY_PREFIX);
        const char *path = beside + (is_inside ? strlen(LIBRARY_PREFIX) : 0);
        return (IncludeResult){.library = library_get_source(sources->library, path)};
    }
    SourceRead *read = read_if_present(sources, beside);
    if (!read && (starts_with_ignoring_case(name, "Assets/") ||
                  starts_with_ignoring_case(name, "Packages/"))) {
        read = read_if_present(sources, resolve_from_project_root(scratch, from->name, name));
    }
    if (!read && (!ours || strchr(name, '/')) && sources->main_file) {
        read = read_if_present(sources, path_resolve(scratch, sources->main_file, name));
    }
    return (IncludeResult){read, read ? nullptr : ours};
}

static Text find_nearest_library_include(Text name) {
    static const char DIRECTORY[] = "builtin/";
    Suggestion suggestion = {.misspelled = name};
    for (int i = 0; i < library_file_count; i++) {
        if (string_starts_with(library_files[i].path, DIRECTORY)) {
            suggestion_add_candidate(&suggestion,
                                     text_from(library_files[i].path + strlen(DIRECTORY)));
        }
    }
    return suggestion.best;
}

static bool is_unsupported_include(const char *name) {
    for (int i = 0; i < COUNT_OF(UNSUPPORTED_INCLUDES); i++) {
        if (string_equals_ignore_case(name, UNSUPPORTED_INCLUDES[i])) {
            return true;
        }
    }
    return false;
}

// Returns the name of a library file in the same directory as the package file `name`, if one is
// spelled nearly alike.
static Text find_nearest_package_file(Arena *scratch, const char *name) {
    const char *path = get_package_path(scratch, name);
    if (!path) {
        return (Text){};
    }
    const char *file_name = strrchr(path, '/') + 1;
    const char *directory = text_copy(scratch, (Text){path, (int)(file_name - path)});
    Suggestion suggestion = {.misspelled = text_from(file_name)};
    for (int i = 0; i < library_file_count; i++) {
        if (string_starts_with(library_files[i].path, directory)) {
            suggestion_add_candidate(&suggestion,
                                     text_from(library_files[i].path + strlen(directory)));
        }
    }
    return suggestion.best_distance <= 1 ? suggestion.best : (Text){};
}

static void report_missing(const SourceSet *sources, Arena *scratch, Text written, SourcePos pos,
                           Diagnostics *diagnostics) {
    const char *name = text_copy(scratch, written);
    bool is_in_package = starts_with_ignoring_case(name, "Packages/com.unity.");
    Text nearest = is_in_package ? find_nearest_package_file(scratch, name)
                                 : find_nearest_library_include(written);
    if (is_full(sources)) {
        report_error(diagnostics, pos, "limit", "a shader may look for at most %d files",
                     LIMIT_SHADER_ITEMS);
    } else if (strstr(name, "render-pipelines.high-definition")) {
        report_error(diagnostics, pos, "unsupported", HDRP_IS_UNSUPPORTED);
    } else if (is_in_package && !nearest.length) {
        report_unsupported(diagnostics, pos,
                           "\"%s\" is not among the package files that Shaderpond provides", name);
    } else if (is_unsupported_include(name)) {
        report_unsupported(diagnostics, pos, "Unity's include \"%s\" is not supported", name);
    } else if (nearest.length) {
        report_error(diagnostics, pos, "missing-include",
                     "cannot find the include \"%s\"; did you mean \"%.*s\"?", name,
                     TEXT_ARGS(nearest));
    } else {
        report_error(diagnostics, pos, "missing-include",
                     "cannot find the include \"%s\"; put it beside the shader", name);
    }
}

const Source *sources_include(SourceSet *sources, const Source *from, Text name, SourcePos pos,
                              Diagnostics *diagnostics) {
    Arena scratch = {};
    IncludeResult found = find_include(sources, &scratch, from, name);
    if (!found.read && !found.library) {
        report_missing(sources, &scratch, name, pos, diagnostics);
    }
    arena_free(&scratch);
    return found.read ? sources_lex(sources, found.read, pos, diagnostics) : found.library;
}

static void read_ahead(SourceSet *sources, const Source *source, int depth) {
    for (int i = 0; i < source->directives.count && !is_full(sources); i++) {
        Text name = directive_get_include_name(source, i);
        if (!name.length) {
            continue;
        }
        Arena scratch = {};
        SourceRead *read = find_include(sources, &scratch, source, name).read;
        arena_free(&scratch);
        if (read && !read->is_read_ahead && depth < LIMIT_INCLUDE_DEPTH) {
            read->is_read_ahead = true;
            read_ahead(sources, lex_read(sources, read), depth + 1);
        }
    }
}

void sources_read_ahead(SourceSet *sources, const Source *source) {
    read_ahead(sources, source, 0);
}
