// One right-angled triangle, twice as wide as high, in each model format.
import { deflateSync } from 'node:zlib';

export const OBJ = 'v 0 0 0\nv 2 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n';

export const GLTF_DATA = Buffer.from(
  Float32Array.of(0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 1, 1, 1, 0, 0).buffer,
);

export function createGltf(uri, more = {}) {
  return JSON.stringify({
    asset: { version: '2.0' },
    scenes: [{ nodes: [0] }],
    nodes: [{ scale: [2, 1, 1], children: [1] }, { mesh: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, TEXCOORD_0: 1 }, material: 0 }] }],
    materials: [{ pbrMetallicRoughness: { baseColorTexture: { index: 0 } } }],
    textures: [{ source: 0 }],
    images: [{ uri: 'never-read.png' }],
    accessors: [
      {
        bufferView: 0,
        componentType: 5126,
        count: 3,
        type: 'VEC3',
        min: [0, 0, 0],
        max: [1, 1, 0],
      },
      { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC2' },
    ],
    bufferViews: [{ buffer: 0, byteLength: 60 }],
    buffers: [{ uri, byteLength: 60 }],
    ...more,
  });
}

export function createGlb() {
  const json = Buffer.from(createGltf(undefined).padEnd(1024));
  const words = (...numbers) => Buffer.from(Uint32Array.from(numbers).buffer);
  const chunks = [words(json.length, 0x4e4f534a), json, words(60, 0x004e4942), GLTF_DATA];
  return Buffer.concat([words(0x46546c67, 2, 28 + json.length + 60), ...chunks]);
}

export const FBX = `; FBX 7.4.0 project file
FBXHeaderExtension:  {
\tFBXVersion: 7400
}
GlobalSettings:  {
\tProperties70:  {
\t\tP: "UnitScaleFactor", "double", "Number", "",10
\t}
}
Objects:  {
\tGeometry: 1, "Geometry::", "Mesh" {
\t\tVertices: *9 {
\t\t\ta: 0,0,0,20,0,0,0,10,0
\t\t}
\t\tPolygonVertexIndex: *3 {
\t\t\ta: 0,1,-3
\t\t}
\t}
\tModel: 2, "Model::Triangle", "Mesh" {
\t}
\tNodeAttribute: 3, "NodeAttribute::", "Camera" {
\t\tTypeFlags: "Camera"
\t}
\tModel: 4, "Model::Camera", "Camera" {
\t}
}
Connections:  {
\tC: "OO",2,0
\tC: "OO",1,2
\tC: "OO",4,0
\tC: "OO",3,4
}
`;

// Binary FBX

const bytesOf = (numbers) => Buffer.from(numbers.buffer);
const counts = (...numbers) => bytesOf(Uint32Array.from(numbers));

function encodeFbxProperty(value) {
  const tagged = (tag, ...parts) => Buffer.concat([Buffer.from(tag), ...parts]);
  if (typeof value === 'bigint') return tagged('L', bytesOf(BigInt64Array.of(value)));
  if (typeof value === 'number') return tagged('D', bytesOf(Float64Array.of(value)));
  if (typeof value === 'string') return tagged('S', counts(value.length), Buffer.from(value));
  if (value instanceof Buffer) return tagged('R', counts(value.length), value);
  const packed = deflateSync(bytesOf(value));
  const tag = value instanceof Int32Array ? 'i' : 'd';
  return tagged(tag, counts(value.length, 1, packed.length), packed);
}

/** A node is [name, properties, ...children], and begins with the offset of its end. */
function encodeFbxNodes(nodes, start, sizes) {
  let bytes = Buffer.alloc(0);
  const terminator = Buffer.concat([sizes(0, 0, 0), Buffer.of(0)]);
  for (const [name, properties, ...children] of nodes) {
    const values = Buffer.concat(properties.map(encodeFbxProperty));
    const inside = start + bytes.length + terminator.length + name.length + values.length;
    const nested = children.length > 0 ? encodeFbxNodes(children, inside, sizes) : Buffer.alloc(0);
    const head = sizes(inside + nested.length, properties.length, values.length);
    bytes = Buffer.concat([bytes, head, Buffer.of(name.length), Buffer.from(name), values, nested]);
  }
  return Buffer.concat([bytes, terminator]);
}

const FBX_UVS = [
  'LayerElementUV',
  [0],
  ['MappingInformationType', ['ByPolygonVertex']],
  ['ReferenceInformationType', ['Direct']],
  ['UV', [Float64Array.of(0, 0, 1, 0, 0, 1)]],
];

/** With an embedded texture, and a material that three.js does not know. */
const FBX_NODES = [
  ['GlobalSettings', [], ['Properties70', [], ['P', ['UnitScaleFactor', 'double', '', '', 10]]]],
  [
    'Objects',
    [],
    [
      'Geometry',
      [1n, 'Triangle', 'Mesh'],
      ['Vertices', [Float64Array.of(0, 0, 0, 20, 0, 0, 0, 10, 0)]],
      ['PolygonVertexIndex', [Int32Array.of(0, 1, -3)]],
      FBX_UVS,
    ],
    ['Model', [2n, 'Triangle', 'Mesh']],
    ['Material', [3n, 'Paint', ''], ['ShadingModel', ['unknown']]],
    ['Video', [4n, 'Image', 'Clip'], ['Filename', ['a.png']], ['Content', [Buffer.from('png')]]],
  ],
  ['Connections', [], ['C', ['OO', 2n, 0n]], ['C', ['OO', 1n, 2n]], ['C', ['OO', 3n, 2n]]],
];

/** From version 7500, sizes have 64 bits. */
export function createBinaryFbx(version) {
  const sizes = version < 7500 ? counts : (...all) => bytesOf(BigUint64Array.from(all, BigInt));
  const header = Buffer.concat([Buffer.from('Kaydara FBX Binary  \0\x1a\0'), counts(version)]);
  const footer = Buffer.alloc(164);
  return Buffer.concat([header, encodeFbxNodes(FBX_NODES, header.length, sizes), footer]);
}
