// A validating pass over JSON text that precedes cJSON, which records no locations, rejects
// comments and gives no error messages.
#ifndef SCENE_JSON_SCAN_H
#define SCENE_JSON_SCAN_H

#include "base/diagnostics.h"

typedef struct {
    int line;
    int column;
    int length; // 0 for an array or object
    int key_line;
    int key_column;
    int key_length;
} JsonLocation;

typedef ARRAY(JsonLocation) JsonLocations;

// Checks the syntax of `text`, which has a zero byte at `length`, and overwrites its comments and
// non-ASCII spaces with spaces. Appends the location of each value, in document order, to
// `locations`, allocated in `arena`. Returns false after reporting an error.
[[nodiscard]] bool json_scan(Arena *arena, const char *file, char *text, int length,
                             JsonLocations *locations, Diagnostics *diagnostics);

#endif
