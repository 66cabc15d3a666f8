// A read-only drawing of a graph's nodes, edges, groups and sticky notes.
import type { VNode } from 'preact';
import type { GraphNode, GraphView } from '../../../import/shadergraph/types.ts';
import { messages } from '../../i18n/i18n.ts';
import {
  type Box,
  HEADER_HEIGHT,
  isCompact,
  type Layout,
  NOTE_SIZE,
  type NodeBox,
  ROW_HEIGHT,
} from './layout.ts';

const t = messages({
  vertex: ['Vertex', '顶点'],
  fragment: ['Fragment', '片元'],
});

const MAX_TITLE_LENGTH = 20;
const MAX_SLOT_TITLE_LENGTH = 13;

interface Atlas {
  url: string;
  columnCount: number;
}

function shorten(text: string, maxLength: number): string {
  return text.length > maxLength ? `${text.slice(0, maxLength - 1)}…` : text;
}

function Slots({ node, box }: { node: GraphNode; box: NodeBox }): VNode[] {
  return [node.inputs, node.outputs].flatMap((slots, side) =>
    slots.map(({ id, title }, row) => (
      <g
        key={`${side} ${id}`}
        class="graph-slot"
        transform={`translate(${side * box.width} ${box.slotTop + row * ROW_HEIGHT})`}
      >
        <circle r="4" />
        {!isCompact(node) && (
          <text x={side ? -9 : 9} text-anchor={side ? 'end' : 'start'}>
            {shorten(title, MAX_SLOT_TITLE_LENGTH)}
          </text>
        )}
      </g>
    )),
  );
}

function Preview({ cell, box, atlas }: { cell: number; box: NodeBox; atlas: Atlas }): VNode {
  const { url, columnCount } = atlas;
  const size = box.previewSize;
  // The inset keeps the neighboring cells out of the filtered edge.
  const [column, row] = [cell % columnCount, Math.floor(cell / columnCount)];
  return (
    <svg
      class="graph-preview"
      aria-hidden="true"
      x={(box.width - size) / 2}
      y={box.height - size - 6}
      width={size}
      height={size}
      viewBox={`${column + 0.01} ${row + 0.01} 0.98 0.98`}
    >
      <image href={url} width={columnCount} height={columnCount} />
      <rect x={column} y={row} width="1" height="1" />
    </svg>
  );
}

function Frame({ box, title }: { box: Box; title: string }): VNode {
  return (
    <g class="graph-frame" transform={`translate(${box.x} ${box.y})`}>
      <rect width={box.width} height={box.height} rx="10" />
      <text x="14" y="22">
        {title}
      </text>
    </g>
  );
}

interface DrawingProps {
  view: GraphView;
  layout: Layout;
  atlas: Atlas | undefined;
  selected: number | undefined;
  /** The indices of the nodes whose code has an error. */
  failed: ReadonlySet<number>;
  onSelect(index: number): void;
}

export function Drawing({ view, layout, atlas, selected, failed, onSelect }: DrawingProps): VNode {
  return (
    <>
      {layout.groups.map((group, index) => (
        <Frame key={index} box={group} title={group.title} />
      ))}
      {layout.contexts.map((context) => (
        <Frame key={context.stage} box={context} title={t(context.stage)} />
      ))}
      {view.notes.map(({ x, y, title, content }, index) => (
        <foreignObject key={index} x={x} y={y} {...NOTE_SIZE}>
          <div class="graph-note" title={content}>
            <b>{title}</b> {content}
          </div>
        </foreignObject>
      ))}
      {layout.edges.map(({ from, to, path }, index) => (
        <path
          key={index}
          class="graph-edge"
          data-selected={from === selected || to === selected}
          d={path}
        />
      ))}
      {view.nodes.map((node, index) => {
        const box = layout.nodes[index];
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button element.
          <g
            key={index}
            class="graph-node"
            role="button"
            tabindex={0}
            aria-label={node.title}
            aria-pressed={index === selected}
            data-unused={!node.isUsed}
            data-failed={failed.has(index)}
            transform={`translate(${box.x} ${box.y})`}
            onClick={() => onSelect(index)}
            onKeyDown={({ key }) => (key === 'Enter' || key === ' ') && onSelect(index)}
          >
            <title>{node.title}</title>
            <rect width={box.width} height={box.height} rx={isCompact(node) ? 14 : 6} />
            {node.kind !== 'Redirect' && (
              <text class="graph-title" x="10" y={HEADER_HEIGHT / 2}>
                {shorten(node.title, MAX_TITLE_LENGTH)}
              </text>
            )}
            <Slots node={node} box={box} />
            {atlas && box.previewSize > 0 && <Preview cell={node.cell} box={box} atlas={atlas} />}
          </g>
        );
      })}
    </>
  );
}
