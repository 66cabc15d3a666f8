// Bytes to text and back.
import type { FileContent } from './types.ts';

function detectUtf16([first, second]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  return undefined;
}

/** UTF-8, or UTF-16 with a byte-order mark. The mark is dropped. */
export function decodeText(content: FileContent): string {
  if (typeof content === 'string') return content;
  return new TextDecoder(detectUtf16(content)).decode(content);
}

/** Converts to the encoding that the core reads: UTF-16 becomes UTF-8, and other bytes stay as they are. */
export function toCoreBytes(content: FileContent, name = ''): Uint8Array {
  // A glTF buffer has no signature, and so may begin like a byte-order mark.
  if (typeof content !== 'string' && (!detectUtf16(content) || /\.bin$/i.test(name)))
    return content;
  return new TextEncoder().encode(decodeText(content));
}

// Uint8Array.toBase64 and fromBase64 are newer than the oldest browsers that the page supports.

export function toBase64(bytes: Uint8Array): string {
  // Spreading everything at once would overflow the stack.
  const step = 0x2000;
  let binary = '';
  for (let start = 0; start < bytes.length; start += step) {
    binary += String.fromCharCode(...bytes.subarray(start, start + step));
  }
  return btoa(binary);
}

export function fromBase64(base64: string): Uint8Array<ArrayBuffer> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return bytes;
}

export function concatenateBytes(parts: ArrayBufferView[]): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(parts.reduce((size, part) => size + part.byteLength, 0));
  let offset = 0;
  for (const part of parts) {
    bytes.set(new Uint8Array(part.buffer, part.byteOffset, part.byteLength), offset);
    offset += part.byteLength;
  }
  return bytes;
}
