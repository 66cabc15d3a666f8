// Fuzzes the lexer and the preprocessor.
#include <assert.h>

#include "hlsl/preprocess/preprocess.h"
#include "input.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Run run;
    const Source *source = begin_run(&run, data, size);
    sources_read_ahead(&run.sources, source);
    PragmaList pragmas = {};
    Preprocessor *scanner = preprocessor_create(&run.arena, &run.sources, &run.diagnostics);
    preprocessor_scan_pragmas(scanner, source, &pragmas);
    assert(!run.diagnostics.list.count);

    Preprocessor *preprocessor = preprocessor_create(&run.arena, &run.sources, &run.diagnostics);
    bool failed = !preprocessor_feed(preprocessor, source);
    TokenList tokens = preprocessor_get_tokens(preprocessor);
    for (int i = 0; i <= tokens.count; i++) {
        assert(tokens.items[i].kind != TOKEN_INVALID);
        assert((tokens.items[i].kind == TOKEN_END) == (i == tokens.count));
    }
    end_run(&run, failed);
    return 0;
}
