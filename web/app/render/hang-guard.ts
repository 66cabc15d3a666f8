// Sets a flag in storage while a frame may be hanging, so that a page that had to be closed
// reopens paused and in software.
import { readSetting, writeSetting } from '../util/preferences.ts';

const STORAGE_KEY = 'hung';
const HANG_THRESHOLD_MS = 3000;

export class HangGuard {
  readonly hungLastTime: boolean;
  readonly #isEnabled: boolean;
  #isFlagSet: boolean;
  #hasRunaway = false;

  /** An embed stores nothing, so its guard is not enabled. */
  constructor(isEnabled: boolean) {
    this.#isEnabled = isEnabled;
    this.hungLastTime = isEnabled && readSetting(STORAGE_KEY) !== undefined;
    this.#isFlagSet = this.hungLastTime;
  }

  /** Keeps the flag set while the last good project is drawn instead of one that hit a loop or time limit. */
  set hasRunaway(hasRunaway: boolean) {
    this.#hasRunaway = hasRunaway;
    this.#setFlag(hasRunaway);
  }

  /** A hung GPU can stop the page's timers too, so a frame that `mayFreeze` sets the flag beforehand. */
  async watch<T>(draw: () => Promise<T>, mayFreeze: boolean): Promise<T> {
    if (mayFreeze) this.#setFlag(true);
    const timer = setTimeout(() => this.#setFlag(true), HANG_THRESHOLD_MS);
    try {
      const result = await draw();
      this.#setFlag(this.#hasRunaway);
      return result;
    } finally {
      clearTimeout(timer);
    }
  }

  #setFlag(isFlagSet: boolean): void {
    if (!this.#isEnabled || isFlagSet === this.#isFlagSet) return;
    this.#isFlagSet = isFlagSet;
    writeSetting(STORAGE_KEY, isFlagSet ? 'yes' : undefined);
  }
}
