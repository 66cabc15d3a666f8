// Draws scenes through native EGL, on a GPU if there is one, or in Chromium, and prints how well
// each agrees with the software renderer. docs/webgl-and-viewer.md has the usage.
import { mkdirSync, writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { encodePng } from '../../web/cli/png.ts';
import { buildHeadless, openNative } from './native.ts';
import {
  collectSceneFiles,
  compareBackends,
  listPresets,
  listTutorials,
  REQUIRED_AGREEMENT,
} from './scenes.ts';
import { DrawError, type GlTestRenderer, openJit } from './test-renderer.ts';

const FRAME = { width: 640, height: 360 };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    chromium: { type: 'boolean' },
    program: { type: 'string' },
    output: { type: 'string', short: 'o' },
  },
});

async function openGl(): Promise<GlTestRenderer> {
  if (values.chromium) return (await import('./chromium.ts')).openChromium();
  return openNative(values.program ?? buildHeadless(), { software: false });
}

function saveImages(name: string, expected: Uint8Array, actual: Uint8Array): void {
  const difference = expected.map((value, i) =>
    i % 4 === 3 ? 255 : Math.min(8 * Math.abs(value - actual[i]), 255),
  );
  mkdirSync(values.output, { recursive: true });
  for (const [kind, data] of Object.entries({ software: expected, gl: actual, difference })) {
    writeFileSync(`${values.output}/${name}-${kind}.png`, encodePng({ ...FRAME, data }));
  }
}

const scenePaths = new Map([...listPresets(), ...listTutorials()]);
const [software, gl] = [await openJit(), await openGl()];
console.log(await gl.useGl());
for (const name of positionals.length > 0 ? positionals : scenePaths.keys()) {
  try {
    const { expected, actual, agreement } = await compareBackends(
      await collectSceneFiles(scenePaths.get(name) ?? name),
      software,
      gl,
      FRAME,
    );
    console.log(`${(100 * agreement).toFixed(2).padStart(6)}%  ${name}`);
    if (values.output) saveImages(basename(name), expected, actual);
    if (agreement < REQUIRED_AGREEMENT) process.exitCode = 1;
  } catch (error) {
    if (!(error instanceof DrawError)) throw error;
    console.log(` failed  ${name}: ${error.message}`);
    process.exitCode = 1;
  }
}
await Promise.all([software.close(), gl.close()]);
