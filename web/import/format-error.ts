// How the readers of models, images and Unity's files report what is wrong with a file.

/** Its message completes "cannot read FILE: ", as in "it has no faces". */
export class FormatError extends Error {}

export const DAMAGED = 'it is damaged, or written in a way that cannot be read; export it again';

/** A library that fails on a damaged file says nothing that a user could act on. */
export function describeFailure(error: unknown): string {
  return error instanceof FormatError ? error.message : DAMAGED;
}

/** Throws if `bytes` are what Git LFS leaves in place of a file that was not downloaded. */
export function rejectLfsPointer(bytes: Uint8Array): void {
  if (startsWithText(bytes, 'version https://git-lfs')) {
    throw new FormatError('it is a Git LFS pointer, not the file itself; run "git lfs pull"');
  }
}

export function startsWithText(bytes: Uint8Array, signature: string): boolean {
  return String.fromCharCode(...bytes.subarray(0, signature.length)) === signature;
}
