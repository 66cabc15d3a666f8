// The arithmetic that expected values are written in. A number stands for a vector of equal parts.

/** Applies `operation` to each component. */
export function zip(operation, ...operands) {
  const vector = operands.find(Array.isArray);
  if (!vector) return operation(...operands);
  return vector.map((_, index) => operation(...operands.map((each) => each[index] ?? each)));
}

export const sum = (...terms) => zip((...parts) => parts.reduce((a, b) => a + b), ...terms);
export const scale = (a, b) => zip((x, y) => x * y, a, b);
export const subtract = (a, b) => sum(a, scale(b, -1));
export const dot = (a, b) => sum(...scale(a, b));
export const distance = (a, b) => Math.hypot(...subtract(a, b));
export const normalize = (a) => scale(a, 1 / Math.hypot(...a));
export const cross = ([a, b, c], [x, y, z]) => [b * z - c * y, c * x - a * z, a * y - b * x];
export const lerp = (a, b, t) => sum(a, scale(subtract(b, a), t));
export const clamp = (x, low, high) => Math.min(Math.max(x, low), high);
export const saturate = (x) => clamp(x, 0, 1);
export const frac = (x) => x - Math.floor(x);
export const transform = (rows, vector) => rows.map((row) => dot(row, vector));
