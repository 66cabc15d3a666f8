// Which completions open by themselves, given the core's real contexts and symbols.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import {
  filterCandidates,
  findVisibleSymbols,
  listCandidates,
} from '../../web/app/language/completion.ts';
import { createShader } from '../engine/fixtures.ts';
import { createEngine } from '../support/engine.ts';

const engine = await createEngine();

const getSymbols = (text) =>
  engine.symbols({ entry: 'a.shader', files: new Map([['a.shader', text]]) });

async function listLabels(text, offset, symbols, isExplicit = false) {
  const context = await engine.getCompletionContext(text, offset, false);
  const line = text.slice(0, offset).split('\n').length;
  const visible = findVisibleSymbols(symbols, context, 'a.shader', line);
  const word = text.slice(context.from, offset);
  const shown = filterCandidates(context, listCandidates(context, visible), word, isExplicit);
  return shown.map(({ label }) => label);
}

/** `|` marks the cursor. */
async function complete(marked, isExplicit) {
  const text = marked.replace('|', '');
  return listLabels(text, marked.indexOf('|'), await getSymbols(text), isExplicit);
}

const declare = (code) =>
  createShader('return 1;', { declare: `#include "UnityCG.cginc"\n${code}\n` });

test('nothing opens after a complete word', async () => {
  const texts = [
    ...['struct Input|', 'float4 f() : COLOR|', '#define USE_FOG|', '#ifdef FOG|\n#endif'].map(
      declare,
    ),
    ...['#if 0\n#else|\n#endif', 'float col|;', 'float4 g() : sv_target|'].map(declare),
    createShader('if (uv.x > 0) return 1; else|\nreturn 0;'),
    createShader('return 1;').replace('ENDCG', 'ENDCG|'),
    createShader('return 1;', { state: 'Cull Off|' }),
    createShader('return 1;', { state: 'blend one|' }),
    createShader('return 1;', { state: 'ColorMask A|' }),
    createShader('return 1;', { state: 'ZTest Less|' }),
  ];
  for (const text of texts) assert.deepEqual(await complete(text), [], text);
});

test('an unfinished word is completed from the names that are valid in its context', async () => {
  const cases = [
    [createShader('return smooths|'), 'smoothstep'],
    [createShader('return 1;', { state: 'Cull Fr|' }), 'Front'],
    [declare('float4 f() : SV_T|'), 'SV_Target'],
    [declare('#incl|'), 'include'],
    [declare('struct A { float xa; }; struct B { A a[2]; };\nvoid f(B b) { b.a[0].|; }'), 'xa'],
  ];
  for (const [text, expected] of cases) assert.equal((await complete(text))[0], expected, text);
  assert.ok(
    (await complete(createShader('return ClipPos|'), true)).includes('UnityObjectToClipPos'),
  );
});

test('Enter at the end of any line of the gallery’s shaders accepts nothing', async () => {
  let lineCount = 0;
  for (const file of globSync(['presets/**/*.shader', 'web/app/**/*.shader'])) {
    const text = readFileSync(file, 'utf8');
    const symbols = await getSymbols(text);
    for (const { index } of text.matchAll(/(?<=\w)$/gm)) {
      // As while the file is first typed: the text after the cursor does not exist yet.
      const typed = text.slice(0, index);
      assert.deepEqual(await listLabels(typed, index, symbols), [], `${file}: ${typed.slice(-40)}`);
      lineCount++;
    }
  }
  assert.ok(lineCount > 200);
});
