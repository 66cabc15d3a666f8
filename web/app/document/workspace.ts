// The open project and its undo history, shared by the editor, the inspector and the viewport.
import { batch, computed, signal } from '@preact/signals';
import { type JsonEdit, type JsonObject, parseJson, setJsonValues } from './json-edit.ts';
import { EMPTY_PROJECT, listTextFiles, type Project, readText } from './project.ts';

const MAX_UNDO_STEPS = 200;
/** Edits of one group that follow each other this closely are undone together. */
const GROUP_TIMEOUT_MS = 800;

export class Workspace {
  readonly project = signal(EMPTY_PROJECT);
  /** The project as it was opened. It changes only in `open`, so it also identifies the project. */
  readonly opened = signal(EMPTY_PROJECT);
  /** Does not notify when only the preset changes, as it does with every slider move. */
  readonly files = computed(() => this.project.value.files);
  readonly #presetText = computed(() => this.project.value.preset);
  /** The preset's values; undefined while its JSON is invalid. */
  readonly preset = computed(() => parseJson(this.#presetText.value));
  readonly isPresetInvalid = computed(() => this.preset.value === undefined);
  #lastPreset: JsonObject = {};
  /** The last values that parsed, so that controls stay visible during an edit. */
  readonly lastValidPreset = computed(() => {
    const isJustOpened = this.project.value === this.opened.value;
    this.#lastPreset = this.preset.value ?? (isJustOpened ? {} : this.#lastPreset);
    return this.#lastPreset;
  });
  readonly title = computed(() => {
    const { name } = this.lastValidPreset.value;
    if (typeof name === 'string' && name.trim() !== '') return name;
    return this.project.value === EMPTY_PROJECT ? '' : listTextFiles(this.project.value)[0];
  });

  readonly #undoStack = signal<readonly Project[]>([]);
  readonly #redoStack = signal<readonly Project[]>([]);
  readonly canUndo = computed(() => this.#undoStack.value.length > 0);
  readonly canRedo = computed(() => this.#redoStack.value.length > 0);
  #lastEdit: { group: string | undefined; time: number } | undefined;

  listFiles(predicate: (name: string) => boolean): string[] {
    return [...this.files.value.keys()].filter(predicate);
  }

  /** Opens another project, with an empty history: undo never crosses from one project to another. */
  open(project: Project): void {
    batch(() => {
      this.#lastEdit = undefined;
      this.#undoStack.value = [];
      this.#redoStack.value = [];
      this.project.value = project;
      this.opened.value = project;
    });
  }

  /** `group` names a sequence of small edits, such as typing in one file or dragging one slider. */
  edit(project: Project, group?: string): void {
    const time = performance.now();
    const last = this.#lastEdit;
    const continuesGroup = group && last?.group === group && time - last.time < GROUP_TIMEOUT_MS;
    this.#lastEdit = { group, time };
    batch(() => {
      if (!continuesGroup)
        this.#undoStack.value = [
          ...this.#undoStack.peek().slice(1 - MAX_UNDO_STEPS),
          this.project.peek(),
        ];
      this.#redoStack.value = [];
      this.project.value = project;
    });
  }

  /** Returns a function that says whether the project that is open now is still open. */
  trackOpenProject(): () => boolean {
    const opened = this.opened.peek();
    return () => this.opened.peek() === opened;
  }

  /** Changes values in the preset as one step. Does nothing while its JSON is invalid. */
  editPreset(edits: readonly JsonEdit[], group?: string): void {
    const project = this.project.peek();
    const preset = setJsonValues(project.preset, edits);
    if (preset !== project.preset) this.edit({ ...project, preset }, group);
  }

  /** Both return the text file that changed, for the editor to show. */
  undo(): string | undefined {
    return this.#stepHistory(this.#undoStack, this.#redoStack);
  }

  redo(): string | undefined {
    return this.#stepHistory(this.#redoStack, this.#undoStack);
  }

  #stepHistory(from: Stack, to: Stack): string | undefined {
    const current = this.project.peek();
    const next = from.value.at(-1);
    if (!next) return undefined;
    this.#lastEdit = undefined;
    batch(() => {
      from.value = from.value.slice(0, -1);
      to.value = [...to.value, current];
      this.project.value = next;
    });
    return listTextFiles(next).find((name) => readText(next, name) !== readText(current, name));
  }
}

type Stack = { value: readonly Project[] };
