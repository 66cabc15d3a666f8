// shaderpond render
import { basename, dirname, extname, join } from 'node:path';
import { formatDiagnostic } from '../../engine/diagnostics.ts';
import { createRenderer } from '../../engine/node/index.ts';
import type { Renderer } from '../../engine/node/renderer.ts';
import type { Diagnostic, Frame, Picture } from '../../engine/types.ts';
import {
  type Command,
  createIntegerRule,
  getNumberOption,
  getOnlyPositional,
  getTextOption,
  POSITIVE,
  UsageError,
  type Values,
} from '../command.ts';
import { assertNotInput, writeFileAtomically } from '../output.ts';
import { encodePng } from '../png.ts';
import {
  loadOrThrow,
  parseFrameOptions,
  parseRendererOptions,
  SCENE_OPTIONS,
} from '../scene-options.ts';
import { tuneForPixelCount } from '../short-run.ts';
import {
  clearProgress,
  formatCount,
  printDiagnostics,
  printLine,
  showProgress,
} from '../terminal.ts';
import { enableWideVectors } from '../wide-vectors.ts';

const DEFAULT_FPS = 30;
const MAX_FRAMES = 100000;

interface Job {
  output: string;
  frame: Frame;
  /** Undefined for a single image. */
  frames: number | undefined;
  fps: number;
  /** The warnings already printed, as their lines. A frame repeats those of loading. */
  printed: Set<string>;
}

function isGif(path: string): boolean {
  return extname(path).toLowerCase() === '.gif';
}

function parseJob(values: Values): Job {
  const output = getTextOption(values, 'output');
  if (!output) throw new UsageError('name the output with -o, as in -o out.png');
  return {
    output,
    frame: parseFrameOptions(values),
    frames: getNumberOption(values, 'frames', createIntegerRule(1, MAX_FRAMES)),
    fps: getNumberOption(values, 'fps', POSITIVE) ?? DEFAULT_FPS,
    printed: new Set(),
  };
}

function countPixels({ frame, frames = 1 }: Job): number {
  return frame.width * frame.height * (frame.samples ?? 1) * frames;
}

/** out.png gives out-0000.png, and out%03d.png gives out000.png. */
function getFramePath(path: string, index: number, total: number): string {
  const name = basename(path);
  const pattern = /%(\d?\d?)d/.exec(name);
  const digits = pattern ? Number(pattern[1]) : Math.max(4, `${total - 1}`.length);
  const number = `${index}`.padStart(digits, '0');
  const numberedName = pattern
    ? name.replace(pattern[0], number)
    : name.replace(/\.png$/i, `-${number}$&`);
  return join(dirname(path), numberedName);
}

function getOutputPaths({ output, frames }: Job): string[] {
  if (frames === undefined || isGif(output)) return [output];
  return Array.from({ length: frames }, (_, index) => getFramePath(output, index, frames));
}

function printNewWarnings({ printed }: Job, warnings: Diagnostic[]): void {
  printDiagnostics(warnings.filter((warning) => !printed.has(formatDiagnostic(warning))));
  for (const warning of warnings) printed.add(formatDiagnostic(warning));
}

/** Each image reuses the buffer of the previous one. */
async function* renderFrames(renderer: Renderer, job: Job): AsyncGenerator<Picture> {
  const { frame, frames = 1, fps } = job;
  const start = frame.time ?? (await renderer.engine.describeScene(frame))?.startTime ?? 0;
  const into = new Uint8Array(frame.width * frame.height * 4);
  for (let index = 0; index < frames; index++) {
    showProgress(index, frames, job.output);
    const image = await renderer.render({ ...frame, into, time: start + index / fps });
    printNewWarnings(job, image.warnings);
    yield image;
  }
  clearProgress();
}

/** Returns a job of the same duration at no more than `maxFps`, and warns if it differs. */
function limitFrameRate(job: Job, maxFps: number): Job {
  if (job.frames === undefined || job.fps <= maxFps) return job;
  const frames = Math.max(1, Math.round((job.frames * maxFps) / job.fps));
  const reason = `a GIF plays at most ${maxFps} frames per second`;
  const result = `it has ${formatCount(frames, 'frame')} instead of ${job.frames}, for the same duration`;
  printLine(`${job.output}: warning: ${reason}, so ${result}`, console.error);
  return { ...job, frames, fps: maxFps };
}

async function writeGif(renderer: Renderer, job: Job): Promise<void> {
  const { GifWriter, MAX_GIF_FPS } = await import('../../engine/gif.ts');
  const resampled = limitFrameRate(job, MAX_GIF_FPS);
  const gif = new GifWriter(resampled.fps);
  for await (const image of renderFrames(renderer, resampled)) gif.add(image);
  writeFileAtomically(job.output, gif.finish());
}

async function writePngs(renderer: Renderer, job: Job, paths: string[]): Promise<void> {
  let index = 0;
  for await (const image of renderFrames(renderer, job)) {
    writeFileAtomically(paths[index++], encodePng(image));
  }
}

export const command: Command = {
  usage: 'INPUT -o OUTPUT [options]',
  example: 'water.shader -o water.gif --click 0.5,0.6@0 --frames 50 --fps 25',
  options: {
    output: { short: 'o', value: 'FILE', help: 'A .png or a .gif' },
    frames: { value: 'N', help: 'Draw N frames: one GIF, or out-0000.png and so on' },
    fps: { value: 'F', help: `Frames per second (default ${DEFAULT_FPS})` },
    ...SCENE_OPTIONS,
  },
  async run(positionals, values) {
    const input = getOnlyPositional(positionals, 'INPUT');
    const job = parseJob(values);
    assertNotInput([job.output], [input]);
    if (!/\.(png|gif)$/i.test(job.output)) {
      throw new UsageError(`the output must end in .png or .gif, not "${job.output}"`);
    }
    enableWideVectors();
    const options = tuneForPixelCount(countPixels(job), parseRendererOptions(values));
    using renderer = await createRenderer(options);
    job.printed = new Set((await loadOrThrow(renderer, input, values)).map(formatDiagnostic));
    const paths = getOutputPaths(job);
    assertNotInput(paths, renderer.diskPaths);
    await (isGif(job.output) ? writeGif(renderer, job) : writePngs(renderer, job, paths));
    return true;
  },
};
