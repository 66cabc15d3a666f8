// The inspector's edits change one value and leave the rest of the user's text alone.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import * as fc from 'fast-check';
import {
  formatDocument,
  getValueAt,
  parseJson,
  setJson,
} from '../../web/app/document/json-edit.ts';

const TEXT = `{
\t// The water.
\t"a":   { "x" :1.50, "list": [ 1,2 ,3 ] },
\t"b": {}, /* empty */
\t"c": 2 // the last
}`;

test('a value is replaced where it stands', () => {
  assert.equal(setJson(TEXT, ['a', 'x'], 7), TEXT.replace('1.50', '7'));
  assert.equal(setJson(TEXT, ['a', 'list'], [1, 9, 3]), TEXT.replace(',2 ,', ',9 ,'));
  assert.equal(setJson(TEXT, ['a', 'x'], 1.5), TEXT);
});

test('a new member follows the style of its neighbour, after that one’s comment', () => {
  assert.equal(
    setJson(TEXT, ['d'], [1, 2]),
    TEXT.replace('2 // the last', '2, // the last\n\t"d": [1, 2]'),
  );
  assert.equal(setJson(TEXT, ['a', 'y'], true), TEXT.replace('3 ] }', '3 ], "y": true }'));
  assert.equal(setJson(TEXT, ['b', 'p', 'q'], 1), TEXT.replace('{}', '{ "p": { "q": 1 } }'));
});

test('removing a member keeps the comments around it', () => {
  assert.equal(setJson(TEXT, ['b'], undefined), TEXT.replace('\n\t"b": {},', ''));
  assert.equal(
    setJson(TEXT, ['c'], undefined),
    TEXT.replace('{},', '{}').replace('\n\t"c": 2', ''),
  );
});

test('removing a member does not pull the next one into a comment', () => {
  const text = '{ "a": 1, // note\n  "b": 2, "c": 3 }';
  assert.deepEqual({ ...parseJson(setJson(text, ['b'], undefined)) }, { a: 1, c: 3 });
  assert.deepEqual({ ...parseJson(setJson('{ // note\n "a": 1 }', ['a'], undefined)) }, {});
});

test('JSON that does not parse is never rewritten', () => {
  for (const broken of ['{ "a": 1,', '{ "a": 1, }', '{ "a" 1 }', '[1]', '']) {
    assert.equal(setJson(broken, ['a'], 2), broken);
  }
});

const key = fc.constantFrom('a', 'b', 'c', 'é"');
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.integer(),
    fc.string(),
    fc.array(tie('value'), { maxLength: 3 }),
    fc.dictionary(key, tie('value')),
  ),
}));
const plain = (json) => JSON.parse(JSON.stringify(json));
const layouts = [
  JSON.stringify,
  formatDocument,
  (json) => JSON.stringify(json, null, '\t'),
  (json) => JSON.stringify(json, null, 1).replaceAll('\n', ' // a, "comment" }\n'),
];

test('any edit in any layout does what the same edit does to the object', async () => {
  const cases = [
    fc.dictionary(key, fc.dictionary(key, value)),
    key,
    key,
    fc.option(value, { nil: undefined }),
    fc.constantFrom(...layouts),
  ];
  const property = fc.property(...cases, (json, outer, inner, next, layout) => {
    const text = layout(json);
    const edited = setJson(text, [outer, inner], next);
    const isNoChange = next === undefined && getValueAt(json, [outer]) === undefined;
    const expected = isNoChange ? json : { ...json, [outer]: { ...json[outer], [inner]: next } };
    assert.deepEqual(plain(parseJson(edited)), plain(expected));
  });
  await fc.assert(property, { seed: 5, numRuns: 1000 });
});
