// Prints a hash of the image of every preset and of some generated shaders, for wide-vectors.test.ts.
import { hash } from 'node:crypto';
import { globSync } from 'node:fs';
import { createRenderer } from '../../dist/node/index.mjs';
import { createPreset, parseCase, SIZE } from '../language/cases.ts';
import { generateCase } from '../language/generator.ts';

const SEED_COUNT = Number(process.env.WIDE_SEEDS ?? 30);

using renderer = await createRenderer({ threads: 1 });

async function printHash(name, input, size) {
  const { ok } = await renderer.load(input);
  if (!ok) throw new Error(`${name} does not load`);
  console.log(name, hash('sha1', (await renderer.render(size)).data));
}

for (const path of globSync('presets/*/preset.json').sort()) {
  await printHash(path, path, { width: 96, height: 54 });
}
for (let seed = 0; seed < SEED_COUNT; seed++) {
  const source = generateCase(seed, seed % 2 === 1);
  await printHash(`seed ${seed}`, createPreset(parseCase('generated', source)), SIZE);
}
