// The host services of the software back end: compiled routines, and worker threads.
// The other side is core/hosts/wasm/wasm_soft.c.
import { Routines } from './routines.ts';
import { WORKER_STATE, type WorkerInit } from './soft-thread.ts';

/** A thread that passes its first message to `runWorker`. */
export interface WorkerThread {
  postMessage(init: WorkerInit): void;
  terminate(): unknown;
}

export type SpawnWorker = () => WorkerThread;

/**
 * A worker never returns to its event loop, and the routines that it releases (about 100 KB each)
 * are freed only when it ends. So workers are restarted after this many.
 */
const MAX_RELEASED_ROUTINES = 150;

export interface SoftHost {
  /** For the core's `env`. */
  imports: WebAssembly.ModuleImports;
  attach(core: WebAssembly.Instance): void;
  /** Called often during a frame. */
  startDelayedWorkers(): void;
  needsWorkerRestart(): boolean;
  /** Whether a worker has crashed during a job, which stops the core too. */
  hasCrashedWorker(): boolean;
  /** Ends the worker threads, whatever they are doing. */
  dispose(): void;
}

const createSharedWord = (): Int32Array =>
  new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));

export function createSoftHost(
  module: WebAssembly.Module,
  memory: WebAssembly.Memory,
  spawn?: SpawnWorker,
  workerDelay = 0,
): SoftHost {
  const routines = new Routines(memory);
  const workersByStack = new Map<number, { thread: WorkerThread; state: Int32Array }>();
  const delayedByStack = new Map<number, () => void>();
  let drawStartTime: number | undefined;
  // A page that may have no workers has no SharedArrayBuffer either.
  const crashFlag = spawn ? createSharedWord() : new Int32Array(1);

  // Frames never wait for a worker to start, so rendering proceeds if none can be spawned.
  function startWorker(stack: number, stackSize: number, worker: number): void {
    if (!spawn) return;
    const thread = spawn();
    const state = createSharedWord();
    thread.postMessage({ module, memory, state, crashFlag, stackTop: stack + stackSize, worker });
    workersByStack.set(stack, { thread, state });
    routines.releasedCount = 0;
  }

  function scheduleWorker(stack: number, stackSize: number, worker: number): void {
    if (workerDelay > 0) delayedByStack.set(stack, () => startWorker(stack, stackSize, worker));
    else startWorker(stack, stackSize, worker);
  }

  function startDelayedWorkers(): void {
    if (delayedByStack.size === 0) return;
    drawStartTime ??= performance.now();
    if (performance.now() - drawStartTime < workerDelay) return;
    for (const startDelayed of delayedByStack.values()) startDelayed();
    delayedByStack.clear();
  }

  function joinWorker(stack: number): void {
    delayedByStack.delete(stack);
    const handle = workersByStack.get(stack);
    if (!handle) return;
    Atomics.compareExchange(handle.state, 0, WORKER_STATE.starting, WORKER_STATE.closed);
    Atomics.wait(handle.state, 0, WORKER_STATE.running);
    handle.thread.terminate();
    workersByStack.delete(stack);
  }

  return {
    imports: {
      ...routines.imports,
      host_start_worker: scheduleWorker,
      host_join_worker: joinWorker,
    },
    attach: (core) => routines.attach(core),
    startDelayedWorkers,
    needsWorkerRestart: () =>
      workersByStack.size > 0 && routines.releasedCount > MAX_RELEASED_ROUTINES,
    hasCrashedWorker: () => Atomics.load(crashFlag, 0) !== 0,
    dispose() {
      for (const { thread } of workersByStack.values()) thread.terminate();
      workersByStack.clear();
    },
  };
}
