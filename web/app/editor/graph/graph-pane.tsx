// Above the code of a Shader Graph: its nodes, and the button that makes the code the user's own.
import { useSignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { GENERATED_SUFFIX } from '../../../engine/graph-files.ts';
import type { GraphTranslation, GraphView } from '../../../import/shadergraph/types.ts';
import { messages } from '../../i18n/i18n.ts';
import { imageQueue } from '../../language/checker.ts';
import { workspace } from '../../state/app.ts';
import { decorators } from '../../state/editor-extensions.ts';
import { getGraphOfCode, translations } from '../../state/graphs.ts';
import { Button } from '../../widgets/controls.tsx';
import { useImageUrl } from '../../widgets/pixel-image.tsx';
import { activeFile } from '../documents.ts';
import { problems } from '../problems.ts';
import { convertToCode } from './convert-to-code.ts';
import { Drawing } from './drawing.tsx';
import './graph.css';
import { layOutGraph } from './layout.ts';
import { getSelectedIndex, linkEditorToNodes, selectNode } from './node-selection.ts';
import { PanZoom, panToShow, zoomBox } from './pan-zoom.tsx';
import { createPreviewPreset, renderPreviews } from './previews.ts';

const t = messages({
  nodes: ['The nodes of {graph}', '{graph} 的节点'],
  hint: ['Select a node or a line.', '请选择一个节点或一行代码。'],
  unused: ['{title}: no output depends on it', '{title}：没有输出依赖它'],
  zoomIn: ['Zoom in', '放大'],
  zoomOut: ['Zoom out', '缩小'],
  fit: ['Show the whole graph', '显示整个图'],
  convert: ['Edit as code', '作为代码编辑'],
});

const ZOOM_STEP = 1.5;

decorators.value = { ...decorators.peek(), graph: linkEditorToNodes };

interface GraphProps {
  graph: string;
  translation: GraphTranslation;
  view: GraphView;
}

function usePreviewUrl(graph: string, { preview }: GraphView): string | undefined {
  const preset = preview && createPreviewPreset(graph, preview);
  return useImageUrl(
    (signal) =>
      imageQueue.add(() =>
        preview && preset && !signal.aborted ? renderPreviews(graph, preview, preset) : undefined,
      ),
    [preview, preset],
  );
}

function findFailedNodes(graph: string, { lines }: GraphTranslation): Set<number> {
  const errors = problems.value.filter(
    ({ file, severity }) => file === graph + GENERATED_SUFFIX && severity === 'error',
  );
  const failed = lines.filter(({ line }) => errors.some((error) => error.line === line));
  return new Set(failed.map(({ node }) => node));
}

function describeSelection(view: GraphView, selected: number | undefined): string {
  const node = selected === undefined ? undefined : view.nodes[selected];
  if (!node) return t('hint');
  return node.isUsed ? node.title : t('unused', { title: node.title });
}

function Graph({ graph, translation, view }: GraphProps): VNode {
  const layout = useMemo(() => layOutGraph(view), [view]);
  const shown = useSignal(layout.bounds);
  const url = usePreviewUrl(graph, view);
  const selected = getSelectedIndex(graph);
  useEffect(() => {
    const box = selected === undefined ? undefined : layout.nodes[selected];
    if (box) shown.value = panToShow(shown.peek(), box);
  }, [selected]);
  const zoom = (factor: number): void => {
    shown.value = zoomBox(shown.peek(), factor);
  };
  const showAll = (): void => {
    shown.value = layout.bounds;
  };
  const { code } = translation;
  return (
    <div class="graph-pane">
      <div class="graph-toolbar">
        <output>{describeSelection(view, selected)}</output>
        <Button variant="icon" icon="minus" label={t('zoomOut')} onClick={() => zoom(ZOOM_STEP)} />
        <Button
          variant="icon"
          icon="plus"
          label={t('zoomIn')}
          onClick={() => zoom(1 / ZOOM_STEP)}
        />
        <Button variant="icon" icon="fullscreen" label={t('fit')} onClick={showAll} />
        <Button
          icon="edit"
          label={t('convert')}
          disabled={code === undefined || !workspace.preset.value}
          onClick={() => convertToCode(graph, code ?? '')}
        />
      </div>
      <PanZoom label={t('nodes', { graph })} shown={shown}>
        <Drawing
          view={view}
          layout={layout}
          atlas={url && view.preview ? { url, columnCount: view.preview.columnCount } : undefined}
          selected={selected}
          failed={findFailedNodes(graph, translation)}
          onSelect={(index) => selectNode(graph, index)}
        />
      </PanZoom>
    </div>
  );
}

export function GraphPane(): ComponentChildren {
  const graph = getGraphOfCode(activeFile.value);
  const translation = translations.value.get(graph ?? '');
  if (graph === undefined || !translation?.view) return undefined;
  return <Graph key={graph} graph={graph} translation={translation} view={translation.view} />;
}
