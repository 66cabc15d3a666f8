// The abstract syntax tree, after type checking: typed expressions, statements, variables and
// functions. Every conversion is explicit, except those of `out` arguments and compound
// assignments.
#ifndef HLSL_PARSE_AST_H
#define HLSL_PARSE_AST_H

#include "hlsl/sema/types.h"

typedef struct Expression Expression;
typedef struct Statement Statement;
typedef struct Function Function;

typedef enum {
    VARIABLE_UNIFORM,
    VARIABLE_STATIC, // a global, or a static local
    VARIABLE_PARAMETER,
    VARIABLE_LOCAL,
} VariableKind;

typedef struct {
    VariableKind kind;
    const Token *name;
    const Type *type;
    const Token *semantic; // or null
    int modifiers;
    const Expression *value; // the initializer or the default argument, or null
    Function *initializer;   // for a static: has no body, and holds the cost and uses of `value`
    int order;               // globals are initialized in this order
    bool is_assigned;        // after its declaration
    bool is_indexed;         // as an array, with a non-constant index

    // For the rules of register() and packoffset().
    const Token *constant_buffer; // the keyword of the cbuffer that holds it, or null
    bool is_packed_manually;
    int packed_offset; // in scalars
    int packed_size;   // 0 unless it has an explicit offset

    // For the compilation in progress.
    int visited_in;
    bool is_watched; // the user's code names it
    struct Storage *storage;
} Variable;

typedef enum {
    EXPRESSION_LITERAL,  // bits
    EXPRESSION_VARIABLE, // variable
    EXPRESSION_MEMBER,   // left, offset
    EXPRESSION_INDEX,    // left[right]
    EXPRESSION_SWIZZLE,  // left, components
    EXPRESSION_CONVERT,  // left
    EXPRESSION_UNARY,    // operation left
    EXPRESSION_BINARY,   // left operation right; the comma is one too
    EXPRESSION_SELECT,   // condition ? left : right
    EXPRESSION_ASSIGN,   // left = right, or left = left operation right at the type of `right`
    EXPRESSION_COMPOSE,  // the scalars of all the arguments, each converted
    EXPRESSION_CALL,     // function(arguments)
} ExpressionKind;

typedef ARRAY(const Expression *) Expressions;

struct Expression {
    ExpressionKind kind;
    TokenKind operation;
    const Type *type;
    const Token *token;
    const Expression *condition;
    const Expression *left;
    const Expression *right;
    int depth;
    bool is_constant;
    bool is_postfix; // an assignment that gives the old value
    union {
        uint32_t bits;
        Variable *variable;
        int offset;
        uint8_t components[4];
        Function *function;
    };
    Expressions arguments;
};

#define OUT_OF_RANGE_FORMAT "index %d is outside this %s, whose indices run from 0 to %d"

// Whether it names a variable, or part of one, that may be assigned.
bool expression_is_writable(const Expression *target);

typedef enum {
    STATEMENT_BLOCK,      // body, in a scope of its own
    STATEMENT_DECLARE,    // variable
    STATEMENT_EXPRESSION, // expression
    STATEMENT_IF,         // expression, body, else_body: a block, the IF of an `else if`, or null
    STATEMENT_LOOP,       // expression (or null), body, step (or null)
    STATEMENT_SWITCH,     // expression; body is a list of cases
    STATEMENT_CASE,       // value or is_default; body
    STATEMENT_BREAK,
    STATEMENT_CONTINUE,
    STATEMENT_RETURN, // expression, or null
    STATEMENT_DISCARD,
} StatementKind;

typedef enum { UNROLL_DEFAULT, UNROLL_ALWAYS, UNROLL_NEVER } UnrollMode;

struct Statement {
    StatementKind kind;
    const Token *token;
    Statement *next;
    Statement *body;
    Statement *else_body;
    const Expression *expression;
    const Expression *step;
    const Token *expression_start; // these two are where the debugger stops in a loop
    const Token *step_start;
    Variable *variable;
    uint32_t value;
    int32_t max_iterations; // of a loop, or 0 for no limit
    UnrollMode unroll_mode;
    bool is_default;
    bool is_do_while; // do ... while
    bool has_break;
    bool has_continue;
};

// A reference to a function or to a global: an edge of the call graph.
typedef struct {
    const Token *token;
    Function *function;
    Variable *variable;
} Use;

// The attributes of a geometry, hull or domain function. The first four take a number.
typedef enum {
    ENTRY_MAX_VERTEX_COUNT,
    ENTRY_INSTANCE,
    ENTRY_OUTPUT_CONTROL_POINTS,
    ENTRY_MAX_FACTOR,
    ENTRY_DOMAIN,
    ENTRY_PARTITIONING,
    ENTRY_OUTPUT_TOPOLOGY,
    ENTRY_PATCH_FUNCTION,
    ENTRY_ATTRIBUTE_COUNT,
} EntryAttributeKind;

extern const char *const entry_attribute_names[ENTRY_ATTRIBUTE_COUNT];

typedef struct {
    const Token *token; // its argument, or null if the attribute is absent
    float number;
    const char *string; // without the quotes
} EntryAttribute;

struct Function {
    const Token *name;
    const Type *result;
    const Token *semantic; // or null
    int modifiers;
    ARRAY(Variable *) parameters;     // a method's first is its object
    const EntryAttribute *attributes; // by EntryAttributeKind, or null
    int64_t parameter_scalars;
    const Type *owner; // a method's struct, unless it is static

    // The body's tokens, and what it needs to be parsed later.
    const Token *open_brace; // Null for a prototype
    const Token *close_brace;
    struct Namespace *space;
    int visible_symbol_count;          // it sees only the globals declared before this many
    const Type *const *bindings;       // an intrinsic's generic types; null for other functions
    const struct Primitive *primitive; // an intrinsic that the emitter knows
    bool is_parsed;
    Statement *body;
    int return_count;
    bool references_local; // of the function around it; for an initializer or default arguments

    // What inlining it costs: first for itself, then with all that it calls.
    ARRAY(Use) uses;
    Expressions targets; // of its assignments and `out` arguments
    int64_t size;
    int depth;
    int64_t total_size;
    int total_depth;
    int call_depth;
    int visited_in;
    bool is_on_call_stack;
};

// Returns the `else if` that continues the chain of the IF `statement`, or null.
static inline const Statement *statement_get_else_if(const Statement *statement) {
    const Statement *next = statement->else_body;
    return next && next->kind == STATEMENT_IF ? next : nullptr;
}

#endif
