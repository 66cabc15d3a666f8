// Writes the built-in images to dist/assets. All are procedural, so every build gives the
// same files. A released name must keep its image: presets and their expected images rely on it.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { createDrawings } from './drawings.ts';
import { createEnvironments } from './environments.ts';
import { encodeImage } from './image.ts';
import { createPatterns } from './patterns.ts';
import { createSurfaces } from './surfaces.ts';

const OUTPUT_DIRECTORY = 'dist/assets';

rmSync(OUTPUT_DIRECTORY, { recursive: true, force: true });
mkdirSync(OUTPUT_DIRECTORY, { recursive: true });
const images = {
  ...createSurfaces(),
  ...createPatterns(),
  ...createDrawings(),
  ...createEnvironments(),
};
for (const [name, image] of Object.entries(images)) {
  const { extension, bytes } = encodeImage(image);
  writeFileSync(`${OUTPUT_DIRECTORY}/${name}.${extension}`, bytes);
}
