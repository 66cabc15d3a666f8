// Pairs each test's input with its expected image. The image's name depends only on the input's
// name, so adding or removing another test never changes it.
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { createInputError } from '../../engine/diagnostics.ts';
import { DirectoryIndex } from '../../engine/node/directory-index.ts';
import { isDirectory, isPreset, matchesGlob } from '../discover.ts';

const PLAIN_IMAGE_NAME = 'expected.png';
const IMAGE_SUFFIX = '.expected.png';

export interface TestCase {
  input: string;
  expected: string;
  /** An `expected.png` that stands in for `expected` until --update renames it. */
  unnamedImage?: string;
}

export interface TestSuite {
  /** The directory that may be read, and that holds the report by default. */
  directory: string;
  tests: TestCase[];
  /** Expected images that belong to no test. */
  orphans: string[];
}

/** preset.json has expected.png, night.json night.expected.png, and a.mat a.mat.expected.png. */
function getExpectedPath(input: string): string {
  return basename(input).toLowerCase() === 'preset.json'
    ? join(dirname(input), PLAIN_IMAGE_NAME)
    : input.replace(/\.json$/i, '') + IMAGE_SUFFIX;
}

function isExpectedImage(path: string): boolean {
  return basename(path) === PLAIN_IMAGE_NAME || path.endsWith(IMAGE_SUFFIX);
}

/** A test is a preset, or any other file that has an expected image. */
function searchDirectory(directory: string): TestSuite {
  const files = new DirectoryIndex().listFiles(directory);
  const images = new Set(files.filter(isExpectedImage));
  const tests: TestCase[] = files
    .filter((file) => isPreset(file) || (/\.\w+$/.test(file) && images.has(getExpectedPath(file))))
    .map((input) => ({ input, expected: getExpectedPath(input) }));
  const orphans = images.difference(new Set(tests.map(({ expected }) => expected)));
  for (const [parent, [test, ...others]] of Map.groupBy(tests, ({ input }) => dirname(input))) {
    const plainImage = join(parent, PLAIN_IMAGE_NAME);
    if (others.length === 0 && !images.has(test.expected) && orphans.delete(plainImage)) {
      test.unnamedImage = plainImage;
    }
  }
  return { directory, tests, orphans: [...orphans] };
}

/** `path` is a directory or one input. Throws a DiagnosticError if it gives nothing to test. */
export function findTests(path: string, filters: string[]): TestSuite {
  if (!existsSync(path)) throw createInputError(path, 'no-input', 'this path does not exist');
  const { directory, tests, orphans }: TestSuite = isDirectory(path)
    ? searchDirectory(path)
    : {
        directory: dirname(path),
        tests: [{ input: path, expected: getExpectedPath(path) }],
        orphans: [],
      };
  if (tests.length + orphans.length === 0) {
    throw createInputError(path, 'no-input', 'this directory has no presets to test');
  }
  const unmatched = filters.find(
    (glob) => !tests.some(({ input }) => matchesGlob(input, directory, glob)),
  );
  if (unmatched !== undefined) {
    throw createInputError(path, 'no-input', '--filter %s matches no test', unmatched);
  }
  const isSelected = (file: string): boolean =>
    filters.length === 0 || filters.some((glob) => matchesGlob(file, directory, glob));
  return {
    directory,
    tests: tests.filter(({ input }) => isSelected(input)),
    orphans: orphans.filter(isSelected),
  };
}
