// Runs the FBX reader of core/fbx, and copies its result out of WebAssembly memory.
import load from '#fbx';
import { toCoreBytes } from '../../engine/encoding.ts';
import { LIMIT_TRIANGLES } from '../../engine/limits.ts';
import { DAMAGED, FormatError } from '../format-error.ts';
import { Matrix4, Vector3 } from '../math.ts';
import type { Attribute, Geometry, Model, ModelMaterial, ModelNode } from './model.ts';

// The JSON of core/hosts/fbx/fbx_host.c. core/fbx/fbx.h explains each field.

type ArrayLocation = [address: number, length: number];

interface FbxAttribute {
  componentCount: number;
  values: ArrayLocation;
  indices: ArrayLocation;
}

interface FbxMesh {
  name: string;
  polygonSizes: ArrayLocation;
  polygonMaterials: ArrayLocation;
  position: FbxAttribute;
  normal: FbxAttribute;
  color: FbxAttribute;
  uvSets: FbxAttribute[];
  bones: { node: number; bindMatrix: number[]; points: ArrayLocation; weights: ArrayLocation }[];
  blendShapes: { weight: number; points: ArrayLocation; offsets: ArrayLocation }[];
}

interface FbxNode {
  name: string;
  parent: number;
  matrix: number[];
  geometryMatrix: number[];
  pivot: number[];
  isVisible: boolean;
  mesh: number;
  materials: ArrayLocation;
}

interface FbxScene {
  metersPerUnit: number;
  axisMatrix: number[];
  nodes: FbxNode[];
  meshes: FbxMesh[];
  materials: ModelMaterial[];
}

/** By FbxStatus. */
const FAILURES = [
  '',
  'it is not an FBX file',
  DAMAGED,
  'it is older than FBX 6.1; export it again',
  `it has more than the limit of ${LIMIT_TRIANGLES} triangles`,
];

const toMatrix = (elements: number[]): Matrix4 => new Matrix4().fromArray(elements);

function copyScene(scene: FbxScene, memory: ArrayBufferLike): Model {
  const copyFloats = (location: ArrayLocation): Float32Array =>
    new Float32Array(memory, ...location).slice();
  const copyIndices = (location: ArrayLocation): Uint32Array =>
    new Uint32Array(memory, ...location).slice();
  const copyAttribute = ({ componentCount, values, indices }: FbxAttribute): Attribute => ({
    componentCount,
    values: copyFloats(values),
    indices: copyIndices(indices),
  });
  const copyMesh = (mesh: FbxMesh): Geometry => ({
    name: mesh.name,
    polygonSizes: copyIndices(mesh.polygonSizes),
    polygonMaterials: copyIndices(mesh.polygonMaterials),
    position: copyAttribute(mesh.position),
    normal: mesh.normal.componentCount ? copyAttribute(mesh.normal) : undefined,
    color: mesh.color.componentCount ? copyAttribute(mesh.color) : undefined,
    uvSets: mesh.uvSets.filter((set) => set.componentCount).map(copyAttribute),
    bones: mesh.bones.map(({ node, bindMatrix, points, weights }) => ({
      node,
      bindMatrix: toMatrix(bindMatrix),
      points: copyIndices(points),
      weights: copyFloats(weights),
    })),
    blendShapes: mesh.blendShapes.map(({ weight, points, offsets }) => ({
      weight,
      points: copyIndices(points),
      offsets: copyFloats(offsets),
    })),
  });
  const geometries = scene.meshes.map(copyMesh);
  const copyNode = (node: FbxNode): ModelNode => ({
    name: node.name,
    parent: node.parent,
    // As in Unity, the top-level nodes turn a Z-up file upright.
    matrix: toMatrix(node.matrix).premultiply(
      node.parent < 0 ? toMatrix(scene.axisMatrix) : new Matrix4(),
    ),
    geometryMatrix: toMatrix(node.geometryMatrix),
    pivot: new Vector3().fromArray(node.pivot),
    isHidden: !node.isVisible,
    geometry: geometries[node.mesh],
    materials: Array.from(copyIndices(node.materials), (index) => scene.materials[index]),
  });
  return { nodes: scene.nodes.map(copyNode), metersPerUnit: scene.metersPerUnit };
}

export async function readFbx(content: Uint8Array): Promise<Model> {
  const bytes = toCoreBytes(content);
  const module = await load({ printErr: () => {} });
  const address = module._malloc(bytes.length + 1);
  module.HEAPU8.set(bytes, address);
  module.HEAPU8[address + bytes.length] = 0;
  const reply: { status: number; errorLine: number; scene?: FbxScene } = JSON.parse(
    module.UTF8ToString(module._read_fbx(address, bytes.length)),
  );
  if (reply.scene) return copyScene(reply.scene, module.HEAPU8.buffer);
  throw new FormatError(
    reply.errorLine
      ? `it is damaged or cut short at line ${reply.errorLine}`
      : FAILURES[reply.status],
  );
}
