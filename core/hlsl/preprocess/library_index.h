// Finds which of the library's includes would declare a name. This serves only error messages, so
// a file is not indexed until one needs it.
#ifndef HLSL_PREPROCESS_LIBRARY_INDEX_H
#define HLSL_PREPROCESS_LIBRARY_INDEX_H

#include "hlsl/unit.h"

typedef struct {
    const char *include; // as a shader would write it; null if there is none
    bool is_included;    // the unit has it already
    bool is_for_other_pipeline;
} LibraryMatch;

// Returns the include that declares `name`, preferring the unit's pipeline.
LibraryMatch library_find_declaration(HlslUnit *unit, const Token *name);

#endif
