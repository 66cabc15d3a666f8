// Sampling, against a plain sampler written from the OpenGL ES specification.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createPngUrl } from '../support/images.ts';
import { createSeededRandom, decodeSrgb } from '../support/numbers.ts';
import { draw, expectPixels, pass, SIZE } from './harness.ts';

// Weights have eight bits, and mipmaps are rounded to eight bits.
const TOLERANCE = 1.6;
const random = createSeededRandom(1);
const grid = (width, height, texel) =>
  Array.from({ length: height }, (_, y) => Array.from({ length: width }, (_, x) => texel(x, y)));
const noise = (width, height) =>
  grid(width, height, () => Array.from({ length: 4 }, () => Math.floor(random() * 256)));
const mix = (a, b, fraction) => a.map((value, i) => value + (b[i] - value) * fraction);
const modulo = (value, size) => ((value % size) + size) % size;
const isNearInteger = (value) => Math.abs(value - Math.round(value)) < 0.005;

const WRAPS = {
  repeat: modulo,
  clamp: (i, size) => Math.min(Math.max(i, 0), size - 1),
  mirror: (i, size) => Math.min(modulo(i, 2 * size), modulo(-1 - i, 2 * size)),
};

/** Rows are from v = 0. */
function fetchTexel(rows, x, y, wrap) {
  return rows[WRAPS[wrap](y, rows.length)][WRAPS[wrap](x, rows[0].length)].map((c) => c / 255);
}

function point(rows, u, v, wrap) {
  const [x, y] = [u * rows[0].length, v * rows.length];
  return [x, y].some(isNearInteger)
    ? undefined
    : fetchTexel(rows, Math.floor(x), Math.floor(y), wrap);
}

function bilinear(rows, u, v, wrap = 'repeat') {
  const [x, y] = [u * rows[0].length - 0.5, v * rows.length - 0.5];
  const [left, low] = [Math.floor(x), Math.floor(y)];
  const row = (at) =>
    mix(fetchTexel(rows, left, at, wrap), fetchTexel(rows, left + 1, at, wrap), x - left);
  return mix(row(low), row(low + 1), y - low);
}

function mipmaps(rows) {
  if (rows.length === 1 && rows[0].length === 1) return [rows];
  const [width, height] = [rows[0].length, rows.length].map((size) => Math.max(size / 2, 1));
  const mean = (x, y) => bilinear(rows, (x + 0.5) / width, (y + 0.5) / height).map((c) => c * 255);
  return [rows, ...mipmaps(grid(width, height, mean))];
}

function sampleAtLevel(levels, filter, level, u, v) {
  const clamped = Math.min(Math.max(level, 0), levels.length - 1);
  if (filter === 'bilinear') {
    return isNearInteger(clamped + 0.5) ? undefined : bilinear(levels[Math.round(clamped)], u, v);
  }
  const [fine, coarse] = [Math.floor, Math.ceil].map((round) =>
    bilinear(levels[round(clamped)], u, v),
  );
  return mix(fine, coarse, clamped % 1);
}

function drawTexture(
  body,
  images,
  settings,
  { type = '2D', declare = 'sampler2D _T;', ...more } = {},
) {
  const encodeRows = (rows) => createPngUrl(rows[0].length, rows.length, (x, y) => rows[y][x]);
  const files = Object.fromEntries(images.map((rows, i) => [`${i}.png`, encodeRows(rows)]));
  const texture = type === '2D' ? '0.png' : Object.keys(files);
  const { colorSpace = 'gamma', ...options } = more;
  return draw(pass(body, { declare, ...options }), {
    declared: `_T ("", ${type}) = "" {}`,
    properties: { _T: { texture, mipmaps: false, ...settings } },
    files,
    colorSpace,
  });
}

const draw2D = (body, rows, settings, more) =>
  drawTexture(body, [rows.toReversed()], settings, more);

for (const [filter, sample] of Object.entries({ point, bilinear })) {
  for (const wrap of Object.keys(WRAPS)) {
    test(`${filter} filtering with ${wrap}`, async () => {
      for (const rows of [noise(4, 8), noise(5, 3), noise(1, 2), noise(1, 1)]) {
        const image = await draw2D('return tex2D(_T, i.uv * 4.3 - 2.1).gba.rgbb;', rows, {
          filter,
          wrap,
        });
        const expected = ({ u, v }) => sample(rows, u * 4.3 - 2.1, v * 4.3 - 2.1, wrap)?.slice(1);
        expectPixels(image, expected, TOLERANCE);
      }
    });
  }

  test(`sRGB texels are decoded before ${filter} filtering`, async () => {
    const rows = noise(5, 3);
    const linear = rows.map((row) =>
      row.map((texel) => texel.map((c, i) => (i < 3 ? 255 * decodeSrgb(c / 255) : c))),
    );
    // The shader undoes the image's encoding.
    const body = 'return pow((tex2D(_T, i.uv).rbaa * 0.9 + 0.1 + 0.055) / 1.055, 2.4);';
    const image = await draw2D(body, rows, { filter }, { colorSpace: 'linear' });
    const expected = ({ u, v }) =>
      sample(linear, u, v, 'repeat')
        ?.toSpliced(1, 1)
        .map((c) => c * 0.9 + 0.1);
    expectPixels(image, expected, TOLERANCE);
  });
}

for (const filter of ['bilinear', 'trilinear']) {
  test(`${filter} filtering chooses levels by derivative, bias, level and gradient`, async () => {
    for (const rows of [noise(16, 16), noise(32, 4)]) {
      const [width, height] = [rows[0].length, rows.length];
      const implicitLod = (x, y) =>
        Math.log2(Math.max((x * width) / SIZE.width, (y * height) / SIZE.height));
      const cases = [
        ['tex2D(_T, i.uv * 1.5)', [1.5, 1.5], () => implicitLod(1.5, 1.5)],
        ['tex2D(_T, i.uv * float2(11, 1))', [11, 1], () => implicitLod(11, 1)],
        ['tex2D(_T, i.uv * float2(1, 37))', [1, 37], () => implicitLod(1, 37)],
        ['tex2D(_T, i.uv * 900)', [900, 900], () => implicitLod(900, 900)],
        [
          'tex2Dbias(_T, float4(i.uv * 3, 0, i.uv.x * 5))',
          [3, 3],
          (u) => implicitLod(3, 3) + 5 * u,
        ],
        ['tex2Dlod(_T, float4(i.uv, 0, 1.3))', [1, 1], () => 1.3],
        ['tex2Dlod(_T, float4(i.uv, 0, i.uv.x * 8 - 1))', [1, 1], (u) => 8 * u - 1],
        [
          'tex2D(_T, i.uv, float2(0.01, 0), i.uv.xx / 2)',
          [1, 1],
          (u) => Math.log2(Math.max(0.01 * width, (u / 2) * Math.hypot(width, height))),
        ],
      ];
      const levels = mipmaps(rows);
      for (const [call, [scaleU, scaleV], level] of cases) {
        const image = await draw2D(`return ${call};`, rows, { filter, mipmaps: true });
        expectPixels(
          image,
          ({ u, v }) => sampleAtLevel(levels, filter, level(u), u * scaleU, v * scaleV),
          2,
        );
      }
    }
  });
}

test('an inline sampler wraps each axis as its name says', async () => {
  const rows = noise(5, 3);
  const addressing = {
    repeat: (t) => modulo(t, 1),
    clamp: (t) => t,
    mirror: (t) => 1 - Math.abs(modulo(t, 2) - 1),
    mirrorOnce: Math.abs,
  };
  const cases = [
    ['s_point_clampU_repeatV', 'clamp', 'repeat'],
    ['sampler_RepeatUMirrorVPoint', 'repeat', 'mirror'],
    ['my_point_mirroronce_sampler', 'mirrorOnce', 'mirrorOnce'],
    ['sampler_point_MirrorOnceV_MirrorU', 'mirror', 'mirrorOnce'],
  ];
  for (const [name, wrapU, wrapV] of cases) {
    const declare = `Texture2D _T; SamplerState ${name};`;
    const image = await draw2D(
      `return _T.Sample(${name}, i.uv * 4.3 - 2.1);`,
      rows,
      {},
      { declare },
    );
    expectPixels(image, ({ u, v }) =>
      point(rows, addressing[wrapU](u * 4.3 - 2.1), addressing[wrapV](v * 4.3 - 2.1), 'clamp'),
    );
  }
});

test('anisotropic filtering averages taps along the longer gradient, at a finer level', async () => {
  const rows = noise(32, 32);
  const levels = mipmaps(rows);
  // Texels per pixel along x and y, the sampler's anisotropy, and the resulting taps and level.
  const cases = [
    [1, 8, 8, 8, 0],
    [12, 2, 16, 6, 1],
    [1, 16, 4, 4, 2],
    [2, 5, 16, 3, 1],
    [2, 2, 16, 1, 1],
    [0.1, 0.9, 16, 1, 0],
  ];
  for (const [stepU, stepV, anisotropy, tapCount, level] of cases) {
    const expected = ({ x, y }) => {
      const taps = Array.from({ length: tapCount }, (_, i) => {
        const offset = (i + 0.5) / tapCount - 0.5;
        const [tapX, tapY] = stepU > stepV ? [x + offset, y] : [x, y + offset];
        return bilinear(levels[level], ((tapX + 0.5) * stepU) / 32, ((tapY + 0.5) * stepV) / 32);
      });
      return [0, 1, 2].map((c) => taps.reduce((sum, tap) => sum + tap[c], 0) / tapCount);
    };
    const uv = `float2 uv = i.pos.xy * float2(${stepU}, ${stepV}) / 32;`;
    for (const call of ['tex2D(_T, uv)', 'tex2D(_T, uv, ddx(uv), ddy(uv))']) {
      const image = await draw2D(`${uv} return ${call};`, rows, { mipmaps: true, anisotropy });
      expectPixels(image, expected, 2);
    }
    const name = `s_linear_repeat_aniso${anisotropy}`;
    const options = { declare: `Texture2D _T; SamplerState ${name};` };
    const inline = await draw2D(
      `${uv} return _T.Sample(${name}, uv);`,
      rows,
      { mipmaps: true },
      options,
    );
    expectPixels(inline, expected, 2);
  }
});

test('a tap count that varies between pixels does not depend on the grouping', async () => {
  const rows = grid(16, 16, (x, y) => [51, 16 * x, 16 * y, 255]);
  const body = 'return tex2D(_T, i.uv, float2(0.05, 0), float2(0, frac(i.pos.x * 0.37))).rgbb;';
  const { data } = await draw2D(body, rows, { mipmaps: true, anisotropy: 16 });
  assert.ok(data.every((value, i) => i % 4 !== 0 || value === 51));
});

test('a vertex function can sample', async () => {
  const rows = noise(4, 4);
  const options = {
    varyings: 'float4 c : TEXCOORD1;',
    vertex: 'o.c = tex2Dlod(_T, float4(uv + 0.3, 0, 0));',
  };
  expectPixels(
    await draw2D('return i.c;', rows, {}, options),
    () => bilinear(rows, 0.3, 0.3),
    TOLERANCE,
  );
});

test('Load reads one texel, and zero outside the texture', async () => {
  const rows = noise(5, 3);
  const options = { declare: 'Texture2D _T;' };
  const body = 'return _T.Load(int3(int2(i.pos.xy) - 2, int(i.pos.x) / 40));';
  const expected = ({ x, y }) => rows[y - 2]?.[x - 2]?.map((c) => c / 255) ?? 0;
  expectPixels(await draw2D(body, rows, {}, options), expected);
  const size = 'float3 s; _T.GetDimensions(1, s.x, s.y, s.z); return s.xyzz / 255;';
  const image = await draw2D(size, noise(20, 6), { mipmaps: true }, options);
  expectPixels(image, () => [10 / 255, 3 / 255, 5 / 255]);
});

// OpenGL ES 3.0, table 3.21, inverted: the direction at s and t, from -1 to 1, on each face.
const FACES = [
  (s, t) => [1, -t, -s],
  (s, t) => [-1, -t, s],
  (s, t) => [s, 1, t],
  (s, t) => [s, -1, -t],
  (s, t) => [s, -t, 1],
  (s, t) => [-s, -t, -1],
];
const CUBE = { type: 'Cube', declare: 'samplerCUBE _T;' };
const ALL_AROUND = `float2 a = (i.uv - 0.5) * float2(6.2831853, 3.1415927);
  float3 d = float3(cos(a.y) * sin(a.x), sin(a.y), cos(a.y) * cos(a.x));`;

function projectOnCube({ u, v }) {
  const [turn, tilt] = [(u - 0.5) * 2 * Math.PI, (v - 0.5) * Math.PI];
  const direction = [
    Math.cos(tilt) * Math.sin(turn),
    Math.sin(tilt),
    Math.cos(tilt) * Math.cos(turn),
  ];
  return direction.map((value) => value / Math.max(...direction.map(Math.abs)));
}

const createCube = (size, texel) =>
  FACES.map((face) =>
    grid(size, size, (x, y) => [
      ...texel(face((2 * x + 1) / size - 1, (2 * y + 1) / size - 1)),
      255,
    ]),
  );

test('each cube face has the specified orientation', async () => {
  const faces = createCube(32, (at) => at.map((value) => Math.round(127.5 + 127.5 * value)));
  const image = await drawTexture(`${ALL_AROUND} return texCUBE(_T, d * 7);`, faces, {}, CUBE);
  expectPixels(image, (at) => projectOnCube(at).map((value) => 0.5 + value / 2), 3);
});

test('a cube is filtered across its edges', async () => {
  // With one texel to a face, coloured by its axis, a weight shows as a channel.
  const faces = createCube(1, (at) => at.map((value) => 255 * Math.abs(value)));
  const image = await drawTexture(`${ALL_AROUND} return texCUBE(_T, d);`, faces, {}, CUBE);
  const expected = (pixel) => {
    const at = projectOnCube(pixel).map(Math.abs);
    const [a, b] = at.toSorted().map((value) => value / 2);
    const weights = [a * (1 - b), b * (1 - a), (1 - a) * (1 - b)];
    return at.map((value) => weights[at.toSorted().indexOf(value)] + (a * b) / 3);
  };
  expectPixels(image, expected, TOLERANCE);
});

test('a cube chooses its level by derivative and by gradient', async () => {
  const faces = FACES.map(() => noise(256, 256));
  const drawCall = (call) => {
    const body = `float3 d = float3((i.uv - 0.5) * 1.6, 1) * 3; return ${call};`;
    return drawTexture(body, faces, { mipmaps: true, filter: 'trilinear' }, CUBE);
  };
  const level = Math.log2((256 * 0.8) / SIZE.height);
  const { data } = await drawCall(`texCUBElod(_T, float4(d, ${level}))`);
  const expected = ({ x, y }) =>
    [0, 1, 2].map((c) => data[4 * ((SIZE.height - 1 - y) * SIZE.width + x) + c] / 255);
  for (const call of ['texCUBE(_T, d)', 'texCUBE(_T, d, ddx(d), ddy(d))']) {
    expectPixels(await drawCall(call), expected, 1);
  }
});

test('a volume is filtered between slices, and an array takes the nearest layer', async () => {
  const slices = [noise(3, 2), noise(3, 2), noise(3, 2)];
  const images = slices.map((rows) => rows.toReversed());
  for (const wrap of Object.keys(WRAPS)) {
    const body = 'return tex3D(_T, float3(i.uv.y, 0.4, i.uv.x * 4 - 2));';
    const image = await drawTexture(
      body,
      images,
      { wrap },
      { type: '3D', declare: 'sampler3D _T;' },
    );
    const expected = ({ u, v }) => {
      const depth = (u * 4 - 2) * 3 - 0.5;
      const slice = (i) => bilinear(slices[WRAPS[wrap](Math.floor(depth) + i, 3)], v, 0.4, wrap);
      return mix(slice(0), slice(1), modulo(depth, 1));
    };
    expectPixels(image, expected, TOLERANCE);
  }
  const body = 'return _T.Sample(sampler_T, float3(i.uv.y, 0.4, i.uv.x * 6 - 2));';
  const array = { type: '2DArray', declare: 'Texture2DArray _T; SamplerState sampler_T;' };
  const expected = ({ u, v }) =>
    isNearInteger(u * 6 - 1.5)
      ? undefined
      : bilinear(slices[WRAPS.clamp(Math.round(u * 6 - 2), 3)], v, 0.4);
  expectPixels(await drawTexture(body, images, {}, array), expected, TOLERANCE);
});

test('a grab is filtered as floats, and clamps', async () => {
  const first = pass('return float4(floor(i.pos.xy) % 2 * 4, i.uv.x * 4, 1);');
  const second = pass('return tex2D(_GrabTexture, i.uv * 1.2 - 0.1) / 4;', {
    declare: 'sampler2D _GrabTexture;',
  });
  const rows = grid(SIZE.width, SIZE.height, (x, y) =>
    [x % 2, y % 2, (x + 0.5) / SIZE.width].map((c) => c * 255),
  );
  const expected = ({ u, v }) => bilinear(rows, u * 1.2 - 0.1, v * 1.2 - 0.1, 'clamp');
  expectPixels(await draw([first, 'GrabPass {}', second]), expected, TOLERANCE);
});

test('any coordinate gives a texel of the texture', async () => {
  const rows = grid(64, 32, (x, y) => [51, x, y, 255]);
  const declare = `sampler2D _T;
    static const float extremes[8] = { 0, -1e-30, 1, -3e9, 1e38, 8388607.5, -0.9999999, 1e-3 };`;
  const body = `float2 p = float2(extremes[i.pos.x % 8] / extremes[i.pos.y % 8], -1 / extremes[i.pos.x / 8]);
    return (tex2D(_T, p).r + tex2Dlod(_T, p.yxyx).r + tex2Dbias(_T, p.xyxy).r) / 3;`;
  for (const wrap of Object.keys(WRAPS)) {
    const settings = { wrap, filter: 'trilinear', mipmaps: true };
    expectPixels(await draw2D(body, rows, settings, { declare }), () => 0.2);
  }
});
