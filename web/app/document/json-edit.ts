// Reads JSON with comments, and changes one value at a time while every other character stays as the
// user wrote it. jsonc-parser finds the offsets; its own `modify` would reformat the lines around them.
import {
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  type Node,
  type ParseError,
  parse,
  parseTree,
} from 'jsonc-parser';
import { applyChanges, type TextChange } from './project.ts';

export type { JSONPath };
export type JsonEdit = readonly [path: JSONPath, value: unknown];
export type JsonObject = { readonly [key: string]: unknown };

const LINE_WIDTH = 72;
const MAX_INDENT = 10;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The result of `read`, or undefined if `text` has a syntax error. */
function parseStrictly<T>(
  text: string,
  read: (text: string, errors: ParseError[]) => T,
): T | undefined {
  const errors: ParseError[] = [];
  try {
    const result = read(text, errors);
    return errors.length === 0 ? result : undefined;
  } catch {
    return undefined; // Nested deeper than the stack; the core's diagnostic says so.
  }
}

/** The object that the text holds, or undefined if it does not parse. */
export function parseJson(text: string): JsonObject | undefined {
  const value: unknown = parseStrictly(text, parse);
  return isObject(value) ? value : undefined;
}

export function getValueAt(root: unknown, path: JSONPath): unknown {
  let value = root;
  for (const key of path) {
    if (typeof value !== 'object' || value === null || !Object.hasOwn(value, key)) return undefined;
    value = (value as JsonObject)[key];
  }
  return value;
}

/** Empty unless there is a list at `path`. */
export function getArrayAt(root: unknown, path: JSONPath): readonly unknown[] {
  const value = getValueAt(root, path);
  return Array.isArray(value) ? value : [];
}

/** Empty unless there is an object at `path`. */
export function getKeysAt(root: unknown, path: JSONPath): string[] {
  const value = getValueAt(root, path);
  return isObject(value) ? Object.keys(value) : [];
}

/** Every string at or under `path`, with its own path. */
export function findStrings(root: unknown, path: JSONPath): [JSONPath, string][] {
  const value = getValueAt(root, path);
  if (typeof value === 'string') return [[path, value]];
  const keys = Array.isArray(value) ? [...value.keys()] : getKeysAt(value, []);
  return keys.flatMap((key) => findStrings(root, [...path, key]));
}

export const isAnimated = (value: unknown): boolean => isObject(value) && 'keys' in value;

/** One line, spaced as in the gallery's presets. */
function formatInline(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(formatInline).join(', ')}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const members = Object.entries(value).filter(([, member]) => member !== undefined);
  const text = members.map(([key, member]) => `${JSON.stringify(key)}: ${formatInline(member)}`);
  return text.length === 0 ? '{}' : `{ ${text.join(', ')} }`;
}

/** A whole document, with each container on one line if it fits. */
export function formatDocument(value: unknown, indentation = ''): string {
  const line = formatInline(value);
  const fits = indentation !== '' && indentation.length + line.length <= LINE_WIDTH;
  if (fits || typeof value !== 'object' || value === null || indentation.length > MAX_INDENT) {
    return line;
  }
  const inner = `${indentation}  `;
  const members = Object.entries(value).map(([key, member]) => {
    const label = Array.isArray(value) ? '' : `${JSON.stringify(key)}: `;
    return inner + label + formatDocument(member, inner);
  });
  return `${line[0]}\n${members.join(',\n')}\n${indentation}${line.at(-1)}`;
}

const getEndOffset = (node: Node): number => node.offset + node.length;
const createInsertion = (at: number, insert: string): TextChange => ({ from: at, to: at, insert });
const createDeletion = (from: number, to: number): TextChange => ({ from, to, insert: '' });

/** The line break and indentation before `offset`, if nothing else precedes it on its line. */
function getLinePrefix(text: string, offset: number): string | undefined {
  const start = text.slice(text.lastIndexOf('\n', offset - 1) + 1, offset);
  return start.trim() === '' && start.length < offset ? `\n${start}` : undefined;
}

function replaceNode(node: Node, value: unknown): TextChange[] {
  if (node.type === 'array' && Array.isArray(value) && node.children?.length === value.length) {
    return node.children.flatMap((child, index) => replaceNode(child, value[index]));
  }
  if (node.value === value) return [];
  return [{ from: node.offset, to: getEndOffset(node), insert: formatInline(value) }];
}

/** Adds a last member, on a line of its own if its neighbour has one. */
function appendMember(text: string, container: Node, member: string): TextChange[] {
  const last = container.children?.at(-1);
  if (!last) {
    const isEmptyBraces = container.type === 'object' && container.length === 2;
    return [createInsertion(container.offset + 1, isEmptyBraces ? ` ${member} ` : member)];
  }
  const lineStart = getLinePrefix(text, last.offset);
  if (lineStart === undefined) return [createInsertion(getEndOffset(last), `, ${member}`)];
  const comment =
    /^[ \t]*\/\/.*/.exec(text.slice(getEndOffset(last), getEndOffset(container)))?.[0] ?? '';
  return [
    createInsertion(getEndOffset(last), ','),
    createInsertion(getEndOffset(last) + comment.length, lineStart + member),
  ];
}

function findCommaAfter(text: string, node: Node): number {
  const scanner = createScanner(text, true);
  scanner.setPosition(getEndOffset(node));
  scanner.scan();
  return scanner.getTokenOffset();
}

/** Removes a member and one comma, and keeps the comments around it. */
function removeNode(text: string, node: Node): TextChange[] {
  const member = node.parent?.type === 'property' ? node.parent : node;
  const siblings = member.parent?.children ?? [];
  const index = siblings.indexOf(member);
  const hasOwnLines = /^[ \t]*,?[ \t]*(\n|\/\/|\/\*.*\*\/\n)/.test(
    text.slice(getEndOffset(member)),
  );
  const space = text[member.offset - 1] === ' ' ? ' ' : '';
  const lead = (hasOwnLines && getLinePrefix(text, member.offset)) || space;
  const changes = [createDeletion(member.offset - lead.length, getEndOffset(member))];
  const commaOwner = index < siblings.length - 1 ? member : siblings[index - 1];
  if (!commaOwner) return changes;
  const comma = findCommaAfter(text, commaOwner);
  return [...changes, createDeletion(comma, comma + 1)];
}

/** `value` wrapped in the containers that `path` goes through. */
function wrapInContainers(path: JSONPath, value: unknown): unknown {
  return path.reduceRight(
    (inner: unknown, key) => (typeof key === 'number' ? [inner] : { [key]: inner }),
    value,
  );
}

function getChanges(text: string, node: Node, path: JSONPath, value: unknown): TextChange[] {
  const [key, ...rest] = path;
  if (key === undefined)
    return value === undefined ? removeNode(text, node) : replaceNode(node, value);
  const child = findNodeAtLocation(node, [key]);
  if (child) return getChanges(text, child, rest, value);
  if (value === undefined) return [];
  const isIndex = typeof key === 'number';
  if (node.type !== (isIndex ? 'array' : 'object'))
    return replaceNode(node, wrapInContainers(path, value));
  const label = isIndex ? '' : `${JSON.stringify(key)}: `;
  return appendMember(text, node, label + formatInline(wrapInContainers(rest, value)));
}

/**
 * Sets the value at `path`, creating missing containers; undefined removes it, and an index
 * past an array's end appends. Text that does not parse is returned unchanged.
 */
export function setJson(text: string, path: JSONPath, value: unknown): string {
  const root = parseStrictly(text, parseTree);
  return root?.type === 'object' ? applyChanges(text, getChanges(text, root, path, value)) : text;
}

/** Renames the member at `path` in place. Text that does not parse is returned unchanged. */
export function renameJsonKey(text: string, path: JSONPath, newKey: string): string {
  const root = parseStrictly(text, parseTree);
  const key = root && findNodeAtLocation(root, path)?.parent?.children?.[0];
  return key ? applyChanges(text, replaceNode(key, newKey)) : text;
}

export function setJsonValues(text: string, edits: readonly JsonEdit[]): string {
  return edits.reduce((edited, [path, value]) => setJson(edited, path, value), text);
}
