// ShaderLab's syntax tree, before SubShader selection and pragma processing. Every node is
// allocated in the arena passed to the parser.
#ifndef SHADERLAB_SYNTAX_H
#define SHADERLAB_SYNTAX_H

#include "hlsl/preprocess/lexer.h"
#include "shaderlab/shader.h"

typedef enum {
    STATE_CULL,
    STATE_DEPTH_TEST,
    STATE_DEPTH_WRITE,
    STATE_DEPTH_CLIP,
    STATE_OFFSET_FACTOR,
    STATE_OFFSET_UNITS,
    STATE_BLEND_SOURCE,
    STATE_BLEND_DESTINATION,
    STATE_BLEND_OP,
    STATE_ALPHA_SOURCE,
    STATE_ALPHA_DESTINATION,
    STATE_ALPHA_OP,
    STATE_COLOR_MASK,
    STATE_ALPHA_TO_MASK,
    STATE_STENCIL_REFERENCE,
    STATE_STENCIL_READ_MASK,
    STATE_STENCIL_WRITE_MASK,
    STATE_FRONT_COMPARE,
    STATE_FRONT_PASS,
    STATE_FRONT_FAIL,
    STATE_FRONT_DEPTH_FAIL,
    STATE_BACK_COMPARE,
    STATE_BACK_PASS,
    STATE_BACK_FAIL,
    STATE_BACK_DEPTH_FAIL,
    // The rest matter only to a pass with no program.
    STATE_LIGHTING,
    STATE_SEPARATE_SPECULAR,
    STATE_COLOR_MATERIAL,
    STATE_SHININESS,
    STATE_ALPHA_TEST,
    STATE_ALPHA_CUTOFF,
    STATE_FOG,
    STATE_COUNT,
} StateSlot;

// A number or [_Property].
typedef struct {
    bool is_set;
    float number;
    const char *property;
} StateValue;

// Fixed function

typedef enum {
    COLOR_PRIMARY,
    COLOR_DIFFUSE,
    COLOR_AMBIENT,
    COLOR_SPECULAR,
    COLOR_EMISSION,
    COLOR_FOG,
    COLOR_COUNT,
} ColorSlot;

enum { COLOR_MATERIAL_AMBIENT_AND_DIFFUSE = 1, COLOR_MATERIAL_EMISSION };
enum { TEXTURE_STAGE_COUNT = 8 };

// [_Property] or (r, g, b, a).
typedef struct {
    bool is_set;
    const char *property;
    StateValue components[4];
} ColorValue;

// One SetTexture. The formulas are HLSL over `texel`, `previous`, `primary` and `constant`.
typedef struct {
    const char *texture;
    const char *matrix;
    ColorValue constant;
    const char *formula;
    const char *alpha_formula; // null if `formula` covers alpha too
} TextureStage;

// Structure

typedef enum { LANGUAGE_CG, LANGUAGE_HLSL, LANGUAGE_GLSL } Language;

// From CGPROGRAM or CGINCLUDE to ENDCG, and the like.
typedef struct {
    Language language;
    const Source *source;
    SourcePos pos; // of its opening word
} CodeBlock;

typedef ARRAY(CodeBlock) CodeBlocks;

// The commands of a Shader, Category, SubShader or Pass, which its children inherit.
typedef struct Scope {
    const struct Scope *parent;
    const char *name; // of its passes, or null
    ShaderTags tags;
    CodeBlocks includes;
    StateValue state[STATE_COUNT];
    ColorValue colors[COLOR_COUNT];
    ARRAY(TextureStage) stages;
    StateValue stage_uv_sets[TEXTURE_STAGE_COUNT]; // from BindChannels
    bool requires_hdrp;
} Scope;

typedef enum { PASS_KIND_REGULAR, PASS_KIND_GRAB, PASS_KIND_USE, PASS_KIND_SURFACE } PassKind;

// A Pass, GrabPass, UsePass or surface program in a SubShader.
typedef struct {
    PassKind kind;
    SourcePos pos;
    Scope scope;
    const char *target; // UsePass's pass or GrabPass's texture, or null
    CodeBlock program;  // its source is null if there is none
} PassSyntax;

typedef ARRAY(PassSyntax *) PassSyntaxList;

typedef struct {
    SourcePos pos;
    Scope scope;
    PassSyntaxList passes;
} SubShader;

typedef struct {
    SourcePos pos;
    Scope scope;
    ARRAY(SubShader *) subshaders;
    const char *fallback; // or null
    SourcePos fallback_pos;
    bool has_custom_editor;
} ShaderSyntax;

// Sets the name and the properties of `shader`. Stops at the first error, and then returns null.
ShaderSyntax *parse_shader(Arena *arena, const Source *source, Shader *shader,
                           Diagnostics *diagnostics);
// Parses a `source` that holds one Pass. Returns null after an error.
PassSyntax *parse_generated_pass(Arena *arena, const Source *source, const Scope *parent,
                                 Diagnostics *diagnostics);

// Returns `scope` merged with its ancestors.
Scope flatten_scope(Arena *arena, const Scope *scope);

// Returns the last tag with `key`, which is the innermost in a flattened scope, or null.
const ShaderTag *find_tag(const ShaderTags *tags, const char *key);
// These warn of a value that is misspelled.
LightMode read_light_mode(const ShaderTags *tags, Diagnostics *diagnostics);
int read_queue(const ShaderTags *tags, Diagnostics *diagnostics);

// Attaches a "did you mean" note to the last report, if `suggestion` has a candidate.
void report_suggestion(Diagnostics *diagnostics, const Suggestion *suggestion);

#endif
