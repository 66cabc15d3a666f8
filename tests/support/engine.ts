// The engine itself, for tests of calls that the package's Renderer does not expose.
import { readFileSync } from 'node:fs';
import { after } from 'node:test';
import { Engine } from '../../web/engine/engine.ts';

export async function readLibraryArchive(name: string): Promise<Uint8Array | undefined> {
  return name === 'library' ? readFileSync('dist/assets/library.txt') : undefined;
}

/** One thread and no built-in images. It is disposed of when the test file ends. */
export async function createEngine(readAsset = readLibraryArchive) {
  const module = new WebAssembly.Module(readFileSync('dist/wasm/core.wasm'));
  const engine = await Engine.create({ module, readAsset });
  after(() => engine.dispose());
  return engine;
}
