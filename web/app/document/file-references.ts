// Renames a project's file, and updates the preset and the `#include` lines that name it.
import { META_SUFFIX } from '../../engine/graph-files.ts';
import { getDirectory, getFileName, resolveSibling } from '../../import/paths.ts';
import {
  findStrings,
  type JSONPath,
  type JsonEdit,
  parseJson,
  setJsonValues,
} from './json-edit.ts';
import { type FileContent, type Files, isSourceFile, type Project } from './project.ts';

const INCLUDE_LINE = /^([ \t]*#[ \t]*include(?:_with_pragmas)?[ \t]*")([^"\n]+)"/gm;
/** Strings under these keys are names or labels, even if a file has the same name. */
const NON_FILE_KEYS = [
  'name',
  'description',
  'material',
  'materials',
  'keywords',
  'post',
  'to',
  'from',
];

/** Whether `name` is a relative path with forward slashes that stays inside the project. */
export const isValidFileName = (name: string): boolean =>
  !/[\\:"]/.test(name) && name.split('/').every((part) => !['', '.', '..'].includes(part));

function getRelativePath(directory: string, name: string): string {
  let [common, prefix] = [directory, ''];
  while (!name.startsWith(common)) {
    [common, prefix] = [getDirectory(common.slice(0, -1)), `${prefix}../`];
  }
  return prefix + name.slice(common.length);
}

/** As the core does: the exact name, or else one that differs only in case. */
function findFile(files: Files, name: string): string | undefined {
  if (files.has(name)) return name;
  return [...files.keys()].find((other) => other.toLowerCase() === name.toLowerCase());
}

function isFileReference(path: JSONPath): boolean {
  const key = path.findLast((part) => typeof part === 'string');
  return !NON_FILE_KEYS.includes(key ?? '');
}

/** The paths of the preset's strings that name `file`. */
export function findPresetReferences({ preset, files }: Project, file: string): JSONPath[] {
  const baseName = getFileName(file).toLowerCase();
  const namesFile = (text: string): boolean =>
    text.toLowerCase().endsWith(baseName) && findFile(files, resolveSibling('', text)) === file;
  const strings = findStrings(parseJson(preset), []);
  return strings
    .filter(([path, text]) => isFileReference(path) && namesFile(text))
    .map(([path]) => path);
}

/** The preset's JSON must parse. The files keep their order, and `file` its .meta file. */
export function renameFile(project: Project, file: string, newName: string): Project {
  const { files } = project;
  const newNames = new Map([
    [file, newName],
    [file + META_SUFFIX, newName + META_SUFFIX],
  ]);
  const rename = (name: string): string => newNames.get(name) ?? name;
  const updateIncludes = (name: string, source: string): string =>
    source.replace(INCLUDE_LINE, (line, directive: string, path: string) => {
      const target =
        findFile(files, resolveSibling(name, path)) ?? findFile(files, resolveSibling('', path));
      const isMoved = name === file && getDirectory(file) !== getDirectory(newName);
      if (target === undefined || (target !== file && !isMoved)) return line;
      return `${directive}${getRelativePath(getDirectory(rename(name)), rename(target))}"`;
    });
  // A deleted file may have left a .meta file under the new name.
  const keptFiles = [...files].filter(([name]) => name !== newName + META_SUFFIX);
  const entries = keptFiles.map(([name, content]): [string, FileContent] => [
    rename(name),
    isSourceFile(name) && typeof content === 'string' ? updateIncludes(name, content) : content,
  ]);
  const edits = findPresetReferences(project, file).map((path): JsonEdit => [path, newName]);
  return { preset: setJsonValues(project.preset, edits), files: new Map(entries) };
}
