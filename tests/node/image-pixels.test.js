// The ways that an image may be stored, and toPixels().
import assert from 'node:assert/strict';
import { test } from 'node:test';
import sharp from 'sharp';
import { IMAGENET, preprocess, toPixels } from '../../js/image/index.js';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { cases, range, refuses, runAlone } from '../support/common.js';
import { BYTES, inLinearMemory, padRows, upright } from '../support/images.js';
import { LUMA_SHARES } from '../support/pixels.js';
import { noise, seeded } from '../support/random.js';

const levelsOf = (pixels, options) =>
  scope(() => preprocess(pixels, { ...options, ...BYTES }).toTypedArray());

function exactRgb(y, u, v, { matrix, fullRange }) {
  const [kr, kb] = LUMA_SHARES[matrix ?? 'bt709'];
  const luma = fullRange ? y : ((y - 16) * 255) / 219;
  const gain = fullRange ? 2 : (2 * 255) / 224;
  const [red, blue] = [luma + (v - 128) * gain * (1 - kr), luma + (u - 128) * gain * (1 - kb)];
  const green = (luma - kr * red - kb * blue) / (1 - kr - kb);
  return [red, green, blue].map((level) => Math.min(Math.max(level, 0), 255));
}

function yuvPlanes(seed, width, height) {
  const plane = (name, columns, rows) => ({
    data: noise(name + seed, columns * rows),
    width: columns,
    height: rows,
    channels: 1,
  });
  const half = [Math.ceil(width / 2), Math.ceil(height / 2)];
  return [plane('y', width, height), plane('u', ...half), plane('v', ...half)];
}

/** With a `gap`, rows are padded, the planes lie in reverse order, and `layout` says so. */
function yuvFrame([y, u, v], format, gap) {
  const pairs = Uint8Array.from(range(2 * u.data.length), (i) => [u, v][i % 2].data[i >> 1]);
  const planes = format === 'I420' ? [y, u, v] : [y, { ...u, data: pairs, channels: 2 }];
  const frame = { width: y.width, height: y.height, format };
  if (!gap) return { ...frame, data: Buffer.concat(planes.map((plane) => plane.data)) };
  const stored = planes.map((plane) => padRows(plane, gap)).reverse();
  const layout = stored.map(({ stride }, i) => ({
    offset: stored.slice(0, i).reduce((sum, plane) => sum + plane.data.length, 0),
    stride,
  }));
  const data = Buffer.concat(stored.map((plane) => plane.data));
  return { ...frame, data, layout: layout.reverse() };
}

test('YUV is within a level of the exact matrix, in every colour space', () => {
  const [width, height] = [131, 77];
  const planes = yuvPlanes(1, width, height);
  for (const matrix of [null, ...Object.keys(LUMA_SHARES)]) {
    for (const fullRange of [null, true]) {
      const colorSpace = { matrix, fullRange, primaries: 'bt709' };
      const levels = levelsOf({ ...yuvFrame(planes, 'I420'), colorSpace });
      planes[0].data.forEach((y, i) => {
        const at = Math.floor(i / width / 2) * planes[1].width + ((i % width) >> 1);
        const exact = exactRgb(y, planes[1].data[at], planes[2].data[at], colorSpace);
        assert.ok(exact.every((level, c) => Math.abs(levels[3 * i + c] - level) < 0.7));
      });
    }
  }
});

test('a frame of YUV, however it is stored and turned, gives the bytes of its RGB image', () => {
  const { below, pick } = seeded(3);
  for (const { seed, width, height, options } of cases('image_options').slice(-300)) {
    const pose = { rotation: 90 * below(4), flip: pick([true, false]) };
    const size = pose.rotation % 180 ? [height, width] : [width, height];
    const planes = yuvPlanes(seed, ...size);
    const rgb = { ...planes[0], data: levelsOf(yuvFrame(planes, 'I420')), channels: 3 };
    const frame = { ...yuvFrame(planes, pick(['I420', 'NV12']), pick([0, 1, 500])), ...pose };
    const expected = levelsOf(upright(rgb, pose), options);
    scope(() => {
      for (const pixels of [frame, inLinearMemory(frame)]) {
        assert.deepEqual(levelsOf(pixels, options), expected, `seed ${seed}`);
      }
    });
  }
});

test('a turned image of many bands has every pixel in its place', () => {
  const image = { data: noise(1, 301 * 523 * 4), width: 301, height: 523, channels: 4 };
  for (const rotation of [90, 180, 270]) {
    const expected = upright(image, { rotation, flip: false }).data.filter((_, i) => i % 4 < 3);
    assert.deepEqual(levelsOf({ ...image, format: 'RGBX', rotation: rotation - 360 }), expected);
  }
});

test('a stride serves padded rows, and the planes that follow them', () => {
  const data = new Uint8Array([1, 2, 3, 4, 5, 6, 0, 0, 7, 8, 9, 10, 11, 12, 0, 0]);
  const twelve = Uint8Array.from(range(12), (i) => i + 1);
  for (const length of [14, 16]) {
    const rows = { data: data.subarray(0, length), width: 2, height: 2, stride: 8 };
    assert.deepEqual(levelsOf({ ...rows, channels: 3 }), twelve);
  }
  assert.deepEqual(levelsOf({ data: twelve, width: 2, height: 2, bytesPerRow: 6 }), twelve);
  const white = { width: 2, height: 1, stride: 4 };
  const frames = { I420: [235, 235, 0, 0, 128, 0, 128], NV12: [235, 235, 0, 0, 128, 128] };
  for (const [format, bytes] of Object.entries(frames)) {
    assert.deepEqual(
      [...levelsOf({ ...white, format, data: new Uint8Array(bytes) })],
      Array(6).fill(255),
    );
  }
});

test('keys that belong to other libraries, or to other formats, are ignored', () => {
  const pixel = { data: new Uint8Array([10, 20, 30, 0]), width: 1, height: 1 };
  const others = [
    { format: 'raw', rotation: 45, flip: 'x', layout: 'HWC', colorSpace: 'srgb' },
    { format: null, stride: null, depth: 8 },
    { format: 'RGBX', colorSpace: { matrix: 'rgb' } },
  ];
  for (const keys of others) assert.deepEqual([...levelsOf({ ...pixel, ...keys })], [10, 20, 30]);
  const background = [1, 2, 3];
  assert.deepEqual([...levelsOf({ ...pixel, format: 'BGRX' }, { background })], [30, 20, 10]);
  assert.deepEqual([...levelsOf(pixel, { background })], background);
});

test('bad storage gets an error that names the cause, before out is touched', async () => {
  const image = (length, keys) => ({ data: new Uint8Array(length), width: 2, height: 2, ...keys });
  const plane = (offset, stride) => ({ offset, stride });
  const nv12 = (...layout) => image(6, { format: 'NV12', layout });
  const raw = (change, options) =>
    change(sharp(noise(1, 12), { raw: { width: 2, height: 2, channels: 3 } }))
      .raw(options)
      .toBuffer({ resolveWithObject: true });
  const faults = [
    ['DLW_INVALID', /16-bit.*grey with alpha/, image(8)],
    ['DLW_INVALID', /stride of 8.*channels or format/, image(14, { stride: 8 })],
    ['DLW_INVALID', /stride of 5/, image(12, { stride: 5 })],
    ['DLW_INVALID', /stride of plane 0 is 5.*6 bytes/, image(99, { stride: 5, channels: 3 })],
    ['DLW_INVALID', /stride of plane 0 is -8/, image(16, { stride: -8, channels: 4 })],
    ['DLW_INVALID', /does not fit.*13/, image(13, { stride: 8, channels: 3 })],
    ['DLW_INVALID', /does not fit/, image(16, { stride: 2 ** 32 + 8, channels: 4 })],
    ['DLW_INVALID', /two strides/, image(16, { stride: 8, bytesPerRow: 9 })],
    ['DLW_INVALID', /plane 2.*does not fit/, image(5, { format: 'I420' })],
    ['DLW_INVALID', /length is 7.*takes 6/, image(7, { format: 'I420' })],
    ['DLW_INVALID', /plane 1.*offset 5/, nv12(plane(0, 2), plane(5, 2))],
    ['DLW_INVALID', /plane 1.*offset -1/, nv12(plane(0, 2), plane(-1, 2))],
    ['DLW_INVALID', /plane 1.*offset 4294967296/, nv12(plane(0, 2), plane(2 ** 32, 2))],
    ['DLW_INVALID', /stride of plane 1 is 1/, nv12(plane(0, 2), plane(4, 1))],
    ['DLW_INVALID', /lists 1 planes.*has 2/, nv12(plane(0, 2))],
    ['DLW_INVALID', /layout\[0\].offset/, nv12()],
    ['DLW_INVALID', /layout\[1\].stride.*NaN/, nv12(plane(0, 2), plane(4, NaN))],
    ['DLW_OVERFLOW', /2147483647/, image(6, { format: 'I420', width: 2 ** 31 })],
    ['DLW_INVALID', /channels/, image(16, { format: 'BGRA', channels: 3 })],
    ['DLW_UNSUPPORTED', /I420A/, image(10, { format: 'I420A' })],
    ['DLW_UNSUPPORTED', /I444P10/, image(24, { format: 'I444P10' })],
    ['DLW_INVALID', /matrix.*'rgb'/, image(6, { format: 'I420', colorSpace: { matrix: 'rgb' } })],
    ['DLW_INVALID', /colorSpace/, image(6, { format: 'I420', colorSpace: 'bt470bg' })],
    ['DLW_INVALID', /rotation.*45/, image(6, { format: 'I420', rotation: 45 })],
    ['DLW_INVALID', /flip/, image(6, { format: 'I420', flip: 1 })],
    ['DLW_INVALID', /CMYK/, await raw((photo) => photo.toColourspace('cmyk'))],
    ['DLW_INVALID', /depth.*'char'/, await raw((photo) => photo, { depth: 'char' })],
  ];
  const out = Tensor.zeros([2, 3, 2, 2]);
  const good = { data: noise(1, 12), width: 2, height: 2 };
  for (const [code, message, pixels] of faults) {
    refuses(code, () => preprocess([good, pixels], { out }), message);
  }
  assert.ok(out.data.every((x) => x === 0));
});

test('an input that overlaps out is found by its address, also after memory has grown', () => {
  runAlone(async ({ Tensor }, assert) => {
    const { preprocess } = await import('dlpack-wasm/image');
    const pair = Tensor.from([1, 2, 3, 4, 5, 6], 'uint8').view([2, 1, 1, 3]);
    const { data } = pair;
    Tensor.empty([2 ** 24]);
    const into = (start) =>
      preprocess(
        { data: data.subarray(start, start + 3), width: 1, height: 1 },
        { out: pair.slice(1), layout: 'HWC' },
      );
    assert.throws(() => into(1), { code: 'DLW_INVALID', message: /share/ });
    assert.deepEqual([...into(0).data], [1, 2, 3]);
  });
  const foreign = new Uint8Array(new SharedArrayBuffer(2 ** 20), 8, 3).fill(9);
  assert.deepEqual([...levelsOf({ data: foreign, width: 1, height: 1 })], [9, 9, 9]);
});

const greysOf = (tensor, options) =>
  [...toPixels(tensor, options).data].filter((_, i) => i % 4 === 1);

test("toPixels takes a map of two axes, bools, and all of preprocess's options", () => {
  assert.deepEqual(toPixels(Tensor.from([[0], [0.5]]), { layout: 'NHWC', color: 'BGR' }), {
    data: new Uint8ClampedArray([0, 0, 0, 255, 128, 128, 128, 255]),
    width: 1,
    height: 2,
  });
  assert.deepEqual(greysOf(Tensor.from([[true, false]], 'bool'), IMAGENET), [255, 0]);
  const options = {
    background: [0, 0, 0],
    resampler: 'opencv',
    pad: { multipleOf: 2, value: 114 },
    scale: [1 / 255, 1 / 128, 1 / 300],
    dtype: 'float64',
  };
  const input = preprocess({ data: new Uint8Array([10, 20, 30]), width: 1, height: 1 }, options);
  assert.deepEqual(
    [...toPixels(input, options).data.slice(0, 8)],
    [10, 20, 30, 255, 114, 114, 114, 255],
  );
});

test('a range shows as 0 to 255', () => {
  const shown = [
    [[-1, 0, 1, 3, 4, 9, NaN], 'float32', [0, 4], [0, 0, 64, 191, 255, 255, 0]],
    [[0, 1, 4], 'float16', [4, 0], [255, 191, 0]],
    [[-5, 5, 15], 'int64', 'auto', [0, 128, 255]],
    [[NaN, -Infinity, 2, 3, 6, Infinity, 2], 'float32', 'auto', [0, 0, 0, 64, 255, 255, 0]],
    [[-1.5e308, 0, 1.5e308], 'float64', 'auto', [0, 128, 255]],
    [[7, 7, Infinity], 'float32', 'auto', [0, 0, 0]],
    [[NaN, Infinity, -Infinity], 'float32', 'auto', [0, 0, 0]],
    [[1, 2, 3], 'uint8', [2, 2], [0, 0, 0]],
  ];
  for (const [values, dtype, limits, expected] of shown) {
    assert.deepEqual(
      greysOf(Tensor.from([values], dtype), { ...IMAGENET, range: limits }),
      expected,
    );
  }
  const colour = Tensor.from([[[10]], [[20]], [[50]]]);
  assert.deepEqual([...toPixels(colour, { range: 'auto', color: 'BGR' }).data], [255, 64, 0, 255]);
  const wide = Tensor.from(range(1021 * 2), 'int16')
    .view([1021, 2])
    .transpose(0, 1);
  assert.deepEqual(
    greysOf(wide, { range: 'auto' }),
    wide
      .flatten()
      .toArray()
      .map((x) => Math.round((x / 2041) * 255)),
  );
});

test('a palette colours labels', () => {
  const palette = [[1, 2, 3], new Uint8Array([4, 5, 6, 7])];
  for (const dtype of ['bool', 'uint1', 'int32', 'int64']) {
    const { data } = toPixels(Tensor.from([[[[1, 0]]]], dtype), { palette });
    assert.deepEqual([...data], [4, 5, 6, 7, 1, 2, 3, 255]);
  }
});

test('toPixels refuses what it cannot show, and leaks nothing', () => {
  const palette = [[1, 2, 3]];
  const labels = (...values) => Tensor.from([values], 'int32');
  const faults = [
    ['DLW_RANGE', /index 1.*palette of 1/, labels(0, 1), { palette }],
    ['DLW_RANGE', /index -1/, labels(-1), { palette }],
    ['DLW_RANGE', /index 0/, labels(0), { palette: [] }],
    ['DLW_RANGE', /256/, labels(0), { palette: [[0, 0, 256]] }],
    ['DLW_INVALID', /palette/, labels(0), { palette: [1, 2, 3] }],
    ['DLW_INVALID', /integers/, Tensor.zeros([1, 1]), { palette }],
    ['DLW_INVALID', /one channel/, Tensor.zeros([3, 1, 1], 'uint8'), { palette }],
    ['DLW_INVALID', /not both/, labels(0), { palette, range: 'auto' }],
    ['DLW_INVALID', /range.*NaN/, labels(0), { range: [0, NaN] }],
    ['DLW_INVALID', /range.*'all'/, labels(0), { range: 'all' }],
    ['DLW_INVALID', /'colour'/, labels(0), { colour: 'L' }],
    ['DLW_INVALID', /no inverse/, Tensor.zeros([3, 1, 1]), { scale: [1, 0, 1] }],
    ['DLW_NO_DATA', /meta/, Tensor.meta([1, 1])],
  ];
  const before = memoryStats().liveBytes;
  for (const [code, message, tensor, options] of faults) {
    refuses(code, () => toPixels(tensor, options), message);
  }
  assert.equal(memoryStats().liveBytes, before);
});
