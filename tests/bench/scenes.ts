// The benchmark's own scenes. Their files are made under build/bench.
import { cpSync, existsSync, mkdirSync, renameSync, writeFileSync } from 'node:fs';
import type { SceneFiles } from '../../scripts/native.ts';
import { encodePng } from '../../web/cli/png.ts';
import { collectSceneFiles, listPresets, listTutorials } from '../gl/scenes.ts';

export type MakeScene = () => Promise<SceneFiles>;

const DIRECTORY = 'build/bench';
export const SCENE_TIME = 1.5;

const FLAT_CAMERA = { position: [0, 0, -10], target: [0, 0, 0], orthographicSize: 0.5 };
const FULL_QUAD = { mesh: 'quad', material: 'main', scale: [16 / 9, 1, 1] };

/** Returns its name. */
function generateFile(name: string, make: () => string | Uint8Array): string {
  const path = `${DIRECTORY}/${name}`;
  if (!existsSync(path)) {
    mkdirSync(DIRECTORY, { recursive: true });
    writeFileSync(`${path}.partial`, make());
    renameSync(`${path}.partial`, path);
  }
  return name;
}

/** Waves that tile, coarse and fine. Top and bottom are alike, so it reads the same either way up. */
export function createPatternTexels(size: number, seed = 0): Uint8Array {
  const wave = (cycles: number, at: number) => Math.cos((2 * Math.PI * cycles * (at + 0.5)) / size);
  const line = (cycles: number) => Float32Array.from({ length: size }, (_, at) => wave(cycles, at));
  const texels = new Uint8Array(4 * size * size).fill(255);
  for (let channel = 0; channel < 3; channel++) {
    const [coarse, other, fine] = [2 + channel + seed, 5 - channel, size / 16].map(line);
    for (let y = 0, at = channel; y < size; y++) {
      for (let x = 0; x < size; x++, at += 4) {
        texels[at] = 128 + 90 * coarse[x] * other[y] + 12 * fine[x] * fine[y];
      }
    }
  }
  return texels;
}

function createPatternTexture(size: number, seed = 0) {
  const make = () =>
    encodePng({ width: size, height: size, data: createPatternTexels(size, seed) });
  return { texture: generateFile(`pattern-${size}-${seed}.png`, make) };
}

/** A ring with exactly that many triangles, as OBJ. */
function createRingMesh(around: number, across: number): string {
  const lines = [];
  const index = (i: number, j: number) => 1 + (i % around) * across + (j % across);
  for (let i = 0; i < around; i++) {
    for (let j = 0; j < across; j++) {
      const [u, v] = [(2 * Math.PI * i) / around, (2 * Math.PI * j) / across];
      const normal = [Math.cos(u) * Math.cos(v), Math.sin(v), Math.sin(u) * Math.cos(v)];
      const centre = [Math.cos(u), 0, Math.sin(u)];
      const position = centre.map((value, axis) => (value + 0.45 * normal[axis]).toFixed(5));
      lines.push(`v ${position.join(' ')}`, `vn ${normal.map((n) => n.toFixed(4)).join(' ')}`);
    }
  }
  for (let i = 0; i < around; i++) {
    for (let j = 0; j < across; j++) {
      const corners = [index(i, j), index(i, j + 1), index(i + 1, j + 1), index(i + 1, j)];
      lines.push(`f ${corners.map((corner) => `${corner}//${corner}`).join(' ')}`);
    }
  }
  return lines.join('\n');
}

interface SceneOptions {
  shader: string;
  properties?: object;
  objects?: object[];
  camera?: object;
}

function createScene({
  shader,
  properties,
  objects = [FULL_QUAD],
  camera = FLAT_CAMERA,
}: SceneOptions) {
  cpSync('tests/bench/shaders', DIRECTORY, { recursive: true });
  const preset = {
    materials: { main: { shader, properties } },
    objects,
    camera: { ...camera, background: [0.1, 0.15, 0.2, 1] },
    lights: [{ type: 'directional', rotation: [50, -30, 0], shadows: false }],
    time: SCENE_TIME,
  };
  writeFileSync(`${DIRECTORY}/preset.json`, JSON.stringify(preset));
  return collectSceneFiles(`${DIRECTORY}/preset.json`);
}

export function createFiveTapsScene(): Promise<SceneFiles> {
  return createScene({
    shader: 'five-taps.shader',
    properties: { _MainTex: createPatternTexture(512) },
  });
}

/** `source` defines `float3 shade(float2 uv, float time)`, and may sample `image`. */
export function createFullScreenScene(source: string): Promise<SceneFiles> {
  mkdirSync(DIRECTORY, { recursive: true });
  writeFileSync(
    `${DIRECTORY}/full-screen.shader`,
    `Shader "Bench/FullScreen" { SubShader { Pass { CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #pragma target 4.0
    #include "Common.cginc"
    sampler2D image;
    ${source}
    float4 frag(v2f i) : SV_Target { return float4(shade(i.uv, _Time.y), 1); }
    ENDCG } } }`,
  );
  const properties = source.includes('(image') ? { image: createPatternTexture(512) } : {};
  return createScene({ shader: 'full-screen.shader', properties });
}

function createTutorialWaterScene(path: string): Promise<SceneFiles> {
  mkdirSync(DIRECTORY, { recursive: true });
  cpSync(path, `${DIRECTORY}/tutorial-water.shader`);
  return createScene({
    shader: 'tutorial-water.shader',
    properties: {
      _MainTex: createPatternTexture(512),
      _WaterBump: { texture: 'builtin:water-normal' },
      _CubeMap: { texture: 'builtin:sky' },
      _Color: [0.1, 0.2, 0.25, 1],
      _Color2: [0.5, 0.5, 0.5, 1],
      _Xspeed: 0.03,
      _Yspeed: 0.02,
    },
    objects: [{ mesh: 'quad', material: 'main', rotation: [90, 0, 0], scale: [16, 16, 1] }],
    camera: { position: [0, 4, -3], target: [0, 0, -1], fov: 60 },
  });
}

function createLayersScene(): Promise<SceneFiles> {
  const objects = Array.from({ length: 8 }, (_, i) => ({
    ...FULL_QUAD,
    position: [0, 0, i],
    rotation: [0, 0, 180 * i],
    properties: { _Color: [1 - i / 10, 0.3 + i / 10, 0.8, 0.3] },
  }));
  return createScene({
    shader: 'layer.shader',
    properties: { _MainTex: createPatternTexture(512) },
    objects,
  });
}

export function createTrianglesScene(count: 25_000 | 250_000): Promise<SceneFiles> {
  const around = count === 25_000 ? 125 : 500;
  const mesh = generateFile(`ring-${count}.obj`, () => createRingMesh(around, count / 2 / around));
  return createScene({
    shader: 'lit.shader',
    properties: { _Color: [0.8, 0.5, 0.3, 1] },
    objects: [{ mesh, material: 'main' }],
    camera: { position: [0, 2, -2], target: [0, -0.25, 0], fov: 50 },
  });
}

/** Cubes and cylinders in layers of ten by ten, each with a colour of its own. */
export function createObjectsScene(count: number): Promise<SceneFiles> {
  const list = Array.from({ length: count }, (_, i) => {
    const [x, y, z] = [i % 10, Math.floor(i / 10) % 10, Math.floor(i / 100)];
    return {
      mesh: i % 3 === 0 ? 'cylinder' : 'cube',
      material: 'main',
      position: [2.8 * (x - 4.5), 1.6 * (y - 4.5), 2 * z],
      rotation: [17 * i, 31 * i, 0],
      scale: [0.8, i % 3 === 0 ? 0.4 : 0.8, 0.8],
      properties: { _Color: [0.2 + x / 15, 0.2 + y / 15, 0.8 - z / 15, 1] },
    };
  });
  const camera = { position: [0, 0, -14], target: [0, 0, 0], fov: 60 };
  return createScene({ shader: 'lit.shader', objects: list, camera });
}

function createMinifiedScene(): Promise<SceneFiles> {
  return createScene({
    shader: 'minified.shader',
    properties: { _MainTex: createPatternTexture(2048), _DetailTex: createPatternTexture(2048, 1) },
    objects: [{ mesh: 'plane', material: 'main', rotation: [0, 30, 0], scale: [4, 1, 4] }],
    camera: { position: [0, 5, -6], target: [0, 0, -2], fov: 60 },
  });
}

/** A shader that inlines to `steps` different steps, one after another. */
export function createLongShaderScene(steps: number): Promise<SceneFiles> {
  const calls = Array.from({ length: steps }, (_, i) => `c = stir(c, ${1 + i / steps});`);
  const text = `Shader "Bench/Long" { SubShader { Pass { CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #include "Common.cginc"
    float3 stir(float3 c, float k) { return lerp(c, abs(c.yzx * k - 0.5), 0.1); }
    float4 frag(v2f i) : SV_Target {
      float3 c = float3(i.uv, 0.5);
      ${calls.join('\n')}
      return float4(c, 1);
    }
    ENDCG } } }`;
  return createScene({ shader: generateFile(`long-${steps}.shader`, () => text) });
}

/** Every preset, then the scenes that each stress one thing. */
export function listScenes(): Map<string, MakeScene> {
  const scenes = new Map<string, MakeScene>();
  for (const [name, path] of listPresets()) scenes.set(name, () => collectSceneFiles(path));
  const water = listTutorials().get('001-water');
  if (water) scenes.set('tutorial-water', () => createTutorialWaterScene(water));
  return scenes
    .set('ray-marcher', () => createScene({ shader: 'ray-marcher.shader' }))
    .set('noise', () => createScene({ shader: 'noise.shader' }))
    .set('layers', createLayersScene)
    .set('triangles', () => createTrianglesScene(250_000))
    .set('objects', () => createObjectsScene(1000))
    .set('minified', createMinifiedScene);
}
