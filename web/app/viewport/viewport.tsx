// The viewport: the render loop's canvas, its input, and its overlays.
import { signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { formatMessage } from '../i18n/diagnostics.ts';
import { messages } from '../i18n/i18n.ts';
import { type Point, watchGestures } from '../render/gestures.ts';
import { options, renderLoop } from '../state/app.ts';
import { Button } from '../widgets/controls.tsx';
import { Icon, Logo } from '../widgets/icons.tsx';
import { activeTool, startDrag, zoomCamera } from './viewport-tools.ts';

const t = messages({
  viewport: [
    'The viewport. Arrow keys orbit, plus and minus zoom, Enter makes a ripple, Space pauses.',
    '画面。方向键旋转视角，加号和减号缩放，回车键产生涟漪，空格键暂停。',
  ],
  stale: ['Last good image', '上一次正确的画面'],
  failed: ['This scene cannot be drawn', '无法绘制此场景'],
  play: ['Play', '播放'],
  pause: ['Pause', '暂停'],
});

/** Where the pointer is over the viewport. */
export const hovered = signal<Point | undefined>(undefined);

function togglePlaying(): void {
  renderLoop.isPlaying.value = !renderLoop.isPlaying.value;
}

const { canvas } = renderLoop.presenter;
canvas.tabIndex = 0;
canvas.setAttribute('role', 'img');
activeTool.subscribe(({ id }) => canvas.setAttribute('data-tool', id));
renderLoop.failure.subscribe((failure) =>
  canvas.toggleAttribute('data-stale', failure !== undefined),
);
watchGestures(canvas, {
  tap: (point) => activeTool.peek().tap(point),
  startDrag,
  zoom: zoomCamera,
  togglePlaying,
  hover: (point) => {
    hovered.value = point;
  },
  takesWheel: ({ ctrlKey }) => !options.embed || ctrlKey || document.activeElement === canvas,
});

function Status(): ComponentChildren {
  const error = renderLoop.failure.value?.errors[0];
  const hasImage = renderLoop.lastFrame.peek() !== undefined;
  if (!error) return undefined;
  return (
    <div class="viewport-status" role="status">
      <Icon name="warning" />
      <strong>{t(hasImage ? 'stale' : 'failed')}</strong>
      <span>{`${error.file}:${error.line}: ${formatMessage(error)}`}</span>
    </div>
  );
}

export function Viewport({ children }: { children?: ComponentChildren }): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current?.append(canvas), []);
  canvas.setAttribute('aria-label', t('viewport'));
  return (
    <div class="viewport">
      <div class="viewport-canvas" ref={holder} />
      <div class="viewport-waiting">
        <Logo />
      </div>
      <Status />
      {children}
    </div>
  );
}

export function PlayButton(): VNode {
  const name = renderLoop.isPlaying.value ? 'pause' : 'play';
  return <Button variant="icon" icon={name} label={t(name)} onClick={togglePlaying} />;
}
