// V8 can merge the JIT's pairs of 128-bit operations into 256-bit ones. The command line owns its
// process, so it turns that on; the API leaves its host's flags alone.
import { setFlagsFromString } from 'node:v8';

/** The flag is experimental, so it is set only where tests have shown the pixels to be identical. */
const VERIFIED_NODE_VERSION = 26;

/** Call it before any shader is compiled. */
export function enableWideVectors(): void {
  if (
    process.arch === 'x64' &&
    Number.parseInt(process.versions.node, 10) === VERIFIED_NODE_VERSION
  ) {
    setFlagsFromString('--experimental-wasm-revectorize');
  }
}
