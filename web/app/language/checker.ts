// The language service: the project's diagnostics, shader descriptions and symbols, updated as the
// user types. It has a worker of its own, so that it never waits behind a frame.
import { signal } from '@preact/signals';
import { Queue } from '../../engine/queue.ts';
import type { SourceOutline } from '../../engine/source-types.ts';
import type {
  CheckOutcome,
  Diagnostic,
  ShaderDescription,
  ShaderSymbol,
} from '../../engine/types.ts';
import { getFileName } from '../../import/paths.ts';
import {
  findStrings,
  getValueAt,
  isObject,
  type JsonEdit,
  parseJson,
  setJsonValues,
} from '../document/json-edit.ts';
import {
  EMPTY_PROJECT,
  type Files,
  isShaderFile,
  normalizeText,
  PRESET_FILE,
  type Project,
} from '../document/project.ts';
import { workspace } from '../state/app.ts';
import { EngineClient } from '../worker/engine-client.ts';
import { toDiagnostics } from '../worker/messages.ts';
import { cancelVariantCheck, scheduleVariantCheck } from './variant-checker.ts';

const CHECK_DELAY_MS = 200;

export const diagnostics = signal<readonly Diagnostic[]>([]);
/** By a material's `shader`. While a shader is broken, its last valid description is kept. */
export const descriptions = signal<ReadonlyMap<string, ShaderDescription>>(new Map());

let client: EngineClient | undefined;

export function getLanguageClient(project: Project): EngineClient {
  if (!client || client.isTerminated) client = new EngineClient();
  return client.setProject(project);
}

/** The images that the language client renders: one at a time, so that checks can run in between. */
export const imageQueue = new Queue();

/** Keeps the first of the diagnostics that have one message and location. */
export function removeDuplicates<T extends Diagnostic>(list: readonly T[]): T[] {
  const groups = Map.groupBy(list, (it) => `${it.file}:${it.line}:${it.column}:${it.message}`);
  return [...groups.values()].map(([first]) => first);
}

export const outlineSource = (text: string): Promise<SourceOutline> =>
  getLanguageClient(workspace.project.peek()).request('outlineSource', text);

/** A bare shader with its starter preset. */
export async function createStarterProject(shader: string, files: Files): Promise<Project> {
  const preset = await getLanguageClient({ preset: '', files }).request('starterPreset', shader);
  // The starter is written for the shader's directory, but the page's preset is at the root.
  const edits = findStrings(parseJson(preset), ['materials'])
    .filter(([path, text]) => path.at(-1) === 'shader' && text === getFileName(shader))
    .map(([path]): JsonEdit => [path, shader]);
  return { preset: normalizeText(setJsonValues(preset, edits)), files };
}

export function getMaterialShader(material: unknown): string | undefined {
  const shader = getValueAt(material, ['shader']);
  return typeof shader === 'string' ? shader : undefined;
}

export async function describeShader(
  project: Project,
  shader: string,
): Promise<ShaderDescription | undefined> {
  return getLanguageClient(project)
    .request('describeShader', shader)
    .catch(() => undefined);
}

/** Caches results by shader until a file changes, which moving a slider does not do. */
function memoizeByFiles<T>(
  compute: (project: Project, shader: string) => Promise<T>,
): (project: Project, shader: string) => Promise<T> {
  const results = new Map<string, Promise<T>>();
  let files: Files | undefined;
  return (project, shader) => {
    if (project.files !== files) results.clear();
    files = project.files;
    const result = results.get(shader) ?? compute(project, shader);
    results.set(shader, result);
    return result;
  };
}

const checkEntry = (project: Project, entry: string): Promise<CheckOutcome> =>
  getLanguageClient(project)
    .request('check', entry)
    .catch((error) => ({
      ok: false,
      diagnostics: toDiagnostics(error),
      variants: { checked: 0, total: 0 },
    }));

const checkShader = memoizeByFiles(checkEntry);
const describeCached = memoizeByFiles(describeShader);
const listSymbols = memoizeByFiles((project, shader) =>
  getLanguageClient(project)
    .request('symbols', shader)
    .catch(() => []),
);

/** By shader: the latest version of the open project in which its ShaderLab parsed. */
const lastParsedProjects = new Map<string, Project>();

/** The symbols visible in a source file. An include has those of a shader that includes it. */
export async function getSymbols(project: Project, file: string): Promise<readonly ShaderSymbol[]> {
  const shaders = [...project.files.keys()].filter(isShaderFile);
  const includesFile = (name: string): boolean =>
    descriptions.peek().get(name)?.includes.includes(file) ?? false;
  const shader = shaders.includes(file) ? file : (shaders.find(includesFile) ?? shaders[0]);
  if (shader === undefined) return [];
  const symbols = await listSymbols(project, shader);
  // A shader whose ShaderLab has an error has no passes, and so no symbols.
  return symbols.length > 0
    ? symbols
    : listSymbols(lastParsedProjects.get(shader) ?? workspace.opened.peek(), shader);
}

async function updateDescriptions(project: Project, shaders: string[]): Promise<void> {
  const [old, opened] = [descriptions.peek(), workspace.opened.peek()];
  const next = new Map<string, ShaderDescription>();
  for (const shader of shaders) {
    const fresh = await describeCached(project, shader);
    const description = !fresh || fresh.failed ? (old.get(shader) ?? fresh) : fresh;
    if (fresh && !fresh.failed) lastParsedProjects.set(shader, project);
    if (description) next.set(shader, description);
  }
  const isSame = next.size === old.size && [...next].every(([name, it]) => old.get(name) === it);
  if (!isSame && opened === workspace.opened.peek()) descriptions.value = next;
}

async function checkProject(): Promise<void> {
  const project = workspace.project.peek();
  if (project === EMPTY_PROJECT) return;
  const preset = workspace.preset.peek();
  const materials = isObject(preset?.materials) ? Object.values(preset.materials) : [];
  const ownShaders = [...project.files.keys()].filter(isShaderFile);
  const used = preset
    ? materials.flatMap((it) => getMaterialShader(it) ?? [])
    : descriptions.peek().keys();
  await updateDescriptions(project, [...new Set([...used, ...ownShaders])]);

  const found = [...(await checkEntry(project, PRESET_FILE)).diagnostics];
  const partlyChecked: string[] = [];
  // A broken preset, or one that does not use a shader, would hide that shader's errors.
  for (const shader of ownShaders) {
    const outcome = await checkShader(project, shader);
    found.push(...outcome.diagnostics);
    if (outcome.variants.checked < outcome.variants.total) partlyChecked.push(shader);
  }
  if (project !== workspace.project.peek()) return;
  diagnostics.value = removeDuplicates(found);
  scheduleVariantCheck(project, partlyChecked);
}

let isStarted = false;

export function startChecking(): void {
  if (isStarted) return;
  isStarted = true;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const queue = new Queue();
  const scheduleCheck = (delay: number): void => {
    clearTimeout(timer);
    timer = setTimeout(() => queue.add(checkProject), delay);
  };
  workspace.opened.subscribe(() => {
    diagnostics.value = [];
    lastParsedProjects.clear();
    descriptions.value = new Map();
  });
  workspace.files.subscribe(cancelVariantCheck);
  workspace.project.subscribe((project) => {
    scheduleCheck(project === workspace.opened.peek() ? 0 : CHECK_DELAY_MS);
  });
}
