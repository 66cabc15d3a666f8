// Queries and edits on a preset's `materials`. Other entries refer to a material by its name.
import {
  findStrings,
  getArrayAt,
  getKeysAt,
  getValueAt,
  type JSONPath,
  type JsonEdit,
  parseJson,
  renameJsonKey,
  setJsonValues,
} from './json-edit.ts';
import { listObjectMaterials, listObjects } from './objects.ts';

const BACKGROUND: JSONPath = ['camera', 'background'];
const STEP_LISTS: JSONPath[] = [['post'], ['simulation', 'start'], ['simulation', 'steps']];

/** The skies and the steps, each of which may be a material's name or `{ "material": name }`. */
function listEffectPaths(preset: unknown): JSONPath[] {
  const steps = STEP_LISTS.flatMap((list) => getArrayAt(preset, list).map((_, i) => [...list, i]));
  return [BACKGROUND, ['environment', 'sky'], ...steps];
}

/** Returns `path` or its `material` member, whichever holds the name. */
const getNamePath = (preset: unknown, path: JSONPath): JSONPath =>
  typeof getValueAt(preset, path) === 'string' ? path : [...path, 'material'];

const findEffectsUsing = (preset: unknown, material: string): JSONPath[] =>
  listEffectPaths(preset).filter(
    (path) => getValueAt(preset, getNamePath(preset, path)) === material,
  );

function findObjectSlotsUsing(preset: unknown, material: string): JSONPath[] {
  const slots = listObjects(preset).flatMap((_, index) =>
    ['material', 'materials'].flatMap((key) => findStrings(preset, ['objects', index, key])),
  );
  return slots.filter(([, name]) => name === material).map(([path]) => path);
}

/** The indices of the objects that use `material`. */
export const findObjectsUsing = (preset: unknown, material: string): number[] =>
  listObjects(preset).flatMap((it, index) =>
    listObjectMaterials(it).includes(material) ? index : [],
  );

export const isMaterialUsed = (preset: unknown, material: string): boolean =>
  findObjectsUsing(preset, material).length + findEffectsUsing(preset, material).length > 0;

/** The material that draws the background, if one does. */
export function getSkyMaterial(preset: unknown): string | undefined {
  const name = getValueAt(preset, getNamePath(preset, BACKGROUND));
  return getKeysAt(preset, ['materials']).find((material) => material === name);
}

export interface PropertyOverrides {
  /** The indices of the objects that use the material and override the property. */
  readonly objects: readonly number[];
  /** Whether that is every use of the material, so that its own value has no effect. */
  readonly isTotal: boolean;
}

/** By property name; a property that no object overrides is absent. */
export function findOverrides(preset: unknown, material: string): Map<string, PropertyOverrides> {
  const users = findObjectsUsing(preset, material);
  const hasOtherUse = findEffectsUsing(preset, material).length > 0;
  const pairs = users.flatMap((index) =>
    getKeysAt(preset, ['objects', index, 'properties']).map((name) => ({ name, index })),
  );
  const groups = [...Map.groupBy(pairs, ({ name }) => name)];
  return new Map(
    groups.map(([name, group]) => [
      name,
      {
        objects: group.map(({ index }) => index),
        isTotal: !hasOtherUse && group.length === users.length,
      },
    ]),
  );
}

/** Where to write a property so that the image changes: the material, or else its first override. */
export function getEffectivePath(preset: unknown, material: string, property: string): JSONPath {
  const overrides = findOverrides(preset, material).get(property);
  const owner = overrides?.isTotal ? ['objects', overrides.objects[0]] : ['materials', material];
  return [...owner, 'properties', property];
}

/** Returns the preset's `text` with the material and every reference to it renamed. */
export function renameMaterial(text: string, material: string, newName: string): string {
  const preset = parseJson(text);
  const paths = [
    ...findObjectSlotsUsing(preset, material),
    ...findEffectsUsing(preset, material).map((path) => getNamePath(preset, path)),
  ];
  const edits = paths.map((path): JsonEdit => [path, newName]);
  return renameJsonKey(setJsonValues(text, edits), ['materials', material], newName);
}

/** Deletes `material` and the effects that use it. Its objects get `replacement`. */
export function getDeleteMaterialEdits(
  preset: unknown,
  material: string,
  replacement: string,
): JsonEdit[] {
  const removed = [...findEffectsUsing(preset, material).reverse(), ['materials', material]];
  return [
    ...findObjectSlotsUsing(preset, material).map((path): JsonEdit => [path, replacement]),
    ...removed.map((path): JsonEdit => [path, undefined]),
  ];
}
