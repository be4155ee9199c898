// Colour maps, drawing into pixels and putAlpha(), against OpenCV, Pillow and PyTorch.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { preprocess, putAlpha, toPixels, TURBO, VIRIDIS } from '../../js/image/index.js';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { cases, range, refuses, runAlone } from '../support/common.js';
import { inLinearMemory, padRows } from '../support/images.js';
import { noise, samplesOf } from '../support/random.js';

const casesOf = (wanted) => cases('image_overlays').filter(({ kind }) => kind === wanted);

function assertWithinOne(actual, base64, label) {
  const expected = Buffer.from(base64, 'base64');
  assert.equal(actual.length, expected.length);
  expected.forEach((level, i) => assert.ok(Math.abs(actual[i] - level) <= 1, `${label} at ${i}`));
}

/** As in tests/fixtures/record/image_overlays.py. */
function rgba(seed, [width, height]) {
  const levels = noise(seed, 4 * width * height);
  const data = Uint8ClampedArray.from(levels, (x, i) => (i % 4 === 3 ? 2 * x - 128 : x));
  return { data, width, height, channels: 4 };
}

const tensorOf = ({ data, width, height }) => Tensor.fromBytes(data, [height, width, 4], 'uint8');
const levelsOf = (pixels) =>
  preprocess(pixels, { color: 'RGBA', layout: 'HWC', dtype: 'uint8' }).data;

/** Copies of an image, in each way that pixels to change may be stored. */
const targetsOf = (image) => [
  { ...image, data: image.data.slice() },
  padRows(image, 5),
  inLinearMemory(padRows(image, 3)),
  tensorOf(image),
  tensorOf(image).permute(2, 1, 0).flip(1).clone().flip(1).permute(2, 1, 0),
];

test("the colour maps are OpenCV's", () => {
  const ramp = Tensor.from([range(256)], 'uint8');
  assert.equal(casesOf('colormap').length, 2);
  for (const { name, colors } of casesOf('colormap')) {
    const { data } = toPixels(ramp, { colormap: { TURBO, VIRIDIS }[name] });
    assert.deepEqual(Buffer.from(data.filter((_, i) => i % 4 < 3)), Buffer.from(colors, 'base64'));
    assert.ok(data.every((level, i) => i % 4 < 3 || level === 255));
  }
});

test('a level picks its share of a colour map of any length', () => {
  const reds = (tensor, options) => [
    ...toPixels(tensor, options).data.filter((_, i) => i % 4 === 0),
  ];
  const colormap = range(3).map((row) => [row, 0, 0]);
  assert.deepEqual(reds(Tensor.from([[85, 86, 170, 171]], 'int32'), { colormap }), [0, 1, 1, 2]);
  assert.deepEqual(reds(Tensor.from([[3, 5, 7, NaN]]), { colormap, range: 'auto' }), [0, 1, 2, 0]);
  const long = range(1024).map((row) => [row % 256, 0, 0]);
  assert.deepEqual(reds(Tensor.from([[0, 1 / 255, 1]]), { colormap: long }), [0, 4, 252]);
});

test('four channels come back as they went in', () => {
  const image = rgba(1, [37, 5]);
  for (const encoding of [{}, { layout: 'HWC', mean: [0.1, 0.2, 0.3, 0.4], std: 2 }]) {
    const input = preprocess(image, { ...encoding, color: 'RGBA' });
    assert.deepEqual(toPixels(input, encoding).data, image.data);
    assert.deepEqual(toPixels(input, { ...encoding, color: 'RGBA' }).data, image.data);
  }
});

test("drawing is Pillow's alpha_composite, clipped, into pixels of any form", () => {
  assert.ok(casesOf('composite').length > 100);
  for (const { seed, under, over, options, pixels } of casesOf('composite')) {
    scope(() => {
      const tensor = tensorOf(rgba(-seed, over));
      for (const into of targetsOf(rgba(seed, under))) {
        assert.equal(toPixels(tensor, { ...options, layout: 'HWC', into }), into);
        assertWithinOne(levelsOf(into), pixels, seed);
      }
    });
  }
});

test('an image of many tiles is drawn in its place, and nothing else changes', () => {
  const [width, height, left, top] = [201, 90, 17, -8];
  const map = Tensor.fromBytes(noise(1, 150 * 99), [99, 150], 'uint8');
  const palette = range(256).map((i) => [i, 255 - i, 7, i % 2 ? 255 : 0]);
  const opaque = {
    data: noise(2, 4 * width * height).map((x, i) => (i % 4 < 3 ? x : 255)),
    width,
    height,
  };
  for (const shading of [{}, { colormap: TURBO }, { palette }]) {
    const shown = toPixels(map, shading).data;
    const expected = opaque.data.map((level, i) => {
      const [x, y] = [((i >> 2) % width) - left, Math.floor(i / 4 / width) - top];
      const at = 4 * (y * 150 + x);
      return x >= 0 && x < 150 && shown[at + 3] === 255 ? shown[at + (i % 4)] : level;
    });
    const into = { ...opaque, data: opaque.data.slice() };
    assert.deepEqual(toPixels(map, { ...shading, into, left, top }).data, expected);
  }
  const into = { data: new Uint8Array([0, 100, 200, 255]), width: 1, height: 1 };
  toPixels(Tensor.from([[true]], 'bool'), { into, opacity: 0.2 });
  assert.deepEqual([...into.data], [51, 131, 211, 255]);
});

test("putAlpha gives PyTorch's resized mask, and keeps the colours", () => {
  assert.ok(casesOf('matte').length > 100);
  for (const { seed, size, source, range: limits, samples } of casesOf('matte')) {
    scope(() => {
      const values = Float32Array.from(noise(seed, source[0] * source[1]), (x) => x / 128 - 0.5);
      const plain = Tensor.fromBytes(values, [1, 1, source[1], source[0]], 'float32');
      const forms = [
        plain,
        plain.to('float16').slice(0, 0),
        plain.transpose(2, 3).clone().transpose(2, 3),
      ];
      const image = rgba(seed, size);
      const pixels = targetsOf(image)[seed % 5];
      const options = String(limits) === '0,1' ? undefined : { range: limits };
      assert.equal(putAlpha(pixels, forms[seed % 3], options), pixels);
      const levels = levelsOf(pixels);
      const alphas = levels.filter((_, i) => i % 4 === 3);
      assertWithinOne(samplesOf(alphas, 160), samples, seed);
      assert.ok(levels.every((level, i) => i % 4 === 3 || level === image.data[i]));
    });
  }
});

test('putAlpha takes bools, narrow ranges and values that are not finite', () => {
  const alphasOf = (values, dtype, options) => {
    const pixels = { data: new Uint8Array(4 * values.length), width: values.length, height: 1 };
    return [
      ...putAlpha(pixels, Tensor.from([values], dtype), options).data.filter((_, i) => i % 4 === 3),
    ];
  };
  assert.deepEqual(alphasOf([true, false], 'bool'), [255, 0]);
  assert.deepEqual(
    alphasOf([0.2, NaN, 1, Infinity, 0, -Infinity], 'float32'),
    [51, 0, 255, 255, 0, 0],
  );
  assert.deepEqual(alphasOf([1e12 + 1], 'float64', { range: [1e12, 1e12 + 5] }), [51]);
  assert.deepEqual(alphasOf([1, 2, 3], 'uint8', { range: [2, 2] }), [0, 0, 0]);
});

test('drawing and putAlpha take no memory for a whole photo', () => {
  runAlone(async ({ memoryStats, Tensor }, assert) => {
    const { putAlpha, toPixels } = await import('dlpack-wasm/image');
    const into = { data: new Uint8Array(2000 * 1500 * 4), width: 2000, height: 1500 };
    const before = memoryStats().heapBytes;
    putAlpha(into, Tensor.full([32, 32], 1));
    toPixels(Tensor.from(1).broadcastTo([1500, 2000]), { into, opacity: 0.2 });
    assert.ok(memoryStats().heapBytes - before < 2 ** 21);
    assert.deepEqual([...into.data.subarray(-4)], [51, 51, 51, 255]);
  });
});

test('what cannot be shown or drawn gets an error that names the cause, and changes nothing', () => {
  const into = { data: new Uint8Array(8), width: 2, height: 1 };
  const map = Tensor.full([1, 2], 1);
  const shared = Tensor.zeros([1, 2, 4], 'uint8');
  const zeros = (...shape) => Tensor.zeros(shape);
  const shown = [
    ['DLW_INVALID', /NCHW.*has 5 channels.*1, 3 or 4: slice/, zeros(1, 5, 8, 8)],
    ['DLW_INVALID', /has 8 channels.*fit the layout NHWC/, zeros(1, 8, 8, 3)],
    ['DLW_INVALID', /has 3 channels.*'L' has 1/, zeros(3, 8, 8), { color: 'L' }],
    ['DLW_INVALID', /colormap needs one channel/, zeros(3, 1, 1), { colormap: TURBO }],
    ['DLW_INVALID', /no colours/, map, { colormap: [] }],
    ['DLW_INVALID', /colormap.*'turbo'/, map, { colormap: 'turbo' }],
    ['DLW_INVALID', /not both/, map.to('int32'), { colormap: TURBO, palette: TURBO }],
    ['DLW_RANGE', /index 1/, Tensor.from([[0, 1]], 'int32'), { into, palette: [[9, 9, 9]] }],
    ['DLW_RANGE', /opacity/, map, { into, opacity: 1.5 }],
    ['DLW_INVALID', /left.*0.5/, map, { into, left: 0.5 }],
    ['DLW_INVALID', /need into/, map, { opacity: 0.5 }],
    ['DLW_INVALID', /share/, shared, { into: shared, layout: 'HWC' }],
  ];
  const matted = [
    ['DLW_INVALID', /RGBA/, { ...into, data: new Uint8Array(6) }, map],
    ['DLW_INVALID', /RGBA/, { ...into, format: 'BGRA' }, map],
    ['DLW_INVALID', /rotation/, { ...into, format: 'RGBA', rotation: 90 }, map],
    ['DLW_READ_ONLY', /read-only/, Tensor.from(0, 'uint8').broadcastTo([1, 2, 4]), map],
    ['DLW_INVALID', /\[2, 1, 1\]/, into, zeros(2, 1, 1)],
    ['DLW_INVALID', /mask is 0x1/, into, zeros(1, 0)],
    ['DLW_NO_DATA', /meta/, into, Tensor.meta([1, 1])],
    ['DLW_UNSUPPORTED', /complex/, into, Tensor.zeros([1, 1], 'complex64')],
    ['DLW_INVALID', /range/, into, map, { range: [0] }],
    ['DLW_INVALID', /'mode'/, into, map, { mode: 'nearest' }],
  ];
  const before = memoryStats().liveBytes;
  for (const [code, message, ...args] of shown) refuses(code, () => toPixels(...args), message);
  for (const [code, message, ...args] of matted) refuses(code, () => putAlpha(...args), message);
  assert.equal(memoryStats().liveBytes, before);
  assert.deepEqual(into.data, new Uint8Array(8));
});
