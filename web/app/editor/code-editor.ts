// CodeMirror, synchronized with the workspace. The workspace holds the text and the undo history;
// the editor holds only each file's selection and scroll position.
import { acceptCompletion, closeBrackets, closeBracketsKeymap } from '@codemirror/autocomplete';
import { defaultKeymap, indentWithTab } from '@codemirror/commands';
import { bracketMatching, foldGutter, indentOnInput, indentUnit } from '@codemirror/language';
import { setDiagnostics } from '@codemirror/lint';
import { highlightSelectionMatches, search, searchKeymap } from '@codemirror/search';
import {
  Annotation,
  Compartment,
  EditorState,
  type Extension,
  type StateEffect,
} from '@codemirror/state';
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  type ViewUpdate,
} from '@codemirror/view';
import { computed, effect, untracked } from '@preact/signals';
import { diffText, PRESET_FILE, type Project, withFile } from '../document/project.ts';
import { formatMessage } from '../i18n/diagnostics.ts';
import { language, messages } from '../i18n/i18n.ts';
import { type EditorPaste, handleEditorPaste, pasteOnPage } from '../import/paste-import.tsx';
import { autosave } from '../navigation/navigation.ts';
import { workspace } from '../state/app.ts';
import { decorators } from '../state/editor-extensions.ts';
import { revealRequest, stepHistory } from '../state/selection.ts';
import { runAndReport } from '../widgets/notices.ts';
import { theme } from '../widgets/theme.ts';
import { activeFile, getDocumentText, isReadOnly, openDocument } from './documents.ts';
import { presetJson } from './json-language.ts';
import { getDiagnosticRange, toOffset } from './positions.ts';
import { presetHelp } from './preset-help.ts';
import { problems } from './problems.ts';
import { createShaderHelp } from './shader-help.ts';
import { hlsl, shaderLab } from './shader-language.ts';
import { getPhrases, highlighting } from './theme.ts';
import { wrapping } from './wrapping.ts';

const t = messages({
  editor: [
    '{file}. Press Escape and then Tab to leave the editor.',
    '{file}。先按 Esc 再按 Tab 可离开编辑器。',
  ],
});

type PastedRange = Pick<EditorPaste, 'from' | 'to' | 'text'>;

/** Marks a change that the workspace already has. */
const fromWorkspace = Annotation.define<boolean>();
const dynamicExtensions = new Compartment();

const history: Extension = [
  keymap.of([
    { key: 'Mod-z', run: () => stepHistory('undo') },
    { key: 'Mod-Shift-z', run: () => stepHistory('redo') },
    { key: 'Mod-y', run: () => stepHistory('redo') },
  ]),
  // The browser's Edit menu, and shaking a phone.
  EditorView.domEventHandlers({
    beforeinput: ({ inputType }) =>
      inputType.startsWith('history') && stepHistory(inputType === 'historyUndo' ? 'undo' : 'redo'),
  }),
];

const common: Extension = [
  lineNumbers(),
  foldGutter({ openText: '▾', closedText: '▸' }),
  highlightActiveLine(),
  highlightActiveLineGutter(),
  highlightSpecialChars(),
  highlightSelectionMatches({ minSelectionLength: 2 }),
  drawSelection(),
  EditorState.allowMultipleSelections.of(true),
  indentOnInput(),
  bracketMatching(),
  closeBrackets(),
  search({ top: true }),
  highlighting,
  wrapping,
  history,
  keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap]),
];

function getLanguageExtension(file: string, text: string): Extension {
  if (file === PRESET_FILE) return [presetJson, presetHelp, indentUnit.of('  ')];
  const unit = indentUnit.of(/^\t/m.test(text) ? '\t' : '    ');
  return [/\.shader(graph)?\b/i.test(file) ? shaderLab : hlsl, createShaderHelp(file), unit];
}

/** The one range that a paste replaced, and its new text. Undefined for any other update. */
function getPastedRange({ transactions, changes }: ViewUpdate): PastedRange | undefined {
  const ranges: PastedRange[] = [];
  changes.iterChanges((from, to, _from, _to, text) =>
    ranges.push({ from, to, text: String(text) }),
  );
  const isPaste = transactions.every((it) => it.isUserEvent('input.paste'));
  return isPaste && ranges.length === 1 ? ranges[0] : undefined;
}

function commitUpdate(file: string, update: ViewUpdate): void {
  const { docChanged, transactions, state } = update;
  if (!docChanged || transactions.some((it) => it.annotation(fromWorkspace))) return;
  const isTyping = transactions.every(
    (it) => it.isUserEvent('input.type') || it.isUserEvent('delete'),
  );
  const before = workspace.project.peek();
  const hadDraft = autosave.draftId.peek() !== undefined;
  workspace.edit(
    withFile(before, file, String(state.doc)),
    isTyping ? `typing ${file}` : undefined,
  );
  const range = getPastedRange(update);
  if (range) void runAndReport(() => handleEditorPaste({ ...range, file, before, hadDraft }));
}

/** A read-only file takes no edit, so the paste is treated as one outside the editor. */
function handleReadOnlyPaste({ clipboardData }: ClipboardEvent, { state }: EditorView): boolean {
  const text = state.readOnly && clipboardData?.getData('text/plain');
  if (text) void runAndReport(() => pasteOnPage(text));
  return Boolean(text);
}

function createState(file: string, text: string): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      common,
      getLanguageExtension(file, text),
      dynamicExtensions.of([]),
      EditorState.readOnly.of(isReadOnly(file)),
      EditorView.updateListener.of((update) => commitUpdate(file, update)),
      EditorView.domEventHandlers({ paste: handleReadOnlyPaste }),
    ],
  });
}

export class CodeEditor {
  readonly #view: EditorView;
  readonly #savedStates = new Map<string, { state: EditorState; scroll: StateEffect<unknown> }>();
  readonly #disposers: (() => void)[];
  #file: string | undefined;
  #opened = workspace.opened.peek();

  constructor(parent: HTMLElement) {
    this.#view = new EditorView({ parent });
    const text = computed(() => getDocumentText(activeFile.value));
    // One effect for each concern, but always after the text that they refer to.
    const withText = (update: () => void): (() => void) =>
      effect(() => {
        const [file, opened] = [activeFile.value, workspace.opened.value];
        untracked(() => this.#showText(file, text.value, opened));
        update();
      });
    this.#disposers = [
      withText(() => text.value), // Reading the signal subscribes to it.
      withText(() => this.#updateDynamicExtensions()),
      withText(() => this.#markProblems()),
      revealRequest.subscribe((request) => void (request && this.#revealLocation(request))),
    ];
  }

  destroy(): void {
    for (const dispose of this.#disposers) dispose();
    this.#view.destroy();
  }

  #showText(file: string, text: string, opened: Project): void {
    const view = this.#view;
    if (opened !== this.#opened) {
      this.#savedStates.clear();
      this.#file = undefined;
      this.#opened = opened;
      this.#clearBrowserHistory();
    }
    if (file !== this.#file) this.#switchTo(file, text);
    const shown = view.state.doc.toString();
    if (shown === text) return;
    const changes = diffText(shown, text);
    // With the focus here, the change is an undo or a redo, which should be seen.
    const selection = view.hasFocus ? { anchor: changes.from + changes.insert.length } : undefined;
    const annotations = fromWorkspace.of(true);
    view.dispatch({ changes, selection, scrollIntoView: view.hasFocus, annotations });
  }

  /**
   * Chromium keeps an undo history of its own, which we never use, with every line typed in. It releases
   * that only when the editable element leaves the document.
   */
  #clearBrowserHistory(): void {
    const { dom, hasFocus } = this.#view;
    dom.parentElement?.append(dom);
    if (hasFocus) this.#view.focus();
  }

  #switchTo(file: string, text: string): void {
    const view = this.#view;
    if (this.#file) {
      this.#savedStates.set(this.#file, { state: view.state, scroll: view.scrollSnapshot() });
    }
    const saved = this.#savedStates.get(file);
    this.#file = file;
    view.setState(saved?.state ?? createState(file, text));
    view.dispatch({ effects: saved?.scroll ?? EditorView.scrollIntoView(0) });
  }

  #updateDynamicExtensions(): void {
    const file = activeFile.value;
    const extensions = [
      getPhrases(language.value),
      EditorView.darkTheme.of(theme.value === 'dark'),
      EditorView.contentAttributes.of({ 'aria-label': t('editor', { file }), tabindex: '0' }),
      Object.values(decorators.value).map((decorate) => decorate(file)),
    ];
    this.#view.dispatch({ effects: dynamicExtensions.reconfigure(extensions) });
  }

  #markProblems(): void {
    const { state } = this.#view;
    const here = problems.value.filter(({ file }) => file === this.#file);
    const marks = here.map((it) => ({
      ...getDiagnosticRange(state.doc, it),
      severity: it.severity,
      message: [it, ...(it.notes ?? [])].map(formatMessage).join('\n'),
    }));
    this.#view.dispatch(setDiagnostics(state, marks));
  }

  async #revealLocation(request: NonNullable<typeof revealRequest.value>): Promise<void> {
    if (!(await openDocument(request.file))) return;
    const view = this.#view;
    const anchor = toOffset(view.state.doc, request);
    const effects = EditorView.scrollIntoView(anchor, { y: 'nearest', yMargin: 120 });
    view.dispatch({ selection: { anchor }, effects });
    if (request.takesFocus) view.focus();
  }
}
