// The inspector's controls. Each shows and edits the value at a path in the preset.
import { computed } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import {
  getValueAt,
  isAnimated,
  type JSONPath,
  type JsonEdit,
  parseJson,
} from '../document/json-edit.ts';
import { createValueReader } from '../document/preset-values.ts';
import { messages } from '../i18n/i18n.ts';
import { options, workspace } from '../state/app.ts';
import { clamp, round } from '../util/numbers.ts';
import { Button, type Choice, Range, Select } from '../widgets/controls.tsx';
import { Icon } from '../widgets/icons.tsx';
import { NumberBox } from '../widgets/number-box.tsx';
import './inspector.css';

const t = messages({
  reset: ['Reset {label}', '重置 {label}'],
  animated: ['Animated by keys', '由关键帧驱动'],
  slider: ['{label} slider', '{label} 滑块'],
  alpha: ['{label} alpha', '{label} 不透明度'],
  intensity: ['{label} intensity', '{label} 强度'],
  exposure: ['Intensity', '强度'],
  broken: [
    'preset.json does not parse, so it is left as it is. Fix it to use these controls.',
    'preset.json 无法解析，因此不会被改写。修正后即可使用这些控件。',
  ],
});

const AXES = ['X', 'Y', 'Z', 'W'];
const SLIDER_STEPS = 1000;
const MAX_EXPOSURE = 8;

export const readValue = createValueReader(workspace.lastValidPreset);

/** Changes to one path in quick succession are one undo step. */
export function writeValue(path: JSONPath, value: unknown): void {
  workspace.editPreset([[path, value]], path.join('/'));
}

const openedPreset = computed(() => parseJson(workspace.opened.value.preset));

/** What Reset restores: in an embed the author's value, and otherwise none. */
export const getResetValue = (path: JSONPath): unknown =>
  options.embed ? getValueAt(openedPreset.value, path) : undefined;

export interface FieldProps<T> {
  label: string;
  path: JSONPath;
  /** The value when the preset has none. */
  fallback: T;
  hint?: string;
}

function readNumber({ path, fallback }: FieldProps<number>): number {
  const value = readValue(path);
  return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : fallback;
}

/** The components that a list leaves out are `padding`, as in the core. */
function readNumbers({ path, fallback }: FieldProps<readonly number[]>, padding = 0): number[] {
  const value = readValue(path);
  if (typeof value === 'string' && value.startsWith('#')) {
    return fallback.map((_, index) => fromHex(value)[index] ?? 1);
  }
  // One number stands for all, as in `"scale": 2`.
  if (typeof value === 'number') return fallback.map(() => value);
  if (!Array.isArray(value)) return [...fallback];
  return fallback.map((_, index) => (typeof value[index] === 'number' ? value[index] : padding));
}

interface RowProps {
  label: string;
  /** With a path, the row can be reset, and says so if its value is animated. */
  path?: JSONPath;
  hint?: string;
  /** Replaces the default Reset, which changes only the value at `path`. */
  onReset?(): void;
  children: ComponentChildren;
}

export function Row({ label, path, hint, onReset, children }: RowProps): VNode {
  const value = path && readValue(path);
  const resetValue = path && getResetValue(path);
  const reset = (): void => path && workspace.editPreset([[path, resetValue]]);
  const isChanged = JSON.stringify(value) !== JSON.stringify(resetValue);
  return (
    <div class="row">
      <span class="row-label" title={hint}>
        {label}
      </span>
      <div class="row-control">
        {isAnimated(value) ? <span class="chip">{t('animated')}</span> : children}
      </div>
      {(isChanged || onReset) && (
        <Button
          variant="icon"
          icon="undo"
          label={t('reset', { label })}
          onClick={onReset ?? reset}
        />
      )}
    </div>
  );
}

export interface NumberFieldProps extends FieldProps<number> {
  range?: readonly [number, number];
  isInteger?: boolean;
  /** Above 1, the slider is finer near its low end. */
  power?: number;
}

function Slider(props: NumberFieldProps & { range: readonly [number, number] }): VNode {
  const { label, path, range, isInteger, power = 1 } = props;
  const signedPow = (value: number, exponent: number): number =>
    Math.sign(value) * Math.abs(value) ** exponent;
  const [min, max] = [Math.min(...range), Math.max(...range)].map((end) =>
    signedPow(end, 1 / power),
  );
  const value = readNumber(props);
  const step =
    isInteger && power === 1 ? 1 : Number(((max - min) / SLIDER_STEPS || 1).toPrecision(6));
  const slide = (position: number): void => {
    const exact = signedPow(position, power);
    writeValue(path, isInteger ? Math.round(exact) : Number(exact.toPrecision(4)));
  };
  return (
    <Range
      label={t('slider', { label })}
      value={signedPow(value, 1 / power)}
      valueText={String(value)}
      min={min}
      max={max}
      step={step}
      onInput={slide}
    />
  );
}

export function NumberField(props: NumberFieldProps): VNode {
  const { label, path, range, isInteger } = props;
  return (
    <Row {...props}>
      {range && <Slider {...props} range={range} />}
      <NumberBox
        label={label}
        value={readNumber(props)}
        isInteger={isInteger}
        onChange={(value) => writeValue(path, value)}
      />
    </Row>
  );
}

export function VectorBoxes(
  props: FieldProps<readonly number[]> & { onChange?(value: number[]): void },
): VNode {
  const { label, path, onChange = (value) => writeValue(path, value) } = props;
  const values = readNumbers(props);
  return (
    <>
      {values.map((value, axis) => (
        <NumberBox
          key={AXES[axis]}
          label={`${label} ${AXES[axis]}`}
          prefix={AXES[axis]}
          value={value}
          onChange={(part) => onChange(values.with(axis, part))}
        />
      ))}
    </>
  );
}

export function VectorField(props: FieldProps<readonly number[]>): VNode {
  return (
    <Row {...props}>
      <VectorBoxes {...props} />
    </Row>
  );
}

function toHex(rgb: readonly number[]): string {
  const bytes = rgb.map((part) => Math.round(clamp(part, 0, 1) * 255));
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

function fromHex(hex: string): number[] {
  return (hex.match(/[\da-f]{2}/gi) ?? []).map((byte) => Number.parseInt(byte, 16) / 255);
}

/** As in Unity, an HDR colour is an ordinary one times two to the power of its intensity. */
export function ColorField(props: FieldProps<readonly number[]> & { isHdr?: boolean }): VNode {
  const { label, path, isHdr } = props;
  const [red, green, blue, ...alpha] = readNumbers(props, 1);
  const minExposure = Math.log2(Math.max(red, green, blue, 1));
  // A colour splits into a base and an intensity in many ways. Each colour that this control has
  // written keeps its split, so that undo and redo restore the intensity too.
  const exposures = useRef(new Map<string, number>());
  const [, refresh] = useState({});
  const key = String([red, green, blue]);
  const intensity = exposures.current.get(key) ?? minExposure;
  const base = [red, green, blue].map((part) => part / 2 ** intensity);
  const change = (rgb: number[], exposure: number): void => {
    const color = rgb.map((part) => round(part * 2 ** exposure, 3));
    exposures.current.set(String(color), exposure);
    refresh({}); // Black is the same colour at every intensity.
    writeValue(path, [...color, ...alpha]);
  };
  return (
    <>
      <Row {...props}>
        <input
          type="color"
          aria-label={label}
          value={toHex(base)}
          onInput={({ currentTarget }) => change(fromHex(currentTarget.value), intensity)}
        />
        {alpha.length > 0 && (
          <NumberBox
            label={t('alpha', { label })}
            prefix="A"
            value={alpha[0]}
            onChange={(value) => writeValue(path, [red, green, blue, value])}
          />
        )}
      </Row>
      {(isHdr || minExposure > 0) && (
        <div class="subrows">
          <Row label={t('exposure')}>
            <Range
              label={t('intensity', { label })}
              value={intensity}
              min={0}
              max={MAX_EXPOSURE}
              step={0.05}
              onInput={(value) => change(base, value)}
            />
            <span class="row-figure">+{intensity.toFixed(2)}</span>
          </Row>
        </div>
      )}
    </>
  );
}

interface SwitchProps {
  label: string;
  isOn: boolean;
  onChange(isOn: boolean): void;
}

export function Switch({ label, isOn, onChange }: SwitchProps): VNode {
  return (
    <input
      type="checkbox"
      class="switch"
      aria-label={label}
      checked={isOn}
      onChange={() => onChange(!isOn)}
    />
  );
}

/** Writes a boolean or a number, whichever the fallback is. */
export function ToggleField(props: FieldProps<boolean | number>): VNode {
  const { label, path, fallback } = props;
  const toggle = (isOn: boolean): void =>
    workspace.editPreset([[path, typeof fallback === 'number' ? Number(isOn) : isOn]]);
  return (
    <Row {...props}>
      <Switch label={label} isOn={Boolean(readValue(path) ?? fallback)} onChange={toggle} />
    </Row>
  );
}

export function ChoiceField<T>(
  props: FieldProps<T> & {
    choices: readonly Choice<T>[];
    /** Has no Reset button. */
    isRequired?: boolean;
    /** Other changes that belong to the same undo step. */
    getExtraEdits?(value: T): JsonEdit[];
  },
): VNode {
  const { label, path, fallback, choices, hint, isRequired, getExtraEdits } = props;
  return (
    <Row label={label} hint={hint} path={isRequired ? undefined : path}>
      <Select
        label={label}
        value={(readValue(path) ?? fallback) as T}
        choices={choices}
        onChange={(value) =>
          workspace.editPreset([[path, value], ...(getExtraEdits?.(value) ?? [])])
        }
      />
    </Row>
  );
}

/** A text that is removed from the preset when it is blank. */
export function TextField({ label, path }: Omit<FieldProps<string>, 'fallback'>): VNode {
  return (
    <Row label={label}>
      <input
        type="text"
        aria-label={label}
        spellcheck={false}
        value={String(readValue(path) ?? '')}
        onInput={({ currentTarget }) => writeValue(path, currentTarget.value || undefined)}
      />
    </Row>
  );
}

interface GroupProps {
  title: string;
  /** Shown beside the title. */
  count?: number;
  isInitiallyOpen?: boolean;
  children: ComponentChildren;
}

/** A section that can be collapsed. Its children are not rendered while it is. */
export function Group({ title, count, isInitiallyOpen = true, children }: GroupProps): VNode {
  const [isOpen, setOpen] = useState(isInitiallyOpen);
  return (
    <div class="group">
      <h2>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Icon name="chevron" />
          {title}
          {count !== undefined && <span class="aside">{count}</span>}
        </button>
      </h2>
      {isOpen && children}
    </div>
  );
}

/** Contains a panel's controls, and disables them while the JSON is invalid. */
export function Inspector({ children }: { children: ComponentChildren }): VNode {
  const isInvalid = workspace.isPresetInvalid.value;
  return (
    <fieldset class="inspector" disabled={isInvalid}>
      {isInvalid && <p class="caution">{t('broken')}</p>}
      {children}
    </fieldset>
  );
}
