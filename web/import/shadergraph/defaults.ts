// Converts what a graph stores beside its code to the properties of a preset's material.
import { decodeText } from '../../engine/encoding.ts';
import { META_SUFFIX } from '../../engine/graph-files.ts';
import { rejectLfsPointer } from '../format-error.ts';
import type { PresetTexture, PresetValue } from '../preset.ts';
import { toFields } from '../unity/serialized.ts';
import { parseMetaFile } from '../unity/text-file.ts';
import { readImageSettings } from '../unity/textures.ts';
import type { GraphDefaults, GraphFiles, TextureAsset } from './types.ts';

/** Undefined if the image or its settings cannot be read: the slot then keeps its plain color. */
async function readTexture(
  { file, path }: TextureAsset,
  files: GraphFiles,
): Promise<PresetTexture | undefined> {
  const [bytes, meta] = await Promise.all([files.read(file), files.read(file + META_SUFFIX)]);
  if (!bytes || !meta) return undefined;
  try {
    rejectLfsPointer(bytes);
    const settings = toFields(parseMetaFile(decodeText(meta)).TextureImporter);
    return readImageSettings(path, bytes, settings).value;
  } catch {
    return undefined;
  }
}

/** Texture paths are relative to the graph's directory. */
export async function readDefaultProperties(
  { textures, globals }: GraphDefaults,
  files: GraphFiles,
): Promise<Record<string, PresetValue>> {
  const entries = await Promise.all(
    Object.entries(textures).map(async ([name, asset]) => [name, await readTexture(asset, files)]),
  );
  return { ...globals, ...Object.fromEntries(entries.filter(([, texture]) => texture)) };
}
