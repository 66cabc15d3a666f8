// The project's files as a tree, with search, rename and delete.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { getDirectory, getFileName } from '../../import/paths.ts';
import {
  type FileContent,
  type Files,
  isImageFile,
  isMeshFile,
  PRESET_FILE,
  readText,
} from '../document/project.ts';
import { messages } from '../i18n/i18n.ts';
import { workspace } from '../state/app.ts';
import { activePanel, CODE_PANEL, isNarrow, selectedFile, selectFile } from '../state/selection.ts';
import { Button, SearchBox } from '../widgets/controls.tsx';
import type { IconName } from '../widgets/icons.tsx';
import { Tree, type TreeNode } from '../widgets/tree.tsx';
import { deleteFile, showAddFileDialog, showRenameFileDialog } from './file-actions.tsx';
import './files.css';

const t = messages({
  files: ['Project files', '项目文件'],
  search: ['Search files', '搜索文件'],
  edit: ['Show in the editor', '在编辑器中显示'],
  rename: ['Rename the selected file', '重命名所选文件'],
  delete: ['Delete the selected file', '删除所选文件'],
  create: ['Create a file', '新建文件'],
  import: ['Import files into this project', '将文件导入此项目'],
});

function getIcon(name: string): IconName {
  if (isImageFile(name)) return 'image';
  return isMeshFile(name) ? 'cube' : 'file';
}

function formatSize(content: FileContent | undefined): string | undefined {
  if (typeof content !== 'object') return undefined;
  const kilobytes = Math.ceil(content.length / 1024);
  return kilobytes < 1024 ? `${kilobytes} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}

/** Directories first, whose ids end in "/". */
function listNodes(files: Files): TreeNode[] {
  const names = [PRESET_FILE, ...files.keys()];
  const directories = new Set<string>();
  for (const name of names) {
    for (let it = getDirectory(name); it !== ''; it = getDirectory(it.slice(0, -1)))
      directories.add(it);
  }
  const { compare } = new Intl.Collator('en', { numeric: true });
  return [...[...directories].sort(compare), ...names.sort(compare)].map((id) => {
    const isGroup = directories.has(id);
    const path = isGroup ? id.slice(0, -1) : id;
    return {
      id,
      parentId: getDirectory(path) || undefined,
      label: getFileName(path),
      fullName: path,
      icon: isGroup ? 'folder' : getIcon(id),
      detail: formatSize(files.get(id)),
      isGroup,
    };
  });
}

async function importIntoProject(): Promise<void> {
  (await import('../import/open-files.ts')).chooseFiles({ isAddOnly: true });
}

function showEditor(): void {
  activePanel.value = CODE_PANEL;
}

export function FilePanel(): VNode {
  const files = workspace.files.value;
  const [query, setQuery] = useState('');
  const [selected = '', setSelected] = useState(selectedFile.peek());
  useEffect(() => selectedFile.subscribe(setSelected), []);
  const isText = (name: string): boolean => readText(workspace.project.peek(), name) !== undefined;
  const select = (name: string): void => {
    setSelected(name);
    if (isText(name)) selectFile(name);
  };
  const isFixed = !files.has(selected);
  return (
    <div class="file-panel">
      <div class="toolbar">
        <SearchBox label={t('search')} value={query} onInput={setQuery} />
        {isNarrow.value && (
          <Button
            variant="icon"
            icon="code"
            label={t('edit')}
            disabled={!isText(selected)}
            onClick={showEditor}
          />
        )}
        <Button
          variant="icon"
          icon="edit"
          label={t('rename')}
          disabled={isFixed}
          onClick={() => showRenameFileDialog(selected, setSelected)}
        />
        <Button
          variant="icon"
          icon="trash"
          label={t('delete')}
          disabled={isFixed}
          onClick={() => deleteFile(selected)}
        />
        <Button variant="icon" icon="plus" label={t('create')} onClick={showAddFileDialog} />
        <Button variant="icon" icon="folder" label={t('import')} onClick={importIntoProject} />
      </div>
      <Tree
        label={t('files')}
        nodes={listNodes(files)}
        query={query}
        selectedId={selected}
        onSelect={select}
      />
    </div>
  );
}
