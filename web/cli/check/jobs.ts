// Checks files, on the calling thread or on a pool of worker threads.
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { DiagnosticError } from '../../engine/diagnostics.ts';
import type { Engine } from '../../engine/engine.ts';
import { DirectoryIndex } from '../../engine/node/directory-index.ts';
import { createRenderer } from '../../engine/node/index.ts';
import { Input } from '../../engine/node/input.ts';
import type { Diagnostic, VariantCounts, VariantCoverage } from '../../engine/types.ts';

/** With fewer jobs than this for each, a thread costs more to start than it saves. */
const MIN_JOBS_PER_THREAD = 16;

export interface CheckJob {
  path: string;
  /** The directory that the user named, all of which may be read. */
  within?: string;
}

export interface JobOptions {
  root: string | undefined;
  variants: VariantCoverage;
}

export interface JobResult {
  diagnostics: Diagnostic[];
  variants: VariantCounts;
  /** The real path of every file that was read. */
  readPaths: string[];
}

export const NO_VARIANTS: VariantCounts = { checked: 0, total: 0 };

export async function runJob(
  engine: Engine,
  directoryIndex: DirectoryIndex,
  { path, within }: CheckJob,
  { root, variants }: JobOptions,
): Promise<JobResult> {
  try {
    const input = await Input.open(path, { root, within, directoryIndex, engine });
    const outcome = await engine.check(input.project, { variants });
    const { diagnostics } = input.mapDiagnostics([
      ...input.importDiagnostics,
      ...outcome.diagnostics,
    ]);
    return { diagnostics, variants: outcome.variants, readPaths: [...input.paths.values()] };
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    return { diagnostics: error.diagnostics, variants: NO_VARIANTS, readPaths: [] };
  }
}

async function* runOnThisThread(jobs: CheckJob[], options: JobOptions): AsyncGenerator<JobResult> {
  using renderer = await createRenderer({ threads: 1 });
  const directoryIndex = new DirectoryIndex();
  for (const job of jobs) yield await runJob(renderer.engine, directoryIndex, job, options);
}

async function* runOnWorkers(
  jobs: CheckJob[],
  options: JobOptions,
  threadCount: number,
): AsyncGenerator<JobResult> {
  const results = jobs.map(() => Promise.withResolvers<JobResult>());
  const queue = jobs.entries();
  async function drainQueue(): Promise<void> {
    const script = new URL('./check-worker.js', import.meta.url);
    await using worker = new Worker(script, { workerData: options, execArgv: [] });
    for (const [index, job] of queue) {
      worker.postMessage(job);
      const [result] = await once(worker, 'message');
      results[index].resolve(result);
    }
  }
  // A worker fails only on a bug, and its unhandled rejection then ends the process.
  for (let i = 0; i < threadCount; i++) void drainQueue();
  for (const { promise } of results) yield await promise;
}

/** Yields the result of each job, in the order of `jobs`. */
export function runJobs(
  jobs: CheckJob[],
  options: JobOptions,
  maxThreadCount: number,
): AsyncGenerator<JobResult> {
  const threadCount = Math.min(maxThreadCount, Math.floor(jobs.length / MIN_JOBS_PER_THREAD));
  return threadCount > 1
    ? runOnWorkers(jobs, options, threadCount)
    : runOnThisThread(jobs, options);
}
