// Short messages at the bottom of the page. A notice is removed when its cause is: by default when
// another project opens, and earlier if it has an `isActive` condition.
import { effect, signal } from '@preact/signals';
import { formatMessage, loadCatalogue } from '../i18n/diagnostics.ts';

const TIMEOUT_MS = 8000;
const MAX_NOTICES = 3;

export interface NoticeDetail {
  readonly text: string;
  readonly isError?: boolean;
}

export interface Notice {
  readonly text: string;
  /** One line for each item of a batch, such as the files of an import. */
  readonly details?: readonly NoticeDetail[];
  /** An error has no timeout. */
  readonly isError?: boolean;
  /** Disables the timeout. */
  readonly isPersistent?: boolean;
  /** Reads signals. The notice is removed as soon as this returns false. */
  readonly isActive?: () => boolean;
  /** A button. With `isGlobal`, the notice stays when another project opens. */
  readonly action?: { readonly label: string; readonly isGlobal?: boolean; run(): unknown };
}

export const notices = signal<readonly Notice[]>([]);

effect(() => {
  const active = notices.value.filter((notice) => notice.isActive?.() ?? true);
  if (active.length < notices.value.length) notices.value = active;
});

export function dismissNotice(notice: Notice): void {
  notices.value = notices.peek().filter((other) => other !== notice);
}

export function dismissProjectNotices(): void {
  notices.value = notices.peek().filter(({ action }) => action?.isGlobal);
}

/** Replaces a notice with the same text. Past `MAX_NOTICES`, errors are evicted last. */
export function showNotice(notice: Notice): void {
  let others = notices.peek().filter(({ text }) => text !== notice.text);
  if (others.length >= MAX_NOTICES) {
    const evicted = others.find(({ isError }) => !isError) ?? others[0];
    others = others.filter((other) => other !== evicted);
  }
  notices.value = [...others, notice];
  if (!notice.isError && !notice.isPersistent) setTimeout(() => dismissNotice(notice), TIMEOUT_MS);
}

export function showError(text: string): void {
  showNotice({ text, isError: true });
}

/** Runs `action`, and shows any error that it throws as a notice. */
export async function runAndReport(action: () => unknown): Promise<void> {
  try {
    await action();
  } catch (error) {
    await loadCatalogue();
    showError(getErrorMessage(error));
  }
}

/** An error from the engine has a template, and is translated. */
export const getErrorMessage = (error: unknown): string =>
  error instanceof Error ? formatMessage(error) : String(error);
