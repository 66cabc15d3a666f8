// Runs one test: draws its input, and compares the image with the expected one or updates it.
import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import {
  createErrorDiagnostic,
  DiagnosticError,
  formatDiagnostic,
} from '../../engine/diagnostics.ts';
import { tryOrUndefined } from '../../engine/node/directory-index.ts';
import type { LoadOptions, Renderer } from '../../engine/node/renderer.ts';
import type { Diagnostic, Frame } from '../../engine/types.ts';
import { assertNotInput, renameFile, writeFileAtomically } from '../output.ts';
import { decodePng, encodePng, type Image } from '../png.ts';
import { formatCount } from '../terminal.ts';
import { compareImages } from './compare.ts';
import type { TestCase } from './discover.ts';

export interface TestOptions {
  load: LoadOptions;
  frame: Frame;
  /** The largest difference in a channel, out of 255, that counts as equal. */
  tolerance: number;
  updates: boolean;
  /** Whether a warning fails the test. */
  isStrict: boolean;
}

export interface TestResult {
  name: string;
  status: 'ok' | 'updated' | 'FAILED';
  diagnostics: Diagnostic[];
  /** Set for a failed comparison. */
  images?: { expected?: Image; actual?: Image; difference?: Image };
}

type Mismatch = Required<Pick<TestResult, 'diagnostics' | 'images'>>;

function findMismatch(test: TestCase, actual: Image, tolerance: number): Mismatch | undefined {
  const path = test.unnamedImage ?? test.expected;
  const createMismatch = (
    images: Mismatch['images'],
    code: string,
    template: string,
    ...values: (string | number)[]
  ): Mismatch => ({
    diagnostics: [createErrorDiagnostic(test.input, code, template, basename(path), ...values)],
    images,
  });
  const bytes = tryOrUndefined(() => readFileSync(path));
  if (!bytes)
    return createMismatch({ actual }, 'missing-file', '%s is missing: --update writes it');
  const expected = tryOrUndefined(() => decodePng(bytes));
  if (!expected) return createMismatch({ actual }, 'bad-image', '%s cannot be read as a PNG');
  const sizes = [expected, actual].map(({ width, height }) => `${width}x${height}`);
  if (sizes[0] !== sizes[1]) {
    return createMismatch({ expected, actual }, 'mismatch', '%s is %s, not %s', ...sizes);
  }
  const difference = compareImages(expected, actual, tolerance);
  if (!difference) return undefined;
  return createMismatch(
    { expected, actual, difference: difference.image },
    'mismatch',
    'the image differs from %s in %s, by up to %s of 255',
    formatCount(difference.pixelCount, 'pixel'),
    difference.maxDifference,
  );
}

function createRenameWarning({ input, expected }: TestCase): Diagnostic {
  const template = 'expected.png is the name for preset.json; --update renames it to %s';
  const error = createErrorDiagnostic(input, 'image-name', template, basename(expected));
  return { ...error, severity: 'warning' };
}

/** Gives the expected image its own name, and replaces it if `replacement` is set. */
function updateImage(renderer: Renderer, test: TestCase, replacement: Image | undefined): void {
  const { expected, unnamedImage } = test;
  assertNotInput([expected, unnamedImage ?? expected], renderer.diskPaths);
  if (unnamedImage) renameFile(unnamedImage, expected);
  if (replacement) writeFileAtomically(expected, encodePng(replacement));
}

export async function runTest(
  renderer: Renderer,
  test: TestCase,
  options: TestOptions,
): Promise<TestResult> {
  const name = test.input;
  try {
    const loaded = await renderer.load(test.input, options.load);
    const actual = await renderer.render(options.frame);
    // A frame repeats the warnings of its load.
    const all = [...loaded.diagnostics, ...actual.warnings];
    const warnings = [...new Map(all.map((each) => [formatDiagnostic(each), each])).values()];
    const failsOnWarnings = options.isStrict && warnings.length > 0;
    const mismatch = findMismatch(test, actual, options.tolerance);
    if (options.updates && !failsOnWarnings && (mismatch || test.unnamedImage)) {
      updateImage(renderer, test, mismatch && actual);
      return { name, status: mismatch ? 'updated' : 'ok', diagnostics: warnings };
    }
    if (test.unnamedImage) warnings.push(createRenameWarning(test));
    const status = mismatch || failsOnWarnings ? 'FAILED' : 'ok';
    const diagnostics = [...(mismatch?.diagnostics ?? []), ...warnings];
    return { name, status, diagnostics, images: mismatch?.images };
  } catch (error) {
    if (!(error instanceof DiagnosticError)) throw error;
    return { name, status: 'FAILED', diagnostics: error.diagnostics };
  }
}

export function createOrphanResult(image: string): TestResult {
  const message =
    'this expected image belongs to no test: restore its preset, rename it or delete it';
  const diagnostics = [createErrorDiagnostic(image, 'orphaned-image', message)];
  return { name: image, status: 'FAILED', diagnostics };
}
