// The in-memory files that the host has supplied. The core does no I/O: a failed lookup is recorded
// in `requested` and treated as a missing file. The host supplies the requested files that exist
// and, if there were any, repeats the task.
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include <stdint.h>

#include "base/map.h"

typedef struct {
    const char *name;     // with forward slashes; or "builtin:NAME"
    const uint8_t *bytes; // followed by a zero byte. Text files are UTF-8.
    size_t size;
    uint64_t hash; // of the bytes
} File;

// Zeroed is empty.
typedef struct {
    File **files; // sorted by name, ignoring case
    int count;
    Arena request_arena;
    ARRAY(const char *) requested;
    Map requested_names;
} FileStore;

// Copies `name` and `bytes`, and frees any file with the same name: data that outlives a load must
// not point into a File.
void files_put(FileStore *store, const char *name, const void *bytes, size_t size);
void files_remove(FileStore *store, const char *name);
// Returns the file with exactly this name, or null. Records no request. The store owns the file.
const File *files_get_exact(const FileStore *store, const char *name);
// Returns the file with exactly this name. Otherwise records a request for `name`, and returns a
// file whose name differs only in case, or null.
const File *files_find(FileStore *store, const char *name);
void files_clear_requests(FileStore *store);
// Leaves `store` empty and ready for reuse.
void files_free(FileStore *store);

// The result points into `file`.
Text file_get_text(const File *file);

// Resolves `path` against the directory of the file `from`. The result is allocated in `arena`, has
// forward slashes, and has no "." or inner ".." segment.
char *path_resolve(Arena *arena, const char *from, const char *path);

#endif
