// Decides when a draft gets a version, and which versions are kept.
import { diffFiles, diffText, type FileContent, type Project } from '../document/project.ts';

export const MAX_VERSIONS = 30;
/** For all of a draft's versions together. The newest version is kept even if it is larger. */
export const MAX_VERSION_BYTES = 64 << 20;
export const VERSION_INTERVAL_MS = 5 * 60_000;
/** An edit that removes this many characters is destructive. */
const MIN_REMOVED_LENGTH = 200;

function losesContent(before: FileContent | undefined, after: FileContent | undefined): boolean {
  if (before === undefined || before === after) return false;
  if (typeof before !== 'string' || typeof after !== 'string') return true;
  const { from, to } = diffText(before, after);
  return to - from >= MIN_REMOVED_LENGTH;
}

/** Whether the edit deletes a file, replaces a binary one, or overwrites much text. */
export function isDestructiveEdit(before: Project, after: Project): boolean {
  const changes = [...diffFiles(before.files, after.files)];
  return (
    losesContent(before.preset, after.preset) ||
    changes.some(([name, content]) => losesContent(before.files.get(name), content))
  );
}

export interface BlobReference {
  readonly hash: string;
  readonly size: number;
}

/** Returns the prefix of `versions` (newest first) that fits the limits. A shared blob counts once. */
export function selectVersionsToKeep<T extends { readonly blobs: readonly BlobReference[] }>(
  versions: readonly T[],
): T[] {
  const counted = new Set<string>();
  let totalBytes = 0;
  return versions.slice(0, MAX_VERSIONS).filter(({ blobs }, index) => {
    for (const { hash, size } of blobs) {
      if (!counted.has(hash)) totalBytes += size;
      counted.add(hash);
    }
    return index === 0 || totalBytes <= MAX_VERSION_BYTES;
  });
}
