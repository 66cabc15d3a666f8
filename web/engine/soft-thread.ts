// The body of a worker thread of the software back end, in Node and in a browser.
import { Routines } from './routines.ts';

/** The worker and its host race to leave `starting`, with a compare-and-swap. */
export const WORKER_STATE = { starting: 0, running: 1, closed: 2 } as const;

/** The only message that a worker receives. */
export interface WorkerInit {
  module: WebAssembly.Module;
  memory: WebAssembly.Memory;
  /** Holds a WORKER_STATE. */
  state: Int32Array;
  /** Shared by all the workers of a core. Any that crashes sets it to 1. */
  crashFlag: Int32Array;
  stackTop: number;
  worker: number;
}

interface WorkerExports {
  _emscripten_stack_restore(stackTop: number): void;
  worker_main(worker: number): void;
  worker_crashed(worker: number): void;
}

/** A worker only draws, so every import but those for routines is a stub that throws. */
function createImports({ module, memory }: WorkerInit, routines: Routines): WebAssembly.Imports {
  const imports: WebAssembly.Imports = {};
  for (const { module: from, name } of WebAssembly.Module.imports(module)) {
    imports[from] ??= {};
    imports[from][name] = () => {
      throw new Error(`a worker thread called ${name}`);
    };
  }
  return { ...imports, env: { ...imports.env, ...routines.imports, memory } };
}

/** Returns when the back end is destroyed. */
export function runWorker(init: WorkerInit): void {
  const routines = new Routines(init.memory);
  const instance = new WebAssembly.Instance(init.module, createImports(init, routines));
  const exports = instance.exports as unknown as WorkerExports;
  routines.attach(instance);
  if (
    Atomics.compareExchange(init.state, 0, WORKER_STATE.starting, WORKER_STATE.running) !==
    WORKER_STATE.starting
  ) {
    return;
  }
  try {
    exports._emscripten_stack_restore(init.stackTop);
    exports.worker_main(init.worker);
  } catch (error) {
    Atomics.store(init.crashFlag, 0, 1);
    exports.worker_crashed(init.worker);
    throw error;
  } finally {
    Atomics.store(init.state, 0, WORKER_STATE.closed);
    Atomics.notify(init.state, 0);
  }
}
