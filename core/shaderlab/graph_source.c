#include "shaderlab/graph_source.h"

bool is_graph_file_name(const char *name) {
    return string_ends_with_ignore_case(name, ".shadergraph");
}

bool is_shader_file_name(const char *name) {
    return string_ends_with_ignore_case(name, ".shader") || is_graph_file_name(name);
}

const File *find_shader_source(FileStore *files, const File *file, Diagnostics *diagnostics) {
    if (!is_graph_file_name(file->name)) {
        return file;
    }
    Arena scratch = {};
    const File *code = files_find(files, string_format(&scratch, "%s (generated)", file->name));
    arena_free(&scratch);
    if (!code) {
        report_error(diagnostics, (SourcePos){file->name, 1, 1}, "untranslated-graph",
                     "the host has not translated this graph");
    }
    return code;
}
