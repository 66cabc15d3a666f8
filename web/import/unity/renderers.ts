// Converts the game objects that draw something, and their ancestors, to a preset's objects.
import { Box3 } from '../math.ts';
import { omitDefault, type PresetObject } from '../preset.ts';
import { DEFAULT_SPRITE_MATERIAL } from './builtin-assets.ts';
import type { ImportContext } from './context.ts';
import { type GameObject, listComponents } from './hierarchy.ts';
import type { MaterialConverter } from './materials.ts';
import { type ImportedMesh, MeshConverter, type Pose } from './meshes.ts';
import { chooseProbe, type ReflectionProbe } from './reflection-probes.ts';
import { toEulerDegrees } from './rotation.ts';
import {
  CLASS,
  type Fields,
  toBoolean,
  toFields,
  toList,
  toNumber,
  toReference,
  type UnityObject,
} from './serialized.ts';
import { createSpriteMesh } from './sprites.ts';
import { importTexture } from './textures.ts';

const RENDERER_CLASSES = [CLASS.meshRenderer, CLASS.skinnedMeshRenderer, CLASS.spriteRenderer];
const SHADOWS_ONLY = 3;

export interface RendererOptions {
  materials: MaterialConverter;
  probes: ReflectionProbe[];
  /** A bit for each layer that the camera draws. */
  cullingMask: number;
}

/** The renderers of every level of detail but the first, which are drawn only from afar. */
function listDistantRenderers(gameObjects: GameObject[]): Set<UnityObject | undefined> {
  const listRenderers = (level: Fields): (UnityObject | undefined)[] =>
    toList(level.renderers).map((entry) => toReference(toFields(entry).renderer)?.localObject);
  const groups = gameObjects.flatMap((object) => listComponents(object, CLASS.lodGroup));
  return new Set(
    groups.flatMap(({ fields }) => {
      const [nearest = [], ...others] = toList(fields.m_LODs).map(toFields).map(listRenderers);
      return others.flat().filter((renderer) => !nearest.includes(renderer));
    }),
  );
}

export class RendererConverter {
  readonly objects: PresetObject[] = [];
  /** Of all that is drawn, in the world. */
  readonly bounds = new Box3();

  readonly #context: ImportContext;
  readonly #options: RendererOptions;
  readonly #meshes: MeshConverter;
  readonly #indices = new Map<GameObject, number>();
  #gameObjectsByTransform = new Map<UnityObject | undefined, GameObject>();

  constructor(context: ImportContext, options: RendererOptions) {
    this.#context = context;
    this.#options = options;
    this.#meshes = new MeshConverter(context);
  }

  /** Adds the game object and those of its ancestors that are not listed yet. */
  #addTransform(gameObject: GameObject): PresetObject {
    const unlisted: GameObject[] = [];
    for (
      let each: GameObject | undefined = gameObject;
      each && !this.#indices.has(each);
      each = each.parent
    )
      unlisted.push(each);
    for (const each of unlisted.reverse()) {
      this.#indices.set(each, this.objects.length);
      this.objects.push({
        name: each.name,
        parent: each.parent && this.#indices.get(each.parent),
        position: omitDefault(each.position.toArray(), [0, 0, 0]),
        rotation: omitDefault(toEulerDegrees(each.rotation), [0, 0, 0]),
        scale: omitDefault(each.scale.toArray(), [1, 1, 1]),
      });
    }
    return this.objects[this.#indices.get(gameObject) as number];
  }

  #readPose(renderer: GameObject, { m_Bones, m_BlendShapeWeights }: Fields): Pose {
    return {
      renderer,
      bones: toList(m_Bones).map((bone) =>
        this.#gameObjectsByTransform.get(toReference(bone)?.localObject),
      ),
      blendShapeWeights: toList(m_BlendShapeWeights).map((percent) => toNumber(percent) / 100),
    };
  }

  /** Undefined if the renderer has no mesh. Rejects with an AssetError. */
  async #convertMesh(
    gameObject: GameObject,
    { classId, fields }: UnityObject,
  ): Promise<ImportedMesh | undefined> {
    if (classId === CLASS.spriteRenderer) {
      const sprite = toReference(fields.m_Sprite);
      return (
        sprite &&
        this.#meshes.addMeshData(
          gameObject.name,
          await createSpriteMesh(this.#context, sprite, fields),
        )
      );
    }
    const isSkinned = classId === CLASS.skinnedMeshRenderer;
    const holder = isSkinned ? fields : listComponents(gameObject, CLASS.meshFilter)[0]?.fields;
    const mesh = toReference(holder?.m_Mesh);
    return (
      mesh && this.#meshes.add(mesh, isSkinned ? this.#readPose(gameObject, fields) : undefined)
    );
  }

  async #convertOverrides(
    { name }: GameObject,
    { fields }: UnityObject,
    bounds: Box3,
    materialName: string,
  ): Promise<PresetObject['properties']> {
    const readsSprite = await this.#options.materials.hasProperty(materialName, '_MainTex');
    const sprite = readsSprite ? toReference(fields.m_Sprite) : undefined;
    const image =
      sprite &&
      (await this.#context.report.tolerate(name, () => importTexture(this.#context, sprite)));
    const usesProbes = toBoolean(fields.m_ReflectionProbeUsage, true);
    const probe = usesProbes ? chooseProbe(this.#options.probes, bounds) : undefined;
    return omitDefault(
      {
        ...(image && { _MainTex: { ...image.value, normalMap: undefined } }),
        ...(probe && { unity_SpecCube0: probe }),
      },
      {},
    );
  }

  async #addRenderer(gameObject: GameObject, renderer: UnityObject): Promise<void> {
    const { report } = this.#context;
    const { fields, classId } = renderer;
    const shadowMode = toNumber(fields.m_CastShadows, 1);
    if (shadowMode === SHADOWS_ONLY) {
      report.addOmission(
        gameObject.name,
        '%s: renderers that only cast shadows are not reproduced',
      );
      return;
    }
    const mesh = await report.tolerate(gameObject.name, () =>
      this.#convertMesh(gameObject, renderer),
    );
    const references = toList(fields.m_Materials);
    if (classId === CLASS.spriteRenderer && references.length === 0)
      references.push(DEFAULT_SPRITE_MATERIAL);
    if (!mesh || references.length === 0) return;
    const names: string[] = [];
    for (const reference of references)
      names.push(await this.#options.materials.add(toReference(reference), gameObject.name));
    const bounds = mesh.bounds.clone().applyMatrix4(gameObject.worldMatrix);
    this.bounds.union(bounds);
    const isSingle = names.length === 1 && mesh.submeshCount === 1;
    Object.assign(this.#addTransform(gameObject), {
      mesh: mesh.name,
      ...(isSingle ? { material: names[0] } : { materials: names }),
      properties: await this.#convertOverrides(gameObject, renderer, bounds, names[0]),
      castShadows: omitDefault(shadowMode !== 0, true),
      receiveShadows: omitDefault(toBoolean(fields.m_ReceiveShadows, true), true),
    });
  }

  /** `gameObjects` includes the inactive ones, which may be bones. */
  async addAll(gameObjects: GameObject[]): Promise<void> {
    this.#gameObjectsByTransform = new Map(gameObjects.map((object) => [object.transform, object]));
    const distant = listDistantRenderers(gameObjects);
    for (const gameObject of gameObjects) {
      const isInMask = (this.#options.cullingMask >>> toNumber(gameObject.fields.m_Layer)) & 1;
      const [renderer] = RENDERER_CLASSES.flatMap((classId) => listComponents(gameObject, classId));
      if (gameObject.isActive && isInMask && renderer && !distant.has(renderer)) {
        await this.#addRenderer(gameObject, renderer);
      }
    }
  }
}
