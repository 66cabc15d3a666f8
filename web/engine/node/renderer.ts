// The engine under Node: it reads inputs from disk, and draws only if the last load succeeded.
import { fileURLToPath } from 'node:url';
import type { PixelReport } from '../debug/types.ts';
import {
  awaitOutcome,
  createErrorDiagnostic,
  createOutcome,
  DiagnosticError,
} from '../diagnostics.ts';
import type { Engine } from '../engine.ts';
import { Queue } from '../queue.ts';
import type { Frame, Outcome, Overrides, Picture } from '../types.ts';
import { tryOrUndefined } from './directory-index.ts';
import { Input } from './input.ts';

export interface LoadOptions extends Overrides {
  /** An additional directory that may be read, besides the input's own or its Unity project. */
  root?: string;
  /** In a Unity project's directory or archive: the path or name of a scene, prefab or material. */
  scene?: string;
  /** @internal */
  within?: string;
}

export interface DebugOptions extends Partial<Frame> {
  /** This and `y` count pixels from the top left. */
  x: number;
  y: number;
  /** The entry of the pixel's history to trace. By default, the last that drew. */
  event?: number;
}

/** The file name of a preset object in diagnostics. Its directory is the working directory. */
const PRESET_OBJECT = 'preset.json';

export const DEFAULT_SIZE = { width: 640, height: 360 };

/** A mesh with an extension is a file, and is resolved against the working directory first. */
function resolveMeshName(input: Input, mesh: string | undefined): string | undefined {
  return mesh?.includes('.') ? (tryOrUndefined(() => input.allowFile(mesh)) ?? mesh) : mesh;
}

export class Renderer {
  /** @internal */
  readonly engine: Engine;
  /** @internal What the last load opened. */
  input: Input | undefined;

  readonly #queue = new Queue();
  #outcome = createOutcome([createErrorDiagnostic('', 'no-scene', 'nothing has been loaded')]);

  /** @internal */
  constructor(engine: Engine) {
    this.engine = engine;
  }

  /** @internal The files that the last load read. */
  get diskPaths(): string[] {
    return [...(this.input?.paths.values() ?? [])];
  }

  async #load(path: string, text: string | undefined, options: LoadOptions): Promise<Outcome> {
    this.input = undefined;
    const input = await Input.open(path, { ...options, text, engine: this.engine });
    this.input = input;
    const overrides = { ...options, mesh: resolveMeshName(input, options.mesh) };
    const { diagnostics } = await this.engine.load(input.project, overrides);
    return input.mapDiagnostics([...input.importDiagnostics, ...diagnostics]);
  }

  /** Takes the path of a shader, preset or Unity asset, or a preset object. Errors resolve as diagnostics. */
  async load(input: string | URL | object, options: LoadOptions = {}): Promise<Outcome> {
    const source = input instanceof URL ? fileURLToPath(input) : input;
    const isPath = typeof source === 'string';
    const text = isPath ? undefined : JSON.stringify(source ?? null, null, 2);
    return this.#queue.add(async () => {
      this.#outcome = await awaitOutcome(
        this.#load(isPath ? source : PRESET_OBJECT, text, options),
      );
      return this.#outcome;
    });
  }

  #runOnLoadedScene<T>(
    options: Partial<Frame>,
    job: (frame: Frame, input: Input) => Promise<T>,
  ): Promise<T> {
    const { width = DEFAULT_SIZE.width, height = DEFAULT_SIZE.height } = options;
    const frame = { ...options, width, height };
    return this.#queue.add(async () => {
      const { input } = this;
      if (!input || !this.#outcome.ok) throw new DiagnosticError(this.#outcome.diagnostics);
      try {
        return await job(frame, input);
      } catch (error) {
        if (!(error instanceof DiagnosticError)) throw error;
        throw new DiagnosticError(input.mapDiagnostics(error.diagnostics).diagnostics, error.cause);
      }
    });
  }

  /** Draws a whole frame, 640x360 by default, or rejects with a DiagnosticError. */
  render(options: Partial<Frame> = {}): Promise<Picture> {
    return this.#runOnLoadedScene(options, async (frame, input) => {
      const image = await this.engine.render(frame);
      return { ...image, warnings: input.mapDiagnostics(image.warnings).diagnostics };
    });
  }

  /** How one pixel got its colour. Rejects as render() does. */
  debug({ x, y, event, ...options }: DebugOptions): Promise<PixelReport> {
    return this.#runOnLoadedScene(options, async (frame, input) => {
      const report = JSON.stringify(await this.engine.debugPixel(frame, x, y, event));
      return JSON.parse(report, (key, value) =>
        key === 'file' ? input.getDisplayPath(value) : value,
      );
    });
  }

  /** A heat map of each pixel's cost. `highest` is the maximum, in scalar operations. */
  renderCost(options: Partial<Frame> = {}): Promise<Picture & { highest: number }> {
    return this.#runOnLoadedScene(options, (frame) => this.engine.debugCost(frame));
  }

  /** Frees the core and its threads, once the calls already made have finished. */
  dispose(): void {
    void this.#queue.add(() => this.engine.dispose());
  }

  /** @internal */
  [Symbol.dispose](): void {
    this.dispose();
  }
}
