// Background tasks: checking the source, installing the service worker, and drafts' thumbnails.

import { openDrafts, writeThumbnail } from '../drafts/draft-store.ts';
import { startChecking } from '../language/checker.ts';
import { autosave } from '../navigation/navigation.ts';
import { installServiceWorker } from '../offline/registration.ts';
import { renderLoop } from '../state/app.ts';
import { debounce } from '../util/debounce.ts';

const THUMBNAIL = { width: 320, height: 180 };
const THUMBNAIL_DELAY_MS = 1500;

async function saveThumbnail(): Promise<void> {
  const id = autosave.draftId.peek();
  const { canvas } = renderLoop.presenter;
  if (!id || autosave.state.peek() !== 'saved' || !renderLoop.scene || renderLoop.failure.peek())
    return;
  const small = new OffscreenCanvas(THUMBNAIL.width, THUMBNAIL.height);
  const scale = Math.max(small.width / canvas.width, small.height / canvas.height);
  const [width, height] = [canvas.width * scale, canvas.height * scale];
  const [left, top] = [(small.width - width) / 2, (small.height - height) / 2];
  small.getContext('2d')?.drawImage(canvas, left, top, width, height);
  await writeThumbnail(id, await small.convertToBlob({ type: 'image/jpeg', quality: 0.85 }));
}

export function startBackgroundWork(): void {
  startChecking();
  // Plain HTTP has no service workers; storage that is off is reported at the first edit.
  if ('serviceWorker' in navigator) installServiceWorker().catch(() => {});
  openDrafts().catch(() => {});
  autosave.state.subscribe(debounce(() => saveThumbnail().catch(() => {}), THUMBNAIL_DELAY_MS));
}
