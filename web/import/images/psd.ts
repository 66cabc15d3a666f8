// Reads the merged image of a Photoshop file, as Unity does. The libraries on npm drop an alpha
// channel that is not layer transparency, and stb_image removes a white matte that is not there.
import { ByteReader } from '../bytes.ts';
import { FormatError } from '../format-error.ts';
import {
  checkImageSize,
  createSamples,
  expandToRgba,
  getMaxSample,
  type Image,
  type Samples,
} from './image.ts';

const GRAYSCALE = 1;
const INDEXED = 2;
const RGB = 3;
const CMYK = 4;
const COLOR_CHANNEL_COUNTS = new Map([
  [GRAYSCALE, 1],
  [INDEXED, 1],
  [RGB, 3],
  [CMYK, 4],
]);

function readSection(reader: ByteReader): Uint8Array {
  return reader.readBytes(reader.readNumber('Uint32'));
}

/** A negative layer count says that the first extra channel is the layers' transparency. */
function hasLayerTransparency(layerSection: Uint8Array): boolean {
  const reader = new ByteReader(layerSection, false);
  return (
    layerSection.length >= 6 && reader.readNumber('Uint32') > 0 && reader.readNumber('Int16') < 0
  );
}

function unpackBits(reader: ByteReader, size: number): Uint8Array {
  const bytes = new Uint8Array(size);
  for (let offset = 0; offset < size;) {
    const header = reader.readNumber('Int8');
    if (header >= 0) {
      bytes.set(reader.readBytes(header + 1), offset);
      offset += header + 1;
    } else if (header > -128) {
      bytes.fill(reader.readNumber('Uint8'), offset, offset + 1 - header);
      offset += 1 - header;
    }
  }
  return bytes;
}

function decodeBigEndian(bytes: Uint8Array, bitDepth: number): Samples {
  if (bitDepth === 8) return bytes;
  const reader = new ByteReader(bytes, false);
  const samples = createSamples(bitDepth, (8 * bytes.length) / bitDepth);
  return samples.map(() => reader.readNumber(bitDepth === 16 ? 'Uint16' : 'Float32'));
}

/** Replaces each colour sample by `convert(sample, pixel, channel)`. */
function convertColors(
  rgba: Samples,
  convert: (sample: number, pixel: number, channel: number) => number,
): void {
  const rounding = rgba instanceof Float32Array ? 0 : 0.5;
  for (let index = 0; index < rgba.length; index++) {
    if (index % 4 < 3) rgba[index] = convert(rgba[index], index >> 2, index % 4) + rounding;
  }
}

export function readPsd(bytes: Uint8Array): Image {
  const reader = new ByteReader(bytes, false);
  reader.skip(4);
  if (reader.readNumber('Uint16') !== 1)
    throw new FormatError('it is a PSB file; save it as a PSD');
  reader.skip(6);
  const channelCount = reader.readNumber('Uint16');
  const [height, width] = [reader.readNumber('Uint32'), reader.readNumber('Uint32')];
  const [bitDepth, mode] = [reader.readNumber('Uint16'), reader.readNumber('Uint16')];
  checkImageSize(width, height);
  const colorCount = COLOR_CHANNEL_COUNTS.get(mode);
  if (!colorCount) throw new FormatError('its colour mode is not RGB, grayscale, indexed or CMYK');
  const palette = readSection(reader);
  readSection(reader);
  const hasMatte = hasLayerTransparency(readSection(reader));

  const pixelCount = width * height;
  const hasAlpha = channelCount > colorCount;
  const size = (pixelCount * (colorCount + Number(hasAlpha)) * bitDepth) / 8;
  const isPacked = reader.readNumber('Uint16') === 1;
  if (isPacked) reader.skip(2 * height * channelCount);
  const planes = decodeBigEndian(
    isPacked ? unpackBits(reader, size) : reader.readBytes(size),
    bitDepth,
  );
  const offsets = [0, 1, 2].map((channel) => (colorCount === 1 ? 0 : channel * pixelCount));
  const samples = expandToRgba(planes, pixelCount, {
    offsets: [...offsets, hasAlpha ? colorCount * pixelCount : -1],
    stride: 1,
  });

  const max = getMaxSample(samples);
  if (mode === INDEXED)
    convertColors(samples, (index, _, channel) => palette[256 * channel + index]);
  // Inks are stored inverted, so that full ink is 0.
  if (mode === CMYK)
    convertColors(samples, (ink, pixel) => (ink * planes[3 * pixelCount + pixel]) / max);
  if (hasMatte && hasAlpha) {
    convertColors(samples, (sample, pixel) => {
      const alpha = samples[4 * pixel + 3] / max;
      return alpha > 0 ? Math.max(max - (max - sample) / alpha, 0) : sample;
    });
  }
  return { width, height, samples };
}
