// The JSON of core/shadergraph/translate.c.
import type { Diagnostic } from '../../engine/types.ts';

/** A line of the generated code, counted from 1, and the node that it comes from. */
export interface NodeLine {
  line: number;
  /** The index of a node of the main graph: for a line of a subgraph, its first Sub Graph node. */
  node: number;
  /** The node's own title and file, which may be a subgraph. */
  title: string;
  file: string;
}

export interface TextureAsset {
  guid: string;
  file: string;
  /** `file`, from the graph's directory. */
  path: string;
}

/** What a graph stores and ShaderLab cannot state, by property name. */
export interface GraphDefaults {
  textures: Record<string, TextureAsset>;
  /** The values of properties that are not exposed, which a script would set. */
  globals: Record<string, number | number[]>;
}

export interface Point {
  x: number;
  y: number;
}

export interface GraphSlot {
  id: number;
  title: string;
  /** The output that an input is connected to. */
  source?: { node: number; slot: number };
}

export interface GraphNode extends Point {
  /** The class name without "Node", such as `Multiply`. */
  kind: string;
  title: string;
  /** Whether the shader depends on it. */
  isUsed: boolean;
  /** Its square in the preview shader's grid, or -1. */
  cell: number;
  group?: { id: string; title: string };
  inputs: GraphSlot[];
  outputs: GraphSlot[];
}

export interface GraphView {
  nodes: GraphNode[];
  notes: (Point & { title: string; content: string })[];
  /** The stacks of output blocks, which are indices of `nodes`. */
  contexts: (Point & { stage: 'vertex' | 'fragment'; blocks: number[] })[];
  /** A shader that fills the image with a square grid of the nodes' values, by rows from the top. */
  preview?: GraphDefaults & { code: string; columnCount: number };
}

export interface GraphTranslation extends GraphDefaults {
  /** Absent if `diagnostics` has an error. */
  code?: string;
  lines: NodeLine[];
  diagnostics: Diagnostic[];
  view?: GraphView;
}

/** The files that a graph may refer to. */
export interface GraphFiles {
  read(name: string): Promise<Uint8Array | undefined>;
  /** Returns the name of the asset whose .meta file has `guid`. */
  findGuid(guid: string): Promise<string | undefined>;
}
