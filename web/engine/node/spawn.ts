// Starts a worker thread of the software back end in Node.
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { SpawnWorker } from '../soft-host.ts';

/** More threads than this rarely save more time than they take to start. */
const MAX_DEFAULT_THREADS = 8;

export function getDefaultThreadCount(): number {
  return Math.min(availableParallelism(), MAX_DEFAULT_THREADS);
}

export const spawnWorker: SpawnWorker = () => {
  // The parent's options, such as loaders and --eval, are not meant for this script.
  const worker = new Worker(new URL('./soft-worker.js', import.meta.url), { execArgv: [] });
  // Rendering continues without a worker, so its failure need not end the process.
  worker.on('error', (error: Error) =>
    process.emitWarning(`a worker thread failed: ${error.message}`),
  );
  worker.unref();
  return worker;
};
