// Graphs on disk, through the commands and the importer.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { decodeLink } from '../../web/engine/link.ts';
import { readPng, shaderpond } from '../cli/run.ts';
import { createDirectory, createPng, GREEN, getCenterPixel } from '../engine/fixtures.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import {
  createGuid,
  createMeta,
  multiply,
  node,
  property,
  subgraphNode,
  writeGraph,
  writeSubgraph,
} from './graph-builder.ts';

const withMeta = (name, content) => ({ [name]: content, [`${name}.meta`]: createMeta(name) });
const [IMAGE, SUBGRAPH, GRAPH] = [
  'Assets/Art/Cyan.png',
  'Assets/Lib/Tint.shadersubgraph',
  'Assets/Fx/Glow.shadergraph',
];

/** A cyan image that a node holds, times a yellow property: green. */
function createProjectFiles() {
  const m_SerializedTexture = JSON.stringify({ texture: { guid: createGuid(IMAGE) } });
  const asset = node('Texture2DAsset', '>Out:texOut', [], { m_Texture: { m_SerializedTexture } });
  const sample = node('SampleTexture2D', '>RGBA:4 Texture:tex UV:uv Sampler:sampler', [asset]);
  const tint = property('Color', 'Tint', [1, 1, 0, 1]);
  return {
    'ProjectSettings/ProjectVersion.txt': '',
    ...withMeta(
      IMAGE,
      createPng(2, 2, () => [0, 255, 255, 255]),
    ),
    ...withMeta(SUBGRAPH, writeSubgraph('1Out:4', [multiply(sample, tint)])),
    ...withMeta(
      GRAPH,
      writeGraph({ BaseColor: subgraphNode(SUBGRAPH, { Tint: ['4', tint] }, '>1Out:4') }),
    ),
  };
}

function run(directory, command) {
  const { status, stdout, stderr } = shaderpond(directory, command);
  assert.equal(status, 0, stdout + stderr);
  return stdout;
}

function renderCenter(directory, input) {
  run(directory, `render ${input} -o out.png --size 32x32`);
  return getCenterPixel(readPng(directory, 'out.png'));
}

test('a bare graph finds its subgraph and its texture in the project', () => {
  assert.deepEqual(renderCenter(createDirectory(createProjectFiles()), GRAPH), GREEN);
});

test('check compiles the graphs of a directory, and names a missing subgraph', () => {
  const { [SUBGRAPH]: _, ...incomplete } = createProjectFiles();
  run(createDirectory(createProjectFiles()), 'check . --strict');
  const { status, stdout } = shaderpond(createDirectory(incomplete), 'check .');
  assert.equal(status, 1);
  assert.match(
    stdout,
    /^Assets\/Fx\/Glow\.shadergraph:\d+:1: error: the node "Tint" needs the file/,
  );
});

test("an imported material has its own values and the graph's textures, and becomes a .shader", () => {
  const material = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  m_Name: Glow
  m_Shader: {fileID: -6465566751694194690, guid: ${createGuid(GRAPH)}, type: 3}
  m_SavedProperties:
    m_Colors:
    - _Tint: {r: 1, g: 0, b: 1, a: 1}
`;
  const directory = createDirectory({ ...createProjectFiles(), 'Assets/Glow.mat': material });
  const blue = [0, 0, 255, 255];
  assert.deepEqual(renderCenter(directory, 'Assets/Glow.mat'), blue);
  run(directory, 'import Assets/Glow.mat -o copy');
  const names = readdirSync(join(directory, 'copy'), { recursive: true });
  assert.deepEqual(
    names.filter((name) => /shader/.test(name)),
    ['Assets/Fx/Glow.shader'],
  );
  assert.deepEqual(renderCenter(directory, 'copy/preset.json'), blue);
});

test('a bare graph whose files are in other directories imports too', () => {
  const directory = createDirectory(createProjectFiles());
  run(directory, `import ${GRAPH} -o copy`);
  assert.deepEqual(renderCenter(directory, 'copy/preset.json'), GREEN);
});

test('a preset may inline a graph with its subgraph', async () => {
  const { [IMAGE]: _, ...files } = createProjectFiles();
  const renderer = await openRenderer();
  const { ok, diagnostics } = await renderer.load({
    files,
    materials: { main: { shader: GRAPH } },
    objects: [{ mesh: 'sphere', material: 'main' }],
    camera: { position: [0, 0, -3], target: [0, 0, 0] },
  });
  assert.ok(ok, JSON.stringify(diagnostics));
  assert.deepEqual(
    getCenterPixel(await renderer.render({ width: 8, height: 8 })),
    [255, 255, 0, 255],
  );
});

test('debug names the node of each step', () => {
  const stdout = run(
    createDirectory(createProjectFiles()),
    `debug ${GRAPH} --size 32x32 --pixel 16,16`,
  );
  assert.match(stdout, /\(generated\):\d+:\d+: float4 \w+ = \w+ \* tint; \/\/ node "Multiply"/);
});

test('test stores an image for a graph, and share packs the files that it needs', async () => {
  const directory = createDirectory(createProjectFiles());
  run(directory, `test ${GRAPH} --update --size 32x32`);
  assert.deepEqual(getCenterPixel(readPng(directory, `${GRAPH}.expected.png`)), GREEN);
  const link = run(directory, `share ${GRAPH}`).trim();
  const renderer = await openRenderer();
  await loadOrThrow(renderer, JSON.parse(decodeLink(link)));
  assert.deepEqual(getCenterPixel(await renderer.render({ width: 32, height: 32 })), GREEN);
});

test("a graph among a package's samples finds the other samples' files", () => {
  const entries = Object.entries(createProjectFiles());
  const move = (name) => name.replace('Assets/', 'Assets/Samples~/');
  const files = Object.fromEntries(entries.map(([name, content]) => [move(name), content]));
  assert.deepEqual(renderCenter(createDirectory(files), move(GRAPH)), GREEN);
});
