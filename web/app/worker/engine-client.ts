// The page's client for an engine worker: typed requests, and a copy of the project kept up to date.
import coreUrl from '../../../dist/wasm/core.wasm?url';
import { createInputError, DiagnosticError } from '../../engine/diagnostics.ts';
import { diffFiles, type Files, PRESET_FILE, type Project } from '../document/project.ts';
import type { Requests } from './engine-worker.ts';
import {
  createCancellation,
  listTransferables,
  toDiagnostics,
  type WorkerRequest,
  type WorkerResponse,
} from './messages.ts';

/** More threads than this gain little, and each has a worker to start. */
const MAX_THREADS = 8;

let core: Promise<WebAssembly.Module> | undefined;

async function fetchCore(): Promise<WebAssembly.Module> {
  const response = await fetch(coreUrl);
  if (!response.ok) throw new Error(`the renderer could not be fetched (${response.status})`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Compiled once, so that another worker costs only an instance. A failure is not remembered. */
function compileCore(): Promise<WebAssembly.Module> {
  core ??= fetchCore().catch((error: unknown) => {
    core = undefined;
    throw error;
  });
  return core;
}

type Result<Name extends keyof Requests> = Promise<Awaited<ReturnType<Requests[Name]>>>;

export class EngineClient {
  readonly #worker = new Worker(new URL('./engine-worker.ts', import.meta.url), { type: 'module' });
  readonly #pending = new Map<number, (response: WorkerResponse) => void>();
  /** Only an isolated page can share memory, and so stop a frame without terminating the worker. */
  readonly #cancelFlag = crossOriginIsolated ? new Int32Array(new SharedArrayBuffer(4)) : undefined;
  readonly #started: Promise<unknown>;
  #files: Files = new Map();
  #project: Project | undefined;
  #nextId = 0;
  #terminationError: DiagnosticError | undefined;

  constructor() {
    this.#worker.addEventListener('message', ({ data }: MessageEvent<WorkerResponse>) => {
      this.#pending.get(data.id)?.(data);
    });
    // A script that cannot be fetched gives a plain event, which has no message.
    this.#worker.addEventListener('error', ({ message }) => {
      this.#terminate(
        createInputError(PRESET_FILE, 'internal', message ?? 'the renderer could not be started'),
      );
    });
    this.#started = compileCore()
      .then((module) => this.#post('start', [module, this.#cancelFlag]))
      .catch((error: unknown) => this.#terminate(new DiagnosticError(toDiagnostics(error))));
  }

  /** If so, every request fails, and the caller needs a new client. */
  get isTerminated(): boolean {
    return this.#terminationError !== undefined;
  }

  /** Rejects with a DiagnosticError; its code is `cancelled` if the worker is terminated meanwhile. */
  async request<Name extends keyof Requests>(
    name: Name,
    ...parameters: Parameters<Requests[Name]>
  ): Result<Name> {
    await this.#started;
    return this.#post(name, parameters) as Result<Name>;
  }

  /** Makes `project` the one that later requests refer to. Only what has changed is sent. */
  setProject(project: Project): this {
    if (project === this.#project) return this;
    this.#project = project;
    const files = new Map(project.files).set(PRESET_FILE, project.preset);
    const changes = diffFiles(this.#files, files);
    this.#files = files;
    // If this fails, so does the request that follows it.
    if (changes.size > 0) this.request('changeFiles', changes).catch(() => {});
    return this;
  }

  /** Draws in software, on every core if the page may. False if that means the interpreter. */
  async useSoftware(): Promise<boolean> {
    const threads = crossOriginIsolated ? Math.min(navigator.hardwareConcurrency, MAX_THREADS) : 1;
    if (await this.request('useBackend', { backend: 'jit', threads })) return true;
    await this.request('useBackend', { backend: 'interpreter', threads });
    return false;
  }

  /** Cancels the current frame, if the page has shared memory. */
  cancelFrame(): void {
    if (this.#cancelFlag && this.#pending.size > 0) Atomics.store(this.#cancelFlag, 0, 1);
  }

  terminate(): void {
    this.#terminate(createCancellation());
  }

  #terminate(reason: DiagnosticError): void {
    this.#terminationError ??= reason;
    this.#worker.terminate();
    for (const [id, settle] of this.#pending) settle({ id, failure: reason.diagnostics });
  }

  #post(name: keyof Requests, parameters: unknown[]): Promise<unknown> {
    if (this.#terminationError) return Promise.reject(this.#terminationError);
    const id = this.#nextId++;
    const transfer = parameters.flatMap(listTransferables);
    this.#worker.postMessage({ id, name, parameters } satisfies WorkerRequest, { transfer });
    return new Promise((resolve, reject) => {
      this.#pending.set(id, ({ result, failure }) => {
        this.#pending.delete(id);
        if (this.#cancelFlag) Atomics.store(this.#cancelFlag, 0, 0);
        if (failure) reject(new DiagnosticError(failure));
        else resolve(result);
      });
    });
  }
}
