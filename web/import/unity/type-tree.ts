// A type tree describes the fields of one class in a binary file, and decodes its objects.
import { ByteReader, type NumberType } from '../bytes.ts';
import { DAMAGED, FormatError } from '../format-error.ts';
import { COMMON_STRINGS } from './common-strings.ts';
import { createFields, type Reference, toNumber, toText, type Value } from './serialized.ts';

export interface TypeNode {
  type: string;
  name: string;
  isArray: boolean;
  /** Padding to a multiple of four bytes follows its value. */
  isAligned: boolean;
  children: TypeNode[];
}

/** `fileIndex` is 0 for the same file, and otherwise 1 + an index into its externals. */
export type CreateReference = (fileIndex: number, fileId: string) => Reference;

const COMMON_STRING_BIT = 0x8000_0000;
const ALIGN_FLAG = 0x4000;
const FIRST_VERSION_WITH_REFERENCE_HASH = 19;

const NUMBER_TYPES = new Map<string, NumberType>([
  ['bool', 'Uint8'],
  ['char', 'Uint8'],
  ['UInt8', 'Uint8'],
  ['SInt8', 'Int8'],
  ['short', 'Int16'],
  ['SInt16', 'Int16'],
  ['UInt16', 'Uint16'],
  ['unsigned short', 'Uint16'],
  ['int', 'Int32'],
  ['SInt32', 'Int32'],
  ['UInt32', 'Uint32'],
  ['unsigned int', 'Uint32'],
  ['Type*', 'Uint32'],
  ['float', 'Float32'],
  ['double', 'Float64'],
]);
const INT64_TYPES = ['SInt64', 'UInt64', 'long long', 'unsigned long long', 'FileSize'];

/** The nodes are stored flat, each with its depth, and are followed by their names. */
export function readTypeTree(reader: ByteReader, fileVersion: number): TypeNode {
  const nodeCount = reader.readNumber('Int32');
  const stringsSize = reader.readNumber('Int32');
  const nodeSize = fileVersion >= FIRST_VERSION_WITH_REFERENCE_HASH ? 32 : 24;
  const nodes = new ByteReader(reader.readBytes(nodeCount * nodeSize), reader.isLittleEndian);
  const localStrings = reader.readBytes(stringsSize);
  const readName = (): string => {
    const offset = nodes.readNumber('Uint32');
    const strings = offset >= COMMON_STRING_BIT ? COMMON_STRINGS : localStrings;
    const name = strings.subarray(offset % COMMON_STRING_BIT);
    // A later Unity may have common strings that are not listed.
    return name.length ? new ByteReader(name, true).readTerminatedString() : '';
  };
  const ancestors: TypeNode[] = [];
  for (let index = 0; index < nodeCount; index++) {
    nodes.offset = index * nodeSize + 2;
    const depth = nodes.readNumber('Uint8');
    const isArray = (nodes.readNumber('Uint8') & 1) !== 0;
    const [type, name] = [readName(), readName()];
    nodes.skip(8);
    const isAligned = (nodes.readNumber('Uint32') & ALIGN_FLAG) !== 0;
    ancestors[depth] = { type, name, isArray, isAligned, children: [] };
    ancestors[depth - 1]?.children.push(ancestors[depth]);
  }
  if (!ancestors[0]) throw new FormatError(DAMAGED);
  return ancestors[0];
}

function readArray(reader: ByteReader, element: TypeNode, createReference: CreateReference): Value {
  const length = reader.readNumber('Int32');
  if (NUMBER_TYPES.get(element.type) === 'Uint8') return reader.readBytes(length);
  if (length < 0 || length > reader.remainingSize) throw new FormatError(DAMAGED);
  return Array.from({ length }, () => {
    const start = reader.offset;
    const value = readValue(reader, element, createReference);
    // Nested arrays of empty elements would take time and memory unrelated to the file's size.
    if (reader.offset === start) throw new FormatError(DAMAGED);
    return value;
  });
}

function readUnalignedValue(
  reader: ByteReader,
  node: TypeNode,
  createReference: CreateReference,
): Value {
  const { type, children } = node;
  const numberType = NUMBER_TYPES.get(type);
  if (numberType) return reader.readNumber(numberType);
  if (INT64_TYPES.includes(type)) return String(reader.readInt64());
  // An array's children are its size and its element. A vector, map or string wraps one array.
  if (node.isArray) return readArray(reader, children[1], createReference);
  if (children[0]?.isArray) {
    const items = readValue(reader, children[0], createReference);
    return type === 'string' ? new TextDecoder().decode(items as Uint8Array) : items;
  }
  const fields = createFields();
  for (const child of children) {
    // What a managed reference holds is described by type trees of its own, and is never drawn.
    if (child.type === 'ManagedReferencesRegistry') break;
    fields[child.name] = readValue(reader, child, createReference);
  }
  if (!type.startsWith('PPtr<')) return fields;
  return createReference(toNumber(fields.m_FileID), toText(fields.m_PathID));
}

export function readValue(
  reader: ByteReader,
  node: TypeNode,
  createReference: CreateReference,
): Value {
  const value = readUnalignedValue(reader, node, createReference);
  if (node.isAligned) reader.alignTo(4);
  return value;
}
