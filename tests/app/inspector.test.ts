// Matching textures to slots, grouping properties and placing objects.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { matchTextures, orderCubeFaces } from '../../web/app/import/texture-matching.ts';
import { placeInView } from '../../web/app/inspector/object-placement.ts';
import { groupProperties, MAX_GROUP_SIZE } from '../../web/app/inspector/property-groups.ts';

const createProperty = (name, options) => ({
  name,
  label: '',
  attributes: [],
  isNormalMap: false,
  ...options,
});
const MAIN = createProperty('_MainTex');
const BUMP = createProperty('_BumpMap', { isNormalMap: true });
const STANDARD = [
  MAIN,
  createProperty('_MetallicGlossMap'),
  BUMP,
  createProperty('_DetailAlbedoMap'),
];

/** The property's name for each file. */
function match(files, properties) {
  const matches = matchTextures(files, properties);
  return files.map((file) => matches.get(file)?.name);
}

test('textures go to the properties with their role, in any order', () => {
  assert.deepEqual(
    match(['X_Normal.png', 'x-metallic-occlusion-smoothness.png', 'Metal_Albedo.png'], STANDARD),
    ['_BumpMap', '_MetallicGlossMap', '_MainTex'],
  );
  assert.deepEqual(match(['rock_n.png', 'rockDetailAlbedo.png', 'rock.png'], STANDARD), [
    '_BumpMap',
    '_DetailAlbedoMap',
    '_MainTex',
  ]);
});

test('a map with no slot of its own takes no other map’s, unless it is alone', () => {
  assert.deepEqual(match(['X_Albedo.png', 'X_Metallic.png', 'X_Normal.png'], [MAIN, BUMP]), [
    '_MainTex',
    undefined,
    '_BumpMap',
  ]);
  assert.deepEqual(match(['X_Metallic.png'], [BUMP, MAIN]), ['_MainTex']);
  assert.deepEqual(match(['n.png'], [BUMP, MAIN]), ['_MainTex']);
  assert.deepEqual(match(['ripples.png'], [BUMP]), ['_BumpMap']);
});

test('cube faces are ordered by the common naming schemes', () => {
  const schemes = [
    'px nx py ny pz nz',
    'posx negx posy negy posz negz',
    'right left top bottom front back',
    '+X -X +Y -Y +Z -Z',
    'rt lf up dn ft bk',
  ];
  for (const scheme of schemes) {
    const files = scheme.split(' ').map((face) => `sky_${face}.png`);
    assert.deepEqual(orderCubeFaces(files.toSorted()), files);
  }
  assert.equal(orderCubeFaces([...'abcdef'].map((name) => `${name}.png`)), undefined);
});

test('properties are grouped by headers and section markers, in groups of bounded size', () => {
  const hidden = { attributes: [{ name: 'HideInInspector', arguments: [] }] };
  const groups = groupProperties([
    createProperty('_A'),
    createProperty('_B', { attributes: [{ name: 'Header', arguments: ['Light'] }] }),
    createProperty('_Secret', hidden),
    createProperty('m_start_rim', { ...hidden, label: 'Rim--{option:1}' }),
    ...Array.from({ length: MAX_GROUP_SIZE + 1 }, (_, index) => createProperty(`_P${index}`)),
  ]);
  assert.deepEqual(
    groups.map(({ title, properties }) => [title, properties.length]),
    [
      [undefined, 1],
      ['Light', 1],
      ['Rim', MAX_GROUP_SIZE],
      [`_P${MAX_GROUP_SIZE} …`, 1],
    ],
  );
});

test('a new object is a quarter of the view high, and touches the surface at its centre', () => {
  const camera = { position: [1, 2, 0], target: [1, 2, 1], fov: 90 };
  assert.deepEqual(placeInView(camera, [1, 2, 8]), { position: [1, 2, 6], scale: 4 });
  assert.deepEqual(placeInView({ ...camera, orthographicSize: 2 }, undefined), {
    position: [1, 2, 4.5],
    scale: 1,
  });
});

test('a six-sided skybox gets faces by their side, or else by their axis', () => {
  const sides = { Front: '+Z', Back: '-Z', Left: '+X', Right: '-X', Up: '+Y', Down: '-Y' };
  const properties = Object.entries(sides).map(([side, axis]) =>
    createProperty(`_${side}Tex`, { label: `${side} [${axis}]` }),
  );
  const expected = properties.map(({ name }) => name);
  for (const scheme of ['front back left right up down', 'pz nz px nx py ny']) {
    assert.deepEqual(
      match(
        scheme.split(' ').map((face) => `sky_${face}.png`),
        properties,
      ),
      expected,
    );
  }
});
