// The Input nodes: constants, geometry in each space, the scene, textures and gradients.
import { test } from 'node:test';
import { createPng } from '../support/images.ts';
import { decodeSrgb, encodeSrgb } from '../support/numbers.ts';
import { constant, multiply, node, property, toVector } from './graph-builder.ts';
import { assertValue, SIZE } from './measure.ts';
import * as v from './vectors.ts';

const PIPELINES = ['Universal', 'BuiltIn'];

/** Tests under both pipelines, whose libraries differ. */
function check(name, port, expected, options = {}) {
  test(name, async () => {
    for (const pipeline of PIPELINES) {
      await assertValue(port, expected, {
        ...options,
        settings: { pipeline, ...options.settings },
      });
    }
  });
}

const source = (kind, type, fields) => node(kind, `>Out:${type}`, [], fields);
const COLOR = [0.2, 0.5, 0.9, 0.4];
const LINEAR = { colorSpace: 'linear' };
const colorNode = (mode) =>
  source('Color', '4', { m_SGVersion: 1, m_Color: { color: toVector(COLOR, 'rgba'), mode } });

check('Boolean', source('Boolean', 'b', { m_Value: true }), 1);
check('Integer', source('Integer', '1', { m_Value: -7 }), -7);
check('Slider', source('Slider', '1', { m_Value: { x: 0.3, y: 0, z: 1 } }), 0.3);
check('Color in gamma space', colorNode(0), COLOR);
check('Color in linear space', colorNode(0), [...COLOR.slice(0, 3).map(decodeSrgb), 0.4], LINEAR);
check('an HDR Color is stored linear', colorNode(1), COLOR, LINEAR);
const CONSTANTS = [Math.PI, 2 * Math.PI, (1 + Math.sqrt(5)) / 2, Math.E, Math.SQRT2];
for (const [m_constant, value] of CONSTANTS.entries()) {
  check(`Constant ${m_constant}`, source('Constant', '1', { m_constant }), value);
}
for (const [type, value] of [0.041, 0.03, 0.02, 0.018, 0.04, 1 / 9].entries()) {
  const m_Material = { type, range: 0.5, indexOfRefraction: 2 };
  check(`DielectricSpecular ${type}`, source('DielectricSpecular', '1', { m_Material }), value);
}
check('MetalReflectance', source('MetalReflectance', '3', { m_Material: 3 }), [1, 0.766, 0.336]);
check('EyeIndex', source('EyeIndex', '1'), 0);
check('InstanceID', source('InstanceID', '1'), 0);
check('Blackbody', node('Blackbody', 'Temperature:1 >Out:3', [3000]), [
  1,
  (100.04 * Math.log(3000) - 623.6) / 255,
  (194.18 * Math.log(3000) - 1448.6) / 255,
]);

// Component n is measured at time n.
const TIME = node('Time', '>Time:1 >Sine:1 >Cosine:1');
check('Time', TIME, [0, 1, 2, 3]);
check('Sine Time', TIME.output('Sine'), [0, 1, 2, 3].map(Math.sin));
check('Cosine Time', TIME.output('Cosine'), [0, 1, 2, 3].map(Math.cos));

// Geometry. The quad is turned a quarter turn about z and moved to z = 1, so its x axis is the
// world's y. The camera is at z = -5 and looks along z, which is -z in view space.
const TURNED = {
  objects: [
    { mesh: 'quad', material: 'main', position: [0, 0, 1], rotation: [0, 0, 90], scale: [2, 2, 1] },
  ],
};
const toWorld = (x, y) => [x * 2 - 1, y * 2 - 1, 1];
// By space: object, view, world, tangent.
const GEOMETRY = {
  Position: [
    (x, y) => [y - 0.5, 0.5 - x, 0],
    (x, y) => [x * 2 - 1, y * 2 - 1, -6],
    toWorld,
    [0, 0, 0],
  ],
  NormalVector: [
    [0, 0, -1],
    [0, 0, 1],
    [0, 0, -1],
    [0, 0, 1],
  ],
  TangentVector: [
    [1, 0, 0],
    [0, 1, 0],
    [0, 1, 0],
    [1, 0, 0],
  ],
  BitangentVector: [
    [0, 1, 0],
    [-1, 0, 0],
    [-1, 0, 0],
    [0, 1, 0],
  ],
  ViewDirection: [
    [0, 0, -1],
    [0, 0, 1],
    [0, 0, -1],
    [0, 0, 1],
  ],
  ViewVector: [
    [0, 0, -6],
    [0, 0, 6],
    [0, 0, -6],
    [0, 0, 6],
  ],
};
for (const [kind, spaces] of Object.entries(GEOMETRY)) {
  for (const [m_Space, expected] of spaces.entries()) {
    check(`${kind} in space ${m_Space}`, source(kind, '3', { m_Space }), expected, TURNED);
  }
}
check('UV', source('UV', '4'), (x, y) => [y, 1 - x, 0, 1], TURNED);
check('VertexColor', source('VertexColor', '4'), 1);
check('IsFrontFace', source('IsFrontFace', 'b'), 0, {
  objects: [{ mesh: 'quad', material: 'main', rotation: [0, 180, 0], scale: [2, 2, 1] }],
  settings: { options: { m_RenderFace: 0 } },
});

const SCREEN_MODES = {
  0: (x, y) => [x, y, 0, 0],
  2: (x, y) => [x * 2 - 1, y * 2 - 1, 0, 0],
  3: (x, y) => [v.frac(x * 2 - 1), v.frac(y * 2 - 1), 0, 0],
  4: (x, y) => [x * SIZE, y * SIZE, 0, 0],
};
for (const [mode, expected] of Object.entries(SCREEN_MODES)) {
  check(
    `ScreenPosition ${mode}`,
    source('ScreenPosition', '4', { m_ScreenSpaceType: Number(mode) }),
    expected,
  );
}

// One direction in each space, and the origin of each space in the world.
const DIRECTIONS = [
  [1, -0.5, 3],
  [1, 2, -3],
  [1, 2, 3],
  [2, -1, -3],
];
const transformNode = (input, from, to, m_ConversionType, m_Normalize = false) =>
  node('Transform', 'In:3 >Out:3', [input], {
    m_SGVersion: 2,
    m_Conversion: { from, to },
    m_ConversionType,
    m_Normalize,
  });
for (const [from, input] of DIRECTIONS.entries()) {
  for (const [to, expected] of DIRECTIONS.entries()) {
    check(
      `Transform of a direction, ${from} to ${to}`,
      transformNode(input, from, to, 1),
      expected,
      TURNED,
    );
  }
}
check('Transform of a position', transformNode([1, -0.5, 3], 0, 1, 0), [1, 2, -9], TURNED);
check(
  'Transform of a tangent position',
  transformNode([0, 0, 1], 3, 2, 0),
  (x, y) => v.sum(toWorld(x, y), [0, 0, -1]),
  TURNED,
);
check(
  'Transform of a normal',
  transformNode([2, 0, 1], 0, 2, 2, true),
  v.normalize([0, 1, 1]),
  TURNED,
);

const MATRICES = [
  [-2, 2, 2, 1],
  [0.5, -0.5, 0, 1],
  [1, 1, -6, 1],
  [1, 1, -6, 1],
];
for (const [m_MatrixType, expected] of MATRICES.entries()) {
  const matrix = source('TransformationMatrix', 'm4', { m_matrix: -1, m_MatrixType });
  check(
    `TransformationMatrix ${m_MatrixType}`,
    multiply(matrix, constant([1, 1, 1, 1])),
    expected,
    TURNED,
  );
}

// The scene

const CAMERA = node(
  'Camera',
  '>Position:3 >Direction:3 >Orthographic:1 >Near:1 >Far:1 >Sign:1 >Width:1 >Height:1',
);
const CAMERA_VALUES = {
  Position: [0, 0, -5],
  Direction: [0, 0, 1],
  Orthographic: 1,
  Near: 0.5,
  Far: 20,
  Sign: -1,
  Width: 1,
  Height: 1,
};
const CLIPPED = {
  camera: { position: [0, 0, -5], target: [0, 0, 0], orthographicSize: 1, near: 0.5, far: 20 },
};
for (const [output, expected] of Object.entries(CAMERA_VALUES)) {
  check(`Camera ${output}`, CAMERA.output(output), expected, CLIPPED);
}
const OBJECT = node('Object', '>Position:3 >Scale:3');
check('Object Position', OBJECT, [0, 0, 1], TURNED);
check('Object Scale', OBJECT.output('Scale'), [2, 2, 1], TURNED);
check('Screen', node('Screen', '>Width:1 >Height:1').output('Height'), SIZE);
check('Ambient', node('Ambient', '>Sky:3 >Equator:3 >Ground:3'), [0.2, 0.3, 0.4], {
  ambient: [0.2, 0.3, 0.4],
});
check('BakedGI', node('BakedGI', 'Normal:normal >Out:3'), [0.2, 0.3, 0.4], {
  ambient: [0.2, 0.3, 0.4],
  tolerance: 0.005,
});
test('MainLightDirection', () =>
  assertValue(source('MainLightDirection', '3'), [0, -1, 0], {
    lights: [{ type: 'directional', rotation: [90, 0, 0] }],
  }));
test('Fog', () => {
  const position = constant([0, 0, 0]);
  const port = node('Fog', '>Color:4 >Density:1 Position:position', [position]).output('Density');
  return assertValue(port, (5 - 0.5) / 10, {
    ...CLIPPED,
    fog: { mode: 'linear', start: 0, end: 10 },
  });
});

// A transparent quad in front of a green wall at z = 3, seen in perspective.
const BEHIND = {
  settings: { options: { m_SurfaceType: 1 } },
  materials: {
    main: { shader: 'a.shadergraph' },
    wall: { shader: 'builtin:Unlit/Color', properties: { _Color: [0, 1, 0, 1] } },
    solid: { shader: 'builtin:Shaderpond/Stage' },
  },
  camera: { position: [0, 0, -5], target: [0, 0, 0], fov: 10, near: 1, far: 16 },
};
const withWall = (material) => ({
  ...BEHIND,
  objects: [
    { mesh: 'quad', material: 'main', scale: [2, 2, 1] },
    { mesh: 'quad', material, position: [0, 0, 3], scale: [9, 9, 1] },
  ],
});
check('SceneColor', node('SceneColor', 'UV:screen >Out:3'), [0, 1, 0], withWall('wall'));
for (const [m_DepthSamplingMode, depth] of [8 / 16, (1 / 8 - 1 / 16) / (1 - 1 / 16), 8].entries()) {
  const port = node('SceneDepth', 'UV:screen >Out:1', [], { m_DepthSamplingMode });
  check(`SceneDepth ${m_DepthSamplingMode}`, port, depth, withWall('solid'));
}
check(
  'SceneDepthDifference',
  node('SceneDepthDifference', 'SceneUV:screen PositionWS:position >Out:1'),
  3 / 16,
  withWall('solid'),
);

// Gradients

const KEYS = {
  m_SerializableColorKeys: [
    [1, 0, 0, 0.2],
    [0, 1, 0, 0.6],
    [0, 0, 1, 1],
  ].map((key) => toVector(key)),
  m_SerializableAlphaKeys: [
    { x: 0, y: 0 },
    { x: 1, y: 0.8 },
  ],
};
const sampleGradient = (gradient) =>
  node('SampleGradient', 'Gradient:gradient Time:1 >Out:4', [gradient, 0.3]);
check(
  'a blended Gradient',
  sampleGradient(source('Gradient', 'gradient', KEYS)),
  [0.75, 0.25, 0, 0.375],
);
check(
  'a stepped Gradient',
  sampleGradient(source('Gradient', 'gradient', { ...KEYS, m_SerializableMode: 1 })),
  [0, 1, 0, 1],
);
const STORED_GRADIENT = {
  key0: toVector([0, 0, 0, 1], 'rgba'),
  key1: toVector([1, 0.5, 0, 0], 'rgba'),
  ctime1: 65535,
  atime1: 65535,
  m_NumColorKeys: 2,
  m_NumAlphaKeys: 2,
};
check(
  'a Gradient property',
  sampleGradient(property('Gradient', 'Ramp', STORED_GRADIENT)),
  [0.3, 0.15, 0, 0.7],
);

// Textures. Texel (x, y) of the image, counted from the bottom, has red 16x, green 16y and blue 51.

const IMAGE = createPng(SIZE, SIZE, (x, row) => [x * 16, (SIZE - 1 - row) * 16, 51, 255]);
const texel = (x, y) => [
  ...[x, y].map((each) => (Math.floor(v.frac(each) * SIZE) * 16) / 255),
  0.2,
  1,
];
const withImage = (settings = {}) => ({
  files: { 'a.png': IMAGE },
  properties: { _Image: { texture: 'a.png', filter: 'point', ...settings } },
});
const image = (fields) => property('Texture2D', 'Image', {}, fields);
const CHANNELS = '>RGBA:4 >R:1 >G:1 >B:1 >A:1';
const SAMPLE = `${CHANNELS} Texture:tex UV:uv Sampler:sampler`;
const sample = (inputs, fields) => node('SampleTexture2D', SAMPLE, inputs, fields);
const TILED = withImage({ tiling: [1, 1], offset: [0.25, 0.5] });

check('SampleTexture2D', sample([image()]), texel, withImage());
check(
  'a channel of SampleTexture2D',
  sample([image()]).output('G'),
  (x, y) => texel(x, y)[1],
  withImage(),
);
check(
  'tiling and offset',
  sample([image({ useTilingAndOffset: true })]),
  (x, y) => texel(x + 0.25, y + 0.5),
  TILED,
);
check('an empty texture slot is white', sample([]), 1);
check(
  'SamplerState',
  sample([
    image(),
    constant([1.2, 0.1]),
    source('SamplerState', 'sampler', { m_filter: 1, m_wrap: 1 }),
  ]),
  texel(0.99, 0.1),
  withImage(),
);
const unpack = ([x, y]) => [
  x * 2 - 1,
  y * 2 - 1,
  Math.sqrt(1 - (x * 2 - 1) ** 2 - (y * 2 - 1) ** 2),
];
check(
  'a normal map',
  sample([image(), constant([0.4, 0.7])], { m_TextureType: 1 }),
  unpack(texel(0.4, 0.7)),
  withImage(),
);
check(
  'SampleTexture2DLOD',
  node('SampleTexture2DLOD', `${SAMPLE} LOD:1`, [image(), undefined, undefined, 4]),
  [120 / 255, 120 / 255, 0.2, 1],
  { ...withImage(), tolerance: 0.005 },
);
check(
  'CalculateLevelOfDetailTexture2D',
  node('CalculateLevelOfDetailTexture2D', '>LOD:1 Texture:tex UV:uv Sampler:sampler', [
    image(),
    multiply(source('UV', '4'), 4),
  ]),
  2,
  { ...withImage(), tolerance: 0.02 },
);
check(
  'GatherTexture2D',
  node('GatherTexture2D', `${SAMPLE} Offset:2`, [
    image(),
    constant([0.25, 0.25]),
    undefined,
    [1, 0],
  ]),
  v.scale([4, 5, 5, 4], 16 / 255),
  withImage(),
);
const TEXTURE_SIZE = node('Texture2DProperties', '>Width:1 Texture:tex >Height:1 >TexelWidth:1', [
  image(),
]);
check('the width of a texture', TEXTURE_SIZE, SIZE, withImage());
check('the width of a texel', TEXTURE_SIZE.output('TexelWidth'), 1 / SIZE, withImage());
const TRANSFORM = node('SplitTextureTransform', 'In:tex >Tiling:2 >Offset:2 >TextureOnly:texOut', [
  image({ useTilingAndOffset: true }),
]);
check('the offset of SplitTextureTransform', TRANSFORM.output('Offset'), [0.25, 0.5], TILED);
check(
  'the texture of SplitTextureTransform',
  sample([TRANSFORM.output('TextureOnly')]),
  texel,
  TILED,
);
const STACK = property('VirtualTexture', 'Stack', {
  layers: [{ layerName: 'Image', layerRefName: '_Image' }],
});
check(
  'SampleVirtualTexture',
  node('SampleVirtualTexture', 'UV:uv VT:vt >11Out:4', [undefined, STACK]),
  texel,
  withImage(),
);
check(
  'NormalFromTexture',
  node('NormalFromTexture', 'Texture:tex UV:uv Sampler:sampler Offset:1 Strength:1 >Out:3', [
    image(),
    constant([0.21, 0.21]),
    undefined,
    1,
    8,
  ]),
  v.normalize([(texel(0.21, 0)[0] - texel(0.31, 0)[0]) * 8, 0, 1]),
  withImage(),
);

const POINT = [0.15, 0.4, 0.8];
const NORMAL = v.normalize([1, 2, 3]);
const WEIGHTS = v.scale([1, 4, 9], 1 / 14);
const PROJECTIONS = [texel(0.8, 0.4), texel(0.15, 0.8), texel(0.15, 0.4)];
const triplanar = (fields) =>
  node(
    'Triplanar',
    '>Out:4 Texture:tex Sampler:sampler Position:position Normal:normal Tile:1 Blend:1',
    [image(), undefined, constant(v.scale(POINT, 0.5)), constant(NORMAL), 2, 2],
    fields,
  );
check(
  'Triplanar',
  triplanar(),
  v.sum(...PROJECTIONS.map((color, axis) => v.scale(color, WEIGHTS[axis]))),
  withImage(),
);
test('Triplanar with a normal map', () => {
  const [[a, b, c], [d, e, f], [g, h, i]] = PROJECTIONS.map(unpack);
  const [x, y, z] = NORMAL;
  const normals = [
    [c * x, b + y, a + z],
    [d + x, f * y, e + z],
    [g + x, h + y, i * z],
  ];
  const world = v.normalize(
    v.sum(...normals.map((normal, axis) => v.scale(normal, WEIGHTS[axis]))),
  );
  return assertValue(triplanar({ m_TextureType: 1 }), v.scale(world, [1, 1, -1]), withImage());
});

// The quad is turned so that the view direction in tangent space is (sin 30, 0, cos 30).
const SLANTED = {
  objects: [{ mesh: 'quad', material: 'main', rotation: [0, 30, 0], scale: [4, 4, 4] }],
};
const FLAT = {
  ...SLANTED,
  files: { 'a.png': createPng(1, 1, () => [51, 204, 0, 255]) },
  properties: { _Image: { texture: 'a.png' } },
};
const PARALLAX = 'Heightmap:tex HeightmapSampler:sampler Amplitude:1 UVs:uv';
check(
  'ParallaxMapping',
  node('ParallaxMapping', `>ParallaxUVs:2 ${PARALLAX}`, [
    image(),
    undefined,
    100,
    constant([0, 0]),
  ]),
  [(0.3 * 0.5) / (Math.sqrt(0.75) + 0.42), 0],
  FLAT,
);
check(
  'ParallaxOcclusionMapping',
  node(
    'ParallaxOcclusionMapping',
    `>Depth:1 >ParallaxUVs:2 ${PARALLAX} Steps:1 Lod:1 LodThreshold:1`,
    [image(), undefined, 100, constant([0, 0]), 7, 0, 0],
  ).output('ParallaxUVs'),
  [-0.8 * Math.tan(Math.PI / 6), 0],
  FLAT,
);

const FACES = Object.fromEntries(
  [0, 1, 2, 3, 4, 5].map((face) => [`${face}.png`, createPng(1, 1, () => [face * 51, 0, 0, 255])]),
);
const LAYERED = { files: FACES, properties: { _Image: { texture: Object.keys(FACES) } } };
const cube = property('Cubemap', 'Image', {});
check(
  'SampleRawCubemap',
  node('SampleRawCubemap', '>Out:4 Cube:cube Dir:normal Sampler:sampler LOD:1', [
    cube,
    constant([0, -1, 0]),
  ]),
  [0.6, 0, 0, 1],
  LAYERED,
);
check(
  'SampleCubemap',
  node('SampleCubemap', '>Out:4 Cube:cube ViewDir:view Normal:normal LOD:1 Sampler:sampler', [
    cube,
  ]),
  [1, 0, 0, 1],
  LAYERED,
);
check(
  'SampleTexture2DArray',
  node('SampleTexture2DArray', `${CHANNELS} Texture:array UV:uv Sampler:sampler Index:1`, [
    property('Texture2DArray', 'Image', {}),
    undefined,
    undefined,
    2,
  ]),
  [0.4, 0, 0, 1],
  LAYERED,
);
check(
  'SampleTexture3D',
  node('SampleTexture3D', '>Out:4 Texture:volume UV:3 Sampler:sampler', [
    property('Texture3D', 'Image', {}),
    [0.5, 0.5, 0.5],
  ]),
  [0.5, 0, 0, 1],
  LAYERED,
);

// A probe reflects the sky, which here is a cube map. The view reflects back along -z.
check(
  'ReflectionProbe',
  node('ReflectionProbe', 'ViewDir:view Normal:normal LOD:1 >Out:3'),
  [1, 0, 0],
  {
    files: FACES,
    environment: { sky: Object.keys(FACES) },
    tolerance: 0.01,
  },
);

// Black and white are 0 and 1 in Oklab's lightness, which is the cube root of linear light.
check(
  'a perceptual Gradient',
  sampleGradient(
    source('Gradient', 'gradient', {
      ...KEYS,
      m_SerializableColorKeys: [toVector(0), toVector(1)],
      m_SerializableMode: 2,
    }),
  ),
  [...Array(3).fill(encodeSrgb(0.3 ** 3)), 0.375],
);

// These are read in the vertex stage, through a custom interpolator.
const INTERPOLATED = node('CustomInterpolator', '>Out:4', [], { customBlockNodeName: 'Carried' });
const SKINNING = 'Position:3 Normal:3 Tangent:3 >SkinnedPosition:3 >SkinnedNormal:3';
const VERTEX_NODES = [
  ['ComputeDeform', node('ComputeDeform', '>Position:3'), (x, y) => [x - 0.5, y - 0.5, 0]],
  [
    'LinearBlendSkinning',
    node('LinearBlendSkinning', SKINNING, [0, [1, 2, 3]]).output('SkinnedNormal'),
    [1, 2, 3],
  ],
  // Unity's quad lists its corners by rows from the bottom left.
  ['VertexID', source('VertexID', '1'), (x, y) => x + 2 * y],
];
for (const [name, port, expected] of VERTEX_NODES) {
  check(name, INTERPOLATED, expected, { blocks: { Carried: port } });
}
