// Transposes the inputs of invocations into lanes, and runs a stage's routine on them.
#include "soft/stages/generator.h"

InvocationQueue queue_create(const Generator *generator, SoftWorker *worker, IrStageKind stage,
                             const Floats *inputs, Floats *outputs) {
    InvocationQueue queue = {
        .worker = worker,
        .routine = generator->routines[stage],
        .arguments = generator->draw->arguments,
        .inputs = stage_memory_get_scratch(generator->memory, worker->index),
        .input_count = count_invocation_inputs(generator->program, stage),
        .output_vectors =
            count_invocation_vectors(generator->program, stage, generator->output_vectors[stage]),
    };
    queue.arguments.invocation_inputs = queue.inputs;
    queue.arguments.input_vertices = inputs;
    queue.arguments.shaded_vertices = outputs;
    worker->source_pos = generator->draw->command->origin.pass_pos;
    return queue;
}

// The first invocation of four fills every lane, so that unused lanes have valid inputs.
void queue_add_invocation(InvocationQueue *queue, const uint32_t *inputs) {
    Words *vectors = queue->inputs + queue->count / 4 * queue->input_count;
    int lane = queue->count % 4;
    for (int i = 0; i < queue->input_count; i++) {
        if (lane) {
            vectors[i][lane] = inputs[i];
        } else {
            vectors[i] = (Words)ints_splat((int32_t)inputs[i]);
        }
    }
    if (++queue->count == QUEUE_INVOCATIONS) {
        queue_flush(queue);
    }
}

void queue_flush(InvocationQueue *queue) {
    uint32_t items[QUEUE_INVOCATIONS / 4];
    int item_count = (queue->count + 3) / 4;
    for (int i = 0; i < item_count; i++) {
        items[i] = 4 * (uint32_t)i;
    }
    if (item_count) {
        SoftWorker *worker = queue->worker;
        routine_run_prologue(worker, queue->routine, &queue->arguments, worker->constants);
        routine_run(worker, queue->routine, worker->constants, items, item_count);
    }
    queue->arguments.shaded_vertices += queue->count * queue->output_vectors;
    queue->count = 0;
}
