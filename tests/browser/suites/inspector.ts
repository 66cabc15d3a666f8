// The inspector and the preset's JSON follow each other.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createPng, createShader, GREEN, RED, TEXTURED_SHADER } from '../../engine/fixtures.ts';
import { open } from '../playground-page.ts';
import {
  assertSameImage,
  countColors,
  encodeLinkFragment,
  isSameImage,
  LIT_SCENE,
  quad,
  renderWithCli,
  TINTED,
} from '../scenes.ts';
import { retryAssertion, waitUntil } from '../site.ts';

const EVERY_KIND = createShader(
  `float3 c = _Glow.rgb / 4 + _Shift.xyz;
      #ifdef _FLIP_ON
      c = c.bgr;
      #endif
      #ifdef _MODE_WHITE
      c = 1;
      #endif
      #ifdef INVERT
      c = 1 - c;
      #endif
      return float4(c * _Gain, 1);`,
  {
    properties: `[Header(Light)] [HDR] _Glow ("Glow", Color) = (0, 0, 0, 1)
      _Shift ("Shift", Vector) = (0, 0, 0, 0)
      [Toggle] _Flip ("Flip", Float) = 0
      [KeywordEnum(Plain, White)] _Mode ("Mode", Float) = 0
      [Enum(Full, 1, Fifth, 0.2)] _Gain ("Gain", Float) = 1
      [HideInInspector] _Secret ("Secret", Float) = 0`,
    declare: `#pragma shader_feature _FLIP_ON
      #pragma multi_compile _MODE_PLAIN _MODE_WHITE
      #pragma multi_compile _ INVERT
      #pragma multi_compile_fwdbase
      #pragma multi_compile_fog
      float4 _Glow, _Shift; float _Gain;`,
  },
);

test('each kind of property has its control', async (t) => {
  const user = await open(t, quad(EVERY_KIND));
  await user.page.getByRole('heading', { name: 'Light' }).waitFor();
  const labels = await user.page.locator('.property .row-label').allTextContents();
  assert.deepEqual(labels, ['Glow', 'Intensity', 'Shift', 'Flip', 'Mode', 'Gain', 'INVERT']);
  await user.field('Glow').fill('#ff0000');
  await user.waitForColor([64, 0, 0]);
  await user.field('Glow intensity').fill('2');
  await user.waitForColor(RED);
  await user.field('Shift Y').fill('0.2');
  await user.waitForColor([255, 51, 0]);
  await user.field('Flip').check();
  await user.waitForColor([0, 51, 255]);
  await user.field('INVERT').check();
  await user.waitForColor([255, 204, 0]);
  await user.field('INVERT').uncheck();
  await user.field('Mode').selectOption('White');
  await user.field('Gain').selectOption('Fifth');
  await user.waitForColor([51, 51, 51]);
  const { properties } = (await user.getPreset()).materials.main;
  assert.deepEqual(properties, {
    _Glow: [4, 0, 0, 1],
    _Shift: [0, 0.2, 0, 0],
    _Flip: 1,
    _Mode: 1,
    _Gain: 0.2,
  });
});

test('a texture slot has a thumbnail, a picker, tiling and offset', async (t) => {
  const user = await open(t, quad(TEXTURED_SHADER));
  await user.page.getByRole('button', { name: /Choose a texture/ }).click();
  await user.button('uv-grid').click();
  await user.field('Texture Tiling X').fill('2');
  await user.field('Texture Offset Y').fill('0.5');
  const properties = { _MainTex: { texture: 'builtin:uv-grid', tiling: [2, 1], offset: [0, 0.5] } };
  const image = await user.captureImage();
  assertSameImage(image, renderWithCli(quad(TEXTURED_SHADER, { properties }), image));
  assert.ok(countColors(await user.readImage('.slot img')) > 50);
});

const ODD_JSON = `{ // my scene
\t"materials" : {"main":{"shader":"a.shader",  "properties":{ "_Level" :  0.2 }}},
\t"objects":[{"mesh":"quad","material":"main","scale":[99,99,1]}]
}`;

test('a slider changes only its value in the JSON, and one history undoes both', async (t) => {
  const user = await open(
    t,
    encodeLinkFragment(
      ODD_JSON.replace(/\n}$/, `,\n"files": ${JSON.stringify({ 'a.shader': TINTED })}\n}`),
    ),
  );
  await user.field('Level slider').press('End');
  await user.waitForColor(RED);
  assert.equal(await user.getText('preset.json'), ODD_JSON.replace('0.2', '1'));
  await user.replace(':  1', ':  0.6');
  await waitUntil(async () => (await user.field('Level').inputValue()) === '0.6');
  await user.button('Undo').click();
  await user.button('Undo').click();
  assert.equal(await user.getText(), ODD_JSON);
  assert.equal(await user.field('Level').inputValue(), '0.2');
  await user.button('Redo').click();
  await user.waitForColor(RED);
});

test('invalid JSON is left alone, and a value outlives its property', async (t) => {
  const user = await open(
    t,
    quad(TINTED, { properties: { _Color: GREEN.map((byte) => byte / 255) } }),
  );
  await user.field('Tint').waitFor();
  await user.replace('_Color ("Tint"', '_Colo ("Gone"');
  await user.field('Gone').waitFor();
  await user.field('Level').fill('0.2');
  await user.replace('_Colo ("Gone"', '_Color ("Tint"');
  assert.equal(await user.field('Tint').inputValue(), '#00ff00');
  await user.waitForColor([0, 51, 0]);

  await user.tab('preset.json').click();
  await user.replace('"objects":', '"objects"');
  const broken = await user.getText();
  await user.waitForText('preset.json does not parse');
  assert.ok(await user.field('Level').isDisabled());
  await user.button('Drag the light').click();
  await user.drag(0.7, 0.7);
  await user.captureImage();
  assert.equal(await user.getText(), broken);
});

test('the panels show the preset’s other ways of writing a value', async (t) => {
  const camera = { ...LIT_SCENE.camera, background: { texture: 'builtin:sunset' } };
  const properties = {
    _Color: '#336699',
    _Level: {
      keys: [
        [0, 0],
        [1, 1],
      ],
    },
  };
  const user = await open(t, quad(TINTED, { properties, camera, ambient: 'sky' }));
  assert.equal(await user.field('Tint').inputValue(), '#336699');
  await user.waitForText('Animated by keys');
  await user.tab('Scene').click();
  assert.equal(await user.field('Background').inputValue(), 'As in preset.json');
  assert.equal(await user.field('Ambient source').inputValue(), 'fromSky');
});

test('the scene’s controls each change the image, and write a preset that gives it', async (t) => {
  const user = await open(t, LIT_SCENE);
  await user.tab('Scene').click();
  const changes = [
    () => user.field('Mesh').selectOption('cube'),
    () => user.field('Position X').first().fill('-0.5'),
    () => user.button('Add an object').click(),
    () =>
      user
        .button('Edit')
        .click()
        .then(() => user.field('Intensity').fill('0.5')),
    () => user.field('Shadows').uncheck(),
    () => user.button('Add a light').click(),
    () => user.field('Background').selectOption('sunset'),
    () => user.field('Ambient intensity').fill('2'),
    () => user.field('Ambient source').selectOption('A gradient'),
    () => user.field('Ambient source').selectOption('A colour'),
    () => user.field('Ambient').fill('#401000'),
    () => user.field('Colour space').selectOption('Linear'),
    () => user.field('Field of view').fill('80'),
    () => user.button('Remove this object').click(),
  ];
  let last = await user.captureImage();
  for (const change of changes) {
    await change();
    await retryAssertion(async () =>
      assert.ok(!isSameImage(await user.captureImage(), last), `${change}`),
    );
    const image = await user.captureImage();
    assert.ok(countColors(image) > 50, `${change}`);
    last = image;
  }
  await user.field('Speed').fill('2');
  const preset = await user.getPreset();
  assert.deepEqual(preset.ripples, { speed: 2 });
  assertSameImage(last, renderWithCli(preset, last));
  await user.waitForText('No problems');
});

const BLUE = [0, 0, 255, 255];
/** Two quads side by side; the centres are at 0.4 and 0.6 of the viewport's width. */
const createPair = (left, right, options) =>
  quad(TINTED, {
    objects: [left, right].map((object, index) => ({
      mesh: 'quad',
      material: 'main',
      position: [index - 0.5, 0, 0],
      ...object,
    })),
    ...options,
  });

test('a property that every object overrides shows and edits the overrides', async (t) => {
  const user = await open(
    t,
    createPair({ properties: { _Color: '#00ff00' } }, { properties: { _Color: '#0000ff' } }),
  );
  assert.equal(await user.field('Tint').inputValue(), '#00ff00');
  await user.field('Tint').fill('#ffff00');
  await user.waitForColor([255, 255, 0], 0.4);
  await user.field('Tint of 2. quad').fill('#00ffff');
  await user.waitForColor([0, 255, 255], 0.6);
  await user.button('Reset Tint of 2. quad').click();
  await user.waitForColor(RED, 0.6);
  assert.equal(await user.field('Tint').inputValue(), '#ff0000');
});

test('the gallery’s overridden controls change the image', async (t) => {
  const user = await open(t, quad(TINTED));
  const cases = [
    ['tinted-glass', 'glass', 'Tint', '#00ff00'],
    ['lit-glass', 'glass', 'Tint', '#00ff00'],
    ['pond', 'glass', 'Tint', '#ff0000'],
    ['reflection', 'mirror', 'Blur', '1'],
  ];
  for (const [name, material, label, value] of cases) {
    await user.page.evaluate((hash) => location.assign(hash), `#preset=${name}`);
    await waitUntil(async () =>
      (await user.page.title()).toLowerCase().startsWith(name.replace('-', ' ')),
    );
    await user.field('Material').selectOption(material);
    const before = await user.captureImage();
    await user.field(label).fill(value);
    assert.ok(!isSameImage(await user.captureImage(), before), name);
  }
});

test('undo restores a focused number box and an HDR intensity; a short Vector ends in zeros', async (t) => {
  const source = EVERY_KIND.replace('(0, 0, 0, 0)', '(0, 0, 5, 6)');
  const user = await open(
    t,
    quad(source, { properties: { _Shift: [0.1, 0.2], _Glow: [0.5, 0, 0] } }),
  );
  assert.equal(await user.field('Shift Z').inputValue(), '0');
  assert.equal(await user.field('Shift W').inputValue(), '0');
  await user.field('Shift X').fill('0.75');
  await user.press('Control+z');
  assert.equal(await user.field('Shift X').inputValue(), '0.1');
  await user.field('Glow intensity').fill('3');
  await user.press('Control+z');
  assert.equal(await user.field('Glow intensity').inputValue(), '0');
  await user.press('Control+y');
  assert.equal(await user.field('Glow intensity').inputValue(), '3');
});

test('a keyword that the material lists shows in its property’s control, which can clear it', async (t) => {
  const materials = { main: { shader: 'a.shader', keywords: ['_MODE_WHITE'] } };
  const user = await open(t, quad(EVERY_KIND, { materials }));
  assert.equal(await user.field('Mode').inputValue(), '1');
  await user.field('Mode').selectOption('Plain');
  await user.waitForColor([0, 0, 0]);
});

test('changing a light to Point leaves no warning', async (t) => {
  const user = await open(t, LIT_SCENE);
  await user.tab('Scene').click();
  await user.button('Edit').click();
  await user.field('Type').selectOption('Point');
  assert.equal((await user.getPreset()).lights[0].shadows, undefined);
  assert.equal(await user.field('Shadows').isChecked(), false);
  await user.captureImage();
  await user.waitForText('No problems');
});

test('a new object lands in view, wherever the camera is', async (t) => {
  const camera = { position: [40, 3, 40], target: [50, 3, 41], fov: 20, background: [0, 0, 0, 1] };
  const user = await open(t, quad(TINTED, { camera }));
  await user.tab('Scene').click();
  await user.button('Add an object').click();
  await user.waitForColor(RED);
  await user.waitForColor([0, 0, 0], 0.5, 0.2);
});

test('materials can be added, assigned, duplicated, renamed and deleted', async (t) => {
  const user = await open(t, createPair({}, {}));
  await user.button('Add a material').click();
  await user.button('Choose a built-in shader').click();
  await user.field('Search shaders').fill('unlit col');
  await user.button('Unlit/Color').click();
  await user.button('Assign to 1. quad').click();
  await user.page.locator('input[type=color]').fill('#0000ff');
  await user.waitForColor(BLUE, 0.4);
  await user.button('Rename this material').click();
  await user.field('Name').fill('blue');
  await user.press('Enter');
  await user.button('Duplicate this material').click();
  const { materials, objects } = await user.getPreset();
  assert.deepEqual(Object.keys(materials), ['main', 'blue', 'blue-2']);
  assert.deepEqual(materials['blue-2'], {
    shader: 'builtin:Unlit/Color',
    properties: { _Color: [0, 0, 1, 1] },
  });
  assert.equal(objects[0].material, 'blue');
  await user.field('Material').selectOption('blue');
  await user.button('Delete this material').click();
  await user.waitForColor(RED, 0.4);
  await user.waitForText('No problems');
});

test('a click selects an object and its material, whose overrides can be added', async (t) => {
  const materials = {
    main: { shader: 'a.shader' },
    other: { shader: 'a.shader', properties: { _Level: 0.6 } },
  };
  const user = await open(t, createPair({}, { material: 'other', name: 'right' }, { materials }));
  await user.click(0.6, 0.5);
  await waitUntil(async () => (await user.field('Material').inputValue()) === 'other');
  await user.tab('Scene').click();
  assert.equal(await user.field('Name').inputValue(), 'right');
  await user.field('Override a property').selectOption('Level');
  assert.equal(await user.field('Level').inputValue(), '0.6');
  await user.field('Level').fill('0.2');
  await user.waitForColor([51, 0, 0], 0.6);
  assert.deepEqual((await user.getPreset()).objects[1].properties, { _Level: 0.2 });
});

test('the Scene panel edits parents, material slots, the pipeline and the quality', async (t) => {
  const user = await open(t, createPair({}, {}));
  await user.tab('Scene').click();
  await user.page.getByRole('button', { name: /^2\. quad/ }).click();
  await user.field('Parent').selectOption('1. quad');
  await user.waitForColor([0, 0, 0], 0.7);
  await user.button('Add a material slot').click();
  await user.field('Material 2').selectOption('None');
  await user.field('Pipeline').selectOption('Built-in');
  await user.field('Shadow cascades').fill('2');
  await user.page.getByRole('button', { name: /^1\. quad/ }).click();
  assert.deepEqual(await user.field('Parent').locator('option').allTextContents(), ['None']);
  await user.field('Mesh').selectOption('None');
  const { objects, pipeline, quality } = await user.getPreset();
  assert.deepEqual(
    [objects, pipeline, quality],
    [
      [
        { position: [-0.5, 0, 0] },
        { mesh: 'quad', position: [0.5, 0, 0], parent: 0, materials: ['main', null] },
      ],
      'builtin',
      { shadowCascades: 2 },
    ],
  );
  await user.waitForColor([0, 0, 0], 0.3);
  await user.waitForColor(RED);
  await user.waitForText('No problems');
});

test('with thousands of properties, groups start collapsed and a search finds one', async (t) => {
  const lines = Array.from({ length: 4000 }, (_, index) => {
    const header = index % 50 === 0 ? `[Header(Group${index / 50})] ` : '';
    return `${header}_P${index} ("Value ${index}", Float) = 0`;
  });
  const source = createShader('return float4(0, _P3777, 0, 1);', {
    properties: lines.join('\n'),
    declare: 'float _P3777;',
  });
  const user = await open(t, quad(source));
  await user.button('Group3 50').click();
  assert.equal(await user.page.locator('.property').count(), 50);
  await user.field('Search 4000 properties').fill('_p3777');
  await user.field('Value 3777').fill('1');
  await user.waitForColor(GREEN);
  assert.equal(await user.page.locator('.property').count(), 1);
});

test('a map that the shader reads only under a keyword sets that keyword, and Reset clears it', async (t) => {
  const source = createShader(
    '#ifdef _TINT_MAP\nreturn tex2D(_TintMap, uv);\n#endif\nreturn float4(1, 0, 0, 1);',
    {
      properties: '_TintMap ("Map", 2D) = "black" {}',
      declare: '#pragma shader_feature _TINT_MAP\nsampler2D _TintMap;',
    },
  );
  const user = await open(t, quad(source));
  await user.page.getByRole('button', { name: /Choose a texture/ }).click();
  await user.field('Search textures').fill('uv-');
  await user.button('uv-grid').click();
  assert.ok(countColors(await user.captureImage()) > 50);
  await user.button('Reset Map').click();
  await user.waitForColor(RED);
});

test('the fog controls show a mode that is only implied, and change the image', async (t) => {
  const user = await open(t, { ...LIT_SCENE, fog: { end: 0.1, color: [0, 1, 0] } });
  await user.tab('Scene').click();
  assert.equal(await user.field('Fog').inputValue(), 'linear');
  await user.waitForColor(GREEN);
  await user.field('Fog').selectOption('Exponential');
  await user.field('Fog colour').fill('#0000ff');
  await user.field('Density').fill('100');
  await user.waitForColor(BLUE);
});

test('uniforms that only a script would set are named, and have controls', async (t) => {
  const source = createShader('return float4(_Amount, _Offset.y, _Time.x, 1) * _Level;', {
    properties: '_Level ("Level", Float) = 1',
    declare: 'float _Amount, _Level, _Unread; float2 _Offset;',
  });
  const user = await open(t, quad(source));
  await user.waitForText(/only a script would set (_Amount, _Offset|_Offset, _Amount)\. /);
  await user.field('_Amount').fill('0.2');
  await user.field('_Offset Y').fill('1');
  await user.waitForColor([51, 255, 0]);
  await user.waitForText('No problems');
});

test('one click makes a shader fill the frame, with its values', async (t) => {
  const source = createShader('return float4(uv > 0.5, _Level, 1);', {
    properties: '_Level ("Level", Float) = 1',
    declare: 'float _Level;',
  });
  const user = await open(t, quad(source, { properties: { _Level: 0.2 }, name: 'Mine' }));
  await user.button('Fill the frame with this shader').click();
  await user.waitForColor([0, 255, 51], 0.01, 0.01);
  await user.waitForColor([255, 0, 51], 0.99, 0.99);
  assert.equal(await user.field('Name of the scene').inputValue(), 'Mine');
  await user.page.locator('.notice').getByRole('button', { name: 'Undo' }).click();
  await user.waitForColor([0, 0, 0], 0.01, 0.01);
});

test('a texture can be packed as a normal map', async (t) => {
  const source = TEXTURED_SHADER.replace('(_MainTex, uv)', '(_MainTex, uv).agbr');
  const user = await open(t, quad(source));
  await user.drop({ 'a.png': createPng(1, 1, () => [51, 102, 255, 255]) });
  await user.waitForColor([255, 102, 255]);
  await user.page.getByRole('button', { name: /Choose a texture/ }).click();
  await user.field('Pack as a normal map').check();
  await user.waitForColor([51, 102, 255]);
});
