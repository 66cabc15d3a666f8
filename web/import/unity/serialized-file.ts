// Reads a scene, prefab, material or other asset, in either of Unity's serializations.
import { decodeText } from '../../engine/encoding.ts';
import { FormatError, rejectLfsPointer } from '../format-error.ts';
import { parseBinaryFile } from './binary-file.ts';
import type { Scope } from './serialized.ts';
import { parseTextFile } from './text-file.ts';

/** Throws a FormatError, as may the first read of an object's fields. */
export function parseSerializedFile(bytes: Uint8Array): Scope {
  rejectLfsPointer(bytes);
  if (bytes.length === 0) throw new FormatError('it is empty');
  // A binary file starts with a small big-endian size.
  const scope = bytes[0] === 0 ? parseBinaryFile(bytes) : parseTextFile(decodeText(bytes));
  if (scope.size === 0) throw new FormatError('it is not a Unity asset');
  return scope;
}
