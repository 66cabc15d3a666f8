// Reads the vertices, faces, groups and material names of an OBJ file. three.js's loader draws
// outside a concave face, drops the faces of an object that also has lines, and reads "2,5" as 2.
import { decodeText } from '../../engine/encoding.ts';
import { FormatError } from '../format-error.ts';
import { Matrix4 } from '../math.ts';
import {
  type Attribute,
  checkTriangleCount,
  type Model,
  type ModelMaterial,
  type ModelNode,
} from './model.ts';

/** The faces of one `g` statement. Each index array has an entry for each corner. */
interface Group {
  polygonSizes: number[];
  polygonMaterials: number[];
  indices: [position: number[], uv: number[], normal: number[]];
}

interface Statement {
  /** Of its last line, if it is continued. */
  line: number;
  words: string[];
}

const COMPONENT_COUNTS = [3, 2, 3];
/** For `v`, `vt` and `vn`, in the order that a face's corner names them. */
const LIST_INDICES = new Map([
  ['v', 0],
  ['vt', 1],
  ['vn', 2],
]);

function* readStatements(text: string): Generator<Statement> {
  let line = 0;
  let continued = '';
  for (const [, content] of text.matchAll(/([^\r\n#]*)[^\r\n]*(?:\r\n?|\n|$)/g)) {
    line++;
    const trimmed = content.trim();
    if (trimmed.endsWith('\\')) {
      continued += `${trimmed.slice(0, -1)} `;
    } else {
      yield { line, words: (continued + trimmed).split(/\s+/) };
      continued = '';
    }
  }
}

/** Counts words without parsing them, so that a file over the limit is rejected quickly. */
function countTriangles(text: string): number {
  let triangleCount = 0;
  for (const [, corners] of text.matchAll(/^f([ \t][^\r\n#]*)/gm)) {
    let cornerCount = 0;
    for (let i = 1; i < corners.length; i++) {
      if (corners.charCodeAt(i) > 32 && corners.charCodeAt(i - 1) <= 32) cornerCount++;
    }
    triangleCount += Math.max(cornerCount - 2, 0);
  }
  return triangleCount;
}

function createSyntaxError({ line, words }: Statement, expectation: string): FormatError {
  const text = words.join(' ').slice(0, 60);
  return new FormatError(`line ${line} should ${expectation}, but is "${text}"`);
}

class ObjReader {
  /** Element 0 of each list is zeros, for a corner that has no UV or no normal. */
  readonly #lists = COMPONENT_COUNTS.map((count) => new Array<number>(count).fill(0));
  /** By position index, for the vertices that have one. */
  readonly #colors = new Map<number, number[]>();
  readonly #groups = new Map<string, Group>();
  readonly #materialIndices = new Map<string, number>();
  #groupName = 'default';
  #materialName = '';

  readStatement(statement: Statement, splitsGroups: boolean): void {
    const [keyword] = statement.words;
    const listIndex = LIST_INDICES.get(keyword);
    if (listIndex !== undefined) this.#readElement(statement, listIndex);
    else if (keyword === 'f') this.#readFace(statement);
    else if (keyword === 'usemtl') this.#materialName = statement.words.slice(1).join(' ');
    else if (keyword === 'g' && splitsGroups)
      this.#groupName = statement.words.slice(1).join(' ') || 'default';
  }

  #readElement(statement: Statement, listIndex: number): void {
    const numbers = statement.words.slice(1).map(Number);
    const isUv = listIndex === 1;
    if (numbers.length < (isUv ? 1 : 3) || !numbers.every(Number.isFinite)) {
      throw createSyntaxError(statement, `hold ${isUv ? '' : '3 '}numbers such as 0.5`);
    }
    const list = this.#lists[listIndex];
    if (listIndex === 0 && numbers.length >= 6)
      this.#colors.set(list.length / 3, numbers.slice(3, 6));
    for (let i = 0; i < COMPONENT_COUNTS[listIndex]; i++) list.push(numbers[i] ?? 0);
  }

  /** A reference counts from 1, or back from the latest element if it is negative. */
  #resolveReference(statement: Statement, listIndex: number, reference: string): number {
    const count = this.#lists[listIndex].length / COMPONENT_COUNTS[listIndex];
    const number = Number(reference);
    const index = number < 0 ? count + number : number;
    if (Number.isInteger(index) && index >= 1 && index < count) return index;
    throw createSyntaxError(statement, 'use only vertices that are listed above it');
  }

  #readFace(statement: Statement): void {
    const group = this.#groups.get(this.#groupName) ?? {
      polygonSizes: [],
      polygonMaterials: [],
      indices: [[], [], []],
    };
    this.#groups.set(this.#groupName, group);
    const material = this.#materialIndices.get(this.#materialName) ?? this.#materialIndices.size;
    this.#materialIndices.set(this.#materialName, material);
    group.polygonSizes.push(statement.words.length - 1);
    group.polygonMaterials.push(material);
    for (let corner = 1; corner < statement.words.length; corner++) {
      const references = statement.words[corner].split('/');
      for (let list = 0; list < 3; list++) {
        const isGiven = list === 0 || references[list];
        group.indices[list].push(
          isGiven ? this.#resolveReference(statement, list, references[list]) : 0,
        );
      }
    }
  }

  #createColors(): Float32Array | undefined {
    if (this.#colors.size === 0) return undefined;
    const colors = new Float32Array((this.#lists[0].length / 3) * 4).fill(1);
    for (const [index, color] of this.#colors) colors.set(color, 4 * index);
    return colors;
  }

  createNodes(): ModelNode[] {
    const values = this.#lists.map((list) => new Float32Array(list));
    const colors = this.#createColors();
    const materials: ModelMaterial[] = [...this.#materialIndices.keys()].map((name) => ({ name }));
    return Array.from(this.#groups, ([name, group]) => {
      const [position, uv, normal] = group.indices.map(
        (indices, list): Attribute => ({
          componentCount: COMPONENT_COUNTS[list],
          values: values[list],
          indices: new Uint32Array(indices),
        }),
      );
      const geometry = {
        name,
        polygonSizes: new Uint32Array(group.polygonSizes),
        polygonMaterials: new Uint32Array(group.polygonMaterials),
        position,
        normal,
        color: colors && { componentCount: 4, values: colors, indices: position.indices },
        uvSets: uv.indices.some(Boolean) ? [uv] : [],
      };
      return { name, parent: -1, matrix: new Matrix4(), geometry, materials };
    });
  }
}

/** With `splitsGroups`, each group is a node, as in Unity. Otherwise there is one node. */
export function readObj(bytes: Uint8Array, splitsGroups = false): Model {
  const text = decodeText(bytes);
  checkTriangleCount(countTriangles(text));
  const reader = new ObjReader();
  for (const statement of readStatements(text)) reader.readStatement(statement, splitsGroups);
  return { nodes: reader.createNodes(), metersPerUnit: 1 };
}
