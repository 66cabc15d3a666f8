// Finds a shader by the name after the word Shader: among the built-in ones, or the user's files.
#include <string.h>

#include "base/limits.h"
#include "hlsl/preprocess/characters.h"
#include "library/library.h"
#include "shaderlab/pass_code.h"

// Library paths have no spaces, so names are compared without theirs.
static char *remove_spaces(Arena *arena, Text name) {
    char *copy = ARENA_ARRAY(arena, char, name.length + 1);
    int length = 0;
    for (int i = 0; i < name.length; i++) {
        if (name.chars[i] != ' ') {
            copy[length++] = name.chars[i];
        }
    }
    return copy;
}

// A line of aliases.txt: "NAME = OTHER" for a synonym, or "NAME ~ OTHER" for a substitute.
typedef struct {
    const char *name; // of the other shader
    bool is_substitute;
} Alias;

static void read_aliases(LibrarySources *library) {
    Arena *arena = &library->arena;
    const char *line = library_get_text(library, "shaders/aliases.txt");
    for (const char *end; (end = strchr(line, '\n')); line = end + 1) {
        const char *sign = line + strcspn(line, "=~\n");
        if (*line != '#' && sign < end) {
            Alias *alias = ARENA_NEW(arena, Alias);
            *alias =
                (Alias){text_copy(arena, (Text){sign + 2, (int)(end - sign - 2)}), *sign == '~'};
            char *key = remove_spaces(arena, (Text){line, (int)(sign - line)});
            map_put(arena, &library->shader_aliases, text_from(convert_to_upper_case(key)), alias);
        }
    }
}

BuiltinShader find_builtin_shader(LibrarySources *library, const char *written) {
    static const char *const DIRECTORIES[] = {"", "LegacyShaders/"};
    if (!library->shader_aliases.count) {
        read_aliases(library);
    }
    Arena scratch = {};
    const char *name = remove_spaces(&scratch, text_from(written));
    BuiltinShader shader = {};
    for (int i = 0; i < COUNT_OF(DIRECTORIES) && !shader.source; i++) {
        const char *path =
            convert_to_upper_case(string_format(&scratch, "%s%s", DIRECTORIES[i], name));
        const Alias *alias = map_get(&library->shader_aliases, text_from(path));
        path = alias ? remove_spaces(&scratch, text_from(alias->name)) : path;
        shader.source =
            library_get_source(library, string_format(&scratch, "shaders/%s.shader", path));
        shader.substitute = alias && alias->is_substitute ? alias->name : nullptr;
    }
    arena_free(&scratch);
    return shader;
}

// Returns "" unless `source` begins with Shader "NAME".
static Text get_declared_name(const Source *source) {
    bool is_shader = text_equals_ignore_case(source->tokens[0].text, "Shader") &&
                     source->tokens[1].kind == TOKEN_STRING;
    return is_shader ? token_get_string(&source->tokens[1]) : text_from("");
}

// Lexes only as much of `source` as completes its first two tokens.
static const Source *lex_declaration(Arena *arena, Text source) {
    for (int64_t length = 256;; length *= 4) {
        Text prefix = {source.chars, (int)MIN(length, source.length)};
        const Source *start = lex(arena, prefix, (SourcePos){"", 1, 1}, false);
        if (start->count > 2 || prefix.length == source.length) {
            return start;
        }
    }
}

const char *shader_read_name(Arena *arena, Text source) {
    Arena scratch = {};
    Text name = get_declared_name(lex_declaration(&scratch, source));
    const char *copy = name.length ? text_copy(arena, name) : nullptr;
    arena_free(&scratch);
    return copy;
}

static bool file_declares(const File *file, const char *name) {
    if (!string_ends_with_ignore_case(file->name, ".shader") || file->size > LIMIT_SOURCE_BYTES) {
        return false;
    }
    Arena scratch = {};
    const char *declared = shader_read_name(&scratch, file_get_text(file));
    bool declares = declared && string_equals(declared, name);
    arena_free(&scratch);
    return declares;
}

// If no stored file declares `name`, requests "shader:NAME", whose content is the file's name.
const File *find_user_shader(FileStore *files, const char *name) {
    for (int i = 0; i < files->count; i++) {
        if (file_declares(files->files[i], name)) {
            return files->files[i];
        }
    }
    Arena scratch = {};
    const File *response = files_find(files, string_format(&scratch, "shader:%s", name));
    arena_free(&scratch);
    const File *file = response ? files_find(files, (const char *)response->bytes) : nullptr;
    return file && file_declares(file, name) ? file : nullptr;
}

void suggest_builtin_shader(LibrarySources *library, Suggestion *suggestion) {
    for (int i = 0; i < library_file_count; i++) {
        const char *path = library_files[i].path;
        if (string_ends_with_ignore_case(path, ".shader") && !strstr(path, "/Hidden/")) {
            suggestion_add_candidate(suggestion,
                                     get_declared_name(library_get_source(library, path)));
        }
    }
}
