// Gives a model's objects the file ids by which scenes refer to them. Until 2019, Unity listed the
// ids in the .meta file, by class and name. Since then an id is a hash of the class and the path.
import xxhash from 'xxhash-wasm';
import {
  CLASS,
  type Fields,
  Reference,
  type Scope,
  toFields,
  toPairs,
  toText,
  type UnityObject,
} from './serialized.ts';

export const ROOT_NAME = '//RootNode';
/** A listed id is the class times this, plus a serial number. */
const IDS_PER_CLASS = 100_000;

const CLASS_NAMES = new Map<number, string>([
  [CLASS.gameObject, 'GameObject'],
  [CLASS.transform, 'Transform'],
  [CLASS.material, 'Material'],
  [CLASS.meshRenderer, 'MeshRenderer'],
  [CLASS.meshFilter, 'MeshFilter'],
  [CLASS.mesh, 'Mesh'],
  [CLASS.skinnedMeshRenderer, 'SkinnedMeshRenderer'],
]);
const CLASSES_WITHOUT_SUFFIX: number[] = [CLASS.gameObject, CLASS.material, CLASS.mesh];

export interface ModelObjectTable {
  scope: Scope;
  /** `path` is the game object's from the root, or else the name of a mesh or material. */
  add(object: UnityObject, identity: { name: string; path: string }): Reference;
}

/** Maps "CLASS NAME" to the id. */
function readListedIds(importer: Fields): Map<string, string> {
  const newer = toPairs(importer.internalIDToNameTable).map(([key, name]) => [
    Object.values(toFields(key))[0],
    name,
  ]);
  const entries = [...Object.entries(toFields(importer.fileIDToRecycleName)), ...newer];
  return new Map(
    entries.map(([id, name]) => [
      `${Math.floor(Number(id) / IDS_PER_CLASS)} ${toText(name)}`,
      toText(id),
    ]),
  );
}

export async function createModelObjectTable(importer: Fields): Promise<ModelObjectTable> {
  const { h64 } = await xxhash();
  const listedIds = readListedIds(importer);
  const scope: Scope = new Map();
  const useCounts = new Map<string, number>();
  const countUse = (key: string): number => {
    const count = useCounts.get(key) ?? 0;
    useCounts.set(key, count + 1);
    return count;
  };
  const add: ModelObjectTable['add'] = (object, { name, path }) => {
    const className = CLASS_NAMES.get(object.classId);
    const suffix = CLASSES_WITHOUT_SUFFIX.includes(object.classId) ? '' : `/${className}`;
    const hashKey = `Type:${className}->${path}${suffix}`;
    const hashedId = String(BigInt.asIntN(64, h64(hashKey + countUse(hashKey))));
    const listKey = `${object.classId} ${name}`;
    const repeatCount = countUse(listKey);
    // Before 32-bit indices, Unity split a large mesh into parts. The first stands for the whole.
    const listedId =
      listedIds.get(repeatCount ? `${listKey} ${repeatCount}` : listKey) ??
      listedIds.get(`${listKey}_MeshPart0`);
    const fileId = listedId ?? hashedId;
    scope.set(fileId, object);
    return new Reference(fileId, scope);
  };
  return { scope, add };
}
