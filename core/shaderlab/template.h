// Expands the templates of core/library/generated. In them, $name or ${name} is a value, and a
// line that begins with '@' is a command:
//
//     @if a !b    keeps what follows, up to @else or @end, if `a` is set or `b` is not
//     @each list  repeats what follows, up to @end, with each item's values in scope
//     @@ ...      is a comment
#ifndef SHADERLAB_TEMPLATE_H
#define SHADERLAB_TEMPLATE_H

#include "hlsl/preprocess/sources.h"

// Initialize as {.arena = arena}. Names and values are borrowed.
typedef struct TemplateValues {
    Arena *arena;
    const struct TemplateValues *outer;
    Map by_name;
} TemplateValues;

// A null value leaves the name unset.
void template_set(TemplateValues *values, const char *name, const char *value);
void template_set_flag(TemplateValues *values, const char *name, bool is_set);
// Appends an item to `list`, and returns its empty values.
TemplateValues *template_add(TemplateValues *values, const char *list);

// Returns the expansion of the library file `path`, allocated in `values->arena`.
const char *template_fill(const TemplateValues *values, LibrarySources *library, const char *path);

#endif
