// The rules of Unity and of Microsoft's compiler that are stricter than code generation needs.
// Code that breaks one is reported with SEVERITY_REJECTED, and still compiles. Library code is
// exempt. The rules that need a stage's IR are in stage_rules.h.
#ifndef HLSL_SEMA_UNITY_RULES_H
#define HLSL_SEMA_UNITY_RULES_H

#include "hlsl/parse/parser.h"

// declaration_rules.c

// `token` is the first of the specifier.
void check_modifiers(Parser *parser, const Token *token, Specifier specifier);
void check_variable_declaration(Parser *parser, const Variable *variable);
void check_function_declaration(Parser *parser, const Function *function);
void check_typedef(Parser *parser, Declarator declarator);
// Reports a reserved word that is used as the name of a declaration.
void check_declared_name(Parser *parser, const Token *name);
// Reports a type that only Unity's Cg includes declare, if the unit lacks them.
void check_type_is_available(Parser *parser, const Token *name);
// For two declarations of one name, of which at least one is the library's.
void report_library_redefinition(Parser *parser, const Token *previous, const Token *name);

// conversion_rules.c

// Each takes a conversion that type_get_conversion_cost() or type_can_cast() allows.
void check_implicit_conversion(Parser *parser, const Expression *value, const Type *type);
void check_explicit_cast(Parser *parser, const Token *token, const Type *from, const Type *to);
void check_assignment_target(Parser *parser, const Expression *target);
// `result` is the common shape of `left` and `right`.
void check_conditional_shapes(Parser *parser, const Token *token, const Type *condition,
                              const Type *left, const Type *right, const Type *result);

// call_rules.c

// `arguments` are not yet converted to the parameters' types.
void check_call_arguments(Parser *parser, const Token *token, const Function *function,
                          Expressions arguments);
// Reports an overload in `name` that Microsoft's compiler ranks equal to `selected`.
void check_overload_is_unique(Parser *parser, const Token *token, const Name *name,
                              const Function *selected, Expressions arguments);

// binding_rules.c: register() and packoffset(). They do not affect the generated code.

typedef enum { BINDING_OWNER_GLOBAL, BINDING_OWNER_CBUFFER, BINDING_OWNER_OTHER } BindingOwner;

// `variable` is null unless `owner` is BINDING_OWNER_GLOBAL.
void check_bindings(Parser *parser, TokenList annotations, BindingOwner owner, Variable *variable);
// Reports the used variables in `globals` whose explicit offsets overlap another variable's.
void check_binding_overlaps(HlslUnit *unit, Variable *const *globals, int count);
// Whether `name` is a compilation profile, such as ps or ps_4_0.
bool is_profile_name(Text name);

#endif
