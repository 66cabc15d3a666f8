// Exports the meshes that the core drew as Unity's own mesh assets, so that no importer's settings
// can change them.
import { concatenateBytes } from '../../../engine/encoding.ts';
import { Box3, Vector3 } from '../../math.ts';
import { MAX_UV_SETS, type MeshData } from '../../models/mesh-file.ts';
import { getStem, toFileName } from '../../paths.ts';
import { findBuiltinReference } from '../builtin-assets.ts';
import { CLASS, createVector, type Fields, Reference } from '../serialized.ts';
import { type ExportContext, getAssetPath, type Json } from './export-context.ts';
import { formatDocuments, OBJECT_HEADER } from './yaml-writer.ts';

const MESH_ID = '4300000';
const INDEX_FORMAT_32_BIT = 1;
/** Blend weights and blend indices. */
const SKIN_CHANNEL_COUNT = 2;

export interface ExportedMesh {
  reference: Reference;
  submeshCount: number;
}

function createBounds(position: Float32Array): Fields {
  const box = new Box3().setFromArray(position);
  return {
    m_Center: createVector('xyz', box.getCenter(new Vector3()).toArray()),
    m_Extent: createVector('xyz', box.getSize(new Vector3()).divideScalar(2).toArray()),
  };
}

/** One stream of interleaved floats. */
function createVertexData({ position, normal, tangent, color, uvSets }: MeshData): Fields {
  const vertexCount = position.length / 3;
  const uvArrays = Array.from(
    { length: MAX_UV_SETS + SKIN_CHANNEL_COUNT },
    (_, set) => uvSets[set]?.values,
  );
  const arrays = [position, normal, tangent, color, ...uvArrays].map(
    (values) => values ?? new Float32Array(),
  );
  const stride = arrays.reduce((sum, values) => sum + values.length / vertexCount, 0);
  const data = new Float32Array(stride * vertexCount);
  let nextOffset = 0;
  const m_Channels = arrays.map((values) => {
    const dimension = values.length / vertexCount;
    const offset = dimension ? nextOffset : 0;
    nextOffset += dimension;
    values.forEach((value, index) => {
      data[Math.floor(index / dimension) * stride + offset + (index % dimension)] = value;
    });
    return { stream: 0, offset: 4 * offset, format: 0, dimension };
  });
  return {
    serializedVersion: 3,
    m_VertexCount: vertexCount,
    m_Channels,
    m_DataSize: data.byteLength,
    _typelessdata: new Uint8Array(data.buffer),
  };
}

function createMeshFields(name: string, mesh: MeshData): Fields {
  const localAABB = createBounds(mesh.position);
  let nextByte = 0;
  const m_SubMeshes = mesh.submeshes.map((indices) => {
    const firstByte = nextByte;
    nextByte += indices.byteLength;
    return {
      serializedVersion: 2,
      firstByte,
      indexCount: indices.length,
      topology: 0,
      baseVertex: 0,
      firstVertex: 0,
      vertexCount: mesh.position.length / 3,
      localAABB,
    };
  });
  return {
    ...OBJECT_HEADER,
    m_Name: name,
    serializedVersion: 10,
    m_SubMeshes,
    m_Shapes: { vertices: [], shapes: [], channels: [], fullWeights: [] },
    m_BindPose: [],
    m_BoneNameHashes: '',
    m_RootBoneNameHash: 0,
    m_BonesAABB: [],
    m_VariableBoneCountWeights: { m_Data: '' },
    m_MeshCompression: 0,
    m_IsReadable: 1,
    m_KeepVertices: 1,
    m_KeepIndices: 1,
    m_IndexFormat: INDEX_FORMAT_32_BIT,
    m_IndexBuffer: concatenateBytes(mesh.submeshes),
    m_VertexData: createVertexData(mesh),
    m_LocalAABB: localAABB,
    m_MeshUsageFlags: 0,
  };
}

export class MeshExporter {
  readonly #context: ExportContext;
  readonly #meshes = new Map<string, ExportedMesh>();

  constructor(context: ExportContext) {
    this.#context = context;
  }

  async #write(name: string, objectIndex: number): Promise<ExportedMesh> {
    const mesh = await this.#context.engine.readMesh(objectIndex);
    const guid = this.#context.writer.add({
      path: getAssetPath(this.#context, `Meshes/${toFileName(name)}.asset`),
      content: formatDocuments([
        {
          classId: CLASS.mesh,
          className: 'Mesh',
          fileId: MESH_ID,
          fields: createMeshFields(name, mesh),
        },
      ]),
      importerName: 'NativeFormatImporter',
      settings: { mainObjectFileID: MESH_ID },
    });
    return { reference: new Reference(MESH_ID, guid), submeshCount: mesh.submeshes.length };
  }

  async add({ mesh: name, fit }: Json, objectIndex: number): Promise<ExportedMesh> {
    const builtin = fit ? undefined : findBuiltinReference('mesh', name);
    if (builtin) return { reference: builtin, submeshCount: 1 };
    const key = `${Boolean(fit)} ${name}`;
    const mesh = this.#meshes.get(key) ?? (await this.#write(getStem(name), objectIndex));
    this.#meshes.set(key, mesh);
    return mesh;
  }
}
