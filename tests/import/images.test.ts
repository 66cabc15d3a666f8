// Image formats and import settings, judged by the texels that a shader reads.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { crc32, deflateSync } from 'node:zlib';
import { createDirectory, createPreset, createShader } from '../engine/fixtures.ts';
import { createPng, getPixel } from '../support/images.ts';
import { openRenderer } from '../support/renderer.ts';
import { createAsset } from './unity-project.ts';

const renderer = await openRenderer();

function encodeNumbers(method, size, numbers) {
  const buffer = Buffer.alloc(size * numbers.length);
  numbers.forEach((number, index) => void buffer[method](number, size * index));
  return buffer;
}
const encode16 = (...numbers) => encodeNumbers('writeUInt16BE', 2, numbers);
const encode32 = (...numbers) => encodeNumbers('writeUInt32BE', 4, numbers);

/** Returns the RGB of the left and the right half of the image, or the error message. */
async function sample(name, bytes, { expression = 'c', options = {} } = {}) {
  const source = createShader(`float4 c = tex2D(_MainTex, uv); return ${expression};`, {
    declare: 'sampler2D _MainTex; float4 _MainTex_TexelSize;',
    properties: '_MainTex ("Texture", 2D) = "white" {}',
  });
  const properties = { _MainTex: { texture: name, filter: 'point', ...options } };
  const directory = createDirectory({
    [name]: bytes,
    'a.shader': source,
    'preset.json': createPreset('a.shader', { properties }),
  });
  const { ok, diagnostics } = await renderer.load(`${directory}/preset.json`);
  if (!ok) return diagnostics[0].message;
  const image = await renderer.render({ width: 8, height: 8 });
  return [2, 5].map((x) => getPixel(image, x, 1).slice(0, 3));
}

/** Two pixels, channel by channel. */
function createPsd(planes, { hasLayers = false, mode = 3, isPacked = false } = {}) {
  const layers = hasLayers ? Buffer.concat([encode32(6, 2), encode16(0xffff)]) : encode32(0);
  const data = isPacked
    ? [encode16(1, ...planes.map(() => 3)), Buffer.from(planes.flatMap((plane) => [1, ...plane]))]
    : [encode16(0), Buffer.from(planes.flat())];
  return Buffer.concat([
    Buffer.from('8BPS'),
    encode16(1, 0, 0, 0, planes.length),
    encode32(1, 2),
    encode16(8, mode),
    encode32(0, 0),
    layers,
    ...data,
  ]);
}

test("a flat PSD's fourth channel is alpha, and only layers leave a white matte", async () => {
  const planes = [
    [204, 60],
    [229, 120],
    [255, 180],
    [51, 255],
  ];
  for (const isPacked of [false, true]) {
    assert.deepEqual(await sample('a.psd', createPsd(planes, { isPacked })), [
      [204, 229, 255],
      [60, 120, 180],
    ]);
  }
  assert.deepEqual(
    (await sample('a.psd', createPsd(planes), { expression: 'c.a' }))[0],
    [51, 51, 51],
  );
  // At 20% opacity over white, 0 shows as 204 and 125 as 229.
  assert.deepEqual(
    (await sample('a.psd', createPsd(planes, { hasLayers: true })))[0],
    [0, 125, 255],
  );
  assert.match(await sample('a.psd', createPsd(planes).subarray(0, -2)), /a.psd.*damaged/);
});

test('a CMYK PSD multiplies its inverted inks by black', async () => {
  const planes = [
    [255, 0],
    [255, 255],
    [0, 255],
    [255, 51],
  ];
  assert.deepEqual(await sample('a.psd', createPsd(planes, { mode: 4 })), [
    [255, 255, 0],
    [0, 51, 51],
  ]);
});

function createTiff(bitDepth, channelCount, data) {
  const tags = [
    [256, 2],
    [257, 1],
    [258, bitDepth],
    [259, 8],
    [262, channelCount > 2 ? 2 : 1],
    [273, 122],
    [277, channelCount],
    [278, 1],
    [279, deflateSync(data).length],
  ];
  const entries = tags.map(([tag, value]) =>
    Buffer.concat([encode16(tag, 3), encode32(1), encode16(value, 0)]),
  );
  return Buffer.concat([
    Buffer.from('MM\0*'),
    encode32(8),
    encode16(tags.length),
    ...entries,
    encode32(0),
    deflateSync(data),
  ]);
}

const LOW_BYTE = { expression: 'frac(c.r * 65535 / 256) * 256 / 255', options: { srgb: false } };

test('a TIFF, in colour or in 16-bit grey', async () => {
  assert.deepEqual(await sample('a.tif', createTiff(8, 3, Buffer.of(1, 2, 3, 40, 50, 60))), [
    [1, 2, 3],
    [40, 50, 60],
  ]);
  assert.deepEqual(await sample('a.tif', createTiff(16, 1, encode16(0x8010, 0x80c8)), LOW_BYTE), [
    [16, 16, 16],
    [200, 200, 200],
  ]);
});

test('a 16-bit PNG keeps its low byte', async () => {
  const createChunk = (type, data) => {
    const body = Buffer.concat([Buffer.from(type), data]);
    return Buffer.concat([encode32(data.length), body, encode32(crc32(body))]);
  };
  const file = Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    createChunk('IHDR', Buffer.concat([encode32(2, 1), Buffer.of(16, 0, 0, 0, 0)])),
    createChunk('IDAT', deflateSync(Buffer.concat([Buffer.of(0), encode16(0x8010, 0x80c8)]))),
    createChunk('IEND', Buffer.alloc(0)),
  ]);
  assert.deepEqual(await sample('a.png', file, LOW_BYTE), [
    [16, 16, 16],
    [200, 200, 200],
  ]);
});

test('an OpenEXR image keeps values above 1, and its first row is the top', async () => {
  const encodeIntegers = (...numbers) => encodeNumbers('writeInt32LE', 4, numbers);
  const createAttribute = (name, type, data) =>
    Buffer.concat([Buffer.from(`${name}\0${type}\0`), encodeIntegers(data.length), data]);
  const channels = [...'BGR'].map((name) =>
    Buffer.concat([Buffer.from(`${name}\0`), encodeIntegers(2, 0, 1, 1)]),
  );
  const header = Buffer.concat([
    Buffer.from('v/1\x01\x02\0\0\0'),
    createAttribute('channels', 'chlist', Buffer.concat([...channels, Buffer.of(0)])),
    createAttribute('compression', 'compression', Buffer.of(0)),
    createAttribute('dataWindow', 'box2i', encodeIntegers(0, 0, 0, 1)),
    createAttribute('lineOrder', 'lineOrder', Buffer.of(0)),
    Buffer.of(0),
  ]);
  const rows = [
    [2, 4, 10],
    [0, 0, 0],
  ].map((values, y) =>
    Buffer.concat([encodeIntegers(y, 12), encodeNumbers('writeFloatLE', 4, values)]),
  );
  const file = Buffer.concat([
    header,
    encodeIntegers(header.length + 16, 0, header.length + 36, 0),
    ...rows,
  ]);
  assert.deepEqual(
    (await sample('a.exr', file, { expression: 'c / 10', options: { srgb: false } }))[0],
    [255, 102, 51],
  );
});

test("a texture in Unity's .asset has its first row at the bottom", async () => {
  const file = createAsset([
    28,
    2800000,
    'Texture2D',
    'm_Width: 1',
    'm_Height: 2',
    'm_TextureFormat: 5',
    '_typelessdata: ff000000ff102030',
  ]);
  assert.deepEqual((await sample('a.asset', file))[0], [16, 32, 48]);
  assert.match(await sample('a.asset', file.replace('Format: 5', 'Format: 12')), /compressed/);
});

test('maxSize halves a texture, and alpha can be dropped or come from the brightness', async () => {
  const image = createPng(8, 8, (x) => (x % 2 ? [200, 100, 0, 10] : [100, 0, 200, 10]));
  assert.deepEqual((await sample('a.png', image, { options: { maxSize: 5 } }))[0], [150, 50, 100]);
  assert.equal(
    (
      await sample('a.png', image, {
        expression: '_MainTex_TexelSize.z / 255',
        options: { maxSize: 3 },
      })
    )[0][0],
    2,
  );
  for (const [alpha, expected] of [
    ['image', 10],
    ['none', 255],
    ['grayscale', 100],
  ]) {
    assert.equal(
      (await sample('a.png', image, { expression: 'c.a', options: { alpha } }))[0][0],
      expected,
    );
  }
});

test('a height map gives normals that lean away from the rise', async () => {
  // Over two texels the height rises by 32 / 255, so the slope is 32 * 0.25 * 32 / 255, about 1.
  const ramp = createPng(8, 8, (x) => [16 * x, 16 * x, 16 * x, 255]);
  const [normal] = await sample('a.png', ramp, {
    options: { heightScale: 0.25, normalMap: false },
  });
  assert.deepEqual(normal, [37, 128, 217]);
});
