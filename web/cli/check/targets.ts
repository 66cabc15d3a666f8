// Expands the paths on the command line into the files to check.
import { realpathSync } from 'node:fs';
import { dirname, extname, isAbsolute, relative } from 'node:path';
import { createErrorDiagnostic, DiagnosticError } from '../../engine/diagnostics.ts';
import type { Engine } from '../../engine/engine.ts';
import {
  DirectoryIndex,
  isInclude,
  isInside,
  isShader,
  tryOrUndefined,
} from '../../engine/node/directory-index.ts';
import { createRenderer } from '../../engine/node/index.ts';
import { Input, type InputOptions } from '../../engine/node/input.ts';
import type { Diagnostic } from '../../engine/types.ts';
import { isDirectory, isPreset, matchesGlob } from '../discover.ts';
import type { CheckJob } from './jobs.ts';

/** The reason for skipping each type of shader file that cannot be compiled, by extension. */
const UNSUPPORTED_TYPES = new Map([
  ['.compute', 'compute shaders are not supported'],
  ['.raytrace', 'ray tracing shaders are not supported'],
  ['.glslinc', 'GLSL is not supported'],
]);

export interface Targets {
  jobs: CheckJob[];
  /** Includes that a search found. They are checked only through the shaders that use them. */
  includes: string[];
  /** One for each path that gives no job, and says why. */
  diagnostics: Diagnostic[];
}

export interface TargetOptions {
  root: string | undefined;
  excludedGlobs: string[];
}

function getUnsupportedReason(path: string): string | undefined {
  return UNSUPPORTED_TYPES.get(extname(path).toLowerCase());
}

/** Returns the real paths that a shader includes, in any preprocessor branch. */
async function listReadPaths(
  engine: Engine,
  path: string,
  options: InputOptions,
): Promise<string[]> {
  try {
    const input = await Input.open(path, options);
    await engine.describeShader(input.project);
    return [...input.paths.values()];
  } catch (error) {
    if (error instanceof DiagnosticError) return [];
    throw error;
  }
}

class TargetFinder {
  readonly targets: Targets = { jobs: [], includes: [], diagnostics: [] };

  readonly #options: TargetOptions;
  readonly #index = new DirectoryIndex();
  readonly #addedPaths = new Set<string>();
  readonly #readPathsByShader = new Map<string, string[]>();

  constructor(options: TargetOptions) {
    this.#options = options;
  }

  #isExcluded(path: string, searchRoot: string): boolean {
    return this.#options.excludedGlobs.some((glob) => matchesGlob(path, searchRoot, glob));
  }

  #report(path: string, code: string, message: string): void {
    this.targets.diagnostics.push(createErrorDiagnostic(path, code, message));
  }

  #addFile(path: string, within?: string): void {
    const key = relative('.', path);
    if (this.#addedPaths.has(key)) return;
    this.#addedPaths.add(key);
    const reason = getUnsupportedReason(path);
    if (reason) this.#report(path, 'unsupported', reason);
    else if (within !== undefined && isInclude(path)) this.targets.includes.push(path);
    else this.targets.jobs.push({ path, within });
  }

  async #addDirectory(directory: string): Promise<void> {
    const files = this.#index
      .listFiles(directory)
      .filter((file) => !this.#isExcluded(file, directory));
    const sources = files.filter(
      (file) => isShader(file) || getUnsupportedReason(file) || isPreset(file),
    );
    const includes = files.filter(isInclude);
    if (sources.length > 0) {
      for (const file of [...sources, ...includes]) this.#addFile(file, directory);
    } else if (includes.length > 0) {
      await this.#addUsersOfIncludes(directory, includes);
      for (const file of includes) this.#addFile(file, directory);
    } else {
      this.#report(directory, 'no-input', 'this directory has no shaders or presets');
    }
  }

  /** The Unity project or else `directory`; the working directory if it is above; and --root. */
  #listSearchRoots(directory: string): string[] {
    const { root } = this.#options;
    const project = this.#index.findUnityProject(directory)?.readable;
    const workingDirectory = realpathSync('.');
    return [
      project ?? directory,
      !project && isInside(workingDirectory, directory) && workingDirectory,
      root !== undefined && tryOrUndefined(() => realpathSync(root)),
    ].filter((searchRoot) => typeof searchRoot === 'string');
  }

  /** Adds every shader that uses one of `includes`, which `namedPath` is or contains. */
  async #addUsersOfIncludes(namedPath: string, includes: string[]): Promise<void> {
    const includePaths = new Set(includes.map((include) => realpathSync(include)));
    const directory = realpathSync(isDirectory(namedPath) ? namedPath : dirname(namedPath));
    using renderer = await createRenderer({ threads: 1 });
    let hasUser = false;
    for (const within of this.#listSearchRoots(directory)) {
      const options = { root: this.#options.root, within, directoryIndex: this.#index };
      for (const shader of this.#index.listShaders(within)) {
        if (this.#isExcluded(shader, within)) continue;
        const readPaths =
          this.#readPathsByShader.get(shader) ??
          (await listReadPaths(renderer.engine, shader, options));
        this.#readPathsByShader.set(shader, readPaths);
        if (!readPaths.some((path) => includePaths.has(path))) continue;
        hasUser = true;
        this.#addFile(isAbsolute(namedPath) ? shader : relative('.', shader), within);
      }
    }
    if (hasUser) return;
    const message =
      'an include is checked through the shaders that use it, and none was found; use --root to search another directory';
    this.#report(namedPath, 'no-input', message);
  }

  async addPath(path: string): Promise<void> {
    if (isDirectory(path)) return this.#addDirectory(path);
    if (this.#isExcluded(path, '.')) return;
    const exists = tryOrUndefined(() => realpathSync(path)) !== undefined;
    if (exists && isInclude(path)) return this.#addUsersOfIncludes(path, [path]);
    // A job reports why a missing file cannot be read.
    if (exists) this.#addFile(path);
    else this.targets.jobs.push({ path });
  }
}

export async function findTargets(paths: string[], options: TargetOptions): Promise<Targets> {
  const finder = new TargetFinder(options);
  for (const path of paths) await finder.addPath(path);
  return finder.targets;
}
