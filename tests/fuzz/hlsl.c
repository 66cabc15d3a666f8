// Fuzzes the HLSL compiler with a program whose entry points are `vert` and `frag`. Whatever
// compiles must be well-formed IR, with and without debugging and optimisation.
#include <assert.h>

#include "hlsl/symbols.h"
#include "input.h"

static void compile(HlslUnit *unit, bool debug, Diagnostics *diagnostics) {
    SourcePos start = {"main.shader", 1, 1};
    const HlslEntryPoint entry_points[] = {{IR_STAGE_VERTEX, unit, {"vert", start}},
                                           {IR_STAGE_FRAGMENT, unit, {"frag", start}}};
    HlslOptions options = {entry_points, COUNT_OF(entry_points), .debug = debug,
                           .optimize = !debug};
    Arena arena = {};
    const IrProgram *program = hlsl_compile(&arena, &options);
    assert(program || diagnostics->error_count);
    assert(!program || !ir_verify(&arena, &program->stages[IR_STAGE_VERTEX].function));
    assert(!program || !ir_verify(&arena, &program->stages[IR_STAGE_FRAGMENT].function));
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Run run;
    const Source *source = begin_run(&run, data, size);
    Preprocessor *preprocessor = preprocessor_create(&run.arena, &run.sources, &run.diagnostics);
    if (preprocessor_feed(preprocessor, source)) {
        TokenList tokens = preprocessor_get_tokens(preprocessor);
        HlslUnit *unit = hlsl_parse(&run.arena, tokens, run.sources.library, &run.diagnostics);
        compile(unit, size % 2, &run.diagnostics);
        if (tests_editor_queries(size)) {
            hlsl_list_symbols(&run.arena, unit, preprocessor_get_macros(preprocessor), source->text,
                              &run.sources);
        }
    }
    end_run(&run, run.diagnostics.error_count);
    return 0;
}
