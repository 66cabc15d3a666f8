// shaderpond check
import { realpathSync } from 'node:fs';
import { createErrorDiagnostic } from '../../engine/diagnostics.ts';
import { getDefaultThreadCount } from '../../engine/node/spawn.ts';
import type { Diagnostic, VariantCounts } from '../../engine/types.ts';
import { FORMATS, type Format } from '../check/formats.ts';
import { NO_VARIANTS, runJobs } from '../check/jobs.ts';
import { CheckResults } from '../check/results.ts';
import { findTargets } from '../check/targets.ts';
import { type Command, getEnumOption, getTextOption, UsageError, type Values } from '../command.ts';
import { parseThreadCount, ROOT_OPTION } from '../scene-options.ts';
import { clearProgress, showProgress } from '../terminal.ts';

function parseFormat(values: Values): Format {
  const name = getEnumOption(values, 'format', ['text', 'json', 'github', 'sarif']);
  if (values.json && name && name !== 'json') {
    throw new UsageError(`--json conflicts with --format ${name}`);
  }
  return FORMATS[name ?? (values.json ? 'json' : 'text')];
}

async function checkPaths(paths: string[], values: Values): Promise<boolean> {
  const format = parseFormat(values);
  const root = getTextOption(values, 'root');
  const variants = getEnumOption(values, 'variants', ['default', 'cover', 'all']) ?? 'cover';
  const threadCount = parseThreadCount(values) ?? getDefaultThreadCount();
  const targets = await findTargets(paths, { root, excludedGlobs: values.exclude ?? [] });

  const results = new CheckResults(Boolean(values.strict));
  const addFile = (file: string, diagnostics: Diagnostic[], counts: VariantCounts): void => {
    for (const added of results.addFile(file, diagnostics, counts)) format.printDiagnostic?.(added);
  };
  const readPaths = new Set<string>();
  let index = 0;
  for await (const result of runJobs(targets.jobs, { root, variants }, threadCount)) {
    const { path } = targets.jobs[index];
    showProgress(index++, targets.jobs.length, path);
    addFile(path, result.diagnostics, result.variants);
    for (const readPath of result.readPaths) readPaths.add(readPath);
  }
  const unusedIncludes = targets.includes
    .filter((include) => !readPaths.has(realpathSync(include)))
    .map((file) =>
      createErrorDiagnostic(file, 'unsupported', 'no checked shader includes this file'),
    );
  for (const diagnostic of [...targets.diagnostics, ...unusedIncludes]) {
    addFile(diagnostic.file, [diagnostic], NO_VARIANTS);
  }
  if (results.fileCount === 0) {
    const error = createErrorDiagnostic(paths[0], 'no-input', '--exclude leaves nothing to check');
    addFile(paths[0], [error], NO_VARIANTS);
  }
  clearProgress();
  format.printEnd(results);
  return results.ok;
}

export const command: Command = {
  usage: 'FILE_OR_DIRECTORY... [options]',
  example: 'MyGame/Assets --exclude Plugins --strict',
  options: {
    variants: {
      value: 'default|cover|all',
      help: "A new material's keywords; every keyword, then pairs (the default); or every variant",
    },
    strict: { help: 'Also fail on warnings and on skipped files' },
    exclude: { value: 'GLOB', help: 'Leave out matching files and directories; repeatable' },
    format: { value: 'text|json|github|sarif', help: 'The output format (default text)' },
    json: { help: 'The same as --format json' },
    threads: { value: 'N', help: 'Threads to check with (default: one per processor, up to 8)' },
    ...ROOT_OPTION,
  },
  run(positionals, values) {
    if (positionals.length === 0) throw new UsageError('name a file or a directory to check');
    return checkPaths(positionals, values);
  },
};
