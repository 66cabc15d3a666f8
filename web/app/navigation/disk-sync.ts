// `shaderpond serve INPUT`: merges the files into the project each time the user saves them in their own editor.
import { Queue } from '../../engine/queue.ts';
import { mergeProjects } from '../document/merge.ts';
import { EMPTY_PROJECT, type FileContent, type Project, withFile } from '../document/project.ts';
import { asProjectFile, unpackProject } from '../document/serialization.ts';
import type { Autosave } from '../drafts/autosave.ts';
import { messages } from '../i18n/i18n.ts';
import { createStarterProject } from '../language/checker.ts';
import { workspace } from '../state/app.ts';
import { runAndReport, showNotice } from '../widgets/notices.ts';

const t = messages({
  conflict: [
    '{name} changed on disk, and you have edited it here too. Your edits are kept.',
    '{name} 在磁盘上已更改，而你也在页面中编辑过它。已保留你在页面中的修改。',
  ],
  take: ['Use the saved file', '改用磁盘上的文件'],
});

interface SavedFiles {
  name: string;
  /** Absent for a bare shader. */
  preset?: string;
  versions: Record<string, string>;
}

type FileCache = Map<string, { version: string; content: FileContent }>;

/** Fetches the files whose version is not in `cache`, and leaves only the listed ones there. */
async function updateFiles(
  { versions }: SavedFiles,
  cache: FileCache,
): Promise<Map<string, FileContent>> {
  for (const name of cache.keys()) if (!Object.hasOwn(versions, name)) cache.delete(name);
  const files = new Map<string, FileContent>();
  for (const [name, version] of Object.entries(versions)) {
    if (cache.get(name)?.version !== version) {
      const response = await fetch(`follow/file?${new URLSearchParams({ name })}`);
      // A file that is gone by now is missing from the next message too.
      if (response.ok)
        cache.set(name, {
          version,
          content: asProjectFile(name, new Uint8Array(await response.arrayBuffer())),
        });
    }
    const content = cache.get(name)?.content;
    if (content !== undefined) files.set(name, content);
  }
  return files;
}

async function toProject(
  { name, preset }: SavedFiles,
  loose: Map<string, FileContent>,
): Promise<Project> {
  if (preset === undefined) return createStarterProject(name, loose);
  const project = unpackProject(preset);
  return { ...project, files: new Map([...loose, ...project.files]) };
}

function reportConflict(name: string, content: FileContent): void {
  const run = (): void => workspace.edit(withFile(workspace.project.peek(), name, content));
  showNotice({
    text: t('conflict', { name }),
    isPersistent: true,
    action: { label: t('take'), run },
  });
}

export function followDisk(autosave: Autosave): void {
  const cache: FileCache = new Map();
  let onDisk = EMPTY_PROJECT;
  let opened = workspace.opened.peek();

  async function receive(saved: SavedFiles): Promise<void> {
    const disk = await toProject(saved, await updateFiles(saved, cache));
    const page = workspace.project.peek();
    if (page === EMPTY_PROJECT) {
      workspace.open(disk);
      opened = disk;
    } else if (workspace.opened.peek() === opened) {
      const { merged, conflicts } = mergeProjects(onDisk, page, disk);
      autosave.markPersisted(merged);
      if (merged !== page) workspace.edit(merged);
      for (const [name, content] of conflicts) reportConflict(name, content);
    } // Otherwise the user has opened something else.
    onDisk = disk;
  }

  const queue = new Queue();
  new EventSource('follow').addEventListener('message', ({ data }) => {
    void runAndReport(() => queue.add(() => receive(JSON.parse(data))));
  });
}
