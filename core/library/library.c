#include "library/library.h"

#include <string.h>

static Arena archive_arena; // never freed, like the embedded files
static bool is_archive_requested;
static bool is_archive_installed;

const LibraryFile *library_find(const char *path) {
    for (int i = 0; i < library_file_count; i++) {
        if (string_equals_ignore_case(library_files[i].path, path)) {
            return &library_files[i];
        }
    }
    return nullptr;
}

const char *library_read_file(const LibraryFile *file) {
    if (!file->text) {
        is_archive_requested = true;
    }
    return file->text;
}

bool library_is_archive_requested() {
    return is_archive_requested && !is_archive_installed;
}

bool library_is_archive_installed() {
    return is_archive_installed;
}

void library_install_archive(Text archive) {
    if (is_archive_installed) {
        return;
    }
    is_archive_installed = true;
    char *text = text_copy(&archive_arena, archive);
    for (int i = 0; i < library_file_count; i++) {
        LibraryFile *file = &library_files[i];
        char *end = file->text ? nullptr : strchr(text, '\f');
        if (end) {
            *end = '\0';
            *file = (LibraryFile){file->path, text, (int)(end - text)};
            text = end + 1;
        }
    }
}
