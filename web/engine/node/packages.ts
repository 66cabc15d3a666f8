// Maps the NAME in `Packages/NAME/...` to a directory, as Unity's Package Manager does.
import { readFileSync, realpathSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { decodeText } from '../encoding.ts';
import { type DirectoryIndex, tryOrUndefined } from './directory-index.ts';

const LOCAL_PREFIX = 'file:';

interface Manifest {
  name?: unknown;
  dependencies?: Record<string, unknown>;
}

function readManifest(path: string): Manifest | undefined {
  return tryOrUndefined(() => JSON.parse(decodeText(readFileSync(path))));
}

function isPackage(directory: string, name: string): boolean {
  return readManifest(join(directory, 'package.json'))?.name === name;
}

export function getPackageCachePath(projectRoot: string): string {
  return join(projectRoot, 'Library', 'PackageCache');
}

/** A cached package's directory is NAME, NAME@VERSION or NAME@HASH. */
function findCachedPackage(
  index: DirectoryIndex,
  projectRoot: string,
  name: string,
  version: unknown,
): string | undefined {
  const cache = getPackageCachePath(projectRoot);
  const entries = index.listEntries(cache).map((entry) => entry.name);
  const candidates = entries.filter((entry) => entry.split('@')[0] === name);
  const selected = candidates.find((entry) => entry === `${name}@${version}`) ?? candidates.at(-1);
  return selected && join(cache, selected);
}

/** Tries an embedded package, then a local one that the manifest names, then the package cache. */
export function findProjectPackage(
  index: DirectoryIndex,
  projectRoot: string,
  name: string,
): string | undefined {
  const packages = join(projectRoot, 'Packages');
  const embedded = index
    .listEntries(packages)
    .map((entry) => join(packages, entry.name))
    .find((directory) => isPackage(directory, name));
  if (embedded) return embedded;
  const version = readManifest(join(packages, 'manifest.json'))?.dependencies?.[name];
  if (typeof version === 'string' && version.startsWith(LOCAL_PREFIX) && !/\.tgz$/.test(version)) {
    const local = resolve(packages, version.slice(LOCAL_PREFIX.length));
    return tryOrUndefined(() => realpathSync(local));
  }
  return findCachedPackage(index, projectRoot, name, version);
}

/** Returns the package called `name` that contains `directory`, such as a package's repository. */
export function findEnclosingPackage(directory: string, name: string): string | undefined {
  for (let current = directory; current !== dirname(current); current = dirname(current)) {
    if (isPackage(current, name)) return current;
  }
  return undefined;
}
