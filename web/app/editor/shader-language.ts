// Highlighting, indentation and folding for ShaderLab and the HLSL inside it. It only colours
// words: their meaning comes from the core.
import {
  foldService,
  LanguageSupport,
  matchBrackets,
  StreamLanguage,
  type StreamParser,
  type StringStream,
} from '@codemirror/language';
import { tags } from '@lezer/highlight';
import {
  HLSL_KEYWORDS,
  PROPERTY_TYPES,
  SHADERLAB_KEYWORDS,
  SHADERLAB_VALUES,
} from '../language/words.ts';

const HLSL_TYPE =
  /^(void|(float|half|fixed|real|double|u?int|bool|min16\w+?)([1-4](x[1-4])?)?|sampler\w*|Sampler\w*State|Texture(2D|3D|Cube)\w*|matrix|vector)$/;
const NUMBER = /^(0x[\da-f]+|(\d+\.?\d*|\.\d+)(e[+-]?\d+)?)[fhul]*/i;

const toLowerCaseSet = (list: string[]): Set<string> =>
  new Set(list.map((word) => word.toLowerCase()));
const hlslKeywords = new Set(HLSL_KEYWORDS);
const shaderLabKeywords = toLowerCaseSet(SHADERLAB_KEYWORDS);
const shaderLabValues = toLowerCaseSet(SHADERLAB_VALUES);
const propertyTypes = toLowerCaseSet(PROPERTY_TYPES);

interface State {
  inHlsl: boolean;
  inComment: boolean;
  depth: number;
  /** The last token that was not space or a comment. */
  previous: string;
}

export function readBlockComment(stream: StringStream, state: { inComment: boolean }): string {
  state.inComment = !stream.match(/^.*?\*\//);
  if (state.inComment) stream.skipToEnd();
  return 'comment';
}

function classifyShaderLabWord(word: string, state: State): string | null {
  const lower = word.toLowerCase();
  if (word.startsWith('_')) return 'uniform';
  if (state.previous === '[') return 'meta';
  if (shaderLabKeywords.has(lower)) return 'keyword';
  if (propertyTypes.has(lower)) return 'typeName';
  return shaderLabValues.has(lower) ? 'atom' : null;
}

function classifyHlslWord(word: string, stream: StringStream, state: State): string | null {
  if (state.previous === '.') return 'propertyName';
  if (hlslKeywords.has(word)) return 'keyword';
  if (HLSL_TYPE.test(word) || state.previous === 'struct') return 'typeName';
  if (word === 'true' || word === 'false' || /^[A-Z][A-Z\d_]{2,}$|^SV_/.test(word)) return 'atom';
  if (stream.match(/^\s*\(/, false)) return 'call';
  if (word.startsWith('_') || word.startsWith('unity_')) return 'uniform';
  return stream.match(/^\s+[A-Za-z_]\w*\s*[;=,():]/, false) ? 'typeName' : null;
}

function classifyWord(text: string, stream: StringStream, state: State): string | null {
  if (/^((CG|HLSL)(PROGRAM|INCLUDE)|END(CG|HLSL))$/.test(text)) {
    state.inHlsl = !text.startsWith('END');
    return 'keyword';
  }
  return state.inHlsl ? classifyHlslWord(text, stream, state) : classifyShaderLabWord(text, state);
}

function readCodeToken(stream: StringStream, state: State): string | null {
  if (stream.match(/^"[^"]*"?/)) return 'string';
  if (stream.match(/^#\s*(pragma\s+\w+|\w+)/)) return 'meta';
  if (!state.inHlsl && stream.match(/^[23]D(Array)?\b/i)) return 'typeName';
  if (stream.match(NUMBER)) return 'number';
  if (stream.match(/^[A-Za-z_]\w*/)) return classifyWord(stream.current(), stream, state);
  const character = stream.next();
  if (character === '{' || character === '(') state.depth++;
  if (character === '}' || character === ')') state.depth = Math.max(0, state.depth - 1);
  return null;
}

function createParser(startsInHlsl: boolean): StreamParser<State> {
  return {
    startState: () => ({ inHlsl: startsInHlsl, inComment: false, depth: 0, previous: '' }),
    token(stream, state) {
      if (state.inComment || stream.match('/*')) return readBlockComment(stream, state);
      if (stream.eatSpace()) return null;
      if (stream.match(/^\/\/.*/)) return 'comment';
      const style = readCodeToken(stream, state);
      state.previous = stream.current();
      return style;
    },
    indent: ({ depth }, textAfter, { unit }) => (depth - Number(/^[})]/.test(textAfter))) * unit,
    tokenTable: {
      uniform: tags.special(tags.variableName),
      call: tags.function(tags.variableName),
    },
    languageData: {
      commentTokens: { line: '//', block: { open: '/*', close: '*/' } },
      indentOnInput: /^\s*[{}]$/,
      closeBrackets: { brackets: ['(', '[', '{', '"'] },
    },
  };
}

export const foldBraces = foldService.of((state, from, to) => {
  const brace = /\{\s*(\/\/.*)?$/.exec(state.sliceDoc(from, to));
  const close = brace && matchBrackets(state, from + brace.index, 1)?.end;
  return brace && close && close.from > to
    ? { from: from + brace.index + 1, to: close.from }
    : null;
});

export const shaderLab = new LanguageSupport(
  StreamLanguage.define(createParser(false)),
  foldBraces,
);
export const hlsl = new LanguageSupport(StreamLanguage.define(createParser(true)), foldBraces);
