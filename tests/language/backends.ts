// Draws a preset on both software back ends at every routine width.
import assert from 'node:assert/strict';
import { MEMORY_CAP } from '../support/caps.ts';
import { openRenderer } from '../support/renderer.ts';
import { SIZE } from './cases.ts';

export const renderer = await openRenderer({ threads: 1, memoryLimit: MEMORY_CAP });

/** The image of what was last loaded, once every back end has given the same bytes. */
export async function renderOnAllBackends(options = {}): Promise<Uint8Array> {
  let first: Uint8Array | undefined;
  for (const backend of ['interpreter', 'jit']) {
    for (const routineWidth of [1, 2, 4]) {
      assert.ok(await renderer.engine.useBackend({ backend, routineWidth, threads: 1 }));
      const { data } = await renderer.render({ ...SIZE, ...options });
      first ??= data;
      assert.deepEqual(data, first, `the ${backend} at width ${routineWidth} differs`);
    }
  }
  return first as Uint8Array;
}
