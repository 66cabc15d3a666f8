// Reads the first image of a TIFF file.
import { decode, type TiffIfd } from 'tiff';
import { FormatError } from '../format-error.ts';
import { checkImageSize, expandToRgba, getMaxSample, type Image, type Samples } from './image.ts';

/** Values of the PhotometricInterpretation tag. The library itself inverts WhiteIsZero. */
const RGB = 2;
const PALETTE = 3;
/** None, LZW, and Deflate under both of its codes. */
const COMPRESSIONS = [1, 5, 8, 32946];

function checkLayout(directory: TiffIfd): void {
  checkImageSize(directory.width, directory.height);
  if (!COMPRESSIONS.includes(directory.compression)) {
    throw new FormatError('its compression is not LZW or ZIP; save it with one of those, or none');
  }
  if (directory.planarConfiguration === 2 && directory.samplesPerPixel > 1) {
    throw new FormatError('its channels are stored apart; save it with interleaved pixel order');
  }
  if (directory.type > PALETTE)
    throw new FormatError('its colour mode is not RGB, grayscale or indexed');
}

function expandPalette({ data, palette = [] }: TiffIfd): Samples {
  const rgba = new Uint8Array(4 * data.length).fill(255);
  data.forEach((index, pixel) => {
    for (let channel = 0; channel < 3; channel++)
      rgba[4 * pixel + channel] = palette[index][channel] >> 8;
  });
  return rgba;
}

export function readTiff(bytes: Uint8Array): Image {
  checkLayout(decode(bytes, { pages: [0], ignoreImageData: true })[0]);
  const [directory] = decode(bytes, { pages: [0] });
  const { width, height, data, samplesPerPixel: stride } = directory;
  if (directory.type === PALETTE) return { width, height, samples: expandPalette(directory) };
  let source = data instanceof Float64Array ? new Float32Array(data) : data;
  if (directory.bitsPerSample === 1) source = source.map((bit) => bit * getMaxSample(source));
  const colorOffsets = directory.type === RGB ? [0, 1, 2] : [0, 0, 0];
  const alphaOffset = colorOffsets[2] + 1;
  const offsets = [...colorOffsets, alphaOffset < stride ? alphaOffset : -1];
  return { width, height, samples: expandToRgba(source, width * height, { offsets, stride }) };
}
