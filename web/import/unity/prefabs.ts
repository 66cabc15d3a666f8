// Expands the prefab instances of a scene or prefab, nested ones too, and applies their overrides.
import { LIMIT_INCLUDE_DEPTH, LIMIT_OBJECTS } from '../../engine/limits.ts';
import { FormatError } from '../format-error.ts';
import { type AssetDatabase, AssetError, attributeErrors } from './asset-database.ts';
import type { OmissionReport } from './report.ts';
import {
  CLASS,
  createFields,
  type Fields,
  isFields,
  Reference,
  type Scope,
  toFields,
  toList,
  toReference,
  toText,
  type UnityObject,
  type Value,
} from './serialized.ts';

/** A game object has a few components, and a character hundreds of bones that draw nothing. */
const MAX_EXPANDED_OBJECTS = 50 * LIMIT_OBJECTS;
const MAX_ARRAY_LENGTH = 65_536;

function copyValue(value: Value, from: Scope, to: Scope): Value {
  if (value instanceof Reference)
    return value.target === from ? new Reference(value.fileId, to) : value;
  if (Array.isArray(value)) return value.map((item) => copyValue(item, from, to));
  if (!isFields(value)) return value;
  const copy = createFields();
  for (const name in value) copy[name] = copyValue(value[name], from, to);
  return copy;
}

/** Its fields are copied when they are first read, with their references leading into `to`. */
function copyObject(object: UnityObject, from: Scope, to: Scope): UnityObject {
  let fields: Fields | undefined;
  const getFields = (): Fields => {
    fields ??= toFields(copyValue(object.fields, from, to));
    return fields;
  };
  // Inheriting keeps what a model's mesh has besides its fields.
  return Object.create(object, { fields: { get: getFields }, original: { value: object } });
}

/** `path` is like "m_LocalPosition.x", "m_Materials.Array.data[1]" or "m_Materials.Array.size". */
function setProperty(fields: Fields, path: string, value: Value): void {
  const keys = path
    .replace(/\.Array\.data\[(\d+)\]/g, '.$1')
    .replace(/\.Array\.size$/, '.length')
    .split('.');
  const isArrayKey = (key: string): boolean => /^(\d+|length)$/.test(key);
  let parent = fields;
  for (const [index, key] of keys.entries()) {
    const isLast = index === keys.length - 1;
    if (Array.isArray(parent)) {
      const number = Number(key === 'length' ? value : key);
      if (!isArrayKey(key) || !Number.isInteger(number) || number < 0 || number > MAX_ARRAY_LENGTH)
        return;
    }
    if (isLast) parent[key] = value;
    else if (!isFields(parent[key]) && !Array.isArray(parent[key])) {
      parent[key] = isArrayKey(keys[index + 1]) ? [] : createFields();
    }
    parent = parent[key] as Fields;
  }
}

/** The field names changed in Unity 2018.3. */
function getSource({ fields }: UnityObject): Reference | undefined {
  return toReference(fields.m_CorrespondingSourceObject ?? fields.m_PrefabParentObject);
}

function getOwner({ fields }: UnityObject): UnityObject | undefined {
  return toReference(fields.m_PrefabInstance ?? fields.m_PrefabInternal)?.localObject;
}

export function isTransform({ classId }: UnityObject): boolean {
  return classId === CLASS.transform || classId === CLASS.rectTransform;
}

/** The id by which the outer file refers to an object of one of its instances. */
function combineIds(instanceId: string, sourceId: string): string {
  return String(BigInt.asUintN(63, BigInt(instanceId) ^ BigInt(sourceId)));
}

function applyModifications(modification: Fields, objects: Scope): void {
  for (const override of toList(modification.m_Modifications).map(toFields)) {
    const target = objects.get(toReference(override.target)?.fileId ?? '');
    const value = toReference(override.objectReference) ?? override.value;
    if (target) setProperty(target.fields, toText(override.propertyPath), value);
  }
  for (const removed of [
    ...toList(modification.m_RemovedComponents),
    ...toList(modification.m_RemovedGameObjects),
  ]) {
    const fields = objects.get(toReference(removed)?.fileId ?? '')?.fields;
    // A component without a game object is never reached, and nor is an inactive subtree.
    if (fields) Object.assign(fields, { m_GameObject: undefined, m_IsActive: 0 });
  }
  for (const object of objects.values()) {
    if (isTransform(object) && !toReference(object.fields.m_Father)) {
      object.fields.m_Father = modification.m_TransformParent;
    }
  }
}

function findInstanceName(modification: Fields): string {
  const overrides = toList(modification.m_Modifications).map(toFields);
  return toText(overrides.find(({ propertyPath }) => propertyPath === 'm_Name')?.value) || 'prefab';
}

export class PrefabExpander {
  readonly #database: AssetDatabase;
  readonly #report: OmissionReport;
  #objectCount = 0;

  constructor(database: AssetDatabase, report: OmissionReport) {
    this.#database = database;
    this.#report = report;
  }

  async #expandInstance(
    instanceId: string,
    scope: Scope,
    members: [string, UnityObject][],
    ancestors: string[],
  ): Promise<void> {
    const { fields } = scope.get(instanceId) as UnityObject;
    const guid = toReference(fields.m_SourcePrefab ?? fields.m_ParentPrefab)?.guid;
    // A binary scene holds whole copies of an instance's objects, with the overrides applied.
    const isStored = members.some(([, object]) => !object.isStripped && isTransform(object));
    if (guid === undefined || isStored) return;
    const modification = toFields(fields.m_Modification);
    const objects = await this.#report.tolerate(findInstanceName(modification), async () =>
      this.expand(await this.#database.requirePath(guid), ancestors),
    );
    if (!objects) return;
    applyModifications(modification, objects);
    for (const [sourceId, object] of objects) scope.set(combineIds(instanceId, sourceId), object);
    for (const [fileId, placeholder] of members) {
      const object = objects.get(getSource(placeholder)?.fileId ?? '');
      if (object) scope.set(fileId, object);
    }
  }

  /**
   * A private copy of the asset's objects, and of those of its instances. One object may have
   * several ids. A placeholder remains only if its prefab could not be read.
   */
  async expand(path: string, ancestors: string[] = []): Promise<Scope> {
    if (ancestors.includes(path)) throw new AssetError(path, 'it contains an instance of itself');
    const original = await this.#database.loadAsset(path);
    return attributeErrors(path, async () => {
      this.#objectCount += original.size;
      if (ancestors.length > LIMIT_INCLUDE_DEPTH || this.#objectCount > MAX_EXPANDED_OBJECTS) {
        throw new FormatError(
          `prefabs nest past the limits of ${LIMIT_INCLUDE_DEPTH} levels and ${MAX_EXPANDED_OBJECTS} objects`,
        );
      }
      const scope: Scope = new Map();
      for (const [fileId, object] of original)
        scope.set(fileId, copyObject(object, original, scope));
      const entries = [...scope];
      const instances = entries.filter(([, object]) => object.classId === CLASS.prefabInstance);
      const members = entries.filter(
        ([, object]) =>
          instances.length > 0 && (object.isStripped || isTransform(object)) && getSource(object),
      );
      const membersByOwner = Map.groupBy(members, ([, object]) => getOwner(object));
      for (const [instanceId, instance] of instances) {
        await this.#expandInstance(instanceId, scope, membersByOwner.get(instance) ?? [], [
          ...ancestors,
          path,
        ]);
      }
      return scope;
    });
  }
}
