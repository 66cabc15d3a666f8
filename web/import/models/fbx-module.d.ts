// The loader that Emscripten writes to dist/wasm/fbx.js, with its WebAssembly inside.
export interface FbxModule {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _read_fbx(address: number, size: number): number;
}

export default function load(options: { printErr(text: string): void }): Promise<FbxModule>;
