// A model as every reader returns it: right-handed, with counterclockwise front faces and v = 0 at
// the bottom of an image.
import { LIMIT_TRIANGLES } from '../../engine/limits.ts';
import { FormatError } from '../format-error.ts';
import { Matrix4, type Vector3 } from '../math.ts';

export interface Attribute {
  componentCount: number;
  values: Float32Array;
  /** For each polygon corner, the index of its element in `values`. */
  indices: Uint32Array;
}

export interface Bone {
  node: number;
  /** From the mesh's node to the bone's node, in the bind pose. */
  bindMatrix: Matrix4;
  /** Indices of position elements. */
  points: Uint32Array;
  weights: Float32Array;
}

export interface BlendShape {
  /** 1 is the whole shape. */
  weight: number;
  points: Uint32Array;
  /** Three for each of `points`. */
  offsets: Float32Array;
}

export interface Geometry {
  name: string;
  /** Corner counts. Absent if every polygon is a triangle. */
  polygonSizes?: Uint32Array;
  /** Indices into the node's `materials`. Absent if all are 0. */
  polygonMaterials?: Uint32Array;
  position: Attribute;
  /** A zero vector is a missing normal. */
  normal?: Attribute;
  tangent?: Attribute;
  color?: Attribute;
  uvSets: Attribute[];
  bones?: Bone[];
  blendShapes?: BlendShape[];
}

export interface ModelMaterial {
  name: string;
  color?: number[];
  /** The diffuse texture's path on the author's machine. */
  texture?: string;
}

export interface ModelNode {
  name: string;
  /** An earlier node, or -1. */
  parent: number;
  /** To its parent. */
  matrix: Matrix4;
  /** From its geometry to the node. Children do not inherit it. */
  geometryMatrix?: Matrix4;
  /** What it rotates about, in its own space. */
  pivot?: Vector3;
  isHidden?: boolean;
  /** Several nodes may share one. */
  geometry?: Geometry;
  materials: ModelMaterial[];
}

export interface Model {
  nodes: ModelNode[];
  metersPerUnit: number;
}

/** Reads a file that the model refers to, by the name that the model gives. */
export type ReadSibling = (name: string) => Promise<Uint8Array | undefined>;

export function countTriangles({ polygonSizes, position }: Geometry): number {
  if (!polygonSizes) return Math.floor(position.indices.length / 3);
  return polygonSizes.reduce((count, size) => count + Math.max(size - 2, 0), 0);
}

export function checkTriangleCount(triangleCount: number): void {
  if (triangleCount > LIMIT_TRIANGLES) {
    throw new FormatError(`it has more than the limit of ${LIMIT_TRIANGLES} triangles`);
  }
}

/** Calls `visit` with each polygon's index, first corner and corner count. */
export function forEachPolygon(
  geometry: Geometry,
  visit: (polygon: number, firstCorner: number, size: number) => void,
): void {
  const polygonCount = geometry.polygonSizes?.length ?? countTriangles(geometry);
  for (let polygon = 0, firstCorner = 0; polygon < polygonCount; polygon++) {
    const size = geometry.polygonSizes?.[polygon] ?? 3;
    visit(polygon, firstCorner, size);
    firstCorner += size;
  }
}

export function readVector(attribute: Attribute, corner: number, result: Vector3): Vector3 {
  return result.fromArray(attribute.values, 3 * attribute.indices[corner]);
}

/** Indices for an attribute that has one element for each corner. */
export function createSequence(count: number): Uint32Array {
  const sequence = new Uint32Array(count);
  for (let index = 0; index < count; index++) sequence[index] = index;
  return sequence;
}

/** Each node's matrix to the model's space. */
export function computeWorldMatrices(nodes: ModelNode[]): Matrix4[] {
  const matrices: Matrix4[] = [];
  for (const { parent, matrix } of nodes) {
    matrices.push(new Matrix4().multiplyMatrices(matrices[parent] ?? new Matrix4(), matrix));
  }
  return matrices;
}
