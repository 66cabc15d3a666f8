// Our JIT against SwiftShader and llvmpipe: frame rates, the time to a first frame, and a check
// that our GLSL does not hold the peers back.
import { readFileSync } from 'node:fs';
import type { SceneFiles } from '../../scripts/native.ts';
import { type ChromiumRenderer, openChromium } from '../gl/chromium.ts';
import { openNative } from '../gl/native.ts';
import { measureAgreement, REQUIRED_AGREEMENT, replaceFile } from '../gl/scenes.ts';
import {
  DrawError,
  type GlTestRenderer,
  measureTimes,
  openJit,
  type TestRenderer,
} from '../gl/test-renderer.ts';
import {
  beginTable,
  computeGeometricMean,
  computeMedian,
  formatMilliseconds,
  formatPercent,
  formatRatio,
  HD,
  pinToCores,
  printRow,
  type Result,
  type Sampling,
  timeInterleaved,
  warmUp,
} from './measure.ts';
import {
  createFiveTapsScene,
  createPatternTexels,
  listScenes,
  type MakeScene,
  SCENE_TIME,
} from './scenes.ts';

export type PeerName = 'SwiftShader' | 'llvmpipe';

export interface BenchmarkOptions {
  scenes: Map<string, MakeScene>;
  peers: PeerName[];
  cores: number[];
  sampling: Sampling;
  /** The path of pond-headless. */
  headless: string;
}

const TARGETS = { SwiftShader: '3x, and no scene under 1.5x', llvmpipe: '1.2x' };

/** Started after pinning, so that each sizes its pool of threads to the cores that it has. */
async function openPeer(name: PeerName, options: BenchmarkOptions): Promise<GlTestRenderer> {
  const peer = name === 'SwiftShader' ? await openChromium() : openNative(options.headless);
  const driver = await peer.useGl({ omitsLoopGuards: true });
  if (!driver?.includes(name)) throw new Error(`expected ${name}, and found ${driver}`);
  return peer;
}

export async function withRenderers<T>(
  options: BenchmarkOptions,
  cores: number,
  use: (jit: TestRenderer, peers: GlTestRenderer[]) => Promise<T>,
): Promise<T> {
  pinToCores(cores);
  const jit = await openJit(cores);
  const peers = [];
  try {
    for (const name of options.peers) peers.push(await openPeer(name, options));
    return await use(jit, peers);
  } finally {
    await Promise.all([jit, ...peers].map((renderer) => renderer.close()));
  }
}

/** Whether each peer's 8-bit targets gave each scene's image, so that it is tried only once. */
const fits8Bits = new Map<string, boolean>();

async function drawWith(peer: GlTestRenderer, forces8BitTargets: boolean, ours: Uint8Array) {
  await peer.useGl({ omitsLoopGuards: true, forces8BitTargets });
  return measureAgreement(ours, await peer.render(HD));
}

/** Leaves the peer on 8-bit targets, which are faster, unless they spoil the image. */
async function prepare(peer: GlTestRenderer, key: string, scene: SceneFiles, ours: Uint8Array) {
  await peer.load(scene);
  let share = await drawWith(peer, fits8Bits.get(key) ?? true, ours);
  if (!fits8Bits.has(key) && share < REQUIRED_AGREEMENT) {
    const floatShare = await drawWith(peer, false, ours);
    // Where the images differ for some other reason, floats gain next to nothing.
    fits8Bits.set(key, floatShare - share < 0.005);
    share = fits8Bits.get(key) ? await drawWith(peer, true, ours) : floatShare;
  }
  fits8Bits.set(key, fits8Bits.get(key) ?? true);
  return share;
}

interface Timing {
  name: string;
  ours: number;
  /** Each peer's time over ours. */
  ratios: number[];
}

async function timeScene(
  options: BenchmarkOptions,
  name: string,
  jit: TestRenderer,
  peers: GlTestRenderer[],
) {
  const scene = await options.scenes.get(name)();
  await jit.load(scene);
  const image = await jit.render(HD);
  // Before the peers get ready, so that V8's compiling is over when they are timed.
  await warmUp(jit, HD);
  const keys = options.peers.map((peer) => `${peer} ${name}`);
  const shares = await Promise.all(peers.map((peer, i) => prepare(peer, keys[i], scene, image)));
  const [ours, ...theirs] = await timeInterleaved([jit, ...peers], HD, options.sampling);
  const cells = theirs.flatMap((time, i) => [
    formatMilliseconds(time) + (fits8Bits.get(keys[i]) ? '' : ' (float)'),
    formatRatio(time / ours),
    formatPercent(shares[i]),
  ]);
  printRow([name, formatMilliseconds(ours), ...cells]);
  return { name, ours, ratios: theirs.map((time) => time / ours) };
}

function timeScenes(options: BenchmarkOptions, cores: number): Promise<Timing[]> {
  const columns = options.peers.flatMap((peer) => [peer, 'Ratio', 'Same pixels']);
  beginTable(`Milliseconds a frame on ${formatCoreCount(cores)}`, [
    'Scene',
    'Shaderpond',
    ...columns,
  ]);
  return withRenderers(options, cores, async (jit, peers) => {
    const timings = [];
    for (const name of options.scenes.keys()) {
      try {
        timings.push(await timeScene(options, name, jit, peers));
      } catch (error) {
        if (!(error instanceof DrawError)) throw error;
        printRow([name, `failed: ${error.message.split('\n')[0]}`]);
        process.exitCode = 1;
      }
    }
    return timings;
  });
}

function formatCoreCount(cores: number): string {
  return cores === 1 ? 'one core' : 'two cores';
}

function summarise(timings: Timing[], peer: PeerName, index: number, cores: number): Result {
  const ratios = timings.map((timing) => timing.ratios[index]);
  const least = Math.min(...ratios);
  const worst = timings[ratios.indexOf(least)]?.name;
  return {
    label: `Frame rate against ${peer}, ${formatCoreCount(cores)}: geometric mean; worst scene`,
    value: `${formatRatio(computeGeometricMean(ratios))}; ${formatRatio(least)} (${worst})`,
    target: TARGETS[peer],
  };
}

export async function measureFrameRates(options: BenchmarkOptions): Promise<Result[]> {
  const results = [];
  const byCores = new Map<number, Timing[]>();
  for (const cores of options.cores) {
    const timings = await timeScenes(options, cores);
    byCores.set(cores, timings);
    results.push(...options.peers.map((peer, i) => summarise(timings, peer, i, cores)));
  }
  if (byCores.size === 2) {
    const single = new Map(byCores.get(1).map(({ name, ours }) => [name, ours]));
    const gains = byCores.get(2).map(({ name, ours }) => single.get(name) / ours);
    const label = 'Two threads against one, median scene';
    results.push({ label, value: formatRatio(computeMedian(gains)), target: '1.7x' });
  }
  return results;
}

// Plain GLSL

function flipRows(pixels: Uint8Array): Uint8Array {
  const stride = 4 * HD.width;
  const rows = Array.from({ length: HD.height }, (_, y) =>
    pixels.subarray(y * stride, (y + 1) * stride),
  );
  return Buffer.concat(rows.reverse());
}

const readShader = (file: string): string => readFileSync(`tests/bench/shaders/${file}`, 'utf8');

/** Makes `peer` draw the GLSL `fragment` on one triangle, and returns its image, top row first. */
export async function renderPlain(peer: GlTestRenderer, fragment: string): Promise<Uint8Array> {
  const program = { ...HD, vertex: readShader('plain.vert'), fragment, time: SCENE_TIME };
  await peer.useReference({ ...program, textureSize: 512 }, createPatternTexels(512));
  return flipRows(await peer.render(HD));
}

/** `emitted` and `plain` are two instances of one peer. Returns the first's time over the second's. */
async function timePlainGlsl(
  name: string,
  scene: SceneFiles,
  [emitted, plain]: GlTestRenderer[],
  sampling: Sampling,
) {
  await emitted.load(scene);
  const image = await renderPlain(plain, readShader(`${name}.frag`));
  const share = measureAgreement(await emitted.render(HD), image);
  const [ours, theirs] = await timeInterleaved([emitted, plain], HD, sampling);
  return {
    cells: [
      formatMilliseconds(ours),
      formatMilliseconds(theirs),
      formatRatio(ours / theirs),
      formatPercent(share),
    ],
    ratio: ours / theirs,
  };
}

export async function measurePlainGlsl(options: BenchmarkOptions): Promise<Result[]> {
  const own = listScenes();
  const scenes = {
    'ray-marcher': own.get('ray-marcher'),
    noise: own.get('noise'),
    'five-taps': createFiveTapsScene,
  };
  const columns = ['Peer and scene', 'Our GL back end', 'Plain GLSL', 'Ratio', 'Same pixels'];
  beginTable('Our GLSL against plainly written GLSL, in milliseconds on one core', columns);
  const results = [];
  for (const peer of options.peers) {
    const ratios = [];
    await withRenderers({ ...options, peers: [peer, peer] }, 1, async (_, pair) => {
      for (const [name, make] of Object.entries(scenes)) {
        const { cells, ratio } = await timePlainGlsl(name, await make(), pair, options.sampling);
        printRow([`${peer}, ${name}`, ...cells]);
        ratios.push(ratio);
      }
    });
    const label = `Time of our GLSL over plain GLSL on ${peer}, geometric mean`;
    results.push({ label, value: formatRatio(computeGeometricMean(ratios)), target: '1x' });
  }
  return results;
}

// A changed shader

const EDITED_SCENES = ['tutorial-water', 'ray-marcher', 'noise', 'glass', 'water', 'toon-ramp'];
const EDIT_FRAME = { width: 640, height: 360 };
const EDITS = 5;

/** Changes the last fraction in a pass very slightly, so that no cache has seen the result. */
function applyEdit(scene: SceneFiles, edit: number): SceneFiles {
  const [file] = scene.files.find(([name]) => name.endsWith('.shader'));
  const lastFraction = /^([\s\S]*\n(?:(?!\/\/).)*\d\.\d+)(?=[\s\S]*END(?:CG|HLSL))/;
  return replaceFile(scene, file, (text) =>
    text.replace(lastFraction, (head) => `${head}0${edit}1`),
  );
}

async function timeEdits(scene: SceneFiles, jit: TestRenderer, peer: ChromiumRenderer) {
  const [ours, theirs] = [[], []];
  for (let edit = 0; edit <= EDITS; edit++) {
    const changed = applyEdit(scene, edit);
    const [own] = await measureTimes(1, async () => {
      await jit.load(changed);
      await jit.render(EDIT_FRAME);
    });
    // Our compiler runs in load(), so the peer is charged only for GLSL onwards.
    await peer.load(changed);
    const [other] = await peer.timeFrames(EDIT_FRAME, 1);
    if ((await peer.call<string[]>('takeSources')).length === 0) return undefined;
    // The first time round, textures are decoded and the rest of the scene is compiled too.
    if (edit > 0) {
      ours.push(own);
      theirs.push(other);
    }
  }
  return [computeMedian(ours), computeMedian(theirs)];
}

export function measureFirstFrames(options: BenchmarkOptions): Promise<Result[]> {
  const columns = ['Scene', 'Shaderpond', 'SwiftShader', 'Ratio'];
  beginTable('Milliseconds from a changed shader to its first frame, 640x360, two cores', columns);
  return withRenderers({ ...options, peers: ['SwiftShader'] }, 2, async (jit, [peer]) => {
    await peer.useGl({ omitsLoopGuards: true, forces8BitTargets: true });
    const ratios = [];
    for (const [name, make] of listScenes()) {
      if (!EDITED_SCENES.includes(name)) continue;
      const result = await timeEdits(await make(), jit, peer as ChromiumRenderer);
      printRow(
        result
          ? [name, ...result.map(formatMilliseconds), formatRatio(result[1] / result[0])]
          : [name, 'the edit changed nothing'],
      );
      if (result) ratios.push(result[1] / result[0]);
    }
    const label = 'Changed source to first frame, against SwiftShader, geometric mean';
    return [{ label, value: formatRatio(computeGeometricMean(ratios)), target: '2x' }];
  });
}
