import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createShader } from '../support/shaders.ts';
import { createFlatShader, createPass, createQuad, renderScene } from './test-scene.ts';

const TRANSPARENT = '"Queue" = "Transparent"';
const BLENDED = { state: 'Blend SrcAlpha OneMinusSrcAlpha ZWrite Off', tags: TRANSPARENT };
const PERSPECTIVE = {
  position: [0, 0, -10],
  target: [0, 0, 0],
  fov: 22.62,
  background: [0, 0, 0, 1],
};

test('transparent objects are drawn back to front, and queues come before distance', async () => {
  const materials = {
    red: createFlatShader('1, 0, 0, 0.5', BLENDED),
    green: createFlatShader('0, 1, 0, 0.5', BLENDED),
  };
  const objects = [createQuad('red'), createQuad('green', [0, 0, 1])];
  (await renderScene(materials, objects)).expectPixel(0, 0, [0.5, 0.25, 0]);
  const requeued = { ...materials, green: { shader: materials.green, queue: 3001 } };
  (await renderScene(requeued, objects)).expectPixel(0, 0, [0.25, 0.5, 0]);
});

test('the sky covers queue 2500 where it wrote no depth, but not queue 2501', async () => {
  const camera = { ...PERSPECTIVE, background: 'builtin:sky' };
  const red = createFlatShader('1, 0, 0, 1', { state: 'ZWrite Off' });
  const covered = await renderScene({ m: { shader: red, queue: 2500 } }, [createQuad('m')], {
    camera,
  });
  assert.ok(covered.getPixel(0, 1)[2] > 128);
  (
    await renderScene({ m: { shader: red, queue: 2501 } }, [createQuad('m')], { camera })
  ).expectPixel(0, 1, [1, 0, 0]);
});

test('a sky material gets its direction in TEXCOORD0', async () => {
  const sky = createShader(`Pass { ZWrite Off CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    float4 vert(float4 v : POSITION, inout float3 d : TEXCOORD0) : SV_POSITION { return UnityObjectToClipPos(v); }
    float4 frag(float3 d : TEXCOORD0) : SV_Target { return float4(normalize(d) * 0.5 + 0.5, 1); }
    ENDCG }`);
  const camera = {
    position: [5, 5, 5],
    target: [5, 5, 4],
    fov: 90,
    background: { material: 'sky' },
  };
  const image = await renderScene({ sky }, [], { camera });
  image.expectPixel(
    1,
    1,
    [-0.5, 0.5, -1].map((c) => c / Math.sqrt(1.5) / 2 + 0.5),
    2,
  );
});

test('a mirrored object keeps its front face', async () => {
  const materials = { m: createFlatShader('unity_WorldTransformParams.w < 0, 1, 0, 1') };
  (
    await renderScene(materials, [createQuad('m', [0, 0, 0], 4, { scale: [-4, 4, 1] })])
  ).expectPixel(0, 0, [1, 1, 0]);
});

test('an unnamed grab is taken at every use, and a named one once a frame', async () => {
  for (const [name, expected] of [
    ['', 0.5],
    ['"_GrabTexture"', 0.25],
  ]) {
    const brighten = createPass('return tex2Dproj(_GrabTexture, i.screen) + 0.25;', {
      declare: 'sampler2D _GrabTexture;',
    });
    const materials = {
      m: createShader(`GrabPass { ${name} } ${brighten}`, { tags: TRANSPARENT }),
    };
    (await renderScene(materials, [createQuad('m'), createQuad('m', [0, 0, 1])])).expectPixel(
      0,
      0,
      expected,
    );
  }
});

test('the depth texture holds the opaque objects that have a caster pass', async () => {
  const depth = 'LinearEyeDepth(tex2Dproj(_CameraDepthTexture, i.screen).r) / 20';
  const materials = {
    reader: createFlatShader(`(${depth}).xxx, 1`, {
      declare: 'sampler2D _CameraDepthTexture;',
      tags: TRANSPARENT,
    }),
    caster: createFlatShader('1, 1, 1, 1', { fallback: 'Fallback "Diffuse"' }),
    other: createFlatShader('1, 1, 1, 1'),
  };
  const objects = [
    createQuad('reader'),
    createQuad('caster', [-1, 1, 2], 1),
    createQuad('other', [1, 1, 2], 1),
  ];
  const image = await renderScene(materials, objects, { camera: PERSPECTIVE });
  image.expectPixel(-0.8, 0.8, 12 / 20);
  image.expectPixel(0.8, 0.8, 1);
  image.expectPixel(-0.8, -0.8, 1);
});

test('the depth-normals texture holds view-space normals and linear depth', async () => {
  const body = `float depth; float3 normal;
    DecodeDepthNormal(tex2Dproj(_CameraDepthNormalsTexture, i.screen), depth, normal);
    return float4(normal.xz, depth * _ProjectionParams.z / 20, 1);`;
  const materials = {
    reader: createShader(createPass(body, { declare: 'sampler2D _CameraDepthNormalsTexture;' }), {
      tags: TRANSPARENT,
    }),
    wall: createFlatShader('1, 1, 1, 1', { tags: '"RenderType" = "Opaque"' }),
  };
  const objects = [
    createQuad('reader'),
    createQuad('wall', [0, 0, 2], 2, { rotation: [0, -30, 0] }),
  ];
  (await renderScene(materials, objects, { camera: PERSPECTIVE })).expectPixel(0, 0, [
    0.5,
    Math.sqrt(0.75),
    0.6,
  ]);
});

test('keywords pick a variant, and the first of a set is the default', async () => {
  const body = '\n#if SECOND\nreturn 0.5;\n#elif FIRST\nreturn 0.25;\n#endif\nreturn 1;';
  const text = createShader(createPass(body, { declare: '#pragma multi_compile FIRST SECOND' }));
  (await renderScene({ m: text }, [createQuad('m')])).expectPixel(0, 0, 0.25);
  (await renderScene({ m: { shader: text, keywords: ['SECOND'] } }, [createQuad('m')])).expectPixel(
    0,
    0,
    0.5,
  );
});

test("objects that share a material keep their own values, at the frame's time", async () => {
  const materials = {
    m: {
      shader: createFlatShader('_V, _Time.y / 4, _SinTime.w, 1', { declare: 'float _V;' }),
      properties: { _V: 0.25 },
    },
  };
  const objects = [
    createQuad('m', [-1, 0, 0], 1, {
      properties: {
        _V: {
          keys: [
            [0, 0],
            [2, 1],
          ],
        },
      },
    }),
    createQuad('m', [1, 0, 0], 1),
  ];
  const image = await renderScene(materials, objects, {}, 1);
  image.expectPixel(-1, 0, [0.5, 0.25, Math.sin(1)]);
  image.expectPixel(1, 0, [0.25, 0.25, Math.sin(1)]);
});

test('a shader with only a deferred pass says why it is invisible', async () => {
  const materials = {
    m: createFlatShader('1, 1, 1, 1', { state: 'Tags { "LightMode" = "Deferred" }' }),
  };
  const image = await renderScene(materials, [createQuad('m')]);
  image.expectPixel(0, 0, 0);
  assert.deepEqual(
    image.diagnostics.map((d) => d.code),
    ['no-forward-pass'],
  );
});

// A probe at x = 20 stands in a room whose walls show where they are.
function drawProbe(
  direction,
  { name = '_Cube', level = 0, wall = 'saturate((i.world - float3(20, 0, 0)) / 4 + 0.5)' } = {},
) {
  const isOwn = name === '_Cube';
  const lookup = isOwn
    ? 'texCUBElod(_Cube, float4(d, LEVEL))'
    : 'UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, d, LEVEL)';
  const declare = `#define LEVEL ${level}\n${isOwn ? 'samplerCUBE _Cube;' : ''}`;
  const materials = {
    mirror: {
      shader: createShader(
        createPass(`float3 d = float3(${direction}); return ${lookup};`, {
          declare,
          state: 'Cull Off',
        }),
      ),
      properties: { [name]: { texture: { probe: [20, 0, 0] } } },
    },
    room: createFlatShader(`${wall}, 1`, { state: 'Cull Front' }),
  };
  const objects = [
    createQuad('mirror'),
    { mesh: 'sphere', material: 'mirror', position: [20, 0, 0] },
    { mesh: 'cube', material: 'room', position: [20, 0, 0], scale: [4, 4, 4] },
  ];
  return renderScene(materials, objects);
}

test('a probe sees each wall the right way round, and not the objects that use it', async () => {
  const directions = [
    [1, 0.5, 0.25],
    [-1, 0.5, 0.25],
    [0.5, 1, 0.25],
    [0.5, -1, 0.25],
    [0.5, 0.25, 1],
    [0.5, 0.25, -1],
  ];
  for (const direction of directions) {
    (await drawProbe(direction)).expectPixel(
      0,
      0,
      direction.map((c) => c / 2 + 0.5),
    );
  }
  (await drawProbe([1, 0.5, 0.25], { name: 'unity_SpecCube0' })).expectPixel(
    0,
    0,
    [1, 0.75, 0.625],
  );
});

test("a probe's levels are blurred across its faces, and follow what it sees", async () => {
  // White on one side of the plane through an edge of the cube, so the edge reads half.
  const wall = '(i.world.x - 20 > i.world.z).xxx';
  (await drawProbe([1, 0, 1], { level: 4, wall })).expectPixel(0, 0, 0.5, 4);
  (await drawProbe([1, 0, 0.9], { level: 0, wall })).expectPixel(0, 0, 1);
  const [blurred] = (await drawProbe([1, 0, 0.9], { level: 4, wall })).getPixel(0, 0);
  assert.ok(blurred > 135 && blurred < 220, `${blurred}`);
});

const effect = (...bodies) =>
  createShader(
    bodies
      .map((body) =>
        createPass(`float4 c = tex2D(_MainTex, i.uv); ${body}`, {
          declare: 'sampler2D _MainTex, _Kept; float4 _MainTex_TexelSize;',
        }),
      )
      .join(''),
    { properties: '_MainTex ("", 2D) = "white" {}' },
  );
const corner = { source: createFlatShader('0.8, 0.8, 0.8, 1') };
const upperLeft = [createQuad('source', [-1, 1, 0], 2)];

test('post steps apply in turn, upright, with passes and repeats', async () => {
  const materials = { ...corner, effect: effect('return c / 2;', 'return c + 0.1;') };
  const post = [
    { material: 'effect', pass: 0, repeat: 2 },
    { material: 'effect', pass: 1 },
  ];
  const image = await renderScene(materials, upperLeft, { post });
  image.expectPixel(-1, 1, 0.3);
  image.expectPixel(-1, -1, 0.1);
  image.expectPixel(1, 1, 0.1);
});

test('a named target is a texture to later steps, at its own scale', async () => {
  const materials = {
    ...corner,
    effect: effect(
      'return c / 2;',
      'return c - tex2D(_Kept, i.uv) / 2;',
      'return _MainTex_TexelSize.z / 64;',
    ),
  };
  const keep = { material: 'effect', pass: 0, scale: 0.25, to: '_Kept' };
  (
    await renderScene(materials, upperLeft, { post: [keep, { material: 'effect', pass: 1 }] })
  ).expectPixel(-1, 1, 0.6);
  const measure = { material: 'effect', pass: 2, from: '_Kept', scale: 0.5 };
  (await renderScene(materials, upperLeft, { post: [keep, measure] })).expectPixel(0, 0, 32 / 64);
});

test('a post step that blends does so over the image', async () => {
  const materials = {
    ...corner,
    tint: createFlatShader('0.5, 1, 0, 1', { state: 'Blend DstColor Zero' }),
  };
  (await renderScene(materials, upperLeft, { post: ['tint'] })).expectPixel(-1, 1, [0.4, 0.8, 0]);
});

test("a material's property beats a global of the same name", async () => {
  const options = {
    properties: '_MainLightColor ("", Color) = (0.2, 0.4, 0.6, 1)',
    declare: 'float4 _MainLightColor;',
  };
  (
    await renderScene({ m: createFlatShader('_MainLightColor', options) }, [createQuad('m')])
  ).expectPixel(0, 0, [0.2, 0.4, 0.6]);
});

test('the sky stays behind distant objects in a deep view', async () => {
  const camera = { ...PERSPECTIVE, near: 0.01, far: 100000, background: 'builtin:sky' };
  (
    await renderScene(
      { m: createFlatShader('1, 0, 0, 1') },
      [createQuad('m', [0, 0, 90000], 9000)],
      { camera },
    )
  ).expectPixel(0, 0, [1, 0, 0]);
});

test('a perspective camera still has an orthographic size', async () => {
  const materials = { m: createFlatShader('unity_OrthoParams.xyw / 10, 1') };
  (await renderScene(materials, [createQuad('m')], { camera: PERSPECTIVE })).expectPixel(
    0,
    0,
    [0.5, 0.5, 0],
  );
});

test('a layer of the dither mask passes its own share of each 4x4 block', async () => {
  const body = `float sum = 0;
    for (int k = 0; k < 16; k++) sum += tex3Dlod(_DitherMaskLOD, float4((k % 4 + 8.5) / 4, (k / 4 + 0.5) / 4, i.uv.x, 0)).a;
    return sum / 16;`;
  const image = await renderScene(
    { m: createShader(createPass(body, { declare: 'sampler3D _DitherMaskLOD;' })) },
    [createQuad('m')],
  );
  image.expectPixel(-1.9, 0, 0);
  image.expectPixel(-0.9, 0, 4 / 16);
  image.expectPixel(1.9, 0, 1);
});

test("a post step's geometry comes from the preset, not from the shader", async () => {
  const materials = {
    clipSpace: createShader(`Pass { CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      float4 vert(float4 v : POSITION) : SV_POSITION { return float4(v.xy, 0.5, 1); }
      float4 frag() : SV_Target { return 1; }
      ENDCG }`),
  };
  const drawStep = (geometry) =>
    renderScene(materials, [], { post: [{ material: 'clipSpace', geometry }] });
  const triangle = await drawStep('triangle');
  triangle.expectPixel(-1, 1, 1);
  triangle.expectPixel(1, -1, 1);
  // The unit square, unprojected, covers one quarter of clip space.
  const square = await drawStep('quad');
  square.expectPixel(-1, 1, 0);
  square.expectPixel(1, -1, 1);
});

test("the depth-normals texture cuts out by the texture's alpha times _Color's", async () => {
  const reader = createFlatShader(
    'DecodeFloatRG(tex2Dproj(_CameraDepthNormalsTexture, i.screen).zw).xxx, 1',
    {
      declare: 'sampler2D _CameraDepthNormalsTexture;',
      tags: TRANSPARENT,
    },
  );
  const leaf = createFlatShader('_Color.a * _Cutoff * tex2D(_MainTex, 0)', {
    declare: 'sampler2D _MainTex; float4 _Color; float _Cutoff;',
    properties:
      '_MainTex ("", 2D) = "white" {} _Color ("", Color) = (1, 1, 1, 1) _Cutoff ("", Float) = 0.5',
    tags: '"RenderType" = "TransparentCutout"',
  });
  const objects = [
    createQuad('reader'),
    createQuad('leaf', [-1, 0, 2], 1, { properties: { _Color: [1, 1, 1, 0.6] } }),
    createQuad('leaf', [1, 0, 2], 1, { properties: { _Color: [1, 1, 1, 0.4] } }),
  ];
  const image = await renderScene({ reader, leaf }, objects, {
    camera: { ...PERSPECTIVE, far: 24 },
  });
  image.expectPixel(-0.8, 0, 0.5);
  image.expectPixel(0.8, 0, 1);
});
