// Reading binary data.
import { DAMAGED, FormatError } from './format-error.ts';

export type NumberType =
  'Int8' | 'Uint8' | 'Int16' | 'Uint16' | 'Int32' | 'Uint32' | 'Float32' | 'Float64';

const SIZES: Record<NumberType, number> = {
  Int8: 1,
  Uint8: 1,
  Int16: 2,
  Uint16: 2,
  Int32: 4,
  Uint32: 4,
  Float32: 4,
  Float64: 8,
};

/** A cursor over bytes. Reading past their end throws a FormatError. */
export class ByteReader {
  offset = 0;
  isLittleEndian: boolean;

  readonly #bytes: Uint8Array;
  readonly #view: DataView;

  constructor(bytes: Uint8Array, isLittleEndian: boolean) {
    this.#bytes = bytes;
    this.#view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    this.isLittleEndian = isLittleEndian;
  }

  get remainingSize(): number {
    return this.#bytes.length - this.offset;
  }

  /** Returns the offset before it. */
  skip(size: number): number {
    if (!(size >= 0 && size <= this.remainingSize)) throw new FormatError(DAMAGED);
    this.offset += size;
    return this.offset - size;
  }

  alignTo(multiple: number): void {
    this.offset = Math.min(Math.ceil(this.offset / multiple) * multiple, this.#bytes.length);
  }

  readNumber(type: NumberType): number {
    return this.#view[`get${type}`](this.skip(SIZES[type]), this.isLittleEndian);
  }

  readInt64(): bigint {
    return this.#view.getBigInt64(this.skip(8), this.isLittleEndian);
  }

  /** A view, not a copy. */
  readBytes(size: number): Uint8Array {
    return this.#bytes.subarray(this.skip(size), this.offset);
  }

  /** UTF-8, up to a zero byte. */
  readTerminatedString(): string {
    const text = this.readBytes(this.#bytes.indexOf(0, this.offset) - this.offset);
    this.skip(1);
    return new TextDecoder().decode(text);
  }
}
