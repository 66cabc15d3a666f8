// The core behind a typed interface that works in a browser's worker and in Node. Calls run in the
// order they were made. If the core crashes, that call fails with a diagnostic, and the next one
// gets a new core with the last scene that loaded.
import { Core, CoreCrash, type CoreOptions, type Reply } from './core.ts';
import type { PixelReport, Watch } from './debug/types.ts';
import {
  awaitOutcome,
  createErrorDiagnostic,
  createInputError,
  createMessage,
  DiagnosticError,
} from './diagnostics.ts';
import { decodeText } from './encoding.ts';
import { FileSynchronizer, type ReadAsset } from './file-synchronizer.ts';
import { getTimeoutSeconds, validateFrame, validatePixel } from './frame.ts';
import { readMesh } from './mesh.ts';
import { Queue } from './queue.ts';
import type { SourceContext, SourceOutline } from './source-types.ts';
import type {
  BackendOptions,
  CheckOptions,
  CheckOutcome,
  Diagnostic,
  FileContent,
  Frame,
  FrameInfo,
  Hit,
  Outcome,
  Overrides,
  Picture,
  Project,
  SceneDescription,
  ScriptUniform,
  ShaderDescription,
  ShaderSymbol,
  VariantCounts,
} from './types.ts';
import { WebglSurface } from './webgl.ts';

export interface EngineOptions extends CoreOptions, BackendOptions {
  readAsset: ReadAsset;
}

/** A core, and the state that is discarded with it. */
interface CoreInstance {
  core: Core;
  synchronizer: FileSynchronizer;
  surface?: WebglSurface;
  hasScene: boolean;
}

interface LoadedScene {
  project: Project;
  request: object;
  files: ReadonlyMap<string, FileContent>;
}

interface DrawResult<T> {
  value: T;
  warnings: Diagnostic[];
}

type AnimationInfo = Pick<FrameInfo, 'isAnimated'>;

const LAST_EVENT = -1;

function createCrashDiagnostic(file: string, crash: CoreCrash): Diagnostic {
  return crash.isOutOfMemory
    ? createErrorDiagnostic(
        file,
        'out-of-memory',
        'out of memory: use a smaller image, texture or mesh',
      )
    : createErrorDiagnostic(
        file,
        'internal',
        'this input triggers a bug in Shaderpond (%s)',
        crash.message,
      );
}

function createContextLostError(file: string): DiagnosticError {
  return createInputError(file, 'context-lost', 'WebGL2 context lost');
}

function createOverridesRequest({ mesh, set = {}, clicks = [] }: Overrides): object {
  const settings = Object.entries(set).map(([name, value]) => ({
    name,
    json: JSON.stringify(value ?? null),
  }));
  return { mesh, settings, clicks };
}

/** The core reports only where a frame was stopped. This adds the cause. */
function addStopCause(diagnostic: Diagnostic, frame: Frame): Diagnostic {
  if (diagnostic.code !== 'stopped') return diagnostic;
  if (frame.isCancelled?.()) {
    return { ...diagnostic, code: 'cancelled', ...createMessage('the frame was cancelled') };
  }
  const seconds = Number(getTimeoutSeconds(frame).toPrecision(3));
  const template = 'the frame took over %s s: look for a long loop, or raise the timeout';
  return { ...diagnostic, code: 'timeout', ...createMessage(template, seconds) };
}

/** The JIT needs synchronous compilation, which a Content Security Policy may forbid. */
function canCompileSynchronously(): boolean {
  const emptyModule = new Uint8Array([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0]);
  try {
    return Boolean(new WebAssembly.Module(emptyModule));
  } catch {
    return false;
  }
}

export class Engine {
  readonly #options: EngineOptions;
  readonly #queue = new Queue();
  #backend: BackendOptions = {};
  #instance: CoreInstance | undefined;
  #loadedScene: LoadedScene | undefined;
  #isDisposed = false;

  private constructor(options: EngineOptions) {
    this.#options = options;
  }

  static async create(options: EngineOptions): Promise<Engine> {
    const engine = new Engine(options);
    const { module: _, ...backend } = options;
    await engine.useBackend(backend);
    return engine;
  }

  /** Every file that the core had for the last successful load, as the core names them. */
  get sceneFiles(): ReadonlyMap<string, FileContent> {
    return this.#loadedScene?.files ?? new Map();
  }

  /** Defined while WebGL2 is the back end. */
  get surface(): WebglSurface | undefined {
    return this.#instance?.surface;
  }

  get #sceneFile(): string {
    return this.#loadedScene?.project.entry ?? '';
  }

  async #start(): Promise<CoreInstance> {
    const core = await Core.start(this.#options);
    const instance = {
      core,
      synchronizer: new FileSynchronizer(core, this.#options.readAsset),
      hasScene: false,
    };
    this.#applyBackend(instance);
    return instance;
  }

  #stop(): void {
    this.#instance?.surface?.close();
    this.#instance?.core.dispose();
    this.#instance = undefined;
  }

  /** `file` is what a crash is reported against. */
  #run<T>(file: string, job: (instance: CoreInstance) => T | Promise<T>): Promise<T> {
    return this.#queue.add(() => this.#runNow(file, job));
  }

  async #runNow<T>(file: string, job: (instance: CoreInstance) => T | Promise<T>): Promise<T> {
    if (this.#isDisposed)
      throw createInputError(file, 'disposed', 'this renderer has been disposed of');
    try {
      this.#instance ??= await this.#start();
      return await job(this.#instance);
    } catch (error) {
      if (!(error instanceof CoreCrash)) throw error;
      const hasCrashedWorker = this.#instance?.core.hasCrashedWorker;
      // Emscripten's GL calls throw when a lost context returns null.
      const wasLost = this.#instance?.surface?.isLost;
      this.#stop();
      if (wasLost) throw createContextLostError(file);
      if (!hasCrashedWorker) throw new DiagnosticError([createCrashDiagnostic(file, error)], error);
      // If the input caused the crash, the single-threaded retry crashes too and reports it.
      this.#backend = { ...this.#backend, threads: 1 };
      return this.#runNow(file, job);
    }
  }

  #runOnScene<T>(job: (instance: CoreInstance) => T): Promise<T> {
    return this.#run(this.#sceneFile, async (instance) => {
      if (this.#loadedScene && !instance.hasScene) {
        const { project, request } = this.#loadedScene;
        instance.hasScene = Boolean(
          (await instance.synchronizer.call(project, 'load', request)).value,
        );
      }
      return job(instance);
    });
  }

  #query<T>(project: Project, method: string, request?: object): Promise<Reply<T>> {
    return this.#run(project.entry, ({ synchronizer }) =>
      synchronizer.call<T>(project, method, request),
    );
  }

  #applyBackend(instance: CoreInstance): boolean {
    const { core } = instance;
    const isGlRequested = this.#backend.backend === 'webgl2';
    // This also destroys a GL back end, while its context is still current.
    core.call('useSoftware', this.#backend);
    instance.surface?.close();
    instance.surface = isGlRequested ? WebglSurface.open(core.gl) : undefined;
    if (instance.surface && !core.call('useGl', this.#backend).value) {
      instance.surface.close();
      instance.surface = undefined;
    }
    if (isGlRequested) return instance.surface !== undefined;
    return this.#backend.backend === 'interpreter' || canCompileSynchronously();
  }

  /** Keeps the scene. Returns false if that back end is unavailable, and falls back to software. */
  useBackend(options: BackendOptions): Promise<boolean> {
    return this.#run('', (instance) => {
      this.#backend = options;
      return this.#applyBackend(instance);
    });
  }

  /** After a failure, the last scene that loaded is still the one drawn. */
  load(project: Project, overrides: Overrides = {}): Promise<Outcome> {
    const snapshot = { ...project, files: new Map(project.files) };
    const request = createOverridesRequest(overrides);
    return awaitOutcome(
      this.#run(snapshot.entry, async (instance) => {
        if (instance.core.needsWorkerRestart) this.#applyBackend(instance);
        const reply = await instance.synchronizer.call(snapshot, 'load', request);
        if (reply.value) {
          instance.hasScene = true;
          this.#loadedScene = {
            project: snapshot,
            request,
            files: new Map(instance.synchronizer.suppliedFiles),
          };
        }
        return reply;
      }),
    );
  }

  /** Reports the diagnostics of a shader or a preset, and keeps the loaded scene. */
  async check(
    project: Project,
    { variants = 'default' }: CheckOptions = {},
  ): Promise<CheckOutcome> {
    let counts: VariantCounts = { checked: 0, total: 0 };
    const task = this.#run(project.entry, async ({ synchronizer }) => {
      const reply = await synchronizer.call<VariantCounts>(project, 'check', { variants });
      counts = reply.value ?? counts;
      return reply;
    });
    return { ...(await awaitOutcome(task)), variants: counts };
  }

  /** Returns the JSON of a starter preset for the shader that is the project's entry. */
  async starterPreset(project: Project, mesh?: string): Promise<string> {
    return unwrapReply(await this.#query<string>(project, 'starterPreset', { mesh }));
  }

  /** As `starterPreset`, but the shader covers the whole frame. */
  async fullFramePreset(project: Project): Promise<string> {
    return unwrapReply(await this.#query<string>(project, 'fullFramePreset'));
  }

  /** Returns the uniforms that the entry's shader reads and that only a script would set in Unity. */
  async scriptUniforms(project: Project): Promise<ScriptUniform[]> {
    return (await this.#query<ScriptUniform[]>(project, 'scriptUniforms')).value ?? [];
  }

  /** The entry is a shader's file or `builtin:NAME`. Undefined if there is no such shader. */
  async describeShader(project: Project): Promise<ShaderDescription | undefined> {
    return (await this.#query<ShaderDescription>(project, 'describeShader')).value;
  }

  /** What the entry's code can name: its own declarations, the library's and the intrinsics. */
  async symbols(project: Project): Promise<ShaderSymbol[]> {
    return (await this.#query<ShaderSymbol[]>(project, 'symbols')).value ?? [];
  }

  /** The shaders, functions and globals in text that need not compile. */
  outlineSource(text: string): Promise<SourceOutline> {
    return this.#querySource('outlineSource', text);
  }

  /** What kind of name can stand at `offset`. `isHlsl` is false for ShaderLab. */
  getCompletionContext(text: string, offset: number, isHlsl: boolean): Promise<SourceContext> {
    return this.#querySource('completionContext', text, { offset, isHlsl });
  }

  #querySource<T>(method: string, text: string, parameters?: object): Promise<T> {
    // The core takes terminated UTF-8. Neither replacement moves an offset.
    const source = text.toWellFormed().replaceAll('\0', ' ');
    return this.#run('', ({ core }) =>
      unwrapReply(core.call<T>(method, { ...parameters, source })),
    );
  }

  libraryFiles(): Promise<string[]> {
    return this.#run('', ({ core }) => unwrapReply(core.call<string[]>('libraryFiles')));
  }

  /** Takes a path from libraryFiles(), or the `file` of a diagnostic or symbol. */
  libraryText(file: string): Promise<string | undefined> {
    const name = file.replace(/^library:/, '');
    return this.#run(
      name,
      async ({ synchronizer }) =>
        (await synchronizer.callWithoutProject<string>('libraryText', { name })).value,
    );
  }

  /** A file of the last project, or one that its preset inlines. */
  readFile(file: string): Promise<Uint8Array | undefined> {
    return this.#run(file, ({ synchronizer }) => synchronizer.readStoredFile(file));
  }

  /** The mesh of the loaded preset's object at `objectIndex`, as it is drawn. */
  readMesh(objectIndex: number): Promise<ReturnType<typeof readMesh>> {
    return this.#runOnScene(({ core }) => readMesh(core, objectIndex));
  }

  /** For the code of a Shader Graph of the last project: the title of each line's node, by line. */
  listNodeTitles(file: string): Promise<Map<number, string>> {
    return this.#run(
      file,
      ({ synchronizer }) =>
        new Map(synchronizer.graphs.getNodeLines(file).map(({ line, title }) => [line, title])),
    );
  }

  /** The text of a file that a location names: the library's, or one of the last project's. */
  async sourceText(file: string): Promise<string | undefined> {
    if (file.startsWith('library:')) return this.libraryText(file);
    const bytes = await this.readFile(file);
    return bytes && decodeText(bytes);
  }

  /** Makes a call that draws the frame, within its timeout. Throws if that fails. */
  #draw<T>(
    { core, surface }: CoreInstance,
    method: string,
    frame: Frame,
    parameters: object,
  ): DrawResult<T> {
    const deadline = performance.now() + getTimeoutSeconds(frame) * 1000;
    core.shouldStop = () => performance.now() > deadline || Boolean(frame.isCancelled?.());
    const reply = core.call<T>(method, { ...frame, ...parameters });
    if (surface?.isLost) throw createContextLostError(this.#sceneFile);
    const diagnostics = reply.diagnostics.map((diagnostic) => addStopCause(diagnostic, frame));
    return { value: unwrapReply({ ...reply, diagnostics }), warnings: diagnostics };
  }

  #drawImage<T>(
    instance: CoreInstance,
    method: string,
    frame: Frame,
    parameters?: object,
  ): Picture & T {
    const { width, height } = frame;
    const size = width * height * 4;
    return instance.core.withSpace(size, (address) => {
      const { value, warnings } = this.#draw<AnimationInfo & T>(instance, method, frame, {
        ...parameters,
        address,
      });
      const data = instance.core.read(address, size, frame.into);
      return { width, height, data, ...value, warnings };
    });
  }

  #runOnFrame<T>(frame: Frame, job: (instance: CoreInstance) => T): Promise<T> {
    return this.#runOnScene((instance) => {
      validateFrame(frame, this.#sceneFile);
      return job(instance);
    });
  }

  /** Rejects with a DiagnosticError if the frame cannot be drawn, as does every drawing call. */
  render(frame: Frame): Promise<Picture> {
    return this.#runOnFrame(frame, (instance) => this.#drawImage(instance, 'render', frame));
  }

  /** As render(), for one sample on WebGL2, whose image then never leaves the GPU. */
  renderBitmap(frame: Frame): Promise<FrameInfo & { bitmap: ImageBitmap }> {
    return this.#runOnFrame(frame, (instance) => {
      const { surface } = instance;
      const { width, height } = frame;
      if (!surface)
        throw createInputError(this.#sceneFile, 'bad-frame', 'only WebGL2 draws bitmaps');
      if (!this.#backend.hasNoSurface && !surface.resize(width, height)) {
        throw createInputError(
          this.#sceneFile,
          'gpu-limit',
          'the canvas cannot be %sx%s',
          width,
          height,
        );
      }
      const { value, warnings } = this.#draw<AnimationInfo>(instance, 'render', frame, {
        samples: 1,
      });
      return { width, height, ...value, warnings, bitmap: surface.takeFrame() };
    });
  }

  /** `event` is the entry of the pixel's history to trace; by default the last that drew. */
  debugPixel(frame: Frame, x: number, y: number, event = LAST_EVENT): Promise<PixelReport> {
    return this.#runOnFrame(frame, (instance) => {
      validatePixel(frame, x, y, this.#sceneFile);
      const { value } = this.#draw<PixelReport>(instance, 'debugPixel', frame, { x, y, event });
      if ((frame.samples ?? 1) === 1) return value;
      // The trace is of one sample, and the colour is their average.
      const offset = (y * frame.width + x) * 4;
      const [red, green, blue, alpha] = this.#drawImage(instance, 'render', frame).data.subarray(
        offset,
      );
      return { ...value, color: [red, green, blue, alpha] };
    });
  }

  /** The frame up to the watched draw, with the variable as that draw's colour. */
  debugVariable(frame: Frame, watch: Watch): Promise<Picture> {
    return this.#runOnFrame(frame, (instance) =>
      this.#drawImage(instance, 'debugVariable', frame, { watch }),
    );
  }

  /** A heat map. `highest` is the maximum cost of a pixel, in scalar operations. */
  debugCost(frame: Frame): Promise<Picture & { highest: number }> {
    return this.#runOnFrame(frame, (instance) =>
      this.#drawImage<{ highest: number }>(instance, 'debugCost', frame),
    );
  }

  /** A mask: magenta where the colour holds a NaN, cyan where an infinity, otherwise clear. */
  debugNonFinite(frame: Frame): Promise<Picture> {
    return this.#runOnFrame(frame, (instance) =>
      this.#drawImage(instance, 'debugNonFinite', frame),
    );
  }

  /** The nearest surface under a point given as fractions from the frame's top left. */
  pick(frame: Frame, x: number, y: number): Promise<Hit | undefined> {
    return this.#runOnScene(({ core }) => core.call<Hit>('pick', { ...frame, x, y }).value);
  }

  /** The camera and lights at the frame's time. Undefined until a scene has loaded. */
  describeScene(frame: Frame): Promise<SceneDescription | undefined> {
    return this.#runOnScene(
      ({ core }) => core.call<SceneDescription>('describeScene', frame).value,
    );
  }

  /** Returns the bytes that the core has allocated and not freed. */
  bytesInUse(): Promise<number> {
    return this.#run('', ({ core }) => unwrapReply(core.call<number>('bytesInUse')));
  }

  /** Calls already made finish first. */
  dispose(): void {
    void this.#queue.add(() => {
      this.#isDisposed = true;
      this.#loadedScene = undefined;
      this.#stop();
    });
  }
}

function unwrapReply<T>({ value, diagnostics }: Reply<T>): T {
  if (value === undefined) throw new DiagnosticError(diagnostics);
  return value;
}
