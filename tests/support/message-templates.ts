// Extracts the templates of all diagnostics from the sources, as xgettext would.
//
// A function reports a message if it has a parameter named `format` in C or `template` in TypeScript.
// The string literals in that argument are templates. Where the argument is a variable or a table
// entry, so are the other sentences in that file.
import { globSync, readFileSync } from 'node:fs';

const SOURCES = ['core/**/*.{c,h}', 'web/{engine,import,app/worker}/**/*.ts'];
/** The page never shows their messages. */
const EXCLUDED = /^core\/hosts\/(?!wasm)|^web\/engine\/node\//;
/** These take a format but make no diagnostic. */
const FORMATTERS = /^(string_v?format|text_v?appendf|glsl_\w+|get_formatted_length)$/;

const TOKEN = /\/\/.*|\/\*[\s\S]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|\w+|\S/g;
const SENTENCE = /^\S+( \S+){2,}$/;

export const CONVERSION = /%[-+#\d.*lz]*[cdiuxXefgs]/g;

const decodeLiteral = (literal) =>
  literal.slice(1, -1).replace(/\\(.)/g, (_, next) => ({ n: '\n', t: '\t' })[next] ?? next);

/** Strings become `{ text }`. Macros for strings are expanded, and adjacent strings are joined. */
function tokenize(file, source, macros) {
  const quotes = file.endsWith('.ts') ? `"'` : '"';
  const tokens = [];
  for (const [token] of source.replaceAll('\\\n', ' ').matchAll(TOKEN)) {
    if (/^\/[/*]/.test(token)) continue;
    const isString = token.length > 1 && quotes.includes(token[0]);
    const text = isString ? decodeLiteral(token) : macros.get(token);
    if (text !== undefined && tokens.at(-1) === '+' && tokens.at(-2)?.text) tokens.pop();
    if (text === undefined || tokens.at(-1) === 'define') tokens.push(token);
    else if (tokens.at(-1)?.text !== undefined) tokens.at(-1).text += text;
    else tokens.push({ text });
  }
  return tokens;
}

/** Each `name(...)` in `tokens`, with the tokens of each argument or parameter. */
function listCalls(tokens) {
  const calls = [];
  const open = [];
  for (const [index, token] of tokens.entries()) {
    if (token === ')' || token === ']' || token === '}') open.pop();
    const isSeparator = token === ',' && open.length > 0;
    for (const call of open.slice(0, isSeparator ? -1 : undefined))
      call.arguments.at(-1).push(token);
    if (isSeparator) open.at(-1).arguments.push([]);
    if (token !== '(' && token !== '[' && token !== '{') continue;
    open.push({ name: tokens[index - 1], arguments: [[]] });
    if (token === '(') calls.push(open.at(-1));
  }
  return calls;
}

const isFormatName = (token) => token === 'format' || token === 'template';

const isTemplateParameter = (tokens) =>
  /^const char \* format$|^template : string$/.test(tokens.join(' '));

function readSources() {
  const files = globSync(SOURCES).filter((file) => !EXCLUDED.test(file));
  const texts = files.sort().map((file) => [file, readFileSync(file, 'utf8')]);
  const macros = new Map();
  for (const [file, text] of texts) {
    for (const [, name, body] of text.replaceAll('\\\n', ' ').matchAll(/^#define (\w+) +(".*)/gm)) {
      macros.set(name, tokenize(file, body, macros)[0].text);
    }
  }
  return texts.map(([file, text]) => {
    const tokens = tokenize(file, text, macros);
    return { file, tokens, calls: listCalls(tokens) };
  });
}

/** Returns each template with the first file that has it. One with no words needs no translation. */
export function extractTemplates() {
  const sources = readSources();
  const findReporters = ({ calls }) =>
    calls
      .map(({ name, arguments: list }) => [name, list.findIndex(isTemplateParameter)])
      .filter(([name, index]) => index >= 0 && !FORMATTERS.test(name));
  const shared = sources.filter(({ file }) => !file.endsWith('.c')).flatMap(findReporters);
  // It takes the same parameters, as a rest parameter.
  shared.push(['createInputError', new Map(shared).get('createErrorDiagnostic')]);
  const templates = new Map();
  for (const source of sources) {
    const reporters = new Map([...shared, ...findReporters(source)]);
    const found = source.calls.map((call) => call.arguments[reporters.get(call.name)] ?? []);
    const hasLocalFormat = source.tokens.some(
      (it, index) => isFormatName(it) && source.tokens[index + 1] === '=',
    );
    const isIndirect = (tokens) =>
      tokens.length > 0 && !tokens.some((it) => it.text !== undefined || isFormatName(it));
    const readsTable = found.some(isIndirect) || (hasLocalFormat && found.flat().length > 0);
    const sentences = readsTable ? source.tokens.filter((it) => SENTENCE.test(it.text ?? '')) : [];
    for (const { text = '' } of [...found.flat(), ...sentences]) {
      const hasWords = /[a-z]{2}/i.test(text.replace(CONVERSION, ''));
      if (hasWords && !templates.has(text)) templates.set(text, source.file);
    }
  }
  return templates;
}
