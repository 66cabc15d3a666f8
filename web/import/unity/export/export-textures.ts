// Exports a preset's textures, with import settings that give what the preset asks for.
import { toCoreBytes } from '../../../engine/encoding.ts';
import { startsWithText } from '../../format-error.ts';
import { getExtension } from '../../paths.ts';
import { type Fields, Reference } from '../serialized.ts';
import {
  ALPHA_SOURCES,
  FILTER_MODES,
  SHAPE_CUBE,
  TYPE_NORMAL_MAP,
  WRAP_MODES,
} from '../textures.ts';
import { type ExportContext, getAssetPath, type Json } from './export-context.ts';

const BUILTIN_PREFIX = 'builtin:';
const MAX_UNITY_SIZE = 8192;
const UNCOMPRESSED = 0;
const AUTOMATIC_CUBE_LAYOUT = 6;

export interface TextureUsage {
  isCube: boolean;
  isNormalMap: boolean;
}

function createImportSettings(options: Json, usage: TextureUsage): Fields {
  const isNormalMap = Boolean(options.normalMap ?? usage.isNormalMap);
  const isData = isNormalMap || /^builtin:.*-normal$/.test(options.texture);
  const wrap = WRAP_MODES.indexOf(options.wrap ?? 'repeat');
  const maxTextureSize = options.maxSize ?? MAX_UNITY_SIZE;
  return {
    internalIDToNameTable: [],
    serializedVersion: 11,
    mipmaps: {
      mipMapMode: 0,
      enableMipMap: Number(options.mipmaps ?? true),
      sRGBTexture: Number((options.srgb ?? true) && !isData),
      linearTexture: 0,
    },
    bumpmap: {
      convertToNormalMap: Number(options.heightScale > 0),
      externalNormalMap: 0,
      heightScale: options.heightScale || 0.25,
      normalMapFilter: 0,
    },
    isReadable: 0,
    generateCubemap: AUTOMATIC_CUBE_LAYOUT,
    maxTextureSize,
    textureSettings: {
      serializedVersion: 2,
      filterMode: FILTER_MODES.indexOf(options.filter ?? 'bilinear'),
      aniso: options.anisotropy ?? 1,
      mipBias: 0,
      wrapU: wrap,
      wrapV: wrap,
      wrapW: wrap,
    },
    nPOTScale: 0,
    alphaUsage: ALPHA_SOURCES.indexOf(options.alpha ?? 'image'),
    textureType: isNormalMap ? TYPE_NORMAL_MAP : 0,
    textureShape: usage.isCube ? SHAPE_CUBE : 1,
    platformSettings: [
      {
        serializedVersion: 3,
        buildTarget: 'DefaultTexturePlatform',
        maxTextureSize,
        textureFormat: -1,
        textureCompression: UNCOMPRESSED,
        overridden: 0,
      },
    ],
  };
}

export class TextureExporter {
  readonly #context: ExportContext;
  /** An image that is used with two different settings is two assets. */
  readonly #references = new Map<string, Reference>();

  constructor(context: ExportContext) {
    this.#context = context;
  }

  #addFile(name: string, settings: Fields): string | undefined {
    const { engine, files, writer } = this.#context;
    const content = files.get(name) ?? engine.sceneFiles.get(name);
    if (content === undefined) return undefined;
    const extension = startsWithText(toCoreBytes(content), '\x89PNG') ? 'png' : 'jpg';
    const fileName = name.startsWith(BUILTIN_PREFIX)
      ? `Textures/${name.slice(BUILTIN_PREFIX.length)}.${extension}`
      : name;
    const isSerialized = ['asset', 'cubemap'].includes(getExtension(fileName));
    const importer = isSerialized
      ? { importerName: 'NativeFormatImporter' }
      : { importerName: 'TextureImporter', settings };
    return writer.add({
      path: getAssetPath(this.#context, fileName),
      content,
      ...importer,
      originalMeta: files.get(`${name}.meta`),
    });
  }

  /** `options` is a preset's texture, as an object. Undefined if Unity has no asset for it. */
  add(options: Json, usage: TextureUsage): Reference | undefined {
    const { texture: name } = options;
    if (typeof name !== 'string' || name === 'builtin:sky') return undefined;
    const settings = createImportSettings(options, usage);
    const key = JSON.stringify([name, settings]);
    if (!this.#references.has(key)) {
      const guid = this.#addFile(name, settings);
      if (guid)
        this.#references.set(key, new Reference(usage.isCube ? '8900000' : '2800000', guid));
    }
    return this.#references.get(key);
  }
}
