// Blending, depth, stencil and discard, against their formulas.
import { test } from 'node:test';
import { loadOrThrow } from '../support/renderer.ts';
import { createPreset, draw, expectPixels, pass, renderers, SIZE } from './harness.ts';

const OVER = 'Cull Off ZTest Always';
const COMPARISONS = {
  Never: () => false,
  Less: (a, b) => a < b,
  Equal: (a, b) => a === b,
  LEqual: (a, b) => a <= b,
  Greater: (a, b) => a > b,
  NotEqual: (a, b) => a !== b,
  GEqual: (a, b) => a >= b,
  Always: () => true,
};

const getDestination = ({ u, v }) => [0.7 * v, 0.4, 0.6 * u, 0.2 + 0.6 * v];
const getSource = ({ u, v }) => [0.3, 0.5 * u, 1.2 * v, 0.9 * u];
const DESTINATION = pass('return float4(0.7 * i.uv.y, 0.4, 0.6 * i.uv.x, 0.2 + 0.6 * i.uv.y);');
const SOURCE = 'return float4(0.3, 0.5 * i.uv.x, 1.2 * i.uv.y, 0.9 * i.uv.x);';
const SHOW_ALPHA = pass('return 1;', { state: `${OVER} Blend DstAlpha Zero` });

const FACTORS = {
  Zero: () => 0,
  One: () => 1,
  SrcColor: (s, _, c) => s[c],
  SrcAlpha: (s) => s[3],
  DstColor: (_, d, c) => d[c],
  DstAlpha: (_, d) => d[3],
  OneMinusSrcColor: (s, _, c) => 1 - s[c],
  OneMinusSrcAlpha: (s) => 1 - s[3],
  OneMinusDstColor: (_, d, c) => 1 - d[c],
  OneMinusDstAlpha: (_, d) => 1 - d[3],
  SrcAlphaSaturate: (s, d, c) => (c === 3 ? 1 : Math.min(s[3], 1 - d[3])),
};

async function expectBlend(state, channel) {
  const passes = [DESTINATION, pass(SOURCE, { state: `${OVER} ${state}` })];
  const blended = (at, c) => channel(getSource(at), getDestination(at), c);
  expectPixels(await draw(passes), (at) => [0, 1, 2].map((c) => blended(at, c)));
  expectPixels(await draw([...passes, SHOW_ALPHA]), (at) => blended(at, 3));
}

test('each blend factor, for source and destination', async () => {
  const names = Object.keys(FACTORS);
  for (const [i, source] of names.entries()) {
    const destination = names[(i + 4) % names.length];
    await expectBlend(
      `Blend ${source} ${destination}`,
      (s, d, c) => s[c] * FACTORS[source](s, d, c) + d[c] * FACTORS[destination](s, d, c),
    );
  }
});

test('each blend operation, separate alpha, and the colour mask', async () => {
  await expectBlend('Blend One SrcAlpha BlendOp Sub', (s, d, c) => s[c] - d[c] * s[3]);
  await expectBlend('Blend SrcAlpha One BlendOp RevSub', (s, d, c) => d[c] - s[c] * s[3]);
  await expectBlend('Blend One One BlendOp Min', (s, d, c) => Math.min(s[c], d[c]));
  await expectBlend('Blend One One BlendOp Max', (s, d, c) => Math.max(s[c], d[c]));
  await expectBlend('Blend One Zero, Zero One', (s, d, c) => (c === 3 ? d[c] : s[c]));
  await expectBlend('ColorMask GA', (s, d, c) => (c % 2 ? s[c] : d[c]));
});

test('colours are not clamped between passes', async () => {
  const passes = [
    pass('return 4 * i.uv.x;'),
    pass('return 0.25;', { state: `${OVER} Blend DstColor Zero` }),
  ];
  expectPixels(await draw(passes), ({ u }) => u);
});

test('triangles of one draw that overlap are blended in order', async () => {
  // The quad is folded along its diagonal, so its two triangles lie on each other.
  const position = 'max(uv.x, uv.y) * 0.1, min(uv.x, uv.y) * 0.1, 0.5, 1';
  const state = `${OVER} Blend One One`;
  const image = await draw(pass('return 0.2;', { position, state }), {}, { width: 80, height: 80 });
  expectPixels(image, ({ x, y }) => {
    if (x === y) return undefined;
    return y >= 40 && x < 44 && x > y ? 0.4 : 0;
  });
});

const band = (value) => Math.floor(value * 3);
const atDepth = (depth, color, state = '') =>
  pass(`return float4(${color}, 1);`, {
    position: `uv * 2 - 1, ${depth}, 1`,
    state: `Cull Off ${state}`,
  });

test('each depth test, early and late', async () => {
  // Three bands of stored depth, of which a larger one is nearer.
  const bands = pass('depth = (floor(i.uv.x * 3) + 1) / 4; return 0;', {
    parameters: ', out float depth : SV_Depth',
  });
  for (const [name, compare] of Object.entries(COMPARISONS)) {
    const state = `ZTest ${name}`;
    const expected = ({ u }) => Number(compare(1, 2 - band(u)));
    expectPixels(await draw([bands, atDepth(0.5, '1, 1, 1', state)]), expected);
    const late = pass('depth = 0.5; return 1;', {
      position: 'uv * 2 - 1, 0.1, 1',
      state: `Cull Off ${state}`,
      parameters: ', out float depth : SV_Depth',
    });
    expectPixels(await draw([bands, late]), expected);
  }
});

test('the nearer of two crossing surfaces wins in either order', async () => {
  const passes = [atDepth('uv.x', '1, 0, 0'), atDepth(0.31, '0, 1, 0')];
  const expected = ({ u }) => (u > 0.31 ? [1, 0, 0] : [0, 1, 0]);
  expectPixels(await draw(passes), expected);
  expectPixels(await draw(passes.toReversed()), expected);
});

test('ZWrite Off leaves depth alone, and ColorMask 0 writes only depth', async () => {
  const far = atDepth(0.2, '0, 1, 0');
  expectPixels(await draw([atDepth(0.8, '1, 0, 0', 'ZWrite Off'), far]), () => [0, 1, 0]);
  expectPixels(await draw([atDepth(0.8, '1, 0, 0', 'ColorMask 0'), far]), () => 0);
});

test('Offset moves depth by slopes and by units', async () => {
  const cases = [
    ['uv.x', 'Offset -1, 0', 1],
    ['uv.x', 'Offset 1, 0', 0],
    ['0.5', 'Offset -1, 0', 0],
    ['0.5', 'Offset 0, -1', 1],
  ];
  for (const [depth, offset, value] of cases) {
    const passes = [atDepth(depth, '0, 0, 0'), atDepth(depth, '1, 1, 1', `ZTest Less ${offset}`)];
    expectPixels(await draw(passes), ({ u }) => (u > 0.95 ? undefined : value));
  }
});

test('a discarded pixel writes neither colour, depth nor stencil', async () => {
  const state = 'Cull Off Stencil { Ref 1 Pass Replace }';
  const cutout = pass('clip(i.uv.x - 0.4); return float4(1, 0, 0, 1);', { state });
  const behind = atDepth(0.2, '0, 1, 0');
  const marked = atDepth(0.9, '0, 0, 1', 'Blend One One Stencil { Ref 1 Comp Equal }');
  expectPixels(await draw([cutout, behind, marked]), ({ u }) => (u < 0.4 ? [0, 1, 0] : [1, 0, 1]));
});

test('AlphaToMask covers a fraction of the samples, if the material enables it', async () => {
  // Alpha is constant within each pixel, and never equal to a threshold.
  const state = 'Cull Off AlphaToMask [_Mask]';
  const passes = pass('return float4(1, 1, 1, (floor(i.pos.x) - 4.9) / 64);', {
    state,
    position: '(uv * 2 - 1) * 2, 0.5, 1',
  });
  const [renderer] = renderers;
  for (const [mask, samples] of [
    [1, 1],
    [1, 4],
    [1, 7],
    [0, 4],
  ]) {
    await loadOrThrow(
      renderer,
      createPreset(passes, { declared: '_Mask ("", Float) = 0', properties: { _Mask: mask } }),
    );
    expectPixels(await renderer.render({ ...SIZE, samples }), ({ x }) =>
      mask ? Math.round(((x - 4.9) / 64) * samples) / samples : 1,
    );
  }
});

const stencilPass = (body, stencil, more = '') =>
  pass(body, { state: `Cull Off ZWrite Off ${more} Stencil { ${stencil} }` });
const STORED = [0, 100, 255];
const FILL_STENCIL = STORED.map((value, i) =>
  stencilPass(`clip(i.uv.x * 3 - ${i}); return 0;`, `Ref ${value} Pass Replace`),
);
const SHOW_STENCIL = Array.from({ length: 8 }, (_, i) =>
  stencilPass(
    `return ${2 ** i} / 255.0;`,
    `Ref 255 ReadMask ${2 ** i} Comp Equal`,
    'Blend One One',
  ),
);

test('each stencil comparison', async () => {
  for (const [name, compare] of Object.entries(COMPARISONS)) {
    const image = await draw([...FILL_STENCIL, stencilPass('return 1;', `Ref 100 Comp ${name}`)]);
    expectPixels(image, ({ u }) => Number(compare(100, STORED[band(u)])));
  }
});

test('each stencil operation, on passing, on failing and on failing depth', async () => {
  const cases = [
    ['Pass Keep', (s) => s],
    ['Pass Zero', () => 0],
    ['Pass Replace WriteMask 15', (s) => (s & 0xf0) | 7],
    ['Pass IncrSat', (s) => Math.min(s + 1, 255)],
    ['Comp Never Fail DecrSat Pass Zero', (s) => Math.max(s - 1, 0)],
    ['Comp Less Fail Invert', (s) => (7 < s ? s : 255 - s)],
    ['ZFail IncrWrap Pass Zero', (s) => (s + 1) & 255, 'ZTest Never'],
    ['PassFront DecrWrap PassBack Zero', (s) => (s - 1) & 255],
  ];
  for (const [stencil, change, more] of cases) {
    const changing = stencilPass('return 0;', `Ref 7 ${stencil}`, more);
    const image = await draw([...FILL_STENCIL, changing, ...SHOW_STENCIL]);
    expectPixels(image, ({ u }) => change(STORED[band(u)]) / 255);
  }
});

test('colour, depth and stencil all survive a grab', async () => {
  const first = pass('clip(i.uv.y - 0.3); return float4(2 * i.uv.x, 0, 0, 1);', {
    position: 'uv * 2 - 1, uv.x, 1',
    state: 'Cull Off Stencil { Ref 3 Pass Replace }',
  });
  const second = pass(
    'return float4(0, tex2D(_GrabTexture, float2(1 - i.uv.x, i.uv.y)).r / 2, 0, 1);',
    {
      declare: 'sampler2D _GrabTexture;',
      position: 'uv * 2 - 1, 0.61, 1',
      state: 'Cull Off Blend One One Stencil { Ref 3 Comp Equal }',
    },
  );
  expectPixels(await draw([first, 'GrabPass {}', second]), ({ u, v }) =>
    v < 0.3 ? 0 : [2 * u, u < 0.61 ? 1 - u : 0, 0],
  );
});
