// Reads files within a size limit, and describes the system's errors.
import { readFileSync, statSync } from 'node:fs';
import { getSystemErrorMap } from 'node:util';
import { createInputError } from '../diagnostics.ts';
import { LIMIT_FILE_BYTES } from '../limits.ts';

/** Returns text such as "no such file or directory". */
export function describeSystemError(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

export function readWithLimit(path: string, limit = LIMIT_FILE_BYTES): Uint8Array {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error(stats.isDirectory() ? 'is a directory' : 'not a file');
  if (stats.size > limit) {
    throw new RangeError(`its size exceeds the limit of ${limit >> 20} MB`);
  }
  return readFileSync(path);
}

export function getReadErrorCode(error: unknown): string {
  return error instanceof RangeError ? 'limit' : 'missing-file';
}

/** Converts a failure of `access` into a DiagnosticError at `path`. */
export function accessOrThrow<T>(path: string, access: () => T): T {
  try {
    return access();
  } catch (error) {
    const reason = describeSystemError(error);
    throw createInputError(path, getReadErrorCode(error), 'cannot read this path: %s', reason);
  }
}
