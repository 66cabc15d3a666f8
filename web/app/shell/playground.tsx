// The full page, and its layout.

import { render, type VNode } from 'preact';
import { messages, translate } from '../i18n/i18n.ts';
import { startNavigation } from '../navigation/navigation.ts';
import { workspace } from '../state/app.ts';
import { isFirstFrameShown } from '../state/first-frame.ts';
import { activePanel, CODE_PANEL, isNarrow, selectObjectsOnClick } from '../state/selection.ts';
import { Timeline } from '../viewport/timeline.tsx';
import { Viewport } from '../viewport/viewport.tsx';
import { ViewportOverlay } from '../viewport/viewport-overlay.tsx';
import { type ComponentLoader, LazyComponent, type Tab, Tabs } from '../widgets/controls.tsx';
import { Overlays } from '../widgets/dialog.tsx';
import { runAndReport } from '../widgets/notices.ts';
import { Splitter } from '../widgets/splitter.tsx';
import { watchGlobalInput } from './global-input.ts';
import { Header } from './header.tsx';
import { SIDE_PANELS } from './side-panels.ts';
import './playground.css';
import '../widgets/dialogs.css';

const t = messages({
  code: ['Code', '代码'],
  viewport: ['Viewport', '视口'],
  panels: ['Panels', '面板'],
  columns: ['Width of the editor', '编辑器宽度'],
  rows: ['Height of the viewport', '视口高度'],
  drop: [
    'Drop shaders, presets, images, meshes or materials',
    '拖入着色器、预设、图片、模型或材质',
  ],
});

const loadEditor: ComponentLoader = async () =>
  (await import('../editor/editor-pane.tsx')).EditorPane;
const loadDebugLayer: ComponentLoader = async () =>
  (await import('../debugger/viewport-layer.tsx')).DebugLayer;

function Playground(): VNode {
  const showsCode = isNarrow.value && activePanel.value === CODE_PANEL;
  const panel = SIDE_PANELS.find(({ id }) => id === activePanel.value) ?? SIDE_PANELS[0];
  const tabs: Tab[] = SIDE_PANELS.map(({ id, icon, label }) => ({
    id,
    icon,
    label: translate(label),
  }));
  if (isNarrow.value) tabs.unshift({ id: CODE_PANEL, icon: 'code', label: t('code') });
  const select = (id: string): void => {
    activePanel.value = id;
  };
  return (
    <>
      <Header />
      <main class="workbench" data-drop-hint={t('drop')}>
        <section class="editor-pane" aria-label={t('code')} hidden={isNarrow.value && !showsCode}>
          {isFirstFrameShown.value && <LazyComponent load={loadEditor} />}
        </section>
        <Splitter name="columns" label={t('columns')} initial={46} />
        <section class="viewer" aria-label={t('viewport')}>
          <Viewport>
            {isFirstFrameShown.value && <LazyComponent load={loadDebugLayer} />}
            <ViewportOverlay />
          </Viewport>
          <Timeline />
        </section>
        <Splitter name="rows" label={t('rows')} initial={58} />
        <div class="panel-tabs">
          <Tabs
            label={t('panels')}
            tabs={tabs}
            selected={showsCode ? CODE_PANEL : panel.id}
            onSelect={select}
          />
        </div>
        <div class="panel" role="tabpanel" aria-label={translate(panel.label)} hidden={showsCode}>
          {isFirstFrameShown.value && <LazyComponent load={panel.load} />}
        </div>
      </main>
      <Overlays />
    </>
  );
}

export function start(root: HTMLElement): void {
  void startNavigation();
  root.replaceChildren();
  render(<Playground />, root);
  workspace.title.subscribe((title) => {
    document.title = title ? `${title} · Shaderpond` : 'Shaderpond';
  });
  watchGlobalInput();
  selectObjectsOnClick();
  isFirstFrameShown.subscribe((isShown) => {
    if (isShown)
      void runAndReport(async () => (await import('./background.ts')).startBackgroundWork());
  });
}
