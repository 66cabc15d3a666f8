// Bundles the code that runs under Node, so that the package has no dependencies and starts quickly.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { type BuildOptions, build, type Plugin } from 'esbuild';

const COMMON: BuildOptions = {
  outdir: 'dist/node',
  bundle: true,
  platform: 'node',
  target: 'node26',
  mainFields: ['module', 'main'],
};

const IMPORTERS = 'web/import/index.ts';

/** They are most of the code, so the command line loads the library's copy, and only on demand. */
const externalImporters: Plugin = {
  name: 'external-importers',
  setup({ onResolve }) {
    onResolve({ filter: /\/import\/index\.ts$/ }, () => ({
      path: './importers.mjs',
      external: true,
    }));
  },
};

function bundleLibrary(): Promise<unknown> {
  return build({
    ...COMMON,
    entryPoints: { index: 'web/engine/node/index.ts', importers: IMPORTERS },
    // The libraries' browser builds are ES modules. Their Node builds call require().
    platform: 'browser',
    external: ['node:*'],
    format: 'esm',
    splitting: true,
    outExtension: { '.js': '.mjs' },
  });
}

/** Node starts one CommonJS file much sooner than a graph of ES modules. */
function bundleScripts(): Promise<unknown> {
  return build({
    ...COMMON,
    entryPoints: {
      cli: 'web/cli/cli.ts',
      'check-worker': 'web/cli/check/worker.ts',
      'soft-worker': 'web/engine/node/soft-worker.ts',
    },
    format: 'cjs',
    plugins: [externalImporters],
    define: { 'import.meta.url': 'scriptUrl' },
    banner: {
      js: `'use strict';\nconst scriptUrl = require('node:url').pathToFileURL(__filename);`,
    },
  });
}

export async function bundleForNode(): Promise<void> {
  rmSync('dist/node', { recursive: true, force: true });
  await Promise.all([bundleLibrary(), bundleScripts()]);
  writeFileSync('dist/node/package.json', '{ "type": "commonjs" }\n');
  cpSync('dist/wasm/core.wasm', 'dist/node/core.wasm');
}
