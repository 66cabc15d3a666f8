// Finds the polygon corners that are equal in every attribute, with an open-addressing hash table.
import type { Attribute } from './model.ts';

export interface Welding {
  /** For each corner, the index of its vertex. Vertices are numbered in order of first use. */
  vertexOfCorner: Uint32Array;
  /** For each vertex, the first corner that has it. */
  cornerOfVertex: Uint32Array;
}

/** An attribute whose values are compared as bits. */
interface Column {
  words: Uint32Array;
  size: number;
  indices: Uint32Array;
}

function hashCorner(columns: Column[], corner: number): number {
  let hash = 0;
  for (const { words, size, indices } of columns) {
    const offset = indices[corner] * size;
    for (let i = 0; i < size; i++) {
      hash = Math.imul(hash ^ words[offset + i], 0x9e3779b1);
      hash ^= hash >>> 15;
    }
  }
  return hash;
}

function areEqual(columns: Column[], cornerA: number, cornerB: number): boolean {
  for (const { words, size, indices } of columns) {
    const offsetA = indices[cornerA] * size;
    const offsetB = indices[cornerB] * size;
    for (let i = 0; offsetA !== offsetB && i < size; i++) {
      if (words[offsetA + i] !== words[offsetB + i]) return false;
    }
  }
  return true;
}

export function weldCorners(attributes: Attribute[]): Welding {
  const columns = attributes.map(({ values, componentCount, indices }) => ({
    words: new Uint32Array(values.buffer, values.byteOffset, values.length),
    size: componentCount,
    indices,
  }));
  const cornerCount = attributes[0].indices.length;
  const vertexOfCorner = new Uint32Array(cornerCount);
  const cornerOfVertex = new Uint32Array(cornerCount);
  const table = new Int32Array(2 ** (33 - Math.clz32(cornerCount))).fill(-1);
  const mask = table.length - 1;
  let vertexCount = 0;
  for (let corner = 0; corner < cornerCount; corner++) {
    let slot = hashCorner(columns, corner) & mask;
    while (table[slot] >= 0 && !areEqual(columns, cornerOfVertex[table[slot]], corner)) {
      slot = (slot + 1) & mask;
    }
    if (table[slot] < 0) {
      cornerOfVertex[vertexCount] = corner;
      table[slot] = vertexCount++;
    }
    vertexOfCorner[corner] = table[slot];
  }
  return { vertexOfCorner, cornerOfVertex: cornerOfVertex.slice(0, vertexCount) };
}

/** The attribute's elements at these corners, one after another. */
export function gatherValues(attribute: Attribute, corners: Uint32Array): Float32Array {
  const { componentCount, values, indices } = attribute;
  const gathered = new Float32Array(corners.length * componentCount);
  for (let index = 0; index < corners.length; index++) {
    const offset = indices[corners[index]] * componentCount;
    for (let i = 0; i < componentCount; i++)
      gathered[index * componentCount + i] = values[offset + i];
  }
  return gathered;
}
