// The script of a worker thread in a browser.
import { runWorker, type WorkerInit } from '../soft-thread.ts';

addEventListener('message', (event: MessageEvent<WorkerInit>) => runWorker(event.data), {
  once: true,
});
