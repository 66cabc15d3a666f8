// Pinning, interleaved timing, statistics and Markdown: what every table of the benchmark uses.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import type { FrameOptions, TestRenderer } from '../gl/test-renderer.ts';

export const HD: FrameOptions = { width: 1280, height: 720 };

/** A row of the summary. */
export interface Result {
  label: string;
  value: string;
  target: string;
}

export interface Sampling {
  rounds: number;
  /** That each renderer gets in a round, though it always draws one frame. */
  roundMilliseconds: number;
  summarise(times: number[]): number;
}

export function computeMedian(values: number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

export function computeGeometricMean(values: number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

export const THOROUGH: Sampling = { rounds: 3, roundMilliseconds: 120, summarise: computeMedian };
/** The fastest frame is the one that a busy machine disturbed least. */
export const QUICK: Sampling = {
  rounds: 2,
  roundMilliseconds: 100,
  summarise: (times) => Math.min(...times),
};

function listAllowedCores(): number[] {
  const list = /Cpus_allowed_list:\s*(\S+)/.exec(readFileSync('/proc/self/status', 'utf8'))[1];
  return list.split(',').flatMap((range) => {
    const [first, last = first] = range.split('-').map(Number);
    return Array.from({ length: last - first + 1 }, (_, i) => first + i);
  });
}

/** One hardware thread of each core. */
const CORES = listAllowedCores().filter((core, _, allowed) => {
  const path = `/sys/devices/system/cpu/cpu${core}/topology/thread_siblings_list`;
  const first = Number.parseInt(readFileSync(path, 'utf8'), 10);
  return first === core || !allowed.includes(first);
});

/** Confines this process, and those that it starts from now on, to that many cores. */
export function pinToCores(count: number): void {
  if (count > CORES.length) throw new Error(`this needs ${count} cores, and has ${CORES.length}`);
  const list = CORES.slice(0, count).join(',');
  const { status } = spawnSync('taskset', ['--all-tasks', '-cp', list, String(process.pid)]);
  if (status !== 0) throw new Error('taskset failed');
}

/** V8 optimises WebAssembly in the background once it is hot, which takes a few frames. */
const WARM_UP_MILLISECONDS = 300;

/** The times of as many frames as take that long, and of one at least, without pass reuse. */
async function drawFor(
  renderer: TestRenderer,
  frame: FrameOptions,
  milliseconds: number,
): Promise<number[]> {
  const times = [];
  for (const end = performance.now() + milliseconds; performance.now() < end;) {
    times.push(...(await renderer.timeFrames({ ...frame, disablesPassReuse: true }, 1)));
  }
  return times;
}

export async function warmUp(jit: TestRenderer, frame: FrameOptions): Promise<void> {
  await drawFor(jit, frame, WARM_UP_MILLISECONDS);
}

/**
 * Milliseconds a frame for each renderer, which take turns so that they meet the same conditions. Each
 * must have drawn the scene before.
 */
export async function timeInterleaved(
  renderers: TestRenderer[],
  frame: FrameOptions,
  sampling: Sampling,
): Promise<number[]> {
  const times = renderers.map((): number[] => []);
  for (let round = 0; round < sampling.rounds; round++) {
    for (const [i, renderer] of renderers.entries()) {
      times[i].push(...(await drawFor(renderer, frame, sampling.roundMilliseconds)));
    }
  }
  return times.map(sampling.summarise);
}

export const formatMilliseconds = (value: number): string => value.toFixed(value < 100 ? 1 : 0);
export const formatRatio = (ratio: number): string => `${ratio.toFixed(2)}x`;
export const formatPercent = (share: number): string => `${(100 * share).toFixed(1)}%`;

export function printRow(cells: string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Rows follow as they are measured. All columns but the first are aligned as numbers. */
export function beginTable(title: string, columns: string[]): void {
  console.log(`\n### ${title}\n`);
  printRow(columns);
  printRow(columns.map((_, i) => (i === 0 ? '---' : '--:')));
}
