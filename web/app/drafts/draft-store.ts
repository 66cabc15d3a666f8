// Drafts in IndexedDB. The stored format is public: every later release must open it.
//
//   database "shaderpond", store "drafts"
//   ["draft", id]        { version: 1, id, title, updated, preset, files: [name, …] }
//   ["file", id, name]   a string or a Uint8Array
//   ["thumbnail", id]    a Blob, if there is one
//   ["version", id, …] and ["blob", id, …]: earlier versions, see draft-versions.ts
//
// Files have keys of their own so that a keystroke does not write a dropped mesh again.
import { createStore, get, promisifyRequest, set } from 'idb-keyval';
import {
  diffFiles,
  type FileContent,
  type Files,
  isSameProject,
  type Project,
} from '../document/project.ts';

const FORMAT_VERSION = 1;

export interface DraftRecord {
  readonly version: number;
  readonly id: string;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly updated: number;
  readonly preset: string;
  readonly files: readonly string[];
}

export const store = createStore('shaderpond', 'drafts');

/** Every key that starts with `prefix`: an array sorts after any string. */
export const getKeyRange = (...prefix: string[]): IDBKeyRange =>
  IDBKeyRange.bound(prefix, [...prefix, []]);

/** Opens the database ahead of time, so that the first edit is written without delay. */
export const openDrafts = (): Promise<void> => store('readonly', () => {});

/** The newest first. */
export async function listDrafts(): Promise<DraftRecord[]> {
  const records = await store('readonly', (objects) =>
    promisifyRequest<DraftRecord[]>(objects.getAll(getKeyRange('draft'))),
  );
  return records.sort((a, b) => b.updated - a.updated);
}

/** A draft, with a cache of what this tab has written to it. */
export class Draft {
  readonly id: string;
  /** The stored content of each file; null while the result of a write is unknown. */
  #stored = new Map<string, FileContent | null>();
  /** The connection for which `#stored` is valid. */
  #database: IDBDatabase | undefined;
  #writeCount = 0;

  constructor(id: string) {
    this.id = id;
  }

  /** In one transaction, since another tab may be writing. */
  read(): Promise<Project | 'missing' | 'newer'> {
    return store('readonly', async (objects) => {
      const [record, keys, contents] = await Promise.all([
        promisifyRequest<DraftRecord | undefined>(objects.get(['draft', this.id])),
        promisifyRequest(objects.getAllKeys(getKeyRange('file', this.id))),
        promisifyRequest<FileContent[]>(objects.getAll(getKeyRange('file', this.id))),
      ]);
      if (!record) return 'missing';
      if (record.version > FORMAT_VERSION) return 'newer';
      this.#database = objects.transaction.db;
      this.#stored = new Map(keys.map((key, index) => [(key as string[])[2], contents[index]]));
      const files = new Map(record.files.map((name) => [name, this.#stored.get(name) ?? '']));
      return { preset: record.preset, files };
    });
  }

  /**
   * Writes the changed files atomically. It reads nothing first and commits at once, so the
   * browser finishes the write even if the page is closed immediately.
   */
  async write(title: string, project: Project): Promise<void> {
    const { id } = this;
    const { preset } = project;
    const files = [...project.files.keys()];
    const record: DraftRecord = {
      version: FORMAT_VERSION,
      id,
      title,
      updated: Date.now(),
      preset,
      files,
    };
    const writeIndex = ++this.#writeCount;
    await store('readwrite', (objects) => {
      this.#writeFiles(objects, project.files);
      objects.put(record, ['draft', id]);
      objects.transaction.commit();
      return promisifyRequest(objects.transaction);
    });
    if (writeIndex === this.#writeCount) this.#stored = new Map(project.files);
  }

  #writeFiles(objects: IDBObjectStore, files: Files): void {
    // Clearing a site's storage closes the connection, and the next one finds an empty database.
    if (objects.transaction.db !== this.#database) this.#stored.clear();
    this.#database = objects.transaction.db;
    for (const [name, content] of diffFiles(this.#stored, files)) {
      this.#stored.set(name, null);
      if (content === undefined) objects.delete(['file', this.id, name]);
      else objects.put(content, ['file', this.id, name]);
    }
  }
}

/** Returns the id of a draft with exactly the content of `project`, if there is one. */
export async function findIdenticalDraft(project: Project): Promise<string | undefined> {
  for (const { id, preset, files } of await listDrafts()) {
    if (preset !== project.preset || files.length !== project.files.size) continue;
    const stored = await new Draft(id).read();
    if (typeof stored !== 'string' && isSameProject(stored, project)) return id;
  }
  return undefined;
}

export async function deleteDraft(id: string): Promise<void> {
  await store('readwrite', (objects) => {
    objects.delete(['draft', id]);
    objects.delete(['thumbnail', id]);
    for (const kind of ['file', 'version', 'blob']) objects.delete(getKeyRange(kind, id));
    return promisifyRequest(objects.transaction);
  });
}

export const readThumbnail = (id: string): Promise<Blob | undefined> =>
  get<Blob>(['thumbnail', id], store);

export const writeThumbnail = (id: string, image: Blob): Promise<void> =>
  set(['thumbnail', id], image, store);
