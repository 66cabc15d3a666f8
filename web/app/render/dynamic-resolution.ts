// Dynamic resolution: chooses, from recent frame times, the scale that keeps animation within the
// frame budget.

/** 30 frames a second. */
const FRAME_BUDGET_MS = 1000 / 30;
const SCALES = [1, 0.85, 0.7, 0.6, 0.5, 0.4, 0.33, 0.25];
/** Frames per decision. Their median ignores the slow one that compiles an edit. */
const WINDOW_SIZE = 5;
/** A higher scale may use only this fraction of the budget, or the scale would oscillate. */
const HEADROOM = 0.8;
/** Two frames slower than this are enough for a decision. */
const VERY_SLOW_MS = 250;

export function median(values: readonly number[]): number {
  return [...values].sort((a, b) => a - b)[Math.floor((values.length - 1) / 2)] ?? 0;
}

export class DynamicResolution {
  /** The median time of a frame, when they were last drawn at full size. */
  fullSizeMs = 0;
  #scaleIndex = 0;
  #times: number[] = [];
  readonly #isDisabled: boolean;

  constructor(isDisabled: boolean) {
    this.#isDisabled = isDisabled;
  }

  /** The fraction of the full width and height at which to draw an animated frame. */
  get scale(): number {
    return this.#isDisabled ? 1 : SCALES[this.#scaleIndex];
  }

  /** Whether full-size frames have proved slower than the budget. */
  get isOverBudget(): boolean {
    return this.#scaleIndex > 0;
  }

  /** Takes the time of a frame drawn at `scale`. */
  record(milliseconds: number): void {
    this.#times.push(milliseconds);
    const isVerySlow = this.#times.length >= 2 && median(this.#times) > VERY_SLOW_MS;
    if (this.#times.length < WINDOW_SIZE && !isVerySlow) return;
    const medianMs = median(this.#times);
    if (this.#scaleIndex === 0) this.fullSizeMs = medianMs;
    const predictTime = (scale: number): number => medianMs * (scale / this.scale) ** 2;
    if (medianMs > FRAME_BUDGET_MS) {
      const fitting = SCALES.findIndex((scale) => predictTime(scale) <= FRAME_BUDGET_MS);
      this.#scaleIndex = fitting < 0 ? SCALES.length - 1 : fitting;
    } else {
      const highest = SCALES.findIndex((scale) => predictTime(scale) <= FRAME_BUDGET_MS * HEADROOM);
      if (highest >= 0) this.#scaleIndex = Math.min(this.#scaleIndex, highest);
    }
    this.#times = [];
  }

  reset(): void {
    this.#scaleIndex = 0;
    this.#times = [];
  }
}
