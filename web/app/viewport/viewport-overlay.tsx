// What the playground lays over the viewport: its tools, the colour under the pointer, the frame's time.
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { messages, translate } from '../i18n/i18n.ts';
import { renderLoop } from '../state/app.ts';
import { Button } from '../widgets/controls.tsx';
import { hovered } from './viewport.tsx';
import { activeTool, VIEWPORT_TOOLS } from './viewport-tools.ts';

const t = messages({
  software: ['Software', '软件'],
  interpreter: ['Interpreter', '解释器'],
  webgl2: ['WebGL2', 'WebGL2'],
  resetCamera: ['Reset the camera', '重置相机'],
  fullscreen: ['Full screen', '全屏'],
  frame: ['{width} × {height} pixels', '{width} × {height} 像素'],
});

const STATS_EVERY_MS = 400;

function FrameStats(): ComponentChildren {
  const frame = renderLoop.lastFrame.value;
  // A figure that changed with every frame could not be read.
  const shown = useRef({ milliseconds: 0, at: Number.NEGATIVE_INFINITY });
  if (!frame) return undefined;
  const now = performance.now();
  if (now - shown.current.at > STATS_EVERY_MS || !renderLoop.isAnimated.value) {
    shown.current = { milliseconds: frame.milliseconds, at: now };
  }
  const { milliseconds } = shown.current;
  const isInterpreted = frame.backend === 'software' && !renderLoop.renderer.hasJit.value;
  return (
    <span class="stats" title={t('frame', { width: frame.width, height: frame.height })}>
      <span class="stats-backend">{t(isInterpreted ? 'interpreter' : frame.backend)} · </span>
      {milliseconds.toFixed(milliseconds < 10 ? 1 : 0)} ms
    </span>
  );
}

function ColorReadout(): ComponentChildren {
  const point = hovered.value;
  if (!point || !renderLoop.lastFrame.value) return undefined;
  const color = renderLoop.presenter.getColorAt(point);
  const { width, height } = renderLoop.frame;
  return (
    <span class="readout">
      <span class="readout-swatch" style={{ background: `rgb(${color.join(' ')})` }} />
      <span class="readout-color">{color.join(', ')}</span>
      <span class="readout-position">{`x ${Math.floor(point.x * width)}  y ${Math.floor(point.y * height)}`}</span>
    </span>
  );
}

function toggleFullscreen(): Promise<void> | undefined {
  if (document.fullscreenElement) return document.exitFullscreen();
  return renderLoop.presenter.canvas.closest('.viewer')?.requestFullscreen();
}

export function ViewportOverlay(): VNode {
  const resetCamera = (): void => {
    renderLoop.pose.value = undefined;
  };
  return (
    <>
      <div class="viewport-tools">
        {renderLoop.pose.value && (
          <Button variant="icon" icon="home" label={t('resetCamera')} onClick={resetCamera} />
        )}
        {VIEWPORT_TOOLS.map((tool) => (
          <Button
            key={tool.id}
            variant="icon"
            icon={tool.icon}
            label={translate(tool.label)}
            isPressed={tool === activeTool.value}
            onClick={() => {
              activeTool.value = tool;
            }}
          />
        ))}
        {document.fullscreenEnabled && (
          <Button
            variant="icon"
            icon="fullscreen"
            label={t('fullscreen')}
            onClick={toggleFullscreen}
          />
        )}
      </div>
      <div class="viewport-facts">
        <ColorReadout />
        <FrameStats />
      </div>
    </>
  );
}
