// The steps of the build, in order: the core, the built-in assets, the Node package, the site.
import { cpSync, existsSync, rmSync, writeFileSync } from 'node:fs';
import { bundleForNode } from './bundle.ts';
import { buildC, type CMakeOptions } from './cmake.ts';
import { bundleDracoDecoder, DRACO_MODULE } from './draco.ts';
import { formatLicenseNotices } from './licenses.ts';
import { run, runIfStale } from './shell.ts';

const LOCKFILE = 'package-lock.json';

async function buildCore(options: CMakeOptions): Promise<void> {
  const directory = buildC('wasm', options);
  const files = ['core.js', 'core.wasm', 'fbx.js', 'shadergraph.js', 'library.txt'];
  const inputs = files.map((file) => `${directory}/${file}`);
  await runIfStale({ name: 'core', inputs, output: 'dist/wasm' }, () => {
    for (const file of files) cpSync(`${directory}/${file}`, `dist/wasm/${file}`);
  });
}

async function buildAssets(): Promise<void> {
  await runIfStale({ name: 'assets', inputs: ['scripts/assets'], output: 'dist/assets' }, () =>
    run(process.execPath, ['scripts/assets/build.ts']),
  );
  const [input, output] = ['dist/wasm/library.txt', 'dist/assets/library.txt'];
  await runIfStale({ name: 'library', inputs: [input], output }, () => cpSync(input, output));
}

/** All that the command line and the Node API need. */
export async function buildEngine(options: CMakeOptions = {}): Promise<void> {
  await buildCore(options);
  await buildAssets();
  const draco = { name: 'draco', inputs: ['scripts/draco.ts', LOCKFILE], output: DRACO_MODULE };
  await runIfStale(draco, bundleDracoDecoder);
  const inputs = [
    'web/engine',
    'web/import',
    'web/cli',
    'dist/wasm',
    'scripts/bundle.ts',
    LOCKFILE,
  ];
  await runIfStale({ name: 'node', inputs, output: 'dist/node' }, bundleForNode);
}

export async function buildSite(): Promise<void> {
  if (!existsSync('vite.config.ts')) return;
  const sources = ['index.html', 'vite.config.ts', 'web', 'presets', 'scripts', 'docs', LOCKFILE];
  const inputs = [...sources, 'dist/wasm', 'dist/assets'];
  await runIfStale({ name: 'site', inputs, output: 'dist/site' }, () =>
    run('node_modules/.bin/vite', ['build', '--logLevel', 'warn']),
  );
}

async function buildTypes(): Promise<void> {
  const inputs = ['web/engine', 'web/import', 'tsconfig.package.json'];
  await runIfStale({ name: 'types', inputs, output: 'dist/types' }, () => {
    rmSync('dist/types', { recursive: true, force: true });
    run('node_modules/.bin/tsc', ['--project', 'tsconfig.package.json']);
  });
}

export async function buildAll(): Promise<void> {
  await buildEngine();
  await buildTypes();
  await buildSite();
  const notices = formatLicenseNotices();
  for (const directory of ['dist', 'dist/site'].filter(existsSync))
    writeFileSync(`${directory}/LICENSES.txt`, notices);
}
