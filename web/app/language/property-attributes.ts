// Reads the attributes of a shader property, such as [Toggle] and [Enum(...)].
import type { ShaderProperty } from '../../engine/types.ts';
import type { Choice } from '../widgets/controls.tsx';

/** Unity's enums that shaders name, each in the order of its values from 0. */
const UNITY_ENUMS: Readonly<Record<string, string>> = {
  CullMode: 'Off Front Back',
  CompareFunction: 'Disabled Never Less Equal LessEqual Greater NotEqual GreaterEqual Always',
  BlendMode:
    'Zero One DstColor SrcColor OneMinusDstColor SrcAlpha OneMinusSrcColor DstAlpha OneMinusDstAlpha SrcAlphaSaturate OneMinusSrcAlpha',
  BlendOp: 'Add Subtract ReverseSubtract Min Max',
  StencilOp:
    'Keep Zero Replace IncrementSaturate DecrementSaturate Invert IncrementWrap DecrementWrap',
};

/** The arguments of the first attribute that has one of the names. */
export function getAttribute(
  { attributes }: ShaderProperty,
  ...names: string[]
): string[] | undefined {
  const lowerCaseNames = names.map((name) => name.toLowerCase());
  return attributes.find(({ name }) => lowerCaseNames.includes(name.toLowerCase()))?.arguments;
}

export const isToggle = (property: ShaderProperty): boolean =>
  getAttribute(
    property,
    'Toggle',
    'ToggleOff',
    'ToggleUI',
    'MaterialToggle',
    'ThryToggle',
    'ThryToggleUI',
    'lilToggle',
    'lilToggleLeft',
  ) !== undefined;

export function getEnumChoices(property: ShaderProperty): Choice<number>[] | undefined {
  const toChoices = (names: string[]): Choice<number>[] =>
    names.map((name, index) => [index, name]);
  const keywords = getAttribute(property, 'KeywordEnum');
  if (keywords) return toChoices(keywords);
  const list = getAttribute(property, 'Enum', 'MaterialEnum') ?? [];
  const type = list.length === 1 ? (list[0].split('.').at(-1) ?? '') : '';
  if (Object.hasOwn(UNITY_ENUMS, type)) return toChoices(UNITY_ENUMS[type].split(' '));
  const pairs = list.flatMap((name, index): Choice<number>[] =>
    index % 2 === 0 && index + 1 < list.length ? [[Number(list[index + 1]), name]] : [],
  );
  return pairs.length > 0 ? pairs : undefined;
}

/** The value at which a `[Toggle]`, `[ToggleOff]` or `[KeywordEnum]` enables one of `enabled`, if any. */
export function getKeywordValue(
  property: ShaderProperty,
  enabled: readonly unknown[],
): number | undefined {
  const index = property.keywords.findIndex((keyword) => enabled.includes(keyword));
  if (index < 0) return undefined;
  if (getAttribute(property, 'KeywordEnum')) return index;
  return getAttribute(property, 'ToggleOff') ? 0 : 1;
}
