// The measure by which the back ends are compared.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { measureAgreement } from './scenes.ts';

const createImage = (...reds: number[]) => Uint8Array.from(reds.flatMap((red) => [red, 0, 0, 255]));

test('background pixels count only where the images disagree', () => {
  const background = createImage(0, 0, 0, 0);
  assert.equal(
    measureAgreement(createImage(0, 0, 100, 100), createImage(0, 9, 108, 109), background),
    1 / 3,
  );
});

test('a comparison of no pixels, or of different sizes, fails', () => {
  assert.throws(() => measureAgreement(createImage(0), createImage(0), createImage(0)), /no pixel/);
  assert.throws(() => measureAgreement(createImage(), createImage()), /no pixel/);
  assert.throws(() => measureAgreement(createImage(1), createImage(1, 2)), /size/);
});
