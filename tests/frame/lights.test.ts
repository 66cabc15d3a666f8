import assert from 'node:assert/strict';
import { test } from 'node:test';
import { decodeSrgb, encodeSrgb } from '../support/numbers.ts';
import { createShader } from '../support/shaders.ts';
import { ADD, BASE, createSun, LIT, LIT_SHADER } from './lit-shaders.ts';
import { createFlatShader, createPass, createQuad, renderScene } from './test-scene.ts';

test("the default light points as Unity's does", async () => {
  const image = await renderScene(
    { m: createFlatShader('_WorldSpaceLightPos0.xyz * 0.5 + 0.5, 1') },
    [createQuad('m')],
  );
  image.expectPixel(
    0,
    0,
    [0.3214, 0.766, -0.5567].map((c) => c / 2 + 0.5),
  );
});

test('the brightest directional light is the main one, and the others are added', async () => {
  const lights = [createSun({ color: [0.2, 0, 0] }), createSun({ color: [0, 0.6, 0] })];
  (
    await renderScene({ m: createShader(createPass(LIT, BASE)) }, [createQuad('m')], { lights })
  ).expectPixel(0, 0, [0, 0.6, 0]);
  (await renderScene({ m: LIT_SHADER }, [createQuad('m')], { lights })).expectPixel(
    0,
    0,
    [0.2, 0.6, 0],
  );
});

test('a point light falls off as 1 / (1 + 25 (d / range)^2), and ends at its range', async () => {
  const light = { type: 'point', position: [0, 0, -1], color: [1, 1, 1] };
  const wide = await renderScene({ m: LIT_SHADER }, [createQuad('m')], {
    lights: [{ ...light, range: 10 }],
  });
  wide.expectPixel(0, 0, 1 / (1 + 25 / 100));
  wide.expectPixel(1, 0, 1 / (1 + (25 * 2) / 100), 2);
  const short = await renderScene({ m: LIT_SHADER }, [createQuad('m')], {
    lights: [{ ...light, range: 1.5 }],
  });
  short.expectPixel(0, 0, 1 / (1 + 25 / 2.25));
  short.expectPixel(1.2, 0, 0, 0);
});

test('a spot light fills its cone and no more', async () => {
  const spot = { type: 'spot', position: [0, 0, -2], rotation: [0, 0, 0], color: [1, 1, 1] };
  const image = await renderScene({ m: LIT_SHADER }, [createQuad('m')], {
    lights: [{ ...spot, range: 20, spotAngle: 60 }],
  });
  const edge = 2 * Math.tan(Math.PI / 6);
  image.expectPixel(0, 0, 1 / (1 + (25 * 4) / 400));
  assert.ok(image.getPixel(0, edge - 0.15)[0] > 0);
  image.expectPixel(0, edge + 0.05, 0, 0);
});

test('a shader with no ForwardAdd pass gets point lights per vertex', async () => {
  const body = `#ifdef VERTEXLIGHT_ON
    return float4(unity_4LightPosX0.x, unity_LightColor[0].g, unity_4LightAtten0.x, 1);
    #endif
    return 0;`;
  const lights = [{ type: 'point', position: [0.5, 0, -1], color: [1, 0.75, 1], range: 10 }];
  const declare = `${BASE.declare}\n#pragma multi_compile _ VERTEXLIGHT_ON`;
  const image = await renderScene(
    { m: createShader(createPass(`\n${body}`, { ...BASE, declare })) },
    [createQuad('m')],
    {
      lights,
    },
  );
  image.expectPixel(0, 0, [0.5, 0.75, 0.25]);
});

test('flat ambient light is the same in the macro and in the harmonics', async () => {
  const ambient = [0.2, 0.4, 0.6];
  for (const color of ['UNITY_LIGHTMODEL_AMBIENT.rgb', 'ShadeSH9(float4(0.6, 0, 0.8, 1))']) {
    (
      await renderScene({ m: createFlatShader(`${color}, 1`) }, [createQuad('m')], { ambient })
    ).expectPixel(0, 0, ambient);
  }
});

test('a gradient ambient is the cosine-weighted mean over the hemisphere', async () => {
  // Light max(y, 0) gives 2/3 facing up, 2/(3 pi) facing sideways and nothing facing down.
  const scene = {
    colorSpace: 'linear',
    ambient: { sky: [1, 1, 1], equator: [0, 0, 0], ground: [0, 0, 0] },
  };
  const color = 'ShadeSH9(float4(0, 1, 0, 1)).r, ShadeSH9(float4(1, 0, 0, 1)).r, 0, 1';
  const image = await renderScene({ m: createFlatShader(color) }, [createQuad('m')], scene);
  image.expectPixel(0, 0, [encodeSrgb(2 / 3), encodeSrgb(2 / (3 * Math.PI)), 0], 3);
});

test('linear colour space decodes colours, blends in linear light and encodes the image', async () => {
  const options = {
    declare: 'float4 _Color;',
    properties: '_Color ("", Color) = (0.5, 0.5, 0.5, 1)',
  };
  const materials = { m: createFlatShader('_Color', { ...options, state: 'Blend One One' }) };
  const image = await renderScene(materials, [createQuad('m'), createQuad('m', [2, 0, 0])], {
    colorSpace: 'linear',
  });
  image.expectPixel(-1, 0, 0.5);
  image.expectPixel(1, 0, encodeSrgb(2 * decodeSrgb(0.5)));
});

test('fog follows its formula in each mode', async () => {
  const body = 'float4 color = 1; UNITY_APPLY_FOG(i.fogCoord, color); return color;';
  const materials = { m: createShader(createPass(body, { declare: '#pragma multi_compile_fog' })) };
  const camera = { position: [0, 0, -10], target: [0, 0, 0], near: 0.01 };
  const cases = [
    [{ mode: 'linear', start: 5, end: 25 }, 0.75],
    [{ mode: 'exp', density: 0.05 }, Math.exp(-0.5)],
    [{ mode: 'exp2', density: 0.05 }, Math.exp(-0.25)],
  ];
  for (const [fog, kept] of cases) {
    (
      await renderScene(materials, [createQuad('m')], { camera, fog: { ...fog, color: [0, 0, 0] } })
    ).expectPixel(0, 0, kept);
  }
});

test('the baked sky follows the sun', async () => {
  const materials = {
    m: createFlatShader('UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, float3(0, 1, 0), 0)'),
  };
  const zenith = async (pitch) =>
    (
      await renderScene(materials, [createQuad('m')], {
        lights: [createSun({ rotation: [pitch, 0, 0] })],
      })
    ).getPixel(0, 0)[2];
  assert.ok((await zenith(30)) > 4 * (await zenith(-30)));
});

const createPointLights = (count) =>
  Array.from({ length: count }, (_, i) => ({
    type: 'point',
    position: [0, 0, -1],
    color: [1, 1, 1],
    intensity: (i + 1) / 10,
    range: 1000,
  }));

test('the brightest lights are per pixel, up to the pixel light count with the main one', async () => {
  // Red sums the per-pixel lights, and green the per-vertex ones.
  const base = createPass(
    `
    #ifdef VERTEXLIGHT_ON
    return float4(0, unity_LightColor[0].g + unity_LightColor[1].g + unity_LightColor[2].g + unity_LightColor[3].g, 0, 1);
    #endif
    return 0;`,
    BASE,
  );
  const materials = {
    m: createShader(base + createPass('return float4(_LightColor0.r, 0, 0, 0);', ADD)),
  };
  const drawWith = (lights, quality) =>
    renderScene(materials, [createQuad('m')], { lights, quality });
  const points = createPointLights(4);
  (await drawWith(points, {})).expectPixel(0, 0, [1, 0, 0]);
  (await drawWith([createSun(), ...points], {})).expectPixel(0, 0, [0.9, 0.1, 0]);
  (await drawWith(points, { pixelLightCount: 1 })).expectPixel(0, 0, [0.4, 0.6, 0]);
  (await drawWith([createSun(), ...points], { pixelLightCount: 0 })).expectPixel(0, 0, [0, 1, 0]);
});

test('a light that is neither per pixel nor per vertex is added to the harmonics', async () => {
  const color = 'ShadeSH9(float4(0, 0, -1, 1)).r, ShadeSH9(float4(1, 0, 0, 1)).r, 0, 1';
  const scene = { colorSpace: 'linear', ambient: [0, 0, 0] };
  const second = createSun({ rotation: [0, 0, 0], color: [0.8, 0, 0] });
  const image = await renderScene({ m: createFlatShader(color, BASE) }, [createQuad('m')], {
    ...scene,
    lights: [createSun(), second],
  });
  // Facing the light gives its colour; at right angles, (1 - 5/8) / (17/4) of it.
  image.expectPixel(0, 0, [0.8, encodeSrgb((decodeSrgb(0.8) * 3) / 34), 0]);
});

test("a spot light that points away does not take another light's per-pixel draw", async () => {
  const away = { type: 'spot', position: [0, 0, -9], rotation: [0, 180, 0], range: 1000 };
  const lights = [{ ...away, intensity: 5 }, ...createPointLights(1)];
  const scene = { lights, quality: { pixelLightCount: 1 } };
  (await renderScene({ m: LIT_SHADER }, [createQuad('m')], scene)).expectPixel(0, 0, 0.1);
});

test("a point light's _LightCoord indexes the attenuation texture", async () => {
  const text = createShader(`Pass { Tags { "LightMode" = "ForwardAdd" } CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #pragma multi_compile_fwdadd
    #include "AutoLight.cginc"
    struct v2f { float4 pos : SV_POSITION; LIGHTING_COORDS(0, 1) };
    v2f vert(appdata_base v) { v2f o; o.pos = UnityObjectToClipPos(v.vertex); TRANSFER_VERTEX_TO_FRAGMENT(o) return o; }
    float4 frag(v2f i) : SV_Target {
      #ifdef POINT
      return tex2D(_LightTexture0, dot(i._LightCoord, i._LightCoord).rr).r;
      #endif
      return 0;
    }
    ENDCG }`);
  const lights = [{ type: 'point', position: [0, 0, -5], range: 10 }];
  (await renderScene({ m: text }, [createQuad('m')], { lights })).expectPixel(
    0,
    0,
    1 / (1 + 25 / 4),
  );
});
