// Scenes that fill queues and split passes, on any number of threads.
import { test } from 'node:test';
import { createPreset, drawPreset, expectPixels, pass } from './harness.ts';

/** A square of 2 * cells^2 triangles, as OBJ. */
function createGridMesh(cells) {
  const lines = [];
  const corner = (i) => `${i + 1}/${i + 1}`;
  for (let i = 0; i < (cells + 1) ** 2; i++) {
    const [u, v] = [(i % (cells + 1)) / cells, Math.floor(i / (cells + 1)) / cells];
    lines.push(`v ${u - 0.5} ${v - 0.5} 0`, `vt ${u} ${v}`);
  }
  for (let cell = 0; cell < cells ** 2; cell++) {
    const i = cell + Math.floor(cell / cells);
    lines.push(`f ${[i, i + 1, i + cells + 2, i + cells + 1].map(corner).join(' ')}`);
  }
  return lines.join('\n');
}

test('triangles smaller than a pixel cover each pixel once', async () => {
  const adding = pass('return float4(i.uv / 2, 0.2, 1);', { state: 'Cull Off Blend One One' });
  const objects = [{ mesh: 'grid.obj', material: 'test' }];
  const preset = createPreset(adding, { objects, files: { 'grid.obj': createGridMesh(150) } });
  const image = await drawPreset(preset, { width: 200, height: 100 });
  expectPixels(image, ({ u, v }) => [u / 2, v / 2, 0.2]);
});

test('hundreds of layers are all blended', async () => {
  const adding = pass('return i.uv.xyxy / 400;', { state: 'Cull Off Blend One One' });
  const objects = Array.from({ length: 400 }, () => ({ mesh: 'quad', material: 'test' }));
  expectPixels(await drawPreset(createPreset(adding, { objects })), ({ u, v }) => [u, v, u], 0.52);
});

test('each of many grabs sees all that was drawn before it', async () => {
  // Each pass adds a step to the pixel 30 to its left, in a stripe of its own.
  const stripe = (i) =>
    pass('return tex2D(_GrabTexture, (i.pos.xy - float2(30, 0)) / _ScreenParams.xy) + 0.1;', {
      declare: 'sampler2D _GrabTexture;',
      position: `(uv.x + ${i}) / 4 - 1, uv.y - 1, 0.5, 1`,
      state: 'Cull Off',
    });
  const passes = [1, 2, 3, 4, 5, 6, 7].flatMap((i) => ['GrabPass {}', stripe(i)]);
  const image = await drawPreset(createPreset(passes), { width: 240, height: 80 });
  expectPixels(image, ({ x, y }) => (y < 40 ? Math.floor(x / 30) / 10 : 0));
});

test('a pass with more draws than one batch holds preserves depth and stencil', async () => {
  // The first draw marks the stencil, the second draws, and its depth hides all the rest.
  const state = 'Cull Off ZTest Less Blend One One Stencil { Ref 0 Comp NotEqual Fail IncrSat }';
  const objects = Array.from({ length: 17000 }, () => ({ mesh: 'quad', material: 'test' }));
  const preset = createPreset(pass('return 0.2;', { state }), { objects });
  expectPixels(await drawPreset(preset, { width: 3, height: 3 }), () => 0.2);
});
