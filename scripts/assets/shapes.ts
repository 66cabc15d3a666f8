// Signed distances to flat shapes around the origin: negative inside.
import { clamp, length, TAU, wrap } from './image.ts';

export function circle(x: number, y: number, radius: number): number {
  return length(x, y) - radius;
}

/** Exact only near a circle. */
export function ellipse(x: number, y: number, width: number, height: number): number {
  return (length(x / width, y / height) - 1) * Math.min(width, height);
}

export function box(x: number, y: number, halfWidth: number, halfHeight: number): number {
  const [outX, outY] = [Math.abs(x) - halfWidth, Math.abs(y) - halfHeight];
  return length(Math.max(outX, 0), Math.max(outY, 0)) + Math.min(Math.max(outX, outY), 0);
}

/** To a line from the origin to (endX, endY). */
export function stroke(x: number, y: number, endX: number, endY: number): number {
  const along = clamp((x * endX + y * endY) / (endX * endX + endY * endY));
  return length(x - along * endX, y - along * endY);
}

/** Five points, one of them upwards. */
export function star(x: number, y: number, radius: number): number {
  const angle = Math.abs(wrap(Math.atan2(x, y) + TAU / 10, TAU / 5) - TAU / 10);
  const distance = length(x, y);
  return 0.9 * distance * Math.sin(angle) + 0.436 * (distance * Math.cos(angle) - radius);
}

// Each digit is one line through a grid three wide and five high, numbered from its bottom left.
const DIGITS = [
  [1, 3, 9, 13, 11, 5, 1],
  [9, 13, 1],
  [9, 13, 11, 0, 2],
  [9, 13, 11, 7, 5, 1, 3],
  [2, 14, 3, 5],
  [14, 12, 6, 7, 5, 1, 0],
  [13, 6, 3, 1, 5, 7, 6],
  [12, 14, 1],
  [7, 9, 13, 11, 3, 1, 5, 7],
  [1, 8, 11, 13, 9, 7, 8],
].map((line) => line.map((point) => [(point % 3) / 2 - 0.5, Math.floor(point / 3) / 2 - 1]));

/** To the middle of the digit's line. It is 1 wide and 2 high. */
export function digit(value: number, x: number, y: number): number {
  const points = DIGITS[value];
  const distances = points.slice(1).map(([endX, endY], i) => {
    const [startX, startY] = points[i];
    return stroke(x - startX, y - startY, endX - startX, endY - startY);
  });
  return Math.min(...distances);
}
