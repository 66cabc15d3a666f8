// How dragging moves the camera and the light. Axes and angles are Unity's: Y is up, and a yaw of 0
// looks along +Z.
import type { CameraPose as Pose, Vector3 } from '../../engine/types.ts';
import { clamp, round } from '../util/numbers.ts';

export type { Pose };

const DEGREES = 180 / Math.PI;
/** At 90 degrees the yaw is undefined. */
const MAX_PITCH = 89;
const MIN_DISTANCE = 0.05;
const MAX_DISTANCE = 2000;

function translatePoint(from: Vector3, direction: Vector3, distance: number): Vector3 {
  const getComponent = (axis: 0 | 1 | 2): number => round(from[axis] + direction[axis] * distance);
  return [getComponent(0), getComponent(1), getComponent(2)];
}

/** A positive pitch looks down. */
function getForward(yaw: number, pitch: number): Vector3 {
  const horizontal = Math.cos(pitch / DEGREES);
  const [sine, cosine] = [Math.sin(yaw / DEGREES), Math.cos(yaw / DEGREES)];
  return [horizontal * sine, -Math.sin(pitch / DEGREES), horizontal * cosine];
}

function toAngles([x, y, z]: Vector3): { yaw: number; pitch: number } {
  return { yaw: Math.atan2(x, z) * DEGREES, pitch: Math.atan2(-y, Math.hypot(x, z)) * DEGREES };
}

function toSpherical({ position, target }: Pose): { yaw: number; pitch: number; distance: number } {
  const offset: Vector3 = [
    target[0] - position[0],
    target[1] - position[1],
    target[2] - position[2],
  ];
  return { ...toAngles(offset), distance: Math.hypot(...offset) };
}

/** `dx` and `dy` are the drag, right and down, in heights of the viewport. */
export function orbit(pose: Pose, dx: number, dy: number): Pose {
  const { yaw, pitch, distance } = toSpherical(pose);
  const newPitch = clamp(pitch + dy * 180, -MAX_PITCH, MAX_PITCH);
  return {
    ...pose,
    position: translatePoint(pose.target, getForward(yaw + dx * 180, newPitch), -distance),
  };
}

export function pan(pose: Pose, dx: number, dy: number): Pose {
  const { yaw, pitch, distance } = toSpherical(pose);
  const height = pose.orthographicSize ? 2 * pose.orthographicSize : distance;
  const panPoint = (point: Vector3): Vector3 =>
    translatePoint(
      translatePoint(point, getForward(yaw + 90, 0), -dx * height),
      getForward(yaw, pitch - 90),
      dy * height,
    );
  return { ...pose, position: panPoint(pose.position), target: panPoint(pose.target) };
}

/** A factor above 1 moves away. */
export function zoom(pose: Pose, factor: number): Pose {
  if (pose.orthographicSize) {
    const size = clamp(pose.orthographicSize * factor, MIN_DISTANCE, MAX_DISTANCE);
    return { ...pose, orthographicSize: round(size) };
  }
  const { yaw, pitch, distance } = toSpherical(pose);
  const zoomed = clamp(distance * factor, MIN_DISTANCE, MAX_DISTANCE);
  return { ...pose, position: translatePoint(pose.target, getForward(yaw, pitch), -zoomed) };
}

/** The Euler angles of a light that pointed along `direction`, after its source has moved with the drag. */
export function rotateLight(direction: Vector3, dx: number, dy: number): Vector3 {
  const { yaw, pitch } = toAngles(direction);
  const newPitch = clamp(pitch - dy * 180, -MAX_PITCH, MAX_PITCH);
  return [round(newPitch, 1), round((yaw - dx * 180) % 360, 1), 0];
}
