// The WebGL2 context that the core's GL back end draws with. It belongs to an OffscreenCanvas, so
// it works in a worker. A lost context is never restored: close it and open another.

/** The used subset of the object through which Emscripten's GL calls find their context. */
interface ContextRegistry {
  registerContext(context: WebGL2RenderingContext, attributes: { majorVersion: 2 }): number;
  makeContextCurrent(handle: number): boolean;
  deleteContext(handle: number): void;
}

// The canvas receives only finished images.
const ATTRIBUTES: WebGLContextAttributes = { alpha: false, antialias: false, depth: false };

/** Frees the GPU's memory now, since browsers allow only a few contexts at once. */
function loseContext(context: WebGL2RenderingContext): void {
  context.getExtension('WEBGL_lose_context')?.loseContext();
}

function createContext(canvas: OffscreenCanvas): WebGL2RenderingContext | undefined {
  const context = canvas.getContext('webgl2', ATTRIBUTES);
  // Either one lets it draw into half floats.
  const hasFloatTargets =
    context?.getExtension('EXT_color_buffer_float') ??
    context?.getExtension('EXT_color_buffer_half_float');
  context?.getExtension('EXT_texture_filter_anisotropic');
  if (context && !hasFloatTargets) loseContext(context);
  return context && hasFloatTargets ? context : undefined;
}

export class WebglSurface {
  readonly #registry: ContextRegistry;
  readonly #canvas: OffscreenCanvas;
  readonly #context: WebGL2RenderingContext;
  readonly #handle: number;

  private constructor(
    registry: ContextRegistry,
    canvas: OffscreenCanvas,
    context: WebGL2RenderingContext,
  ) {
    this.#registry = registry;
    this.#canvas = canvas;
    this.#context = context;
    this.#handle = registry.registerContext(context, { majorVersion: 2 });
    registry.makeContextCurrent(this.#handle);
  }

  /** `registry` is the core module's `GL`. Undefined without WebGL2 or its float targets. */
  static open(registry: unknown): WebglSurface | undefined {
    if (typeof OffscreenCanvas === 'undefined') return undefined;
    const canvas = new OffscreenCanvas(1, 1);
    const context = createContext(canvas);
    return context && new WebglSurface(registry as ContextRegistry, canvas, context);
  }

  /** Images drawn after a context loss are invalid. */
  get isLost(): boolean {
    return this.#context.isContextLost();
  }

  /** False if the browser gave a smaller drawing buffer, which would crop the image. */
  resize(width: number, height: number): boolean {
    // Assigning even the same size makes a new drawing buffer.
    if (this.#canvas.width !== width) this.#canvas.width = width;
    if (this.#canvas.height !== height) this.#canvas.height = height;
    const { drawingBufferWidth, drawingBufferHeight } = this.#context;
    return this.isLost || (drawingBufferWidth === width && drawingBufferHeight === height);
  }

  /** Returns the image last drawn, which the GPU may still be working on. */
  takeFrame(): ImageBitmap {
    return this.#canvas.transferToImageBitmap();
  }

  /** Loses the context, as a driver reset would. */
  lose(): void {
    loseContext(this.#context);
  }

  close(): void {
    this.lose();
    this.#registry.deleteContext(this.#handle);
  }
}
