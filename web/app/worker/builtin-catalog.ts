// The built-in assets that the page offers, by what they are good for.
import { listAssetNames } from './builtin-assets.ts';

const ENVIRONMENTS = ['studio', 'sunset', 'park', 'night'];
const VOLUMES = ['noise-3d'];
const builtin = (name: string): string => `builtin:${name}`;

export const BUILTIN_CUBES = ['sky', ...ENVIRONMENTS].map(builtin);
export const BUILTIN_VOLUMES = VOLUMES.map(builtin);
export const BUILTIN_TEXTURES = listAssetNames('image')
  .filter((name) => !ENVIRONMENTS.includes(name) && !VOLUMES.includes(name))
  .map(builtin);

export const BUILTIN_MESHES = [
  ...['quad', 'plane', 'cube', 'sphere', 'cylinder', 'capsule'],
  ...['smooth-sphere', 'dense-plane', 'rounded-cube', 'torus', 'knot', 'vase'].map(builtin),
  ...listAssetNames('mesh').map(builtin),
];

export const withoutPrefix = (name: string): string => name.replace(/^builtin:/, '');
