// Joins every mesh of a model into one, with a submesh for each material. Like Unity's importers,
// it makes the model left-handed by negating X.

import { concatenateBytes } from '../../engine/encoding.ts';
import { LIMIT_MATERIALS } from '../../engine/limits.ts';
import { FormatError } from '../format-error.ts';
import { Matrix4 } from '../math.ts';
import { applyBlendShapes, applySkin, transformMesh } from './deform.ts';
import { buildIndexedMesh, type IndexedMesh } from './indexed-mesh.ts';
import { MAX_UV_SETS, type MeshData } from './mesh-file.ts';
import {
  checkTriangleCount,
  computeWorldMatrices,
  countTriangles,
  type Geometry,
  type Model,
  type ModelMaterial,
} from './model.ts';

interface Part {
  mesh: IndexedMesh;
  materials: ModelMaterial[];
}

export function createUnityAxisMatrix(scale: number): Matrix4 {
  return new Matrix4().makeScale(-scale, scale, scale);
}

function poseParts({ nodes, metersPerUnit }: Model): Part[] {
  const toUnity = createUnityAxisMatrix(metersPerUnit);
  const worldMatrices = computeWorldMatrices(nodes).map((matrix) => matrix.premultiply(toUnity));
  const meshes = new Map<Geometry, IndexedMesh>();
  return nodes.flatMap(({ geometry, geometryMatrix = new Matrix4(), materials }, index) => {
    if (!geometry || countTriangles(geometry) === 0) return [];
    const { bones = [], blendShapes = [] } = geometry;
    const rest = meshes.get(geometry) ?? applyBlendShapes(buildIndexedMesh(geometry), blendShapes);
    meshes.set(geometry, rest);
    const matrix = worldMatrices[index].clone().multiply(geometryMatrix);
    const boneMatrices = bones.map(({ node, bindMatrix }) =>
      worldMatrices[node].clone().multiply(bindMatrix).multiply(geometryMatrix),
    );
    const mesh = bones.length
      ? applySkin(rest, bones, boneMatrices, matrix)
      : transformMesh(rest, matrix);
    return [{ mesh, materials }];
  });
}

/** Undefined if no part has the attribute. A part without it gets `fillValue`. */
function joinAttribute(
  parts: Part[],
  getValues: (mesh: IndexedMesh) => Float32Array | undefined,
  componentCount: number,
  fillValue = 0,
): Float32Array | undefined {
  if (!parts.some(({ mesh }) => getValues(mesh))) return undefined;
  const arrays = parts.map(
    ({ mesh }) =>
      getValues(mesh) ?? new Float32Array(componentCount * mesh.points.length).fill(fillValue),
  );
  return arrays.length === 1 ? arrays[0] : new Float32Array(concatenateBytes(arrays).buffer);
}

function joinSubmeshes(parts: Part[]): Uint32Array[] {
  const submeshIndices = new Map<ModelMaterial | undefined, number>();
  const pieces: Uint32Array[][] = [];
  let firstVertex = 0;
  for (const { mesh, materials } of parts) {
    mesh.submeshes.forEach((indices, submesh) => {
      const material = materials[mesh.materialIndices[submesh]];
      const target = submeshIndices.get(material) ?? Math.min(pieces.length, LIMIT_MATERIALS - 1);
      submeshIndices.set(material, target);
      pieces[target] ??= [];
      pieces[target].push(indices.map((vertex) => firstVertex + vertex));
    });
    firstVertex += mesh.points.length;
  }
  return pieces.map((arrays) => new Uint32Array(concatenateBytes(arrays).buffer));
}

export function flattenModel(model: Model): MeshData {
  const counts = model.nodes.map(({ geometry }) => (geometry ? countTriangles(geometry) : 0));
  checkTriangleCount(counts.reduce((sum, count) => sum + count, 0));
  const parts = poseParts(model);
  const position = joinAttribute(parts, (mesh) => mesh.position, 3);
  if (!position) throw new FormatError('it has no faces');
  const uvSets = Array.from({ length: MAX_UV_SETS }, (_, set) => {
    const values = joinAttribute(parts, (mesh) => mesh.uvSets[set]?.values, 2);
    return values && { componentCount: 2, values };
  });
  return {
    position,
    normal: joinAttribute(parts, (mesh) => mesh.normal, 3),
    color: joinAttribute(parts, (mesh) => mesh.color, 4, 1),
    uvSets,
    submeshes: joinSubmeshes(parts),
  };
}
