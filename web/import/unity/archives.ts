// Reads a Unity project in a zip, and a .unitypackage.
import { Gunzip, strToU8, unzipSync } from 'fflate';
import { parseTar } from 'nanotar';
import { createInputError } from '../../engine/diagnostics.ts';
import { concatenateBytes, decodeText } from '../../engine/encoding.ts';
import { inflateWithLimit } from '../../engine/inflate.ts';
import { LIMIT_ARCHIVE_BYTES, LIMIT_FILE_BYTES } from '../../engine/limits.ts';
import { decodeUnflaggedName, isExcludedName } from '../../engine/zip.ts';
import { ByteReader } from '../bytes.ts';
import { FormatError } from '../format-error.ts';
import { getExtension } from '../paths.ts';
import { type ProjectFiles, selectProject } from './project-files.ts';

/** All files of these kinds are read together, and each extraction scans the whole directory. */
const BATCHED_EXTENSIONS = ['meta', 'shader'];

/** fflate reads a name that is not marked as UTF-8 as Latin-1. */
function repairEntryName(name: string): string {
  const isLatin1 = [...name].every((character) => character <= '\xff');
  const decoded = isLatin1 ? decodeUnflaggedName(strToU8(name, true)) : name;
  return decoded.replaceAll('\\', '/');
}

/** Inflates each file when it is first read. fflate stops at the size that the directory states. */
function listZip(zip: Uint8Array): ProjectFiles {
  const entries = new Map<string, { name: string; originalSize: number }>();
  unzipSync(zip, {
    filter(entry) {
      if (!isExcludedName(entry.name)) entries.set(repairEntryName(entry.name), entry);
      return false;
    },
  });
  const inflated = new Map<string, Uint8Array>();
  let inflatedSize = 0;
  const inflate = (selected: { name: string; originalSize: number }[]): void => {
    const size = selected.reduce((sum, { originalSize }) => sum + originalSize, 0);
    if (size > LIMIT_FILE_BYTES || inflatedSize + size > LIMIT_ARCHIVE_BYTES) {
      throw new FormatError(
        `it is past the limits of ${LIMIT_FILE_BYTES >> 20} MB a file and ${LIMIT_ARCHIVE_BYTES >> 20} MB an archive`,
      );
    }
    inflatedSize += size;
    const names = new Set(selected.map(({ name }) => name));
    const files = unzipSync(zip, { filter: ({ name }) => names.delete(name) });
    for (const [name, bytes] of Object.entries(files)) inflated.set(repairEntryName(name), bytes);
  };
  const read = async (path: string): Promise<Uint8Array> => {
    if (!inflated.has(path)) {
      const extension = getExtension(path);
      const isInBatch = (other: string): boolean =>
        BATCHED_EXTENSIONS.includes(extension) && getExtension(other) === extension;
      inflate(
        [...entries]
          .filter(([other]) => other === path || isInBatch(other))
          .map(([, entry]) => entry),
      );
    }
    return inflated.get(path) as Uint8Array;
  };
  return { paths: [...entries.keys()], read };
}

/** Undefined if the zip is damaged, or is not a Unity project but a preset or loose shaders. */
export function openZippedProject(zip: Uint8Array): ProjectFiles | undefined {
  let files: ProjectFiles;
  try {
    files = listZip(zip);
  } catch {
    return undefined;
  }
  const hasPreset = files.paths.some((path) => /(^|\/)preset\.json$/i.test(path));
  const hasAssets = files.paths.some((path) => /\.(unity|prefab|mat)\.meta$/i.test(path));
  return hasAssets && !hasPreset ? selectProject(files) : undefined;
}

function createCorruptPackageError(name: string): Error {
  return createInputError(
    name,
    'bad-package',
    'this is not a .unitypackage, or it is corrupt or truncated',
  );
}

/** A gzip file ends with its inflated size. fflate's stream does not check it, so misses a cut. */
function readStatedSize(gzip: Uint8Array): number {
  return new ByteReader(gzip.subarray(-4), true).readNumber('Uint32');
}

function inflatePackage(name: string, bytes: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  const outcome = inflateWithLimit(
    LIMIT_ARCHIVE_BYTES,
    bytes,
    (countChunk) =>
      new Gunzip((chunk) => {
        countChunk(chunk);
        chunks.push(chunk);
      }),
  );
  if (outcome === 'too large') {
    throw createInputError(
      name,
      'limit',
      'a package may hold at most %s MB',
      LIMIT_ARCHIVE_BYTES >> 20,
    );
  }
  const tar = concatenateBytes(chunks);
  if (outcome === 'corrupt' || tar.length === 0 || tar.length !== readStatedSize(bytes)) {
    throw createCorruptPackageError(name);
  }
  return tar;
}

function readTarEntries(name: string, tar: Uint8Array): Map<string, Uint8Array> {
  try {
    return new Map(
      parseTar(tar).map((entry) => [
        entry.name.replace(/^\.\//, ''),
        entry.data ?? new Uint8Array(),
      ]),
    );
  } catch {
    throw createCorruptPackageError(name);
  }
}

/**
 * A package is a gzipped tar with a directory for each asset, named by its GUID, that holds
 * `pathname`, `asset` and `asset.meta`. Throws a DiagnosticError at `name`.
 */
export function openUnityPackage(name: string, bytes: Uint8Array): ProjectFiles {
  const entries = readTarEntries(name, inflatePackage(name, bytes));
  const files = new Map<string, Uint8Array>();
  for (const [entryName, data] of entries) {
    const [directory, part] = entryName.split('/');
    if (part !== 'pathname') continue;
    const [path] = decodeText(data).split(/\r?\n/);
    const [asset, meta] = ['asset', 'asset.meta'].map((each) =>
      entries.get(`${directory}/${each}`),
    );
    if (isExcludedName(path)) continue;
    if (asset) files.set(path, asset);
    if (meta) files.set(`${path}.meta`, meta);
  }
  return { paths: [...files.keys()].sort(), read: async (path) => files.get(path) as Uint8Array };
}
