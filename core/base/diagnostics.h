// Located errors and warnings about the user's input.
//
// A call site passes a stable code and a printf format. The format is kept as a template, with its
// arguments converted to strings, so that a host can translate the message. A format is therefore
// a string literal that holds a whole sentence, and its arguments are only names, values and source
// text. Code that inspects a diagnostic uses `code` and the arguments, never `message`.
#ifndef BASE_DIAGNOSTICS_H
#define BASE_DIAGNOSTICS_H

#include "base/text.h"

// A range within one line. `line` and `column` count from 1. `column` and `length` count
// characters, not bytes. A null `file` means no location.
typedef struct {
    const char *file;
    int line;
    int column;
    int length; // 0 if only the start is known
} SourcePos;

typedef enum {
    SEVERITY_ERROR,
    SEVERITY_WARNING,
    // Unity rejects the code, but it can still be drawn. It does not count in `error_count`: the
    // API reports it as an error from a check, and as a warning from a load.
    SEVERITY_REJECTED,
} Severity;

// The code of a diagnostic about valid Unity code that Shaderpond does not implement. A check
// counts a file whose errors all have this code as skipped.
#define DIAGNOSTIC_UNSUPPORTED "unsupported"

typedef struct {
    const char *format;           // as written at the call site
    const char *const *arguments; // the text of each conversion in `format`
    int argument_count;
} MessageTemplate;

// A hint, or a related location.
typedef struct {
    const char *message;
    MessageTemplate message_template;
    SourcePos pos; // `file` is "" if the note has no location
} DiagnosticNote;

typedef struct {
    Severity severity;
    const char *code;    // a string literal: stable, lower case, such as "unknown-name"
    const char *message; // the English text
    MessageTemplate message_template;
    SourcePos pos; // `file` is "" if the diagnostic has no location
    ARRAY(DiagnosticNote) notes;
    // The keywords of the variant that produces it. Empty if the default variant does.
    const char *const *keywords;
    int keyword_count;
} Diagnostic;

// Zeroed is empty. Owns copies of every string but the codes. A repeated diagnostic is listed once,
// since passes and variants share code, but `error_count` counts every report: compare it before
// and after a step to learn whether that step failed.
typedef struct {
    Arena arena;
    ARRAY(Diagnostic) list;
    int error_count;
    bool accepts_notes; // the last report is the last item of `list`
} Diagnostics;

void report_error(Diagnostics *diagnostics, SourcePos pos, const char *code, const char *format,
                  ...) PRINTF_LIKE(4, 5);
void report_warning(Diagnostics *diagnostics, SourcePos pos, const char *code, const char *format,
                    ...) PRINTF_LIKE(4, 5);
// Reports with SEVERITY_REJECTED.
void report_rejected(Diagnostics *diagnostics, SourcePos pos, const char *code, const char *format,
                     ...) PRINTF_LIKE(4, 5);
// Reports an error with the code DIAGNOSTIC_UNSUPPORTED.
void report_unsupported(Diagnostics *diagnostics, SourcePos pos, const char *format, ...)
    PRINTF_LIKE(3, 4);
void diagnostics_vreport(Diagnostics *diagnostics, Severity severity, SourcePos pos,
                         const char *code, const char *format, va_list arguments) PRINTF_LIKE(5, 0);

// Attaches a note to the last report. Does nothing if that report was a repeat or past
// LIMIT_DIAGNOSTICS. `pos` is (SourcePos){} for a note without a location.
void report_note(Diagnostics *diagnostics, SourcePos pos, const char *format, ...)
    PRINTF_LIKE(3, 4);
// Attaches a note to `diagnostic`, which is an item of `diagnostics->list`.
void diagnostic_add_note(Diagnostics *diagnostics, Diagnostic *diagnostic, SourcePos pos,
                         const char *format, ...) PRINTF_LIKE(4, 5);
// As report_note, for wrappers.
void diagnostics_vnote(Diagnostics *diagnostics, SourcePos pos, const char *format,
                       va_list arguments) PRINTF_LIKE(3, 0);

// Reports a deep copy of `diagnostic`. To move a diagnostic to another location or severity, pass
// a modified shallow copy.
void diagnostics_add(Diagnostics *diagnostics, const Diagnostic *diagnostic);
// Calls diagnostics_add for each item of `source`.
void diagnostics_append(Diagnostics *diagnostics, const Diagnostics *source);
// Returns the listed diagnostic with the same location and message as `diagnostic`, or null.
const Diagnostic *diagnostics_find(const Diagnostics *diagnostics, const Diagnostic *diagnostic);
// Leaves `diagnostics` empty and ready for reuse.
void diagnostics_free(Diagnostics *diagnostics);

#endif
