// The Math, Channel, Utility and Artistic nodes, against the formulas of Unity's node reference.
import { test } from 'node:test';
import { decodeSrgb, encodeSrgb } from '../support/numbers.ts';
import { constant, multiply, node, split, toVector, uv } from './graph-builder.ts';
import { assertValue, SIZE } from './measure.ts';
import * as v from './vectors.ts';

const A = [0.3, -0.7, 1.6];
const B = [0.8, 0.45, -1.2];
const COLOR = [0.2, 0.45, 0.85];
const OTHER = [0.7, 0.3, 0.6];

/** Connects each of `inputs` through a constant node. */
function check(kind, signature, inputs, expected, fields = {}, output = undefined) {
  test([kind, output, JSON.stringify(fields)].join(' '), () => {
    const port = node(kind, signature, inputs.map(constant), fields);
    return assertValue(output ? port.output(output) : port, expected);
  });
}

const UNARY = [
  ['Absolute', Math.abs],
  ['Exponential', Math.exp],
  ['Exponential', (x) => 2 ** x, { m_ExponentialBase: 1 }],
  ['Negate', (x) => -x],
  ['Reciprocal', (x) => 1 / x],
  ['Fraction', v.frac],
  ['OneMinus', (x) => 1 - x],
  ['Saturate', v.saturate],
  ['Ceiling', Math.ceil],
  ['Floor', Math.floor],
  ['Round', Math.round],
  ['Sign', Math.sign],
  ['Truncate', Math.trunc],
  ['Arctangent', Math.atan],
  ['Cosine', Math.cos],
  ['Sine', Math.sin],
  ['DegreesToRadians', (x) => (x * Math.PI) / 180],
  ['RadiansToDegrees', (x) => (x * 180) / Math.PI],
  ['HyperbolicCosine', Math.cosh],
  ['HyperbolicSine', Math.sinh],
  ['HyperbolicTangent', Math.tanh],
  ['SawtoothWave', (x) => 2 * (x - Math.floor(0.5 + x))],
  ['SquareWave', (x) => 1 - 2 * Math.round(v.frac(x))],
  ['TriangleWave', (x) => 2 * Math.abs(2 * (x - Math.floor(0.5 + x))) - 1],
  ['Preview', (x) => x],
  ['Redirect', (x) => x],
];
for (const [kind, formula, fields] of UNARY) check(kind, 'In >Out', [A], A.map(formula), fields);

const UNARY_ON_FRACTIONS = [
  ['Log', Math.log],
  ['Log', Math.log2, { m_LogBase: 1 }],
  ['Log', Math.log10, { m_LogBase: 2 }],
  ['ReciprocalSquareRoot', (x) => x ** -0.5],
  ['SquareRoot', Math.sqrt],
  ['Arccosine', Math.acos],
  ['Arcsine', Math.asin],
  ['Tangent', Math.tan],
];
for (const [kind, formula, fields] of UNARY_ON_FRACTIONS) {
  check(kind, 'In >Out', [COLOR], COLOR.map(formula), fields);
}

const BINARY = {
  Add: (a, b) => a + b,
  Subtract: (a, b) => a - b,
  Divide: (a, b) => a / b,
  Modulo: (a, b) => a % b,
  Maximum: Math.max,
  Minimum: Math.min,
  Arctangent2: Math.atan2,
};
for (const [kind, formula] of Object.entries(BINARY)) {
  check(kind, 'A B >Out', [A, B], v.zip(formula, A, B));
}

const smoothstep = (t) => t * t * (3 - 2 * t);
const projection = v.scale(B, v.dot(A, B) / v.dot(B, B));
check('Multiply', 'A:d B:d >Out:d', [A, B], v.scale(A, B));
check('Power', 'A B >Out', [COLOR, A], v.zip(Math.pow, COLOR, A));
check('Length', 'In >Out:1', [A], Math.hypot(...A));
check('Normalize', 'In >Out', [A], v.normalize(A));
check('Posterize', 'In Steps >Out', [A, 4], [0.25, -0.75, 1.5]);
check('InverseLerp', 'A B T >Out', [1, 5, [2, 7]], [0.25, 1.5]);
check('Lerp', 'A B T >Out', [A, B, COLOR], v.lerp(A, B, COLOR));
check('Smoothstep', 'Edge1 Edge2 In >Out', [0, 2, A], [smoothstep(0.15), 0, smoothstep(0.8)]);
check('Clamp', 'In Min Max >Out', [A, -0.5, 1.5], [0.3, -0.5, 1.5]);
check('Remap', 'In InMinMax:2 OutMinMax:2 >Out', [A, [-1, 1], [10, 20]], [16.5, 11.5, 23]);
check('Step', 'Edge In >Out', [0.3, A], [1, 0, 1]);
check('CrossProduct', 'A:3 B:3 >Out:3', [A, B], v.cross(A, B));
check('Distance', 'A B >Out:1', [A, 0.5], v.distance(A, 0.5));
check('DotProduct', 'A B >Out:1', [A, B], v.dot(A, B));
check('Projection', 'A B >Out', [A, B], projection);
check('Rejection', 'A B >Out', [A, B], v.subtract(A, projection));
check('Reflection', 'In Normal >Out', [A, [0, 1, 0]], [0.3, 0.7, 1.6]);
check(
  'SphereMask',
  'Coords Center Radius:1 Hardness:1 >Out',
  [[0.3, 0.4], 0, 0.4, 0.5],
  [0.8, 0.8],
);
check(
  'Fresnel',
  'Normal:normal ViewDir:view Power:1 >Out:1',
  [COLOR, OTHER, 0.5],
  Math.sqrt(1 - v.dot(v.normalize(COLOR), v.normalize(OTHER))),
);
// A third of a turn about the diagonal permutes the axes.
for (const [m_Unit, angle] of [(2 * Math.PI) / 3, 120].entries()) {
  const signature = 'In:3 Axis:3 Rotation:1 >Out:3';
  check('RotateAboutAxis', signature, [A, [2, 2, 2], angle], [A[2], A[0], A[1]], { m_Unit });
}

// Snell's law, from air into a medium of index 1.5.
const REFRACT = 'Incident:3 Normal:3 IORSource:1 IORMedium:1 >Refracted:3 >Intensity:1';
for (const m_RefractMode of [0, 1]) {
  const inputs = [[0.6, -0.8, 0], [0, 1, 0], 1, 1.5];
  check('Refract', REFRACT, inputs, [0.4, -Math.sqrt(0.84), 0], { m_RefractMode });
}
check('Refract', REFRACT, [[0, -1, 0], [0, 1, 0], 1, 1.5], 0.96, {}, 'Intensity');

// The sine hashes magnify rounding errors 40,000 times, so they are tested where the sine is small.
test('RandomRange', () => {
  const seed = [0.0001, 0.00002];
  const random = v.frac(Math.sin(v.dot(seed, [12.9898, 78.233])) * 43758.5453);
  const port = node('RandomRange', 'Seed:2 Min:1 Max:1 >Out:1', [seed, 2, 3]);
  return assertValue(port, 2 + random, { tolerance: 0.01 });
});

test('NoiseSineWave', () => {
  const x = Math.fround(Math.PI / 2 - 0.5 + 0.001);
  const random = v.frac(Math.sin((Math.sin(x) - Math.sin(x + 1)) * 91.2228) * 43758.5453);
  const port = node('NoiseSineWave', 'In MinMax:2 >Out', [constant(x), [2, 2.001]]);
  return assertValue(port, Math.sin(x) + 2 + random * 0.001, { tolerance: 0.001 });
});

// Direct3D's rows run down the screen, but the projection into a texture is flipped.
for (const [kind, expected] of Object.entries({ DDX: [3, 0], DDY: [0, 3], DDXY: [3, 3] })) {
  test(kind, () => {
    const value = multiply(node('Swizzle', 'In >Out:2', [uv()], XY_MASK), constant(3 * SIZE));
    return assertValue(node(kind, 'In >Out', [value]), expected);
  });
}

// Matrices

const ROWS = [
  [1, 2, 3, 4],
  [0, 1, 5, 2],
  [7, 1, 1, 3],
  [2, 2, 9, 1],
];
const VECTOR = [1, -2, 0.5, 3];
const crop = (size) => ROWS.slice(0, size).map((row) => row.slice(0, size));
const transpose = (rows) => rows.map((_, column) => rows.map((row) => row[column]));

function matrix(size) {
  const rows = crop(size).map((row, index) => [
    `m_Row${index}`,
    toVector(row, 'xyzw'.slice(0, size)),
  ]);
  return node(`Matrix${size}`, `>Out:m${size}`, [], Object.fromEntries(rows));
}

for (const size of [2, 3, 4]) {
  const vector = VECTOR.slice(0, size);
  test(`Matrix${size} times a vector, on either side`, async () => {
    await assertValue(multiply(matrix(size), constant(VECTOR)), v.transform(crop(size), vector));
    await assertValue(
      multiply(constant(VECTOR), matrix(size)),
      v.transform(transpose(crop(size)), vector),
    );
  });
  for (const m_Axis of [0, 1]) {
    test(`MatrixConstruction of size ${size}, axis ${m_Axis}`, () => {
      const signature = 'M0:4 M1:4 M2:4 M3:4 >Size4:m4 >Size3:m3 >Size2:m2';
      const built = node('MatrixConstruction', signature, ROWS, { m_Axis }).output(`Size${size}`);
      const rows = m_Axis ? transpose(crop(size)) : crop(size);
      return assertValue(multiply(built, constant(vector)), v.transform(rows, vector));
    });
  }
}

const splitMatrix = (input, m_Axis) =>
  node('MatrixSplit', 'In:m >M0 >M1 >M2 >M3', [input], { m_Axis });
test('MatrixSplit', async () => {
  await assertValue(splitMatrix(matrix(3), 0).output('M2'), [7, 1, 1]);
  await assertValue(splitMatrix(matrix(3), 1).output('M2'), [3, 5, 1]);
  await assertValue(splitMatrix(matrix(3), 0).output('M3'), [0, 0, 0]);
});
test('MatrixTranspose', () =>
  assertValue(splitMatrix(node('MatrixTranspose', 'In:m >Out:m', [matrix(2)]), 0), [1, 0]));
test('MatrixDeterminant', () =>
  assertValue(node('MatrixDeterminant', 'In:m >Out:1', [matrix(3)]), 45));
test('two matrices multiply at the smaller size', () =>
  assertValue(splitMatrix(multiply(matrix(4), matrix(2)), 0), [1, 4]));

// Dynamic types

check('Add', 'A B >Out', [VECTOR, [10, 20]], [11, 18], { truncates: true });
check('Add', 'A B >Out', [10, A], v.sum(A, 10), { widens: true });
test('an unconnected dynamic input has the size of the connected one', async () => {
  await assertValue(node('Add', 'A B >Out', [constant([1, 2]), VECTOR]), [2, 0]);
  await assertValue(node('Divide', 'A B >Out', [VECTOR, [2, 9, 9, 9]]), 0.5);
  await assertValue(node('Negate', 'In >Out', [-2]), 2);
});

// Channels

const XY_MASK = { m_SGVersion: 1, _maskInput: 'xy' };
const COMBINE = 'R:1 G:1 B:1 A:1 >RGBA:4 >RGB:3 >RG:2';
for (const output of ['RGBA', 'RGB', 'RG']) {
  check('Combine', COMBINE, VECTOR, VECTOR.slice(0, output.length), {}, output);
}
test('Split gives 0 for a component that the input lacks', async () => {
  await assertValue(split(constant(A)).output('G'), A[1]);
  await assertValue(split(constant(A)).output('A'), 0);
  await assertValue(split(constant(2)).output('G'), 0);
});
check('Swizzle', 'In >Out:1', [A], [A[2], A[2], A[0], A[1]], {
  m_SGVersion: 1,
  _maskInput: 'bbxg',
});
check('Swizzle', 'In >Out', [A], [A[1], A[2], A[0]], {
  m_RedChannel: 1,
  m_GreenChannel: 2,
  m_BlueChannel: 0,
});
check('AppendVector', 'A B >Out', [[1, 2], 3], [1, 2, 3]);
check('Flip', 'In >Out', [A], [-A[0], A[1], -A[2]], { m_RedChannel: true, m_BlueChannel: true });
check('ChannelMask', 'In >Out', [VECTOR], [0, -2, 0, 3], { m_ChannelMask: 0b1010 });
check('InvertColors', 'In >Out', [COLOR], [0.2, 0.55, 0.85], { m_GreenChannel: true });

// Logic

for (const [m_ComparisonType, results] of ['010', '101', '100', '110', '001', '011'].entries()) {
  for (const [index, a] of [1, 2, 3].entries()) {
    check('Comparison', 'A:1 B:1 >Out:b', [a, 2], Number(results[index]), { m_ComparisonType, a });
  }
}
// Unity's Nand is true only when both inputs are false.
for (const [kind, results] of Object.entries({ And: '001', Or: '011', Nand: '100' })) {
  test(kind, async () => {
    for (const [index, inputs] of [
      [0, 0],
      [0, 1],
      [1, 1],
    ].entries()) {
      await assertValue(node(kind, 'A:b B:b >Out:b', inputs), Number(results[index]));
    }
  });
}
check('Not', 'In:b >Out:b', [0], 1);
check('All', 'In >Out:b', [[1, 0]], 0);
check('Any', 'In >Out:b', [[1, 0]], 1);
check('Branch', 'Predicate:b True False >Out', [1, A, B], A, { predicate: true });
check('Branch', 'Predicate:b True False >Out', [0, A, 2], [2, 2, 2], { predicate: false });
test('IsNan and IsInfinite', async () => {
  const divideByZero = (value) => node('Divide', 'A B >Out', [value, 0]);
  await assertValue(node('IsNan', 'In:1 >Out:b', [divideByZero(0)]), 1);
  await assertValue(node('IsNan', 'In:1 >Out:b', [divideByZero(1)]), 0);
  await assertValue(node('IsInfinite', 'In:1 >Out:b', [divideByZero(1)]), 1);
});

// Colors

const BLEND_MODES = [
  (a, b) => 1 - (1 - b) / a,
  Math.min,
  (a, b) => Math.abs(b - a),
  (a, b) => a / (1 - b),
  (a, b) => a / b,
  (a, b) => a + b - 2 * a * b,
  (a, b) => (b <= 0.5 ? 2 * a * b : 1 - 2 * (1 - a) * (1 - b)),
  (a, b) => Number(b >= 1 - a),
  Math.max,
  (a, b) => a + b - 1,
  (a, b) => a + b,
  (a, b) => (b < 0.5 ? Math.max(a + 2 * b - 1, 0) : Math.min(a + 2 * (b - 0.5), 1)),
  (a, b) => b + 2 * a - 1,
  (a, b) => a * b,
  (a, b) => 1 - Math.abs(1 - b - a),
  (a, b) => (a <= 0.5 ? 2 * a * b : 1 - 2 * (1 - a) * (1 - b)),
  (a, b) => (b >= 0.5 ? Math.max(2 * (a - 0.5), b) : Math.min(2 * a, b)),
  (a, b) => 1 - (1 - b) * (1 - a),
  (a, b) =>
    b >= 0.5 ? Math.sqrt(a) * (2 * b - 1) + 2 * a * (1 - b) : 2 * a * b + a * a * (1 - 2 * b),
  (a, b) => a - b,
  (a, b) => (a >= 0.5 ? b / (2 * (1 - a)) : 1 - (1 - b) / (2 * a)),
  (_, b) => b,
];
for (const [m_BlendMode, formula] of BLEND_MODES.entries()) {
  const expected = v.lerp(COLOR, v.zip(formula, COLOR, OTHER), 0.75);
  check('Blend', 'Base Blend 3Opacity:1 >2Out', [COLOR, OTHER, 0.75], expected, { m_BlendMode });
}

const MIXER = {
  outRed: toVector(A, 'xyz'),
  outGreen: toVector(B, 'xyz'),
  outBlue: toVector(OTHER, 'xyz'),
};
const GRAY = 0.5 ** 2.2;
const LUMA = v.dot(COLOR, [0.2126729, 0.7151522, 0.072175]);
check('ChannelMixer', 'In:3 >Out:3', [COLOR], v.transform([A, B, OTHER], COLOR), {
  m_ChannelMixer: MIXER,
});
check('Contrast', 'In:3 Contrast:1 >Out:3', [COLOR, 1.5], v.lerp(GRAY, COLOR, 1.5));
check('Saturation', 'In:3 Saturation:1 >Out:3', [COLOR, 1.5], v.lerp(LUMA, COLOR, 1.5));
check('Hue', 'In:3 Offset:1 >Out:3', [COLOR, 120], [0.85, 0.2, 0.45]);
check('Hue', 'In:3 Offset:1 >Out:3', [COLOR, -1 / 3], [0.45, 0.85, 0.2], { m_HueMode: 1 });
check('FadeTransition', 'NoiseValue:1 FadeValue:1 FadeContrast:1 >Fade:1', [0.7, 0.4, 2], 0.6);

const MASK = (v.distance(COLOR, OTHER) - 0.3) / 0.5;
check(
  'ColorMask',
  'In:3 MaskColor:rgb Range:1 Fuzziness:1 >Out:1',
  [COLOR, OTHER, 0.3, 0.5],
  1 - MASK,
);
check(
  'ReplaceColor',
  'In:3 From:rgb To:rgb Range:1 Fuzziness:1 >Out:3',
  [COLOR, OTHER, A, 0.3, 0.5],
  v.lerp(A, COLOR, MASK),
);

// RGB, linear and HSV forms of one color.
const COLOR_SPACES = [COLOR, COLOR.map(decodeSrgb), [(4 - 0.25 / 0.65) / 6, 0.65 / 0.85, 0.85]];
for (const [from, input] of COLOR_SPACES.entries()) {
  for (const [to, expected] of COLOR_SPACES.entries()) {
    check('ColorspaceConversion', 'In:3 >Out:3', [input], expected, { m_Conversion: { from, to } });
  }
}
check('ColorspaceConversion', 'In:3 >Out:3', [[0.001, 0.5, 2]], [0.001, 0.5, 2].map(encodeSrgb), {
  m_Conversion: { from: 1, to: 0 },
  isDark: true,
});

test('WhiteBalance', () => {
  const [temperature, tint] = [0.3, -0.2];
  const x = 0.31271 - ((temperature * 10) / 6) * 0.05;
  const y = 2.87 * x - 3 * x * x - 0.27509507 + ((tint * 10) / 6) * 0.05;
  const toCones = [
    [0.7328, 0.4296, -0.1624],
    [-0.7036, 1.6975, 0.0061],
    [0.003, 0.0136, 0.9834],
  ];
  const white = v.transform(toCones, [x / y, 1, (1 - x - y) / y]);
  const toLms = [
    [3.90405e-1, 5.49941e-1, 8.92632e-3],
    [7.08416e-2, 9.63172e-1, 1.35775e-3],
    [2.31082e-2, 1.28021e-1, 9.36245e-1],
  ];
  const toRgb = [
    [2.85847, -1.62879, -2.4891e-2],
    [-2.10182e-1, 1.1582, 3.24281e-4],
    [-4.1812e-2, -1.18169e-1, 1.06867],
  ];
  const lms = v.zip(
    (cone, d65, target) => (cone * d65) / target,
    v.transform(toLms, COLOR),
    [0.949237, 1.03542, 1.08728],
    white,
  );
  const port = node('WhiteBalance', 'In:3 Temperature:1 Tint:1 >Out:3', [COLOR, temperature, tint]);
  return assertValue(port, v.transform(toRgb, lms));
});

test('Dither', () => {
  const levels = [1, 9, 3, 11, 13, 5, 15, 7, 4, 12, 2, 10, 16, 8, 14, 6];
  const getCell = (coordinate) => Math.floor(coordinate * SIZE) % 4;
  const port = node('Dither', 'In ScreenPosition:screen >Out', [1]);
  return assertValue(port, (x, y) => 1 - levels[getCell(x) * 4 + getCell(y)] / 17);
});

// Normals

const N = v.normalize([0.3, -0.2, 0.9]);
const M = v.normalize([-0.5, 0.1, 0.7]);
const [T, U] = [v.sum(N, [0, 0, 1]), v.scale(M, [-1, -1, 1])];
check(
  'NormalBlend',
  'A:3 B:3 >Out:3',
  [N, M],
  v.normalize([N[0] + M[0], N[1] + M[1], N[2] * M[2]]),
);
check('NormalBlend', 'A:3 B:3 >Out:3', [N, M], v.subtract(v.scale(T, v.dot(T, U) / T[2]), U), {
  m_BlendMode: 1,
});
check('NormalReconstructZ', 'In:2 >Out:3', [N.slice(0, 2)], N);
check('NormalStrength', 'In:3 Strength:1 >Out:3', [N, 0.5], [N[0] / 2, N[1] / 2, (1 + N[2]) / 2]);
check('NormalUnpack', 'In:4 >Out:3', [[1, 0.4, 0, 0.8]], [0.6, -0.2, Math.sqrt(0.6)]);
check('NormalUnpack', 'In:4 >Out:3', [[1, 0.4, 0, 0.8]], [1, -0.2, -1], { m_NormalMapSpace: 1 });

// The quad is 2 units wide and faces -z, so the height u rises by 1/2 per unit of x.
for (const [m_OutputSpace, z] of [1, -1].entries()) {
  test(`NormalFromHeight in space ${m_OutputSpace}`, () => {
    const port = node('NormalFromHeight', 'In:1 2Strength:1 >1Out:3', [split(uv()), 3], {
      m_OutputSpace,
    });
    return assertValue(port, v.normalize([-1.5, 0, z]));
  });
}
