// The script of a worker thread in Node.
import { parentPort } from 'node:worker_threads';
import { runWorker } from '../soft-thread.ts';

parentPort?.once('message', runWorker);
