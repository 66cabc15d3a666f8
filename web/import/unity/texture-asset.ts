// Reads a texture that Unity serialized: a .cubemap, or a Texture2D or Texture3D in an .asset.
import { fromHalfFloat } from 'three/src/extras/DataUtils.js';
import { concatenateBytes } from '../../engine/encoding.ts';
import { DAMAGED, FormatError } from '../format-error.ts';
import {
  checkImageSize,
  expandToRgba,
  flipRows,
  type Image,
  type Samples,
} from '../images/image.ts';
import { CLASS, findObject, toBytes, toNumber } from './serialized.ts';
import { parseSerializedFile } from './serialized-file.ts';

type SampleType = 'byte' | 'short' | 'half' | 'float';

const SAMPLE_SIZES = { byte: 1, short: 2, half: 2, float: 4 };

/** By TextureFormat: the channels in the order stored, and their type. */
const TEXTURE_FORMATS = new Map<number, [channels: string, type: SampleType]>([
  [1, ['a', 'byte']],
  [3, ['rgb', 'byte']],
  [4, ['rgba', 'byte']],
  [5, ['argb', 'byte']],
  [9, ['r', 'short']],
  [14, ['bgra', 'byte']],
  [15, ['r', 'half']],
  [16, ['rg', 'half']],
  [17, ['rgba', 'half']],
  [18, ['r', 'float']],
  [19, ['rg', 'float']],
  [20, ['rgba', 'float']],
  [62, ['rg', 'byte']],
  [63, ['r', 'byte']],
]);

/** From the GraphicsFormat that a Texture3D has since Unity 2019, to TextureFormat. */
const GRAPHICS_FORMATS = new Map([
  [4, 4],
  [5, 63],
  [8, 4],
  [45, 15],
  [48, 17],
  [49, 18],
  [52, 20],
]);

function decodeSamples(bytes: Uint8Array<ArrayBuffer>, type: SampleType): Samples {
  if (type === 'half') return Float32Array.from(new Uint16Array(bytes.buffer), fromHalfFloat);
  if (type === 'float') return new Float32Array(bytes.buffer);
  return type === 'short' ? new Uint16Array(bytes.buffer) : bytes;
}

/** Gives a cube's faces, or a volume's slices, as a vertical strip. */
export function readTextureAsset(bytes: Uint8Array): Image {
  const texture = findObject(
    parseSerializedFile(bytes),
    CLASS.texture2D,
    CLASS.cubemap,
    CLASS.texture3D,
  );
  if (!texture) throw new FormatError('it holds no texture');
  const { fields, classId } = texture;
  const [width, height] = [toNumber(fields.m_Width), toNumber(fields.m_Height)];
  const layerCount = classId === CLASS.cubemap ? 6 : toNumber(fields.m_Depth, 1);
  checkImageSize(width, height * layerCount);
  const hasGraphicsFormat = fields.m_ColorSpace !== undefined && classId === CLASS.texture3D;
  const formatId = toNumber(fields.m_TextureFormat ?? fields.m_Format);
  const format = TEXTURE_FORMATS.get(
    hasGraphicsFormat ? (GRAPHICS_FORMATS.get(formatId) ?? 0) : formatId,
  );
  if (!format) throw new FormatError(`its texture format, ${formatId}, is compressed or unknown`);

  const [channels, type] = format;
  const data = toBytes(fields._typelessdata ?? fields['image data']);
  const layerSize = width * height * channels.length * SAMPLE_SIZES[type];
  if (data.length < layerCount * layerSize) throw new FormatError(DAMAGED);
  // Each face of a cube is followed by its own mipmaps. A volume's come after all of its slices.
  const layerStride = classId === CLASS.cubemap ? data.length / 6 : layerSize;
  const layers = Array.from({ length: layerCount }, (_, layer) =>
    data.subarray(layer * layerStride).subarray(0, layerSize),
  );
  // Rows run upwards, except in a cube. Reversing the layers keeps their order through the flip.
  const isFlipped = classId !== CLASS.cubemap;
  const source = decodeSamples(concatenateBytes(isFlipped ? layers.reverse() : layers), type);
  const offsets = Array.from('rgba', (channel) => channels.indexOf(channel));
  const samples = expandToRgba(source, width * height * layerCount, {
    offsets,
    stride: channels.length,
  });
  const image = { width, height: height * layerCount, samples };
  return isFlipped ? flipRows(image) : image;
}
