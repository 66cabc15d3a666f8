// Instanced and procedural draws, against analytically derived images.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadOrThrow } from '../support/renderer.ts';
import { createPassText } from '../support/shaders.ts';
import { createPreset, draw, expectPixels, renderers, SIZE } from './harness.ts';
import { createStagePass, findError } from './stages.ts';

/** `pixel` is HLSL for a vertex's position in pixels, from `uv`, `id` and `instance`. */
function createPass(pixel, color = '1', declare = '') {
  return createPassText('return i.color;', {
    state: 'Cull Off ZTest Always',
    declare: `#pragma target 4.0\n${declare}`,
    inputs: 'float2 uv : TEXCOORD0, uint id : SV_VertexID, uint instance : SV_InstanceID',
    members: 'float4 pos : SV_POSITION; float4 color : COLOR;',
    vertex: `o.pos = float4(float2(${pixel}) / _ScreenParams.xy * 2 - 1, 0.5, 1);
      o.pos.y *= _ProjectionParams.x;
      o.color = ${color};`,
  });
}

const createObjects = (object) => ({ objects: [{ material: 'test', ...object }] });
const COLUMNS = createPass('instance + uv.x * 3, uv.y * 41', 'instance / 255.0');

test('instances are drawn in order, each with its ID, wherever the object is', async () => {
  const objects = createObjects({ mesh: 'quad', instances: 60, position: [50, 0, 0] });
  expectPixels(await draw(COLUMNS, objects), ({ x }) => (x < 62 ? Math.min(x, 59) / 255 : 0));
});

test('an object whose bounds are out of view is culled', async () => {
  const object = { mesh: 'quad', instances: 60, position: [50, 0, 0], bounds: [2, 2, 2] };
  expectPixels(await draw(COLUMNS, createObjects(object)), () => 0);
});

test('only an instanced object gets the INSTANCING_ON variant', async () => {
  const declare = `#pragma multi_compile_instancing
    #ifdef INSTANCING_ON
    #define LEVEL 1
    #else
    #define LEVEL 0.4
    #endif
    float _Column;`;
  const objects = [1, 2].map((instances) => ({
    mesh: 'quad',
    material: 'test',
    instances,
    properties: { _Column: instances },
  }));
  const image = await draw(createPass('_Column + uv.x, uv.y * 41', 'LEVEL', declare), { objects });
  expectPixels(image, ({ x }) => [0, 0.4, 1][x] ?? 0);
});

test('procedural points are one pixel each', async () => {
  const pass = createPass('id % 75 + 0.5, id / 75 + instance * 20.0 + 0.5', 'id % 256 / 255.0');
  const procedural = { topology: 'points', vertexCount: 1301 };
  expectPixels(await draw(pass, createObjects({ procedural, instances: 2 })), ({ x, y }) => {
    const id = (y % 20) * 75 + x;
    return y < 40 && id < 1301 ? (id % 256) / 255 : 0;
  });
});

test('procedural lines and triangles drop an incomplete last primitive', async () => {
  const lines = createPass('id % 2 * 30 + 10, id / 2 * 4 + 0.5');
  expectPixels(
    await draw(lines, createObjects({ procedural: { topology: 'lines', vertexCount: 7 } })),
    ({ x, y }) => Number(x >= 10 && x < 40 && [0, 4, 8].includes(y)),
  );
  const triangles = createPass('(id == 1) * 20.2 + (id > 2) * 70, (id == 2 || id == 4) * 20.2');
  expectPixels(
    await draw(triangles, createObjects({ procedural: { vertexCount: 5 } })),
    ({ x, y }) => Number(x + y + 1 < 20.2),
  );
});

test('a geometry shader expands procedural points', async () => {
  const pass = createStagePass(
    ['geometry'],
    `[maxvertexcount(4)] void geometry(point Corner p[1], inout TriangleStream<Pixel> stream) {
      for (int i = 0; i < 4; i++) stream.Append(atPixel(float2(p[0].id * 5 + i / 2 * 3, i % 2 * 3) - 0.5));
    }`,
  );
  const objects = createObjects({ procedural: { topology: 'points', vertexCount: 7 } });
  expectPixels(await draw(pass, objects), ({ x, y }) => Number(x < 35 && x % 5 < 3 && y < 3));
});

test("the debugger traces the vertices of a pixel's own instance", async () => {
  const [renderer] = renderers;
  await loadOrThrow(
    renderer,
    createPreset(COLUMNS, createObjects({ mesh: 'quad', instances: 60 })),
  );
  const { history, trace } = await renderer.debug({ ...SIZE, x: 20, y: 5 });
  assert.deepEqual(
    history.map(({ shaded }) => Math.round(shaded[0] * 255)),
    [18, 19, 20],
  );
  const variable = trace.variables.findIndex(({ name }) => name === 'instance');
  const [{ inputs, steps }] = trace.vertices;
  const writes = [...inputs, ...steps.flatMap((step) => step.writes)];
  assert.deepEqual(writes.find((write) => write.variable === variable).values, [20]);
});

test('a click passes through a procedural draw', async () => {
  const ripples = {
    clicks: [
      { time: 0, point: [0, 0, 0], object: 0 },
      { time: 0, at: [0.5, 0.5] },
    ],
  };
  const objects = createObjects({ procedural: { vertexCount: 3 } });
  expectPixels(await draw(createPass('0, 0'), { ...objects, ripples, time: 0.5 }), () => 0);
});

test('invalid counts are reported', async () => {
  const quads = { mesh: 'quad', material: 'test', instances: 100_001 };
  for (const [preset, message] of [
    [createObjects({ mesh: 'quad', instances: 0 }), /instances/],
    [createObjects({ mesh: 'dense-plane', instances: 201 }), /has 4020000 triangles/],
    [{ objects: [quads, quads] }, /more than 200000 instances/],
    [createObjects({ procedural: { vertexCount: 2 } }), /vertexCount/],
    [createObjects({ procedural: { vertexCount: 12_000_001 } }), /vertexCount/],
    [createObjects({ procedural: {} }), /vertexCount/],
    [createObjects({ mesh: 'quad', procedural: { vertexCount: 3 } }), /not both/],
  ]) {
    assert.match((await findError(renderers[0], createPreset(COLUMNS, preset))).message, message);
  }
});
