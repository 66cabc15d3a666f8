// A ShaderLab shader: its properties and the passes of its selected SubShader, with surface and
// fixed-function passes generated. Variants are compiled on first use.
//
// The cache owns every shader and program, which stay valid until shader_cache_sweep() evicts the
// shader. A function that takes an arena allocates its result there. Nothing here is thread-safe.
#ifndef SHADERLAB_SHADER_H
#define SHADERLAB_SHADER_H

#include "base/files.h"
#include "base/map.h"
#include "hlsl/symbols.h"
#include "ir/ir.h"
#include "shaderlab/render_state.h"

typedef enum {
    PROPERTY_FLOAT,
    PROPERTY_RANGE,
    PROPERTY_INT, // stored as a float, unlike Integer
    PROPERTY_INTEGER,
    PROPERTY_COLOR,
    PROPERTY_VECTOR,
    PROPERTY_TEXTURE_2D, // this and all that follow are textures; "Any" counts as 2D
    PROPERTY_TEXTURE_CUBE,
    PROPERTY_TEXTURE_3D,
    PROPERTY_TEXTURE_2D_ARRAY,
    PROPERTY_TEXTURE_CUBE_ARRAY,
} PropertyType;

// [Name(first, second)], each part trimmed.
typedef struct {
    const char *name;
    ARRAY(const char *) arguments;
} PropertyAttribute;

typedef struct {
    const char *name;
    const char *label;
    PropertyType type;
    float minimum; // of a range
    float maximum;
    float value[4];      // the default; a number is value[0]
    const char *texture; // the default's name, such as "white"; "" if none
    ARRAY(PropertyAttribute) attributes;
    SourcePos pos;
} ShaderProperty;

typedef struct {
    const char *key;
    const char *value;
    SourcePos pos;
} ShaderTag;

typedef ARRAY(ShaderTag) ShaderTags;

typedef enum {
    LIGHT_MODE_ALWAYS, // also no tag, and SRPDefaultUnlit
    LIGHT_MODE_FORWARD_BASE,
    LIGHT_MODE_FORWARD_ADD,
    LIGHT_MODE_VERTEX, // also an untagged fixed-function pass with Lighting On
    LIGHT_MODE_SHADOW_CASTER,
    LIGHT_MODE_UNIVERSAL_FORWARD, // also UniversalForwardOnly and LightweightForward
    LIGHT_MODE_DEPTH_ONLY,
    LIGHT_MODE_DEPTH_NORMALS, // also DepthNormalsOnly
    LIGHT_MODE_CUSTOM,        // a user-defined name, for a renderer feature
    LIGHT_MODE_OTHER,         // Deferred, Meta and the rest, which a forward camera never draws
} LightMode;

typedef enum {
    KEYWORDS_DECLARED, // listed in a multi_compile or shader_feature
    KEYWORDS_LIGHTING, // from a shortcut whose sets constrain each other, such as
                       // multi_compile_fwdadd
    KEYWORDS_SHORTCUT, // from any other shortcut, such as multi_compile_fog
} KeywordOrigin;

// The keywords of one multi_compile or shader_feature, of which a variant has one. "" is none.
typedef struct {
    const char **items; // these three are an ARRAY
    int count;
    int capacity;
    KeywordOrigin origin;
} KeywordSet;

typedef struct {
    const char *name;  // from Name, in capitals; "" if none
    const char *label; // for display: its name, else its LightMode, else "Pass 2"
    SourcePos pos;
    LightMode light_mode;
    ShaderTags tags;
    // Set only in a GrabPass, which has no state and no program.
    const char *grab_texture; // "_GrabTexture" unless named
    bool grab_is_named;       // a named texture is copied once per frame
    ARRAY(KeywordSet) keyword_sets;
    struct PassCode *code; // private
} ShaderPass;

typedef ARRAY(ShaderPass) ShaderPasses;

typedef enum { PIPELINE_BUILT_IN, PIPELINE_URP } Pipeline;

enum {
    QUEUE_BACKGROUND = 1000,
    QUEUE_GEOMETRY = 2000,
    QUEUE_ALPHA_TEST = 2450,
    QUEUE_GEOMETRY_LAST = 2500,
    QUEUE_TRANSPARENT = 3000,
    QUEUE_OVERLAY = 4000,
};

typedef struct {
    uint64_t id; // of the file's name, its text and all that it includes
    const char *name;
    const char *file;
    // The ShaderLab or a pragma has errors. There are then no passes, but the properties read so
    // far are listed. Errors in HLSL come from shader_check() and shader_compile_variant().
    bool failed;
    ARRAY(ShaderProperty) properties;
    Map property_indices; // by name: a pointer to an index into `properties`
    Pipeline pipeline;
    int queue;
    ShaderTags tags; // the SubShader's
    ShaderPasses passes;
    // The first ShadowCaster pass, its own or through the Fallback chain; null if there is none.
    const ShaderPass *shadow_caster;
} Shader;

// Loading

typedef struct ShaderCache ShaderCache;

// `files` must outlive the cache. The caller releases it with shader_cache_destroy().
ShaderCache *shader_cache_create(FileStore *files);
// Evicts unused shaders, as cache_sweep() does.
void shader_cache_sweep(ShaderCache *cache, int max_idle_sweeps);
// Marks `shader` and its dependencies as used.
void shader_cache_touch(ShaderCache *cache, const Shader *shader);
void shader_cache_destroy(ShaderCache *cache);

// Never returns null. A cached shader's diagnostics are reported again.
const Shader *shader_load(ShaderCache *cache, const File *file, Diagnostics *diagnostics);
// The same, for the Built-in pipeline: skips the SubShaders tagged for URP, unless all are.
const Shader *shader_load_without_urp(ShaderCache *cache, const File *file,
                                      Diagnostics *diagnostics);
// By ShaderLab name, such as "Unlit/Color" or "Diffuse". Returns null, with no diagnostic, if
// unknown.
const Shader *shader_load_builtin(ShaderCache *cache, const char *name, Diagnostics *diagnostics);
// Reports a warning at `pos` if the built-in shader `name` resolves to a different shader.
void shader_report_substitute(ShaderCache *cache, const char *name, SourcePos pos,
                              Diagnostics *diagnostics);
// Returns the name that the ShaderLab in `source` declares, or null if it is not a shader.
const char *shader_read_name(Arena *arena, Text source);
bool shader_is_builtin(const Shader *shader);
// Adds the name of every built-in shader that is not hidden to `suggestion`.
void shader_suggest_builtin(ShaderCache *cache, Suggestion *suggestion);

// Properties and tags. The lookups return null if there is no match.

const ShaderProperty *shader_find_property(const Shader *shader, const char *name);
// Attribute names and tag keys ignore case.
const PropertyAttribute *property_find_attribute(const ShaderProperty *property, const char *name);
const char *shader_find_tag(const ShaderTags *tags, const char *key);
// Returns the keyword that [Toggle], [ToggleOff] or [KeywordEnum] enables for `value`.
const char *property_get_keyword(Arena *arena, const ShaderProperty *property, float value);

bool property_is_normal_map(const ShaderProperty *property);
// The first pass whose LightMode tag has this value, in any case.
const ShaderPass *shader_find_tagged_pass(const Shader *shader, const char *light_mode);
// Whether a forward camera draws it to give an object its colour, before any added lights.
bool pass_is_base_color_pass(const ShaderPass *pass);

// State

// Returns the material's value of the numeric property `name`, or 0 if it has none.
typedef float (*PropertyLookup)(const void *context, const char *name);

RenderState pass_resolve_render_state(const ShaderPass *pass, PropertyLookup lookup,
                                      const void *context);

// Variants

// Zeroed is optimised, in gamma, with no keywords.
typedef struct {
    // The enabled keywords. Variant selection takes the first of them from each keyword set of the
    // pass, or else the first keyword of that set, and ignores the others.
    const char *const *keywords;
    int keyword_count;
    // Optional: the material's values, for AlphaToMask [_Property]. Without it, the defaults apply.
    PropertyLookup lookup;
    const void *lookup_context;
    bool linear;
    bool is_unity_6; // tries the includes of Unity 6 before those of 2022.3
    bool debug;      // with marks and variables
    bool unoptimised;
    const int *selection;      // if set, replaces `keywords`: an index into each keyword set
    MacroUsage *keyword_usage; // if set, receives where the keywords of each set are looked up
} VariantOptions;

// Returns the keywords of a material with the shader's default property values.
VariantOptions shader_get_default_variant(Arena *arena, const Shader *shader);

// Returns null if the variant does not compile. Its diagnostics are reported at every call, cached
// or not.
const IrProgram *shader_compile_variant(const ShaderPass *pass, const VariantOptions *options,
                                        Diagnostics *diagnostics);
// Compiles one variant of every pass, and warns of unused properties. Returns false after errors.
bool shader_check(const Shader *shader, const VariantOptions *options, Diagnostics *diagnostics);

bool pass_declares_keyword(const ShaderPass *pass, const char *keyword);
// Whether its code declares this uniform or texture, used or not, in a variant compiled so far.
// Call shader_check() first.
bool shader_declares(const Shader *shader, const char *name);
// Returns the location of that declaration if it is in the user's code, or else null.
const SourcePos *shader_find_user_uniform(const Shader *shader, const char *name);

// Returns the ShaderLab of the generated passes, or "" if there are none.
const char *shader_get_generated_source(Arena *arena, const Shader *shader);
// Returns the declarations and macros of all passes, as far as their code parses.
HlslSymbols shader_list_symbols(Arena *arena, const Shader *shader);

#endif
