// Builds typed expressions from their parts, converting operands as HLSL does. An error is
// reported once, and yields a poison expression, whose type is the error type. Results are
// allocated in the unit's arena.
#ifndef HLSL_SEMA_CHECK_H
#define HLSL_SEMA_CHECK_H

#include "hlsl/sema/unity_rules.h"

// check_expression.c

// Allocates the node and accounts for its depth and its cost.
const Expression *check_node(Parser *parser, Expression node);
const Expression *check_poison(Parser *parser, const Token *token);
bool is_poison(const Expression *expression);

const Expression *check_literal(Parser *parser, const Token *token, Base base, uint32_t bits);
const Expression *check_convert(Parser *parser, const Expression *value, const Type *type);
const Expression *check_cast(Parser *parser, const Token *token, const Expression *value,
                             const Type *type);
const Expression *check_condition(Parser *parser, const Expression *value);
const Expression *check_unary(Parser *parser, const Token *token, const Expression *operand);
const Expression *check_binary(Parser *parser, const Token *token, const Expression *left,
                               const Expression *right);
const Expression *check_select(Parser *parser, const Token *token, const Expression *condition,
                               const Expression *left, const Expression *right);
// The operator that an assignment applies: "+" for "+=", "=" for itself, else TOKEN_END.
TokenKind get_assignment_operation(TokenKind kind);
const Expression *check_assign(Parser *parser, const Token *token, const Expression *target,
                               const Expression *value);
const Expression *check_increment(Parser *parser, const Token *token, const Expression *target,
                                  bool is_postfix);
// A constructor or a brace initializer.
const Expression *check_compose(Parser *parser, const Token *token, const Type *type,
                                Expressions parts);
// Stores the value in `result`. Reports an error and returns false unless it is a constant scalar.
bool check_constant_integer(Parser *parser, const Expression *value, int32_t *result);

// check_access.c

const Expression *check_variable(Parser *parser, const Token *token, Variable *variable);
const Expression *check_name(Parser *parser, Reference reference);
const Expression *check_member(Parser *parser, const Expression *object, const Token *name);
const Expression *check_index(Parser *parser, const Token *token, const Expression *object,
                              const Expression *index);
// Marks the target's variable as assigned, or reports why it is not assignable and returns false.
bool check_writable(Parser *parser, const Expression *target);

// check_call.c

const Expression *check_call(Parser *parser, Reference callee, Expressions arguments);
// The first argument is the object.
const Expression *check_method_call(Parser *parser, const Token *name, Expressions arguments);
// Desugars texture[i] or texture.Length to a call of `method`. `argument` may be null.
const Expression *check_texture_syntax(Parser *parser, const Token *token, const char *method,
                                       const Expression *texture, const Expression *argument);
// "float3 shade(float3 normal, out float alpha)"
const char *format_function_signature(Arena *arena, const Function *function);

// unknown_names.c

typedef enum { NAME_VALUE, NAME_FUNCTION, NAME_TYPE } NameKind;

// Reports an undeclared name, with the most specific hint that applies.
void report_unknown_name(Parser *parser, const Token *token, NameKind expected);
void report_unknown_member(Parser *parser, const Token *token, const Type *type);

#endif
