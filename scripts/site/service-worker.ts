// Writes the service worker once the rest of the site is there, with the list of its files.
import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import { build } from 'esbuild';
import type { Plugin } from 'vite';
import { listFiles } from '../shell.ts';

export function createServiceWorkerPlugin(): Plugin {
  return {
    name: 'service-worker',
    async writeBundle({ dir: site = '' }) {
      const files = listFiles(`${site}/assets`).map((path) =>
        relative(site, path).replaceAll('\\', '/'),
      );
      const hash = createHash('sha1')
        .update(files.join())
        .update(readFileSync(`${site}/index.html`));
      await build({
        entryPoints: ['web/app/offline/service-worker.ts'],
        outdir: site,
        format: 'iife',
        minify: true,
        define: {
          SITE_FILES: JSON.stringify(files),
          SITE_VERSION: JSON.stringify(hash.digest('hex')),
        },
      });
    },
  };
}
