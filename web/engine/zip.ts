// A preset and its files as a zip. Reading is bounded by the actual inflated size, not by the
// headers, and returns only the files in the preset's own directory.
import { strFromU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import { createInputError } from './diagnostics.ts';
import { concatenateBytes, toCoreBytes } from './encoding.ts';
import { inflateWithLimit } from './inflate.ts';
import { LIMIT_FILE_BYTES } from './limits.ts';
import type { FileContent, Project } from './types.ts';

/** The end-of-central-directory record has 22 bytes, and a comment of up to 65,535. */
const END_RECORD_SIGNATURE = 'PK\x05\x06';
const MAX_END_RECORD_BYTES = 22 + 65_535;
const ENTRY_NAMES = [/(^|\/)preset\.json$/i, /\.shader$/i, /\.shadergraph$/i];

/** A name that would unpack outside its directory, or the resource forks that macOS adds. */
export const isExcludedName = (name: string): boolean =>
  /^\/|^[a-z]:|\/$|(^|\/)(\.\.|__MACOSX)(\/|$)/i.test(name.replaceAll('\\', '/'));

/** Info-ZIP reads the names of entries made on MS-DOS in its code page, even if marked as UTF-8. */
const UNIX_FILE = { os: 3, attrs: 0o100644 << 16 };

export function writeZip(files: ReadonlyMap<string, FileContent>): Uint8Array<ArrayBuffer> {
  const kept = [...files].filter(([name]) => !isExcludedName(name));
  const entries = kept.map(([name, content]) => [name, toCoreBytes(content, name)]);
  return zipSync(Object.fromEntries(entries), UNIX_FILE) as Uint8Array<ArrayBuffer>;
}

/** The stream reads from the front, and would accept a zip truncated between two entries. */
function hasEndRecord(zip: Uint8Array): boolean {
  return strFromU8(zip.subarray(-MAX_END_RECORD_BYTES), true).includes(END_RECORD_SIGNATURE);
}

/**
 * `zip` writes UTF-8 without marking it so. Names in an unknown code page keep a character for each
 * byte, so that no two become one.
 */
export function decodeUnflaggedName(bytes: Uint8Array): string {
  const name = strFromU8(bytes);
  return name.includes('\uFFFD') ? strFromU8(bytes, true) : name;
}

function inflateAll(zipName: string, zip: Uint8Array): Map<string, Uint8Array> {
  const files = new Map<string, Uint8Array>();
  const outcome = inflateWithLimit(LIMIT_FILE_BYTES, zip, (countChunk) => {
    const reader = new Unzip((file) => {
      const chunks: Uint8Array[] = [];
      file.ondata = (error, chunk, isFinal) => {
        if (error) throw error;
        countChunk(chunk);
        chunks.push(chunk);
        if (!isFinal || isExcludedName(file.name)) return;
        files.set(file.name.replaceAll('\\', '/'), concatenateBytes(chunks));
      };
      file.start();
    });
    reader.register(UnzipInflate);
    reader.filenameDecoder = decodeUnflaggedName;
    return reader;
  });
  if (outcome === 'too large') {
    throw createInputError(
      zipName,
      'limit',
      'a zip may hold at most %s MB',
      LIMIT_FILE_BYTES >> 20,
    );
  }
  if (outcome === 'corrupt' || !hasEndRecord(zip)) {
    const message =
      'this zip is corrupt or truncated, or has a password or a compression other than Deflate';
    throw createInputError(zipName, 'bad-zip', message);
  }
  return files;
}

/** The entry is its `preset.json`, or else a shader. Throws a DiagnosticError that names `zipName`. */
export function readZip(zipName: string, zip: Uint8Array): Project {
  const files = inflateAll(zipName, zip);
  const names = [...files.keys()].sort((a, b) => a.length - b.length);
  const [path] = ENTRY_NAMES.flatMap((pattern) => names.filter((name) => pattern.test(name)));
  if (path === undefined) {
    throw createInputError(zipName, 'bad-zip', 'there is no preset.json and no shader in this zip');
  }
  const directory = path.slice(0, path.lastIndexOf('/') + 1);
  const filesInDirectory = [...files].filter(([name]) => name.startsWith(directory));
  return {
    entry: path.slice(directory.length),
    files: new Map(
      filesInDirectory.map(([name, content]) => [name.slice(directory.length), content]),
    ),
  };
}
