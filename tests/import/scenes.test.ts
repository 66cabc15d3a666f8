// Unity scenes, prefabs, materials and archives, judged by the pixels that they give.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { zipSync } from 'fflate';
import { parse as parseJsonc } from 'jsonc-parser';
import { formatDiagnostic } from 'shaderpond';
import { readPng, shaderpond } from '../cli/run.ts';
import { createDirectory, GREEN, RED } from '../engine/fixtures.ts';
import { getPixel } from '../support/images.ts';
import { openRenderer } from '../support/renderer.ts';
import {
  ASSETS,
  CAMERA,
  createAsset,
  createBinaryAsset,
  createGameObject,
  createGuid,
  createInstance,
  createMaterial,
  createPackage,
  createQuad,
  IDS,
  refer,
  withMeta,
} from './unity-project.ts';

const renderer = await openRenderer();
const BLACK = [0, 0, 0, 255];
const MAGENTA = [255, 0, 255, 255];
const SCENE = 'Assets/Main.unity';

function createProject(documents, files = {}) {
  return { ...ASSETS, ...withMeta(SCENE, 99, createAsset(...CAMERA, ...documents)), ...files };
}

/** `getColor` takes a point of the camera's view, in world units. */
async function drawInput(path, options) {
  const { ok, diagnostics } = await renderer.load(path, options);
  const report = diagnostics.map(formatDiagnostic).join('\n');
  assert.ok(ok, report);
  const image = await renderer.render({ width: 40, height: 40 });
  return {
    report,
    getColor: (x, y) => getPixel(image, Math.floor(20 + 10 * x), Math.floor(20 - 10 * y)),
  };
}

const drawScene = (documents, files) =>
  drawInput(`${createDirectory(createProject(documents, files))}/${SCENE}`);

test("a child follows its parent's position, rotation and scale", async () => {
  const quarterTurn = [0, 0, Math.SQRT1_2, Math.SQRT1_2];
  const { getColor, report } = await drawScene([
    ...createGameObject(1, 'Parent', {
      position: [1, 0, 0],
      rotation: quarterTurn,
      scale: [0.5, 0.5, 1],
    }),
    ...createQuad(10, 'Child', IDS.red, { position: [2, 0, 0], parent: 2 }),
  ]);
  // +X turns to +Y, so the child's centre is (1, 1), and its side is 0.5.
  assert.deepEqual([getColor(1.15, 1.15), getColor(1.35, 1), getColor(1, 0)], [RED, BLACK, BLACK]);
  assert.equal(report, '');
});

test('inactive objects, their children and culled layers are not drawn', async () => {
  const { getColor } = await drawScene([
    ...createQuad(10, 'Inactive', IDS.red, { position: [-1, 1, 0], active: 0 }),
    ...createQuad(20, 'Child', IDS.red, { position: [2, 0, 0], parent: 11 }),
    ...createQuad(30, 'Culled', IDS.red, { position: [-1, -1, 0], layer: 5 }),
    ...createQuad(40, 'Drawn', IDS.green, { position: [1, -1, 0], layer: 4 }),
  ]);
  assert.deepEqual(
    [getColor(-1, 1), getColor(1, 1), getColor(-1, -1), getColor(1, -1)],
    [BLACK, BLACK, BLACK, GREEN],
  );
});

test("a texture takes its .meta file's filter", async () => {
  const { getColor } = await drawScene(createQuad(10, 'Quad', IDS.textured, { scale: [4, 4, 1] }));
  assert.deepEqual(
    [getColor(-0.05, 0), getColor(0.05, 0)],
    [
      [0, 0, 255, 255],
      [255, 255, 0, 255],
    ],
  );
});

test('overrides apply through nested prefabs, the outer over the inner', async () => {
  const inner = createAsset(...createQuad(10, 'Inner', IDS.red));
  const outer = createAsset(
    ...createGameObject(1, 'Outer'),
    createInstance(
      64,
      20,
      [
        [11, 'm_LocalPosition.x', 1],
        [11, 'm_LocalPosition.y', 1],
      ],
      2,
    ),
  );
  const files = {
    ...withMeta('Assets/Inner.prefab', 20, inner),
    ...withMeta('Assets/Outer.prefab', 21, outer),
  };
  // An object of a nested instance has the XOR of the two file ids.
  const overrides = [
    [64 ^ 11, 'm_LocalPosition.y', -1],
    [64 ^ 13, 'm_Materials.Array.data[0]', refer(2100000, IDS.green)],
  ];
  const { getColor } = await drawScene(
    [createInstance(100, 21, []), createInstance(200, 21, overrides)],
    files,
  );
  assert.deepEqual([getColor(1, 1), getColor(1, -1), getColor(0, 0)], [RED, GREEN, BLACK]);
});

test('an object can be the child of a prefab instance, through a placeholder', async () => {
  const files = withMeta(
    'Assets/Inner.prefab',
    20,
    createAsset(...createQuad(10, 'Inner', IDS.red)),
  );
  const placeholder = [
    4,
    '101 stripped',
    'Transform',
    `m_CorrespondingSourceObject: ${refer(11, 20)}`,
    'm_PrefabInstance: {fileID: 100}',
  ];
  const child = createQuad(30, 'Child', IDS.green, { position: [0, 1, 0], parent: 101 });
  const { getColor } = await drawScene(
    [createInstance(100, 20, [[11, 'm_LocalPosition.x', -1]]), placeholder, ...child],
    files,
  );
  assert.deepEqual([getColor(-1, 0), getColor(-1, 1)], [RED, GREEN]);
});

test("a model prefab has Unity's hashed ids, its import scale, and X negated", async () => {
  // The root transform's id in every model that Unity has imported since 2019.
  const overrides = [['-8679921383154817045', 'm_LocalPosition.y', -1]];
  const { getColor } = await drawScene([
    createInstance(100, IDS.model, [
      ...overrides,
      ['-7511558181221131132', 'm_Materials.Array.data[0]', refer(2100000, IDS.green)],
    ]),
  ]);
  // The triangle's legs are 2 and 1 long in the file, and the scale is 0.5.
  assert.deepEqual(
    [getColor(-0.7, -0.95), getColor(-1.1, -0.95), getColor(0.2, -0.95)],
    [GREEN, BLACK, BLACK],
  );
});

for (const version of [15, 22]) {
  test(`a binary scene of format ${version}`, async () => {
    const vector = (x, y, z) => ({ x, y, z });
    const createTransform = (id, position) => [
      4,
      { m_GameObject: { id }, m_LocalPosition: position, m_Father: { id: 0 } },
    ];
    const scene = createBinaryAsset(
      version,
      [
        [1, { m_Name: 'Quad' }],
        createTransform(1, vector(1, -1, 0)),
        [33, { m_GameObject: { id: 1 }, m_Mesh: { file: 1, id: 10210 } }],
        [23, { m_GameObject: { id: 1 }, m_Materials: [{ file: 2, id: 2100000 }] }],
        [1, { m_Name: 'Odd length' }],
        createTransform(5, vector(0, 0, -5)),
        [
          20,
          {
            m_GameObject: { id: 5 },
            m_ClearFlags: 2,
            m_BackGroundColor: { r: 0, g: 0, b: 0 },
            orthographic: 1,
            'orthographic size': 2,
          },
        ],
      ],
      ['0000000000000000e000000000000000', createGuid(IDS.green)],
    );
    const { getColor } = await drawScene([], { [SCENE]: scene });
    assert.deepEqual([getColor(1, -1), getColor(0, 0)], [GREEN, BLACK]);
    const { diagnostics } = await renderer.load(
      `${createDirectory(createProject([], { [SCENE]: scene.subarray(0, 300) }))}/${SCENE}`,
    );
    assert.match(diagnostics[0].message, /Main.unity.*damaged/);
  });
}

test('an asset that is missing or unreadable is named, and costs only itself', async () => {
  const files = {
    ...withMeta(
      'Assets/Broken.shader',
      30,
      ASSETS['Assets/Flat.shader'].replace('ENDCG', 'oops ENDCG'),
    ),
    ...withMeta('Assets/Broken.mat', 31, createMaterial('Broken', [0, 0, 1], { shader: 30 })),
    ...withMeta('Assets/Pointer.png', 32, 'version https://git-lfs.github.com/spec/v1\n'),
    ...withMeta(
      'Assets/Pointer.mat',
      33,
      createMaterial('Pointer', [1, 0, 0], { texture: refer(2800000, 32) }),
    ),
    ...withMeta('Assets/Cut.png', 34, ASSETS['Assets/Halves.png'].subarray(0, 40)),
    ...withMeta(
      'Assets/Cut.mat',
      35,
      createMaterial('Cut', [0, 1, 0], { texture: refer(2800000, 34) }),
    ),
    ...withMeta('Assets/Loop.prefab', 36, createAsset(createInstance(1, 36, []))),
  };
  const { getColor, report } = await drawScene(
    [
      ...createQuad(10, 'A', 31, { position: [-1, 1, 0] }),
      ...createQuad(20, 'B', 33, { position: [1, 1, 0] }),
      ...createQuad(30, 'C', 35, { position: [-1, -1, 0] }),
      ...createQuad(40, 'D', 77, { position: [1, -1, 0] }),
      createInstance(50, 36, []),
    ],
    files,
  );
  assert.deepEqual(
    [getColor(-1, 1), getColor(1, 1), getColor(-1, -1), getColor(1, -1)],
    [MAGENTA, RED, GREEN, MAGENTA],
  );
  for (const expected of [
    /Broken.shader:\d+/,
    /Pointer.png.*Git LFS/,
    /Cut.png.*corrupt/,
    new RegExp(`"D".*${createGuid(77)}`),
    /Loop.prefab.*itself/,
  ]) {
    assert.match(report, expected);
  }
});

test('a camera script that blits becomes a post step, and other scripts are listed', async () => {
  const source = `class Tint : MonoBehaviour { void OnRenderImage(RenderTexture a, RenderTexture b) {
    // Graphics.Blit(a, b, other, 3);
    material.SetColor("_Color", tint); Graphics.Blit(a, b, material); } }`;
  const createScript = (id, script, ...lines) => [
    114,
    id,
    'MonoBehaviour',
    'm_GameObject: {fileID: 900}',
    `m_Script: ${refer(11500000, script)}`,
    ...lines,
  ];
  const { getColor, report } = await drawScene(
    [
      ...createQuad(10, 'Quad', IDS.textured, { scale: [4, 4, 1] }),
      createScript(
        20,
        40,
        `shader: ${refer(4800000, IDS.shader)}`,
        'tint: {r: 0, g: 1, b: 0, a: 1}',
      ),
      createScript(21, 41, "note: 'Unity closes this at the margin\n\n'"),
      [199, 22, 'ParticleSystemRenderer', 'm_GameObject: {fileID: 10}'],
    ],
    {
      ...withMeta('Assets/Tint.cs', 40, source),
      ...withMeta('Assets/Spin.cs', 41, 'class Spin {}'),
    },
  );
  assert.deepEqual([getColor(-1, 0), getColor(1, 0)], [BLACK, GREEN]);
  assert.match(report, /"Camera": the script Spin.cs is not run/);
  assert.match(report, /"Quad": particles/);
  assert.doesNotMatch(report, /Tint/);
});

test("the project's colour space applies", async () => {
  const files = {
    ...withMeta('Assets/Grey.png', 50, ASSETS['Assets/Halves.png']),
    ...withMeta('Assets/Grey.mat', 51, createMaterial('Grey', [0.5, 0.5, 0.5])),
    'Assets/Shared/Flat.cginc': ASSETS['Assets/Shared/Flat.cginc'].replace(
      'return _Color',
      'return 2 * _Color',
    ),
  };
  const drawIn = async (space) => {
    const settings = createAsset([129, 1, 'PlayerSettings', `m_ActiveColorSpace: ${space}`]);
    return (
      await drawScene(createQuad(10, 'Quad', 51), {
        ...files,
        'ProjectSettings/ProjectSettings.asset': settings,
      })
    ).getColor(0, 0)[0];
  };
  // Twice the light of sRGB 0.5, which is 0.214, encodes as 0.686.
  assert.deepEqual([await drawIn(0), await drawIn(1)], [255, 175]);
});

test('a project opens as a directory, a zip or a package, also from Windows', async () => {
  const files = createProject(createQuad(10, 'Quad', IDS.red));
  const mapFiles = (convert) => Object.fromEntries(Object.entries(files).map(convert));
  const windows = mapFiles(([path, content]) => [
    `Windows/${path}`,
    /(unity|mat|meta)$/.test(path) ? `\uFEFF${content.replaceAll('\n', '\r\n')}` : content,
  ]);
  const zip = zipSync(
    mapFiles(([path, content]) => [`池-main/Project/${path}`, Buffer.from(content)]),
  );
  const directory = createDirectory({
    ...windows,
    'a.zip': zip,
    'a.unitypackage': createPackage(files),
  });
  for (const name of ['Windows', 'a.zip', 'a.unitypackage']) {
    assert.deepEqual((await drawInput(`${directory}/${name}`)).getColor(0, 0), RED, name);
  }
  const material = await drawInput(`${directory}/a.zip`, { scene: 'Green.mat' });
  assert.deepEqual(material.getColor(0, 0), GREEN);
});

test('a choice of scenes, or a damaged package, is an error that says so', async () => {
  const files = createProject([], withMeta('Assets/Other.unity', 98, createAsset(...CAMERA)));
  const bytes = createPackage(files);
  const directory = createDirectory({
    'a.unitypackage': bytes,
    'cut.unitypackage': bytes.subarray(0, 200),
  });
  const [ambiguous] = (await renderer.load(`${directory}/a.unitypackage`)).diagnostics;
  assert.deepEqual(
    ambiguous.notes.map(({ message }) => message),
    [SCENE, 'Assets/Other.unity'],
  );
  assert.ok((await renderer.load(`${directory}/a.unitypackage`, { scene: 'other' })).ok);
  assert.equal(
    (await renderer.load(`${directory}/cut.unitypackage`)).diagnostics[0].code,
    'bad-package',
  );
});

test('`import` writes a preset that draws the same, and never over existing files', () => {
  const directory = createDirectory(
    createProject([...createQuad(10, 'Quad', IDS.textured), createInstance(100, IDS.model, [])]),
  );
  const output = createDirectory({});
  assert.equal(shaderpond(directory, `import ${SCENE} -o ${output}/scene`).status, 0);
  shaderpond(directory, `render ${SCENE} --size 32x32 -o ${output}/a.png`);
  shaderpond(output, 'render scene/preset.json --size 32x32 -o b.png');
  assert.deepEqual(readPng(output, 'a.png').data, readPng(output, 'b.png').data);
  assert.doesNotMatch(readFileSync(`${output}/scene/preset.json`, 'utf8'), /_Stale/);
  const { status, stderr } = shaderpond(directory, `import ${SCENE} -o Assets`);
  assert.deepEqual([status, /not empty/.test(stderr)], [1, true]);
  assert.deepEqual(readdirSync(directory), ['Assets', 'ProjectSettings']);
});

/** One triangle over the origin, with a position and a normal for each vertex. */
function createTriangleMesh(fileId, { depth = 0, normal = 0 }) {
  const corners = [
    [-1, -1],
    [0, 1],
    [1, -1],
  ];
  const vertices = Float32Array.from(corners.flatMap((xy) => [...xy, depth, normal, 0, -1]));
  return [
    43,
    fileId,
    'Mesh',
    'm_Name: Triangle',
    'serializedVersion: 10',
    'm_SubMeshes:',
    '- {firstByte: 0, indexCount: 3, topology: 0}',
    'm_IndexBuffer: 000001000200',
    'm_VertexData:',
    '  m_VertexCount: 3',
    '  m_Channels:',
    '  - {stream: 0, offset: 0, format: 0, dimension: 3}',
    '  - {stream: 0, offset: 12, format: 0, dimension: 3}',
    `  _typelessdata: ${Buffer.from(vertices.buffer).toString('hex')}`,
  ];
}

test('a mesh with a NaN normal is drawn, and one with a NaN position costs only itself', async () => {
  const { getColor, report } = await drawScene([
    createTriangleMesh(1, { normal: Number.NaN }),
    createTriangleMesh(2, { depth: Number.NaN }),
    ...createQuad(10, 'Drawn', IDS.red, { mesh: '{fileID: 1}' }),
    ...createQuad(20, 'Omitted', IDS.green, { mesh: '{fileID: 2}' }),
  ]);
  assert.deepEqual(getColor(0, 0), RED);
  assert.match(report, /"Omitted": .*a vertex position is infinite or NaN/);
});

test("a URP light has the pipeline's shadow bias unless it overrides it, both in texels", () => {
  const createLight = (id, usesPipelineSettings) => [
    ...createGameObject(id, 'Light'),
    [
      108,
      id + 2,
      'Light',
      `m_GameObject: {fileID: ${id}}`,
      'm_Type: 1',
      'm_Shadows: {m_Type: 2, m_Bias: 4, m_NormalBias: 0}',
    ],
    [
      114,
      id + 3,
      'MonoBehaviour',
      `m_GameObject: {fileID: ${id}}`,
      `m_UsePipelineSettings: ${usesPipelineSettings}`,
    ],
  ];
  const pipelineFields = [
    'm_MainLightRenderingMode: 1',
    'm_ShadowDepthBias: 2',
    'm_ShadowNormalBias: 0.5',
  ];
  const directory = createDirectory(
    createProject([...createLight(10, 1), ...createLight(20, 0)], {
      ...withMeta(
        'Assets/Urp.asset',
        80,
        createAsset([114, 11400000, 'MonoBehaviour', ...pipelineFields]),
      ),
      'ProjectSettings/GraphicsSettings.asset': createAsset([
        30,
        1,
        'GraphicsSettings',
        `m_CustomRenderPipeline: ${refer(11400000, 80)}`,
      ]),
    }),
  );
  assert.equal(shaderpond(directory, `import ${SCENE} -o out`).status, 0);
  const { lights } = parseJsonc(readFileSync(`${directory}/out/preset.json`, 'utf8'));
  // One texel is a shadowBias of 0.05 and a shadowNormalBias of 0.4.
  assert.deepEqual(
    lights.map((light) => [light.shadowBias, light.shadowNormalBias]),
    [
      [0.1, 0.2],
      [0.2, 0],
    ],
  );
});

test("ProBuilder's default material is the pipeline's default, and is reported", async () => {
  const scene = createAsset(...CAMERA, ...createQuad(10, 'Level', 80)).replace(
    createGuid(80),
    'c22777d6e868e4f2fb421913386b154e',
  );
  const light = createAsset([
    104,
    2,
    'RenderSettings',
    'm_AmbientMode: 3',
    'm_AmbientSkyColor: {r: 0.5, g: 0.5, b: 0.5, a: 1}',
  ]);
  const { getColor, report } = await drawScene([], {
    [SCENE]: scene + light.slice(light.indexOf('---')),
  });
  const [red, green] = getColor(0, 0);
  assert.ok(green > 64 && Math.abs(red - green) < 16, `expected grey, but got ${getColor(0, 0)}`);
  assert.match(report, /"Level": ProBuilder's default material/);
});
