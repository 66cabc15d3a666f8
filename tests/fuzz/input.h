// What the fuzzers share. An input is up to three files, separated by form feeds.
#ifndef FUZZ_INPUT_H
#define FUZZ_INPUT_H

#include "hlsl/preprocess/sources.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Stores the parts as "main.shader", "a.cginc" and "b.shader", and returns the first.
const File *put_input(FileStore *files, const uint8_t *data, size_t size);
// Whether an input of this size also runs the editor's queries, which cost as much as compiling.
static inline bool tests_editor_queries(size_t size) {
    return size % 16 < 2;
}
// Aborts unless each has a message and a location, and a failure has an error. Then frees them.
void check_diagnostics(Diagnostics *diagnostics, bool failed);

// The state for preprocessing one input.
typedef struct {
    Arena arena;
    FileStore files;
    Diagnostics diagnostics;
    SourceSet sources;
} Run;

// Returns the first file, lexed.
const Source *begin_run(Run *run, const uint8_t *data, size_t size);
void end_run(Run *run, bool failed);

#endif
