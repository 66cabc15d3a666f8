// The link format, against Node's own deflate and base64url.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { deflateRawSync, inflateRawSync } from 'node:zlib';
import * as fc from 'fast-check';
import { decodeLink, encodeLink } from '../../web/engine/link.ts';
import { capEachTest } from '../support/caps.ts';

capEachTest();

const createLink = (content) => `index.html#v1=${deflateRawSync(content).toString('base64url')}`;

test('links are raw deflate in base64url, both ways', () => {
  const presets = fc
    .string({ unit: 'grapheme', size: 'large' })
    .map((name) => JSON.stringify({ name }));
  const property = fc.property(presets, (json) => {
    const [, data] = /^#v1=([\w-]+)$/.exec(encodeLink(json));
    assert.equal(inflateRawSync(Buffer.from(data, 'base64url')).toString(), json);
    assert.equal(decodeLink(createLink(json)), json);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test('other fragments are not links, and corrupt or newer ones say so', () => {
  assert.equal(decodeLink('index.html#gallery'), undefined);
  const whole = createLink(JSON.stringify(Array.from({ length: 300 }, (_, i) => i * i)));
  for (const link of ['#v1=', '#v1=!!!', whole.slice(0, -20)]) {
    assert.throws(() => decodeLink(link), { code: 'bad-link' });
  }
  assert.throws(() => decodeLink('#v2=abc'), { code: 'version' });
});

test('a link inflates to 64 MB and no further', () => {
  const limit = 64 << 20;
  assert.equal(decodeLink(createLink(Buffer.alloc(limit, ' '))).length, limit);
  assert.throws(() => decodeLink(createLink(Buffer.alloc(limit + 1, ' '))), { code: 'limit' });
  assert.throws(() => encodeLink(' '.repeat(limit + 1)), { code: 'limit' });
});
