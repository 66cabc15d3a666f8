// npm run fuzz -- [TARGET...] [--minutes=15]
// Runs each libFuzzer target in turn, under ASan and UBSan, starting from our own files. Its
// corpus is kept under build/fuzz, as is any input that fails.
import { createHash } from 'node:crypto';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { buildC } from '../../scripts/cmake.ts';
import { fail, listFiles, run } from '../../scripts/shell.ts';

interface Target {
  /** The seeds that a file of ours gives. */
  listSeeds(path: string, text: string): string[];
  /** The directory whose string literals are this parser's dictionary. */
  sourceDirectory: string;
}

const SEED_DIRECTORIES = ['tests', 'presets', 'core/library'];
const MAX_INPUT_BYTES = 8192;

/** A stand-in for tests/language/harness.hlsl, short enough that most mutations land in the case. */
function addHarness(text: string): string {
  const vert =
    'float4 vert(float4 p : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION { return p; }';
  const frag =
    'float4 frag(float2 uv : TEXCOORD0) : SV_Target { beginTest(uv); test(); return sum; }';
  return `static int LANE; static float4 sum;
#define beginTest(uv) LANE = uv.x
#define getTestResult() sum
#define R(x) (LANE ? (x) : 0)
#define EXPECT(a, b) sum += all((a) == (b))
#define NEAR(a, b, c) EXPECT(a, b)
#define HAS_TYPE(a, b) EXPECT(a, (b)0)
${text}${text.includes(' vert(') ? '' : vert}\n${text.includes(' frag(') ? '' : frag}`;
}

function extractPrograms(path: string, text: string): string[] {
  if (path.startsWith('tests/language/cases')) return [addHarness(text)];
  if (/\.(hlsl|cginc)$/.test(path)) return [text];
  const blocks = text.matchAll(/(?:CG|HLSL)PROGRAM(.*?)END(?:CG|HLSL)/gs);
  return [...blocks].map((block) => block[1] ?? '');
}

const TARGETS: Record<string, Target> = {
  shaderlab: {
    listSeeds: (path, text) => (path.endsWith('.shader') ? [text] : []),
    sourceDirectory: 'core/shaderlab',
  },
  preprocessor: { listSeeds: extractPrograms, sourceDirectory: 'core/hlsl' },
  hlsl: { listSeeds: extractPrograms, sourceDirectory: 'core/hlsl' },
  preset: {
    listSeeds: (path, text) =>
      path.endsWith('preset.json') ? [text, text.replace(/"[^"]*\.shader"/g, '"a.shader"')] : [],
    sourceDirectory: 'core/scene',
  },
};

function writeSeeds(target: Target, directory: string): void {
  mkdirSync(directory, { recursive: true });
  const paths = listFiles(...SEED_DIRECTORIES).filter((path) =>
    /\.(shader|hlsl|cginc|json)$/.test(path),
  );
  for (const seed of paths.flatMap((path) => target.listSeeds(path, readFileSync(path, 'utf8')))) {
    writeFileSync(`${directory}/${createHash('sha1').update(seed).digest('hex')}`, seed);
  }
}

function writeDictionary(target: Target, path: string): void {
  const code = listFiles(target.sourceDirectory).map((file) => readFileSync(file, 'utf8'));
  writeFileSync(path, [...new Set(code.join('').match(/"[\w:]{2,32}"/g))].join('\n'));
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { minutes: { type: 'string', default: '15' } },
});

for (const name of positionals.length > 0 ? positionals : Object.keys(TARGETS)) {
  const target = TARGETS[name] ?? fail(`The targets are ${Object.keys(TARGETS).join(', ')}.`);
  const base = `${buildC('fuzz', { targets: [`${name}_fuzzer`] })}/${name}`;
  writeSeeds(target, `${base}_corpus`);
  writeDictionary(target, `${base}.dict`);
  run(`${base}_fuzzer`, [
    `${base}_corpus`,
    `-dict=${base}.dict`,
    `-artifact_prefix=${base}-`,
    `-max_len=${MAX_INPUT_BYTES}`,
    `-max_total_time=${Math.round(Number(values.minutes) * 60)}`,
    '-mutate_depth=2',
    // An input that includes the library is far slower than the others, so quick ones are favoured. The
    // scheduler's usual list of rare features would take a quarter of the time to keep.
    '-entropic_scale_per_exec_time=1',
    '-entropic_number_of_rarest_features=20',
    '-entropic_feature_frequency_threshold=8',
    '-detect_leaks=0', // that is, only at the end: the caches make most inputs look like leaks
    '-timeout=60',
    '-print_final_stats=1',
  ]);
}
