// Full-screen draws, like Unity's Graphics.Blit.
#ifndef FRAME_BLIT_H
#define FRAME_BLIT_H

#include "frame/view.h"

// The passes of the shader Hidden/Show.
enum { SHOW_PASS_COPY, SHOW_PASS_CAMERA_DEPTH, SHOW_PASS_SHADOW_MAP, SHOW_PASS_NON_FINITE };

// A blit with one pass of a built-in shader.
typedef struct {
    const char *shader_name; // such as "Hidden/Show"
    int pass_index;
    SampledTexture source;        // the shader's _MainTex; may be zeroed
    const ShaderGlobals *globals; // null for the view's
    BlitGeometry geometry;
    LoadAction load; // of the target, for blit_add_pass()
} BuiltinBlit;

// Returns a child of `parent` that defines `source` as _MainTex and _BlitTexture.
[[nodiscard]] ShaderGlobals *blit_create_globals(const ShaderGlobals *parent,
                                                 SampledTexture source);

// For record functions: these cover the attachments with one shader pass.
void blit_draw(PassContext *context, const ShaderGlobals *globals, const Material *material,
               const ShaderPass *pass, BlitGeometry geometry);
void blit_draw_builtin(PassContext *context, const BuiltinBlit *blit);

// Declares a pass that draws `blit`, which is copied, into `*target`. `context` supplies
// the view, and optionally `inputs` and `is_auxiliary`.
void blit_add_pass(PassContext context, const BuiltinBlit *blit, TextureHandle *target);

#endif
