// Writes files atomically, and never over an input.
import { mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { createInputError } from '../engine/diagnostics.ts';
import { tryOrUndefined } from '../engine/node/directory-index.ts';
import { describeSystemError } from '../engine/node/read-file.ts';

/** Returns the device and inode, which are the same for every link to a file. */
function getFileIdentity(path: string): string | undefined {
  const stats = tryOrUndefined(() => statSync(path, { bigint: true }));
  return stats && `${stats.dev}:${stats.ino}`;
}

export function assertNotInput(outputs: string[], inputs: string[]): void {
  const identities = new Set(inputs.map(getFileIdentity).filter(Boolean));
  const conflict = outputs.find((output) => identities.has(getFileIdentity(output)));
  if (conflict)
    throw createInputError(
      conflict,
      'overwrite',
      'this is one of the inputs: choose another output',
    );
}

function createWriteError(path: string, cause: unknown): Error {
  const reason = describeSystemError(cause);
  return createInputError(path, 'cannot-write', 'cannot write this file: %s', reason);
}

export function renameFile(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch (error) {
    throw createWriteError(to, error);
  }
}

export function writeFileAtomically(path: string, content: Uint8Array | string): void {
  const temporaryPath = join(dirname(path), `.shaderpond-${process.pid}.tmp`);
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(temporaryPath, content, { flag: 'wx' });
    renameSync(temporaryPath, path);
  } catch (error) {
    tryOrUndefined(() => rmSync(temporaryPath));
    throw createWriteError(path, error);
  }
}

/** `files` have relative names. Fails, and writes nothing, if `path` exists and is not empty. */
export function writeDirectoryAtomically(
  path: string,
  files: [name: string, content: Uint8Array | string][],
): void {
  if (tryOrUndefined(() => readdirSync(path).length)) {
    throw createInputError(path, 'overwrite', 'this directory is not empty: choose another output');
  }
  const temporaryPath = join(dirname(resolve(path)), `.shaderpond-${process.pid}.tmp`);
  try {
    for (const [name, content] of files) {
      mkdirSync(dirname(join(temporaryPath, name)), { recursive: true });
      writeFileSync(join(temporaryPath, name), content);
    }
    renameSync(temporaryPath, path);
  } catch (error) {
    tryOrUndefined(() => rmSync(temporaryPath, { recursive: true }));
    throw createWriteError(path, error);
  }
}
