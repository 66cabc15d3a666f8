// Full-screen fragment shaders, with the peers running the same source as plain GLSL on one triangle.
import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { measureAgreement } from '../gl/scenes.ts';
import type { GlTestRenderer, TestRenderer } from '../gl/test-renderer.ts';
import {
  beginTable,
  computeGeometricMean,
  formatMilliseconds,
  formatPercent,
  formatRatio,
  HD,
  printRow,
  type Result,
  timeInterleaved,
  warmUp,
} from './measure.ts';
import { type BenchmarkOptions, renderPlain, withRenderers } from './peers.ts';
import { createFullScreenScene } from './scenes.ts';

const DIRECTORY = 'tests/bench/shaders/full-screen';

/** Tuning never uses these, so their mean shows whether an optimization is general. */
const HELD_OUT = [
  'fog-volume',
  'hexagons',
  'ocean',
  'parallax',
  'radial-blur',
  'starfield',
  'tunnel',
];

const GLSL_PROLOGUE = `#version 300 es
precision highp float;
precision highp int;
#define float2 vec2
#define float3 vec3
#define float4 vec4
#define lerp mix
#define frac fract
#define atan2 atan
#define tex2D texture
#define tex2Dlod(image, at) textureLod(image, (at).xy, (at).w)
uniform float time;
uniform sampler2D image;
in vec2 uv;
out vec4 fragment;
`;

const readSource = (name: string): string => readFileSync(`${DIRECTORY}/${name}.hlsl`, 'utf8');

/** Returns each peer's time over ours. */
async function raceShader(
  name: string,
  options: BenchmarkOptions,
  jit: TestRenderer,
  peers: GlTestRenderer[],
): Promise<number[]> {
  const source = readSource('common') + readSource(name);
  await jit.load(await createFullScreenScene(source));
  const image = await jit.render(HD);
  await warmUp(jit, HD);
  const glsl = `${GLSL_PROLOGUE}${source}void main() { fragment = vec4(shade(uv, time), 1); }`;
  const agreements = [];
  for (const peer of peers) agreements.push(measureAgreement(image, await renderPlain(peer, glsl)));
  const [ours, ...theirs] = await timeInterleaved([jit, ...peers], HD, options.sampling);
  const cells = theirs.flatMap((time, i) => [
    formatMilliseconds(time),
    formatRatio(time / ours),
    formatPercent(agreements[i]),
  ]);
  printRow([
    HELD_OUT.includes(name) ? `${name} (held out)` : name,
    formatMilliseconds(ours),
    ...cells,
  ]);
  return theirs.map((time) => time / ours);
}

export async function measureFullScreenShaders(options: BenchmarkOptions): Promise<Result[]> {
  const names = readdirSync(DIRECTORY)
    .map((file) => basename(file, '.hlsl'))
    .filter((name) => name !== 'common');
  const cores = Math.max(...options.cores);
  const columns = options.peers.flatMap((peer) => [peer, 'Ratio', 'Same pixels']);
  beginTable(`Full-screen shaders, in milliseconds a frame on ${cores} core(s)`, [
    'Shader',
    'Shaderpond',
    ...columns,
  ]);
  const rows: number[][] = [];
  await withRenderers(options, cores, async (jit, peers) => {
    for (const name of names) rows.push(await raceShader(name, options, jit, peers));
  });
  return options.peers.map((peer, index) => {
    const ratios = rows.map((row) => row[index]);
    const heldOut = ratios.filter((_, i) => HELD_OUT.includes(names[i]));
    return {
      label: `Full-screen shaders against ${peer}: geometric mean; of those held out; worst`,
      value: [computeGeometricMean(ratios), computeGeometricMean(heldOut), Math.min(...ratios)]
        .map(formatRatio)
        .join('; '),
      target: peer === 'SwiftShader' ? '5x' : '1.6x, or 2.2x with 256-bit code',
    };
  });
}
