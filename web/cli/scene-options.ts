// The options for loading and drawing, which several commands share.
import { DiagnosticError } from '../engine/diagnostics.ts';
import { LIMIT_SAMPLES, LIMIT_THREADS } from '../engine/limits.ts';
import type { RendererOptions } from '../engine/node/index.ts';
import { DEFAULT_SIZE, type LoadOptions, type Renderer } from '../engine/node/renderer.ts';
import type { Click, Diagnostic, Frame } from '../engine/types.ts';
import {
  ANY_NUMBER,
  createIntegerRule,
  getEnumOption,
  getNumberOption,
  getTextOption,
  type NumberRule,
  type Options,
  POSITIVE,
  parseNumber,
  parseSize,
  UsageError,
  type Values,
} from './command.ts';
import { printDiagnostics } from './terminal.ts';

export const ROOT_OPTION: Options = {
  root: {
    value: 'DIRECTORY',
    help: "Allow reading here, besides the input's directory or project",
  },
};

export const INPUT_OPTIONS: Options = {
  scene: { value: 'NAME', help: 'The scene, prefab or material to open in a project or package' },
  ...ROOT_OPTION,
};

export function parseInputOptions(values: Values): { root?: string; scene?: string } {
  return { root: getTextOption(values, 'root'), scene: getTextOption(values, 'scene') };
}

export const RENDERER_OPTIONS: Options = {
  backend: { value: 'jit|interpreter', help: 'Both give the same pixels (default jit)' },
  threads: { value: 'N', help: 'Threads to draw with (default: one per processor, up to 8)' },
  timeout: { value: 'SECONDS', help: 'Time allowed for a frame (default 8 for each 640x360)' },
  ...ROOT_OPTION,
};

export const SCENE_OPTIONS: Options = {
  size: { value: 'WxH', help: 'In pixels (default 640x360)' },
  time: { value: 'SECONDS', help: "The time to draw (default: the preset's time)" },
  mesh: { value: 'MESH', help: "The first object's mesh: a built-in name or a file" },
  set: { value: 'NAME=JSON', help: 'Set a property in each material that has it; repeatable' },
  click: { value: 'X,Y@TIME', help: 'Start a ripple; fractions from the top left; repeatable' },
  samples: { value: 'N', help: 'Smooth edges by averaging N jittered frames (default 1)' },
  ...RENDERER_OPTIONS,
  ...INPUT_OPTIONS,
};

const FRACTION: NumberRule = { description: 'from 0 to 1', isValid: (n) => n >= 0 && n <= 1 };

function parseSetting(text: string): [string, unknown] {
  const match = /^([^=]+)=(.*)$/s.exec(text);
  if (!match) throw new UsageError(`--set must look like _Name=VALUE, not "${text}"`);
  try {
    return [match[1].trim(), JSON.parse(match[2])];
  } catch {
    const examples = '0.5, [1,0,0,1] or {"texture":"foam.png"}';
    throw new UsageError(`--set ${match[1]} needs JSON such as ${examples}, not ${match[2]}`);
  }
}

function parseClick(text: string): Click {
  const match = /^([^,@]*),([^,@]*)(?:@(.*))?$/.exec(text);
  if (!match) throw new UsageError(`--click must look like 0.5,0.6@1.5, not "${text}"`);
  const [x, y] = match.slice(1, 3).map((part) => parseNumber(part, "--click's X and Y", FRACTION));
  return { at: [x, y], time: parseNumber(match[3] ?? '0', "--click's time", ANY_NUMBER) };
}

export function parseFrameOptions(values: Values): Frame {
  const size = getTextOption(values, 'size');
  return {
    ...(size ? parseSize(size) : DEFAULT_SIZE),
    time: getNumberOption(values, 'time', ANY_NUMBER),
    samples: getNumberOption(values, 'samples', createIntegerRule(1, LIMIT_SAMPLES)),
    timeout: getNumberOption(values, 'timeout', POSITIVE),
  };
}

function parseLoadOptions(values: Values): LoadOptions {
  return {
    ...parseInputOptions(values),
    mesh: getTextOption(values, 'mesh'),
    set: Object.fromEntries((values.set ?? []).map(parseSetting)),
    clicks: (values.click ?? []).map(parseClick),
  };
}

export function parseThreadCount(values: Values): number | undefined {
  return getNumberOption(values, 'threads', createIntegerRule(1, LIMIT_THREADS));
}

export function parseRendererOptions(values: Values): RendererOptions {
  const backend = getEnumOption(values, 'backend', ['jit', 'interpreter']);
  return { backend, threads: parseThreadCount(values) };
}

/** Prints and returns the warnings, and throws if there are errors. */
export async function loadOrThrow(
  renderer: Renderer,
  path: string,
  values: Values,
): Promise<Diagnostic[]> {
  const { ok, diagnostics } = await renderer.load(path, parseLoadOptions(values));
  if (!ok) throw new DiagnosticError(diagnostics);
  printDiagnostics(diagnostics);
  return diagnostics;
}
