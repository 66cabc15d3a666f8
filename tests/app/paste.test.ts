// How a paste is classified and repaired, and how pasted functions replace a shader's.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { test } from 'node:test';
import { computeFunctionReplacement } from '../../web/app/paste/function-replacement.ts';
import { parsePaste } from '../../web/app/paste/paste-parser.ts';
import { createEngine } from '../support/engine.ts';

const SHADER = `Shader "A/B" {
    Properties {
        _Old ("Old }", Float) = 1 // }
    }
    SubShader { Pass {
        CGPROGRAM
        #pragma fragment frag
        float _Other, _Old;
        float4 frag(v2f i) : SV_Target
        {
            return _Old;
        }
        ENDCG
    } }
}
`;
const engine = await createEngine();
const outlineSource = (text) => engine.outlineSource(text);
const parse = (pasted) => parsePaste(pasted, outlineSource);
const extractShaders = async (pasted) => (await parse(pasted)).shaders.map(({ text }) => text);

async function prepareReplacement(text, pasted, cursor = 0) {
  const source = { text, outline: await outlineSource(text) };
  return computeFunctionReplacement(source, await parse(pasted), cursor, new Set(['_Time']));
}

test('prose and a page’s spaces are removed', async () => {
  const blog = `It's "easy" {really}:\r\n${SHADER.replaceAll(' ', '\u00A0').replaceAll('\n', '\r\n')}\u200BThat's all }`;
  assert.deepEqual(await extractShaders(blog), [SHADER]);
});

test('a file’s own comments stay, and a shader in a comment does not count', async () => {
  const file = `// Licence\n// Shader "Old" {\n/* Shader "Older" { */\n${SHADER}// The end\n`;
  assert.deepEqual(await extractShaders(file), [file]);
});

test('unpaired braces lose no code', async () => {
  const extra = SHADER.replace('return _Old;', 'return _Old; } } } }');
  const missing = SHADER.replace('    } }', '    }');
  assert.deepEqual(await extractShaders(`${extra}Thanks.`), [extra]);
  assert.deepEqual(await extractShaders(missing), [missing]);
});

test('other languages are named, and ordinary code is left alone', async () => {
  const kinds = {
    'using UnityEngine;\nclass A {}': 'csharp',
    'public class Click : MonoBehaviour { void Update() { } }': 'csharp',
    '{ "m_SGVersion": 3, "m_Type": "UnityEditor.ShaderGraph.GraphData" }': 'shaderGraph',
    'void mainImage(out vec4 c, in vec2 p) { c = vec4(1); }': 'glsl',
    '// Set by Graphics.Blit(a, b);\nsampler2D _MainTex;': 'text',
    'if (a) { b = 1; } else if (c) { b = 2; }': 'text',
    'Like so:\nfloat _R;\nfloat4 frag(v2f i) : COLOR { return _R; }\nSee?': 'functions',
  };
  for (const [text, kind] of Object.entries(kinds)) {
    assert.equal((await parse(text)).kind, kind, text);
  }
});

test('a function replaces the one of that name, and its uniforms are declared', async () => {
  const pasted = `float4 frag(v2f i) : COLOR
{
    float _Local = _Time.y; // _InComment
    return tex2D(_Foam, i.uv * _Foam_ST.xy) * _Tint * _R * _HitX * _Old * _Local;
}`;
  const replacement = await prepareReplacement(SHADER, pasted);
  const expected = SHADER.replace(
    '// }\n',
    `// }
        _Foam ("Foam", 2D) = "white" {}
        _Tint ("Tint", Color) = (1, 1, 1, 1)
        _R ("R", Float) = 1
        _HitX ("HitX", Float) = 0
`,
  ).replace(
    /float4 frag[^}]*}/,
    [
      'sampler2D _Foam;',
      'float4 _Foam_ST;',
      'float4 _Tint;',
      'float _R;',
      'float _HitX;',
      ...pasted.split('\n'),
    ].join('\n        '),
  );
  assert.equal(replacement.apply(true), expected);
  assert.doesNotMatch(replacement.apply(false), /float _R;|_R \(/);
  assert.equal(await prepareReplacement(SHADER, 'float other() { return 1; }'), undefined);
});

const numberLines = (text, format) =>
  text
    .trimEnd()
    .split('\n')
    .map((line, index) => format(index + 1, line))
    .join('\n');

test('line numbers are removed, in each style that blogs use', async () => {
  const formats = [
    (number, line) => `${number} ${line}`,
    (number, line) => `${number}${line}`,
    (number, line) => `${String(number).padStart(3)}\t${line}`,
    (number, line) => `${String(number).padStart(2, '0')}. ${line}`,
    (number, line) => `${number}:\u00A0${line}`,
    (number, line) => `${number} | ${line}`,
    (number, line) => `${number}\n${line}`,
  ];
  for (const format of formats) {
    const page = `1. Copy it:\n${numberLines(SHADER, format)}\nDone.`;
    assert.deepEqual(await extractShaders(page), [SHADER], String(format));
  }
  assert.equal((await parse('7 a = 1;\n8 b = 2;\n9 c = 3;')).text, 'a = 1;\nb = 2;\nc = 3;');
});

test('curly quotes that delimit strings are straightened', async () => {
  for (const quoted of ['“$1”', '”$1″', '"$1”']) {
    assert.deepEqual(await extractShaders(SHADER.replace(/"(.*?)"/g, quoted)), [SHADER], quoted);
  }
});

test('correct code is never repaired', async () => {
  const texts = [
    SHADER.replace('Old }', 'The “old”\u00A0one').replace('// }', '// “旧”\u3000的'),
    SHADER.replace('return', '/*\n1. Read;\n2. Scale;\n3. Return;\n*/ return'),
    SHADER.replace('return _Old', 'return\n1 * a +\n2 * b +\n3 * c'),
    '1 * a +\n2 * b +\n3 * c;',
    '1.0,\n2.0,\n3.0};',
  ];
  for (const text of texts) assert.equal((await parse(text)).text, text);
});

const withCode = (code) => SHADER.replace('float4 frag', `${code}\n        float4 frag`);

test('pasted overloads replace those of the same parameters, and the rest are added', async () => {
  const source = withCode(
    'float hash(float x) { return 1; }\n        float hash(int x) { return 2; }',
  );
  const pasted = 'float hash(float p) { return 3; }\nfloat hash(float2 p) { return hash(p.x); }';
  assert.equal(
    (await prepareReplacement(source, pasted)).apply(true),
    source.replace('float hash(float x) { return 1; }', pasted.replace('\n', '\n        ')),
  );
});

test('pasted declarations keep their types, and existing ones are not repeated', async () => {
  const declarations = ['int _Steps;', 'float3 _Dir;', 'float4x4 _M;', 'static const float K = 2;'];
  const frag = 'float4 frag(V i) : COLOR { return mul(_M, _Dir.xyzz) * _Steps * K * _Old; }';
  const replacement = await prepareReplacement(
    SHADER,
    [...declarations, 'half _Old;', frag].join('\n'),
  );
  const properties = '_Steps ("Steps", Int) = 1\n        _Dir ("Dir", Vector) = (0, 0, 0, 0)';
  const expected = SHADER.replace(/float4 frag[^}]*}/, [...declarations, frag].join('\n        '));
  assert.equal(replacement.apply(false), expected);
  assert.equal(replacement.apply(true), expected.replace('// }', `// }\n        ${properties}`));
});

test('in a shader with two passes, the pass at the cursor is changed, and gets its own uniform', async () => {
  const second = 'Pass { CGPROGRAM\nfloat4 frag() { return 0; }\nENDCG }';
  const source = SHADER.replace('    } }', `    } ${second} }`);
  const replacement = await prepareReplacement(
    source,
    'float4 frag() { return _Old; }',
    source.length,
  );
  assert.equal(
    replacement.apply(true),
    source.replace('float4 frag() { return 0; }', 'float _Old;\nfloat4 frag() { return _Old; }'),
  );
});

const PAGES = '../shared/tutorials/pages';
const skip = !existsSync(PAGES) && `${PAGES} is absent`;

test('whole tutorial pages give the tutorial shaders', { skip }, async () => {
  const removeSpaces = (text) => text.replace(/\s/g, '');
  const read = (directory, suffix) =>
    readdirSync(directory)
      .filter((name) => name.endsWith(suffix))
      .map((name) => readFileSync(`${directory}/${name}`, 'utf8'));
  const found = (await Promise.all(read(PAGES, '.txt').map(extractShaders)))
    .flat()
    .map(removeSpaces);
  assert.deepEqual(found.sort(), read(`${PAGES}/..`, '.shader').map(removeSpaces).sort());
});
