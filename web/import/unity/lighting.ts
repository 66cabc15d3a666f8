// Converts a scene's lights, and the sky, ambient light and fog of its RenderSettings.
import { LIMIT_LIGHTS } from '../../engine/limits.ts';
import { omitDefault } from '../preset.ts';
import { findBuiltinName } from './builtin-assets.ts';
import { clearsToSkybox, getBackgroundColor, type SceneCamera } from './camera.ts';
import type { ImportContext } from './context.ts';
import { type GameObject, getWorldPosition, listComponents } from './hierarchy.ts';
import type { MaterialConverter } from './materials.ts';
import { toEulerDegrees } from './rotation.ts';
import {
  CLASS,
  type Fields,
  type Reference,
  toBoolean,
  toColor,
  toFields,
  toNumber,
  toReference,
  type Value,
} from './serialized.ts';
import { importTexture } from './textures.ts';

export const LIGHT_TYPES = ['spot', 'directional', 'point'];
export const FOG_MODES = ['off', 'linear', 'exp', 'exp2'];
export const AMBIENT_MODES = { skybox: 0, gradient: 1, flat: 3 };
const DEFAULT_SKY = 'builtin:sky';
/** The Built-in pipeline's defaults, each of which the core draws as one shadow map texel. */
const DEFAULT_BIAS = { depth: 0.05, normal: 0.4 };

function toRgb(value: Value): number[] {
  return toColor(value).slice(0, 3);
}

/** In the Built-in pipeline's units. URP's are texels, and come from its asset by default. */
function readShadowBias(
  { settings }: ImportContext,
  gameObject: GameObject,
  shadows: Fields,
): typeof DEFAULT_BIAS {
  const lightBias = {
    depth: toNumber(shadows.m_Bias, DEFAULT_BIAS.depth),
    normal: toNumber(shadows.m_NormalBias, DEFAULT_BIAS.normal),
  };
  const urpData = listComponents(gameObject, CLASS.monoBehaviour).find(
    ({ fields }) => 'm_UsePipelineSettings' in fields,
  );
  // A package has no project settings, so only the component shows that its scene is for URP.
  if (settings.pipeline ? settings.pipeline !== 'urp' : !urpData) return lightBias;
  const usesPipelineBias = toBoolean(urpData?.fields.m_UsePipelineSettings, true);
  const texels = usesPipelineBias ? settings.urpShadowBias : lightBias;
  if (!texels) return DEFAULT_BIAS;
  return { depth: texels.depth * DEFAULT_BIAS.depth, normal: texels.normal * DEFAULT_BIAS.normal };
}

async function convertLight(
  context: ImportContext,
  gameObject: GameObject,
  type: string,
  fields: Fields,
): Promise<object> {
  const shadows = toFields(fields.m_Shadows);
  const castsShadows = context.settings.hasShadows && toBoolean(shadows.m_Type);
  const bias = readShadowBias(context, gameObject, shadows);
  const cookie = toReference(fields.m_Cookie);
  const image =
    cookie &&
    (await context.report.tolerate(gameObject.name, () => importTexture(context, cookie)));
  const hasCookie = image?.isCube === (type === 'point');
  return {
    name: gameObject.name,
    type,
    position:
      type === 'directional' && !hasCookie ? undefined : getWorldPosition(gameObject).toArray(),
    rotation: toEulerDegrees(gameObject.worldRotation),
    color: toRgb(fields.m_Color),
    intensity: toNumber(fields.m_Intensity, 1),
    range: type === 'directional' ? undefined : toNumber(fields.m_Range, 10),
    spotAngle: type === 'spot' ? toNumber(fields.m_SpotAngle, 30) : undefined,
    cookie: hasCookie ? { ...image.value, normalMap: undefined } : undefined,
    cookieSize: hasCookie && type === 'directional' ? toNumber(fields.m_CookieSize, 10) : undefined,
    shadows: castsShadows,
    ...(castsShadows && {
      shadowStrength: omitDefault(toNumber(shadows.m_Strength, 1), 1),
      shadowBias: omitDefault(bias.depth, DEFAULT_BIAS.depth),
      shadowNormalBias: omitDefault(bias.normal, DEFAULT_BIAS.normal),
    }),
  };
}

export async function convertLights(
  context: ImportContext,
  gameObjects: GameObject[],
): Promise<object[]> {
  const lights: object[] = [];
  for (const gameObject of gameObjects) {
    for (const { fields } of listComponents(gameObject, CLASS.light)) {
      const type = LIGHT_TYPES[toNumber(fields.m_Type, 2)];
      if (type === undefined) {
        context.report.addOmission(gameObject.name, '%s: area lights are not reproduced');
      } else if (lights.length === LIMIT_LIGHTS) {
        context.report.addOmission(
          gameObject.name,
          '%s: the scene has more than the limit of %s lights',
          String(LIMIT_LIGHTS),
        );
      } else {
        lights.push(await convertLight(context, gameObject, type, fields));
      }
    }
  }
  return lights;
}

export function convertAmbient(settings: Fields): unknown {
  const mode = toNumber(
    settings.m_AmbientMode,
    settings.m_AmbientLight ? AMBIENT_MODES.flat : AMBIENT_MODES.skybox,
  );
  const sky = toRgb(settings.m_AmbientSkyColor ?? settings.m_AmbientLight);
  if (mode === AMBIENT_MODES.gradient) {
    return {
      sky,
      equator: toRgb(settings.m_AmbientEquatorColor),
      ground: toRgb(settings.m_AmbientGroundColor),
    };
  }
  // Without a skybox, Unity falls back to the flat colour.
  return mode === AMBIENT_MODES.skybox && toReference(settings.m_SkyboxMaterial) ? undefined : sky;
}

export function convertFog(settings: Fields): object | undefined {
  if (!toBoolean(settings.m_Fog)) return undefined;
  const mode = FOG_MODES[toNumber(settings.m_FogMode, 3)];
  const range = {
    start: toNumber(settings.m_LinearFogStart),
    end: toNumber(settings.m_LinearFogEnd, 300),
  };
  return {
    mode,
    color: toRgb(settings.m_FogColor),
    ...(mode === 'linear' ? range : { density: toNumber(settings.m_FogDensity) }),
  };
}

/** A Skybox component on the camera overrides the scene's. */
function findSkybox(settings: Fields, camera: SceneCamera | undefined): Reference | undefined {
  const [component] = camera ? listComponents(camera.gameObject, CLASS.skybox) : [];
  return toReference(component?.fields.m_CustomSkybox) ?? toReference(settings.m_SkyboxMaterial);
}

interface Sky {
  /** The camera's. Undefined for the default sky. */
  background: unknown;
  environment: object | undefined;
}

/** The scene's skybox lights it, even if the camera shows a colour or another skybox. */
export async function convertSky(
  settings: Fields,
  camera: SceneCamera | undefined,
  materials: MaterialConverter,
): Promise<Sky> {
  const convertSkybox = async (skybox: Reference | undefined): Promise<unknown> => {
    if (skybox && findBuiltinName('material', skybox) === 'Skybox/Procedural') return DEFAULT_SKY;
    const material = skybox && (await materials.tryAdd(skybox, 'RenderSettings'));
    return material === undefined ? undefined : { material };
  };
  const shown = clearsToSkybox(camera)
    ? await convertSkybox(findSkybox(settings, camera))
    : undefined;
  const lighting = await convertSkybox(toReference(settings.m_SkyboxMaterial));
  const environment = {
    sky: lighting && omitDefault(lighting, shown ?? DEFAULT_SKY),
    ambientIntensity: convertAmbient(settings)
      ? undefined
      : omitDefault(toNumber(settings.m_AmbientIntensity, 1), 1),
  };
  return {
    background: omitDefault(shown ?? getBackgroundColor(camera), DEFAULT_SKY),
    environment: omitDefault(environment, {}),
  };
}
