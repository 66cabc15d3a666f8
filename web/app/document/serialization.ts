// Converts a project to and from its serialized forms: one JSON text with the files inlined, as in a
// link, or loose files.
import { stripComments } from 'jsonc-parser';
import { decodeText, fromBase64, toCoreBytes } from '../../engine/encoding.ts';
import { ANNOTATED_PRESET, createLinkJson } from '../../engine/link.ts';
import { formatDocument, isObject, parseJson, setJson } from './json-edit.ts';
import {
  type FileContent,
  isImageFile,
  isMeshFile,
  isSourceFile,
  normalizeText,
  PRESET_FILE,
  type Project,
  withoutFile,
} from './project.ts';

const DATA_URL = /^data:[^,]*;base64,/;

/** Source is kept as text, for the editor, and all else as bytes. */
export function asProjectFile(name: string, content: FileContent): FileContent {
  if (isSourceFile(name)) return normalizeText(decodeText(content));
  const isAsset = isMeshFile(name) || isImageFile(name);
  return typeof content === 'string' && !isAsset
    ? normalizeText(content)
    : toCoreBytes(content, name);
}

/** Throws unless every member is text or a base64 `data:` URL. */
function unpackFiles(inlined: object): Map<string, FileContent> {
  const entries = Object.entries(inlined).map(([name, text]: [string, unknown]) => {
    if (typeof text !== 'string' || name === PRESET_FILE) throw new TypeError(name);
    const content = text.startsWith('data:') ? fromBase64(text.replace(DATA_URL, '')) : text;
    return [name, asProjectFile(name, content)] as const;
  });
  return new Map(entries);
}

const removeInlinedFiles = (preset: string): string => setJson(preset, ['files'], undefined);
const normalizeValues = (preset: string): string =>
  JSON.stringify({ version: 1, ...parseJson(preset) });

/** The text that the author annotated, unless the values have been changed without it since. */
function getAnnotatedText({ preset, files }: Project): string | undefined {
  const content = files.get(ANNOTATED_PRESET);
  const text = typeof content === 'string' ? removeInlinedFiles(content) : undefined;
  return text && normalizeValues(text) === normalizeValues(preset) ? text : undefined;
}

/** A link's JSON is one long line, so it is formatted for the editor. */
function formatIfMinified(preset: string): string {
  const isOneLine = !preset.trim().includes('\n') && stripComments(preset) === preset;
  const values = isOneLine && parseJson(preset);
  return values ? `${formatDocument(values)}\n` : preset;
}

/** A preset whose `files` is invalid is left unchanged, so that the core reports the error. */
export function unpackProject(json: string): Project {
  const whole = normalizeText(json);
  const inlined = parseJson(whole)?.files;
  if (!isObject(inlined)) return { preset: formatIfMinified(whole), files: new Map() };
  let project: Project;
  try {
    project = { preset: removeInlinedFiles(whole), files: unpackFiles(inlined) };
  } catch {
    return { preset: whole, files: new Map() };
  }
  const annotated = getAnnotatedText(project);
  if (annotated) return { ...withoutFile(project, ANNOTATED_PRESET), preset: annotated };
  return { ...project, preset: formatIfMinified(project.preset) };
}

/** Omits the images and meshes that the preset does not name. */
export function selectUsedFiles({ preset, files }: Project): Map<string, FileContent> {
  const named = JSON.stringify(parseJson(preset) ?? {}).toLowerCase();
  const isUsed = (name: string): boolean => {
    const fileName = name.slice(name.lastIndexOf('/') + 1).toLowerCase();
    const isAsset = isImageFile(name) || isMeshFile(name);
    return !isAsset || named.includes(JSON.stringify(fileName).slice(1));
  };
  return new Map([...files].filter(([name]) => isUsed(name)));
}

/** The preset's JSON must parse. */
export function packProject(project: Project): string {
  return createLinkJson(project.preset, selectUsedFiles(project));
}
