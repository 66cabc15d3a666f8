// The geometry stage: topologies, strips, ordering and limits, against analytically derived images.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { loadOrThrow } from '../support/renderer.ts';
import { createPreset, draw, drawPreset, expectPixels, renderers, SIZE } from './harness.ts';
import { createStagePass, findError, sumChannel } from './stages.ts';

const TRIANGLE = 'triangle Corner input[3]';

function createGeometryPass(code, options = {}) {
  const { input = TRIANGLE, stream = 'Triangle', count = 12, attributes = '' } = options;
  return createStagePass(
    ['geometry'],
    `${options.declare ?? ''} ${attributes} [maxvertexcount(${count})]
    void geometry(${input}, uint id : SV_PrimitiveID, inout ${stream}Stream<Pixel> stream) { ${code} }`,
    options,
  );
}

const PASS_THROUGH =
  'for (int i = 0; i < 3; i++) stream.Append(at(input[i].uv, float4(input[i].uv, id, 1)));';

// Appends a strip of `count` vertices over the rows from `bottom` to `top`, each pair 1/5 further.
const STRIP = `void appendStrip(inout TriangleStream<Pixel> stream, int count, float bottom, float top) {
  for (int i = 0; i < count; i++) stream.Append(at(float2(i / 2 * 0.2, i % 2 ? top : bottom), 1, i));
}`;

test('a pass-through geometry shader keeps the varyings, and numbers the primitives', async () => {
  const image = await draw(createGeometryPass(PASS_THROUGH));
  const blue = sumChannel(image, 2) / 255;
  assert.ok(Math.abs(blue - (SIZE.width * SIZE.height) / 2) <= 1, `${blue} pixels of primitive 1`);
  const body = 'return float4(i.color.xy, 0, 1);';
  expectPixels(await draw(createGeometryPass(PASS_THROUGH, { body })), ({ u, v }) => [u, v, 0]);
});

test('a strip keeps one winding, and each triangle is flat-shaded from its leading vertex', async () => {
  const pass = createGeometryPass('if (id == 0) appendStrip(stream, 12, 0, 1);', {
    declare: STRIP,
    state: 'Cull Back ZTest Always',
    body: 'return float4(i.flat / 255.0, isFront, 0, 1);',
  });
  expectPixels(await draw(pass), ({ u, v }) => {
    const diagonal = ((5 * u) % 1) + v - 1;
    if (Math.abs(diagonal) < 0.01) return undefined;
    return [(2 * Math.floor(5 * u) + (diagonal > 0 ? 1 : 0)) / 255, 1, 0];
  });
});

test('RestartStrip drops an incomplete primitive, and vertices past the maximum are dropped', async () => {
  const code = `if (id == 1) return;
    appendStrip(stream, 2, 0, 1); stream.RestartStrip();
    appendStrip(stream, 4, 0, 0.25); stream.RestartStrip();
    appendStrip(stream, 1000 + id, 0.75, 1);`;
  expectPixels(await draw(createGeometryPass(code, { declare: STRIP })), ({ u, v }) =>
    Number((v < 0.25 && u < 0.2) || (v > 0.75 && u < 0.4)),
  );
});

test('invocations diverge in how many vertices they append, and their order is kept', async () => {
  // The plane has 200 triangles. Each instance overwrites a column, up to its own height.
  const code = `for (uint row = 0; row <= (id * 7 + instance) % 41; row++) {
      if (row == 3 && id % 2) continue;
      stream.Append(atPixel(float2(id % 75, row), float4(id, instance, 0, 0) / 255));
    }`;
  const pass = createGeometryPass(code, {
    input: `${TRIANGLE}, uint instance : SV_GSInstanceID`,
    stream: 'Point',
    count: 41,
    attributes: '[instance(3)]',
    state: 'ZTest Always',
  });
  const image = await draw(pass, { objects: [{ mesh: 'plane', material: 'test' }] });
  expectPixels(image, ({ x, y }) => {
    let color = [0, 0, 0];
    for (let id = x; id < 200; id += 75) {
      for (let instance = 0; instance < 3; instance++) {
        const isDrawn = y <= (id * 7 + instance) % 41 && !(y === 3 && id % 2);
        if (isDrawn) color = [id / 255, instance / 255, 0];
      }
    }
    return color;
  });
});

test('a line covers one pixel in each step of its major axis, and is never culled', async () => {
  const code = `if (id) return;
    stream.Append(at(float2(0, 0.1), 0)); stream.Append(at(float2(1, 0.73), float4(1, 0, 0, 0)));
    stream.RestartStrip();
    stream.Append(at(float2(0.62, 1), float4(0, 1, 0, 0))); stream.Append(at(float2(0.41, 0), float4(0, 1, 0, 0)));`;
  const pass = createGeometryPass(code, {
    stream: 'Line',
    state: 'Cull Front ZTest Always Blend One One',
    body: 'return i.color * isFront;',
  });
  expectPixels(await draw(pass), ({ x, y, u, v }) => [
    y === Math.floor((0.1 + 0.63 * u) * SIZE.height) ? u : 0,
    Number(x === Math.floor((0.41 + 0.21 * v) * SIZE.width)),
    0,
  ]);
});

test('a line is clipped at the near plane', async () => {
  // z/w rises from 0.5 to 2.5 across the image, and passes 1 a quarter of the way.
  const code = `if (id) return;
    Pixel end = at(float2(1, 0.5)); end.pos.z = 2.5;
    stream.Append(at(float2(0, 0.5))); stream.Append(end);`;
  expectPixels(await draw(createGeometryPass(code, { stream: 'Line' })), ({ y, u }) =>
    Number(y === 20 && u < 0.25),
  );
});

test("each input primitive type reads a triangle's corners in its own positions", async () => {
  // Outputs the inputs' vertex indices as a row of points for each triangle.
  const readInputs = async (type, count) => {
    const code = `for (int i = 0; i < ${count}; i++) stream.Append(atPixel(float2(i, id), input[i].id / 255.0));`;
    const input = `${type} Corner input[${count}]`;
    const { data, width, height } = await draw(
      createGeometryPass(code, { input, stream: 'Point' }),
    );
    return Array.from({ length: count }, (_, x) => data[4 * ((height - 1) * width + x)]);
  };
  const [a, b, c] = await readInputs('triangle', 3);
  assert.equal(new Set([a, b, c]).size, 3);
  assert.deepEqual(await readInputs('point', 1), [a]);
  assert.deepEqual(await readInputs('line', 2), [a, b]);
  assert.deepEqual(await readInputs('lineadj', 4), [a, a, b, b]);
  assert.deepEqual(await readInputs('triangleadj', 6), [a, c, b, a, c, b]);
});

test('generated geometry writes depth in a pass without colour', async () => {
  const occluder = createGeometryPass('if (id == 0) appendStrip(stream, 6, 0, 1);', {
    declare: STRIP,
    state: 'Cull Off ColorMask 0',
  });
  const behind = createGeometryPass(
    'for (int i = 0; i < 3; i++) { Pixel o = at(input[i].uv); o.pos.z = 0.25; stream.Append(o); }',
    { state: 'Cull Off' },
  );
  expectPixels(await draw([occluder, behind]), ({ u }) => Number(u > 0.4));
});

test('generated geometry casts the shadow that the same mesh would', async () => {
  const drawShadow = async (vertexOffset, geometryOffset) => {
    const pass = `Pass { Tags { "LightMode" = "ShadowCaster" } CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      ${geometryOffset ? '#pragma geometry geometry' : ''}
      struct Vertex { float4 pos : SV_POSITION; float3 local : TEXCOORD0; };
      Vertex project(float3 local, float offset) {
        Vertex o = {UnityObjectToClipPos(local + float3(offset, 0, 0)), local};
        return o;
      }
      Vertex vert(float3 local : POSITION) { return project(local, ${vertexOffset}); }
      [maxvertexcount(3)] void geometry(triangle Vertex p[3], inout TriangleStream<Vertex> stream) {
        for (int i = 0; i < 3; i++) stream.Append(project(p[i].local, ${geometryOffset}));
      }
      float4 frag() : SV_Target { return 0; }
      ENDCG }`;
    const preset = createPreset(pass, {
      objects: [
        { mesh: 'cube', material: 'test', position: [0, 1, 0], bounds: [4, 1, 1] },
        { mesh: 'plane', material: 'floor', castShadows: false },
      ],
      camera: { position: [0, 3, -4], target: [0, 0, 0] },
      lights: [{ type: 'directional', rotation: [80, 0, 0], shadows: true }],
    });
    preset.materials.floor = { shader: 'builtin:Legacy Shaders/Diffuse' };
    return (await drawPreset(preset)).data;
  };
  const expected = await drawShadow(1, 0);
  assert.notDeepEqual(await drawShadow(0, 0), expected);
  assert.deepEqual(await drawShadow(0, 1), expected);
});

test('the debugger traces a generated triangle, which has no vertex invocations', async () => {
  const [renderer] = renderers;
  await loadOrThrow(renderer, createPreset(createGeometryPass(PASS_THROUGH)));
  const { history, trace } = await renderer.debug({ ...SIZE, x: 7, y: 20 });
  assert.equal(history.length, 1);
  assert.ok(Math.abs(history[0].shaded[0] - 0.1) < 1e-5);
  assert.ok(trace.fragment.steps.length > 0);
  assert.deepEqual(trace.vertices, []);
});

test('a malformed geometry function is reported', async () => {
  for (const [options, message] of [
    [{ count: 0 }, /\[maxvertexcount\] takes a number from 1 to 1024/],
    [{ count: 1025 }, /from 1 to 1024/],
    [{ attributes: '[instance(33)]' }, /\[instance\] takes a number from 1 to 32/],
    [{ input: 'triangle Corner input[2]' }, /must be an array of length 3/],
    [{ input: 'Corner input[3]' }, /needs one input primitive/],
    [{ input: `${TRIANGLE}, float x : TEXCOORD5` }, /'TEXCOORD5' is not an input of this stage/],
    [{ input: `${TRIANGLE}, inout PointStream<Pixel> second` }, /several output streams/],
  ]) {
    const error = await findError(renderers[0], createPreset(createGeometryPass('', options)));
    assert.match(error.message, message);
  }
});

test('a geometry function cannot be the entry of another stage', async () => {
  for (const entry of ['vertex vert', 'fragment frag']) {
    const pass = createGeometryPass('').replace(entry, entry.replace(/\w+$/, 'geometry'));
    assert.match((await findError(renderers[0], createPreset(pass))).message, /cannot take/);
  }
});

test('a geometry function without a stream draws nothing', async () => {
  const code = `[maxvertexcount(1)] void geometry(${TRIANGLE}) {}`;
  expectPixels(await draw(createStagePass(['geometry'], code)), () => 0);
});

test('too many generated primitives stop the frame with an error at the pass', async () => {
  const pass = createGeometryPass('for (int i = 0; i < 100; i++) stream.Append(at(-1));', {
    count: 100,
    attributes: '[instance(32)]',
    state: 'ColorMask 0',
  });
  const preset = createPreset(pass, { objects: [{ mesh: 'dense-plane', material: 'test' }] });
  const error = await findError(renderers.at(-1), preset);
  assert.equal(error.code, 'limit');
  assert.match(error.message, /more than 4000000 primitives/);
  assert.equal(error.line, 1);
  assert.ok(sumChannel(await draw(createGeometryPass(PASS_THROUGH))) > 0);
});
