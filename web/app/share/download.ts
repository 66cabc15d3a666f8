// Downloads a file named after the scene.
import { writeZip } from '../../engine/zip.ts';
import { PRESET_FILE, toFileStem } from '../document/project.ts';
import { selectUsedFiles } from '../document/serialization.ts';
import { addLibraryIncludes } from '../language/library-includes.ts';
import { workspace } from '../state/app.ts';
import { createSnapshot } from '../viewport/snapshot.ts';

/** Long enough for the browser to have read the file. */
const OBJECT_URL_LIFETIME_MS = 60_000;

export function download(file: Blob, extension: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = `${toFileStem(workspace.title.peek())}.${extension}`;
  link.click();
  setTimeout(URL.revokeObjectURL, OBJECT_URL_LIFETIME_MS, link.href);
}

export async function downloadZip(): Promise<void> {
  const project = await createSnapshot();
  // Invalid JSON does not say which files it uses, and this may be the user's only copy.
  const files = workspace.preset.peek() ? selectUsedFiles(project) : new Map(project.files);
  const complete = new Map(await addLibraryIncludes({ ...project, files }));
  const zip = writeZip(complete.set(PRESET_FILE, project.preset));
  download(new Blob([zip], { type: 'application/zip' }), 'zip');
}
