// A numeric input that keeps incomplete text while it is typed.
import type { VNode } from 'preact';
import { useTypedText } from './typed-text.ts';
import './number-box.css';

interface NumberBoxProps {
  label: string;
  value: number;
  prefix?: string;
  isInteger?: boolean;
  onChange(value: number): void;
}

export function NumberBox({ label, value, prefix, isInteger, onChange }: NumberBoxProps): VNode {
  const typed = useTypedText(value);
  const onInput = ({ value: text, valueAsNumber }: HTMLInputElement): void => {
    const number = isInteger ? Math.round(valueAsNumber) : valueAsNumber;
    const isComplete = Number.isFinite(number);
    typed.set(text, isComplete ? number : value);
    if (isComplete) onChange(number);
  };
  return (
    <span class="number-box" data-prefix={prefix}>
      <input
        type="number"
        step="any"
        aria-label={label}
        value={typed.text ?? Number(value.toPrecision(6))}
        onInput={({ currentTarget }) => onInput(currentTarget)}
        onBlur={typed.clear}
      />
    </span>
  );
}
