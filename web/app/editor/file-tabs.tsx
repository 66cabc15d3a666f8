// The tab bar above the editor.
import type { ComponentChildren, VNode } from 'preact';
import { getFileName } from '../../import/paths.ts';
import { PRESET_FILE } from '../document/project.ts';
import { deleteFile, showAddFileDialog } from '../files/file-actions.tsx';
import { messages } from '../i18n/i18n.ts';
import { getGraphOfCode } from '../state/graphs.ts';
import { activePanel, FILES_PANEL, selectFile } from '../state/selection.ts';
import { Button, type Tab, Tabs } from '../widgets/controls.tsx';
import './file-tabs.css';
import {
  activeFile,
  closeDocument,
  documentNames,
  generatedPasses,
  isReadOnly,
  openGeneratedPasses,
} from './documents.ts';
import { problems } from './problems.ts';

const t = messages({
  files: ['Open files', '已打开的文件'],
  all: ['Show all {count} files', '显示全部 {count} 个文件'],
  add: ['Add a file', '添加文件'],
  remove: ['Delete {file}', '删除 {file}'],
  close: ['Close {file}', '关闭 {file}'],
  generated: ['Generated passes', '生成的 Pass'],
});

/** With more tabs than this, shaders drop their extension. */
const MAX_FULL_LABELS = 3;
/** Tabs wrap onto more rows. Files past this count get a tab when the file tree opens them. */
const MAX_TABS = 12;

function FileActions({ file }: { file: string }): ComponentChildren {
  if (isReadOnly(file) && !getGraphOfCode(file)) {
    return (
      <Button
        variant="icon"
        icon="close"
        label={t('close', { file })}
        onClick={() => closeDocument(file)}
      />
    );
  }
  if (file === PRESET_FILE) return undefined;
  const projectFile = getGraphOfCode(file) ?? file;
  return (
    <>
      {generatedPasses(file) && (
        <Button
          variant="icon"
          icon="code"
          label={t('generated')}
          onClick={() => openGeneratedPasses(file)}
        />
      )}
      <Button
        variant="icon"
        icon="trash"
        label={t('remove', { file: projectFile })}
        onClick={() => deleteFile(projectFile)}
      />
    </>
  );
}

function showFileTree(): void {
  activePanel.value = FILES_PANEL;
}

export function FileTabs(): VNode {
  const all = documentNames.value;
  const names = all.filter(
    (name, index) =>
      index < MAX_TABS || name === activeFile.value || name === PRESET_FILE || isReadOnly(name),
  );
  const tabs = names.map((id): Tab => {
    const baseName = getFileName(getGraphOfCode(id) ?? id).replace(/^.*:/, '');
    const isAmbiguous = names.some((other) => other !== id && getFileName(other) === baseName);
    const label = isAmbiguous ? id : baseName;
    return {
      id,
      label,
      shortLabel: names.length > MAX_FULL_LABELS ? label.replace(/\.shader\b/i, '') : undefined,
      icon: isReadOnly(id) ? 'lock' : undefined,
      mark: problems.value.find(({ file }) => file === id || file === getGraphOfCode(id))?.severity,
    };
  });
  return (
    <div class="file-tabs">
      <Tabs label={t('files')} tabs={tabs} selected={activeFile.value} onSelect={selectFile} />
      {names.length < all.length && (
        <Button
          variant="icon"
          icon="folder"
          label={t('all', { count: all.length })}
          onClick={showFileTree}
        />
      )}
      <FileActions file={activeFile.value} />
      <Button variant="icon" icon="plus" label={t('add')} onClick={showAddFileDialog} />
    </div>
  );
}
