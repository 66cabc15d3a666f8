// Turns a geometry's polygons into indexed triangles, with the normals and tangents to draw them.
import { generateTangents } from 'three/addons/libs/mikktspace.module.js';
import { FormatError } from '../format-error.ts';
import type { MeshData } from './mesh-file.ts';
import { type Attribute, createSequence, type Geometry } from './model.ts';
import { completeNormals } from './normals.ts';
import { triangulate } from './triangulate.ts';
import { gatherValues, weldCorners } from './weld.ts';

/** In the geometry's own space. */
export interface IndexedMesh extends MeshData {
  normal: Float32Array;
  /** For each submesh, its index in the node's materials. Unity orders them by first use. */
  materialIndices: number[];
  /** For each vertex, its index among the geometry's positions, which deformers refer to. */
  points: Uint32Array;
}

export interface MeshSettings {
  /** Ignore the file's normals. */
  recomputesNormals?: boolean;
  smoothingDegrees?: number;
  /** Use MikkTSpace. Otherwise the core computes tangents from the UVs. */
  computesTangents?: boolean;
}

const DEFAULT_SMOOTHING_DEGREES = 60;

function computeTangents({ position, normal, uvSets: [uv] }: Geometry): Attribute | undefined {
  if (!normal || !uv) return undefined;
  const indices = createSequence(position.indices.length);
  const [positions, normals, uvs] = [position, normal, uv].map((each) =>
    gatherValues(each, indices),
  );
  return { componentCount: 4, values: generateTangents(positions, normals, uvs), indices };
}

/** Maps each material index, in order of first use, to its triangles' vertex indices. */
function groupByMaterial(
  vertexOfCorner: Uint32Array,
  materials?: Uint32Array,
): Map<number, Uint32Array> {
  if (!materials) return new Map([[0, vertexOfCorner]]);
  const cursors = new Map<number, number>();
  for (const material of materials) cursors.set(material, (cursors.get(material) ?? 0) + 3);
  const groups = new Map([...cursors].map(([material, size]) => [material, new Uint32Array(size)]));
  cursors.clear();
  materials.forEach((material, triangle) => {
    const indices = groups.get(material) as Uint32Array;
    const cursor = cursors.get(material) ?? 0;
    for (let i = 0; i < 3; i++) indices[cursor + i] = vertexOfCorner[3 * triangle + i];
    cursors.set(material, cursor + 3);
  });
  return groups;
}

/** Coincident points may be deformed differently, so they must not be welded. */
function getPointIdentity({ position, bones, blendShapes }: Geometry): Attribute | undefined {
  if (!bones?.length && !blendShapes?.length) return undefined;
  const values = new Float32Array(createSequence(position.values.length / 3));
  return { componentCount: 1, values, indices: position.indices };
}

/** The `materialIndices` that buildIndexedMesh() would give, without the work. */
export function listMaterialIndices({ polygonMaterials, polygonSizes }: Geometry): number[] {
  return [
    ...new Set(
      polygonMaterials?.filter((_, polygon) => (polygonSizes?.[polygon] ?? 3) >= 3) ?? [0],
    ),
  ];
}

export function buildIndexedMesh(source: Geometry, settings: MeshSettings = {}): IndexedMesh {
  const { recomputesNormals, smoothingDegrees = DEFAULT_SMOOTHING_DEGREES } = settings;
  const shaded = { ...source, normal: recomputesNormals ? undefined : source.normal };
  shaded.normal = completeNormals(shaded, smoothingDegrees);
  const geometry = triangulate(shaded);
  const { position, color, uvSets } = geometry;
  const normal = geometry.normal as Attribute;
  const tangent = settings.computesTangents ? computeTangents(geometry) : geometry.tangent;
  const attributes = [position, normal, tangent, color, ...uvSets, getPointIdentity(geometry)];
  const { vertexOfCorner, cornerOfVertex } = weldCorners(attributes.filter((each) => !!each));
  const gather = (attribute: Attribute): Float32Array => gatherValues(attribute, cornerOfVertex);
  const groups = groupByMaterial(vertexOfCorner, geometry.polygonMaterials);
  const mesh = {
    position: gather(position),
    normal: gather(normal),
    tangent: tangent && gather(tangent),
    color: color && gather(color),
    uvSets: uvSets.map((set) => ({ componentCount: set.componentCount, values: gather(set) })),
    submeshes: [...groups.values()],
    materialIndices: [...groups.keys()],
    points: cornerOfVertex.map((corner) => position.indices[corner]),
  };
  if (!mesh.position.every(Number.isFinite)) {
    throw new FormatError('a face uses a vertex that is missing or is not a number');
  }
  return mesh;
}
