// Reads Unity's text serialization: a YAML document for each object. A scene's bulk is often in
// objects that are never drawn, so each document is parsed when its fields are first read.
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { FormatError } from '../format-error.ts';
import {
  createFields,
  type Fields,
  Reference,
  type Scope,
  toFields,
  toText,
  type UnityObject,
  type Value,
} from './serialized.ts';

/** YAML would need Unity's %TAG directive again in each document, and has no `stripped`. */
const DOCUMENT_HEADER = /^--- !u!(\d+) &(-?\d+)( stripped)?.*$/gm;
const NULL_GUID = /^0*$/;

function convertNode(node: unknown, scope: Scope): Value {
  if (isScalar(node)) return String(node.value ?? '');
  if (isSeq(node)) return node.items.map((item) => convertNode(item, scope));
  if (!isMap(node)) return undefined;
  const fields = createFields();
  const repeatedData: Value[] = [];
  for (const pair of node.items) {
    const name = toText(convertNode(pair.key, scope));
    fields[name] = convertNode(pair.value, scope);
    if (name === 'data') repeatedData.push(fields.data);
  }
  if (repeatedData.length > 1) fields.data = repeatedData;
  if (!('fileID' in fields)) return fields;
  const guid = toText(fields.guid).toLowerCase();
  return new Reference(toText(fields.fileID), NULL_GUID.test(guid) ? scope : guid);
}

function countLines(text: string): number {
  return text.split('\n').length;
}

/** Parses `text` from `start` to `end`. Throws a FormatError that gives the line. */
function parseRange(text: string, start: number, end: number, scope: Scope): Fields {
  const options = { schema: 'failsafe', uniqueKeys: false, prettyErrors: false };
  const { contents, errors } = parseDocument(text.slice(start, end), options);
  if (errors.length === 0) return toFields(convertNode(contents, scope));
  const line = countLines(text.slice(0, start + errors[0].pos[0]));
  const isConflict = /^<{7} /m.test(text);
  throw new FormatError(
    isConflict
      ? 'it has unresolved merge conflicts'
      : `it is damaged at line ${line}: ${errors[0].message}`,
  );
}

/** Unity closes a quoted text that ends in a line break at the margin, which YAML forbids. */
function normalizeText(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/^'/gm, `${' '.repeat(64)}'`);
}

/** A .meta file is one plain document. */
export function parseMetaFile(text: string): Fields {
  const normalized = normalizeText(text);
  return parseRange(normalized, 0, normalized.length, new Map());
}

export function parseTextFile(source: string): Scope {
  const text = normalizeText(source);
  const scope: Scope = new Map();
  const headers = [...text.matchAll(DOCUMENT_HEADER)];
  headers.forEach((header, index) => {
    const [line, classId, fileId, stripped] = header;
    const [start, end] = [header.index + line.length, headers[index + 1]?.index ?? text.length];
    let fields: Fields | undefined;
    const object: UnityObject = {
      classId: Number(classId),
      isStripped: stripped !== undefined,
      get fields() {
        // The document's one key is the name of the class.
        fields ??= toFields(Object.values(parseRange(text, start, end, scope))[0]);
        return fields;
      },
    };
    scope.set(fileId, object);
  });
  return scope;
}
