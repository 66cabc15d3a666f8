// The module `virtual:gallery`: every directory of presets/, with a thumbnail that the core draws now
// and the preset as one file. The presets' schema is published beside them.
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { encode } from 'jpeg-js';
import { parse } from 'jsonc-parser';
import type { Plugin, Rolldown } from 'vite';
import { setJson } from '../../web/app/document/json-edit.ts';
import { inlineFiles } from '../../web/engine/inline.ts';
import type * as Package from '../../web/engine/node/index.ts';
import { listFiles, runIfStale } from '../shell.ts';

const MODULE = 'virtual:gallery';
const THUMBNAIL = { width: 448, height: 252, samples: 4 };
const JPEG_QUALITY = 86;
/** The gallery's order. Any other preset follows, by name. */
const GALLERY_ORDER =
  `pond water grass click-ripples ring-ripple graph-pool graph-dissolve glass bumped-glass probe-glass refraction reflection
  mirror-glass lit-glass tinted-glass wireframe toon-ramp specular-mask sprite-sheet wave`.split(
    /\s+/,
  );

function listPresetNames(): string[] {
  const names = readdirSync('presets').filter((name) => existsSync(`presets/${name}/preset.json`));
  return [...new Set([...GALLERY_ORDER.filter((name) => names.includes(name)), ...names.sort()])];
}

async function drawThumbnail(name: string, output: string): Promise<void> {
  const { createRenderer }: typeof Package = await import(
    pathToFileURL('dist/node/index.mjs').href
  );
  const renderer = await createRenderer();
  try {
    await renderer.load(`presets/${name}/preset.json`);
    const image = await renderer.render(THUMBNAIL);
    mkdirSync('build/thumbnails', { recursive: true });
    writeFileSync(output, encode(image, JPEG_QUALITY).data);
  } finally {
    renderer.dispose();
  }
}

async function readThumbnail(name: string): Promise<Uint8Array> {
  const output = `build/thumbnails/${name}.jpg`;
  const inputs = [`presets/${name}`, 'dist/wasm', 'dist/assets', 'scripts/site/gallery.ts'];
  await runIfStale({ name: `thumbnail-${name}`, inputs, output }, () =>
    drawThumbnail(name, output),
  );
  return readFileSync(output);
}

/** Formatted as its author left it, since the user will read it; files come in the order of use. */
function inlinePresetFiles(name: string, preset: string): string {
  const directory = `presets/${name}`;
  const getFirstUse = (file: string): number => preset.indexOf(`"${file}"`) >>> 0;
  const names = listFiles(directory)
    .map((path) => relative(directory, path).replaceAll('\\', '/'))
    .filter((file) => !/^(preset\.json|(expected|actual|difference)\.png)$/.test(file))
    .sort((a, b) => getFirstUse(a) - getFirstUse(b));
  const files = inlineFiles(names.map((file) => [file, readFileSync(`${directory}/${file}`)]));
  return setJson(preset, ['files'], files);
}

async function generateItemCode(context: Rolldown.PluginContext, name: string): Promise<string> {
  const emit = (file: string, source: string | Uint8Array): string =>
    `import.meta.ROLLUP_FILE_URL_${context.emitFile({ type: 'asset', name: file, source })}`;
  const preset = readFileSync(`presets/${name}/preset.json`, 'utf8');
  const { name: title = name, description = '' } = parse(preset);
  return `{
    ...${JSON.stringify({ name, title, description })},
    thumbnail: ${emit(`${name}.jpg`, await readThumbnail(name))},
    project: ${emit(`${name}.json`, inlinePresetFiles(name, preset))},
  }`;
}

export function createGalleryPlugin(): Plugin {
  return {
    name: 'gallery',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    generateBundle() {
      const source = readFileSync('presets/schema.json');
      this.emitFile({ type: 'asset', fileName: 'schema.json', source });
    },
    async load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const items: string[] = [];
      for (const name of listPresetNames()) items.push(await generateItemCode(this, name));
      return `export default [${items.join(',')}];`;
    },
  };
}
