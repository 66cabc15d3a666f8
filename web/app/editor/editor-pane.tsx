// The editor with its tabs above and its list of problems below.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { getGraphOfCode } from '../state/graphs.ts';
import { type ComponentLoader, LazyComponent } from '../widgets/controls.tsx';
import { CodeEditor } from './code-editor.ts';
import { activeFile } from './documents.ts';
import { FileTabs } from './file-tabs.tsx';
import { ProblemList } from './problem-list.tsx';

const loadGraphPane: ComponentLoader = async () =>
  (await import('./graph/graph-pane.tsx')).GraphPane;

export function EditorPane(): VNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const editor = new CodeEditor(holder.current as HTMLElement);
    return () => editor.destroy();
  }, []);
  return (
    <>
      <FileTabs />
      {getGraphOfCode(activeFile.value) && <LazyComponent load={loadGraphPane} />}
      <div class="editor" ref={holder} />
      <ProblemList />
    </>
  );
}
