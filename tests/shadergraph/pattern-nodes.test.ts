// The UV and Procedural nodes, against the formulas of Unity's node reference at every pixel.
import { test } from 'node:test';
import { node } from './graph-builder.ts';
import { assertValue, measure, SIZE } from './measure.ts';
import * as v from './vectors.ts';

const CENTER = [0.4, 0.55];
const OFFSET = [0.1, -0.2];
const { PI, abs, atan2, cos, floor, hypot, max, min, sin, sqrt, tan } = Math;

/** The node's first input is the mesh's UV. `expected` takes that as a vector. */
function check(kind, signature, inputs, expected, fields = {}, { output, ...options } = {}) {
  test([kind, output, JSON.stringify(fields)].join(' '), () => {
    const port = node(kind, `UV:uv ${signature}`, [undefined, ...inputs], fields);
    return assertValue(output ? port.output(output) : port, (x, y) => expected([x, y]), options);
  });
}

function rotate([x, y], angle) {
  return [x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)];
}

const fromCenter = (uv) => v.subtract(uv, CENTER);
const WARP = 'Center:2 Strength:2 Offset:2 >Out:2';

check('TilingAndOffset', 'Tiling:2 Offset:2 >Out:2', [[2, 3], OFFSET], (uv) =>
  v.sum(v.scale(uv, [2, 3]), OFFSET),
);
for (const [m_Unit, angle] of [PI / 6, 30].entries()) {
  const expected = (uv) => v.sum(rotate(fromCenter(uv), -PI / 6), CENTER);
  check('Rotate', 'Center:2 Rotation:1 >Out:2', [CENTER, angle], expected, { m_Unit });
}
check('Twirl', 'Center:2 Strength:1 Offset:2 >Out:2', [CENTER, 5, OFFSET], (uv) =>
  v.sum(rotate(fromCenter(uv), 5 * v.distance(uv, CENTER)), CENTER, OFFSET),
);
check('Spherize', WARP, [CENTER, [4, 6], OFFSET], (uv) =>
  v.sum(uv, v.scale(v.scale(fromCenter(uv), [4, 6]), v.distance(uv, CENTER) ** 4), OFFSET),
);
check('RadialShear', WARP, [CENTER, [4, 6], OFFSET], (uv) => {
  const [x, y] = fromCenter(uv);
  return v.sum(uv, v.scale([4 * y, -6 * x], x * x + y * y), OFFSET);
});
check('PolarCoordinates', 'Center:2 RadialScale:1 LengthScale:1 >Out:2', [CENTER, 2, 3], (uv) => [
  v.distance(uv, CENTER) * 4,
  (atan2(...fromCenter(uv)) / 6.28) * 3,
]);
// Tile 17 of a 4 by 3 sheet wraps to tile 5: column 1 of row 1.
for (const [m_InvertX, column] of [
  [false, 1],
  [true, 2],
]) {
  const expected = ([x, y]) => [(x + column) / 4, (y + 1) / 3];
  const fields = { m_InvertX, m_InvertY: true };
  check('Flipbook', 'Width:1 Height:1 Tile:1 >Out:2', [4, 3, 17.5], expected, fields);
}
check('Flipbook', 'Width:1 Height:1 Tile:1 >Out:2', [4, 3, 0], ([x, y]) => [x / 4, (y + 2) / 3], {
  m_InvertY: true,
});

// Shapes

/** fwidth(): the differences to the neighbors in the 2x2 block of pixels. */
function getWidth(field, [x, y]) {
  const neighbor = (coordinate) => (floor(coordinate * SIZE) % 2 ? -1 : 1) / SIZE + coordinate;
  return (
    abs(field([neighbor(x), y]) - field([x, y])) + abs(field([x, neighbor(y)]) - field([x, y]))
  );
}

const fillShape = (field) => (uv) => v.saturate((1 - field(uv)) / max(getWidth(field, uv), 1e-5));
const toSigned = (uv, size) => v.zip((x, extent) => (x * 2 - 1) / extent, uv, size);
const SHAPE = [0.83, 0.61];

check(
  'Ellipse',
  'Width:1 Height:1 >Out:1',
  SHAPE,
  fillShape((uv) => hypot(...toSigned(uv, SHAPE))),
);
check('Rectangle', 'Width:1 Height:1 >Out:1', SHAPE, (uv) =>
  v.saturate(min(...v.zip((x, size) => 1 - (abs(x * 2 - 1) - size) / (2 / SIZE), uv, SHAPE))),
);
check(
  'Rectangle',
  'Width:1 Height:1 >Out:1',
  SHAPE,
  (uv) =>
    v
      .zip((x, size) => v.saturate(0.5 + (size - abs(x * 2 - 1)) / (2 / SIZE)), uv, SHAPE)
      .reduce((a, b) => a * b),
  { m_ClampType: 1 },
);
check(
  'RoundedRectangle',
  'Width:1 Height:1 Radius:1 >Out:1',
  [...SHAPE, 0.2],
  fillShape(
    (uv) => hypot(...v.zip((x, size) => max(abs(x * 2 - 1) - size + 0.4, 0), uv, SHAPE)) / 0.4,
  ),
);
check(
  'Polygon',
  'Sides:1 Width:1 Height:1 >Out:1',
  [5, ...SHAPE],
  fillShape((uv) => {
    const [x, y] = toSigned(uv, v.scale(SHAPE, cos(PI / 5)));
    // The farthest distance along the normal of a side.
    return max(
      ...[0, 1, 2, 3, 4].map((side) => v.dot([x, y], rotate([0, -1], (side * 2 * PI) / 5))),
    );
  }),
);
check(
  'RoundedPolygon',
  'Width:1 Height:1 Sides:1 Roundness:1 >Out:1',
  [...SHAPE, 5, 0.4],
  fillShape((uv) => {
    const half = PI / 5;
    const [chamfer, remaining] = [0.4 * half, 0.6 * half];
    const center = v.scale([cos(half), sin(half)], tan(remaining) / tan(half) / cos(half));
    const [a, b] = [hypot(...center), 1 - center[0]];
    const [x, y] = v.scale(toSigned(uv, SHAPE), 1 / cos(half));
    const angle = abs(((atan2(y, x) + 2.5 * PI + half) % (2 * half)) - half);
    const ratio = 1 - (angle - remaining) / chamfer;
    const c = sqrt(a * a + b * b - 2 * a * b * cos(PI - half * ratio));
    return half - angle < chamfer ? hypot(x, y) / c : hypot(x, y) * cos(angle);
  }),
);
check(
  'Checkerboard',
  'ColorA:rgb ColorB:rgb Frequency:2 >Out:3',
  [
    [1, 0, 0],
    [0, 0, 1],
    [3, 2],
  ],
  (uv) => {
    const sides = v.zip(
      (x, frequency) => {
        const distance = 4 * abs(v.frac((x + 0.5) * frequency + 0.25) - 0.5) - 1;
        return v.clamp((distance * 0.35 * SIZE) / frequency, -1, 1);
      },
      uv,
      [3, 2],
    );
    return v.lerp([1, 0, 0], [0, 0, 1], 0.5 + 0.5 * sides[0] * sides[1] * sqrt(1.1 - 3 / SIZE));
  },
);

// Noise

function hashIntegers([x, y]) {
  const key = y ^ 1103515245;
  const product = Math.imul(x + key, key);
  const first = Math.imul(product ^ (product >>> 5), 0x27d4eb2d);
  return [first, key ^ (first << 3)].map((bits) => (bits >>> 8) / 0xffffff);
}

function hashModulo([x, y]) {
  const first = (((34 * x + 1) * x) % 289) + y;
  return v.frac((((34 * first + 1) * first) % 289) / 41) * 2 - 1;
}

/** Interpolates `getValue(corner)` over the lattice cell of `point`. */
function interpolate(point, ease, getValue) {
  const at = (x, y) => getValue(v.sum(point.map(floor), [x, y]));
  const [s, t] = point.map(v.frac).map(ease);
  return v.lerp(v.lerp(at(0, 0), at(1, 0), s), v.lerp(at(0, 1), at(1, 1), s), t);
}

const gradientNoise = (hash) => (uv) => {
  const point = v.scale(uv, 5);
  const getSlope = (corner) => {
    const x = hash(corner);
    return v.dot(v.normalize([x - floor(x + 0.5), abs(x) - 0.5]), v.subtract(point, corner));
  };
  return interpolate(point, (t) => 6 * t ** 5 - 15 * t ** 4 + 10 * t ** 3, getSlope) + 0.5;
};

const simpleNoise = (hash, scale) => (uv) => {
  const octaves = [0, 1, 2].map(
    (octave) =>
      interpolate(v.scale(uv, scale / 2 ** octave), (t) => t * t * (3 - 2 * t), hash) *
      0.5 ** (3 - octave),
  );
  return v.sum(...octaves);
};

const voronoi = (hash, output) => (uv) => {
  const point = v.scale(uv, 3);
  const candidates = [-1, 0, 1].flatMap((y) =>
    [-1, 0, 1].map((x) => {
      const cell = v.sum(point.map(floor), [x, y]);
      const [a, b] = hash(cell);
      const site = [sin(b * 2) * 0.5 + 0.5, cos(a * 2) * 0.5 + 0.5];
      return { Out: v.distance(v.sum(cell, site), point), Cells: site[0] };
    }),
  );
  return candidates.toSorted((a, b) => a.Out - b.Out)[0][output];
};

const DETERMINISTIC = { m_SGVersion: 1, m_HashType: 0 };
const hashFirst = (corner) => hashIntegers(corner)[0];
check('GradientNoise', 'Scale:1 >Out:1', [5], gradientNoise(hashFirst), DETERMINISTIC);
check('GradientNoise', 'Scale:1 >Out:1', [5], gradientNoise(hashModulo));
check('Noise', 'Scale:1 >Out:1', [20], simpleNoise(hashFirst, 20), DETERMINISTIC);

// The sine hash magnifies rounding errors 40,000 times, so the lattice is read from Random Range.
test('Noise with the sine hash', async () => {
  const lattice = new Map();
  for (const corner of [
    [0, 0],
    [0, 1],
    [1, 0],
    [1, 1],
  ]) {
    const readPixel = await measure(
      node('RandomRange', 'Seed:2 Min:1 Max:1 >Out:1', [corner, 0, 1]),
    );
    lattice.set(String(corner), readPixel(0, 0)[0]);
  }
  const expected = simpleNoise((corner) => lattice.get(String(corner)), 1);
  const port = node('Noise', 'UV:uv Scale:1 >Out:1', [undefined, 1]);
  await assertValue(port, (x, y) => expected([x, y]));
});

const hashSines = ([x, y]) => [15.27 * x + 99.41 * y, 47.63 * x + 89.98 * y].map(sin).map(v.frac);
for (const output of ['Out', 'Cells']) {
  const signature = 'AngleOffset:1 CellDensity:1 >Out:1 >Cells:1';
  check('Voronoi', signature, [2, 3], voronoi(hashIntegers, output), DETERMINISTIC, { output });
  check('Voronoi', signature, [2, 3], voronoi(hashSines, output), {}, { output });
}
