// The debugger's overlays in the viewport: a variable or the heat map, the non-finite pixels,
// and a ring round the chosen pixel.
import type { ComponentChildren, VNode } from 'preact';
import { messages } from '../i18n/i18n.ts';
import { renderLoop } from '../state/app.ts';
import { Button } from '../widgets/controls.tsx';
import { Icon } from '../widgets/icons.tsx';
import { NumberBox } from '../widgets/number-box.tsx';
import { Pixels } from '../widgets/pixel-image.tsx';
import { nonFiniteFinding } from './non-finite.ts';
import { inspect, overlay, overlayImage, pixel, showOverlay } from './session.ts';
import './debugger.css';

const t = messages({
  found: ['{value} from {location}', '{location} 产生了 {value}'],
  foundSomewhere: ['Some pixels are not numbers', '有些像素的值不是有效数字'],
  cost: ['Operations per pixel', '每像素运算次数'],
  low: ['Shown as black', '显示为黑色的值'],
  high: ['Shown as white', '显示为白色的值'],
  close: ['Back to the image', '返回画面'],
});

function NonFiniteMarks(): ComponentChildren {
  const found = nonFiniteFinding.value;
  if (!found || renderLoop.failure.value || overlay.value) return undefined;
  const { mask, origin, point, revision } = found;
  const fits =
    revision === renderLoop.revision.value &&
    !renderLoop.isMoving.value &&
    renderLoop.view.value === 'color';
  const location = `${origin?.file}:${origin?.line}`;
  return (
    <>
      {fits && <Pixels name="debug-image debug-mask" image={mask} />}
      <button
        type="button"
        class="viewport-status debug-alert"
        onClick={() => inspect(point, origin?.event)}
      >
        <Icon name="warning" />
        <span>{origin ? t('found', { value: origin.value, location }) : t('foundSomewhere')}</span>
      </button>
    </>
  );
}

function Legend(): ComponentChildren {
  const shown = overlay.value;
  if (!shown) return undefined;
  const end = (key: 'low' | 'high'): ComponentChildren => {
    if (shown.kind === 'cost') return key === 'low' ? 0 : overlayImage.value?.highest;
    const change = (value: number): void =>
      showOverlay({ ...shown, watch: { ...shown.watch, [key]: value } });
    return <NumberBox label={t(key)} value={shown.watch[key]} onChange={change} />;
  };
  return (
    <div class="debug-legend">
      <strong>{shown.kind === 'cost' ? t('cost') : shown.name}</strong>
      {end('low')}
      <span class={`debug-ramp debug-ramp-${shown.kind}`} />
      {end('high')}
      <Button
        variant="icon"
        icon="close"
        label={t('close')}
        onClick={() => showOverlay(undefined)}
      />
    </div>
  );
}

export function DebugLayer(): VNode {
  const point = pixel.value;
  return (
    <>
      {overlayImage.value && <Pixels name="debug-image" image={overlayImage.value} />}
      <NonFiniteMarks />
      {point && (
        <span class="debug-ring" style={{ left: `${100 * point.x}%`, top: `${100 * point.y}%` }} />
      )}
      <Legend />
    </>
  );
}
