#include "base/files.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"

// One allocation holds the File, its name and its bytes.
static File *create_file(const char *name, const void *bytes, size_t size) {
    size_t name_size = strlen(name) + 1;
    File *file = memory_alloc(1, sizeof(File) + name_size + size + 1);
    char *storage = (char *)(file + 1);
    file->name = memcpy(storage, name, name_size);
    file->bytes = (uint8_t *)storage + name_size;
    if (size) {
        memcpy(storage + name_size, bytes, size);
    }
    file->size = size;
    file->hash = hash_bytes(0, bytes, size);
    return file;
}

// Returns the index of the first file whose name is not less than `name`, ignoring case.
static int find_lower_bound(const FileStore *store, const char *name) {
    int low = 0;
    int high = store->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (string_compare_ignore_case(store->files[middle]->name, name) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static bool matches_ignoring_case(const FileStore *store, int index, const char *name) {
    return index < store->count && string_equals_ignore_case(store->files[index]->name, name);
}

// Returns -1 if no file has exactly this name.
static int find_exact_index(const FileStore *store, const char *name) {
    for (int i = find_lower_bound(store, name); matches_ignoring_case(store, i, name); i++) {
        if (string_equals(store->files[i]->name, name)) {
            return i;
        }
    }
    return -1;
}

void files_put(FileStore *store, const char *name, const void *bytes, size_t size) {
    File *file = create_file(name, bytes, size);
    files_remove(store, file->name);
    int index = find_lower_bound(store, file->name);
    store->files = memory_resize(store->files, (size_t)store->count + 1, sizeof(File *));
    memmove(&store->files[index + 1], &store->files[index],
            (size_t)(store->count - index) * sizeof(File *));
    store->files[index] = file;
    store->count++;
}

void files_remove(FileStore *store, const char *name) {
    int index = find_exact_index(store, name);
    if (index >= 0) {
        free(store->files[index]);
        store->count--;
        memmove(&store->files[index], &store->files[index + 1],
                (size_t)(store->count - index) * sizeof(File *));
    }
}

const File *files_get_exact(const FileStore *store, const char *name) {
    int index = find_exact_index(store, name);
    return index >= 0 ? store->files[index] : nullptr;
}

static void request_file(FileStore *store, const char *name) {
    if (!map_get(&store->requested_names, text_from(name))) {
        char *copy = string_copy(&store->request_arena, name);
        map_put(&store->request_arena, &store->requested_names, text_from(copy), copy);
        ARRAY_PUSH(&store->request_arena, &store->requested, copy);
    }
}

const File *files_find(FileStore *store, const char *name) {
    const File *file = files_get_exact(store, name);
    if (file) {
        return file;
    }
    // The host may still have the exact name.
    request_file(store, name);
    int index = find_lower_bound(store, name);
    return matches_ignoring_case(store, index, name) ? store->files[index] : nullptr;
}

void files_clear_requests(FileStore *store) {
    arena_free(&store->request_arena);
    memset(&store->requested, 0, sizeof store->requested);
    store->requested_names = (Map){};
}

void files_free(FileStore *store) {
    for (int i = 0; i < store->count; i++) {
        free(store->files[i]);
    }
    free(store->files);
    arena_free(&store->request_arena);
    *store = (FileStore){};
}

Text file_get_text(const File *file) {
    return (Text){(const char *)file->bytes, (int)file->size};
}

char *path_resolve(Arena *arena, const char *from, const char *path) {
    const char *last_slash = strrchr(from, '/');
    int directory_length = last_slash && path[0] != '/' ? (int)(last_slash - from) + 1 : 0;
    const char *joined = string_format(arena, "%.*s%s", directory_length, from, path);

    ARRAY(Text) parts = {};
    for (const char *next = joined; *next;) {
        Text part = {next, (int)strcspn(next, "/\\")};
        next += part.length + (next[part.length] != 0);
        if (text_equals_string(part, "..") && parts.count &&
            !text_equals_string(parts.items[parts.count - 1], "..")) {
            parts.count--;
        } else if (part.length && !text_equals_string(part, ".")) {
            ARRAY_PUSH(arena, &parts, part);
        }
    }

    TextBuilder resolved = {.arena = arena};
    text_appendf(&resolved, "%s", joined[0] == '/' ? "/" : "");
    for (int i = 0; i < parts.count; i++) {
        text_appendf(&resolved, "%s%.*s", i ? "/" : "", TEXT_ARGS(parts.items[i]));
    }
    return resolved.chars;
}
