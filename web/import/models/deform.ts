// Poses a mesh: blend shapes, linear blend skinning, and a plain transform.
import { Matrix3, Matrix4, Vector3 } from '../math.ts';
import type { IndexedMesh } from './indexed-mesh.ts';
import type { BlendShape, Bone } from './model.ts';

function countPoints({ points }: IndexedMesh): number {
  return points.reduce((count, point) => Math.max(count, point + 1), 0);
}

/** `weights` replace the shapes' own, by index. Normals stay as they are. */
export function applyBlendShapes(
  mesh: IndexedMesh,
  shapes: BlendShape[],
  weights: number[] = [],
): IndexedMesh {
  const getWeight = (index: number): number => weights[index] ?? shapes[index].weight;
  if (shapes.every((_, index) => getWeight(index) === 0)) return mesh;
  const sums = new Float32Array(3 * countPoints(mesh));
  shapes.forEach(({ points, offsets }, index) => {
    offsets.forEach((offset, i) => {
      sums[3 * points[Math.floor(i / 3)] + (i % 3)] += getWeight(index) * offset;
    });
  });
  const position = mesh.position.map(
    (value, i) => value + sums[3 * mesh.points[Math.floor(i / 3)] + (i % 3)],
  );
  return { ...mesh, position };
}

/** `getMatrix` gives each vertex's matrix. With `isMirrored`, the winding is reversed to match. */
function transformVertices(
  mesh: IndexedMesh,
  getMatrix: (vertex: number) => Matrix4,
  isMirrored: boolean,
): IndexedMesh {
  const [position, normal] = [mesh.position.slice(), mesh.normal.slice()];
  const tangent = mesh.tangent?.slice();
  const vector = new Vector3();
  const normalMatrix = new Matrix3();
  let previousMatrix: Matrix4 | undefined;
  for (let vertex = 0; vertex < mesh.points.length; vertex++) {
    const matrix = getMatrix(vertex);
    if (matrix !== previousMatrix) normalMatrix.getNormalMatrix(matrix);
    previousMatrix = matrix;
    vector
      .fromArray(position, 3 * vertex)
      .applyMatrix4(matrix)
      .toArray(position, 3 * vertex);
    vector
      .fromArray(normal, 3 * vertex)
      .applyNormalMatrix(normalMatrix)
      .toArray(normal, 3 * vertex);
    if (!tangent) continue;
    vector
      .fromArray(tangent, 4 * vertex)
      .transformDirection(matrix)
      .toArray(tangent, 4 * vertex);
    if (isMirrored) tangent[4 * vertex + 3] *= -1;
  }
  const submeshes = isMirrored ? mesh.submeshes.map(reverseWinding) : mesh.submeshes;
  return { ...mesh, position, normal, tangent, submeshes };
}

function reverseWinding(indices: Uint32Array): Uint32Array {
  const offsets = [0, 1, -1];
  return indices.map((_, corner) => indices[corner + offsets[corner % 3]]);
}

export function transformMesh(mesh: IndexedMesh, matrix: Matrix4): IndexedMesh {
  return transformVertices(mesh, () => matrix, matrix.determinant() < 0);
}

/**
 * `boneMatrices` take the mesh from its own space to the result's, one for each of `bones`. A point
 * that no bone moves takes `unskinnedMatrix`.
 */
export function applySkin(
  mesh: IndexedMesh,
  bones: Bone[],
  boneMatrices: Matrix4[],
  unskinnedMatrix: Matrix4,
): IndexedMesh {
  const sums = new Float32Array(16 * countPoints(mesh));
  bones.forEach(({ points, weights }, bone) => {
    const { elements } = boneMatrices[bone];
    points.forEach((point, index) => {
      for (let i = 0; i < 16; i++) sums[16 * point + i] += weights[index] * elements[i];
    });
  });
  const getMatrix = (vertex: number): Matrix4 => {
    const sum = new Matrix4().fromArray(sums, 16 * mesh.points[vertex]);
    // The last element of an affine matrix is 1, so here it is the total weight.
    const totalWeight = sum.elements[15];
    return totalWeight > 0 ? sum.multiplyScalar(1 / totalWeight) : unskinnedMatrix;
  };
  return transformVertices(mesh, getMatrix, unskinnedMatrix.determinant() < 0);
}
