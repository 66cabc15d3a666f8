// shaderpond test
import { join } from 'node:path';
import { createRenderer } from '../../engine/node/index.ts';
import {
  type Command,
  createIntegerRule,
  getNumberOption,
  getOnlyPositional,
  getTextOption,
  type Values,
} from '../command.ts';
import { assertNotInput, writeFileAtomically } from '../output.ts';
import {
  parseFrameOptions,
  parseRendererOptions,
  RENDERER_OPTIONS,
  SCENE_OPTIONS,
} from '../scene-options.ts';
import { printDiagnostics, printLine, showProgress } from '../terminal.ts';
import { findTests } from '../test/discover.ts';
import { HtmlReport } from '../test/html-report.ts';
import { JunitReport } from '../test/junit-report.ts';
import { createOrphanResult, runTest, type TestResult } from '../test/run.ts';
import { enableWideVectors } from '../wide-vectors.ts';

async function testPath(path: string, values: Values): Promise<boolean> {
  const frame = parseFrameOptions(values);
  const tolerance = getNumberOption(values, 'tolerance', createIntegerRule(0, 254)) ?? 0;
  const rendererOptions = parseRendererOptions(values);
  const { directory, tests, orphans } = findTests(path, values.filter ?? []);
  const load = { root: getTextOption(values, 'root'), within: directory };
  const options = {
    load,
    frame,
    tolerance,
    updates: Boolean(values.update),
    isStrict: Boolean(values.strict),
  };

  const html = new HtmlReport(
    getTextOption(values, 'report') ?? join(directory, 'shaderpond-report'),
  );
  const junit = new JunitReport();
  const addResult = (result: TestResult, seconds: number): void => {
    printLine(`${result.status.padEnd(8)}${result.name}`);
    printDiagnostics(result.diagnostics, console.log);
    junit.add(result, seconds);
    if (result.status === 'FAILED') html.add(result);
  };
  const inputPaths = tests.flatMap(({ input, expected }) => [input, expected]);
  enableWideVectors();
  using renderer = await createRenderer(rendererOptions);
  for (const [index, test] of tests.entries()) {
    showProgress(index, tests.length, test.input);
    const startTime = performance.now();
    addResult(await runTest(renderer, test, options), (performance.now() - startTime) / 1000);
    inputPaths.push(...renderer.diskPaths);
  }
  for (const image of orphans) addResult(createOrphanResult(image), 0);

  const { failureCount } = html;
  const summary = `${tests.length + orphans.length - failureCount} passed, ${failureCount} failed`;
  printLine(failureCount ? `${summary}: see ${html.write(summary)}` : summary);
  const junitPath = getTextOption(values, 'junit');
  if (junitPath) {
    assertNotInput([junitPath], inputPaths);
    writeFileAtomically(junitPath, junit.format());
  }
  return failureCount === 0;
}

export const command: Command = {
  usage: 'DIRECTORY_OR_INPUT [options]',
  example: 'shader-tests --update',
  options: {
    update: { help: 'Accept the current images as the expected ones' },
    filter: { value: 'GLOB', help: 'Run only the matching tests; repeatable' },
    size: SCENE_OPTIONS.size,
    tolerance: { value: 'N', help: 'The difference allowed in a channel, out of 255 (default 0)' },
    strict: { help: 'Also fail on warnings' },
    junit: { value: 'FILE', help: 'Write the results as JUnit XML' },
    report: { value: 'DIRECTORY', help: 'For failures (default DIRECTORY/shaderpond-report)' },
    ...RENDERER_OPTIONS,
  },
  run: (positionals, values) => testPath(getOnlyPositional(positionals, 'DIRECTORY'), values),
};
