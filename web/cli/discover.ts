// Classifies the files that a directory search finds, and matches them against globs.
import { readFileSync, statSync } from 'node:fs';
import { basename, posix, relative, sep } from 'node:path';
import { decodeText } from '../engine/encoding.ts';
import { LIMIT_PRESET_BYTES } from '../engine/limits.ts';
import { tryOrUndefined } from '../engine/node/directory-index.ts';

/** JSON with every key of any one list is a preset, so that one misspelled key cannot hide it. */
const PRESET_SIGNATURES = [
  [/"materials"\s*:\s*\{/, /"objects"\s*:\s*\[/],
  [/"materials"\s*:\s*\{/, /"shader"\s*:\s*"/],
  [/"objects"\s*:\s*\[/, /"mesh"\s*:/, /"materials?"\s*:/],
];

export function isDirectory(path: string): boolean {
  return tryOrUndefined(() => statSync(path).isDirectory()) ?? false;
}

/** Tests the text and not the parsed JSON, so that a preset with a syntax error is still found. */
export function isPreset(path: string): boolean {
  if (basename(path).toLowerCase() === 'preset.json') return true;
  if (!/\.json$/i.test(path)) return false;
  const readText = (): string =>
    statSync(path).size > LIMIT_PRESET_BYTES ? '' : decodeText(readFileSync(path));
  const text = tryOrUndefined(readText) ?? '';
  return PRESET_SIGNATURES.some((keys) => keys.every((key) => key.test(text)));
}

export function toPosixPath(path: string): string {
  return path.replaceAll(sep, '/');
}

/**
 * Whether `glob` matches `path` or a directory above it: as written, or relative to the working
 * directory or to `searchRoot`. A glob without a slash matches a name at any depth in `searchRoot`.
 */
export function matchesGlob(path: string, searchRoot: string, glob: string): boolean {
  const pattern = posix.normalize(toPosixPath(glob)).replace(/\/$/, '');
  const pathInRoot = relative(searchRoot, path);
  if (pathInRoot.split(sep).some((name) => posix.matchesGlob(name, pattern))) return true;
  return [path, relative('.', path), pathInRoot]
    .map(toPosixPath)
    .some((form) => posix.matchesGlob(form, pattern) || posix.matchesGlob(form, `${pattern}/**`));
}
