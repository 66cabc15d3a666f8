// A worker that holds one instance of the core. The page runs several: one draws, one checks as the
// user types, and others are created for WebGL2 and exports. `requests` lists what they support.
import { spawnWorker } from '../../engine/browser/spawn.ts';
import type { Watch } from '../../engine/debug/types.ts';
import { Engine } from '../../engine/engine.ts';
import { Queue } from '../../engine/queue.ts';
import type {
  BackendOptions,
  CheckOptions,
  FileContent,
  Frame,
  Project,
} from '../../engine/types.ts';
import { PRESET_FILE } from '../document/project.ts';
import { readAsset } from './builtin-assets.ts';
import {
  listTransferables,
  toDiagnostics,
  type WorkerRequest,
  type WorkerResponse,
} from './messages.ts';
import type { UnitySource } from './unity-requests.ts';

let engine: Engine;
let cancelFlag: Int32Array | undefined;
let files: ReadonlyMap<string, FileContent> = new Map();

const getProject = (entry = PRESET_FILE): Project => ({ entry, files });
const loadUnityRequests = (): Promise<typeof import('./unity-requests.ts')> =>
  import('./unity-requests.ts');

const withCancellation = (frame: Frame): Frame => ({
  ...frame,
  isCancelled: () => cancelFlag !== undefined && Atomics.load(cancelFlag, 0) !== 0,
});

const requests = {
  async start(module: WebAssembly.Module, flag: Int32Array | undefined) {
    cancelFlag = flag;
    engine = await Engine.create({ module, readAsset, spawnWorker });
  },

  /** False if the browser does not offer that back end. */
  useBackend: (options: BackendOptions) => engine.useBackend(options),

  changeFiles(changes: ReadonlyMap<string, FileContent | undefined>) {
    const changed = new Map(files);
    for (const [name, content] of changes) {
      if (content === undefined) changed.delete(name);
      else changed.set(name, content);
    }
    files = changed;
  },

  /** Milliseconds to draw the frame to its last pixel. */
  async measureFrame(frame: Frame) {
    const start = performance.now();
    await engine.render(withCancellation(frame));
    return performance.now() - start;
  },

  load: () => engine.load(getProject()),
  render: (frame: Frame) => engine.render(withCancellation(frame)),
  renderBitmap: (frame: Frame) => engine.renderBitmap(frame),
  pick: (frame: Frame, x: number, y: number) => engine.pick(frame, x, y),
  describeScene: (frame: Frame) => engine.describeScene(frame),
  debugPixel: (frame: Frame, x: number, y: number, event?: number) =>
    engine.debugPixel(withCancellation(frame), x, y, event),
  debugVariable: (frame: Frame, watch: Watch) =>
    engine.debugVariable(withCancellation(frame), watch),
  debugCost: (frame: Frame) => engine.debugCost(withCancellation(frame)),
  debugNonFinite: (frame: Frame) => engine.debugNonFinite(withCancellation(frame)),
  check: (entry: string, options?: CheckOptions) => engine.check(getProject(entry), options),
  starterPreset: (shader: string) => engine.starterPreset(getProject(shader)),
  fullFramePreset: (shader: string) => engine.fullFramePreset(getProject(shader)),
  scriptUniforms: (shader: string) => engine.scriptUniforms(getProject(shader)),
  describeShader: (shader: string) => engine.describeShader(getProject(shader)),
  symbols: (shader: string) => engine.symbols(getProject(shader)),
  outlineSource: (text: string) => engine.outlineSource(text),
  completionContext: (text: string, offset: number, isHlsl: boolean) =>
    engine.getCompletionContext(text, offset, isHlsl),
  openUnityProject: async (source: UnitySource) =>
    (await loadUnityRequests()).openUnityProject(source),
  listMaterialShaders: async () => (await loadUnityRequests()).listMaterialShaders(),
  importUnityAsset: async (path: string) =>
    (await loadUnityRequests()).importUnityAsset(engine, path),
  async renderUnityAsset(path: string, frame: Frame) {
    await (await loadUnityRequests()).importUnityAsset(engine, path);
    return engine.render(frame);
  },
  exportUnityPackage: async () =>
    (await loadUnityRequests()).exportUnityPackage(engine, getProject()),
  libraryFiles: () => engine.libraryFiles(),
  libraryText: (path: string) => engine.libraryText(path),
};

export type Requests = typeof requests;

async function handleRequest({ id, name, parameters }: WorkerRequest): Promise<void> {
  try {
    const request = requests[name as keyof Requests] as (...parameters: unknown[]) => unknown;
    const result = await request(...parameters);
    self.postMessage({ id, result } satisfies WorkerResponse, {
      transfer: listTransferables(result),
    });
  } catch (error) {
    self.postMessage({ id, failure: toDiagnostics(error) } satisfies WorkerResponse);
  }
}

// In order, so that each request sees the files as they were when it was made.
const queue = new Queue();
self.addEventListener('message', ({ data }: MessageEvent<WorkerRequest>) => {
  void queue.add(() => handleRequest(data));
});
