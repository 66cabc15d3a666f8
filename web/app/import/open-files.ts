// Decides whether dropped or chosen files are a Unity project, and otherwise imports them one by one.
import { loadArchiveReaders } from '../../import/index.ts';
import { isSourceFile } from '../document/project.ts';
import { messages } from '../i18n/i18n.ts';
import { runAndReport, showError } from '../widgets/notices.ts';
import { chooseDirectory, listDroppedFiles } from './dropped-directory.ts';
import { type ImportTarget, importFiles } from './file-import.ts';

const t = messages({
  needsProject: [
    '{name} refers to other files of its Unity project. Drop the whole project directory, or a zip of it.',
    '{name} 引用了其 Unity 项目中的其他文件。请拖入整个项目目录，或它的 zip 压缩包。',
  ],
  noAssets: ['{name} has no scene, prefab or material.', '{name} 中没有场景、预制件或材质。'],
});

/** A directory with more files than this, and no Unity assets, is not a preset with its files. */
const MAX_LOOSE_FILES = 200;

const tryUnityProject = async (source: File | Map<string, File>): Promise<boolean> =>
  (await import('./unity-project.tsx')).openUnityProject(source);

/** For a package without a scene, prefab or material: its shaders and includes open as if dropped. */
async function openPackageSources(archive: File, target: ImportTarget): Promise<void> {
  const { openUnityPackage } = await loadArchiveReaders();
  const { paths, read } = openUnityPackage(
    archive.name,
    new Uint8Array(await archive.arrayBuffer()),
  );
  const readFile = async (path: string): Promise<File> =>
    new File([(await read(path)).slice()], path);
  const sources = await Promise.all(paths.filter(isSourceFile).map(readFile));
  if (sources.length === 0) return showError(t('noAssets', { name: archive.name }));
  await importFiles(sources, target);
}

export async function openFiles(files: readonly File[], target: ImportTarget): Promise<void> {
  const archive = files.find(({ name }) => /\.(zip|unitypackage)$/i.test(name));
  if (archive && (await tryUnityProject(archive))) return;
  if (archive && !/\.zip$/i.test(archive.name)) return openPackageSources(archive, target);
  const scene = files.find(({ name }) => /\.(unity|prefab)$/i.test(name));
  if (scene) return showError(t('needsProject', { name: scene.name }));
  await importFiles(files, target);
}

async function openDirectory(files: Map<string, File>): Promise<void> {
  if (await tryUnityProject(files)) return;
  const [directory = ''] = [...files.keys()][0]?.split('/') ?? [];
  if (files.size === 0 || files.size > MAX_LOOSE_FILES)
    return showError(t('noAssets', { name: directory }));
  const rename = ([path, file]: [string, File]): File =>
    new File([file], path.replace(`${directory}/`, ''));
  await importFiles([...files].map(rename), {});
}

export const openDroppedEntries = async (entries: FileSystemEntry[]): Promise<void> =>
  openDirectory(await listDroppedFiles(entries));

export const chooseProjectDirectory = (): void =>
  chooseDirectory((files) => void runAndReport(() => openDirectory(files)));

/** Shows the browser's file chooser, and opens the result. */
export function chooseFiles(target: ImportTarget = {}): void {
  const multiple = target.slot?.type !== '2D';
  const input = Object.assign(document.createElement('input'), { type: 'file', multiple });
  input.addEventListener('change', () =>
    runAndReport(() => openFiles([...(input.files ?? [])], target)),
  );
  input.click();
}
