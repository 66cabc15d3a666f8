// Turns mouse, touch and keyboard input in the viewport into taps, drags and zooms.

/** A press that moves further than this is a drag. Touch input is less precise than a mouse. */
const TAP_SLOP_PX = { mouse: 4, touch: 10 };
const KEY_STEP = 0.04;
const KEY_ZOOM = 1.15;

/** Fractions of the viewport, from its top left. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export type DragKind = 'primary' | 'pan' | 'light';

export interface GestureHandlers {
  tap(point: Point): void;
  /** `dx` and `dy` are measured from the start of the drag, in heights of the viewport. */
  startDrag(kind: DragKind): (dx: number, dy: number) => void;
  zoom(factor: number): void;
  togglePlaying(): void;
  hover(point: Point | undefined): void;
  /** False leaves the wheel to the page, so that an embed does not trap a reader who is scrolling. */
  takesWheel(event: WheelEvent): boolean;
}

interface Position {
  readonly clientX: number;
  readonly clientY: number;
}

const getDistance = (a: Position, b: Position): number =>
  Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);

function getDragKind(event: PointerEvent | KeyboardEvent): DragKind {
  if (event.altKey) return 'light';
  return event.shiftKey || ('button' in event && event.button !== 0) ? 'pan' : 'primary';
}

function handleKey(event: KeyboardEvent, handlers: GestureHandlers): void {
  const dx = Number(event.key === 'ArrowRight') - Number(event.key === 'ArrowLeft');
  const dy = Number(event.key === 'ArrowDown') - Number(event.key === 'ArrowUp');
  if (event.ctrlKey || event.metaKey) return;
  if (dx || dy) handlers.startDrag(getDragKind(event))(dx * KEY_STEP, dy * KEY_STEP);
  else if (event.key === '+' || event.key === '=') handlers.zoom(1 / KEY_ZOOM);
  else if (event.key === '-') handlers.zoom(KEY_ZOOM);
  else if (event.key === 'Enter') handlers.tap({ x: 0.5, y: 0.5 });
  else if (event.key === ' ') handlers.togglePlaying();
  else return;
  event.preventDefault();
}

class PointerTracker {
  readonly #element: HTMLElement;
  readonly #handlers: GestureHandlers;
  readonly #down = new Map<number, Position>();
  /** The press that may become a tap or a drag; a second pointer cancels it. */
  #press: PointerEvent | undefined;
  #drag: ((dx: number, dy: number) => void) | undefined;

  constructor(element: HTMLElement, handlers: GestureHandlers) {
    this.#element = element;
    this.#handlers = handlers;
  }

  press(event: PointerEvent): void {
    this.#element.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, event);
    this.#press = this.#down.size === 1 ? event : undefined;
    this.#drag = undefined;
  }

  move(event: PointerEvent): void {
    this.#handlers.hover(this.#toViewportPoint(event));
    const last = this.#down.get(event.pointerId);
    if (!last) return;
    this.#down.set(event.pointerId, event);
    const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
    if (other)
      this.#handlers.zoom((getDistance(last, other) + 1) / (getDistance(event, other) + 1));
    else if (this.#press) this.#dragTo(this.#press, event);
  }

  release(event: PointerEvent): void {
    const isTap = event.type === 'pointerup' && this.#press?.button === 0 && !this.#drag;
    this.#down.delete(event.pointerId);
    this.#press = undefined;
    if (isTap) this.#handlers.tap(this.#toViewportPoint(event));
  }

  #dragTo(press: PointerEvent, event: PointerEvent): void {
    const slop = press.pointerType === 'mouse' ? TAP_SLOP_PX.mouse : TAP_SLOP_PX.touch;
    if (!this.#drag && getDistance(press, event) <= slop) return;
    this.#drag ??= this.#handlers.startDrag(getDragKind(press));
    const height = this.#element.clientHeight;
    this.#drag((event.clientX - press.clientX) / height, (event.clientY - press.clientY) / height);
  }

  #toViewportPoint({ clientX, clientY }: Position): Point {
    const { left, top, width, height } = this.#element.getBoundingClientRect();
    return { x: (clientX - left) / width, y: (clientY - top) / height };
  }
}

export function watchGestures(element: HTMLElement, handlers: GestureHandlers): void {
  const pointers = new PointerTracker(element, handlers);
  element.addEventListener('pointerdown', (event) => pointers.press(event));
  element.addEventListener('pointermove', (event) => pointers.move(event));
  element.addEventListener('pointerup', (event) => pointers.release(event));
  element.addEventListener('pointercancel', (event) => pointers.release(event));
  element.addEventListener('pointerleave', () => handlers.hover(undefined));
  element.addEventListener('contextmenu', (event) => event.preventDefault());
  element.addEventListener('keydown', (event) => handleKey(event, handlers));
  const handleWheel = (event: WheelEvent): void => {
    if (!handlers.takesWheel(event)) return;
    event.preventDefault();
    const pixels =
      event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 33;
    handlers.zoom(Math.exp(pixels * 0.0015));
  };
  element.addEventListener('wheel', handleWheel, { passive: false });
}
