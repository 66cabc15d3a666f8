// Synchronizes the URL fragment with the open project, for reload and Back:
// `#preset=NAME`, `#v1=DATA`, and `#draft=ID` from the first edit on.

import { EMPTY_PROJECT, isSameProject, type Project } from '../document/project.ts';
import { Autosave } from '../drafts/autosave.ts';
import { findIdenticalDraft } from '../drafts/draft-store.ts';
import { messages } from '../i18n/i18n.ts';
import { options, workspace } from '../state/app.ts';
import { type Address, formatAddress, OPENING_SCENE, parseAddress } from '../util/url-options.ts';
import { closeIdleDialog } from '../widgets/dialog.tsx';
import {
  dismissNotice,
  dismissProjectNotices,
  getErrorMessage,
  type Notice,
  runAndReport,
  showNotice,
} from '../widgets/notices.ts';
import { fetchScene } from './scene-source.ts';

const t = messages({
  missing: ['That draft is not in this browser.', '此浏览器中没有这份草稿。'],
  newer: ['That draft was saved by a newer Shaderpond.', '这份草稿由更新版本的 Shaderpond 保存。'],
  copy: [
    'This draft is open in another tab, so changes here are saved as a copy.',
    '这份草稿已在另一个标签页中打开，此处的修改将另存为副本。',
  ],
  notSaved: [
    'Your work could not be saved: this browser’s storage is full or switched off. Export a zip to keep it.',
    '无法保存你的修改：浏览器存储已满或被禁用。请导出 zip 以免丢失。',
  ],
  leave: [
    'Your changes could not be saved, and will be lost. Go on?',
    '你的修改未能保存，继续将会丢失。是否继续？',
  ],
});

export const autosave = new Autosave(workspace);

/** Incremented by each navigation, which cancels any earlier one that is still loading. */
let navigationCount = 0;
/** The fragment that reopens the project as it was before its first edit, if there is one. */
let sourceFragment: string | undefined;
let navigationError: Notice | undefined;

const confirmLeave = (): boolean => autosave.state.peek() !== 'failed' || confirm(t('leave'));

/** Returns a function that says whether this is still the latest navigation. */
function beginNavigation(): () => boolean {
  const index = ++navigationCount;
  return () => index === navigationCount;
}

async function openDraft(id: string, isLatest: () => boolean): Promise<void> {
  const outcome = await autosave.openDraft(id, isLatest);
  if (outcome === 'missing' || outcome === 'newer') throw new Error(t(outcome));
  if (outcome === 'copy') showNotice({ text: t('copy') });
  if (outcome !== 'cancelled') sourceFragment = undefined;
}

async function openAddress(address: Address): Promise<void> {
  const isLatest = beginNavigation();
  if (address.kind === 'draft') return openDraft(address.id, isLatest);
  const project = await fetchScene(address);
  if (!isLatest()) return;
  workspace.open(project);
  sourceFragment = formatAddress(address);
}

/** Makes the URL name what is open: its draft, or else where it came from. */
function updateUrl(): void {
  const id = autosave.draftId.peek();
  const fragment = id ? formatAddress({ kind: 'draft', id }) : sourceFragment;
  history.replaceState(null, '', fragment ?? location.pathname + location.search);
}

async function openUrl(): Promise<void> {
  if (!confirmLeave()) return updateUrl();
  if (navigationError) dismissNotice(navigationError);
  try {
    await openAddress(parseAddress(location.hash));
  } catch (error) {
    if (workspace.project.peek() === EMPTY_PROJECT) {
      await runAndReport(() => openAddress(OPENING_SCENE));
    }
    updateUrl();
    navigationError = { text: getErrorMessage(error), isError: true };
    showNotice(navigationError);
  }
}

export function navigateTo(address: Address): void {
  history.pushState(null, '', formatAddress(address));
  void openUrl();
}

/**
 * Opens a pasted, imported or new project in a draft of its own; a draft with exactly that content
 * is reused. Resolves to false if the user has cancelled or navigated elsewhere meanwhile.
 */
export async function openNewProject(project: Project): Promise<boolean> {
  if (!confirmLeave()) return false;
  const isLatest = beginNavigation();
  const id = await findIdenticalDraft(project).catch(() => undefined);
  if (!isLatest()) return false;
  const isOpen = id !== undefined && id === autosave.draftId.peek();
  if (isOpen && isSameProject(project, workspace.project.peek())) return true;
  history.pushState(null, '', location.href);
  if (id !== undefined && !isOpen) await openDraft(id, isLatest);
  else {
    workspace.open(project);
    sourceFragment = undefined;
    autosave.save();
  }
  return isLatest();
}

/** Returns false if another tab has the draft open. */
export async function deleteDraft(id: string): Promise<boolean> {
  const isOpen = id === autosave.draftId.peek();
  const deletion = autosave.deleteDraft(id);
  if (isOpen) {
    if (workspace.project.peek() !== workspace.opened.peek()) sourceFragment = undefined;
    updateUrl();
  }
  return deletion;
}

/** Dialogs and notices refer to the project that was open when they appeared. */
function clearProjectUi(): void {
  dismissProjectNotices();
  closeIdleDialog();
}

export async function startNavigation(): Promise<void> {
  const isUnsaved = (): boolean => autosave.state.value === 'failed';
  addEventListener('hashchange', openUrl);
  addEventListener('beforeunload', (event) => isUnsaved() && event.preventDefault());
  let previous = EMPTY_PROJECT;
  workspace.opened.subscribe((opened) => {
    if (previous !== EMPTY_PROJECT) clearProjectUi();
    previous = opened;
  });
  autosave.draftId.subscribe((id) => id && updateUrl());
  autosave.state.subscribe(() => {
    if (isUnsaved()) showNotice({ text: t('notSaved'), isError: true, isActive: isUnsaved });
  });
  if (!options.follow || location.hash) await openUrl();
  if (options.follow) (await import('./disk-sync.ts')).followDisk(autosave);
}
