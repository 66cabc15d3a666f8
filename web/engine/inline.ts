// Puts a preset's files into its own `files`, so that it needs nothing else.
import { decodeText, toBase64 } from './encoding.ts';
import type { FileContent } from './types.ts';

const TEXT_FILE = /\.(shader|cginc|hlsl|hlslinc|glslinc|inc|h|txt|obj|json)$/i;

const MEDIA_TYPES: Record<string, string> = {
  png: 'image/png',
  jpg: 'image/jpeg',
  jpeg: 'image/jpeg',
};

/** Returns the value for `files`: text, or a `data:` URL. */
function inlineFile(name: string, content: FileContent): string {
  if (typeof content === 'string' || TEXT_FILE.test(name)) return decodeText(content);
  const extension = name.slice(name.lastIndexOf('.') + 1).toLowerCase();
  const type = Object.hasOwn(MEDIA_TYPES, extension) && MEDIA_TYPES[extension];
  return `data:${type || 'application/octet-stream'};base64,${toBase64(content)}`;
}

export function inlineFiles(files: Iterable<[string, FileContent]>): Record<string, string> {
  return Object.fromEntries(Array.from(files, ([name, file]) => [name, inlineFile(name, file)]));
}
