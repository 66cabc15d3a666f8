// Keeps the viewport's image up to date with the project. render-state.ts decides what to draw and
// when; this file feeds it events, and loads, draws and presents the frame of each job.
import { batch, computed, effect, signal } from '@preact/signals';
import { DiagnosticError } from '../../engine/diagnostics.ts';
import type { Diagnostic, Frame, Hit, SceneDescription, View } from '../../engine/types.ts';
import { getValueAt } from '../document/json-edit.ts';
import { EMPTY_PROJECT, type Project } from '../document/project.ts';
import type { Workspace } from '../document/workspace.ts';
import { messages } from '../i18n/i18n.ts';
import { round } from '../util/numbers.ts';
import type { Options } from '../util/url-options.ts';
import { showNotice } from '../widgets/notices.ts';
import type { EngineClient } from '../worker/engine-client.ts';
import { createCancellation, toDiagnostics } from '../worker/messages.ts';
import { CanvasPresenter, type Size } from './canvas-presenter.ts';
import { type LiveClick, withClicks } from './clicks.ts';
import { Clock } from './clock.ts';
import { DynamicResolution } from './dynamic-resolution.ts';
import { FrameCanceller } from './frame-canceller.ts';
import type { Point } from './gestures.ts';
import { HangGuard } from './hang-guard.ts';
import type { Pose } from './orbit.ts';
import {
  applyEvent,
  INITIAL_STATE,
  type RenderEvent,
  type RenderJob,
  type RenderPhase,
} from './render-state.ts';
import { type RenderedFrame, Renderer, scaleFrame } from './renderer.ts';

const t = messages({
  hung: [
    'A frame hung last time, so the page has opened paused.',
    '上次有一帧卡住了，因此页面以暂停状态打开。',
  ],
});

/** How long the image must be unchanged before it is refined. */
const REFINEMENT_DELAY_MS = 150;
/** Twice the ripples that a shader can read, so that seeking backwards still finds some. */
const MAX_CLICKS = 64;
const RUNAWAY_CODES = ['loop-limit', 'timeout'];
const POSE_KEYS = ['position', 'target', 'rotation', 'orthographicSize'];

export interface FrameStatistics extends Size {
  readonly backend: RenderedFrame['backend'];
  readonly milliseconds: number;
}

export interface RenderFailure {
  readonly during: 'load' | 'draw';
  readonly errors: Diagnostic[];
}

/** Animation frames run just before the page paints, which would take a core from the renderer. */
const waitForPaint = (): Promise<unknown> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

function toClick({ time = 0 }: Frame, { point, object }: Hit): LiveClick {
  return {
    time,
    point: point.map((component) => round(component, 5)) as LiveClick['point'],
    object,
  };
}

export class RenderLoop {
  readonly presenter = new CanvasPresenter();
  readonly renderer = new Renderer();
  readonly isPlaying = signal(true);
  readonly view = signal<View>('color');
  /** The camera as the user has moved it; undefined uses the preset's. */
  readonly pose = signal<Pose | undefined>(undefined);
  /** The surface under the latest click. */
  readonly clickedHit = signal<Hit | undefined>(undefined);
  readonly clicks = signal<readonly LiveClick[]>([]);

  /** The time of the image shown, in seconds. */
  readonly time = signal(0);
  /** Undefined while the canvas holds no image. */
  readonly lastFrame = signal<FrameStatistics | undefined>(undefined);
  /** Counts the jobs that showed a change other than the passing of time. */
  readonly revision = signal(0);
  /** Whether any scene has loaded. */
  readonly hasLoaded = signal(false);
  readonly isAnimated = signal(false);
  /** Set while the image shown is not that of the current project. */
  readonly failure = signal<RenderFailure | undefined>(undefined);
  readonly warnings = signal<readonly Diagnostic[]>([]);

  readonly isMoving = computed(
    () => this.isPlaying.value && this.isAnimated.value && this.presenter.isVisible.value,
  );
  readonly #workspace: Workspace;
  readonly #clock = new Clock();
  readonly #canceller = new FrameCanceller(this.renderer);
  readonly #resolution: DynamicResolution;
  readonly #hangGuard: HangGuard;
  #state = INITIAL_STATE;
  /** What the software worker has loaded. `scene` is `project` with `clicks`. */
  #loaded: { project: Project; clicks: readonly LiveClick[]; scene: Project } | undefined;
  /** Resolves at the first paint after the latest job began. */
  #nextPaint: Promise<unknown> = Promise.resolve();

  constructor(workspace: Workspace, options: Options) {
    this.#workspace = workspace;
    this.#resolution = new DynamicResolution(options.sharp);
    this.#hangGuard = new HangGuard(!options.embed);
    const { hungLastTime } = this.#hangGuard;
    this.#dispatch({ type: 'exact-changed', isExact: options.paused });
    this.isPlaying.value = !options.paused && !hungLastTime;
    this.renderer.choice.value = hungLastTime ? 'software' : options.backend;
    if (hungLastTime) showNotice({ text: t('hung'), isPersistent: true });
    // Starts the worker early. The first load reports any failure.
    this.renderer.getSoftwareClient().catch(() => {});
    this.#subscribeToWorkspace();
    this.#subscribeToControls();
  }

  /** The frame that the image shows, at full resolution. */
  get frame(): Frame {
    const { width, height } = this.presenter.size.peek() ?? { width: 640, height: 360 };
    const camera = this.pose.peek();
    return { width, height, time: this.time.peek(), view: this.view.peek(), camera };
  }

  /** The project that the image shows, with the user's clicks. */
  get scene(): Project | undefined {
    const { lastGood } = this.#state;
    return lastGood && withClicks(lastGood, this.clicks.peek());
  }

  seek(time: number): void {
    this.#clock.time = time;
    this.time.value = time;
    this.#invalidate();
  }

  /** Pauses on one sample at full resolution, whose pixels are those that the debugger traces. */
  pauseExact(): void {
    this.isPlaying.value = false;
    this.#dispatch({ type: 'exact-changed', isExact: true });
  }

  restart(): void {
    this.clicks.value = [];
    this.seek(0);
  }

  async describeScene(): Promise<SceneDescription | undefined> {
    if (!this.renderer.scene) return undefined;
    const client = await this.renderer.getSoftwareClient();
    return client.request('describeScene', this.frame).catch(() => undefined);
  }

  /**
   * Runs `query` on the software worker if that holds the current project, and the project has drawn.
   * Otherwise resolves to undefined: the result would not match the source, or might take forever.
   */
  async queryFrame<T>(query: (client: EngineClient) => Promise<T>): Promise<T | undefined> {
    const client = await this.renderer.getSoftwareClient();
    const { requested, lastGood } = this.#state;
    const pending = [requested, this.#job?.project ?? requested, this.#loaded?.project];
    const isCurrent = this.renderer.scene && pending.every((project) => project === lastGood);
    return isCurrent ? query(client) : undefined;
  }

  /** Starts a ripple under a point of the image. */
  async addClick(point: Point): Promise<void> {
    const frame = { ...this.frame, time: this.#clock.time };
    const hit = await this.#pick(frame, point);
    if (!hit) return;
    this.clicks.value = [...this.clicks.peek().slice(1 - MAX_CLICKS), toClick(frame, hit)];
    this.clickedHit.value = hit;
  }

  /** The click on the surface under a point of `frame`; undefined if there is no surface. */
  async raycast(frame: Frame, point: Point): Promise<LiveClick | undefined> {
    const hit = await this.#pick(frame, point);
    return hit && toClick(frame, hit);
  }

  async #pick(frame: Frame, { x, y }: Point): Promise<Hit | undefined> {
    if (!this.renderer.scene) return undefined;
    const client = await this.renderer.getSoftwareClient();
    return client.request('pick', frame, x, y).catch(() => undefined);
  }

  // Inputs

  /** Calls `listener` when values in the preset change, but not when its JSON is invalid for a while. */
  #subscribeToValues(paths: string[][], listener: () => void): void {
    const { preset } = this.#workspace;
    let json = '';
    computed(() => {
      if (preset.value) json = JSON.stringify(paths.map((path) => getValueAt(preset.value, path)));
      return json;
    }).subscribe(listener);
  }

  #subscribeToWorkspace(): void {
    const { opened, preset, project } = this.#workspace;
    const seekToStart = (): void => this.seek(Number(preset.peek()?.time) || 0);
    const resetPose = (): void => {
      this.pose.value = undefined;
    };
    this.#subscribeToValues([['time']], seekToStart);
    this.#subscribeToValues(
      POSE_KEYS.map((key) => ['camera', key]),
      resetPose,
    );
    opened.subscribe(() => {
      this.#dispatch({ type: 'project-opened' });
      this.presenter.canvas.dataset.state = 'loading';
      this.failure.value = undefined;
      this.warnings.value = [];
      this.clicks.value = [];
      this.view.value = 'color';
      this.#resolution.reset();
      this.renderer.allowTrial();
      resetPose();
      seekToStart();
    });
    project.subscribe(() => this.#cancelSlowFrame());
    effect(() => {
      if (!this.presenter.size.value || project.value === EMPTY_PROJECT) return;
      this.#dispatch({ type: 'project-changed', project: project.value });
    });
  }

  #subscribeToControls(): void {
    const { presenter, renderer } = this;
    for (const input of [this.view, this.pose, this.clicks, renderer.choice]) {
      input.subscribe(() => this.#invalidate());
    }
    // A lost 2D context, as after a driver reset, is restored blank.
    presenter.canvas.addEventListener('contextrestored', () => this.#invalidate());
    renderer.choice.subscribe(() => this.#resolution.reset());
    this.isPlaying.subscribe((isPlaying) => {
      if (isPlaying) this.#dispatch({ type: 'exact-changed', isExact: false });
    });
    this.isMoving.subscribe((isMoving) => {
      this.#clock.isRunning = isMoving;
      this.#clock.time = this.time.peek(); // The time that the user saw, not the one since reached.
      this.#dispatch({ type: 'moving-changed', isMoving });
    });
  }

  // The state machine

  get #job(): RenderJob | undefined {
    const { phase } = this.#state;
    return phase.name === 'rendering' ? phase.job : undefined;
  }

  #invalidate(): void {
    this.#dispatch({ type: 'invalidated' });
  }

  #dispatch(event: RenderEvent): void {
    const previous = this.#state.phase;
    this.#state = applyEvent(this.#state, event);
    if (this.#state.phase !== previous) this.#enterPhase(this.#state.phase);
  }

  #enterPhase(phase: RenderPhase): void {
    const endWait = (): void => this.#dispatch({ type: 'wait-ended', phase });
    this.presenter.canvas.toggleAttribute('data-busy', phase.name !== 'idle');
    if (phase.name === 'scheduled') queueMicrotask(endWait);
    else if (phase.name === 'rendering') void this.#runJob(phase.job);
    else if (phase.name === 'awaiting-paint') void this.#nextPaint.then(endWait);
    else if (phase.name === 'awaiting-refinement') setTimeout(endWait, REFINEMENT_DELAY_MS);
  }

  // Jobs

  async #runJob(job: RenderJob): Promise<void> {
    this.#nextPaint = waitForPaint();
    let during: RenderFailure['during'] = 'load';
    const isPipelined = this.#canPipeline(job.project);
    const loading = this.#load(job.project).then((hasReloaded) => {
      during = 'draw';
      this.hasLoaded.value = true;
      return hasReloaded;
    });
    try {
      // If pipelined, #drawFrame() awaits the load once the frame has returned.
      if (isPipelined) loading.catch(() => {});
      else await loading;
      const isReduced = await this.#drawFrame(job, loading);
      this.#dispatch({ type: 'frame-presented', isReduced });
      if (job.project === job.requested) {
        this.#hangGuard.hasRunaway = false;
        this.failure.value = undefined;
      }
    } catch (error) {
      this.#handleFailure(job, during, toDiagnostics(error));
    }
    if (job.isChange) this.revision.value++;
  }

  /**
   * Whether to request the frame without awaiting the load, whose response would wait for the page to
   * paint. If the load fails, that frame is of the previous scene, which must be known to draw.
   */
  #canPipeline(project: Project): boolean {
    const { lastGood } = this.#state;
    const hasSameFiles = project.files === lastGood?.files;
    return hasSameFiles && this.#loaded?.project === lastGood && !this.renderer.prefersGl;
  }

  /** Resolves to false if the worker already has this scene. */
  async #load(project: Project): Promise<boolean> {
    const clicks = this.clicks.peek();
    const loaded = this.#loaded;
    const isCurrent = loaded?.project === project && loaded.clicks === clicks;
    if (isCurrent && loaded.scene === this.renderer.scene) return false;
    const scene = withClicks(project, clicks);
    const { ok, diagnostics } = await this.renderer.load(scene);
    if (!ok) throw new DiagnosticError(diagnostics);
    this.#loaded = { project, clicks, scene };
    return true;
  }

  /** Draws and presents the job's frame. Resolves to whether its resolution was reduced. */
  async #drawFrame(job: RenderJob, loading: Promise<boolean>): Promise<boolean> {
    const time = job.isNewImage ? this.#clock.time : this.time.peek();
    const isScalable = job.isNewImage && !this.#state.isExact;
    const scale = isScalable ? this.#resolution.scale : 1;
    const fullFrame: Frame = { ...this.frame, time, firstSample: job.sampleIndex };
    const compilesShaders = this.#loaded?.project.files !== this.#state.lastGood?.files;
    const isNewOnGl = this.renderer.prefersGl && (await loading);

    const start = performance.now();
    const drawn = await this.#render(job, scaleFrame(fullFrame, scale), isNewOnGl);
    let hasReloaded: boolean;
    try {
      hasReloaded = await loading;
      if (job.generation !== this.#state.generation) throw createCancellation();
    } catch (error) {
      drawn.bitmap?.close();
      throw error;
    }
    this.presenter.present(drawn);
    const milliseconds = performance.now() - start;

    if (drawn.backend !== this.lastFrame.peek()?.backend) this.#resolution.reset();
    else if (isScalable && !compilesShaders) this.#recordFrameTime(fullFrame, milliseconds);
    this.#publishFrame(drawn, { time, milliseconds, hasReloaded });
    return scale < 1;
  }

  #render(job: RenderJob, frame: Frame, mayFreeze: boolean): Promise<RenderedFrame> {
    return this.#canceller.watch(() => {
      // An edit may have arrived while this project was loading.
      if (job.requested !== this.#state.requested) this.#cancelSlowFrame();
      return this.#hangGuard.watch(() => this.renderer.draw(frame), mayFreeze);
    });
  }

  #publishFrame(
    { width, height, backend, isAnimated, warnings }: RenderedFrame,
    {
      time,
      milliseconds,
      hasReloaded,
    }: { time: number; milliseconds: number; hasReloaded: boolean },
  ): void {
    this.presenter.publishStatistics(backend, milliseconds);
    batch(() => {
      // Otherwise a seek or a pause has since set the time for the next frame.
      if (this.isMoving.peek()) this.time.value = time;
      this.isAnimated.value = isAnimated;
      this.lastFrame.value = { width, height, backend, milliseconds };
      const hasWarnings = warnings.length + this.warnings.peek().length > 0;
      if (hasReloaded && hasWarnings) this.warnings.value = warnings;
    });
  }

  #recordFrameTime(fullFrame: Frame, milliseconds: number): void {
    this.#resolution.record(milliseconds);
    const { fullSizeMs, isOverBudget } = this.#resolution;
    if (isOverBudget) void this.renderer.runGlTrial(fullFrame, fullSizeMs);
  }

  #handleFailure(job: RenderJob, during: RenderFailure['during'], diagnostics: Diagnostic[]): void {
    const errors = diagnostics.filter(({ severity }) => severity === 'error');
    const { generation, lastGood } = this.#state;
    if (job.generation !== generation || errors.some(({ code }) => code === 'cancelled')) {
      this.#dispatch({ type: 'frame-cancelled' });
      return;
    }
    this.#dispatch({ type: 'frame-failed' });
    if (errors.some(({ code }) => RUNAWAY_CODES.includes(code))) this.#hangGuard.hasRunaway = true;
    batch(() => {
      if (job.project === lastGood) this.isPlaying.value = false;
      if (!lastGood) {
        // Any image on the canvas is of another project.
        this.presenter.clear();
        this.lastFrame.value = undefined;
        this.isAnimated.value = false;
      }
      this.failure.value = { during, errors };
    });
  }

  #cancelSlowFrame(): void {
    this.#canceller.scheduleCancel(this.lastFrame.peek()?.milliseconds ?? 0);
  }
}
