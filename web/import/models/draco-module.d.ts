// The module that scripts/draco.ts writes to dist/wasm/draco.js, with its WebAssembly inside.
export function createDracoDecoder(): Promise<unknown>;
