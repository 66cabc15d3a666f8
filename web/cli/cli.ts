#!/usr/bin/env node
// The `shaderpond` command. Each subcommand is a module that is loaded only when it is used.
import { parseArgs } from 'node:util';
import { version } from '../../package.json';
import { DiagnosticError } from '../engine/diagnostics.ts';
import { type Command, type Options, UsageError } from './command.ts';
import { printDiagnostics, printLine, printVerbatim } from './terminal.ts';

const EXIT = { success: 0, failure: 1, usageError: 2 };

interface CommandEntry {
  summary: string;
  load(): Promise<{ command: Command }>;
}

const COMMANDS: Record<string, CommandEntry> = {
  render: {
    summary: 'Draw a shader or a preset to a PNG, a sequence or a GIF',
    load: () => import('./commands/render.ts'),
  },
  check: {
    summary: 'Report errors in shaders, presets or a whole Unity project',
    load: () => import('./commands/check.ts'),
  },
  test: {
    summary: 'Compare presets with their expected images',
    load: () => import('./commands/test.ts'),
  },
  debug: {
    summary: 'Show how one pixel got its colour, statement by statement',
    load: () => import('./commands/debug.ts'),
  },
  import: {
    summary: 'Convert a Unity scene, prefab or material to a preset and its files',
    load: () => import('./commands/import.ts'),
  },
  export: {
    summary: 'Write a scene, with its shaders, materials and textures, as a .unitypackage',
    load: () => import('./commands/export.ts'),
  },
  share: {
    summary: 'Print a link that holds a shader or a preset, with all its files',
    load: () => import('./commands/share.ts'),
  },
  serve: {
    summary: 'Serve the playground on this machine, reloading files as they are saved',
    load: () => import('./commands/serve.ts'),
  },
};

function formatColumns(rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length));
  return rows.map(([left, right]) => `  ${left.padEnd(width)}  ${right}`).join('\n');
}

function formatOverview(): string {
  return [
    'Runs Unity shaders with no Unity and no GPU.',
    'Usage: shaderpond COMMAND [options]',
    formatColumns(Object.entries(COMMANDS).map(([name, { summary }]) => [name, summary])),
    'Example:\n  shaderpond render water.shader -o water.png',
    'Each command takes --help. Exit status: 0 success, 1 the input or a test failed, 2 usage error.',
  ].join('\n\n');
}

function formatHelp(name: string, { usage, options, example }: Command): string {
  const rows = Object.entries(options).map(([long, option]): [string, string] => [
    [option.short && `-${option.short},`, `--${long}`, option.value].filter(Boolean).join(' '),
    option.help,
  ]);
  return [
    `${COMMANDS[name].summary}.`,
    `Usage: shaderpond ${name} ${usage}`,
    formatColumns(rows),
    `Example:\n  shaderpond ${name} ${example}`,
  ].join('\n\n');
}

/** Not strict, since the strict parser rejects a value that starts with a dash, like -1.5. */
function parseArguments(args: string[], options: Options): [string[], Record<string, string[]>] {
  const specs = Object.entries(options).map(([name, { value, short }]) => [
    name,
    { type: value ? 'string' : 'boolean', ...(short && { short }) },
  ]);
  const config = { args, options: Object.fromEntries(specs), strict: false, tokens: true } as const;
  const { tokens, positionals } = parseArgs(config);
  const values: Record<string, string[]> = {};
  for (const token of tokens.filter((each) => each.kind === 'option')) {
    const { name, rawName, value = '' } = token;
    if (!Object.hasOwn(options, name)) throw new UsageError(`unknown option ${rawName}`);
    const expected = options[name].value;
    if (expected && (!value || value.startsWith('--'))) {
      throw new UsageError(`${rawName} needs a value: ${rawName} ${expected}`);
    }
    if (!expected && value) throw new UsageError(`${rawName} takes no value`);
    values[name] = [...(values[name] ?? []), value];
  }
  return [positionals, values];
}

function hasHelpFlag(args: string[]): boolean {
  return args.includes('--help') || args.includes('-h');
}

async function runCommand(name: string, args: string[]): Promise<number> {
  const { command } = await COMMANDS[name].load();
  if (hasHelpFlag(args)) {
    printVerbatim(formatHelp(name, command));
    return EXIT.success;
  }
  try {
    return (await command.run(...parseArguments(args, command.options)))
      ? EXIT.success
      : EXIT.failure;
  } catch (error) {
    if (error instanceof UsageError) {
      printLine(`shaderpond ${name}: ${error.message}`, console.error);
      console.error(`Usage: shaderpond ${name} ${command.usage}  (see --help)`);
      return EXIT.usageError;
    }
    if (!(error instanceof DiagnosticError)) throw error;
    printDiagnostics(error.diagnostics);
    if (error.code === 'internal') console.error(error.cause);
    return EXIT.failure;
  }
}

async function main([name = '', ...args]: string[]): Promise<number> {
  if (Object.hasOwn(COMMANDS, name)) return runCommand(name, args);
  if (name === 'help' && args.length > 0) return main([args[0], '--help']);
  if (name === '--version' || name === 'help' || hasHelpFlag([name])) {
    printVerbatim(name === '--version' ? version : formatOverview());
    return EXIT.success;
  }
  if (name) printLine(`shaderpond: unknown command "${name}"`, console.error);
  console.error(formatOverview());
  return EXIT.usageError;
}

void main(process.argv.slice(2)).then((status) => {
  process.exitCode = status;
});
