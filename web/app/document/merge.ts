// Three-way merge of a change on disk into a project that may have been edited in the page.
import {
  applyChanges,
  diffText,
  type FileContent,
  isSameContent,
  PRESET_FILE,
  type Project,
  withFile,
} from './project.ts';

/** Both sides' changes to `base`, if a line break lies between them. */
function mergeText(base: string, ours: string, theirs: string): string | undefined {
  const changes = [diffText(base, ours), diffText(base, theirs)];
  const [first, second] = changes.sort((a, b) => a.from - b.from);
  const areDisjoint = first.to < second.from && base.slice(first.to, second.from).includes('\n');
  return areDisjoint ? applyChanges(base, changes) : undefined;
}

function mergeFile(
  base: FileContent | undefined,
  ours: FileContent | undefined,
  theirs: FileContent,
): FileContent | undefined {
  if (isSameContent(ours, theirs) || (ours !== undefined && isSameContent(base, theirs)))
    return ours;
  if (ours === undefined || isSameContent(base, ours)) return theirs;
  const areText =
    typeof base === 'string' && typeof ours === 'string' && typeof theirs === 'string';
  return areText ? mergeText(base, ours, theirs) : undefined;
}

const getAllFiles = ({ preset, files }: Project): Map<string, FileContent> =>
  new Map(files).set(PRESET_FILE, preset);

/** `base` is what was on disk before. In a conflict the page's content is kept. */
export function mergeProjects(
  base: Project,
  page: Project,
  disk: Project,
): { merged: Project; conflicts: Map<string, FileContent> } {
  const [baseFiles, pageFiles] = [getAllFiles(base), getAllFiles(page)];
  const conflicts = new Map<string, FileContent>();
  let merged = page;
  for (const [name, saved] of getAllFiles(disk)) {
    const content = mergeFile(baseFiles.get(name), pageFiles.get(name), saved);
    if (content === undefined) conflicts.set(name, saved);
    else if (content !== pageFiles.get(name)) merged = withFile(merged, name, content);
  }
  return { merged, conflicts };
}
