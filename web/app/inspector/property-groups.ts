// Splits a shader's visible properties into groups that can be collapsed.
import type { ShaderProperty } from '../../engine/types.ts';
import { getAttribute } from '../language/property-attributes.ts';

/** A longer run of properties without a header is split, so that opening a group stays fast. */
export const MAX_GROUP_SIZE = 60;

export interface PropertyGroup {
  /** Undefined for the properties before the first header. */
  readonly title: string | undefined;
  readonly properties: ShaderProperty[];
}

/** Shaders for the Thry editor, such as Poiyomi, append options to a label after "--{". */
export const getPropertyLabel = ({ label, name }: ShaderProperty): string =>
  label.replace(/--\{.*/s, '').trim() || name;

/** Those shaders also mark their sections with hidden properties named `m_…`. */
function getHeader(property: ShaderProperty): string | undefined {
  const isSection = getAttribute(property, 'HideInInspector') && /^m_(?!end)/.test(property.name);
  return isSection ? getPropertyLabel(property) : getAttribute(property, 'Header')?.join(', ');
}

export function groupProperties(properties: readonly ShaderProperty[]): PropertyGroup[] {
  const groups: PropertyGroup[] = [{ title: undefined, properties: [] }];
  for (const property of properties) {
    const header = getHeader(property);
    if (header !== undefined) groups.push({ title: header, properties: [] });
    if (getAttribute(property, 'HideInInspector')) continue;
    if (groups.at(-1)?.properties.length === MAX_GROUP_SIZE) {
      groups.push({ title: `${getPropertyLabel(property)} …`, properties: [] });
    }
    groups.at(-1)?.properties.push(property);
  }
  return groups.filter((group) => group.properties.length > 0);
}
