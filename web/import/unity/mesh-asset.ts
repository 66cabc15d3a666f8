// Reads a mesh that Unity serialized, in an .asset or inside a scene or prefab.
import { fromHalfFloat } from 'three/src/extras/DataUtils.js';
import { ByteReader } from '../bytes.ts';
import { DAMAGED, FormatError } from '../format-error.ts';
import type { MeshData, VertexArray } from '../models/mesh-file.ts';
import { type Fields, toBoolean, toBytes, toFields, toList, toNumber } from './serialized.ts';

type ComponentFormat = [size: number, read: (reader: ByteReader) => number];

const FLOAT: ComponentFormat = [4, (reader) => reader.readNumber('Float32')];
const HALF: ComponentFormat = [2, (reader) => fromHalfFloat(reader.readNumber('Uint16'))];
const UNORM8: ComponentFormat = [1, (reader) => reader.readNumber('Uint8') / 255];
const SNORM8: ComponentFormat = [1, (reader) => reader.readNumber('Int8') / 127];
const UNORM16: ComponentFormat = [2, (reader) => reader.readNumber('Uint16') / 65535];
const SNORM16: ComponentFormat = [2, (reader) => reader.readNumber('Int16') / 32767];
const UINT8: ComponentFormat = [1, (reader) => reader.readNumber('Uint8')];
const UINT16: ComponentFormat = [2, (reader) => reader.readNumber('Uint16')];
const UINT32: ComponentFormat = [4, (reader) => reader.readNumber('Uint32')];

/** By VertexAttributeFormat. */
const FORMATS = [
  FLOAT,
  HALF,
  UNORM8,
  SNORM8,
  UNORM16,
  SNORM16,
  UINT8,
  UINT8,
  UINT16,
  UINT16,
  UINT32,
  UINT32,
];
/** Before Unity 2019, colours had a format of their own. */
const OLD_FORMATS = [FLOAT, HALF, UNORM8, ...FORMATS.slice(2)];
const FIRST_VERSION_WITH_ATTRIBUTE_FORMATS = 10;

/** Channel indices. Before Unity 2018 there were eight channels, in another order. */
const LAYOUT = { tangent: 2, color: 3, firstUv: 4, uvCount: 8 };
const OLD_LAYOUT = { tangent: 7, color: 2, firstUv: 3, uvCount: 4 };
const OLD_CHANNEL_COUNT = 8;

const STREAM_ALIGNMENT = 16;
const TOPOLOGY_TRIANGLES = 0;
const TOPOLOGY_QUADS = 2;

/** Streams follow one another, and each interleaves its channels. */
function readChannels(vertexData: Fields, formats: ComponentFormat[]): (VertexArray | undefined)[] {
  const vertexCount = toNumber(vertexData.m_VertexCount);
  const reader = new ByteReader(toBytes(vertexData._typelessdata ?? vertexData.m_DataSize), true);
  const channels = toList(vertexData.m_Channels)
    .map(toFields)
    .map((channel) => ({
      stream: toNumber(channel.stream),
      offset: toNumber(channel.offset),
      format: formats[toNumber(channel.format)] ?? FLOAT,
      componentCount: toNumber(channel.dimension) & 15,
    }));
  const getStride = (stream: number): number =>
    channels.reduce(
      (size, each) => size + (each.stream === stream ? each.format[0] * each.componentCount : 0),
      0,
    );
  const starts = [0];
  for (let stream = 0; stream < 4; stream++) {
    const end = starts[stream] + vertexCount * getStride(stream);
    if (end > reader.remainingSize + STREAM_ALIGNMENT) throw new FormatError(DAMAGED);
    starts.push(Math.ceil(end / STREAM_ALIGNMENT) * STREAM_ALIGNMENT);
  }
  return channels.map(({ stream, offset, format: [, read], componentCount }) => {
    if (componentCount === 0) return undefined;
    const values = new Float32Array(vertexCount * componentCount);
    const stride = getStride(stream);
    for (let vertex = 0; vertex < vertexCount; vertex++) {
      reader.offset = starts[stream] + vertex * stride + offset;
      for (let i = 0; i < componentCount; i++) values[vertex * componentCount + i] = read(reader);
    }
    return { componentCount, values };
  });
}

function resize(array: VertexArray | undefined, componentCount: number): Float32Array | undefined {
  if (!array) return undefined;
  const resized = new Float32Array((array.values.length / array.componentCount) * componentCount);
  return resized.map((_, index) => {
    const [vertex, component] = [Math.floor(index / componentCount), index % componentCount];
    return component < array.componentCount
      ? array.values[vertex * array.componentCount + component]
      : 1;
  });
}

function readSubmeshes(fields: Fields): Uint32Array[] {
  const reader = new ByteReader(toBytes(fields.m_IndexBuffer), true);
  const [size, read] = toBoolean(fields.m_IndexFormat) ? UINT32 : UINT16;
  return toList(fields.m_SubMeshes)
    .map(toFields)
    .map((submesh) => {
      reader.offset = toNumber(submesh.firstByte);
      const count = toNumber(submesh.indexCount);
      if (count * size > reader.remainingSize) throw new FormatError(DAMAGED);
      const indices = new Uint32Array(count).map(() => read(reader) + toNumber(submesh.baseVertex));
      const topology = toNumber(submesh.topology);
      if (topology === TOPOLOGY_TRIANGLES) return indices;
      if (topology !== TOPOLOGY_QUADS)
        throw new FormatError('it has lines or points, which are not drawn');
      const corners = [0, 1, 2, 0, 2, 3];
      return new Uint32Array(1.5 * count).map(
        (_, i) => indices[4 * Math.floor(i / 6) + corners[i % 6]],
      );
    });
}

/** In its bind pose, if it is skinned. */
export function readMeshAsset(fields: Fields): MeshData {
  if (toBoolean(fields.m_MeshCompression))
    throw new FormatError('its mesh is compressed; set Mesh Compression to Off');
  const isOld =
    toNumber(fields.serializedVersion, 'm_BonesAABB' in fields ? Infinity : 0) <
    FIRST_VERSION_WITH_ATTRIBUTE_FORMATS;
  const channels = readChannels(toFields(fields.m_VertexData), isOld ? OLD_FORMATS : FORMATS);
  const { tangent, color, firstUv, uvCount } =
    channels.length > OLD_CHANNEL_COUNT ? LAYOUT : OLD_LAYOUT;
  const position = resize(channels[0], 3);
  if (!position?.length) throw new FormatError('its mesh has no vertices');
  return {
    position,
    normal: resize(channels[1], 3),
    tangent: resize(channels[tangent], 4),
    color: resize(channels[color], 4),
    uvSets: channels.slice(firstUv, firstUv + uvCount),
    submeshes: readSubmeshes(fields),
  };
}
