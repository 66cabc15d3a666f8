// The import graph of web/app: directories form layers, and no files form a cycle.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { test } from 'node:test';

const ROOT = 'web/app';

/** Bottom up. A file may import from its own directory and from earlier layers only. */
const LAYERS = [
  ['util', 'templates'],
  ['i18n'],
  ['widgets', 'document'],
  ['worker', 'paste', 'drafts'],
  ['render'],
  ['state'],
  ['language'],
  ['navigation'],
  ['viewport', 'import'],
  ['inspector', 'files', 'debugger', 'share', 'gallery', 'offline'],
  ['editor'],
  ['shell', 'embed'],
  ['main.ts', 'virtual.d.ts'],
];

const getDirectory = (file) => file.split('/')[0];
const getLayer = (file) => LAYERS.findIndex((layer) => layer.includes(getDirectory(file)));

/** Static, dynamic and type-only imports of other files in web/app. */
function listImports(file) {
  const source = readFileSync(join(ROOT, file), 'utf8');
  const specifiers = source.matchAll(/(?:from |import |import\()'(\.[^'?]*)/g);
  const paths = [...specifiers].map(([, specifier]) => join(dirname(file), specifier));
  return paths.filter((path) => !path.startsWith('..'));
}

const graph = new Map(
  globSync('**/*.{ts,tsx}', { cwd: ROOT }).map((file) => [file, listImports(file)]),
);

test('imports point to lower layers', () => {
  const edges = [...graph].flatMap(([file, imports]) => imports.map((target) => [file, target]));
  assert.ok(edges.length > 100);
  assert.deepEqual(
    [...graph.keys()].filter((file) => getLayer(file) < 0),
    [],
    'every directory has a layer',
  );
  const violations = edges.filter(
    ([from, to]) => getDirectory(from) !== getDirectory(to) && getLayer(to) >= getLayer(from),
  );
  assert.deepEqual(violations, []);
});

test('no files import each other in a cycle', () => {
  const acyclic = new Set();
  const visit = (file, path) => {
    assert.ok(!path.includes(file), `import cycle: ${[...path, file].join(' -> ')}`);
    if (acyclic.has(file)) return;
    for (const target of graph.get(file) ?? []) visit(target, [...path, file]);
    acyclic.add(file);
  };
  for (const file of graph.keys()) visit(file, []);
});
