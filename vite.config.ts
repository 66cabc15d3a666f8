// Builds the static site. The core, the assets and the Node package must be built first.
import { defineConfig } from 'vite';
import { createGalleryPlugin } from './scripts/site/gallery.ts';
import { createServiceWorkerPlugin } from './scripts/site/service-worker.ts';

/** Drawing the thumbnails takes most of the build, as it should. */
const rolldownOptions = { checks: { bundlerTimings: false } };

export default defineConfig({
  base: './',
  publicDir: false,
  plugins: [createGalleryPlugin(), createServiceWorkerPlugin()],
  worker: { format: 'es', rolldownOptions },
  build: {
    outDir: 'dist/site',
    target: 'es2023',
    cssTarget: ['chrome123', 'firefox125', 'safari17.5'],
    // The content security policy lets nothing be fetched from a data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    chunkSizeWarningLimit: 800,
    rolldownOptions,
  },
});
