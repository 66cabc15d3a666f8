// Completion, hover and go to definition in shaders, from the core's contexts and symbols.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import { EditorView, keymap } from '@codemirror/view';
import type { SourceContext, TextRange } from '../../engine/source-types.ts';
import type { ShaderSymbol } from '../../engine/types.ts';
import { isShaderFile, isSourceFile } from '../document/project.ts';
import { descriptions, getLanguageClient, getSymbols } from '../language/checker.ts';
import {
  type Candidate,
  filterCandidates,
  findVisibleSymbols,
  isCallable,
  listCandidates,
  toCandidates,
} from '../language/completion.ts';
import { workspace } from '../state/app.ts';
import { revealLocation } from '../state/selection.ts';
import { createHintElement, createHoverExtension, type Hint, type RangedHint } from './hints.ts';

const MAX_OVERLOADS = 6;

function getContext(file: string, state: EditorState, offset: number): Promise<SourceContext> {
  const client = getLanguageClient(workspace.project.peek());
  return client.request('completionContext', String(state.doc), offset, !isShaderFile(file));
}

async function getVisibleSymbols(
  file: string,
  state: EditorState,
  context: SourceContext,
): Promise<ShaderSymbol[]> {
  const symbols = await getSymbols(workspace.project.peek(), file);
  return findVisibleSymbols(symbols, context, file, state.doc.lineAt(context.from).number);
}

async function listIncludableFiles(): Promise<string[]> {
  const project = workspace.project.peek();
  const library = await getLanguageClient(project).request('libraryFiles');
  return [...project.files.keys(), ...library].filter(
    (it) => isSourceFile(it) && !isShaderFile(it),
  );
}

function describeSymbols(overloads: readonly ShaderSymbol[]): Hint {
  const signatures = new Set(overloads.map(({ signature }) => signature));
  const [{ file, line }] = overloads;
  return {
    code: [...signatures].slice(0, MAX_OVERLOADS).join('\n'),
    text: overloads.find(({ doc }) => doc)?.doc,
    source: file ? `${file}:${line}` : undefined,
  };
}

function toCompletion({ label, type, symbols }: Candidate): Completion {
  if (symbols.length === 0) return { label, type };
  const detail = symbols[0].kind === 'type' ? undefined : symbols[0].type;
  return { label, type, detail, info: () => createHintElement(describeSymbols(symbols)) };
}

async function getCandidates(
  file: string,
  state: EditorState,
  context: SourceContext,
): Promise<Candidate[]> {
  if (context.kind === 'includePath') return toCandidates(await listIncludableFiles(), 'text');
  const needsSymbols = ['expression', 'member', 'macro'].includes(context.kind);
  return listCandidates(context, needsSymbols ? await getVisibleSymbols(file, state, context) : []);
}

async function getCompletions(
  file: string,
  { state, pos, explicit }: CompletionContext,
): Promise<CompletionResult | null> {
  if (!explicit && !/[\w."/-]/.test(state.sliceDoc(pos - 1, pos))) return null;
  const context = await getContext(file, state, pos);
  // Typing inside a word is a correction, and completing its first half would break it.
  if (!explicit && pos < context.to) return null;
  const candidates = await getCandidates(file, state, context);
  const wordPattern = context.kind === 'includePath' ? /^[^"\n]*$/ : /^([A-Za-z_]\w*)?$/;
  // Further typing in the word only filters again, so that the list never lags behind the text.
  const createResult = (from: number, word: string): CompletionResult => ({
    from,
    filter: false,
    options: filterCandidates(context, candidates, word, explicit).map(toCompletion),
    getMatch({ label }) {
      const start = label.toLowerCase().indexOf(word.toLowerCase());
      return [start, start + word.length];
    },
    update(_result, newFrom, to, current) {
      const newWord = current.state.sliceDoc(newFrom, to);
      return wordPattern.test(newWord) ? createResult(newFrom, newWord) : null;
    },
  });
  return createResult(context.from, state.sliceDoc(context.from, pos));
}

/** The declarations of the word at `offset`, and its range. */
async function findDeclarations(
  file: string,
  state: EditorState,
  offset: number,
): Promise<(TextRange & { overloads: ShaderSymbol[] }) | undefined> {
  const word = state.wordAt(offset);
  const context = word && (await getContext(file, state, word.to));
  if (!context || context.kind === 'literal' || context.kind === 'includePath') return undefined;
  const { from, to } = context;
  const name = state.sliceDoc(from, to);
  const found = (await getVisibleSymbols(file, state, context)).filter((it) => it.name === name);
  if (found.length === 0) return undefined;
  return { from, to, overloads: isCallable(found[0]) ? found : found.slice(0, 1) };
}

/** The file that an #include names: one that the core resolved for a shader, or the library's. */
async function findIncludedFile(path: string): Promise<string> {
  const suffix = `/${path.replaceAll('\\', '/').replace(/^(\.\.?\/)+/, '')}`.toLowerCase();
  const resolved = [...descriptions.peek().values()].flatMap(({ includes }) => includes);
  const files = [...resolved, ...(await listIncludableFiles())];
  return files.find((name) => `/${name}`.toLowerCase().endsWith(suffix)) ?? path;
}

async function goToDefinition(file: string, state: EditorState, offset: number): Promise<void> {
  // Anywhere on an #include line stands for its path, which ends at the line's last quote.
  const line = state.doc.lineAt(offset);
  const { kind, from, to } = await getContext(
    file,
    state,
    line.from + Math.max(line.text.lastIndexOf('"'), 0),
  );
  if (kind === 'includePath') {
    revealLocation({ file: await findIncludedFile(state.sliceDoc(from, to)), line: 1, column: 1 });
    return;
  }
  const definition = (await findDeclarations(file, state, offset))?.overloads[0];
  if (definition?.file) revealLocation(definition);
}

export function createShaderHelp(file: string): Extension {
  const getHint = async (state: EditorState, offset: number): Promise<RangedHint | undefined> => {
    const found = await findDeclarations(file, state, offset);
    return found && { ...found, ...describeSymbols(found.overloads) };
  };
  const jumpFrom = ({ state }: EditorView, offset: number | null): boolean => {
    if (offset !== null) void goToDefinition(file, state, offset);
    return offset !== null;
  };
  return [
    autocompletion({ override: [(context) => getCompletions(file, context)] }),
    createHoverExtension(getHint),
    keymap.of([{ key: 'F12', run: (view) => jumpFrom(view, view.state.selection.main.head) }]),
    EditorView.clickAddsSelectionRange.of(({ altKey }) => altKey),
    EditorView.domEventHandlers({
      mousedown: (event, view) =>
        (event.ctrlKey || event.metaKey) && jumpFrom(view, view.posAtCoords(event)),
    }),
  ];
}
