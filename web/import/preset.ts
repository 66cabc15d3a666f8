// The parts of a preset that importers write. docs/presets.md describes each key.

export interface PresetTexture {
  texture?: string | string[] | { probe: number[] };
  tiling?: number[];
  offset?: number[];
  [setting: string]: unknown;
}

export type PresetValue = number | number[] | string | PresetTexture;

export interface PresetMaterial {
  shader: string;
  properties?: Record<string, PresetValue>;
  keywords?: string[];
  disabledPasses?: string[];
  queue?: number;
}

export interface PresetObject {
  name?: string;
  parent?: number;
  position?: number[];
  rotation?: number[];
  scale?: number[];
  mesh?: string;
  material?: string;
  materials?: (string | null)[];
  properties?: Record<string, PresetValue>;
  castShadows?: boolean;
  receiveShadows?: boolean;
}

export interface Preset {
  materials: Record<string, PresetMaterial>;
  objects: PresetObject[];
  [key: string]: unknown;
}

const MAX_LINE_LENGTH = 110;
/** The digits that a 32-bit float holds. */
const SIGNIFICANT_DIGITS = 7;

function formatInline(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(SIGNIFICANT_DIGITS)));
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const items = formatItems(value, formatInline).join(', ');
  if (Array.isArray(value)) return `[${items}]`;
  return items ? `{ ${items} }` : '{}';
}

function formatItems(value: object, format: (item: unknown) => string): string[] {
  if (Array.isArray(value)) return value.map(format);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  return members.map(([key, member]) => `${JSON.stringify(key)}: ${format(member)}`);
}

function formatIndented(value: unknown, indent: string): string {
  const inline = formatInline(value);
  const fits = indent.length + inline.length <= MAX_LINE_LENGTH;
  if (fits || typeof value !== 'object' || value === null) return inline;
  const inner = `${indent}  `;
  const items = formatItems(value, (item) => formatIndented(item, inner)).join(`,\n${inner}`);
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${inner}${items}\n${indent}${close}`;
}

/** Lays the preset out as a person would, under a comment line for each of `comments`. */
export function formatPreset(preset: Preset, comments: string[] = []): string {
  const header = comments.map((comment) => `// ${comment.replace(/\p{Cc}/gu, ' ')}\n`);
  return `${header.join('')}${formatIndented(preset, '')}\n`;
}

/** Undefined if it is the default, so that the preset leaves it out. */
export function omitDefault<T>(value: T, defaultValue: unknown): T | undefined {
  return formatInline(value) === formatInline(defaultValue) ? undefined : value;
}

/**
 * Adds a number to `name` until, with `suffix`, it is not in `usedNames`, ignoring case. Records it
 * there, and returns it without the suffix.
 */
export function claimUniqueName(name: string, usedNames: Set<string>, suffix = ''): string {
  const getKey = (candidate: string): string => (candidate + suffix).toLowerCase();
  let unique = name;
  for (let number = 2; usedNames.has(getKey(unique)); number++) unique = `${name} ${number}`;
  usedNames.add(getKey(unique));
  return unique;
}
