// Imports one scene, prefab, model or material of a Unity project as a self-contained preset.
import { parse as parseJsonc } from 'jsonc-parser';
import { createInputError } from '../../engine/diagnostics.ts';
import type { Engine } from '../../engine/engine.ts';
import type { Diagnostic, FileContent, Project, ShaderDescription } from '../../engine/types.ts';
import { getExtension, getStem, toFileName } from '../paths.ts';
import { claimUniqueName, formatPreset, omitDefault, type Preset } from '../preset.ts';
import { AssetDatabase, AssetError } from './asset-database.ts';
import { findBuiltinName } from './builtin-assets.ts';
import type { ImportContext } from './context.ts';
import { isolateFailures } from './isolate-failures.ts';
import { MaterialConverter } from './materials.ts';
import type { ProjectFiles } from './project-files.ts';
import { type ProjectSettings, readProjectSettings } from './project-settings.ts';
import { OmissionReport } from './report.ts';
import { convertScene } from './scene.ts';
import { CLASS, findObject, Reference, toReference } from './serialized.ts';

export { FormatError } from '../format-error.ts';
export { isIgnoredPath, selectProject } from './project-files.ts';

export type ImportEngine = Pick<Engine, 'describeShader' | 'load' | 'starterPreset'>;

export interface ImportResult {
  /** `preset.json`, and every file that it reads, under the project's own paths. */
  project: Project;
  /** One warning that lists what is not reproduced, if anything is. */
  diagnostics: Diagnostic[];
}

const PRESET_FILE = 'preset.json';
const DEFAULT_QUALITY = { pixelLightCount: 4, shadowDistance: 150, shadowCascades: 4 };

class Import implements ImportContext {
  readonly database: AssetDatabase;
  readonly report: OmissionReport;
  readonly settings: ProjectSettings;

  readonly #engine: ImportEngine;
  /** What the core has asked for, and what the import has made. */
  readonly #files = new Map<string, FileContent>();
  readonly #materialPaths = new Set<string>();
  readonly #meshNames = new Set<string>();
  readonly #descriptions = new Map<string, ShaderDescription | undefined>();

  constructor(
    database: AssetDatabase,
    report: OmissionReport,
    settings: ProjectSettings,
    engine: ImportEngine,
  ) {
    this.database = database;
    this.report = report;
    this.settings = settings;
    this.#engine = engine;
  }

  async #findFile(name: string): Promise<FileContent | undefined> {
    if (this.#files.has(name)) return this.#files.get(name);
    const path = await this.database.lookup.resolveName(name);
    const content = path && (await this.database.files.read(path).catch(() => undefined));
    if (content) this.#files.set(name, content);
    return content || undefined;
  }

  #createProject(entry: string, files: Project['files'] = new Map()): Project {
    return {
      entry,
      files,
      find: (name) => this.#findFile(name),
      findShader: (name, readShaderName) => this.database.lookup.findShader(name, readShaderName),
      findGuid: (guid) => this.database.findPath(guid),
    };
  }

  async describeShader(shader: string): Promise<ShaderDescription | undefined> {
    if (!this.#descriptions.has(shader)) {
      this.#descriptions.set(
        shader,
        await this.#engine.describeShader(this.#createProject(shader)),
      );
    }
    return this.#descriptions.get(shader);
  }

  addMaterialSource(path: string): void {
    this.#materialPaths.add(path);
  }

  /** Keeps the asset's GUID beside the preset, so that an export can give it the same one. */
  async #keepMetaFile(path: string): Promise<void> {
    const guid = await this.database.readGuid(path);
    if (guid)
      this.#files.set(
        `${path}.meta`,
        new TextEncoder().encode(`fileFormatVersion: 2\nguid: ${guid}\n`),
      );
  }

  addMeshFile(name: string, bytes: Uint8Array): string {
    const file = `Meshes/${claimUniqueName(toFileName(name), this.#meshNames)}.mesh`;
    this.#files.set(file, bytes);
    return file;
  }

  /** A material is shown in its shader's starter preset. */
  async convertMaterial(path: string): Promise<Preset> {
    const scope = await this.database.loadAsset(path);
    const [fileId] = [...scope].find(([, { classId }]) => classId === CLASS.material) ?? [];
    if (fileId === undefined) throw new AssetError(path, 'it holds no material');
    const converter = new MaterialConverter(this);
    const main =
      converter.materials[await converter.add(new Reference(fileId, scope), getStem(path))];
    if (main.shader.startsWith('builtin:')) {
      const camera = { position: [0, 0.5, -1.6], target: [0, 0, 0] };
      if (main.shader.includes('Skybox'))
        return { materials: { main }, objects: [], camera: { ...camera, background: 'main' } };
      return {
        materials: { main },
        objects: [{ mesh: 'smooth-sphere', material: 'main' }],
        camera,
      };
    }
    const starter: Preset = parseJsonc(
      await this.#engine.starterPreset(this.#createProject(main.shader)),
    );
    return { ...starter, materials: { ...starter.materials, main } };
  }

  /** Without project settings, the shaders decide the pipeline, and it the colour space. */
  addSettings(preset: Preset, name: string): Preset {
    const usesUrp = [...this.#descriptions.values()].some(
      (description) => description?.pipeline === 'urp',
    );
    const pipeline = this.settings.pipeline ?? (usesUrp ? 'urp' : 'builtin');
    const colorSpace = this.settings.colorSpace ?? (pipeline === 'urp' ? 'linear' : 'gamma');
    const header = {
      version: 1,
      name,
      pipeline,
      ...((this.settings.editorVersion ?? 0) >= 6000 && { unityVersion: '6' as const }),
      colorSpace,
      quality: omitDefault(this.settings.quality, DEFAULT_QUALITY),
    };
    // The first spread puts the keys first, and the second overrides a starter's values.
    return { ...header, ...preset, ...header };
  }

  async #tryPreset(preset: Preset): Promise<Diagnostic | undefined> {
    const project = this.#createProject(
      PRESET_FILE,
      new Map([[PRESET_FILE, formatPreset(preset)]]),
    );
    return (await this.#engine.load(project)).diagnostics.find(
      ({ severity }) => severity === 'error',
    );
  }

  /** Loads the preset, which gathers the files that it reads. */
  async finish(preset: Preset, path: string): Promise<ImportResult> {
    if (await this.#tryPreset(preset)) {
      await isolateFailures(preset, (each) => this.#tryPreset(each), this.report);
      await this.#tryPreset(preset);
    }
    // Overwriting a material that lost its shader or a texture here would lose it in Unity too.
    const completeMaterials = [...this.#materialPaths].filter(
      (each) => !this.report.hasOmission(getStem(each)),
    );
    for (const name of [...this.#files.keys(), ...completeMaterials])
      await this.#keepMetaFile(name);
    const omissions = this.report.listMessages().map(({ message }) => `  ${message}`);
    const comments = [
      `Imported from ${path}.`,
      ...(omissions.length > 0 ? ['Not reproduced:', ...omissions] : []),
    ];
    const files = new Map([[PRESET_FILE, formatPreset(preset, comments)], ...this.#files]);
    return {
      project: { entry: PRESET_FILE, files },
      diagnostics: this.report.createWarnings(
        path,
        'not-imported',
        'the import does not reproduce the following',
      ),
    };
  }
}

/** Keeps what has been parsed, so that importing a second asset of the project is quicker. */
export class UnityProject {
  readonly #database: AssetDatabase;

  constructor(files: ProjectFiles) {
    this.#database = new AssetDatabase(files, async (database, path) =>
      (await import('./model-prefab.ts')).importModelPrefab(database, path),
    );
  }

  /** The paths of its scenes, prefabs and materials. */
  listAssets(): string[] {
    return this.#database.files.paths.filter((path) =>
      ['unity', 'prefab', 'mat'].includes(getExtension(path)),
    );
  }

  /** For each material's path, its shader's path or built-in name; '' if that is not known. */
  async listMaterialShaders(): Promise<Map<string, string>> {
    const findShader = async (path: string): Promise<string | undefined> => {
      const shader = toReference(
        findObject(await this.#database.loadAsset(path), CLASS.material)?.fields.m_Shader,
      );
      return (
        shader && (findBuiltinName('shader', shader) ?? this.#database.findPath(shader.guid ?? ''))
      );
    };
    const paths = this.listAssets().filter((path) => getExtension(path) === 'mat');
    const shaders = await Promise.all(paths.map((path) => findShader(path).catch(() => undefined)));
    return new Map(paths.map((path, index) => [path, shaders[index] ?? '']));
  }

  /** Replaces the engine's scene. Rejects with a DiagnosticError if `path` itself cannot be read. */
  async importAsset(path: string, engine: ImportEngine): Promise<ImportResult> {
    const report = new OmissionReport();
    const task = new Import(
      this.#database,
      report,
      await readProjectSettings(this.#database, report),
      engine,
    );
    try {
      const preset =
        getExtension(path) === 'mat'
          ? await task.convertMaterial(path)
          : await convertScene(task, path);
      return await task.finish(task.addSettings(preset, getStem(path)), path);
    } catch (error) {
      if (!(error instanceof AssetError)) throw error;
      throw createInputError(
        path,
        'bad-asset',
        'cannot read "%s": %s',
        error.path ?? path,
        error.detail,
      );
    }
  }
}
