// Reads the JSON requests that web/engine makes. An absent field reads as zero or null. Returned
// strings point into the request.
#ifndef HOSTS_WASM_REQUEST_H
#define HOSTS_WASM_REQUEST_H

#include <cjson/cJSON.h>

#include "base/text.h"
#include "pond_debug.h"

// Each reads the field `key` of `object`. A field of another type reads as absent.
const char *get_string(const cJSON *object, const char *key);
bool string_field_equals(const cJSON *object, const char *key, const char *expected);
int get_int(const cJSON *object, const char *key);
float get_float(const cJSON *object, const char *key);
bool get_bool(const cJSON *object, const char *key);
// Returns the field "address" as a pointer into WebAssembly memory.
void *get_address(const cJSON *request);

// The result's arrays are allocated in `arena`.
PondOverrides read_overrides(Arena *arena, const cJSON *request);
// `camera` is storage that the frame may point to.
PondFrame read_frame(const Pond *pond, const cJSON *request, PondCamera *camera);
PondWatch read_watch(const cJSON *request);

#endif
