// Draws, for record functions. After a compile error or past LIMIT_DRAWS, these add nothing and
// the frame fails.
#ifndef FRAME_DRAW_H
#define FRAME_DRAW_H

#include "frame/view.h"

// Variant selection: returns the variant of `pass` for the keywords of `material` and `globals`, or
// null if it does not compile. The shader cache owns it.
const IrProgram *draw_select_variant(const PassContext *context, const ShaderGlobals *globals,
                                     const Material *material, const ShaderPass *pass);

// Draws `item` with `pass`, which may belong to another shader than the item's material does.
void draw_item(PassContext *context, const ShaderGlobals *globals, const RenderItem *item,
               const ShaderPass *pass);

// Draws all of `mesh`, which is borrowed until the frame has executed. The object matrices come
// from `globals`.
void draw_mesh(PassContext *context, const ShaderGlobals *globals, const Material *material,
               const ShaderPass *pass, const Mesh *mesh);

// Returns the render state of `pass`, with each [_Property] taken from `material`.
RenderState material_get_render_state(const Material *material, const ShaderPass *pass);

#endif
