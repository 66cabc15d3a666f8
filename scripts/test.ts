// npm test                      builds everything and runs every test
// npm test -- PATH...           runs those tests, after the quickest build that serves them
import { availableParallelism } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { buildC } from './cmake.ts';
import { installSystemPackages } from './setup.ts';
import { fail, listFiles, tryRun } from './shell.ts';
import { buildAll, buildEngine, buildSite } from './steps.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { name: { type: 'string' } },
});
const runsAll = positionals.length === 0;

/** The tests that use a window or a browser. */
const NEEDS_TEST_TOOLS = /tests\/(gl|browser)\//;

function runCoreTests(files: string[]): boolean {
  if (files.length === 0) return true;
  const targets = files.map((file) => basename(file, '.c'));
  buildC('sanitize', { targets });
  return tryRun('ctest', ['--preset=sanitize', '--tests-regex', `^(${targets.join('|')})$`]);
}

async function runNodeTests(files: string[]): Promise<boolean> {
  if (files.length === 0) return true;
  if (runsAll || files.some((file) => file.endsWith('package.test.ts'))) {
    await buildAll();
  } else {
    await buildEngine({ quick: true });
    if (files.some((file) => /tests\/browser\/|serve\.test/.test(file))) await buildSite();
  }
  const filter = values.name ? [`--test-name-pattern=${values.name}`] : [];
  // Tests that run side by side must not build in one directory at once.
  if (files.some((file) => file.includes('tests/gl/'))) {
    buildC('native', { targets: ['pond-headless', 'pond-viewer'] });
  }
  const concurrency = `--test-concurrency=${Math.min(availableParallelism(), 4)}`;
  const options = ['--test', '--test-reporter=spec', concurrency, ...filter];
  return tryRun(process.execPath, [...options, ...files]);
}

const files = listFiles(...(runsAll ? ['tests'] : positionals));
const coreTests = files.filter((file) => file.endsWith('_test.c'));
const nodeTests = files.filter((file) => file.endsWith('.test.ts'));
if (coreTests.length + nodeTests.length === 0) fail('No tests found.');

if (files.some((file) => NEEDS_TEST_TOOLS.test(file))) {
  installSystemPackages('build', 'native', 'viewer', 'test');
}
const corePassed = runCoreTests(coreTests);
const nodePassed = await runNodeTests(nodeTests);
if (!corePassed || !nodePassed) fail(`Some ${corePassed ? 'Node' : 'core'} tests failed.`);
