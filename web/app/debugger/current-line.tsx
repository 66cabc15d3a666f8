// The source line of the current step, for layouts in which the editor is hidden behind the debugger.
import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { readText } from '../document/project.ts';
import { getLanguageClient } from '../language/checker.ts';
import { workspace } from '../state/app.ts';
import { getTranslationOfCode } from '../state/graphs.ts';
import { revealLocation } from '../state/selection.ts';
import { stepIndex, trace } from './session.ts';

/** The text of a file of the project or of the library; undefined until the latter has loaded. */
function useSourceText(file: string | undefined): string | undefined {
  const [library, setLibrary] = useState<{ file: string; text: string | undefined }>();
  const own =
    file === undefined
      ? undefined
      : (readText(workspace.project.value, file) ?? getTranslationOfCode(file)?.code);
  useEffect(() => {
    if (file === undefined || own !== undefined) return;
    const request = getLanguageClient(workspace.project.peek()).request('libraryText', file);
    void request.then((text) => setLibrary({ file, text }));
  }, [file, own]);
  return own ?? (library?.file === file ? library?.text : undefined);
}

export function CurrentLine(): ComponentChildren {
  const step = trace.value?.steps[stepIndex.value];
  const text = useSourceText(step?.file);
  if (!step) return undefined;
  return (
    <button
      type="button"
      class="debug-source"
      title={step.file}
      onClick={() => revealLocation(step)}
    >
      <span>{step.line}</span>
      <code>{text?.split('\n')[step.line - 1]?.trim()}</code>
    </button>
  );
}
