// The first frame has the network and the CPU to itself; the rest of the page waits for it.
import { signal } from '@preact/signals';
import { renderLoop } from './app.ts';

/** Once all that it needs has arrived, a slow frame must not keep the editor away. */
const FRAME_TIMEOUT_MS = 2500;

export const isFirstFrameShown = signal(false);

function stopWaiting(): void {
  isFirstFrameShown.value = true;
}

renderLoop.hasLoaded.subscribe(
  (hasLoaded) => hasLoaded && setTimeout(stopWaiting, FRAME_TIMEOUT_MS),
);
renderLoop.revision.subscribe((revision) => revision > 0 && stopWaiting());
