// The debugger's panel: a pixel's history, the controls that step through it, and its variables.
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { explainRejection } from '../../engine/debug/explanations.ts';
import {
  type Direction,
  findNextStop,
  formatValues,
  type Stride,
} from '../../engine/debug/stepping.ts';
import type { PixelEvent, PixelReport, Scalar } from '../../engine/debug/types.ts';
import { formatMessage } from '../i18n/diagnostics.ts';
import { messages } from '../i18n/i18n.ts';
import { renderLoop } from '../state/app.ts';
import { isNarrow, revealLocation } from '../state/selection.ts';
import { clamp } from '../util/numbers.ts';
import { activeTool, DEBUG_TOOL, VIEWPORT_TOOLS } from '../viewport/viewport-tools.ts';
import { Button, type Choice, Range, Select } from '../widgets/controls.tsx';
import { Icon, type IconName } from '../widgets/icons.tsx';
import { NumberBox } from '../widgets/number-box.tsx';
import { CurrentLine } from './current-line.tsx';
import { CurrentNode } from './current-node.tsx';
import { showTraceInEditor } from './inline-values.ts';
import {
  goToStep,
  type Invocation,
  inspect,
  invocation,
  move,
  overlay,
  pixel,
  report,
  showEvent,
  showInvocation,
  showOverlay,
  stepIndex,
  stopDebugging,
  stops,
  trace,
  watchField,
} from './session.ts';
import { isFiniteValue, listVisibleFields } from './values.ts';
import './debugger.css';

const t = messages({
  prompt: [
    'Click a pixel of the image to see what drew it, and step through its shader.',
    '点击画面中的任意像素，查看它是如何绘制的，并单步调试其着色器。',
  ],
  hasError: ['Fix the error to debug this pixel.', '修正错误之后才能调试此像素。'],
  pixel: ['Pixel {axis}', '像素 {axis}'],
  heat: ['Heat map', '开销热力图'],
  stop: ['Stop debugging', '停止调试'],
  history: ['History', '绘制历史'],
  nothing: ['Nothing is drawn here but the background.', '此处只有背景，没有绘制任何内容。'],
  drawn: ['Drawn', '已绘制'],
  cull: ['Culled', '被剔除'],
  discard: ['Discarded', '被丢弃'],
  stencil: ['Failed stencil', '未通过模板测试'],
  depth: ['Failed depth', '未通过深度测试'],
  before: ['Before', '混合前'],
  shaded: ['Shader', '着色器输出'],
  after: ['After', '混合后'],
  depthLabel: ['Depth', '深度'],
  reason: ['Reason', '原因'],
  historyTruncated: [
    'More than {count} triangles cover this pixel, and some are left out.',
    '覆盖此像素的三角形超过 {count} 个，部分已省略。',
  ],
  traceTruncated: [
    'The trace is truncated after {count} steps.',
    '跟踪记录在第 {count} 步后被截断。',
  ],
  invocation: ['Function to step through', '要调试的函数'],
  fragment: ['Fragment', '片元'],
  vertex: ['Vertex {number}', '顶点 {number}'],
  back: ['Step back (Shift+F10)', '上一步 (Shift+F10)'],
  over: ['Step over (F10)', '单步跳过 (F10)'],
  into: ['Step into (F11)', '单步进入 (F11)'],
  out: ['Step out (Shift+F11)', '单步跳出 (Shift+F11)'],
  step: ['Step', '步骤'],
  variables: ['Variables', '变量'],
  watch: ['See it over the whole object', '在整个物体上查看'],
});

interface StepCommand {
  name: 'back' | 'over' | 'into' | 'out';
  icon: IconName;
  stride: Stride;
  direction: Direction;
  key: string;
  shiftKey: boolean;
}

const STEP_COMMANDS: readonly StepCommand[] = [
  { name: 'back', icon: 'stepBack', stride: 'over', direction: -1, key: 'F10', shiftKey: true },
  { name: 'over', icon: 'stepOver', stride: 'over', direction: 1, key: 'F10', shiftKey: false },
  { name: 'into', icon: 'stepInto', stride: 'into', direction: 1, key: 'F11', shiftKey: false },
  { name: 'out', icon: 'stepOut', stride: 'out', direction: 1, key: 'F11', shiftKey: true },
];

showTraceInEditor();
window.addEventListener('keydown', (event) => {
  const requested = STEP_COMMANDS.find(
    ({ key, shiftKey }) => key === event.key && shiftKey === event.shiftKey,
  );
  if (!requested || !trace.peek()) return;
  event.preventDefault();
  move(requested.stride, requested.direction);
});

function Swatch({ color }: { color: readonly Scalar[] }): VNode {
  const channels = color.slice(0, 3).map((value) => 255 * (Number(value) || 0));
  return (
    <span
      class="debug-swatch"
      style={{ background: `rgb(${channels.map((it) => clamp(it, 0, 255)).join(' ')})` }}
    />
  );
}

function Values({ values }: { values: Scalar[] }): VNode {
  return (
    <span class={isFiniteValue(values) ? 'debug-values' : 'debug-values debug-bad'}>
      {formatValues(values)}
    </span>
  );
}

function EventDetails({ event }: { event: PixelEvent }): VNode {
  const rejection = explainRejection(event);
  const colors = (['before', 'shaded', 'after'] as const).map(
    (name) => [name, event[name]] as const,
  );
  return (
    <dl class="debug-details">
      {colors.map(
        ([name, color]) =>
          color && (
            <div key={name}>
              <dt>{t(name)}</dt>
              <dd>
                <Values values={color} />
              </dd>
            </div>
          ),
      )}
      {rejection ? (
        <div>
          <dt>{t('reason')}</dt>
          <dd>{formatMessage(rejection)}</dd>
        </div>
      ) : (
        <div>
          <dt>{t('depthLabel')}</dt>
          <dd class="debug-values">{String(event.depth)}</dd>
        </div>
      )}
    </dl>
  );
}

function History({ history, cutOff, trace: traced }: PixelReport): VNode {
  if (history.length === 0) return <p class="aside">{t('nothing')}</p>;
  return (
    <ol class="debug-history" aria-label={t('history')}>
      {history.map((event, index) => (
        <li key={`${event.draw} ${event.triangle}`} data-result={event.result}>
          <button
            type="button"
            aria-current={index === traced?.event}
            onClick={() => showEvent(index)}
          >
            <span class="debug-event">
              <strong>{event.material}</strong> {event.pass}
            </span>
            <span class="debug-result">{t(event.result)}</span>
            <Swatch color={event.before} />
            <Swatch color={event.after} />
          </button>
          {index === traced?.event && <EventDetails event={event} />}
        </li>
      ))}
      {cutOff && <li class="caution">{t('historyTruncated', { count: history.length })}</li>}
    </ol>
  );
}

function Stepper(): ComponentChildren {
  const current = trace.value;
  const vertices = report.value?.trace?.vertices ?? [];
  const position = stops.value.indexOf(stepIndex.value);
  const choices: Choice<Invocation>[] = [
    ['fragment', t('fragment')],
    ...vertices.map(
      (_, index): Choice<Invocation> => [index as Invocation, t('vertex', { number: index + 1 })],
    ),
  ];
  if (!current) return undefined;
  return (
    <div class="debug-bar">
      <Select
        label={t('invocation')}
        value={invocation.value}
        choices={choices}
        onChange={showInvocation}
      />
      {STEP_COMMANDS.map(({ name, icon, stride, direction }) => (
        <Button
          key={name}
          variant="icon"
          icon={icon}
          label={t(name)}
          disabled={findNextStop(current, stepIndex.value, stride, direction) === undefined}
          onClick={() => move(stride, direction)}
        />
      ))}
      <Range
        label={t('step')}
        value={position}
        min={0}
        max={stops.value.length - 1}
        step={1}
        onInput={(to) => goToStep(stops.value[to])}
      />
      <span class="debug-count">{`${position + 1} / ${stops.value.length}`}</span>
    </div>
  );
}

function Variables(): ComponentChildren {
  const variables = report.value?.trace?.variables;
  const index = stepIndex.value;
  if (!variables || !trace.value?.steps[index]) return undefined;
  const watch = overlay.value?.kind === 'variable' ? overlay.value.watch : undefined;
  return (
    <ul class="debug-variables" aria-label={t('variables')}>
      {trace.value.cutOff && (
        <li class="caution">{t('traceTruncated', { count: trace.value.steps.length })}</li>
      )}
      {listVisibleFields(variables, trace.value, index).map((field) => {
        const isWatched = watch?.variable === field.variable && watch.firstPart === field.firstPart;
        return (
          <li key={`${field.variable} ${field.firstPart}`}>
            <button
              type="button"
              title={t('watch')}
              aria-pressed={isWatched}
              onClick={() => (isWatched ? showOverlay(undefined) : watchField(field, index))}
            >
              <span class="debug-name">{field.name}</span> <Values values={field.values} />
            </button>
          </li>
        );
      })}
    </ul>
  );
}

function Origin({ nonFinite }: PixelReport): ComponentChildren {
  if (!nonFinite) return undefined;
  return (
    <button type="button" class="caution debug-origin" onClick={() => revealLocation(nonFinite)}>
      <Icon name="warning" />
      {`${nonFinite.file}:${nonFinite.line}: ${formatMessage(nonFinite)}`}
    </button>
  );
}

function PixelCoordinates({ x, y }: PixelReport): VNode {
  const { width, height } = renderLoop.frame;
  const go = (column: number, row: number): void =>
    void inspect({ x: clamp((column + 0.5) / width, 0, 1), y: clamp((row + 0.5) / height, 0, 1) });
  return (
    <>
      <NumberBox
        label={t('pixel', { axis: 'X' })}
        prefix="X"
        value={x}
        onChange={(to) => go(to, y)}
      />
      <NumberBox
        label={t('pixel', { axis: 'Y' })}
        prefix="Y"
        value={y}
        onChange={(to) => go(x, to)}
      />
    </>
  );
}

function Summary(): VNode {
  const shown = report.value;
  const showsCost = overlay.value?.kind === 'cost';
  return (
    <div class="debug-bar">
      {shown && <Swatch color={shown.color.map((byte) => byte / 255)} />}
      <span class="debug-summary">{shown?.color.slice(0, 3).join(', ')}</span>
      {shown && <PixelCoordinates {...shown} />}
      <Button
        variant="icon"
        icon="flame"
        label={t('heat')}
        isPressed={showsCost}
        onClick={() => showOverlay(showsCost ? undefined : { kind: 'cost' })}
      />
      <Button variant="icon" icon="close" label={t('stop')} onClick={stopDebugging} />
    </div>
  );
}

export function DebuggerPanel(): VNode {
  useEffect(() => {
    activeTool.value = DEBUG_TOOL;
    return () => {
      activeTool.value = VIEWPORT_TOOLS[0];
    };
  }, []);
  const shown = report.value;
  if (pixel.value && !shown && renderLoop.failure.value) {
    return (
      <div class="debug-prompt">
        <Icon name="warning" />
        <p>{t('hasError')}</p>
      </div>
    );
  }
  if (!pixel.value) {
    return (
      <div class="debug-prompt">
        <Icon name="target" />
        <p>{t('prompt')}</p>
        <Button icon="flame" label={t('heat')} onClick={() => showOverlay({ kind: 'cost' })} />
      </div>
    );
  }
  return (
    <div class="debugger">
      <div>
        <Summary />
        <div class="debug-list">
          {shown && <Origin {...shown} />}
          {shown && <History {...shown} />}
        </div>
      </div>
      <div>
        <div class="debug-stepper">
          <Stepper />
          {isNarrow.value && <CurrentLine />}
          <CurrentNode />
        </div>
        <Variables />
      </div>
    </div>
  );
}
