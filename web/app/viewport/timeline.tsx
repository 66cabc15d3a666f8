// The bar under the viewport: time, view and back end.
import { computed } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { messages } from '../i18n/i18n.ts';
import { renderLoop } from '../state/app.ts';
import { Button, Range, Select } from '../widgets/controls.tsx';
import { PlayButton } from './viewport.tsx';
import './timeline.css';

const t = messages({
  restart: ['Back to the start', '回到开头'],
  time: ['Time', '时间'],
  options: ['View and renderer', '视图与渲染器'],
  view: ['View', '视图'],
  color: ['Colour', '颜色'],
  depth: ['Depth', '深度'],
  shadow: ['Shadow map', '阴影贴图'],
  grab: ['Grab texture', '抓屏纹理'],
  backend: ['Renderer', '渲染器'],
  auto: ['Auto', '自动'],
  software: ['Software', '软件'],
  webgl2: ['WebGL2', 'WebGL2'],
});

const MIN_TIMELINE_SECONDS = 10;

/** Each move of the slider costs a layout and a paint, which take milliseconds from a frame. */
const TICKS_PER_SECOND = 20;

const shownTime = computed(() => {
  const time = renderLoop.time.value;
  return renderLoop.isMoving.value ? Math.floor(time * TICKS_PER_SECOND) / TICKS_PER_SECOND : time;
});

function TimeSlider(): VNode {
  const time = shownTime.value;
  // It grows by doubling as time passes, and is constant while it is scrubbed.
  const length = useRef(MIN_TIMELINE_SECONDS);
  if (time === 0 && renderLoop.isPlaying.value) length.current = MIN_TIMELINE_SECONDS;
  while (time > length.current) length.current *= 2;
  const text = `${time.toFixed(2)} s`;
  const scrub = (to: number): void => {
    renderLoop.isPlaying.value = false;
    renderLoop.seek(to);
  };
  return (
    <>
      <Range
        label={t('time')}
        value={time}
        valueText={text}
        min={0}
        max={length.current}
        step={0.01}
        onInput={scrub}
      />
      <span class="clock">{text}</span>
    </>
  );
}

export function Timeline(): VNode {
  const { view, renderer } = renderLoop;
  // On a small screen the selects and the slider are shown alternately, or the slider has no width.
  const [showsOptions, setShowsOptions] = useState(false);
  return (
    <div class="timeline" data-options={showsOptions}>
      <PlayButton />
      <Button
        variant="icon"
        icon="restart"
        label={t('restart')}
        onClick={() => renderLoop.restart()}
      />
      <TimeSlider />
      <Select
        label={t('view')}
        value={view.value}
        choices={(['color', 'depth', 'shadow', 'grab'] as const).map((name) => [name, t(name)])}
        onChange={(name) => {
          view.value = name;
        }}
      />
      <Select
        label={t('backend')}
        value={renderer.choice.value}
        choices={(['auto', 'software', 'webgl2'] as const).map((name) => [name, t(name)])}
        onChange={(name) => {
          renderer.choice.value = name;
        }}
      />
      <span class="timeline-toggle">
        <Button
          variant="icon"
          icon="sliders"
          label={t('options')}
          isPressed={showsOptions}
          onClick={() => setShowsOptions(!showsOptions)}
        />
      </span>
    </div>
  );
}
