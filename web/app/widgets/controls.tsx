// Basic controls: button, select, slider, search box and tabs.
import type { ComponentChildren, FunctionComponent, VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../util/numbers.ts';
import { Icon, type IconName } from './icons.tsx';
import { runAndReport } from './notices.ts';

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** `icon` shows the label only as a tooltip. */
  variant?: 'icon' | 'quiet' | 'plain' | 'primary';
  isPressed?: boolean;
  disabled?: boolean;
  /** An error that it throws is shown as a notice. */
  onClick(): unknown;
}

export function Button({ label, icon, variant = 'plain', ...props }: ButtonProps): VNode {
  const isIconOnly = variant === 'icon';
  return (
    <button
      type="button"
      class={`button button-${variant}`}
      title={isIconOnly ? label : undefined}
      aria-label={isIconOnly ? label : undefined}
      aria-pressed={props.isPressed}
      disabled={props.disabled}
      onClick={() => runAndReport(props.onClick)}
    >
      {icon && <Icon name={icon} />}
      {!isIconOnly && <span>{label}</span>}
    </button>
  );
}

export type Choice<T> = readonly [value: T, label: string];

interface SelectProps<T> {
  label: string;
  value: T;
  choices: readonly Choice<T>[];
  onChange(value: T): void;
}

/** A `value` that is not in `choices` is shown as an extra option. */
export function Select<T>({ label, value, choices, onChange }: SelectProps<T>): VNode {
  const isListed = choices.some(([choice]) => choice === value);
  const options: readonly Choice<T>[] = isListed ? choices : [...choices, [value, String(value)]];
  return (
    <select
      aria-label={label}
      value={String(value)}
      onChange={(event) => onChange(options[event.currentTarget.selectedIndex][0])}
    >
      {options.map(([choice, text]) => (
        <option key={String(choice)} value={String(choice)}>
          {text}
        </option>
      ))}
    </select>
  );
}

interface RangeProps {
  label: string;
  value: number;
  min: number;
  max: number;
  step: number;
  valueText?: string;
  onInput(value: number): void;
}

/** A touch that has moved this far horizontally, and less vertically, drags a slider. */
const DRAG_THRESHOLD_PX = 8;

/**
 * Browsers move a slider as soon as it is touched, even if the gesture then scrolls. A touch's
 * value is therefore held back until the gesture proves to be a horizontal drag or a tap.
 */
export function Range({ label, value, min, max, step, valueText, onInput }: RangeProps): VNode {
  const touch = useRef<{ x: number; y: number; value?: number; isScrolling?: boolean }>(undefined);
  const commitTouch = (): void => {
    const pending = touch.current?.value;
    touch.current = undefined;
    if (pending !== undefined) onInput(pending);
  };
  const onPointerDown = ({ pointerType, clientX, clientY }: PointerEvent): void => {
    touch.current = pointerType === 'touch' ? { x: clientX, y: clientY } : undefined;
  };
  const onPointerMove = ({ clientX, clientY }: PointerEvent): void => {
    if (!touch.current || touch.current.isScrolling) return;
    const dx = Math.abs(clientX - touch.current.x);
    const dy = Math.abs(clientY - touch.current.y);
    if (dx > DRAG_THRESHOLD_PX && dx > dy) commitTouch();
  };
  const onPointerCancel = (): void => {
    if (touch.current) touch.current.isScrolling = true;
  };
  const onSlide = (input: HTMLInputElement): void => {
    if (touch.current) {
      touch.current.value = input.valueAsNumber;
      input.valueAsNumber = value;
    } else onInput(input.valueAsNumber);
  };
  const filled = clamp((value - min) / (max - min), 0, 1) || 0;
  return (
    <input
      type="range"
      aria-label={label}
      aria-valuetext={valueText}
      min={min}
      max={max}
      step={step}
      value={value}
      style={{ '--filled': String(filled) }}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={commitTouch}
      onPointerCancel={onPointerCancel}
      onKeyDown={() => {
        touch.current = undefined;
      }}
      onInput={({ currentTarget }) => onSlide(currentTarget)}
    />
  );
}

interface SearchBoxProps {
  label: string;
  value: string;
  onInput(value: string): void;
}

export function SearchBox({ label, value, onInput }: SearchBoxProps): VNode {
  return (
    <input
      type="search"
      aria-label={label}
      placeholder={label}
      spellcheck={false}
      value={value}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
}

/** Whether `text` contains every word of `query`, ignoring case. */
export function matchesQuery(text: string, query: string): boolean {
  const words = query.toLowerCase().split(/\s+/);
  return words.every((word) => text.toLowerCase().includes(word));
}

export interface Tab {
  readonly id: string;
  readonly label: string;
  /** Shown instead of `label`, which becomes the tooltip. */
  readonly shortLabel?: string;
  readonly icon?: IconName;
  readonly mark?: 'error' | 'warning';
}

interface TabsProps {
  label: string;
  tabs: readonly Tab[];
  selected: string;
  onSelect(id: string): void;
}

export function Tabs({ label, tabs, selected, onSelect }: TabsProps): VNode {
  const tabList = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const tab = tabList.current?.querySelector('[aria-selected=true]');
    tab?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [selected]);
  const onKeyDown = (event: KeyboardEvent, index: number): void => {
    const step = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
    if (step === 0) return;
    const next = (index + step + tabs.length) % tabs.length;
    onSelect(tabs[next].id);
    tabList.current?.querySelectorAll('button')[next].focus();
  };
  return (
    <div ref={tabList} class="tabs" role="tablist" aria-label={label}>
      {tabs.map(({ id, label, shortLabel, icon, mark }, index) => (
        <button
          key={id}
          type="button"
          role="tab"
          data-mark={mark}
          aria-label={shortLabel && label}
          title={shortLabel && label}
          aria-selected={id === selected}
          tabIndex={id === selected ? 0 : -1}
          onClick={() => onSelect(id)}
          onKeyDown={(event) => onKeyDown(event, index)}
        >
          {icon && <Icon name={icon} />}
          {shortLabel ?? label}
        </button>
      ))}
    </div>
  );
}

export type ComponentLoader = () => Promise<FunctionComponent>;

/** A component whose module is imported when it is first rendered. */
export function LazyComponent({ load }: { load: ComponentLoader }): ComponentChildren {
  const [loaded, setLoaded] = useState<{ load: ComponentLoader; Component: FunctionComponent }>();
  useEffect(() => {
    void runAndReport(async () => setLoaded({ load, Component: await load() }));
  }, [load]);
  return loaded?.load === load && <loaded.Component />;
}
