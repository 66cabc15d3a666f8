// A list of nested rows that can be collapsed, for files and for objects.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { messages } from '../i18n/i18n.ts';
import { clamp } from '../util/numbers.ts';
import { Button, matchesQuery } from './controls.tsx';
import { Icon, type IconName } from './icons.tsx';
import './tree.css';

const t = messages({
  toggle: ['Expand or collapse {label}', '展开或折叠 {label}'],
  more: ['Show {count} more', '显示其余 {count} 项'],
  empty: ['No matches', '没有匹配项'],
});

const INITIAL_ROW_COUNT = 300;

export interface TreeNode {
  readonly id: string;
  readonly parentId?: string;
  readonly label: string;
  readonly detail?: string;
  readonly icon: IconName;
  /** Searched, and shown as the tooltip. */
  readonly fullName: string;
  /** A click expands or collapses it, and does not select it. */
  readonly isGroup?: boolean;
}

interface TreeProps {
  label: string;
  /** Siblings are shown in this order. */
  nodes: readonly TreeNode[];
  /** If not blank, the matching nodes are shown as a flat list. */
  query: string;
  selectedId: string | undefined;
  onSelect(id: string): void;
}

interface TreeRow {
  readonly node: TreeNode;
  readonly depth: number;
  readonly hasChildren: boolean;
}

function listRows(
  nodes: readonly TreeNode[],
  query: string,
  collapsed: ReadonlySet<string>,
): TreeRow[] {
  if (query.trim() !== '') {
    const matches = nodes.filter((node) => !node.isGroup && matchesQuery(node.fullName, query));
    return matches.map((node) => ({ node, depth: 0, hasChildren: false }));
  }
  const children = Map.groupBy(nodes, ({ parentId }) => parentId);
  const listChildren = (id: string | undefined, depth: number): TreeRow[] =>
    (children.get(id) ?? []).flatMap((node) => [
      { node, depth, hasChildren: children.has(node.id) },
      ...(collapsed.has(node.id) ? [] : listChildren(node.id, depth + 1)),
    ]);
  return listChildren(undefined, 0);
}

export function Tree({ label, nodes, query, selectedId, onSelect }: TreeProps): VNode {
  const list = useRef<HTMLUListElement>(null);
  const [collapsed, setCollapsed] = useState<ReadonlySet<string>>(new Set());
  const [showsAll, setShowsAll] = useState(false);
  // Scrolls only the list: scrollIntoView() would also move the panel around it.
  useEffect(() => {
    const row = list.current?.querySelector('[aria-current=true]')?.parentElement;
    if (!list.current || !row) return;
    const lowest = row.offsetTop + row.offsetHeight - list.current.clientHeight;
    list.current.scrollTop = clamp(list.current.scrollTop, lowest, row.offsetTop);
  }, [selectedId]);
  const toggle = (id: string): void => {
    const next = new Set(collapsed);
    if (!next.delete(id)) next.add(id);
    setCollapsed(next);
  };
  const rows = listRows(nodes, query, collapsed);
  const visible = rows.filter(
    ({ node }, index) => showsAll || index < INITIAL_ROW_COUNT || node.id === selectedId,
  );
  return (
    <ul ref={list} class="tree" aria-label={label}>
      {visible.map(({ node, depth, hasChildren }) => (
        <li key={node.id} style={{ '--depth': String(depth) }}>
          {hasChildren && (
            <button
              type="button"
              class="tree-toggle"
              aria-label={t('toggle', { label: node.label })}
              aria-expanded={!collapsed.has(node.id)}
              onClick={() => toggle(node.id)}
            >
              <Icon name="chevron" />
            </button>
          )}
          <button
            type="button"
            class="tree-row"
            title={node.fullName}
            aria-current={node.id === selectedId}
            onClick={() => (node.isGroup ? toggle(node.id) : onSelect(node.id))}
          >
            <Icon name={node.icon} />
            <span>{node.label}</span>
            {node.detail && <span class="tree-detail">{node.detail}</span>}
          </button>
        </li>
      ))}
      {rows.length === 0 && query !== '' && <li class="aside">{t('empty')}</li>}
      {visible.length < rows.length && (
        <li>
          <Button
            variant="quiet"
            label={t('more', { count: rows.length - visible.length })}
            onClick={() => setShowsAll(true)}
          />
        </li>
      )}
    </ul>
  );
}
