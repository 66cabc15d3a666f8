// The core's outlines, completion contexts and derived facts, which the page's editor relies on.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { createEngine } from '../support/engine.ts';
import { createShader } from './fixtures.ts';

const engine = await createEngine();

test('an outline lists functions and globals, with UTF-16 offsets', async () => {
  const text = `// 水 🌊
static const float K = 2, L[2] = {1, 2};
uniform int _Steps;
struct S { float member; };
inline float3 shade(in float3 normal, out float alpha) : COLOR { return tex2D(_Tex, _Dir.xy); }`;
  const { functions, globals } = await engine.outlineSource(text);
  assert.deepEqual(
    globals.map((it) => [it.name, it.type, it.isUniform, it.isArray, text.slice(it.from, it.to)]),
    [
      ['K', 'float', false, false, 'static const float K = 2, L[2] = {1, 2};'],
      ['L', 'float', false, true, 'static const float K = 2, L[2] = {1, 2};'],
      ['_Steps', 'int', true, false, 'uniform int _Steps;'],
    ],
  );
  assert.deepEqual(functions, [
    {
      name: 'shade',
      from: text.indexOf('inline'),
      to: text.length,
      parameterTypes: 'float3,float',
      isEntryPoint: false,
      references: [
        { name: '_Tex', callee: 'tex2D', member: '' },
        { name: '_Dir', callee: '', member: 'xy' },
      ],
    },
  ]);
});

test('a wildcard in prose does not hide the shader after it', async () => {
  const { shaders } = await engine.outlineSource(`Put it in Assets/*.shader:\n${createShader('')}`);
  assert.deepEqual(
    shaders.map(({ name }) => name),
    ['Test'],
  );
});

/** `|` marks the position. */
const getContext = (marked, isHlsl = true) =>
  engine.getCompletionContext(marked.replace('|', ''), marked.indexOf('|'), isHlsl);

test('a position is classified by the tokens before it', async () => {
  const cases = {
    'float a = sm|': 'expression',
    'return ab|': 'expression',
    'const flo|': 'expression',
    'x = a ? b : c|': 'expression',
    'f(a, b|': 'expression',
    '#pragma vertex vert\nflo|': 'expression',
    'struct Input|': 'declaration',
    'float4 col|': 'declaration',
    'float a = f(1, 2), b|': 'declaration',
    '#define USE_FOG|': 'declaration',
    '#pragma vertex ver|': 'declaration',
    '#ifdef FOG|': 'macro',
    '#if defined(FOG|': 'macro',
    '#el|': 'directive',
    'float4 frag() : COLOR|': 'semantic',
    'a.b[i.x].|': 'member',
    '#include "Uni|"': 'includePath',
    '#include "|': 'includePath',
    'x = 1.|': 'literal',
    'a; // 水 sm|': 'literal',
    'a; /* b */ /* sm| */': 'literal',
    'a; /* b */ sm|': 'expression',
    'ENDCG|': 'expression',
    'ENDCG\nCul|': 'shaderlab',
  };
  for (const [marked, kind] of Object.entries(cases)) {
    assert.equal((await getContext(marked)).kind, kind, marked);
  }
  assert.equal((await getContext('Cull Of|', false)).kind, 'shaderlab');
  assert.deepEqual(await getContext('/*🌊*/ a.b[i.x].u|v'), {
    kind: 'member',
    from: 16,
    to: 18,
    ownerPath: ['a', 'b'],
    otherNames: ['a', 'b', 'i', 'x'],
  });
});

test('any sequence of tokens gives ranges inside the text', async () => {
  const words =
    'Shader "a" " { } ( ) [ ] ; , . : # _x float Properties CGPROGRAM ENDCG /* */ // \\';
  const parts = [...words.split(' '), ' ', ' ', '\n', '“', '🌊', '\ud800', '\0', '\uFEFF'];
  const texts = fc.array(fc.constantFrom(...parts), { size: 'medium' }).map((it) => it.join(''));
  const property = fc.asyncProperty(texts, fc.nat(), async (text, position) => {
    const { shaders, blocks, functions, globals } = await engine.outlineSource(text);
    const context = await engine.getCompletionContext(text, position % (text.length + 1), true);
    return [...shaders, ...blocks, ...functions, ...globals, context].every(
      ({ from, to }) => 0 <= from && from <= to && to <= text.length,
    );
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

const describeShader = (options, files = {}) =>
  engine.describeShader({
    entry: 'a.shader',
    files: new Map(Object.entries({ 'a.shader': createShader('return 1;', options), ...files })),
  });

test('a material selects the keywords that no property and no pipeline does', async () => {
  const sets = ['_ FOG_ON', 'SHADOWS_HARD SHADOWS_PAINTED', '_ LIGHTMAP_ON', '_ FOG_EXP', '_ GLOW'];
  const { materialKeywordSets, properties } = await describeShader({
    properties: `[Toggle(GLOW)] _Glow ("", Float) = 0 [KeywordEnum(A, B C)] _Mode ("", Float) = 0
      [Normal] _Detail ("", 2D) = "" {}`,
    declare: sets.map((set) => `#pragma multi_compile ${set}`).join('\n'),
  });
  assert.deepEqual(materialKeywordSets, [
    ['', 'FOG_ON'],
    ['SHADOWS_HARD', 'SHADOWS_PAINTED'],
  ]);
  assert.deepEqual(
    properties.map(({ keywords, isNormalMap }) => [keywords, isNormalMap]),
    [
      [['GLOW'], false],
      [['_MODE_A', '_MODE_B_C'], false],
      [[], true],
    ],
  );
});

test('no keyword that the frame enables is a material’s to select', async () => {
  const source = globSync('core/frame/*.c')
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  const calls = [...source.matchAll(/globals_enable_keyword\(\w+, "(?!POND_)(\w+)"/g)];
  assert.ok(calls.length > 5);
  const declare = calls.map(([, keyword]) => `#pragma multi_compile _ ${keyword}`).join('\n');
  const { passes, materialKeywordSets } = await describeShader({ declare });
  assert.ok(passes[0].keywordSets.length > 5);
  assert.deepEqual(materialKeywordSets, []);
});

test('includes are listed transitively, by their stored names', async () => {
  const { includes } = await describeShader(
    { declare: '#include "lib/Outer.cginc"\n#include "UnityCG.cginc"' },
    { 'lib/outer.cginc': '#include "inner.cginc"', 'lib/inner.cginc': '', 'unused.cginc': '' },
  );
  assert.deepEqual(includes, ['lib/outer.cginc', 'lib/inner.cginc']);
});
