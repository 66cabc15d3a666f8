// Whole shaders that Unity rejects, and the rules that depend on a shader's pragmas or includes.
// cases/unity has the rules of the language itself.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { test } from 'node:test';
import { fileURLToPath } from 'node:url';
import { renderer } from './backends.ts';

const DIRECTORY = fileURLToPath(new URL('rejected/', import.meta.url));
const CLI = fileURLToPath(new URL('../../dist/node/cli.js', import.meta.url));

// The first error of each file: its line, its code, and whether the shader still draws.
const EXPECTED_ERRORS = {
  'bad-variant': [10, 'unknown-name', false],
  'cgprogram-with-urp-core': [10, 'error-directive', true],
  'constructor-one-value': [12, 'glsl-spelling', true],
  'fixed-in-urp': [11, 'unknown-name', true],
  'fog-coordinates-missing': [11, 'unknown-member', false],
  'global-not-literal': [10, 'not-constant', true],
  'half-array-argument': [14, 'type', true],
  'input-semantic-typo': [10, 'unknown-semantic', true],
  'instance-id-missing': [12, 'unknown-member', false],
  'internal-data-missing': [9, 'surface-input', true],
  'inverse-model': [12, 'unknown-name', true],
  'keyword-as-name': [9, 'syntax', true],
  'local-uninitialised': [16, 'never-set', true],
  'missing-include': [12, 'unknown-name', true],
  'missing-return': [11, 'missing-return', true],
  'out-struct-incomplete': [10, 'never-set', true],
  'redefine-function': [10, 'redefinition', true],
  'redefine-variable': [11, 'redefinition', true],
  'sampler-of-unused-texture': [11, 'sampler', true],
  'second-subshader': [11, 'syntax', false],
  'struct-return-semantic': [10, 'semantic', true],
  'tex2d-in-vertex': [11, 'wrong-stage', true],
  'texture-index': [12, 'dynamic-index', true],
  'toggle-variant': [15, 'unknown-name', false],
  'too-many-interpolators': [5, 'interpolators', true],
  'unroll-gradient': [14, 'unroll', true],
  'vector-index-write': [14, 'dynamic-index', true],
};

test('check reports each rejected shader with its cause and line', () => {
  const { status, stdout } = spawnSync(process.execPath, [CLI, 'check', DIRECTORY, '--json']);
  assert.equal(status, 1);
  const errors = JSON.parse(`${stdout}`).diagnostics.filter(({ severity }) => severity === 'error');
  const actual = readdirSync(DIRECTORY).map((name) => {
    const error = errors.find(({ file }) => basename(file) === name);
    return [basename(name, '.shader'), [error?.line, error?.code, error?.rejectedByUnity === true]];
  });
  assert.deepEqual(Object.fromEntries(actual), EXPECTED_ERRORS);
});

const createScene = (shader) => ({
  materials: { main: { shader: 'main.shader' } },
  objects: [{ mesh: 'quad', material: 'main' }],
  files: { 'main.shader': shader },
});

/** The codes of the diagnostics of a SubShader's content, which must draw. */
async function getCodes(content) {
  const { ok, diagnostics } = await renderer.load(
    createScene(`Shader "Test" { SubShader { ${content} } }`),
  );
  assert.ok(ok, JSON.stringify(diagnostics));
  return diagnostics.map(({ code }) => code);
}

const createPass = (language, code) =>
  `Pass { ${language}PROGRAM\n#pragma vertex vert\n#pragma fragment frag\n${code}\nEND${language} }`;

test('implicit truncation is a warning wherever Unity has not disabled it', async () => {
  const code = `float4 vert(float4 p : POSITION) : SV_POSITION { float3 v = p; return v.xyzz; }
    float4 frag() : SV_Target { return (float)float2(1, 2); }`;
  assert.deepEqual(await getCodes(createPass('HLSL', code)), ['implicit-truncation']);
  const disabled = `#pragma warning (disable : 3205 3206)\n${code}`;
  assert.deepEqual(await getCodes(createPass('HLSL', disabled)), []);
  assert.deepEqual(await getCodes(createPass('CG', code)), []);
});

test("a missing entry point is not looked for in Unity's pass includes", async () => {
  const pass = createPass('HLSL', 'float4 frag() : SV_Target { return vert(); }');
  const { diagnostics } = await renderer.load(
    createScene(`Shader "Test" { SubShader { ${pass} } }`),
  );
  assert.match(diagnostics[0].message, /'vert' is not declared/);
  assert.doesNotMatch(JSON.stringify(diagnostics), /#include/);
});

test('a vertex function without outputs is valid', async () => {
  assert.deepEqual(await getCodes(createPass('HLSL', 'void vert() {} void frag() {}')), []);
});

test('the interpolator limit follows #pragma target', async () => {
  const createProgram = (target, count) =>
    createPass(
      'CG',
      `#pragma target ${target}
      float4 vert(float4 p : POSITION, out float4 values[${count}] : TEXCOORD0) : SV_POSITION {
        for (int i = 0; i < ${count}; i++) values[i] = p;
        return p;
      }
      float4 frag() : SV_Target { return 1; }`,
    );
  assert.deepEqual(await getCodes(createProgram('3.5', 15)), []);
  assert.deepEqual(await getCodes(createProgram('3.5', 17)), ['interpolators']);
  assert.deepEqual(await getCodes(createProgram('4.0', 17)), []);
});

test("a surface shader may not declare what Unity's generated code declares", async () => {
  const createSurface = (options, declarations, albedo) => `CGPROGRAM
    #pragma surface surf Lambert ${options}
    sampler2D _MainTex; ${declarations}
    struct Input { float2 uv_MainTex; };
    void surf(Input IN, inout SurfaceOutput o) { o.Albedo = ${albedo}; }
    ENDCG`;
  const tiling = 'float4 _MainTex_ST;';
  assert.deepEqual(await getCodes(createSurface('', tiling, 'IN.uv_MainTex.x')), ['redefinition']);
  assert.deepEqual(await getCodes(createSurface('', tiling, '_MainTex_ST.x')), []);
  const cutoff = createSurface('alphatest:_Cutoff', 'float _Cutoff;', '1');
  assert.deepEqual(await getCodes(cutoff), ['redefinition']);
});

test("an overload that differs from Unity's function only in precision is valid", async () => {
  const createProgram = (type) =>
    createPass(
      'CG',
      `#include "UnityCG.cginc"
      float Luminance(${type} color) { return color.g; }
      float4 vert(float4 p : POSITION) : SV_POSITION { return p; }
      float4 frag() : SV_Target { return 1; }`,
    );
  assert.deepEqual(await getCodes(createProgram('float3')), []);
  assert.deepEqual(await getCodes(createProgram('half3')), ['redefinition']);
});

test('a Unity include that the library lacks is unsupported, and a typo is an error', async () => {
  const getCode = async (name) => {
    const shader = `Shader "Test" { SubShader { ${createPass('HLSL', `#include "${name}"`)} } }`;
    const { diagnostics } = await renderer.load(createScene(shader));
    return diagnostics[0].code;
  };
  const urp = 'Packages/com.unity.render-pipelines.universal';
  assert.equal(await getCode('SpeedTreeCommon.cginc'), 'unsupported');
  assert.equal(await getCode(`${urp}/Shaders/Terrain/TerrainLitInput.hlsl`), 'unsupported');
  assert.equal(await getCode(`${urp}/ShaderLibrary/Cor.hlsl`), 'missing-include');
});
