// The HLSL and ShaderLab files of this directory, embedded at build time. In WebAssembly the
// rarer includes are in an archive instead, which the host supplies on demand.
#ifndef LIBRARY_LIBRARY_H
#define LIBRARY_LIBRARY_H

#include "base/text.h"

#define LIBRARY_ARCHIVE_NAME "builtin:library"

typedef struct {
    const char *path; // from core/library, such as "shaders/Standard.shader"
    const char *text; // terminated; null until the archive that holds the file is installed
    int length;
} LibraryFile;

// Sorted by path, as strcmp orders them.
extern LibraryFile library_files[];
extern const int library_file_count;

// Ignores case. Returns null if there is none.
const LibraryFile *library_find(const char *path);

// Returns null, and requests the archive, if `file` is in the archive and that is not installed.
const char *library_read_file(const LibraryFile *file);

bool library_is_archive_requested();
bool library_is_archive_installed();
// `archive` holds the files that are not embedded, in order, each followed by a form feed. It is
// copied. Only the first call has an effect.
void library_install_archive(Text archive);

#endif
