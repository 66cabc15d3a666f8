// What the pixel debugger reports. It is plain JSON, which `shaderpond debug --json` prints.
import type { Location, Message } from '../types.ts';

/** JSON has no numbers for the last three. */
export type Scalar = number | boolean | 'NaN' | 'Infinity' | '-Infinity';

/** As written in ShaderLab. */
export type Comparison =
  'Never' | 'Less' | 'Equal' | 'LEqual' | 'Greater' | 'NotEqual' | 'GEqual' | 'Always';

/** A fragment passes if `reference & readMask` compares so with the stored value `& readMask`. */
export interface StencilTest {
  comparison: Comparison;
  reference: number;
  readMask: number;
}

/** One triangle that covers the pixel. The location is its pass's. */
export interface PixelEvent extends Location {
  /** The index of its draw in the frame. */
  draw: number;
  /** Its index in the preset; absent for the sky and for post steps. */
  object?: number;
  material: string;
  pass: string;
  triangle: number;
  /** The test that rejected it, if one did. */
  result: 'drawn' | 'cull' | 'discard' | 'stencil' | 'depth';
  isFront: boolean;
  /** Depth runs from 1 at the near plane to 0 at the far one. */
  depth: Scalar;
  storedDepth: Scalar;
  /** The pass's ZTest, in which less means nearer. */
  depthTest: Comparison;
  storedStencil: number;
  /** For the side of the triangle that faces the camera. */
  stencilTest: StencilTest;
  /** The target's colour before blending, what the shader returned, and the colour after. */
  before: Scalar[];
  shaded?: Scalar[];
  after: Scalar[];
}

/** The location is its declaration. Each inlined call has variables of its own. */
export interface TraceVariable extends Location {
  name: string;
  type: string;
  /** What follows the name for each of its scalars: '', '.x', '[1].y', '.uv.x'. */
  parts: string[];
  /** The variable before it in scope, or -1. */
  previous: number;
}

/** Consecutive scalars of a variable take these values, at that source location. */
export interface Write extends Location {
  variable: number;
  firstPart: number;
  values: Scalar[];
}

export interface TextureRead extends Location {
  texture: string;
  /** For a shadow comparison, the last is the depth compared. */
  coordinates: Scalar[];
  /** The mip level. */
  level: Scalar;
  value: Scalar[];
}

/** A stop before a statement, on entering a function (at the call) or on leaving it. */
export interface Step extends Location {
  kind: 'statement' | 'call' | 'return';
  function: string;
  /** The function is Shaderpond's, not the user's. */
  inLibrary: boolean;
  /** Calls in progress. A call and its return are inside the function; the entry function is 1. */
  depth: number;
  /** The newest variable in scope, or -1. */
  scope: number;
  /** Identifies this location in the compiled code. `visit` counts how often it was reached before. */
  mark: number;
  visit: number;
  /** What happens between this step and the next. */
  writes: Write[];
  reads: TextureRead[];
}

/** One run of a vertex or fragment function. */
export interface Trace {
  /** The values before the first step: uniforms, and attributes or interpolated inputs. */
  inputs: Write[];
  steps: Step[];
  /** Set if the trace was truncated. */
  cutOff?: string;
}

/** Where and how the NaN or infinity that reaches the pixel was first produced. */
export interface NonFinite extends Location, Message {
  value: 'NaN' | 'Infinity' | '-Infinity';
  event: number;
  /** The intrinsic function that produced it, such as `acos`, if one did. */
  intrinsic?: string;
}

export interface TracedEvent {
  event: number;
  /** Shared by all four traces. */
  variables: TraceVariable[];
  fragment: Trace;
  vertices: Trace[];
}

export interface PixelReport {
  x: number;
  y: number;
  /** The image's bytes. */
  color: [number, number, number, number];
  /** In drawing order. */
  history: PixelEvent[];
  /** Set if the history was truncated. */
  cutOff?: string;
  /** Absent if nothing covers the pixel. */
  trace?: TracedEvent;
  nonFinite?: NonFinite;
}

/** One variable, as it stands at one step, to be drawn over its whole object. */
export interface Watch {
  draw: number;
  isVertex: boolean;
  mark: number;
  visit: number;
  variable: number;
  firstPart: number;
  /** One is shown as grey; two or three as red, green and blue. */
  partCount: number;
  /** The values shown as black and as white. */
  low: number;
  high: number;
}
