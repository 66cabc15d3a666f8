#include "base/diagnostics.h"

#include <string.h>

#include "base/limits.h"

// Templates

// Advances `arguments` past the values that one printf conversion, such as "%.*s", consumes.
// NOLINTBEGIN(bugprone-branch-clone): the branches differ in the type passed to va_arg
static void skip_conversion(const char *conversion, va_list *arguments) {
    for (const char *star = strchr(conversion, '*'); star; star = strchr(star + 1, '*')) {
        (void)va_arg(*arguments, int);
    }
    if (strchr(conversion, 's')) {
        (void)va_arg(*arguments, const char *);
    } else if (strpbrk(conversion, "efg")) {
        (void)va_arg(*arguments, double);
    } else if (strchr(conversion, 'z')) {
        (void)va_arg(*arguments, size_t);
    } else if (strstr(conversion, "ll")) {
        (void)va_arg(*arguments, long long);
    } else if (strchr(conversion, 'l')) {
        (void)va_arg(*arguments, long);
    } else {
        (void)va_arg(*arguments, int);
    }
}
// NOLINTEND(bugprone-branch-clone)

static MessageTemplate create_template(Arena *arena, const char *format, va_list arguments) {
    va_list remaining;
    va_copy(remaining, arguments);
    ARRAY(const char *) texts = {};
    for (const char *next = strchr(format, '%'); next; next = strchr(next, '%')) {
        int length = (int)strcspn(next + 1, "%cdiuxXefgs") + 2;
        const char *conversion = text_copy(arena, (Text){next, length});
        next += length;
        if (string_equals(conversion, "%%")) {
            continue;
        }
        va_list current;
        va_copy(current, remaining);
        ARRAY_PUSH(arena, &texts, string_vformat(arena, conversion, current));
        va_end(current);
        skip_conversion(conversion, &remaining);
    }
    va_end(remaining);
    return (MessageTemplate){format, texts.items, texts.count};
}

static const char *const *copy_strings(Arena *arena, const char *const *strings, int count) {
    const char **copies = ARENA_ARRAY(arena, const char *, count);
    for (int i = 0; i < count; i++) {
        copies[i] = string_copy(arena, strings[i]);
    }
    return copies;
}

static MessageTemplate copy_template(Arena *arena, MessageTemplate source) {
    return (MessageTemplate){string_copy(arena, source.format),
                             copy_strings(arena, source.arguments, source.argument_count),
                             source.argument_count};
}

static SourcePos copy_pos(Arena *arena, SourcePos pos) {
    pos.file = string_copy(arena, pos.file ? pos.file : "");
    return pos;
}

// Notes

static void add_note(Arena *arena, Diagnostic *diagnostic, const DiagnosticNote *note) {
    DiagnosticNote copy = {string_copy(arena, note->message),
                           copy_template(arena, note->message_template),
                           copy_pos(arena, note->pos)};
    ARRAY_PUSH(arena, &diagnostic->notes, copy);
}

PRINTF_LIKE(4, 0)
static void add_formatted_note(Arena *arena, Diagnostic *diagnostic, SourcePos pos,
                               const char *format, va_list arguments) {
    Arena scratch = {};
    DiagnosticNote note = {.message_template = create_template(&scratch, format, arguments),
                           .pos = pos};
    note.message = string_vformat(&scratch, format, arguments);
    add_note(arena, diagnostic, &note);
    arena_free(&scratch);
}

void diagnostics_vnote(Diagnostics *diagnostics, SourcePos pos, const char *format,
                       va_list arguments) {
    if (diagnostics->accepts_notes) {
        Diagnostic *last = &diagnostics->list.items[diagnostics->list.count - 1];
        add_formatted_note(&diagnostics->arena, last, pos, format, arguments);
    }
}

void report_note(Diagnostics *diagnostics, SourcePos pos, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vnote(diagnostics, pos, format, arguments);
    va_end(arguments);
}

void diagnostic_add_note(Diagnostics *diagnostics, Diagnostic *diagnostic, SourcePos pos,
                         const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_formatted_note(&diagnostics->arena, diagnostic, pos, format, arguments);
    va_end(arguments);
}

// The list

const Diagnostic *diagnostics_find(const Diagnostics *diagnostics, const Diagnostic *diagnostic) {
    SourcePos pos = diagnostic->pos;
    for (int i = 0; i < diagnostics->list.count; i++) {
        const Diagnostic *listed = &diagnostics->list.items[i];
        if (listed->pos.line == pos.line && listed->pos.column == pos.column &&
            string_equals(listed->pos.file, pos.file ? pos.file : "") &&
            string_equals(listed->message, diagnostic->message)) {
            return listed;
        }
    }
    return nullptr;
}

static int count_with_severity(const Diagnostics *diagnostics, Severity severity) {
    int count = 0;
    for (int i = 0; i < diagnostics->list.count; i++) {
        count += diagnostics->list.items[i].severity == severity;
    }
    return count;
}

void diagnostics_add(Diagnostics *diagnostics, const Diagnostic *diagnostic) {
    diagnostics->error_count += diagnostic->severity == SEVERITY_ERROR;
    diagnostics->accepts_notes =
        !diagnostics_find(diagnostics, diagnostic) &&
        count_with_severity(diagnostics, diagnostic->severity) < LIMIT_DIAGNOSTICS;
    if (!diagnostics->accepts_notes) {
        return;
    }
    Arena *arena = &diagnostics->arena;
    Diagnostic copy = {
        .severity = diagnostic->severity,
        .code = diagnostic->code,
        .message = string_copy(arena, diagnostic->message),
        .message_template = copy_template(arena, diagnostic->message_template),
        .pos = copy_pos(arena, diagnostic->pos),
        .keywords = copy_strings(arena, diagnostic->keywords, diagnostic->keyword_count),
        .keyword_count = diagnostic->keyword_count,
    };
    for (int i = 0; i < diagnostic->notes.count; i++) {
        add_note(arena, &copy, &diagnostic->notes.items[i]);
    }
    ARRAY_PUSH(arena, &diagnostics->list, copy);
}

void diagnostics_append(Diagnostics *diagnostics, const Diagnostics *source) {
    for (int i = 0; i < source->list.count; i++) {
        diagnostics_add(diagnostics, &source->list.items[i]);
    }
}

void diagnostics_free(Diagnostics *diagnostics) {
    arena_free(&diagnostics->arena);
    *diagnostics = (Diagnostics){};
}

// Reports

void diagnostics_vreport(Diagnostics *diagnostics, Severity severity, SourcePos pos,
                         const char *code, const char *format, va_list arguments) {
    Arena scratch = {};
    Diagnostic diagnostic = {.severity = severity,
                             .code = code,
                             .message_template = create_template(&scratch, format, arguments),
                             .pos = pos};
    diagnostic.message = string_vformat(&scratch, format, arguments);
    diagnostics_add(diagnostics, &diagnostic);
    arena_free(&scratch);
}

void report_error(Diagnostics *diagnostics, SourcePos pos, const char *code, const char *format,
                  ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vreport(diagnostics, SEVERITY_ERROR, pos, code, format, arguments);
    va_end(arguments);
}

void report_warning(Diagnostics *diagnostics, SourcePos pos, const char *code, const char *format,
                    ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vreport(diagnostics, SEVERITY_WARNING, pos, code, format, arguments);
    va_end(arguments);
}

void report_rejected(Diagnostics *diagnostics, SourcePos pos, const char *code, const char *format,
                     ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vreport(diagnostics, SEVERITY_REJECTED, pos, code, format, arguments);
    va_end(arguments);
}

void report_unsupported(Diagnostics *diagnostics, SourcePos pos, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    diagnostics_vreport(diagnostics, SEVERITY_ERROR, pos, DIAGNOSTIC_UNSUPPORTED, format,
                        arguments);
    va_end(arguments);
}
