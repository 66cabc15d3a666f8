// Constant expressions, as array lengths and cases need them while parsing. They are run through
// the emitter, whose builder folds them, so they have the same semantics as at run time.
#ifndef HLSL_CODEGEN_EVALUATE_H
#define HLSL_CODEGEN_EVALUATE_H

#include "hlsl/unit.h"

// Stores the value of a scalar whose `is_constant` is set in `bits`. Returns false if it does not
// fold to a constant.
bool evaluate_constant(HlslUnit *unit, const Expression *expression, uint32_t *bits);

// The same for one scalar of any numeric expression.
bool evaluate_constant_component(HlslUnit *unit, const Expression *expression, int component,
                                 uint32_t *bits);

#endif
