// Keyword search in the names of shaders and properties.
#ifndef STARTER_SEARCH_TEXT_H
#define STARTER_SEARCH_TEXT_H

#include "base/text.h"

// Returns `name` in lower case, followed by `name` split into words, allocated in `arena`.
// "_BaseMap" gives " _basemap   base map ". A pattern can therefore match part of the name, or,
// with spaces around it, a whole word.
const char *search_text_create(Arena *arena, const char *name);

// Returns whether `text` contains any of `patterns`, which are separated by "|".
bool search_text_matches(const char *text, const char *patterns);

#endif
