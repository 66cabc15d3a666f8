// Replaces a shader's functions with pasted ones of the same signatures, as tutorials expect of their
// readers. It adds the paste's other functions and globals, and declares the uniforms that are missing.
import type {
  OutlineFunction,
  OutlineGlobal,
  OutlineReference,
  TextRange,
} from '../../engine/source-types.ts';
import { applyChanges, type TextChange } from '../document/project.ts';
import type { OutlinedText } from './text-repair.ts';

export interface NewUniform {
  readonly name: string;
  /** Undefined if the paste declares it. */
  readonly inferredType: string | undefined;
  /** The end of its line in Properties; undefined for one that cannot be a property. */
  readonly property: string | undefined;
}

export interface FunctionReplacement {
  /** The source's functions that are replaced. Empty if the paste only adds overloads. */
  readonly replaced: readonly OutlineFunction[];
  /** The names that both the paste and the source define. */
  readonly names: readonly string[];
  readonly uniforms: readonly NewUniform[];
  /** Returns the new source. `declaresUniforms` adds the inferred declarations and the properties. */
  apply(declaresUniforms: boolean): string;
}

/** Names that the engine sets, although shaders declare them. */
const TEXTURE_PARAMETER = /_(ST|TexelSize|HDR)$/;
const ENGINE_TEXTURE = /^_(Grab|Camera\w+)Texture$/;

const SAMPLER_TYPES = [
  ['texCUBE', 'samplerCUBE'],
  ['tex3D', 'sampler3D'],
  ['tex2D', 'sampler2D'],
] as const;

const isColor = (name: string, uses: readonly OutlineReference[]): boolean =>
  /colou?r|tint/i.test(name) || uses.some(({ member }) => /^[rgba]+$/.test(member));

function inferType(name: string, uses: readonly OutlineReference[]): string {
  const sampler = SAMPLER_TYPES.find(([call]) =>
    uses.some(({ callee }) => callee.startsWith(call)),
  );
  if (TEXTURE_PARAMETER.test(name)) return 'float4';
  if (sampler || ENGINE_TEXTURE.test(name)) return sampler?.[1] ?? 'sampler2D';
  if (/Matrix/.test(name)) return 'float4x4';
  return isColor(name, uses) || uses.some(({ member }) => member) ? 'float4' : 'float';
}

function formatProperty(
  name: string,
  type: string,
  uses: readonly OutlineReference[],
): string | undefined {
  if (TEXTURE_PARAMETER.test(name) || ENGINE_TEXTURE.test(name)) return undefined;
  if (/CUBE$/i.test(type)) return 'Cube) = "" {}';
  if (/3D$/.test(type)) return '3D) = "" {}';
  if (/2D$/.test(type)) return `2D) = "${/bump|normal/i.test(name) ? 'bump' : 'white'}" {}`;
  if (/^(float|half|fixed|real)[234]$/.test(type)) {
    return isColor(name, uses) ? 'Color) = (1, 1, 1, 1)' : 'Vector) = (0, 0, 0, 0)';
  }
  if (/^u?int$/.test(type)) return 'Int) = 1';
  // A click's position starts at the origin; any other number is most likely a factor.
  const value = name.startsWith('_Hit') ? 0 : 1;
  return /^(float|half|fixed|real|bool)$/.test(type) ? `Float) = ${value}` : undefined;
}

function listNewUniforms(
  pasted: OutlinedText,
  newGlobals: readonly OutlineGlobal[],
  declaredNames: ReadonlySet<string>,
): NewUniform[] {
  const references = pasted.outline.functions.flatMap((it) => it.references);
  const usesByName = Map.groupBy(references, ({ name }) => name);
  const declared = newGlobals
    .filter(({ isUniform, isArray }) => isUniform && !isArray)
    .map(({ name, type }) => ({
      name,
      inferredType: undefined,
      property: formatProperty(name, type, usesByName.get(name) ?? []),
    }));
  const pastedNames = new Set(pasted.outline.globals.map(({ name }) => name));
  const inferred = [...usesByName]
    .filter(([name]) => !declaredNames.has(name) && !pastedNames.has(name))
    .map(([name, uses]) => {
      const inferredType = inferType(name, uses);
      return { name, inferredType, property: formatProperty(name, inferredType, uses) };
    });
  return [...declared.filter(({ property }) => property), ...inferred];
}

/** The white space that begins the line containing `offset`. */
function getIndentation(text: string, offset: number): string {
  const lineStart = text.lastIndexOf('\n', offset - 1) + 1;
  return /^[ \t]*/.exec(text.slice(lineStart, offset))?.[0] ?? '';
}

/** The text of `range`, indented so that its last line begins with `indentation`. */
function reindent(text: string, { from, to }: TextRange, indentation: string): string {
  return text.slice(from, to).replaceAll(`\n${getIndentation(text, to - 1)}`, `\n${indentation}`);
}

const insertAt = (offset: number, insert: string): TextChange => ({
  from: offset,
  to: offset,
  insert,
});

function addProperties(
  { text, outline }: OutlinedText,
  uniforms: readonly NewUniform[],
): TextChange[] {
  const shader = outline.shaders.at(0);
  const lines = uniforms
    .filter(({ name, property }) => property && !shader?.propertyNames.includes(name))
    .map(({ name, property }) => `${name} ("${name.replace(/^_/, '')}", ${property}`);
  if (!shader || lines.length === 0) return [];
  const { properties, bodyStart } = shader;
  const outer = properties ? getIndentation(text, properties.from) : '    ';
  const body = lines.map((line) => `\n${outer}    ${line}`).join('');
  return properties
    ? [insertAt(text.slice(0, properties.to - 1).trimEnd().length, body)]
    : [insertAt(bodyStart, `\n${outer}Properties\n${outer}{${body}\n${outer}}`)];
}

/** Of several candidates, as in a shader with several passes, the nearest to the cursor. */
function findNearest<T extends TextRange>(ranges: readonly T[], cursor: number): T | undefined {
  const getDistance = ({ from, to }: T): number => Math.max(from - cursor, cursor - to, 0);
  return ranges.toSorted((a, b) => getDistance(a) - getDistance(b)).at(0);
}

/** The declarations that code at `offset` can refer to: not those of another program block. */
function filterVisible<T extends TextRange>(
  declarations: readonly T[],
  { outline }: OutlinedText,
  offset: number,
): T[] {
  const hidden = outline.blocks.filter(
    ({ from, to, isInclude }) => !isInclude && (offset < from || to < offset),
  );
  return declarations.filter(
    (it) => !hidden.some(({ from, to }) => from <= it.from && it.to <= to),
  );
}

/** The paste's declarations of `globals`, as they were written. */
function formatGlobals(
  { text, outline }: OutlinedText,
  globals: readonly OutlineGlobal[],
): string[] {
  const declaratorsByOffset = Map.groupBy(outline.globals, ({ from }) => from);
  return [...Map.groupBy(globals, ({ from }) => from)].flatMap(([from, declarators]) =>
    declarators.length === declaratorsByOffset.get(from)?.length
      ? text.slice(from, declarators[0].to)
      : declarators.map(({ type, name }) => `${type} ${name};`),
  );
}

/**
 * Returns undefined if `source` has no function of a pasted name. `externalNames` holds what its
 * includes and macros declare.
 */
export function computeFunctionReplacement(
  source: OutlinedText,
  pasted: OutlinedText,
  cursor: number,
  externalNames: ReadonlySet<string>,
): FunctionReplacement | undefined {
  const pastedNames = new Set(pasted.outline.functions.map(({ name }) => name));
  const namesakes = source.outline.functions.filter(({ name }) => pastedNames.has(name));
  const nearest = findNearest(namesakes, cursor);
  if (!nearest) return undefined;
  const candidates = filterVisible(namesakes, source, nearest.from);

  // An entry point cannot be overloaded. Of several versions of one signature, the last counts.
  const entryPoints = new Set(candidates.filter((it) => it.isEntryPoint).map(({ name }) => name));
  const getSignature = ({ name, parameterTypes }: OutlineFunction): string =>
    entryPoints.has(name) ? name : `${name}(${parameterTypes})`;
  const incoming = new Map(pasted.outline.functions.map((it) => [getSignature(it), it]));
  const existing = Map.groupBy(candidates, getSignature);
  const pairs = [...incoming].map(([signature, added]) => ({
    added,
    old: findNearest(existing.get(signature) ?? [], cursor),
  }));
  const replaced = pairs.flatMap(({ old }) => old ?? []);

  const start = Math.min(...(replaced.length > 0 ? replaced : [nearest]).map(({ from }) => from));
  const indentation = getIndentation(source.text, start);
  const insertAtStart = (text: string): TextChange => insertAt(start, `${text}\n${indentation}`);
  // A new function follows the one before it in the paste, which it may call.
  let previous = replaced.length > 0 ? undefined : nearest;
  const functionChanges = pairs.map(({ added, old }): TextChange => {
    const text = reindent(pasted.text, added, indentation);
    previous = old ?? previous;
    if (old) return { from: old.from, to: old.to, insert: text };
    return previous ? insertAt(previous.to, `\n${indentation}${text}`) : insertAtStart(text);
  });

  const ownNames = filterVisible(source.outline.globals, source, start).map(({ name }) => name);
  const declaredNames = new Set([...externalNames, ...ownNames]);
  const newGlobals = pasted.outline.globals.filter(({ name }) => !declaredNames.has(name));
  const uniforms = listNewUniforms(pasted, newGlobals, declaredNames);
  const apply = (declaresUniforms: boolean): string => {
    const added = declaresUniforms ? uniforms : [];
    const declarations = [
      ...formatGlobals(pasted, newGlobals),
      ...added.flatMap(({ inferredType, name }) =>
        inferredType ? `${inferredType} ${name};` : [],
      ),
    ];
    return applyChanges(source.text, [
      ...addProperties(source, added),
      ...declarations.map(insertAtStart),
      ...functionChanges,
    ]);
  };
  return { replaced, names: [...new Set(candidates.map(({ name }) => name))], uniforms, apply };
}
