// The control for one shader property, of a material or of an object that overrides it.
import type { VNode } from 'preact';
import type { ShaderProperty } from '../../engine/types.ts';
import {
  getArrayAt,
  getValueAt,
  isAnimated,
  type JSONPath,
  type JsonEdit,
} from '../document/json-edit.ts';
import { messages } from '../i18n/i18n.ts';
import {
  getAttribute,
  getEnumChoices,
  getKeywordValue,
  isToggle,
} from '../language/property-attributes.ts';
import { workspace } from '../state/app.ts';
import { Select } from '../widgets/controls.tsx';
import {
  ChoiceField,
  ColorField,
  getResetValue,
  NumberField,
  Row,
  readValue,
  Switch,
  ToggleField,
  VectorField,
} from './fields.tsx';
import { getPropertyLabel } from './property-groups.ts';
import { TextureField } from './texture-field.tsx';

const t = messages({ custom: ['As in preset.json', '见 preset.json'] });

interface ControlProps {
  property: ShaderProperty;
  /** Ends in "properties" and the property's name. */
  path: JSONPath;
  label?: string;
}

/** A keyword that the material lists overrules the property, so a change also removes that keyword. */
function KeywordControl({ property, path, label }: Required<ControlProps>): VNode {
  const keywordsPath = [...path.slice(0, -2), 'keywords'];
  const listed = getArrayAt(readValue(keywordsPath), []);
  const listedValue = getKeywordValue(property, listed);
  const value = listedValue ?? Number(readValue(path) ?? property.default);
  const isOwn = (keyword: unknown): boolean => property.keywords.includes(String(keyword));
  const change = (newValue: unknown, ownKeywords: readonly unknown[] = []): void => {
    const keywords = [...listed.filter((it) => !isOwn(it)), ...ownKeywords];
    const edits: JsonEdit[] = [[path, newValue]];
    if (String(keywords) !== String(listed)) edits.push([keywordsPath, keywords]);
    workspace.editPreset(edits);
  };
  const choices = getEnumChoices(property);
  const resetKeywords = getArrayAt(getResetValue(keywordsPath), []).filter(isOwn);
  const isListChanged = listedValue !== getKeywordValue(property, resetKeywords);
  const onReset = isListChanged ? () => change(getResetValue(path), resetKeywords) : undefined;
  return (
    <Row label={label} path={path} hint={property.name} onReset={onReset}>
      {choices ? (
        <Select label={label} value={value} choices={choices} onChange={change} />
      ) : (
        <Switch label={label} isOn={value !== 0} onChange={(isOn) => change(Number(isOn))} />
      )}
    </Row>
  );
}

export function PropertyControl({
  property,
  path,
  label = getPropertyLabel(property),
}: ControlProps): VNode {
  const { name, type, default: fallback, range } = property;
  const field = { label, path, hint: getAttribute(property, 'Tooltip')?.join(', ') ?? name };
  if (typeof fallback === 'string')
    return <TextureField property={property} label={label} path={path} />;
  if (typeof fallback !== 'number') {
    if (type !== 'Color') return <VectorField {...field} fallback={fallback} />;
    return <ColorField {...field} fallback={fallback} isHdr={!!getAttribute(property, 'HDR')} />;
  }
  if (property.keywords.length > 0 && path[0] === 'materials') {
    return <KeywordControl property={property} path={path} label={label} />;
  }
  if (isToggle(property)) return <ToggleField {...field} fallback={fallback} />;
  const choices = getEnumChoices(property);
  if (choices) return <ChoiceField {...field} fallback={fallback} choices={choices} />;
  const isInteger = type === 'Int' || type === 'Integer' || !!getAttribute(property, 'IntRange');
  const power = Math.abs(Number(getAttribute(property, 'PowerSlider')?.[0])) || 1;
  return (
    <NumberField {...field} fallback={fallback} range={range} isInteger={isInteger} power={power} />
  );
}

/** The control for a value that `Properties` does not list, chosen by the value's shape. */
export function UniformControl({ path }: { path: JSONPath }): VNode {
  const value = readValue(path);
  const field = { label: String(path.at(-1)), path };
  const isVector = Array.isArray(value) && value.length <= 4 && value.every(Number.isFinite);
  if (typeof value === 'number' || isAnimated(value))
    return <NumberField {...field} fallback={0} />;
  if (isVector) return <VectorField {...field} fallback={value} />;
  const source = getValueAt(value, ['texture']) ?? value;
  return (
    <Row {...field}>
      <span class="aside">{typeof source === 'string' ? source : t('custom')}</span>
    </Row>
  );
}
