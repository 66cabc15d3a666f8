// The library's includes that Unity lacks. An exported zip carries copies of them, which do not become
// the user's files when it is opened again.
import { type Files, normalizeText, type Project } from '../document/project.ts';
import { getLanguageClient } from './checker.ts';

const EXPORTED_INCLUDES = ['Ripples.cginc'];

/** A failed worker must not prevent an export or an import, so this then gives undefined. */
function readLibraryFile(project: Project, name: string): Promise<string | undefined> {
  return getLanguageClient(project)
    .request('libraryText', name)
    .catch(() => undefined);
}

/** The project's files, with a copy of each include that one of them names and that Unity lacks. */
export async function addLibraryIncludes(project: Project): Promise<Files> {
  const files = new Map(project.files);
  const sources = [...files.values()].filter((it) => typeof it === 'string');
  for (const name of EXPORTED_INCLUDES) {
    // A mention in a comment only adds a file that is not needed.
    const isNamed = sources.some((text) => text.toLowerCase().includes(name.toLowerCase()));
    const text = isNamed && !files.has(name) && (await readLibraryFile(project, name));
    if (text) files.set(name, text);
  }
  return files;
}

/** Removes the copies that `addLibraryIncludes` made, unless they have been edited. */
export async function removeLibraryIncludes(project: Project): Promise<Project> {
  const files = new Map(project.files);
  for (const name of EXPORTED_INCLUDES.filter((it) => files.has(it))) {
    const text = await readLibraryFile(project, name);
    if (text !== undefined && files.get(name) === normalizeText(text)) files.delete(name);
  }
  return { ...project, files };
}
