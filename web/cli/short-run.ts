// Tuning for a run that draws too few pixels to amortize optimizing the core and starting threads.
import { setFlagsFromString } from 'node:v8';
import type { RendererOptions } from '../engine/node/index.ts';
import { getCoreModule } from '../engine/node/installed.ts';

const MAX_SHORT_RUN_PIXELS = 2 * 640 * 360;
/** A frame that finishes sooner would gain less from a worker than the worker costs to start. */
const WORKER_DELAY_MILLISECONDS = 100;

/** The tiering budget is how many bytes of code a function executes before V8 optimizes it. */
const CORE_FLAGS = '--no-wasm-lazy-compilation --wasm-tiering-budget=300000000';
const NODE_DEFAULT_FLAGS = '--wasm-lazy-compilation --wasm-tiering-budget=13000000';

/**
 * By default V8 compiles each function of the core on its first call, on the main thread, and then
 * spends longer optimizing than the whole run takes. These flags compile every function up front,
 * in parallel, and optimize only the hottest. Shaders are compiled later, with the defaults.
 */
function compileCoreEagerly(): void {
  setFlagsFromString(CORE_FLAGS);
  getCoreModule();
  setFlagsFromString(NODE_DEFAULT_FLAGS);
}

/** Configures V8 for a run that draws `pixels` in total, and returns the adjusted `options`. */
export function tuneForPixelCount(pixels: number, options: RendererOptions): RendererOptions {
  // The interpreter is part of the core, and needs immediate optimization.
  if (pixels > MAX_SHORT_RUN_PIXELS || options.backend === 'interpreter') return options;
  compileCoreEagerly();
  return { ...options, workerDelay: WORKER_DELAY_MILLISECONDS };
}
