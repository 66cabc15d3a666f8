// Reads Unity's binary serialization, from format 14 (Unity 5.0) on: a big-endian header, a type
// tree for each class, a table of objects, and the GUIDs of the assets that they refer to.
import { ByteReader } from '../bytes.ts';
import { DAMAGED, FormatError } from '../format-error.ts';
import { CLASS, type Fields, Reference, type Scope, toFields } from './serialized.ts';
import { readTypeTree, readValue, type TypeNode } from './type-tree.ts';

/** The first format version with each feature. */
const SINCE = {
  unity5: 14,
  strippedObjects: 15,
  typeIndices: 16,
  scriptIndexInType: 17,
  typeDependencies: 21,
  largeFiles: 22,
};
const MAX_PLAUSIBLE_VERSION = 99;

interface SerializedType {
  /** Before `typeIndices`, a script's class is negative. */
  classId: number;
  tree: TypeNode;
}

interface ObjectEntry {
  fileId: string;
  start: number;
  size: number;
  type: SerializedType;
  isStripped: boolean;
}

function readType(reader: ByteReader, version: number): SerializedType {
  const classId = reader.readNumber('Int32');
  if (version >= SINCE.typeIndices) reader.skip(1);
  if (version >= SINCE.scriptIndexInType) reader.skip(2);
  const isScript = version >= SINCE.typeIndices ? classId === CLASS.monoBehaviour : classId < 0;
  reader.skip(isScript ? 32 : 16);
  const tree = readTypeTree(reader, version);
  if (version >= SINCE.typeDependencies) reader.skip(4 * reader.readNumber('Int32'));
  return { classId, tree };
}

function readObjectEntry(
  reader: ByteReader,
  version: number,
  types: SerializedType[],
): ObjectEntry {
  reader.alignTo(4);
  const fileId = String(reader.readInt64());
  const start =
    version >= SINCE.largeFiles ? Number(reader.readInt64()) : reader.readNumber('Uint32');
  const size = reader.readNumber('Uint32');
  const typeId = reader.readNumber('Int32');
  const hasIndex = version >= SINCE.typeIndices;
  const type = hasIndex ? types[typeId] : types.find(({ classId }) => classId === typeId);
  if (!type) throw new FormatError(DAMAGED);
  if (!hasIndex) reader.skip(2);
  if (version < SINCE.scriptIndexInType) reader.skip(2);
  const hasStrippedFlag = version >= SINCE.strippedObjects && version < SINCE.scriptIndexInType;
  const isStripped = hasStrippedFlag && reader.readNumber('Uint8') !== 0;
  return { fileId, start, size, type, isStripped };
}

function skipScriptEntry(reader: ByteReader): void {
  reader.skip(4);
  reader.alignTo(4);
  reader.skip(8);
}

/** A GUID's text has the low digit of each byte first. */
function readExternalGuid(reader: ByteReader): string {
  reader.readTerminatedString();
  const digits = [...reader.readBytes(16)].flatMap((byte) => [byte & 15, byte >> 4]);
  reader.skip(4);
  reader.readTerminatedString();
  return digits.map((digit) => digit.toString(16)).join('');
}

function readList<T>(reader: ByteReader, readItem: () => T): T[] {
  const items: T[] = [];
  for (let count = reader.readNumber('Int32'); count > 0; count--) items.push(readItem());
  return items;
}

function readHeader(reader: ByteReader): { version: number; dataOffset: number } {
  reader.skip(8);
  const version = reader.readNumber('Uint32');
  if (version === 0 || version > MAX_PLAUSIBLE_VERSION)
    throw new FormatError('it is not a Unity asset');
  if (version < SINCE.unity5) {
    throw new FormatError('it is a binary file from before Unity 5; save it in a later Unity');
  }
  let dataOffset = reader.readNumber('Uint32');
  const isLittleEndian = reader.readBytes(4)[0] === 0;
  if (version >= SINCE.largeFiles) {
    reader.skip(12);
    dataOffset = Number(reader.readInt64());
    reader.skip(8);
  }
  reader.isLittleEndian = isLittleEndian;
  reader.readTerminatedString();
  reader.skip(4);
  if (!reader.readNumber('Uint8'))
    throw new FormatError('it is from a built game, and has no type trees');
  return { version, dataOffset };
}

export function parseBinaryFile(bytes: Uint8Array): Scope {
  const reader = new ByteReader(bytes, false);
  const { version, dataOffset } = readHeader(reader);
  const types = readList(reader, () => readType(reader, version));
  const entries = readList(reader, () => readObjectEntry(reader, version, types));
  readList(reader, () => skipScriptEntry(reader));
  const guids = readList(reader, () => readExternalGuid(reader));

  const scope: Scope = new Map();
  const createReference = (fileIndex: number, fileId: string): Reference =>
    new Reference(fileId, guids[fileIndex - 1] ?? scope);
  for (const { fileId, start, size, type, isStripped } of entries) {
    reader.offset = dataOffset + start;
    const data = reader.readBytes(size);
    let fields: Fields | undefined;
    scope.set(fileId, {
      classId: type.classId < 0 ? CLASS.monoBehaviour : type.classId,
      isStripped,
      get fields() {
        fields ??= toFields(
          readValue(new ByteReader(data, reader.isLittleEndian), type.tree, createReference),
        );
        return fields;
      },
    });
  }
  return scope;
}
