// Lists the earlier versions of the open draft, and restores one.
import type { VNode } from 'preact';
import {
  type DraftVersion,
  describeVersion,
  listVersions,
  readVersion,
} from '../drafts/draft-versions.ts';
import { messages } from '../i18n/i18n.ts';
import { autosave } from '../navigation/navigation.ts';
import { workspace } from '../state/app.ts';
import { closeDialog, Dialog, showDialog } from '../widgets/dialog.tsx';
import { runAndReport, showNotice } from '../widgets/notices.ts';
import { formatTime } from './format-time.ts';

const t = messages({
  title: ['Earlier versions', '历史版本'],
  about: [
    'Choose a version to restore. The current one is kept as a version too.',
    '选择要恢复的版本。当前内容也会保留为一个版本。',
  ],
  none: ['This draft has no earlier versions yet.', '这份草稿还没有历史版本。'],
  differs: ['Differs in {files}', '不同的文件：{files}'],
  restored: ['Restored the version of {time}.', '已恢复 {time} 的版本。'],
  missing: ['That version is no longer stored.', '该版本已不存在。'],
});

const MAX_LISTED_FILES = 4;

function listDifferingFiles(a: DraftVersion, b: DraftVersion): string[] {
  const [inA, inB] = [a, b].map(
    ({ blobs }) => new Map(blobs.map((blob) => [blob.name, blob.hash])),
  );
  const names = new Set([...inA.keys(), ...inB.keys()]);
  return [...names].filter((name) => inA.get(name) !== inB.get(name));
}

async function restoreVersion(id: string, version: DraftVersion): Promise<void> {
  closeDialog();
  const project = await readVersion(id, version);
  if (id !== autosave.draftId.peek()) return;
  if (!project) throw new Error(t('missing'));
  autosave.saveVersion(workspace.project.peek());
  workspace.edit(project);
  showNotice({ text: t('restored', { time: formatTime(version.time) }) });
}

function VersionDialog({ id, versions }: { id: string; versions: DraftVersion[] }): VNode {
  const current = describeVersion(workspace.project.value, Date.now());
  const entries = versions
    .map((version) => ({ version, files: listDifferingFiles(version, current) }))
    .filter(({ files }) => files.length > 0);
  const formatFiles = (files: string[]): string =>
    files.slice(0, MAX_LISTED_FILES).join(', ') + (files.length > MAX_LISTED_FILES ? ', …' : '');
  return (
    <Dialog title={t('title')}>
      <p>{t(entries.length > 0 ? 'about' : 'none')}</p>
      <div class="choices">
        {entries.map(({ version, files }) => (
          <button
            key={version.key}
            type="button"
            class="choice"
            onClick={() => runAndReport(() => restoreVersion(id, version))}
          >
            <strong>{formatTime(version.time)}</strong>
            <span>{t('differs', { files: formatFiles(files) })}</span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

export async function showVersions(): Promise<void> {
  const id = autosave.draftId.peek();
  const versions = id ? await listVersions(id) : [];
  if (id && id === autosave.draftId.peek())
    showDialog(<VersionDialog id={id} versions={versions} />);
}
