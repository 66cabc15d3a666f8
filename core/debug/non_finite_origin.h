// Finds where the NaN or infinity in a fragment's colour was first produced. One that does not
// propagate to the colour, such as log2(0) inside pow(0, y), is never reported.
#ifndef DEBUG_NON_FINITE_ORIGIN_H
#define DEBUG_NON_FINITE_ORIGIN_H

#include "soft/pixel_history.h"

typedef struct {
    SourcePos pos;
    float value;           // as it reaches the colour
    IrOp op;               // the operation that produced it, or IR_NOP for blending
    const char *intrinsic; // the intrinsic function that contains the operation, or null
} NonFiniteOrigin;

// Returns a copy of `program`, in `arena`, that records each output's value and origin.
const IrProgram *non_finite_instrument(Arena *arena, const IrProgram *program);
// Reads the origin from a `query` that recorded that copy. If the shader's own colour is finite,
// the origin is the blending of the pass at `pass_pos`.
NonFiniteOrigin non_finite_find_origin(const IrProgram *program, const PixelHistoryQuery *query,
                                       SourcePos pass_pos);
// Returns "NaN", "Infinity" or "-Infinity", as a string literal.
const char *non_finite_get_value_name(float value);
// Reports one warning that explains `origin`.
void non_finite_explain(const NonFiniteOrigin *origin, Diagnostics *diagnostics);

#endif
