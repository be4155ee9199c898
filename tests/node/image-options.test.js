// preprocess() against Pillow, torchvision and OpenCV, and the rules of its options.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { placement, preprocess } from '../../js/image/index.js';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import { cases, range, refuses, runAlone } from '../support/common.js';
import { BYTES, formsOf, seededImage } from '../support/images.js';
import { digest, samplesOf } from '../support/random.js';

const CASES = cases('image_options');

function assertRecorded(result, { size, digest: expected, samples, ...source }) {
  const label = JSON.stringify(source);
  assert.deepEqual(result.shape.slice(0, 2), size.toReversed(), label);
  const { data } = result;
  if (expected) return assert.equal(digest(data), expected, label);
  const levels = Buffer.from(samples, 'base64');
  samplesOf(data, levels.length).forEach((actual, i) => {
    const level = levels[i];
    assert.ok(Math.abs(actual - level) <= 1, `${actual} is not ${level} in ${label}`);
  });
}

for (const resampler of ['pillow', 'torchvision', 'opencv']) {
  test(`options in combination give the bytes of ${resampler}`, () => {
    const own = CASES.filter(({ options }) => (options.resampler ?? 'pillow') === resampler);
    assert.ok(own.length > 100);
    for (const item of own) {
      scope(() =>
        assertRecorded(preprocess(seededImage(item), { ...item.options, ...BYTES }), item),
      );
    }
  });
}

test('every form of the same pixels gives the same bytes', () => {
  for (const item of CASES.filter(({ width, height }) => width * height < 20000)) {
    scope(() => {
      for (const [form, pixels] of Object.entries(formsOf(seededImage(item), item.seed))) {
        assertRecorded(preprocess(pixels, { ...item.options, ...BYTES }), { ...item, form });
      }
    });
  }
});

const box = (width, height) => ({ width, height });
const row = (...levels) => ({ data: new Uint8Array(levels), width: levels.length, height: 1 });
const levelsOf = (pixels, options) => [
  ...preprocess(pixels, { color: 'L', dtype: 'uint8', ...options }).data,
];

test('placement has the size that Python gives', () => {
  for (const { width, height, options, size } of CASES.filter((item) => !item.options.warp)) {
    const place = placement({ width, height }, options);
    assert.deepEqual([place.width, place.height], size, JSON.stringify(options));
  }
});

test('sizes follow each rule to its edges', () => {
  const sizes = [
    [[1920, 1080], { resize: { shortest: 800, longest: 1333 } }, [1333, 749]],
    [[1920, 1080], { resize: { shortest: 224, longest: 224 } }, [224, 126]],
    [[1, 9000], { resize: { shortest: 2 ** 20, longest: 2 ** 20 } }, [116, 2 ** 20]],
    [[9000, 1], { resize: { shortest: 5, longest: 9 } }, [9, 1]],
    [[1, 9000], { resize: { longest: 9 } }, [1, 9]],
    [[48, 80], { resize: { multipleOf: 32 } }, [64, 64]],
    [[3, 16], { resize: { multipleOf: 32 } }, [32, 32]],
    [[1920, 1080], { resize: { longest: 640 }, pad: { multipleOf: 32 } }, [640, 384]],
    [[9, 9], { region: { left: 0.5, top: 1.5, width: 2, height: 2 } }, [2, 2]],
    [[9, 9], { region: { left: 0.5, top: 1.5, width: 1, height: 3 } }, [2, 2]],
  ];
  for (const [source, options, expected] of sizes) {
    const { width, height } = placement(box(...source), options);
    assert.deepEqual([width, height], expected, JSON.stringify(options));
  }
});

test('placement follows a point through a turn, a region, an overhang and padding', () => {
  const options = {
    region: { left: 10, top: -4, width: 20, height: 10 },
    resize: box(40, 5),
    crop: { ...box(44, 5), left: -3, value: 0 },
    pad: box(50, 9),
  };
  const expected = { ...box(50, 9), scaleX: 2, scaleY: 0.5, offsetX: -14, offsetY: 4 };
  assert.deepEqual(placement(box(99, 99), options), expected);
  assert.deepEqual(placement(box(99, 99), { ...options, sharp() {} }), expected);
  const frame = { ...box(48, 32), format: 'NV12', rotation: 270, flip: true };
  assert.deepEqual(Object.values(placement(frame)), [32, 48, 1, 1, 0, 0]);
  refuses('DLW_INVALID', () => placement(frame, { region: [options.region] }), /list/);
  refuses('DLW_UNSUPPORTED', () => placement(frame, { warp: [] }), /warp/);
});

test("an odd overhang's extra pixel comes before by default, and after for torchvision", () => {
  const crop = { ...box(5, 1), value: 9 };
  assert.deepEqual(levelsOf(row(1, 2), { crop }), [9, 9, 1, 2, 9]);
  assert.deepEqual(
    levelsOf(row(1, 2), { crop: { ...crop, rounding: 'torchvision' } }),
    [9, 1, 2, 9, 9],
  );
  assert.deepEqual(levelsOf(row(1, 2), { crop: { ...crop, top: 2 ** 53 - 1 } }), [9, 9, 9, 9, 9]);
});

test('padding that is normalized is written as it is, and a crop is filled with levels', () => {
  const options = {
    crop: { ...box(2, 1), value: 4 },
    pad: { ...box(3, 1), value: [-0.5, 3, 0], normalized: true },
    scale: 0.25,
  };
  for (const dtype of [
    'float32',
    'float64',
    'float16',
    'float8_e4m3fn',
    'float6_e2m3fn',
    'float4_e2m1fn',
  ]) {
    for (const layout of ['CHW', 'HWC']) {
      const result = preprocess(row(8), { ...options, dtype, layout });
      assert.deepEqual(
        (layout === 'CHW' ? result : result.permute(2, 0, 1)).flatten().toArray(),
        [1, 2, -0.5, 1, 2, 3, 1, 2, 0],
        `${dtype} ${layout}`,
      );
    }
  }
  const pad = { ...box(2, 1), value: -1, normalized: true };
  assert.deepEqual(levelsOf(row(8), { pad, dtype: 'int32' }), [8, -1]);
});

test('a list of regions or of warps is a batch of what Python gives for each', () => {
  for (const key of ['region', 'warp']) {
    for (const item of CASES.filter(({ options }) => options[key]).slice(0, 20)) {
      const list = [item.options[key], item.options[key]];
      scope(() => {
        const options = { ...item.options, [key]: list, dtype: 'uint8', layout: 'NHWC' };
        const batch = preprocess(seededImage(item), options);
        assert.equal(batch.shape[0], 2);
        for (const i of [0, 1]) assertRecorded(batch.slice(i), item);
      });
    }
  }
  const region = [2, 0, 1].map((left) => ({ left, top: 0, ...box(1, 1) }));
  assert.deepEqual(levelsOf([row(5, 6, 7)], { region }), [7, 5, 6]);
});

test('an empty list is an empty batch, if the options fix its size', () => {
  const fixed = [
    [{ resize: { ...box(30, 20), multipleOf: 8 } }, [16, 32]],
    [{ resize: { shortest: 256 }, crop: box(300, 100) }, [100, 300]],
    [{ resize: { longest: 640 }, pad: box(640, 480) }, [480, 640]],
    [{ crop: box(5, 9), pad: { multipleOf: 4 } }, [12, 8]],
  ];
  for (const [options, size] of fixed) {
    assert.deepEqual(preprocess(row(1), { region: [], ...options }).shape, [0, 3, ...size]);
  }
  const out = Tensor.empty([0, 2, 2, 3]);
  assert.equal(preprocess(row(1), { warp: [], resize: box(2, 2), layout: 'NHWC', out }), out);
  for (const options of [{}, { resize: { longest: 9 }, pad: { multipleOf: 9 } }]) {
    refuses('DLW_INVALID', () => preprocess(row(1), { warp: [], ...options }), /empty list/);
  }
});

test('a vast region and a wild matrix cost only the pixels that they read', () => {
  const white = { data: new Uint8Array(64 * 64).fill(255), ...box(64, 64) };
  const region = { left: -(2 ** 23), top: -(2 ** 23), ...box(2 ** 24, 2 ** 24) };
  const before = memoryStats().heapBytes;
  for (const resampler of ['pillow', 'opencv']) {
    assert.deepEqual(
      new Set(levelsOf(white, { region, resize: box(224, 224), resampler })),
      new Set([0]),
    );
  }
  const warps = [
    [
      [1e-7, 0, 1, 0, 1e-7, 0],
      [7, 255, 7],
    ],
    [
      [1, 0, -1e15, 0, 1, 1e15],
      [7, 7, 7],
    ],
    [
      [0, 0, 0, 0, 0, 0],
      [255, 255, 255],
    ], // OpenCV takes the corner for a matrix with no inverse
  ];
  for (const [matrix, expected] of warps) {
    assert.deepEqual(levelsOf(white, { warp: { matrix, ...box(3, 1), value: 7 } }), expected);
  }
  assert.ok(memoryStats().heapBytes - before < 2 ** 22);
});

test("resizing 24 megapixels takes memory only for the filter's rows", () => {
  runAlone(async (dlw, assert) => {
    const { preprocess } = await import('dlpack-wasm/image');
    const data = new Uint8Array(6000 * 4000 * 3).fill(77);
    const photos = [
      { data, width: 6000, height: 4000 },
      { data: data.subarray(data.length / 2), width: 6000, height: 4000, format: 'I420' },
    ];
    const out = dlw.Tensor.empty([1, 3, 224, 224], 'uint8');
    const before = dlw.memoryStats().heapBytes;
    for (const resampler of ['pillow', 'torchvision', 'opencv']) {
      for (const photo of photos) {
        preprocess(photo, { resize: { width: 224, height: 224 }, resampler, out });
      }
    }
    assert.ok(dlw.memoryStats().heapBytes - before < 2 ** 21);
  });
});

test('bad options get an error that names the cause, and leak nothing', () => {
  const region = { left: 0, top: 0, ...box(1, 1) };
  const warp = { matrix: [1, 0, 0, 0, 1, 0], ...box(1, 1) };
  const pad = { ...box(9, 9), normalized: true };
  const faults = [
    ['DLW_INVALID', /background must be 3 numbers/, { background: 255 }],
    ['DLW_RANGE', /background 256/, { background: [0, 256, 0] }],
    ['DLW_INVALID', /region.left.*NaN/, { region: { ...region, left: NaN } }],
    ['DLW_INVALID', /region.height/, { region: [region, { ...region, height: undefined }] }],
    ['DLW_INVALID', /region.left/, { region: Array(1) }],
    ['DLW_INVALID', /'right'/, { region: { ...region, right: 1 } }],
    ['DLW_RANGE', /region.*0x1/, { region: { ...region, width: 0.5 } }],
    ['DLW_RANGE', /region.*1x-2/, { region: { ...region, height: -2 } }],
    ['DLW_OVERFLOW', /region.*16777216/, { region: { ...region, width: 2 ** 24 + 1 } }],
    ['DLW_OVERFLOW', /region.*2\^31/, { region: { ...region, top: -1e308, height: 1e308 } }],
    ['DLW_INVALID', /not both/, { region, warp }],
    ['DLW_INVALID', /image 1 2x1/, { region: [region, { ...region, width: 2 }] }],
    ['DLW_INVALID', /NCHW/, { region: [region], layout: 'CHW' }],
    [
      'DLW_INVALID',
      /warp.matrix.*NaN/,
      {
        warp: {
          ...warp,
          matrix: [
            [1, 0, 0],
            [0, NaN, 0],
          ],
        },
      },
    ],
    ['DLW_INVALID', /warp.matrix must be 6/, { warp: { ...warp, matrix: range(9) } }],
    ['DLW_OVERFLOW', /inverse/, { warp: { ...warp, matrix: [1e-160, 0, 0, 0, 1e-160, 0] } }],
    ['DLW_INVALID', /warp is 0x1/, { warp: { ...warp, width: 0 } }],
    ['DLW_OVERFLOW', /warp is.*16777216/, { warp: { ...warp, height: 2 ** 32 + 1 } }],
    ['DLW_RANGE', /warp.value -1/, { warp: { ...warp, value: -1 } }],
    ['DLW_INVALID', /'cv2'/, { resampler: 'cv2' }],
    ['DLW_UNSUPPORTED', /torchvision.*box/, { resampler: 'torchvision', filter: 'box' }],
    ['DLW_UNSUPPORTED', /torchvision.*lanczos/, { resampler: 'torchvision', filter: 'lanczos' }],
    ['DLW_UNSUPPORTED', /opencv.*lanczos/, { resampler: 'opencv', filter: 'lanczos' }],
    ['DLW_INVALID', /longest is 3/, { resize: { shortest: 4, longest: 3 } }],
    ['DLW_INVALID', /longest/, { resize: { longest: 4, fit: 'contain' } }],
    ['DLW_INVALID', /resize.width/, { resize: {} }],
    ['DLW_INVALID', /resize.multipleOf is 0/, { resize: { longest: 4, multipleOf: 0 } }],
    ['DLW_OVERFLOW', /pad.multipleOf/, { pad: { multipleOf: 2 ** 40 } }],
    ['DLW_INVALID', /multipleOf, or width/, { pad: { ...box(9, 9), multipleOf: 3 } }],
    ['DLW_INVALID', /'round'/, { crop: { ...box(1, 1), rounding: 'round' } }],
    ['DLW_RANGE', /crop.value 300/, { crop: { ...box(9, 9), value: 300 } }],
    ['DLW_INVALID', /pad.value.*0.5/, { pad: { ...box(9, 9), value: 0.5 } }],
    ['DLW_INVALID', /pad.value.*NaN/, { pad: { ...pad, value: NaN } }],
    ['DLW_RANGE', /pad.value -1/, { pad: { ...pad, value: -1 }, dtype: 'uint8' }],
    ['DLW_RANGE', /no int32/, { pad: { ...pad, value: 2 ** 31 }, dtype: 'int32' }],
    ['DLW_INVALID', /scale has 2/, { scale: [1, 2] }],
  ];
  const before = memoryStats().liveBytes;
  for (const [code, message, options] of faults) {
    refuses(code, () => preprocess(row(1, 2), options), message);
  }
  refuses('DLW_INVALID', () => preprocess([row(1), row(2)], { region: [region] }), /one image/);
  assert.equal(memoryStats().liveBytes, before);
});
