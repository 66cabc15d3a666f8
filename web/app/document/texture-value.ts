// A texture property has a short form, which is just its source. Changing a part of it needs the
// long form, `{ "texture": source, "tiling": … }`.
import {
  getValueAt,
  isObject,
  type JSONPath,
  type JsonEdit,
  type JsonObject,
} from './json-edit.ts';

const isLongForm = (value: unknown): value is JsonObject => isObject(value) && !('probe' in value);

export function getTextureSource(value: unknown): unknown {
  return (isLongForm(value) ? value.texture : value) ?? undefined;
}

/** Sets some parts of the texture at `path`, and keeps the others. */
export function getTextureEdits(preset: unknown, path: JSONPath, parts: JsonObject): JsonEdit[] {
  const value = getValueAt(preset, path);
  if (!isLongForm(value)) return [[path, { texture: value, ...parts }]];
  return Object.entries(parts).map(([key, part]) => [[...path, key], part]);
}
