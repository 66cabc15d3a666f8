// Highlighting for presets. They may hold comments, which a strict JSON grammar would reject.
import { LanguageSupport, StreamLanguage } from '@codemirror/language';
import { foldBraces, readBlockComment } from './shader-language.ts';

const language = StreamLanguage.define({
  startState: () => ({ inComment: false, depth: 0 }),
  token(stream, state) {
    if (state.inComment || stream.match('/*')) return readBlockComment(stream, state);
    if (stream.match(/^\/\/.*/)) return 'comment';
    if (stream.match(/^"(\\.|[^"\\])*"?/)) {
      return stream.match(/^\s*:/, false) ? 'labelName' : 'string';
    }
    if (stream.match(/^(-?\d[\d.eE+-]*|true|false|null)/)) return 'number';
    const character = stream.next() ?? '';
    state.depth += Number('{['.includes(character)) - Number('}]'.includes(character));
    return null;
  },
  indent: ({ depth }, textAfter, { unit }) => (depth - Number(/^[}\]]/.test(textAfter))) * unit,
  languageData: {
    commentTokens: { line: '//' },
    indentOnInput: /^\s*[}\]]$/,
    closeBrackets: { brackets: ['[', '{', '"'] },
  },
});

export const presetJson = new LanguageSupport(language, foldBraces);
