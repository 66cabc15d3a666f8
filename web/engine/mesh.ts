// Copies a mesh of the loaded scene out of the core.
import type { MeshData } from '../import/models/mesh-file.ts';
import type { Core } from './core.ts';

/** core/include/pond_mesh.h describes it. Arrays are addresses. */
interface MeshReply {
  vertexCount: number;
  attributes: number[];
  componentCounts: number[];
  indices: number;
  triangleCounts: number[];
}

export function readMesh(core: Core, objectIndex: number): MeshData {
  const { value } = core.call<MeshReply>('mesh', { object: objectIndex });
  if (!value) throw new RangeError(`object ${objectIndex} has no mesh`);
  const readWords = (address: number, count: number): ArrayBuffer =>
    core.read(address, 4 * count).buffer;
  const [position, normal, tangent, color, ...uvSets] = value.componentCounts.map(
    (componentCount, index) => ({
      componentCount,
      values: new Float32Array(
        readWords(value.attributes[index], componentCount * value.vertexCount),
      ),
    }),
  );
  let nextAddress = value.indices;
  const submeshes = value.triangleCounts.map((triangleCount) => {
    const indices = new Uint32Array(readWords(nextAddress, 3 * triangleCount));
    nextAddress += indices.byteLength;
    return indices;
  });
  return {
    position: position.values,
    normal: normal.values,
    tangent: tangent.values,
    color: color.values,
    uvSets: uvSets.map((set) => (set.componentCount > 0 ? set : undefined)),
    submeshes,
  };
}
