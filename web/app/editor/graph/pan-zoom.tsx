// An SVG viewport that pans by dragging and zooms with the wheel.
import type { Signal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Point } from '../../../import/shadergraph/types.ts';
import type { Box } from './layout.ts';

const [MIN_WIDTH, MAX_WIDTH] = [200, 100_000];
const ZOOM_PER_WHEEL_PIXEL = 0.002;
/** A shorter drag is a click. */
const MIN_DRAG_PX = 4;

const getCenter = ({ x, y, width, height }: Box): Point => ({
  x: x + width / 2,
  y: y + height / 2,
});

/** Scales `box` by `factor` around `fixed`. */
export function zoomBox(box: Box, factor: number, fixed = getCenter(box)): Box {
  const scale = Math.min(Math.max(box.width * factor, MIN_WIDTH), MAX_WIDTH) / box.width;
  return {
    x: fixed.x + (box.x - fixed.x) * scale,
    y: fixed.y + (box.y - fixed.y) * scale,
    width: box.width * scale,
    height: box.height * scale,
  };
}

/** Centers `box` on `target`, unless it shows the center of that already. */
export function panToShow(box: Box, target: Box): Box {
  const [from, to] = [getCenter(box), getCenter(target)];
  const isShown =
    Math.abs(to.x - from.x) < box.width / 2 && Math.abs(to.y - from.y) < box.height / 2;
  return isShown ? box : { ...box, x: box.x + to.x - from.x, y: box.y + to.y - from.y };
}

interface PanZoomProps {
  label: string;
  /** The part of the drawing that is shown. */
  shown: Signal<Box>;
  children: ComponentChildren;
}

export function PanZoom({ label, shown, children }: PanZoomProps): VNode {
  const svg = useRef<SVGSVGElement>(null);
  const dragStart = useRef<PointerEvent>(undefined);
  const toDrawing = ({ clientX, clientY }: MouseEvent): Point =>
    new DOMPoint(clientX, clientY).matrixTransform(svg.current?.getScreenCTM()?.inverse());

  const pan = (event: PointerEvent): void => {
    const start = dragStart.current;
    if (!start || event.buttons === 0) return;
    const distance = Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY);
    if (distance < MIN_DRAG_PX && !svg.current?.hasPointerCapture(event.pointerId)) return;
    svg.current?.setPointerCapture(event.pointerId);
    const [from, to, box] = [toDrawing(start), toDrawing(event), shown.peek()];
    shown.value = { ...box, x: box.x + from.x - to.x, y: box.y + from.y - to.y };
    dragStart.current = event;
  };
  const zoom = (event: WheelEvent): void => {
    event.preventDefault();
    const factor = Math.exp(event.deltaY * ZOOM_PER_WHEEL_PIXEL);
    shown.value = zoomBox(shown.peek(), factor, toDrawing(event));
  };

  const { x, y, width, height } = shown.value;
  return (
    // biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset element.
    <svg
      ref={svg}
      class="graph-drawing"
      role="group"
      aria-label={label}
      viewBox={`${x} ${y} ${width} ${height}`}
      onPointerDown={(event) => {
        dragStart.current = event;
      }}
      onPointerMove={pan}
      onPointerUp={() => {
        dragStart.current = undefined;
      }}
      onWheel={zoom}
    >
      {children}
    </svg>
  );
}
