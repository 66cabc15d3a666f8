// The files of a Unity project, wherever they are: on disk, in an archive or dropped on the page.
import { decodeText } from '../../engine/encoding.ts';
import type { ReadShaderName } from '../../engine/types.ts';
import { getDirectory, getExtension } from '../paths.ts';

export interface ProjectFiles {
  /** From the project's root, such as "Assets/Water.shader". */
  paths: string[];
  /** What selectProject() removed from the start of each path. */
  root?: string;
  /** Takes one of `paths`. Rejects with a FormatError if the file cannot be read. */
  read(path: string): Promise<Uint8Array>;
}

const PACKAGE_MANIFEST = /^(Packages|Library\/PackageCache)\/[^/]+\/package\.json$/;
const PACKAGE_PATH = /^Packages\/([^/]+)\/(.+)$/is;
/** The core's library replaces these packages' includes, even in a project that has a copy. */
const RENDER_PIPELINE_PACKAGE = /^com\.unity\.(render-pipelines\.|shadergraph)/i;

/** Whether Unity ignores or regenerates the path, so that listing it would only cost time. */
export function isIgnoredPath(path: string): boolean {
  if (/(^|\/)(\.|__MACOSX(\/|$)|node_modules(\/|$))|~(\/|$)/.test(path)) return true;
  if (/^Library\/PackageCache\/com\.unity\./.test(path)) return true;
  return /^(Library\/(?!PackageCache(\/|$))|(Temp|Logs|obj|Builds?)(\/|$))/.test(path);
}

/**
 * Takes any set of files, such as a downloaded repository, and keeps the Unity project in it. The
 * root is the shallowest directory with Assets in it, or else the top.
 */
export function selectProject(files: ProjectFiles): ProjectFiles {
  const roots = files.paths.flatMap(
    (path) => /^(?!__MACOSX\/)(.*?\/)??(?=Assets\/)/.exec(path)?.[0] ?? [],
  );
  const root = roots.reduce(
    (best, each) => (each.length < best.length ? each : best),
    roots[0] ?? '',
  );
  const paths = files.paths
    .filter((path) => path.startsWith(root))
    .map((path) => path.slice(root.length));
  return {
    paths: paths.filter((path) => !isIgnoredPath(path)).sort(),
    root,
    read: (path) => files.read(root + path),
  };
}

function foldCase(path: string): string {
  return path.normalize().toLowerCase();
}

/** Resolves the names that shaders use for files and for other shaders. */
export class ProjectLookup {
  readonly #files: ProjectFiles;
  readonly #paths: Map<string, string>;
  #packageDirectories: Promise<Map<string, string>> | undefined;
  #shaderPaths: Promise<Map<string | undefined, string>> | undefined;

  constructor(files: ProjectFiles) {
    this.#files = files;
    // An exact path, kept under a key that no folded one has, wins over another case.
    this.#paths = new Map(
      files.paths.flatMap((path) => [[foldCase(path), path] as const, [`/${path}`, path] as const]),
    );
  }

  /** The project's own spelling of `path`, whatever its case. */
  findPath(path: string): string | undefined {
    return this.#paths.get(`/${path}`) ?? this.#paths.get(foldCase(path));
  }

  /** Maps each file to a key made from its contents. One that cannot be read is left out. */
  async #indexFiles<Key>(
    paths: string[],
    getKey: (bytes: Uint8Array) => Key,
  ): Promise<Map<Key, string>> {
    const readEntry = async (path: string): Promise<[Key, string]> => [
      getKey(await this.#files.read(path)),
      path,
    ];
    const results = await Promise.allSettled(paths.map(readEntry));
    return new Map(
      results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : [])),
    );
  }

  /** As findPath(), but "Packages/NAME/" also names a package by its manifest. */
  async resolveName(name: string): Promise<string | undefined> {
    const [, packageName, pathInPackage] = PACKAGE_PATH.exec(name) ?? [];
    if (packageName === undefined) return this.findPath(name);
    if (RENDER_PIPELINE_PACKAGE.test(packageName)) return undefined;
    const manifests = this.#files.paths.filter((path) => PACKAGE_MANIFEST.test(path));
    this.#packageDirectories ??= this.#indexFiles(manifests, (bytes) =>
      String(JSON.parse(decodeText(bytes)).name),
    );
    const manifest = (await this.#packageDirectories).get(packageName);
    return this.findPath(manifest ? getDirectory(manifest) + pathInPackage : name);
  }

  /** The file that declares `Shader "name"`. */
  async findShader(name: string, readShaderName: ReadShaderName): Promise<string | undefined> {
    const shaders = this.#files.paths.filter((path) => getExtension(path) === 'shader');
    this.#shaderPaths ??= this.#indexFiles(shaders, readShaderName);
    return (await this.#shaderPaths).get(name);
  }
}
