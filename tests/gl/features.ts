// Small scenes, each about something that GL does differently from Direct3D, or not at all.
import { createPngUrl } from '../support/images.ts';
import { createPassText, createShader } from '../support/shaders.ts';

const CAMERA = { position: [0, 0, -4], target: [0, 0, 0], fov: 50, background: [0.1, 0.2, 0.3, 1] };

interface Pass {
  state?: string;
  declare?: string;
  members?: string;
  vertex?: string;
  parameters?: string;
}

/** The fragment function has `body`, and sees i.pos and i.uv. */
function createPass(body: string, options: Pass = {}): string {
  const { declare = '', members = '', vertex = '' } = options;
  return createPassText(body, {
    ...options,
    declare: `#include "UnityCG.cginc"\n${declare}`,
    inputs: 'appdata_full v, uint id : SV_VertexID, uint instance : SV_InstanceID',
    members: `float4 pos : SV_POSITION; float2 uv : TEXCOORD0; ${members}`,
    vertex: `o.pos = UnityObjectToClipPos(v.vertex); o.uv = v.texcoord.xy; ${vertex}`,
  });
}

interface Layer {
  passes: string;
  shaderProperties?: string;
  properties?: object;
  object?: object;
}

/** One object for each layer, drawn in order. */
function createScene(layers: Layer[], options: object = {}) {
  const preset = { materials: {}, files: {}, objects: [], camera: CAMERA, ...options };
  for (const [i, { passes, shaderProperties = '', properties, object }] of layers.entries()) {
    preset.files[`${i}.shader`] = createShader(passes, { properties: shaderProperties });
    preset.materials[`m${i}`] = { shader: `${i}.shader`, queue: 2000 + i, properties };
    preset.objects.push({ mesh: 'quad', material: `m${i}`, scale: [3, 3, 3], ...object });
  }
  return preset;
}

export function createQuadScene(body: string, options: Pass = {}, layer: Partial<Layer> = {}) {
  return createScene([{ passes: createPass(body, options), ...layer }]);
}

const STRIPES = 'stripes.png';
const TILTED = { rotation: [60, 20, 0] };
const GRADIENT = createPass('return float4(i.uv, 0.5, 0.6);');
const createWhitePass = (state: string) => createPass('return 1;', { state });

function createTexturedScene(body: string, declare: string, texture: object = {}) {
  const properties = { _Tex: { texture: 'builtin:uv-grid', ...texture } };
  return createQuadScene(
    body,
    { declare },
    { shaderProperties: '_Tex ("", 2D) = "" {}', properties },
  );
}

function createBlendScene(state: string) {
  const top = createPass('return float4(0.7, i.uv.yx, 0.3);', { state });
  return createScene([{ passes: GRADIENT + top }]);
}

function createStencilScene(write: string, read: string) {
  const mark = createPass('return 0;', {
    state: `ColorMask 0 ZWrite Off Cull Off Stencil { ${write} }`,
  });
  return createScene([
    { passes: mark, object: { mesh: 'sphere', scale: [2, 2, 2] } },
    { passes: createWhitePass(`Stencil { ${read} }`) },
  ]);
}

const SIDES = createPass('return float4(facing > 0, facing < 0, i.uv.x, 1);', {
  state: 'Cull Off',
  parameters: ', float facing : VFACE',
});

function withStripes(preset: { files: object }) {
  const image = createPngUrl(64, 64, (x) => (x & 4 ? [255, 255, 255, 255] : [0, 0, 0, 255]));
  return { ...preset, files: { ...preset.files, [STRIPES]: image } };
}

const TWO_TONE = createPngUrl(8, 8, (x, y) => ((x ^ y) & 2 ? [255, 80, 0, 255] : [0, 80, 255, 60]));

/** Spheres on a floor that recedes through all four cascades. */
function createLitScene(shaderName: string, lights: object[]) {
  const spheres = [0, 4, 14, 45].map((z) => ({
    mesh: 'sphere',
    material: 'm',
    position: [z / 8, 0.6 + z / 8, z],
    scale: 1 + z / 5,
  }));
  return {
    materials: { m: { shader: `builtin:${shaderName}` } },
    objects: [{ mesh: 'plane', material: 'm', scale: 20 }, ...spheres],
    camera: { ...CAMERA, position: [0, 3, -4], target: [0, 0, 3] },
    lights,
    ambient: [0.1, 0.1, 0.1],
    files: {
      'cookie.png': TWO_TONE,
      'cube.png': createPngUrl(48, 8, (x) => [5 * x, 200, 99, 5 * x]),
    },
  };
}

const SUN = { type: 'directional', rotation: [50, 60, 0], intensity: 0.5 };
const SPOT = { type: 'spot', position: [-2, 4, 0], rotation: [60, 90, 0], spotAngle: 70 };
const POINT = { type: 'point', position: [1.5, 2, 1], intensity: 2 };
const LIGHTS = {
  'shadow cascades': [SUN, { ...SUN, rotation: [40, -80, 0], intensity: 0.3 }],
  'point and spot shadows': [SPOT, POINT].map((light) => ({
    ...light,
    shadows: true,
    intensity: 3,
  })),
  cookies: [
    { ...SUN, cookie: 'cookie.png', cookieSize: 8 },
    { ...SPOT, cookie: 'cookie.png', intensity: 3 },
    { ...POINT, cookie: 'cube.png' },
  ],
};
const LIT_SCENES = ['Standard', 'Universal Render Pipeline/Lit'].flatMap((shaderName) =>
  Object.entries(LIGHTS).map(([name, lights]) => [
    `${name} with ${shaderName}`,
    createLitScene(shaderName, lights),
  ]),
);

/** A PONDMESH file of two side-by-side triangles, each a submesh, with UV sets 0 and 3. */
function createSubmeshFile(): string {
  const parts = [
    Buffer.from('PONDMESH'),
    Uint32Array.of(2, 6, 2, 1, 2),
    Uint8Array.of(2, 0, 0, 4, 0, 0, 0, 0),
    Float32Array.of(-0.5, -0.5, 0, -0.5, 0.5, 0, 0, -0.5, 0, 0, -0.5, 0, 0, 0.5, 0, 0.5, -0.5, 0),
    Float32Array.from({ length: 12 }, (_, i) => (i % 3) / 2),
    Float32Array.from({ length: 24 }, (_, i) => (i % 5) / 4),
    Uint32Array.of(0, 1, 2, 3, 4, 5, 1, 1),
  ];
  const bytes = Buffer.concat(
    parts.map((part) => new Uint8Array(part.buffer, part.byteOffset, part.byteLength)),
  );
  return `data:application/octet-stream;base64,${bytes.toString('base64')}`;
}

/** The first submesh shows a four-component UV set, and the second what missing data reads as. */
function createSubmeshScene() {
  const createColorPass = (color: string) =>
    createPass('return i.color;', {
      members: 'float4 color : COLOR;',
      vertex: `o.color = ${color};`,
    });
  const { materials, files } = createScene([
    { passes: createColorPass('v.texcoord3.wzyx') },
    { passes: createColorPass('float4(v.texcoord2.xw, v.texcoord2.z, 1)') },
  ]);
  return {
    materials,
    objects: [{ mesh: 'two.pondmesh', materials: ['m0', 'm1'], scale: 3 }],
    camera: CAMERA,
    files: { ...files, 'two.pondmesh': createSubmeshFile() },
  };
}

export const FEATURES: Record<string, object> = {
  ...Object.fromEntries(LIT_SCENES),
  'submeshes and further UV sets': createSubmeshScene(),
  instances: createQuadScene(
    'return float4(i.uv, i.instance / 3, 1);',
    {
      members: 'float instance : TEXCOORD1;',
      vertex: 'o.instance = instance; o.pos.x += (instance - 1.5) * 0.4 * o.pos.w;',
    },
    { object: { instances: 4 } },
  ),
  // Drivers differ in subpixel precision and in diagonal lines, so the vertices are at pixel centres
  // and the lines are horizontal.
  ...Object.fromEntries(
    ['points', 'lines', 'triangles'].map((topology) => [
      `procedural ${topology}`,
      createQuadScene(
        'return float4(i.id % 7 / 6.0, 1, 0, 1);',
        {
          members: 'nointerpolation uint id : TEXCOORD1;',
          vertex: `o.id = id;
            float2 at = sin(float2(id * 1.1, id / 2 * 2.3) + instance) * 0.45 + 0.5;
            o.pos = float4((floor(at * _ScreenParams.xy) + 0.5) / _ScreenParams.xy * 2 - 1, 0.5, 1);`,
        },
        {
          object: {
            mesh: undefined,
            procedural: { topology, vertexCount: topology === 'points' ? 1000 : 8 },
            instances: 2,
          },
        },
      ),
    ]),
  ),
  'flat varyings come from the first vertex': createQuadScene(
    'return float4(i.id % 7 / 6.0, i.corner, 1);',
    {
      members: 'nointerpolation uint id : TEXCOORD1; nointerpolation float2 corner : TEXCOORD2;',
      vertex: 'o.id = id; o.corner = o.uv;',
    },
    { object: { mesh: 'cube', rotation: [30, 40, 0], scale: [2, 2, 2] } },
  ),
  'noperspective varyings': createQuadScene(
    'return float4(4 * abs(i.level - i.uv), 0, 1);',
    { members: 'noperspective float2 level : TEXCOORD1;', vertex: 'o.level = o.uv;' },
    { object: TILTED },
  ),
  'the fragment position': createQuadScene(
    'return float4(i.pos.xy / 128, i.pos.z * 4 + i.pos.w / 10, 1);',
    {},
    { object: TILTED },
  ),
  'front faces, also when mirrored': createScene([
    { passes: SIDES, object: { position: [-1.2, 0, 0], scale: [1, 2, 1] } },
    { passes: SIDES, object: { rotation: [0, 180, 0], scale: [1, 2, 1] } },
    { passes: SIDES, object: { position: [1.2, 0, 0], scale: [-1, 2, 1] } },
  ]),
  'the signs of derivatives': createQuadScene(
    'return float4(0.5 + 20 * float2(ddx(i.uv.x), ddy(i.uv.y)), 0, 1);',
  ),
  'derivatives after a discard': createQuadScene(`
    clip(fmod(floor(i.pos.x) + floor(i.pos.y), 2) - 0.5);
    float2 square = i.uv * i.uv;
    return float4(40 * ddx(square.x), 40 * ddy(square.y), 1, 1);`),
  'NaN in saturate, min, max and the image': createQuadScene(
    `float nan = sqrt(-1 - i.uv.x), number = 0.25 + 0.5 * i.uv.y;
    float least = i.uv.x < 0.5 ? min(nan, number) : min(number, nan);
    float most = i.uv.x < 0.5 ? max(nan, number) : max(number, nan);
    return float4(saturate(nan) + least, most, nan, 1);`,
  ),
  'depth written by the shader': createScene([
    { passes: GRADIENT },
    {
      passes: createPass('depth = i.uv.x * 0.15; return 1;', {
        parameters: ', out float depth : SV_Depth',
      }),
    },
  ]),
  'clipping at the near plane': createQuadScene(
    'return float4(i.uv, 1, 1);',
    {},
    {
      object: { rotation: [80, 0, 0], position: [0, -0.1, -3.5] },
    },
  ),
  'vertices with a clip w of zero': createQuadScene(
    'return float4(frac(i.uv * 4), 1, 1);',
    {},
    {
      object: { mesh: 'plane', position: [0, -1, -4], scale: [4, 1, 4] },
    },
  ),
  'depth clamped instead of clipped': createScene(
    [
      {
        passes: createPass('return float4(i.uv, i.pos.z, 1);', { state: 'ZClip False' }),
        object: TILTED,
      },
      {
        passes: createWhitePass('ZClip False'),
        object: { position: [0.8, 0, 0], scale: [1, 3, 1] },
      },
    ],
    { camera: { ...CAMERA, near: 3.6, far: 4.5 } },
  ),
  'polygon offset': createScene([
    { passes: GRADIENT, object: TILTED },
    { passes: createWhitePass('Offset 1, 1'), object: { ...TILTED, scale: [3, 1, 1] } },
    { passes: createWhitePass('Offset -1, -1'), object: { ...TILTED, scale: [1, 3, 1] } },
  ]),
  'stencil masks': createStencilScene(
    'Ref 7 WriteMask 5 Pass Replace',
    'Ref 13 ReadMask 7 Comp Equal',
  ),
  'stencil for each face': createStencilScene(
    'PassFront IncrWrap PassBack Invert',
    'Ref 0 Comp Less',
  ),
  'separate alpha blending, read back by a later pass': createScene([
    {
      passes:
        GRADIENT +
        createPass('return float4(0.2, 0.4, 0.6, i.uv.x);', {
          state: 'Blend DstColor SrcColor, One Zero',
        }) +
        createWhitePass('Blend DstAlpha OneMinusDstAlpha ColorMask RB'),
    },
  ]),
  'subtracting blends': createBlendScene('BlendOp RevSub Blend SrcAlpha One'),
  'a saturated alpha as the destination factor': createBlendScene('Blend One SrcAlphaSaturate'),
  'min and max blends': createBlendScene('BlendOp Min, Max Blend One One'),
  'colours above 1 survive blending and grabs': createScene([
    {
      passes:
        createPass('return float4(8 * i.uv, 4, 1);') +
        createPass('return 0.5;', { state: 'Blend DstColor Zero' }),
    },
    {
      passes: `GrabPass {} ${createPass('return tex2Dproj(_GrabTexture, i.grab).bgra / 4;', {
        declare: 'sampler2D _GrabTexture;',
        members: 'float4 grab : TEXCOORD1;',
        vertex: 'o.grab = ComputeGrabScreenPos(o.pos);',
      })}`,
      object: { position: [0, 0.4, -0.5], scale: [2, 1, 1] },
    },
  ]),
  'linear colour': { ...createBlendScene('Blend SrcAlpha OneMinusSrcAlpha'), colorSpace: 'linear' },
  'texel reads inside and outside': createTexturedScene(
    `float width, height, levels;
    _Tex.GetDimensions(3, width, height, levels);
    float3 texel = _Tex.Load(int3((i.pos.xy - 40) * 1.3, i.uv.x > 0.9 ? 40 : 3)).rgb;
    return float4(texel.rg, (width + levels) / 256, 1);`,
    'Texture2D _Tex;',
  ),
  'mirrored trilinear sampling at a given level': createTexturedScene(
    'return tex2Dlod(_Tex, float4(i.uv * 3 - 1, 0, 4 + 2 * i.uv.x));',
    'sampler2D _Tex;',
    { wrap: 'mirror', filter: 'trilinear' },
  ),
  'an inline sampler with a wrap mode for each axis': createTexturedScene(
    'return _Tex.SampleLevel(s_linear_mirrorOnceU_repeatV, i.uv * 3 - 1.5, 3);',
    'Texture2D _Tex; SamplerState s_linear_mirrorOnceU_repeatV;',
  ),
  // Implementations place their taps differently, so the stripes run along the axis of anisotropy.
  // Isotropic filtering would read level 3, which is uniformly grey.
  'anisotropic filtering': withStripes(
    createTexturedScene(
      'return tex2D(_Tex, i.uv, float2(1.0 / 64, 0), float2(0, 8.0 / 64));',
      'sampler2D _Tex;',
      { texture: STRIPES, anisotropy: 8 },
    ),
  ),
  'a texture read in the vertex stage': createQuadScene(
    'return i.color;',
    {
      declare: 'sampler2D _Tex;',
      members: 'float4 color : COLOR;',
      vertex: 'o.color = tex2Dlod(_Tex, float4(o.uv, 0, 4));',
    },
    {
      shaderProperties: '_Tex ("", 2D) = "" {}',
      properties: { _Tex: { texture: 'builtin:uv-grid' } },
      object: { mesh: 'sphere' },
    },
  ),
  'a hundred varyings': createQuadScene(
    'float4 sum = 0; [unroll] for (int n = 0; n < 25; n++) sum += i.many[n] * i.many[n]; return sum / 25;',
    {
      members: 'float4 many[25] : TEXCOORD1;',
      vertex:
        '[unroll] for (int n = 0; n < 25; n++) o.many[n] = sin(n + float4(o.uv, o.uv.yx * 2));',
    },
  ),
  'a long uniform array, read past its end': createQuadScene(
    'return _Many[(int)i.pos.x * 10];',
    { declare: 'float4 _Many[1000];' },
    {
      properties: {
        _Many: Array.from({ length: 1000 }, (_, n) => [n / 999, (n % 70) / 69, 0.5, 0.25]),
      },
    },
  ),
};
