// Drives core/hosts/headless: the native core, drawing through EGL or the interpreter.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { buildC } from '../../scripts/cmake.ts';
import { sendMessage, sendScene } from '../../scripts/native.ts';
import { DrawError, type GlTestRenderer } from './test-renderer.ts';

export function buildHeadless(): string {
  return `${buildC('native', { targets: ['pond-headless'] })}/pond-headless`;
}

/** Returns a function that waits for the stream's next `size` bytes. */
function createReader(stream: Readable): (size: number) => Promise<Buffer> {
  const chunks = stream[Symbol.asyncIterator]();
  let unread = Buffer.alloc(0);
  return async (size) => {
    const parts = [unread];
    for (let length = unread.length; length < size; length += parts.at(-1).length) {
      const { value, done } = await chunks.next();
      if (done) throw new Error('pond-headless has stopped');
      parts.push(value);
    }
    const bytes = Buffer.concat(parts);
    unread = bytes.subarray(size);
    return bytes.subarray(0, size);
  };
}

/** It interprets until useGl(), which takes a GPU if there is one, unless told `software`. */
export function openNative(program: string, { software = true } = {}): GlTestRenderer {
  const child = spawn(program, { stdio: ['pipe', 'pipe', 'inherit'] });
  const closed = once(child, 'exit');
  const read = createReader(child.stdout);

  async function readReply() {
    const sizes = await read(8);
    const json = JSON.parse(String(await read(sizes.readUInt32LE(0))));
    const bytes = await read(sizes.readUInt32LE(4));
    if (!json.ok) throw new DrawError(json.errors);
    return { ...json, bytes };
  }

  function call(method: string, request: object, parts: Uint8Array[] = []) {
    sendMessage(child.stdin, { method, ...request }, parts);
    return readReply();
  }

  return {
    useGl: async (settings) => (await call('useGl', { ...settings, software })).renderer,
    useReference: (program, texels) => call('useReference', program, [texels]),
    load(scene) {
      sendScene(child.stdin, scene);
      return readReply();
    },
    render: async (frame) => (await call('render', frame)).bytes,
    timeFrames: async (frame, count) =>
      (await call('timeFrames', { ...frame, count })).milliseconds,
    async close() {
      child.stdin.end();
      await closed;
    },
  };
}
