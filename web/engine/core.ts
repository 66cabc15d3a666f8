// One instance of the WebAssembly core. Requests and replies are JSON (core/hosts/wasm/calls.c),
// and buffers are passed as addresses in its memory.
import load from '#core';
import { createSoftHost, type SpawnWorker } from './soft-host.ts';
import type { Diagnostic } from './types.ts';

const PAGE_BYTES = 1 << 16;
/** These two match the link options. */
const INITIAL_BYTES = 16 << 20;
const MAXIMUM_BYTES = 2 ** 31;

export interface CoreOptions {
  /** dist/wasm/core.wasm, compiled. */
  module: WebAssembly.Module;
  /** Without it, frames are drawn on one thread. */
  spawnWorker?: SpawnWorker;
  /** Milliseconds of drawing before workers start. Only Node can start one in mid-frame. */
  workerDelay?: number;
  /** The maximum size of the core's memory, in bytes. */
  memoryLimit?: number;
}

export interface Reply<T> {
  /** Absent if the call failed. */
  value?: T;
  diagnostics: Diagnostic[];
  /** Files that the core needs and does not have. */
  requested: string[];
}

interface Exports {
  malloc(size: number): number;
  free(address: number): void;
  host_create(): number;
  host_call(host: number, request: number): number;
}

/** The core trapped or ran out of memory, and cannot be used again. */
export class CoreCrash extends Error {
  readonly isOutOfMemory: boolean;

  constructor(cause: unknown, isOutOfMemory: boolean) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
    this.isOutOfMemory = isOutOfMemory;
  }
}

/** A shared memory reserves its maximum at once, which can fail on a phone: retry with half. */
function createMemory(limit = MAXIMUM_BYTES): WebAssembly.Memory {
  const bytes = Math.min(Math.max(limit, INITIAL_BYTES), MAXIMUM_BYTES);
  const maximum = Math.floor(bytes / PAGE_BYTES);
  try {
    return new WebAssembly.Memory({ initial: INITIAL_BYTES / PAGE_BYTES, maximum, shared: true });
  } catch (error) {
    if (error instanceof RangeError && bytes > INITIAL_BYTES) return createMemory(bytes / 2);
    throw error;
  }
}

/** cJSON rejects a lone surrogate. */
function replaceLoneSurrogates(_key: string, value: unknown): unknown {
  return typeof value === 'string' ? value.toWellFormed() : value;
}

export class Core {
  /** Polled during a software frame. */
  shouldStop = (): boolean => false;
  /** Emscripten's table of WebGL contexts. */
  gl: unknown;

  readonly #memory: WebAssembly.Memory;
  readonly #soft: ReturnType<typeof createSoftHost>;
  #exports!: Exports;
  #host = 0;
  #crash: CoreCrash | undefined;
  #isOutOfMemory = false;

  private constructor(options: CoreOptions) {
    this.#memory = createMemory(options.memoryLimit);
    const { module, spawnWorker, workerDelay } = options;
    this.#soft = createSoftHost(module, this.#memory, spawnWorker, workerDelay);
  }

  static async start(options: CoreOptions): Promise<Core> {
    const core = new Core(options);
    await core.#instantiate(options.module);
    return core;
  }

  async #instantiate(module: WebAssembly.Module): Promise<void> {
    const supplied = { ...this.#soft.imports, host_should_stop: () => this.#poll() };
    const loaded = await load({
      wasmMemory: this.#memory,
      locateFile: (name) => name,
      printErr: () => {},
      instantiateWasm: (imports, receive) => {
        const env = { ...imports.env, ...this.#wrapAllocationImports(imports.env), ...supplied };
        const instance = new WebAssembly.Instance(module, { ...imports, env });
        this.#exports = instance.exports as unknown as Exports;
        this.#soft.attach(instance);
        receive(instance);
        return {};
      },
    });
    this.gl = loaded.GL;
    this.#host = this.#exports.host_create();
  }

  /** These imports throw only when an allocation fails: a failed assertion uses another. */
  #wrapAllocationImports(env: WebAssembly.ModuleImports): WebAssembly.ModuleImports {
    const wrap = (name: string) => (size: number) => {
      this.#isOutOfMemory = true;
      const result = (env[name] as (size: number) => unknown)(size);
      this.#isOutOfMemory = false;
      return result;
    };
    return { _abort_js: wrap('_abort_js'), emscripten_resize_heap: wrap('emscripten_resize_heap') };
  }

  #poll(): boolean {
    this.#soft.startDelayedWorkers();
    return this.shouldStop();
  }

  #catchCrash<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      this.#crash = new CoreCrash(error, this.#isOutOfMemory);
      throw this.#crash;
    }
  }

  /** Returns a copy, since many browser APIs reject shared memory. */
  read(address: number, size: number, into?: Uint8Array<ArrayBuffer>): Uint8Array<ArrayBuffer> {
    const bytes = new Uint8Array(this.#memory.buffer, address, size);
    into?.set(bytes);
    return into ?? new Uint8Array(bytes);
  }

  withSpace<T>(size: number, use: (address: number) => T): T {
    const address = this.#catchCrash(() => this.#exports.malloc(size));
    try {
      return use(address);
    } finally {
      if (!this.#crash) this.#exports.free(address);
    }
  }

  withBytes<T>(bytes: Uint8Array, use: (address: number) => T): T {
    return this.withSpace(bytes.length, (address) => {
      new Uint8Array(this.#memory.buffer).set(bytes, address);
      return use(address);
    });
  }

  call<T = true>(method: string, request: object = {}): Reply<T> {
    // A request may be a whole Frame, whose `into` is not for the core.
    const text = `${JSON.stringify({ ...request, method, into: undefined }, replaceLoneSurrogates)}\0`;
    return this.withBytes(new TextEncoder().encode(text), (address) => {
      const reply = this.#catchCrash(() => this.#exports.host_call(this.#host, address));
      const size = new Uint8Array(this.#memory.buffer, reply).indexOf(0);
      return JSON.parse(new TextDecoder().decode(this.read(reply, size)));
    });
  }

  get needsWorkerRestart(): boolean {
    return this.#soft.needsWorkerRestart();
  }

  get hasCrashedWorker(): boolean {
    return this.#soft.hasCrashedWorker();
  }

  dispose(): void {
    this.#soft.dispose();
  }
}
