// What a tap and a drag do in the viewport. The toolbar has a button for each of `VIEWPORT_TOOLS`.

import { signal } from '@preact/signals';
import { getArrayAt, getValueAt, type JsonEdit } from '../document/json-edit.ts';
import { type Message, messages } from '../i18n/i18n.ts';
import type { DragKind, Point } from '../render/gestures.ts';
import { orbit, type Pose, pan, rotateLight, zoom } from '../render/orbit.ts';
import { renderLoop, workspace } from '../state/app.ts';
import type { IconName } from '../widgets/icons.tsx';
import { showNotice } from '../widgets/notices.ts';

const t = messages({
  animatedLight: [
    'This light is animated by keys. Edit them in preset.json, or reset them under Scene.',
    '此灯光由关键帧驱动。请在 preset.json 中编辑关键帧，或在“场景”中重置。',
  ],
});

type Drag = (dx: number, dy: number) => void;

export interface ViewportTool {
  readonly id: string;
  readonly icon: IconName;
  readonly label: Message;
  tap(point: Point): void;
  startDrag(): Drag;
}

/** A drag that needs a response from the worker first; moves made until then are not lost. */
function dragFrom<T>(
  start: Promise<T | undefined>,
  move: (start: T, dx: number, dy: number) => void,
): Drag {
  return (dx, dy) => void start.then((value) => value && move(value, dx, dy));
}

async function getCurrentPose(): Promise<Pose | undefined> {
  if (renderLoop.pose.peek()) return renderLoop.pose.peek();
  const camera = (await renderLoop.describeScene())?.camera;
  if (!camera) return undefined;
  const { position, target, orthographicSize } = camera;
  return renderLoop.pose.peek() ?? { position, target, orthographicSize };
}

function dragCamera(move: typeof orbit): Drag {
  return dragFrom(getCurrentPose(), (pose, dx, dy) => {
    renderLoop.pose.value = move(pose, dx, dy);
  });
}

function dragLight(): Drag {
  return dragFrom(renderLoop.describeScene(), ({ lights }, dx, dy) => {
    const index = lights.findIndex(({ type }) => type === 'directional');
    if (index < 0) return;
    const light = getValueAt(workspace.preset.peek(), ['lights', index]);
    if (['rotation', 'target'].some((key) => getValueAt(light, [key, 'keys']))) {
      showNotice({ text: t('animatedLight') });
      return;
    }
    const rotation = rotateLight(lights[index].direction, dx, dy);
    const isListed = getArrayAt(workspace.preset.peek(), ['lights']).length > 0;
    const edits: JsonEdit[] = [
      [['lights', index, 'rotation'], rotation],
      [['lights', index, 'target'], undefined],
    ];
    workspace.editPreset(
      isListed ? edits : [[['lights'], [{ ...DEFAULT_LIGHT, rotation }]]],
      'light',
    );
  });
}

/** The light of a preset that lists none. */
export const DEFAULT_LIGHT = {
  type: 'directional',
  rotation: [50, -30, 0],
  color: [1, 0.9569, 0.8392],
  intensity: 1,
  shadows: true,
};

const ripple = (point: Point): void => void renderLoop.addClick(point);

/** The point last tapped with the debug tool. The debugger subscribes to it. */
export const debugPointRequest = signal<Point | undefined>(undefined);

export const DEBUG_TOOL: ViewportTool = {
  id: 'debug',
  icon: 'target',
  label: ['Debug a pixel', '调试像素'],
  tap: (point) => {
    debugPointRequest.value = point;
  },
  startDrag: () => dragCamera(orbit),
};

export const VIEWPORT_TOOLS: readonly ViewportTool[] = [
  {
    id: 'orbit',
    icon: 'orbit',
    label: ['Drag to orbit', '拖动以旋转视角'],
    tap: ripple,
    startDrag: () => dragCamera(orbit),
  },
  {
    id: 'light',
    icon: 'sun',
    label: ['Drag the light', '拖动灯光'],
    tap: ripple,
    startDrag: dragLight,
  },
  DEBUG_TOOL,
];

export const activeTool = signal(VIEWPORT_TOOLS[0]);

export function startDrag(kind: DragKind): Drag {
  if (kind === 'pan') return dragCamera(pan);
  return kind === 'light' ? dragLight() : activeTool.peek().startDrag();
}

export async function zoomCamera(factor: number): Promise<void> {
  const pose = await getCurrentPose();
  if (pose) renderLoop.pose.value = zoom(renderLoop.pose.peek() ?? pose, factor);
}
