// The private state of a Shader and its passes, shared by the files that build and compile them.
// A function that takes an arena allocates its result there; otherwise the LoadedShader owns it.
#ifndef SHADERLAB_PASS_CODE_H
#define SHADERLAB_PASS_CODE_H

#include "base/cache.h"
#include "shaderlab/syntax.h"
#include "shaderlab/template.h"

typedef struct LoadedShader LoadedShader;

// Another shader that UsePass or Fallback names.
typedef struct {
    const char *name;
    SourcePos pos;
    LoadedShader *shader; // null if it was not found
    bool is_too_deep;     // it or a dependency is past LIMIT_INCLUDE_DEPTH
} Dependency;

struct LoadedShader {
    Shader shader; // first, so that a Shader pointer can be cast to this type
    Arena arena;
    ShaderCache *cache;
    LoadedShader *next; // in the cache
    uint64_t serial;    // its key there
    uint64_t text_id;   // of the file alone
    uint64_t last_visit;
    bool is_being_visited;
    SourceSet sources;
    ARRAY(Dependency) dependencies;
    const Source *source;
    const ShaderSyntax *syntax;
    bool skips_urp_subshaders;
    Diagnostics diagnostics; // from loading
    int subshader_index;     // of the selected SubShader
    bool has_all_passes;     // whether list_all_passes() has set the next two
    ShaderPasses all_passes;
    Diagnostics all_pass_diagnostics;
    bool has_late_includes; // a variant has read an include that loading had not
    Cache variants;
    Map declared;      // the uniforms of the variants so far
    Map user_uniforms; // from those that the library does not declare to their SourcePos
    bool has_checked_properties;
    Diagnostics property_warnings;
};

typedef enum {
    SURFACE_OPAQUE,
    SURFACE_ALPHA_AUTO,
    SURFACE_ALPHA_FADE,
    SURFACE_ALPHA_PREMULTIPLY,
    SURFACE_DECAL_ADD,
    SURFACE_DECAL_BLEND,
} SurfaceBlend;

// The options of #pragma surface. A token is null if its option is absent.
typedef struct {
    const Token *pragma; // the word "surface"
    const Token *function;
    const Token *lighting;
    const Token *vertex;
    const Token *tessellate;
    const Token *phong_strength;
    const Token *final_color;
    const Token *cutoff;
    SurfaceBlend blend;
    Map flags; // the options that are one word, such as "addshadow"
} Surface;

typedef struct PassCode {
    LoadedShader *owner;
    int index;
    uint64_t sources_hash; // of the owner's sources, once this pass had read its includes
    bool excludes_d3d11;   // by #pragma only_renderers or exclude_renderers
    Scope scope;           // flattened
    Language language;
    CodeBlocks blocks;                 // concatenated in this order
    HlslEntry entries[IR_STAGE_COUNT]; // the name is null for a stage that the pass lacks
    const char *target;                // the value of SHADER_TARGET
    const Surface *surface;            // if set, the entry points are generated for each variant
    const char *generated;             // a fixed-function pass's generated text
} PassCode;

// shader.c

// Returns the built-in or user shader named `name`, or null, and records it as a dependency.
const LoadedShader *require_shader(LoadedShader *loaded, const char *name, SourcePos pos);

// Returns the PassResults of every shader in the cache that holds `loaded`.
Cache *get_check_cache(LoadedShader *loaded);

// shader_names.c. The lookups return null if there is no such shader.

typedef struct {
    const Source *source;
    const char *substitute; // the name of the shader in `source`, if it is not the requested one
} BuiltinShader;

// Resolves the shader name `written`, or its alias. `library` owns the result's `source`, which is
// null if there is no such shader.
BuiltinShader find_builtin_shader(LibrarySources *library, const char *written);
// Returns the file of `files` that declares Shader `name`, or null after requesting it.
const File *find_user_shader(FileStore *files, const char *name);
// Adds the name of each built-in shader that is not hidden to the candidates of `suggestion`.
void suggest_builtin_shader(LibrarySources *library, Suggestion *suggestion);

// passes.c

// Selects a SubShader and sets the passes, tags, queue and pipeline. Returns false after errors.
bool build_passes(LoadedShader *loaded);

// Returns the passes with a program in every SubShader, and reports why any other could not be
// built. Unlike build_passes(), it continues after an error.
ShaderPasses list_all_passes(LoadedShader *loaded, Diagnostics *diagnostics);

// fallback.c

// Returns the shader's ShadowCaster pass, or else its Fallback's, or null.
const ShaderPass *find_shadow_caster(LoadedShader *loaded);
// Gives a shader with no SubShader the passes of its Fallback. Returns false after errors.
bool adopt_fallback(LoadedShader *loaded);

// pragmas.c

// Fills in the pass's entry points and keyword sets from its blocks, and `*surface` if there is a
// #pragma surface. `surface` may be null.
void read_pragmas(ShaderPass *pass, const Surface **surface, Diagnostics *diagnostics);

// variants.c

// Returns the index of the keyword that `options` selects from the keyword set `set_index`.
int select_keyword(const ShaderPass *pass, int set_index, const VariantOptions *options);
// Compiles a variant for its diagnostics only. `usage` has an entry for each keyword set, and
// receives where the preprocessor looked up its keywords.
void verify_variant(const ShaderPass *pass, const int *selection, MacroUsage *usage,
                    Diagnostics *diagnostics);
// Whether any diagnostic from `first_index` on has the code "limit".
bool has_limit_error(const Diagnostics *diagnostics, int first_index);
// Warns of the properties that no pass uses.
void report_unused_properties(LoadedShader *loaded, Diagnostics *diagnostics);

// A variant as far as it could be parsed. All of it lives in `arena`.
typedef struct {
    Arena *arena;
    const ShaderPass *pass;
    Diagnostics *diagnostics;
    Preprocessor *preprocessor;
    HlslUnit *unit;     // null if preprocessing failed
    const char *stages; // the generated entry points of a surface shader
    bool failed;
} ParsedVariant;

// The value of SHADER_TARGET, such as 35.
int pass_get_target(const ShaderPass *pass);
ParsedVariant parse_variant(Arena *arena, const ShaderPass *pass, const VariantOptions *options,
                            Diagnostics *diagnostics);
// Returns a preprocessor with the macros that Unity defines for every program.
Preprocessor *create_platform_preprocessor(Arena *arena, SourceSet *sources,
                                           Diagnostics *diagnostics);
void destroy_variant(void *context, void *value);
// Preprocesses the default variant. Returns false after errors.
bool pass_preprocesses(const ShaderPass *pass, Diagnostics *diagnostics);

// surface.c and surface_stages.c

// Returns null after errors.
const Surface *parse_surface(Arena *arena, Pragma pragma, Diagnostics *diagnostics);
bool surface_has_flag(const Surface *surface, const char *flag);
bool surface_has_pass(const Surface *surface, LightMode mode);
// Returns the values that both surface shader templates use.
TemplateValues create_surface_values(Arena *arena, const Surface *surface, LightMode mode);
// Returns the text of one Pass, with `code` after its includes.
const char *generate_surface_pass(Arena *arena, LibrarySources *library, const Surface *surface,
                                  LightMode mode, const char *code);
// Returns the entry points for the user's code in `tokens` and `unit`, or null after errors.
const char *generate_surface_stages(Arena *arena, const ShaderPass *pass, TokenList tokens,
                                    HlslUnit *unit, Diagnostics *diagnostics);

// fixed_function.c

// Returns the text of one Pass that implements the fixed-function commands in `scope`.
const char *generate_fixed_function_pass(LoadedShader *loaded, const Scope *scope);

// property_hints.c

// Adds a note to each "unknown-name" error whose name is a property.
void explain_undeclared_properties(const Shader *shader, Diagnostics *diagnostics);
void warn_of_mistyped_uniforms(const Shader *shader, const HlslFields *uniforms,
                               Diagnostics *diagnostics);
void warn_of_unused_properties(const LoadedShader *loaded, Diagnostics *diagnostics);

#endif
