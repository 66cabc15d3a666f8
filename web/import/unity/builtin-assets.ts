// The file ids and GUIDs of the assets that come with Unity and with URP.
import { Reference } from './serialized.ts';

const DEFAULT_RESOURCES_GUID = '0000000000000000e000000000000000';
const BUILTIN_EXTRA_GUID = '0000000000000000f000000000000000';

export const DEFAULT_MATERIAL = new Reference('10303', BUILTIN_EXTRA_GUID);
export const DEFAULT_SKYBOX = new Reference('10304', BUILTIN_EXTRA_GUID);
export const DEFAULT_SPRITE_MATERIAL = new Reference('10754', BUILTIN_EXTRA_GUID);
export const PROBUILDER_DEFAULT_MATERIAL_GUID = 'c22777d6e868e4f2fb421913386b154e';
const URP_DEFAULT_MATERIAL_GUID = '31321ba15b8f8eb4c954353edc038b1d';

/** Each table maps a file id, or the GUID of an asset in a package, to a name. */
type Table = Record<string, string>;

const MESHES: Table = {
  10202: 'cube',
  10206: 'cylinder',
  10207: 'sphere',
  10208: 'capsule',
  10209: 'plane',
  10210: 'quad',
};

/** To the built-in image that replaces it. */
const TEXTURES: Table = { 10300: 'particle', 10305: 'checker' };

/** To the name of the material's shader. */
const MATERIALS: Table = {
  10301: 'Legacy Shaders/Particles/Alpha Blended Premultiply',
  10302: 'Legacy Shaders/Diffuse',
  10303: 'Standard',
  10304: 'Skybox/Procedural',
  10754: 'Sprites/Default',
  [URP_DEFAULT_MATERIAL_GUID]: 'Universal Render Pipeline/Lit',
};

/** Ids count up from `firstId`. An empty name skips one. */
function numberShaders(firstId: number, prefix: string, names: string[]): Table {
  return Object.fromEntries(
    names.flatMap((name, index) => (name ? [[firstId + index, prefix + name]] : [])),
  );
}

const LIT_KINDS = ['Diffuse', 'Bumped Diffuse', 'Specular', 'Bumped Specular'];
const PARALLAX_KINDS = ['Parallax Diffuse', 'Parallax Specular'];

const SHADERS: Table = {
  ...numberShaders(1, 'Legacy Shaders/', [
    'Diffuse Fast',
    ...LIT_KINDS.slice(1),
    'Diffuse Detail',
    'VertexLit',
    'Diffuse',
    ...PARALLAX_KINDS,
  ]),
  ...numberShaders(10, 'Legacy Shaders/Self-Illumin/', [
    ...LIT_KINDS,
    'VertexLit',
    ...PARALLAX_KINDS,
  ]),
  ...numberShaders(20, 'Legacy Shaders/Reflective/', [
    ...LIT_KINDS,
    'VertexLit',
    'Bumped Unlit',
    'Bumped VertexLit',
    ...PARALLAX_KINDS,
  ]),
  ...numberShaders(30, 'Legacy Shaders/Transparent/', [
    ...LIT_KINDS,
    'VertexLit',
    ...PARALLAX_KINDS,
  ]),
  ...numberShaders(40, 'Legacy Shaders/Lightmapped/', ['VertexLit', ...LIT_KINDS]),
  ...numberShaders(45, '', ['Standard (Specular setup)', 'Standard', 'Autodesk Interactive']),
  ...numberShaders(50, 'Legacy Shaders/Transparent/Cutout/', ['VertexLit', ...LIT_KINDS]),
  ...numberShaders(100, '', ['Legacy Shaders/Decal', 'FX/Flare']),
  ...numberShaders(103, 'Skybox/', ['Cubemap', '6 Sided', '', 'Procedural', '', 'Panoramic']),
  ...numberShaders(200, 'Legacy Shaders/Particles/', [
    'Additive',
    '~Additive-Multiply',
    'Additive (Soft)',
    'Alpha Blended',
    '',
    'Multiply',
    'Multiply (Double)',
    'Alpha Blended Premultiply',
    'VertexLit Blended',
    'Anim Alpha Blended',
  ]),
  ...numberShaders(210, 'Particles/', ['Standard Surface', 'Standard Unlit']),
  10512: 'Legacy Shaders/Transparent/Cutout/Soft Edge Unlit',
  ...numberShaders(10600, 'Nature/Tree Creator ', ['Bark', 'Leaves']),
  ...numberShaders(10604, 'Hidden/Nature/Tree Creator ', ['Bark Optimized', 'Leaves Optimized']),
  ...numberShaders(10700, 'Mobile/', [
    'Skybox',
    'VertexLit',
    '',
    'Diffuse',
    'Bumped Diffuse',
    'Bumped Specular',
    'Bumped Specular (1 Directional Light)',
    'VertexLit (Only Directional Lights)',
    'Unlit (Supports Lightmap)',
  ]),
  ...numberShaders(10720, 'Mobile/Particles/', [
    'Additive',
    'Alpha Blended',
    'VertexLit Blended',
    'Multiply',
  ]),
  ...numberShaders(10750, '', [
    'Unlit/Transparent',
    'Unlit/Transparent Cutout',
    'Unlit/Texture',
    'Sprites/Default',
    '',
    'Unlit/Color',
  ]),
  10770: 'UI/Default',
  10800: 'Sprites/Diffuse',
  '933532a4fcc9baf4fa0491de14d08ed7': 'Universal Render Pipeline/Lit',
  '8d2bb70cbf9db8d4da26e15b26e74248': 'Universal Render Pipeline/Simple Lit',
  '650dd9526735d5b46b79224bc6e94025': 'Universal Render Pipeline/Unlit',
};

const TABLES = { mesh: MESHES, texture: TEXTURES, material: MATERIALS, shader: SHADERS };

export type BuiltinKind = keyof typeof TABLES;

/** Whether it is in Unity's own resources, listed here or not. */
export function isBuiltin({ guid }: Reference): boolean {
  return guid === DEFAULT_RESOURCES_GUID || guid === BUILTIN_EXTRA_GUID;
}

export function findBuiltinName(kind: BuiltinKind, reference: Reference): string | undefined {
  const key = isBuiltin(reference) ? reference.fileId : (reference.guid ?? '');
  return Object.hasOwn(TABLES[kind], key) ? TABLES[kind][key] : undefined;
}

/** The inverse of findBuiltinName(). */
export function findBuiltinReference(kind: BuiltinKind, name: string): Reference | undefined {
  const key = Object.keys(TABLES[kind]).find((each) => TABLES[kind][each] === name);
  if (key === undefined) return undefined;
  if (key.length === BUILTIN_EXTRA_GUID.length)
    return new Reference(kind === 'shader' ? '4800000' : '2100000', key);
  return new Reference(key, kind === 'mesh' ? DEFAULT_RESOURCES_GUID : BUILTIN_EXTRA_GUID);
}
