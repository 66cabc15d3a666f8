// Exports a preset's camera, lights, sky, ambient light and fog. The defaults are the preset's.
import { Matrix4, Quaternion, Vector3 } from '../../math.ts';
import { DEFAULT_SKYBOX } from '../builtin-assets.ts';
import { CLEAR_TO_COLOR, CLEAR_TO_SKYBOX } from '../camera.ts';
import { AMBIENT_MODES, FOG_MODES, LIGHT_TYPES } from '../lighting.ts';
import { fromEulerDegrees } from '../rotation.ts';
import { CLASS, type Reference } from '../serialized.ts';
import { createColor, type ExportContext, freezeValue, type Json } from './export-context.ts';
import type { MaterialExporter } from './export-materials.ts';
import type { GameObjectHandle, Placement, SceneWriter } from './scene-writer.ts';
import { NULL_REFERENCE } from './yaml-writer.ts';

const ALL_LAYERS = { serializedVersion: 2, m_Bits: 0xffff_ffff };
const SOFT_SHADOWS = 2;
const REALTIME_LIGHT = 4;

/** Each value of `json`, with keyframes replaced by their first value. */
export function freezeValues(context: ExportContext, name: string, json: Json = {}): Json {
  return Object.fromEntries(
    Object.entries(json).map(([key, value]) => [key, freezeValue(context, name, value)]),
  );
}

function createPlacement({ position, target, rotation }: Json): Placement {
  if (!target) return { position, rotation: fromEulerDegrees(rotation) };
  const [from, to] = [position, target].map((point) => new Vector3().fromArray(point));
  const isVertical = from.x === to.x && from.z === to.z;
  if (isVertical) return { position, rotation: fromEulerDegrees([from.y > to.y ? 90 : -90, 0, 0]) };
  // three.js turns +Z from its second argument towards its first.
  const matrix = new Matrix4().lookAt(to, from, new Vector3(0, 1, 0));
  return { position, rotation: new Quaternion().setFromRotationMatrix(matrix) };
}

function isColor(value: Json): boolean {
  return typeof value === 'string' ? value.startsWith('#') : typeof value?.[0] === 'number';
}

export function addCamera(scene: SceneWriter, camera: Json): GameObjectHandle {
  const placement = createPlacement({ position: [0, 1, -10], rotation: [0, 0, 0], ...camera });
  const handle = scene.addGameObject('Main Camera', placement, 'MainCamera');
  const hasColor = isColor(camera.background);
  scene.addComponent(handle, CLASS.camera, 'Camera', {
    m_Enabled: 1,
    serializedVersion: 2,
    m_ClearFlags: hasColor ? CLEAR_TO_COLOR : CLEAR_TO_SKYBOX,
    m_BackGroundColor: createColor(hasColor ? camera.background : [0.192, 0.302, 0.475, 0]),
    m_NormalizedViewPortRect: { serializedVersion: 2, x: 0, y: 0, width: 1, height: 1 },
    'near clip plane': camera.near ?? 0.3,
    'far clip plane': camera.far ?? 1000,
    'field of view': camera.fov ?? 60,
    orthographic: Number(camera.orthographicSize !== undefined),
    'orthographic size': camera.orthographicSize ?? 5,
    m_Depth: -1,
    m_CullingMask: ALL_LAYERS,
    m_RenderingPath: -1,
    m_TargetTexture: NULL_REFERENCE,
    m_HDR: 1,
    m_AllowMSAA: 1,
  });
  return handle;
}

export function addLight(context: ExportContext, scene: SceneWriter, json: Json): void {
  const name = json.name ?? 'Light';
  const light = freezeValues(context, name, json);
  const { type = 'directional' } = light;
  const isDirectional = type === 'directional';
  if (light.cookie) context.report.addOmission(name, '%s: the cookie is left out');
  const placement = createPlacement({
    position: [0, 3, 0],
    rotation: isDirectional ? [50, -30, 0] : [90, 0, 0],
    ...light,
  });
  scene.addComponent(scene.addGameObject(name, placement), CLASS.light, 'Light', {
    m_Enabled: 1,
    serializedVersion: 10,
    m_Type: LIGHT_TYPES.indexOf(type),
    m_Color: createColor(light.color ?? (isDirectional ? '#fff4d6' : '#ffffff')),
    m_Intensity: light.intensity ?? 1,
    m_Range: light.range ?? 10,
    m_SpotAngle: light.spotAngle ?? 30,
    m_CookieSize: 10,
    m_Shadows: {
      m_Type: (light.shadows ?? isDirectional) ? SOFT_SHADOWS : 0,
      m_Resolution: -1,
      m_CustomResolution: -1,
      m_Strength: light.shadowStrength ?? 1,
      m_Bias: light.shadowBias ?? 0.05,
      m_NormalBias: light.shadowNormalBias ?? 0.4,
      m_NearPlane: 0.2,
    },
    m_Cookie: NULL_REFERENCE,
    m_RenderMode: 0,
    m_CullingMask: ALL_LAYERS,
    m_Lightmapping: REALTIME_LIGHT,
  });
}

/** A cube becomes a skybox material. */
export async function exportSkybox(
  preset: Json,
  background: Json,
  materials: MaterialExporter,
): Promise<Reference> {
  if (
    background === undefined ||
    isColor(background) ||
    (background.texture ?? background) === 'builtin:sky'
  )
    return DEFAULT_SKYBOX;
  const name = background.material ?? background;
  if (typeof name === 'string' && Object.hasOwn(preset.materials, name))
    return materials.add(name, preset.materials[name]);
  return materials.add('Skybox', {
    shader: 'builtin:Skybox/Cubemap',
    properties: { _Tex: background },
  });
}

export function addRenderSettings(
  context: ExportContext,
  scene: SceneWriter,
  preset: Json,
  skybox: Reference,
): void {
  const fog = freezeValues(context, 'fog', preset.fog);
  const fogMode = fog.mode ?? ('start' in fog || 'end' in fog ? 'linear' : 'exp2');
  const ambient = freezeValue(context, 'ambient', preset.ambient ?? 'sky');
  const isFlat = isColor(ambient);
  const colors = isFlat
    ? { sky: ambient }
    : freezeValues(context, 'ambient', ambient === 'sky' ? {} : ambient);
  const gradientOrSky = ambient === 'sky' ? AMBIENT_MODES.skybox : AMBIENT_MODES.gradient;
  scene.addDocument(CLASS.renderSettings, 'RenderSettings', {
    m_ObjectHideFlags: 0,
    serializedVersion: 9,
    m_Fog: Number(Boolean(preset.fog) && fogMode !== 'off'),
    m_FogColor: createColor(fog.color ?? [0.5, 0.5, 0.5]),
    m_FogMode: Math.max(FOG_MODES.indexOf(fogMode), 1),
    m_FogDensity: fog.density ?? 0.01,
    m_LinearFogStart: fog.start ?? 0,
    m_LinearFogEnd: fog.end ?? 300,
    m_AmbientSkyColor: createColor(colors.sky ?? [0.212, 0.227, 0.259]),
    m_AmbientEquatorColor: createColor(colors.equator ?? [0.114, 0.125, 0.133]),
    m_AmbientGroundColor: createColor(colors.ground ?? [0.047, 0.043, 0.035]),
    m_AmbientIntensity: preset.environment?.ambientIntensity ?? 1,
    m_AmbientMode: isFlat ? AMBIENT_MODES.flat : gradientOrSky,
    m_SkyboxMaterial: skybox,
    m_DefaultReflectionMode: 0,
    m_DefaultReflectionResolution: 128,
    m_ReflectionBounces: 1,
    m_ReflectionIntensity: 1,
    m_CustomReflection: NULL_REFERENCE,
    m_Sun: NULL_REFERENCE,
  });
}
