// Whole graphs: the blackboard, subgraphs, custom code, targets, the generated text and errors.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { GREEN, getCenterPixel, RED } from '../engine/fixtures.ts';
import {
  add,
  constant,
  createGuid,
  createMeta,
  customFunction,
  multiply,
  node,
  property,
  split,
  subgraphNode,
  uv,
  writeGraph,
  writeLegacyGraph,
  writeSubgraph,
} from './graph-builder.ts';
import { assertValue, createProject, engine, GRAPH, loadGraph, renderImage } from './measure.ts';

const CODE = `${GRAPH} (generated)`;
const withMeta = (name, content) => ({ [name]: content, [`${name}.meta`]: createMeta(name) });

async function renderCenter(graph, options) {
  await loadGraph(graph, options);
  return getCenterPixel(await renderImage());
}

async function generateCode(graph, options) {
  await loadGraph(graph, options);
  return engine.sourceText(CODE);
}

async function checkGraph(graph, options) {
  return (await engine.check(createProject(graph, options))).diagnostics;
}

// The blackboard

test('a property has its default until the material sets it', async () => {
  const speed = property('Vector1', 'Speed', 0.25);
  await assertValue(speed, 0.25);
  await assertValue(speed, 3, { properties: { _Speed: 3 } });
  const renamed = property('Vector2', 'Wind', [1, 2], { m_OverrideReferenceName: '_Breeze' });
  await assertValue(renamed, [5, 6], { properties: { _Breeze: [5, 6, 0, 0] } });
});

function keywordNode(signature, inputs, fields) {
  const item = {
    m_Type: 'UnityEditor.ShaderGraph.ShaderKeyword',
    m_Name: 'Mode',
    m_DefaultReferenceName: '_MODE',
    m_GeneratePropertyBlock: true,
    ...fields,
  };
  return node('Keyword', `>0Out ${signature}`, inputs, { item });
}

test('keywords select an input', async () => {
  const toggle = keywordNode('1On 2Off', [3, 4], { m_Value: 1 });
  await assertValue(toggle, 3);
  await assertValue(toggle, 4, { properties: { _MODE: 0 } });
  const m_Entries = ['LOW', 'MID', 'HIGH'].map((referenceName, index) => ({
    id: 5 - index,
    referenceName,
  }));
  const choice = keywordNode('5LOW 4MID 3HIGH', [1, 2, 3], {
    m_KeywordType: 1,
    m_Entries,
    m_Value: 1,
  });
  await assertValue(choice, 2);
  await assertValue(choice, 3, { properties: { _MODE: 2 } });
});

// Subgraphs and custom code

test('subgraphs nest, read geometry, and have several outputs', async () => {
  const scale = property('Vector1', 'Scale', 1);
  const inner = subgraphNode('lib/Inner.shadersubgraph', { Scale: ['1', scale] }, '>1Out:1');
  const files = {
    ...withMeta(
      'lib/Inner.shadersubgraph',
      writeSubgraph('1Out:1', [multiply(split(uv()), scale)]),
    ),
    ...withMeta(
      'Outer.shadersubgraph',
      writeSubgraph('1Ramp:1 2Twice:1', [inner, add(scale, scale)]),
    ),
  };
  const outer = subgraphNode('Outer.shadersubgraph', { Scale: ['1', 3] }, '>1Ramp:1 >2Twice:1');
  await assertValue(add(outer, outer.output('Twice')), (u) => u * 3 + 6, { files });
  const code = await engine.sourceText(CODE);
  assert.match(
    code,
    /float InnerSubgraph\(float4 uv0, float scale\)|float InnerSubgraph\(float scale, float4 uv0\)/,
  );
  assert.equal(code.match(/OuterSubgraph\(/g).length, 2, 'one definition and one call');
});

test('each Sub Graph node has its own dropdown entry and connections', async () => {
  const m_Entries = [
    { id: 1, displayName: 'One' },
    { id: 2, displayName: 'Two' },
  ];
  const item = {
    m_Type: 'UnityEditor.ShaderGraph.ShaderDropdown',
    m_Name: 'Pick',
    m_DefaultReferenceName: '_Pick',
    m_Entries,
  };
  const input = property('Vector1', 'In', 0);
  const branch = node('BranchOnInputConnection', 'Input:1 Connected NotConnected >Out', [
    input,
    10,
    20,
  ]);
  const body = add(node('Dropdown', '>0Out 1One 2Two', [1, 2], { item }), branch);
  const files = withMeta('S.shadersubgraph', writeSubgraph('1Out:1', [body]));
  const call = (value, entry) =>
    subgraphNode('S.shadersubgraph', { In: ['1', value] }, '>1Out:1', {
      m_Dropdowns: ['_Pick'],
      m_DropdownSelectedEntries: [entry],
    });
  await assertValue(
    node('Vector2', 'X:1 Y:1 >Out:2', [call(constant(0), 'Two'), call(0, 'One')]),
    [12, 21],
    { files },
  );
});

test('an edited subgraph takes effect', async () => {
  const graph = writeGraph({ BaseColor: subgraphNode('S.shadersubgraph', {}, '>1Out:3') });
  for (const color of [RED, GREEN]) {
    const subgraph = writeSubgraph('1Out:3', [color.map((byte) => byte / 255)]);
    assert.deepEqual(
      await renderCenter(graph, { files: withMeta('S.shadersubgraph', subgraph) }),
      color,
    );
  }
});

test('a Custom Function node includes its file', () => {
  const fields = {
    m_SourceType: 0,
    m_FunctionName: 'Twice',
    m_FunctionSource: createGuid('lib/f.hlsl'),
  };
  const files = withMeta('lib/f.hlsl', 'void Twice_half(half2 a, out half2 b) { b = a * 2; }');
  return assertValue(node('CustomFunction', 'A:2 >B:2', [[1, 2]], fields), [2, 4], { files });
});

test('a custom interpolator carries a value from the vertex stage', () => {
  const port = node('CustomInterpolator', '>Out:4', [], { customBlockNodeName: 'Scaled' });
  return assertValue(port, (u, v) => [u * 2, v * 2, 0, 2], {
    blocks: { Scaled: multiply(uv(), 2) },
  });
});

// Targets

const BLUE_WALL = {
  camera: {
    position: [0, 0, -5],
    target: [0, 0, 0],
    orthographicSize: 1,
    background: [0, 0.4, 1, 1],
  },
};
for (const pipeline of ['Universal', 'BuiltIn']) {
  test(`${pipeline}: blend modes, with and without material override`, async () => {
    for (const m_AlphaMode of [0, 1, 2, 3]) {
      for (const m_AllowMaterialOverride of [false, true]) {
        const options = { m_SurfaceType: 1, m_AlphaMode, m_AllowMaterialOverride };
        const graph = writeGraph(
          { BaseColor: [0.5, 0.65, 0], Alpha: 0.4, AlphaClipThreshold: 0.5 },
          { pipeline, options },
        );
        const [source, wall] = [
          [0.5, 0.65, 0],
          [0, 0.4, 1],
        ];
        const blend = [
          (s, d) => s * 0.4 + d * 0.6,
          (s, d) => s + d * 0.6,
          (s, d) => s * 0.4 + d,
          (s, d) => (0.6 + s * 0.4) * d,
        ][m_AlphaMode];
        const actual = await renderCenter(graph, BLUE_WALL);
        for (const [index, s] of source.entries()) {
          const byte = Math.min(blend(s, wall[index]), 1) * 255;
          assert.ok(Math.abs(actual[index] - byte) <= 1, `${JSON.stringify(options)}: ${actual}`);
        }
      }
    }
  });

  test(`${pipeline}: a Lit graph matches the pipeline's own shader, with displacement in its shadow`, async () => {
    const isUrp = pipeline === 'Universal';
    const scene = (material, y) => ({
      materials: { main: material, floor: { shader: 'builtin:Shaderpond/Stage' } },
      objects: [
        { mesh: 'sphere', material: 'main', position: [0, y, 0] },
        { mesh: 'plane', material: 'floor' },
      ],
      camera: { position: [0, 3, -3], target: [0, 0.5, 0], fov: 40 },
      lights: [
        { type: 'directional', rotation: [60, 30, 0], shadows: true },
        { type: 'point', position: [1, 1, -1], range: 5 },
      ],
      pipeline: isUrp ? 'urp' : 'builtin',
    });
    const Position = add(node('Position', '>Out:3', [], { m_Space: 0 }), constant([0, 0.5, 0]));
    const graph = writeGraph(
      { Position, BaseColor: [0.8, 0.3, 0.2], Metallic: 0.3, Smoothness: 0.6 },
      { pipeline, material: 'Lit' },
    );
    const frame = { width: 64, height: 64 };
    await loadGraph(graph, scene({ shader: GRAPH }, 0.5));
    const actual = (await renderImage(frame)).data;
    const color = [0.8, 0.3, 0.2, 1];
    const reference = isUrp
      ? {
          shader: 'builtin:Universal Render Pipeline/Lit',
          properties: { _BaseColor: color, _Metallic: 0.3, _Smoothness: 0.6 },
        }
      : {
          shader: 'builtin:Standard',
          properties: { _Color: color, _Metallic: 0.3, _Glossiness: 0.6 },
        };
    await loadGraph(graph, scene(reference, 1));
    const expected = (await renderImage(frame)).data;
    // The shadow map is fitted to the undisplaced bounds, so its edge differs.
    const differing = actual.filter((byte, index) => Math.abs(byte - expected[index]) > 3).length;
    assert.ok(differing < actual.length / 50, `${differing} of ${actual.length} bytes differ`);
  });

  test(`${pipeline}: Unity would accept every variant`, async () => {
    const options = { m_AlphaClip: true, m_AllowMaterialOverride: true };
    const NormalTS = node('NormalFromHeight', 'In:1 >Out:3', [split(uv())]);
    const graph = writeGraph(
      { NormalTS, Alpha: node('IsFrontFace', '>Out:b') },
      { pipeline, material: 'Lit', options },
    );
    assert.deepEqual(
      (await engine.check(createProject(graph), { variants: 'cover' })).diagnostics,
      [],
    );
  });
}

test('alpha clipping discards, in both file formats', async () => {
  for (const [Alpha, expected] of [
    [0.6, GREEN],
    [0.4, [0, 0, 0, 255]],
  ]) {
    const blocks = {
      BaseColor: property('Color', 'Tint', [0, 1, 0, 1]),
      Alpha,
      AlphaClipThreshold: 0.5,
    };
    assert.deepEqual(
      await renderCenter(writeGraph(blocks, { options: { m_AlphaClip: true } })),
      expected,
    );
    assert.deepEqual(await renderCenter(writeLegacyGraph('UnlitMaster', blocks)), expected);
  }
});

test('both file formats give the same code', async () => {
  const blocks = {
    BaseColor: multiply(property('Color', 'Tint', [0, 1, 0, 1]), uv()),
    Smoothness: 0.7,
  };
  assert.equal(
    await generateCode(writeLegacyGraph('PBRMaster', blocks)),
    await generateCode(writeGraph(blocks, { material: 'Lit' })),
  );
});

test('a sprite blends, from either side', async () => {
  const graph = writeGraph({ BaseColor: [0, 1, 0], Alpha: 0.2 }, { material: 'SpriteLit' });
  const objects = [{ mesh: 'quad', material: 'main', rotation: [0, 180, 0] }];
  assert.deepEqual(await renderCenter(graph, { objects }), [0, 51, 0, 255]);
});

test('a Fullscreen graph reads the image so far', async () => {
  const source = node('UniversalSampleBuffer', 'UV:screen >2Output:4', [], { m_BufferType: 2 });
  const graph = writeGraph(
    { BaseColor: node('OneMinus', 'In >Out', [source]) },
    { material: 'Fullscreen' },
  );
  assert.deepEqual(
    await renderCenter(graph, { ...BLUE_WALL, objects: [], post: ['main'] }),
    [255, 153, 0, 255],
  );
});

// The generated text

test('the code has a statement for each node, under its group and notes, and nothing unused', async () => {
  const group = { group: 'Soft Edge' };
  const wave = node(
    'Sine',
    'In >Out',
    [multiply(uv(), property('Vector1', 'Wave Count', 2))],
    group,
  );
  const edge = node('Saturate', 'In >Out', [wave], group);
  const notes = [{ title: 'Why', content: 'Keeps it positive.', near: edge }];
  const unused = node('Twirl', 'UV:uv Center:2 Strength:1 Offset:2 >Out:2');
  const code = await generateCode(writeGraph({ BaseColor: edge, Alpha: unused }, { notes }));
  const body = /EvaluateSurface\(Varyings input\) \{\n(.*?)\n\s*return/s.exec(code)[1];
  assert.deepEqual(
    body.split('\n').map((line) => line.trim()),
    [
      'float4 waveCountProduct = input.uv0 * _WaveCount;',
      '',
      '// Soft Edge',
      'float4 sine = sin(waveCountProduct);',
      '// Why: Keeps it positive.',
      'float4 softEdge = saturate(sine);',
      '',
      'Surface surface;',
      'surface.baseColor = softEdge.xyz;',
    ],
  );
  assert.doesNotMatch(code, /Twirl|tangentOS/);
});

test("the author's text stays text", async () => {
  const hostile = 'a") = 0 }\\\nENDHLSL\x01 $name {0} */ float';
  const value = property('Vector1', hostile, 1, { m_DefaultReferenceName: hostile });
  const green = node('Vector3', 'X:1 Y:1 Z:1 >Out:3', [0, value, 0], { group: hostile });
  const notes = [{ title: hostile, content: `${hostile}\\`, near: green }];
  assert.deepEqual(await renderCenter(writeGraph({ BaseColor: green }, { notes })), GREEN);
});

// Errors

async function assertOneError(graph, code, message, options) {
  const diagnostics = await checkGraph(graph, options);
  assert.deepEqual(
    diagnostics.map((each) => each.code),
    [code],
  );
  assert.match(diagnostics[0].message, message);
  return diagnostics[0];
}

test('an unknown node gets one message, at its line', async () => {
  const unknown = node('DiffusionProfile', '>Out:1');
  const graph = writeGraph({ BaseColor: add(unknown, unknown) });
  const { file, line } = await assertOneError(graph, 'unsupported', /"Diffusion Profile"/);
  assert.equal(file, GRAPH);
  assert.match(graph.split('\n')[line - 1], /DiffusionProfileNode/);
});

test('an HDRP graph gets one message', () =>
  assertOneError(
    writeGraph({}, { pipeline: 'HD', material: 'Lit' }),
    'unsupported',
    /HDRP \(HDLitSubTarget\)/,
  ));

test('a missing or recursive subgraph is named', async () => {
  const call = subgraphNode('Loop.shadersubgraph', {}, '>1Out:3');
  const graph = writeGraph({ BaseColor: call });
  await assertOneError(graph, 'missing-file', /"Loop" needs the file/);
  const files = withMeta('Loop.shadersubgraph', writeSubgraph('1Out:3', [call]));
  await assertOneError(graph, 'bad-graph', /contains itself/, { files });
});

test('a cycle and a connection of the wrong type are named', async () => {
  const sine = node('Sine', 'In >Out');
  sine.owner.slots[0].value = sine;
  await assertOneError(
    writeGraph({ BaseColor: sine }),
    'bad-graph',
    /"Sine" depends on its own output/,
  );
  const texture = property('Texture2D', 'Image', {});
  await assertOneError(
    writeGraph({ BaseColor: texture }),
    'bad-graph',
    /takes float3, but is connected to UnityTexture2D/,
  );
});

test('an error in custom code names its node', async () => {
  const graph = writeGraph({ BaseColor: customFunction('Glow', '>Out:3', [], 'Out = glwo;') });
  const { file, line, notes } = await assertOneError(graph, 'unknown-name', /glwo/);
  assert.equal(file, CODE);
  assert.match((await engine.sourceText(CODE)).split('\n')[line - 1], /Out = glwo;/);
  assert.equal(notes[0].message, `in the node "Glow (Custom Function)" of "${GRAPH}"`);
});

test('a damaged file is an error at any length', async () => {
  const graph = writeGraph({ BaseColor: uv() });
  for (let length = 0; length < graph.length - 1; length += 97) {
    const diagnostics = await checkGraph(graph.slice(0, length));
    assert.deepEqual(
      diagnostics.map(({ code }) => code),
      ['bad-graph'],
      `length ${length}`,
    );
  }
});

test('a chain of nodes may be as long as the limit', async () => {
  const chain = (length) => {
    let port = uv();
    for (let i = 1; i < length; i++) port = node('Absolute', 'In >Out', [port]);
    return writeGraph({ BaseColor: port });
  };
  assert.deepEqual(await checkGraph(chain(500)), []);
  await assertOneError(chain(501), 'limit', /at most 500/);
});

test('a slot of an unknown type is an error', async () => {
  const graph = writeGraph({ BaseColor: node('Screen', '>Width:1') }).replace(
    'Vector1Mat',
    'OtherMat',
  );
  await assertOneError(graph, 'bad-graph', /slots of the node "Screen"/);
});

test('a graph may have as many nodes, and a node as many slots, as the limits', async () => {
  const withNodes = (count) => {
    const [first, ...rest] = writeGraph({}).split('\n');
    return [JSON.stringify({ ...JSON.parse(first), m_Nodes: Array(count).fill({}) }), ...rest].join(
      '\n',
    );
  };
  assert.deepEqual(await checkGraph(withNodes(20000)), []);
  await assertOneError(withNodes(20001), 'limit', /20000 nodes/);
  const withSlots = (count) =>
    writeGraph({ BaseColor: node('Time', Array(count).fill('>Out:1').join(' ')) });
  assert.deepEqual(await checkGraph(withSlots(1024)), []);
  await assertOneError(withSlots(1025), 'limit', /1024 slots/);
});

test('the tests name every node of the table', () => {
  const table = readFileSync('core/shadergraph/node_table.c', 'utf8');
  const tests = globSync('tests/shadergraph/*.ts')
    .map((file) => readFileSync(file, 'utf8'))
    .join('');
  // Nodes with a size in their name are tested in loops.
  const kinds = table.match(/(?<=\{")\w+/g).filter((kind) => !/^(Vector|Matrix)\d$/.test(kind));
  assert.ok(kinds.length > 200);
  assert.deepEqual(
    kinds.filter((kind) => !new RegExp(`\\b${kind}\\b`).test(tests)),
    [],
  );
});
