// Unity's serialized objects, the same whether a file is text or binary.

/** The objects that a reference without a GUID can name, by file id. */
export type Scope = Map<string, UnityObject>;

/** A pointer to an object. File ids have 64 bits, so they are kept as decimal text. */
export class Reference {
  readonly fileId: string;
  /** The GUID of another asset, or the scope of the file that holds the reference. */
  readonly target: string | Scope;

  constructor(fileId: string, target: string | Scope) {
    this.fileId = fileId;
    this.target = target;
  }

  get guid(): string | undefined {
    return typeof this.target === 'string' ? this.target : undefined;
  }

  /** The object, if it is in the same file. */
  get localObject(): UnityObject | undefined {
    return typeof this.target === 'string' ? undefined : this.target.get(this.fileId);
  }
}

/** A text file gives every scalar as a string, and bytes as hexadecimal text. */
export type Value = string | number | Uint8Array | Reference | Value[] | Fields | undefined;

export interface Fields {
  [name: string]: Value;
}

export interface UnityObject {
  readonly classId: number;
  /** A placeholder for an object of a prefab instance. */
  readonly isStripped?: boolean;
  readonly fields: Fields;
  /** In a copy for a prefab instance, the object of the asset. */
  readonly original?: UnityObject;
}

export const CLASS = {
  gameObject: 1,
  transform: 4,
  camera: 20,
  material: 21,
  meshRenderer: 23,
  texture2D: 28,
  meshFilter: 33,
  mesh: 43,
  skybox: 45,
  cubemap: 89,
  renderSettings: 104,
  light: 108,
  monoBehaviour: 114,
  texture3D: 117,
  skinnedMeshRenderer: 137,
  lightmapSettings: 157,
  lodGroup: 205,
  spriteRenderer: 212,
  reflectionProbe: 215,
  rectTransform: 224,
  prefabInstance: 1001,
} as const;

/** Field names come from the file, so `__proto__` must be an ordinary one. */
export function createFields(): Fields {
  return Object.create(null);
}

export function isFields(value: Value): value is Fields {
  const isObject = typeof value === 'object';
  return (
    isObject &&
    !Array.isArray(value) &&
    !(value instanceof Uint8Array || value instanceof Reference)
  );
}

// Each conversion below gives its default for a value that is absent or of another type.

export function toFields(value: Value): Fields {
  return isFields(value) ? value : {};
}

export function toList(value: Value): Value[] {
  return Array.isArray(value) ? value : [];
}

export function toText(value: Value): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value) : '';
}

/** Unity writes Infinity for some defaults, and JSON has no such number. */
const MAX_FLOAT = 3e38;

export function toNumber(value: Value, defaultValue = 0): number {
  const number = toText(value).trim() === '' ? Number.NaN : Number(value);
  return Number.isNaN(number) ? defaultValue : Math.max(-MAX_FLOAT, Math.min(number, MAX_FLOAT));
}

export function toBoolean(value: Value, defaultValue = false): boolean {
  return toNumber(value, Number(defaultValue)) !== 0;
}

/** `components` has a letter for each field, as in "xyz". */
export function toVector(value: Value, components: string, defaults: number[] = []): number[] {
  return Array.from(components, (name, index) => toNumber(toFields(value)[name], defaults[index]));
}

/** The inverse of toVector(). */
export function createVector(components: string, numbers: number[]): Fields {
  return Object.fromEntries(Array.from(components, (name, index) => [name, numbers[index]]));
}

export function toColor(value: Value, defaults = [1, 1, 1, 1]): number[] {
  const { rgba } = toFields(value);
  if (rgba === undefined) return toVector(value, 'rgba', defaults);
  return [0, 8, 16, 24].map((shift) => ((toNumber(rgba) >>> shift) & 255) / 255);
}

/** Undefined for a null reference too. */
export function toReference(value: Value): Reference | undefined {
  return value instanceof Reference && value.fileId !== '0' ? value : undefined;
}

export function toBytes(value: Value): Uint8Array {
  if (value instanceof Uint8Array) return value;
  const hex = toText(value);
  return new Uint8Array(hex.length >> 1).map((_, index) =>
    Number.parseInt(hex.slice(2 * index, 2 * index + 2), 16),
  );
}

/**
 * The pairs of a serialized dictionary. An item is `key: value`, or `first` beside `second`, and
 * the oldest text files repeat the key `data` in place of a list.
 */
export function toPairs(value: Value): [key: Value, value: Value][] {
  const items = Array.isArray(value) ? value : [toFields(value).data ?? []].flat();
  return items
    .map(toFields)
    .flatMap((item): [Value, Value][] =>
      'first' in item ? [[item.first, item.second]] : Object.entries(item),
    );
}

export function findObject(scope: Scope, ...classIds: number[]): UnityObject | undefined {
  return [...scope.values()].find(({ classId }) => classIds.includes(classId));
}
