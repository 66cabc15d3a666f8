// Modal dialogs, one at a time.
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { messages } from '../i18n/i18n.ts';
import { Button } from './controls.tsx';
import { NoticeList } from './notice-list.tsx';

const t = messages({ close: ['Close', '关闭'] });

export const activeDialog = signal<VNode | undefined>(undefined);

export function showDialog(dialog: VNode): void {
  activeDialog.value = dialog;
}

export function closeDialog(): void {
  document.querySelector('dialog')?.close(); // Restores the focus.
  activeDialog.value = undefined;
}

/** Closes the active dialog, unless it has set `isBusy`. */
export function closeIdleDialog(): void {
  if (!document.querySelector('dialog[aria-busy=true]')) closeDialog();
}

interface DialogProps {
  title: string;
  isWide?: boolean;
  /** A job is running, so only Close and Escape dismiss the dialog. */
  isBusy?: boolean;
  children: ComponentChildren;
}

export function Dialog({ title, isWide, isBusy, children }: DialogProps): VNode {
  const element = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    element.current?.showModal();
    element.current?.querySelector<HTMLElement>('[autofocus], .choice, .button-primary')?.focus();
  }, []);
  return (
    <dialog
      ref={element}
      class={isWide ? 'dialog dialog-wide' : 'dialog'}
      aria-labelledby={titleId}
      aria-busy={isBusy}
      onCancel={closeDialog}
      onPointerDown={({ target }) => target === element.current && closeIdleDialog()}
    >
      <div class="dialog-head">
        <h2 id={titleId}>{title}</h2>
        <Button variant="icon" icon="close" label={t('close')} onClick={closeDialog} />
      </div>
      <div class="dialog-body">{children}</div>
      <NoticeList />
    </dialog>
  );
}

/** The active dialog, which is modal and so contains the notices, or else the notices alone. */
export function Overlays(): VNode {
  return activeDialog.value ?? <NoticeList />;
}
