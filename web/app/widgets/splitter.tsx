// A handle between two panes, moved by dragging or by the arrow keys. It sets a CSS variable on its
// parent to the size, in percent, of the preceding pane.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../util/numbers.ts';
import { readSetting, writeSetting } from '../util/preferences.ts';

const MIN_PERCENT = 20;
const MAX_PERCENT = 80;
const KEY_STEP = 2;

interface SplitterProps {
  name: 'columns' | 'rows';
  label: string;
  initial: number;
}

export function Splitter({ name, label, initial }: SplitterProps): VNode {
  const handle = useRef<HTMLHRElement>(null);
  const [percent, setPercent] = useState(() => Number(readSetting(name)) || initial);
  const isVertical = name === 'columns';
  useLayoutEffect(() => {
    handle.current?.parentElement?.style.setProperty(`--${name}`, `${percent}%`);
  }, [name, percent]);

  const moveTo = (requested: number): void => {
    const clamped = clamp(Math.round(requested * 10) / 10, MIN_PERCENT, MAX_PERCENT);
    setPercent(clamped);
    writeSetting(name, String(clamped));
  };
  const onPointerMove = ({ pointerId, clientX, clientY }: PointerEvent): void => {
    const box = handle.current?.parentElement?.getBoundingClientRect();
    if (!box || !handle.current?.hasPointerCapture(pointerId)) return;
    moveTo(
      100 * (isVertical ? (clientX - box.left) / box.width : (clientY - box.top) / box.height),
    );
  };
  const onKeyDown = ({ key }: KeyboardEvent): void => {
    if (key === 'ArrowLeft' || key === 'ArrowUp') moveTo(percent - KEY_STEP);
    if (key === 'ArrowRight' || key === 'ArrowDown') moveTo(percent + KEY_STEP);
  };
  return (
    <hr
      ref={handle}
      class={`splitter splitter-${name}`}
      tabIndex={0}
      aria-label={label}
      aria-orientation={isVertical ? 'vertical' : 'horizontal'}
      aria-valuenow={percent}
      aria-valuemin={MIN_PERCENT}
      aria-valuemax={MAX_PERCENT}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={onPointerMove}
      onKeyDown={onKeyDown}
    />
  );
}
