// The preset that a bare shader gets.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createPass } from '../frame/test-scene.ts';
import { getCenterPixel, getPixel } from '../support/images.ts';
import { openRenderer } from '../support/renderer.ts';
import { createShader } from '../support/shaders.ts';

const { engine } = await openRenderer();

/** Every starter must load cleanly, both as the bare shader and as the JSON that the user sees. */
async function loadStarter(text, { file = 'a.shader', mesh = undefined } = {}) {
  const files = new Map([[`dir/${file}`, text]]);
  const json = await engine.starterPreset({ entry: `dir/${file}`, files }, mesh);
  files.set('dir/preset.json', json);
  for (const entry of files.keys()) {
    const { ok, diagnostics } = await engine.load({ entry, files });
    assert.ok(
      ok && diagnostics.every((d) => d.file.endsWith('.shader')),
      JSON.stringify(diagnostics),
    );
  }
  const preset = JSON.parse(json);
  return { ...preset, subject: preset.objects[0], values: preset.materials.main.properties };
}

const MAIN = '_MainTex ("Base (RGB) Gloss (A)", 2D) = "white" {}';
const TEXTURED = 'return tex2D(_MainTex, i.uv);';
const LIT = 'return float4(i.normal, 1);';
const withMain = (body, state = '') =>
  createPass(body, { declare: 'sampler2D _MainTex, _Bloom;', state });

test('the mesh suits what the shader reads and what it is called', async () => {
  const getMesh = async (body, file) =>
    (await loadStarter(createShader(withMain(body), { properties: MAIN }), { file })).subject.mesh;
  assert.equal(await getMesh(TEXTURED, 'a.shader'), 'quad');
  assert.equal(await getMesh(LIT, 'a.shader'), 'smooth-sphere');
  assert.equal(await getMesh(LIT, 'My "Toon".shader'), 'knot');
  assert.equal(await getMesh(LIT, 'DeepWater.shader'), 'plane');
  assert.equal(await getMesh(LIT, 'ScrewDriver.shader'), 'smooth-sphere');
  assert.equal(
    (await loadStarter(createShader(createPass(LIT)), { mesh: 'cube' })).subject.mesh,
    'cube',
  );
});

test("textures follow each property's type, default, name and label", async () => {
  const flat = (name, fallback = 'white', label = '') =>
    `${name} ("${label}", 2D) = "${fallback}" {}`;
  const properties = [
    ...[MAIN, flat('_A', 'bump'), flat('_SpecMask'), flat('_Ramp'), flat('_B', 'white', '噪声')],
    ...[flat('_EmissionMap', 'black'), '_C ("", Cube) = "" {}', '_D ("", 3D) = "" {}'],
  ].join(' ');
  const { values, camera } = await loadStarter(createShader(createPass(LIT), { properties }));
  const names = Object.values(values).map(({ texture }) => texture.replace('builtin:', ''));
  assert.deepEqual(names, [
    'bricks',
    'bricks-normal',
    'bricks-mask',
    'ramp-toon',
    'noise',
    'sunset',
    'noise-3d',
  ]);
  assert.equal(values._Ramp.wrap, 'clamp');
  assert.equal(camera.background, values._C.texture);
});

test('defaults that would show nothing are replaced, and no others', async () => {
  const properties = `_Color ("", Color) = (0, 0, 0, 1) _OutlineColor ("", Color) = (0, 0, 0, 1)
    _Cutoff ("", Range(0, 4)) = 4 _Gloss ("", Range(0, 1)) = 1`;
  const { values } = await loadStarter(createShader(createPass(LIT), { properties }));
  assert.deepEqual(values, { _Color: [1, 1, 1, 1], _Cutoff: 2 });
});

test('an image effect goes in post, and bloom is chained through its own texture', async () => {
  const state = 'Cull Off ZWrite Off ZTest Always';
  const simple = await loadStarter(createShader(withMain(TEXTURED, state), { properties: MAIN }));
  assert.deepEqual(
    [simple.post, simple.values, simple.subject.material],
    [[{ material: 'main', geometry: 'quad' }], {}, 'stage'],
  );
  const passes = [TEXTURED, TEXTURED, 'return tex2D(_Bloom, i.uv);'].map((body) =>
    withMain(body, state),
  );
  const bloom = await loadStarter(
    createShader(passes.join(''), { properties: `${MAIN} _Bloom ("", 2D) = "" {}` }),
  );
  assert.deepEqual(
    bloom.post.map(({ pass, from, to }) => [pass, from, to]),
    [
      [0, undefined, '_Bloom'],
      [1, '_Bloom', '_Bloom'],
      [2, undefined, undefined],
    ],
  );
});

test('a skybox is the background, and glass has things behind it', async () => {
  const sky = await loadStarter(
    createShader(createPass(LIT), { tags: '"PreviewType" = "Skybox"' }),
  );
  assert.equal(sky.camera.background, 'main');
  const solid = await loadStarter(createShader(createPass(LIT)));
  const glass = await loadStarter(createShader(`GrabPass {} ${createPass(LIT)}`));
  assert.equal(glass.objects.length, solid.objects.length + 3);
});

test('shaders that show nothing alone get auxiliary geometry', async () => {
  const countPixels = async (state, matches) => {
    await loadStarter(createShader(createPass('return float4(1, 0, 1, 1);', { state })));
    const { data } = await engine.render({ width: 64, height: 36 });
    const pixels = Array.from({ length: data.length / 4 }, (_, i) => data.subarray(4 * i));
    return pixels.filter(matches).length;
  };
  const isSubject = ([red, green, blue]) => red === 255 && green === 0 && blue === 255;
  const fullCount = await countPixels('', isSubject);
  for (const state of [
    'ZTest Greater',
    'Stencil { Ref 7 Comp Equal }',
    'Stencil { Ref 7 Comp Less }',
    'Stencil { Comp NotEqual }',
  ]) {
    const fraction = (await countPixels(state, isSubject)) / fullCount;
    assert.ok(fraction > 0.4 && fraction < 0.6, `${state} shows ${fraction} of the subject`);
  }
  const isYellowProp = ([, green, blue]) => green > 2 * blue;
  const mask = 'ColorMask 0 ZWrite Off Stencil { Ref 3 Pass Replace }';
  assert.ok((await countPixels(mask, isYellowProp)) > 10);
  assert.equal(await countPixels(`${mask} ZTest Never`, isYellowProp), 0);
});

test('a shader with an error still gets a starter preset', async () => {
  const files = new Map([['a.shader', `Shader "Half" { Properties { ${MAIN} } SubSh`]]);
  const preset = JSON.parse(await engine.starterPreset({ entry: 'a.shader', files }));
  assert.equal(preset.materials.main.shader, 'a.shader');
});

const URP_PASS = `Pass { HLSLPROGRAM
  #pragma vertex vert
  #pragma fragment frag
  #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
  float4 vert(float3 position : POSITION) : SV_POSITION { return TransformObjectToHClip(position); }
  float4 frag() : SV_Target { return 0.5; }
  ENDHLSL }`;

test('a URP shader starts in URP and linear, and any other in gamma', async () => {
  const urp = await loadStarter(
    createShader(URP_PASS, { tags: '"RenderPipeline" = "UniversalPipeline"' }),
  );
  assert.deepEqual([urp.pipeline, urp.colorSpace], ['urp', 'linear']);
  assert.deepEqual(
    getCenterPixel(await engine.render({ width: 9, height: 9 })),
    [188, 188, 188, 255],
  );
  const builtIn = await loadStarter(createShader(createPass(LIT)));
  assert.deepEqual([builtIn.pipeline, builtIn.colorSpace], ['builtin', 'gamma']);
});

test('normalMap follows the channels that the shader reads', async () => {
  const getSetting = async (normal) => {
    const body = createPass(`float4 texel = tex2D(_Map, i.uv); return float4(${normal}, 1);`, {
      declare: 'sampler2D _Map;',
    });
    const { values } = await loadStarter(
      createShader(body, { properties: '[Normal] _Map ("", 2D) = "bump" {}' }),
    );
    return values._Map.normalMap;
  };
  assert.equal(await getSetting('UnpackNormal(texel)'), true);
  assert.equal(await getSetting('texel.agg'), true);
  assert.equal(await getSetting('texel.rgb'), false);
});

test('an image effect whose vertices are in clip space gets a triangle', async () => {
  const text = createShader(`Pass { Cull Off ZWrite Off ZTest Always CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    float4 vert(float2 p : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION { return float4(p, 0, 1); }
    float4 frag(float2 uv : TEXCOORD0) : SV_Target { return float4(uv, 0, 1); }
    ENDCG }`);
  assert.equal((await loadStarter(text)).post[0].geometry, 'triangle');
  assert.deepEqual(getPixel(await engine.render({ width: 2, height: 2 }), 0, 0), [64, 191, 0, 255]);
});

test('a second layer that defaults to white does not hide the first', async () => {
  const body = `float4 layer = tex2D(_DetailTex, i.uv);
    return float4(lerp(tex2D(_MainTex, i.uv), layer, layer.a).rgb, 1);`;
  const properties = `${MAIN} _DetailTex ("2nd Layer", 2D) = "white" {}`;
  const text = createShader(createPass(body, { declare: 'sampler2D _MainTex, _DetailTex;' }), {
    properties,
  });
  const { values } = await loadStarter(text);
  assert.deepEqual(
    [values._MainTex.texture, values._DetailTex.texture],
    ['builtin:picture', 'builtin:sprite'],
  );
});

test('uniforms that only a script would set are reported, and such textures are filled', async () => {
  const declare = `float _Progress, _Unused, _HitU, _R; float4 _Points[2], _MainTex_ST;
    sampler2D _MainTex, _NoiseTex, _CameraDepthTexture, _Behind;`;
  const body = `return _Progress + _Points[1] + _HitU + _R + _MainTex_ST + _LightColor0 +
    tex2D(_MainTex, i.uv) + tex2D(_NoiseTex, i.uv) + tex2D(_CameraDepthTexture, i.uv) + tex2D(_Behind, i.normal.xy);`;
  const text = createShader(`GrabPass { "_Behind" } ${createPass(body, { declare })}`, {
    properties: MAIN,
  });
  const project = { entry: 'a.shader', files: new Map([['a.shader', text]]) };
  const uniforms = await engine.scriptUniforms(project);
  assert.deepEqual(
    Object.fromEntries(uniforms.map(({ name, scalarCount }) => [name, scalarCount])),
    { _Progress: 1, _Points: 8, _NoiseTex: 0 },
  );
  assert.equal((await loadStarter(text)).values._NoiseTex.texture, 'builtin:noise');
  const { diagnostics } = await engine.load(project, { set: { _Points: [1] } });
  const line = text.split('\n').findIndex((source) => source.includes('float _Progress')) + 1;
  assert.deepEqual(
    diagnostics.map((item) => [item.code, item.arguments[0], item.line]),
    [['unset-uniform', '_Progress', line]],
  );
});

async function renderFullFrame(text, width, height) {
  const files = new Map([['a.shader', text]]);
  files.set('preset.json', await engine.fullFramePreset({ entry: 'a.shader', files }));
  assert.deepEqual((await engine.load({ entry: 'preset.json', files })).diagnostics, []);
  return engine.render({ width, height });
}

test('a full-frame preset spans the UVs at any aspect ratio, and keeps the main texture', async () => {
  const body = 'return float4(i.uv, _MainTex_TexelSize.z == 512, 1);';
  const text = createShader(createPass(body, { declare: 'float4 _MainTex_TexelSize;' }), {
    properties: MAIN,
  });
  const wide = await renderFullFrame(text, 10, 2);
  assert.deepEqual(
    [getPixel(wide, 0, 1), getPixel(wide, 9, 0)],
    [
      [13, 64, 255, 255],
      [242, 191, 255, 255],
    ],
  );
  assert.deepEqual(getPixel(await renderFullFrame(text, 2, 10), 0, 9), [64, 13, 255, 255]);
});

test('a full-frame preset gives a world-space ray marcher a ray in every pixel', async () => {
  const text = createShader(createPass('return float4(i.world - _WorldSpaceCameraPos > 0, 1);'));
  const image = await renderFullFrame(text, 16, 2);
  assert.deepEqual(
    [getPixel(image, 0, 1), getPixel(image, 15, 0)],
    [
      [0, 0, 255, 255],
      [255, 255, 255, 255],
    ],
  );
});

test('an uber shader gets only its main texture', async () => {
  const masks = Array.from({ length: 11 }, (_, i) => `_Mask${i} ("", 2D) = "white" {}`);
  const getNames = async (others) =>
    Object.keys(
      (
        await loadStarter(
          createShader(createPass(LIT), { properties: [MAIN, ...others].join(' ') }),
        )
      ).values,
    );
  assert.deepEqual(await getNames(masks), ['_MainTex']);
  assert.equal((await getNames(masks.slice(1))).length, 11);
});
