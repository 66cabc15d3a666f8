// Divergent control flow. Seeded programs are written in a dialect that is both HLSL and JavaScript,
// and each pixel must get what JavaScript computes for it alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { capEachTest } from '../support/caps.ts';
import { createSeededRandom } from '../support/numbers.ts';
import { loadOrThrow } from '../support/renderer.ts';
import { createPreset, draw, expectPixels, pass, renderers } from './harness.ts';

capEachTest();

const LOOP_LIMIT = 2 ** 20;
const UNIFORM = 5;

function generateProgram(seed) {
  const random = createSeededRandom(seed * 7919 + 1);
  const below = (limit) => Math.floor(random() * limit);
  const pick = (choices) => choices[below(choices.length)];
  let names = 0;

  // Half of all expressions are the same for every pixel, unless an assignment made them differ.
  function expression(scope, depth = 2, sources = pick([['k'], ['k', 'x', 'y']])) {
    if (depth === 0) return pick([...sources, pick(scope.readable), `${below(9)}`]);
    const [a, b] = [0, 1].map(() => expression(scope, below(depth), sources));
    return pick([`(${a} + ${b})`, `(${a} ^ ${b})`, `(${a} * 3 - ${b})`, `list[${a} & 3]`, a, a]);
  }

  const condition = (scope) =>
    `(${expression(scope)} & ${pick([1, 3, 6])}) ${pick(['==', '!='])} 0`;

  function statement(scope, depth) {
    const inner = (more = {}) => block({ ...scope, ...more }, depth - 1);
    const kind = below(depth > 0 ? 12 : 7);
    if (kind < 4) return `${pick(scope.writable)} = ${expression(scope)} & 255;`;
    if (kind === 4) return `list[${expression(scope)} & 3] = ${expression(scope)} & 255;`;
    if (kind < 7) {
      const exits = scope.isInLoop ? ['break', 'break', 'continue', 'return a'] : ['return b'];
      return `if (${condition(scope)}) { ${pick(scope.writable)} += 1; ${pick(exits)}; }`;
    }
    if (kind < 9) return `if (${condition(scope)}) ${inner()} ${pick(['', `else ${inner()}`])}`;
    const i = `v${names++}`;
    const body = inner({ isInLoop: true, readable: [...scope.readable, i, i] });
    const count = pick(['k', 'k - 2', '(x & 3)', '(y & 1) + 1']);
    return `for (int ${i} = 0; ${i} < ${count}; ${i}++) ${body}`;
  }

  function block(outer, depth) {
    const own = `v${names++}`;
    const scope = {
      ...outer,
      readable: [...outer.readable, own],
      writable: [...outer.writable, own],
    };
    const statements = Array.from({ length: 1 + below(4) }, () => statement(scope, depth));
    return `{ int ${own} = ${expression(outer)} & 255; ${statements.join('\n')} }`;
  }

  const scope = { readable: ['a', 'b', 'c'], writable: ['a', 'b', 'c'] };
  return `int a = 1, b = 2, c = 3; ${block(scope, 4)} ${block(scope, 3)}
    return a + b * 3 + c * 5 + list[0] + list[1] + list[2] + list[3];`;
}

test('seeded programs give each pixel its own result', async () => {
  for (let seed = 0; seed < 80; seed++) {
    const source = generateProgram(seed);
    const declare = `int k; int run(int x, int y) { int list[4] = { 4, 5, 6, 7 }; ${source} }`;
    const body =
      'int r = run(i.pos.x, i.pos.y); return float4(r & 255, (r >> 8) & 255, 0, 1) / 255;';
    const model = new Function('x', 'y', 'k', 'list', source.replaceAll('int ', 'let '));
    try {
      const image = await draw(
        pass(body, { declare }),
        { properties: { k: UNIFORM } },
        { width: 23, height: 9 },
      );
      expectPixels(image, ({ x, y }) => {
        const result = model(x, y, UNIFORM, [4, 5, 6, 7]);
        return [(result & 255) / 255, ((result >> 8) & 255) / 255, 0];
      });
    } catch (error) {
      throw new Error(`seed ${seed}:\n${source}`, { cause: error });
    }
  }
});

test('derivatives and discards in such programs do not depend on the grouping', async () => {
  for (let seed = 200; seed < 240; seed++) {
    const source = generateProgram(seed)
      .replaceAll(/\((\w+) \^ /g, '(int(ddx($1) + ddy($1)) ^ ')
      .replace('return a;', 'discard;');
    const declare = `int k; int run(int x, int y) { int list[4] = { 4, 5, 6, 7 }; ${source} }`;
    const passes = pass('return (run(i.pos.x, i.pos.y) & 255) / 255.0;', { declare });
    await draw(passes, { properties: { k: UNIFORM } }, { width: 23, height: 9 });
  }
});

test('an index out of range is clamped, and preserves every other array and pixel', async () => {
  const declare = 'static const int table[3] = { 10, 20, 30 }; float given[2];';
  const body = `int x = i.pos.x;
    int index = x % 4 == 3 ? (x - 40) * 123456789 : x % 4 - 1;
    int before[2] = { 1, 2 }, list[3] = { 3, 4, 5 }, after[2] = { 6, 7 };
    list[index] = 100;
    int untouched = before[x & 1] + after[x & 1] + list[0] + list[1] + list[2];
    return float4(table[index], given[index], untouched, 255) / 255;`;
  expectPixels(
    await draw(pass(body, { declare }), { properties: { given: [40, 50] } }),
    ({ x }) => {
      const index = [2, 0, 1, 2][x % 4];
      return [10 * index + 10, index ? 50 : 40, 116 + 2 * (x & 1) - index].map((c) => c / 255);
    },
  );
});

test('integer division never traps', async () => {
  const body = `int n = int(i.pos.x) % 3 - 1;
    int lowest = int(0x80000000) + int(i.pos.y) / 99;
    return float4(uint(lowest / n) >> 24, (7 % n) & 255, (200u / uint(n)) & 255, 255) / 255;`;
  const expected = [
    [128, 0, 0],
    [255, 255, 255],
    [128, 0, 200],
  ];
  expectPixels(await draw(pass(body)), ({ x }) => expected[x % 3].map((c) => c / 255));
});

async function expectLoopOverflow(
  passes,
  marker,
  { size = { width: 640, height: 360 }, ...more } = {},
) {
  const preset = createPreset(passes, more);
  const line =
    1 + preset.files['test.shader'].split('\n').findIndex((text) => text.includes(marker));
  for (const renderer of renderers) {
    await loadOrThrow(renderer, preset);
    await assert.rejects(renderer.render(size), ({ diagnostics }) => {
      assert.deepEqual(
        diagnostics.map((found) => [found.code, found.line]),
        [['loop-limit', line]],
      );
      return true;
    });
  }
}

test('an infinite loop fails the frame and names its line', async () => {
  const loops = (outer, inner) => `float x = i.uv.x;
    for (int a = 0; ${outer}; a++) { // outer
      for (int b = 0; ${inner}; b++) { // inner
        x = frac(x * 3);
      }
    }
    return x;`;
  await expectLoopOverflow(pass(loops('x < 2', 'b < 100 + x')), '// outer');
  await expectLoopOverflow(pass(loops('a < 100 + x', 'x < 2')), '// inner');
  const vertex = 'while (o.uv.x < 2) o.uv.x = frac(o.uv.x); // here';
  await expectLoopOverflow(pass('return i.uv.x;', { vertex }), '// here');
});

test('the iteration limit is exact, and each pixel has its own', async () => {
  // Each pixel spends its whole limit in one loop or the other.
  const body = `bool isOdd = frac(i.pos.x / 2) > 0.5;
    int sum = 0;
    for (int a = isOdd ? 0 : ${LOOP_LIMIT}; a < ${LOOP_LIMIT}; a++) sum += 1;
    for (int b = isOdd ? count : 0; b < count; b++) sum += 1; // second
    return sum == ${LOOP_LIMIT};`;
  const passes = pass(body, { declare: 'int count;' });
  const size = { width: 2, height: 1 };
  expectPixels(await draw(passes, { properties: { count: LOOP_LIMIT } }, size), () => 1);
  await expectLoopOverflow(passes, '// second', { properties: { count: LOOP_LIMIT + 1 }, size });
});

test('a pixel that is discarded or never reaches a loop does not run it', async () => {
  const body = `float step = floor(i.pos.x) % 2, x = 0;
    clip(step - 0.5);
    while (x < 3) x += step;
    if (x > 5) while (x > 0) x += 1;
    return x / 5;`;
  expectPixels(await draw(pass(body)), ({ x }) => (x % 2) * 0.6);
});

test('loops within the limit can be cancelled', async () => {
  const body =
    'float x = i.uv.x; for (int a = 0; a < 1000000; a++) x = frac(x * 3 + 0.1); return x;';
  for (const renderer of renderers) {
    await loadOrThrow(renderer, createPreset(pass(body)));
    let polls = 0;
    await assert.rejects(
      renderer.render({ width: 64, height: 32, isCancelled: () => ++polls > 5 }),
      ({ diagnostics }) => diagnostics[0].code === 'cancelled',
    );
  }
});
