// Watches an input's files, and tells its listeners the version of each whenever one changes.
import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { basename, dirname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { DiagnosticError } from '../engine/diagnostics.ts';
import { decodeText, toCoreBytes } from '../engine/encoding.ts';
import type { Engine } from '../engine/engine.ts';
import { isShader, tryOrUndefined } from '../engine/node/directory-index.ts';
import { Input, type InputOptions } from '../engine/node/input.ts';
import type { FileContent } from '../engine/types.ts';

/** Polling detects what change events miss: atomic renames, new directories, network drives. */
const POLL_MILLISECONDS = 100;

/** What the page receives, as JSON. */
interface WatchMessage {
  name: string;
  /** Absent for a bare shader. */
  preset?: string;
  /** Each file's version, which changes with its content. The page fetches those that it lacks. */
  versions: Record<string, string>;
}

function getChangeStamp(path: string): string | undefined {
  const stats = tryOrUndefined(() => statSync(path, { throwIfNoEntry: false }));
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
}

export class FileWatcher {
  readonly #engine: Engine;
  readonly #path: string;
  readonly #options: InputOptions;
  readonly #listeners = new Set<(message: string) => void>();
  #contents = new Map<string, FileContent>();
  #versions = new Map<string, string>();
  #stamps = new Map<string, string | undefined>();
  #message = '';

  private constructor(engine: Engine, path: string, options: InputOptions) {
    this.#engine = engine;
    this.#path = path;
    this.#options = options;
  }

  /** Rejects if the input cannot be read. The input may have errors. */
  static async start(engine: Engine, path: string, options: InputOptions): Promise<FileWatcher> {
    const watcher = new FileWatcher(engine, path, options);
    await watcher.#read();
    void watcher.#poll();
    return watcher;
  }

  /** Also calls `listener` immediately. Returns a function that removes it. */
  listen(listener: (message: string) => void): () => void {
    listener(this.#message);
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** One of the files that the last message listed. */
  getFile(name: string): Uint8Array | undefined {
    const content = this.#contents.get(name);
    return typeof content === 'string' ? toCoreBytes(content) : content;
  }

  #updateContents(contents: Map<string, FileContent>): void {
    const getVersion = (name: string, content: FileContent): string => {
      const previous = this.#contents.get(name);
      const isSame =
        previous !== undefined && Buffer.compare(toCoreBytes(previous), toCoreBytes(content)) === 0;
      return (isSame && this.#versions.get(name)) || randomUUID();
    };
    this.#versions = new Map(
      Array.from(contents, ([name, content]) => [name, getVersion(name, content)]),
    );
    this.#contents = contents;
  }

  async #read(): Promise<void> {
    const input = await Input.open(this.#path, { ...this.#options, engine: this.#engine });
    const { ok } = await this.#engine.check(input.project);
    // An error can hide which files are needed, so the previous ones stay watched.
    if (!ok) for (const name of this.#contents.keys()) await input.project.find?.(name);
    this.#updateContents(input.contents);
    // A directory changes when a file is added to it, and a .meta file holds import settings.
    const related = [...input.paths.values()].flatMap((path) => [
      path,
      `${path}.meta`,
      dirname(path),
    ]);
    const paths = [...related, ...input.missing];
    // A file seen for the first time gets no stamp, so that a save during this read is not lost.
    this.#stamps = new Map(paths.map((path) => [path, this.#stamps.get(path)]));
    this.#publish(JSON.stringify(this.#createMessage(input.project.entry)));
  }

  #createMessage(entry: string): WatchMessage {
    const name = basename(this.#path);
    if (isShader(entry)) return { name, versions: Object.fromEntries(this.#versions) };
    const others = [...this.#versions].filter(([file]) => file !== entry);
    return {
      name,
      preset: decodeText(this.#contents.get(entry) ?? ''),
      versions: Object.fromEntries(others),
    };
  }

  #publish(message: string): void {
    if (message === this.#message) return;
    this.#message = message;
    for (const listener of this.#listeners) listener(message);
  }

  /** Whether any file has changed since the last call. */
  #updateStamps(): boolean {
    const before = this.#stamps;
    this.#stamps = new Map([...before.keys()].map((path) => [path, getChangeStamp(path)]));
    return [...before].some(([path, stamp]) => stamp !== this.#stamps.get(path));
  }

  async #poll(): Promise<never> {
    for (;;) {
      await setTimeout(POLL_MILLISECONDS, undefined, { ref: false });
      try {
        if (this.#updateStamps()) await this.#read();
      } catch (error) {
        // Editors remove a file for a moment as they save it. Its return is another change.
        if (!(error instanceof DiagnosticError)) throw error;
      }
    }
  }
}
