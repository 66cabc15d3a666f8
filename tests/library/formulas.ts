// The published formulas, as their papers state them, for tests to compare the library with.
import { createSeededRandom } from '../support/numbers.ts';

export const dot = (a, b) => a.reduce((sum, x, i) => sum + x * b[i], 0);
export const scale = (a, k) => a.map((x) => x * k);
export const add = (...all) => all[0].map((_, i) => all.reduce((sum, a) => sum + a[i], 0));
export const times = (a, b) => a.map((x, i) => x * b[i]);
export const unit = (a) => scale(a, 1 / Math.hypot(...a));
export const clamp01 = (x) => Math.min(1, Math.max(0, x));
export const mix = (a, b, t) => a + (b - a) * t;

/** Walter and others, 2007, equation 33. */
export function ggx(cosine, alpha) {
  const tangentSquared = 1 / cosine ** 2 - 1;
  return alpha ** 2 / (Math.PI * cosine ** 4 * (alpha ** 2 + tangentSquared) ** 2);
}

/** Heitz, 2014: height-correlated masking and shadowing, over 4 n.l n.v. */
export function computeSmithVisibility(nl, nv, alpha) {
  const lambda = (cosine) => (Math.sqrt(1 + alpha ** 2 * (1 / cosine ** 2 - 1)) - 1) / 2;
  return 1 / (1 + lambda(nl) + lambda(nv)) / (4 * nl * nv);
}

/** The same with each square root replaced by a line, as Karis and Hammon give it. */
export function computeLinearSmithVisibility(nl, nv, alpha) {
  return 0.5 / (nl * (nv * (1 - alpha) + alpha) + nv * (nl * (1 - alpha) + alpha));
}

/** Schlick, 1994. */
export const schlick = (f0, f90, cosine) => f0 + (f90 - f0) * (1 - cosine) ** 5;

/** Burley, 2012, section 5.3, without the 1 / pi. */
export function burley(nl, nv, lh, roughness) {
  const fd90 = 0.5 + 2 * roughness * lh ** 2;
  return schlick(1, fd90, nl) * schlick(1, fd90, nv);
}

export function angles(normal, light, view) {
  const half = unit(add(light, view));
  return {
    nl: clamp01(dot(normal, light)),
    nv: dot(normal, view),
    nh: clamp01(dot(normal, half)),
    lh: dot(light, half),
  };
}

/** A metal reflects its colour and scatters nothing; anything else reflects `f0` of white. */
export function splitMetallic(albedo, metallic, f0) {
  const oneMinusReflectivity = (1 - f0) * (1 - metallic);
  return {
    diffuse: scale(albedo, oneMinusReflectivity),
    specular: albedo.map((c) => mix(f0, c, metallic)),
    reflectivity: 1 - oneMinusReflectivity,
  };
}

/** The Standard shader: Burley's diffuse and a Cook-Torrance highlight, times pi n.l. */
export function computeStandardDirect(
  { diffuse, specular },
  smoothness,
  { nl, nv, nh, lh },
  isGamma,
) {
  const alpha = (1 - smoothness) ** 2;
  const lobe = Math.PI * ggx(nh, alpha) * computeLinearSmithVisibility(nl, nv, alpha);
  const highlight = isGamma ? Math.sqrt(lobe) : lobe;
  const scattered = burley(nl, nv, lh, 1 - smoothness);
  return diffuse.map((c, i) => nl * (c * scattered + highlight * schlick(specular[i], 1, lh)));
}

/** URP: Lambert's diffuse, and GGX times Zioma's V F = 1 / (l.h^2 (roughness + 0.5)), over 4. */
export function computeUniversalDirect({ diffuse, specular }, smoothness, { nl, nh, lh }) {
  const alpha = (1 - smoothness) ** 2;
  const highlight = (Math.PI * ggx(nh, alpha)) / (4 * lh ** 2 * (alpha + 0.5));
  return diffuse.map((c, i) => nl * (c + highlight * specular[i]));
}

/** Seeded materials and directions, with the light and the viewer above the surface. */
export function samples(count) {
  const next = createSeededRandom(2024);
  const random = (low = 0, high = 1) => mix(low, high, next());
  const upward = (denominator) =>
    unit([random(-denominator, denominator), 1, random(-denominator, denominator)]);
  return Array.from({ length: count }, () => ({
    albedo: [random(), random(), random()],
    metallic: random(),
    smoothness: random(0, 0.7),
    normal: upward(0.2),
    light: upward(1.5),
    view: upward(1.5),
  }));
}
