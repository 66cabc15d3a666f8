// A small Unity project, written as Unity would save it, and writers for its binary forms.

import { gzipSync } from 'node:zlib';
import { createTar } from 'nanotar';
import { createPng } from '../support/images.ts';
import { FBX } from './models.ts';

export const createGuid = (number) => number.toString(16).padStart(32, 'a');
export const BUILTIN_QUAD = '{fileID: 10210, guid: 0000000000000000e000000000000000, type: 0}';
export const refer = (fileId, number) =>
  `{fileID: ${fileId}, guid: ${createGuid(number)}, type: 2}`;

/** Each document is [classId, fileId, className, ...lines]. */
export function createAsset(...documents) {
  const format = ([classId, fileId, className, ...lines]) =>
    `--- !u!${classId} &${fileId}\n${className}:\n${lines.map((line) => `  ${line}\n`).join('')}`;
  return `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${documents.map(format).join('')}`;
}

/** The file and its .meta. */
export function withMeta(path, number, content, settings = '') {
  const meta = `fileFormatVersion: 2\nguid: ${createGuid(number)}\n${settings}`;
  return { [path]: content, [`${path}.meta`]: meta };
}

const formatVector = (numbers) => `{${numbers.map((n, i) => `${'xyzw'[i]}: ${n}`).join(', ')}}`;

/** Takes the file ids from `id` to `id + 1`; its transform is the second. */
export function createGameObject(id, name, options = {}) {
  const { position = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1] } = options;
  const { parent = 0, active = 1, layer = 0 } = options;
  return [
    [1, id, 'GameObject', `m_Name: ${name}`, `m_Layer: ${layer}`, `m_IsActive: ${active}`],
    [
      4,
      id + 1,
      'Transform',
      `m_GameObject: {fileID: ${id}}`,
      `m_LocalRotation: ${formatVector(rotation)}`,
      `m_LocalPosition: ${formatVector(position)}`,
      `m_LocalScale: ${formatVector(scale)}`,
      `m_Father: {fileID: ${parent}}`,
    ],
  ];
}

/** Takes four file ids; its renderer is the last. */
export function createQuad(id, name, material, options = {}) {
  const owner = `m_GameObject: {fileID: ${id}}`;
  return [
    ...createGameObject(id, name, options),
    [33, id + 2, 'MeshFilter', owner, `m_Mesh: ${options.mesh ?? BUILTIN_QUAD}`],
    [
      23,
      id + 3,
      'MeshRenderer',
      owner,
      'm_Enabled: 1',
      'm_Materials:',
      `- ${refer(2100000, material)}`,
    ],
  ];
}

/** It sees x and y from -2 to 2 against black, and does not draw layer 5. */
export const CAMERA = [
  ...createGameObject(900, 'Camera', { position: [0, 0, -5] }),
  [
    20,
    902,
    'Camera',
    'm_GameObject: {fileID: 900}',
    'm_ClearFlags: 2',
    'm_BackGroundColor: {r: 0, g: 0, b: 0, a: 0}',
    'orthographic: 1',
    'orthographic size: 2',
    'm_CullingMask:',
    `  m_Bits: ${0xffffffff - 32}`,
  ],
];

/** Each override is [target file id, property path, value or reference]. */
export function createInstance(id, prefab, overrides, parent = 0) {
  const formatOverride = ([target, path, value]) => {
    const isReference = String(value).startsWith('{');
    return [
      `  - target: ${refer(target, prefab)}`,
      `    propertyPath: ${path}`,
      `    value: ${isReference ? '' : value}`,
      `    objectReference: ${isReference ? value : '{fileID: 0}'}`,
    ];
  };
  return [
    1001,
    id,
    'PrefabInstance',
    'm_Modification:',
    `  m_TransformParent: {fileID: ${parent}}`,
    '  m_Modifications:',
    ...overrides.flatMap(formatOverride),
    `m_SourcePrefab: ${refer(100100000, prefab)}`,
  ];
}

export const IDS = { shader: 1, red: 2, green: 3, image: 4, textured: 5, model: 6 };

const SHADER = `Shader "Flat" {
  Properties { _Color ("Color", Color) = (1, 1, 1, 1) _MainTex ("Texture", 2D) = "white" {} }
  SubShader { Cull Off Pass { CGPROGRAM
    #pragma vertex vert_img
    #pragma fragment frag
    #include "Assets/Shared/Flat.cginc"
    ENDCG } } }`;
const INCLUDE = `#include "UnityCG.cginc"
  float4 _Color; sampler2D _MainTex;
  float4 frag(v2f_img i) : SV_Target { return _Color * tex2D(_MainTex, i.uv); }`;

export function createMaterial(
  name,
  [r, g, b],
  { shader = IDS.shader, texture = '{fileID: 0}' } = {},
) {
  return createAsset([
    21,
    2100000,
    'Material',
    `m_Name: ${name}`,
    `m_Shader: ${refer(4800000, shader)}`,
    'm_SavedProperties:',
    '  m_TexEnvs:',
    '  - _MainTex:',
    `      m_Texture: ${texture}`,
    '      m_Scale: {x: 1, y: 1}',
    '      m_Offset: {x: 0, y: 0}',
    '  m_Colors:',
    `  - _Color: {r: ${r}, g: ${g}, b: ${b}, a: 1}`,
    '  - _Stale: {r: 0, g: 0, b: 0, a: 1}',
  ]);
}

/** Everything but a scene. The image is blue on the left and yellow on the right. */
export const ASSETS = {
  'ProjectSettings/ProjectVersion.txt': 'm_EditorVersion: 2022.3.1f1\n',
  'Assets/Shared/Flat.cginc': INCLUDE,
  ...withMeta('Assets/Flat.shader', IDS.shader, SHADER),
  ...withMeta('Assets/Red.mat', IDS.red, createMaterial('Red', [1, 0, 0])),
  ...withMeta('Assets/Green.mat', IDS.green, createMaterial('Green', [0, 1, 0])),
  ...withMeta(
    'Assets/Halves.png',
    IDS.image,
    createPng(2, 1, (x) => (x ? [255, 255, 0, 255] : [0, 0, 255, 255])),
    'TextureImporter:\n  textureSettings:\n    filterMode: 0\n',
  ),
  ...withMeta(
    'Assets/Textured.mat',
    IDS.textured,
    createMaterial('Textured', [1, 1, 1], { texture: refer(2800000, IDS.image) }),
  ),
  ...withMeta(
    'Assets/Triangle.fbx',
    IDS.model,
    FBX.replace('C: "OO",4,0', ''),
    'ModelImporter:\n  meshes:\n    globalScale: 0.5\n',
  ),
};

export function createPackage(files) {
  const entries = Object.keys(files)
    .filter((path) => path.startsWith('Assets/') && !path.endsWith('.meta'))
    .flatMap((path, index) => [
      { name: `${index}/pathname`, data: `${path}\n00` },
      { name: `${index}/asset`, data: files[path] },
      { name: `${index}/asset.meta`, data: files[`${path}.meta`] ?? '' },
    ]);
  return gzipSync(createTar(entries));
}

// Binary serialization

class ByteWriter {
  bytes = [];

  add(size, value, { bigEndian = false, float = false } = {}) {
    const buffer = Buffer.alloc(8);
    if (float) buffer.writeFloatLE(value);
    else buffer.writeBigInt64LE(BigInt(value));
    const part = [...buffer.subarray(0, size)];
    this.bytes.push(...(bigEndian ? part.reverse() : part));
  }

  align() {
    while (this.bytes.length % 4) this.bytes.push(0);
  }
}

/** Numbers are floats, and `{ file, id }` is a reference. Returns [depth, type, name, flags] rows. */
function listTypeNodes(value, name, depth) {
  const listArray = (type, element) => [
    [depth, type, name],
    [depth + 1, 'Array', 'Array', 'array'],
    [depth + 2, 'int', 'size'],
    ...element,
  ];
  if (typeof value === 'number') return [[depth, 'float', name]];
  if (typeof value === 'string') return listArray('string', [[depth + 2, 'char', 'data']]);
  if (Array.isArray(value)) return listArray('vector', listTypeNodes(value[0], 'data', depth + 2));
  if ('id' in value)
    return [
      [depth, 'PPtr<Object>', name],
      [depth + 1, 'int', 'm_FileID'],
      [depth + 1, 'SInt64', 'm_PathID'],
    ];
  return [
    [depth, 'Struct', name],
    ...Object.entries(value).flatMap(([key, item]) => listTypeNodes(item, key, depth + 1)),
  ];
}

function writeValue(writer, value) {
  if (typeof value === 'number') return writer.add(4, value, { float: true });
  if (typeof value === 'string' || Array.isArray(value)) {
    writer.add(4, value.length);
    if (typeof value === 'string') writer.bytes.push(...Buffer.from(value));
    else for (const item of value) writeValue(writer, item);
    return writer.align();
  }
  if (!('id' in value))
    return Object.values(value).forEach((item) => void writeValue(writer, item));
  writer.add(4, value.file ?? 0);
  writer.add(8, value.id);
}

/** Offsets in Unity's shared buffer of names. */
const COMMON_OFFSETS = { Array: 49, float: 161, m_Name: 427, m_GameObject: 374, string: 840 };

function writeType(writer, version, classId, fields) {
  writer.add(4, classId);
  if (version >= 17) writer.add(3, 0);
  writer.bytes.push(...new Array(16).fill(0));
  const nodes = listTypeNodes(fields, 'Base', 0);
  const strings = Buffer.from(`${nodes.flatMap(([, type, name]) => [type, name]).join('\0')}\0`);
  const findOffset = (text) =>
    text in COMMON_OFFSETS ? 2 ** 31 + COMMON_OFFSETS[text] : `\0${strings}`.indexOf(`\0${text}\0`);
  writer.add(4, nodes.length);
  writer.add(4, strings.length);
  for (const [depth, type, name, isArray] of nodes) {
    writer.bytes.push(1, 0, depth, isArray ? 1 : 0);
    for (const word of [findOffset(type), findOffset(name), -1, 0, isArray ? 0x4000 : 0])
      writer.add(4, word);
    if (version >= 19) writer.add(8, 0);
  }
  writer.bytes.push(...strings);
  if (version >= 21) writer.add(4, 0);
}

/** Format 15 is Unity 5's, and 22 is Unity 2020's and later. Objects have the ids 1, 2, 3... */
export function createBinaryAsset(version, objects, guids) {
  const [writer, data] = [new ByteWriter(), new ByteWriter()];
  const DATA_OFFSET = 8192;
  for (const word of [0, 0, version, version >= 22 ? 0 : DATA_OFFSET, 0])
    writer.add(4, word, { bigEndian: true });
  if (version >= 22)
    for (const [size, word] of [
      [4, 0],
      [8, 0],
      [8, DATA_OFFSET],
      [8, 0],
    ])
      writer.add(size, word, { bigEndian: true });
  writer.bytes.push(...Buffer.from('0.0.0\0'), 0, 0, 0, 0, 1);
  const classes = new Map(objects);
  writer.add(4, classes.size);
  for (const [classId, fields] of classes) writeType(writer, version, classId, fields);
  writer.add(4, objects.length);
  objects.forEach(([classId, fields], index) => {
    const start = data.bytes.length;
    writeValue(data, fields);
    writer.align();
    writer.add(8, index + 1);
    writer.add(version >= 22 ? 8 : 4, start);
    writer.add(4, data.bytes.length - start);
    writer.add(4, version >= 16 ? [...classes.keys()].indexOf(classId) : classId);
    if (version < 16) writer.add(5, classId);
  });
  writer.add(4, 0);
  writer.add(4, guids.length);
  for (const guid of guids)
    writer.bytes.push(0, ...Buffer.from(guid.replace(/(.)(.)/g, '$2$1'), 'hex'), 0, 0, 0, 0, 0);
  return Buffer.concat([
    Buffer.from(writer.bytes),
    Buffer.alloc(DATA_OFFSET - writer.bytes.length),
    Buffer.from(data.bytes),
  ]);
}
