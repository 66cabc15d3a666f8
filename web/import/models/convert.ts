// Reads a model file in any supported format. Each reader is loaded when it is first needed.
import { FormatError, rejectLfsPointer } from '../format-error.ts';
import { getExtension, resolveSibling } from '../paths.ts';
import { flattenModel } from './flatten.ts';
import { encodeMeshFile } from './mesh-file.ts';
import type { Model } from './model.ts';
import { readObj } from './obj.ts';

export type ReadFile = (name: string) => Promise<Uint8Array | undefined>;

/** `splitsGroups` is as for readObj(). */
export async function readModel(
  file: string,
  bytes: Uint8Array,
  readFile: ReadFile,
  splitsGroups = false,
): Promise<Model> {
  rejectLfsPointer(bytes);
  switch (getExtension(file)) {
    case 'obj':
      return readObj(bytes, splitsGroups);
    case 'fbx':
      return (await import('./fbx.ts')).readFbx(bytes);
    case 'gltf':
    case 'glb':
    case 'vrm':
      return (await import('./gltf.ts')).readGltf(bytes, (name) =>
        readFile(resolveSibling(file, name)),
      );
    default:
      throw new FormatError('the formats are .obj, .fbx, .gltf, .glb and .vrm');
  }
}

/** The whole model as one mesh in the core's format. */
export async function convertModel(
  file: string,
  bytes: Uint8Array,
  readFile: ReadFile,
): Promise<Uint8Array> {
  return encodeMeshFile(flattenModel(await readModel(file, bytes, readFile)));
}
