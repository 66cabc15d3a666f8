// Models in other formats, converted to the core's, in Unity's axes.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { NodeIO } from '@gltf-transform/core';
import { KHRDracoMeshCompression } from '@gltf-transform/extensions';
import draco from 'draco3dgltf';
import { convertFile } from '../../web/import/convert.ts';
import { createDirectory, createInlinePreset, createShader, getPixel } from '../engine/fixtures.ts';
import { openRenderer } from '../support/renderer.ts';
import { createBinaryFbx, createGlb, createGltf, FBX, GLTF_DATA, OBJ } from './models.ts';

const renderer = await openRenderer();

const toBytes = (content) => (typeof content === 'string' ? Buffer.from(content) : content);
const round = (numbers) => [...numbers].map((number) => Math.round(number * 1e4) / 1e4 + 0);

/** Each corner of each triangle, as docs/presets.md lays the file out; or the reason for failing. */
async function readCorners(name, content, others = {}) {
  const bytes = await convertFile('mesh', name, toBytes(content), async (other) => others[other]);
  const text = Buffer.from(bytes).toString('latin1');
  if (!text.startsWith('PONDMESH')) return text;
  const [, vertexCount, triangleCount, present] = new Uint32Array(bytes.buffer, 8, 4);
  const vertices = Array.from({ length: vertexCount }, () => ({}));
  let offset = 36;
  const sizes = [
    ...Object.entries({ position: 3, normal: 3, tangent: 4, color: 4 }).filter(
      (_, bit) => present & (1 << bit),
    ),
    ...Array.from(bytes.subarray(28, 36), (size, set) => [`uv${set}`, size]).filter(
      ([, size]) => size,
    ),
  ];
  for (const [attribute, size] of sizes) {
    for (const vertex of vertices) {
      vertex[attribute] = round(new Float32Array(bytes.buffer, offset, size));
      offset += 4 * size;
    }
  }
  return [...new Uint32Array(bytes.buffer, offset, 3 * triangleCount)].map((i) => vertices[i]);
}

// Anticlockwise seen from +Z. With X negated, the corners must swap for it to go on facing +Z.
const TRIANGLE = [
  { position: [0, 0, 0], normal: [0, 0, 1], uv0: [0, 0] },
  { position: [0, 1, 0], normal: [0, 0, 1], uv0: [0, 1] },
  { position: [-2, 0, 0], normal: [0, 0, 1], uv0: [1, 0] },
];

test('an OBJ, however it is saved', async () => {
  for (const text of [
    OBJ,
    `\uFEFF${OBJ.replaceAll('\n', '\r\n')}`,
    OBJ.replaceAll('\n', '\r'),
    OBJ.replaceAll(' ', '\t').trimEnd(),
    `mtllib a.mtl\no 池\n${OBJ.replace('v 2 0 0', 'v 2.0e0 0 0 # right')}l 1 2\n`,
    OBJ.replace('vt 1 0', 'vt 1'),
    OBJ.replace('f 1/1 2/2 3/3', 'f -3/-3 \\\n -2/-2 -1/-1'),
    Buffer.from(`\uFEFF${OBJ}`, 'utf16le'),
  ]) {
    assert.deepEqual(await readCorners('a.OBJ', text), TRIANGLE);
  }
});

test('missing normals are smooth below 60 degrees and hard above, at any size', async () => {
  const roof = (size, slope) =>
    `v 0 0 0\nv 0 0 ${size}\nv ${size} ${-slope * size} 0\nv ${-size} ${-slope * size} 0\nf 1 2 3\nf 2 1 4`;
  for (const size of [0.001, 100]) {
    assert.deepEqual((await readCorners('a.obj', roof(size, 0.5)))[0].normal, [0, 1, 0]);
    assert.deepEqual((await readCorners('a.obj', roof(size, 0.75)))[0].normal, [-0.6, 0.8, 0]);
  }
});

test('a concave face is covered once, facing one way, from any corner', async () => {
  // An L of area 3, anticlockwise.
  const outline = ['0 0', '2 0', '2 1', '1 1', '1 2', '0 2'];
  const vertices = outline.map((point) => `v ${point} 5\n`).join('');
  for (const first of outline.keys()) {
    const face = outline.map((_, i) => ((first + i) % 6) - 6);
    const points = (await readCorners('a.obj', `${vertices}f ${face.join(' ')}`)).map(
      (c) => c.position,
    );
    let total = 0;
    while (points.length > 0) {
      const [a, b, c] = points.splice(0, 3);
      const area = ((b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])) / 2;
      assert.ok(area >= 0, `from corner ${first}`);
      total += area;
    }
    assert.equal(total, 3);
  }
});

test('an OBJ may give colours and normals for only some of its vertices', async () => {
  const text = 'v 0 0 0 1 0.5 0\nv 1 0 0\nv 0 1 0\nvn 1 0 0\nf 1//1 2//1 3//1\nf 1 2 3';
  const [first, second, , fourth] = await readCorners('a.obj', text);
  assert.deepEqual(
    [first.color, second.color],
    [
      [1, 0.5, 0, 1],
      [1, 1, 1, 1],
    ],
  );
  assert.deepEqual(
    [first.normal, fourth.normal],
    [
      [-1, 0, 0],
      [0, 0, 1],
    ],
  );
});

test('equal vertices are shared', async () => {
  const square = await readCorners('a.obj', 'v 0 0 0\nv 1 0 0\nv 1 1 0\nv 0 1 0\nf 1 2 3 4');
  assert.deepEqual([square.length, new Set(square).size], [6, 4]);
});

test('glTF, with its data inside, beside or in a GLB', async () => {
  const inside = createGltf(`data:application/octet-stream;base64,${GLTF_DATA.toString('base64')}`);
  assert.deepEqual(await readCorners('a.gltf', inside), TRIANGLE);
  assert.deepEqual(
    await readCorners('m/a.gltf', createGltf('./a%20b.bin'), { 'm/a b.bin': GLTF_DATA }),
    TRIANGLE,
  );
  assert.deepEqual(await readCorners('a.glb', createGlb()), TRIANGLE);
  assert.deepEqual(await readCorners('a.vrm', createGlb()), TRIANGLE);
});

test('interleaved, quantized glTF gets its UV range from KHR_texture_transform', async () => {
  // Each vertex is three position components, padding and two UV components of 16 bits.
  const data = Buffer.from(
    Uint16Array.of(0, 0, 0, 0, 0, 4, 1, 0, 0, 0, 4, 4, 0, 1, 0, 0, 0, 0).buffer,
  );
  const extensions = { KHR_texture_transform: { scale: [0.25, 0.25] } };
  const text = createGltf('a.bin', {
    extensionsUsed: ['KHR_mesh_quantization', 'KHR_texture_transform'],
    extensionsRequired: ['KHR_mesh_quantization'],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0, extensions } } }],
    accessors: [
      { bufferView: 0, componentType: 5123, count: 3, type: 'VEC3' },
      { bufferView: 0, byteOffset: 8, componentType: 5123, count: 3, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 36, byteStride: 12 }],
    buffers: [{ uri: 'a.bin', byteLength: 36 }],
  });
  assert.deepEqual(await readCorners('a.gltf', text, { 'a.bin': data }), TRIANGLE);
});

test('glTF compressed with Draco', async () => {
  const io = new NodeIO()
    .registerExtensions([KHRDracoMeshCompression])
    .registerDependencies({ 'draco3d.encoder': await draco.createEncoderModule() });
  const json = JSON.parse(createGltf('a.bin', { materials: [{}], textures: [], images: [] }));
  const document = await io.readJSON({ json, resources: { 'a.bin': GLTF_DATA } });
  const [primitive] = document.getRoot().listMeshes()[0].listPrimitives();
  primitive.setIndices(document.createAccessor().setArray(Uint16Array.of(0, 1, 2)));
  document.createExtension(KHRDracoMeshCompression).setRequired(true);
  const bytes = Buffer.from(await io.writeBinary(document));
  assert.ok(bytes.includes('DRACO'));
  // The encoder may start the triangle at any corner.
  const actual = await readCorners('a.glb', bytes);
  const first = actual.findIndex(({ position }) => position.every((value) => value === 0));
  assert.deepEqual([...actual.slice(first), ...actual.slice(0, first)], TRIANGLE);
});

test('text FBX, in metres, even with a camera and whatever its first comment', async () => {
  const expected = TRIANGLE.map(({ position, normal }) => ({ position, normal }));
  for (const text of [FBX, `; My duck\n${FBX}`]) {
    assert.deepEqual(await readCorners('a.fbx', text), expected);
  }
});

test('an FBX corner whose UV index is -1 gets (0, 0)', async () => {
  const layer = `LayerElementUV: 0 {
    MappingInformationType: "ByPolygonVertex"
    ReferenceInformationType: "IndexToDirect"
    UV: *4 {\n a: 0,1,1,0\n}
    UVIndex: *3 {\n a: -1,1,0\n}
  }\n`;
  const text = FBX.replace('PolygonVertexIndex', `${layer}$&`);
  assert.deepEqual(await readCorners('a.fbx', text), TRIANGLE);
});

test("an FBX geometry transform applies to the node's mesh", async () => {
  const properties =
    'Properties70: {\nP: "GeometricTranslation", "Vector3D", "Vector", "",10,0,30\n}';
  const text = FBX.replace('"Model::Triangle", "Mesh" {', `$&\n${properties}`);
  assert.deepEqual(
    (await readCorners('a.fbx', text)).map(({ position }) => position),
    TRIANGLE.map(({ position: [x, y, z] }) => [x - 1, y, z + 3]),
  );
});

test('binary FBX, with 32-bit and with 64-bit offsets', async () => {
  for (const version of [7400, 7500]) {
    assert.deepEqual(await readCorners('a.fbx', createBinaryFbx(version)), TRIANGLE);
  }
});

test('a model that cannot be read gives its reason', async () => {
  for (const [name, content, reason] of [
    ['a.obj', OBJ.replace('v 2 0 0', 'v 2,5 0 0'), /line 2 .*"v 2,5 0 0"/],
    ['a.obj', OBJ.replace('3/3', '4/3'), /line 7 should use only vertices that are listed/],
    ['a.obj', `g \\\n a\n${OBJ.replace('v 2 0 0', 'v 2 0')}`, /line 4 should hold 3 numbers/],
    ['a.obj', 'v 0 0 0', /no faces/],
    ['a.gltf', createGltf('gone.bin'), /needs the file "gone.bin"/],
    ['a.glb', createGlb().subarray(0, 500), /damaged/],
    ['a.fbx', createBinaryFbx(7400).subarray(0, 400), /damaged/],
    ['a.blend', '', /formats are/],
  ]) {
    assert.match(await readCorners(name, content), reason);
  }
});

test('a preset draws an inlined OBJ, and locates an error in one', async () => {
  const withModel = (text) => {
    const objects = [
      { mesh: 'a.obj', material: 'main', rotation: [0, 180, 0], position: [-1, 0, 0] },
    ];
    const preset = createInlinePreset(createShader('return float4(uv, 0, 1);'), { objects });
    return { ...preset, files: { ...preset.files, 'a.obj': text } };
  };
  assert.deepEqual((await renderer.load(withModel(OBJ))).diagnostics, []);
  // The pixel's centre is at (-0.5, 0.3).
  assert.deepEqual(
    getPixel(await renderer.render({ width: 10, height: 10 }), 2, 3).slice(0, 1),
    [64],
  );
  const [{ code, message }] = (await renderer.load(withModel('v 0 0 0'))).diagnostics;
  assert.equal(code, 'bad-mesh');
  assert.match(message, /^objects\[0\]\.mesh: .*no faces/);
});

test('a .gltf follows a change to the file that holds its vertices', async () => {
  const objects = [{ mesh: 'a.gltf', material: 'main', rotation: [0, 180, 0] }];
  const preset = createInlinePreset(createShader('return 1;'), { objects });
  const tiny = Buffer.from(new Float32Array(GLTF_DATA.buffer).map((number) => number / 100).buffer);
  for (const [data, red] of [
    [GLTF_DATA, 255],
    [tiny, 0],
  ]) {
    const directory = createDirectory({
      'preset.json': preset,
      'a.gltf': createGltf('a.bin'),
      'a.bin': data,
    });
    assert.ok((await renderer.load(`${directory}/preset.json`)).ok);
    assert.equal(getPixel(await renderer.render({ width: 10, height: 10 }), 7, 3)[0], red);
  }
});
