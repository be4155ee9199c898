// Warps, borders, one-sided resizes, padding to a batch and RGBA, against OpenCV, NumPy and Pillow.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { placement, preprocess } from '../../js/image/index.js';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { cases, refuses } from '../support/common.js';
import { formsOf, seededImage } from '../support/images.js';
import { digest, samplesOf } from '../support/random.js';

const CASES = cases('image_borders');
const BATCH = { dtype: 'uint8', layout: 'NHWC' };

function assertRecorded(pixels, { shape, digest: expected, samples, ...source }) {
  const label = JSON.stringify(source);
  const result = preprocess(pixels, { ...source.options, ...BATCH });
  assert.deepEqual(result.shape, shape, label);
  if (expected) return assert.equal(digest(result.data), expected, label);
  const levels = Buffer.from(samples, 'base64');
  const far = samplesOf(result.data, levels.length).filter((x, i) => Math.abs(x - levels[i]) > 1);
  assert.ok(far.length <= (source.options.warp ? 0.005 * levels.length : 0), label);
}

test("warps of every kind, filter and border give OpenCV's pixels", () => {
  const warps = CASES.filter(({ options }) => options.warp);
  assert.ok(warps.length > 300);
  for (const item of warps) scope(() => assertRecorded(seededImage(item), item));
});

test("batches of regions with borders, resized and padded, give Python's pixels", () => {
  const batches = CASES.filter(({ options }) => options.region);
  assert.ok(batches.length > 200);
  for (const item of batches) scope(() => assertRecorded(seededImage(item), item));
});

test('every form of the same pixels gives the same warps, borders and alpha', () => {
  for (const item of CASES.filter(({ width, height }) => width * height < 500)) {
    scope(() => {
      for (const [form, pixels] of Object.entries(formsOf(seededImage(item), item.seed))) {
        assertRecorded(pixels, { ...item, form });
      }
    });
  }
});

test('borders and alpha are the same in every layout and dtype', () => {
  const small = CASES.filter(({ options, shape }) => options.pad && shape[1] * shape[2] < 2000);
  for (const { options, ...source } of small) {
    scope(() => {
      const levels = preprocess(seededImage(source), { ...options, ...BATCH }).permute(0, 3, 1, 2);
      for (const dtype of ['float32', 'float16', 'float4_e2m1fn']) {
        const result = preprocess(seededImage(source), { ...options, dtype, scale: 1 / 64 });
        const table = Tensor.from(Array.from({ length: 256 }, (_, level) => level / 64)).to(dtype);
        const [actual, shown] = [result.to('float32').data, table.to('float32').data];
        assert.ok(levels.toTypedArray().every((level, i) => actual[i] === shown[level]));
      }
    });
  }
});

const row = (...levels) => ({ data: new Uint8Array(levels), width: levels.length, height: 1 });
const levelsOf = (pixels, options) =>
  scope(() => [...preprocess(pixels, { color: 'L', dtype: 'uint8', ...options }).data]);

test('a warp takes the filter of the options only if it has none, and nothing is resized', () => {
  const warp = { matrix: [1, 0, -0.4, 0, 1, 0], width: 1, height: 1 };
  const resize = { width: 1 };
  const expected = [
    [{ warp, filter: 'nearest' }, 0],
    [{ warp: [warp], filter: 'nearest' }, 0],
    [{ warp: { ...warp, filter: 'nearest' }, resize }, 0],
    [{ warp: { ...warp, filter: 'bilinear' }, filter: 'nearest' }, 4],
    [{ warp, filter: 'nearest', resize }, 4],
    [{ warp, filter: 'lanczos' }, 4],
  ];
  for (const [options, level] of expected) assert.deepEqual(levelsOf(row(0, 10), options), [level]);
  const halfway = { ...warp, matrix: [1, 0, -0.5, 0, 1, 0] };
  assert.deepEqual(levelsOf(row(0, 10), { warp: halfway, filter: 'nearest' }), [10]);
});

test('the corners of a box cut it out as it is', () => {
  const corners = [[1, 0], [3, 0], [3, 1], [1, 1]]; // prettier-ignore
  for (const filter of ['bilinear', 'nearest', 'bicubic']) {
    assert.deepEqual(levelsOf(row(5, 6, 7, 8), { warp: { corners, filter } }), [6, 7]);
  }
});

test('corners whose edges meet on the horizon of (0, 0) have their matrix too', () => {
  const image = seededImage({ width: 20, height: 20, channels: 1 });
  const corners = [[6, 8], [10, 8], [12, 16], [4, 16]]; // prettier-ignore
  const matrix = [16, 4, -128, 0, 8, -64, 0, 1, 0];
  const size = { width: 8, height: 4 };
  for (const turned of [false, true]) {
    const swap = ([x, y, ...rest]) => (turned ? [y, x, ...rest] : [x, y, ...rest]);
    const rows = [0, 3, 6].map((at) => swap(matrix.slice(at, at + 3)));
    assert.deepEqual(
      levelsOf(image, { warp: { corners: corners.map(swap), ...size } }),
      levelsOf(image, { warp: { matrix: rows, ...size } }),
    );
  }
});

test('images of several sizes pad to the largest, and no image to a fixed size', () => {
  const pad = { align: 'start', value: 9 };
  assert.deepEqual(
    levelsOf([row(1), row(2, 3, 4), row(5, 6)], { pad }),
    [1, 9, 9, 2, 3, 4, 5, 6, 9],
  );
  const lines = { warp: [], resize: { height: 48 } };
  assert.deepEqual(preprocess(row(1), { ...lines, pad: { width: 320 } }).shape, [0, 3, 48, 320]);
  refuses('DLW_INVALID', () => preprocess(row(1), { ...lines, pad }), /empty list/);
});

test('placement follows one side, and a region with a border', () => {
  const region = { left: -2, top: 0, width: 10, height: 4, border: 'reflect' };
  assert.deepEqual(placement({ width: 4, height: 4 }, { region, resize: { width: 5 }, pad: {} }), {
    width: 5,
    height: 2,
    scaleX: 0.5,
    scaleY: 0.5,
    offsetX: 1,
    offsetY: 0,
  });
  const heights = [5, 7].map((height) => placement({ width: 2, height }, { resize: { width: 1 } }));
  assert.deepEqual([heights[0].height, heights[1].height], [2, 4]);
});

test('a region reflects at any distance', () => {
  const region = { left: 2 ** 31 - 5, top: -(2 ** 31), width: 5, height: 1, border: 'reflect' };
  assert.deepEqual(levelsOf(row(1, 2, 3), { region }), [2, 1, 2, 3, 2]);
});

test('bad warps and borders get an error that names the cause, and leak nothing', () => {
  const size = { width: 2, height: 2 };
  const matrix = [1, 0, 0, 0, 1, 0, 0, 0, 1];
  const cornersOf = (...flat) => ({ corners: [0, 2, 4, 6].map((at) => flat.slice(at, at + 2)) });
  const square = cornersOf(0, 0, 2, 0, 2, 2, 0, 2);
  const faults = [
    ['DLW_INVALID', /one line/, { warp: cornersOf(0, 0, 1, 1, 2, 2, 0, 5) }],
    [
      'DLW_INVALID',
      /one line/,
      { warp: { ...cornersOf(0.1, 0.3, 5, 0, 0.3, 0.9, 0.2, 0.6), ...size } },
    ],
    ['DLW_INVALID', /one line/, { warp: cornersOf(0, 0, 4, 0, 4, 0, 0, 4) }],
    ['DLW_INVALID', /warp is 9x0/, { warp: cornersOf(0, 0, 9, 0, 9, 0.5, 0, 0.5) }],
    ['DLW_OVERFLOW', /corner/, { warp: cornersOf(0, 0, 1e300, 0, 2, 2, 0, 2) }],
    ['DLW_INVALID', /corners.*NaN/, { warp: cornersOf(0, 0, NaN, 0, 2, 2, 0, 2) }],
    ['DLW_INVALID', /four \[x, y\]/, { warp: { corners: square.corners.flat() } }],
    ['DLW_INVALID', /warp.width is 0/, { warp: { ...square, width: 0 } }],
    ['DLW_INVALID', /not both/, { warp: { ...square, matrix, ...size } }],
    ['DLW_INVALID', /6 or 9/, { warp: { matrix: matrix.slice(1), ...size } }],
    ['DLW_INVALID', /inverse/, { warp: { matrix: matrix.with(8, 0), ...size } }],
    ['DLW_INVALID', /warp.height/, { warp: { matrix, width: 2 } }],
    ['DLW_INVALID', /warp.filter.*'box'/, { warp: { ...square, filter: 'box' } }],
    ['DLW_INVALID', /warp.border.*'wrap'/, { warp: { ...square, border: 'wrap' } }],
    ['DLW_INVALID', /warp.value.*constant/, { warp: { ...square, border: 'edge', value: 0 } }],
    ['DLW_INVALID', /pad.value.*constant/, { pad: { border: 'reflect', value: 0 } }],
    ['DLW_RANGE', /smaller/, { pad: { width: 1 } }],
    ['DLW_INVALID', /pad.height is 0/, { pad: { height: 0 } }],
    ['DLW_INVALID', /mean has 3.*4 channels/, { color: 'RGBA', mean: [0, 0, 0] }],
    ['DLW_INVALID', /not both/, { region: [], warp: [], resize: size }],
  ];
  const before = memoryStats().liveBytes;
  for (const [code, message, options] of faults) {
    refuses(code, () => preprocess(row(1, 2), options), message);
  }
  assert.equal(memoryStats().liveBytes, before);
});
