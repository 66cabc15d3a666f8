// The engine's input and output types. Everything but functions can be posted
// between workers.

export type Vector3 = [number, number, number];

export interface Location {
  file: string;
  /** From 1. */
  line: number;
  /** From 1, in characters. */
  column: number;
}

export interface Message {
  /** In English. */
  message: string;
  /** The printf format that `message` was made from, which is the key for translation. */
  template?: string;
  /** The text of each conversion in `template`. */
  arguments?: string[];
}

/** A hint, or a related location. */
export interface DiagnosticNote extends Message, Partial<Location> {
  endColumn?: number;
}

export interface Diagnostic extends Location, Message {
  severity: 'error' | 'warning';
  /** Stable, such as `unknown-name`. `unsupported` marks valid Unity code that is not implemented. */
  code: string;
  /** The exclusive end of the range, on the same line. Absent if only the start is known. */
  endColumn?: number;
  notes?: DiagnosticNote[];
  /** Unity rejects this code, but it can be drawn: an error from `check`, a warning from `load`. */
  rejectedByUnity?: boolean;
  /** The keywords of the variant that produces it. Absent if the default variant does. */
  keywords?: string[];
}

export interface Outcome {
  /** False if any diagnostic is an error. */
  ok: boolean;
  diagnostics: Diagnostic[];
}

/** A new material's keywords; also every keyword and then pairs; or every variant. */
export type VariantCoverage = 'default' | 'cover' | 'all';

export interface CheckOptions {
  /** `default` by default. */
  variants?: VariantCoverage;
}

/** Summed over every pass of every SubShader. */
export interface VariantCounts {
  checked: number;
  total: number;
}

export interface CheckOutcome extends Outcome {
  variants: VariantCounts;
}

export type FileContent = string | Uint8Array;

/** Returns the name that a ShaderLab file declares, as the core parses it. */
export type ReadShaderName = (source: Uint8Array) => string | undefined;

/** A preset or a bare shader, and the files that it may use. Names use forward slashes. */
export interface Project {
  /** A bare shader if it ends in `.shader` or `.shadergraph`, and otherwise a preset. */
  entry: string;
  /** A content that is `===` to the one last seen is not copied again, so never mutate it. */
  files: ReadonlyMap<string, FileContent>;
  /** Supplies any other file that the entry needs. */
  find?: (name: string) => Promise<FileContent | undefined>;
  /** Returns the name of the file, for `find`, that declares `Shader "name"`. */
  findShader?: (
    name: string,
    readShaderName: ReadShaderName,
  ) => string | undefined | Promise<string | undefined>;
  /** Returns the name of the asset, for `find`, whose .meta file has `guid`. */
  findGuid?: (guid: string) => Promise<string | undefined>;
}

export interface Click {
  time: number;
  /** Fractions of the image, from its top left. */
  at: [number, number];
}

/** Changes to a preset as it loads. */
export interface Overrides {
  /** For the first object. */
  mesh?: string;
  /** Property values, each for every material that declares the name. */
  set?: Record<string, unknown>;
  clicks?: Click[];
}

export type BackendName = 'jit' | 'interpreter' | 'webgl2';

export interface BackendOptions {
  /** `jit` by default. */
  backend?: BackendName;
  /** For the software back ends. */
  threads?: number;
  /** For tests: the quads that a routine shades at once. Pixels never depend on it. */
  routineWidth?: 1 | 2 | 4;
  /** For benchmarks: renderBitmap() leaves the image in a texture, and its bitmap is blank. */
  hasNoSurface?: boolean;
  /** For benchmarks: lets an endless loop hang the GPU. */
  omitsLoopGuards?: boolean;
  /** For benchmarks: WebGL2 draws into 8-bit targets. */
  forces8BitTargets?: boolean;
}

export interface CameraPose {
  position: Vector3;
  target: Vector3;
  orthographicSize?: number;
}

export type View = 'color' | 'depth' | 'shadow' | 'grab';

export interface Frame {
  width: number;
  height: number;
  /** The size that shaders see, when the image is a reduced preview. */
  screenWidth?: number;
  screenHeight?: number;
  /** In seconds. The preset's `time` by default. */
  time?: number;
  /** Jittered frames to average. 1 by default. */
  samples?: number;
  /** For progressive antialiasing: earlier samples to include too. The last frame's are reused. */
  firstSample?: number;
  view?: View;
  /** Replaces the preset's pose. */
  camera?: CameraPose;
  /** In seconds. The default is proportional to the pixels drawn. */
  timeout?: number;
  /** A buffer of width * height * 4 bytes, which becomes `data`. Reusing it is faster. */
  into?: Uint8Array<ArrayBuffer>;
  /** Polled during a software frame, which fails with the code `cancelled` once it is true. */
  isCancelled?: () => boolean;
  /** For tests: draws with unoptimised IR. Pixels never depend on it. */
  unoptimised?: boolean;
  /** For benchmarks: executes even the passes that repeat the last frame's. Pixels never depend on it. */
  disablesPassReuse?: boolean;
}

export interface FrameInfo {
  width: number;
  height: number;
  /** Whether a frame at a later time could differ. */
  isAnimated: boolean;
  warnings: Diagnostic[];
}

export interface Picture extends FrameInfo {
  /** RGBA, top row first, opaque. */
  data: Uint8Array<ArrayBuffer>;
}

export interface Hit {
  /** Its index in the preset. */
  object: number;
  point: Vector3;
  uv: [number, number];
  /** The name of the material that draws the point. */
  material: string;
}

export interface SceneDescription {
  /** The preset's `time`. */
  startTime: number;
  /** `orthographicSize` is there only for an orthographic camera. */
  camera: CameraPose & { fov: number };
  lights: {
    type: 'directional' | 'point' | 'spot';
    position: Vector3;
    direction: Vector3;
    /** With the intensity multiplied in. */
    color: Vector3;
    intensity: number;
    shadows: boolean;
  }[];
}

export type PropertyType =
  | 'Float'
  | 'Range'
  | 'Int'
  | 'Integer'
  | 'Color'
  | 'Vector'
  | '2D'
  | 'Cube'
  | '3D'
  | '2DArray'
  | 'CubeArray';

export interface ShaderProperty extends Location {
  name: string;
  label: string;
  type: PropertyType;
  /** Four numbers for a colour or vector; a name such as `white`, or '', for a texture. */
  default: number | number[] | string;
  range?: [number, number];
  attributes: { name: string; arguments: string[] }[];
  /** What `[Toggle]`, `[ToggleOff]` or `[KeywordEnum]` can enable, in the order of its values. */
  keywords: string[];
  isNormalMap: boolean;
}

export interface ShaderPass extends Location {
  label: string;
  /** A GrabPass has only this. */
  grabTexture?: string;
  /** Each multi_compile or shader_feature, of whose keywords a variant has one. '' is none. */
  keywordSets: string[][];
}

/** A uniform that is not a property. Its location is that of its declaration. */
export interface ScriptUniform {
  name: string;
  /** 0 for a texture. */
  scalarCount: number;
  file: string;
  line: number;
  column: number;
}

export interface ShaderDescription {
  name: string;
  /** The ShaderLab has errors, so there are no passes and some properties may be missing. */
  failed: boolean;
  pipeline: 'built-in' | 'urp';
  queue: number;
  properties: ShaderProperty[];
  passes: ShaderPass[];
  /** The passes written for surface and fixed-function shaders, or ''. */
  generated: string;
  /** The keyword sets that neither the pipeline nor a property selects from. */
  materialKeywordSets: string[][];
  /** The project's files that it includes, directly or not. */
  includes: string[];
  /** It declares a uniform that clicks set. */
  usesRipples: boolean;
}

export interface ShaderSymbol extends Location {
  name: string;
  /** Such as `global`, `function`, `intrinsic`, `type`, `member`, `parameter` or `local`. */
  kind: string;
  /** Of a variable or a member, or a function's result. */
  type: string;
  signature: string;
  /** A member's struct or a local's function, or ''. */
  parent: string;
  doc: string;
  /** A parameter or a local is in scope from `line` to here. Otherwise 0. */
  lastLine: number;
  inLibrary: boolean;
}
