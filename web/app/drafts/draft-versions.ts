// Earlier versions of a draft. Content is stored by hash, so an unchanged file is stored once.
//
//   ["version", id, key]   a DraftVersion
//   ["blob", id, hash]     a string or a Uint8Array
import { promisifyRequest } from 'idb-keyval';
import { type FileContent, PRESET_FILE, type Project } from '../document/project.ts';
import { getKeyRange, store } from './draft-store.ts';
import { type BlobReference, selectVersionsToKeep } from './version-policy.ts';

export interface DraftVersion {
  /** A hash of all its content, so that equal versions are stored once. */
  readonly key: string;
  /** When the next edit replaced it, in milliseconds since 1970. */
  readonly time: number;
  /** The files and the preset. */
  readonly blobs: readonly (BlobReference & { readonly name: string })[];
}

const binaryHashes = new WeakMap<Uint8Array, string>();

/** The length and two 32-bit multiplicative hashes. `crypto.subtle` is missing on plain HTTP. */
function hashBytes(bytes: Uint8Array): string {
  let [low, high] = [0x811c9dc5, 0x9e3779b9];
  for (let index = 0; index < bytes.length; index++) {
    low = Math.imul(low ^ bytes[index], 0x01000193);
    high = Math.imul(high ^ (high >>> 15) ^ bytes[index], 0x85ebca6b);
  }
  return [bytes.length, low >>> 0, high >>> 0].map((part) => part.toString(36)).join('-');
}

function hashContent(content: FileContent): string {
  if (typeof content === 'string') return `text-${hashBytes(new TextEncoder().encode(content))}`;
  const hash = binaryHashes.get(content) ?? hashBytes(content);
  binaryHashes.set(content, hash);
  return hash;
}

export function describeVersion(project: Project, time: number): DraftVersion {
  const files = new Map(project.files).set(PRESET_FILE, project.preset);
  const blobs = [...files].map(([name, content]) => ({
    name,
    hash: hashContent(content),
    size: content.length,
  }));
  return { key: hashContent(JSON.stringify(blobs)), time, blobs };
}

async function readVersions(objects: IDBObjectStore, id: string): Promise<DraftVersion[]> {
  const request = objects.getAll(getKeyRange('version', id));
  return (await promisifyRequest<DraftVersion[]>(request)).sort((a, b) => b.time - a.time);
}

/** The newest first. */
export const listVersions = (id: string): Promise<DraftVersion[]> =>
  store('readonly', (objects) => readVersions(objects, id));

const collectHashes = (versions: readonly DraftVersion[]): Set<string> =>
  new Set(versions.flatMap(({ blobs }) => blobs.map(({ hash }) => hash)));

/** Stores `project` as the newest version of draft `id`, and evicts the versions past the limits. */
export function addVersion(id: string, project: Project): Promise<void> {
  const version = describeVersion(project, Date.now());
  return store('readwrite', async (objects) => {
    const stored = await readVersions(objects, id);
    const all = [version, ...stored.filter(({ key }) => key !== version.key)];
    const kept = selectVersionsToKeep(all);
    const [storedHashes, keptHashes] = [collectHashes(stored), collectHashes(kept)];
    for (const { key } of all.slice(kept.length)) objects.delete(['version', id, key]);
    for (const hash of storedHashes) {
      if (!keptHashes.has(hash)) objects.delete(['blob', id, hash]);
    }
    for (const { name, hash } of version.blobs) {
      const content = name === PRESET_FILE ? project.preset : project.files.get(name);
      if (!storedHashes.has(hash)) objects.put(content, ['blob', id, hash]);
    }
    objects.put(version, ['version', id, version.key]);
    return promisifyRequest(objects.transaction);
  });
}

/** Resolves to undefined if the version has been evicted. */
export function readVersion(id: string, { blobs }: DraftVersion): Promise<Project | undefined> {
  return store('readonly', async (objects) => {
    const contents = await Promise.all(
      blobs.map(({ hash }) => promisifyRequest<FileContent>(objects.get(['blob', id, hash]))),
    );
    if (contents.some((content) => content === undefined)) return undefined;
    const files = new Map(blobs.map(({ name }, index) => [name, contents[index]]));
    const preset = files.get(PRESET_FILE) as string;
    files.delete(PRESET_FILE);
    return { preset, files };
  });
}
