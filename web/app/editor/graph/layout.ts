// The geometry of a graph's drawing, in the coordinates of Unity's editor.
import type { GraphNode, GraphView, Point } from '../../../import/shadergraph/types.ts';

export interface Box extends Point {
  width: number;
  height: number;
}

export interface NodeBox extends Box {
  /** The y of the first row of slots, from the top of the box. */
  slotTop: number;
  /** The side of the preview, or 0. */
  previewSize: number;
}

export interface Edge {
  from: number;
  to: number;
  path: string;
}

export interface Layout {
  nodes: NodeBox[];
  edges: Edge[];
  groups: (Box & { title: string })[];
  contexts: (Box & { stage: 'vertex' | 'fragment' })[];
  bounds: Box;
}

export const ROW_HEIGHT = 22;
export const HEADER_HEIGHT = 28;
export const NOTE_SIZE = { width: 200, height: 110 };
const NODE_WIDTH = 150;
const PREVIEW_SIZE = 110;
const REDIRECT_WIDTH = 24;
const MARGIN = 20;

/** Whether a node is drawn as one row, as Unity draws it. */
export const isCompact = ({ kind }: GraphNode): boolean =>
  ['Property', 'Block', 'Redirect'].includes(kind);

function measureNode(node: GraphNode): NodeBox {
  const { x, y, inputs, outputs } = node;
  if (isCompact(node)) {
    const width = node.kind === 'Redirect' ? REDIRECT_WIDTH : NODE_WIDTH;
    return { x, y, width, height: HEADER_HEIGHT, slotTop: HEADER_HEIGHT / 2, previewSize: 0 };
  }
  const previewSize = node.cell < 0 ? 0 : PREVIEW_SIZE;
  const height = HEADER_HEIGHT + ROW_HEIGHT * Math.max(inputs.length, outputs.length) + previewSize;
  const slotTop = HEADER_HEIGHT + ROW_HEIGHT / 2;
  return { x, y, width: NODE_WIDTH, height: height + 6, slotTop, previewSize };
}

function enclose(boxes: Box[], topMargin = MARGIN): Box {
  const getMinimum = (values: number[]): number =>
    values.length > 0 ? values.reduce((a, b) => Math.min(a, b)) : 0;
  const x = getMinimum(boxes.map((box) => box.x)) - MARGIN;
  const y = getMinimum(boxes.map((box) => box.y)) - topMargin;
  const right = MARGIN - getMinimum(boxes.map((box) => -box.x - box.width));
  const bottom = MARGIN - getMinimum(boxes.map((box) => -box.y - box.height));
  return { x, y, width: right - x, height: bottom - y };
}

function listEdges(nodes: GraphNode[], boxes: NodeBox[]): Edge[] {
  const getSlotY = (node: number, row: number): number =>
    boxes[node].y + boxes[node].slotTop + Math.max(row, 0) * ROW_HEIGHT;
  return nodes.flatMap(({ inputs }, to) =>
    inputs.flatMap(({ source }, row) => {
      if (!source) return [];
      const from = source.node;
      const outputRow = nodes[from].outputs.findIndex(({ id }) => id === source.slot);
      const [x1, y1] = [boxes[from].x + boxes[from].width, getSlotY(from, outputRow)];
      const [x2, y2] = [boxes[to].x, getSlotY(to, row)];
      const bend = Math.max(Math.abs(x2 - x1) / 2, 30);
      return { from, to, path: `M${x1} ${y1}C${x1 + bend} ${y1} ${x2 - bend} ${y2} ${x2} ${y2}` };
    }),
  );
}

export function layOutGraph(view: GraphView): Layout {
  const nodes = view.nodes.map(measureNode);
  const contexts = view.contexts
    .filter(({ blocks }) => blocks.length > 0)
    .map(({ stage, x, y, blocks }) => {
      for (const [row, index] of blocks.entries()) {
        Object.assign(nodes[index], { x: x + MARGIN, y: y + 40 + row * (HEADER_HEIGHT + 4) });
      }
      return {
        stage,
        ...enclose(
          blocks.map((index) => nodes[index]),
          40,
        ),
      };
    });
  const members = Map.groupBy(view.nodes.keys(), (index) => view.nodes[index].group?.id);
  members.delete(undefined);
  const groups = [...members.values()].map((indices) => ({
    title: view.nodes[indices[0]].group?.title ?? '',
    ...enclose(
      indices.map((index) => nodes[index]),
      44,
    ),
  }));
  const notes = view.notes.map(({ x, y }) => ({ x, y, ...NOTE_SIZE }));
  const bounds = enclose([...nodes, ...groups, ...contexts, ...notes]);
  return { nodes, edges: listEdges(view.nodes, nodes), groups, contexts, bounds };
}
