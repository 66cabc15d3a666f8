// Chooses a position and a size at which a new object is in view and in front of the others.
import type { SceneDescription, Vector3 } from '../../engine/types.ts';
import { round } from '../util/numbers.ts';

/** The object's diameter, as a fraction of the view's height. */
const VIEW_FRACTION = 0.25;
/** The distance at which an object is placed in an empty view. */
const DEFAULT_DISTANCE = 5;

/** `hit` is the nearest surface at the centre of the view, if there is one. */
export function placeInView(
  { position, target, fov, orthographicSize }: SceneDescription['camera'],
  hit: Vector3 | undefined,
): { position: number[]; scale: number } {
  const offset = (hit ?? target).map((part, axis) => part - position[axis]);
  const length = Math.hypot(...offset);
  const surfaceDistance = hit ? length : Math.max(length, DEFAULT_DISTANCE);
  const halfHeight = orthographicSize ?? surfaceDistance * Math.tan((fov * Math.PI) / 360);
  const diameter = Math.min(2 * halfHeight * VIEW_FRACTION, surfaceDistance / 2);
  const distance = surfaceDistance - diameter / 2;
  return {
    position: offset.map((part, axis) => round(position[axis] + (part / length) * distance, 3)),
    scale: Number(diameter.toPrecision(2)),
  };
}
