// Stepped values are checked against arithmetic done here. The camera looks straight at a quad
// that fills a 64 px frame, so pixel (x, y) has uv ((x + 0.5) / 64, 1 - (y + 0.5) / 64).
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { test } from 'node:test';
import { explainRejection } from '../../web/engine/debug/explanations.ts';
import {
  findNextStop,
  getFieldsInScope,
  splitIntoFields,
} from '../../web/engine/debug/stepping.ts';
import { createMessage } from '../../web/engine/diagnostics.ts';
import { getPixel, createShader as plainShader } from '../engine/fixtures.ts';
import { capEachTest } from '../support/caps.ts';
import { createSeededRandom } from '../support/numbers.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';

capEachTest();

const renderer = await openRenderer();
const FRAME = { width: 64, height: 64 };

function shader(body, { state = '', declare = '', vertex = '' } = {}) {
  return plainShader(body, {
    state,
    properties: '_Tex ("", 2D) = "white" {}',
    declare: `sampler2D _Tex; ${declare}`,
    vertex: `float2 doubled = uv * 2; ${vertex}`,
  });
}
const VERTEX_LINE = 8;
const FIRST_FRAGMENT_LINE = 10;

/** Each layer is a shader, or [shader, changes to its object]. They are drawn in order. */
async function loadLayers(...layers) {
  const preset = { materials: {}, objects: [], files: {} };
  for (const [i, layer] of layers.entries()) {
    const [text, object] = [layer].flat();
    const properties = { _Tex: { texture: 'builtin:uv-grid', filter: 'trilinear' } };
    preset.files[`${i}.shader`] = text;
    preset.materials[`m${i}`] = { shader: `${i}.shader`, queue: 2000 + i, properties };
    preset.objects.push({ mesh: 'quad', material: `m${i}`, ...object });
  }
  const camera = {
    position: [0, 0, -5],
    target: [0, 0, 0],
    orthographicSize: 0.5,
    background: [0, 0, 1, 1],
  };
  await loadOrThrow(renderer, { ...preset, camera });
}

const debug = (x, y, event = undefined) => renderer.engine.debugPixel(FRAME, x, y, event);

function assertClose(actual, expected, tolerance = 1e-5) {
  const isClose =
    actual.length === expected.length &&
    actual.every((value, i) => Math.abs(value - expected[i]) <= tolerance);
  assert.ok(isClose, `${actual} is not ${expected}`);
}

function findValues(traced, trace, name) {
  const writes = [...trace.inputs, ...trace.steps.flatMap((step) => step.writes)];
  return writes
    .flatMap((write) => splitIntoFields(traced.variables, write))
    .filter((field) => field.name === name)
    .map((field) => field.values);
}

test('a history names the test that rejected each draw, and the colours around a blend', async () => {
  const red = 'return float4(1, 0, 0, 0.25);';
  await loadLayers(
    shader(red, { state: 'Cull Front' }),
    shader('return float4(0, 1, 0, 1);', { state: 'Stencil { Ref 3 Pass Replace }' }),
    [shader(red), { position: [0, 0, 1] }],
    shader(red, { state: 'Stencil { Ref 4 Comp Equal }' }),
    shader(`clip(uv.x - 2); ${red}`),
    shader(red, { state: 'Blend SrcAlpha OneMinusSrcAlpha' }),
  );
  const { history, color, trace } = await debug(10, 20);
  assert.deepEqual(
    history.map((event) => event.result),
    ['cull', 'drawn', 'depth', 'stencil', 'discard', 'drawn'],
  );
  assert.deepEqual(
    history.map((event) => event.object),
    [0, 1, 2, 3, 4, 5],
  );
  assert.deepEqual(
    [history[1].before, history[1].after],
    [
      [0, 0, 1, 1],
      [0, 1, 0, 1],
    ],
  );
  assert.equal(history[3].storedStencil, 3);
  assertClose([history[2].depth, history[2].storedDepth], [994 / 999.7, 995 / 999.7]);
  assert.deepEqual(
    [history[5].shaded, history[5].after.slice(0, 3)],
    [
      [1, 0, 0, 0.25],
      [0.25, 0.75, 0],
    ],
  );
  assert.deepEqual(color, [64, 191, 0, 255]);
  assert.equal(trace.event, 5);
  assert.equal((await debug(10, 20, 2)).trace.event, 2);
  await assert.rejects(debug(10, 20, 6), /no entry 6/);
});

test('a depth or stencil failure gives the test, its settings and both values', async () => {
  await loadLayers(
    shader('return 1;', { state: 'Stencil { Ref 13 Pass Replace }' }),
    [shader('return 1;', { state: 'ZTest Less' }), { position: [0, 0, 0.001] }],
    shader('return 1;', {
      state: 'Stencil { Ref 22 ReadMask 7 CompFront LEqual CompBack Always }',
    }),
  );
  const [drawn, behind, masked] = (await debug(10, 20)).history;
  assert.deepEqual([drawn.depthTest, explainRejection(drawn)], ['LEqual', undefined]);

  const [test, depth, stored] = explainRejection(behind).arguments;
  assert.equal(test, 'Less');
  assertClose([depth, stored].map(Number), [994.999 / 999.7, 995 / 999.7], 2e-7);
  assert.ok(Number(depth) < Number(stored), 'the digits tell the two depths apart');
  assert.match(explainRejection(behind).message, /depth is reversed/);

  assert.deepEqual(masked.stencilTest, { comparison: 'LEqual', reference: 22, readMask: 7 });
  assert.deepEqual(explainRejection(masked).arguments, ['LEqual', '22', '7', '13', '6 <= 5']);
});

const STEPPED = shader(
  `float total = 0;
for (int i = 0; i < 3 + (uv.x > 0.5); i++)
  total += uv.x * i;
float whole, part;
split(total + 2, whole, part);
float2 slope = float2(ddx(uv.x * uv.x), ddy(uv.y));
float2x2 turn = float2x2(0, -1, 1, part);
return float4(mul(turn, slope), whole, 1);`,
  {
    declare:
      'void split(float x, out float whole, out float part) { whole = floor(x); part = x - whole; }',
  },
);

test('a trace follows loops, out parameters, derivatives and matrices', async () => {
  await loadLayers(STEPPED);
  for (const [x, iterations] of [
    [31, 3],
    [32, 4],
  ]) {
    const { trace } = await debug(x, 20);
    const of = (name) => findValues(trace, trace.fragment, name);
    const u = (x + 0.5) / 64;
    const totals = [0, 0, u, 3 * u, 6 * u].slice(0, iterations + 1);
    assertClose(of('uv')[0], [u, 1 - 20.5 / 64]);
    assertClose(of('total').flat(), totals);
    assert.deepEqual(of('i').flat(), [0, 1, 2, 3, 4].slice(0, iterations + 1));

    const last = Object.fromEntries(
      getFieldsInScope(trace.variables, trace.fragment, trace.fragment.steps.length - 1).map(
        (field) => [field.name, field.values],
      ),
    );
    const left = ((x & ~1) + 0.5) / 64;
    assertClose([...last.whole, ...last.part], [Math.floor(totals.at(-1) + 2), totals.at(-1) % 1]);
    assertClose(last.slope, [(left + 1 / 64) ** 2 - left ** 2, 1 / 64]);
    assertClose(last['turn[1]'], [1, totals.at(-1) % 1]);
    assert.equal(last.x, undefined);
  }
});

test('stepping goes into, over and out of a function, and back', async () => {
  await loadLayers(STEPPED);
  const { fragment } = (await debug(0, 0)).trace;
  const lineAt = (index) => fragment.steps[index].line - FIRST_FRAGMENT_LINE;
  const call = fragment.steps.findIndex((step) => step.line === FIRST_FRAGMENT_LINE + 4);
  const inside = findNextStop(fragment, call, 'into');
  const following = findNextStop(fragment, call, 'over');
  assert.equal(lineAt(findNextStop(fragment, -1, 'into')), 0);
  assert.deepEqual([fragment.steps[inside].function, fragment.steps[inside].depth], ['split', 2]);
  assert.equal(lineAt(following), 5);
  assert.equal(findNextStop(fragment, inside, 'out'), following);
  assert.equal(findNextStop(fragment, following, 'over', -1), call);
  assert.equal(findNextStop(fragment, fragment.steps.length - 1, 'into'), undefined);
});

test("the triangle's three vertices are traced too", async () => {
  await loadLayers(STEPPED);
  const { trace } = await debug(2, 2);
  const corners = trace.vertices.map((vertex) => `${findValues(trace, vertex, 'doubled')[0]}`);
  assert.deepEqual(corners.sort(), ['0,0', '0,2', '2,2']);
});

test('a texture read shows its coordinates, mip level and result', async () => {
  await loadLayers(
    shader('float2 size = _Tex_TexelSize.zw;\nreturn tex2D(_Tex, uv * 64 * 4 / size);', {
      declare: 'float4 _Tex_TexelSize;',
    }),
  );
  const { trace, history } = await debug(10, 20);
  const [[size]] = findValues(trace, trace.fragment, 'size');
  const [read] = trace.fragment.steps.flatMap((step) => step.reads);
  assert.deepEqual([read.texture, read.line], ['_Tex', FIRST_FRAGMENT_LINE + 1]);
  assertClose(read.coordinates, [(10.5 * 4) / size, (43.5 * 4) / size]);
  assertClose([read.level], [2], 0.01);
  assert.deepEqual(read.value, history[0].shaded);
});

test('a NaN is attributed to the line that produced it, not on a harmless one before', async () => {
  await loadLayers(
    shader(`float harmless = saturate(sqrt(-uv.x)) + pow(uv.x * 0, uv.y);
float sum = 0;
for (int i = 0; i < 40; i++)
  sum += sqrt(uv.x - 0.5 + harmless);
return sum * 2;`),
    shader('return 0.5;', { state: 'Blend One One' }),
  );
  const { nonFinite, trace, color } = await debug(10, 20);
  assert.deepEqual(
    [nonFinite.value, nonFinite.file, nonFinite.line],
    ['NaN', '0.shader', FIRST_FRAGMENT_LINE + 3],
  );
  assert.match(nonFinite.message, /square root/);
  assert.deepEqual([nonFinite.event, trace.event, color], [0, 0, [0, 0, 0, 255]]);
  assert.equal((await debug(40, 20)).nonFinite, undefined);

  const mask = await renderer.engine.debugNonFinite(FRAME);
  assert.deepEqual(
    [getPixel(mask, 31, 5), getPixel(mask, 32, 5)],
    [
      [255, 0, 255, 255],
      [0, 0, 0, 0],
    ],
  );
});

test('an intrinsic is named as the origin, not the operations that implement it', async () => {
  const declare = '#define TWICE(x) (2 * acos(x))\nfloat wrap(float x) { return asin(x); }';
  const cases = [
    ['acos(uv.x + 2)', 'acos', /^acos\(\) of a number outside -1 to 1 makes the colour NaN$/],
    ['TWICE(uv.x + 2) + sqrt(uv.x)', 'acos', /^acos/],
    ['wrap(uv.x - 2)', 'asin', /^asin/],
    ['acos(sqrt(-uv.x))', 'sqrt', /square root/],
    ['normalize(floor(uv)).x', 'normalize', /zero vector/],
    ['pow(-uv.x, uv.y)', 'pow', /negative base/],
    ['log(floor(uv.x))', 'log', /^log\(\) of a number that is not positive.* -Infinity$/],
    ['fmod(uv.y, floor(uv.x))', 'fmod', /divides by zero/],
    ['exp(uv.x * 1000)', 'exp', /overflows/],
    ['acos(uv.x) / floor(uv.x)', undefined, /^a division by zero/],
  ];
  for (const [expression, intrinsic, message] of cases) {
    await loadLayers(shader(`return ${expression};`, { declare: `\n${declare}\n` }));
    const { nonFinite } = await debug(10, 20);
    assert.equal(nonFinite.intrinsic, intrinsic, expression);
    assert.match(nonFinite.message, message);
    assert.equal(
      createMessage(nonFinite.template, ...nonFinite.arguments).message,
      nonFinite.message,
    );
  }
});

test('the origin of an infinity is found, also in the vertex function', async () => {
  await loadLayers(shader('return 1 / floor(uv.x);'));
  const { nonFinite } = await debug(10, 20);
  assert.deepEqual([nonFinite.value, nonFinite.line], ['Infinity', FIRST_FRAGMENT_LINE]);
  assert.deepEqual(getPixel(await renderer.engine.debugNonFinite(FRAME), 1, 1), [0, 255, 255, 255]);
  await loadLayers(shader('return uv.x;', { vertex: 'uv = sqrt(uv - 2);' }));
  assert.equal((await debug(10, 20)).nonFinite.line, VERTEX_LINE);
});

async function watch(isVertex, name, findStep, high) {
  const { trace, history } = await debug(63, 0);
  const run = isVertex ? trace.vertices[0] : trace.fragment;
  const index = findStep(run.steps);
  const field = getFieldsInScope(trace.variables, run, index).find((each) => each.name === name);
  const request = {
    ...run.steps[index],
    ...field,
    draw: history[0].draw,
    partCount: field.values.length,
  };
  return renderer.engine.debugVariable(FRAME, { ...request, isVertex, low: 0, high });
}

test('a variable is drawn over the object as it stands at the chosen step', async () => {
  await loadLayers(STEPPED);
  const thirdIteration = (steps) =>
    steps.findIndex((step) => step.line === FIRST_FRAGMENT_LINE + 2 && step.visit === 2);
  const total = await watch(false, 'total', thirdIteration, 1);
  const doubled = await watch(true, 'doubled', (steps) => steps.length - 1, 4);
  for (const [x, y] of [
    [5, 9],
    [40, 50],
  ]) {
    const [u, v] = [(x + 0.5) / 64, 1 - (y + 0.5) / 64].map((fraction) => fraction * 255);
    assertClose(getPixel(total, x, y), [u, u, u, 255], 1);
    assertClose(getPixel(doubled, x, y), [u / 2, v / 2, 0, 255], 1);
  }
});

test('the heat map counts loop iterations and overdraw', async () => {
  const loop = shader(
    'float x = uv.y; for (int i = 0; i < (uv.x < 0.5 ? 100 : 200); i++) x = sin(x); return x;',
  );
  await loadLayers(loop);
  const once = await renderer.engine.debugCost(FRAME);
  // An iteration is a sine, counted as 12, and a few operations on the counter.
  assert.ok(once.highest > 200 * 12 && once.highest < 200 * 20, `${once.highest}`);
  assert.deepEqual(getPixel(once, 50, 9), [255, 255, 255, 255]);
  assertClose(getPixel(once, 10, 9), [205, 55, 80, 255], 8);
  await loadLayers(loop, loop);
  assertClose([(await renderer.engine.debugCost(FRAME)).highest], [2 * once.highest], 32);
});

test('a trace is truncated past 20,000 steps, with a message, and the colour still holds', async () => {
  for (const [iterations, isTruncated] of [
    [6000, false],
    [30000, true],
  ]) {
    await loadLayers(
      shader(
        `float x = 0; for (int i = 0; i < ${iterations}; i++) x += 1; return x / ${iterations * 5};`,
      ),
    );
    const { trace, color } = await renderer.engine.debugPixel({ width: 2, height: 2 }, 0, 0);
    assert.equal(trace.fragment.steps.length === 20000, isTruncated);
    assert.equal(/20,?000/.test(trace.fragment.cutOff ?? ''), isTruncated);
    assert.deepEqual(color, [51, 51, 51, 255]);
  }
});

test('a pixel outside the frame is an error, and one that nothing covers has no trace', async () => {
  await loadLayers([STEPPED, { position: [0.5, 0, 0] }]);
  await assert.rejects(debug(64, 0), /64/);
  const { history, trace, color } = await debug(1, 1);
  assert.deepEqual([history, trace, color], [[], undefined, [0, 0, 255, 255]]);
});

const presets = new URL('../../presets/', import.meta.url);
for (const directory of readdirSync(presets, { withFileTypes: true }).filter((entry) =>
  entry.isDirectory(),
)) {
  test(`50 seeded pixels of ${directory.name} have the rendered colour`, async () => {
    assert.ok((await renderer.load(new URL(`${directory.name}/preset.json`, presets).pathname)).ok);
    const frame = { width: 96, height: 54 };
    const image = await renderer.render(frame);
    const next = createSeededRandom(1);
    const random = (bound) => Math.floor(next() * bound);
    for (let i = 0; i < 50; i++) {
      const [x, y] = [random(frame.width), random(frame.height)];
      const { color, history, trace } = await renderer.engine.debugPixel(frame, x, y);
      assert.deepEqual(color, getPixel(image, x, y), `at ${x}, ${y}`);
      if (history[trace?.event]?.shaded) {
        // What was stepped through is what was blended.
        const returned = findValues(trace, trace.fragment, 'return').at(-1);
        assert.deepEqual(returned, history[trace.event].shaded, `at ${x}, ${y}`);
      }
    }
  });
}
