// Arithmetic that many parts of the page need.

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(high, Math.max(low, value));

/** For numbers that go into presets and links: short, and drawn exactly as they will be written. */
export const round = (value: number, decimals = 4): number => Number(value.toFixed(decimals));
