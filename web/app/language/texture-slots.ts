// Assigns a texture to a property as Unity's material inspectors do: with the keyword that makes the
// shader read it.
import type { ShaderDescription, ShaderProperty } from '../../engine/types.ts';
import { getArrayAt, type JSONPath, type JsonEdit } from '../document/json-edit.ts';
import { getTextureEdits } from '../document/texture-value.ts';

/** The maps of Standard and of URP's Lit whose keyword is not spelt like the property. */
const KEYWORD_ALIASES: Readonly<Record<string, string>> = {
  _BumpMap: '_NORMALMAP',
  _MetallicGlossMap: '_METALLICSPECGLOSSMAP',
  _SpecGlossMap: '_METALLICSPECGLOSSMAP',
  _EmissionMap: '_EMISSION',
  _DetailAlbedoMap: '_DETAIL_MULX2',
  _DetailNormalMap: '_DETAIL_MULX2',
};
/** These also enable other properties, so they stay when one map is removed. */
const SHARED_KEYWORDS = ['_EMISSION', '_DETAIL_MULX2'];

/** A texture property, and where in the preset its value goes. */
export interface TextureSlot {
  readonly type: ShaderProperty['type'];
  readonly path: JSONPath;
  /** The shader ignores the texture without this keyword. */
  readonly keyword?: string;
}

const normalizeName = (name: string): string => name.replaceAll('_', '').toUpperCase();

export function createTextureSlot(
  shader: ShaderDescription | undefined,
  property: ShaderProperty,
  path: JSONPath,
): TextureSlot {
  const { name, type } = property;
  const switches = (shader?.materialKeywordSets ?? []).filter((set) => set[0] === '').flat();
  const keyword = switches.find(
    (it) =>
      it !== '' && (normalizeName(it) === normalizeName(name) || it === KEYWORD_ALIASES[name]),
  );
  // An object's override sets no keywords.
  return { type, path, keyword: path[0] === 'materials' ? keyword : undefined };
}

/** Enables or disables the slot's keyword, if it has one. */
export function getKeywordEdits(
  preset: unknown,
  { path, keyword }: TextureSlot,
  hasTexture: boolean,
): JsonEdit[] {
  const keywordsPath = [...path.slice(0, -2), 'keywords'];
  const listed = getArrayAt(preset, keywordsPath);
  if (keyword === undefined || listed.includes(keyword) === hasTexture) return [];
  if (hasTexture) return [[keywordsPath, [...listed, keyword]]];
  return SHARED_KEYWORDS.includes(keyword)
    ? []
    : [[keywordsPath, listed.filter((it) => it !== keyword)]];
}

/** `texture` is a source, or undefined for the property's default. Tiling and sampling stay. */
export function getAssignTextureEdits(
  preset: unknown,
  slot: TextureSlot,
  texture: unknown,
): JsonEdit[] {
  return [
    ...getTextureEdits(preset, slot.path, { texture }),
    ...getKeywordEdits(preset, slot, texture !== undefined),
  ];
}
