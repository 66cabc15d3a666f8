// Starts a worker thread of the software back end in a browser.
import type { SpawnWorker } from '../soft-host.ts';

function spawn(): Worker {
  const worker = new Worker(new URL('./soft-worker.ts', import.meta.url), { type: 'module' });
  // Rendering continues without a worker. Unless cancelled, its error would count as its parent's too.
  worker.addEventListener('error', (event) => event.preventDefault());
  return worker;
}

/** Absent unless the page is cross-origin isolated, since only then can memory be shared. */
export const spawnWorker: SpawnWorker | undefined = globalThis.crossOriginIsolated
  ? spawn
  : undefined;
