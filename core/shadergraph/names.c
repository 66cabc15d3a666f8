#include "shadergraph/names.h"

#include <ctype.h>
#include <string.h>

constexpr int MAX_NAME_LENGTH = 40;
constexpr int COMMENT_WIDTH = 80;

// HLSL's keywords and lower-case intrinsics, and the names that the generated code itself uses.
static const char RESERVED_WORDS[] =
    "abort abs acos all any asin asm atan atan2 auto bool break case catch cbuffer ceil centroid "
    "char clamp class clip compile const continue cos cosh cross ddx ddy default degrees delete "
    "determinant discard distance do dot double dst dword else enum exp exp2 explicit export "
    "extern false fixed float float2 float3 float4 floor fmod for frac friend fwidth goto half if "
    "in inline inout input int interface isinf isnan length lerp line linear lit log log2 log10 "
    "long mad matrix max min modf mul mutable namespace new noise noperspective normalize operator "
    "out output packed pass point pow precise private protected public radians rcp real reflect "
    "refract register return round rsqrt sample sampler saturate shared short sign signed sin sinh "
    "sizeof smoothstep snorm sqrt static step string struct surface switch tan tanh technique "
    "template texture texture2D texture3D this throw transpose triangle true trunc try typedef "
    "typename uint uniform union unorm unsigned using vector virtual void volatile while";

bool is_identifier_char(char character) {
    return isalnum((uint8_t)character) || character == '_';
}

Text read_identifier(const char *code) {
    Text name = {code};
    while (is_identifier_char(code[name.length])) {
        name.length++;
    }
    return name;
}

const char *make_identifier(Arena *arena, const char *text) {
    char *name = string_format(arena, "%s%s", !*text || isdigit((uint8_t)*text) ? "_" : "", text);
    for (char *cursor = name; *cursor; cursor++) {
        *cursor = is_identifier_char(*cursor) ? *cursor : '_';
    }
    return name;
}

const char *make_camel_case(Arena *arena, const char *text, bool is_capitalized) {
    char *name = ARENA_ARRAY(arena, char, MAX_NAME_LENGTH + 1);
    int length = 0;
    bool starts_word = true;
    for (; *text && length < MAX_NAME_LENGTH; text++) {
        uint8_t character = (uint8_t)*text;
        bool is_kept = length ? isalnum(character) : isalpha(character);
        if (is_kept) {
            name[length++] = (char)(starts_word ? toupper(character) : character);
        }
        starts_word = !is_kept;
    }
    // An initial acronym is lowered whole: "UVScale" gives "uvScale".
    for (int i = 0; !is_capitalized && isupper((uint8_t)name[i]); i++) {
        if (i == 0 || !islower((uint8_t)name[i + 1])) {
            name[i] = (char)tolower((uint8_t)name[i]);
        }
    }
    return name;
}

const char *make_unique_name(Arena *arena, Map *used, const char *base) {
    base = *base ? base : "value";
    base = code_mentions(RESERVED_WORDS, base) ? string_format(arena, "%sValue", base) : base;
    // Each entry holds the last suffix that was given to its name.
    int *last_suffix = map_get(used, text_from(base));
    const char *name = base;
    while (last_suffix && map_get(used, text_from(name))) {
        name = string_format(arena, "%s%s%d", base,
                             isdigit((uint8_t)base[strlen(base) - 1]) ? "_" : "", ++*last_suffix);
    }
    map_put(arena, used, text_from(name), arena_copy(arena, &(int){1}, 1, sizeof(int)));
    return name;
}

const char *make_plain_text(Arena *arena, Text text) {
    char *plain = text_copy(arena, text);
    for (char *cursor = plain; *cursor; cursor++) {
        if ((uint8_t)*cursor < ' ' || *cursor == '\\') {
            *cursor = ' ';
        } else if (*cursor == '"') {
            *cursor = '\'';
        } else if (string_starts_with(cursor, "ENDHLSL") || string_starts_with(cursor, "ENDCG")) {
            *cursor = 'e';
        }
    }
    return plain;
}

const char *get_file_stem(Arena *arena, const char *path) {
    const char *slash = strrchr(path, '/');
    const char *name = slash ? slash + 1 : path;
    const char *dot = strrchr(name, '.');
    return dot ? text_copy(arena, (Text){name, (int)(dot - name)}) : name;
}

bool code_mentions(const char *code, const char *name) {
    size_t length = strlen(name);
    for (const char *found = strstr(code, name); found && length; found = strstr(found + 1, name)) {
        if ((found == code || !is_identifier_char(found[-1])) &&
            !is_identifier_char(found[length])) {
            return true;
        }
    }
    return false;
}

// Returns the length of the first line of `text` when it is wrapped at a space.
static int measure_line(const char *text) {
    int length = 0;
    int last_space = 0;
    for (; text[length] && text[length] != '\n'; length++) {
        if (length > COMMENT_WIDTH && last_space) {
            return last_space;
        }
        last_space = text[length] == ' ' ? length : last_space;
    }
    return length;
}

void append_comment(TextBuilder *builder, const char *indent, const char *text) {
    while (*(text += strspn(text, " \t\r\n"))) {
        Text line = {text, measure_line(text)};
        text += line.length;
        while (line.length && isspace((uint8_t)line.chars[line.length - 1])) {
            line.length--;
        }
        text_appendf(builder, "%s// %s\n", indent, make_plain_text(builder->arena, line));
    }
}
