import { test } from 'node:test';
import { createPngUrl } from '../support/images.ts';
import { createSun, createUrpShader, LIT_SHADER } from './lit-shaders.ts';
import { createQuad, renderScene } from './test-scene.ts';

// The Built-in pipeline reads a cookie's alpha, and URP its colour.
const createTexel = (value) => Array(4).fill(255 * value);
const FILES = {
  // Top left 1, top right 0.6, bottom left 0.4, bottom right 0.2.
  'quarters.png': createPngUrl(16, 16, (x, y) =>
    createTexel([1, 0.6, 0.4, 0.2][(x >> 3) + 2 * (y >> 3)]),
  ),
  // The faces +X, -X, +Y, -Y, +Z and -Z.
  'cube.png': createPngUrl(48, 8, (x) => createTexel([0.2, 0.4, 0.6, 0.8, 1, 0][x >> 3])),
};
const WHITE = { color: [1, 1, 1], range: 1000, rotation: [0, 0, 0] };

function expectQuarters(image, offset) {
  image.expectPixel(-offset, offset, 1);
  image.expectPixel(offset, offset, 0.6);
  image.expectPixel(-offset, -offset, 0.4);
  image.expectPixel(offset, -offset, 0.2);
}

for (const [pipeline, m] of Object.entries({ builtin: LIT_SHADER, urp: createUrpShader() })) {
  const drawLights = (...lights) =>
    renderScene({ m }, [createQuad('m')], { pipeline, lights, files: { ...FILES } });

  test(`${pipeline}: a directional light's cookie is centred on it and repeats`, async () => {
    const cookie = {
      position: [0, 0, 0],
      rotation: [0, 0, 0],
      cookie: 'quarters.png',
      cookieSize: 2,
    };
    const image = await drawLights(createSun(cookie));
    expectQuarters(image, 0.5);
    image.expectPixel(1.5, 0.5, 1);
    // As the second light, in red, while the main one is green.
    const second = await drawLights(
      createSun({ color: [0, 1, 0] }),
      createSun({ ...cookie, color: [1, 0, 0] }),
    );
    second.expectPixel(0.5, 0.5, [0.6, 1, 0]);
    second.expectPixel(0.5, -1.5, [0.6, 1, 0]);
  });

  test(`${pipeline}: a spot light's cookie spans its cone`, async () => {
    const spot = { type: 'spot', position: [0, 0, -2], spotAngle: 90, cookie: 'quarters.png' };
    expectQuarters(await drawLights({ ...spot, ...WHITE }), 0.7);
  });

  test(`${pipeline}: a point light's cookie is a cube map that turns with it`, async () => {
    const point = { ...WHITE, type: 'point', position: [0, 0, -0.5], cookie: 'cube.png' };
    const image = await drawLights(point);
    image.expectPixel(1.5, 0, 0.2);
    image.expectPixel(-1.5, 0, 0.4);
    image.expectPixel(0, 1.5, 0.6);
    image.expectPixel(0, -1.5, 0.8);
    image.expectPixel(0, 0, 1);
    // Turned right by a quarter, its -X face points along the world's +Z.
    (await drawLights({ ...point, rotation: [0, 90, 0] })).expectPixel(0, 0, 0.4);
  });
}
