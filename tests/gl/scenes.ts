// Collects the scenes on which back ends are compared, and measures how well two images agree.
import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { parse } from 'jsonc-parser';
import { createRenderer } from '../../dist/node/index.mjs';
import { getSceneFiles, type SceneFiles } from '../../scripts/native.ts';
import { DrawError, type FrameOptions, type TestRenderer } from './test-renderer.ts';

export const TUTORIALS = '../shared/tutorials';

/** A pixel agrees if no channel differs by more than this, out of 255. */
const TOLERANCE = 8;
/** The fraction of pixels that must agree. */
export const REQUIRED_AGREEMENT = 0.98;

/** The presets with geometry or tessellation stages. */
export const SOFTWARE_ONLY_PRESETS = ['grass', 'wireframe'];

/** Maps the name of each preset that GL can draw to its path. */
export function listPresets(): Map<string, string> {
  const paths = readdirSync('presets').map(
    (name) => [name, `presets/${name}/preset.json`] as const,
  );
  return new Map(
    paths.filter(([name, path]) => existsSync(path) && !SOFTWARE_ONLY_PRESETS.includes(name)),
  );
}

/** Maps each tutorial shader's name to its path. Empty if the directory is absent. */
export function listTutorials(): Map<string, string> {
  const files = existsSync(TUTORIALS) ? readdirSync(TUTORIALS) : [];
  const shaders = files.filter((file) => file.endsWith('.shader'));
  return new Map(shaders.map((file) => [basename(file, '.shader'), `${TUTORIALS}/${file}`]));
}

/** Takes what the Node API's `load` does. A bare shader comes back with its starter preset. */
export async function collectSceneFiles(input: string | object): Promise<SceneFiles> {
  // A renderer of its own, since one that has drawn other scenes also returns their assets.
  const renderer = await createRenderer({ threads: 1 });
  try {
    const { ok, diagnostics } = await renderer.load(input);
    if (!ok) throw new DrawError(diagnostics.filter(({ severity }) => severity === 'error'));
    const scene = getSceneFiles(renderer);
    if (!scene.entry.endsWith('.shader')) return scene;
    const starter = await renderer.engine.starterPreset(renderer.input.project);
    const entry = scene.entry.replace(/[^/]*$/, 'starter.json');
    return { entry, files: [...scene.files, [entry, Buffer.from(starter)]] };
  } finally {
    renderer.dispose();
  }
}

export function replaceFile(scene: SceneFiles, file: string, edit: (text: string) => string) {
  const files = scene.files.map(([name, bytes]) => [
    name,
    name === file ? Buffer.from(edit(new TextDecoder().decode(bytes))) : bytes,
  ]);
  return { ...scene, files } as SceneFiles;
}

function getPixelDifference(a: Uint8Array, b: Uint8Array, offset: number): number {
  const red = Math.abs(a[offset] - b[offset]);
  const green = Math.abs(a[offset + 1] - b[offset + 1]);
  const blue = Math.abs(a[offset + 2] - b[offset + 2]);
  return Math.max(red, green, blue, Math.abs(a[offset + 3] - b[offset + 3]));
}

/**
 * Returns the fraction of pixels that agree, excluding those where `expected` equals `background`.
 * Throws if the sizes differ or if no pixel is left to compare.
 */
export function measureAgreement(
  expected: Uint8Array,
  actual: Uint8Array,
  background?: Uint8Array,
): number {
  assert.equal(actual.length, expected.length, 'the images differ in size');
  let comparedCount = 0;
  let agreeingCount = 0;
  for (let offset = 0; offset < expected.length; offset += 4) {
    const agrees = getPixelDifference(expected, actual, offset) <= TOLERANCE;
    // A disagreement always counts, since it may be an object that only `actual` shows.
    if (agrees && background && getPixelDifference(expected, background, offset) === 0) continue;
    comparedCount++;
    if (agrees) agreeingCount++;
  }
  assert.ok(comparedCount > 0, 'no pixel differs from the background, so none was compared');
  return agreeingCount / comparedCount;
}

/** Returns both images, and their agreement over the pixels that the scene's objects cover. */
export async function compareBackends(
  scene: SceneFiles,
  software: TestRenderer,
  gl: TestRenderer,
  frame: FrameOptions,
) {
  const removeObjects = (text: string) =>
    JSON.stringify({ ...parse(text), objects: [], ripples: {} });
  await software.load(replaceFile(scene, scene.entry, removeObjects));
  const background = await software.render(frame);
  await Promise.all([software.load(scene), gl.load(scene)]);
  const [actual, expected] = await Promise.all([gl.render(frame), software.render(frame)]);
  return { expected, actual, agreement: measureAgreement(expected, actual, background) };
}
