// Ripples as shaders see them. The stage's camera shows the square -2..2.
import { test } from 'node:test';
import { createFlatShader, createQuad, renderScene } from '../frame/test-scene.ts';

const RIPPLES = { speed: 0.5, startRadius: 0.5, maxRadius: 3, amplitude: 0.4 };
const declare = '#include "Ripples.cginc"';

/** At time 2 a ripple from time 0 has radius 1.5 and amplitude 0.2. It is two waves of 0.5. */
function computeHeight(distance) {
  const x = 1.5 - distance;
  return x > 0 && x < 1 ? 0.2 * 6.75 * x * (1 - x) ** 2 * Math.sin(4 * Math.PI * x) : 0;
}

// The centres of the pixels along y = 1/64.
const ROW = Array.from({ length: 128 }, (_, i) => (i + 0.5) / 32 - 2);

const CALLS = {
  world: 'RipplesInWorld(i.world, 0.5, 2)',
  object: 'RipplesInObject(mul(unity_WorldToObject, float4(i.world, 1)), 0.5, 2)',
  uv: 'RipplesInUV(i.uv, 10, 0, 0.5, 2)',
};

for (const [space, sum] of Object.entries(CALLS)) {
  test(`two ripples add up, with their slopes, in ${space} space`, async () => {
    // The plane is stood up to face the camera: its Z is the world's Y, and its u runs along -X.
    const plane = { mesh: 'plane', material: 'm', rotation: [-90, 0, 0], position: [1, 0, 0] };
    const clicks = [0.25, 0.625].map((x) => ({ time: 0, at: [x, 0.5 - 1 / 256] }));
    const materials = {
      m: createFlatShader(`0.5 + ${sum}.height, 0.5 + ${sum}.slope.x / 12, 0, 1`, { declare }),
    };
    const { expectPixel } = await renderScene(
      materials,
      [plane],
      { ripples: { ...RIPPLES, clicks } },
      2,
    );
    const height = (x) => computeHeight(Math.abs(x + 1)) + computeHeight(Math.abs(x - 0.5));
    for (const x of ROW) {
      const slope = ((height(x + 1e-5) - height(x - 1e-5)) / 2e-5) * (space === 'uv' ? -1 : 1);
      expectPixel(x, 1 / 64, [0.5 + height(x), 0.5 + slope / 12, 0]);
    }
  });
}

test('a shader that declares _HitX gets the hit, the radius and the amplitude', async () => {
  const materials = {
    m: createFlatShader('distance(i.world, float3(_HitX, _HitY, _HitZ)) < _R, _A, _HitU, 1', {
      declare: 'float _HitX, _HitY, _HitZ, _HitU, _R, _A;',
    }),
  };
  const ripples = { ...RIPPLES, clicks: [{ time: 0, at: [0.25, 0.5] }] };
  const { expectPixel } = await renderScene(materials, [createQuad('m')], { ripples }, 2);
  expectPixel(0.48, 0, [1, 0.2, 0.25]);
  expectPixel(0.52, 0, [0, 0.2, 0.25]);
});
