// Imports dropped or chosen files. A preset, a zip or a new shader opens as a new project; other files
// are validated, added to the project and assigned. One notice reports on every file.
import { decodeText } from '../../engine/encoding.ts';
import { isGraphAssetMeta, isGraphFile, META_SUFFIX } from '../../engine/graph-files.ts';
import { LIMIT_FILE_BYTES } from '../../engine/limits.ts';
import { findPresetReferences } from '../document/file-references.ts';
import { getKeysAt } from '../document/json-edit.ts';
import {
  type FileContent,
  type Files,
  isImageFile,
  isMaterialFile,
  isMeshFile,
  isSameContent,
  isShaderFile,
  isSourceFile,
  type Project,
  withFile,
} from '../document/project.ts';
import { findUniqueName } from '../document/unique-name.ts';
import { messages } from '../i18n/i18n.ts';
import type { TextureSlot } from '../language/texture-slots.ts';
import { openNewProject } from '../navigation/navigation.ts';
import {
  createProject,
  isGltfPart,
  isProjectFile,
  selectProjectFiles,
  unzipProject,
} from '../navigation/project-files.ts';
import { workspace } from '../state/app.ts';
import { activeMaterial, selectedFile, selectedObject } from '../state/selection.ts';
import { getErrorMessage, type Notice, type NoticeDetail, showNotice } from '../widgets/notices.ts';
import { addUnityMaterial, assignMesh, assignUnityMaterial } from './asset-assignment.ts';
import { findMeshError, findTextureError } from './asset-validation.ts';
import { ImportJob } from './import-job.ts';
import { placeIncludes } from './include-placement.ts';
import { assignImages, assignToSlot } from './texture-assignment.ts';

const t = messages({
  tooLarge: ['{name} is larger than the limit of {size} MB.', '{name} 超过了 {size} MB 的上限。'],
  unreadable: ['{name} could not be read.', '无法读取 {name}。'],
  unknown: [
    'Shaderpond cannot use {name}: it is no shader, preset, image, mesh or material.',
    'Shaderpond 无法使用 {name}：它不是着色器、预设、图片、模型或材质。',
  ],
  script: [
    'Skipped {name}: Shaderpond runs no C# scripts.',
    '已跳过 {name}：Shaderpond 不运行 C# 脚本。',
  ],
  invalid: ['{name} was not imported: {reason}', '未导入 {name}：{reason}'],
  secondProject: [
    '{name} was not opened: only one preset or zip opens at a time.',
    '未打开 {name}：一次只能打开一个预设或 zip。',
  ],
  opened: ['Opened {name}.', '已打开 {name}。'],
  added: ['Added {name}.', '已添加 {name}。'],
  identical: ['{name} is already in the project.', '{name} 已在项目中。'],
  replaced: ['Replaced {name}.', '已替换 {name}。'],
  renamed: [
    'The project has a different {name}, so the new one is named {newName}.',
    '项目中已有另一个 {name}，因此新文件命名为 {newName}。',
  ],
  replaceInstead: ['Replace instead', '改为替换'],
  invalidPreset: [
    'Cannot assign {name}: preset.json is invalid.',
    '无法指定 {name}：preset.json 无效。',
  ],
  summary: ['Imported {count} of {total} files.', '已导入 {total} 个文件中的 {count} 个。'],
});

export interface ImportTarget {
  /** The texture slot that the files were dropped on. */
  readonly slot?: TextureSlot;
  /** Adds the files to the open project, shaders included, and assigns none. */
  readonly isAddOnly?: boolean;
  /** Overwrites an image or a mesh of the same name. By default both are kept. */
  readonly overwrites?: boolean;
}

/** Files that accompany Unity's assets and OBJ meshes, and are ignored without a report. */
const isSidecar = (name: string): boolean => /\.(meta|mtl)$/i.test(name);
const isZip = (name: string): boolean => /\.zip$/i.test(name);
/** A preset with a syntax error still opens, so that it can be fixed in the editor. */
const isPreset = (name: string, content: FileContent): boolean =>
  /\.json$/i.test(name) && /"(materials|objects)"/.test(decodeText(content));

/** Returns each file's name in the project: its own, unless that would overwrite a different asset. */
function chooseNames({ files }: Project, incoming: Files): Map<string, string> {
  const conflicts = [...incoming.keys()].filter(
    (name) =>
      !isSourceFile(name) && files.has(name) && !isSameContent(files.get(name), incoming.get(name)),
  );
  // A glTF file names its .bin, so the two keep their names and move to a new directory together.
  const directory = findUniqueName('models', (it) =>
    [...files.keys()].some((name) => name.startsWith(`${it}/`)),
  );
  const names = new Map<string, string>();
  const isTaken = (name: string): boolean =>
    files.has(name) || incoming.has(name) || [...names.values()].includes(name);
  for (const name of incoming.keys()) {
    if (isGltfPart(name) && conflicts.some(isGltfPart)) names.set(name, `${directory}/${name}`);
    else if (conflicts.includes(name)) names.set(name, findUniqueName(name, isTaken));
  }
  return names;
}

/** Adds the files that can be read. Returns the images and meshes that the preset does not use yet. */
async function addFiles(job: ImportJob, incoming: Files, target: ImportTarget): Promise<string[]> {
  const base = job.project;
  const candidates = new Map([...base.files, ...incoming]);
  const assignable: string[] = [];
  for (const [name, content] of incoming) {
    let reason: string | undefined;
    if (isImageFile(name)) reason = await findTextureError(candidates, name, '2D');
    if (isMeshFile(name)) reason = await findMeshError(candidates, name);
    if (reason) {
      job.reportError(name, t('invalid', { name, reason }));
      continue;
    }
    const old = base.files.get(name);
    const isIdentical = isSameContent(old, content);
    if (!isIdentical) job.project = withFile(job.project, name, content);
    const outcome = old === undefined ? 'added' : 'replaced';
    job.reportSuccess(name, t(isIdentical ? 'identical' : outcome, { name }));
    if (target.slot || findPresetReferences(job.project, name).length === 0) assignable.push(name);
  }
  return assignable.filter((name) => isImageFile(name) || isMeshFile(name));
}

async function assignFiles(
  job: ImportJob,
  assets: string[],
  materialFiles: Files,
  target: ImportTarget & Selection,
): Promise<void> {
  const material = target.material ?? getKeysAt(job.preset, ['materials'])[0];
  if (!job.preset || material === undefined) {
    for (const name of [...assets, ...materialFiles.keys()])
      job.reportError(name, t('invalidPreset', { name }));
    return;
  }
  // The first .mat sets the selected material. Each further one becomes a new material.
  for (const [index, [name, content]] of [...materialFiles].entries()) {
    const apply = index === 0 ? assignUnityMaterial : addUnityMaterial;
    await apply(job, name, content, material).catch((error) =>
      job.reportError(name, t('invalid', { name, reason: getErrorMessage(error) })),
    );
  }
  const [images, mesh] = [assets.filter(isImageFile), assets.find(isMeshFile)];
  if (mesh) assignMesh(job, mesh, material, target.object);
  if (images.length === 0) return;
  if (target.slot) await assignToSlot(job, images, target.slot);
  else await assignImages(job, images, material);
}

interface Selection {
  /** The preset's first by default. */
  readonly material?: string;
  readonly object?: number;
}

/** Returns the job, and a line for each file that was given another name. */
async function importInto(
  base: Project,
  files: Files,
  target: ImportTarget & Selection,
): Promise<{ job: ImportJob; renames: string[] }> {
  const job = new ImportJob(base);
  for (const name of files.keys()) {
    if (!isProjectFile(name) && !isMaterialFile(name) && !isSidecar(name))
      job.reportError(name, t(/\.cs$/i.test(name) ? 'script' : 'unknown', { name }));
  }
  const incoming = await placeIncludes(base.files, selectProjectFiles(files, isProjectFile));
  const newNames = target.overwrites ? new Map<string, string>() : chooseNames(base, incoming);
  const renamed = new Map(
    [...incoming].map(([name, content]) => [newNames.get(name) ?? name, content]),
  );
  const assets = await addFiles(job, renamed, target);
  const materialFiles = new Map([...files].filter(([name]) => isMaterialFile(name)));
  await assignFiles(job, target.isAddOnly ? [] : assets, materialFiles, target);
  const added = [...newNames].filter(([, newName]) => job.project.files.has(newName));
  return { job, renames: added.map(([name, newName]) => t('renamed', { name, newName })) };
}

function showReport(lines: readonly NoticeDetail[], options: Partial<Notice> = {}): void {
  if (lines.length === 0) return;
  const count = lines.filter(({ isError }) => !isError).length;
  const total = lines.length;
  const text = total === 1 ? lines[0].text : t('summary', { count, total });
  const details = [...(options.details ?? []), ...(total === 1 ? [] : lines)];
  showNotice({
    isPersistent: options.action !== undefined,
    ...options,
    text,
    isError: count < total,
    details: details.length > 0 ? details : undefined,
  });
}

/** If the project is edited meanwhile, the import is repeated on the edited project. */
async function importIntoOpenProject(
  files: Files,
  target: ImportTarget,
  readErrors: NoticeDetail[],
): Promise<void> {
  const isStillOpen = workspace.trackOpenProject();
  const base = workspace.project.peek();
  const selection = { material: activeMaterial.peek(), object: selectedObject.peek() };
  const { job, renames } = await importInto(base, files, { ...target, ...selection });
  if (!isStillOpen()) return;
  if (base !== workspace.project.peek()) return importIntoOpenProject(files, target, readErrors);
  if (job.project !== base) workspace.edit(job.project);
  selectedFile.value = [...files.keys()].find(isSourceFile) ?? selectedFile.peek();
  const overwrite = (): Promise<void> => {
    workspace.undo();
    return importIntoOpenProject(files, { ...target, overwrites: true }, []);
  };
  showReport([...readErrors, ...job.report.values()], {
    details: renames.map((text) => ({ text })),
    action: renames.length > 0 ? { label: t('replaceInstead'), run: overwrite } : undefined,
    // The report describes this state of the project, and an undo or a fix outdates it.
    isActive: () => workspace.project.value === job.project,
  });
}

/** Returns the project that `entry` stands for, and the files that are still to be imported into it. */
async function openEntry(entry: string, files: Files): Promise<[Project, Files]> {
  const rest = new Map([...files].filter(([name]) => name !== entry));
  if (isZip(entry)) return [await unzipProject(entry, files.get(entry) as Uint8Array), rest];
  if (!isShaderFile(entry)) return [await createProject(entry, files), new Map()];
  // A graph finds its subgraphs, includes and images by their .meta files.
  const isGraphAsset = (name: string): boolean =>
    isGraphAssetMeta(name) || (isImageFile(name) && files.has(name + META_SUFFIX));
  const isNeeded = (name: string): boolean =>
    isSourceFile(name) || (isGraphFile(entry) && isGraphAsset(name));
  const project = await createProject(
    entry,
    await placeIncludes(new Map(), selectProjectFiles(files, isNeeded)),
  );
  return [project, new Map([...rest].filter(([name]) => !isNeeded(name)))];
}

/** Returns false, and adds to `errors`, if `entry` cannot be opened. */
async function importAsNewProject(
  entry: string,
  files: Files,
  errors: NoticeDetail[],
): Promise<boolean> {
  let opened: [Project, Files];
  try {
    opened = await openEntry(entry, files);
  } catch (error) {
    errors.push({
      text: t('invalid', { name: entry, reason: getErrorMessage(error) }),
      isError: true,
    });
    return false;
  }
  const { job } = await importInto(...opened, {});
  const lines = [...errors, ...job.report.values()];
  const [, unopenedFiles] = opened;
  const sourceLines = [...files.keys()]
    .filter((name) => name !== entry && isSourceFile(name) && !unopenedFiles.has(name))
    .map((name) => ({ text: t('added', { name }) }));
  if ((await openNewProject(job.project)) && lines.length > 0) {
    const project = workspace.project.peek();
    showReport([{ text: t('opened', { name: entry }) }, ...sourceLines, ...lines], {
      isActive: () => workspace.project.value === project,
    });
  }
  return true;
}

async function readFiles(
  files: readonly File[],
  errors: NoticeDetail[],
): Promise<Map<string, FileContent>> {
  const contents = new Map<string, FileContent>();
  for (const file of files) {
    const { name } = file;
    const isTooLarge = file.size > LIMIT_FILE_BYTES;
    const buffer = isTooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    const text = t(isTooLarge ? 'tooLarge' : 'unreadable', { name, size: LIMIT_FILE_BYTES >> 20 });
    if (buffer) contents.set(name, new Uint8Array(buffer));
    else errors.push({ text, isError: true });
  }
  return contents;
}

export async function importFiles(chosen: readonly File[], target: ImportTarget): Promise<void> {
  const errors: NoticeDetail[] = [];
  const files = await readFiles(chosen, errors);
  const projects = [...files].filter(([name, content]) => isZip(name) || isPreset(name, content));
  for (const [name] of projects.slice(1)) {
    errors.push({ text: t('secondProject', { name }), isError: true });
    files.delete(name);
  }
  const isNewShader = (name: string): boolean =>
    isShaderFile(name) && !target.isAddOnly && !workspace.files.peek().has(name);
  const entry = projects[0]?.[0] ?? [...files.keys()].find(isNewShader);
  if (entry !== undefined) {
    if (await importAsNewProject(entry, files, errors)) return;
    files.delete(entry);
  }
  await importIntoOpenProject(files, target, errors);
}
