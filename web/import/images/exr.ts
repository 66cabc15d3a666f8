// Reads an OpenEXR file with three.js's loader.
import { FloatType } from 'three';
import { EXRLoader } from 'three/addons/loaders/EXRLoader.js';
import { ByteReader } from '../bytes.ts';
import { checkImageSize, flipRows, type Image } from './image.ts';

/** The loader allocates what the header asks for, so the size is checked first. */
function checkDataWindow(bytes: Uint8Array): void {
  const reader = new ByteReader(bytes, true);
  reader.skip(8);
  for (let name = reader.readTerminatedString(); name; name = reader.readTerminatedString()) {
    reader.readTerminatedString();
    const value = new ByteReader(reader.readBytes(reader.readNumber('Uint32')), true);
    if (name !== 'dataWindow') continue;
    const [left, top, right, bottom] = Array.from({ length: 4 }, () => value.readNumber('Int32'));
    checkImageSize(right - left + 1, bottom - top + 1);
  }
}

export function readExr(bytes: Uint8Array): Image {
  checkDataWindow(bytes);
  const {
    width = 0,
    height = 0,
    data,
  } = new EXRLoader().setDataType(FloatType).parse(new Uint8Array(bytes).buffer);
  return flipRows({ width, height, samples: data as Float32Array });
}
