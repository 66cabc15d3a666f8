// A dialog that asks for a name: of a file, a material or a draft.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { closeDialog, Dialog } from './dialog.tsx';
import { runAndReport } from './notices.ts';

interface NameDialogProps {
  title: string;
  label: string;
  initialName: string;
  submitLabel: string;
  /** Returns why `name` cannot be used, or undefined if it can. */
  validate?(name: string): string | undefined;
  onSubmit(name: string): unknown;
}

export function NameDialog(props: NameDialogProps): VNode {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState(props.initialName);
  useLayoutEffect(() => input.current?.select(), []);
  const name = text.trim();
  const error = name === '' ? undefined : props.validate?.(name);
  const submit = (event: Event): void => {
    event.preventDefault();
    closeDialog();
    void runAndReport(() => props.onSubmit(name));
  };
  return (
    <Dialog title={props.title}>
      <form class="stack" onSubmit={submit}>
        <label class="field">
          {props.label}
          <input
            ref={input}
            type="text"
            autofocus
            spellcheck={false}
            aria-invalid={error !== undefined}
            value={text}
            onInput={(event) => setText(event.currentTarget.value)}
          />
        </label>
        {error && (
          <p class="caution" role="alert">
            {error}
          </p>
        )}
        <button
          type="submit"
          class="button button-primary"
          disabled={name === '' || error !== undefined}
        >
          {props.submitLabel}
        </button>
      </form>
    </Dialog>
  );
}
