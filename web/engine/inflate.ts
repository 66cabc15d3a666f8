// Runs one of fflate's streams with a limit on its actual output size, which headers can misstate.

/** Deflate expands about a thousandfold at most, so one step cannot overshoot a limit by much. */
const STEP_BYTES = 4096;

interface Stream {
  push(bytes: Uint8Array, isFinal: boolean): void;
}

/** `createStream` returns a stream that passes each output chunk to `countChunk`. */
export function inflateWithLimit(
  limit: number,
  bytes: Uint8Array,
  createStream: (countChunk: (chunk: Uint8Array) => void) => Stream,
): 'complete' | 'corrupt' | 'too large' {
  let size = 0;
  const stream = createStream((chunk) => {
    size += chunk.length;
  });
  try {
    for (let offset = 0; offset < bytes.length && size <= limit; offset += STEP_BYTES) {
      stream.push(bytes.subarray(offset, offset + STEP_BYTES), offset + STEP_BYTES >= bytes.length);
    }
  } catch {
    return 'corrupt';
  }
  return size > limit ? 'too large' : 'complete';
}
