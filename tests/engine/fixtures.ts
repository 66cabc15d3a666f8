// Small scenes whose pixels are known, and scratch directories to keep them in.
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { after } from 'node:test';

export { createPng, getCenterPixel, getPixel } from '../support/images.ts';

/** The fragment function's `body` is on line 10, and sees `uv`. `declare` is on 7, `vertex` on 8. */
export function createShader(body, options = {}) {
  const { name = 'Test', properties = '', state = '', declare = '', vertex = '' } = options;
  return `Shader "${name}" {
  Properties { ${properties} }
  SubShader { Pass { Name "MAIN" ${state}
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    ${declare}
    float4 vert(float4 v : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION { ${vertex}return UnityObjectToClipPos(v); }
    float4 frag(float2 uv : TEXCOORD0) : SV_Target {
      ${body}
    }
    ENDCG
  } }
}
`;
}

/** A quad that exactly fills a square image, against black. */
export function createPreset(shaderFile, { properties = {}, ...rest } = {}) {
  return {
    materials: { main: { shader: shaderFile, properties } },
    objects: [{ mesh: 'quad', material: 'main', scale: [2, 2, 1] }],
    camera: {
      position: [0, 0, -5],
      target: [0, 0, 0],
      orthographicSize: 1,
      background: [0, 0, 0, 1],
    },
    ...rest,
  };
}

export function createInlinePreset(shaderText, options = {}) {
  return createPreset('a.shader', { files: { 'a.shader': shaderText }, ...options });
}

export const RED = [255, 0, 0, 255];
export const GREEN = [0, 255, 0, 255];
export const RED_SHADER = createShader('return float4(1, 0, 0, 1);');
export const GREEN_SHADER = createShader('return float4(0, 1, 0, 1);');
export const TEXTURED_SHADER = createShader('return tex2D(_MainTex, uv);', {
  declare: 'sampler2D _MainTex;',
  properties: '_MainTex ("Texture", 2D) = "white" {}',
});

/** Returns the COLOR that its include defines. */
export function createIncludingShader(name) {
  return createShader('return COLOR;', { declare: `#include "${name}"` });
}
export const GREEN_INCLUDE = '#define COLOR float4(0, 1, 0, 1)\n';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'shaderpond-')));
after(() => rmSync(scratch, { recursive: true }));

/** Objects are written as JSON. */
export function writeFiles(directory, files) {
  for (const [name, content] of Object.entries(files)) {
    const path = join(directory, name);
    const isRaw = typeof content === 'string' || content instanceof Uint8Array;
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, isRaw ? content : JSON.stringify(content, null, 2));
  }
}

export function createDirectory(files) {
  const directory = mkdtempSync(join(scratch, 'case-'));
  writeFiles(directory, files);
  return directory;
}
