// Both sides of each limit that the compiler enforces, and inputs that would take it far too long
// if it had none.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { capEachTest } from '../support/caps.ts';
import { renderer } from './backends.ts';
import { createPreset, findFailure, parseCase, SIZE } from './cases.ts';

capEachTest();

const list = (count, item, separator = '\n') =>
  Array.from({ length: count }, (_, index) => item(index)).join(separator);

// Unity's own limits and rules are tested elsewhere.
async function getDiagnostics(languageCase) {
  const { diagnostics } = await renderer.load(createPreset(languageCase));
  return diagnostics.filter(({ rejectedByUnity }) => !rejectedByUnity);
}

async function assertAccepted(text) {
  const languageCase = parseCase('limit', text);
  assert.deepEqual(await getDiagnostics(languageCase), []);
  assert.equal(findFailure(languageCase, (await renderer.render(SIZE)).data), undefined);
}

async function assertLimitError(text, words = /./) {
  const [first] = await getDiagnostics(parseCase('limit', text));
  assert.equal(first?.code, 'limit', first?.message);
  assert.match(first.message, words);
  assert.ok(first.line > 0);
}

function testLimit(name, within, beyond, words, program) {
  test(name, async () => {
    await assertAccepted(program(within));
    for (const size of [beyond].flat()) await assertLimitError(program(size), words);
  });
}

const createProgram = (declarations, body, expected) =>
  `${declarations}\nvoid test() { int x = LANE; ${body}; EXPECT(x, ${expected}); }`;

// The statement and the assignment are levels too.
testLimit('brackets', 197, [198, 100000], /nested/, (depth) =>
  createProgram('', `x = ${'('.repeat(depth)}x${')'.repeat(depth)}`, 'LANE'),
);

testLimit('prefix operators', 196, [198, 100000], /nested/, (depth) =>
  createProgram('', `x = ${'- '.repeat(depth)}x`, 'LANE'),
);

testLimit('swizzles of swizzles', 199, [200, 100000], /nested/, (depth) =>
  createProgram('', `x = x${'.x'.repeat(depth)}`, 'LANE'),
);

testLimit('statements', 198, [199, 50000], /nested/, (depth) =>
  createProgram('', `${'if (x < 99) {'.repeat(depth)} x++; ${'}'.repeat(depth)}`, 'LANE + 1'),
);

testLimit('structs in structs', 200, [201, 10000], /nested/, (depth) =>
  createProgram(
    list(depth, (i) => `struct S${i} { ${i ? `S${i - 1}` : 'int'} inner; };`),
    `x = (int)(S${depth - 1})x`,
    'LANE',
  ),
);

// test() and the entry function make two more.
testLimit('calls in calls', 199, [200, 20000], /nest/, (depth) =>
  createProgram(
    list(depth, (i) => `int f${i}(int x) { return ${i ? `f${i - 1}(x)` : 'x'} + 1; }`),
    `x = f${depth - 1}(x)`,
    `LANE + ${depth}`,
  ),
);

testLimit('deep statements in each of many calls', 4, 100, /nest/, (depth) =>
  createProgram(
    list(depth, (i) => {
      const inner = i ? `f${i - 1}(x);` : 'x++;';
      return `void f${i}(inout int x) { ${'if (x < 99) '.repeat(190)} ${inner} }`;
    }),
    `f${depth - 1}(x)`,
    'LANE + 1',
  ),
);

testLimit('overloads', 256, 257, /named 'f'/, (count) =>
  createProgram(
    list(count, (i) => `int f(int a[${i + 1}]) { return ${i}; }`),
    'x = f((int[7])0)',
    6,
  ),
);

testLimit('size after inlining', 13, [17, 150], /operations/, (depth) =>
  createProgram(
    list(
      depth + 1,
      (i) => `int f${i}(int x) { return ${i ? `f${i - 1}(f${i - 1}(x))` : 'x + 1'}; }`,
    ),
    `x = f${depth}(x)`,
    `LANE + (1 << ${depth})`,
  ),
);

testLimit('one array', 16384, [16385, 2000000000], /at most 16384/, (length) =>
  createProgram('', `int a[${length}]; a[${length - 1} - x] = 5; x = a[${length - 1} - x]`, 5),
);

testLimit('indexed arrays together', 8192, 8193, /indexed/, (length) =>
  createProgram('', `int a[8192], b[${length}]; a[x] = 2; b[x] = 3; x = a[x] * b[x]`, 6),
);

// The vertex function reads two matrices.
testLimit('uniforms', 16384 - 32, 16384 - 31, /uniforms/, (length) =>
  createProgram(
    `int _A[16384], _B[16384], _C[16384], _D[${length}];`,
    'x = _A[x] + _B[x] + _C[x] + _D[x]',
    0,
  ),
);

testLimit('textures', 128, [129, 5000], /textures/, (count) =>
  createProgram(
    `SamplerState s_point_clamp; ${list(count, (i) => `Texture2D _T${i};`)}`,
    `x = ${list(count, (i) => `(_T${i}.Sample(s_point_clamp, x).r > 0)`, ' + ')}`,
    count,
  ),
);

test('Unity rejects a 17th sampler, and it is still drawn', async () => {
  const program = (count) =>
    createProgram(
      `Texture2D _Loaded; ${list(count, (i) => `sampler2D _T${i};`)}`,
      `x = (_Loaded.Load(0).r > 0) + ${list(count, (i) => `(tex2D(_T${i}, x).r > 0)`, ' + ')}`,
      count + 1,
    );
  await assertAccepted(program(16));
  const languageCase = parseCase('samplers', program(17));
  const { diagnostics } = await renderer.load(createPreset(languageCase));
  assert.deepEqual(
    diagnostics.map(({ code, rejectedByUnity }) => [code, rejectedByUnity]),
    [['too-many-samplers', true]],
  );
  assert.equal(findFailure(languageCase, (await renderer.render(SIZE)).data), undefined);
});

test('a chain of else if is not nesting', async () => {
  for (const count of [16, 17, 10000]) {
    // Lane 0 takes the last arm, lane 1 the one before, and lanes from 8 on the final else.
    const arms = list(count, (i) => `if (x == ${count - 1 - i} && x < 8) x += ${i};`, ' else ');
    await assertAccepted(createProgram('', `${arms} else x = -1`, `LANE < 8 ? ${count - 1} : -1`));
    const returns = list(count, (i) => `if (x <= ${i}) return ${i};`, ' else ');
    const declaration = `int first(int x) { ${returns} else return x; }`;
    await assertAccepted(createProgram(declaration, 'x = first(x) + first(3)', 'LANE + 3'));
  }
});

testLimit('varyings', 126, [127, 5000], /pass from one stage/, (count) => {
  const inputs = `int values[${count}] : VALUE`;
  return `float4 vert(float4 p : POSITION, inout float2 uv : TEXCOORD0, out ${inputs}) : POSITION {
      for (int i = 0; i < ${count}; i++) values[i] = i;
      return UnityObjectToClipPos(p);
    }
    float4 frag(float2 uv : TEXCOORD0, ${inputs}) : SV_Target {
      beginTest(uv);
      EXPECT(values[2 * LANE % ${count}], 2 * LANE % ${count});
      return getTestResult();
    }`;
});

test('a long sum is not nesting', () =>
  assertAccepted(createProgram('', `x = ${list(20000, () => 'x', ' + ')}`, 'LANE * 20000')));

test('copying large values about is rejected, in functions that are never called too', async () => {
  const types = 'struct A { int i; float f[16000]; }; struct B { int i; half f[16000]; };';
  await assertLimitError(createProgram(types, `A a; B b; ${'b = a; '.repeat(100000)}`, 0));
  await assertLimitError(
    createProgram(`${types} void f(A a, B b) { ${'b = a; '.repeat(100000)} }`, '', 0),
  );
  await assertLimitError(createProgram('', `int a[16000]; a[0] = 1; ${'a; '.repeat(200000)}`, 0));
  const wide = `struct W { ${list(16000, (i) => `int m${i};`)} };`;
  await assertLimitError(createProgram(wide + list(50000, (i) => `struct D${i} : W {};`), '', 0));
});

test('only so many errors are listed', async () => {
  const text = createProgram(
    '',
    list(100000, (i) => `missing${i};`),
    0,
  );
  assert.equal(
    (await renderer.load(createPreset(parseCase('errors', text)))).diagnostics.length,
    100,
  );
});

testLimit('textures that one index chooses from', 16, [129, 2000], /textures/, (count) =>
  createProgram(
    list(count, (i) => `sampler2D _Image${i};`),
    `sampler2D images[] = {${list(count, (i) => `_Image${i}`, ',')}};
     x += tex2D(images[LANE % ${count}], 0.5).r > 2`,
    'LANE',
  ),
);
