// The variables of hlsl/shader.template that follow from a target's surface options.
#ifndef SHADERGRAPH_RENDER_STATE_H
#define SHADERGRAPH_RENDER_STATE_H

#include "shadergraph/target.h"

// A null `value` leaves the variable unset. The strings must outlive `variables`.
void set_variable(Arena *arena, Map *variables, const char *name, const char *value);
void set_flag(Arena *arena, Map *variables, const char *name, bool is_set);
void set_target_variables(Arena *arena, Map *variables, const Target *target);

#endif
