// An input on disk, as a project for the engine. The engine names files relative to the input's
// directory; this resolves those names, confines reads to the allowed roots, and maps the names in
// diagnostics back to paths.
import { existsSync, realpathSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep, win32 } from 'node:path';
import { createInputError, createMessage, createOutcome } from '../diagnostics.ts';
import { decodeText, toCoreBytes } from '../encoding.ts';
import { GENERATED_SUFFIX, isSubgraphFile } from '../graph-files.ts';
import type {
  Diagnostic,
  FileContent,
  Message,
  Outcome,
  Project,
  ReadShaderName,
} from '../types.ts';
import { DirectoryIndex, isInclude, isInside, tryOrUndefined } from './directory-index.ts';
import { findEnclosingPackage, findProjectPackage, getPackageCachePath } from './packages.ts';
import {
  accessOrThrow,
  describeSystemError,
  getReadErrorCode,
  readWithLimit,
} from './read-file.ts';
import {
  importUnityInput,
  mayBeUnityInput,
  type UnityInput,
  type UnityInputOptions,
} from './unity-input.ts';

export interface InputOptions {
  /** An additional directory that may be read. */
  root?: string;
  /** The directory whose search found the input, which may be read too. */
  within?: string;
  /** A cache to share between inputs that are read at about the same time. */
  directoryIndex?: DirectoryIndex;
  /** Replaces the contents of the input file. */
  text?: string;
  /** Imports a Unity asset, project or archive, which replaces its scene. */
  engine?: UnityInputOptions['engine'];
  /** Which scene, prefab or material of a project or an archive. */
  scene?: string;
}

interface ReadFailure {
  code: string;
  message: Message;
}

/** The library's includes replace Unity's, even in a project that has a copy of them. */
const RENDER_PIPELINE_PACKAGE = /^Packages\/com\.unity\.render-pipelines\./i;
const IGNORED_ANCESTOR = /^(.*~)[\\/]/s;
const PACKAGE_PATH = /^Packages\/([^/]+)\/(.+)$/is;

function isZip(path: string): boolean {
  return /\.zip$/i.test(path);
}

/** Any other type of file would be parsed as a preset, and get a misleading JSON error. */
function assertSupportedType(path: string, content: FileContent): void {
  if (isSubgraphFile(path)) {
    throw createInputError(
      path,
      'bad-input',
      'a subgraph cannot be drawn by itself; open a graph that uses it',
    );
  }
  if (/\.(shader|shadergraph|jsonc?|zip)$/i.test(path) || /^\s*\{/.test(decodeText(content)))
    return;
  const message = isInclude(path)
    ? 'an include cannot be loaded directly: name a .shader file that includes it'
    : 'this is not a .shader, .json, .zip, .unity, .prefab, .mat or .unitypackage file';
  throw createInputError(path, 'bad-input', message);
}

export class Input {
  readonly project: Project;
  /** The files read so far, the input included, by the engine's names. */
  readonly contents: Map<string, FileContent>;
  /** The real path of each file read, by the engine's name. */
  readonly paths = new Map<string, string>();
  /** Paths inside the roots that were requested and do not exist. */
  readonly missing = new Set<string>();
  /** The directories that may be read. The first is the input's own, or its Unity project. */
  readonly roots: string[];

  readonly #inputPath: string;
  readonly #imported: UnityInput | undefined;
  readonly #index: DirectoryIndex;
  readonly #directory: string;
  /** The directories that `Assets/` and `Packages/` paths are resolved against. */
  readonly #bases: string[];
  /** From real paths to the paths that the user typed. */
  readonly #userPaths = new Map<string, string>();
  /** By the engine's name. */
  readonly #readFailures = new Map<string, ReadFailure>();

  /** Rejects with a DiagnosticError if the input cannot be read. */
  static async open(path: string, options: InputOptions = {}): Promise<Input> {
    const { engine, scene, text, directoryIndex: index = new DirectoryIndex() } = options;
    if (engine && text === undefined && mayBeUnityInput(path)) {
      const imported = await importUnityInput(path, { engine, index, scene });
      if (imported) return new Input(path, { ...options, text: '{}' }, undefined, imported);
    }
    // The zip library is slow to load, and few runs need it.
    return new Input(path, options, isZip(path) ? (await import('../zip.ts')).readZip : undefined);
  }

  private constructor(
    path: string,
    { root, within, directoryIndex, text }: InputOptions,
    readZip?: (name: string, zip: Uint8Array) => Project,
    imported?: UnityInput,
  ) {
    const entry = basename(path);
    this.#inputPath = path;
    this.#index = directoryIndex ?? new DirectoryIndex();
    this.#directory = accessOrThrow(path, () => realpathSync(dirname(path)));
    const content = text ?? accessOrThrow(path, () => readWithLimit(path));
    assertSupportedType(path, content);
    if (text === undefined) this.paths.set(entry, join(this.#directory, entry));

    const unity = this.#index.findUnityProject(this.#directory);
    const extraRoots = [root, within]
      .filter((directory) => directory !== undefined)
      .map((directory) => accessOrThrow(directory, () => realpathSync(directory)));
    this.roots = [unity?.readable ?? this.#directory, ...extraRoots];
    this.#bases = [...(unity ? [unity.base] : []), ...extraRoots];
    this.#imported = imported;
    for (const [name, readPath] of imported?.paths ?? []) this.paths.set(name, readPath);
    this.project =
      imported?.project ??
      (readZip
        ? readZip(path, toCoreBytes(content))
        : {
            entry,
            files: new Map([[entry, content]]),
            find: async (name) => this.#findFile(name),
            findShader: (name, readShaderName) => this.#findShader(name, readShaderName),
            findGuid: async (guid) => this.#findGuid(guid),
          });
    this.contents = new Map(this.project.files);
  }

  #getEngineName(path: string): string {
    return relative(this.#directory, path).replaceAll(sep, '/');
  }

  /** Allows reading a file that the user named, outside the roots too. Returns the engine's name. */
  allowFile(path: string): string {
    const realPath = realpathSync(path);
    this.#userPaths.set(realPath, path);
    return this.#getEngineName(realPath);
  }

  #findFile(name: string): FileContent | undefined {
    if (RENDER_PIPELINE_PACKAGE.test(name)) return undefined;
    const bases = /^(Assets|Packages)\//i.test(name) ? this.#bases : [];
    for (const base of [this.#directory, ...bases]) {
      const content = this.#readFile(name, resolve(base, name));
      if (content) return content;
    }
    const [, packageName, pathInPackage] = PACKAGE_PATH.exec(name) ?? [];
    const directory = packageName && this.#findPackage(packageName);
    return directory ? this.#readFile(name, resolve(directory, pathInPackage)) : undefined;
  }

  /** A package that contains the input becomes a root. Any other must already be inside one. */
  #findPackage(name: string): string | undefined {
    const enclosing = findEnclosingPackage(this.#directory, name);
    if (enclosing && !this.roots.includes(enclosing)) this.roots.push(enclosing);
    const inProjects = this.#bases
      .values()
      .map((base) => findProjectPackage(this.#index, base, name));
    return enclosing ?? inProjects.find(Boolean);
  }

  /** Returns the engine's name for the first path that `search` finds under a root or its cache. */
  #searchRoots(search: (root: string) => string | undefined): string | undefined {
    const caches = this.roots.map(getPackageCachePath).filter((cache) => existsSync(cache));
    const path = [...this.roots, ...caches].values().map(search).find(Boolean);
    return path && this.#getEngineName(path);
  }

  #findShader(name: string, readShaderName: ReadShaderName): string | undefined {
    return this.#searchRoots((root) => this.#index.findShader(root, name, readShaderName));
  }

  #findGuid(guid: string): string | undefined {
    // A search of the project skips a directory such as Samples~, which the graph may be inside.
    const ignored = IGNORED_ANCESTOR.exec(this.#directory + sep)?.[1];
    return this.#searchRoots(
      (root) =>
        this.#index.findGuid(root, guid) ??
        (ignored && isInside(root, ignored) ? this.#index.findGuid(ignored, guid) : undefined),
    );
  }

  #recordOutsideRoot(name: string): undefined {
    const template = 'cannot read "%s": it is outside %s; use --root to allow another directory';
    const message = createMessage(template, name, this.roots[0]);
    this.#readFailures.set(name, { code: 'outside-root', message });
  }

  /** Returns the real path if it exists and may be read. Never accesses a path outside the roots. */
  #resolvePath(name: string, requestedPath: string): string | undefined {
    if (this.#userPaths.has(requestedPath)) return requestedPath;
    const root = this.roots.find((directory) => isInside(directory, requestedPath));
    if (root === undefined) return this.#recordOutsideRoot(name);
    const found = this.#index.findPath(root, requestedPath);
    const realPath = found && tryOrUndefined(() => realpathSync(found));
    if (!realPath) {
      this.missing.add(requestedPath);
      return undefined;
    }
    const isAllowed = this.roots.some((directory) => isInside(directory, realPath));
    return isAllowed ? realPath : this.#recordOutsideRoot(name);
  }

  #readFile(name: string, requestedPath: string): Uint8Array | undefined {
    const path = this.#resolvePath(name, requestedPath);
    if (path === undefined) return undefined;
    try {
      const content = readWithLimit(path);
      this.contents.set(name, content);
      this.paths.set(name, path);
      return content;
    } catch (error) {
      const message = createMessage('cannot read "%s": %s', name, describeSystemError(error));
      this.#readFailures.set(name, { code: getReadErrorCode(error), message });
      return undefined;
    }
  }

  /** What an import left out. */
  get importDiagnostics(): Diagnostic[] {
    return this.#imported?.diagnostics ?? [];
  }

  #getImportedPath(name: string, { base, diagnostics, project }: UnityInput): string {
    if (name === project.entry) return `${this.#inputPath} (imported preset)`;
    if (!project.files.has(name) && name !== diagnostics[0]?.file) return name;
    const path = join(base, name);
    return isAbsolute(this.#inputPath) ? path : relative('.', path);
  }

  /** Returns a path that opens from the working directory, relative if the input's path was. */
  getDisplayPath(name: string): string {
    if (name.endsWith(GENERATED_SUFFIX)) {
      return this.getDisplayPath(name.slice(0, -GENERATED_SUFFIX.length)) + GENERATED_SUFFIX;
    }
    if (this.#imported) return this.#getImportedPath(name, this.#imported);
    if (isZip(this.#inputPath)) {
      return this.contents.has(name) ? `${this.#inputPath}/${name}` : name;
    }
    if (name === this.project.entry) return this.#inputPath;
    const path = this.paths.get(name);
    if (path === undefined) return name;
    return isAbsolute(this.#inputPath) ? path : relative('.', path);
  }

  /** The inverse of getDisplayPath(). */
  findNameByDisplayPath(displayPath: string): string {
    const names = this.contents.keys().flatMap((name) => [name, name + GENERATED_SUFFIX]);
    return names.find((name) => this.getDisplayPath(name) === displayPath) ?? displayPath;
  }

  /** The core knows only that a file was not supplied. This substitutes the cause, if it is known. */
  #addReadFailure(diagnostic: Diagnostic): Diagnostic {
    if (!['missing-file', 'missing-include'].includes(diagnostic.code)) return diagnostic;
    const fileNames = diagnostic.arguments?.map((argument) => win32.basename(argument)) ?? [];
    for (const [name, { code, message }] of this.#readFailures) {
      if (fileNames.includes(basename(name))) {
        return { ...diagnostic, code, ...message, notes: undefined };
      }
    }
    return diagnostic;
  }

  /** Replaces the engine's name for a file that the user named with the path as it was typed. */
  #restoreUserPaths(diagnostic: Diagnostic): Diagnostic {
    if (this.#userPaths.size === 0 || !diagnostic.template) return diagnostic;
    const values = (diagnostic.arguments ?? []).map(
      (argument) => this.#userPaths.get(resolve(this.#directory, argument)) ?? argument,
    );
    return { ...diagnostic, ...createMessage(diagnostic.template, ...values) };
  }

  #mapDiagnostic(original: Diagnostic): Diagnostic {
    const diagnostic = this.#restoreUserPaths(this.#addReadFailure(original));
    const notes = diagnostic.notes?.map((note) =>
      note.file === undefined ? note : { ...note, file: this.getDisplayPath(note.file) },
    );
    return { ...diagnostic, file: this.getDisplayPath(diagnostic.file), ...(notes && { notes }) };
  }

  /** Converts the engine's diagnostics into those that the user sees. */
  mapDiagnostics(diagnostics: Diagnostic[]): Outcome {
    return createOutcome(diagnostics.map((diagnostic) => this.#mapDiagnostic(diagnostic)));
  }
}
