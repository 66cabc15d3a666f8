// The loader that Emscripten writes to dist/wasm/shadergraph.js, with its WebAssembly inside.
export interface ShaderGraphModule {
  HEAPU8: Uint8Array;
  UTF8ToString(address: number): string;
  _malloc(size: number): number;
  _free(address: number): void;
  _create_files(): number;
  _destroy_files(files: number): void;
  _put_file(files: number, name: number, bytes: number, size: number): void;
  _translate_graph(files: number, name: number, includesView: boolean): number;
}

export default function load(options: { printErr(text: string): void }): Promise<ShaderGraphModule>;
