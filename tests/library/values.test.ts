// Each row of the .tsv files is a call and the value that Unity's own includes give for it, in
// linear colour space: 2022.3.62 for the Built-in pipeline, and URP 14.0.11.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { expectValues, renderer, URP } from './evaluate.ts';

const CASES_PER_SHADER = 64;
const INCLUDES = {
  'builtin-values.tsv': ['UnityCG.cginc', 'UnityPBSLighting.cginc', 'UnityUI.cginc'],
  'urp-values.tsv': [`${URP}Core.hlsl`, `${URP}Lighting.hlsl`],
};

for (const [file, includes] of Object.entries(INCLUDES)) {
  test(`every call in ${file} returns Unity's value`, async () => {
    const rows = readFileSync(join(import.meta.dirname, file), 'utf8')
      .trim()
      .split('\n');
    const cases = rows
      .map((row) => row.split('\t'))
      .map(([expression, values]) => [expression, values.split(' ').map(Number)]);
    const options = { tolerance: 1e-3, scene: { colorSpace: 'linear' } };
    for (let start = 0; start < cases.length; start += CASES_PER_SHADER) {
      await expectValues(includes, cases.slice(start, start + CASES_PER_SHADER), options);
    }
  });
}

test('unityVersion selects the includes that a material is checked against', async () => {
  const shader = `Shader "Version" { SubShader { Pass { HLSLPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
    #if UNITY_VERSION >= 60000000
    float4 frag() : SV_Target { return missingInUnity6; }
    #else
    float4 frag() : SV_Target { return missingIn2022; }
    #endif
    ENDHLSL } } }`;
  for (const [unityVersion, name] of [
    ['2022.3', /missingIn2022/],
    ['6', /missingInUnity6/],
  ]) {
    const { diagnostics } = await renderer.load({
      unityVersion,
      materials: { m: { shader: 'm.shader' } },
      objects: [{ mesh: 'quad', material: 'm' }],
      files: { 'm.shader': shader },
    });
    assert.match(diagnostics[0].message, name);
  }
});

test('unityVersion selects the UNITY_VERSION that a material is drawn with', async () => {
  const expression = 'UNITY_VERSION >= 60000000';
  await expectValues([], [[expression, 0]]);
  await expectValues([], [[expression, 1]], { scene: { unityVersion: '6' } });
});
