// Converts a reference to a texture, with its import settings, to a preset's texture.
import { imageSize } from 'image-size';
import { rejectLfsPointer } from '../format-error.ts';
import { getExtension } from '../paths.ts';
import { omitDefault, type PresetTexture } from '../preset.ts';
import { AssetError, attributeErrors } from './asset-database.ts';
import { findBuiltinName, isBuiltin } from './builtin-assets.ts';
import type { ImportContext } from './context.ts';
import {
  CLASS,
  type Fields,
  findObject,
  type Reference,
  toBoolean,
  toFields,
  toList,
  toNumber,
} from './serialized.ts';

export interface ImportedTexture {
  isCube: boolean;
  value: PresetTexture;
}

export const FILTER_MODES = ['point', 'bilinear', 'trilinear'];
export const WRAP_MODES = ['repeat', 'clamp', 'mirror', 'mirror'];
export const ALPHA_SOURCES = ['none', 'image', 'grayscale'];
export const TYPE_NORMAL_MAP = 1;
export const SHAPE_CUBE = 2;
/** Until Unity 5.5, a cube was a type and not a shape. */
const OLD_TYPE_CUBE = 3;
const SERIALIZED_EXTENSIONS = ['asset', 'cubemap', 'texture2d'];
const RENDER_TEXTURE_EXTENSIONS = ['rendertexture', 'customrendertexture'];

/** Takes a .meta file's names or a serialized texture's. -1 is the default. */
function readSampler(settings: Fields): PresetTexture {
  const filter = FILTER_MODES[toNumber(settings.filterMode ?? settings.m_FilterMode, -1)];
  const wrap =
    WRAP_MODES[
      toNumber(settings.wrapU ?? settings.wrapMode ?? settings.m_WrapU ?? settings.m_WrapMode, -1)
    ];
  const anisotropy = toNumber(settings.aniso ?? settings.m_Aniso);
  return {
    filter: filter === 'bilinear' ? undefined : filter,
    wrap: wrap === 'repeat' ? undefined : wrap,
    anisotropy: anisotropy > 1 ? anisotropy : undefined,
  };
}

function readMaxSize(importer: Fields): number {
  const platforms = toList(importer.platformSettings).map(toFields);
  const desktop = platforms.find(
    ({ buildTarget, overridden }) => buildTarget === 'Standalone' && toBoolean(overridden),
  );
  const settings =
    desktop ??
    platforms.find(({ buildTarget }) => buildTarget === 'DefaultTexturePlatform') ??
    importer;
  return toNumber(settings.maxTextureSize, 2048);
}

/** False if the format's header is not known, as for OpenEXR. */
function fitsWithin(bytes: Uint8Array, maxSize: number): boolean {
  try {
    const { width, height } = imageSize(bytes);
    return Math.max(width, height) <= maxSize;
  } catch {
    return false;
  }
}

export function readImageSettings(
  path: string,
  bytes: Uint8Array,
  importer: Fields,
): ImportedTexture {
  const [mipmaps, bump] = [toFields(importer.mipmaps), toFields(importer.bumpmap)];
  const type = toNumber(importer.textureType);
  const isFromHeight = toBoolean(bump.convertToNormalMap);
  const isNormalMap = type === TYPE_NORMAL_MAP || toBoolean(bump.externalNormalMap);
  const isColor = toBoolean(mipmaps.sRGBTexture, !toBoolean(mipmaps.linearTexture));
  const alphaSource = toNumber(importer.alphaUsage, toBoolean(importer.grayScaleToAlpha) ? 2 : 1);
  const maxSize = readMaxSize(importer);
  const isOldCube = type === OLD_TYPE_CUBE || toBoolean(importer.generateCubemap);
  return {
    isCube:
      importer.textureShape === undefined
        ? isOldCube
        : toNumber(importer.textureShape) === SHAPE_CUBE,
    value: {
      texture: path,
      ...readSampler(toFields(importer.textureSettings)),
      mipmaps: omitDefault(toBoolean(mipmaps.enableMipMap, true), true),
      srgb: omitDefault(isColor || isNormalMap, true),
      normalMap: isNormalMap,
      heightScale: isNormalMap && isFromHeight ? toNumber(bump.heightScale, 0.25) : undefined,
      alpha: isNormalMap ? undefined : omitDefault(ALPHA_SOURCES[alphaSource] ?? 'image', 'image'),
      maxSize: fitsWithin(bytes, maxSize) ? undefined : maxSize,
    },
  };
}

async function readSerializedSettings(
  { database }: ImportContext,
  path: string,
): Promise<ImportedTexture> {
  const texture = findObject(
    await database.loadAsset(path),
    CLASS.texture2D,
    CLASS.cubemap,
    CLASS.texture3D,
  );
  if (!texture) throw new AssetError(path, 'it is a render texture, or holds no texture');
  const { fields } = texture;
  const value = {
    texture: path,
    ...readSampler(toFields(fields.m_TextureSettings)),
    mipmaps: omitDefault(toNumber(fields.m_MipCount, toBoolean(fields.m_MipMap) ? 2 : 1) > 1, true),
    srgb: omitDefault(toBoolean(fields.m_ColorSpace, true), true),
  };
  return { isCube: texture.classId === CLASS.cubemap, value };
}

/** Rejects with an AssetError. */
export async function importTexture(
  context: ImportContext,
  reference: Reference,
): Promise<ImportedTexture> {
  const builtinName = findBuiltinName('texture', reference);
  if (builtinName) return { isCube: false, value: { texture: `builtin:${builtinName}` } };
  if (reference.guid === undefined || isBuiltin(reference)) {
    throw new AssetError(
      `texture ${reference.fileId}`,
      'it is built into Unity, or stored inside another asset',
    );
  }
  const { database } = context;
  const path = await database.requirePath(reference.guid);
  const extension = getExtension(path);
  if (RENDER_TEXTURE_EXTENSIONS.includes(extension))
    throw new AssetError(path, 'render textures are not reproduced');
  return attributeErrors(path, async () => {
    if (SERIALIZED_EXTENSIONS.includes(extension)) return readSerializedSettings(context, path);
    const bytes = await database.files.read(path);
    rejectLfsPointer(bytes);
    return readImageSettings(path, bytes, await database.readImportSettings(path));
  });
}
