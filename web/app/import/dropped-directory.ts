// Lists the files of a dropped or chosen directory. A File is only a handle, so none is read yet.
import { isIgnoredPath } from '../../import/unity/project-files.ts';

type FilesByPath = Map<string, File>;

async function listEntries(directory: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = directory.createReader();
  const entries: FileSystemEntry[] = [];
  // Chromium returns at most 100 entries a call.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return entries;
    entries.push(...batch);
  }
}

/** `projectPathLength` is the length of the enclosing project's own path, or 0 above any project. */
async function addEntries(
  entries: FileSystemEntry[],
  files: FilesByPath,
  projectPathLength: number,
): Promise<void> {
  const assets = projectPathLength ? undefined : entries.find(({ name }) => name === 'Assets');
  const rootLength = assets ? assets.fullPath.length - assets.name.length : projectPathLength;
  const addEntry = async (entry: FileSystemEntry): Promise<void> => {
    if (isIgnoredPath(entry.fullPath.slice(rootLength))) return;
    if (entry.isDirectory)
      return addEntries(await listEntries(entry as FileSystemDirectoryEntry), files, rootLength);
    const file = await new Promise<File | undefined>((resolve) =>
      (entry as FileSystemFileEntry).file(resolve, () => resolve(undefined)),
    );
    if (file) files.set(entry.fullPath.slice(1), file);
  };
  await Promise.all(entries.map(addEntry));
}

/** Skips what Unity ignores or regenerates, such as a project's Library. */
export async function listDroppedFiles(entries: FileSystemEntry[]): Promise<FilesByPath> {
  const files: FilesByPath = new Map();
  await addEntries(entries, files, 0);
  return files;
}

/** Shows the browser's directory chooser. */
export function chooseDirectory(onChosen: (files: FilesByPath) => void): void {
  const input = Object.assign(document.createElement('input'), {
    type: 'file',
    webkitdirectory: true,
  });
  input.addEventListener('change', () =>
    onChosen(new Map(Array.from(input.files ?? [], (file) => [file.webkitRelativePath, file]))),
  );
  input.click();
}
