// Page-wide keyboard shortcuts, pastes and file drops.
import type { ImportTarget } from '../import/file-import.ts';
import { stepHistory } from '../state/selection.ts';
import { activeDialog } from '../widgets/dialog.tsx';
import { runAndReport } from '../widgets/notices.ts';

const TEXT_FIELDS = '.cm-editor, textarea, input:not([type=range], [type=checkbox], [type=color])';
/** Other fields edit the project, so they use its history. */
const FIELDS_WITH_OWN_UNDO = '.cm-editor, input[type=search]';

/** Uses the event's path, because an edit may already have removed its target from the document. */
function isHandledBy(selector: string, event: Event): boolean {
  const matches = (node: EventTarget): boolean => node instanceof Element && node.matches(selector);
  return activeDialog.peek() !== undefined || event.composedPath().some(matches);
}

function onKeyDown(event: KeyboardEvent): void {
  const key = event.key.toLowerCase();
  const isCommand = event.ctrlKey || event.metaKey;
  if (isCommand && key === 's') event.preventDefault(); // Every edit is saved already.
  if (isHandledBy(FIELDS_WITH_OWN_UNDO, event)) return;
  if (isCommand && key === 'z') stepHistory(event.shiftKey ? 'redo' : 'undo');
  else if (isCommand && key === 'y') stepHistory('redo');
  else return;
  event.preventDefault();
}

function onPaste(event: ClipboardEvent): void {
  if (isHandledBy(TEXT_FIELDS, event)) return;
  const files = [...(event.clipboardData?.files ?? [])];
  const text = event.clipboardData?.getData('text/plain');
  if (text) {
    void runAndReport(async () => (await import('../import/paste-import.tsx')).pasteOnPage(text));
  } else if (files.length > 0) importFiles(files, {});
}

function importFiles(files: File[], target: ImportTarget): void {
  void runAndReport(async () => (await import('../import/open-files.ts')).openFiles(files, target));
}

/** Runs in the capture phase, so that the editor does not insert a dropped file as text. */
function onFileDrag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
  document.body.classList.toggle('is-dropping', event.type === 'dragover');
  if (event.type !== 'drop') return;
  // The entries are available only during the event.
  const entries = [...event.dataTransfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (entries.some(({ isDirectory }) => isDirectory)) {
    void runAndReport(async () =>
      (await import('../import/open-files.ts')).openDroppedEntries(entries),
    );
    return;
  }
  const element = event.target as Element;
  const slot = element.closest<HTMLElement>('[data-slot]')?.dataset.slot;
  importFiles([...event.dataTransfer.files], {
    slot: slot && JSON.parse(slot),
    isAddOnly: element.closest('.file-panel') !== null,
  });
}

export function watchGlobalInput(): void {
  addEventListener('keydown', onKeyDown);
  addEventListener('paste', onPaste);
  for (const type of ['dragover', 'dragleave', 'drop'] as const) {
    addEventListener(type, onFileDrag, { capture: true });
  }
}
