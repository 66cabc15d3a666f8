// The page inside someone's tutorial: the viewport, and with `embed=controls` its sliders. It loads no
// editor and stores nothing.
import { signal } from '@preact/signals';
import { type ComponentChildren, render, type VNode } from 'preact';
import { useState } from 'preact/hooks';
import { messages } from '../i18n/i18n.ts';
import { fetchScene } from '../navigation/scene-source.ts';
import { options, renderLoop, workspace } from '../state/app.ts';
import { isFirstFrameShown } from '../state/first-frame.ts';
import { OPENING_SCENE, parseAddress } from '../util/url-options.ts';
import { PlayButton, Viewport } from '../viewport/viewport.tsx';
import { type ComponentLoader, LazyComponent } from '../widgets/controls.tsx';
import { Icon } from '../widgets/icons.tsx';
import { getErrorMessage } from '../widgets/notices.ts';

const t = messages({
  open: ['Open in Shaderpond', '在 Shaderpond 中打开'],
  controls: ['Material', '材质'],
});

const linkError = signal<string | undefined>(undefined);

const loadControls: ComponentLoader = async () =>
  (await import('../inspector/material-panel.tsx')).EmbeddedControls;

/** The fragment of the scene with the reader's changes; the author's own if there are none. */
async function getFragment(): Promise<string> {
  const isEdited = workspace.project.peek() !== workspace.opened.peek();
  const isChanged = isEdited || renderLoop.pose.peek() || renderLoop.clicks.peek().length > 0;
  if (!isChanged) return location.hash;
  return (await (await import('../viewport/link.ts')).createLinkFragment()) ?? location.hash;
}

function PlaygroundLink(): VNode {
  const [fragment, setFragment] = useState<string>();
  // Encoding takes too long to follow every move of a slider. This serves the context menu.
  const updateFragment = (): Promise<void> => getFragment().then(setFragment);
  const openPlayground = async (event: Event): Promise<void> => {
    event.preventDefault();
    open(location.pathname + (await getFragment()), '_blank', 'noopener');
  };
  return (
    <a
      class="button button-icon"
      href={location.pathname + (fragment ?? location.hash)}
      target="_blank"
      rel="noopener"
      title={t('open')}
      aria-label={t('open')}
      onPointerEnter={updateFragment}
      onFocus={updateFragment}
      onClick={openPlayground}
    >
      <Icon name="external" />
    </a>
  );
}

function Tools(): ComponentChildren {
  const hasControls = options.embed === 'controls';
  if (!hasControls && !options.paused && renderLoop.isPlaying.value) return undefined;
  return (
    <div class="viewport-tools">
      <PlayButton />
      {hasControls && <PlaygroundLink key={workspace.opened.value} />}
    </div>
  );
}

function Embed(): VNode {
  return (
    <main class="embed">
      <Viewport>
        {linkError.value && (
          <p class="viewport-status" role="alert">
            {linkError.value}
          </p>
        )}
        <Tools />
      </Viewport>
      {options.embed === 'controls' && (
        <section class="embed-controls" aria-label={t('controls')}>
          {isFirstFrameShown.value && <LazyComponent load={loadControls} />}
        </section>
      )}
    </main>
  );
}

async function openFromUrl(): Promise<void> {
  const { hash } = location;
  const address = parseAddress(hash);
  try {
    const project = await fetchScene(address.kind === 'draft' ? OPENING_SCENE : address);
    if (hash !== location.hash) return;
    workspace.open(project);
    linkError.value = undefined;
  } catch (error) {
    linkError.value = getErrorMessage(error);
  }
}

export function start(root: HTMLElement): void {
  void openFromUrl();
  addEventListener('hashchange', openFromUrl);
  root.replaceChildren();
  render(<Embed />, root);
}
