// The ShaderLab around a test's few lines of HLSL.

/** `passes` is text, or a list of it. */
export function createShader(passes, { properties = '', tags = '', fallback = '' } = {}) {
  const subShader = `SubShader { Tags { ${tags} } ${[passes].flat().join('\n')} }`;
  return `Shader "Test" { Properties { ${properties} } ${subShader} ${fallback} }`;
}

/**
 * A pass whose fragment function has `body`. The vertex function takes `inputs`, and `vertex` fills
 * its `o`, a struct of `members` that the fragment function sees as `i`.
 */
export function createPassText(body, { state = '', declare = '', parameters = '', ...stages }) {
  const { inputs, members, vertex } = stages;
  return `Pass { ${state}
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    ${declare}
    struct v2f { ${members} };
    v2f vert(${inputs}) {
      v2f o = (v2f)0;
      ${vertex}
      return o;
    }
    float4 frag(v2f i ${parameters}) : SV_Target { ${body} }
    ENDCG
  }`;
}
