// Passes with geometry and tessellation stages, over the quad mesh.

export const ADDITIVE = 'Cull Off ZTest Always ZWrite Off Blend One One';

/**
 * A pass with the entry functions `stages` (pragma names, each also a function's name) in `code`.
 * The vertex stage outputs a `Corner`. `at(uv)` is the `Pixel` at that fraction of the image, with y
 * up, and the fragment function has `body` and sees that as `i`.
 */
export function createStagePass(stages, code, { body = 'return i.color;', state = ADDITIVE } = {}) {
  return `Pass { ${state}
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    ${stages.map((stage) => `#pragma ${stage} ${stage}`).join('\n')}
    struct Corner { float2 uv : TEXCOORD0; int id : TEXCOORD1; };
    struct Pixel { float4 pos : SV_POSITION; float4 color : COLOR; nointerpolation int flat : FLAT; };
    Corner vert(float2 uv : TEXCOORD0, uint id : SV_VertexID) {
      Corner o = {uv, id};
      return o;
    }
    Pixel at(float2 uv, float4 color = 1, int flat = 0) {
      Pixel o = {float4((uv * 2 - 1) * float2(1, _ProjectionParams.x), 0.5, 1), color, flat};
      return o;
    }
    Pixel atPixel(float2 pixel, float4 color = 1) { return at((pixel + 0.5) / _ScreenParams.xy, color); }
    ${code}
    float4 frag(Pixel i, bool isFront : SV_IsFrontFace) : SV_Target { ${body} }
    ENDCG
  }`;
}

/** Returns the sum of an image's channel, in 8-bit steps. */
export function sumChannel({ data }, channel = 0) {
  return data.reduce((sum, value, i) => sum + (i % 4 === channel ? value : 0), 0);
}

/** Returns the first error of loading `preset` and drawing it. */
export async function findError(renderer, preset) {
  const { ok, diagnostics } = await renderer.load(preset);
  const errors = ok
    ? await renderer.render({ width: 16, height: 16 }).then(
        () => [],
        (error) => error.diagnostics,
      )
    : diagnostics;
  return errors.find(({ severity }) => severity === 'error');
}
