// The package's exports. docs/api.md describes them.
import { Engine } from '../engine.ts';
import { LIMIT_THREADS } from '../limits.ts';
import { getCoreModule, readAsset } from './installed.ts';
import { Renderer } from './renderer.ts';
import { getDefaultThreadCount, spawnWorker } from './spawn.ts';

export type { PixelReport } from '../debug/types.ts';
export { DiagnosticError, formatDiagnostic } from '../diagnostics.ts';
export type {
  CameraPose,
  Click,
  Diagnostic,
  DiagnosticNote,
  Frame,
  Outcome,
  Picture,
} from '../types.ts';
export type { DebugOptions, LoadOptions, Renderer } from './renderer.ts';

export interface RendererOptions {
  /** `jit` by default. Both give the same pixels. */
  backend?: 'jit' | 'interpreter';
  /** By default one for each processor, up to 8. Pixels never depend on it. */
  threads?: number;
  /** The maximum size of the renderer's memory, in bytes. The default and the upper bound are 2 GB. */
  memoryLimit?: number;
  /** @internal */
  routineWidth?: 1 | 2 | 4;
  /** @internal */
  workerDelay?: number;
}

export async function createRenderer(options: RendererOptions = {}): Promise<Renderer> {
  const { backend = 'jit', threads = getDefaultThreadCount() } = options;
  if (backend !== 'jit' && backend !== 'interpreter') {
    throw new RangeError(`backend must be "jit" or "interpreter", not "${backend}"`);
  }
  if (!Number.isInteger(threads) || threads < 1 || threads > LIMIT_THREADS) {
    throw new RangeError(`threads must be from 1 to ${LIMIT_THREADS}, not ${threads}`);
  }
  const host = { module: getCoreModule(), readAsset, spawnWorker };
  return new Renderer(await Engine.create({ ...options, backend, threads, ...host }));
}
