// Writes YAML in the style of Unity's own files, whose parser reads only that subset.
import { type Fields, isFields, Reference, type Value } from '../serialized.ts';

/** `className` is the document's one key. */
export interface Document {
  classId: number;
  className: string;
  fileId: number | string;
  fields: Fields;
}

export const NULL_REFERENCE = new Reference('0', new Map());

/** What ties an object to a prefab. Unity writes these in every object. */
export const OBJECT_HEADER: Fields = {
  m_ObjectHideFlags: 0,
  m_CorrespondingSourceObject: NULL_REFERENCE,
  m_PrefabInstance: NULL_REFERENCE,
  m_PrefabAsset: NULL_REFERENCE,
};

/** Native assets, such as materials and meshes, have these main ids. Other files are imported. */
const NATIVE_ASSET_IDS = ['2100000', '4300000'];
/** The file id of a C# script in its own asset. */
export const SCRIPT_ID = '11500000';
const BUILTIN_GUID = /^0{16}[ef]0{15}$/;

export function createLocalReference(fileId: number): Reference {
  return new Reference(String(fileId), new Map());
}

function formatReference({ fileId, guid }: Reference): string {
  if (guid === undefined) return `{fileID: ${fileId}}`;
  const assetType = NATIVE_ASSET_IDS.includes(fileId) ? 2 : 3;
  return `{fileID: ${fileId}, guid: ${guid}, type: ${BUILTIN_GUID.test(guid) ? 0 : assetType}}`;
}

/** A user's text is quoted unless it is plainly a word or words. */
function formatText(text: string): string {
  return /^(\w([\w ]*\w)?)?$/.test(text) ? text : JSON.stringify(text);
}

/** Undefined for a value that needs lines of its own. */
function formatInline(value: Value): string | undefined {
  if (value instanceof Reference) return formatReference(value);
  if (value instanceof Uint8Array)
    return Array.from(value, (byte) => byte.toString(16).padStart(2, '0')).join('');
  if (Array.isArray(value)) return value.length === 0 ? '[]' : undefined;
  if (!isFields(value)) return typeof value === 'string' ? formatText(value) : String(value ?? '');
  const entries = Object.entries(value);
  const isVector = entries.every(
    ([key, item]) => /^[xyzwrgba]$/.test(key) && typeof item === 'number',
  );
  return isVector ? `{${entries.map(([key, item]) => `${key}: ${item}`).join(', ')}}` : undefined;
}

function formatItem(item: Value): string[] {
  const inline = formatInline(item);
  const lines = inline === undefined ? formatFields(item as Fields) : [inline];
  return lines.map((line, index) => (index === 0 ? `- ${line}` : `  ${line}`));
}

function formatFields(fields: Fields): string[] {
  return Object.entries(fields).flatMap(([name, value]) => {
    const [key, inline] = [formatText(name), formatInline(value)];
    if (inline !== undefined) return [`${key}: ${inline}`];
    const lines = Array.isArray(value)
      ? value.flatMap(formatItem)
      : formatFields(value as Fields).map((line) => `  ${line}`);
    return [`${key}:`, ...lines];
  });
}

export function formatMetaFile(guid: string, importerName: string, settings: Fields): string {
  const importer = {
    externalObjects: {},
    ...settings,
    userData: '',
    assetBundleName: '',
    assetBundleVariant: '',
  };
  return `${formatFields({ fileFormatVersion: 2, guid, [importerName]: importer }).join('\n')}\n`;
}

export function formatDocuments(documents: Document[]): string {
  const lines = documents.flatMap(({ classId, className, fileId, fields }) => [
    `--- !u!${classId} &${fileId}`,
    ...formatFields({ [className]: fields }),
  ]);
  return `${['%YAML 1.1', '%TAG !u! tag:unity3d.com,2011:', ...lines].join('\n')}\n`;
}
