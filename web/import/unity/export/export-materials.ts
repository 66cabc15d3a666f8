// Exports a preset's materials as .mat files, with their shaders and includes.
import { decodeText } from '../../../engine/encoding.ts';
import { isGraphFile } from '../../../engine/graph-files.ts';
import type { ShaderDescription, ShaderProperty } from '../../../engine/types.ts';
import { getDirectory, getExtension, getStem, toFileName } from '../../paths.ts';
import { findBuiltinReference } from '../builtin-assets.ts';
import { CLASS, createVector, type Fields, Reference } from '../serialized.ts';
import {
  createColor,
  type ExportContext,
  freezeValue,
  getAssetPath,
  type Json,
  toNumbers,
} from './export-context.ts';
import { TextureExporter } from './export-textures.ts';
import { formatDocuments, NULL_REFERENCE, OBJECT_HEADER, SCRIPT_ID } from './yaml-writer.ts';

const MATERIAL_ID = '2100000';
const SHADER_ID = '4800000';
const GRAPH_SHADER_ID = '-6465566751694194690';
/** The scripts of the Shader Graph package that import each kind of file. */
const GRAPH_IMPORTER_GUIDS = new Map([
  ['shadergraph', '625f186215c104763be7675aa2d941aa'],
  ['shadersubgraph', '60072b568d64c40a485e0fc55012dc9f'],
]);
const STAGE_SHADER = 'builtin:Shaderpond/Stage';
const STAGE_COLOR = [0.62, 0.62, 0.62, 1];
const RIPPLES_INCLUDE = 'Ripples.cginc';
const SOURCE_FILE = /\.(shader|shadergraph|shadersubgraph|cginc|hlsl|hlslinc|glslinc|inc|h)$/i;

interface ExportedShader {
  reference: Reference;
  description: ShaderDescription;
}

function toTextureOptions(value: Json): Json {
  return typeof value === 'string' || Array.isArray(value) || value?.probe
    ? { texture: value }
    : (value ?? {});
}

/** In Unity only the editor sets a toggle's keyword, so a saved material must list it. */
function listImpliedKeywords(
  { keywords, attributes }: ShaderProperty,
  value: number,
  listed: string[],
): string[] {
  const hasAttribute = (name: string): boolean =>
    attributes.some((each) => each.name.toLowerCase() === name);
  if (hasAttribute('keywordenum'))
    return keywords.some((each) => listed.includes(each)) ? [] : keywords.slice(value, value + 1);
  return (value !== 0) !== hasAttribute('toggleoff') ? keywords : [];
}

function getSourceImporter(name: string): { importerName: string; settings?: Fields } {
  const guid = GRAPH_IMPORTER_GUIDS.get(getExtension(name));
  if (guid) {
    const settings = { serializedVersion: 2, script: new Reference(SCRIPT_ID, guid) };
    return { importerName: 'ScriptedImporter', settings };
  }
  return { importerName: name.endsWith('.shader') ? 'ShaderImporter' : 'ShaderIncludeImporter' };
}

export class MaterialExporter {
  readonly #context: ExportContext;
  readonly #textures: TextureExporter;
  readonly #shaders = new Map<string, ExportedShader>();
  readonly #sourceGuids = new Map<string, string>();

  constructor(context: ExportContext) {
    this.#context = context;
    this.#textures = new TextureExporter(context);
  }

  #addSource(name: string, content: string | Uint8Array): string {
    const { files, writer } = this.#context;
    const guid =
      this.#sourceGuids.get(name) ??
      writer.add({
        path: getAssetPath(this.#context, name),
        content,
        ...getSourceImporter(name),
        originalMeta: files.get(`${name}.meta`),
      });
    this.#sourceGuids.set(name, guid);
    return guid;
  }

  /** Of the shaders that can be read. */
  async describeShaders(shaderNames: string[]): Promise<ShaderDescription[]> {
    const descriptions: ShaderDescription[] = [];
    for (const name of shaderNames.filter((each) => each !== STAGE_SHADER)) {
      const shader = await this.#findShader(name);
      if (shader) descriptions.push(shader.description);
    }
    return descriptions;
  }

  /** The stage is a surface shader, which Unity draws magenta under URP. */
  adaptToUrp(name: string, material: Json): Json {
    if (material.shader !== STAGE_SHADER) return material;
    this.#context.report.addOmission(name, "%s: the stage becomes URP's Simple Lit, in one colour");
    const _BaseColor = material.properties?._StageColor ?? STAGE_COLOR;
    return { shader: 'builtin:Universal Render Pipeline/Simple Lit', properties: { _BaseColor } };
  }

  /** Adds every shader and include of the preset, and our own include beside each that names it. */
  async addSources(): Promise<void> {
    const { engine, files } = this.#context;
    for (const [name, content] of files) {
      if (!SOURCE_FILE.test(name)) continue;
      this.#addSource(name, content);
      const text = decodeText(content);
      const includeName = getDirectory(name) + RIPPLES_INCLUDE;
      if (text.includes(RIPPLES_INCLUDE) && !files.has(includeName)) {
        this.#addSource(includeName, (await engine.libraryText(RIPPLES_INCLUDE)) ?? '');
      }
    }
  }

  /** A built-in shader that Unity lacks, such as Shaderpond/Stage, is exported as a file. */
  async #findShaderReference(
    name: string,
    { name: shaderName }: ShaderDescription,
  ): Promise<Reference | undefined> {
    if (!name.startsWith('builtin:')) {
      const fileId = isGraphFile(name) ? GRAPH_SHADER_ID : SHADER_ID;
      return new Reference(fileId, this.#sourceGuids.get(name) ?? '');
    }
    const builtin = findBuiltinReference('shader', shaderName);
    const text = builtin
      ? undefined
      : await this.#context.engine.libraryText(`shaders/${shaderName}.shader`);
    return text ? new Reference(SHADER_ID, this.#addSource(`${shaderName}.shader`, text)) : builtin;
  }

  async #findShader(name: string): Promise<ExportedShader | undefined> {
    if (!this.#shaders.has(name)) {
      const { engine, files } = this.#context;
      const description = await engine.describeShader({ entry: name, files });
      const reference = description && (await this.#findShaderReference(name, description));
      if (description && reference) this.#shaders.set(name, { description, reference });
    }
    return this.#shaders.get(name);
  }

  #createTextureEntry(materialName: string, property: ShaderProperty, value: Json): Fields {
    const options = toTextureOptions(value);
    const isSupported = property.type === '2D' || property.type === 'Cube';
    const texture = isSupported
      ? this.#textures.add(options, {
          isCube: property.type === 'Cube',
          isNormalMap: property.isNormalMap,
        })
      : undefined;
    if (options.texture && !texture) {
      this.#context.report.addOmission(
        materialName,
        '%s: %s is left unassigned, since it is the sky, a probe, a volume or several images',
        property.name,
      );
    }
    const freeze = (vector: Json): Fields =>
      createVector('xy', freezeValue(this.#context, materialName, vector));
    return {
      m_Texture: texture ?? NULL_REFERENCE,
      m_Scale: freeze(options.tiling ?? [1, 1]),
      m_Offset: freeze(options.offset ?? [0, 0]),
    };
  }

  #createSavedProperties(
    name: string,
    values: Json,
    properties: ShaderProperty[],
    keywords: string[],
  ): Fields {
    const sections: Record<string, Fields[]> = {
      m_TexEnvs: [],
      m_Ints: [],
      m_Floats: [],
      m_Colors: [],
    };
    for (const property of properties) {
      const given = Object.hasOwn(values, property.name) ? values[property.name] : undefined;
      if (typeof property.default === 'string') {
        sections.m_TexEnvs.push({
          [property.name]: this.#createTextureEntry(name, property, given),
        });
        continue;
      }
      const value = freezeValue(this.#context, name, given) ?? property.default;
      if (Array.isArray(property.default)) {
        sections.m_Colors.push({
          [property.name]: createColor(value, property.type === 'Color' ? 1 : 0),
        });
      } else {
        const [number] = toNumbers(value);
        sections[property.type === 'Integer' ? 'm_Ints' : 'm_Floats'].push({
          [property.name]: number,
        });
        keywords.push(...listImpliedKeywords(property, number, keywords));
      }
    }
    return { serializedVersion: 3, ...sections };
  }

  /** An object's overrides of textures keep the material's other settings. */
  #mergeOverrides(values: Json, overrides: Json, { properties }: ShaderDescription): Json {
    const textureNames = properties
      .filter((each) => typeof each.default === 'string')
      .map((each) => each.name);
    const merge = (name: string): Json => ({
      ...toTextureOptions(values[name]),
      ...toTextureOptions(overrides[name]),
    });
    return {
      ...values,
      ...overrides,
      ...Object.fromEntries(textureNames.map((name) => [name, merge(name)])),
    };
  }

  /** Unity has no overrides without a script, so an object that has them gets a material of its own. */
  async add(name: string, material: Json, overrides: Json = {}): Promise<Reference> {
    const { files, report, writer } = this.#context;
    const shader = await this.#findShader(material.shader);
    if (!shader) report.addOmission(name, '%s: Unity has no shader %s', material.shader);
    const properties = shader?.description.properties ?? [];
    const values = shader
      ? this.#mergeOverrides(material.properties ?? {}, overrides, shader.description)
      : {};
    for (const uniform of Object.keys(values).filter(
      (key) => !properties.some((each) => each.name === key),
    )) {
      report.addOmission(name, '%s: %s is left out, since only a script could set it', uniform);
    }
    const keywords: string[] = [...(material.keywords ?? [])];
    const m_SavedProperties = this.#createSavedProperties(name, values, properties, keywords);
    const fields = {
      serializedVersion: 6,
      ...OBJECT_HEADER,
      m_Name: name,
      m_Shader: shader?.reference ?? NULL_REFERENCE,
      m_ShaderKeywords: [...new Set(keywords)].filter(Boolean).join(' '),
      m_LightmapFlags: 4,
      m_EnableInstancingVariants: 0,
      m_DoubleSidedGI: 0,
      m_CustomRenderQueue: material.queue ?? -1,
      stringTagMap: {},
      disabledShaderPasses: material.disabledPasses ?? [],
      m_SavedProperties,
    };
    const metaName = [...files.keys()].find(
      (file) => file.endsWith('.mat.meta') && getStem(getStem(file)) === name,
    );
    const guid = writer.add({
      path:
        metaName?.slice(0, -'.meta'.length) ??
        getAssetPath(this.#context, `Materials/${toFileName(name)}.mat`),
      content: formatDocuments([
        { classId: CLASS.material, className: 'Material', fileId: MATERIAL_ID, fields },
      ]),
      importerName: 'NativeFormatImporter',
      settings: { mainObjectFileID: MATERIAL_ID },
      originalMeta: files.get(metaName ?? ''),
    });
    return new Reference(MATERIAL_ID, guid);
  }
}
