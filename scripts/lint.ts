// npm run lint [-- [--fix] [PATH...]]: clang-format, clang-tidy, Biome and tsc.
// --fix formats, applies Biome's safe fixes, and skips the two slow checks.
import { execFileSync } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { configureC } from './cmake.ts';
import { getEmscriptenEnvironment, installSystemPackages } from './setup.ts';
import { fail, listFiles, tryRun } from './shell.ts';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { fix: { type: 'boolean' } },
});
const paths = positionals.length > 0 ? positionals : ['.'];
const files = listFiles(...(positionals.length > 0 ? paths : ['core', 'scripts', 'tests', 'web']));
const cFiles = files.filter((file) => /\.[ch]$/.test(file));

function runClangFormat(): boolean {
  const mode = values.fix ? ['-i'] : ['--dry-run', '--Werror'];
  return cFiles.length === 0 || tryRun('clang-format-22', [...mode, ...cFiles]);
}

/** `getCompileArguments` gives the compilation database or the compiler's flags. */
function lintCSources(sources: string[], getCompileArguments: () => string[]): boolean {
  if (sources.length === 0) return true;
  // Compiler warnings are reported by the build. Without carets, clang does not print a count of
  // what it ignored in system headers.
  const options = ['--quiet', '--extra-arg=-w', '--extra-arg=-fno-caret-diagnostics'];
  const each = ['-I', '{}', '-P', `${availableParallelism()}`];
  const args = [...each, 'clang-tidy-22', ...options, '{}', ...getCompileArguments()];
  return tryRun('xargs', args, { input: sources.join('\n'), stdio: ['pipe', 1, 2] });
}

function getWasmArguments(): string[] {
  const includes = ['-Icore', '-Icore/include', `-isystem${configureC('native')}/include`];
  const flags = execFileSync('emcc', ['--cflags'], { env: getEmscriptenEnvironment() }).toString();
  const sysroot = flags.match(/--sysroot=.*?(?= -)/) ?? [];
  const compat = ['-iwithsysroot', '/include/compat'];
  return [
    '--',
    '--target=wasm32-unknown-emscripten',
    '-matomics',
    '-std=c23',
    ...sysroot,
    ...compat,
    ...includes,
  ];
}

function runClangTidy(): boolean {
  const sources = cFiles.filter((file) => file.endsWith('.c'));
  const wasm = sources.filter((file) => /hosts\/(wasm|fbx|shadergraph)\//.test(file));
  const native = sources.filter((file) => !wasm.includes(file));
  return [
    lintCSources(native, () => ['-p', configureC('native')]),
    lintCSources(wasm, getWasmArguments),
  ].every(Boolean);
}

function runBiome(): boolean {
  const mode = values.fix ? '--write' : '--error-on-warnings';
  return tryRun('node_modules/.bin/biome', ['check', mode, '--no-errors-on-unmatched', ...paths]);
}

function runTsc(): boolean {
  const hasTypeScript = files.some((file) => /\.tsx?$/.test(file));
  return !hasTypeScript || tryRun('node_modules/.bin/tsc', ['--noEmit']);
}

installSystemPackages('lint', 'viewer');
const checks = values.fix
  ? [runClangFormat, runBiome]
  : [runClangFormat, runBiome, runTsc, runClangTidy];
const failed = checks.filter((check) => !check());
if (failed.length > 0) fail(`Failed: ${failed.map((check) => check.name).join(', ')}`);
