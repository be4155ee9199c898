// What the recorded cases leave out: worked examples, properties, limits and refusals.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { memoryStats, scope, Tensor } from '../../js/index.js';
import {
  argmax,
  argmin,
  ctcDecode,
  interpolate,
  logSoftmax,
  minmax,
  nms,
  sample,
  segment,
  sigmoid,
  softmax,
  threshold,
  topk,
} from '../../js/postprocess/index.js';
import { range, refuses, runAlone } from '../support/common.js';
import { REALS } from '../support/dtypes.js';
import { makeOutput } from '../support/outputs.js';
import { seeded } from '../support/random.js';

const SIZE = { width: 3, height: 2 };

/** Each function on a `[2, 2, 4]` tensor, with its result as plain values. */
const CALLS = {
  interpolate: (t) => interpolate(t, SIZE).toArray(),
  nearest: (t) =>
    interpolate(t, { ...SIZE, mode: 'nearest' })
      .to('float32')
      .toArray(),
  segment: (t) => segment(t, SIZE).toArray(),
  argmax: (t) => argmax(t).toArray(),
  argmin: (t) => argmin(t).toArray(),
  logSoftmax: (t) => logSoftmax(t).toArray(),
  sample: (t) => sample(t.slice(0, 0, [0, 2]), { random: () => 0.5 }),
  ctcDecode,
  topk: (t) => Object.values(topk(t, 3)).map((part) => part.to('float32').toArray()),
  softmax: (t) => softmax(t, 1).toArray(),
  sigmoid: (t) => sigmoid(t).toArray(),
  minmax,
  threshold: (t) => threshold(t, 0.5).toArray(),
  nms: (t) => nms(t.slice(0), t.slice(1)),
};

function smooth(seed, shape) {
  return makeOutput({ seed, shape, dtype: 'float32', levels: 65536, low: -32768, step: 1e-3 / 3 });
}

test('every real dtype gives what its values give as float32', () => {
  for (const dtype of REALS) {
    const tensor = smooth(1, [2, 2, 4]).to(dtype, { saturate: true });
    for (const [name, call] of Object.entries(CALLS)) {
      assert.deepEqual(call(tensor), call(tensor.to('float32')), `${name} of ${dtype}`);
    }
  }
});

test('broadcast views are read, and no input is written to', () => {
  for (const shape of [[2, 1, 4], [2, 1], []]) {
    const view = smooth(2, shape).broadcastTo([2, 2, 4]);
    const copy = view.clone();
    for (const [name, call] of Object.entries(CALLS)) {
      assert.deepEqual(call(view), call(copy), name);
    }
    assert.deepEqual(copy.toArray(), view.toArray());
  }
  assert.deepEqual(minmax(Tensor.from([3, 7]).broadcastTo([2 ** 40, 2])), { min: 3, max: 7 });
});

test('what has no real values is refused, and nothing is leaked', () => {
  const disposed = Tensor.zeros([2, 2, 4]);
  disposed.dispose();
  const inputs = [
    ['DLW_UNSUPPORTED', Tensor.zeros([2, 2, 4], 'complex64')],
    ['DLW_UNSUPPORTED', Tensor.zeros([2, 2, 4], 'float32x4')],
    ['DLW_UNSUPPORTED', Tensor.zeros([2, 2, 4], 'uint3')],
    ['DLW_NO_DATA', Tensor.meta([2, 2, 4])],
    ['DLW_DISPOSED', disposed],
    ['DLW_INVALID', new Float32Array(16)],
  ];
  const before = memoryStats().liveBytes;
  for (const [code, input] of inputs) {
    for (const call of Object.values(CALLS)) refuses(code, () => call(input));
  }
  assert.equal(memoryStats().liveBytes, before);
});

test('results belong to the scope that they are made in', () => {
  const tensor = smooth(3, [2, 2, 4]);
  const before = memoryStats().liveBytes;
  scope(() => Object.values(CALLS).forEach((call) => call(tensor)));
  assert.equal(memoryStats().liveBytes, before);
});

test('bad arguments are refused by name', () => {
  const t = Tensor.zeros([2, 2, 4]);
  const boxes = t.slice(0);
  const scores = Tensor.zeros([2]);
  const long = Tensor.zeros([1]).broadcastTo([2 ** 31]);
  const placement = { scaleX: 1, scaleY: 1, offsetX: 0, offsetY: 0 };
  const placed = { ...placement, ...SIZE };
  const invalid = [
    [/width/, () => interpolate(t)],
    [/height/, () => interpolate(t, { width: 2 })],
    [/width is 0/, () => interpolate(t, { ...SIZE, width: 0 })],
    [/height is -1/, () => segment(t, { ...SIZE, height: -1 })],
    [/width must be an integer/, () => interpolate(t, { ...SIZE, width: 2.5 })],
    [/options must be an object/, () => interpolate(t, [2, 2])],
    [/'align_corners'/, () => interpolate(t, { ...SIZE, align_corners: true })],
    [/'area'/, () => interpolate(t, { ...SIZE, mode: 'area' })],
    [/antialias/, () => interpolate(t, { ...SIZE, antialias: 1 })],
    [/nearest/, () => interpolate(t, { ...SIZE, mode: 'nearest', antialias: true })],
    [/nearest/, () => interpolate(t, { ...SIZE, mode: 'nearest', alignCorners: true })],
    [/H, W\], not \[2\]/, () => interpolate(scores, SIZE)],
    [/tensor's height is 0/, () => interpolate(Tensor.zeros([0, 2]), SIZE)],
    [/'mode'/, () => segment(t, { ...SIZE, mode: 'bicubic' })],
    [/not \[2, 4\]/, () => segment(boxes, SIZE)],
    [/not \[1, 1, 2, 2, 4\]/, () => segment(t.view([1, 1, 2, 2, 4]), SIZE)],
    [/not \[0, 2, 2\]/, () => segment(Tensor.zeros([0, 2, 2]), SIZE)],
    [/axis 0 is empty/, () => argmax(Tensor.zeros([0, 2]), 0)],
    [/axis/, () => argmax(t, null)],
    [/true is one more/, () => argmax(t, 0, true)],
    [/k must be an integer/, () => topk(t)],
    [/k is -1/, () => topk(t, -1)],
    [/0 is one more/, () => topk(t, 1, 0)],
    [/'float16' is one more/, () => softmax(t, 0, 'float16')],
    [/0 is one more/, () => minmax(t, 0)],
    [/value/, () => threshold(t, '0.5')],
    [/not int8/, () => threshold(t, 0, 'int8')],
    [/not \[2, 2, 4\] and \[2\]/, () => nms(t, scores)],
    [/not \[4, 2\] and \[2\]/, () => nms(boxes.transpose(), scores)],
    [/not \[2, 4\] and \[3\]/, () => nms(boxes, Tensor.zeros([3]))],
    [/empty/, () => nms(boxes, Tensor.zeros([2, 0]))],
    [/options must be an object/, () => nms(boxes, scores, 0.5)],
    [/'xywh'/, () => nms(boxes, scores, { format: 'xywh' })],
    [/iouThreshold/, () => nms(boxes, scores, { iouThreshold: NaN })],
    [/scoreThreshold/, () => nms(boxes, scores, { scoreThreshold: '0.2' })],
    [/limit -1/, () => nms(boxes, scores, { limit: -1 })],
    [/largest/, () => topk(t, 1, { largest: 0 })],
    [/placement.width/, () => segment(t, { ...SIZE, placement })],
    [/placement.height is 0/, () => segment(t, { ...SIZE, placement: { ...placed, height: 0 } })],
    [/finite/, () => segment(t, { ...SIZE, placement: { ...placed, offsetX: Infinity } })],
    [/bilinear/, () => interpolate(t, { ...SIZE, placement: placed, mode: 'nearest' })],
    [/antialias/, () => interpolate(t, { ...SIZE, placement: placed, antialias: true })],
    [/alignCorners/, () => segment(t, { ...SIZE, placement: placed, alignCorners: true })],
    [/placement.scaleX/, () => nms(boxes, scores, { placement: SIZE })],
    [/placement.scaleY/, () => nms(boxes, scores, { placement: { ...placement, scaleY: 0 } })],
  ];
  for (const [message, call] of invalid) refuses('DLW_INVALID', call, message);
  refuses('DLW_RANGE', () => argmax(t, 3));
  refuses('DLW_RANGE', () => softmax(t, -4));
  refuses('DLW_RANGE', () => topk(t, 5), /k is 5/);
  refuses('DLW_RANGE', () => topk(t, 2 ** 60));
  refuses('DLW_RANGE', () => topk(Tensor.from(1), 1));
  refuses('DLW_OVERFLOW', () => argmax(long));
  refuses('DLW_OVERFLOW', () => topk(long, 1));
  refuses('DLW_OVERFLOW', () => interpolate(t, { ...SIZE, width: 2 ** 32 + 2 }));
  refuses('DLW_NO_MEMORY', () => interpolate(t, { width: 65536, height: 65536 }));
});

test('a scalar is one line of one value, as in NumPy and PyTorch', () => {
  const scalar = Tensor.from(5);
  const results = [argmax(scalar), softmax(scalar), sigmoid(Tensor.from(0)), threshold(scalar, 4)];
  assert.deepEqual(
    results.map((result) => result.toArray()),
    [0, 1, 0.5, true],
  );
  assert.deepEqual(minmax(scalar), { min: 5, max: 5 });
});

test('a getter that calls the library does not disturb the call that reads it', () => {
  const tensor = smooth(4, [2, 2, 4]);
  const meddle = (value) => (interpolate(smooth(5, [3, 3]), { width: 9, height: 8 }), value);
  const options = {
    width: 3,
    get height() {
      return meddle(2);
    },
  };
  assert.deepEqual(segment(tensor, options).toArray(), CALLS.segment(tensor));
  const meddling = {
    get classAgnostic() {
      return meddle(false);
    },
  };
  assert.deepEqual(nms(tensor.slice(0), tensor.slice(1), meddling), CALLS.nms(tensor));
});

test('segment is exactly the argmax of interpolate', () => {
  const { below } = seeded(1);
  for (const seed of range(60)) {
    const logits = smooth(seed, [1 + below(2), 1 + below(40), 1 + below(40), 1 + below(20)]);
    const options = { width: 1 + below(50), height: 1 + below(50), alignCorners: seed % 2 === 0 };
    assert.deepEqual(segment(logits, options).data, argmax(interpolate(logits, options), 1).data);
  }
});

test('segment needs no room for every class at full size, and failures free what they took', () => {
  runAlone(async ({ configure, memoryStats, Tensor }, assert) => {
    const { interpolate, nms, segment, softmax, topk } = await import('dlpack-wasm/postprocess');
    configure({ maxMemory: 12 * 2 ** 20 });
    const logits = Tensor.zeros([150, 128, 128], 'float16');
    const zero = Tensor.zeros([], 'float64');
    const repeat = (...shape) => zero.broadcastTo(shape);
    const failing = [
      () => interpolate(logits, { width: 512, height: 512 }),
      () => interpolate(repeat(16, 1e6), { width: 500, height: 500 }),
      () => interpolate(logits.slice(0), { width: 1.3e6, height: 1, mode: 'nearest' }),
      () => segment(logits, { width: 2e4, height: 20 }),
      () => interpolate(logits, { width: 2 ** 24, height: 99, mode: 'nearest' }),
      () => topk(repeat(7e5), 7e5),
      () => topk(repeat(4e5), 4e5),
      () => softmax(repeat(7e5)),
      () => nms(repeat(1.5e5, 4), repeat(1.5e5)),
      () => nms(repeat(8e4, 4), repeat(8e4), { scoreThreshold: -1, limit: Infinity }),
    ];
    const before = memoryStats().liveBytes;
    for (let i = 0; i < 20; i++) {
      for (const call of failing) assert.throws(call, { code: 'DLW_NO_MEMORY' }, String(call));
    }
    assert.equal(memoryStats().liveBytes, before);
    assert.deepEqual(segment(logits, { width: 512, height: 512 }).shape, [512, 512]);
  });
});

test('sigmoid and softmax are accurate from tiny values to huge ones', () => {
  const values = [...range(4001).map((i) => (i - 2000) / 20), 3e38, -3e38, Infinity, -Infinity];
  const { data } = Tensor.from(values);
  const pairs = softmax(Tensor.from(values.slice(0, 4001).map((value) => [value, 0]))).data;
  sigmoid(Tensor.from(values)).data.forEach((actual, i) => {
    const expected = 1 / (1 + Math.exp(-data[i]));
    const isClose = (value) => Math.abs(value - expected) <= 5e-7 * expected + 2e-38;
    assert.ok(isClose(actual), `sigmoid(${data[i]}) is ${actual}`);
    assert.ok(i > 4000 || isClose(pairs[2 * i]), `softmax([${data[i]}, 0]) is ${pairs[2 * i]}`);
  });
  assert.deepEqual(
    softmax(Tensor.from([3e38, -3e38, -Infinity, 3e38])).toArray(),
    [0.5, 0, 0, 0.5],
  );
  assert.deepEqual(softmax(Tensor.from([1e300, 1e300], 'float64')).toArray(), [0.5, 0.5]);
});

test('softmax counts every small term of a long axis', () => {
  const count = 150_000;
  const logits = Tensor.full([count, 2], -18);
  logits.slice(0).fill(0);
  const expected = 1 / (1 + (count - 1) * Math.exp(-18));
  for (const result of [softmax(logits, 0), softmax(logits.transpose())]) {
    assert.ok(Math.abs(result.data[0] - expected) < 2e-7, `${result.data[0]} is not ${expected}`);
  }
});

test('threshold compares as JS compares numbers and bigints, which is exactly', () => {
  const near = (value) => [-1025n, -1n, 0n, 1n, 1025n].map((step) => value + step);
  const integers = [
    0n,
    2n ** 24n,
    2n ** 53n,
    -(2n ** 53n),
    2n ** 63n,
    -(2n ** 63n),
    2n ** 64n,
  ].flatMap(near);
  const floats = [0.1, Math.fround(0.1), -0, -1e-60, 1e-60, 2 ** -149, -1.5, 1e300, -1e300];
  const numbers = [...floats, Infinity, -Infinity, NaN, ...integers.map(Number)];
  const tensors = [
    Tensor.from(numbers, 'float16'),
    Tensor.from(numbers, 'float32'),
    Tensor.from(numbers, 'float64'),
    Tensor.from(
      integers.filter((value) => BigInt.asIntN(32, value) === value),
      'int32',
    ),
    Tensor.from(
      integers.filter((value) => BigInt.asIntN(64, value) === value),
      'int64',
    ),
    Tensor.from(
      integers.filter((value) => BigInt.asUintN(64, value) === value),
      'uint64',
    ),
  ];
  for (const tensor of tensors) {
    for (const bar of [...numbers, ...integers, 10n ** 400n, -(10n ** 400n)]) {
      const expected = tensor.toArray().map((value) => value > bar);
      assert.deepEqual(threshold(tensor, bar).toArray(), expected, `${tensor.dtype} > ${bar}`);
    }
  }
});

test('minmax keeps infinities, and gives NaN only if nothing is left', () => {
  assert.deepEqual(minmax(Tensor.full([9], Infinity)), { min: Infinity, max: Infinity });
  assert.deepEqual(minmax(Tensor.from([NaN, -Infinity])), { min: -Infinity, max: -Infinity });
  assert.deepEqual(minmax(Tensor.full([9], NaN)), { min: NaN, max: NaN });
});

test('nms has its documented defaults, and maps boxes back through a placement', () => {
  const boxes = Tensor.from([
    [0, 0, 10, 10],
    [0, 0, 10, 5], // overlaps the first by exactly a half
    [0, 0, 10, 6],
    [20, 20, 30, 30],
  ]);
  const scores = Tensor.from([0.75, 0.5, 0.5, 0]);
  assert.deepEqual(nms(boxes, scores), [
    { box: [0, 0, 10, 10], score: 0.75, label: 0, index: 0 },
    { box: [0, 0, 10, 5], score: 0.5, label: 0, index: 1 },
  ]);
  const placement = { width: 64, height: 64, scaleX: 0.5, scaleY: 0.25, offsetX: 2, offsetY: -1 };
  assert.deepEqual(nms(boxes, scores, { placement })[0].box, [-4, 4, 16, 44]);

  const apart = Tensor.from(range(400).map((i) => [i, 0, i + 1, 1]));
  const counts = [undefined, 0, Infinity].map(
    (limit) => nms(apart, Tensor.full([400], 1), { limit }).length,
  );
  assert.deepEqual(counts, [300, 0, 400]);
});

test('in nms, a box with a NaN overlaps nothing, and a NaN score is not above the threshold', () => {
  const boxes = Tensor.from([[0, 0, NaN, 9], ...range(3).map(() => [0, 0, 9, 9])]);
  const kept = nms(boxes, Tensor.from([4, NaN, 2, 1]), { iouThreshold: 0 });
  assert.deepEqual(
    kept.map(({ index }) => index),
    [0, 2],
  );
});

/** Of two boxes with integer corners, so that it is exact. */
function overlapsByOverAQuarter(a, b) {
  const side = (i) => Math.max(Math.min(a[i + 2], b[i + 2]) - Math.max(a[i], b[i]), 0);
  const area = ([x1, y1, x2, y2]) => (x2 - x1) * (y2 - y1);
  return 5 * side(0) * side(1) > area(a) + area(b);
}

test('nms keeps what comparing every pair keeps, among boxes of all sizes and many classes', () => {
  const { below, pick } = seeded(3);
  for (const [classes, reach, classAgnostic] of [
    [1, 900, false],
    [3, 2, false],
    [300, 30, false],
    [300, 200, true],
  ]) {
    const boxes = range(1500).map(() => {
      const [x, y, most] = [below(reach) - 20, below(reach) - 20, pick([3, 30, 30, 300])];
      return [x, y, x + below(most), y + below(most)];
    });
    const labels = boxes.map(() => below(classes));
    const scores = Tensor.zeros([boxes.length, classes]);
    labels.forEach((label, i) => (scores.data[i * classes + label] = boxes.length - i));
    const expected = [];
    boxes.forEach((box, i) => {
      const rivals = expected.filter((j) => classAgnostic || labels[j] === labels[i]);
      if (!rivals.some((j) => overlapsByOverAQuarter(boxes[j], box))) expected.push(i);
    });
    const options = { iouThreshold: 0.25, limit: Infinity, classAgnostic };
    const kept = nms(Tensor.from(boxes), scores, options).map(({ index }) => index);
    assert.deepEqual(kept, expected);
  }
});

test('nms keeps a hundred thousand boxes that lie in a row, or that have no area', () => {
  const count = 1e5;
  const row = Float32Array.from({ length: 4 * count }, (_, i) => [i, 0, i, 1][i % 4]);
  for (const boxes of [Tensor.from(row).view([count, 4]), Tensor.zeros([count, 4])]) {
    assert.equal(nms(boxes, Tensor.full([count], 1), { limit: Infinity }).length, count);
  }
});

test('topk of a whole long axis is a stable sort', () => {
  const { below } = seeded(4);
  const values = range(5001).map(() => below(700));
  const order = range(values.length).sort((a, b) => values[b] - values[a]);
  for (const k of [2049, values.length]) {
    assert.deepEqual(topk(Tensor.from(values), k).indices.toArray(), order.slice(0, k));
  }
});
