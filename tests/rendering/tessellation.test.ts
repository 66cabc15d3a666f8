// The hull and domain stages and the tessellator, against counts and locations that are derived from
// Direct3D's rules.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createShader } from '../support/shaders.ts';
import { createPreset, draw, drawPreset, expectPixels, renderers } from './harness.ts';
import { createStagePass, findError, sumChannel } from './stages.ts';

const DOMAINS = {
  tri: { points: 3, edges: 3, uv: 'p[0].uv * at.x + p[1].uv * at.y + p[2].uv * at.z' },
  quad: {
    points: 4,
    edges: 4,
    uv: 'lerp(lerp(p[0].uv, p[1].uv, at.x), lerp(p[3].uv, p[2].uv, at.x), at.y)',
  },
  isoline: { points: 4, edges: 2, uv: 'at.xy' },
};

/**
 * `factors` is HLSL for the edge factors and then the inside factors, and sees the patch `p` and its
 * `id`. `output` is the domain function's result, and sees the location `at` and the point `uv`.
 */
function createTessellatedPass(domain, partitioning, topology, factors, options = {}) {
  const { output = 'toVertex(uv)', geometry = '', attributes = '' } = options;
  const { points, edges, uv } = DOMAINS[domain];
  const inside = edges > 2 ? `float inside[${edges - 2}] : SV_InsideTessFactor;` : '';
  const code = `struct Factors { float edges[${edges}] : SV_TessFactor; ${inside} };
    Pixel toVertex(float2 uv, float4 color = 1 / 255.0) { return at(uv, color); }
    Factors constants(InputPatch<Corner, ${points}> p, uint id : SV_PrimitiveID) {
      Factors o = {${factors}};
      return o;
    }
    [domain("${domain}")] [partitioning("${partitioning}")] [outputtopology("${topology}")]
    [outputcontrolpoints(${points})] [patchconstantfunc("constants")] ${attributes}
    Corner hull(InputPatch<Corner, ${points}> p, uint i : SV_OutputControlPointID) { return p[i]; }
    [domain("${domain}")]
    Pixel domain(OutputPatch<Corner, ${points}> p, float3 at : SV_DomainLocation, uint id : SV_PrimitiveID) {
      float2 uv = ${uv};
      return ${output};
    }
    ${geometry}`;
  return createStagePass(['hull', 'domain', ...(geometry ? ['geometry'] : [])], code, options);
}

// Adds 1 near each primitive of the first patch. The pixels are spread out, so that none saturates.
const countWith = (input) => `[maxvertexcount(1)]
  void geometry(${input}, uint id : SV_PrimitiveID, inout PointStream<Pixel> stream) {
    float2 uv = input[0].pos.xy * 0.5 + 0.5;
    if (id == 0) stream.Append(atPixel(floor(saturate(uv) * 40), 1 / 255.0));
  }`;

async function countOutput(domain, partitioning, factors) {
  const [topology, input] =
    domain === 'isoline'
      ? ['line', 'line Pixel input[2]']
      : ['triangle_cw', 'triangle Pixel input[3]'];
  const count = async (outputTopology, primitive) =>
    sumChannel(
      await draw(
        createTessellatedPass(domain, partitioning, outputTopology, factors, {
          geometry: countWith(primitive),
        }),
      ),
    );
  return [await count('point', 'point Pixel input[1]'), await count(topology, input)];
}

test('each partitioning rounds and clamps its factors', async () => {
  // A quad of n by n segments has (n + 1)^2 points and 2 n^2 triangles.
  for (const [partitioning, factor, n] of [
    ['integer', 0.3, 1],
    ['integer', 4.1, 5],
    ['integer', 1000, 64],
    ['pow2', 8, 8],
    ['fractional_odd', 3.1, 5],
    ['fractional_odd', 64, 63],
    ['fractional_even', 1, 2],
    ['fractional_even', 4.1, 6],
  ]) {
    const counts = await countOutput('quad', partitioning, `(float4)${factor}, (float2)${factor}`);
    assert.deepEqual(counts, [(n + 1) ** 2, 2 * n ** 2], `${partitioning} ${factor}`);
  }
});

test('points and primitives are counted ring by ring', async () => {
  for (const [domain, factors, expected] of [
    ['tri', '1, 1, 1, 1', [3, 1]],
    ['tri', '4, 4, 4, 4', [12 + 6 + 1, 18 + 6]],
    ['tri', '5, 5, 5, 5', [15 + 9 + 3, 24 + 12 + 1]],
    ['tri', '1, 2, 3, 1', [6 + 1, 6]], // a fan around the centre
    ['tri', '1, 2, 7, 3', [10 + 3, 13 + 1]],
    ['quad', '1, 2, 3, 4, 5, 3', [10 + 4 * 2, 10 + 8 + 2 * 3]],
    ['isoline', '3, 5', [3 * 6, 3 * 5]],
    ['tri', '4, 0, 4, 4', [0, 0]],
    ['quad', '4, 4, asfloat(0x7fc00000), 4, 4, 4', [0, 0]],
  ]) {
    assert.deepEqual(
      await countOutput(domain, 'integer', factors),
      expected,
      `${domain} ${factors}`,
    );
  }
});

test('a fractional factor blends the locations of its two neighbouring subdivisions', async () => {
  // Halfway between 1 and 3 segments, the inner points are halfway from the ends to 1/3 and 2/3.
  // Halfway between 2 and 4, they are halfway from 1/2 to 1/4 and 3/4.
  for (const [partitioning, factor, columns] of [
    ['fractional_odd', 2, [0, 12, 60, 72]],
    ['fractional_even', 3, [0, 27, 36, 45, 72]],
  ]) {
    const pass = createTessellatedPass('isoline', partitioning, 'point', `2, ${factor}`, {
      output: 'atPixel(at.xy * float2(72, 40))',
    });
    expectPixels(await draw(pass), ({ x, y }) =>
      Number(columns.includes(x) && [0, 20].includes(y)),
    );
  }
});

test('patches with unequal factors cover every pixel exactly once, with their winding', async () => {
  // An edge's factor depends only on its ends. The warp bends the edges, so a crack would be wide.
  const edge = (a, b) => `1 + 9 * frac(dot(p[${a}].uv + p[${b}].uv, float2(3.7, 8.3)))`;
  const inside = '1 + id % 7 * 1.3';
  const output = 'toVertex(0.5 + (uv - 0.5) * 0.3 + 0.004 * sin(uv.yx * 40) + (uv - 0.5))';
  const objects = [{ mesh: 'plane', material: 'test' }];
  const body = 'return float4(1, isFront, 0, 0) / 255;';
  const reference = createStagePass(
    ['geometry'],
    `[maxvertexcount(3)] void geometry(triangle Corner p[3], inout TriangleStream<Pixel> stream) {
      for (int i = 0; i < 3; i++) stream.Append(at(p[i].uv));
    }`,
    { body },
  );
  const isFront = (await draw(reference, { objects })).data[1];
  for (const [domain, factors] of [
    ['tri', [edge(1, 2), edge(2, 0), edge(0, 1), inside]],
    ['quad', [edge(0, 3), edge(0, 1), edge(1, 2), edge(2, 3), inside, `9 - (${inside})`]],
  ]) {
    for (const [partitioning, topology] of [
      ['integer', 'triangle_cw'],
      ['fractional_odd', 'triangle_ccw'],
      ['fractional_even', 'triangle_cw'],
    ]) {
      const pass = createTessellatedPass(domain, partitioning, topology, factors.join(), {
        output,
        body,
      });
      const facing = topology === 'triangle_cw' ? isFront : 1 - isFront;
      const image = await draw(pass, { objects }, { width: 301, height: 203 });
      // The warp can fold a sliver, which adds one layer of each winding. A crack removes a layer.
      let foldCount = 0;
      for (let i = 0; i < image.data.length; i += 4) {
        const [layers, fronts] = image.data.subarray(i, i + 2);
        assert.equal(2 * fronts - layers, 2 * facing - 1, `${domain} ${partitioning}, byte ${i}`);
        foldCount += layers > 1 ? 1 : 0;
      }
      assert.ok(foldCount < 301 * 203 * 0.02, `${foldCount} pixels are covered more than once`);
    }
  }
});

test('the domain function reads new control points and patch constants', async () => {
  const code = `struct Constants { float edges[2] : SV_TessFactor; float2 sum : TEXCOORD0; uint id : ID; };
    Constants constants(OutputPatch<Corner, 5> output, InputPatch<Corner, 3> input, uint id : SV_PrimitiveID) {
      Constants o = {1, 100, output[1].uv + output[4].uv, id + input[0].id - output[0].id};
      return o;
    }
    static float visitCount = 0;
    [domain("isoline")] [partitioning("integer")] [outputtopology("point")] [maxtessfactor(4.0)]
    [outputcontrolpoints(5)] [patchconstantfunc("constants")]
    Corner hull(InputPatch<Corner, 3> p, uint i : SV_OutputControlPointID) {
      Corner o = {i * 10, ++visitCount, p[0].id};
      return o;
    }
    [domain("isoline")]
    Pixel domain(Constants c, OutputPatch<Corner, 5> p, float2 at : SV_DomainLocation) {
      return atPixel(float2(p[(int)(at.x * 4)].uv.x, c.id), float4(c.sum, c.edges[1], 0) / 255);
    }`;
  expectPixels(await draw(createStagePass(['hull', 'domain'], code)), ({ x, y }) =>
    x % 10 === 0 && x <= 40 && y < 2 ? [50 / 255, 2 / 255, 100 / 255] : 0,
  );
});

test('a hull function without outputs passes its control points through', async () => {
  const pass = createTessellatedPass('tri', 'integer', 'triangle_cw', '3, 3, 3, 3', {
    output: 'toVertex(uv, float4(uv, 0, 1))',
  });
  const passThrough = pass.replace(/Corner hull.*/, 'void hull(InputPatch<Corner, 3> p) {}');
  assert.notEqual(passThrough, pass);
  expectPixels(await draw(passThrough), ({ u, v }) => [u, v, 0]);
});

const createSurfacePreset = (options, code, more) =>
  createPreset('', {
    files: {
      'test.shader': createShader(`Cull Off CGPROGRAM
        #pragma surface surf Lambert ${options}
        #include "Tessellation.cginc"
        struct Input { float3 worldPos; };
        void surf(Input IN, inout SurfaceOutput o) { o.Emission = 1; }
        ${code}
        ENDCG`),
    },
    camera: {
      position: [0, 0, -3],
      target: [0, 0, 0],
      orthographicSize: 1,
      background: [0, 0, 0, 0],
    },
    ...more,
  });

test("a surface shader's vertex function runs after tessellation", async () => {
  const code = `float4 subdivide() { return 63; }
    void displace(inout appdata_full v) { v.vertex.y += 0.2 * sin(v.vertex.x * 6); }`;
  const preset = createSurfacePreset('tessellate:subdivide vertex:displace', code);
  expectPixels(await drawPreset(preset, { width: 90, height: 90 }), ({ u, v }) => {
    const height = Math.abs(2 * v - 1 - 0.2 * Math.sin((2 * u - 1) * 6));
    if (Math.abs(height - 0.5) < 0.003 || Math.abs(Math.abs(2 * u - 1) - 0.5) < 1e-6)
      return undefined;
    return Number(height < 0.5 && Math.abs(2 * u - 1) < 0.5);
  });
});

test('Phong tessellation rounds a prism to its circumscribed circle', async () => {
  const code = `float4 subdivide(appdata_full a, appdata_full b, appdata_full c) {
      return UnityDistanceBasedTess(a.vertex, b.vertex, c.vertex, 10, 20, 15);
    }
    float _Half;`;
  const objects = [
    { mesh: 'cylinder', material: 'test', rotation: [90, 0, 0], scale: [1.9, 1, 1.9] },
  ];
  // The walls are seen edge-on, so they are tapered into a cone.
  const taper =
    'void taper(inout appdata_full v) { v.vertex.xz *= v.vertex.y > 0.99 ? 1 : v.vertex.y * 0.5 + 0.5; }';
  const measureArea = async (option) => {
    const preset = createSurfacePreset(
      `tessellate:subdivide vertex:taper ${option}`,
      code + taper,
      {
        objects,
        properties: { _Half: 0.5 },
      },
    );
    return sumChannel(await drawPreset(preset, { width: 400, height: 400 })) / 255 / 190 ** 2;
  };
  assert.ok(Math.abs((await measureArea('')) - 10 * Math.sin(Math.PI / 10)) < 0.005);
  assert.ok(Math.abs((await measureArea('tessphong:_Half')) - Math.PI) < 0.012);
});

test('malformed hull and domain functions are reported', async () => {
  const valid = createTessellatedPass('tri', 'integer', 'triangle_cw', '1, 1, 1, 1');
  for (const [from, to, message] of [
    ['#pragma domain domain', '', /needs both #pragma hull NAME and #pragma domain NAME/],
    ['[outputcontrolpoints(3)]', '', /'hull' needs the attribute \[outputcontrolpoints/],
    ['[outputcontrolpoints(3)]', '[outputcontrolpoints(4)]', /has 3 control points, but .* has 4/],
    ['"integer"', '"whole"', /\[partitioning\] takes one of "integer", /],
    ['"triangle_cw"', '"line"', /"isoline" outputs lines or points/],
    ['"constants"', '"constant"', /no function named 'constant'/],
    ['SV_InsideTessFactor', 'INSIDE', /array of 1 floats as SV_INSIDETESSFACTOR/],
    ['InputPatch<Corner, 3>', 'InputPatch<Corner, 33>', /1 to 32 control points, not 33/],
    [/"tri"(?=\)\]\s+Pixel)/, '"quad"', /must have the same \[domain\]/],
  ]) {
    const error = await findError(renderers[0], createPreset(valid.replace(from, to)));
    assert.match(error.message, message);
  }
});

test('too much tessellation is rejected before it is generated', async () => {
  const pass = createTessellatedPass('tri', 'integer', 'triangle_cw', '64, 64, 64, 64');
  const preset = createPreset(pass, { objects: [{ mesh: 'dense-plane', material: 'test' }] });
  assert.match((await findError(renderers[0], preset)).message, /more than 4000000 primitives/);
});
