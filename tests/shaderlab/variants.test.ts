import assert from 'node:assert/strict';
import { test } from 'node:test';
import { createFlatShader, createQuad, renderScene } from '../frame/test-scene.ts';

test('code can test a keyword with if, as well as with #if', async () => {
  const shader = createFlatShader('(A) ? 1 : 0, !B, (C), 1', {
    declare: '#pragma dynamic_branch _ A\n#pragma multi_compile B C',
  });
  (await renderScene({ m: shader }, [createQuad('m')])).expectPixel(0, 0, [0, 0, 0]);
  (await renderScene({ m: { shader, keywords: ['A', 'C'] } }, [createQuad('m')])).expectPixel(
    0,
    0,
    [1, 1, 1],
  );
});

test('an error in a variant that a material turns on fails its load', async () => {
  const shader = createFlatShader('1, 1, 1, 1', {
    declare: '#pragma shader_feature _BROKEN_ON\n#ifdef _BROKEN_ON\n#error broken\n#endif',
    properties: '[Toggle] _Broken ("", Float) = 0',
  });
  (await renderScene({ m: shader }, [createQuad('m')])).expectPixel(0, 0, 1);
  const toggled = { shader, properties: { _Broken: 1 } };
  await assert.rejects(renderScene({ m: toggled }, [createQuad('m')]), /#error broken/);
});

test('AlphaToMask cuts where alpha is under a half', async () => {
  const shader = createFlatShader('1, 1, 1, i.uv.x', { state: 'AlphaToMask On' });
  const image = await renderScene({ m: shader }, [createQuad('m')]);
  image.expectPixel(-0.05, 0, 0);
  image.expectPixel(0.05, 0, 1);
});
