// Reads the geometry of glTF, GLB and VRM files with glTF Transform.
import {
  type Accessor,
  GLB_BUFFER,
  type GLTF,
  type JSONDocument,
  Logger,
  type Node,
  Primitive,
  WebIO,
} from '@gltf-transform/core';
import {
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  type InstancedMesh,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
} from '@gltf-transform/extensions';
import { decodeText } from '../../engine/encoding.ts';
import { ByteReader } from '../bytes.ts';
import { FormatError, startsWithText } from '../format-error.ts';
import { Matrix3, Matrix4, Quaternion, Vector3 } from '../math.ts';
import { MAX_UV_SETS } from './mesh-file.ts';
import {
  type Attribute,
  createSequence,
  type Geometry,
  type Model,
  type ModelMaterial,
  type ModelNode,
  type ReadSibling,
} from './model.ts';

const EXTENSIONS = [
  EXTMeshGPUInstancing,
  EXTMeshoptCompression,
  KHRDracoMeshCompression,
  KHRMeshQuantization,
];

/** KHR_texture_transform, which quantizers use to restore the range of their UVs. */
interface TextureTransform {
  offset?: number[];
  scale?: number[];
  rotation?: number;
}

/** Every texture of a quantized material has the same transform, so the first one found serves. */
function findTextureTransform(json: unknown): TextureTransform | undefined {
  if (typeof json !== 'object' || json === null) return undefined;
  if ('KHR_texture_transform' in json) return json.KHR_texture_transform as TextureTransform;
  return Object.values(json).map(findTextureTransform).find(Boolean);
}

/** Leaves out what only appearance and animation need, so that no image has to be present. */
function keepGeometryOnly(json: GLTF.IGLTF): GLTF.IGLTF {
  const isGeometryExtension = (name: string): boolean =>
    EXTENSIONS.some((extension) => extension.EXTENSION_NAME === name);
  const materials = json.materials?.map((material) => ({
    name: material.name,
    extras: { uvTransform: findTextureTransform(material) },
  }));
  return {
    ...json,
    materials,
    images: undefined,
    textures: undefined,
    animations: undefined,
    extensionsUsed: json.extensionsUsed?.filter(isGeometryExtension),
    extensionsRequired: undefined,
  };
}

async function readBuffers(
  { json, resources }: JSONDocument,
  readSibling: ReadSibling,
): Promise<void> {
  for (const { uri } of json.buffers ?? []) {
    if (uri === undefined || uri.startsWith('data:')) continue;
    const name = decodeURIComponent(uri);
    const bytes = await readSibling(name);
    if (!bytes)
      throw new FormatError(`it needs the file "${name}" beside it; a .glb needs no others`);
    resources[uri] = new Uint8Array(bytes);
  }
}

/** The decoders are large, so each is loaded only for a file that uses it. */
async function registerDecoders(io: WebIO, extensionNames: string[]): Promise<void> {
  if (extensionNames.includes(KHRDracoMeshCompression.EXTENSION_NAME)) {
    const { createDracoDecoder } = await import('#draco');
    io.registerDependencies({ 'draco3d.decoder': await createDracoDecoder() });
  }
  if (extensionNames.includes(EXTMeshoptCompression.EXTENSION_NAME)) {
    const { MeshoptDecoder } = await import('meshoptimizer/decoder');
    await MeshoptDecoder.ready;
    io.registerDependencies({ 'meshopt.decoder': MeshoptDecoder });
  }
}

/** Components that the accessor lacks, such as a colour's alpha, are 1. */
function readAttribute(
  accessor: Accessor,
  componentCount: number,
  indices: Uint32Array,
): Attribute {
  const values = new Float32Array(componentCount * accessor.getCount());
  const element = [1, 1, 1, 1];
  for (let index = 0; index < accessor.getCount(); index++) {
    accessor.getElement(index, element);
    for (let i = 0; i < componentCount; i++) values[index * componentCount + i] = element[i];
  }
  if (indices.some((index) => index >= accessor.getCount())) {
    throw new FormatError('a face uses a vertex that the file does not have');
  }
  return { componentCount, values, indices };
}

/** Applies the transform, and turns glTF's v, which runs down an image, upwards. */
function convertUvs({ values }: Attribute, transform: TextureTransform = {}): void {
  const { offset = [0, 0], scale = [1, 1], rotation = 0 } = transform;
  const [cosine, sine] = [Math.cos(rotation), Math.sin(rotation)];
  const matrix = new Matrix3(cosine, sine, offset[0], -sine, cosine, offset[1], 0, 0, 1);
  const uv = new Vector3();
  for (let i = 0; i < values.length; i += 2) {
    uv.set(values[i] * scale[0], values[i + 1] * scale[1], 1).applyMatrix3(matrix);
    values.set([uv.x, 1 - uv.y], i);
  }
}

/** Three vertex indices for each triangle. Points and lines have none. */
function listTriangles(primitive: Primitive, vertexCount: number): Uint32Array {
  const indices = new Uint32Array(
    primitive.getIndices()?.getArray() ?? createSequence(vertexCount),
  );
  const expand = (getOffsets: (triangle: number) => number[]): Uint32Array =>
    createSequence(3 * Math.max(indices.length - 2, 0)).map(
      (corner) => indices[getOffsets(Math.floor(corner / 3))[corner % 3]],
    );
  switch (primitive.getMode()) {
    case Primitive.Mode.TRIANGLES:
      return indices.subarray(0, indices.length - (indices.length % 3));
    case Primitive.Mode.TRIANGLE_STRIP:
      return expand((i) => [i, i + 1 + (i % 2), i + 2 - (i % 2)]);
    case Primitive.Mode.TRIANGLE_FAN:
      return expand((i) => [i + 1, i + 2, 0]);
    default:
      return new Uint32Array();
  }
}

function readPrimitive(primitive: Primitive): Geometry | undefined {
  const positions = primitive.getAttribute('POSITION');
  if (!positions) return undefined;
  const indices = listTriangles(primitive, positions.getCount());
  const read = (semantic: string, componentCount: number): Attribute | undefined => {
    const accessor = primitive.getAttribute(semantic);
    return accessor ? readAttribute(accessor, componentCount, indices) : undefined;
  };
  const uvSets = Array.from({ length: MAX_UV_SETS }, (_, set) => read(`TEXCOORD_${set}`, 2)).filter(
    (set) => !!set,
  );
  const transform = primitive.getMaterial()?.getExtras().uvTransform as
    | TextureTransform
    | undefined;
  for (const [index, set] of uvSets.entries()) convertUvs(set, index === 0 ? transform : undefined);
  return {
    name: '',
    position: readAttribute(positions, 3, indices),
    normal: read('NORMAL', 3),
    color: read('COLOR_0', 4),
    uvSets,
  };
}

function listInstanceMatrices(node: Node): Matrix4[] {
  const world = new Matrix4().fromArray(node.getWorldMatrix());
  const instancing = node.getExtension<InstancedMesh>(EXTMeshGPUInstancing.EXTENSION_NAME);
  if (!instancing) return [world];
  return Array.from({ length: instancing.listAttributes()[0].getCount() }, (_, index) => {
    const read = (semantic: string, element: number[]): number[] =>
      instancing.getAttribute(semantic)?.getElement(index, element) ?? element;
    const translation = new Vector3().fromArray(read('TRANSLATION', [0, 0, 0]));
    const rotation = new Quaternion().fromArray(read('ROTATION', [0, 0, 0, 1]));
    const scale = new Vector3().fromArray(read('SCALE', [1, 1, 1]));
    return new Matrix4().compose(translation, rotation, scale).premultiply(world);
  });
}

/** Each instance of each primitive becomes a top-level node. */
export async function readGltf(bytes: Uint8Array, readSibling: ReadSibling): Promise<Model> {
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .registerExtensions(EXTENSIONS);
  const source = startsWithText(bytes, 'glTF')
    ? splitGlb(bytes)
    : { json: JSON.parse(decodeText(bytes)), resources: {} };
  source.json = keepGeometryOnly(source.json);
  await readBuffers(source, readSibling);
  await registerDecoders(io, source.json.extensionsUsed ?? []);
  const root = (await io.readJSON(source)).getRoot();
  const scene = root.getDefaultScene() ?? root.listScenes()[0];
  if (!scene) throw new FormatError('it has no scene');

  const primitives = root.listMeshes().flatMap((mesh) => mesh.listPrimitives());
  const geometries = new Map(primitives.map((primitive) => [primitive, readPrimitive(primitive)]));
  const materials = new Map<unknown, ModelMaterial[]>(
    root.listMaterials().map((each) => [each, [{ name: each.getName() }]]),
  );
  const nodes: ModelNode[] = [];
  scene.traverse((node) => {
    for (const primitive of node.getMesh()?.listPrimitives() ?? []) {
      const shared = {
        name: node.getName(),
        parent: -1,
        geometry: geometries.get(primitive),
        materials: materials.get(primitive.getMaterial()) ?? [],
      };
      for (const matrix of listInstanceMatrices(node)) nodes.push({ ...shared, matrix });
    }
  });
  return { nodes, metersPerUnit: 1 };
}

/** The library's own function rejects a GLB whose images are separate files. */
function splitGlb(bytes: Uint8Array): JSONDocument {
  const reader = new ByteReader(bytes, true);
  reader.skip(12);
  const readChunk = (): Uint8Array<ArrayBuffer> => {
    const size = reader.readNumber('Uint32');
    reader.skip(4);
    return new Uint8Array(reader.readBytes(size));
  };
  const json = JSON.parse(decodeText(readChunk()));
  return { json, resources: reader.remainingSize ? { [GLB_BUFFER]: readChunk() } : {} };
}
