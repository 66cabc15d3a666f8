// The files that ship beside the bundled code in dist/node.
import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'node:path';
import { fileURLToPath } from 'node:url';

/** `path` is from dist/. */
export function getInstalledPath(path: string): string {
  return fileURLToPath(new URL(`../${path}`, import.meta.url));
}

let compiled: WebAssembly.Module | undefined;

export function getCoreModule(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(readFileSync(getInstalledPath('node/core.wasm')));
  return compiled;
}

export async function readAsset(name: string): Promise<Uint8Array | undefined> {
  const file = readdirSync(getInstalledPath('assets')).find((each) => parse(each).name === name);
  return file === undefined ? undefined : readFileSync(getInstalledPath(`assets/${file}`));
}
