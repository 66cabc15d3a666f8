// Loads the language cases as presets, and reads their results from images. A case is one HLSL
// file that carries all that is expected of it:
//
//   void test() { EXPECT(1 + R(2), 3); }   run for each of 64 lanes; see harness.hlsl
//   ... // error: CODE [words]             this line has that diagnostic, with those words in it
//   ... // warning: CODE [words]           and no diagnostic goes unlisted
//   ... // rejected: CODE [words]          Unity rejects this line, but the case still draws
//   // set: {"_Name": 2}                   the material's properties
//   // lanes drawn: 32                     if the case discards some
//
// A case may bring its own `vert` and `frag`, which then calls beginTest(uv) and returns getTestResult().
// It may sample _Grid and _GridLinear: see createGrid(). Any other texture can be set.
import { readdirSync, readFileSync } from 'node:fs';
import { createPngUrl } from '../support/images.ts';

export const SIZE = { width: 16, height: 8 };
export const CASE_FILE = 'case.hlsl';

const LANES = 64;
const CASE_DIRECTORY = new URL('cases/', import.meta.url);
const HARNESS = readFileSync(new URL('harness.hlsl', import.meta.url), 'utf8');

export interface ExpectedDiagnostic {
  severity: string;
  code: string;
  line: number;
  words: string;
}

export interface LanguageCase {
  name: string;
  text: string;
  diagnostics: ExpectedDiagnostic[];
  compiles: boolean;
}

const DEFAULT_VERTEX = `
float4 vert(float4 position : POSITION, inout float2 uv : TEXCOORD0) : SV_POSITION {
    return UnityObjectToClipPos(position);
}`;

const DEFAULT_FRAGMENT = `
float4 frag(float2 uv : TEXCOORD0) : SV_Target {
    beginTest(uv);
    test();
    return getTestResult();
}`;

/** 4 by 4. Column x of row y, from the bottom, is (16 + 64x, 16 + 64y, 255, 255) / 255. */
function createGrid(): string {
  return createPngUrl(4, 4, (x, y) => [16 + 64 * x, 16 + 64 * (3 - y), 255, 255]);
}

export function parseCase(name: string, text: string): LanguageCase {
  const diagnostics = text.split('\n').flatMap((content, index) => {
    const [, severity, code, words] =
      /\/\/ (error|warning|rejected): (\S+) ?(.*)/.exec(content) ?? [];
    return severity ? [{ severity, code, words, line: index + 1 } as ExpectedDiagnostic] : [];
  });
  const compiles = diagnostics.every(({ severity }) => severity !== 'error');
  return { name, text, diagnostics, compiles };
}

export function loadCases(): LanguageCase[] {
  const files = readdirSync(CASE_DIRECTORY, { recursive: true, encoding: 'utf8' });
  return files
    .filter((file) => file.endsWith('.hlsl'))
    .sort()
    .map((file) => parseCase(file, readFileSync(new URL(file, CASE_DIRECTORY), 'utf8')));
}

function createShader(text: string, folds: boolean): string {
  return `Shader "Case" { SubShader { Pass { CGPROGRAM
#pragma vertex vert
#pragma fragment frag
#pragma target 5.0
${folds ? '#define FOLDS' : ''}
#include "harness.hlsl"
#include "${CASE_FILE}"
${/ vert\(/.test(text) ? '' : DEFAULT_VERTEX}
${/ frag\(/.test(text) ? '' : DEFAULT_FRAGMENT}
ENDCG } } }`;
}

/** A quad that fills the image. With `folds`, the compiler can see through R(). */
export function createPreset({ text }: LanguageCase, folds = false): object {
  const settings = [...text.matchAll(/^\/\/ set: (.*)/gm)].map(([, json]) => JSON.parse(`${json}`));
  const properties = Object.assign({}, ...settings);
  if (text.includes('_Grid')) properties._Grid = { texture: 'grid.png', filter: 'point' };
  if (text.includes('_GridLinear')) properties._GridLinear = { texture: 'grid.png', wrap: 'clamp' };
  return {
    materials: { case: { shader: 'case.shader', properties } },
    objects: [{ mesh: 'quad', material: 'case', scale: [4, 2, 1] }],
    camera: {
      position: [0, 0, -10],
      target: [0, 0, 0],
      orthographicSize: 1,
      background: [0, 0, 0, 1],
    },
    lights: [],
    files: {
      'case.shader': createShader(text, folds),
      'harness.hlsl': HARNESS,
      [CASE_FILE]: text,
      'grid.png': createGrid(),
    },
  };
}

/** What is wrong with an image of the case, or undefined if it passed. */
export function findFailure({ text }: LanguageCase, rgba: ArrayLike<number>): string | undefined {
  let drawn = 0;
  for (let pixel = 0; pixel < LANES; pixel++) {
    const [low = 0, high = 0, hasChecked = 0] = [0, 1, 2].map((byte) => rgba[pixel * 4 + byte]);
    const line = low + high * 256;
    const lane = (3 - Math.floor(pixel / SIZE.width)) * SIZE.width + (pixel % SIZE.width);
    if (line) return `line ${line} fails in lane ${lane}: ${text.split('\n')[line - 1]?.trim()}`;
    drawn += hasChecked;
  }
  const expected = Number(/^\/\/ lanes drawn: (\d+)/m.exec(text)?.[1] ?? LANES);
  return drawn === expected ? undefined : `${drawn} lanes checked something, not ${expected}`;
}
