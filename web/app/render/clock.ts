// The scene's time, in seconds. It advances only while it is running.
import { round } from '../util/numbers.ts';

export class Clock {
  #time = 0;
  #runningSince: number | undefined;

  /** To the millisecond, so that a link holds exactly the time that was drawn. */
  get time(): number {
    if (this.#runningSince === undefined) return this.#time;
    return round(this.#time + (performance.now() - this.#runningSince) / 1000, 3);
  }

  set time(time: number) {
    this.#time = time;
    if (this.#runningSince !== undefined) this.#runningSince = performance.now();
  }

  set isRunning(isRunning: boolean) {
    if (isRunning === (this.#runningSince !== undefined)) return;
    this.#time = this.time;
    this.#runningSince = isRunning ? performance.now() : undefined;
  }
}
