// V8's revectorizer must not change a pixel. For more generated shaders, set WIDE_SEEDS.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { test } from 'node:test';

function hashImages(...flags) {
  const args = [...flags, 'tests/rendering/hash-images.ts'];
  return execFileSync(process.execPath, args, { encoding: 'utf8' }).trim().split('\n');
}

test('256-bit code draws the same presets and generated shaders', () => {
  const expected = hashImages();
  assert.ok(expected.length >= 50, `only ${expected.length} images were drawn`);
  // Only optimized code is revectorized, and small images would never reach that tier.
  assert.deepEqual(hashImages('--experimental-wasm-revectorize', '--no-liftoff'), expected);
});
