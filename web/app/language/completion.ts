// Chooses the completions for a position in a shader. Enter and Tab accept one whenever the list is
// open, so it opens by itself only for a word that is not yet a valid name.
import type { SourceContext } from '../../engine/source-types.ts';
import type { ShaderSymbol } from '../../engine/types.ts';
import {
  DIRECTIVES,
  HLSL_KEYWORDS,
  HLSL_TYPES,
  PROPERTY_TYPES,
  SEMANTICS,
  SHADERLAB_KEYWORDS,
  SHADERLAB_VALUES,
} from './words.ts';

export interface Candidate {
  readonly label: string;
  /** A CodeMirror completion type, which selects the icon. */
  readonly type: string;
  /** Its declarations, the nearest first. Empty for a keyword or a file. */
  readonly symbols: readonly ShaderSymbol[];
}

const COMPLETION_TYPES: Readonly<Record<string, string>> = {
  function: 'function',
  intrinsic: 'function',
  macro: 'constant',
  type: 'type',
  member: 'property',
};

export const isCallable = ({ kind }: ShaderSymbol): boolean =>
  COMPLETION_TYPES[kind] === 'function';

export const toCandidates = (labels: readonly string[], type: string): Candidate[] =>
  labels.map((label) => ({ label, type, symbols: [] }));

/** The symbols that a name at `line` of `file` can refer to in `context`, the nearest first. */
export function findVisibleSymbols(
  symbols: readonly ShaderSymbol[],
  { kind, ownerPath }: SourceContext,
  file: string,
  line: number,
): ShaderSymbol[] {
  const isInScope = (it: ShaderSymbol): boolean =>
    !it.lastLine || (it.file === file && it.line <= line && line <= it.lastLine);
  const getDistance = (it: ShaderSymbol): number =>
    it.file === file && it.line <= line ? line - it.line : Number.MAX_SAFE_INTEGER;
  const inScope = symbols.filter(isInScope).sort((a, b) => getDistance(a) - getDistance(b));
  let visible = inScope.filter((it) => it.kind !== 'member');
  for (const owner of kind === 'member' ? ownerPath : []) {
    const type = visible.find(({ name }) => name === owner)?.type.replace(/[[<].*/, '');
    const parent = type?.startsWith('Texture') ? 'Texture' : type;
    visible = inScope.filter((it) => it.kind === 'member' && it.parent === parent);
  }
  return kind === 'member' && ownerPath.length === 0 ? [] : visible;
}

function groupSymbols(symbols: readonly ShaderSymbol[]): Candidate[] {
  return [...Map.groupBy(symbols, ({ name }) => name)].map(([label, overloads]) => ({
    label,
    type: COMPLETION_TYPES[overloads[0].kind] ?? 'variable',
    symbols: overloads,
  }));
}

/** Every name that can stand in `context`, other than include paths. */
export function listCandidates(
  context: SourceContext,
  visible: readonly ShaderSymbol[],
): Candidate[] {
  switch (context.kind) {
    case 'shaderlab':
      return [
        ...toCandidates(SHADERLAB_KEYWORDS, 'keyword'),
        ...toCandidates(SHADERLAB_VALUES, 'constant'),
        ...toCandidates(PROPERTY_TYPES, 'type'),
      ];
    case 'expression':
      return [
        ...groupSymbols(visible),
        ...toCandidates([...HLSL_KEYWORDS, 'true', 'false', 'ENDCG', 'ENDHLSL'], 'keyword'),
        ...toCandidates(HLSL_TYPES, 'type'),
      ];
    case 'member':
    case 'macro':
      return groupSymbols(visible);
    case 'semantic':
      return toCandidates(SEMANTICS, 'constant');
    case 'directive':
      return toCandidates(DIRECTIVES, 'keyword');
    default:
      return [];
  }
}

/** Whether `word` may be meant as it is, so that accepting a completion could change correct text. */
function isCompleteWord(
  { kind, otherNames }: SourceContext,
  candidates: readonly Candidate[],
  word: string,
): boolean {
  if (kind === 'macro') return true; // An undefined name is valid there.
  if (kind === 'shaderlab' && /^[rgba]+$/i.test(word)) return true; // A ColorMask.
  if (word === '') return kind !== 'member' && kind !== 'includePath';
  const ignoresCase = kind === 'shaderlab' || kind === 'semantic' || /^end/i.test(word);
  const normalize = (name: string): string => (ignoresCase ? name.toLowerCase() : name);
  // A name that occurs elsewhere may be declared in code that does not compile yet.
  const names = [...candidates.map(({ label }) => label), ...otherNames];
  return names.some((name) => normalize(name) === normalize(word));
}

/**
 * The candidates to show for the typed `word`, best first. With `isExplicit`, as after Ctrl+Space, it
 * may occur anywhere in them; otherwise it must be an unfinished prefix.
 */
export function filterCandidates(
  context: SourceContext,
  candidates: readonly Candidate[],
  word: string,
  isExplicit: boolean,
): Candidate[] {
  if (!isExplicit && isCompleteWord(context, candidates, word)) return [];
  const lowerWord = word.toLowerCase();
  const getRank = ({ label, symbols }: Candidate): number => {
    const isLibrary = symbols.length > 0 && symbols[0].inLibrary && symbols[0].kind !== 'intrinsic';
    if (label === word) return -1;
    if (label.startsWith(word)) return Number(isLibrary);
    return label.toLowerCase().startsWith(lowerWord) ? 2 : 3;
  };
  const allowsInfix = isExplicit || context.kind === 'includePath';
  return candidates
    .filter((it) => it.label.toLowerCase().includes(lowerWord) && (allowsInfix || getRank(it) < 3))
    .sort((a, b) => getRank(a) - getRank(b) || a.label.localeCompare(b.label, 'en'));
}
