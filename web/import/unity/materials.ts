// Converts Unity's materials to a preset's, each once.
import { isGraphFile } from '../../engine/graph-files.ts';
import { LIMIT_INCLUDE_DEPTH } from '../../engine/limits.ts';
import type { ShaderDescription, ShaderProperty } from '../../engine/types.ts';
import { getExtension, getStem } from '../paths.ts';
import {
  claimUniqueName,
  omitDefault,
  type PresetMaterial,
  type PresetTexture,
  type PresetValue,
} from '../preset.ts';
import { AssetError, attributeErrors } from './asset-database.ts';
import {
  DEFAULT_MATERIAL,
  findBuiltinName,
  findBuiltinReference,
  isBuiltin,
  PROBUILDER_DEFAULT_MATERIAL_GUID,
} from './builtin-assets.ts';
import type { ImportContext } from './context.ts';
import {
  inheritMaterial,
  readSavedMaterial,
  type SavedMaterial,
  type SavedTexture,
} from './saved-material.ts';
import { CLASS, Reference, toText } from './serialized.ts';
import { importTexture } from './textures.ts';

/** What Unity draws for a material or shader that it cannot use. */
export const ERROR_MATERIAL: PresetMaterial = {
  shader: 'builtin:Unlit/Color',
  properties: { _Color: [1, 0, 1, 1] },
};
const MAIN_TEXTURE_ID = '2800000';
const ERROR_MATERIAL_NAME = 'Missing';
const DIFFUSE_SHADER = 'Legacy Shaders/Diffuse';
const CUTOUT_SHADER = 'Legacy Shaders/Transparent/Cutout/Diffuse';
const URP_DEFAULT_SHADER = 'Universal Render Pipeline/Lit';

export class MaterialConverter {
  /** Without a prototype, since the names come from the project. */
  readonly materials: Record<string, PresetMaterial> = Object.create(null);

  readonly #context: ImportContext;
  readonly #usedNames = new Set([ERROR_MATERIAL_NAME.toLowerCase()]);
  /** By the asset's id, or by the object if the reference is local. */
  readonly #names = new Map<unknown, string>();

  constructor(context: ImportContext) {
    this.#context = context;
  }

  #createBuiltin(reference: Reference, shaderName: string): SavedMaterial {
    const isUrpDefault =
      reference === DEFAULT_MATERIAL && this.#context.settings.pipeline === 'urp';
    const m_Shader = findBuiltinReference('shader', isUrpDefault ? URP_DEFAULT_SHADER : shaderName);
    const saved = readSavedMaterial({
      m_Name: `Default ${shaderName.split('/').at(-1)}`,
      m_Shader,
    });
    // URP's default material is grey.
    if (shaderName === URP_DEFAULT_SHADER || isUrpDefault)
      saved.vectors.set('_BaseColor', [0.5, 0.5, 0.5, 1]);
    return saved;
  }

  async #loadSaved(reference: Reference, depth = 0): Promise<SavedMaterial> {
    const shaderName = findBuiltinName('material', reference);
    if (shaderName) return this.#createBuiltin(reference, shaderName);
    if (isBuiltin(reference))
      throw new AssetError(
        `material ${reference.fileId}`,
        'it is built into Unity, and is not reproduced',
      );
    const { fields } = await this.#context.database.loadObject(reference, CLASS.material);
    const saved = await attributeErrors(toText(fields.m_Name), async () =>
      readSavedMaterial(fields),
    );
    if (!saved.parent) return saved;
    if (depth > LIMIT_INCLUDE_DEPTH) throw new AssetError(saved.name, 'it is a variant of itself');
    return inheritMaterial(saved, await this.#loadSaved(saved.parent, depth + 1));
  }

  /** Unity would draw the material, so magenta would be further from its image than plain diffuse. */
  #substituteBuiltin({ name, numbers }: SavedMaterial, missingShader: string): string {
    const substitute = numbers.has('_Cutoff') ? CUTOUT_SHADER : DIFFUSE_SHADER;
    this.#context.report.addOmission(
      name,
      '%s: the built-in shader %s is drawn as %s',
      missingShader,
      substitute,
    );
    return `builtin:${substitute}`;
  }

  /** Gives `saved` the textures that the graph holds for properties that the material lacks. */
  async #addGraphTextures(saved: SavedMaterial, path: string): Promise<void> {
    const { database } = this.#context;
    const { translateGraph } = await import('../shadergraph/translate.ts');
    const read = (name: string): Promise<Uint8Array | undefined> =>
      database.files.read(name).catch(() => undefined);
    const { textures } = await translateGraph(path, (await read(path)) ?? '', {
      read,
      findGuid: (guid) => database.findPath(guid),
    });
    for (const [name, { guid }] of Object.entries(textures)) {
      const texture = new Reference(MAIN_TEXTURE_ID, guid);
      saved.textures.getOrInsert(name, { texture, tiling: [1, 1], offset: [0, 0] });
    }
  }

  /** A path or `builtin:NAME`. */
  async #findShader(saved: SavedMaterial): Promise<string> {
    const { shader } = saved;
    const builtinName = shader && findBuiltinName('shader', shader);
    if (builtinName && (await this.#context.describeShader(`builtin:${builtinName}`)))
      return `builtin:${builtinName}`;
    if (shader && (builtinName || isBuiltin(shader)))
      return this.#substituteBuiltin(saved, builtinName ?? shader.fileId);
    if (shader?.guid === undefined) throw new AssetError(saved.name, 'it has no shader');
    const path = await this.#context.database.requirePath(shader.guid);
    if (isGraphFile(path)) await this.#addGraphTextures(saved, path);
    else if (getExtension(path) !== 'shader')
      throw new AssetError(path, 'only .shader and .shadergraph files are read as shaders');
    return path;
  }

  async #convertTexture(
    materialName: string,
    property: ShaderProperty,
    saved: SavedTexture,
  ): Promise<PresetTexture | undefined> {
    const { texture: reference } = saved;
    const imported =
      reference &&
      (await this.#context.report.tolerate(materialName, () =>
        importTexture(this.#context, reference),
      ));
    // Unity ignores a texture whose shape is not the property's.
    const source = imported?.isCube === (property.type === 'Cube') ? imported.value : undefined;
    const value = {
      ...source,
      normalMap: source && omitDefault(source.normalMap === true, property.isNormalMap),
      tiling: omitDefault(saved.tiling, [1, 1]),
      offset: omitDefault(saved.offset, [0, 0]),
    };
    return omitDefault(value, {});
  }

  async #convertProperties(
    saved: SavedMaterial,
    shader: ShaderDescription,
  ): Promise<Record<string, PresetValue>> {
    const entries: [string, PresetValue | undefined][] = [];
    for (const property of shader.properties) {
      const { name, default: defaultValue } = property;
      if (typeof defaultValue === 'string') {
        const texture = saved.textures.get(name);
        entries.push([
          name,
          texture && (await this.#convertTexture(saved.name, property, texture)),
        ]);
      } else {
        const value = Array.isArray(defaultValue)
          ? saved.vectors.get(name)
          : saved.numbers.get(name);
        entries.push([name, value === undefined ? undefined : omitDefault(value, defaultValue)]);
      }
    }
    return Object.fromEntries(
      entries.filter((entry): entry is [string, PresetValue] => entry[1] !== undefined),
    );
  }

  /** Adds the material and returns its name. Rejects with an AssetError. */
  async addSaved(saved: SavedMaterial): Promise<string> {
    const shader = await this.#findShader(saved);
    const description = await this.#context.describeShader(shader);
    if (!description) throw new AssetError(shader, 'it is not a shader');
    const declaredKeywords = new Set(
      description.passes.flatMap(({ keywordSets }) => keywordSets.flat()),
    );
    const name = claimUniqueName(saved.name || 'Material', this.#usedNames);
    this.materials[name] = {
      shader,
      properties: omitDefault(await this.#convertProperties(saved, description), {}),
      keywords: omitDefault(
        saved.keywords.filter((keyword) => declaredKeywords.has(keyword)),
        [],
      ),
      disabledPasses: omitDefault(saved.disabledPasses, []),
      queue:
        saved.queue >= 0 && saved.queue !== description.queue
          ? Math.min(saved.queue, 5000)
          : undefined,
    };
    return name;
  }

  async #addAsset(reference: Reference): Promise<string> {
    const saved = await this.#loadSaved(reference);
    const name = await this.addSaved(saved);
    const path = reference.guid && (await this.#context.database.findPath(reference.guid));
    // An export finds a material's file by its name, and would write a variant without its parent.
    const isNamedAsFile = path && getExtension(path) === 'mat' && getStem(path) === name;
    if (isNamedAsFile && name === saved.name && !saved.parent)
      this.#context.addMaterialSource(path);
    return name;
  }

  async hasProperty(materialName: string, propertyName: string): Promise<boolean> {
    const description = await this.#context.describeShader(this.materials[materialName].shader);
    return description?.properties.some(({ name }) => name === propertyName) ?? false;
  }

  /** Returns the material's name in the preset, or reports why it cannot be used. */
  async tryAdd(reference: Reference, objectName: string): Promise<string | undefined> {
    // A download lacks the package, which Unity would fetch; magenta would cover a whole level.
    if (reference.guid === PROBUILDER_DEFAULT_MATERIAL_GUID) {
      this.#context.report.addOmission(
        objectName,
        "%s: ProBuilder's default material is drawn without its grid",
      );
      return this.tryAdd(DEFAULT_MATERIAL, objectName);
    }
    const local = reference.localObject;
    const key = local?.original ?? local ?? `${reference.guid} ${reference.fileId}`;
    const convert = (): Promise<string> => this.#addAsset(reference);
    const name = this.#names.get(key) ?? (await this.#context.report.tolerate(objectName, convert));
    if (name === undefined) return undefined;
    this.#names.set(key, name);
    return name;
  }

  /** As tryAdd(), but a material that is absent or cannot be used is magenta, as in Unity. */
  async add(reference: Reference | undefined, objectName: string): Promise<string> {
    const name = reference && (await this.tryAdd(reference, objectName));
    if (name === undefined) this.materials[ERROR_MATERIAL_NAME] = ERROR_MATERIAL;
    return name ?? ERROR_MATERIAL_NAME;
  }
}
