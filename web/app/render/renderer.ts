// Selects the back end. Software has a worker at all times; WebGL2 gets a second one, and receives a scene
// only after software has drawn a small frame of it within a time limit, since GPU work cannot be cancelled.
import { signal } from '@preact/signals';
import type { Frame, FrameInfo, Outcome, Picture } from '../../engine/types.ts';
import type { Project } from '../document/project.ts';
import { formatMessage } from '../i18n/diagnostics.ts';
import { messages } from '../i18n/i18n.ts';
import type { BackendChoice } from '../util/url-options.ts';
import { showNotice } from '../widgets/notices.ts';
import { EngineClient } from '../worker/engine-client.ts';
import { toDiagnostics } from '../worker/messages.ts';
import { median } from './dynamic-resolution.ts';

const t = messages({
  faster: [
    'Switched to WebGL2, which draws this scene faster here.',
    '已切换到 WebGL2，它在这台设备上绘制此场景更快。',
  ],
  missing: [
    'This browser has no usable WebGL2, so the image is drawn in software.',
    '此浏览器没有可用的 WebGL2，画面改由软件渲染。',
  ],
  lost: [
    'The WebGL2 context was lost. Continuing in software.',
    'WebGL2 上下文已丢失，改由软件继续渲染。',
  ],
  unsafe: [
    'This scene is too expensive to run on the GPU safely, so it is drawn in software.',
    '此场景开销过大，交给 GPU 不安全，因此由软件渲染。',
  ],
  failed: [
    'WebGL2 could not draw this scene, so it is drawn in software: {reason}',
    'WebGL2 无法绘制此场景，因此由软件渲染：{reason}',
  ],
});

/** The longer side of the frame that tests whether a scene is safe for the GPU, and its time limit. */
const TEST_FRAME_SIZE = 64;
const TEST_FRAME_BUDGET_MS = 500;
const TRIAL_FRAMES = 3;
/** WebGL2 must take less than this fraction of software's time, so that noise does not decide. */
const MAX_GL_TIME_RATIO = 0.8;

/** Software's `data` is borrowed until the next frame is requested. A bitmap has to be closed. */
export type RenderedFrame =
  | (Picture & { backend: 'software'; bitmap?: undefined })
  | (FrameInfo & { backend: 'webgl2'; bitmap: ImageBitmap });

/** `frame` with fewer pixels, while shaders still see its full size. */
export function scaleFrame(frame: Frame, scale: number): Frame {
  if (scale >= 1) return frame;
  const shrink = (side: number): number => Math.max(1, Math.round(side * scale));
  const { width, height, screenWidth = width, screenHeight = height } = frame;
  return { ...frame, width: shrink(width), height: shrink(height), screenWidth, screenHeight };
}

export class Renderer {
  readonly choice = signal<BackendChoice>('auto');
  /** False once it is known that software has to interpret. */
  readonly hasJit = signal(true);
  #software: Promise<EngineClient> | undefined;
  #softwareClient: EngineClient | undefined;
  #gl: EngineClient | undefined;
  /** The scene that software has, the one that WebGL2 has, and one that WebGL2 must not draw. */
  #scene: Project | undefined;
  #glScene: Project | undefined;
  #softwareOnlyScene: Project | undefined;
  /** Reused for the next frame: page faults on new memory cost a large part of a frame. */
  #pixels: Picture['data'] | undefined;
  /** In `auto`, the move to WebGL2 is made once and kept. */
  #autoState: 'software' | 'testing' | 'tested' | 'webgl2' = 'software';

  /** The scene last loaded; undefined if its worker has since been terminated. */
  get scene(): Project | undefined {
    return this.#softwareClient?.isTerminated ? undefined : this.#scene;
  }

  get prefersGl(): boolean {
    const choice = this.choice.peek();
    return choice === 'webgl2' || (choice === 'auto' && this.#autoState === 'webgl2');
  }

  /** The software worker, restarted if it was terminated. */
  getSoftwareClient(): Promise<EngineClient> {
    if (this.#software && !this.#softwareClient?.isTerminated) return this.#software;
    const client = new EngineClient();
    this.#scene = undefined;
    this.#softwareClient = client;
    this.#software = client.useSoftware().then((hasJit) => {
      if (!hasJit && this.hasJit.peek()) this.#autoState = 'webgl2';
      this.hasJit.value = hasJit;
      return client;
    });
    return this.#software;
  }

  async load(scene: Project): Promise<Outcome> {
    const outcome = await (await this.getSoftwareClient()).setProject(scene).request('load');
    if (outcome.ok) this.#scene = scene;
    return outcome;
  }

  async draw(frame: Frame): Promise<RenderedFrame> {
    if (!this.prefersGl && this.#autoState !== 'testing') this.#closeGl();
    const gl = this.prefersGl ? await this.#prepareGl(frame) : undefined;
    try {
      if (gl) return { ...(await gl.request('renderBitmap', frame)), backend: 'webgl2' };
    } catch (error) {
      this.#handleGlFailure(error);
    }
    return this.#drawInSoftware(frame);
  }

  async #drawInSoftware(frame: Frame): Promise<RenderedFrame> {
    const software = await this.getSoftwareClient();
    const fits = this.#pixels?.length === 4 * frame.width * frame.height;
    const image = await software.request('render', {
      ...frame,
      into: fits ? this.#pixels : undefined,
    });
    this.#pixels = image.data;
    return { ...image, backend: 'software' };
  }

  /** Cancels the current software frame: cooperatively, or with `force` by terminating its worker. */
  cancelFrame(force: boolean): void {
    if (force) this.#softwareClient?.terminate();
    else this.#softwareClient?.cancelFrame();
  }

  /** Permits another WebGL2 trial, since the result depends on the project. */
  allowTrial(): void {
    if (this.#autoState === 'tested') this.#autoState = 'software';
  }

  /** Times WebGL2 off screen, while software keeps drawing, and switches to it if it is faster. */
  async runGlTrial(frame: Frame, softwareMs: number): Promise<void> {
    if (this.choice.peek() !== 'auto' || this.#autoState !== 'software') return;
    this.#autoState = 'testing';
    const glMs = await this.#timeGl(frame, softwareMs).catch(() => Number.POSITIVE_INFINITY);
    const isFaster = glMs < softwareMs * MAX_GL_TIME_RATIO && this.choice.peek() === 'auto';
    this.#autoState = isFaster ? 'webgl2' : 'tested';
    if (isFaster) showNotice({ text: t('faster') });
  }

  async #timeGl(frame: Frame, softwareMs: number): Promise<number> {
    const gl = await this.#prepareGl(frame);
    if (!gl) return Number.POSITIVE_INFINITY;
    await gl.request('measureFrame', frame); // The driver compiles during the first.
    const times: number[] = [];
    while (times.length < TRIAL_FRAMES && median(times) < 2 * softwareMs) {
      times.push(await gl.request('measureFrame', frame));
    }
    return median(times);
  }

  /** The WebGL2 worker with the scene loaded, or undefined if software has to draw it. */
  async #prepareGl(frame: Frame): Promise<EngineClient | undefined> {
    const scene = this.#scene;
    if (!scene || scene === this.#softwareOnlyScene) return undefined;
    if (scene === this.#glScene) return this.#gl;
    const gl = await this.#openGl();
    if (!gl) return undefined;
    if (!(await this.#isSafeForGpu(frame))) {
      this.#softwareOnlyScene = scene;
      if (this.prefersGl) showNotice({ text: t('unsafe') });
      return undefined;
    }
    // A trial runs concurrently with edits, so the sample may have been of a later scene than this one.
    if (scene !== this.#scene || !(await gl.setProject(scene).request('load')).ok) return undefined;
    this.#glScene = scene;
    return gl;
  }

  async #isSafeForGpu(frame: Frame): Promise<boolean> {
    const software = await this.getSoftwareClient();
    const scale = TEST_FRAME_SIZE / Math.max(frame.width, frame.height);
    const sample: Frame = { ...scaleFrame(frame, scale), view: 'color', firstSample: 0 };
    const isWithinBudget = async (): Promise<boolean> =>
      (await software.request('measureFrame', sample)) < TEST_FRAME_BUDGET_MS;
    // The first may have spent its time on compiling and on baking probes.
    return (await isWithinBudget()) || isWithinBudget();
  }

  async #openGl(): Promise<EngineClient | undefined> {
    if (this.#gl) return this.#gl;
    const gl = new EngineClient();
    if (await gl.request('useBackend', { backend: 'webgl2' }).catch(() => false)) {
      this.#closeGl(); // A trial and the user's choice can both have requested one.
      this.#gl = gl;
      return gl;
    }
    gl.terminate();
    if (this.choice.peek() === 'webgl2') this.#disableGl(t('missing'));
    else this.#autoState = 'tested';
    return undefined;
  }

  #handleGlFailure(error: unknown): void {
    const [diagnostic] = toDiagnostics(error);
    if (diagnostic.code === 'context-lost' || this.#gl?.isTerminated) this.#disableGl(t('lost'));
    else {
      this.#softwareOnlyScene = this.#scene;
      showNotice({ text: t('failed', { reason: formatMessage(diagnostic) }) });
    }
  }

  /** Pins software, so that only the user can bring WebGL2 back. */
  #disableGl(text: string): void {
    this.#closeGl();
    this.#autoState = 'tested';
    this.choice.value = 'software';
    showNotice({ text });
  }

  #closeGl(): void {
    this.#gl?.terminate();
    this.#gl = undefined;
    this.#glScene = undefined;
  }
}
