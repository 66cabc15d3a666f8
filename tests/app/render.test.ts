// Camera controls and dynamic resolution.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { DynamicResolution } from '../../web/app/render/dynamic-resolution.ts';
import { orbit, pan, rotateLight, zoom } from '../../web/app/render/orbit.ts';

const POSE = { position: [1, 0, -4], target: [1, 0, 0] };
const assertNear = (actual, expected) =>
  assert.ok(
    actual.every((part, axis) => Math.abs(part - expected[axis]) < 0.1),
    `${actual}`,
  );

test('the scene follows the pointer', () => {
  assertNear(orbit(POSE, 0.5, 0).position, [-3, 0, 0]);
  assertNear(orbit(POSE, 0, 5).position, [1, 4, 0]);
  assertNear(pan(POSE, 0.5, 0.25).target, [-1, 1, 0]);
  assertNear(zoom(POSE, 2).position, [1, 0, -8]);
  assert.equal(zoom({ ...POSE, orthographicSize: 3 }, 2).orthographicSize, 6);
});

test('a light that is not dragged keeps its angles', () => {
  assertNear(rotateLight([-0.3214, -0.766, 0.5567], 0, 0), [50, -30, 0]);
});

/** Runs frames whose time is in proportion to their pixels. */
function runUntilStable(resolution, fullSizeMs) {
  const scales = Array.from({ length: 50 }, () => {
    resolution.record(fullSizeMs * resolution.scale ** 2);
    return resolution.scale;
  });
  assert.equal(new Set(scales.slice(10)).size, 1, 'the scale oscillates');
  return resolution.scale;
}

test('the resolution falls just far enough for 30 frames a second, and comes back', () => {
  const resolution = new DynamicResolution(false);
  assert.equal(runUntilStable(resolution, 30), 1);
  assert.equal(runUntilStable(resolution, 120), 0.5);
  assert.equal(resolution.fullSizeMs, 120);
  assert.equal(runUntilStable(resolution, 10), 1);
});

test('one slow frame, as after an edit, changes nothing', () => {
  const resolution = new DynamicResolution(false);
  for (const milliseconds of [900, 10, 10, 10, 10]) resolution.record(milliseconds);
  assert.equal(resolution.isOverBudget, false);
});
