// Passes with no program, drawn on a quad that faces the camera and has N.L = 0.5.
import { test } from 'node:test';
import { createQuad, renderScene } from '../frame/test-scene.ts';
import { createShader } from '../support/shaders.ts';

const properties = `_White ("", 2D) = "white" {} _Red ("", 2D) = "red" {}
  _Tint ("", Color) = (0.2, 0.4, 0.6, 0.25) _Half ("", Float) = 0.5`;
const SCENE = {
  lights: [{ type: 'directional', rotation: [0, 60, 0], color: [1, 1, 1] }],
  ambient: [0.2, 0.2, 0.2],
};

async function expectColor(commands, color, scene = SCENE) {
  const image = await renderScene(
    { m: createShader(`Pass { ${commands} }`, { properties }) },
    [createQuad('m')],
    scene,
  );
  image.expectPixel(0, 0, color, 2);
}

test('without lighting, the colour is Color or else the vertex colour', async () => {
  await expectColor('', 1);
  await expectColor('Color [_Tint]', [0.2, 0.4, 0.6]);
  await expectColor('Color (1, [_Half], 0)', [1, 0.5, 0]);
});

test('Combine has all its operations', async () => {
  const stage = (formula) =>
    `Color [_Tint] SetTexture [_Red] { ConstantColor (0.1, 0.1, 0.1, [_Half]) Combine ${formula} }`;
  await expectColor('Color [_Tint] SetTexture [_Red]', [0.2, 0, 0]);
  await expectColor(stage('texture * primary double'), [0.4, 0, 0]);
  await expectColor(stage('primary + constant'), [0.3, 0.5, 0.7]);
  await expectColor(stage('primary - constant quad'), [0.4, 1, 1]);
  await expectColor(stage('primary +- constant'), [0, 0, 0.2]);
  await expectColor(stage('texture lerp (primary) constant'), [0.325, 0.075, 0.075]);
  await expectColor(stage('texture * constant alpha + previous'), [0.7, 0.4, 0.6]);
  await expectColor(stage('one - primary'), [0.8, 0.6, 0.4]);
  await expectColor(stage('primary dot3 constant'), 0.48 + 0.16 - 0.16);
});

test('stages chain, and alpha may have its own formula', async () => {
  await expectColor(
    `Color [_Tint] Blend SrcAlpha Zero
    SetTexture [_White] { Combine texture - primary, primary double }
    SetTexture [_Red] { Combine previous * texture, previous }`,
    [0.4, 0, 0],
  );
});

test('lights and ambient count half until doubled', async () => {
  const lit = 'Lighting On Material { Diffuse [_Tint] Ambient (1, 1, 0) Emission (0, 0, 0.1) }';
  await expectColor(lit, [0.15, 0.2, 0.25]);
  await expectColor(
    `${lit} SetTexture [_White] { Combine texture * primary double }`,
    [0.3, 0.4, 0.5],
  );
  await expectColor(`${lit} ColorMaterial AmbientAndDiffuse`, [0.35, 0.35, 0.45]);
});

test('SeparateSpecular adds the highlight after texturing', async () => {
  const shiny = 'Lighting On Material { Specular (1, 1, 1) Shininess 0 } SetTexture [_Red]';
  await expectColor(shiny, [0.5, 0, 0]);
  await expectColor(`SeparateSpecular On ${shiny}`, 0.5);
});

test('AlphaTest keeps the pixels that pass', async () => {
  await expectColor('Color [_Tint] AlphaTest Greater [_Half]', 0);
  await expectColor('Color [_Tint] AlphaTest LEqual 0.3', [0.2, 0.4, 0.6]);
});

test("Fog turns the scene's fog off or gives it another colour", async () => {
  const camera = { position: [0, 0, -10], target: [0, 0, 0] };
  const scene = { camera, fog: { mode: 'linear', start: 0, end: 1, color: [0, 0, 1] } };
  await expectColor('', [0, 0, 1], scene);
  await expectColor('Fog { Color (0, 1, 0, 0) }', [0, 1, 0], scene);
  await expectColor('Fog { Mode Off }', 1, scene);
});
