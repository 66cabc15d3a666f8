// npm run bench: prints Markdown tables. docs/performance.md gives the method.
import { cpus } from 'node:os';
import { basename, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { installSystemPackages } from '../../scripts/setup.ts';
import { buildEngine, buildSite } from '../../scripts/steps.ts';
import { enableWideVectors } from '../../web/cli/wide-vectors.ts';
import { beginTable, pinToCores, printRow, QUICK, type Result, THOROUGH } from './measure.ts';
import type { BenchmarkOptions, PeerName } from './peers.ts';

const PEERS: PeerName[] = ['SwiftShader', 'llvmpipe'];
const PARTS = [
  'frames',
  'full-screen',
  'plain',
  'edit',
  'page',
  'latency',
  'interpreter',
  'pond',
  'trace',
  'one-off',
  'check',
  'large',
  'graph',
  'scenes',
  'listing',
  'memory',
  'growth',
];

/** Too slow to run unasked. */
const EXTRA_PARTS = ['leaks'];
const SITE_PARTS = ['page', 'latency', 'listing', 'leaks'];

const HELP = `Usage: npm run bench -- [SCENE_OR_FILE...] [options]

With scenes, or with .shader and preset files, it times only their frames.

  --parts LIST     Any of ${PARTS.join(',')},
                   which all run by default, and ${EXTRA_PARTS.join(',')}
  --peers LIST     Any of swiftshader,llvmpipe, or none
  --cores 1|2      Only on that many cores
  --projects DIR   Unity projects, whose scenes to time
  --corpus DIR     Shaders on which to time \`shaderpond check\`
  --large FILE     A production shader, such as lilToon's lts.shader; may be repeated
  --wide           With 256-bit code, as the command line runs; the page runs without
  --quick          Fewer frames, of which the fastest counts
  --no-build       Use dist/ as it is

Example: npm run bench -- pond ray-marcher --cores 1 --quick`;

function exitWithUsage(message: string): never {
  console.error(`${message}\n\n${HELP}`);
  process.exit(2);
}

function choose<T extends string>(list: string | undefined, choices: T[]): T[] {
  if (list === undefined) return choices;
  const names = list === 'none' ? [] : list.split(',');
  const find = (name: string) =>
    choices.find((choice) => choice.toLowerCase() === name.toLowerCase());
  return names.map(
    (name) => find(name) ?? exitWithUsage(`"${name}" is not one of ${choices.join(', ')}`),
  );
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    parts: { type: 'string' },
    peers: { type: 'string' },
    cores: { type: 'string' },
    projects: { type: 'string' },
    corpus: { type: 'string' },
    large: { type: 'string', multiple: true, default: [] },
    wide: { type: 'boolean' },
    quick: { type: 'boolean' },
    'no-build': { type: 'boolean' },
    help: { type: 'boolean', short: 'h' },
  },
});
if (values.help) {
  console.log(HELP);
  process.exit(0);
}
if (values.wide) enableWideVectors();
const defaultParts = positionals.length > 0 ? 'frames' : PARTS.join(',');
const parts = choose(values.parts ?? defaultParts, [...PARTS, ...EXTRA_PARTS]);
const peers = choose(values.peers, PEERS);
const cores = choose(values.cores, ['1', '2']).map(Number);

installSystemPackages('build', 'native', 'viewer', 'test');
if (!values['no-build']) {
  await buildEngine();
  if (parts.some((part) => SITE_PARTS.includes(part))) await buildSite();
}

// These import the engine, which is only now sure to exist.
const { buildHeadless } = await import('../gl/native.ts');
const { collectSceneFiles } = await import('../gl/scenes.ts');
const { listScenes } = await import('./scenes.ts');
const { measureFirstFrames, measureFrameRates, measurePlainGlsl } = await import('./peers.ts');
const { measureFullScreenShaders } = await import('./full-screen.ts');
const { measureLargeShaders } = await import('./large-shaders.ts');
const { measurePageFrames } = await import('./page.ts');
const { measureLatency } = await import('./page-latency.ts');
const { measurePageMemory } = await import('./page-memory.ts');
const standalone = await import('./standalone.ts');
const { measureProjectListing, measureSceneImports } = await import('./unity-projects.ts');

/** npm runs scripts from the package's directory, but the user's paths are relative to INIT_CWD. */
const resolveUserPath = (path: string) => resolve(process.env.INIT_CWD ?? '.', path);

/** Just the file's name, unless another has it too. */
function getShortName(path: string): string {
  const sameNames = positionals.filter((other) => basename(other) === basename(path));
  return sameNames.length > 1 ? path : basename(path);
}

function chooseScenes(): BenchmarkOptions['scenes'] {
  const known = listScenes();
  if (positionals.length === 0) return known;
  return new Map(
    positionals.map((name) => {
      if (/\.(shader|json)$/i.test(name))
        return [getShortName(name), () => collectSceneFiles(resolveUserPath(name))];
      const [scene] = choose(name, [...known.keys()]);
      return [scene, known.get(scene)];
    }),
  );
}

const needsPeers = ['frames', 'full-screen', 'plain'].some((part) => parts.includes(part));
const needsNative = (needsPeers && peers.includes('llvmpipe')) || parts.includes('interpreter');
const options: BenchmarkOptions = {
  scenes: chooseScenes(),
  peers,
  cores,
  sampling: values.quick ? QUICK : THOROUGH,
  headless: needsNative ? buildHeadless() : '',
};
const measures: Record<string, () => Promise<Result[]>> = {
  frames: () => measureFrameRates(options),
  'full-screen': () => measureFullScreenShaders(options),
  plain: () => measurePlainGlsl(options),
  edit: () => measureFirstFrames(options),
  page: measurePageFrames,
  latency: measureLatency,
  leaks: measurePageMemory,
  scenes: () => measureSceneImports(values.projects && resolveUserPath(values.projects)),
  listing: measureProjectListing,
  interpreter: () => standalone.measureInterpreter(options),
  pond: standalone.measurePond,
  trace: standalone.measureTracing,
  'one-off': standalone.measureOneOffRender,
  check: () => standalone.measureCheck(values.corpus && resolveUserPath(values.corpus)),
  large: () => measureLargeShaders(values.large.map(resolveUserPath)),
  graph: async () => (await import('./shader-graph.ts')).measureShaderGraph(),
  memory: standalone.measurePeakMemory,
  growth: standalone.measureGrowth,
};

console.log(`${cpus()[0].model.trim()}, Node ${process.versions.node}`);
const results = [];
for (const part of parts) {
  pinToCores(Math.max(...cores));
  try {
    results.push(...(await measures[part]()));
  } catch (error) {
    console.error(error);
    results.push({ label: part, value: 'failed', target: '' });
    process.exitCode = 1;
  }
}
if (results.length > 0) beginTable('Summary', ['Measure', 'Result', 'Target']);
for (const { label, value, target } of results) printRow([label, value, target]);
