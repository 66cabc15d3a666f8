// Unity's .mat files, in each form that Unity has written.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { readUnityMaterial } from '../../web/import/unity/material-values.ts';

const HEAD = `%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  m_Name: Pond
  m_Shader: {fileID: 4800000, guid: 0000000000000000e000000000000000, type: 3}
  m_CustomRenderQueue: 2450
`;

const NEW = `${HEAD}  m_ValidKeywords:
  - _FOAM_ON
  - DEEP
  m_InvalidKeywords:
  - STALE
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:
    - _MainTex:
        m_Texture: {fileID: 0}
        m_Scale: {x: 2, y: 3}
        m_Offset: {x: 0.5, y: 0}
    m_Ints: []
    m_Floats:
    - _Depth: -0.25
    m_Colors:
    - _Color: {r: 1, g: 0.5, b: 0, a: 1}
`;

const OLD = `${HEAD}  m_ShaderKeywords: _FOAM_ON
    DEEP
  m_SavedProperties:
    serializedVersion: 2
    m_TexEnvs:
      data:
        first:
          name: _MainTex
        second:
          m_Texture: {fileID: 0}
          m_Scale: {x: 2, y: 3}
          m_Offset: {x: .5, y: 0}
    m_Floats:
      data:
        first:
          name: _Depth
        second: -.25
      data:
        first:
          name: _Level
        second: 1e-05
    m_Colors:
      data:
        first:
          name: _Color
        second: {r: 1, g: .5, b: 0, a: 1}
`;

const EXPECTED = {
  properties: {
    _MainTex: { tiling: [2, 3], offset: [0.5, 0] },
    _Depth: -0.25,
    _Color: [1, 0.5, 0, 1],
  },
  keywords: ['_FOAM_ON', 'DEEP'],
  queue: 2450,
};

test('the new form, also beside another document and from Windows', () => {
  const other = '--- !u!114 &-1\nMonoBehaviour:\n  version: 5\n';
  for (const text of [NEW, NEW + other, `\uFEFF${NEW.replaceAll('\n', '\r\n')}`]) {
    assert.deepEqual(readUnityMaterial('a.mat', text), EXPECTED);
  }
});

test('the old forms, with a repeated key or a list of pairs', () => {
  const expected = { ...EXPECTED, properties: { ...EXPECTED.properties, _Level: 0.00001 } };
  assert.deepEqual(readUnityMaterial('a.mat', OLD), expected);
  assert.deepEqual(
    readUnityMaterial('a.mat', OLD.replaceAll('data:\n        first', '- first')),
    expected,
  );
});

test("a queue of -1 is the shader's own", () => {
  assert.ok(!('queue' in readUnityMaterial('a.mat', NEW.replace('2450', '-1'))));
});

test('errors have a message and a location', () => {
  const read = (text) => () => readUnityMaterial('a.mat', text);
  assert.throws(read('\0\0\x01binary'), /it is damaged/);
  assert.throws(read(NEW.replace('-0.25', '-0,25')), { line: 22, column: 15, message: /_Depth/ });
  assert.throws(read(NEW.replace('g: 0.5', 'g: 0,5')), { line: 24, message: /_Color/ });
  assert.throws(read(NEW.slice(0, -9)), /damaged/);
});
