// Evaluates HLSL expressions against the library and reads them back as numbers. Each expression
// gets a column of the image, each component a row, and a value is spread over red, green and blue.
import assert from 'node:assert/strict';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';

const MAX_MAGNITUDE = 64; // values lie within this of zero
const STEPS = 2 ** 24;

export const renderer = await openRenderer();

export const CORE = 'Packages/com.unity.render-pipelines.core/ShaderLibrary/';
export const URP = 'Packages/com.unity.render-pipelines.universal/ShaderLibrary/';

/** A number or vector as an HLSL literal. */
export function hlsl(value) {
  return Array.isArray(value) ? `float${value.length}(${value.map(hlsl)})` : value.toFixed(8);
}

export function call(name, ...values) {
  return `${name}(${values.map((value) => (typeof value === 'string' ? value : hlsl(value)))})`;
}

function createShader(cases, includes, declare) {
  const choices = cases.map(([expression, expected], index) => {
    const padding = ', 0'.repeat(4 - [expected].flat().length);
    return `if (cell.x == ${index}) value = float4(${expression}${padding});`;
  });
  return `Shader "Evaluate" { SubShader { Pass { Cull Off ZTest Always
    HLSLPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #pragma target 3.0
    ${includes.map((name) => (name.startsWith('#') ? name : `#include "${name}"`)).join('\n')}
    ${declare}
    float4 vert(float4 position : POSITION) : SV_POSITION { return float4(position.xy * 2, 0.5, 1); }
    float4 frag(float4 pixel : SV_POSITION) : SV_Target {
      int2 cell = pixel.xy;
      float4 value = 0;
      ${choices.join('\n')}
      uint code = (value[3 - cell.y] + ${MAX_MAGNITUDE}) * ${STEPS / (2 * MAX_MAGNITUDE)};
      return float4(code >> 16, (code >> 8) & 255, code & 255, 255) / 255;
    }
    ENDHLSL
  } } }`;
}

/**
 * Checks `cases`, each [expression, expected number or vector]. `includes` lists file names and
 * directives. The pass is drawn on an object with the transform `object`, in the scene `scene`.
 */
export async function expectValues(includes, cases, options = {}) {
  const { declare = '', tolerance = 2e-4, properties = {}, object = {}, scene = {} } = options;
  await loadOrThrow(renderer, {
    materials: { m: { shader: 'm.shader', properties } },
    objects: [{ mesh: 'quad', material: 'm', ...object }],
    files: { 'm.shader': createShader(cases, includes, declare).replace(...getOutput(scene)) },
    ...scene,
  });
  const { data } = await renderer.render({ width: cases.length, height: 4 });
  for (const [column, [expression, expected]] of cases.entries()) {
    const actual = [expected].flat().map((_, row) => {
      const [high, middle, low] = data.subarray((row * cases.length + column) * 4);
      return ((high * 65536 + middle * 256 + low) / STEPS) * 2 * MAX_MAGNITUDE - MAX_MAGNITUDE;
    });
    const isClose = [expected]
      .flat()
      .every((value, i) => Math.abs(actual[i] - value) <= tolerance * Math.max(1, Math.abs(value)));
    assert.ok(isClose, `${expression} is ${actual}, not ${expected}`);
  }
}

/** A linear scene's image is encoded as sRGB, so the shader decodes its bytes first. */
function getOutput(scene) {
  const decoded = 'float4 c = $1; return c <= 0.04045 ? c / 12.92 : pow((c + 0.055) / 1.055, 2.4);';
  return [/return (float4\(code .*);/, scene.colorSpace === 'linear' ? decoded : '$&'];
}
