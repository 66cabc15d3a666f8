// Splits polygons into triangles: a fan where that covers the polygon, and otherwise ear clipping.
import earcut from 'earcut';
import { Quaternion, Vector3 } from '../math.ts';
import {
  type Attribute,
  countTriangles,
  forEachPolygon,
  type Geometry,
  readVector,
} from './model.ts';

const [origin, edgeA, edgeB, normal] = Array.from({ length: 4 }, () => new Vector3());

/** Twice the triangle's area, along its normal. Valid until the next call. */
function computeAreaVector(position: Attribute, a: number, b: number, c: number): Vector3 {
  readVector(position, a, origin);
  readVector(position, b, edgeA).sub(origin);
  return edgeA.cross(readVector(position, c, edgeB).sub(origin));
}

/** Its length is twice the polygon's area. Holds for a concave polygon too. */
export function computePolygonNormal(
  position: Attribute,
  first: number,
  size: number,
  result: Vector3,
): Vector3 {
  result.set(0, 0, 0);
  for (let i = 2; i < size; i++) {
    result.add(computeAreaVector(position, first, first + i - 1, first + i));
  }
  return result;
}

function isCoveredByFan(position: Attribute, first: number, size: number): boolean {
  computePolygonNormal(position, first, size, normal);
  for (let i = 2; i < size; i++) {
    if (computeAreaVector(position, first, first + i - 1, first + i).dot(normal) < 0) return false;
  }
  return true;
}

/** Returns three corners for each triangle, with the polygon's winding. */
function clipEars(position: Attribute, first: number, size: number): number[] {
  computePolygonNormal(position, first, size, normal).normalize();
  const toPlane = new Quaternion().setFromUnitVectors(normal, new Vector3(0, 0, 1));
  const outline = Array.from({ length: size }, (_, i) => {
    const { x, y } = readVector(position, first + i, origin).applyQuaternion(toPlane);
    return [x, y];
  });
  const corners = earcut(outline.flat()).map((index) => first + index);
  for (let i = 0; i < corners.length; i += 3) {
    const [a, b, c] = corners.slice(i, i + 3);
    if (computeAreaVector(position, a, b, c).dot(normal) < 0) [corners[i], corners[i + 2]] = [c, a];
  }
  return corners;
}

/** The same geometry with triangles only. It shares the attributes' values. */
export function triangulate(geometry: Geometry): Geometry {
  if (!geometry.polygonSizes) return geometry;
  const maxTriangleCount = countTriangles(geometry);
  const corners = new Uint32Array(3 * maxTriangleCount);
  const materials = new Uint32Array(maxTriangleCount);
  let triangleCount = 0;
  forEachPolygon(geometry, (polygon, first, size) => {
    const addTriangle = (a: number, b: number, c: number): void => {
      corners[3 * triangleCount] = a;
      corners[3 * triangleCount + 1] = b;
      corners[3 * triangleCount + 2] = c;
      materials[triangleCount++] = geometry.polygonMaterials?.[polygon] ?? 0;
    };
    if (size <= 3 || isCoveredByFan(geometry.position, first, size)) {
      for (let i = 2; i < size; i++) addTriangle(first, first + i - 1, first + i);
      return;
    }
    const ears = clipEars(geometry.position, first, size);
    for (let i = 0; i < ears.length; i += 3) addTriangle(ears[i], ears[i + 1], ears[i + 2]);
  });
  const usedCorners = corners.subarray(0, 3 * triangleCount);
  const reindex = (attribute: Attribute): Attribute => ({
    ...attribute,
    indices: usedCorners.map((corner) => attribute.indices[corner]),
  });
  return {
    ...geometry,
    polygonSizes: undefined,
    polygonMaterials: materials.subarray(0, triangleCount),
    position: reindex(geometry.position),
    normal: geometry.normal && reindex(geometry.normal),
    tangent: geometry.tangent && reindex(geometry.tangent),
    color: geometry.color && reindex(geometry.color),
    uvSets: geometry.uvSets.map(reindex),
  };
}
