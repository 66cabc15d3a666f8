// Chooses a scene's camera and converts it.
import { type Box3, Vector3 } from '../math.ts';
import { omitDefault } from '../preset.ts';
import { type GameObject, getWorldPosition, listComponents } from './hierarchy.ts';
import { toEulerDegrees } from './rotation.ts';
import {
  CLASS,
  type Fields,
  toBoolean,
  toColor,
  toFields,
  toNumber,
  toReference,
} from './serialized.ts';

export interface SceneCamera {
  gameObject: GameObject;
  fields: Fields;
}

export const CLEAR_TO_SKYBOX = 1;
export const CLEAR_TO_COLOR = 2;
const MAX_IGNORED_ROLL_DEGREES = 0.01;
const ALL_LAYERS = 0xffff_ffff;
const DEFAULT_BACKGROUND = [0.192, 0.302, 0.475, 0];

/** The main camera first, and then the others that draw to the screen, in Unity's order. */
export function listCameras(gameObjects: GameObject[]): SceneCamera[] {
  const cameras = gameObjects.flatMap((gameObject) =>
    listComponents(gameObject, CLASS.camera).map(({ fields }) => ({ gameObject, fields })),
  );
  const getRank = ({ gameObject, fields }: SceneCamera): number => {
    // A binary file stores the tag as a number.
    const isMain =
      gameObject.fields.m_TagString === 'MainCamera' || toNumber(gameObject.fields.m_Tag) === 5;
    return (toReference(fields.m_TargetTexture) ? 2 : 0) + (isMain ? 0 : 1);
  };
  return cameras.sort(
    (a, b) => getRank(a) - getRank(b) || toNumber(b.fields.m_Depth) - toNumber(a.fields.m_Depth),
  );
}

export function getCullingMask(camera: SceneCamera | undefined): number {
  return toNumber(toFields(camera?.fields.m_CullingMask).m_Bits, ALL_LAYERS);
}

export function clearsToSkybox(camera: SceneCamera | undefined): boolean {
  return toNumber(camera?.fields.m_ClearFlags, CLEAR_TO_SKYBOX) === CLEAR_TO_SKYBOX;
}

export function getBackgroundColor(camera: SceneCamera | undefined): number[] {
  return toColor(camera?.fields.m_BackGroundColor, DEFAULT_BACKGROUND);
}

/** An orbit turns about `target`, so it is put on the line of sight, level with the scene's centre. */
function convertOrientation({ gameObject }: SceneCamera, bounds: Box3): object {
  const rotation = toEulerDegrees(gameObject.worldRotation);
  const [pitch, , roll] = rotation;
  if (Math.abs(roll) > MAX_IGNORED_ROLL_DEGREES || Math.abs(pitch) > 89 || bounds.isEmpty())
    return { rotation };
  const position = getWorldPosition(gameObject);
  const forward = new Vector3(0, 0, 1).applyQuaternion(gameObject.worldRotation);
  const distance = Math.max(bounds.getCenter(new Vector3()).sub(position).dot(forward), 1);
  return { target: position.addScaledVector(forward, distance).toArray() };
}

export function convertCamera(camera: SceneCamera, bounds: Box3): object {
  const { gameObject, fields } = camera;
  const isOrthographic = toBoolean(fields.orthographic);
  const near = toNumber(fields['near clip plane'], 0.3);
  return {
    position: getWorldPosition(gameObject).toArray(),
    ...convertOrientation(camera, bounds),
    fov: isOrthographic ? undefined : omitDefault(toNumber(fields['field of view'], 60), 60),
    orthographicSize: isOrthographic ? toNumber(fields['orthographic size'], 5) : undefined,
    near: omitDefault(isOrthographic ? near : Math.max(near, 0.01), 0.3),
    far: omitDefault(toNumber(fields['far clip plane'], 1000), 1000),
  };
}

/** For a prefab, or a scene without a camera. Models face +Z, so it looks from there. */
export function frameBounds(bounds: Box3): object {
  if (bounds.isEmpty()) return {};
  const target = bounds.getCenter(new Vector3());
  const radius = bounds.min.distanceTo(target) || 1;
  const position = new Vector3(0.3, 0.3, 1).setLength(3 * radius).add(target);
  return {
    position: position.toArray(),
    target: target.toArray(),
    fov: 40,
    near: radius / 20,
    far: radius * 100,
  };
}
