// Random shaders must give the generator's results, and the same bits on the JIT, the interpreter
// and unoptimised IR. For a longer run: SEEDS=0-20000 npm test -- tests/language/generated.test.ts
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { renderer, renderOnAllBackends } from './backends.ts';
import { createPreset, findFailure, parseCase } from './cases.ts';
import { generateCase } from './generator.ts';

const [first, end] = (process.env.SEEDS ?? '0-60').split('-').map(Number);

// The generator writes these on purpose. Unity rejects them, and they must still draw.
const GENERATED_REJECTIONS = ['continue-in-switch', 'division-by-zero', 'dynamic-index'];

async function draw(text) {
  const generated = parseCase('generated', text);
  const { diagnostics } = await renderer.load(createPreset(generated));
  assert.deepEqual(
    diagnostics.filter(({ code }) => !GENERATED_REJECTIONS.includes(code)),
    [],
  );
  const image = await renderOnAllBackends();
  assert.equal(findFailure(generated, image), undefined);
  return image;
}

async function forEachSeed(step, check) {
  const failures = [];
  for (let seed = first; seed < end; seed += step) {
    await check(seed).catch(({ message }) =>
      failures.push(`seed ${seed}: ${message.split('\n')[0]}`),
    );
  }
  assert.deepEqual(failures, []);
}

test('generated shaders agree everywhere, optimised or not', () =>
  forEachSeed(1, async (seed) => {
    const image = await draw(generateCase(seed));
    assert.deepEqual(
      await renderOnAllBackends({ unoptimised: true }),
      image,
      'unoptimised IR differs',
    );
  }));

// HLSL leaves these undefined, and optimising may change what an absent neighbour holds. An image
// must still not depend on the back end.
test('derivatives where pixels diverge agree between back ends and widths', () =>
  forEachSeed(5, (seed) => draw(generateCase(seed, true))));
