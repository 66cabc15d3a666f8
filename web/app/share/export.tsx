// Exports the scene as a PNG, a GIF, a video, a zip or a Unity package.
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { LIMIT_IMAGE_SIZE } from '../../engine/limits.ts';
import { messages } from '../i18n/i18n.ts';
import { renderLoop } from '../state/app.ts';
import { Button, Tabs } from '../widgets/controls.tsx';
import { Dialog, showDialog } from '../widgets/dialog.tsx';
import { getErrorMessage, showError } from '../widgets/notices.ts';
import { download, downloadZip } from './download.ts';
import { ErrorCaution } from './error-caution.tsx';
import { type Format, record } from './recording.ts';
import { UnityExport } from './unity-export.tsx';

const t = messages({
  title: ['Export', '导出'],
  format: ['Format', '格式'],
  png: ['PNG', 'PNG'],
  gif: ['GIF', 'GIF'],
  video: ['Video', '视频'],
  zip: ['Zip', 'Zip'],
  unity: ['Unity', 'Unity'],
  width: ['Width', '宽度'],
  height: ['Height', '高度'],
  seconds: ['Seconds', '时长（秒）'],
  fps: ['Frames a second', '帧率'],
  still: ['The image at {time} s, antialiased.', '{time} 秒时的画面，边缘已平滑。'],
  moving: [
    'From {time} s on. Each frame is drawn at its exact time, however long that takes.',
    '从 {time} 秒开始。无论绘制多久，每一帧都对应精确的时间。',
  ],
  aboutZip: [
    'The preset and its files, with any include that a Unity project would lack. Both this page and the shaderpond command open it.',
    '包含预设及其文件，以及 Unity 项目中缺少的 include 文件。本页面和 shaderpond 命令都能打开它。',
  ],
  download: ['Download', '下载'],
  cancel: ['Cancel', '取消'],
  progress: ['Progress', '进度'],
  nothing: [
    'There is no image to export until the errors are fixed.',
    '修正错误之后才能导出画面。',
  ],
});

const SAMPLES = { png: 8, gif: 4, video: 4 };
const MAX_SECONDS = 120;
/** A GIF cannot hold a frame for under two hundredths of a second. */
const MAX_FPS = { png: 1, gif: 50, video: 120 };

function NumberInput({ name, ...limits }: NumberInputProps): VNode {
  return (
    <label class="field">
      {t(name)}
      <input type="number" name={name} required {...limits} />
    </label>
  );
}

interface NumberInputProps {
  name: 'width' | 'height' | 'seconds' | 'fps';
  defaultValue: number;
  min: number;
  max: number;
  step?: number | 'any';
}

function Settings({ format }: { format: Format }): VNode {
  const [width, height] = { png: [1920, 1080], gif: [480, 270], video: [1280, 720] }[format];
  // Chroma subsampling needs even dimensions.
  const step = format === 'video' ? 2 : 1;
  const side = { min: step, max: LIMIT_IMAGE_SIZE, step };
  return (
    <div class="field-grid">
      <NumberInput name="width" defaultValue={width} {...side} />
      <NumberInput name="height" defaultValue={height} {...side} />
      {format !== 'png' && (
        <>
          <NumberInput name="seconds" defaultValue={3} min={0.1} max={MAX_SECONDS} step="any" />
          <NumberInput
            name="fps"
            defaultValue={format === 'gif' ? 25 : 30}
            min={1}
            max={MAX_FPS[format]}
          />
        </>
      )}
    </div>
  );
}

async function exportImages(
  format: Format,
  fields: FormData,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const { scene } = renderLoop;
  if (!scene) return showError(t('nothing'));
  const [width, height, seconds, fps] = ['width', 'height', 'seconds', 'fps'].map((name) =>
    Number(fields.get(name) ?? 1),
  );
  const frameCount = Math.max(1, Math.round(seconds * fps));
  const frame = { ...renderLoop.frame, width, height, samples: SAMPLES[format] };
  try {
    const { file, extension } = await record({
      format,
      scene,
      frame,
      frameCount,
      fps,
      signal,
      onProgress: (done) => onProgress(done / frameCount),
    });
    download(file, extension);
  } catch (error) {
    if (!signal.aborted) showError(getErrorMessage(error));
  }
}

interface ImageExportProps {
  format: Format;
  /** The running export, if there is one. */
  job: AbortController | undefined;
  setJob(job: AbortController | undefined): void;
}

function ImageExport({ format, job, setJob }: ImageExportProps): VNode {
  const [progress, setProgress] = useState(0);
  const start = async (event: SubmitEvent): Promise<void> => {
    event.preventDefault();
    const controller = new AbortController();
    setJob(controller);
    setProgress(0);
    await exportImages(
      format,
      new FormData(event.target as HTMLFormElement),
      controller.signal,
      setProgress,
    );
    setJob(undefined);
  };
  return (
    <form class="stack" onSubmit={start}>
      <p>{t(format === 'png' ? 'still' : 'moving', { time: renderLoop.time.value.toFixed(2) })}</p>
      <Settings format={format} />
      <div class="dialog-actions">
        {job && <progress aria-label={t('progress')} value={progress || undefined} />}
        {job && <Button label={t('cancel')} onClick={() => job.abort()} />}
        <button type="submit" class="button button-primary" disabled={job !== undefined}>
          {t('download')}
        </button>
      </div>
    </form>
  );
}

function Export(): VNode {
  const [format, setFormat] = useState<Format | 'zip' | 'unity'>('png');
  const [job, setJob] = useState<AbortController>();
  useEffect(() => () => job?.abort(), [job]);
  const tabs = (['png', 'gif', 'video', 'zip', 'unity'] as const).map((id) => ({
    id,
    label: t(id),
  }));
  // Pauses meanwhile: the time shown is the one exported, and the export needs the CPU.
  useEffect(() => {
    const wasPlaying = renderLoop.isPlaying.peek();
    renderLoop.isPlaying.value = false;
    return () => {
      renderLoop.isPlaying.value = wasPlaying;
    };
  }, []);
  return (
    <Dialog title={t('title')} isBusy={job !== undefined}>
      <Tabs
        label={t('format')}
        tabs={tabs}
        selected={format}
        onSelect={(id) => job ?? setFormat(id as Format)}
      />
      {format !== 'unity' && <ErrorCaution isImage={format !== 'zip'} />}
      {format === 'unity' && <UnityExport />}
      {format === 'zip' && (
        <>
          <p>{t('aboutZip')}</p>
          <div class="dialog-actions">
            <Button variant="primary" label={t('download')} onClick={downloadZip} />
          </div>
        </>
      )}
      {format !== 'zip' && format !== 'unity' && (
        <ImageExport key={format} format={format} job={job} setJob={setJob} />
      )}
    </Dialog>
  );
}

export const showExport = (): void => showDialog(<Export />);
