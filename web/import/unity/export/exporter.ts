// Exports the scene that an engine has loaded as a .unitypackage.
import { parse as parseJsonc } from 'jsonc-parser';
import type { Diagnostic, FileContent } from '../../../engine/types.ts';
import { toFileName } from '../../paths.ts';
import { OmissionReport } from '../report.ts';
import { fromEulerDegrees } from '../rotation.ts';
import { CLASS, type Fields, Reference } from '../serialized.ts';
import type { ExportContext, ExportEngine, Json } from './export-context.ts';
import {
  addCamera,
  addLight,
  addRenderSettings,
  exportSkybox,
  freezeValues,
} from './export-environment.ts';
import { MaterialExporter } from './export-materials.ts';
import { MeshExporter } from './export-meshes.ts';
import { PackageWriter } from './package-writer.ts';
import { type GameObjectHandle, SceneWriter } from './scene-writer.ts';
import { IMAGE_EFFECT_SCRIPT, RIPPLE_EMITTER_SCRIPT } from './scripts.ts';
import { NULL_REFERENCE, SCRIPT_ID } from './yaml-writer.ts';

export interface ExportSource {
  /** The name of the preset's file, for the warning. */
  file: string;
  preset: string;
  /** The files that it reads, by its names for them. */
  files: ReadonlyMap<string, FileContent>;
}

export interface ExportResult {
  bytes: Uint8Array<ArrayBuffer>;
  /** One warning that lists what is left out, if anything is. */
  diagnostics: Diagnostic[];
}

const MESH_COLLIDER_CLASS = 64;

class SceneExporter {
  readonly #context: ExportContext;
  readonly #preset: Json;
  readonly #scene = new SceneWriter();
  readonly #materials: MaterialExporter;
  readonly #meshes: MeshExporter;
  /** By the material's name and an object's overrides. */
  readonly #materialReferences = new Map<string, Reference>();
  readonly #scriptGuids = new Map<string, string>();
  #usesRipples = false;

  constructor(context: ExportContext, preset: Json) {
    this.#context = context;
    this.#preset = preset;
    this.#materials = new MaterialExporter(context);
    this.#meshes = new MeshExporter(context);
  }

  async #addMaterial(name: string | null, overrides: Json = {}): Promise<Reference> {
    if (name === null) return NULL_REFERENCE;
    const key = JSON.stringify([name, overrides]);
    const reference =
      this.#materialReferences.get(key) ??
      (await this.#materials.add(name, this.#preset.materials[name], overrides));
    this.#materialReferences.set(key, reference);
    return reference;
  }

  /** Every export shares the scripts, since a Unity project may hold a class only once. */
  #addScript(handle: GameObjectHandle, className: string, source: string, fields: Fields): void {
    const guid =
      this.#scriptGuids.get(className) ??
      this.#context.writer.add({
        path: `Assets/Shaderpond/${className}.cs`,
        content: source,
        importerName: 'MonoImporter',
        settings: { serializedVersion: 2 },
      });
    this.#scriptGuids.set(className, guid);
    this.#scene.addComponent(handle, CLASS.monoBehaviour, 'MonoBehaviour', {
      m_Enabled: 1,
      m_EditorHideFlags: 0,
      m_Script: new Reference(SCRIPT_ID, guid),
      m_Name: '',
      m_EditorClassIdentifier: '',
      ...fields,
    });
  }

  async #addRenderer(handle: GameObjectHandle, object: Json, index: number): Promise<void> {
    const mesh = await this.#meshes.add(object, index);
    const m_Materials: Reference[] = [];
    for (const name of object.materials ?? new Array(mesh.submeshCount).fill(object.material)) {
      m_Materials.push(await this.#addMaterial(name, object.properties));
    }
    this.#scene.addComponent(handle, CLASS.meshFilter, 'MeshFilter', { m_Mesh: mesh.reference });
    this.#scene.addComponent(handle, CLASS.meshRenderer, 'MeshRenderer', {
      m_Enabled: 1,
      m_CastShadows: Number(object.castShadows ?? true),
      m_ReceiveShadows: Number(object.receiveShadows ?? true),
      m_LightProbeUsage: 1,
      m_ReflectionProbeUsage: 1,
      m_RenderingLayerMask: 1,
      m_Materials,
    });
    if (!this.#usesRipples) return;
    this.#scene.addComponent(handle, MESH_COLLIDER_CLASS, 'MeshCollider', {
      m_Enabled: 1,
      serializedVersion: 4,
      m_Convex: 0,
      m_CookingOptions: 30,
      m_Mesh: mesh.reference,
    });
  }

  async #addObjects(): Promise<void> {
    const objects: Json[] = this.#preset.objects;
    const handles: GameObjectHandle[] = [];
    for (const [index, object] of objects.entries()) {
      const name = object.name ?? object.material ?? `Object ${index}`;
      const {
        position = [0, 0, 0],
        rotation = [0, 0, 0],
        scale = 1,
      } = freezeValues(this.#context, name, { ...object, properties: undefined });
      const placement = {
        position,
        rotation: fromEulerDegrees(rotation),
        scale: Array.isArray(scale) ? scale : [scale, scale, scale],
      };
      handles.push(this.#scene.addGameObject(name, placement));
      if (object.mesh !== undefined) await this.#addRenderer(handles[index], object, index);
      if (object.procedural !== undefined || object.instances > 1) {
        this.#context.report.addOmission(
          name,
          '%s: instances and procedural draws are left out, since only a script could draw them',
        );
      }
    }
    objects.forEach(({ parent }, index) => {
      if (parent !== undefined) this.#scene.setParent(handles[index], handles[parent]);
    });
  }

  async #addImageEffects(camera: GameObjectHandle): Promise<void> {
    const steps: Json[] = (this.#preset.post ?? []).map((step: Json) =>
      typeof step === 'string' ? { material: step } : step,
    );
    const needsTargets = steps.some(
      ({ from, to, scale = 1 }) => from !== undefined || to !== undefined || scale !== 1,
    );
    for (const { material: name, pass = -1, repeat = 1 } of steps) {
      const material = await this.#addMaterial(name);
      if (needsTargets)
        this.#context.report.addOmission(
          name,
          '%s: post steps that use scale, from or to are left out, apart from their materials',
        );
      for (let count = 0; count < repeat && !needsTargets; count++) {
        this.#addScript(camera, 'ShaderpondImageEffect', IMAGE_EFFECT_SCRIPT, { material, pass });
      }
    }
  }

  /** A package cannot change the settings of the project that it goes into. */
  #reportSettings(): void {
    const { report } = this.#context;
    const { colorSpace, quality, lightModes, ripples } = this.#preset;
    if (colorSpace === 'linear')
      report.addOmission('colorSpace', '%s: set Color Space to Linear in the Player settings');
    if (this.#preset.environment?.sky) {
      report.addOmission(
        'environment',
        '%s: its sky is the skybox, which replaces any background but a colour',
      );
    }
    if (quality) report.addOmission('quality', '%s: set these in the Quality settings');
    if (lightModes?.length)
      report.addOmission(
        'lightModes',
        '%s: add a Render Objects feature for each of these to the URP renderer',
      );
    if (ripples?.clicks?.length) report.addOmission('ripples', '%s: recorded clicks are left out');
  }

  async addAll(sceneName: string): Promise<void> {
    const preset = this.#preset;
    const cameraJson = freezeValues(this.#context, 'camera', preset.camera);
    await this.#materials.addSources();
    const materials: Json[] = Object.values(preset.materials);
    const shaders = await this.#materials.describeShaders(materials.map(({ shader }) => shader));
    this.#usesRipples = shaders.some(({ usesRipples }) => usesRipples);
    const usesUrp = shaders.some(({ pipeline }) => pipeline === 'urp');
    if (preset.pipeline === 'urp' || (preset.pipeline === undefined && usesUrp)) {
      for (const [name, material] of Object.entries(preset.materials))
        preset.materials[name] = this.#materials.adaptToUrp(name, material);
    }
    addRenderSettings(
      this.#context,
      this.#scene,
      preset,
      await exportSkybox(preset, preset.environment?.sky ?? cameraJson.background, this.#materials),
    );
    const camera = addCamera(this.#scene, cameraJson);
    for (const light of preset.lights ?? [{}]) addLight(this.#context, this.#scene, light);
    await this.#addObjects();
    await this.#addImageEffects(camera);
    const { clicks: _, ...emitterSettings } = preset.ripples ?? {};
    if (this.#usesRipples)
      this.#addScript(camera, 'ShaderpondRipples', RIPPLE_EMITTER_SCRIPT, emitterSettings);
    this.#reportSettings();
    const path = `${this.#context.directory}${sceneName}.unity`;
    this.#context.writer.add({
      path,
      content: this.#scene.format(),
      importerName: 'DefaultImporter',
    });
  }
}

/** `engine` must have `source` loaded. */
export async function exportUnityPackage(
  engine: ExportEngine,
  source: ExportSource,
): Promise<ExportResult> {
  const preset = parseJsonc(source.preset);
  const sceneName = toFileName(preset.name || 'Scene');
  const files = new Map(source.files);
  for (const name of Object.keys(preset.files ?? {}))
    files.set(name, (await engine.readFile(name)) ?? '');
  const [writer, report] = [await PackageWriter.create(), new OmissionReport()];
  await new SceneExporter(
    { engine, writer, report, files, directory: `Assets/Shaderpond/${sceneName}/` },
    preset,
  ).addAll(sceneName);
  return {
    bytes: writer.pack(),
    diagnostics: report.createWarnings(
      source.file,
      'not-exported',
      'the package does not reproduce the following',
    ),
  };
}
