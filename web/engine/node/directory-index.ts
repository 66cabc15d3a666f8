// File system queries. Results are cached, so that checking a large project lists each directory
// once.
import { type Dirent, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, sep } from 'node:path';
import { indexGuids, isGraphFile } from '../graph-files.ts';
import { LIMIT_SOURCE_BYTES } from '../limits.ts';
import type { ReadShaderName } from '../types.ts';

/** Outside a Unity project, the directory searched for a shader could be a home directory. */
const MAX_SEARCH_DEPTH_OUTSIDE_PROJECT = 2;

export interface UnityProject {
  /** The directory that `Assets/` and `Packages/` paths are relative to. */
  base: string;
  /** The directory that may be read. */
  readable: string;
}

export function isInside(directory: string, path: string): boolean {
  const relativePath = relative(directory, path);
  return relativePath !== '..' && !relativePath.startsWith(`..${sep}`) && !isAbsolute(relativePath);
}

export function isShader(path: string): boolean {
  return /\.shader(graph)?$/i.test(path);
}

export function isInclude(path: string): boolean {
  return /\.(cginc|hlsl|hlslinc)$/i.test(path);
}

function foldCase(name: string): string {
  return name.normalize().toLowerCase();
}

/** Returns undefined if `access` throws: an unreadable file is treated as absent. */
export function tryOrUndefined<T>(access: () => T): T | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}

function readSource(path: string): Uint8Array | undefined {
  return tryOrUndefined(() =>
    statSync(path).size > LIMIT_SOURCE_BYTES ? undefined : readFileSync(path),
  );
}

export class DirectoryIndex {
  readonly #entries = new Map<string, Dirent[]>();
  readonly #namesByKey = new Map<string, Map<string, string>>();
  readonly #shaderPaths = new Map<string, Map<string | undefined, string>>();
  readonly #assetPaths = new Map<string, Map<string | undefined, string>>();

  /** Returns the entries sorted by name, or none if `directory` cannot be read. */
  listEntries(directory: string): Dirent[] {
    return this.#entries.getOrInsertComputed(directory, () => {
      const entries = tryOrUndefined(() => readdirSync(directory, { withFileTypes: true })) ?? [];
      return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    });
  }

  /** Returns the entry's name as stored on disk, preferring an exact match. */
  #findEntryName(directory: string, name: string): string | undefined {
    // Exact keys start with a slash, which no case-folded name does.
    const names = this.#namesByKey.getOrInsertComputed(directory, () => {
      const keys = this.listEntries(directory).flatMap((entry): [string, string][] => [
        [foldCase(entry.name), entry.name],
        [`/${entry.name}`, entry.name],
      ]);
      return new Map(keys);
    });
    return names.get(`/${name}`) ?? names.get(foldCase(name));
  }

  /** Finds `path` under `root` case-insensitively, as Windows and macOS would. */
  findPath(root: string, path: string): string | undefined {
    let found = root;
    for (const segment of relative(root, path).split(sep)) {
      const name = this.#findEntryName(found, segment);
      if (name === undefined) return undefined;
      found = join(found, name);
    }
    return found;
  }

  #isProjectRoot(directory: string): boolean {
    return ['Assets', 'ProjectSettings'].every(
      (name) => this.#findEntryName(directory, name) === name,
    );
  }

  /** An Assets directory without ProjectSettings counts too, but its siblings are not readable. */
  findUnityProject(directory: string): UnityProject | undefined {
    let assetsOnly: UnityProject | undefined;
    for (let current = directory; current !== dirname(current); current = dirname(current)) {
      if (this.#isProjectRoot(current)) return { base: current, readable: current };
      if (basename(current) === 'Assets') {
        assetsOnly ??= { base: dirname(current), readable: current };
      }
    }
    return assetsOnly;
  }

  /** Returns sorted paths. Skips what Unity ignores or generates, and links that leave `root`. */
  listFiles(root: string, maxDepth = Number.POSITIVE_INFINITY): string[] {
    const realRoot = realpathSync(root);
    const isLinkInsideRoot = (path: string): boolean | undefined =>
      tryOrUndefined(() => statSync(path).isFile() && isInside(realRoot, realpathSync(path)));
    const walk = (directory: string, depth: number): string[] =>
      this.listEntries(directory).flatMap((entry) => {
        const path = join(directory, entry.name);
        if (this.#isIgnored(directory, entry.name)) return [];
        if (entry.isDirectory()) return depth < maxDepth ? walk(path, depth + 1) : [];
        return entry.isFile() || isLinkInsideRoot(path) ? [path] : [];
      });
    return walk(root, 0);
  }

  #isIgnored(directory: string, name: string): boolean {
    if (name.startsWith('.') || name.endsWith('~') || name === 'node_modules') return true;
    return (name === 'Library' || name === 'Temp') && this.#isProjectRoot(directory);
  }

  /** As listFiles(), but outside a Unity project the search depth is bounded. */
  #searchFiles(root: string): string[] {
    const maxDepth = this.findUnityProject(root) ? undefined : MAX_SEARCH_DEPTH_OUTSIDE_PROJECT;
    return this.listFiles(root, maxDepth);
  }

  /** Returns the shaders and graphs under `root`. */
  listShaders(root: string): string[] {
    return this.#searchFiles(root).filter(isShader);
  }

  /** Returns the asset under `root` whose .meta file has `guid`, if a graph can refer to it. */
  findGuid(root: string, guid: string): string | undefined {
    return this.#assetPaths
      .getOrInsertComputed(root, () => indexGuids(this.#searchFiles(root), readSource))
      .get(guid);
  }

  /** Returns the first file under `root` that declares `Shader "name"`. */
  findShader(root: string, name: string, readShaderName: ReadShaderName): string | undefined {
    const paths = this.#shaderPaths.getOrInsertComputed(root, () => {
      const declarations = this.listShaders(root).map((path): [string | undefined, string] => {
        const source = isGraphFile(path) ? undefined : readSource(path);
        return [source && readShaderName(source), path];
      });
      return new Map(declarations.reverse());
    });
    return paths.get(name);
  }
}
