// Surface shaders, drawn on a quad that faces the camera. Its normal is -Z, its tangent +X and its
// binormal +Y, and the light is 60 degrees from the normal, so N.L is 0.5.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createQuad, renderScene } from '../frame/test-scene.ts';
import { createShader } from '../support/shaders.ts';

const SUN = { type: 'directional', rotation: [0, 60, 0], color: [1, 1, 1], shadows: false };
const TO_SUN = [-Math.sin(Math.PI / 3), 0, -0.5];
const GREY_BACKGROUND = {
  camera: {
    position: [0, 0, -10],
    target: [0, 0, 0],
    orthographicSize: 2,
    background: [0.4, 0.4, 0.4, 1],
  },
};

function surface(
  options,
  body,
  { input = 'float2 unused;', declare = '', output = '', ...more } = {},
) {
  return createShader(
    `CGPROGRAM
    #pragma surface surf ${options}
    struct Input { ${input} };
    ${declare}
    void surf(Input IN, inout SurfaceOutput${output} o) { ${body} }
    ENDCG`,
    more,
  );
}

function show(material, scene = {}) {
  return renderScene({ m: material }, [createQuad('m')], {
    lights: [SUN],
    ambient: [0, 0, 0],
    ...scene,
  });
}

/** Shows a vector as emission, mapped from -1..1. */
async function expectVector(input, value, expected, before = '') {
  const image = await show(
    surface('Lambert', `${before} o.Emission = (${value}) * 0.5 + 0.5;`, { input }),
  );
  image.expectPixel(
    0,
    0,
    expected.map((c) => c / 2 + 0.5),
    3,
  );
}

test('Lambert is albedo times N.L, plus ambient and emission', async () => {
  const body = 'o.Albedo = float3(0.8, 0.4, 0); o.Emission.b = 0.3;';
  const ambient = [0.25, 0.25, 0.25];
  (await show(surface('Lambert', body), { ambient })).expectPixel(0, 0, [0.6, 0.3, 0.3], 2);
  (await show(surface('Lambert noambient', body), { ambient })).expectPixel(0, 0, [0.4, 0.2, 0.3]);
});

test('further lights are added, without the emission, unless noforwardadd', async () => {
  const lights = [SUN, { ...SUN, color: [0, 0.5, 0] }];
  const body = 'o.Albedo = 0.8; o.Emission = 0.1;';
  (await show(surface('Lambert', body), { lights })).expectPixel(0, 0, [0.5, 0.7, 0.5]);
  const single = await show(surface('Lambert noforwardadd noambient', body), { lights });
  single.expectPixel(0, 0, 0.5);
});

test('BlinnPhong raises N.H to 128 times Specular', async () => {
  const material = surface('BlinnPhong', 'o.Specular = 4 / 128.0; o.Gloss = 0.5;', {
    properties: '_SpecColor ("", Color) = (1, 1, 1, 1)',
  });
  (await show(material)).expectPixel(0, 0, 0.5 * Math.cos(Math.PI / 6) ** 4, 2);
});

test('each form of lighting function gets its arguments', async () => {
  const forms = [
    ['half3 lightDir, half atten', 'half4(-lightDir.z, atten, 0, 1)', [0.5, 1, 0]],
    [
      'half3 lightDir, half3 viewDir, half atten',
      'half4(-lightDir.z, -viewDir.z, atten, 1)',
      [0.5, 1, 1],
    ],
    ['UnityGI gi', 'half4(-gi.light.dir.z, gi.indirect.diffuse.g, 0, 1)', [0.5, 0.25, 0]],
    ['half3 viewDir, UnityGI gi', 'half4(-viewDir.z, gi.indirect.diffuse.g, 0, 1)', [1, 0.25, 0]],
  ];
  for (const [parameters, result, color] of forms) {
    const declare = `half4 LightingOwn(SurfaceOutput s, ${parameters}) { return ${result}; }
      void LightingOwn_GI(SurfaceOutput s, UnityGIInput data, inout UnityGI gi) {
        gi.indirect.diffuse = data.atten / 4;
      }`;
    (await show(surface('Own', '', { declare }))).expectPixel(0, 0, color);
  }
});

test('uv members follow the tiling of their texture', async () => {
  const material = {
    shader: surface('Lambert', 'o.Emission = float3(IN.uv_Map, IN.uv2_Map.x);', {
      input: 'float2 uv_Map; float2 uv2_Map;',
      properties: '_Map ("", 2D) = "white" {}',
    }),
    properties: { _Map: { tiling: [0.5, 1], offset: [0.25, 0] } },
  };
  (await show(material)).expectPixel(1, -1, [0.625, 0.25, 0.625], 3);
});

test('Input is in world space unless the normal is written', async () => {
  await expectVector('float3 worldNormal;', 'IN.worldNormal', [0, 0, -1]);
  await expectVector('float3 viewDir;', 'IN.viewDir', [0, 0, -1], 'float unread = o.Normal.x;');
  await expectVector('float3 worldRefl;', 'normalize(IN.worldRefl)', [0, 0, -1]);
  await expectVector('float3 worldPos;', 'IN.worldPos + 0.5', [0.5, 0.5, 0.5]);
  await expectVector('float4 screenPos;', 'IN.screenPos.xyw / IN.screenPos.w', [0.5, 0.5, 1]);
  await expectVector(
    'float4 tint : COLOR; float side : VFACE;',
    'IN.tint.rgb * -IN.side',
    [-1, -1, -1],
  );
});

test('writing the normal moves Input to tangent space', async () => {
  const tilt = 'o.Normal = float3(0.6, 0, 0.8);';
  await expectVector('float3 viewDir;', 'IN.viewDir', [0, 0, 1], tilt);
  await expectVector(
    'float3 worldNormal; INTERNAL_DATA',
    'WorldNormalVector(IN, o.Normal)',
    [0.6, 0, -0.8],
    tilt,
  );
  await expectVector(
    'float3 worldRefl; INTERNAL_DATA',
    'WorldReflectionVector(IN, o.Normal)',
    [0.96, 0, -0.28],
    tilt,
  );
});

test('a normal counts as written through helpers, and not in unreached code', async () => {
  const declare = `void tilt(out half3 n) { n = half3(-0.6, 0, 0.8); }
    void bump(inout SurfaceOutput s) { tilt(s.Normal); }`;
  const tilted = await show(surface('Lambert', 'o.Albedo = 1; bump(o);', { declare }));
  tilted.expectPixel(0, 0, -0.6 * TO_SUN[0] - 0.8 * TO_SUN[2]);
  const untouched = await show(surface('Lambert', 'o.Emission = -o.Normal;', { declare }));
  untouched.expectPixel(0, 0, [0, 0, 1]);
});

test('vertex: moves vertices and fills custom members; finalcolor: has the last word', async () => {
  const declare = `void vert(inout appdata_full v, out Input o) { v.vertex.xy *= 0.5; o.own = float3(0.2, 0.4, 0.6); }
    void last(Input IN, SurfaceOutput o, inout fixed4 color) { color.rgb = color.bgr; }`;
  const image = await show(
    surface('Lambert vertex:vert finalcolor:last', 'o.Emission = IN.own;', {
      input: 'float3 own;',
      declare,
    }),
  );
  image.expectPixel(0.9, 0, [0.6, 0.4, 0.2]);
  image.expectPixel(1.1, 0, 0);
});

test('the alpha and decal modes blend as Unity does', async () => {
  const expected = {
    '': 0.5,
    alpha: 0.5 * 0.25 + 0.4 * 0.75,
    'alpha:fade': 0.5 * 0.25 + 0.4 * 0.75,
    'alpha:premul': 0.5 + 0.4 * 0.75,
    'decal:add': 0.9,
    'decal:blend': 0.5 * 0.25 + 0.4 * 0.75,
    'alphatest:_Cutoff': 0.4,
  };
  for (const [option, value] of Object.entries(expected)) {
    const material = surface(`Lambert ${option}`, 'o.Albedo = 1; o.Alpha = 0.25;', {
      properties: '_Cutoff ("", Float) = 0.3',
    });
    (await show(material, GREY_BACKGROUND)).expectPixel(0, 0, value);
  }
});

test('addshadow casts the shadow of the moved and clipped surface', async () => {
  const caster = (options) =>
    surface(`Lambert vertex:vert ${options}`, 'clip(IN.worldPos.y);', {
      input: 'float3 worldPos;',
      declare: 'void vert(inout appdata_base v) { v.vertex.z -= 0.5; }',
    });
  const materials = (options) => ({
    wall: surface('Lambert addshadow', 'o.Albedo = 1;'),
    caster: caster(options),
  });
  const objects = [createQuad('wall'), createQuad('caster', [-1, 0, -0.5], 1)];
  const scene = { lights: [{ ...SUN, shadows: true }], ambient: [0, 0, 0] };
  const shadowX = -1 + Math.tan(Math.PI / 3);
  const image = await renderScene(materials('addshadow'), objects, scene);
  image.expectPixel(shadowX, 0.25, 0);
  image.expectPixel(shadowX, -0.25, 0.5);
  (await renderScene(materials(''), objects, scene)).expectPixel(shadowX, 0.25, 0.5);
});

test("errors are reported at the user's lines", async () => {
  const cases = [
    [surface('Lambert', 'o.Albedo = missing;'), /"line":5\b/],
    [surface('Standard', ''), /Standard lighting needs a SurfaceOutputStandard.*"line":2\b/],
    [surface('Toon', ''), /unknown lighting model Toon/],
    [surface('Lambert vertex:vert', ''), /no function void vert\(inout appdata_full v\)/],
  ];
  for (const [material, message] of cases) await assert.rejects(show(material), message);
});
