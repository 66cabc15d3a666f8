// Reads the values and keywords of a .mat file that is outside its project. Its shader and textures
// are named by GUIDs, which mean nothing there.
import { createErrorDiagnostic, DiagnosticError } from '../../engine/diagnostics.ts';
import { decodeText, toCoreBytes } from '../../engine/encoding.ts';
import type { FileContent } from '../../engine/types.ts';
import { describeFailure, FormatError } from '../format-error.ts';
import { PropertyError, readSavedMaterial } from './saved-material.ts';
import { CLASS, findObject } from './serialized.ts';
import { parseSerializedFile } from './serialized-file.ts';

export type MaterialValue = number | number[] | { tiling: number[]; offset: number[] };

export interface UnityMaterial {
  /** Unity keeps those of a material's earlier shaders too: use only what the shader lists. */
  properties: Record<string, MaterialValue>;
  keywords: string[];
  queue?: number;
}

/** The position of the property's value, if the file has it as `name: value`. */
function locateProperty(text: string, name: string): { line: number; column: number } | undefined {
  const key = ` ${name}: `;
  const lines = text.split(/\r\n?|\n/);
  const index = lines.findIndex((line) => line.includes(key));
  return index < 0
    ? undefined
    : { line: index + 1, column: lines[index].indexOf(key) + key.length + 1 };
}

function readValues(content: FileContent): UnityMaterial {
  const material = findObject(parseSerializedFile(toCoreBytes(content)), CLASS.material);
  if (!material) throw new FormatError('it holds no material');
  const { numbers, vectors, textures, keywords, queue } = readSavedMaterial(material.fields);
  const transforms = Array.from(textures, ([name, { tiling, offset }]) => [
    name,
    { tiling, offset },
  ]);
  return {
    properties: Object.fromEntries([...transforms, ...numbers, ...vectors]),
    keywords,
    ...(queue >= 0 && { queue }),
  };
}

/** Throws a DiagnosticError at `file` if `content` is no material. */
export function readUnityMaterial(file: string, content: FileContent): UnityMaterial {
  try {
    return readValues(content);
  } catch (error) {
    const diagnostic = createErrorDiagnostic(
      file,
      'bad-material',
      'cannot read "%s": %s',
      file,
      describeFailure(error),
    );
    const position =
      error instanceof PropertyError
        ? locateProperty(decodeText(content), error.property)
        : undefined;
    throw new DiagnosticError([{ ...diagnostic, ...position }]);
  }
}
