// A project is what the user works on: a preset's JSON, as they wrote it, and the files it names.
// Projects are immutable, so an undo step or a comparison costs no copy.
import type { FileContent } from '../../engine/types.ts';

export type { FileContent };
export type Files = ReadonlyMap<string, FileContent>;

export interface Project {
  readonly preset: string;
  readonly files: Files;
}

/** The name under which the preset appears among the files, in tabs and in diagnostics. */
export const PRESET_FILE = 'preset.json';

export const EMPTY_PROJECT: Project = { preset: '', files: new Map() };

export const isShaderFile = (name: string): boolean => /\.shader(graph)?$/i.test(name);
export const isSourceFile = (name: string): boolean =>
  /\.(shader|shadergraph|shadersubgraph|cginc|hlsl|hlslinc|glslinc|inc|h)$/i.test(name);
export const isImageFile = (name: string): boolean =>
  /\.(png|jpe?g|tga|psd|tiff?|hdr|exr|bmp|gif|cubemap)$/i.test(name);
export const isMaterialFile = (name: string): boolean => /\.mat$/i.test(name);
export const isMeshFile = (name: string): boolean => /\.(obj|gltf|glb|vrm|fbx|mesh)$/i.test(name);

/** The editor counts a line break as one character, so the project must too. */
export function normalizeText(text: string): string {
  return text.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
}

export function readText(project: Project, name: string): string | undefined {
  const content = name === PRESET_FILE ? project.preset : project.files.get(name);
  return typeof content === 'string' ? content : undefined;
}

export function withFile(project: Project, name: string, content: FileContent): Project {
  if (name === PRESET_FILE && typeof content === 'string') return { ...project, preset: content };
  return { ...project, files: new Map(project.files).set(name, content) };
}

export function withoutFile(project: Project, name: string): Project {
  const files = new Map(project.files);
  files.delete(name);
  return { ...project, files };
}

/** The files that open in the editor, in the order of its tabs. */
export function listTextFiles({ files }: Project): string[] {
  const names = [...files.keys()].filter((name) => typeof files.get(name) === 'string');
  const others = names.filter((name) => !isShaderFile(name));
  return [...names.filter(isShaderFile), ...others, PRESET_FILE];
}

export function isSameContent(a: FileContent | undefined, b: FileContent | undefined): boolean {
  if (a === b || typeof a !== 'object' || typeof b !== 'object') return a === b;
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}

export function isSameProject(a: Project, b: Project): boolean {
  if (a.preset !== b.preset || a.files.size !== b.files.size) return false;
  return [...a.files].every(([name, content]) => isSameContent(content, b.files.get(name)));
}

/** The difference from `before` to `after`: new content by name, or undefined for a removed file. */
export function diffFiles(
  before: ReadonlyMap<string, unknown>,
  after: Files,
): Map<string, FileContent | undefined> {
  const changes = new Map<string, FileContent | undefined>();
  for (const name of before.keys()) if (!after.has(name)) changes.set(name, undefined);
  for (const [name, content] of after) if (before.get(name) !== content) changes.set(name, content);
  return changes;
}

/** A title as a file name without its extension: "Custom/My Water" gives "My-Water". */
export function toFileStem(title: string): string {
  const words = title.slice(title.lastIndexOf('/') + 1).match(/[\p{L}\p{N}_]+/gu);
  return words?.join('-').slice(0, 60) ?? 'untitled';
}

export interface TextChange {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** The single replacement that turns `before` into `after`, without their common prefix and suffix. */
export function diffText(before: string, after: string): TextChange {
  const minLength = Math.min(before.length, after.length);
  let prefixLength = 0;
  while (prefixLength < minLength && before[prefixLength] === after[prefixLength]) prefixLength++;
  let suffixLength = 0;
  while (
    suffixLength < minLength - prefixLength &&
    before.at(-1 - suffixLength) === after.at(-1 - suffixLength)
  )
    suffixLength++;
  return {
    from: prefixLength,
    to: before.length - suffixLength,
    insert: after.slice(prefixLength, after.length - suffixLength),
  };
}

/** Applies changes that do not overlap; all their positions refer to `text` as given. */
export function applyChanges(text: string, changes: readonly TextChange[]): string {
  let result = '';
  let copied = 0;
  for (const { from, to, insert } of [...changes].sort((a, b) => a.from - b.from)) {
    result += text.slice(copied, from) + insert;
    copied = to;
  }
  return result + text.slice(copied);
}
