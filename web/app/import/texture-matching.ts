// Matches image files to a shader's texture properties, and to cube faces, by their names.
import type { ShaderProperty } from '../../engine/types.ts';
import { getStem } from '../../import/paths.ts';

export const FACE_NAMES = ['+X', '-X', '+Y', '-Y', '+Z', '-Z'];

/** In the order of `FACE_NAMES`. Each pattern is tested against the end of a file's stem. */
const FACE_SUFFIXES = [
  /(\+x|x\+|pos(itive)?[_-]?x|(^|[^a-z])(px|xp|xpos|rt)|right)$/,
  /(-x|x-|neg(ative)?[_-]?x|(^|[^a-z])(nx|xn|xneg|lf)|left)$/,
  /(\+y|y\+|pos(itive)?[_-]?y|(^|[^a-z])(py|yp|ypos)|up|top)$/,
  /(-y|y-|neg(ative)?[_-]?y|(^|[^a-z])(ny|yn|yneg|dn)|down|bottom)$/,
  /(\+z|z\+|pos(itive)?[_-]?z|(^|[^a-z])(pz|zp|zpos|ft)|front)$/,
  /(-z|z-|neg(ative)?[_-]?z|(^|[^a-z])(nz|zn|zneg|bk)|back)$/,
];

/** What a texture is for, with the words that say so. */
const ROLE_WORDS: Readonly<Record<string, RegExp>> = {
  albedo: /^(albedo|diffuse|diff|base|basecolou?r|colou?r|col|main|d)$/,
  normal: /^(normals?|normalmap|normalgl|bump|bumpmap|nrm|nor|norm|n)$/,
  metallic: /^(metallic|metalness|metal|m)$/,
  specular: /^(specular|spec|s)$/,
  smoothness: /^(smoothness|roughness|rough|gloss|glossiness)$/,
  occlusion: /^(occlusion|ao)$/,
  height: /^(height|heights|heightmap|displacement|disp|parallax|h)$/,
  emission: /^(emission|emissive|illum|e)$/,
  mask: /^mask$/,
  noise: /^noise$/,
  ramp: /^(ramp|gradient)$/,
  matcap: /^matcap$/,
  ...Object.fromEntries(
    ['front', 'back', 'left', 'right', 'up', 'down'].map((side) => [side, new RegExp(`^${side}$`)]),
  ),
};

/** Splits at punctuation, digits and camel case. */
const splitWords = (text: string): string[] =>
  (text.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? []).map((word) => word.toLowerCase());

const findRoles = (text: string): string[] =>
  splitWords(text).flatMap((word) =>
    Object.keys(ROLE_WORDS).filter((role) => ROLE_WORDS[role].test(word)),
  );

/** The role is a suffix, as in "Metal_Albedo". "MetallicSmoothness" is Unity's metallic map. */
function getFileRole(file: string): string | undefined {
  // A single letter names a role only after other words, as in "rock_n".
  const stem = getStem(file).replace(/^[a-z](?![a-z])/i, '');
  const packed = /(metallic|specular).*(smoothness|gloss)/i.exec(stem);
  return packed?.[1].toLowerCase() ?? findRoles(stem).at(-1);
}

function getPropertyRole({ name, label, isNormalMap }: ShaderProperty): string | undefined {
  if (isNormalMap) return 'normal';
  return findRoles(name)[0] ?? findRoles(label.replace(/\(.*\)/, ''))[0];
}

const isDetail = (text: string): boolean => /detail/i.test(text);

export const sortNaturally = (files: readonly string[]): string[] =>
  files.toSorted((a, b) => a.localeCompare(b, 'en', { numeric: true }));

/** Returns the files in the order +X, -X, +Y, -Y, +Z, -Z, if there are six and their names say so. */
export function orderCubeFaces(files: readonly string[]): string[] | undefined {
  const faces = FACE_SUFFIXES.flatMap(
    (suffix) => files.find((file) => suffix.test(getStem(file).toLowerCase())) ?? [],
  );
  return files.length === 6 && new Set(faces).size === 6 ? faces : undefined;
}

/**
 * Gives each file at most one of `properties`, and each property at most one file. A file goes to a
 * property with its role. Failing that, it never takes a property with a different role, unless it
 * has no role itself or is the only file.
 */
export function matchTextures(
  files: readonly string[],
  properties: readonly ShaderProperty[],
): Map<string, ShaderProperty> {
  type Rule = (file: string, property: ShaderProperty) => boolean;
  const hasSameRole: Rule = (file, it) => getFileRole(file) === (getPropertyRole(it) ?? '');
  const faces = orderCubeFaces(files) ?? [];
  const rules: Rule[] = [
    (file, it) => hasSameRole(file, it) && isDetail(file) === isDetail(it.name),
    (file, it) => hasSameRole(file, it) && !isDetail(it.name),
    // A six-sided skybox labels its properties like "Front [+Z]".
    (file, it) => faces.includes(file) && it.label.includes(FACE_NAMES[faces.indexOf(file)]),
    (file, it) => [undefined, 'albedo'].includes(getFileRole(file)) && !it.isNormalMap,
    (file, it) => getFileRole(file) !== 'normal' && getPropertyRole(it) === undefined,
    (_, it) => files.length === 1 && !it.isNormalMap,
    () => files.length === 1,
  ];
  const matches = new Map<string, ShaderProperty>();
  const free = new Set(properties);
  for (const rule of rules) {
    for (const file of files.filter((it) => !matches.has(it))) {
      const property = [...free].find((it) => rule(file, it));
      if (!property) continue;
      matches.set(file, property);
      free.delete(property);
    }
  }
  return matches;
}
