// Configures and builds the C code. Each preset of CMakePresets.json builds in build/PRESET.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { getEmscriptenEnvironment, installCjson, installSystemPackages } from './setup.ts';
import { run } from './shell.ts';

export const CMAKE_PRESETS = ['wasm', 'sanitize', 'native', 'fuzz'] as const;
export type CMakePreset = (typeof CMAKE_PRESETS)[number];

export interface CMakeOptions {
  /** Defaults to all targets. */
  targets?: string[];
  /** Links without the optimiser, keeping function names. */
  quick?: boolean;
}

function getEnvironment(preset: CMakePreset): NodeJS.ProcessEnv {
  if (preset !== 'wasm') return process.env;
  // These let ccache return a hit without starting emcc, which is slow to start.
  return { ...getEmscriptenEnvironment(), CCACHE_COMPILERTYPE: 'clang', CCACHE_DEPEND: '1' };
}

/** Returns the build directory. */
export function configureC(preset: CMakePreset, options: CMakeOptions = {}): string {
  installSystemPackages('build');
  if (preset !== 'wasm') installSystemPackages('native');
  if (preset === 'fuzz') installSystemPackages('fuzz');
  const directory = `build/${preset}`;
  const args = [
    `--preset=${preset}`,
    '--log-level=WARNING',
    `-DPOND_QUICK=${options.quick ?? false}`,
    `-DPOND_CJSON_DIR=${installCjson() ?? ''}`,
  ];
  const stamp = `${directory}/arguments.txt`;
  if (!existsSync(stamp) || readFileSync(stamp, 'utf8') !== args.join('\n')) {
    const env = getEnvironment(preset);
    if (preset === 'wasm') run('emcmake', ['cmake', ...args], { env });
    else run('cmake', args, { env });
    writeFileSync(stamp, args.join('\n'));
  }
  return directory;
}

/** Returns the build directory. */
export function buildC(preset: CMakePreset, options: CMakeOptions = {}): string {
  const directory = configureC(preset, options);
  const quiet = process.stdout.isTTY ? [] : ['--quiet'];
  const env = getEnvironment(preset);
  run('ninja', ['-C', directory, ...quiet, ...(options.targets ?? [])], { env });
  return directory;
}
