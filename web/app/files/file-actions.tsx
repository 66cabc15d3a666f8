// Adding, renaming and deleting a project's files.
import { getDirectory, getExtension } from '../../import/paths.ts';
import { isValidFileName, renameFile } from '../document/file-references.ts';
import {
  isImageFile,
  isMeshFile,
  isShaderFile,
  isSourceFile,
  PRESET_FILE,
  withFile,
  withoutFile,
} from '../document/project.ts';
import { findUniqueName } from '../document/unique-name.ts';
import { messages } from '../i18n/i18n.ts';
import { workspace } from '../state/app.ts';
import { revealLocation, selectedFile } from '../state/selection.ts';
import blankShader from '../templates/unlit.shader?raw';
import { showDialog } from '../widgets/dialog.tsx';
import { NameDialog } from '../widgets/name-dialog.tsx';
import { showNotice } from '../widgets/notices.ts';

const t = messages({
  add: ['Add a file', '添加文件'],
  addButton: ['Add', '添加'],
  sourceName: [
    'A name ending in .shader, .cginc or .hlsl',
    '以 .shader、.cginc 或 .hlsl 结尾的文件名',
  ],
  rename: ['Rename {file}', '重命名 {file}'],
  renameButton: ['Rename', '重命名'],
  newName: ['New name. Use / for a directory.', '新名称。可用 / 表示目录。'],
  taken: ['There is a file of that name already.', '已存在同名文件。'],
  invalid: [
    'A name is a relative path, without “..”, quotes, colons or backslashes.',
    '名称必须是相对路径，且不含“..”、引号、冒号或反斜杠。',
  ],
  extension: ['The extension does not fit this kind of file.', '扩展名与此类文件不符。'],
  gltf: [
    'A glTF file finds its .bin by name, in its own directory.',
    'glTF 文件会在其所在目录中按名称查找 .bin 文件。',
  ],
  invalidPreset: [
    'Cannot update the references to this file: preset.json is invalid.',
    '无法更新对此文件的引用：preset.json 无效。',
  ],
  deleted: ['Deleted {file}.', '已删除 {file}。'],
  undo: ['Undo', '撤销'],
});

/** Ignores case, as the file systems that a zip is unpacked on may. */
function isNameTaken(name: string, except?: string): boolean {
  const names = [PRESET_FILE, ...workspace.files.peek().keys()];
  return names.some((other) => other !== except && other.toLowerCase() === name.toLowerCase());
}

function validateName(name: string, except?: string): string | undefined {
  if (!isValidFileName(name)) return t('invalid');
  return isNameTaken(name, except) ? t('taken') : undefined;
}

export function showAddFileDialog(): void {
  const add = (file: string): void => {
    workspace.edit(withFile(workspace.project.peek(), file, isShaderFile(file) ? blankShader : ''));
    revealLocation({ file, line: 1, column: 1 });
  };
  showDialog(
    <NameDialog
      title={t('add')}
      label={t('sourceName')}
      initialName={findUniqueName('Common.cginc', isNameTaken)}
      submitLabel={t('addButton')}
      validate={(name) => validateName(name) ?? (isSourceFile(name) ? undefined : t('extension'))}
      onSubmit={add}
    />,
  );
}

/** Files of one kind are read in the same way. An image's or a mesh's format is part of its kind. */
function getFileKind(name: string): string {
  if (isShaderFile(name)) return 'shader';
  return isImageFile(name) || isMeshFile(name) ? getExtension(name) : 'other';
}

function validateRename(file: string, name: string): string | undefined {
  if (workspace.isPresetInvalid.peek()) return t('invalidPreset');
  if (getFileKind(file) !== getFileKind(name)) return t('extension');
  const isMovedGltf = /\.gltf$/i.test(file) && getDirectory(file) !== getDirectory(name);
  if (isMovedGltf || /\.bin$/i.test(file)) return t('gltf');
  return validateName(name, file);
}

export function showRenameFileDialog(file: string, onRenamed?: (name: string) => void): void {
  const rename = (name: string): void => {
    if (name === file) return;
    workspace.edit(renameFile(workspace.project.peek(), file, name));
    if (selectedFile.peek() === file) selectedFile.value = name;
    onRenamed?.(name);
  };
  showDialog(
    <NameDialog
      title={t('rename', { file })}
      label={t('newName')}
      initialName={file}
      submitLabel={t('renameButton')}
      validate={(name) => validateRename(file, name)}
      onSubmit={rename}
    />,
  );
}

export function deleteFile(file: string): void {
  const content = workspace.files.peek().get(file);
  if (content === undefined) return;
  workspace.edit(withoutFile(workspace.project.peek(), file));
  // Other edits may follow, so this is a new edit and not a step back in the history.
  const run = (): void => workspace.edit(withFile(workspace.project.peek(), file, content));
  showNotice({
    text: t('deleted', { file }),
    isActive: () => !workspace.files.value.has(file),
    action: { label: t('undo'), run },
  });
}
