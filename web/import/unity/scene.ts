// Converts a scene or a prefab to a preset.
import { getExtension } from '../paths.ts';
import { omitDefault, type Preset } from '../preset.ts';
import { attributeErrors } from './asset-database.ts';
import { DEFAULT_SKYBOX } from './builtin-assets.ts';
import { convertCamera, frameBounds, getCullingMask, listCameras } from './camera.ts';
import type { ImportContext } from './context.ts';
import { type GameObject, listComponents, listGameObjects } from './hierarchy.ts';
import { convertAmbient, convertFog, convertLights, convertSky } from './lighting.ts';
import { MaterialConverter } from './materials.ts';
import { PrefabExpander } from './prefabs.ts';
import { importReflectionProbes } from './reflection-probes.ts';
import { RendererConverter } from './renderers.ts';
import { convertScripts } from './scripts.ts';
import { CLASS, findObject, type Scope, toNumber, toReference } from './serialized.ts';

/** By class id. */
const UNSUPPORTED_COMPONENTS = new Map([
  [95, '%s: animation is not played'],
  [111, '%s: animation is not played'],
  [96, '%s: trails and lines are not reproduced'],
  [120, '%s: trails and lines are not reproduced'],
  [102, '%s: UI and text are not reproduced'],
  [223, '%s: UI and text are not reproduced'],
  [119, '%s: projectors are not reproduced'],
  [122, '%s: halos and lens flares are not reproduced'],
  [123, '%s: halos and lens flares are not reproduced'],
  [183, '%s: cloth is not simulated'],
  [199, '%s: particles are not reproduced'],
  [218, '%s: terrain is not reproduced'],
  [220, '%s: light probes are not reproduced'],
  [483693784, '%s: tilemaps are not reproduced'],
  [73398921, '%s: particles are not reproduced'],
]);

/** A light from behind the camera that frames a prefab. */
const PREFAB_LIGHT = { rotation: [50, 150, 0] };

function reportUnsupported(
  { report }: ImportContext,
  gameObjects: GameObject[],
  scope: Scope,
): void {
  for (const gameObject of gameObjects) {
    for (const [classId, template] of UNSUPPORTED_COMPONENTS) {
      if (listComponents(gameObject, classId).length > 0)
        report.addOmission(gameObject.name, template);
    }
    if (
      listComponents(gameObject, CLASS.meshRenderer).length > 0 &&
      toNumber(gameObject.fields.m_StaticEditorFlags) & 1
    ) {
      const hasBakedData = toReference(
        findObject(scope, CLASS.lightmapSettings)?.fields.m_LightingDataAsset,
      );
      if (hasBakedData) report.addOmission(gameObject.name, '%s: lightmaps are not reproduced');
    }
  }
}

async function convertScope(
  context: ImportContext,
  scope: Scope,
  isScene: boolean,
): Promise<Preset> {
  const allObjects = listGameObjects(scope);
  const gameObjects = allObjects.filter(({ isActive }) => isActive);
  const renderSettings = findObject(scope, CLASS.renderSettings)?.fields ?? {
    m_SkyboxMaterial: DEFAULT_SKYBOX,
  };
  const [camera, ...otherCameras] = listCameras(gameObjects);
  for (const { gameObject } of otherCameras)
    context.report.addOmission(gameObject.name, '%s: further cameras are not drawn');
  reportUnsupported(context, gameObjects, scope);

  const materials = new MaterialConverter(context);
  const probes = await importReflectionProbes(context, gameObjects);
  const renderers = new RendererConverter(context, {
    materials,
    probes,
    cullingMask: getCullingMask(camera),
  });
  await renderers.addAll(allObjects);
  const lights = await convertLights(context, gameObjects);
  const { background, environment } = await convertSky(renderSettings, camera, materials);
  const post = await convertScripts(context, gameObjects, camera?.gameObject, materials);
  return {
    materials: materials.materials,
    objects: renderers.objects,
    camera: {
      ...(camera ? convertCamera(camera, renderers.bounds) : frameBounds(renderers.bounds)),
      background,
    },
    lights: isScene || lights.length > 0 ? lights : [PREFAB_LIGHT],
    ambient: convertAmbient(renderSettings),
    environment,
    fog: convertFog(renderSettings),
    post: omitDefault(post, []),
  };
}

/** Takes a .unity, a .prefab or a model. Rejects with an AssetError if that file cannot be read. */
export async function convertScene(context: ImportContext, path: string): Promise<Preset> {
  const scope = await new PrefabExpander(context.database, context.report).expand(path);
  return attributeErrors(path, () => convertScope(context, scope, getExtension(path) === 'unity'));
}
