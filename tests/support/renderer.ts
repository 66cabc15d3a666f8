// Renderers of the built package, for tests.
import assert from 'node:assert/strict';
import { after } from 'node:test';
import { createRenderer } from 'shaderpond';

/** One that lasts until the file's tests have ended. */
export async function openRenderer(options = { threads: 1 }) {
  const renderer = await createRenderer(options);
  after(() => renderer.dispose());
  return renderer;
}

/** Fails on an error, and returns the warnings. */
export async function loadOrThrow(renderer, input, options = {}) {
  const { ok, diagnostics } = await renderer.load(input, options);
  assert.ok(ok, JSON.stringify(diagnostics));
  return diagnostics;
}
