// Draws images for export. They come from a software worker of their own, frame by frame at exact
// times, so they do not depend on the machine's speed or on what the page is drawing.
import { DiagnosticError } from '../../engine/diagnostics.ts';
import type { Frame, Picture } from '../../engine/types.ts';
import type { Project } from '../document/project.ts';
import { messages } from '../i18n/i18n.ts';
import { copyToCanvas, toPng } from '../util/images.ts';
import { EngineClient } from '../worker/engine-client.ts';
import type { RecordedFile } from './video.ts';

const t = messages({
  noVideo: [
    'This browser cannot encode video of that size. A GIF works everywhere.',
    '此浏览器无法编码该尺寸的视频，可以改用 GIF。',
  ],
});

export type Format = 'png' | 'gif' | 'video';

export interface RecordingOptions {
  readonly format: Format;
  readonly scene: Project;
  /** The first frame. */
  readonly frame: Frame;
  readonly frameCount: number;
  readonly fps: number;
  readonly signal: AbortSignal;
  onProgress(framesDone: number): void;
}

interface Encoder {
  add(image: Picture): unknown;
  finish(): Promise<RecordedFile>;
}

function createPngEncoder(): Encoder {
  let png: Promise<Blob>;
  return {
    add(image) {
      png = toPng(image);
    },
    finish: async () => ({ file: await png, extension: 'png' }),
  };
}

async function createGifEncoder({ fps }: RecordingOptions): Promise<Encoder> {
  const gif = new (await import('../../engine/gif.ts')).GifWriter(fps);
  return {
    add: (image) => gif.add(image),
    finish: async () => ({
      file: new Blob([gif.finish()], { type: 'image/gif' }),
      extension: 'gif',
    }),
  };
}

async function createVideoEncoder({ frame, fps, signal }: RecordingOptions): Promise<Encoder> {
  const { openVideo } = await import('./video.ts');
  const canvas = new OffscreenCanvas(frame.width, frame.height);
  const video = await openVideo(canvas, fps, signal);
  if (!video) throw new Error(t('noVideo'));
  const add = (image: Picture): Promise<void> => {
    copyToCanvas(canvas, image);
    return video.addFrame();
  };
  return { add, finish: video.finish };
}

const ENCODERS = { png: createPngEncoder, gif: createGifEncoder, video: createVideoEncoder };

export async function record(recording: RecordingOptions): Promise<RecordedFile> {
  const { format, scene, frame, frameCount, fps, signal, onProgress } = recording;
  const engine = new EngineClient();
  signal.addEventListener('abort', () => engine.terminate());
  try {
    const encoder = await ENCODERS[format](recording);
    await engine.useSoftware();
    const { ok, diagnostics } = await engine.setProject(scene).request('load');
    if (!ok) throw new DiagnosticError(diagnostics);
    for (let index = 0; index < frameCount; index++) {
      await encoder.add(
        await engine.request('render', { ...frame, time: (frame.time ?? 0) + index / fps }),
      );
      onProgress(index + 1);
    }
    return await encoder.finish();
  } finally {
    engine.terminate();
  }
}
