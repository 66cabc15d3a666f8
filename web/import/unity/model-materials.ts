// Chooses the Unity material for each material of a model file, as its import settings say.
import type { ModelMaterial } from '../models/model.ts';
import { getDirectory, getStem } from '../paths.ts';
import type { AssetDatabase } from './asset-database.ts';
import { DEFAULT_MATERIAL } from './builtin-assets.ts';
import type { ModelObjectTable } from './model-ids.ts';
import {
  CLASS,
  type Fields,
  Reference,
  toBoolean,
  toFields,
  toNumber,
  toPairs,
  toReference,
  toText,
} from './serialized.ts';

const MAIN_MATERIAL_ID = '2100000';
const MAIN_TEXTURE_ID = '2800000';
const IMAGE_EXTENSIONS = [
  'png',
  'jpg',
  'jpeg',
  'tga',
  'tif',
  'tiff',
  'psd',
  'bmp',
  'gif',
  'exr',
  'hdr',
];

const LOCATION_EXTERNAL = 0;
const NAME_BY_TEXTURE = 0;
const NAME_BY_MODEL_AND_MATERIAL = 2;
const NAME_BY_TEXTURE_OR_MODEL = 3;

function countSharedCharacters(a: string, b: string): number {
  let count = 0;
  while (count < a.length && a[count] === b[count]) count++;
  return count;
}

export class ModelMaterials {
  readonly #database: AssetDatabase;
  readonly #modelPath: string;
  readonly #importer: Fields;
  readonly #table: ModelObjectTable;
  readonly #references = new Map<ModelMaterial | undefined, Reference>();

  constructor(
    database: AssetDatabase,
    modelPath: string,
    importer: Fields,
    table: ModelObjectTable,
  ) {
    this.#database = database;
    this.#modelPath = modelPath;
    this.#importer = importer;
    this.#table = table;
  }

  /** Of the assets with this name, the one nearest to the model in the directory tree. */
  async #findNearest(
    stem: string,
    extensions: string[],
    fileId: string,
  ): Promise<Reference | undefined> {
    const getNearness = (path: string): number =>
      countSharedCharacters(path, `${getDirectory(this.#modelPath)}Materials/`);
    const [path] = this.#database
      .findByStem(stem, extensions)
      .sort((a, b) => getNearness(b) - getNearness(a));
    const guid = path && (await this.#database.readGuid(path));
    return guid ? new Reference(fileId, guid) : undefined;
  }

  #findRemapped(name: string): Reference | undefined {
    const pairs = toPairs(this.#importer.externalObjects).map(
      ([key, value]) => [toFields(key), value] as const,
    );
    return toReference(
      pairs.find(([key]) => key.type === 'UnityEngine:Material' && toText(key.name) === name)?.[1],
    );
  }

  /** The legacy location: a .mat file that is named after the material or its texture. */
  async #findExternal({ name, texture }: ModelMaterial): Promise<Reference | undefined> {
    const naming = toNumber(toFields(this.#importer.materials).materialName);
    const qualifiedName = `${getStem(this.#modelPath)}-${name}`;
    const stems = [
      ...(texture && [NAME_BY_TEXTURE, NAME_BY_TEXTURE_OR_MODEL].includes(naming)
        ? [getStem(texture)]
        : []),
      naming >= NAME_BY_MODEL_AND_MATERIAL ? qualifiedName : name,
    ];
    for (const stem of stems) {
      const reference = await this.#findNearest(
        stem.replace(/[\\/:*?"<>|]/g, '_'),
        ['mat'],
        MAIN_MATERIAL_ID,
      );
      if (reference) return reference;
    }
    return undefined;
  }

  /** A variant of the pipeline's default material, with the names that either pipeline reads. */
  async #addEmbedded({
    name,
    color = [0.8, 0.8, 0.8],
    texture,
  }: ModelMaterial): Promise<Reference> {
    const m_Texture = texture
      ? await this.#findNearest(getStem(texture), IMAGE_EXTENSIONS, MAIN_TEXTURE_ID)
      : undefined;
    const [r, g, b] = m_Texture ? [1, 1, 1] : color;
    const m_SavedProperties = {
      m_Colors: [{ _Color: { r, g, b, a: 1 }, _BaseColor: { r, g, b, a: 1 } }],
      m_TexEnvs: [m_Texture ? { _MainTex: { m_Texture }, _BaseMap: { m_Texture } } : {}],
    };
    const fields = { m_Name: name, m_Parent: DEFAULT_MATERIAL, m_SavedProperties };
    return this.#table.add({ classId: CLASS.material, fields }, { name, path: name });
  }

  async #choose(material: ModelMaterial | undefined): Promise<Reference> {
    const { importMaterials, materialImportMode, materialLocation } = toFields(
      this.#importer.materials,
    );
    if (!toBoolean(importMaterials ?? materialImportMode, true)) return DEFAULT_MATERIAL;
    const named = material?.name ? material : { name: 'No Name' };
    const isExternal = toNumber(materialLocation) === LOCATION_EXTERNAL;
    const existing =
      this.#findRemapped(named.name) ?? (isExternal ? await this.#findExternal(named) : undefined);
    return existing ?? (material?.name ? this.#addEmbedded(material) : DEFAULT_MATERIAL);
  }

  async find(material: ModelMaterial | undefined): Promise<Reference> {
    const reference = this.#references.get(material) ?? (await this.#choose(material));
    this.#references.set(material, reference);
    return reference;
  }
}
