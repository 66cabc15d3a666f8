// A small scene for tests of the frame: an orthographic camera looks along +Z at the square
// -2..2, so a point in the world is easy to find in the image.
import assert from 'node:assert/strict';
import { loadOrThrow, openRenderer } from '../support/renderer.ts';
import { createPassText, createShader } from '../support/shaders.ts';

const SIZE = 128;
const renderer = await openRenderer();

/** A pass whose fragment function has `body`, and sees i.world, i.normal, i.uv and i.screen. */
export function createPass(body, { state = '', declare = '' } = {}) {
  return createPassText(body, {
    state,
    declare: `#include "UnityCG.cginc"
      #include "Lighting.cginc"
      #include "AutoLight.cginc"
      ${declare}`,
    inputs: 'appdata_base v',
    members: `float4 pos : SV_POSITION; float3 world : TEXCOORD0; float3 normal : TEXCOORD1;
      float2 uv : TEXCOORD2; float4 screen : TEXCOORD3; SHADOW_COORDS(4) UNITY_FOG_COORDS(5)`,
    vertex: `o.pos = UnityObjectToClipPos(v.vertex);
      o.world = mul(unity_ObjectToWorld, v.vertex).xyz;
      o.normal = UnityObjectToWorldNormal(v.normal);
      o.uv = v.texcoord.xy;
      o.screen = ComputeScreenPos(o.pos);
      TRANSFER_SHADOW(o);
      UNITY_TRANSFER_FOG(o, o.pos);`,
  });
}

export function createFlatShader(color, options = {}) {
  return createShader(createPass(`return float4(${color});`, options), options);
}

export function createQuad(material, position = [0, 0, 0], size = 4, options = {}) {
  return { mesh: 'quad', material, position, scale: [size, size, 1], ...options };
}

/** `materials` maps a name to a shader's text, or to a material with that text as its `shader`. */
export async function renderScene(materials, objects, options = {}, time = 0) {
  const preset = {
    materials: {},
    files: {},
    objects,
    camera: {
      position: [0, 0, -10],
      target: [0, 0, 0],
      orthographicSize: 2,
      background: [0, 0, 0, 1],
    },
    ...options,
  };
  for (const [name, given] of Object.entries(materials)) {
    const material = typeof given === 'string' ? { shader: given } : given;
    preset.files[`${name}.shader`] = material.shader;
    preset.materials[name] = { ...material, shader: `${name}.shader` };
  }
  const diagnostics = await loadOrThrow(renderer, preset);
  const { data } = await renderer.render({ width: SIZE, height: SIZE, time });
  const getPixel = (x, y) => {
    const start = (Math.floor(((2 - y) / 4) * SIZE) * SIZE + Math.floor(((x + 2) / 4) * SIZE)) * 4;
    return [...data.subarray(start, start + 3)];
  };
  const expectPixel = (x, y, color, tolerance = 1) => {
    const expected = (typeof color === 'number' ? [color, color, color] : color).map(
      (c) => c * 255,
    );
    const isClose = getPixel(x, y).every((value, i) => Math.abs(value - expected[i]) <= tolerance);
    assert.ok(isClose, `at ${x}, ${y}: ${getPixel(x, y)}, not ${expected}`);
  };
  return { getPixel, expectPixel, diagnostics };
}
