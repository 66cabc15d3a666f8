// Saves every edit into a draft. An opened project gets a new draft at its first edit, so a link or a
// gallery item never overwrites one. A tab writes only to a draft whose lock it holds: a second tab
// on the same draft saves a copy.
import { batch, effect, signal, untracked } from '@preact/signals';
import { setJson } from '../document/json-edit.ts';
import type { Project } from '../document/project.ts';
import type { Workspace } from '../document/workspace.ts';
import { Draft, deleteDraft } from './draft-store.ts';
import { addVersion } from './draft-versions.ts';
import { isDestructiveEdit, VERSION_INTERVAL_MS } from './version-policy.ts';

/** After a reload, the previous page may still hold its lock briefly. */
const LOCK_TIMEOUT_MS = 1000;

export type SaveState = 'unchanged' | 'saving' | 'saved' | 'failed';

type Release = () => void;

/** Resolves to undefined if another tab keeps the lock until `signal` aborts. */
function lockDraft(id: string, signal?: AbortSignal): Promise<Release | undefined> {
  // Pages served over plain HTTP have no locks, and so always save a copy.
  if (!isSecureContext) return Promise.resolve(undefined);
  return new Promise((resolve) => {
    const hold = (): Promise<void> => new Promise((release) => resolve(release));
    navigator.locks
      .request(`shaderpond.draft.${id}`, { signal }, hold)
      .catch(() => resolve(undefined));
  });
}

const lockUnlessInUse = (id: string): Promise<Release | undefined> =>
  lockDraft(id, AbortSignal.timeout(LOCK_TIMEOUT_MS));

/** Runs `action` under the draft's lock. Returns false, without running it, if another tab holds that. */
async function withDraftLock(id: string, action: () => Promise<void>): Promise<boolean> {
  const release = await lockUnlessInUse(id);
  if (!release && isSecureContext) return false;
  await action().finally(release);
  return true;
}

function createDraftId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join('');
}

interface OwnedDraft {
  readonly draft: Draft;
  readonly lock: Promise<Release | undefined>;
}

export class Autosave {
  readonly state = signal<SaveState>('unchanged');
  /** The draft that edits go to. */
  readonly draftId = signal<string | undefined>(undefined);
  readonly #workspace: Workspace;
  #owned: OwnedDraft | undefined;
  #opened: Project | undefined;
  /** The project that needs no saving: as it was opened, or as it was last sent to the draft. */
  #persisted: Project | undefined;
  #lastWrite: Promise<void> | undefined;
  #lastVersionTime = Number.NEGATIVE_INFINITY;

  constructor(workspace: Workspace) {
    this.#workspace = workspace;
    effect(() => {
      const opened = workspace.opened.value;
      const project = workspace.project.value;
      untracked(() => {
        if (opened !== this.#opened) this.#attach(opened, undefined);
        if (project !== this.#persisted) this.save();
      });
    });
  }

  /** Saves the project now, as a new draft if it has none. */
  save(): void {
    const { project, title } = this.#workspace;
    this.#owned ??= this.#createDraft();
    const previous = this.#persisted;
    this.#persisted = project.peek();
    if (this.state.peek() !== 'failed') this.state.value = 'saving';
    const finish = (state: SaveState) => (): void => {
      if (write === this.#lastWrite) this.state.value = state;
    };
    const write: Promise<void> = this.#owned.draft
      .write(title.peek(), this.#persisted)
      .then(finish('saved'), finish('failed'));
    this.#lastWrite = write;
    if (!previous || previous === this.#persisted) return;
    const isDue = Date.now() - this.#lastVersionTime >= VERSION_INTERVAL_MS;
    if (isDue || isDestructiveEdit(previous, this.#persisted)) this.saveVersion(previous);
  }

  /** Keeps `project` as an earlier version of the open draft. */
  saveVersion(project: Project): void {
    if (!this.#owned) return;
    this.#lastVersionTime = Date.now();
    // The draft's own write reports a full store, and a version must never make that write fail.
    addVersion(this.#owned.draft.id, project).catch(() => {});
  }

  /** Marks `project` as stored on the user's disk, so that changing to it creates no draft. */
  markPersisted(project: Project): void {
    if (!this.#owned) this.#persisted = project;
  }

  /** Resolves once every edit so far is written, to whether that worked. */
  async flush(): Promise<boolean> {
    await this.#lastWrite;
    return this.state.peek() !== 'failed';
  }

  /** Waits up to `LOCK_TIMEOUT_MS`, and is cancelled if `isRequested` then returns false. */
  async openDraft(
    id: string,
    isRequested: () => boolean,
  ): Promise<'opened' | 'copy' | 'missing' | 'newer' | 'cancelled'> {
    if (id === this.draftId.peek()) return 'opened';
    const draft = new Draft(id);
    const release = await lockUnlessInUse(id);
    try {
      const project = await draft.read();
      if (!isRequested()) return 'cancelled';
      if (typeof project === 'string') return project;
      batch(() => {
        this.#attach(project, release && { draft, lock: Promise.resolve(release) });
        this.#workspace.open(project);
      });
      return release ? 'opened' : 'copy';
    } finally {
      if (this.#owned?.draft !== draft) release?.();
    }
  }

  /** Returns false if another tab has the draft open. An open project stays, without a draft. */
  deleteDraft(id: string): Promise<boolean> {
    if (id === this.draftId.peek()) {
      this.#attach(this.#workspace.opened.peek(), undefined);
      this.#persisted = this.#workspace.project.peek();
    }
    return withDraftLock(id, () => deleteDraft(id));
  }

  /** Sets the preset's `name`. Returns false if another tab has the draft open. */
  async renameDraft(id: string, name: string): Promise<boolean> {
    if (id === this.draftId.peek()) {
      this.#workspace.editPreset([[['name'], name]]);
      await this.flush();
      return true;
    }
    return withDraftLock(id, async () => {
      const draft = new Draft(id);
      const project = await draft.read();
      if (typeof project === 'string') return;
      await draft.write(name, { ...project, preset: setJson(project.preset, ['name'], name) });
    });
  }

  #attach(opened: Project, owned: OwnedDraft | undefined): void {
    void this.#owned?.lock.then((release) => release?.());
    this.#opened = opened;
    this.#persisted = opened;
    this.#owned = owned;
    this.#lastWrite = undefined;
    this.#lastVersionTime = Number.NEGATIVE_INFINITY;
    this.draftId.value = owned?.draft.id;
    this.state.value = owned ? 'saved' : 'unchanged';
  }

  #createDraft(): OwnedDraft {
    const id = createDraftId();
    this.draftId.value = id;
    return { draft: new Draft(id), lock: lockDraft(id) };
  }
}
