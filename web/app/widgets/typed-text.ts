// State for an input whose text is not a function of its value, such as "0." for the number 0.
import { useState } from 'preact/hooks';

export interface TypedText<T> {
  /** The text as typed, or undefined if the value has since changed in another way, such as undo. */
  readonly text: string | undefined;
  /** Records the typed `text`, and `value`, which the input has as a result. */
  set(text: string, value: T): void;
  clear(): void;
}

export function useTypedText<T>(currentValue: T): TypedText<T> {
  const [typed, setTyped] = useState<{ text: string; value: T }>();
  const isCurrent = typed?.value === currentValue;
  if (typed && !isCurrent) setTyped(undefined);
  return {
    text: isCurrent ? typed?.text : undefined,
    set: (text, value) => setTyped({ text, value }),
    clear: () => setTyped(undefined),
  };
}
