// The shader cache. A shader is keyed by its file's name and text, and is reused if its
// includes and the shaders that it names are also unchanged.
#include "shaderlab/shader.h"

#include <stdlib.h>

#include "base/hash.h"
#include "base/limits.h"
#include "hlsl/preprocess/characters.h"
#include "library/library.h"
#include "shaderlab/pass_code.h"
#include "shaderlab/variant_results.h"

// Results are small, and a project's shaders can import the same pass many files apart.
enum { MAX_RESULT_IDLE_SWEEPS = 256 };

struct ShaderCache {
    FileStore *files;
    LibrarySources library;
    Cache shaders;       // by serial
    Cache check_results; // of PassResults
    LoadedShader *newest;
    uint64_t last_serial;
    uint64_t visit; // incremented by each public call, which visits a shader once
    int depth;      // of UsePass and Fallback
};

// Where a shader's text comes from. At most one pointer is set.
typedef struct {
    const File *file;
    const Source *builtin;
    bool skips_urp_subshaders;
} ShaderOrigin;

static void destroy_shader(void *context, void *value) {
    LoadedShader *loaded = value;
    LoadedShader **link = &((ShaderCache *)context)->newest;
    while (*link != loaded) {
        link = &(*link)->next;
    }
    *link = loaded->next;
    cache_free(&loaded->variants);
    diagnostics_free(&loaded->diagnostics);
    diagnostics_free(&loaded->property_warnings);
    diagnostics_free(&loaded->all_pass_diagnostics);
    arena_free(&loaded->arena);
    free(loaded);
}

ShaderCache *shader_cache_create(FileStore *files) {
    ShaderCache *cache = memory_alloc(1, sizeof(ShaderCache));
    cache->files = files;
    cache->shaders = (Cache){.destroy = destroy_shader, .context = cache};
    cache->check_results = (Cache){.destroy = pass_results_destroy};
    return cache;
}

void shader_cache_sweep(ShaderCache *cache, int max_idle_sweeps) {
    cache_sweep(&cache->shaders, max_idle_sweeps);
    cache_sweep(&cache->check_results, MAX_RESULT_IDLE_SWEEPS);
}

Cache *get_check_cache(LoadedShader *loaded) {
    return &loaded->cache->check_results;
}

void shader_cache_destroy(ShaderCache *cache) {
    cache_free(&cache->shaders);
    cache_free(&cache->check_results);
    arena_free(&cache->library.arena);
    free(cache);
}

// Marks `loaded` and its dependencies as used, so that none is evicted before it.
static void mark_used(ShaderCache *cache, LoadedShader *loaded) {
    if (loaded && loaded->last_visit != cache->visit) {
        loaded->last_visit = cache->visit;
        cache_find(&cache->shaders, loaded->serial);
        for (int i = 0; i < loaded->dependencies.count; i++) {
            mark_used(cache, loaded->dependencies.items[i].shader);
        }
    }
}

void shader_cache_touch(ShaderCache *cache, const Shader *shader) {
    cache->visit++;
    mark_used(cache, (LoadedShader *)shader);
}

static LoadedShader *load_shader(ShaderCache *cache, ShaderOrigin origin);

// Returns the first dependency past LIMIT_INCLUDE_DEPTH, or null.
static const Dependency *find_too_deep(const LoadedShader *loaded) {
    for (int i = 0; i < loaded->dependencies.count; i++) {
        if (loaded->dependencies.items[i].is_too_deep) {
            return &loaded->dependencies.items[i];
        }
    }
    return nullptr;
}

// A cyclic dependency is treated as missing.
static Dependency load_dependency(ShaderCache *cache, const char *name, SourcePos pos) {
    Dependency dependency = {name, pos};
    ShaderOrigin origin = {.builtin = find_builtin_shader(&cache->library, name).source};
    origin.file = origin.builtin ? nullptr : find_user_shader(cache->files, name);
    if (!origin.builtin && !origin.file) {
        return dependency;
    }
    if (cache->depth == LIMIT_INCLUDE_DEPTH) {
        dependency.is_too_deep = true;
        return dependency;
    }
    cache->depth++;
    dependency.shader = load_shader(cache, origin);
    cache->depth--;
    dependency.is_too_deep = dependency.shader && find_too_deep(dependency.shader);
    return dependency;
}

void shader_report_substitute(ShaderCache *cache, const char *name, SourcePos pos,
                              Diagnostics *diagnostics) {
    const char *substitute = find_builtin_shader(&cache->library, name).substitute;
    if (substitute) {
        report_warning(diagnostics, pos, "substituted-shader",
                       "the built-in shader \"%s\" is not implemented, so \"%s\" is used instead",
                       name, substitute);
    }
}

const LoadedShader *require_shader(LoadedShader *loaded, const char *name, SourcePos pos) {
    shader_report_substitute(loaded->cache, name, pos, &loaded->diagnostics);
    Dependency dependency = load_dependency(loaded->cache, name, pos);
    ARRAY_PUSH(&loaded->arena, &loaded->dependencies, dependency);
    return dependency.shader;
}

// Replaces the other diagnostics, which are consequences of the truncated chain.
static void report_dependency_depth(LoadedShader *loaded, SourcePos pos) {
    diagnostics_free(&loaded->diagnostics);
    report_error(&loaded->diagnostics, pos, "limit",
                 "UsePass and Fallback are nested more than %d levels deep", LIMIT_INCLUDE_DEPTH);
    loaded->shader.failed = true;
    loaded->shader.passes.count = 0;
    loaded->shader.shadow_caster = nullptr;
}

static bool is_current(LoadedShader *loaded) {
    bool current = sources_are_current(&loaded->sources);
    for (int i = 0; current && i < loaded->dependencies.count; i++) {
        const Dependency *recorded = &loaded->dependencies.items[i];
        Dependency resolved = load_dependency(loaded->cache, recorded->name, recorded->pos);
        current =
            resolved.shader == recorded->shader && resolved.is_too_deep == recorded->is_too_deep;
    }
    return current;
}

static void read_shader(LoadedShader *loaded, ShaderOrigin origin) {
    Shader *shader = &loaded->shader;
    SourceRead *read = origin.file ? sources_add(&loaded->sources, origin.file) : nullptr;
    shader->file = read ? read->stored_name : origin.builtin->name;
    loaded->sources.main_file = shader->file;
    loaded->skips_urp_subshaders = origin.skips_urp_subshaders;
    SourcePos start = {shader->file, 1, 1};
    loaded->source =
        read ? sources_lex(&loaded->sources, read, start, &loaded->diagnostics) : origin.builtin;
    if (loaded->source) {
        loaded->syntax = parse_shader(&loaded->arena, loaded->source, shader, &loaded->diagnostics);
    }
    if (loaded->syntax) {
        report_unusual_space(&loaded->diagnostics, loaded->source);
    }
    shader->failed = !loaded->syntax || !build_passes(loaded);
    const Dependency *too_deep = find_too_deep(loaded);
    if (too_deep) {
        report_dependency_depth(loaded, too_deep->pos);
    }
    shader->id = hash_number(loaded->text_id, loaded->sources.hash);
    for (int i = 0; i < loaded->dependencies.count; i++) {
        const LoadedShader *other = loaded->dependencies.items[i].shader;
        shader->id = hash_number(shader->id, other ? other->shader.id : 0);
    }
}

static LoadedShader *add_shader(ShaderCache *cache, uint64_t text_id) {
    LoadedShader *loaded = memory_alloc(1, sizeof(LoadedShader));
    *loaded = (LoadedShader){
        .shader = {.name = "", .queue = QUEUE_GEOMETRY},
        .cache = cache,
        .next = cache->newest,
        .serial = ++cache->last_serial,
        .text_id = text_id,
        .sources = {.arena = &loaded->arena, .files = cache->files, .library = &cache->library},
        .variants = {.destroy = destroy_variant},
    };
    cache->newest = loaded;
    cache_add(&cache->shaders, loaded->serial, loaded);
    return loaded;
}

// Returns the entry for `text_id` that the current call has visited or is visiting, or null.
static LoadedShader *find_visited(const ShaderCache *cache, uint64_t text_id) {
    for (LoadedShader *loaded = cache->newest; loaded; loaded = loaded->next) {
        if (loaded->text_id == text_id &&
            (loaded->is_being_visited || loaded->last_visit == cache->visit)) {
            return loaded;
        }
    }
    return nullptr;
}

// A host that supplies includes on request passes through the same states at every load, so an
// older entry may be current. Only the newest may request files that it turns out not to need.
static LoadedShader *find_current(const ShaderCache *cache, uint64_t text_id) {
    bool is_newest = true;
    for (LoadedShader *loaded = cache->newest; loaded; loaded = loaded->next) {
        if (loaded->text_id != text_id ||
            !(is_newest || sources_match_stored_files(&loaded->sources))) {
            continue;
        }
        is_newest = false;
        loaded->is_being_visited = true;
        bool is_reusable = is_current(loaded);
        loaded->is_being_visited = false;
        if (is_reusable) {
            return loaded;
        }
    }
    return nullptr;
}

static LoadedShader *load_shader(ShaderCache *cache, ShaderOrigin origin) {
    uint64_t text_id = origin.file ? hash_string(origin.file->hash, origin.file->name)
                                   : hash_string(0, origin.builtin->name);
    text_id = origin.skips_urp_subshaders ? hash_string(text_id, "builtin") : text_id;
    // A shader that was read before the archive was installed may lack some of its includes.
    text_id = hash_number(text_id, library_is_archive_installed());
    LoadedShader *loaded = find_visited(cache, text_id);
    if (loaded) {
        return loaded->is_being_visited ? nullptr : loaded;
    }
    loaded = find_current(cache, text_id);
    if (!loaded) {
        loaded = add_shader(cache, text_id);
        loaded->is_being_visited = true;
        read_shader(loaded, origin);
        loaded->is_being_visited = false;
    }
    mark_used(cache, loaded);
    return loaded;
}

static const Shader *load_and_report(ShaderCache *cache, ShaderOrigin origin,
                                     Diagnostics *diagnostics) {
    cache->visit++;
    const LoadedShader *loaded = load_shader(cache, origin);
    diagnostics_append(diagnostics, &loaded->diagnostics);
    return &loaded->shader;
}

const Shader *shader_load(ShaderCache *cache, const File *file, Diagnostics *diagnostics) {
    return load_and_report(cache, (ShaderOrigin){.file = file}, diagnostics);
}

const Shader *shader_load_without_urp(ShaderCache *cache, const File *file,
                                      Diagnostics *diagnostics) {
    // Other shaders share the cache entry of shader_load(), and so its compiled variants.
    ShaderOrigin origin = {.file = file};
    cache->visit++;
    origin.skips_urp_subshaders = load_shader(cache, origin)->shader.pipeline == PIPELINE_URP;
    return load_and_report(cache, origin, diagnostics);
}

const Shader *shader_load_builtin(ShaderCache *cache, const char *name, Diagnostics *diagnostics) {
    ShaderOrigin origin = {.builtin = find_builtin_shader(&cache->library, name).source};
    return origin.builtin ? load_and_report(cache, origin, diagnostics) : nullptr;
}

bool shader_is_builtin(const Shader *shader) {
    return string_starts_with(shader->file, LIBRARY_PREFIX);
}

void shader_suggest_builtin(ShaderCache *cache, Suggestion *suggestion) {
    suggest_builtin_shader(&cache->library, suggestion);
}
