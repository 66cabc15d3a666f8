// The user's drafts, and every preset that ships with the site.
import gallery, { type GalleryItem } from 'virtual:gallery';
import type { VNode } from 'preact';
import { language, messages } from '../i18n/i18n.ts';
import { Dialog, showDialog } from '../widgets/dialog.tsx';
import { Card } from './card.tsx';
import { DraftList } from './draft-list.tsx';
import { CHINESE_CARDS } from './gallery-text.ts';

const t = messages({
  title: ['Gallery', '示例库'],
  presets: ['Examples', '示例'],
  licences: ['Licences', '许可证'],
});

function PresetCard({ name, title, description, thumbnail }: GalleryItem): VNode {
  const translated = language.value === 'zh' ? CHINESE_CARDS[name] : undefined;
  const [heading, detail] = translated ?? [title, description];
  return (
    <Card address={{ kind: 'preset', name }} image={thumbnail} title={heading} detail={detail} />
  );
}

function Gallery(): VNode {
  return (
    <Dialog title={t('title')} isWide>
      <DraftList showGallery={showGallery} />
      <h3>{t('presets')}</h3>
      <ul class="cards" aria-label={t('presets')}>
        {gallery.map((item) => (
          <PresetCard key={item.name} {...item} />
        ))}
      </ul>
      <a class="aside" href="LICENSES.txt" target="_blank" rel="noopener">
        {t('licences')}
      </a>
    </Dialog>
  );
}

export const showGallery = (): void => showDialog(<Gallery />);
