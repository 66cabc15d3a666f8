// presets/schema.json must agree with the preset reader.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { Ajv } from 'ajv';
import { createShader } from '../engine/fixtures.ts';
import { openRenderer } from '../support/renderer.ts';

const schema = JSON.parse(readFileSync('presets/schema.json', 'utf8'));
const isValid = new Ajv({ strict: false }).compile(schema);
const renderer = await openRenderer();

const SHADER = createShader('return tex2D(_Flat, uv) + texCUBE(_Cube, uv.xyy) + _Level;', {
  declare: 'sampler2D _Flat, _Loose; samplerCUBE _Cube; float _Level;',
  properties: '_Flat ("", 2D) = "" {} _Cube ("", Cube) = "" {} _Level ("", Float) = 0',
});

/** A preset with one of every kind of object, and each of those by its name in the schema. */
function createSample() {
  const parts = {
    texture: { texture: 'builtin:checker' },
    probe: { probe: [0, 0, 0] },
    keyframes: { keys: [[0, 1]] },
    object: { mesh: 'quad', material: 'm' },
    skyMaterial: { material: 'm' },
    light: {},
    quality: {},
    environment: {},
    ambientGradient: {},
    fog: {},
    postStep: { material: 'm' },
    click: { at: [0, 0] },
  };
  const properties = {
    _Flat: parts.texture,
    _Cube: { texture: parts.probe },
    _Level: parts.keyframes,
  };
  const material = { shader: 'a.shader', properties };
  const camera = { background: parts.skyMaterial };
  const ripples = { clicks: [parts.click] };
  const root = {
    materials: { m: material },
    objects: [parts.object],
    camera,
    lights: [parts.light],
    ambient: parts.ambientGradient,
    fog: parts.fog,
    quality: parts.quality,
    environment: parts.environment,
    post: [parts.postStep],
    ripples,
    files: { 'a.shader': SHADER },
  };
  return { ...parts, material, camera, ripples, root };
}

const KINDS = Object.entries({ ...schema.definitions, root: schema }).filter(
  ([, definition]) => definition.additionalProperties === false,
);

async function diagnose(kind, key, value) {
  const parts = createSample();
  parts[kind][key] = value;
  return { preset: parts.root, ...(await renderer.load(parts.root)) };
}

/** The reader's note lists every valid name if none is close to the given one. */
function getChoices([{ notes }]) {
  return notes[0].arguments[0].split(', ').sort();
}

test('the schema has just the keys that the reader knows', async () => {
  assert.deepEqual(KINDS.map(([kind]) => kind).sort(), Object.keys(createSample()).sort());
  for (const [kind, { properties }] of KINDS) {
    const { preset, diagnostics } = await diagnose(kind, 'zzzzzzzzzzzzzzzzzzzzzz', 1);
    assert.deepEqual(getChoices(diagnostics), Object.keys(properties).sort(), kind);
    assert.ok(!isValid(preset), kind);
  }
});

test('both have the same choices, bounds and required keys', async () => {
  for (const [kind, { properties, required = [] }] of KINDS) {
    for (const [key, property] of Object.entries(properties)) {
      assert.ok(property.description, `${kind}.${key}`);
      if (property.enum) {
        const { diagnostics } = await diagnose(kind, key, 'zzzzzzzzzzzzzzzzzzzzzz');
        assert.deepEqual(getChoices(diagnostics), [...property.enum].sort());
      }
      const { minimum, exclusiveMinimum, maximum } = property.anyOf?.[0] ?? property;
      const invalidValues = [minimum - 1, exclusiveMinimum, maximum + 1].filter(Number.isFinite);
      if (required.includes(key)) invalidValues.push(undefined);
      // A click's `object` is read only beside its `point`.
      for (const value of key === 'object' ? [] : invalidValues) {
        const { ok, preset } = await diagnose(kind, key, value);
        assert.ok(!ok && !isValid(preset), `${kind}.${key} = ${value}`);
      }
    }
  }
});

test('both accept every default and example', async () => {
  for (const [kind, { properties }] of KINDS) {
    for (const [key, property] of Object.entries(properties)) {
      const values = [...(property.examples ?? []), property.default ?? []];
      for (const value of 'default' in property ? values : values.slice(0, -1)) {
        const { ok, preset, diagnostics } = await diagnose(kind, key, value);
        assert.ok(ok && isValid(preset), `${kind}.${key}: ${JSON.stringify(diagnostics)}`);
      }
    }
  }
});

test('the schema, the core, the reference and the build name the same built-in images', () => {
  const built = [
    'sky',
    ...readdirSync('dist/assets')
      .filter((file) => file !== 'library.txt')
      .map((file) => file.split('.')[0]),
  ].sort();
  const inSchema = schema.definitions.image.examples.map((name) => name.replace('builtin:', ''));
  const header = readFileSync('core/asset/builtin_names.h', 'utf8');
  const inCore = [...header.matchAll(/"([\w-]+)"/g)].map(([, name]) => name);
  assert.deepEqual(inSchema.sort(), built);
  assert.deepEqual(inCore.sort(), built);
  const reference = readFileSync('docs/presets.md', 'utf8');
  const meshes = schema.definitions.object.properties.mesh.examples;
  const keys = KINDS.flatMap(([, { properties }]) => Object.keys(properties));
  const isMentioned = (name) =>
    reference.includes(`\`${name}\``) || reference.includes(`"${name}"`);
  assert.deepEqual(
    [...built, ...meshes, ...keys].filter((name) => !isMentioned(name)),
    [],
  );
});

test('every shipped preset is valid', () => {
  for (const entry of readdirSync('presets', { withFileTypes: true })) {
    if (!entry.isDirectory()) continue;
    const preset = JSON.parse(readFileSync(`presets/${entry.name}/preset.json`, 'utf8'));
    assert.ok(isValid(preset), `${entry.name}: ${JSON.stringify(isValid.errors)}`);
  }
});
