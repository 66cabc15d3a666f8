// Scenes and a check for pass reuse, shared by the tests of both back ends.
import assert from 'node:assert/strict';
import type { FrameOptions, TestRenderer } from '../gl/test-renderer.ts';

/** A result is retained in the second or third frame that repeats it, and restored after that. */
const TIMES = [0, 0.1, 0.2, 0.3, 0.4, 1.1, 1.2, 1.3, 1.4, 1.5, 2.1, 2.1, 2.1, 2.1, 0.4];

/** Asserts that playing the loaded scene gives the pixels of frames drawn without reuse. */
export async function assertPlaybackMatchesSeeking(
  renderer: TestRenderer,
  options: Partial<FrameOptions> = {},
): Promise<Uint8Array[]> {
  const frames = TIMES.map((time) => ({ width: 161, height: 91, time, ...options }));
  const expected = [];
  for (const frame of frames) {
    expected.push(await renderer.render({ ...frame, disablesPassReuse: true }));
  }
  for (const [index, frame] of frames.entries()) {
    const difference = Buffer.compare(await renderer.render(frame), expected[index]);
    assert.equal(difference, 0, `frame ${index}, at time ${frame.time}, differs`);
  }
  return expected;
}

function createShader(queue: string, state: string, color: string, grab = ''): string {
  return `Shader "T" { Properties { _Level ("Level", Float) = 1 }
    SubShader { Tags { "Queue" = "${queue}" } ${grab} Pass { ${state}
    CGPROGRAM
    #pragma vertex vert_img
    #pragma fragment frag
    #include "UnityCG.cginc"
    sampler2D _GrabTexture, _CameraDepthTexture;
    float _Level;
    float4 frag(v2f_img i) : SV_Target { return ${color}; }
    ENDCG } } }`;
}

/** Is `first` until time 1, and `second` from time 1.05. */
function createStep(first: unknown, second: unknown) {
  return {
    keys: [
      [1, first],
      [1.05, second],
    ],
  };
}

const MOVING = {
  keys: [
    [0, [-1, 1, 0]],
    [2, [1, 1, 0]],
  ],
};
const GLASS = createShader(
  'Transparent',
  '',
  'tex2D(_GrabTexture, i.uv) * frac(_Time.y) + tex2D(_CameraDepthTexture, i.uv).r * 5',
  'GrabPass {}',
);

function createScene(objects: object[], files: Record<string, string> = {}, options = {}) {
  const shaders = { glass: GLASS, ...files };
  const names = Object.keys(shaders);
  return {
    materials: {
      lit: { shader: 'builtin:Legacy Shaders/Diffuse' },
      ...Object.fromEntries(names.map((name) => [name, { shader: `${name}.shader` }])),
    },
    files: Object.fromEntries(names.map((name) => [`${name}.shader`, shaders[name]])),
    objects: [
      { mesh: 'plane', material: 'lit' },
      { mesh: 'cube', material: 'lit', position: [0, 0.5, 1] },
      { mesh: 'quad', material: 'glass', position: [1.5, 1, -1] },
      ...objects,
    ],
    camera: { position: [0, 3, -5], target: [0, 0.5, 0] },
    lights: [{ type: 'directional', rotation: [50, -30, 0], shadows: true }],
    ...options,
  };
}

const STENCIL_WRITER = 'Stencil { Ref 1 Pass Replace }';
const STENCIL_READER = createShader(
  'Transparent+1',
  'ZTest Always Stencil { Ref 1 Comp NotEqual }',
  '0.5',
);
/** Enters the view at time 1. */
const LATE_READER = {
  mesh: 'quad',
  material: 'reader',
  scale: 3,
  position: createStep([90, 0, 0], [-1, 1, 0]),
};

export const PLAYBACK_SCENES: Record<string, object> = {
  'a caster that moves among static ones': createScene([
    { mesh: 'sphere', material: 'lit', position: MOVING },
  ]),
  'a static caster that moves once': createScene([
    { mesh: 'sphere', material: 'lit', position: createStep([-1, 1, 0], [0, 1, 0]) },
  ]),
  'a property that changes once': createScene(
    [{ mesh: 'cube', material: 'flat', properties: { _Level: createStep(0.2, 0.9) } }],
    { flat: createShader('Geometry', '', '_Level') },
  ),
  'a caster outside the view that moves once': createScene([
    { mesh: 'cube', material: 'lit', position: createStep([2, 6, -4], [3, 6, -4]) },
  ]),
  'a stencil test that follows a restored pass without stencil': createScene([LATE_READER], {
    reader: STENCIL_READER,
  }),
  'stencil values from a restored pass': createScene(
    [LATE_READER, { mesh: 'cube', material: 'writer', position: [-1, 1, 0] }],
    { reader: STENCIL_READER, writer: createShader('Geometry', STENCIL_WRITER, '1') },
  ),
};
