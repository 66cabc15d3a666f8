// npm run viewer -- INPUT: builds the native viewer and sends it scenes. The engine finds the
// files, converts the meshes and reports errors, just as it does for the command line.
import { spawn } from 'node:child_process';
import { resolve } from 'node:path';
import type { Writable } from 'node:stream';
import { parseArgs } from 'node:util';
import { getOnlyPositional, parseSize, UsageError } from '../web/cli/command.ts';
import { FileWatcher } from '../web/cli/file-watcher.ts';
import { printDiagnostics } from '../web/cli/terminal.ts';
import { DiagnosticError } from '../web/engine/diagnostics.ts';
import type { Renderer } from '../web/engine/node/renderer.ts';
import { buildC } from './cmake.ts';
import { getSceneFiles, sendMessage, sendScene } from './native.ts';
import { installSystemPackages } from './setup.ts';
import { buildEngine } from './steps.ts';

const HELP = `Usage: npm run viewer -- INPUT [options]

Opens a window on a .shader or a preset, and reloads it whenever a file is saved.

  --backend gl|interpreter  How to draw (default gl, or the interpreter without GL ES 3)
  --size WxH                The window's first size (default 960x540)
  --paused                  Start with time held
  --root DIRECTORY             Also allow reading here, besides the input's directory or project
  --no-build                Use dist/ and build/ as they are

Drag to orbit, scroll to zoom, click for a ripple.
Space pauses, R restarts, S saves a screenshot, Escape closes.

Example: npm run viewer -- presets/pond/preset.json`;

/** Nothing can cancel a GPU, so a scene is first drawn this small in software. */
const PROBE_FRAME = { width: 64, height: 36 };

interface Settings {
  path: string;
  root: string | undefined;
  builds: boolean;
  window: { width: number; height: number; interprets: boolean; paused: boolean };
}

function readSettings(): Settings {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      backend: { type: 'string', default: 'gl' },
      size: { type: 'string', default: '960x540' },
      paused: { type: 'boolean', default: false },
      root: { type: 'string' },
      'no-build': { type: 'boolean' },
      help: { type: 'boolean', short: 'h' },
    },
  });
  if (values.help) {
    console.log(HELP);
    process.exit(0);
  }
  const { backend, size, paused, root } = values;
  if (backend !== 'gl' && backend !== 'interpreter') {
    throw new UsageError(`--backend must be gl or interpreter, not "${backend}"`);
  }
  const window = { ...parseSize(size), interprets: backend === 'interpreter', paused };
  return {
    path: getOnlyPositional(positionals, 'INPUT'),
    root,
    builds: !values['no-build'],
    window,
  };
}

function readSettingsOrExit(): Settings {
  try {
    return readSettings();
  } catch (error) {
    console.error(`${(error as Error).message}\n\n${HELP}`);
    process.exit(2);
  }
}

function printFailure(error: unknown): void {
  if (!(error instanceof DiagnosticError)) throw error;
  printDiagnostics(error.diagnostics);
}

async function reloadScene(
  viewer: Writable,
  renderer: Renderer,
  settings: Settings,
): Promise<void> {
  try {
    const { ok, diagnostics } = await renderer.load(settings.path, { root: settings.root });
    if (ok) printDiagnostics(diagnostics);
    await renderer.render(PROBE_FRAME);
    sendScene(viewer, getSceneFiles(renderer));
  } catch (error) {
    printFailure(error);
    sendMessage(viewer, { error: true });
  }
}

async function main(): Promise<void> {
  const settings = readSettingsOrExit();
  if (settings.builds) {
    installSystemPackages('viewer');
    await buildEngine();
    buildC('native', { targets: ['pond-viewer'] });
  }
  const program = resolve('build/native/pond-viewer');
  // npm runs scripts from the package's directory, but the user's paths are relative to INIT_CWD.
  process.chdir(process.env.INIT_CWD ?? '.');
  const { createRenderer } = await import('shaderpond');
  const renderer: Renderer = await createRenderer({ threads: 1 });
  const watcher = await FileWatcher.start(renderer.engine, settings.path, { root: settings.root });

  const viewer = spawn(program, { stdio: ['pipe', 'inherit', 'inherit'] });
  viewer.on('close', (status) => process.exit(status ?? 1));
  viewer.stdin.on('error', () => viewer.kill());
  sendMessage(viewer.stdin, settings.window);
  let pendingReload = Promise.resolve();
  watcher.listen(() => {
    pendingReload = pendingReload.then(() => reloadScene(viewer.stdin, renderer, settings));
  });
}

await main().catch((error: unknown) => {
  printFailure(error);
  process.exit(1);
});
