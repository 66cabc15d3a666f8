// Finds a project's assets by GUID, and loads each once.
import { decodeText } from '../../engine/encoding.ts';
import { findGuid } from '../../engine/graph-files.ts';
import { describeFailure, FormatError } from '../format-error.ts';
import { getExtension, getStem } from '../paths.ts';
import { type ProjectFiles, ProjectLookup } from './project-files.ts';
import {
  type Fields,
  type Reference,
  type Scope,
  toFields,
  type UnityObject,
} from './serialized.ts';
import { parseSerializedFile } from './serialized-file.ts';
import { parseMetaFile } from './text-file.ts';

export const MODEL_EXTENSIONS = ['fbx', 'obj', 'gltf', 'glb', 'vrm'];
/** Unity opens these through a modelling program, or with readers that we lack. */
const UNSUPPORTED_MODEL_EXTENSIONS = [
  'blend',
  'ma',
  'mb',
  'max',
  'dae',
  '3ds',
  'dxf',
  'c4d',
  'skp',
  'spm',
  'st',
];
/** Nothing that is drawn refers to these, so their .meta files are not read. */
const UNREFERENCED_EXTENSIONS = [
  '',
  'wav',
  'mp3',
  'ogg',
  'anim',
  'controller',
  'txt',
  'md',
  'pdf',
  'json',
  'unity',
];

/** Makes the objects that Unity's importer would from a model file. */
export type ImportModel = (database: AssetDatabase, path: string) => Promise<Scope>;

/** An asset that cannot be used. `path` is undefined if no asset has the GUID. */
export class AssetError extends Error {
  readonly path: string | undefined;
  /** As a FormatError's message, or the GUID of an asset that is missing. */
  readonly detail: string;

  constructor(path: string | undefined, detail: string) {
    super(
      path === undefined ? `no asset has the GUID ${detail}` : `cannot read "${path}": ${detail}`,
    );
    this.path = path;
    this.detail = detail;
  }
}

export class AssetDatabase {
  readonly files: ProjectFiles;
  readonly lookup: ProjectLookup;

  readonly #importModel: ImportModel;
  readonly #assets = new Map<string, Promise<Scope>>();
  #pathsByGuid: Promise<Map<string, string>> | undefined;

  constructor(files: ProjectFiles, importModel: ImportModel) {
    this.files = files;
    this.lookup = new ProjectLookup(files);
    this.#importModel = importModel;
  }

  async #readMetaText(path: string): Promise<string> {
    const metaPath = this.lookup.findPath(`${path}.meta`);
    return metaPath ? decodeText(await this.files.read(metaPath)) : '';
  }

  async readGuid(path: string): Promise<string | undefined> {
    return findGuid(await this.#readMetaText(path).catch(() => ''));
  }

  async #indexGuids(): Promise<Map<string, string>> {
    const paths = this.files.paths
      .filter((path) => path.endsWith('.meta'))
      .map((path) => path.slice(0, -'.meta'.length))
      .filter((path) => !UNREFERENCED_EXTENSIONS.includes(getExtension(path)));
    const guids = await Promise.all(paths.map((path) => this.readGuid(path)));
    return new Map(paths.map((path, index) => [guids[index] ?? '', path]));
  }

  /** The path that a .meta file gives for `guid`, even if the asset itself is absent. */
  async findPath(guid: string): Promise<string | undefined> {
    this.#pathsByGuid ??= this.#indexGuids();
    return (await this.#pathsByGuid).get(guid);
  }

  /** As findPath(), but rejects with an AssetError unless the asset is present. */
  async requirePath(guid: string): Promise<string> {
    const path = await this.findPath(guid);
    if (path === undefined) throw new AssetError(undefined, guid);
    const found = this.lookup.findPath(path);
    if (!found)
      throw new AssetError(path, 'the file is missing, and only its .meta file is present');
    return found;
  }

  /** The assets whose file name, without its extension, is `stem` in any case. */
  findByStem(stem: string, extensions: string[]): string[] {
    const folded = stem.toLowerCase();
    return this.files.paths.filter(
      (path) => extensions.includes(getExtension(path)) && getStem(path).toLowerCase() === folded,
    );
  }

  /** The settings in the asset's .meta file, under a key such as TextureImporter. */
  async readImportSettings(path: string): Promise<Fields> {
    const meta = await attributeErrors(`${path}.meta`, async () =>
      parseMetaFile(await this.#readMetaText(path)),
    );
    return toFields(Object.entries(meta).find(([key]) => key.endsWith('Importer'))?.[1]);
  }

  async #parseAsset(path: string): Promise<Scope> {
    const extension = getExtension(path);
    if (MODEL_EXTENSIONS.includes(extension)) return this.#importModel(this, path);
    if (UNSUPPORTED_MODEL_EXTENSIONS.includes(extension)) {
      throw new FormatError(`.${extension} models are not read; export it as FBX`);
    }
    return parseSerializedFile(await this.files.read(path));
  }

  /** Rejects with an AssetError. */
  loadAsset(path: string): Promise<Scope> {
    const asset = this.#assets.get(path) ?? attributeErrors(path, () => this.#parseAsset(path));
    this.#assets.set(path, asset);
    return asset;
  }

  /** The fields of a file's first object. Rejects with an AssetError. */
  loadMainFields(path: string): Promise<Fields> {
    return attributeErrors(path, async () => [...(await this.loadAsset(path)).values()][0].fields);
  }

  /** Rejects with an AssetError unless the reference leads to an object of the class. */
  async loadObject(reference: Reference, classId: number): Promise<UnityObject> {
    const path = reference.guid === undefined ? undefined : await this.requirePath(reference.guid);
    const object =
      path === undefined
        ? reference.localObject
        : (await this.loadAsset(path)).get(reference.fileId);
    return attributeErrors(path ?? 'the scene', async () => {
      if (object?.classId === classId && object.fields) return object;
      throw new FormatError(`it has no object ${reference.fileId} of class ${classId}`);
    });
  }
}

/** Runs a task that reads `path`, and turns its failure into an AssetError. */
export async function attributeErrors<T>(path: string, task: () => Promise<T>): Promise<T> {
  try {
    return await task();
  } catch (error) {
    throw error instanceof AssetError ? error : new AssetError(path, describeFailure(error));
  }
}
