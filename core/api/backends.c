// Selects a Pond's back end.
#include <stdlib.h>

#include "api/state.h"
#include "gl/gl.h"

static bool poll_should_stop(void *context, Diagnostics *diagnostics) {
    const PondSoftwareOptions *options = context;
    if (!options->should_stop(options->context)) {
        return false;
    }
    report_error(diagnostics, (SourcePos){}, "stopped", "the frame was stopped");
    return true;
}

void pond_use_software(Pond *pond, const PondSoftwareOptions *options) {
    // The previous back end borrows `pond->software` until it is destroyed.
    if (pond->backend) {
        pond->backend->destroy(pond->backend);
    }
    SoftwareHost *host = &pond->software;
    const PondJit *jit = &options->jit;
    const PondThreads *threads = &options->threads;
    *host = (SoftwareHost){*options,
                           {jit->install, jit->release},
                           {threads->start, threads->join, threads->wait, threads->wake_all}};
    pond->backend = soft_create(&(SoftDescriptor){
        .compiler = jit->install ? &host->compiler : nullptr,
        .threads = threads->start ? &host->threads : nullptr,
        .thread_count = options->thread_count,
        .forced_width = options->forced_width,
        .should_stop = options->should_stop ? poll_should_stop : nullptr,
        .context = &host->options,
    });
    pond->is_software = true;
}

// The readback is a few thousand pixels, which the interpreter finishes before the JIT would start.
static Backend *create_readback_backend(void *context) {
    PondSoftwareOptions *options = context;
    return soft_create(&(SoftDescriptor){
        .should_stop = options->should_stop ? poll_should_stop : nullptr, .context = options});
}

static void free_readback_result(void *, void *result) {
    free(result);
}

SkyReadback pond_get_sky_readback(Pond *pond) {
    pond->sky_readback_results.destroy = free_readback_result;
    return (SkyReadback){create_readback_backend, &pond->software.options,
                         &pond->sky_readback_results};
}

void pond_worker_main(PondWorker *worker) {
    soft_worker_main(worker);
}

void pond_worker_crashed(PondWorker *worker) {
    soft_worker_lost(worker);
}

bool pond_use_gl(Pond *pond, PondGlOptions options) {
    Backend *backend = gl_backend_create((GlOptions){
        .has_no_surface = options.has_no_surface,
        .omits_loop_guards = options.omits_loop_guards,
        .forces_8_bit_targets = options.forces_8_bit_targets,
    });
    if (!backend) {
        return false;
    }
    pond->backend->destroy(pond->backend);
    pond->backend = backend;
    pond->is_software = false;
    return true;
}
