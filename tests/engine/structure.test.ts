// Rules about the source itself: which way it depends, and limits that are stated more than once.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { listFiles } from '../../scripts/shell.ts';
import * as hostLimits from '../../web/engine/limits.ts';

/** From each layer of core/CMakeLists.txt to the layers that it links, directly or not. */
function readLayers() {
  const layers = new Map();
  const text = readFileSync('core/CMakeLists.txt', 'utf8');
  for (const [, list] of text.matchAll(/^add_layer\((.*)\)$/gm)) {
    const [name, ...linked] = list.split(' ');
    for (const other of linked) assert.ok(layers.has(other), `${name} links the later ${other}`);
    layers.set(name, new Set([name, ...linked.flatMap((other) => [...layers.get(other)])]));
  }
  return layers;
}

function findMatches(directory, pattern) {
  const sources = listFiles(directory).filter((file) => /\.(c|h|tsx?)$/.test(file));
  return sources.flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(pattern)].map((match) => [file, match[1]]),
  );
}

test('a layer includes only the layers that it links', () => {
  const layers = readLayers();
  layers.get('api').add('include');
  layers.set('include', new Set(['include']));
  layers.set('hosts', new Set([...layers.keys(), 'hosts']));
  const includes = findMatches('core', /^#include "(.*)"/gm);
  assert.ok(includes.length > 100);
  const violations = includes.filter(([file, header]) => {
    const includedLayer = header.includes('/') ? header.split('/')[0] : 'include';
    return !layers.get(file.split('/')[1]).has(includedLayer);
  });
  assert.deepEqual(violations, []);
});

test('only the engine touches the core, and only its node directory touches Node', () => {
  const violations = findMatches('web', /(?:from |import\()'(.*?)'/g).filter(([file, module]) => {
    const [, area, inner] = file.split('/');
    if (module === '#core') return area !== 'engine';
    if (module.startsWith('node:')) return area !== 'cli' && inner !== 'node';
    return ['app', 'cli'].some((other) => other !== area && module.includes(`../${other}/`));
  });
  assert.deepEqual(violations, []);
});

const header = readFileSync('core/base/limits.h', 'utf8');
const coreLimits = Object.fromEntries(
  [...header.matchAll(/(LIMIT_\w+) = (\d+)(?: << (\d+))?/g)].map(([, name, value, shift = 0]) => [
    name,
    value * 2 ** shift,
  ]),
);

test("the hosts' limits are the core's", () => {
  for (const [name, value] of Object.entries(hostLimits))
    assert.equal(value, coreLimits[name], name);
});

test('docs/limits.md has the same table as limits.h', () => {
  const rows = readFileSync('docs/limits.md', 'utf8').matchAll(
    /^\| `(\w+)` \| ([\d,]+)( MB)? \|/gm,
  );
  const documented = [...rows].map(([, name, value, megabytes]) => [
    `LIMIT_${name}`,
    value.replaceAll(',', '') * (megabytes ? 2 ** 20 : 1),
  ]);
  assert.deepEqual(Object.fromEntries(documented), coreLimits);
});
