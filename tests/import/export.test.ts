// Exports to Unity, judged by importing them again.
import assert from 'node:assert/strict';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { test } from 'node:test';
import { gunzipSync } from 'node:zlib';
import { parse as parseJsonc } from 'jsonc-parser';
import { parseTar } from 'nanotar';
import { parse as parseYaml } from 'yaml';
import { shaderpond } from '../cli/run.ts';
import { createDirectory, createPreset, RED_SHADER, writeFiles } from '../engine/fixtures.ts';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import {
  ASSETS,
  CAMERA,
  createAsset,
  createGuid,
  createMaterial,
  createQuad,
  IDS,
  refer,
  withMeta,
} from './unity-project.ts';

const renderer = await openRenderer();

/** Returns the warnings, and each asset's GUID and text by its path. */
function exportInput(directory, input) {
  const { status, stderr } = shaderpond(directory, ['export', input, '-o', 'out.unitypackage']);
  assert.equal(status, 0, stderr);
  const entries = new Map(
    parseTar(new Uint8Array(gunzipSync(readFileSync(`${directory}/out.unitypackage`)))).map(
      (entry) => [entry.name, entry],
    ),
  );
  const guids = [...entries.keys()]
    .filter((name) => name.endsWith('/pathname'))
    .map((name) => name.split('/')[0]);
  const readPart = (guid, part) => entries.get(`${guid}/${part}`).text;
  return {
    stderr,
    assets: new Map(
      guids.map((guid) => [readPart(guid, 'pathname'), { guid, text: readPart(guid, 'asset') }]),
    ),
  };
}

/** Removes from a preset each feature that the export's warning names as left out. */
function removeOmitted(json, warnings) {
  const names = [...warnings.matchAll(/: (\w+) is left (?:out|unassigned)/g)].map(
    (match) => match[1],
  );
  const omittedKeys = [
    ...names,
    ...['clicks', 'cookie', 'quality', 'lightModes'].filter((key) => warnings.includes(key)),
    ...(warnings.includes('post steps') ? ['post'] : []),
  ];
  const isOmitted = (key, value) =>
    omittedKeys.includes(key) ||
    (key === 'colorSpace' && warnings.includes('Color Space') && value === 'linear');
  const freeze = (value) =>
    value?.keys && !Array.isArray(value) && warnings.includes('keyframes')
      ? value.keys[0][1]
      : value;
  return JSON.stringify(json, (key, value) => (isOmitted(key, value) ? undefined : freeze(value)));
}

async function draw(path) {
  await loadOrThrow(renderer, path);
  return (await renderer.render({ width: 96, height: 54, time: 1 })).data;
}

for (const name of readdirSync('presets').filter((each) => !each.includes('.'))) {
  test(`${name} gives the same pixels after an export and an import`, async () => {
    const directory = createDirectory({});
    cpSync(`presets/${name}`, directory, { recursive: true });
    const { stderr } = exportInput(directory, 'preset.json');
    const json = parseJsonc(readFileSync(`${directory}/preset.json`, 'utf8'));
    // A package has no project settings, and URP's template is linear.
    const kept = JSON.parse(removeOmitted(json, stderr));
    for (const [, material] of stderr.matchAll(/"(\w+)": the stage becomes URP's Simple Lit/g)) {
      kept.materials[material] = {
        shader: 'builtin:Universal Render Pipeline/Simple Lit',
        properties: { _BaseColor: json.materials[material].properties._StageColor },
      };
    }
    writeFileSync(
      `${directory}/kept.json`,
      JSON.stringify(json.pipeline === 'urp' ? { ...kept, colorSpace: 'linear' } : kept),
    );
    const [expected, actual] = [
      await draw(`${directory}/kept.json`),
      await draw(`${directory}/out.unitypackage`),
    ];
    // Unity stores a rotation as a quaternion, whose rounding may move an edge across a pixel centre.
    const differenceCount = expected.filter(
      (value, index) => Math.abs(value - actual[index]) > 2,
    ).length;
    assert.ok(
      differenceCount <= expected.length / 1000,
      `${differenceCount} values differ\n${stderr}`,
    );
  });
}

test('assets that came from a project keep their paths and GUIDs, through `import` too', () => {
  const directory = createDirectory({
    ...ASSETS,
    'Assets/Main.unity': createAsset(...CAMERA, ...createQuad(10, 'Quad', IDS.textured)),
  });
  const imported = createDirectory({});
  assert.equal(shaderpond(directory, `import Assets/Main.unity -o ${imported}/scene`).status, 0);
  for (const { assets } of [
    exportInput(directory, 'Assets/Main.unity'),
    exportInput(imported, 'scene/preset.json'),
  ]) {
    const paths = ['Assets/Flat.shader', 'Assets/Halves.png', 'Assets/Textured.mat'];
    assert.deepEqual(
      paths.map((path) => assets.get(path).guid),
      [IDS.shader, IDS.image, IDS.textured].map(createGuid),
    );
  }
});

test('an export overwrites no material that lost a part, and none with a namesake', () => {
  const white = [1, 1, 1];
  const materialIds = [71, 72, 73, 74];
  const directory = createDirectory({
    ...ASSETS,
    ...withMeta(
      'Assets/Broken.shader',
      70,
      ASSETS['Assets/Flat.shader'].replace('frag\n', 'absent\n'),
    ),
    ...withMeta('Assets/Broken.mat', 71, createMaterial('Broken', white, { shader: 70 })),
    ...withMeta(
      'Assets/Bare.mat',
      72,
      createMaterial('Bare', white, { texture: refer(2800000, 79) }),
    ),
    ...withMeta('Assets/Other/Red.mat', 73, createMaterial('Red', [0, 0, 1])),
    ...withMeta('Assets/Red 2.mat', 74, createMaterial('Red 2', white)),
    'Assets/Main.unity': createAsset(
      ...CAMERA,
      ...[IDS.red, ...materialIds].flatMap((id, index) => createQuad(10 + 10 * index, 'Quad', id)),
    ),
  });
  const { assets } = exportInput(directory, 'Assets/Main.unity');
  const overwritten = [...assets.keys()].filter((path) =>
    /^Assets\/(?!Shaderpond).*\.mat$/.test(path),
  );
  assert.deepEqual(overwritten, ['Assets/Red.mat']);
  const guids = [...assets.values()].map(({ guid }) => guid);
  assert.deepEqual(
    materialIds.filter((id) => guids.includes(createGuid(id))),
    [],
  );
});

test("a user's names stay text in YAML and in paths", () => {
  const name = '../a: {b}\n--- !u!1 &1 # "池"';
  const directory = createDirectory({ 'a.shader': RED_SHADER });
  writeFiles(directory, {
    'preset.json': {
      ...createPreset('a.shader'),
      name,
      objects: [{ name, mesh: 'quad', material: 'main' }],
    },
  });
  const { assets } = exportInput(directory, 'preset.json');
  assert.ok(
    [...assets.keys()].every(
      (path) => /^Assets\/Shaderpond\/[^\n]*$/.test(path) && !path.includes('/../'),
    ),
  );
  const scene = [...assets].find(([path]) => path.endsWith('.unity'))[1].text;
  const documents = scene
    .split(/^--- .*\n/m)
    .slice(1)
    .map((text) => parseYaml(text));
  assert.deepEqual(
    documents.flatMap(({ GameObject }) => GameObject?.m_Name ?? []),
    ['Main Camera', 'Light', name],
  );
});

test('a scene with ripples gets the include, the emitter and colliders', () => {
  const directory = createDirectory({});
  cpSync('presets/pond', directory, { recursive: true });
  const { assets } = exportInput(directory, 'preset.json');
  const findText = (suffix) => [...assets].find(([path]) => path.endsWith(suffix))[1].text;
  const uniforms = findText('/Ripples.cginc').match(/\b_Ripple\w+/g);
  assert.ok(uniforms.length > 5);
  for (const uniform of uniforms)
    assert.ok(findText('Ripples.cs').includes(`"${uniform}"`), uniform);
  assert.match(findText('.unity'), /MeshCollider:/);
});
