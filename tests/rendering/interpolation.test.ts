// Varyings, clipping, culling and derivatives, against analytically derived values.
import { test } from 'node:test';
import { encodeSrgb } from '../support/numbers.ts';
import { draw, expectPixels, pass, SIZE } from './harness.ts';

const SHOW_UV = 'return float4(i.uv, 1, 1);';
const near = (value, edge, margin = 0.002) => Math.abs(value - edge) < margin;

// The right side is four times as far as the left, and the quad still fills the image.
const RECEDING = '(uv * 2 - 1) * (1 + 3 * uv.x), 0.5, 1 + 3 * uv.x';
const recedingU = (u) => u / 4 / (1 - u + u / 4);

test('varyings are sampled at pixel centres', async () => {
  expectPixels(await draw(pass(SHOW_UV)), ({ u, v }) => [u, v, 1]);
});

test('every size of image is filled to its edges', async () => {
  for (const [width, height] of [
    [1, 1],
    [2, 1],
    [1, 33],
    [128, 32],
    [129, 33],
    [258, 3],
  ]) {
    expectPixels(await draw(pass(SHOW_UV), {}, { width, height }), ({ u, v }) => [u, v, 1]);
  }
});

test('varyings are perspective-correct, unless asked otherwise', async () => {
  const options = {
    position: RECEDING,
    varyings: 'noperspective float screen : TEXCOORD1; nointerpolation int flat : TEXCOORD2;',
    vertex: 'o.screen = uv.x; o.flat = 0x7fc00033;',
  };
  const body = 'return float4(i.uv.x, i.screen, (i.flat - 0x7fc00000) / 255.0, 1);';
  expectPixels(await draw(pass(body, options)), ({ u }) => [recedingU(u), u, 0.2]);
});

test('the position has the pixel, the depth and w', async () => {
  const body = 'return float4((i.pos.x + i.pos.y) / 255, i.pos.z, i.pos.w / 4, 1);';
  expectPixels(await draw(pass(body, { position: RECEDING })), ({ x, y, u }) => {
    const w = 1 + 3 * recedingU(u);
    return [(x + y + 1) / 255, 0.5 / w, w / 4];
  });
});

test('derivatives are differences within the quad', async () => {
  const body = `float2 p = floor(i.pos.xy);
    return float4(ddx(p.x * p.x), ddy(p.y * p.y), ddx(p.x * p.y), 255) / 255;`;
  expectPixels(await draw(pass(body)), ({ x, y }) =>
    [2 * (x & ~1) + 1, 2 * (y & ~1) + 1, y].map((value) => value / 255),
  );
});

test('discarded and uncovered pixels run as helper lanes for derivatives', async () => {
  const body = `if (frac(i.pos.x / 2) < 0.5) discard;
    return ddx(i.uv.x) * ${SIZE.width} * 0.4;`;
  expectPixels(await draw(pass(body)), ({ x }) => (x % 2) * 0.4);
});

test('the near and far planes clip, unless depth clipping is off', async () => {
  const position = 'uv * 2 - 1, uv.x * 2 - 0.5, 1';
  const body = 'return float4(i.uv.x, i.pos.z, 1, 1);';
  expectPixels(await draw(pass(body, { position })), ({ u }) =>
    u < 0.25 || u > 0.75 ? 0 : [u, 2 * u - 0.5, 1],
  );
  const state = 'Cull Off ZClip False';
  expectPixels(await draw(pass(body, { position, state })), ({ u }) => [u, 2 * u - 0.5, 1]);
});

test('a floor that passes behind the eye is drawn up to its far edge', async () => {
  // One unit below the eye, from 10 behind to 30 ahead and 20 to each side.
  const position = 'uv.x * 40 - 20, -1, 0.1, uv.y * 40 - 10';
  expectPixels(
    await draw(pass(SHOW_UV, { position })),
    ({ u, v }) => {
      const distance = -1 / (2 * v - 1);
      const side = (2 * u - 1) * distance;
      if (near(Math.abs(side), 20, 0.1)) return undefined;
      const isOnFloor = distance > 0 && distance < 30 && Math.abs(side) < 20;
      return isOnFloor ? [side / 40 + 0.5, distance / 40 + 0.25, 1] : 0;
    },
    1,
  );
});

test('a triangle far larger than the guard band keeps its varyings', async () => {
  const options = { position: '(uv * 2 - 1) * 4096, 0.5, 1' };
  const body = 'return float4((i.uv - 0.5) * 4096 + 0.5, 1, 1);';
  expectPixels(await draw(pass(body, options)), ({ u, v }) => [u, v, 1], 1);
});

test('clockwise faces are the front', async () => {
  const body = 'return facing > 0 ? float4(1, 0, 0, 1) : float4(0, 1, 0, 1);';
  const cases = [
    ['Back', 1, [1, 0, 0]],
    ['Back', -1, 0],
    ['Front', 1, 0],
    ['Front', -1, [0, 1, 0]],
    ['Off', 1, [1, 0, 0]],
    ['Off', -1, [0, 1, 0]],
  ];
  for (const [cull, flip, color] of cases) {
    const position = `(uv * 2 - 1) * float2(${flip}, 1), 0.5, 1`;
    const options = { state: `Cull ${cull}`, position, parameters: ', float facing : VFACE' };
    expectPixels(await draw(pass(body, options)), () => color);
  }
});

test('a triangle with a position that is not finite is dropped', async () => {
  for (const bad of ['1 / (uv.x - uv.x)', '0 / (uv.x - uv.x)']) {
    const position = `uv * 2 - 1, 0.5, uv.x + uv.y == 0 ? ${bad} : 1`;
    expectPixels(await draw(pass('return 1;', { position })), () => 0);
  }
});

test('the image clamps, turns NaN to black, and encodes a linear scene', async () => {
  const body = 'return float4(i.uv.x * 3 - 1, sqrt(-1 - i.uv.x), 1 / (i.uv.x * 0), 1);';
  expectPixels(await draw(pass(body)), ({ u }) => [3 * u - 1, 0, 1]);
  const ramps = 'return float4(i.uv.x, i.uv.x * i.uv.y / 50, i.uv.y * 2, 1);';
  const image = await draw(pass(ramps), { colorSpace: 'linear' });
  expectPixels(image, ({ u, v }) => [u, (u * v) / 50, 2 * v].map(encodeSrgb), 0.56);
});
