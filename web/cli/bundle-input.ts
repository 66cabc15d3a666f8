// Gathers an input as a preset and every file that it reads.
import { realpathSync } from 'node:fs';
import { dirname, posix, sep } from 'node:path';
import { DiagnosticError } from '../engine/diagnostics.ts';
import { decodeText } from '../engine/encoding.ts';
import type { Engine } from '../engine/engine.ts';
import {
  GENERATED_SUFFIX,
  getShaderNameForGraph,
  isGraphFile,
  isSubgraphFile,
  META_SUFFIX,
} from '../engine/graph-files.ts';
import { isShader } from '../engine/node/directory-index.ts';
import { Input } from '../engine/node/input.ts';
import type { FileContent } from '../engine/types.ts';
import type { Values } from './command.ts';
import { parseInputOptions } from './scene-options.ts';
import { printDiagnostics } from './terminal.ts';

export interface Bundle {
  /** A bare shader's is its starter preset. */
  preset: string;
  /** By the names that the preset and its shaders use. */
  files: [name: string, content: FileContent][];
  /** The real path of each file that was read. */
  inputPaths: string[];
}

function isGraphMetaFile(name: string): boolean {
  const asset = name.slice(0, -META_SUFFIX.length);
  return name.endsWith(META_SUFFIX) && (isGraphFile(asset) || isSubgraphFile(asset));
}

/**
 * Replaces each graph of a bundle, which `engine` has loaded, with its code in a .shader file. Drops
 * the files that only the translation reads.
 */
export async function replaceGraphs(engine: Engine, bundle: Bundle): Promise<Bundle> {
  const names = new Set(bundle.files.map(([name]) => name.toLowerCase()));
  const files: Bundle['files'] = [];
  let { preset } = bundle;
  for (const [name, content] of bundle.files) {
    const code = isGraphFile(name) ? await engine.sourceText(name + GENERATED_SUFFIX) : undefined;
    if (code !== undefined) {
      const shader = getShaderNameForGraph(name, (each) => names.has(each.toLowerCase()));
      preset = preset.replaceAll(JSON.stringify(name), () => JSON.stringify(shader));
      files.push([shader, code]);
    } else if (!isSubgraphFile(name) && !isGraphMetaFile(name)) {
      files.push([name, content]);
    }
  }
  return { ...bundle, preset, files };
}

/**
 * A graph's assets are usually in other directories. This prefixes each name with as many of the
 * directories that lead to the graph at `path` as keep every file below the preset.
 */
export function moveBelowPreset(bundle: Bundle, path: string): Bundle {
  const depths = bundle.files.map(([name]) => name.split('/').filter((it) => it === '..').length);
  const depth = Math.max(0, ...depths);
  if (depth === 0) return bundle;
  const prefix = realpathSync(dirname(path)).split(sep).slice(-depth);
  // An include may name a file from the root of the project.
  const move = (name: string): string =>
    /^(Assets|Packages)\//.test(name) ? name : posix.join(...prefix, name);
  const names = new Set(bundle.files.map(([name]) => JSON.stringify(name)));
  const preset = bundle.preset.replaceAll(/"(?:\\.|[^"\\])*"/g, (literal) =>
    names.has(literal) ? JSON.stringify(move(JSON.parse(literal))) : literal,
  );
  return { ...bundle, preset, files: bundle.files.map(([name, content]) => [move(name), content]) };
}

/** Leaves the input loaded, and prints its warnings. Rejects with a DiagnosticError. */
export async function bundleInput(engine: Engine, path: string, values: Values): Promise<Bundle> {
  const input = await Input.open(path, { ...parseInputOptions(values), engine });
  const { project, contents } = input;
  const loaded = await engine.load(project);
  const { ok, diagnostics } = input.mapDiagnostics([
    ...input.importDiagnostics,
    ...loaded.diagnostics,
  ]);
  if (!ok) throw new DiagnosticError(diagnostics);
  printDiagnostics(diagnostics);
  const isBare = isShader(project.entry);
  return {
    preset: isBare
      ? await engine.starterPreset(project)
      : decodeText(contents.get(project.entry) ?? ''),
    files: [...contents].filter(([name]) => isBare || name !== project.entry),
    inputPaths: [...input.paths.values()],
  };
}
