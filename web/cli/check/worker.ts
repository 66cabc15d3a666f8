// The script of a worker thread that checks files: it replies to each CheckJob with a JobResult.
import { parentPort, workerData } from 'node:worker_threads';
import { DirectoryIndex } from '../../engine/node/directory-index.ts';
import { createRenderer } from '../../engine/node/index.ts';
import { type CheckJob, runJob } from './jobs.ts';

const renderer = createRenderer({ threads: 1 });
const directoryIndex = new DirectoryIndex();

parentPort?.on('message', async (job: CheckJob) => {
  parentPort?.postMessage(await runJob((await renderer).engine, directoryIndex, job, workerData));
});
