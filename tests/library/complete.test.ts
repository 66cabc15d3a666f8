// The compiler checks a library function only when a shader reaches it. These tests paste each
// file in as a user's own code, which is checked in full, under keywords that take every branch.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { renderer } from './evaluate.ts';

const LIBRARY = join(import.meta.dirname, '../../core/library');
const read = (path) => readFileSync(join(LIBRARY, path), 'utf8');
const filesIn = (...directories) =>
  directories.flatMap((directory) =>
    readdirSync(join(LIBRARY, directory), { recursive: true })
      .filter((name) => /\.(hlsl|cginc|shader)$/.test(name))
      .map((name) => `${directory}/${name}`),
  );

const PUBLIC = filesIn('builtin', 'core', 'universal', 'postprocessing', 'shadergraph');
const PARTS = filesIn('common');
const STANDALONE_PARTS = ['common/PondLegacySurface.cginc', 'common/PondSimplePass.cginc'];

const KEYWORD_SETS = [
  '',
  `SPOT SHADOWS_SCREEN LIGHTPROBE_SH VERTEXLIGHT_ON FOG_LINEAR _NORMALMAP _PARALLAXMAP _DETAIL_MULX2
   _ALPHATEST_ON _EMISSION _METALLICGLOSSMAP _SPECGLOSSMAP _METALLICSPECGLOSSMAP _OCCLUSIONMAP
   _MAIN_LIGHT_SHADOWS _SHADOWS_SOFT _ADDITIONAL_LIGHTS _CLEARCOAT PIXELSNAP_ON ETC1_EXTERNAL_ALPHA
   REQUIRE_DEPTH_TEXTURE REQUIRE_OPAQUE_TEXTURE POND_BUMPED POND_REFLECTIVE POND_ILLUMINATED
   POND_TEXTURED POND_TINTED POND_VERTEX_LIT POND_CUTOUT POND_OPAQUE _FLIPBOOKBLENDING_ON`,
  `POINT FOG_EXP UNITY_PASS_FORWARDADD _ALPHAPREMULTIPLY_ON _SPECULARHIGHLIGHTS_OFF _SPECULAR_SETUP
   _GLOSSYREFLECTIONS_OFF _ENVIRONMENTREFLECTIONS_OFF _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
   _ADDITIONAL_LIGHTS_VERTEX _MAIN_LIGHT_SHADOWS_CASCADE _METALLICSPECGLOSSMAP _ALPHAMODULATE_ON`,
  'DIRECTIONAL FOG_EXP2 _SPECULAR_SETUP _ALPHABLEND_ON _DETAIL_SCALED POND_LENIENT INSTANCING_ON',
];

/** What a file's own opening comment says must come before it. */
function getPrerequisites(path) {
  if (/(SpaceTransforms|AmbientProbe|Clamping|\/MetaPass)\.hlsl$/.test(path))
    return ['universal/ShaderLibrary/Core.hlsl'];
  if (/SimpleLit.*Pass/.test(path)) return ['universal/Shaders/SimpleLitInput.hlsl'];
  if (/^universal\/Shader.*Pass/.test(path)) return ['universal/Shaders/LitInput.hlsl'];
  return path.endsWith('PondLegacySurface.cginc')
    ? ['builtin/Lighting.cginc', 'generated/Surface.cginc']
    : [];
}

/** A file's text with its includes inlined. One under a condition may be inlined again later. */
function pasted(path, inlined = new Set()) {
  if (inlined.has(path)) return '';
  inlined.add(path);
  return read(path).replace(
    /^(#if(?:def POND_\w+| defined).*\n)?((?:\n?#include ".*"\n)+)/gm,
    (_, condition = '', includes) => {
      const seen = condition ? new Set(inlined) : inlined;
      const inline = (_, name) => pasted(name.includes('/') ? name : `builtin/${name}`, seen);
      return condition + includes.replace(/#include "(.*)"/g, inline);
    },
  );
}

async function assertLoads(label, material, files = {}, more = {}) {
  const preset = { materials: { m: material }, objects: [{ mesh: 'quad', material: 'm' }], files };
  const { diagnostics } = await renderer.load({ ...preset, ...more });
  const lines = files['m.shader']?.split('\n') ?? [];
  const problems = diagnostics.map((d) => `${d.message} at: ${lines[d.line - 1] ?? d.file}`);
  assert.deepEqual(problems, [], label);
}

test('every function in every include file type-checks', async () => {
  for (const path of [...PUBLIC, ...STANDALONE_PARTS]) {
    const inlined = new Set();
    const code = [...getPrerequisites(path), path].map((file) => pasted(file, inlined)).join('');
    for (const [index, keywords] of KEYWORD_SETS.entries()) {
      const defines = (keywords.match(/\w+/g) ?? []).map((name) => `#define ${name} 1\n`).join('');
      const shader = `Shader "Pasted" { SubShader { Pass { HLSLPROGRAM
        #pragma vertex testVertex
        #pragma fragment testFragment
        ${defines}${code}
        float4 testVertex() : SV_POSITION { return 0; }
        float4 testFragment() : SV_Target { return 0; }
        ENDHLSL } } }`;
      const scene = { colorSpace: index % 2 ? 'linear' : 'gamma' };
      await assertLoads(
        `${path}, set ${index}`,
        { shader: 'm.shader' },
        { 'm.shader': shader },
        scene,
      );
    }
  }
});

test("a project's own copy of any one include works with the library's others", async () => {
  for (const path of filesIn('builtin').filter(
    (name) => !/Sprites|Meta|Standard(Sh|CoreF)/.test(name),
  )) {
    const name = path.replace('builtin/', '');
    // Like Unity's file, the copy has the public names and the guard, but none of our helpers.
    const copy = read(path)
      .replace(/^#include "(common\/.*)"$/gm, (_, part) =>
        /Inputs/.test(part) ? read(part) : pasted(part),
      )
      .replace(/\b(Pond|POND_)(?!.*"$)/gm, 'Own');
    const shader = `Shader "Vendored" { SubShader { Pass { CGPROGRAM
      #pragma vertex vertForwardBase
      #pragma fragment fragForwardBase
      #include "${name}"
      #include "Lighting.cginc"
      #include "UnityStandardCore.cginc"
      ENDCG } } }`;
    await assertLoads(name, { shader: 'm.shader' }, { 'm.shader': shader, [name]: copy });
  }
});

test('every built-in shader and alias loads and draws', async () => {
  const shaders = filesIn('shaders').filter(
    (path) => !/^shaders\/Hidden\/(?!Universal)/.test(path),
  );
  const names = shaders.map((path) => /^Shader "(.*)"/m.exec(read(path))[1]);
  const aliases = read('shaders/aliases.txt').match(/^\w.*(?= = )/gm);
  const camera = { position: [0, 0, -1], target: [0, 0, 0], background: [0, 0, 0.2, 1] };
  for (const name of [...names, ...aliases]) {
    await assertLoads(name, { shader: `builtin:${name}` }, {}, { camera });
    const { data } = await renderer.render({ width: 3, height: 3 });
    // A mask writes only the stencil, and multiplying by white leaves the background unchanged.
    const isInvisible = /Mask$|Multiply$/.test(name);
    assert.equal(data[18] > 64, !isInvisible, `${name} gives ${data.subarray(16, 19)}`);
  }
});

test('a built-in shader that is substituted by another reports a warning', async () => {
  const { diagnostics } = await renderer.load({
    materials: { m: { shader: 'builtin:Nature/Terrain/Standard' } },
    objects: [{ mesh: 'quad', material: 'm' }],
  });
  assert.deepEqual(
    diagnostics.map(({ severity, code }) => [severity, code]),
    [['warning', 'substituted-shader']],
  );
});

test('no macro has a parameter that is also a member name in its body', () => {
  const clashes = [...PUBLIC, ...PARTS].flatMap((path) =>
    [
      ...read(path)
        .replaceAll('\\\n', '')
        .matchAll(/^#define (\w+)\((.*?)\)(.*)/gm),
    ]
      .filter(([, , parameters, body]) =>
        parameters.match(/\w+/g)?.some((name) => new RegExp(`\\.${name}\\b`).test(body)),
      )
      .map(([, name]) => name),
  );
  assert.deepEqual(clashes, ['POND_TEXTURE_METHOD']); // its parameter names the method to call
});

test('every function, macro, struct and uniform has a comment for the editor to show', () => {
  const declaration = /^(#define \w+|struct |(static const )?\w+ \w+[(;[ ]|[A-Z_0-9]+\(\w+\);)/;
  const undocumented = [...PUBLIC, ...PARTS].flatMap((path) => {
    const lines = read(path).split('\n');
    const isGuard = (i) => i < 8 && lines[i - 1] === lines[i].replace('#define', '#ifndef');
    return lines
      .filter((line, i) => declaration.test(line) && !isGuard(i) && !lines[i - 1].startsWith('//'))
      .map((line) => `${path}: ${line}`);
  });
  assert.deepEqual(undocumented, []);
});
