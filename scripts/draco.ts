// Packs Google's Draco decoder and its WebAssembly as one ES module, which Node and the page share.
import { build } from 'esbuild';

export const DRACO_PACKAGE = 'draco3dgltf';
export const DRACO_MODULE = 'dist/wasm/draco.js';

const ENTRY = `
import createModule from '${DRACO_PACKAGE}/draco_decoder_gltf_nodejs.js';
import wasmBinary from '${DRACO_PACKAGE}/draco_decoder_gltf.wasm';
export const createDracoDecoder = () => createModule({ wasmBinary });`;

export async function bundleDracoDecoder(): Promise<void> {
  await build({
    stdin: { contents: ENTRY, resolveDir: '.' },
    outfile: DRACO_MODULE,
    bundle: true,
    format: 'esm',
    target: 'es2023',
    minify: true,
    loader: { '.wasm': 'binary' },
    // The decoder would otherwise load Node's file system, to read what it has been given.
    define: { 'globalThis.process': 'undefined', require: 'undefined' },
  });
}
