// The messages that Node and the native programs exchange. core/hosts/native/message.h is the
// other end.
import type { Writable } from 'node:stream';
import { toCoreBytes } from '../web/engine/encoding.ts';
import type { Renderer } from '../web/engine/node/renderer.ts';

/** All that a core needs to load a scene, with meshes converted and built-in assets included. */
export interface SceneFiles {
  entry: string;
  files: [name: string, bytes: Uint8Array][];
}

/** Of the renderer's last load, which must have succeeded. */
export function getSceneFiles({ engine, input }: Renderer): SceneFiles {
  return {
    entry: input?.project.entry ?? '',
    files: [...engine.sceneFiles].map(([name, content]) => [name, toCoreBytes(content)]),
  };
}

export function sendMessage(stream: Writable, json: object, parts: Uint8Array[] = []): void {
  const text = Buffer.from(JSON.stringify(json));
  const size = parts.reduce((sum, part) => sum + part.length, 0);
  const sizes = new Uint8Array(Uint32Array.of(text.length, size).buffer);
  for (const part of [sizes, text, ...parts]) stream.write(part);
}

export function sendScene(stream: Writable, { entry, files }: SceneFiles): void {
  const list = files.map(([name, bytes]) => ({ name, size: bytes.length }));
  const parts = files.map(([, bytes]) => bytes);
  sendMessage(stream, { method: 'load', entry, files: list }, parts);
}
