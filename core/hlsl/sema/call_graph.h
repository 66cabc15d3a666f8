// Call-graph analysis of an entry function, before inlining. It parses the library functions that
// it visits, and reports recursion and code whose inlined size or depth exceeds the limits.
#ifndef HLSL_SEMA_CALL_GRAPH_H
#define HLSL_SEMA_CALL_GRAPH_H

#include "hlsl/unit.h"

typedef ARRAY(Variable *) Variables;

// Returns the globals that `entry` may use, in declaration order, in the unit's arena. Errors are
// reported at `site` if the entry is a library function.
Variables analyze_call_graph(HlslUnit *unit, Function *entry, const Token *site);

#endif
