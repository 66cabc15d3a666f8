// Handles the core's requests for a file converted to one of its own formats.
import { describeFailure } from './format-error.ts';
import type { ReadFile } from './models/convert.ts';

/** `kind` is `mesh` or `image`. Returns the converted file or, for the core to report where the file is named, the reason as text. */
export async function convertFile(
  kind: string,
  file: string,
  bytes: Uint8Array,
  readFile: ReadFile,
): Promise<Uint8Array> {
  try {
    if (kind === 'image') return await (await import('./images/convert.ts')).convertImage(bytes);
    return await (await import('./models/convert.ts')).convertModel(file, bytes, readFile);
  } catch (error) {
    return new TextEncoder().encode(describeFailure(error));
  }
}
