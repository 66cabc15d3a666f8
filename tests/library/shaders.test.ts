// Whole shaders that use the library as tutorials do, with pixels computed from the scene.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFlatShader, createQuad, renderScene } from '../frame/test-scene.ts';
import { encodeSrgb } from '../support/numbers.ts';
import { CORE, URP } from './evaluate.ts';
import * as f from './formulas.ts';

const BLACK = [0, 0, 0];
const ALBEDO = [0.8, 0.5, 0.2];
const TO_CAMERA = [0, 0, -1];
const TO_SUN = [-Math.SQRT1_2, 0, -Math.SQRT1_2];
const SUN = { type: 'directional', rotation: [0, 45, 0], color: [1, 1, 1] };
const POINT_LIGHT = {
  type: 'point',
  position: [0, 0, -2],
  color: [1, 1, 1],
  range: 4,
  intensity: 2,
};
const SUNLIT = f.angles(TO_CAMERA, TO_SUN, TO_CAMERA);
const PASSES = URP.replace('ShaderLibrary', 'Shaders');

// The test scene takes a shader's source, so a built-in one is reached through UsePass.
const usePasses = (name, passes, properties) =>
  `Shader "Test" { Properties { ${properties} } SubShader {
    ${passes.map((pass) => `UsePass "${name}/${pass}"`).join('\n')} } }`;
const STATE = '_SrcBlend ("", Float) = 1 _DstBlend ("", Float) = 0 _ZWrite ("", Float) = 1';
const TEXTURES = '_MainTex ("", 2D) = "white" {} _BaseMap ("", 2D) = "white" {}';
const PBR = `${STATE} ${TEXTURES} _Color ("", Color) = (${ALBEDO}, 1) _BaseColor ("", Color) = (${ALBEDO}, 1)
  _Metallic ("", Float) = 0.5 _Glossiness ("", Float) = 0.4 _Smoothness ("", Float) = 0.4`;
const standard = usePasses('Standard', ['FORWARD', 'FORWARD_DELTA', 'SHADOWCASTER'], PBR);
const lit = usePasses('Universal Render Pipeline/Lit', ['FORWARDLIT', 'SHADOWCASTER'], PBR);

function universal(body, { tags = '', declare = '', passes = '', mode = 'UniversalForward' } = {}) {
  return `Shader "Test" { SubShader { Tags { "RenderPipeline" = "UniversalPipeline" ${tags} }
    Pass { Tags { "LightMode" = "${mode}" }
    HLSLPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #pragma multi_compile _ _MAIN_LIGHT_SHADOWS _MAIN_LIGHT_SHADOWS_CASCADE
    #pragma multi_compile _ _ADDITIONAL_LIGHTS_VERTEX _ADDITIONAL_LIGHTS
    #pragma multi_compile _ _SHADOWS_SOFT
    #pragma multi_compile_fog
    #include "${URP}Lighting.hlsl"
    ${declare}
    struct V { float4 pos : SV_POSITION; float3 world : TEXCOORD0; float fog : TEXCOORD1; };
    V vert(float4 position : POSITION) {
      VertexPositionInputs p = GetVertexPositionInputs(position.xyz);
      V o = {p.positionCS, p.positionWS, ComputeFogFactor(p.positionCS.z)};
      return o;
    }
    half4 frag(V i) : SV_Target { ${body} }
    ENDHLSL } ${passes} } }`;
}

/** A scene whose sky, and so every reflection, is one colour. */
function under(color, materials, more) {
  const background = { material: 'sky' };
  const camera = { position: [0, 0, -10], target: BLACK, orthographicSize: 2, background };
  return renderScene({ ...materials, sky: createFlatShader(`${color}, 1`) }, [createQuad('m')], {
    camera,
    ...more,
  });
}

function surface(model, output, body, options = '') {
  return `Shader "Test" { SubShader { CGPROGRAM
    #pragma surface surf ${model} ${options}
    struct Input { float2 uv_MainTex; };
    void surf(Input IN, inout ${output} o) { o.Albedo = float3(${ALBEDO}); ${body} }
    ENDCG } Fallback "Diffuse" }`;
}

test('Standard and a Standard surface shader draw the published model', async () => {
  const material = f.splitMetallic(ALBEDO, 0.5, encodeSrgb(0.04));
  const expected = f.computeStandardDirect(material, 0.4, SUNLIT, true);
  const own = surface('Standard', 'SurfaceOutputStandard', 'o.Metallic = 0.5; o.Smoothness = 0.4;');
  for (const m of [standard, own]) {
    (await under(BLACK, { m }, { lights: [SUN], ambient: BLACK })).expectPixel(0, 0, expected);
  }
});

test('a Lambert surface adds the sun, a point light and the ambient light', async () => {
  const m = surface('Lambert', 'SurfaceOutput', '');
  const lights = [{ ...SUN, intensity: 0.5 }, POINT_LIGHT];
  const image = await renderScene({ m }, [createQuad('m')], { lights, ambient: [0.2, 0.2, 0.2] });
  image.expectPixel(0, 0, f.scale(ALBEDO, 0.5 * SUNLIT.nl + 2 / (1 + 25 / 4) + 0.2));
});

test('a polished metal mirrors its environment, in both pipelines', async () => {
  const sky = [0.25, 0.5, 1];
  const properties = { _Metallic: 1, _Glossiness: 1, _Smoothness: 1 };
  for (const shader of [standard, lit]) {
    const image = await under(sky, { m: { shader, properties } }, { lights: [] });
    image.expectPixel(0, 0, f.times(ALBEDO, sky));
  }
});

test("URP's Lit adds the main light and an inverse-square point light", async () => {
  const material = f.splitMetallic(ALBEDO, 0.5, 0.04);
  const normalIncidence = f.computeUniversalDirect(
    material,
    0.4,
    f.angles(TO_CAMERA, TO_CAMERA, TO_CAMERA),
  );
  const pointLight = f.scale(normalIncidence, (2 * (1 - (2 / 4) ** 4) ** 2) / 4);
  const image = await under(BLACK, { m: lit }, { lights: [SUN, POINT_LIGHT], ambient: BLACK });
  image.expectPixel(
    0,
    0,
    f.add(f.computeUniversalDirect(material, 0.4, SUNLIT), pointLight).map(f.clamp01),
  );
});

test('UniversalFragmentBlinnPhong has an exponent of 2 ^ (10 smoothness + 1)', async () => {
  const m = universal(`InputData pixel = (InputData)0;
    pixel.normalWS = pixel.viewDirectionWS = float3(0, 0, -1);
    return UniversalFragmentBlinnPhong(pixel, float3(${ALBEDO}), 0.5, 0.2, 0.1, 1);`).replace(
    '#include',
    '#define _SPECULAR_COLOR\n#include',
  );
  const image = await renderScene({ m }, [createQuad('m')], { lights: [SUN] });
  image.expectPixel(
    0,
    0,
    ALBEDO.map((c) => c * SUNLIT.nl + 0.5 * SUNLIT.nh ** 8 + 0.1),
  );
});

test("a URP spot light's cone ends at its angle", async () => {
  const m = universal(`half3 total = 0;
    LIGHT_LOOP_BEGIN(GetAdditionalLightsCount())
      Light light = GetAdditionalLight(lightIndex, i.world);
      total += light.color * light.distanceAttenuation;
    LIGHT_LOOP_END
    return half4(total, 1);`);
  const spot = { ...POINT_LIGHT, type: 'spot', rotation: BLACK, spotAngle: 60, range: 1000 };
  const image = await renderScene({ m }, [createQuad('m')], { lights: [spot] });
  image.expectPixel(0, 0, 2 / 4);
  image.expectPixel(0.5, 0, 2 / 4.25, 2);
  image.expectPixel(2 * Math.tan(Math.PI / 6) + 0.05, 0, 0, 0);
});

test("casters of both pipelines shade a URP receiver, as dark as the light's strength", async () => {
  const m = universal(
    'return GetMainLight(TransformWorldToShadowCoord(i.world)).shadowAttenuation;',
  );
  const own = universal('return 0;', {
    passes: `Pass { Tags { "LightMode" = "ShadowCaster" } HLSLPROGRAM
      #pragma vertex ShadowPassVertex
      #pragma fragment ShadowPassFragment
      #include "${PASSES}ShadowCasterPass.hlsl"
      ENDHLSL }`,
  });
  for (const caster of [own, lit, standard]) {
    // The sun moves the shadow of a square one unit in front by one unit to the right.
    const objects = [createQuad('m'), createQuad('caster', [-0.5, 0, -1], 0.8)];
    const image = await renderScene({ m, caster }, objects, {
      lights: [{ ...SUN, shadowStrength: 0.75 }],
    });
    image.expectPixel(0.5, 0, 0.25);
    image.expectPixel(0.8, 0.3, 0.25);
    image.expectPixel(1.05, 0, 1);
    image.expectPixel(0.5, 0.55, 1);
  }
});

test('a transparent URP surface reads the depth, colour and normal behind it', async () => {
  const wall = universal('return half4(0.2, 0.4, 0.6, 1);');
  const declare = ['Depth', 'Opaque', 'Normals']
    .map((name) => `#include "${URP}Declare${name}Texture.hlsl"`)
    .join('\n');
  const m = universal(
    `float2 uv = GetNormalizedScreenSpaceUV(i.pos);
    float depth = LinearDepthToEyeDepth(SampleSceneDepth(uv));
    return half4(depth / 20, SampleSceneColor(uv).g, -LoadSceneNormals(i.pos.xy).z, 1);`,
    { declare, tags: '"Queue" = "Transparent"' },
  );
  const image = await renderScene({ m, wall }, [createQuad('m'), createQuad('wall', [1, 1, 3], 2)]);
  image.expectPixel(1, 1, [13 / 20, 0.4, 1]);
  image.expectPixel(1, -1, [1, 0, 0]);
});

test('full-screen effects see the image upright, through Blit.hlsl and through StdLib', async () => {
  const effect = (include, vertex, fragment) => `Shader "Effect" { SubShader { Pass {
    ZTest Always Cull Off HLSLPROGRAM
    #pragma vertex ${vertex}
    #pragma fragment frag
    #include "${include}"
    ${fragment}
    ENDHLSL } } }`;
  const effects = [
    effect(
      CORE.replace('ShaderLibrary/', 'Runtime/Utilities/Blit.hlsl'),
      'Vert',
      `float4 frag(Varyings i) : SV_Target { return float4(i.texcoord, FragBilinear(i).b, 1); }`,
    ),
    effect(
      'Packages/com.unity.postprocessing/PostProcessing/Shaders/StdLib.hlsl',
      'VertDefault',
      `TEXTURE2D_SAMPLER2D(_MainTex, sampler_MainTex);
      float4 frag(VaryingsDefault i) : SV_Target {
        return float4(i.texcoord, SAMPLE_TEXTURE2D(_MainTex, sampler_MainTex, i.texcoord).b, 1);
      }`,
    ),
  ];
  for (const post of effects) {
    const objects = [createQuad('m', [1, 1, 0], 1)];
    const image = await renderScene({ m: universal('return 0.6;'), post }, objects, {
      post: [{ material: 'post', geometry: 'triangle' }],
    });
    image.expectPixel(1, 1, [0.75, 0.75, 0.6], 2);
    image.expectPixel(1, -1, [0.75, 0.25, 0], 2);
  }
});

test('fog follows its formula in both pipelines', async () => {
  const camera = { position: [0, 0, -10], target: BLACK, near: 0.01, background: [0, 0, 0, 1] };
  const fogs = [
    [{ mode: 'linear', start: 5, end: 25 }, 0.75],
    [{ mode: 'exp2', density: 0.08 }, Math.exp(-(0.8 ** 2))],
  ];
  const builtIn = surface('Lambert', 'SurfaceOutput', 'o.Albedo = 0; o.Emission = 1;');
  for (const m of [builtIn, universal('return half4(MixFog(1, i.fog), 1);')]) {
    for (const [fog, attenuation] of fogs) {
      const image = await renderScene({ m }, [createQuad('m')], {
        camera,
        fog: { ...fog, color: [0, 0.5, 1] },
      });
      image.expectPixel(0, 0, [attenuation, f.mix(0.5, 1, attenuation), 1]);
    }
  }
  const fog = { mode: 'exp', density: 0.08, color: BLACK };
  (await renderScene({ m: builtIn }, [createQuad('m')], { camera, fog })).expectPixel(
    0,
    0,
    Math.exp(-0.8),
  );
});

test('a cut-out Fallback casts no shadow where it is cut out', async () => {
  const m = surface('Lambert', 'SurfaceOutput', '');
  const caster = `Shader "Test" {
    Properties { ${TEXTURES} _Color ("", Color) = (1, 1, 1, 0.5) _Cutoff ("", Float) = 0 }
    SubShader { Pass { ColorMask 0 ZWrite Off } } Fallback "Transparent/Cutout/VertexLit" }`;
  const objects = [createQuad('m'), createQuad('caster', [-0.5, 0, -1], 0.8)];
  const reds = [];
  for (const _Cutoff of [0.4, 0.6]) {
    const materials = { m, caster: { shader: caster, properties: { _Cutoff } } };
    reds.push(
      (await renderScene(materials, objects, { lights: [SUN], ambient: BLACK })).getPixel(
        0.5,
        0,
      )[0],
    );
  }
  assert.deepEqual(reds, [0, Math.round(255 * ALBEDO[0] * SUNLIT.nl)]);
});
