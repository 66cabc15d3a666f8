// Finds, lexes and keeps the files that programs include: the library's and the user's.
#ifndef HLSL_PREPROCESS_SOURCES_H
#define HLSL_PREPROCESS_SOURCES_H

#include "base/files.h"
#include "base/map.h"
#include "hlsl/preprocess/lexer.h"

// Begins the file name in every position that lies in the library.
#define LIBRARY_PREFIX "library:"

#define HDRP_IS_UNSUPPORTED                                                                        \
    "HDRP, the High Definition Render Pipeline, is not supported; the Built-in pipeline and URP "  \
    "are"

// The library's files, each lexed at its first use. Zeroed is empty; free `arena` to release it.
typedef struct {
    Arena arena;
    Map by_path;
    Map indexes;        // kept by library_index.c
    Map shader_aliases; // and this by shaderlab
} LibrarySources;

// The path is from core/library, in any case. These give null if there is no such file.
const char *library_get_text(LibrarySources *library, const char *path);
const Source *library_get_source(LibrarySources *library, const char *path);
// By the name in an #include, which leaves out "builtin/".
const Source *library_include(LibrarySources *library, Arena *scratch, const char *name);

// A file store lookup, and its result.
typedef struct {
    const char *name;
    const char *stored_name; // may differ in case; null if there is no such file
    uint64_t hash;
    Text text;
    bool too_large; // over LIMIT_SOURCE_BYTES, so `text` is left empty
    bool is_read_ahead;
    const Source *source; // once it has been lexed
} SourceRead;

// Copies of what one shader has read, so that its variants can be compiled later.
// Start as {.arena = arena, .files = files, .library = library}.
typedef struct {
    Arena *arena;
    FileStore *files;
    LibrarySources *library;
    const char *main_file; // if set, includes are also looked for beside it
    ARRAY(SourceRead *) reads;
    Map reads_by_name;
    uint64_t hash; // of every read so far
    bool includes_urp;
} SourceSet;

// Copies `file` into the set.
SourceRead *sources_add(SourceSet *sources, const File *file);
// Whether every lookup in the file store would still give the same result.
bool sources_are_current(const SourceSet *sources);
// The same by exact names only, and without requesting any file.
bool sources_match_stored_files(const SourceSet *sources);

// The tokens of a file that exists. Null, with an error at `pos`, if it is too large.
const Source *sources_lex(SourceSet *sources, SourceRead *read, SourcePos pos,
                          Diagnostics *diagnostics);

// Looks beside the including file, then from the project's root, then in the library. Null, with
// an error at `pos`, if it is missing or too large.
const Source *sources_include(SourceSet *sources, const Source *from, Text name, SourcePos pos,
                              Diagnostics *diagnostics);
// Reads what any branch of `source` could include, so that the host is asked for those files now.
void sources_read_ahead(SourceSet *sources, const Source *source);

#endif
