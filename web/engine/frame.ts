// Validates a frame request, and computes its timeout.
import { createInputError } from './diagnostics.ts';
import { LIMIT_IMAGE_SIZE, LIMIT_SAMPLES } from './limits.ts';
import type { CameraPose, Frame, View } from './types.ts';

/** The timeout for a frame of up to BASE_PIXELS. It grows in proportion above that. */
const BASE_SECONDS = 8;
const BASE_PIXELS = 640 * 360;

const VIEWS: View[] = ['color', 'depth', 'shadow', 'grab'];

export function getTimeoutSeconds(frame: Frame): number {
  const { width, height, samples = 1, firstSample = 0, timeout } = frame;
  const sampleSeconds = BASE_SECONDS * Math.max(1, (width * height) / BASE_PIXELS);
  return timeout ?? sampleSeconds * (firstSample + samples);
}

function isPoint(value: ArrayLike<number> | undefined): boolean {
  return value?.length === 3 && Array.from(value).every(Number.isFinite);
}

function rejectFrame(file: string, template: string, ...values: (string | number)[]): never {
  throw createInputError(file, 'bad-frame', template, ...values);
}

function validateCamera(
  { position, target, orthographicSize: size }: CameraPose,
  file: string,
): void {
  if (!isPoint(position) || !isPoint(target)) {
    rejectFrame(file, 'camera needs a position and a target, of three numbers each');
  }
  if (size !== undefined && !(Number.isFinite(size) && size >= 0)) {
    rejectFrame(file, 'camera.orthographicSize must be a positive number, not %s', size);
  }
}

/** Throws a DiagnosticError at `file` if a field of `frame` is invalid. */
export function validateFrame(frame: Frame, file: string): void {
  const { width, height, samples = 1, time = 0, timeout = 1 } = frame;
  const counts = [
    ['width', width, LIMIT_IMAGE_SIZE],
    ['height', height, LIMIT_IMAGE_SIZE],
    ['samples', samples, LIMIT_SAMPLES],
  ] as const;
  for (const [name, value, limit] of counts) {
    if (Number.isInteger(value) && value >= 1 && value <= limit) continue;
    const template = '%s must be an integer from 1 to %s, not %s';
    throw createInputError(
      file,
      value > limit ? 'limit' : 'bad-frame',
      template,
      name,
      limit,
      value,
    );
  }
  if (typeof time !== 'number' || !Number.isFinite(Math.fround(time))) {
    rejectFrame(file, 'time must be a number of seconds, not %s', time);
  }
  if (frame.view !== undefined && !VIEWS.includes(frame.view)) {
    rejectFrame(file, 'view must be one of %s, not %s', VIEWS.join(', '), frame.view);
  }
  if (frame.camera) validateCamera(frame.camera, file);
  if (frame.into && frame.into.length !== width * height * 4) {
    rejectFrame(file, 'into must hold %s bytes', width * height * 4);
  }
  if (!(timeout > 0)) rejectFrame(file, 'timeout must be above 0, not %s', timeout);
}

export function validatePixel({ width, height }: Frame, x: number, y: number, file: string): void {
  const isInRange = (value: number, size: number): boolean =>
    Number.isInteger(value) && value >= 0 && value < size;
  if (isInRange(x, width) && isInRange(y, height)) return;
  rejectFrame(file, 'pixel %s,%s is outside the %sx%s image', x, y, width, height);
}
