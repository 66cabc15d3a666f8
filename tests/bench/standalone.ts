// Measurements with no peer: the interpreter, the command line, memory and growth.
import { spawnSync } from 'node:child_process';
import { createRenderer } from '../../dist/node/index.mjs';
import type { SceneFiles } from '../../scripts/native.ts';
import { listFiles } from '../../scripts/shell.ts';
import { openNative } from '../gl/native.ts';
import { listPresets, listTutorials } from '../gl/scenes.ts';
import { type FrameOptions, measureTimes, openJit } from '../gl/test-renderer.ts';
import {
  beginTable,
  computeGeometricMean,
  computeMedian,
  formatMilliseconds,
  formatRatio,
  HD,
  pinToCores,
  printRow,
  type Result,
  timeInterleaved,
  warmUp,
} from './measure.ts';
import type { BenchmarkOptions } from './peers.ts';
import {
  createLongShaderScene,
  createObjectsScene,
  createTrianglesScene,
  listScenes,
} from './scenes.ts';

const OUTPUT = 'build/bench-output.png';
const INTERPRETED_SCENES = [
  'pond',
  'glass',
  'tutorial-water',
  'ray-marcher',
  'layers',
  'triangles',
];

export async function measureInterpreter({
  headless,
  sampling,
}: BenchmarkOptions): Promise<Result[]> {
  const columns = ['Scene', 'JIT', 'Native interpreter', 'Ratio', 'Pixels'];
  beginTable('The native interpreter, in milliseconds a frame on one core', columns);
  pinToCores(1);
  const renderers = [await openJit(1), openNative(headless)];
  const ratios = [];
  for (const [name, make] of listScenes()) {
    if (!INTERPRETED_SCENES.includes(name)) continue;
    const scene = await make();
    for (const renderer of renderers) await renderer.load(scene);
    await warmUp(renderers[0], HD);
    const isSame =
      Buffer.compare(await renderers[0].render(HD), await renderers[1].render(HD)) === 0;
    const [jit, native] = await timeInterleaved(renderers, HD, sampling);
    printRow([
      name,
      formatMilliseconds(jit),
      formatMilliseconds(native),
      formatRatio(native / jit),
      isSame ? 'identical' : 'DIFFERENT',
    ]);
    ratios.push(native / jit);
    if (!isSame) process.exitCode = 1;
  }
  await Promise.all(renderers.map((renderer) => renderer.close()));
  const label = "The native interpreter's time over the JIT's, geometric mean";
  return [{ label, value: formatRatio(computeGeometricMean(ratios)), target: 'within 4x' }];
}

/** Two seconds of the animation, so that ripples come and go. */
export async function measurePond(): Promise<Result[]> {
  pinToCores(2);
  const jit = await openJit(2);
  await jit.load(await listScenes().get('pond')());
  const results: Result[] = [];
  for (const disablesPassReuse of [true, false]) {
    const frame = { width: 960, height: 540, disablesPassReuse };
    await jit.timeFrames(frame, 20);
    let frameIndex = 0;
    const frames = await measureTimes(120, () =>
      jit.timeFrames({ ...frame, time: frameIndex++ / 60 }, 1),
    );
    const rate = (1000 * frames.length) / frames.reduce((sum, time) => sum + time);
    const label = `\`pond\` at 960x540 on two cores, ${disablesPassReuse ? 'without' : 'with'} pass reuse`;
    results.push({ label, value: `${rate.toFixed(0)} frames a second`, target: '60' });
  }
  await jit.close();
  return results;
}

const TUTORIAL = listTutorials().get('001-water') ?? listPresets().get('water');
const TUTORIAL_NAME = TUTORIAL.split('/').slice(-2).join('/');

/** The first trace of each of several renderers, which compiles the shader for debugging. */
export async function measureTracing(): Promise<Result[]> {
  const frame = { width: 640, height: 360 };
  const traces = [];
  while (traces.length < 5) {
    const renderer = await createRenderer();
    await renderer.load(TUTORIAL);
    await renderer.render(frame);
    traces.push(...(await measureTimes(1, () => renderer.engine.debugPixel(frame, 320, 200))));
    renderer.dispose();
  }
  const label = `A pixel's first trace in ${TUTORIAL_NAME}`;
  return [{ label, value: `${formatMilliseconds(computeMedian(traces))} ms`, target: '200 ms' }];
}

// The command line

function runCommand(args: string[], nodeOptions: string[] = []): string {
  const command = [...nodeOptions, 'dist/node/cli.js', ...args];
  const { status, stderr } = spawnSync(process.execPath, command, { maxBuffer: 2 ** 28 });
  // Some files of any corpus have errors.
  if (status !== 0 && !(args[0] === 'check' && status === 1)) throw new Error(String(stderr));
  return String(stderr);
}

/** Each tutorial shader, or each preset where those are absent. */
export async function measureOneOffRender(): Promise<Result[]> {
  pinToCores(2);
  const inputs = listTutorials().size > 0 ? listTutorials() : listPresets();
  const runs = new Map([...inputs.keys()].map((name): [string, number[]] => [name, []]));
  // In turns, so that a period of high load does not fall on one input.
  for (let round = 0; round < 7; round++) {
    for (const [name, path] of inputs) {
      runs
        .get(name)
        .push(...(await measureTimes(1, () => runCommand(['render', path, '-o', OUTPUT]))));
    }
  }
  const timings = [...runs].map(([name, all]) => ({ name, time: computeMedian(all) }));
  const [slowest] = timings.sort((a, b) => b.time - a.time);
  const typical = computeMedian(timings.map(({ time }) => time));
  const nodeAlone = computeMedian(
    await measureTimes(7, () => spawnSync(process.execPath, ['-e', '0'])),
  );
  return [
    {
      label: `A whole \`shaderpond render\`: the median of ${inputs.size} inputs; the slowest`,
      value: `${formatMilliseconds(typical)} ms; ${formatMilliseconds(slowest.time)} ms (${slowest.name})`,
      target: 'under 300 ms',
    },
    {
      label: "Of that, Node's own start",
      value: `${formatMilliseconds(nodeAlone)} ms`,
      target: '',
    },
  ];
}

export async function measureCheck(corpus: string | undefined): Promise<Result[]> {
  const target = '100';
  if (!corpus) return [{ label: '`shaderpond check`', value: 'skipped: no --corpus', target }];
  pinToCores(2);
  const count = listFiles(corpus).filter((file) => /\.shader$/i.test(file)).length;
  const [time] = await measureTimes(1, () => runCommand(['check', corpus]));
  const value = `${((1000 * count) / time).toFixed(0)} files a second`;
  return [{ label: `\`shaderpond check\` on ${count} files`, value, target }];
}

export async function measurePeakMemory(): Promise<Result[]> {
  pinToCores(2);
  const report = "process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const peaks = [...listPresets()].map(([name, path]) => {
    const args = ['render', path, '--size', '1920x1080', '-o', OUTPUT];
    const printed = runCommand(args, ['--import', `data:text/javascript,${report}`]);
    return { name, megabytes: Number(printed.trim().split('\n').at(-1)) / 1024 };
  });
  const [{ name, megabytes }] = peaks.sort((a, b) => b.megabytes - a.megabytes);
  const label = 'Peak memory of `shaderpond render` at 1920x1080, largest preset';
  return [{ label, value: `${megabytes.toFixed(0)} MB (${name})`, target: 'under 256 MB' }];
}

// Growth

/** In a fresh core, whose caches are empty. */
async function measureCost({ entry, files }: SceneFiles, frame: FrameOptions) {
  const { engine } = await createRenderer({ threads: 1 });
  const [first] = await measureTimes(1, async () => {
    await engine.load({ entry, files: new Map(files) });
    await engine.render(frame);
  });
  const frames = await measureTimes(12, () => engine.render(frame));
  const megabytes = (await engine.bytesInUse()) / 2 ** 20;
  engine.dispose();
  return [first, computeMedian(frames.slice(5)), megabytes];
}

export async function measureGrowth(): Promise<Result[]> {
  const columns = [
    'Ten times the',
    'Load and first frame, ms',
    'Later frames, ms',
    'Memory held, MB',
  ];
  beginTable('Growth, on one core', columns);
  pinToCores(1);
  const small = { width: 405, height: 228 };
  const pondScene = await listScenes().get('pond')();
  const pairs: Record<string, [SceneFiles, FrameOptions][]> = {
    pixels: [
      [pondScene, small],
      [pondScene, HD],
    ],
    triangles: [
      [await createTrianglesScene(25_000), HD],
      [await createTrianglesScene(250_000), HD],
    ],
    objects: [
      [await createObjectsScene(1000), HD],
      [await createObjectsScene(10_000), HD],
    ],
    'shader size': [
      [await createLongShaderScene(100), small],
      [await createLongShaderScene(1000), small],
    ],
  };
  let worst = 0;
  for (const [name, [smaller, larger]] of Object.entries(pairs)) {
    const [before, after] = [await measureCost(...smaller), await measureCost(...larger)];
    const ratios = after.map((value, i) => value / before[i]);
    printRow([
      name,
      ...ratios.map(
        (ratio, i) =>
          `${formatMilliseconds(before[i])} to ${formatMilliseconds(after[i])} (${formatRatio(ratio)})`,
      ),
    ]);
    worst = Math.max(worst, ...ratios);
  }
  const label =
    'Time or memory for ten times the pixels, triangles, objects or shader size, at worst';
  return [{ label, value: formatRatio(worst), target: 'about 10x' }];
}
