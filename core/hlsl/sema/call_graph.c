// A depth-first traversal of each function's uses.
#include "hlsl/sema/call_graph.h"

#include <stdlib.h>

#include "base/limits.h"

#include "hlsl/parse/parser.h"

// Statements and expressions nest within each function of a chain of calls, and inlining descends
// through all of them at once.
constexpr int MAX_INLINING_DEPTH = 5 * LIMIT_NESTING;

typedef struct {
    HlslUnit *unit;
    int id;
    int errors_before;
    Variables globals;
} Traversal;

static bool has_failed(const Traversal *traversal) {
    return traversal->unit->error_count > traversal->errors_before;
}

static void visit_function(Traversal *traversal, Function *function, const Token *site,
                           int call_depth);

static void visit_global(Traversal *traversal, Use use) {
    Variable *variable = use.variable;
    if (variable->visited_in != traversal->id) {
        variable->visited_in = traversal->id;
        variable->is_watched = false;
        ARRAY_PUSH(traversal->unit->arena, &traversal->globals, variable);
    }
    variable->is_watched |= !use.token->in_library;
}

static void add_callee(Function *function, const Function *callee) {
    function->total_size += callee->total_size;
    function->total_depth = MAX(function->total_depth, function->depth + callee->total_depth);
    function->call_depth = MAX(function->call_depth, callee->call_depth + 1);
}

static void report_too_deep(Traversal *traversal, const Token *site) {
    unit_error(traversal->unit, site->pos, "limit",
               "calls and their enclosing statements nest more than %d deep", LIMIT_NESTING);
}

static void check_totals(Traversal *traversal, const Function *function, const Token *site) {
    if (function->total_size > LIMIT_INSTRUCTIONS) {
        unit_error(traversal->unit, site->pos, "limit", TOO_LARGE_FORMAT, LIMIT_INSTRUCTIONS);
    } else if (function->call_depth > LIMIT_NESTING || function->total_depth > MAX_INLINING_DEPTH) {
        report_too_deep(traversal, site);
    }
}

static void visit_uses(Traversal *traversal, Function *function, const Token *site,
                       int call_depth) {
    function->total_size = function->size;
    function->total_depth = function->depth;
    function->call_depth = 0;
    check_totals(traversal, function, function->name->in_library ? site : function->name);
    for (int i = 0; i < function->uses.count && !has_failed(traversal); i++) {
        Use use = function->uses.items[i];
        const Token *use_site = use.token->in_library ? site : use.token;
        if (use.variable) {
            visit_global(traversal, use);
            continue;
        }
        visit_function(traversal, use.function, use_site, call_depth + 1);
        if (!has_failed(traversal)) {
            add_callee(function, use.function);
            check_totals(traversal, function, use_site);
        }
    }
}

static void visit_function(Traversal *traversal, Function *function, const Token *site,
                           int call_depth) {
    Text name = function->name->text;
    if (function->is_on_call_stack) {
        unit_error(traversal->unit, site->pos, "recursion",
                   "'%.*s' calls itself, and HLSL has no recursion; use a loop", TEXT_ARGS(name));
    } else if (!function->open_brace && !function->is_parsed) {
        unit_error(traversal->unit, site->pos, "undefined-function",
                   "'%.*s' is declared, but it is never defined", TEXT_ARGS(name));
    } else if (call_depth > LIMIT_NESTING) {
        report_too_deep(traversal, site);
    } else if (function->visited_in != traversal->id) {
        function->visited_in = traversal->id;
        parse_function_body(traversal->unit, function, site);
        function->is_on_call_stack = true;
        visit_uses(traversal, function, site, call_depth);
        function->is_on_call_stack = false;
    }
}

static int compare_order(const void *a, const void *b) {
    return (*(Variable *const *)a)->order - (*(Variable *const *)b)->order;
}

Variables analyze_call_graph(HlslUnit *unit, Function *entry, const Token *site) {
    Traversal traversal = {unit, ++unit->traversal_count, unit->error_count};
    visit_function(&traversal, entry, site, 0);
    // The list grows as initializers name further globals.
    for (int i = 0; i < traversal.globals.count && !has_failed(&traversal); i++) {
        const Variable *global = traversal.globals.items[i];
        if (global->initializer) {
            visit_function(&traversal, global->initializer,
                           global->name->in_library ? site : global->name, 0);
        }
    }
    if (traversal.globals.count > 1) {
        qsort(traversal.globals.items, (size_t)traversal.globals.count, sizeof(Variable *),
              compare_order);
    }
    return traversal.globals;
}
