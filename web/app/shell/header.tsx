// The bar along the top of the playground.
import type { ComponentChildren, VNode } from 'preact';
import { language, messages } from '../i18n/i18n.ts';
import { autosave } from '../navigation/navigation.ts';
import { workspace } from '../state/app.ts';
import { isNarrow, stepHistory } from '../state/selection.ts';
import { Button } from '../widgets/controls.tsx';
import { Icon, Logo } from '../widgets/icons.tsx';
import { theme, toggleTheme } from '../widgets/theme.ts';
import { useTypedText } from '../widgets/typed-text.ts';

const t = messages({
  gallery: ['Gallery', '示例库'],
  new: ['New', '新建'],
  open: ['Open', '打开'],
  openProject: ['Unity project', 'Unity 项目'],
  undo: ['Undo', '撤销'],
  versions: ['Earlier versions', '历史版本'],
  redo: ['Redo', '重做'],
  export: ['Export', '导出'],
  share: ['Share', '分享'],
  more: ['More', '更多'],
  light: ['Light theme', '浅色主题'],
  dark: ['Dark theme', '深色主题'],
  otherLanguage: ['中文', 'English'],
  title: ['Name of the scene', '场景名称'],
  // A write takes milliseconds, so a separate label would flicker on every keystroke.
  saving: ['Saved', '已保存'],
  saved: ['Saved', '已保存'],
  failed: ['Not saved', '未保存'],
});

const showGallery = async (): Promise<void> =>
  (await import('../gallery/gallery.tsx')).showGallery();
const showTemplates = async (): Promise<void> =>
  (await import('../gallery/templates.tsx')).showTemplates();
const showVersions = async (): Promise<void> =>
  (await import('../gallery/version-dialog.tsx')).showVersions();
const showShare = async (): Promise<void> => (await import('../share/share.tsx')).showShare();
const showExport = async (): Promise<void> => (await import('../share/export.tsx')).showExport();
const openFiles = async (): Promise<void> =>
  (await import('../import/open-files.ts')).chooseFiles();
const openProject = async (): Promise<void> =>
  (await import('../import/open-files.ts')).chooseProjectDirectory();

function toggleLanguage(): void {
  language.value = language.value === 'en' ? 'zh' : 'en';
}

function SaveState(): ComponentChildren {
  const state = autosave.state.value;
  if (state === 'unchanged') return undefined;
  return (
    <span class="save-state" data-state={state}>
      <Icon name={state === 'failed' ? 'warning' : 'check'} />
      <span>{t(state)}</span>
    </span>
  );
}

/** Every keystroke is an edit. While the name is blank, the title falls back to a file's name. */
function Title(): VNode {
  const { name } = workspace.lastValidPreset.value;
  const typed = useTypedText(name);
  const rename = (text: string): void => {
    typed.set(text, text);
    workspace.editPreset([[['name'], text]], 'title');
  };
  return (
    <input
      class="title"
      aria-label={t('title')}
      value={typed.text ?? workspace.title.value}
      disabled={workspace.isPresetInvalid.value}
      spellcheck={false}
      onInput={({ currentTarget }) => rename(currentTarget.value)}
      onBlur={typed.clear}
    />
  );
}

/** In a row on a wide screen, and in a menu on a narrow one. */
function Actions(): VNode {
  const secondaryVariant = isNarrow.value ? 'quiet' : 'icon';
  const isDark = theme.value === 'dark';
  const { canUndo, canRedo } = workspace;
  return (
    <>
      <Button variant="quiet" icon="plus" label={t('new')} onClick={showTemplates} />
      <Button variant="quiet" icon="folder" label={t('open')} onClick={openFiles} />
      <Button
        variant={secondaryVariant}
        icon="cube"
        label={t('openProject')}
        onClick={openProject}
      />
      <Button variant="quiet" icon="download" label={t('export')} onClick={showExport} />
      <hr />
      <Button
        variant={secondaryVariant}
        icon="undo"
        label={t('undo')}
        disabled={!canUndo.value}
        onClick={() => stepHistory('undo')}
      />
      <Button
        variant={secondaryVariant}
        icon="redo"
        label={t('redo')}
        disabled={!canRedo.value}
        onClick={() => stepHistory('redo')}
      />
      <Button
        variant={secondaryVariant}
        icon="history"
        label={t('versions')}
        disabled={!autosave.draftId.value}
        onClick={showVersions}
      />
      <hr />
      <Button
        variant={secondaryVariant}
        icon={isDark ? 'sun' : 'moon'}
        label={t(isDark ? 'light' : 'dark')}
        onClick={toggleTheme}
      />
      <Button variant="quiet" icon="globe" label={t('otherLanguage')} onClick={toggleLanguage} />
    </>
  );
}

function Menu(): VNode {
  return (
    <>
      <button type="button" class="button button-icon" popovertarget="menu" aria-label={t('more')}>
        <Icon name="menu" />
      </button>
      <div id="menu" class="menu" popover="auto">
        <Actions />
      </div>
    </>
  );
}

export function Header(): VNode {
  return (
    <header class="header">
      <h1 class="brand">
        <Logo />
        <span>Shaderpond</span>
      </h1>
      <Title />
      <SaveState />
      <div class="header-actions">
        <Button
          variant={isNarrow.value ? 'icon' : 'quiet'}
          icon="gallery"
          label={t('gallery')}
          onClick={showGallery}
        />
        {!isNarrow.value && <Actions />}
        <Button variant="primary" icon="link" label={t('share')} onClick={showShare} />
        {isNarrow.value && <Menu />}
      </div>
    </header>
  );
}
