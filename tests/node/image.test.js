import assert from 'node:assert/strict';
import { join } from 'node:path';
import { test } from 'node:test';
import sharp from 'sharp';
import {
  CLIP,
  IMAGENET,
  placement,
  preprocess,
  readPixels,
  toPixels,
} from '../../js/image/index.js';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { cases, coded, range, refuses, ROOT, run } from '../support/common.js';
import { digest, noise } from '../support/random.js';

const BYTES = { dtype: 'uint8', layout: 'HWC' };
const image = (width, height, channels = 3) => ({
  data: noise(width, width * height * channels),
  width,
  height,
});
const greyRow = (values) => ({ data: new Uint8Array(values), width: values.length, height: 1 });
const flat = (pixels, options) => [...preprocess(pixels, { dtype: 'uint8', ...options }).data];

test("seeded images get Pillow's bytes, from an array and from any view", () => {
  for (const { seed, width, height, channels, extreme, options, digest: expected } of cases(
    'images',
  ).filter((item) => !item.photo)) {
    const data = noise(seed, width * height * channels).map((byte) =>
      extreme ? (byte >> 7) * 255 : byte,
    );
    scope(() => {
      const tensor = Tensor.fromBytes(data, [height, width, channels], 'uint8');
      const planar = tensor.permute(2, 0, 1).clone().permute(1, 2, 0);
      for (const pixels of [
        { data, width, height },
        tensor,
        planar,
        tensor.flip(0).clone().flip(0),
      ]) {
        assert.equal(
          digest(preprocess(pixels, { ...options, ...BYTES }).toBytes()),
          expected,
          `${width}x${height}x${channels} ${JSON.stringify(options)}`,
        );
      }
    });
  }
});

test("both photos get Pillow's bytes", async () => {
  for (const { photo, decoded, options, digest: expected } of cases('images').filter(
    (item) => item.photo,
  )) {
    const raw = await sharp(join(ROOT, 'examples/photos', photo), { ignoreIcc: true })
      .raw()
      .toBuffer({ resolveWithObject: true });
    assert.equal(digest(raw.data), decoded, 'sharp decodes as Pillow does');
    assert.equal(
      digest(preprocess(raw, { ...options, ...BYTES }).toBytes()),
      expected,
      `${photo} ${JSON.stringify(options)}`,
    );
  }
});

test('resizing is antialiased, and samples at pixel centres', () => {
  const to = (width, filter) => ({ color: 'L', resize: { width, height: 1 }, filter });
  const spike = greyRow([0, 0, 0, 255, 0, 0, 0, 0]);
  assert.deepEqual(
    [flat(spike, to(2)), flat(spike, to(2, 'bicubic'))],
    [
      [46, 27],
      [50, 27],
    ],
  );
  assert.deepEqual(flat(greyRow([0, 100]), to(4)), [0, 25, 75, 100]);
});

test('channels come in the order asked for, without alpha', () => {
  const pixels = {
    data: new Uint8ClampedArray([10, 20, 30, 255, 40, 50, 60, 0]),
    width: 2,
    height: 1,
  };
  assert.deepEqual(flat(pixels), [10, 40, 20, 50, 30, 60]);
  assert.deepEqual(flat(pixels, { color: 'BGR' }), [30, 60, 20, 50, 10, 40]);
  assert.deepEqual(flat(pixels, { layout: 'NHWC', dtype: 'int32' }), [10, 20, 30, 40, 50, 60]);
  assert.deepEqual(
    flat(greyRow([7]), { pad: { width: 4, height: 1, value: [1, 2, 3] } }),
    [1, 7, 1, 1, 2, 7, 2, 2, 3, 7, 3, 3],
  );
  assert.deepEqual(
    flat(greyRow([7]), { color: 'L', pad: { width: 2, height: 2, value: 9, align: 'start' } }),
    [7, 9, 9, 9],
  );
});

test('sizes and margins are exact', () => {
  const crop = { width: 224, height: 224 };
  assert.deepEqual(
    [225, 227, 229].map((side) => placement({ width: side, height: side }, { crop }).offsetX),
    [0, -1, -2],
  );
  const size = (width, height, resize) =>
    Object.values(placement({ width, height }, { resize })).slice(0, 2);
  assert.deepEqual(size(2522, 3000, { shortest: 384 }), [384, 456]);
  const contain = { width: 10, height: 10, fit: 'contain' };
  assert.deepEqual(
    [size(20, 5, contain), size(7, 20, contain), size(1000, 1, contain)],
    [
      [10, 2],
      [4, 10],
      [10, 1],
    ],
  );
  const letterbox = {
    resize: { width: 640, height: 640, fit: 'contain' },
    pad: { width: 640, height: 640 },
  };
  assert.deepEqual(placement({ width: 1280, height: 722 }, letterbox), {
    width: 640,
    height: 640,
    scaleX: 0.5,
    scaleY: 0.5,
    offsetX: 0,
    offsetY: 139,
  });
});

test('a thin image costs only the pixels that survive', () => {
  const before = memoryStats().heapBytes;
  const pixels = { data: new Uint8Array(20000).fill(77), width: 1, height: 20000 };
  for (const filter of ['nearest', 'lanczos']) {
    assert.ok(
      flat(pixels, { filter, resize: { shortest: 224 }, crop: { width: 224, height: 224 } }).every(
        (x) => x === 77,
      ),
    );
  }
  assert.ok(memoryStats().heapBytes - before < 2 ** 22);
});

test('normalizing is within 1e-6 in every layout, for any statistics', () => {
  const statistics = [
    {},
    IMAGENET,
    CLIP,
    { scale: 1, mean: [103.939, 116.779, 123.68] },
    { scale: -3, mean: 1e4, std: 1e-3 },
    { mean: 0.5, std: 1e-30 },
    { scale: 0, mean: 2 },
    { scale: [1 / 255, 1 / 128, 1 / 300] },
  ];
  for (const channels of [1, 3, 4]) {
    const pixels = {
      data: Uint8Array.from(
        range(257 * 2 * channels),
        (i) => (i / channels + (i % channels) * 50) % 256,
      ),
      width: 257,
      height: 2,
    };
    for (const layout of ['NCHW', 'HWC']) {
      for (const options of statistics) {
        const { scale = 1 / 255, mean = 0, std = 1 } = options;
        preprocess(pixels, { ...options, layout, color: 'BGR' }).data.forEach((actual, i) => {
          const c = layout === 'HWC' ? i % 3 : Math.floor(i / 514);
          const pixel = layout === 'HWC' ? Math.floor(i / 3) : i % 514;
          const level = pixels.data[pixel * channels + (channels > 1 ? 2 - c : 0)];
          const exact = (level * (scale[c] ?? scale) - (mean[c] ?? mean)) / (std[c] ?? std);
          assert.ok(
            Math.abs(actual - exact) <= 1e-6 * Math.max(1, Math.abs(exact)),
            `${actual} is not ${exact}`,
          );
        });
      }
    }
  }
  assert.deepEqual([...preprocess(greyRow([0, 255]), { color: 'L' }).data], [0, 1]);
});

test('any float dtype holds the exact value, rounded once', () => {
  const normalized = (dtype) =>
    preprocess(greyRow(range(255)), { ...CLIP, dtype })
      .flatten()
      .toArray();
  for (const { dtype, digest: expected } of cases('image_values').filter((item) => item.dtype)) {
    const values = Float32Array.from(normalized(dtype), (x) => (Number.isNaN(x) ? NaN : x));
    assert.equal(digest(values), expected, dtype);
  }
  assert.deepEqual(
    normalized('float64'),
    CLIP.mean.flatMap((mean, c) => range(255).map((x) => (x * (1 / 255) - mean) / CLIP.std[c])),
  );
});

test("a batch, and out, hold Pillow's contained and padded images", () => {
  const options = {
    resize: { width: 21, height: 9, fit: 'contain' },
    pad: { width: 21, height: 9, value: 114 },
    scale: 1,
  };
  const images = [image(40, 30), image(50, 7, 4)];
  const { batch: expected } = cases('image_values').at(-1);
  const digestOf = (levels) => digest(Uint8Array.from(levels.toTypedArray()));
  const both = preprocess(images, options);
  assert.deepEqual([digestOf(both.slice(0)), digestOf(both.slice(1))], expected);
  const batch = Tensor.zeros([3, 21, 9, 3]).permute(0, 3, 2, 1).flip(2);
  const row = batch.slice(1);
  assert.equal(preprocess(images[1], { ...options, out: row }), row);
  assert.equal(digestOf(row), expected[1]);
  assert.ok(
    batch
      .slice([0, 3, 2])
      .toTypedArray()
      .every((x) => x === 0),
  );

  const before = memoryStats();
  for (let frame = 0; frame < 2000; frame++) preprocess(images[0], { ...options, out: row });
  assert.deepEqual(memoryStats(), before);
});

test('toPixels undoes preprocess', () => {
  const pixels = image(300, 3, 4);
  const opaque = new Uint8ClampedArray(pixels.data.map((byte, i) => (i % 4 === 3 ? 255 : byte)));
  for (const encoding of [
    {},
    { ...IMAGENET, color: 'BGR' },
    { layout: 'HWC', scale: 2, mean: 9 },
  ]) {
    assert.deepEqual(toPixels(preprocess(pixels, encoding), encoding), {
      data: opaque,
      width: 300,
      height: 3,
    });
  }
  assert.deepEqual(toPixels(preprocess(pixels, { dtype: 'int32' })).data, opaque);
  assert.deepEqual(
    [...toPixels(Tensor.from([[[-1, 2, NaN]]])).data],
    [0, 0, 0, 255, 255, 255, 255, 255, 0, 0, 0, 255],
  );
  for (const shape of [[2, 3, 4, 4], [1, 2, 4, 4], [4], [1, 3, 0, 4]]) {
    refuses('DLW_INVALID', () => toPixels(Tensor.zeros(shape)));
  }
});

test('bad images and options get an error that names the cause', async () => {
  const ok = image(4, 4);
  const shared = Tensor.zeros([2, 4, 4, 3], 'uint8');
  const faults = [
    ['DLW_INVALID', /length is 47.*48/, { ...ok, data: new Uint8Array(47) }],
    ['DLW_INVALID', /16-bit/, { ...ok, data: new Uint16Array(48) }],
    [
      'DLW_INVALID',
      /16-bit/,
      { data: new Uint8Array(96), info: { width: 4, height: 4, channels: 3 } },
    ],
    ['DLW_INVALID', /0x4/, { data: new Uint8Array(0), width: 0, height: 4 }],
    ['DLW_INVALID', /channels/, { ...image(4, 4, 5), channels: 5 }],
    ['DLW_INVALID', /float32/, Tensor.zeros([4, 4, 3])],
    ['DLW_INVALID', /readPixels/, new Blob([])],
    ['DLW_NO_DATA', /meta/, Tensor.meta([4, 4, 3], 'uint8')],
    ['DLW_INVALID', /no images/, []],
    ['DLW_INVALID', /image 1 5x4/, [ok, image(5, 4)]],
    ['DLW_INVALID', /NCHW/, [ok], { layout: 'CHW' }],
    ['DLW_INVALID', /mean has 2/, ok, { mean: [0, 0] }],
    ['DLW_INVALID', /mean has 3/, ok, { ...IMAGENET, color: 'L' }],
    ['DLW_INVALID', /std/, ok, { std: [1, 0, 1] }],
    ['DLW_INVALID', /scale/, ok, { scale: NaN }],
    ['DLW_INVALID', /unchanged/, ok, { dtype: 'uint8', scale: 1 }],
    ['DLW_UNSUPPORTED', /int16/, ok, { dtype: 'int16' }],
    ['DLW_INVALID', /'size'/, ok, { size: 3 }],
    ['DLW_INVALID', /'cubic'/, ok, { filter: 'cubic' }],
    ['DLW_INVALID', /resize is 0x0/, ok, { resize: { shortest: 0 } }],
    ['DLW_INVALID', /resize.height is 0/, ok, { resize: { height: 0 } }],
    ['DLW_INVALID', /shortest/, ok, { resize: { shortest: 3, width: 3 } }],
    ['DLW_OVERFLOW', /16777216/, image(1, 9), { resize: { shortest: 2 ** 21 } }],
    ['DLW_NO_MEMORY', /bytes/, ok, { resize: { width: 2 ** 20, height: 2 ** 20 } }],
    ['DLW_RANGE', /crop 5x4.*4x4/, ok, { crop: { width: 5, height: 4 } }],
    ['DLW_RANGE', /left -1/, ok, { crop: { width: 2, height: 2, left: -1 } }],
    ['DLW_RANGE', /smaller/, ok, { pad: { width: 3, height: 9 } }],
    ['DLW_RANGE', /256/, ok, { pad: { width: 9, height: 9, value: 256 } }],
    ['DLW_INVALID', /shape/, ok, { out: Tensor.zeros([1, 4, 4, 3]) }],
    ['DLW_INVALID', /out is float32/, ok, { out: Tensor.zeros([3, 4, 4]), dtype: 'float16' }],
    ['DLW_READ_ONLY', /read-only/, ok, { out: Tensor.from(0).broadcastTo([3, 4, 4]) }],
    ['DLW_INVALID', /share/, shared.slice(0), { out: shared.slice(1), layout: 'HWC' }],
    [
      'DLW_INVALID',
      /share/,
      { ...ok, data: shared.slice(0).data },
      { out: shared.slice(1), layout: 'HWC' },
    ],
  ];
  const before = memoryStats().liveBytes;
  for (const [code, message, pixels, options] of faults) {
    refuses(code, () => preprocess(pixels, options), message);
  }
  assert.equal(memoryStats().liveBytes, before);
  await assert.rejects(readPixels(new Blob([])), coded('DLW_UNSUPPORTED', /sharp/));
});

test('the demo runs the ImageNet recipe on a photo', () => {
  const output = run(process.execPath, ['examples/demo.js', 'examples/photos/rocket.jpg']);
  assert.match(
    output,
    /uint8 \[427, 640, 3\][^]*not contiguous[^]*float32 \[1, 3, 224, 224\][^]*took \d/,
  );
});
