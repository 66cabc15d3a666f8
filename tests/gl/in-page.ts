// Runs in Chromium, for chromium.ts. Binary data is exchanged through /bytes.
import { Engine } from '../../web/engine/engine.ts';
import type { FrameOptions, GlSettings, ReferenceProgram } from './test-renderer.ts';

const engine = await Engine.create({
  module: await WebAssembly.compileStreaming(fetch('/core')),
  readAsset: async (name) => (name === 'library' ? (await fetch('/library')).bytes() : undefined),
});
let referenceContext: WebGL2RenderingContext | undefined;

/** Every shader that WebGL has been given. */
const sources: string[] = [];
const { shaderSource } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
  sources.push(source);
  shaderSource.call(this, shader, source);
};

// The specification allows this, although Chromium returns an object.
const { createShader } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.createShader = function (stage) {
  return this.isContextLost() ? null : createShader.call(this, stage);
};

let maxTextureSize = Number.POSITIVE_INFINITY;
const { texStorage2D } = WebGL2RenderingContext.prototype;
WebGL2RenderingContext.prototype.texStorage2D = function (target, levels, format, width, height) {
  // A width of 0 gives the same error as one that is too large.
  texStorage2D.call(this, target, levels, format, width > maxTextureSize ? 0 : width, height);
};

async function receiveBytes(): Promise<Uint8Array> {
  return new Uint8Array(await (await fetch('/bytes')).arrayBuffer());
}

async function sendBytes(bytes: Uint8Array | Uint8ClampedArray): Promise<void> {
  await fetch('/bytes', { method: 'PUT', body: new Blob([bytes]) });
}

function createContext(): WebGL2RenderingContext {
  return new OffscreenCanvas(1, 1).getContext('webgl2') as WebGL2RenderingContext;
}

function releaseContext(gl: WebGL2RenderingContext | undefined): void {
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
}

function getDriverName(): string {
  const gl = createContext();
  const name = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info').UNMASKED_RENDERER_WEBGL,
  );
  releaseContext(gl);
  return name;
}

function linkReference(
  gl: WebGL2RenderingContext,
  { vertex, fragment }: ReferenceProgram,
): WebGLProgram {
  const program = gl.createProgram();
  for (const [stage, source] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ]) {
    const shader = gl.createShader(stage);
    gl.shaderSource(shader, source);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  return program;
}

function drawReference(gl: WebGL2RenderingContext, width = 1, height = 1): Uint8Array {
  const pixels = new Uint8Array(4 * width * height);
  gl.clear(gl.COLOR_BUFFER_BIT);
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  return pixels;
}

const methods = {
  async useGl(settings: GlSettings) {
    releaseContext(referenceContext);
    referenceContext = undefined;
    const isPresent = await engine.useBackend({
      backend: 'webgl2',
      hasNoSurface: true,
      ...settings,
    });
    return isPresent ? getDriverName() : undefined;
  },

  async useReference(program: ReferenceProgram) {
    const { width, height, textureSize: size } = program;
    const gl = createContext();
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    gl.texStorage2D(gl.TEXTURE_2D, 1, gl.RGBA8, width, height);
    gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
    const target = gl.getParameter(gl.TEXTURE_BINDING_2D);
    gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, target, 0);
    gl.viewport(0, 0, width, height);
    gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
    const texels = await receiveBytes();
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, size, size, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
    gl.generateMipmap(gl.TEXTURE_2D);
    gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR_MIPMAP_NEAREST);
    const linked = linkReference(gl, program);
    gl.useProgram(linked);
    gl.uniform1f(gl.getUniformLocation(linked, 'time'), program.time);
    referenceContext = gl;
  },

  async load(entry: string, sizes: [string, number][]) {
    const bytes = await receiveBytes();
    let end = 0;
    const files = new Map();
    for (const [name, size] of sizes) {
      files.set(name, bytes.subarray(end, end + size));
      end += size;
    }
    const outcome = await engine.load({ entry, files });
    if (!outcome.ok) throw outcome;
  },

  async render(frame: FrameOptions) {
    await sendBytes(
      referenceContext
        ? drawReference(referenceContext, frame.width, frame.height)
        : (await engine.render(frame)).data,
    );
  },

  async renderThroughCanvas(frame: FrameOptions) {
    const canvas = new OffscreenCanvas(frame.width, frame.height).getContext('2d');
    canvas.drawImage((await engine.renderBitmap(frame)).bitmap, 0, 0);
    await sendBytes(canvas.getImageData(0, 0, frame.width, frame.height).data);
  },

  async timeFrames(frame: FrameOptions, count: number) {
    const times = [];
    while (times.length < count) {
      const start = performance.now();
      if (referenceContext) drawReference(referenceContext);
      else (await engine.renderBitmap(frame)).bitmap.close();
      times.push(performance.now() - start);
    }
    return times;
  },

  /** Returns the shader sources since the last call. */
  takeSources: () => sources.splice(0),

  loseContext: () => engine.surface?.lose(),

  /** As on a smaller GPU. */
  limitTextureSize(size: number) {
    maxTextureSize = size;
  },

  /** As on a browser that lacks them. */
  hideExtensions(pattern: string) {
    const { getExtension } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
      return new RegExp(pattern).test(name) ? null : getExtension.call(this, name);
    };
  },
};

export async function serve(method: keyof typeof methods, values: unknown[]) {
  try {
    return { value: await methods[method](...values) };
  } catch (error) {
    if (!error.diagnostics) throw error;
    return { errors: error.diagnostics.filter(({ severity }) => severity === 'error') };
  }
}
