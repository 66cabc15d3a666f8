// Decodes the image formats that the core does not. Each reader is loaded when it is first needed.
import { FormatError, startsWithText } from '../format-error.ts';
import { encodeImageFile, type Image } from './image.ts';

async function readImage(bytes: Uint8Array): Promise<Image> {
  const hasSignature = (...signatures: string[]): boolean =>
    signatures.some((signature) => startsWithText(bytes, signature));
  if (hasSignature('8BPS')) return (await import('./psd.ts')).readPsd(bytes);
  if (hasSignature('II*\0', 'MM\0*')) return (await import('./tiff.ts')).readTiff(bytes);
  if (hasSignature('v/1\x01')) return (await import('./exr.ts')).readExr(bytes);
  if (hasSignature('%YAML', '\0'))
    return (await import('../unity/texture-asset.ts')).readTextureAsset(bytes);
  throw new FormatError('it is not a TIFF, PSD, OpenEXR or Unity texture file');
}

export async function convertImage(bytes: Uint8Array): Promise<Uint8Array> {
  return encodeImageFile(await readImage(bytes));
}
