// Makes a project from loose files or from a zip.
import { decodeText } from '../../engine/encoding.ts';
import { isGraphAssetMeta, isGraphFile } from '../../engine/graph-files.ts';
import { readZip } from '../../engine/zip.ts';
import {
  type Files,
  isImageFile,
  isMeshFile,
  isShaderFile,
  isSourceFile,
  PRESET_FILE,
  type Project,
} from '../document/project.ts';
import { asProjectFile, unpackProject } from '../document/serialization.ts';
import { createStarterProject } from '../language/checker.ts';
import { removeLibraryIncludes } from '../language/library-includes.ts';

/** A .bin is a glTF's geometry. */
export const isGltfPart = (name: string): boolean => /\.(gltf|bin)$/i.test(name);
export const isProjectFile = (name: string): boolean =>
  isSourceFile(name) || isImageFile(name) || isMeshFile(name) || isGltfPart(name);

export function selectProjectFiles(files: Files, predicate: (name: string) => boolean): Files {
  const selected = [...files].filter(([name]) => predicate(name));
  return new Map(selected.map(([name, content]) => [name, asProjectFile(name, content)]));
}

export async function createProject(entry: string, files: Files): Promise<Project> {
  const isKept = (name: string): boolean =>
    isProjectFile(name) || (isGraphFile(entry) && isGraphAssetMeta(name));
  if (isShaderFile(entry)) return createStarterProject(entry, selectProjectFiles(files, isKept));
  const project = unpackProject(decodeText(files.get(entry) ?? ''));
  // A preset or an include may name a file of any kind.
  const others = selectProjectFiles(files, (name) => name !== entry && name !== PRESET_FILE);
  return { ...project, files: new Map([...others, ...project.files]) };
}

export async function unzipProject(name: string, bytes: Uint8Array): Promise<Project> {
  const { entry, files } = readZip(name, bytes);
  return removeLibraryIncludes(await createProject(entry, files));
}
