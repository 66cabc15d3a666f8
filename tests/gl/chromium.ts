// Drives the engine's WebGL2 back end in Chromium, on SwiftShader. in-page.ts is the other end.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { build } from 'esbuild';
import type { Diagnostic } from '../../web/engine/types.ts';
import { launchChromium } from '../browser/site.ts';
import { DrawError, type GlTestRenderer } from './test-renderer.ts';

export interface ChromiumRenderer extends GlTestRenderer {
  /** Runs one of in-page.ts's exports. */
  call<T>(method: string, ...values: unknown[]): Promise<T>;
  /** As `render`, but by way of the canvas, as the page gets it. */
  renderThroughCanvas: GlTestRenderer['render'];
}

const TYPES = { '/': 'text/html', '/in-page.js': 'text/javascript', '/core': 'application/wasm' };

async function bundlePage(): Promise<Uint8Array> {
  const { outputFiles } = await build({
    entryPoints: ['tests/gl/in-page.ts'],
    bundle: true,
    format: 'esm',
    write: false,
    external: ['*/import/index.ts'],
  });
  return outputFiles[0].contents;
}

/** Binary data goes through this server, which is much faster than the debugging protocol. */
async function serveStore(store: Map<string, Uint8Array>) {
  const server = createServer(async (request, response) => {
    const path = request.url ?? '';
    if (request.method === 'PUT') store.set(path, await buffer(request));
    response.setHeader('Content-Type', TYPES[path] ?? 'application/octet-stream');
    response.setHeader('Cache-Control', 'no-store');
    response.end(request.method === 'GET' ? store.get(path) : undefined);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return server;
}

export async function openChromium(): Promise<ChromiumRenderer> {
  const store = new Map<string, Uint8Array>([
    ['/', Buffer.from('<!doctype html><title>WebGL2</title>')],
    ['/in-page.js', await bundlePage()],
    ['/core', readFileSync('dist/wasm/core.wasm')],
    ['/library', readFileSync('dist/assets/library.txt')],
  ]);
  const server = await serveStore(store);
  const browser = await launchChromium({ webgl: true });
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);

  async function call<T>(method: string, ...values: unknown[]) {
    const request = JSON.stringify([method, values]);
    const reply = await page.evaluate<{ value: T; errors?: Diagnostic[] }>(
      `import('/in-page.js').then((m) => m.serve(...${request}))`,
    );
    if (reply.errors) throw new DrawError(reply.errors);
    return reply.value;
  }

  async function callForBytes(method: string, frame: object): Promise<Uint8Array> {
    await call(method, frame);
    return store.get('/bytes') as Uint8Array;
  }

  return {
    call,
    useGl: (settings = {}) => call('useGl', settings),
    useReference(program, texels) {
      store.set('/bytes', texels);
      return call('useReference', program);
    },
    load({ entry, files }) {
      store.set('/bytes', Buffer.concat(files.map(([, bytes]) => bytes)));
      return call(
        'load',
        entry,
        files.map(([name, bytes]) => [name, bytes.length]),
      );
    },
    render: (frame) => callForBytes('render', frame),
    renderThroughCanvas: (frame) => callForBytes('renderThroughCanvas', frame),
    timeFrames: (frame, count) => call('timeFrames', frame, count),
    async close() {
      await browser.close();
      server.close();
    },
  };
}
