import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { renameSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { after, test } from 'node:test';
import {
  createDirectory,
  createIncludingShader,
  createPreset,
  GREEN_INCLUDE,
  writeFiles,
} from '../engine/fixtures.ts';
import { CLI, shaderpond } from './run.ts';

const directory = createDirectory({
  'p.json': createPreset('a.shader'),
  'a.shader': createIncludingShader('c.cginc'),
  'c.cginc': GREEN_INCLUDE,
  'private.txt': 'not for serving',
});

const server = spawn(process.execPath, [CLI, 'serve', 'p.json', '--port', '0'], { cwd: directory });
after(() => server.kill());
const [announcement] = await once(createInterface(server.stdout), 'line');
const [, port] = /http:\/\/127\.0\.0\.1:(\d+)\/\?follow$/.exec(announcement);

async function request(path, headers = {}) {
  const [response] = await once(get({ host: '127.0.0.1', port, path, headers }), 'response');
  after(() => response.destroy());
  return response;
}

test('the site is served, isolated so that it can use threads', async () => {
  const { statusCode, headers } = await request('/?follow');
  assert.equal(statusCode, 200);
  assert.match(headers['content-type'], /^text\/html/);
  assert.equal(headers['cross-origin-opener-policy'], 'same-origin');
  assert.equal(headers['cross-origin-embedder-policy'], 'require-corp');
});

test('nothing else is served, and to no other host name', async () => {
  for (const path of [
    '/private.txt',
    '/../node/cli.js',
    '/%2e%2e/node/cli.js',
    '/%00',
    '/follow/file?name=private.txt',
  ]) {
    assert.equal((await request(path)).statusCode, 404, path);
  }
  assert.equal((await request('/%')).statusCode, 400);
  assert.equal((await request('/follow', { host: 'localhost.example.com' })).statusCode, 403);
});

test('a port that is taken fails', () => {
  assert.equal(shaderpond(directory, `serve --port ${port}`).status, 1);
});

test('saves, renames, new files and errors are followed', { timeout: 60000 }, async () => {
  const lines = createInterface(await request('/follow'))[Symbol.asyncIterator]();
  const fetchEntry = async (name) => [name, await text(await request(`/follow/file?name=${name}`))];
  async function waitForMessage(isReached) {
    for (;;) {
      const { value } = await lines.next();
      const message = value && JSON.parse(value.slice('data: '.length));
      if (!message) continue;
      const entries = await Promise.all(Object.keys(message.versions).map(fetchEntry));
      message.files = Object.fromEntries(entries);
      if (isReached(message)) return message;
    }
  }
  const first = await waitForMessage(() => true);
  assert.deepEqual(JSON.parse(first.preset), createPreset('a.shader'));
  assert.deepEqual(first.files, {
    'a.shader': createIncludingShader('c.cginc'),
    'c.cginc': GREEN_INCLUDE,
  });

  writeFiles(directory, { saving: '#include "later/d.cginc"' });
  renameSync(join(directory, 'saving'), join(directory, 'c.cginc'));
  const renamed = await waitForMessage(
    ({ versions }) => versions['c.cginc'] !== first.versions['c.cginc'],
  );
  assert.match(renamed.files['c.cginc'], /later/);
  assert.equal(renamed.versions['a.shader'], first.versions['a.shader']);
  writeFiles(directory, { 'later/d.cginc': GREEN_INCLUDE });
  await waitForMessage(({ files }) => files['later/d.cginc'] === GREEN_INCLUDE);

  writeFiles(directory, { 'p.json': '{ broken' });
  const broken = await waitForMessage((message) => message.preset === '{ broken');
  assert.deepEqual(Object.keys(broken.files).sort(), ['a.shader', 'c.cginc', 'later/d.cginc']);
});
