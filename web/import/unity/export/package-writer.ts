// Collects assets, gives each a GUID, and packs them as a .unitypackage.
import { gzipSync } from 'fflate';
import { createTar } from 'nanotar';
import xxhash from 'xxhash-wasm';
import { decodeText, toCoreBytes } from '../../../engine/encoding.ts';
import { findGuid } from '../../../engine/graph-files.ts';
import type { FileContent } from '../../../engine/types.ts';
import { claimUniqueName } from '../../preset.ts';
import type { Fields } from '../serialized.ts';
import { formatMetaFile } from './yaml-writer.ts';

export interface Asset {
  path: string;
  content: FileContent;
  importerName: string;
  settings?: Fields;
  /** The .meta file that it had in the project that it came from. */
  originalMeta?: FileContent;
}

export class PackageWriter {
  readonly #hash: (text: string, seed: bigint) => string;
  readonly #entries = new Map<string, { path: string; content: FileContent; meta: string }>();
  readonly #usedPaths = new Set<string>();

  private constructor(hash: (text: string, seed: bigint) => string) {
    this.#hash = hash;
  }

  static async create(): Promise<PackageWriter> {
    return new PackageWriter((await xxhash()).h64ToString);
  }

  /**
   * Returns the asset's GUID: its original one, or else a hash of its path, so that exporting again
   * updates the same assets in Unity. A path that is taken gets a number.
   */
  add({
    path: requestedPath,
    content,
    importerName,
    settings = {},
    originalMeta = '',
  }: Asset): string {
    const extension = /\.[^./]*$/.exec(requestedPath)?.[0] ?? '';
    const isTaken = this.#usedPaths.has(requestedPath.toLowerCase());
    const base = requestedPath.slice(0, requestedPath.length - extension.length);
    const path = claimUniqueName(base, this.#usedPaths, extension) + extension;
    const originalGuid = isTaken ? undefined : findGuid(decodeText(originalMeta));
    const guid =
      originalGuid && !this.#entries.has(originalGuid)
        ? originalGuid
        : this.#hash(path, 0n) + this.#hash(path, 1n);
    this.#entries.set(guid, { path, content, meta: formatMetaFile(guid, importerName, settings) });
    return guid;
  }

  pack(): Uint8Array<ArrayBuffer> {
    const files = [...this.#entries].flatMap(([guid, { path, content, meta }]) => [
      { name: `${guid}/` },
      { name: `${guid}/asset`, data: typeof content === 'string' ? toCoreBytes(content) : content },
      { name: `${guid}/asset.meta`, data: meta },
      { name: `${guid}/pathname`, data: path },
    ]);
    return gzipSync(createTar(files, { attrs: { mtime: 0 } }), {
      mtime: 0,
    }) as Uint8Array<ArrayBuffer>;
  }
}
