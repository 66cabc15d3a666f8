// What the parts of one export share.
import type { Engine } from '../../../engine/engine.ts';
import type { FileContent } from '../../../engine/types.ts';
import type { OmissionReport } from '../report.ts';
import { createVector, type Fields } from '../serialized.ts';
import type { PackageWriter } from './package-writer.ts';

export type ExportEngine = Pick<
  Engine,
  'describeShader' | 'libraryText' | 'readFile' | 'readMesh' | 'sceneFiles'
>;

/** A preset that has loaded, so its values are valid. */
// biome-ignore lint/suspicious/noExplicitAny: the core has validated it against the preset format.
export type Json = any;

export interface ExportContext {
  engine: ExportEngine;
  writer: PackageWriter;
  report: OmissionReport;
  /** Where the assets that did not come from a Unity project go, with a final slash. */
  directory: string;
  /** The preset's files, and the .meta files of those that came from a project. */
  files: ReadonlyMap<string, FileContent>;
}

/** A file that came from a project keeps its path. */
export function getAssetPath({ directory }: ExportContext, name: string): string {
  return /^(Assets|Packages)\//.test(name) ? name : directory + name.replaceAll('../', '');
}

/** The first value of keyframes, which is reported; or else `value` itself. */
export function freezeValue({ report }: ExportContext, objectName: string, value: Json): Json {
  if (!value?.keys || Array.isArray(value)) return value;
  report.addOmission(objectName, '%s: keyframes are left out, and the first value is kept');
  return value.keys[0][1];
}

/** Takes a colour or a vector in any of a preset's forms. */
export function toNumbers(value: Json): number[] {
  if (typeof value !== 'string') return [value].flat().map(Number);
  return (value.slice(1).match(/../g) ?? []).map((digits) => Number.parseInt(digits, 16) / 255);
}

export function createColor(value: Json, defaultAlpha = 1): Fields {
  const [r = 0, g = 0, b = 0, a = defaultAlpha] = toNumbers(value);
  return createVector('rgba', [r, g, b, a]);
}
