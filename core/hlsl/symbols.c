// Lists a unit's symbols. Tokens point into the text that they were lexed from, so a symbol's
// comment is found by looking around its name.
#include "hlsl/symbols.h"

#include <string.h>

#include "hlsl/sema/check.h"
#include "hlsl/sema/intrinsics.h"
#include "library/library.h"

constexpr int MAX_LINE_LENGTH = 400;
constexpr int MAX_COMMENT_LINES = 8;

typedef struct {
    Arena *arena;
    HlslSymbols symbols;
    ARRAY(Text) texts;
    Text cached_text;
    const char *cached_file; // the unit's last file name, and its copy in `arena`
    const char *cached_file_copy;
} SymbolCollector;

const char *hlsl_symbol_kind_name(HlslSymbolKind kind) {
    static const char *const names[] = {
        [HLSL_SYMBOL_GLOBAL] = "global",       [HLSL_SYMBOL_FUNCTION] = "function",
        [HLSL_SYMBOL_INTRINSIC] = "intrinsic", [HLSL_SYMBOL_TYPE] = "type",
        [HLSL_SYMBOL_MEMBER] = "member",       [HLSL_SYMBOL_PARAMETER] = "parameter",
        [HLSL_SYMBOL_LOCAL] = "local",         [HLSL_SYMBOL_MACRO] = "macro",
    };
    return names[kind];
}

static bool text_contains(Text text, const char *address) {
    return (uintptr_t)address - (uintptr_t)text.chars < (uintptr_t)text.length;
}

// Sets cached_text to the text that contains `address`. Returns false for a token made by "##".
static bool find_text(SymbolCollector *collector, const char *address) {
    for (int i = 0; i < collector->texts.count && !text_contains(collector->cached_text, address);
         i++) {
        collector->cached_text = collector->texts.items[i];
    }
    return text_contains(collector->cached_text, address);
}

// The line that contains `address`, without its terminator; empty from MAX_LINE_LENGTH on.
static Text get_line_at(Text text, const char *address) {
    const char *start = address;
    const char *end = address;
    while (start > text.chars && start[-1] != '\n' && end - start < MAX_LINE_LENGTH) {
        start--;
    }
    while (end < text.chars + text.length && *end != '\n' && end - start < MAX_LINE_LENGTH) {
        end++;
    }
    return end - start < MAX_LINE_LENGTH ? (Text){start, (int)(end - start)}
                                         : (Text){text.chars, 0};
}

static Text trim_text(Text text, const char *leading) {
    while (text.length > 0 && strchr(leading, text.chars[0])) {
        text = (Text){text.chars + 1, text.length - 1};
    }
    while (text.length > 0 && strchr(" \t\r", text.chars[text.length - 1])) {
        text.length--;
    }
    return text;
}

// From the "//" to the end of the line; empty if there is none.
static Text find_line_comment(Text line) {
    for (int i = 0; i + 1 < line.length; i++) {
        if (line.chars[i] == '/' && line.chars[i + 1] == '/') {
            return (Text){line.chars + i, line.length - i};
        }
    }
    return (Text){line.chars, 0};
}

static const char *get_preceding_comment(Arena *arena, Text text, Text line) {
    const char *doc = "";
    for (int i = 0; i < MAX_COMMENT_LINES && line.chars > text.chars; i++) {
        line = get_line_at(text, line.chars - 1);
        Text comment = find_line_comment(line);
        if (!comment.length || comment.chars != trim_text(line, " \t").chars) {
            break;
        }
        doc = string_format(arena, "%.*s%s%s", TEXT_ARGS(trim_text(comment, "/ \t")),
                            *doc ? " " : "", doc);
    }
    return doc;
}

static const char *get_doc_comment(SymbolCollector *collector, const Token *name) {
    if (!find_text(collector, name->text.chars)) {
        return "";
    }
    Text line = get_line_at(collector->cached_text, name->text.chars);
    Text after = find_line_comment(line);
    return after.length ? text_copy(collector->arena, trim_text(after, "/ \t"))
                        : get_preceding_comment(collector->arena, collector->cached_text, line);
}

// The caller sets `symbol`'s kind and type, and optionally its signature, parent and last line.
static void add_symbol(SymbolCollector *collector, const Token *name, HlslSymbol symbol) {
    Arena *arena = collector->arena;
    if (name->pos.file != collector->cached_file) {
        collector->cached_file = name->pos.file;
        collector->cached_file_copy = string_copy(arena, name->pos.file ? name->pos.file : "");
    }
    symbol.name = text_copy(arena, name->text);
    symbol.type = string_copy(arena, symbol.type);
    if (!symbol.signature) {
        symbol.signature = string_format(arena, "%s %s", symbol.type, symbol.name);
    }
    symbol.parent = symbol.parent ? symbol.parent : "";
    symbol.doc = symbol.kind == HLSL_SYMBOL_PARAMETER ? "" : get_doc_comment(collector, name);
    symbol.pos = (SourcePos){collector->cached_file_copy, name->pos.line, name->pos.column};
    symbol.in_library = name->in_library;
    ARRAY_PUSH(arena, &collector->symbols, symbol);
}

static void add_variable(SymbolCollector *collector, const Symbol *symbol) {
    HlslSymbol entry = {.kind = HLSL_SYMBOL_GLOBAL,
                        .type = type_get_name(collector->arena, symbol->variable->type)};
    if (symbol->local_to) {
        bool is_parameter = symbol->variable->kind == VARIABLE_PARAMETER;
        entry.kind = is_parameter ? HLSL_SYMBOL_PARAMETER : HLSL_SYMBOL_LOCAL;
        entry.parent = text_copy(collector->arena, symbol->local_to->name->text);
        entry.last_line = symbol->last_line;
    }
    add_symbol(collector, symbol->token, entry);
}

static void add_function(SymbolCollector *collector, const Symbol *symbol) {
    const Function *function = symbol->function;
    const Type *owner = function->owner;
    add_symbol(
        collector, symbol->token,
        (HlslSymbol){.kind = owner ? HLSL_SYMBOL_MEMBER : HLSL_SYMBOL_FUNCTION,
                     .type = type_get_name(collector->arena, function->result),
                     .signature = format_function_signature(collector->arena, function),
                     .parent = owner ? string_copy(collector->arena, owner->name) : nullptr});
}

static void add_type(SymbolCollector *collector, const Symbol *symbol) {
    Arena *arena = collector->arena;
    const Type *type = symbol->type;
    const char *name = text_copy(arena, symbol->token->text);
    const char *aliased_type = type_get_name(arena, type);
    bool is_struct = symbol->space != nullptr;
    add_symbol(collector, symbol->token,
               (HlslSymbol){.kind = HLSL_SYMBOL_TYPE,
                            .type = aliased_type,
                            .signature = is_struct ? string_format(arena, "struct %s", name)
                                                   : string_format(arena, "typedef %s %s",
                                                                   aliased_type, name)});
    for (int i = 0; i < type->members.count && is_struct; i++) {
        const Member *member = type->members.items[i];
        add_symbol(collector, member->name,
                   (HlslSymbol){.kind = HLSL_SYMBOL_MEMBER,
                                .type = type_get_name(arena, member->type),
                                .parent = name});
    }
}

static void add_intrinsic(SymbolCollector *collector, const Intrinsic *intrinsic) {
    add_symbol(
        collector, intrinsic->start + 1,
        (HlslSymbol){.kind = intrinsic->is_method ? HLSL_SYMBOL_MEMBER : HLSL_SYMBOL_INTRINSIC,
                     .type = text_copy(collector->arena, intrinsic->start->text),
                     .signature = format_intrinsic_signature(collector->arena, intrinsic),
                     .parent = intrinsic->is_method ? "Texture" : nullptr});
}

static const char *format_macro_signature(Arena *arena, const Macro *macro) {
    TextBuilder signature = {.arena = arena};
    text_appendf(&signature, "#define %.*s%s", TEXT_ARGS(macro->name->text),
                 macro->is_function ? "(" : "");
    for (int i = 0; i < macro->parameter_count; i++) {
        bool is_ellipsis = macro->is_variadic && i == macro->parameter_count - 1;
        Text name = is_ellipsis ? text_from("...") : macro->parameters[i].text;
        text_appendf(&signature, "%s%.*s", i ? ", " : "", TEXT_ARGS(name));
    }
    text_appendf(&signature, "%s", macro->is_function ? ")" : "");
    return signature.chars;
}

static void add_macro(SymbolCollector *collector, const Macro *macro) {
    add_symbol(collector, macro->name,
               (HlslSymbol){.kind = HLSL_SYMBOL_MACRO,
                            .type = "",
                            .signature = format_macro_signature(collector->arena, macro)});
}

static void collect_source_texts(SymbolCollector *collector, Arena *scratch, Text shader,
                                 const SourceSet *sources) {
    ARRAY_PUSH(scratch, &collector->texts, shader);
    for (int i = 0; sources && i < sources->reads.count; i++) {
        ARRAY_PUSH(scratch, &collector->texts, sources->reads.items[i]->text);
    }
    for (int i = 0; i < library_file_count; i++) {
        ARRAY_PUSH(scratch, &collector->texts,
                   (Text){library_files[i].text, library_files[i].length});
    }
}

HlslSymbols hlsl_list_symbols(Arena *arena, HlslUnit *unit, MacroList macros, Text shader_text,
                              const SourceSet *sources) {
    SymbolCollector collector = {arena, .cached_file_copy = ""};
    collect_source_texts(&collector, unit->arena, shader_text, sources);
    for (int i = 0; i < unit->symbols.count; i++) {
        const Symbol *symbol = unit->symbols.items[i];
        if (symbol->local_to && symbol->token->in_library) {
            continue;
        }
        if (symbol->variable) {
            add_variable(&collector, symbol);
        } else if (symbol->function) {
            add_function(&collector, symbol);
        } else if (symbol->type) {
            add_type(&collector, symbol);
        }
    }
    for (int i = 0; i < unit->intrinsics.count; i++) {
        if (!intrinsic_is_private(unit->intrinsics.items[i])) {
            add_intrinsic(&collector, unit->intrinsics.items[i]);
        }
    }
    for (int i = 0; i < macros.count; i++) {
        add_macro(&collector, macros.items[i]);
    }
    return collector.symbols;
}
