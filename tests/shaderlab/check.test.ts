// Which variants a check compiles, and the keywords that it attributes a diagnostic to.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import { createInlinePreset, createShader, RED_SHADER } from '../engine/fixtures.ts';
import { openRenderer } from '../support/renderer.ts';

const { engine } = await openRenderer();

function check(text, variants = 'cover', otherFiles = {}) {
  const files = new Map(Object.entries({ 'a.shader': text, ...otherFiles }));
  return engine.check({ entry: 'a.shader', files }, { variants });
}

/** Each of `conditions` guards an error of its own. */
function createFailingShader(pragmas, ...conditions) {
  const branches = conditions.map(
    (condition, i) => `#if ${condition}\nreturn missing${i};\n#endif`,
  );
  const declare = pragmas.map((pragma) => `#pragma ${pragma}`).join('\n');
  return createShader(`\n${branches.join('\n')}\nreturn 1;`, { declare });
}

const listKeywords = ({ diagnostics }) =>
  diagnostics.map(({ keywords = [] }) => keywords.join(' '));
const declareToggles = (count) => Array.from({ length: count }, (_, i) => `shader_feature K${i}`);

const SHORTCUT_KEYWORDS = {
  fwdbase:
    'LIGHTPROBE_SH SHADOWS_SCREEN VERTEXLIGHT_ON LIGHTMAP_ON DYNAMICLIGHTMAP_ON DIRLIGHTMAP_COMBINED SHADOWS_SHADOWMASK LIGHTMAP_SHADOW_MIXING',
  fwdadd: 'DIRECTIONAL SPOT POINT_COOKIE DIRECTIONAL_COOKIE',
  fwdadd_fullshadows:
    'SHADOWS_SCREEN SHADOWS_DEPTH SHADOWS_CUBE SHADOWS_SOFT LIGHTMAP_SHADOW_MIXING',
  shadowcaster: 'SHADOWS_CUBE',
  fog: 'FOG_LINEAR FOG_EXP FOG_EXP2',
  instancing: 'INSTANCING_ON',
  particles: 'SOFTPARTICLES_ON',
};

for (const [shortcut, list] of Object.entries(SHORTCUT_KEYWORDS)) {
  test(`each keyword of multi_compile_${shortcut} is compiled`, async () => {
    for (const keyword of list.split(' ')) {
      const text = createFailingShader([`multi_compile_${shortcut}`], keyword);
      const { diagnostics } = await check(text);
      assert.equal(diagnostics.length, 1, keyword);
      assert.ok(diagnostics[0].keywords.includes(keyword), keyword);
    }
  });
}

test('a diagnostic also names the keyword that its own keyword requires', async () => {
  const text = createFailingShader(['multi_compile_fwdadd_fullshadows'], 'SHADOWS_DEPTH');
  assert.deepEqual(listKeywords(await check(text)), ['SPOT SHADOWS_DEPTH']);
});

test('a combination that Unity never generates is never compiled', async () => {
  const text = createFailingShader(
    ['multi_compile_fwdadd_fullshadows'],
    'SHADOWS_DEPTH && !SPOT',
    'SHADOWS_SOFT && !SHADOWS_DEPTH && !SHADOWS_CUBE',
  );
  // 5 lights without shadows, 2 with screen-space shadows, and 3 with hard or soft ones; each with
  // or without a shadowmask, and those with shadows also with or without shadow mixing.
  const total = 5 * 2 + (2 + 3 * 2) * 4;
  assert.deepEqual(await check(text, 'all'), {
    ok: true,
    diagnostics: [],
    variants: { checked: total, total },
  });
  assert.ok((await check(text)).ok);
  const both = createFailingShader(['multi_compile_fwdbase'], 'LIGHTMAP_ON && VERTEXLIGHT_ON');
  assert.ok((await check(both, 'all')).ok);
  assert.ok(
    (await check(createFailingShader(['multi_compile_fwdbasealpha'], 'SHADOWS_SCREEN'))).ok,
  );
  const excluded = ['multi_compile_fwdbase nolightmap', 'skip_variants DYNAMICLIGHTMAP_ON'];
  assert.ok((await check(createFailingShader(excluded, 'DIRLIGHTMAP_COMBINED'), 'all')).ok);
});

test('an error that needs any two of 20 toggles, on or off, is found with its keywords', async () => {
  const pairs = fc.tuple(fc.uniqueArray(fc.nat(19), { minLength: 2, maxLength: 2 }), fc.boolean());
  const allTested = Array.from({ length: 20 }, (_, i) => `K${i}`).join(' + ');
  const property = fc.asyncProperty(pairs, async ([[a, b], isSecondOn]) => {
    const condition = `K${a} && ${isSecondOn ? '' : '!'}K${b}`;
    const outcome = await check(
      createFailingShader(declareToggles(20), condition, `${allTested} > 20`),
    );
    const expected = (isSecondOn ? [a, b] : [a]).sort((x, y) => x - y).map((i) => `K${i}`);
    assert.deepEqual(listKeywords(outcome), [expected.join(' ')]);
    assert.equal(outcome.variants.total, 2 ** 20);
  });
  await fc.assert(property, { seed: 1, numRuns: 30 });
});

test('the pairs of 100 toggles fit within the budget', async () => {
  const allTested = Array.from({ length: 100 }, (_, i) => `K${i}`).join(' + ');
  const { variants } = await check(createFailingShader(declareToggles(100), `${allTested} > 100`));
  assert.ok(variants.checked > 8 && variants.checked < 24, `${variants.checked} variants`);
});

test('`all` finds keywords that are tested only inside the branch of another', async () => {
  const body =
    '\n#ifdef K0\n#ifndef K1\n#ifdef K2\nreturn missing;\n#endif\n#endif\n#endif\nreturn 1;';
  const declare = declareToggles(3)
    .map((pragma) => `#pragma ${pragma}`)
    .join('\n');
  assert.deepEqual(listKeywords(await check(createShader(body, { declare }), 'all')), ['K0 K2']);
});

test("one keyword's error does not hide another's", async () => {
  const declare =
    '#pragma shader_feature A\n#pragma shader_feature B\n#if A\n#error a\n#endif\n#if B\n#error b\n#endif';
  assert.deepEqual(listKeywords(await check(createShader('return 1;', { declare }))), ['A', 'B']);
});

test('an error in every variant is reported once, without keywords', async () => {
  assert.deepEqual(listKeywords(await check(createFailingShader(declareToggles(4), '1'))), ['']);
});

test('an error that needs a default keyword off says so in a note', async () => {
  const text = createFailingShader(['shader_feature K'], '!K').replace(
    'Properties {',
    'Properties { [Toggle(K)] _K ("", Float) = 1',
  );
  const [{ keywords, notes }] = (await check(text)).diagnostics;
  assert.deepEqual([keywords, notes.at(-1).arguments], [undefined, ['K']]);
});

test('`all` compiles every combination of the tested keywords, up to its limit', async () => {
  const text = createFailingShader(declareToggles(40), 'K3 && K17 && !K20 && K39');
  const outcome = await check(text, 'all');
  assert.deepEqual(listKeywords(outcome), ['K3 K17 K39']);
  assert.deepEqual(outcome.variants, { checked: 2 ** 40, total: 2 ** 40 });
  const allTested = Array.from({ length: 15 }, (_, i) => `K${i}`).join(' + ');
  const tooMany = await check(createFailingShader(declareToggles(15), `${allTested} > 15`), 'all');
  assert.equal(tooMany.diagnostics[0].code, 'limit');
});

test('every SubShader and pass is checked, also after one that is unsupported', async () => {
  const getPass = (text) => /Pass \{.*ENDCG\s*\}/s.exec(text)[0];
  const [good, bad] = [RED_SHADER, createShader('return missing;')].map(getPass);
  const compute = getPass(createShader('return 1;', { declare: '#pragma kernel k' }));
  const mobile = getPass(
    createShader('return missing;', { declare: '#pragma only_renderers gles3' }),
  );
  const listCodes = async (...subshaders) => {
    const text = `Shader "A" { ${subshaders.map((passes) => `SubShader { ${passes} }`).join('\n')} }`;
    return (await check(text, 'default')).diagnostics.map(({ code }) => code);
  };
  assert.deepEqual(await listCodes(good, good + bad), ['unknown-name']);
  assert.deepEqual(await listCodes(compute + bad), ['unsupported', 'unknown-name']);
  assert.deepEqual(await listCodes(compute + bad, good), ['unsupported', 'unknown-name']);
  assert.deepEqual(await listCodes(good, mobile), ['unsupported']);
});

test('unsupported code that is not drawn is a warning', async () => {
  const hdrp = 'SubShader { Tags { "RenderPipeline" = "HDRenderPipeline" } Pass {} }';
  const { ok, diagnostics } = await check(RED_SHADER.replace(/\}\s*$/, `${hdrp} }`));
  assert.deepEqual([ok, diagnostics.map(({ code }) => code)], [true, ['unsupported']]);
});

test('a program past one of our limits is unsupported, but source past one is an error', async () => {
  const names = Array.from({ length: 20 }, (_, i) => `f${i}`);
  const doubling = names
    .slice(1)
    .map((name, i) => `float ${name}(float x) { return f${i}(f${i}(x)); }`);
  const declare = `float f0(float x) { return sin(x); } ${doubling.join(' ')}`;
  const large = await check(createShader('return f19(uv.x);', { declare }));
  const nested = await check(createShader(`return ${'('.repeat(300)}1${')'.repeat(300)};`));
  assert.deepEqual(
    [large, nested].map(({ diagnostics }) => diagnostics[0].code),
    ['unsupported', 'limit'],
  );
});

test('a property that is repeated many times gets one warning', async () => {
  const properties = '_MainTex ("", 2D) = "" {}\n'.repeat(5);
  const { diagnostics } = await check(createShader('return 1;', { properties }));
  assert.deepEqual(
    diagnostics.map(({ code, line }) => [code, line]),
    [['duplicate-property', 3]],
  );
});

test('cached results are dropped when an include changes, also one that a macro names', async () => {
  for (const declare of ['#include "c.cginc"', '#define FILE "c.cginc"\n#include FILE']) {
    const text = createShader('return COLOR;', { declare });
    for (const color of ['1', 'missing', '1']) {
      const { ok } = await check(text, 'cover', { 'c.cginc': `#define COLOR ${color}` });
      assert.equal(ok, color === '1');
    }
  }
});

test('code that only Unity rejects is an error from check, and a warning from load', async () => {
  const text = createShader('return float4(float3(0), 1);');
  const files = new Map([['p.json', JSON.stringify(createInlinePreset(text))]]);
  const outcomes = [await check(text), await engine.load({ entry: 'p.json', files })];
  assert.deepEqual(
    outcomes.map(({ ok, diagnostics: [first] }) => [ok, first.severity, first.rejectedByUnity]),
    [
      [false, 'error', true],
      [true, 'warning', true],
    ],
  );
});

test("a property's label may span lines, but a missing quote is still an error there", async () => {
  const properties = '_MainTex ("one\ntwo", 2D) = "" {}';
  const { diagnostics } = await check(createShader('return missing;', { properties }));
  assert.deepEqual(
    diagnostics.map(({ line }) => line),
    [11],
  );
  const unclosed = '_A ("one, Float) = 0\n_B ("two", Float) = 0';
  assert.equal(
    (await check(createShader('return 1;', { properties: unclosed }))).diagnostics[0].line,
    2,
  );
});
