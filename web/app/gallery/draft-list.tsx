// The user's drafts in the gallery, to open, rename or delete.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { type DraftRecord, listDrafts, readThumbnail } from '../drafts/draft-store.ts';
import { messages } from '../i18n/i18n.ts';
import { autosave, deleteDraft } from '../navigation/navigation.ts';
import { Button } from '../widgets/controls.tsx';
import { showDialog } from '../widgets/dialog.tsx';
import { NameDialog } from '../widgets/name-dialog.tsx';
import { showError } from '../widgets/notices.ts';
import { useImageUrl } from '../widgets/pixel-image.tsx';
import { Card } from './card.tsx';
import { formatTime } from './format-time.ts';

const t = messages({
  drafts: ['Your drafts', '你的草稿'],
  noStorage: [
    'Drafts cannot be read: this browser’s storage is off.',
    '无法读取草稿：浏览器存储已被禁用。',
  ],
  current: ['Open now · {time}', '当前打开 · {time}'],
  rename: ['Rename {title}', '重命名 {title}'],
  name: ['Name', '名称'],
  submit: ['Rename', '重命名'],
  delete: ['Delete {title}', '删除 {title}'],
  confirm: ['Permanently delete the draft “{title}”?', '要永久删除草稿“{title}”吗？'],
  inUse: ['That draft is open in another tab.', '这份草稿正在另一个标签页中打开。'],
  all: ['Show all {count} drafts', '显示全部 {count} 份草稿'],
});

/** More would push the examples out of view. */
const INITIAL_DRAFT_COUNT = 8;

interface DraftListProps {
  /** Reopens the gallery after the rename dialog. */
  showGallery(): void;
}

interface DraftCardProps extends DraftListProps {
  draft: DraftRecord;
  onDeleted(): void;
}

function DraftCard({ draft, onDeleted, showGallery }: DraftCardProps): VNode {
  const { id, title } = draft;
  const time = formatTime(draft.updated);
  const isCurrent = id === autosave.draftId.value;
  const image = useImageUrl(() => readThumbnail(id), [id]);
  const confirmDelete = async (): Promise<void> => {
    if (!confirm(t('confirm', { title }))) return;
    if (await deleteDraft(id)) onDeleted();
    else showError(t('inUse'));
  };
  const rename = async (name: string): Promise<void> => {
    if (!(await autosave.renameDraft(id, name))) showError(t('inUse'));
    showGallery();
  };
  const showRenameDialog = (): void =>
    showDialog(
      <NameDialog
        title={t('rename', { title })}
        label={t('name')}
        initialName={title}
        submitLabel={t('submit')}
        onSubmit={rename}
      />,
    );
  return (
    <Card
      address={{ kind: 'draft', id }}
      image={image}
      title={title}
      detail={isCurrent ? t('current', { time }) : time}
      isCurrent={isCurrent}
    >
      <div class="card-actions">
        <Button
          variant="icon"
          icon="edit"
          label={t('rename', { title })}
          onClick={showRenameDialog}
        />
        <Button
          variant="icon"
          icon="trash"
          label={t('delete', { title })}
          onClick={confirmDelete}
        />
      </div>
    </Card>
  );
}

export function DraftList({ showGallery }: DraftListProps): ComponentChildren {
  const [drafts, setDrafts] = useState<DraftRecord[] | 'unreadable'>([]);
  const [showsAll, setShowsAll] = useState(false);
  const refresh = (): void => void listDrafts().then(setDrafts, () => setDrafts('unreadable'));
  useEffect(refresh, []);
  const hasDrafts = drafts !== 'unreadable' && drafts.length > 0;
  // Firefox prompts for this, so it is requested here and not while the user types.
  useEffect(() => {
    if (hasDrafts && isSecureContext) void navigator.storage.persist();
  }, [hasDrafts]);
  if (drafts === 'unreadable') return <p class="aside">{t('noStorage')}</p>;
  if (drafts.length === 0) return undefined;
  const visible = showsAll ? drafts : drafts.slice(0, INITIAL_DRAFT_COUNT);
  return (
    <>
      <h3>{t('drafts')}</h3>
      <ul class="cards" aria-label={t('drafts')}>
        {visible.map((draft) => (
          <DraftCard key={draft.id} draft={draft} onDeleted={refresh} showGallery={showGallery} />
        ))}
      </ul>
      {visible.length < drafts.length && (
        <Button label={t('all', { count: drafts.length })} onClick={() => setShowsAll(true)} />
      )}
    </>
  );
}
