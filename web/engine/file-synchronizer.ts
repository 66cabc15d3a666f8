// Synchronizes a core's file store with a project, and supplies the files that the core requests.
import type { Core, Reply } from './core.ts';
import { toCoreBytes } from './encoding.ts';
import { GraphSupplier } from './graph-supplier.ts';
import type { FileContent, Project } from './types.ts';

/** Returns the bytes of `builtin:NAME`, or undefined if there is no such asset. */
export type ReadAsset = (name: string) => Promise<Uint8Array | undefined>;

const ASSET_PREFIX = 'builtin:';
const SHADER_PREFIX = 'shader:';
const CONVERSION = /^(mesh|image):[^:]*:(.*)$/s;
/** The core needs a .gltf's conversion at every load, so it is kept until a part changes. */
const GLTF_PART = /\.(gltf|bin)$/i;

export class FileSynchronizer {
  /** The core's files for the current project, and every built-in asset supplied so far. */
  readonly suppliedFiles = new Map<string, FileContent>();

  readonly #core: Core;
  readonly #readAsset: ReadAsset;
  readonly graphs = new GraphSupplier({
    listNames: () => this.#core.call<string[]>('fileNames').value ?? [],
    read: (name) => this.readStoredFile(name),
  });

  constructor(core: Core, readAsset: ReadAsset) {
    this.#core = core;
    this.#readAsset = readAsset;
  }

  #putFile(name: string, content: FileContent): void {
    const bytes = toCoreBytes(content, name);
    const size = bytes.length;
    this.#core.withBytes(bytes, (address) => this.#core.call('putFile', { name, address, size }));
    this.suppliedFiles.set(name, content);
  }

  #clearProjectFiles(): void {
    this.#core.call('clearFiles');
    for (const name of this.suppliedFiles.keys()) {
      if (!name.startsWith(ASSET_PREFIX)) this.suppliedFiles.delete(name);
    }
  }

  #synchronize({ files, find }: Project): void {
    // Files from `find` may have changed, so they are requested again.
    if (find) this.#clearProjectFiles();
    const stale = [...this.suppliedFiles]
      .filter(([name, content]) => !name.startsWith(ASSET_PREFIX) && files.get(name) !== content)
      .map(([name]) => name);
    const touchesGltf = stale.some((name) => GLTF_PART.test(name) && !CONVERSION.test(name));
    for (const name of stale) {
      if ((GLTF_PART.test(name) && !touchesGltf) || this.graphs.isCurrent(name)) continue;
      this.#core.call('removeFile', { name });
      this.suppliedFiles.delete(name);
    }
    for (const [name, content] of files) {
      if (!this.suppliedFiles.has(name)) this.#putFile(name, content);
    }
  }

  /** Returns a file from the core's store, which also holds the files that a preset inlines. */
  readStoredFile(name: string): Uint8Array | undefined {
    const { value } = this.#core.call<{ address: number; size: number }>('file', { name });
    return value && this.#core.read(value.address, value.size);
  }

  #readShaderName(source: Uint8Array): string | undefined {
    const bytes = toCoreBytes(source);
    return this.#core.withBytes(
      bytes,
      (address) => this.#core.call<string>('shaderName', { address, size: bytes.length }).value,
    );
  }

  async #convertFile(
    project: Project,
    kind: string,
    file: string,
  ): Promise<Uint8Array | undefined> {
    const read = async (name: string): Promise<Uint8Array | undefined> => {
      const content = this.readStoredFile(name) ?? (await project.find?.(name));
      return content === undefined ? undefined : toCoreBytes(content, name);
    };
    const bytes = await read(file);
    const { convertFile } = await import('../import/index.ts');
    return bytes && convertFile(kind, file, bytes, read);
  }

  async #fetchFile(project: Project, name: string): Promise<FileContent | undefined> {
    if (name.startsWith(ASSET_PREFIX)) return this.#readAsset(name.slice(ASSET_PREFIX.length));
    if (name.startsWith(SHADER_PREFIX)) {
      const shaderName = name.slice(SHADER_PREFIX.length);
      return project.findShader?.(shaderName, (source) => this.#readShaderName(source));
    }
    if (this.graphs.isRequest(name)) return this.graphs.fetch(project, name);
    const conversion = CONVERSION.exec(name);
    if (conversion) return this.#convertFile(project, conversion[1], conversion[2]);
    return project.files.get(name) ?? project.find?.(name);
  }

  async call<T>(project: Project, method: string, request: object = {}): Promise<Reply<T>> {
    this.graphs.synchronize(project);
    this.#synchronize(project);
    const name = project.entry;
    const reply = await this.#callUntilSupplied<T>(project, method, { ...request, name });
    const isLoading = method === 'load' || method === 'check';
    return { ...reply, diagnostics: this.graphs.explain(reply.diagnostics, isLoading) };
  }

  /** For a method that reads built-in assets only. The current project's files stay in the core. */
  callWithoutProject<T>(method: string, request: object): Promise<Reply<T>> {
    return this.#callUntilSupplied({ entry: '', files: new Map() }, method, request);
  }

  /** Repeats the call until the core requests no further file that exists. */
  async #callUntilSupplied<T>(
    project: Project,
    method: string,
    request: object,
  ): Promise<Reply<T>> {
    const requested = new Set<string>();
    for (;;) {
      const reply = this.#core.call<T>(method, request);
      const names = reply.requested.filter((name) => !requested.has(name));
      const contents = await Promise.all(names.map((name) => this.#fetchFile(project, name)));
      for (const [index, name] of names.entries()) {
        requested.add(name);
        if (contents[index] !== undefined) this.#putFile(name, contents[index]);
      }
      if (contents.every((content) => content === undefined)) return reply;
    }
  }
}
