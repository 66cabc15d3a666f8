#include "input.h"

#include <assert.h>
#include <sanitizer/asan_interface.h>
#include <string.h>

// With the usual quarantine of 256 MB, every allocation lands on a cold page. An input starts
// afresh, so one that holds its own frees will do. NOLINTNEXTLINE(bugprone-reserved-identifier)
const char *__asan_default_options() {
    return "quarantine_size_mb=16:malloc_context_size=4:allocator_release_to_os_interval_ms=-1";
}

const File *put_input(FileStore *files, const uint8_t *data, size_t size) {
    static const char *const NAMES[] = {"main.shader", "a.cginc", "b.shader"};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        const uint8_t *end = size ? memchr(data, '\f', size) : nullptr;
        size_t length = end ? (size_t)(end - data) : size;
        files_put(files, NAMES[i], data, length);
        data += length + (end != nullptr);
        size -= length + (end != nullptr);
    }
    return files_find(files, NAMES[0]);
}

void check_diagnostics(Diagnostics *diagnostics, bool failed) {
    assert(failed == (diagnostics->error_count > 0));
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *diagnostic = &diagnostics->list.items[i];
        assert(diagnostic->message[0] && diagnostic->pos.line > 0 && diagnostic->pos.column > 0);
    }
    diagnostics_free(diagnostics);
}

const Source *begin_run(Run *run, const uint8_t *data, size_t size) {
    static LibrarySources library;
    *run = (Run){.sources = {.arena = &run->arena, .files = &run->files, .library = &library}};
    const File *file = put_input(&run->files, data, size);
    return lex(&run->arena, file_get_text(file), (SourcePos){file->name, 1, 1}, false);
}

void end_run(Run *run, bool failed) {
    check_diagnostics(&run->diagnostics, failed);
    files_free(&run->files);
    arena_free(&run->arena);
}
