// Recursive descent from tokens to the checked tree, in one pass: the parse_ functions read the
// grammar, and the check_ functions type what they have read.
//
// A syntax error puts the parser in panic mode: it then sees only the end of input, so every rule
// returns, until a statement or a global declaration synchronizes and resumes.
//
// Every node, type and symbol that these functions return is allocated in the unit's arena.
#ifndef HLSL_PARSE_PARSER_H
#define HLSL_PARSE_PARSER_H

#include "hlsl/unit.h"

typedef struct {
    HlslUnit *unit;
    Arena *arena;
    const Token *at;
    const Token *end; // never consumed; it is an END or a '}', so that no rule loops on it
    bool in_panic_mode;
    bool suppresses_diagnostics;
    int nesting;

    Namespace *space;
    int visible_symbol_count;
    Function *function;    // an empty one at the top level
    Function *cost_owner;  // accumulates the cost and the uses of what is being parsed
    const Token *use_site; // within library code: the user's call that led here
    ARRAY(Symbol *) locals;
    int scope_depth;
    bool is_in_loop_header;
    Statement *breakable; // the innermost loop or switch
    Statement *loop;
    const Variable *initializing; // the local whose initializer is being parsed
    const Token *constant_buffer; // the keyword of the enclosing cbuffer, or null
    const Variable *first_cbuffer_variable;
    bool is_fork;              // see parser_fork()
    bool allows_effect_values; // in the initializer of a global, such as NULL for a texture
    bool is_in_state_block;    // an undeclared name is a value
} Parser;

// parser.c: tokens, diagnostics and scopes

// Returns a parser for the tokens from `first` to the closing bracket `end`, which do not affect
// the generated code. Its errors are reported as rejected by Unity, and its results are discarded.
Parser parser_fork(const Parser *parser, const Token *first, const Token *end);

const Token *parser_peek(const Parser *parser);
const Token *parser_peek_ahead(const Parser *parser, int distance);
const Token *parser_next(Parser *parser);
bool parser_is_at(const Parser *parser, TokenKind kind);
bool parser_accept(Parser *parser, TokenKind kind);
void parser_expect(Parser *parser, TokenKind kind);
// Whether a list that ends with `closer` has another item.
bool parser_is_inside(const Parser *parser, TokenKind closer);
Keyword parser_get_keyword(const Parser *parser, const Token *token);
bool parser_accept_keyword(Parser *parser, Keyword keyword);
// Consumes the name of a new declaration. Returns null after a syntax error.
const Token *parser_expect_name(Parser *parser);
// Skips from an `opener` to just past its matching `closer`, which it returns.
const Token *parser_skip_group(Parser *parser, TokenKind opener, TokenKind closer);
// Leaves panic mode, past the statement or declaration that began at `start`.
void parser_recover(Parser *parser, const Token *start);

// These bracket each recursive rule. Past LIMIT_NESTING, the parser enters panic mode.
void parser_enter_nesting(Parser *parser);
void parser_leave_nesting(Parser *parser);
// Reports that LIMIT_NESTING is exceeded, and enters panic mode.
void parser_report_nesting_limit(Parser *parser, const Token *token);
// Charges the work budget, for checks whose time grows with a type's size and not the source's.
void parser_charge_work(Parser *parser, const Token *token, int64_t work);

// Returns false when diagnostics are suppressed, so that callers skip formatting.
bool parser_diagnostics_enabled(const Parser *parser);
void parser_error(Parser *parser, const Token *token, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
// These two report nothing in library code. See unit_reject().
void parser_reject(Parser *parser, const Token *token, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
void parser_warning(Parser *parser, const Token *token, const char *code, const char *format, ...)
    PRINTF_LIKE(4, 5);
// Reports an error at the current token, and enters panic mode.
void parser_syntax_error(Parser *parser, const char *format, ...) PRINTF_LIKE(2, 3);
// Also suppresses this parser's further diagnostics.
void parser_enter_panic_mode(Parser *parser);
// Returns "" when diagnostics are suppressed.
const char *parser_get_type_name(const Parser *parser, const Type *type);

void parser_open_scope(Parser *parser);
void parser_close_scope(Parser *parser);
// Adds a symbol to the innermost scope. Reports a redefinition unless both are functions.
Symbol *parser_declare(Parser *parser, SymbolKind kind, const Token *name);

// A name as written, perhaps with namespaces: a::b::c.
typedef struct {
    const Token *token; // the last part
    Name *name;         // the innermost that has a visible global, else the root's
    Symbol *symbol;     // what it resolves to, or null
    bool is_qualified;
} Reference;

// Resolves the name that starts at `token`, without moving the cursor.
Reference parser_resolve(Parser *parser, const Token *token);
bool parser_is_visible(const Parser *parser, const Symbol *global);

// parse_type.c

typedef struct {
    int modifiers;
    const Type *type;
} Specifier;

typedef struct {
    const Token *name; // Null after a syntax error
    const Type *type;
    const Token *semantic;
    TokenList bindings; // the tokens of its semantic, register() and packoffset()
} Declarator;

bool parser_is_type_start(Parser *parser, const Token *token);
bool parser_is_at_declaration(Parser *parser);
Specifier parse_specifier(Parser *parser);
const Type *parse_array_suffix(Parser *parser, const Type *element);
Declarator parse_declarator(Parser *parser, const Type *type);
// Returns the semantic, or null. Stores the tokens that it has consumed in `bindings`.
const Token *parse_semantic(Parser *parser, TokenList *bindings);
void parse_annotations(Parser *parser);
void parse_typedef(Parser *parser);
// These report an invalid type, and then return the error type.
const Type *check_array_type(Parser *parser, const Token *token, const Type *element,
                             int64_t length);
const Type *check_complete_type(Parser *parser, const Token *name, const Type *type);

// parse_stage_type.c

// From after `name`, the keyword of a stream or a patch.
const Type *parse_stage_type(Parser *parser, const Token *name, StageType kind);

// parse_attribute.c

typedef struct {
    const Token *token;     // the first "[", or null if there is no attribute
    int32_t max_iterations; // the N of [unroll(N)], or 0
    UnrollMode unroll_mode;
    EntryAttribute *entry; // by EntryAttributeKind, or null if there is none
} Attributes;

// Consumes any [attribute] lists at the cursor. The result is zeroed if there are none.
Attributes parse_attributes(Parser *parser);

// parse_effect.c

// Returns false if no state block follows the declarator of `variable`.
bool parse_state_initializer(Parser *parser, const Variable *variable);
// From after the keyword.
void parse_technique(Parser *outer);

// parse_declaration.c

// The declarators after a specifier, and the semicolon. For locals, returns their statements.
Statement *parse_variables(Parser *parser, Specifier specifier);

// parse_function.c

bool parser_is_at_function(Parser *parser);
// The name and the parameters. The body, if any, is skipped.
Function *parse_function_header(Parser *parser, Specifier result, const Type *owner);
// Parses and declares a function or a method. Null after a syntax error.
Function *parse_function(Parser *parser, Specifier result, const Type *owner);
// Does nothing the second time. `use_site` is for library functions.
void parse_function_body(HlslUnit *unit, Function *function, const Token *use_site);
// Parses it now if it is the user's.
void parse_user_function_body(Parser *parser, Function *function);

// parse_statement.c

// Up to a closing brace, which is left.
Statement *parse_statements(Parser *parser);
// Whether control can reach the end of the statement list.
bool can_complete_normally(const Statement *statement);

// parse_expression.c

const Expression *parse_expression(Parser *parser);
const Expression *parse_assignment(Parser *parser);
const Expression *parse_template_argument(Parser *parser);
// Also infers the length of an unsized array.
const Expression *parse_initializer(Parser *parser, const Type **type);

// parse_number.c

// Consumes a number token. Returns its literal, or a poison expression after reporting an error.
const Expression *parse_number(Parser *parser);

#endif
