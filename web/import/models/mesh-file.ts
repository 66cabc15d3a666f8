// Writes the core's mesh format, which docs/presets.md describes.
import { concatenateBytes } from '../../engine/encoding.ts';

export interface VertexArray {
  componentCount: number;
  values: Float32Array;
}

export interface MeshData {
  position: Float32Array;
  normal?: Float32Array;
  tangent?: Float32Array;
  color?: Float32Array;
  /** Up to eight. A set may be absent. */
  uvSets: (VertexArray | undefined)[];
  /** Three vertex indices for each triangle of each submesh. */
  submeshes: Uint32Array[];
}

const MAGIC = new TextEncoder().encode('PONDMESH');
const VERSION = 2;
export const MAX_UV_SETS = 8;

/** `mesh` is in Unity's axes, with clockwise front faces. */
export function encodeMeshFile(mesh: MeshData): Uint8Array {
  const attributes = [mesh.position, mesh.normal, mesh.tangent, mesh.color];
  const attributeBits = attributes.reduce((bits, values, i) => bits | (values ? 1 << i : 0), 0);
  const triangleCounts = Uint32Array.from(mesh.submeshes, (indices) => indices.length / 3);
  const triangleCount = triangleCounts.reduce((sum, count) => sum + count, 0);
  const vertexCount = mesh.position.length / 3;
  return concatenateBytes([
    MAGIC,
    Uint32Array.of(VERSION, vertexCount, triangleCount, attributeBits, mesh.submeshes.length),
    Uint8Array.from({ length: MAX_UV_SETS }, (_, set) => mesh.uvSets[set]?.componentCount ?? 0),
    ...[...attributes, ...mesh.uvSets.map((set) => set?.values)].filter((each) => !!each),
    ...mesh.submeshes,
    triangleCounts,
  ]);
}
