// Production shaders such as lilToon and Poiyomi, which the caller names by path.
import { basename } from 'node:path';
import { createRenderer } from '../../dist/node/index.mjs';
import { beginTable, computeMedian, formatMilliseconds, printRow, type Result } from './measure.ts';

const FRAME = { width: 640, height: 360 };
const EDIT_COUNT = 9;

/** Returns the elapsed milliseconds, and the milliseconds of processor time on all threads. */
export async function measureTime(work: () => Promise<unknown>): Promise<[number, number]> {
  const [start, usage] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(usage);
  return [performance.now() - start, (user + system) / 1000];
}

async function measureShader(path: string): Promise<number[]> {
  using renderer = await createRenderer();
  const draw = async (red: number): Promise<void> => {
    const { ok, diagnostics } = await renderer.load(path, { set: { _Color: [red, 0.5, 0.4, 1] } });
    if (!ok) throw new Error(diagnostics.find(({ severity }) => severity === 'error').message);
    await renderer.render(FRAME);
  };
  const first = await measureTime(() => draw(1));
  const edits = [];
  for (let i = 0; i < EDIT_COUNT; i++) edits.push(await measureTime(() => draw(i / EDIT_COUNT)));
  return [...first, ...[0, 1].map((column) => computeMedian(edits.map((edit) => edit[column])))];
}

export async function measureLargeShaders(paths: string[]): Promise<Result[]> {
  const label = 'Large shaders: the slowest first frame; the slowest changed property';
  const target = 'lilToon 1 s, Poiyomi 3 s; 100 ms';
  if (paths.length === 0) return [{ label, value: 'skipped: no --large', target }];
  const columns = ['Shader', 'First frame', 'Processor time', 'Changed property', 'Processor time'];
  beginTable('Large shaders, in milliseconds from load() to a finished frame at 640x360', columns);
  const rows = [];
  for (const path of paths) {
    rows.push(await measureShader(path));
    printRow([basename(path), ...rows.at(-1).map(formatMilliseconds)]);
  }
  const slowest = [0, 2].map((column) => Math.max(...rows.map((row) => row[column])));
  return [
    { label, value: slowest.map((time) => `${formatMilliseconds(time)} ms`).join('; '), target },
  ];
}
