// Video through the browser's own encoder: MP4 where it has H.264, and otherwise WebM.
import {
  BufferTarget,
  CanvasSource,
  getFirstEncodableVideoCodec,
  Mp4OutputFormat,
  Output,
  QUALITY_VERY_HIGH,
  WebMOutputFormat,
} from 'mediabunny';

export interface RecordedFile {
  readonly file: Blob;
  readonly extension: string;
}

export interface Video {
  /** Takes what is on the canvas as the next frame. */
  addFrame(): Promise<void>;
  finish(): Promise<RecordedFile>;
}

/** Undefined if the browser can encode nothing at the canvas's size. */
export async function openVideo(
  canvas: OffscreenCanvas,
  fps: number,
  signal: AbortSignal,
): Promise<Video | undefined> {
  const { width, height } = canvas;
  const bitrate = QUALITY_VERY_HIGH;
  const codec = await getFirstEncodableVideoCodec(['avc', 'vp9', 'vp8'], {
    width,
    height,
    bitrate,
  });
  if (!codec) return undefined;
  const format = codec === 'avc' ? new Mp4OutputFormat() : new WebMOutputFormat();
  const output = new Output({ format, target: new BufferTarget() });
  const source = new CanvasSource(canvas, { codec, bitrate });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  signal.addEventListener('abort', () => output.state === 'started' && output.cancel());

  let frames = 0;
  return {
    addFrame: () => source.add(frames++ / fps, 1 / fps),
    async finish() {
      await output.finalize();
      const file = new Blob([output.target.buffer ?? ''], { type: format.mimeType });
      return { file, extension: format.fileExtension.slice(1) };
    },
  };
}
