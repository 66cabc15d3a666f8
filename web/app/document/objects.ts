// Queries and edits on a preset's `objects`. Other entries refer to an object by its index.
import { getArrayAt, getValueAt, type JSONPath, type JsonEdit } from './json-edit.ts';

export const listObjects = (preset: unknown): readonly unknown[] => getArrayAt(preset, ['objects']);

/** The names in the object's `material` or `materials`. */
export function listObjectMaterials(object: unknown): string[] {
  const names = [getValueAt(object, ['material']), ...getArrayAt(object, ['materials'])];
  return names.filter((name) => typeof name === 'string');
}

/** Such as "2. sphere": the position in the list, and the name or else the mesh. */
export function getObjectLabel(preset: unknown, index: number): string {
  const object = listObjects(preset)[index];
  const name = getValueAt(object, ['name']) || getValueAt(object, ['mesh']) || '';
  return `${index + 1}. ${String(name).replace(/^builtin:|^.*\//, '')}`.trim();
}

export function getParent(preset: unknown, index: number): number | undefined {
  const parent = getValueAt(preset, ['objects', index, 'parent']);
  return typeof parent === 'number' && parent in listObjects(preset) ? parent : undefined;
}

/** The object's parent, grandparent and so on. A cycle ends the list. */
export function listAncestors(preset: unknown, index: number): number[] {
  const ancestors = new Set<number>();
  let parent = getParent(preset, index);
  while (parent !== undefined && !ancestors.has(parent)) {
    ancestors.add(parent);
    parent = getParent(preset, parent);
  }
  return [...ancestors];
}

/** Removes an object with its descendants, as Unity does, and renumbers references to the rest. */
export function getRemoveObjectEdits(preset: unknown, index: number): JsonEdit[] {
  const indices = [...listObjects(preset).keys()];
  const removed = indices.filter((it) => it === index || listAncestors(preset, it).includes(index));
  const renumber = (list: JSONPath, key: string, removesEntry: boolean): JsonEdit[] =>
    [...getArrayAt(preset, list).keys()].reverse().flatMap((entry): JsonEdit[] => {
      const target = getValueAt(preset, [...list, entry, key]);
      if (typeof target !== 'number') return [];
      if (removed.includes(target)) return removesEntry ? [[[...list, entry], undefined]] : [];
      const shift = removed.filter((it) => it < target).length;
      return shift > 0 ? [[[...list, entry, key], target - shift]] : [];
    });
  return [
    ...renumber(['objects'], 'parent', false),
    ...renumber(['ripples', 'clicks'], 'object', true),
    ...renumber(['cameras'], 'reflect', true),
    ...removed.toReversed().map((it): JsonEdit => [['objects', it], undefined]),
  ];
}
