// Completion and hover in preset.json, from the published schema and from the project itself.
import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
} from '@codemirror/autocomplete';
import type { EditorState, Extension } from '@codemirror/state';
import { getLocation, type JSONPath, parse } from 'jsonc-parser';
import presetSchema from '../../../presets/schema.json';
import { getValueAt } from '../document/json-edit.ts';
import { isImageFile, isMeshFile, isShaderFile } from '../document/project.ts';
import { descriptions, getMaterialShader } from '../language/checker.ts';
import { workspace } from '../state/app.ts';
import { materialNames } from '../state/selection.ts';
import { BUILTIN_CUBES, BUILTIN_MESHES, BUILTIN_TEXTURES } from '../worker/builtin-catalog.ts';
import { createHoverExtension, type RangedHint } from './hints.ts';

interface Schema {
  $ref?: string;
  description?: string;
  type?: string | string[];
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  items?: Schema;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  enum?: unknown[];
  const?: unknown;
  examples?: unknown[];
  default?: unknown;
}

/** A schema, with its `$ref` target and its subschemas. */
function expandSchema(schema: Schema): Schema[] {
  const referred =
    schema.$ref && (getValueAt(presetSchema, schema.$ref.split('/').slice(1)) as Schema);
  const parts = [referred || [], schema.anyOf ?? [], schema.oneOf ?? [], schema.allOf ?? []].flat();
  return [schema, ...parts.flatMap(expandSchema)];
}

function findSchemas(path: JSONPath): Schema[] {
  const child = (schema: Schema, key: string | number): Schema[] => {
    const found =
      typeof key === 'number'
        ? schema.items
        : (getValueAt(schema.properties, [key]) ?? schema.additionalProperties);
    return typeof found === 'object' ? expandSchema(found as Schema) : [];
  };
  return path.reduce(
    (schemas: Schema[], key) => schemas.flatMap((schema) => child(schema, key)),
    expandSchema(presetSchema as Schema),
  );
}

const findDescription = (schemas: Schema[]): string | undefined =>
  schemas.find(({ description }) => description)?.description;

function listSchemaKeys(path: JSONPath): Completion[] {
  const keys = new Set(findSchemas(path).flatMap(({ properties = {} }) => Object.keys(properties)));
  return [...keys].map((label) => ({
    label,
    info: findDescription(findSchemas([...path, label])),
  }));
}

/** In the `properties` of a material, or of an object that uses one. */
function listShaderKeys(path: JSONPath, root: unknown): Completion[] {
  if (path.at(-1) !== 'properties') return [];
  const [list, owner] = path;
  const material = list === 'materials' ? owner : getValueAt(root, [list, owner, 'material']);
  const shader = getMaterialShader(getValueAt(root, ['materials', String(material)])) ?? '';
  const properties = descriptions.peek().get(shader)?.properties ?? [];
  return properties.map(({ name, type, label }) => ({ label: name, detail: type, info: label }));
}

/** The keys that the object at `path` may have and lacks. */
function listMissingKeys(path: JSONPath, root: unknown): Completion[] {
  const keys = [...listSchemaKeys(path), ...listShaderKeys(path, root)];
  return keys.filter(({ label }) => getValueAt(root, [...path, label]) === undefined);
}

function listNamesForKey(key: string | number | undefined): string[] {
  const files = [...workspace.files.peek().keys()];
  const cubes = [...files.filter(isImageFile), ...BUILTIN_CUBES];
  if (key === 'shader') return files.filter(isShaderFile);
  if (key === 'material' || key === 'post') return materialNames.peek();
  if (key === 'mesh') return [...files.filter(isMeshFile), ...BUILTIN_MESHES];
  if (key === 'texture') return [...cubes, ...BUILTIN_TEXTURES];
  return key === 'background' ? cubes : [];
}

function listValues(path: JSONPath): string[] {
  const fromSchema = findSchemas(path).flatMap((schema) => [
    ...(schema.enum ?? []),
    ...(schema.examples ?? []),
    ...(schema.type === 'boolean' ? [true, false] : []),
    schema.const,
    schema.default,
  ]);
  const values = [
    ...listNamesForKey(path.findLast((key) => typeof key === 'string')),
    ...fromSchema,
  ];
  const texts = values
    .filter((value) => value !== undefined)
    .map((value) => JSON.stringify(value).replaceAll(',', ', '));
  return [...new Set(texts)];
}

/** The position at which a completion is inserted. */
interface CompletionSite {
  readonly text: string;
  readonly pos: number;
  readonly path: JSONPath;
  readonly isInString: boolean;
}

/** `json` has its quotes. In a string, the editor has typed both already. */
function createInserter(
  json: string,
  { text, pos, isInString }: CompletionSite,
): Completion['apply'] {
  const insert = isInString ? json.slice(1) : json;
  const closingQuote = Number(isInString && text[pos] === '"');
  return (view, _, from, to) =>
    view.dispatch({
      changes: { from, to: to + closingQuote, insert },
      selection: { anchor: from + insert.length },
      userEvent: 'input.complete',
    });
}

function listKeyOptions(site: CompletionSite): Completion[] {
  const { text, pos, path } = site;
  const colon = /^"?\s*:/.test(text.slice(pos, pos + 8)) ? '' : ': ';
  return listMissingKeys(path.slice(0, -1), parse(text)).map((key) => ({
    ...key,
    type: 'property',
    apply: createInserter(`"${key.label}"${colon}`, site),
  }));
}

function listValueOptions(site: CompletionSite): Completion[] {
  const values = listValues(site.path).filter((json) => !site.isInString || json.startsWith('"'));
  return values.map((json) => ({
    label: json.replaceAll('"', ''),
    type: 'constant',
    apply: createInserter(json, site),
  }));
}

function getCompletions({ state, pos, explicit }: CompletionContext): CompletionResult | null {
  const text = state.doc.toString();
  const { path, isAtPropertyKey, previousNode: node } = getLocation(text, pos);
  const isInString = !!node && text[node.offset] === '"' && pos < node.offset + node.length;
  if (!isInString && !explicit) return null;
  const site = { text, pos, path, isInString };
  const options = isAtPropertyKey ? listKeyOptions(site) : listValueOptions(site);
  return { from: isInString ? node.offset + 1 : pos, options };
}

async function getHint(state: EditorState, offset: number): Promise<RangedHint | undefined> {
  const { path, isAtPropertyKey, previousNode } = getLocation(state.doc.toString(), offset);
  const text = isAtPropertyKey && findDescription(findSchemas(path));
  if (!text || !previousNode) return undefined;
  return { text, from: previousNode.offset, to: previousNode.offset + previousNode.length };
}

export const presetHelp: Extension = [
  autocompletion({ override: [getCompletions] }),
  createHoverExtension(getHint),
];
