// A plain static server for dist/site, under a sub-path and with no special headers, and the browser
// that visits it. The benchmarks use both too.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { extname } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { chromium } from 'playwright-core';
import { findProgram } from '../../scripts/shell.ts';

const BASE = '/some/where/';
const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** The headers that let a page use threads. */
export const ISOLATION = {
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
};

/** `change(file, body)` may give other content; `headers` go on every response. */
export async function serveSite(options = {}) {
  const {
    change = (_file, body) => body,
    headers = {},
    getDirectory = () => 'dist/site',
  } = options;
  const requests = [];
  let isFailing = false;
  const server = createServer(async (request, response) => {
    if (isFailing) return response.writeHead(503).end();
    const { pathname } = new URL(request.url, 'http://localhost');
    const file = pathname.slice(BASE.length) || 'index.html';
    const body =
      pathname.startsWith(BASE) && (await readFile(`${getDirectory()}/${file}`).catch(() => {}));
    if (!body) return response.writeHead(404).end();
    requests.push(file);
    const type = TYPES[extname(file)] ?? 'application/octet-stream';
    response.writeHead(200, { 'Content-Type': type, ...headers }).end(await change(file, body));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const close = () => server.close().closeAllConnections();
  const fail = () => {
    isFailing = true;
  };
  return { url: `http://127.0.0.1:${server.address().port}${BASE}`, requests, close, fail };
}

export function chromiumOptions({ webgl = false, flags = [] } = {}) {
  const args = webgl
    ? ['--use-angle=swiftshader', '--enable-unsafe-swiftshader']
    : ['--disable-3d-apis', '--disable-gpu', '--disable-software-rasterizer'];
  // The same engine, but a fresh profile does not cost it a window's worth of interface.
  const executablePath = findProgram('chromium-headless-shell') ?? findProgram('chromium');
  return { executablePath, args: [...args, ...flags] };
}

export const launchChromium = (options) => chromium.launch(chromiumOptions(options));

/** Only a failing test waits this long. */
export const TIMEOUT_MS = Number(process.env.TIMEOUT_MS ?? 60_000);
const POLL_INTERVAL_MS = 40;

/** Calls `attempt` until it does not throw, and returns its result. Rethrows after the timeout. */
async function retry(attempt) {
  const deadline = Date.now() + TIMEOUT_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await setTimeout(POLL_INTERVAL_MS);
  }
}

/** Polls until `condition` returns a truthy value, and returns it. Undefined is a failure. */
export function waitUntil(condition) {
  return retry(async () => (await condition()) || assert.fail(`Timed out: ${condition}`));
}

/** Polls until `check` passes its assertions. A predicate is rejected: it belongs in `waitUntil`. */
export async function retryAssertion(check) {
  assert.match(String(check), /\bassert/, 'retryAssertion: `check` contains no assertion');
  assert.equal(await retry(check), undefined, 'retryAssertion: `check` returned a value');
}
