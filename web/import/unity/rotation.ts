// Converts between quaternions and Unity's Euler angles: degrees about Z, then X, then Y.
import { Euler, Quaternion } from '../math.ts';

const DEGREES_PER_RADIAN = 180 / Math.PI;
/** A stored quaternion has about seven digits, so finer angles are noise. */
const STEPS_PER_DEGREE = 1e4;

export function toEulerDegrees(rotation: Quaternion): number[] {
  const { x, y, z } = new Euler().setFromQuaternion(rotation, 'YXZ');
  return [x, y, z].map(
    (radians) => Math.round(radians * DEGREES_PER_RADIAN * STEPS_PER_DEGREE) / STEPS_PER_DEGREE,
  );
}

export function fromEulerDegrees(degrees: number[]): Quaternion {
  const [x, y, z] = degrees.map((angle) => angle / DEGREES_PER_RADIAN);
  return new Quaternion().setFromEuler(new Euler(x, y, z, 'YXZ'));
}
