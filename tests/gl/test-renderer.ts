// One interface to each way of drawing a scene, so that tests and benchmarks can compare them.
import { createRenderer } from '../../dist/node/index.mjs';
import type { SceneFiles } from '../../scripts/native.ts';

export interface FrameOptions {
  width: number;
  height: number;
  time?: number;
  samples?: number;
  disablesPassReuse?: boolean;
}

export interface TestRenderer {
  load(scene: SceneFiles): Promise<void>;
  /** RGBA, top row first. */
  render(frame: FrameOptions): Promise<Uint8Array>;
  /** The milliseconds that each of `count` frames took to draw and finish. */
  timeFrames(frame: FrameOptions, count: number): Promise<number[]>;
  close(): Promise<void>;
}

export interface GlSettings {
  omitsLoopGuards?: boolean;
  forces8BitTargets?: boolean;
  /** Defaults to true in Chromium. */
  hasNoSurface?: boolean;
}

/** GLSL for one triangle, with a `time` uniform and one square RGBA texture. */
export interface ReferenceProgram extends FrameOptions {
  time: number;
  vertex: string;
  fragment: string;
  textureSize: number;
}

export interface GlTestRenderer extends TestRenderer {
  /** Creates a new GL back end, and returns the driver's name. */
  useGl(settings?: GlSettings): Promise<string>;
  /** Draws this instead, until the next useGl(). Its images are bottom row first. */
  useReference(program: ReferenceProgram, texels: Uint8Array): Promise<void>;
}

export class DrawError extends Error {
  readonly codes: string[];

  constructor(errors: { code: string; message: string }[]) {
    super(errors.map(({ code, message }) => `${code}: ${message}`).join('\n') || 'drawing failed');
    this.codes = errors.map(({ code }) => code);
  }
}

export async function measureTimes(count: number, work: () => unknown): Promise<number[]> {
  const times = [];
  while (times.length < count) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return times;
}

/** Our software renderer, as the Node API runs it. */
export async function openJit(threads = 1): Promise<TestRenderer> {
  const renderer = await createRenderer({ backend: 'jit', threads });
  const { engine } = renderer;
  let into = new Uint8Array();
  return {
    async load({ entry, files }) {
      const { ok, diagnostics } = await engine.load({ entry, files: new Map(files) });
      if (!ok) throw new DrawError(diagnostics);
    },
    render: async (frame) => (await engine.render(frame)).data,
    timeFrames(frame, count) {
      const size = 4 * frame.width * frame.height;
      into = into.length === size ? into : new Uint8Array(size);
      return measureTimes(count, () => engine.render({ ...frame, into }));
    },
    close: async () => renderer.dispose(),
  };
}
