// The HTTP server behind `serve`: the built site, and a stream of the watched input.
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { extname, join } from 'node:path';
import { isInside, tryOrUndefined } from '../engine/node/directory-index.ts';
import { getInstalledPath } from '../engine/node/installed.ts';
import type { FileWatcher } from './file-watcher.ts';

const SITE = getInstalledPath('site');

/** Any other Host header indicates DNS rebinding. */
const LOCAL_HOST = /^(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/i;

const HEADERS = {
  // These two let the page draw on several threads.
  'Cross-Origin-Opener-Policy': 'same-origin',
  'Cross-Origin-Embedder-Policy': 'require-corp',
  'X-Content-Type-Options': 'nosniff',
  'Cache-Control': 'no-cache',
};

const MEDIA_TYPES: Record<string, string> = {
  '.css': 'text/css',
  '.html': 'text/html; charset=utf-8',
  '.jpg': 'image/jpeg',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain; charset=utf-8',
  '.wasm': 'application/wasm',
  '.webmanifest': 'application/manifest+json',
  '.webp': 'image/webp',
};

function send(
  response: ServerResponse,
  status: number,
  type: string,
  body: Uint8Array | string,
): void {
  const length = Buffer.byteLength(body);
  response.writeHead(status, { ...HEADERS, 'Content-Type': type, 'Content-Length': length });
  response.end(body);
}

function sendText(response: ServerResponse, status: number, text: string): void {
  send(response, status, MEDIA_TYPES['.txt'], `${text}\n`);
}

async function sendSiteFile(response: ServerResponse, route: string): Promise<void> {
  const path = join(SITE, route.endsWith('/') ? `${route}index.html` : route);
  const body = isInside(SITE, path) && (await readFile(path).catch(() => undefined));
  if (!body) return sendText(response, 404, 'Not found');
  // Lets a cross-origin isolated page embed the site. The followed files never get this header.
  response.setHeader('Cross-Origin-Resource-Policy', 'cross-origin');
  send(response, 200, MEDIA_TYPES[extname(path)] ?? 'application/octet-stream', body);
}

function streamChanges(response: ServerResponse, watcher: FileWatcher): void {
  response.writeHead(200, { ...HEADERS, 'Content-Type': 'text/event-stream' });
  const stop = watcher.listen((message) => response.write(`data: ${message}\n\n`));
  response.on('close', stop);
}

function sendWatchedFile(response: ServerResponse, watcher: FileWatcher, url: string): void {
  const name = new URLSearchParams(url.slice(url.indexOf('?'))).get('name');
  const content = watcher.getFile(name ?? '');
  response.setHeader('Cross-Origin-Resource-Policy', 'same-origin');
  if (content) send(response, 200, 'application/octet-stream', content);
  else sendText(response, 404, 'Not found');
}

async function handleRequest(
  { url = '', method, headers }: IncomingMessage,
  response: ServerResponse,
  watcher?: FileWatcher,
): Promise<void> {
  if (!LOCAL_HOST.test(headers.host ?? '')) return sendText(response, 403, 'Use localhost');
  if (method !== 'GET' && method !== 'HEAD') return sendText(response, 405, 'Use GET');
  const route = tryOrUndefined(() => decodeURIComponent(url.split('?')[0]));
  if (route === undefined) return sendText(response, 400, 'Bad request');
  if (route === '/follow' && watcher) return streamChanges(response, watcher);
  if (route === '/follow/file' && watcher) return sendWatchedFile(response, watcher, url);
  return sendSiteFile(response, route);
}

export function createSiteServer(watcher?: FileWatcher): Server {
  return createServer((request, response) => handleRequest(request, response, watcher));
}
