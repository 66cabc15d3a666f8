// The Chinese catalogue has exactly the message templates that the sources have.
import assert from 'node:assert/strict';
import { globSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { translateTemplate } from '../../web/app/i18n/catalogue.ts';
import { CATALOGUE } from '../../web/app/i18n/zh/index.ts';
import { createInlinePreset, createShader } from '../engine/fixtures.ts';
import { createEngine } from '../support/engine.ts';
import { CONVERSION, extractTemplates } from '../support/message-templates.ts';

const templates = extractTemplates();
const engine = await createEngine();

test('every template has a translation', () => {
  const missing = [...templates].filter(([template]) => !Object.hasOwn(CATALOGUE, template));
  assert.deepEqual(
    missing.map(([template, file]) => `${file}: ${template}`),
    [],
  );
});

test('no translation is stale', () => {
  assert.deepEqual(
    Object.keys(CATALOGUE).filter((template) => !templates.has(template)),
    [],
  );
});

test('a translation has a placeholder for each conversion, and no other', () => {
  const mismatched = Object.entries(CATALOGUE).filter(([template, translation]) => {
    const conversions = template.replaceAll('%%', '').match(CONVERSION) ?? [];
    const expected = new Set(conversions.map((_, index) => `{${index}}`));
    return expected.symmetricDifference(new Set(translation.match(/\{\d*\}/g))).size > 0;
  });
  assert.deepEqual(mismatched, []);
});

async function check(entry, text) {
  const { diagnostics } = await engine.check({ entry, files: new Map([[entry, text]]) });
  return diagnostics.flatMap((diagnostic) => [diagnostic, ...(diagnostic.notes ?? [])]);
}

const translate = (it) => translateTemplate(CATALOGUE, it.template, it.arguments);

test('arguments are filled in, also after the path of a JSON value', async () => {
  assert.deepEqual((await check('a.shader', createShader('return 1 1;'))).map(translate), [
    "'1' 之前缺少 ';'",
  ]);
  const preset = JSON.stringify(createInlinePreset(createShader('return 1;'), { time: true }));
  assert.deepEqual((await check('preset.json', preset)).map(translate), [
    'time：此处应为数字，但遇到了 true',
  ]);
});

// This catches a template that the extraction misses.
test('every message of damaged shaders and presets is translated', async () => {
  const untranslated = new Set();
  const seen = new Set();
  for (const file of globSync('presets/{pond,glass}/*.{shader,json}')) {
    const text = readFileSync(file, 'utf8');
    const tokens = [...text.matchAll(/\w+|\S/g)];
    for (const { 0: token, index } of tokens.filter((_, position) => position % 7 === 0)) {
      const damaged = text.slice(0, index) + text.slice(index + token.length);
      for (const message of await check(file, damaged)) {
        seen.add(message.template);
        if (translate(message) === undefined) untranslated.add(message.template);
      }
    }
  }
  assert.deepEqual([...untranslated], []);
  assert.ok(seen.size > 20);
});
