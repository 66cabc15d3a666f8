// Finds the library's files by path, and lexes each at its first use.
#include "hlsl/preprocess/sources.h"
#include "library/library.h"

constexpr int MAX_LIBRARY_PATH_LENGTH = 255;

typedef struct {
    const LibraryFile *file;
    const Source *source;
} LibraryEntry;

static Text convert_to_lower_case(char *buffer, const char *path) {
    int length = 0;
    for (; path[length] && length < MAX_LIBRARY_PATH_LENGTH; length++) {
        bool is_upper = path[length] >= 'A' && path[length] <= 'Z';
        buffer[length] = (char)(path[length] + (is_upper ? 'a' - 'A' : 0));
    }
    return (Text){buffer, length};
}

static LibraryEntry *find_library_entry(LibrarySources *library, const char *path) {
    char buffer[MAX_LIBRARY_PATH_LENGTH];
    for (int i = library->by_path.count; i < library_file_count; i++) {
        LibraryEntry *entry = ARENA_NEW(&library->arena, LibraryEntry);
        entry->file = &library_files[i];
        char *key = text_copy(&library->arena, convert_to_lower_case(buffer, entry->file->path));
        map_put(&library->arena, &library->by_path, text_from(key), entry);
    }
    return map_get(&library->by_path, convert_to_lower_case(buffer, path));
}

const char *library_get_text(LibrarySources *library, const char *path) {
    const LibraryEntry *entry = find_library_entry(library, path);
    return entry ? library_read_file(entry->file) : nullptr;
}

const Source *library_get_source(LibrarySources *library, const char *path) {
    LibraryEntry *entry = find_library_entry(library, path);
    if (entry && !entry->source && library_read_file(entry->file)) {
        const char *name =
            string_format(&library->arena, "%s%s", LIBRARY_PREFIX, entry->file->path);
        SourcePos start = {name, 1, 1};
        entry->source = lex(&library->arena, text_from(entry->file->text), start, true);
    }
    return entry ? entry->source : nullptr;
}

const Source *library_include(LibrarySources *library, Arena *scratch, const char *name) {
    const Source *source = library_get_source(library, string_format(scratch, "builtin/%s", name));
    return source ? source : library_get_source(library, name);
}
