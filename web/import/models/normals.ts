// Computes missing normals as Unity's importer does by default: each corner averages the polygons
// around its position that lie within the smoothing angle, weighted by area and by corner angle.
import { Vector3 } from '../math.ts';
import {
  type Attribute,
  createSequence,
  forEachPolygon,
  type Geometry,
  readVector,
} from './model.ts';
import { computePolygonNormal } from './triangulate.ts';
import { weldCorners } from './weld.ts';

/**
 * Around a position with more corners than this, polygons of nearly one direction are summed first,
 * so that the time stays linear in the corner count.
 */
const MAX_EXACT_CORNERS = 64;
const DIRECTION_CELLS_PER_UNIT = 8;

/** For each corner, its polygon's normal times its weight. */
function computeWeightedNormals(geometry: Geometry): Float32Array {
  const { position } = geometry;
  const weighted = new Float32Array(3 * position.indices.length);
  const [normal, point, toNext, toPrevious] = Array.from({ length: 4 }, () => new Vector3());
  forEachPolygon(geometry, (_, first, size) => {
    computePolygonNormal(position, first, size, normal);
    for (let i = 0; i < size; i++) {
      readVector(position, first + i, point);
      readVector(position, first + ((i + 1) % size), toNext).sub(point);
      readVector(position, first + ((i + size - 1) % size), toPrevious).sub(point);
      point.copy(normal).multiplyScalar(toNext.angleTo(toPrevious));
      point.toArray(weighted, 3 * (first + i));
    }
  });
  return weighted;
}

function mergeSimilarDirections(vectors: Vector3[]): Vector3[] {
  const sums = new Map<string, Vector3>();
  for (const vector of vectors) {
    const cell = vector.clone().setLength(DIRECTION_CELLS_PER_UNIT).round().toArray().join();
    sums.set(cell, vector.clone().add(sums.get(cell) ?? new Vector3()));
  }
  return [...sums.values()];
}

/** Calls `visit` with the corners at each distinct position. */
function forEachPosition(position: Attribute, visit: (corners: number[]) => void): void {
  const { vertexOfCorner, cornerOfVertex } = weldCorners([position]);
  const lastCorner = new Int32Array(cornerOfVertex.length).fill(-1);
  const previousCorner = new Int32Array(vertexOfCorner.length);
  vertexOfCorner.forEach((vertex, corner) => {
    previousCorner[corner] = lastCorner[vertex];
    lastCorner[vertex] = corner;
  });
  for (const last of lastCorner) {
    const corners = [];
    for (let corner = last; corner >= 0; corner = previousCorner[corner]) corners.push(corner);
    visit(corners);
  }
}

function computeSmoothNormals(geometry: Geometry, smoothingDegrees: number): Float32Array {
  const normals = computeWeightedNormals(geometry);
  // The margin keeps coplanar polygons together at an angle of 0.
  const minCosine = Math.cos((smoothingDegrees * Math.PI) / 180) - 1e-6;
  const sum = new Vector3();
  forEachPosition(geometry.position, (corners) => {
    const own = corners.map((corner) => new Vector3().fromArray(normals, 3 * corner));
    const neighbors = own.length > MAX_EXACT_CORNERS ? mergeSimilarDirections(own) : own;
    const lengths = neighbors.map((neighbor) => neighbor.length());
    corners.forEach((corner, index) => {
      const threshold = minCosine * own[index].length();
      sum.set(0, 0, 0);
      for (let i = 0; i < neighbors.length; i++) {
        if (neighbors[i].dot(own[index]) >= threshold * lengths[i]) sum.add(neighbors[i]);
      }
      (sum.lengthSq() > 0 ? sum : own[index].clone()).normalize().toArray(normals, 3 * corner);
    });
  });
  return normals;
}

/** The geometry's normals, with each missing one computed. */
export function completeNormals(geometry: Geometry, smoothingDegrees: number): Attribute {
  const { normal } = geometry;
  const given = new Vector3();
  const isGiven = (corner: number): boolean =>
    normal !== undefined && readVector(normal, corner, given).lengthSq() > 0;
  if (normal?.indices.every((_, corner) => isGiven(corner))) return normal;
  const values = computeSmoothNormals(geometry, smoothingDegrees);
  const indices = createSequence(values.length / 3);
  for (const corner of indices) {
    if (isGiven(corner)) given.toArray(values, 3 * corner);
  }
  return { componentCount: 3, values, indices };
}
